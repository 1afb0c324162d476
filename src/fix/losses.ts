import { offsetOfCut, type Context, type LoadedFile, type Scope } from '../agents/context.ts'
import { holdsProse } from '../agents/prose-file.ts'
import { coveredFolder } from '../agents/rule-coverage.ts'
import type { Repository } from '../repository/repository.ts'
import { scopeContains, scopeKey } from '../repository/scopes.ts'
import { pathsOfFix, type Change, type Fix } from '../text/fix.ts'
import type { Source } from '../text/source.ts'
import { folderLabel, folderOf } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { groupBy, unique } from '../util/collections.ts'
import { quote } from '../util/wording.ts'
import { Draft } from './draft.ts'
import { meaningOf, titleOf, type Meaning, type ContentUnit } from './meaning.ts'
import { linkTarget } from './relink.ts'

/** A unit as one tool receives it. */
interface Received extends Pick<ContentUnit, 'text' | 'keys' | 'copies'> {
  /** Where its working links lead. */
  targets: string[]
  scope: Scope
  path: string
  line: number
}

type Files = Pick<Repository, 'tree' | 'environment'>
type Origin = Pick<Received, 'path' | 'scope'>
type ReadReceived = (file: LoadedFile) => Received[]

const meaningIn = ({ environment }: Files, source: Source): Meaning =>
  meaningOf(source.text, environment.documentOf(source))

/** The units of the lines before `cutLine`. */
function unitsIn(repository: Files, source: Source, { path, scope }: Origin, cutLine = Infinity): Received[] {
  const units = meaningIn(repository, source).units.filter(({ end }) => source.lineOf(end) < cutLine)
  const alike = groupBy(units, ({ keys }) => keys[0])
  return units.map(({ text, keys, urls, start }) => ({
    text,
    keys,
    copies: alike.get(keys[0])?.length ?? 1,
    targets: urls.flatMap((url) => linkTarget(repository.tree, url, folderOf(source.path)) ?? []),
    scope,
    path,
    line: source.lineOf(start),
  }))
}

/** All that a file says and that arrives whole. `source` has the file's lines, some perhaps reworded. */
function receivedFrom(repository: Files, file: LoadedFile, source: Source): Received[] {
  // A rule whose globs cover exactly one folder has that folder's scope.
  const covered = file.scope.globs && coveredFolder(repository.tree, file.scope)
  const [path, scope] = [file.path, covered === undefined ? file.scope : { folder: covered }]
  if (!holdsProse(file.via, source.path))
    return [{ text: source.text, keys: [source.text], copies: 1, targets: [], scope, path, line: 1 }]
  return unitsIn(
    repository,
    source,
    { path, scope },
    file.cutAt === null ? Infinity : file.source.lineOf(offsetOfCut(file)),
  )
}

/** Copies of a guide share its pages, and each may have its own title. A page is read under that of `guide`. */
function pageUnder({ tree, environment }: Files, path: string, guide: string): Source | undefined {
  const [page, linking] = [tree.source(path), tree.source(guide)]
  const [own, title] = [page, linking].map((source) => source && titleOf(environment.documentOf(source)))
  if (!page || !linking || !own || !title) return page
  if (environment.documentOf(linking).headings.some(({ text }) => text === own.text)) return page
  const text = linking.text.slice(title.start, title.end)
  return new Draft(tree).with([{ kind: 'edit', at: page.place(own), text }]).tree.source(path)
}

/** `units`, and those of the `pages` that they link to. */
function withPages(repository: Files, units: Received[], pages: ReadonlySet<string> | undefined): Received[] {
  const links = pages
    ? units.flatMap(({ targets, scope, path: from }) => targets.map((path) => ({ path, scope, from })))
    : []
  const linked = [...groupBy(links, ({ path }) => path).values()].filter(([{ path }]) => pages?.has(path))
  return units.concat(
    linked.flatMap(([link]) => {
      const source = pageUnder(repository, link.path, link.from)
      return source ? unitsIn(repository, source, link) : []
    }),
  )
}

/** An edit within one line rewords what stands there on purpose. */
const isRewording = (change: Change): boolean =>
  change.kind === 'edit' && change.at.line === change.at.endLine && /^.*\S.*$/.test(change.text)

/** Each round of fixes was made to the result of the one before. */
type Rounds = readonly (readonly Fix[])[]

const withEdits = (tree: Tree, rounds: Rounds, select: (fix: Fix) => Change[]): Tree =>
  rounds.reduce((draft, fixes) => draft.with(fixes.flatMap(select)), new Draft(tree)).tree

/** The first of `had` that is not among `left` in the same context, in words. `who` lacks it. */
function firstMissing(who: string, had: readonly Received[], left: readonly Received[]): string | undefined {
  const byKey = groupBy(
    left.flatMap((unit) => unit.keys.map((key) => ({ key, unit }))),
    ({ key }) => key,
  )
  const isKept = ({ keys, scope, copies, targets }: Received): boolean =>
    keys.some((key) => {
      const twins = (byKey.get(key) ?? [])
        .map(({ unit }) => unit)
        .filter((other) => scopeContains(other.scope, scope) || scopeKey(other.scope) === scopeKey(scope))
      return twins.length >= copies && twins.some((other) => targets.every((each) => other.targets.includes(each)))
    })
  const gone = had.filter((each) => !isKept(each))
  const words = new Set(left.map(({ text }) => text))
  const lost = gone.find(({ text }) => !words.has(text)) ?? gone[0]
  if (!lost) return undefined
  const what = `${quote(lost.text, 60)} (${lost.path}:${lost.line})`
  return words.has(lost.text) ? `${who} would get ${what} only in another context` : `${who} would lose ${what}`
}

/** The first heading or lead-in that the fixes would leave with nothing under it. */
function firstEmptied(before: Files, after: Files, rounds: Rounds): string | undefined {
  const paths = unique(rounds.flat().flatMap(pathsOfFix))
  const reworded = withEdits(before.tree, rounds, ({ changes }) => changes.filter(isRewording))
  const emptyIn = (repository: Files, tree: Tree): string[] =>
    paths.flatMap((path) => tree.source(path) ?? []).flatMap((source) => meaningIn(repository, source).emptySections)
  const known = new Set(emptyIn(before, reworded))
  const emptied = emptyIn(after, after.tree).find((text) => !known.has(text))
  return emptied === undefined ? undefined : `nothing would be left under ${quote(emptied, 60)}`
}

function pagesBySource(fixes: readonly Fix[]): Map<string, Set<string>> {
  const moves = groupBy(
    fixes.flatMap((fix) => fix.moves ?? []),
    ({ from }) => from,
  )
  return new Map([...moves].map(([from, all]) => [from, new Set(all.map(({ to }) => to))]))
}

/** Each file that gives text away is checked whole, also past any cut. */
function firstUnmoved(before: Files, after: Files, pages: ReadonlyMap<string, Set<string>>): string | undefined {
  for (const [path, own] of pages) {
    const origin = { path, scope: { folder: '' } }
    const [old, now] = [before.tree.source(path), after.tree.source(path)]
    const left = now ? withPages(after, unitsIn(after, now, origin), own) : []
    const loss = old && firstMissing('agents', unitsIn(before, old, origin), left)
    if (loss) return loss
  }
  return undefined
}

/** The part of `firstLoss` that needs no tool to run, for one of the fixes that led to `tree`. */
export function lossInMove({ tree: old, environment }: Files, tree: Tree, fix: Fix): string | undefined {
  const [before, after] = [
    { tree: old, environment },
    { tree, environment },
  ]
  return firstUnmoved(before, after, pagesBySource([fix])) ?? firstEmptied(before, after, [[fix]])
}

/**
 * The first rule that some tool has in `before` and not, in the same context, in `after`. It judges a start at the root
 * with reads, and every start folder for tools that load nothing on a read. `after` must model all tools of `before`.
 */
export function firstLoss(before: Repository, after: Repository, rounds: Rounds): string | undefined {
  const intended = ({ changes, discards, safe }: Fix): Change[] =>
    changes.filter((change) => (discards && !safe ? change.kind === 'edit' : isRewording(change)))
  const reworded = withEdits(before.tree, rounds, intended)
  const pages = pagesBySource(rounds.flat())
  const unmoved = firstUnmoved({ ...before, tree: reworded }, after, pages)
  if (unmoved) return unmoved
  const readBefore: ReadReceived = (file) =>
    receivedFrom(before, file, reworded.source(file.source.path) ?? file.source)
  const readAfter: ReadReceived = (file) =>
    withPages(after, receivedFrom(after, file, file.source), pages.get(file.source.path))
  const arrives = (old: LoadedFile, now: LoadedFile): boolean =>
    scopeKey(old.scope) === scopeKey(now.scope) &&
    (pages.has(old.source.path) ? now.cutAt === null : old.source.text === now.source.text && old.cutAt === now.cutAt)
  const keyOf = ({ tool, cwd }: Context): string => `${tool.id} ${cwd}`
  const counterparts = new Map(after.contexts.map((context) => [keyOf(context), context]))
  for (const context of before.contexts) {
    const { tool, cwd, files } = context
    const other = cwd === '' || !tool.loadsOnRead ? counterparts.get(keyOf(context)) : undefined
    if (!other) continue
    const byPath = groupBy(other.files, ({ path }) => path)
    const touched = files.filter((file) => !byPath.get(file.path)?.some((now) => arrives(file, now)))
    const who = tool.name + (cwd === '' ? '' : ` started in ${folderLabel(cwd)}`)
    const loss = touched.length > 0 && firstMissing(who, touched.flatMap(readBefore), other.files.flatMap(readAfter))
    if (loss) return loss
  }
  return firstEmptied(before, after, rounds)
}
