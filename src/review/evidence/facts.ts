// A fact is evidence that no file holds. Its id is a query, so that a lint can compute it again.
import { absentWords } from '../../history/source-search.ts'
import { expandBraces, globMatcher } from '../../tree/glob.ts'
import { pathsBeneath } from '../../tree/path-list.ts'
import { child, extensionOf, folderOf, isWithin, nameOf, relativeTo } from '../../tree/paths.ts'
import { groupBy } from '../../util/collections.ts'
import { digest } from '../../util/digest.ts'
import { count } from '../../util/wording.ts'
import type { Codebase } from './codebase.ts'

export interface Fact {
  /** `list:FOLDER/`, `find:PATH`, `grep:NAME` or `lacks:FILE WORD`. */
  id: string
  text: string
  /** Changes with the answer, whatever the config ignores. */
  hash: string
  /** Whether the query found anything. */
  found: boolean
}

type Answer = { text: string; found: readonly string[]; state?: string } | undefined

const MAX_LISTED = 50
const MAX_FOUND = 3
/** What `absentWords` can look for. */
const SEARCHABLE_NAME = /^[@\w][\w@/.-]{1,79}\w$/

/** Brackets are no sign of one: routes have them in their names. */
export const isPattern = (path: string): boolean => /[*{]/.test(path)

/** Paths that the config ignores are counted, but not named. */
function named(
  { repository }: Codebase,
  paths: readonly string[],
  most: number,
  label = (path: string) => path,
): string {
  const shown = paths.filter((path) => !repository.skips(path)).slice(0, most)
  const rest = paths.length - shown.length
  return [...shown.map(label), ...(rest > 0 ? [`${rest} not shown`] : [])].join(', ')
}

/** With what comes before the extension where that tells the kind, as in `.spec.ts` and `_test.go`. */
const endingOf = (path: string): string => /[._](?:test|spec|stories)\.\w+$/.exec(path)?.[0] ?? extensionOf(path)

function list(codebase: Codebase, written: string): Answer {
  const folder = written.replace(/^\.(?:\/|$)|\/$/g, '')
  codebase.tree.reads.subtrees.add(folder)
  const beneath = pathsBeneath(codebase.tracked, folder)
  if (beneath.length === 0) return undefined
  const files = beneath.filter((path) => folderOf(path) === folder)
  const inner = groupBy(
    beneath.filter((path) => folderOf(path) !== folder),
    (path) => child(folder, relativeTo(folder, path).split('/', 1)[0] ?? ''),
  )
  const folders = [
    ...inner.keys(),
    ...codebase.tree.store
      .nestedRepositories()
      .filter((each) => folderOf(each) === folder && codebase.tree.isTracked(each)),
  ]
  const kinds = [...groupBy(files, endingOf)].filter(([ending, alike]) => ending !== '' && alike.length > 4)
  const tally = kinds.length > 0 ? ` (${kinds.map(([ending, alike]) => `${alike.length} ${ending}`).join(', ')})` : ''
  const parts = [
    ...(folders.length > 0
      ? [`${count(folders.length, 'folder')}: ${named(codebase, folders, MAX_LISTED, (path) => `${nameOf(path)}/`)}`]
      : []),
    ...(files.length > 0
      ? [`${count(files.length, 'file')}${tally}: ${named(codebase, files, MAX_LISTED, nameOf)}`]
      : []),
  ]
  return { text: parts.join('; '), found: [...folders, ...files] }
}

const IGNORED = '.gitignore matches it, so it may exist locally'

function findGlob(codebase: Codebase, glob: string): Answer {
  const pattern = `**/${glob}{,/**}`
  // Past the matcher's limits, it would seem to match nothing.
  if (!expandBraces(pattern)) return undefined
  codebase.tree.reads.subtrees.add('')
  const [literal = ''] = glob.split(/\{.*\}|[[(].*[\])]|[*?/]/).sort((a, b) => b.length - a.length)
  const found = codebase.tracked.filter((path) => path.includes(literal)).filter(globMatcher(pattern))
  const text = `matches ${count(found.length, 'tracked file')}`
  if (found.length > 0) return { text: `${text}: ${named(codebase, found, MAX_FOUND)}`, found }
  return { text: codebase.tree.isIgnored(glob.replace(/\*+/g, 'x')) ? `${text}; ${IGNORED}` : text, found }
}

function find(codebase: Codebase, written: string): Answer {
  const { tree, paths } = codebase
  const path = written.replace(/\/$/, '')
  if (tree.store.nestedRepositories().some((folder) => tree.isTracked(folder) && isWithin(folder, path)))
    return undefined
  if (isPattern(path)) return findGlob(codebase, path)
  const found = paths.endingWith(path)
  if (found.length > 0) return { text: `is only at ${named(codebase, found, MAX_FOUND)}`, found }
  const namesakes = paths.closestTo(path.split('/')).paths
  const templates = ['example', 'sample', 'template', 'dist'].flatMap((word) =>
    [`${path}.${word}`, path.replace(/\.\w+$/, `.${word}$&`)].flatMap((each) => paths.endingWith(each)),
  )
  const isIgnored = tree.isIgnored(path) || tree.isIgnored(path, true)
  const remarks = [...(isIgnored ? [IGNORED] : []), ...(templates.length > 0 ? ['it has a tracked template'] : [])]
  const hints = namesakes.length > 0 ? [`the same name is at ${named(codebase, namesakes, 3)}`] : []
  return {
    text: ['is not the end of any tracked path', ...remarks, ...hints].join('; '),
    found: [],
    state: `${isIgnored} ${templates.length}`,
  }
}

/** Those of `names` that no code or configuration uses, found in one pass. */
export function absentNames({ tree, repository }: Codebase, names: readonly string[]): ReadonlySet<string> {
  const searchable = names.filter((name) => SEARCHABLE_NAME.test(name))
  return absentWords(tree, repository.history.blobs, searchable).words
}

const grep = (codebase: Codebase, name: string): Answer =>
  absentNames(codebase, [name]).has(name) ? { text: 'occurs in no code or config', found: [] } : undefined

function lacks(codebase: Codebase, query: string): Answer {
  const [, path = '', word = ''] = /^(.+) (\S+)$/.exec(query) ?? []
  const text = codebase.lines(path).join('\n').toLowerCase()
  const isWhole = text !== '' && !codebase.tree.source(path)?.partial
  return isWhole && !text.includes(word.toLowerCase()) ? { text: 'occurs nowhere in that file', found: [] } : undefined
}

const QUERIES = new Map([
  ['list', list],
  ['find', find],
  ['grep', grep],
  ['lacks', lacks],
])

export const isFactId = (id: string): boolean => QUERIES.has(/^\w+(?=:.)/.exec(id)?.[0] ?? '')

/** Nothing where the query has no answer, such as a folder that is gone or a name that is in use. */
export function computeFact(codebase: Codebase, id: string): Fact | undefined {
  const colon = id.indexOf(':')
  const answer = QUERIES.get(id.slice(0, colon))?.(codebase, id.slice(colon + 1))
  if (!answer) return undefined
  const { text, found, state } = answer
  return { id, text, found: found.length > 0, hash: digest(JSON.stringify([found, state])).slice(0, 12) }
}

export const listingId = (folder: string): string => `list:${folder || '.'}/`

export const lackId = (path: string, word: string): string => `lacks:${path} ${word}`
