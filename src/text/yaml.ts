import { isMap, isNode, isScalar, isSeq, parseDocument, type CollectionTag } from 'yaml'
import { thousands } from '../util/wording.ts'

export type KeyPath = readonly (string | number)[]

export type Yaml =
  | { value: unknown; error?: undefined; offsetOf(keys: KeyPath): number }
  | { value?: undefined; error: string; offset: number }

/** The parser is quadratic in places, and no real front matter or config comes near this. */
const MAX_CHARACTERS = 32_768
/** GitHub refuses a larger workflow. */
const MAX_FILE_CHARACTERS = 512_000

/** GitLab's `!reference [job, key]`, as `{ "!reference": [job, key] }`. */
const REFERENCE: CollectionTag = {
  tag: '!reference',
  collection: 'seq',
  resolve: (keys) => ({ '!reference': keys.toJSON() as unknown }),
}

/** Never throws. `offsetOf` finds the last key of a path that exists. `strictTags` refuses a `!tag` that YAML would drop. */
export const parseYaml = (text: string, strictTags = false): Yaml => parse(text, MAX_CHARACTERS, {}, strictTags)

/** For workflows and manifests, which may be large and use merge keys. The search for repeated keys is the slow part. */
export const parseYamlFile = (text: string): Yaml =>
  parse(text, MAX_FILE_CHARACTERS, { uniqueKeys: false, merge: true, customTags: [REFERENCE] }, false)

function parse(text: string, limit: number, options: Parameters<typeof parseDocument>[1], strictTags: boolean): Yaml {
  if (text.length > limit)
    return { error: `it is longer than the ${thousands(limit)} characters that we parse`, offset: 0 }
  try {
    const document = parseDocument(text, { ...options, prettyErrors: false, logLevel: 'silent' })
    const [error] = document.errors
    const tag = document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED')
    if (tag && strictTags) return { error: 'a value that starts with ! needs quotes', offset: tag.pos[0] }
    if (error) return { error: lowerFirst(error.message), offset: error.pos[0] }
    return {
      value: document.toJS({ maxAliasCount: limit / 320 }),
      offsetOf: (keys) => offsetIn(document.contents, keys, 0),
    }
  } catch (error) {
    const message = error instanceof Error ? error.message : ''
    if (!message.startsWith('Unresolved alias')) return { error: lowerFirst(message), offset: 0 }
    return { error: 'a value that starts with * needs quotes', offset: Math.max(0, text.search(/(?<=[:,[-] *)\*/)) }
  }
}

const lowerFirst = (message: string): string => message.replace(/^[A-Z](?=[a-z ])/, (letter) => letter.toLowerCase())

function offsetIn(node: unknown, [key, ...rest]: KeyPath, fallback: number): number {
  const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined
  const item: unknown = isSeq(node) && typeof key === 'number' ? node.items[key] : undefined
  const marker = pair?.key ?? item
  return isNode(marker) ? offsetIn(pair?.value ?? item, rest, marker.range?.[0] ?? fallback) : fallback
}
