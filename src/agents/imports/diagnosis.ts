import type { Change } from '../../text/fix.ts'
import type { Source } from '../../text/source.ts'
import { extensionOf, folderOf, isOutside, relativeTo } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import type { Problem } from '../context.ts'
import { hasProseExtension, isProse } from '../prose-file.ts'
import type { Session } from '../session.ts'
import { expectsImports, standsAlone, type Attempt } from './attempt.ts'

const PLACEHOLDER = /[<>{}*$[\]]|\.\.\.|…|(?:^|\/)(?:path\/to|your|my-?file|file(?:name)?\.|foo|bar\b|example|xxx)/i

/** The path in a word that punctuation or Chinese text runs into. */
function pathIn(word: string): string {
  const head = word.slice(0, 512)
  const toExtension = /^[^，。；：！？、）」』”"'`,;:!?)\]}#]*?\.[A-Za-z][A-Za-z0-9]{0,9}(?![\w/\\-]|\.\w)/.exec(head)
  return toExtension?.[0] ?? head.replace(/[，。；：！？、）」』”"'`,;:!?)\]}#].*/, '').replace(/\.+$/, '')
}

/** What is wrong with an import, as a `Problem` words it. */
interface Cause {
  fault: string
  why: string
  help: string
}

/** An `@word` that loaded nothing. */
interface Failure {
  source: Source
  /** The folder from which the tool resolves it. */
  base: string
  attempt: Attempt
  /** The part of the word that its author meant as the path. */
  path: string
  /** Where that path leads. */
  target: string
  alone: boolean
  /** It starts with ./ or ../, and so is no package or handle. */
  explicit: boolean
  /** The file is written for a tool with imports. */
  expected: boolean
}

/** Why an import that its author plainly meant loads nothing. Nothing for `@types/node`, a handle or an address. */
export function diagnoseImport(
  { tree, tool }: Session,
  source: Source,
  base: string,
  attempt: Attempt,
): Problem | undefined {
  const before = source.text[attempt.start - 1] ?? ''
  if (!isProse(source.path) || (!attempt.free && /[\w@/.-]/.test(before))) return undefined
  const bound = boundToMachine(tree, source, attempt)
  if (bound) return bound
  const path = pathIn(attempt.word)
  if (path === '' || path.startsWith('~')) return undefined
  const alone = standsAlone(source, attempt)
  const explicit = /^\.\.?\//.test(path) && (alone || extensionOf(path) !== '')
  const target = tree.resolve(base, path.replaceAll('\\', '/'))
  const failure = { source, base, attempt, path, target, alone, explicit, expected: expectsImports(tool, source) }
  if (alone && namesManyFiles(tree, failure)) {
    const why = 'an import names one file, not a folder or a glob'
    return problemOf(failure, { fault: 'many', why, help: 'import each file on a line of its own' })
  }
  if (PLACEHOLDER.test(path)) return undefined
  // In lower case and within a sentence, @docs or @security is more often a team than a page.
  const pages = attempt.free && (alone || /^[A-Z_]+$/.test(path)) ? [`${target}.md`] : []
  const meant = [target, ...elsewhere(tree, source, path), ...pages].find((candidate) => tree.isFile(candidate))
  return meant === undefined ? withoutFile(tree, failure) : miswritten(tree, failure, meant)
}

const ON_ONE_MACHINE = /^(?:[A-Za-z]:[\\/]|\/(?:Users|home)\/)[^\n@`<>{}*$]{0,256}?\.(?:mdc?|txt)\b/

/** An import from a drive or from someone's home folder. A personal file may hold one, if the tool takes the whole path. */
function boundToMachine(tree: Tree, source: Source, { start, free, written }: Attempt): Problem | undefined {
  const path = free ? ON_ONE_MACHINE.exec(source.text.slice(start + 1, start + 300))?.[0] : undefined
  if (path === undefined || PLACEHOLDER.test(path)) return undefined
  const isPersonal = isOutside(source.path) || source.path.includes('.local.') || tree.isIgnored(source.path)
  const isWhole = written?.startsWith(path.replaceAll('\\ ', ' ')) === true
  if (isPersonal && isWhole) return undefined
  const at = source.place({ start, end: start + 1 + path.length })
  if (isPersonal) {
    const why = 'the path ends at the first backslash or space'
    const describe = (tools: string): string => `@${path} in ${source.path} is not imported by ${tools}: ${why}`
    const help = 'separate its folders with /, and write a space as "\\ " or rename the folder'
    return { kind: 'import', at, fault: 'cut path', describe, why, help }
  }
  const why = 'that path exists on one machine only'
  const describe = (): string => `@${path} in ${source.path} loads nothing for the rest of the team: ${why}`
  const help = 'import a file of the repository by a relative path, or move the import to a personal file'
  return { kind: 'import', at, fault: 'one machine', describe, why, help, severity: 'warning' }
}

const problemOf = ({ source, attempt, path }: Failure, cause: Cause): Problem => ({
  ...cause,
  kind: 'import',
  at: source.place({ start: attempt.start, end: attempt.start + 1 + path.length }),
  describe: (tools) => `@${path} in ${source.path} is not imported by ${tools}: ${cause.why}`,
})

/** In a list, such a line is more often a map of the repository. */
function namesManyFiles(tree: Tree, { source, base, attempt, path }: Failure): boolean {
  if (!path.includes('/') || source.line(source.lineOf(attempt.start)).trim() !== `@${attempt.word}`) return false
  const folder = tree.resolve(base, path.replace(/[^/]*\*.*/, ''))
  return !isOutside(folder) && tree.isFolder(folder)
}

function withoutFile(tree: Tree, failure: Failure): Problem | undefined {
  const { source, base, attempt, path, target, alone, explicit, expected } = failure
  const spaced = withSpaces(tree, source, base, attempt)
  if (spaced) {
    const cause = { fault: 'space', why: 'the path ends at the first space', help: 'rename the file' }
    return { ...problemOf(failure, cause), target: spaced }
  }
  const inKnownFolder = expected && /^[^/]/.test(path) && tree.isFolder(tree.resolve(base, path.replace(/\/.*/, '')))
  const plainlyMeant =
    hasProseExtension(path) || explicit || ((alone || inKnownFolder) && /\/.*\.[a-z]{2,4}$/.test(path))
  if (!plainlyMeant || !attempt.free || tree.isFolder(target) || tree.isBeyondSight(target)) return undefined
  const help = 'correct the path, or remove the import'
  return problemOf(failure, { fault: 'missing', why: `${target} does not exist`, help })
}

const asImport = (path: string): string => `@${/^[A-Za-z./]/.test(path) ? '' : './'}${path}`

/** Within a sentence of a rule file, a path may be a pointer that the agent can follow as it is. */
const mayBePointer = ({ alone, expected, path }: Failure, right: string): boolean =>
  !alone && !expected && right !== path

/** The file `meant` exists, but the import is written so that the tool does not find it. */
function miswritten(tree: Tree, failure: Failure, meant: string): Problem | undefined {
  const { source, base, attempt, path, target, alone, explicit, expected } = failure
  // A source file named in a sentence is a pointer that the agent can follow, not text that went missing.
  const plainlyMeant = expected && meant === target && extensionOf(path) !== ''
  if (!isProse(meant) && !alone && !explicit && !plainlyMeant) return undefined
  const keepsPath = isOutside(meant) || (meant === target && !path.includes('\\'))
  const right = keepsPath ? path : relativeTo(base, meant)
  const runsOn = /\S/.test(source.text[attempt.start + 1 + path.length] ?? '') && attempt.written !== path
  const corrected = asImport(right)
  const text = `${gapBefore(attempt)}${corrected}${runsOn ? ' ' : ''}`
  if (text === `@${path}`) return undefined
  // Any other file of that name is a guess.
  const isSameFile = [target, `${target}.md`, fromOwnFolder(tree, source, path)].includes(meant)
  const help = isSameFile ? `write ${corrected}` : `did you mean ${corrected}?`
  const problem = problemOf(failure, causeOf(failure, right, runsOn, help))
  const changes: Change[] = [{ kind: 'edit', at: problem.at, text }]
  // A repair makes the tool load another file, which is safe only for a bridge.
  const safe = expected && meant === tree.resolve(governedFolder(source), 'AGENTS.md')
  const fix = isSameFile && !/\s/.test(right) ? { title: `correct the import of ${meant}`, safe, changes } : undefined
  return { ...problem, target: meant, fix, ...(mayBePointer(failure, right) && { severity: 'warning' }) }
}

/** The file's folder, or the one that holds its `.claude/` or the like. */
const governedFolder = ({ path }: Source): string => folderOf(path).replace(/(?:^|\/)\.\w+(?:\/.*)?$/, '')

/** The path as meant by an author who starts it with a slash for the root, or overlooks a folder such as `.claude/`. */
function fromOwnFolder(tree: Tree, source: Source, path: string): string {
  const folder = path.startsWith('/') ? '' : governedFolder(source)
  return tree.resolve(folder, path.replaceAll('\\', '/').replace(/^\//, ''))
}

/** At the very start of a file, only a byte order mark can touch the `@`. */
function gapBefore({ free, start }: Attempt): string {
  if (free) return ''
  return start === 0 ? '\n' : ' '
}

function causeOf({ source, attempt, path }: Failure, right: string, runsOn: boolean, rewrite: string): Cause {
  const cause = (fault: string, why: string, help = rewrite): Cause => ({ fault, why, help })
  if (path.includes('\\')) return cause('backslash', 'a backslash does not separate folders')
  if (right === `${path}.md`) return cause('no-extension', 'its name ends in .md')
  if (right !== path) return cause('relative', 'the path is taken from the folder of the importing file')
  if (!attempt.free) {
    return attempt.start === 0
      ? cause('bom', 'a byte order mark stands right before it', 'save the file without the mark, or start on line 2')
      : cause('touching', `"${source.text[attempt.start - 1]}" touches the @`, 'put a space before the @')
  }
  return runsOn
    ? cause('touching', `"${attempt.word[path.length]}" is read as part of the path`, 'put a space after it')
    : cause('start', `an import cannot start with "${Array.from(path)[0]}"`)
}

/** Where the path leads if its author took it from the root, or from beside the file that a link points at. */
function elsewhere(tree: Tree, source: Source, path: string): string[] {
  if (isOutside(source.path)) return []
  const bare = path.replaceAll('\\', '/').replace(/^(?:\.{0,2}\/)+/, '')
  const folder = folderOf(source.path)
  const candidates = [tree.resolve('', bare), tree.resolve(folder, bare)]
  // A nested bridge whose AGENTS.md is gone never meant the root's.
  const isOwnBridge = !bare.includes('/') && !/(?:^|\/)\.\w+(?:\/|$)/.test(folder)
  const nearest = tree.resolve(governedFolder(source), bare)
  const named = bare === 'AGENTS.md' && isOwnBridge ? candidates.slice(1) : [nearest, ...candidates]
  return named.filter((candidate) => tree.realPath(candidate) !== source.path)
}

function withSpaces(tree: Tree, source: Source, base: string, attempt: Attempt): string | undefined {
  const rest = /^(?:[^\s@]+ ){1,3}[^\s@]*?\.md\b/.exec(source.text.slice(attempt.start + 1, attempt.start + 200))?.[0]
  const path = rest === undefined ? undefined : tree.resolve(base, rest)
  return path !== undefined && tree.isFile(path) ? path : undefined
}
