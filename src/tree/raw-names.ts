// On Linux a file name is any bytes. One that is not UTF-8 is held with a private-use character for each such byte,
// so that it stays apart from its neighbours and can still be opened.
import { isUtf8 } from 'node:buffer'

const FIRST_ESCAPE = 0xef00
const ESCAPED_BYTE = /([\uef80-\uefff])/

function decodeRun(run: string): string {
  const bytes = Buffer.from(run, 'latin1')
  const text = bytes.toString()
  if (isUtf8(bytes) && !ESCAPED_BYTE.test(text)) return text
  return [...bytes].map((byte) => String.fromCharCode(FIRST_ESCAPE + byte)).join('')
}

/** Text that holds file names, from git or the disk. `encodeNames` gives the same bytes back. */
export const decodeNames = (bytes: Buffer): string => bytes.toString('latin1').replace(/[\x80-\xff]+/g, decodeRun)

export const encodeNames = (text: string): Buffer =>
  Buffer.concat(
    text
      .split(ESCAPED_BYTE)
      .map((part) => (ESCAPED_BYTE.test(part) ? Buffer.of(part.charCodeAt(0) - FIRST_ESCAPE) : Buffer.from(part))),
  )

/** A path as `node:fs` needs it. */
export const diskPath = (path: string): string | Buffer => (ESCAPED_BYTE.test(path) ? encodeNames(path) : path)
