import { MAX_BLOB_BYTES } from '../../src/history/blobs.ts'
import type { TextRemoval } from '../../src/history/history.ts'
import type { Sighting } from '../../src/history/words.ts'
import { ECOSYSTEMS } from '../../src/project/ecosystems/index.ts'
import { projectOf, type Project } from '../../src/project/project.ts'
import { folderOf, isWithin, nameOf } from '../../src/tree/paths.ts'
import { isCompound, type Name } from './names.ts'
import { declares, isCode, isInUse, isSource } from '../../src/history/source-files.ts'

const CONSTANT = /^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/
const SCRIPT = /^\.env|\.(?:sh|bash|ps1)$/
const TEST = /(?:^|[/_.])(?:tests?|specs?)[/_.]/i
/** A dependency lives on when its copy leaves the repository. */
const VENDORED = /(?:^|\/)(?:site-packages|_?vendor(?:ed)?|third[-_]?party|Pods)\//
const PACKAGE = /^[a-z@][^A-Z]*$/
/** A program that sets a variable hands it to another, which may well go on reading it. */
const SETS = /^["'\]]*\s*(?:=(?!=)|:(?![-=?]))/

const ecosystemsOf = (path: string) => ECOSYSTEMS.filter(({ manifest }) => manifest.test(nameOf(path)))

/** Which files could have declared one of the words. That leaves out data, and for packages all but the manifests. */
export function mayDeclare(words: readonly string[]): (path: string) => boolean {
  const inCode = words.some(isCompound)
  const isOwn = (path: string): boolean => isSource(path) && !VENDORED.test(path)
  return (path) =>
    ((inCode && (isCode(path) || SCRIPT.test(nameOf(path)))) || ecosystemsOf(path).length > 0) && isOwn(path)
}

/** Whether an old line shows the name to be ours. That the code once called someone else's function shows nothing. */
export function showsOwnName(sighting: Sighting, path: string): boolean {
  const { word, after } = sighting
  if (!isInUse(sighting, path)) return false
  if (PACKAGE.test(word) && ecosystemsOf(path).length > 0) return true
  if (isCode(path) && isCompound(word) && declares(sighting)) return true
  return CONSTANT.test(word) && (nameOf(path).startsWith('.env') || !SETS.test(after))
}

/** A method that nothing beside it calls may be a framework's hook, such as `setUpClass`, which is as good as ever. */
export function mayBeHook({ before }: TextRemoval, word: string): boolean {
  const [line, other] = before.split('\n').filter((each) => each.includes(word) && !/\b(?:super|base)\b/.test(each))
  return other === undefined && /^\s+(?:(?:async )?def|(?:\w+ )*override) /.test(line ?? '')
}

/** A variable that only a test used may be read by the program or the library under test. */
export const mayBeForeignVariable = ({ path }: TextRemoval, word: string): boolean =>
  CONSTANT.test(word) && TEST.test(path)

/** Whether the edit really ended the thing, and did not only put it out of our sight. */
export function tookAway(
  { tree, submodules }: Project,
  { path, before }: TextRemoval,
  { word, alone }: Name,
  scope: string,
): boolean {
  if (tree.isIgnored(path) || submodules.some((folder) => isWithin(folder, path))) return false
  if ((tree.source(path)?.bytes ?? 0) > MAX_BLOB_BYTES) return false
  if (!PACKAGE.test(word) || isCode(path)) return true
  const then = projectOf(tree.with([[path, before]]))
  const manifests = ecosystemsOf(path).flatMap((ecosystem) => then.manifestsIn(ecosystem, folderOf(path)))
  // What a neighbouring package depends on is no matter for this one.
  const governs = isWithin(scope, path) || isWithin(folderOf(path), scope)
  return (
    alone === true && manifests.some(({ name, dependencies }) => name === word || (governs && dependencies.has(word)))
  )
}
