import type { Source } from '../../text/source.ts'
import type { Cut } from './loader.ts'

/** The cut of a file that keeps its text up to `offset`. `limit` says why. */
export function cutAtOffset(source: Source, offset: number, limit: string): Cut {
  if (offset >= source.text.length) return { cutAt: null }
  const lineStart = source.lineRange(source.lineOf(offset)).start
  return { cutAt: source.byteOfLineAt(offset) + Buffer.byteLength(source.text.slice(lineStart, offset)), limit }
}
