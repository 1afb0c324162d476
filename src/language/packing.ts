type Field = string | number | boolean | readonly string[]

/** No term holds a backtick or a control character, and JSON needs no escape for these. */
const [BETWEEN_FIELDS, BETWEEN_TERMS] = ['\x7f', '`']
export const BETWEEN_LINES = '\x80'

/**
 * Turns records into short lines and back. A cached run reads every line but unpacks the few that it compares.
 * `blank` gives the fields and their types.
 */
export function packing<T extends { [K in keyof T]: Field }>(blank: T) {
  const keys = Object.keys(blank) as (keyof T)[]
  return {
    pack(record: T): string {
      return keys.map((key) => packField(record[key])).join(BETWEEN_FIELDS)
    },
    unpack(line: string): T {
      const texts = line.split(BETWEEN_FIELDS)
      const record = { ...blank }
      keys.forEach((key, at) => {
        if (texts[at]) record[key] = unpackField(texts[at], blank[key]) as T[keyof T]
      })
      return record
    },
  }
}

function packField(value: Field): string {
  if (typeof value === 'object') return value.length < 2 ? (value[0] ?? '') : value.join(BETWEEN_TERMS)
  return typeof value === 'boolean' ? (value ? '1' : '') : String(value)
}

function unpackField(text: string, blank: Field): Field {
  if (typeof blank === 'object') return text.split(BETWEEN_TERMS)
  return typeof blank === 'string' ? text : typeof blank === 'number' ? Number(text) : true
}
