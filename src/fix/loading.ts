import type { Context, LoadedFile } from '../agents/context.ts'
import { fieldsOf } from '../agents/rule-file.ts'
import { repositoryOf, type Setup } from '../engine/check.ts'
import type { Repository } from '../repository/repository.ts'
import type { Fix } from '../text/fix.ts'
import { folderLabel, nameOf } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { groupBy, sum } from '../util/collections.ts'
import { thousands } from '../util/wording.ts'

/** Less than this many bytes more is not worth a word. */
const MIN_GROWTH = 4096

/** A rule that waits for the model to choose it needs a description; one that waits for a file needs such a file. */
function arrives({ scope, when, source }: LoadedFile): boolean {
  if (scope.onRequest) return Boolean(fieldsOf(source).get('description')?.items.length)
  return when !== 'later' || !scope.globs
}

/** The first file that a fix is meant to get loaded and that still is not, in words. */
export function firstUnloaded({ tree, contexts }: Repository, fixes: readonly Fix[]): string | undefined {
  const deliveries = contexts.flatMap(({ tool, files }) => files.map((file) => ({ tool, file })))
  const byPath = groupBy(deliveries, ({ file }) => file.source.path)
  const loaders = (path: string): string[] =>
    (byPath.get(tree.realPath(path) ?? path) ?? []).filter(({ file }) => arrives(file)).map(({ tool }) => tool.id)
  for (const { changes, delivers } of fixes) {
    const missing = delivers?.paths.find((path) => !loaders(path).includes(delivers.tool))
    const tool = contexts.find((context) => context.tool.id === delivers?.tool)?.tool
    if (tool && missing !== undefined) return `${tool.name} would still not load ${missing}`
    // A skill is offered by its name, and is no part of what a session loads.
    const names = changes.flatMap((change) =>
      change.kind === 'rename' && nameOf(change.to) !== 'SKILL.md' ? [change.to] : [],
    )
    const unread = names.find((path) => loaders(path).length === 0)
    if (unread === undefined) continue
    const advice = byPath.has(unread) ? '; its front matter must say when it applies' : ''
    return `no tool would load it as ${unread} either${advice}`
  }
  return undefined
}

/** The first file that a tool would load only after the fixes, other than new or blank ones, AGENTS.md and what that imports. */
export function firstNewlyLoaded(before: Repository, after: Repository): string | undefined {
  const known = new Set(
    before.contexts.flatMap(({ tool, files }) => files.map(({ source }) => `${tool.id} ${source.path}`)),
  )
  for (const { tool, files } of after.contexts) {
    if (!before.inventory.tools.includes(tool)) continue
    const bridged = new Set<string | undefined>()
    for (const { path, source, broughtBy } of files) {
      if (nameOf(path) === 'AGENTS.md' || bridged.has(broughtBy?.path)) bridged.add(source.path)
      else if (!known.has(`${tool.id} ${source.path}`) && before.tree.source(path)?.blank === false)
        return `${tool.name} would start to load ${path}, which takes --unsafe`
    }
  }
  return undefined
}

/** The first page of a move that a tool would load unasked, in words. */
export function firstLoadedPage({ contexts }: Repository, fixes: readonly Fix[]): string | undefined {
  const pages = new Set(fixes.flatMap(({ moves = [] }) => moves.map(({ to }) => to)))
  for (const { tool, files } of pages.size > 0 ? contexts : []) {
    const loaded = files.find(({ source }) => pages.has(source.path))
    if (loaded) return `${tool.name} would load ${loaded.path} unasked; choose another folder with --folder`
  }
  return undefined
}

const sizesIn = (context: Context | undefined): Map<string, number> =>
  new Map(
    context?.files
      .filter(({ when }) => when !== 'later')
      .map(({ source, cutAt }) => [source.path, cutAt ?? source.bytes]),
  )

/** For each tool that loads much more in `after` than from `tree`: how much, and from where. */
export function growthNotices(tree: Tree, setup: Setup, after: Repository): string[] {
  const { contexts } = repositoryOf(tree, { ...setup, tools: after.inventory.tools.map(({ id }) => id) })
  const earlier = new Map(contexts.map((context) => [`${context.tool.id} ${context.cwd}`, context]))
  const growths = after.contexts.map((context) => {
    const { tool, cwd } = context
    const [old, now] = [sizesIn(earlier.get(`${tool.id} ${cwd}`) ?? earlier.get(`${tool.id} `)), sizesIn(context)]
    const [largest] = [...now]
      .map(([path, size]) => ({ path, gain: size - (old.get(path) ?? 0) }))
      .sort((a, b) => b.gain - a.gain)
    return { tool, cwd, largest, bytes: sum(now.values(), Number) - sum(old.values(), Number) }
  })
  const large = growths.filter(({ bytes }) => bytes > MIN_GROWTH).sort((a, b) => b.bytes - a.bytes)
  return [...groupBy(large, ({ tool }) => tool).values()].map(([{ tool, cwd, largest, bytes }]) => {
    const start = cwd === '' ? '' : `, started in ${folderLabel(cwd)},`
    return `With these changes ${tool.name}${start} loads up to ${thousands(bytes)} bytes more; the largest addition is ${largest?.path}.`
  })
}
