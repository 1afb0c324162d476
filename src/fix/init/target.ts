// Writes the AGENTS.md that receives text.
import { pointsAt } from '../../agents/content.ts'
import type { LoaderEnvironment } from '../../agents/tool.ts'
import { bodyStartOf } from '../../markdown/front-matter.ts'
import type { Change } from '../../text/fix.ts'
import type { Source } from '../../text/source.ts'
import type { Tree } from '../../tree/tree.ts'
import { lineEndsLike } from '../draft.ts'
import { gapBetween, joinBlocks, type MovableBlock } from '../movable-blocks.ts'

/** Creates a file or fills a blank one. `like`: a file whose line ends a new one takes. */
export function writeWhole(tree: Tree, path: string, text: string, like?: string): Change {
  const blank = tree.source(path)
  if (blank) return { kind: 'edit', at: blank.place({ start: 0, end: blank.text.length }), text }
  return { kind: 'create', path, text: like === undefined ? text : lineEndsLike(tree, like, text) }
}

/** Whether every sentence of a file only sends its reader to the file `name`. */
export const onlyPointsAt = (environment: LoaderEnvironment, source: Source, name: string): boolean =>
  pointsAt(environment, source, name) &&
  environment.documentOf(source).statements.every(({ text }) => text.includes(name))

/** The edits that turn the blocks `own` of `source` into `merged`. Neighbours that stay together keep every byte. */
export function insertBlocks(source: Source, own: readonly MovableBlock[], merged: readonly MovableBlock[]): Change[] {
  const positions = new Map(own.map((block, index) => [block, index]))
  const changes: Change[] = []
  let last = -1
  let added: MovableBlock[] = []
  const fillGap = (next: number): void => {
    if (added.length === 0 && next === last + 1) return
    const [before, after] = [own[last], own[next]]
    const [first, final = before] = [added[0], added.at(-1)]
    const opening = before ? `\n${first ? gapBetween(before, first) : ''}` : ''
    const closing = final && after ? gapBetween(final, after) : ''
    const start = before ? before.start + before.text.length : bodyStartOf(source.text)
    const at = source.place({ start, end: after?.start ?? source.text.length })
    changes.push({ kind: 'edit', at, text: opening + joinBlocks(added) + closing })
  }
  for (const block of merged) {
    const position = positions.get(block) ?? -1
    if (position <= last) added.push(block)
    else {
      fillGap(position)
      last = position
      added = []
    }
  }
  fillGap(own.length)
  return changes
}
