import { trimmedBody } from '../../src/markdown/front-matter.ts'
import type { Place } from '../../src/text/position.ts'
import type { Source } from '../../src/text/source.ts'
import { folderOf, nameOf } from '../../src/tree/paths.ts'
import { bridgePath, linkedAsText } from '../../src/agents/bridges.ts'
import { NAMES_AGENTS_FILE, POINTER_BYTES, pointsAt } from '../../src/agents/content.ts'
import type { Context } from '../../src/agents/context.ts'
import type { LoaderEnvironment } from '../../src/agents/tool.ts'

/** An AGENTS.md whose text a tool never gets. */
export interface Unbridged {
  path: string
  source: Source
  /** Where its bridge is or would be. */
  bridge: string
  /** The file that the tool reads instead, if one is to blame. */
  hiddenBy: string | undefined
  /** What the bridge has in place of an import, and where. */
  attempt?: { at: Place; why: string }
}

/** Whether the tool loses nothing, since the file only points at the tool's own or repeats what that has. */
function addsNothing(environment: LoaderEnvironment, source: Source, own: Source | undefined): boolean {
  if (!own) return false
  const { statements, codeBlocks } = environment.documentOf(source)
  const pointsBack = own.textBytes < POINTER_BYTES && own.text.includes('AGENTS.md')
  if (pointsAt(environment, source, nameOf(own.path)) && !pointsBack) return true
  if (own.text.includes(trimmedBody(source.text))) return true
  const has = new Set(environment.documentOf(own).statements.map(({ text }) => text))
  const code = codeBlocks.map(({ content }) => source.text.slice(content.start, content.end))
  return (
    statements.length > 0 &&
    statements.every(({ text }) => has.has(text)) &&
    code.every((text) => own.text.includes(text))
  )
}

/** The first line of `source` that holds a match. */
function firstMatchingLine(source: Source, pattern: RegExp): Place | undefined {
  const match = pattern.exec(source.text)
  return match ? source.placeOfLineAt(match.index) : undefined
}

function attemptIn(environment: LoaderEnvironment, context: Context, own: Source, path: string): Unbridged['attempt'] {
  if (linkedAsText(environment.tree, own) === path) return { at: own.top, why: 'a symlink that was committed as text' }
  const brokenImport = context.problems.find(({ at, target }) => at.path === own.path && target === path)
  if (brokenImport?.why) return { at: brokenImport.at, why: brokenImport.why }
  const written = firstMatchingLine(own, /@[\w./]{0,40}AGENTS\.md/)
  if (written) return { at: written, why: 'not an import of that file; in code or a comment none is followed' }
  const mention = firstMatchingLine(own, NAMES_AGENTS_FILE)
  return mention && { at: mention, why: 'a link or a mention imports nothing' }
}

/** The files of `agentsFiles` that the tool of `context`, started at the root and reading everywhere, passes over. */
export function unbridged(
  environment: LoaderEnvironment,
  context: Context,
  agentsFiles: readonly string[],
): Unbridged[] {
  const { tree } = environment
  const { bridge } = context.tool
  if (!bridge) return []
  const hiddenFiles = new Map(
    context.skipped.filter(({ cause }) => cause === 'hidden').map(({ path, by }) => [path, by]),
  )
  return agentsFiles.flatMap((path) => {
    const source = tree.source(path)
    if (!hiddenFiles.has(path) || !source || source.blank) return []
    const at = bridgePath(tree, bridge, folderOf(path))
    const own = tree.source(at)
    if ((!tree.has(at) && tree.isIgnored(at)) || addsNothing(environment, source, own)) return []
    return [
      {
        path,
        source,
        bridge: at,
        hiddenBy: hiddenFiles.get(path),
        attempt: own && attemptIn(environment, context, own, path),
      },
    ]
  })
}
