import { buildDocument } from '../../src/markdown/build-document.ts'
import { remarkBlocks } from '../../src/markdown/from-remark.ts'
import { bodyStartOf } from '../../src/markdown/front-matter.ts'

/** The document from one call of remark on the whole text: no stretches, no plain readers, no guard. */
export function remarkOnly(text) {
  const body = text.replace(/[\u00a0\u3000]/g, ' ').replaceAll('\0', '\ufffd')
  const start = bodyStartOf(text)
  return buildDocument(body, remarkBlocks(body.slice(start), start))
}
