import type { Source } from '../../text/source.ts'
import type { KeyPath, Yaml } from '../../text/yaml.ts'
import { isOutside } from '../../tree/paths.ts'
import { getOrInsert } from '../../util/collections.ts'
import { readWhole } from '../data-file.ts'
import type { Script } from '../ecosystem.ts'
import type { Project } from '../project.ts'
import { parseCachedYaml } from './cached-yaml.ts'

/** Shell that must succeed, and where it is written. */
export interface Step extends Script {
  source: Source
  /** At or shortly before the script's text. */
  offset: number
  /** Each as `NAME=value`. */
  variables?: readonly string[]
}

/** A workflow or a hook's config. */
export interface YamlFile {
  source: Source
  value: unknown
  offsetOf(keys: KeyPath): number
}

const parsed = new WeakMap<Source, Yaml>()

/** Nothing for a missing file, and a notice for one that cannot be read. */
export function readYamlFile(project: Project, path: string): YamlFile | undefined {
  if (isOutside(path) || !project.tree.isFile(path)) return undefined
  const source = readWhole(project.tree, path)
  const yaml =
    typeof source === 'string'
      ? undefined
      : getOrInsert(parsed, source, () => parseCachedYaml(project.tree, source.path, source.text))
  if (typeof source !== 'string' && yaml && yaml.error === undefined) return { ...yaml, source }
  project.noteUnreadable([{ path, unreadable: typeof source === 'string' ? source : yaml?.error }])
  return undefined
}

/** Reads the first of these files that exists. */
export const readFirst = (project: Project, paths: readonly string[]): YamlFile | undefined =>
  paths.flatMap((path) => readYamlFile(project, path) ?? [])[0]

export const scalarText = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : undefined

/** Whether a condition of `||` and `&&` may hold. Brackets are not followed, and a test that we cannot decide passes. */
export const mayHold = (condition: string, isFalse: (test: string) => boolean): boolean =>
  condition.split('||').some((option) => !option.split('&&').some(isFalse))
