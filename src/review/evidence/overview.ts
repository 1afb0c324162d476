import { projectOf } from '../../project/project.ts'
import { child, foldersDownTo } from '../../tree/paths.ts'
import { unique } from '../../util/collections.ts'
import type { Codebase } from './codebase.ts'
import type { Item } from './evidence.ts'
import { computeFact, listingId } from './facts.ts'
import { isConfig, isManifest } from './file-kinds.ts'

const WHOLE_MANIFEST_LINES = 130
const MAX_MANIFEST_LINES = 90
const MAX_GATES = 15
const COMMENT = /^\s*(?:#|\/\/|<!--)/

/** Most of an XML manifest or a solution file is boilerplate. */
const VERBOSE = /\.(?:xml|sln|\w\wproj)$/
const TELLING =
  /^Project\(|<(?:\w*Reference Include|Target(?:Framework\w*)|LangVersion|RootNamespace|module>|artifactId>|[\w.-]*(?:version|release)>)/

/** Of a long one, the least indented lines: the names of its tasks, tables and dependencies. */
function manifestLines(path: string, lines: readonly string[]): number[] {
  const where = (test: (text: string) => boolean): number[] =>
    lines.flatMap((text, index) => (test(text) ? index + 1 : []))
  if (VERBOSE.test(path)) return where((text) => TELLING.test(text)).slice(0, MAX_MANIFEST_LINES / 3)
  const all = where((text) => /\S/.test(text) && !COMMENT.test(text))
  if (all.length <= WHOLE_MANIFEST_LINES) return all
  return where((text) => /^ {0,4}["\w[]/.test(text)).slice(0, MAX_MANIFEST_LINES)
}

/** The manifests and settings in a folder and above it, nearest first. */
export const configsFor = (codebase: Codebase, folder: string): string[] =>
  foldersDownTo(folder)
    .reverse()
    .flatMap((each) => codebase.tree.list(each).map((name) => child(each, name)))
    .filter((path) => isConfig(path) && codebase.isSearchable(path))

/** What any statement about these folders may need: their listings, their manifests, and the checks that CI runs. */
export function overview(codebase: Codebase, folders: readonly string[]): Item[] {
  const manifests = unique(['', ...folders].flatMap((folder) => configsFor(codebase, folder))).filter(isManifest)
  const listing = (folder: string): Item[] => [computeFact(codebase, listingId(folder)) ?? []].flat()
  const gates = projectOf(codebase.tree)
    .gates.filter(({ isHook }) => !isHook)
    .slice(0, MAX_GATES)
  return [
    ...listing(''),
    ...manifests.map((path) => ({ path, lines: manifestLines(path, codebase.lines(path)) })),
    ...gates.map(({ at }) => ({ path: at.path, lines: [at.line] })),
    ...folders.flatMap(listing),
  ]
}
