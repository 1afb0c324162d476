import { isDeepStrictEqual } from 'node:util'
import { isPrivateFile } from '../../text/private-files.ts'
import { parseYamlFile, type Yaml } from '../../text/yaml.ts'
import type { Tree } from '../../tree/tree.ts'
import { digest } from '../../util/digest.ts'
import { lazy } from '../../util/lazy.ts'

/** JSON would repeat an anchor's value for each alias. */
const ANCHOR = /(?<![^\s,:[{])&[^\s&]/

/** `parseYamlFile` for text of the file at `path`, kept between runs where JSON holds the value unchanged. */
export function parseCachedYaml({ cache }: Tree, path: string, text: string): Yaml {
  const parsed = lazy(() => parseYamlFile(text))
  if (!cache.isOpen || isPrivateFile(path) || ANCHOR.test(text)) return parsed()
  const key = `yaml ${digest(text)}`
  let stored = cache.find<unknown>(key)
  if (!stored) {
    const { value, error } = parsed()
    if (error !== undefined || !isDeepStrictEqual(value, JSON.parse(JSON.stringify(value ?? null)))) return parsed()
    cache.set(key, value)
    stored = { value }
  }
  return {
    value: stored.value,
    offsetOf: (keys) =>
      cache.get(`${key} ${JSON.stringify(keys)}`, () => {
        const yaml = parsed()
        return yaml.error === undefined ? yaml.offsetOf(keys) : 0
      }),
  }
}
