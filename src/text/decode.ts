import { isUtf8 } from 'node:buffer'

/** `unknown` is neither UTF-8 nor an encoding that we can name with confidence. */
export type Encoding = 'UTF-8' | 'UTF-16LE' | 'UTF-16BE' | 'GBK' | 'Big5' | 'Windows-1252' | 'unknown'

export interface Decoded {
  /** Without the byte order mark; line ends as saved. */
  text: string
  encoding: Encoding
  bom: boolean
}

const COMMON_HAN = /[的一是不了在有和用要中文件使必须須规規则則代码碼测測试試提交请請项項目前后後时時行运運]/g

export function decode(data: Uint8Array): Decoded {
  const wide = utf16Order(data)
  if (wide) return { text: new TextDecoder(wide).decode(data), encoding: wide, bom: (data[0] ?? 0) >= 0xfe }
  const bom = data[0] === 0xef && data[1] === 0xbb && data[2] === 0xbf
  const text = Buffer.from(data.buffer, data.byteOffset, data.length).toString('utf8', bom ? 3 : 0)
  if (isUtf8(data)) return { text, encoding: 'UTF-8', bom }
  const broken = occurrences(text, /\ufffd/g)
  // A character cut in half leaves the rest readable, for tools as for us.
  if (bom || occurrences(text, /[^\0-\x7f\ufffd]/g) > broken * 4) return { text, encoding: 'UTF-8', bom }
  return decodeLegacy(data) ?? { text, encoding: 'unknown', bom }
}

function utf16Order(data: Uint8Array): 'UTF-16LE' | 'UTF-16BE' | undefined {
  if (data[0] === 0xff && data[1] === 0xfe) return 'UTF-16LE'
  if (data[0] === 0xfe && data[1] === 0xff) return 'UTF-16BE'
  const sample = data.subarray(0, 4096)
  if (!sample.includes(0)) return undefined
  let [even, odd] = [0, 0]
  sample.forEach((byte, at) => {
    if (byte === 0 && at % 2) odd++
    else if (byte === 0) even++
  })
  if (data.length % 2 || Math.max(even, odd) < Math.max(2, sample.length / 32)) return undefined
  return odd > even * 4 ? 'UTF-16LE' : even > odd * 4 ? 'UTF-16BE' : undefined
}

function decodeLegacy(data: Uint8Array): Decoded | undefined {
  if (data.includes(0)) return undefined
  // Western text seldom has two high bytes in a row, while double-byte text always does.
  const high = data.filter((byte) => byte > 0x7f).length
  const paired = data.filter((byte, at) => byte > 0x7f && (data[at + 1] ?? 0) > 0x7f).length
  let best: Decoded | undefined
  for (const encoding of paired * 4 >= high ? (['GBK', 'Big5'] as const) : []) {
    const text = strictly(data, encoding)
    // Two accented letters in a row also decode, as a lone Han character inside a Latin word.
    if (text === undefined || !/(?<![a-z])[^\0-\x7f]|[^\0-\x7f](?![a-z])/i.test(text)) continue
    if (!best || occurrences(text, COMMON_HAN) > occurrences(best.text, COMMON_HAN))
      best = { text, encoding, bom: false }
  }
  if (best || paired * 2 > high) return best
  const text = strictly(data, 'Windows-1252')
  return text === undefined ? undefined : { text, encoding: 'Windows-1252', bom: false }
}

function strictly(data: Uint8Array, encoding: string): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true })
    // Unless it streams, Node takes Windows-1252 for Latin-1 and loses curly quotes and dashes.
    return decoder.decode(data, { stream: true }) + decoder.decode()
  } catch {
    return undefined
  }
}

const occurrences = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0
