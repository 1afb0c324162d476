import { buildDocument } from './build-document.ts'
import type { Document } from './document.ts'
import { bodyStartOf } from './front-matter.ts'
import { readBlocks } from './read-blocks.ts'

/** `text` has LF line ends and no byte order mark. Front matter is not part of the document. */
export function parseDocument(text: string): Document {
  // Each replacement keeps every offset.
  const body = text.replace(/[\u00a0\u3000\r]/g, ' ').replaceAll('\0', '\ufffd')
  const { blocks, unparsed } = readBlocks(body, bodyStartOf(text))
  return { ...buildDocument(body, blocks), unparsed }
}
