import { buildDocument } from './build-document.ts'
import type { Document } from './document.ts'
import { bodyStartOf } from './front-matter.ts'
import { remarkBlocks } from './remark.ts'

/** `text` has LF line ends and no byte order mark. Front matter is not part of the document. */
export function parseDocument(text: string): Document {
  const bodyStart = bodyStartOf(text)
  // Both replacements keep every offset.
  const body = '\n'.repeat(bodyStart) + text.slice(bodyStart).replace(/[\u00a0\u3000]/g, ' ')
  return buildDocument(body, remarkBlocks(body))
}
