// Which text a generator owns. Nobody can fix it in place, so the prose rules do not judge it.
import type { Analysis } from '../../markdown/analysis.ts'
import { bodyStartOf } from '../../markdown/front-matter.ts'
import type { Range } from '../../text/position.ts'
import { BLOCK_END, BLOCK_START, HAND_WRITTEN } from '../lexicon/generators.ts'
import { says } from '../tokenize/phrases.ts'

const HEAD_LENGTH = 600
/** A comment or a tag on a line of its own. */
const MARKER = /^<.{1,200}>[ \t]*$/gm

/** A generator's mark stands in a comment at the top or in the first lines. A rule about generated code does not count. */
export function saysItIsGenerated(text: string): boolean {
  const top = text.slice(bodyStartOf(text)).slice(0, HEAD_LENGTH)
  const lines = top.split('\n').filter(Boolean).slice(0, 2)
  const marks = lines.filter(
    (line) => (/^[#>*_]{1,3}(?![*_] )/.test(line) || says(line, 'thisFile')) && !line.startsWith('* '),
  )
  return says([...(top.match(/<!--[^]*?(?:-->|$)/g) ?? []), ...marks].join('\n'), 'generated')
}

/** What lies between a pair of markers, such as `<!-- TOOL:START -->` and `<!-- TOOL:END -->`. */
export function managedBlocks(text: string): Range[] {
  const blocks: Range[] = []
  let start: number | undefined
  for (const { 0: marker, index } of text.matchAll(MARKER)) {
    if (HAND_WRITTEN.test(marker)) continue
    if (start === undefined && BLOCK_START.test(marker)) start = index
    else if (start !== undefined && BLOCK_END.test(marker) && !BLOCK_START.test(marker)) {
      blocks.push({ start, end: index })
      start = undefined
    }
  }
  return blocks
}

/** For each of a document's statements, whether it stands in a block that a tool rewrites. */
export const managedStatements: Analysis<boolean[]> = {
  name: 'managed-statements',
  run({ statements }, text) {
    const blocks = managedBlocks(text)
    let at = 0
    return statements.map(({ start }) => {
      while (start > (blocks[at]?.end ?? Infinity)) at++
      return start > (blocks[at]?.start ?? Infinity)
    })
  },
}
