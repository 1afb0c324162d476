import { realpathSync } from 'node:fs'
import { CONFIG_NAMES, mergeConfigs, type Config } from '../engine/config.ts'
import { parseConfig, type ConfigFile } from '../engine/parse-config.ts'
import type { Rule } from '../rule/rule.ts'
import { Source } from '../text/source.ts'
import { absolutePath } from '../tree/checkout.ts'
import { quietly, readOnDisk, statOnDisk, withSlashes } from '../tree/disk.ts'
import { child, folderOf, isOutside } from '../tree/paths.ts'
import { MAX_FILE_BYTES, type Tree } from '../tree/tree.ts'
import { UsageError } from '../util/usage-error.ts'
import { errorCodeOf, listOf, messageOf } from '../util/wording.ts'

/** Where a config and the files that it extends are looked for. */
export interface ConfigPlaces {
  tree: Tree
  /** Where `tree` is a base, the tree that is compared with it. */
  today?: Tree
  cwd: string
  /** The path of a config file, in place of the repository's own. */
  given: string | undefined
  /** The repository is not on disk, so neither is anything that it names. */
  inMemory: boolean
}

/** A config file and its tree path, which its `extends` start from. */
interface Found {
  source: Source
  path: string
}

/** The config with all that it extends, and `rules` followed by those that it declares. */
export function readConfig(places: ConfigPlaces, rules: readonly Rule[]): { config: Config; rules: Rule[] } {
  // Each file follows those that it extends. One that is reached twice counts where it came first.
  const files = new Map<string, ConfigFile>()
  const read = ({ source, path }: Found, chain: readonly string[]): void => {
    const file = parseConfig(source, rules)
    file.config.extends?.forEach((written, index) => {
      const fail = (why: string): never => file.fail(['extends', index], `cannot extend "${written}": ${why}`)
      const base = findBase(places, path, written, fail)
      const loop = [...chain, path, base.path]
      if (loop.indexOf(base.path) < loop.length - 1) fail(`it makes a cycle (${loop.join(' → ')})`)
      if (!files.has(base.path)) read(base, [...chain, path])
    })
    files.set(path, file)
  }
  const first = findFirst(places)
  if (first && !first.source.blank) read(first, [])

  const all = [...files.values()]
  const declared = new Map(all.flatMap((file) => file.declared.map((rule) => [rule.id, rule])))
  const known = [...rules, ...declared.values()]
  for (const file of all) file.demandKnown(known)
  return { config: all.map(({ config }) => config).reduce(mergeConfigs, {}), rules: known }
}

function findFirst(places: ConfigPlaces): Found | undefined {
  const { tree, today, given } = places
  if (given === undefined) return findOwn(tree)
  const onDisk = findGiven(places, given)
  // The disk holds today's version of a file that is in the repository.
  return today?.isFile(onDisk.path) && !isOutside(onDisk.path) ? (inTree(tree, onDisk.path) ?? findOwn(tree)) : onDisk
}

/** A second file would replace the rules of one that reviewers guard. */
function findOwn(tree: Tree): Found | undefined {
  const found = CONFIG_NAMES.flatMap((name) => inTree(tree, name) ?? [])
  if (found.some(({ path }) => path !== found[0]?.path))
    throw new UsageError(`there are two configs, ${listOf(CONFIG_NAMES)}; keep one`)
  return found[0]
}

function findGiven({ tree, cwd }: ConfigPlaces, written: string): Found {
  try {
    const real = realpathSync(absolutePath(cwd, written))
    if (statOnDisk(real)?.kind !== 'file') throw new Error('it is not a file')
    return { source: new Source(written, readOnDisk(real, MAX_FILE_BYTES)), path: tree.resolve('', withSlashes(real)) }
  } catch (error) {
    const missing = errorCodeOf(error) === 'ENOENT'
    throw new UsageError(`the config ${written} ${missing ? 'does not exist' : `cannot be read: ${messageOf(error)}`}`)
  }
}

/** A path from the folder of `from`; failing that, a file in a package, which is looked for as Node does. */
function findBase(places: ConfigPlaces, from: string, written: string, fail: (why: string) => never): Found {
  const { tree } = places
  const path = tree.resolve(folderOf(from), written)
  if (!/\.(?:ya?ml|json)$/i.test(written)) fail('name a .yml, .yaml or .json file, such as "@acme/policy/agents.yml"')
  // A pull request must not make us read, and quote in an error, any file of the machine.
  if (isOutside(path) && !isOutside(from)) fail('it lies outside the repository; install it as a package')
  const mayBePackage = !isOutside(written) && !/^\.|\/\.\.\//.test(written)
  const folders = mayBePackage ? tree.upFrom(folderOf(from)) : []
  const [found, ...others] = [path, ...folders.map((folder) => child(folder, `node_modules/${written}`))].flatMap(
    (each) => {
      const own = inTree(tree, each)
      const file = own ?? outsideGit(places, each)
      return file ? [{ ...file, isOwn: own !== undefined }] : []
    },
  )
  const shadowed = found?.isOwn ? others.find((other) => other.source.text !== found.source.text) : undefined
  if (shadowed)
    fail(`${found?.path} shadows the package's ${shadowed.path}; delete it, or name it by a path that starts with ./`)
  if (found) return found
  if (!places.inMemory && statOnDisk(tree.absolute(path))) fail('git does not have it; add it to the index')
  return fail(mayBePackage ? 'it is neither a file here nor in an installed package' : `${path} does not exist`)
}

function inTree(tree: Tree, path: string): Found | undefined {
  const source = tree.source(path)
  const failure = source && tree.failures.get(source.path)
  if (failure) throw new UsageError(`the config ${source.path} cannot be read (${failure})`)
  return source && { source, path: source.path }
}

/** No index or commit holds installed packages or the files of a submodule, so those come from the disk. */
function outsideGit(places: ConfigPlaces, path: string): Found | undefined {
  const { tree, inMemory } = places
  if ((inMemory && places.given === undefined) || !tree.isBeyondSight(path)) return undefined
  const real = quietly(() => withSlashes(realpathSync(tree.absolute(path))))
  if (real === undefined) return undefined
  tree.reads.beyondGit = true
  // A workspace's package is a link back into the repository, where the staged text counts.
  const target = tree.resolve('', real)
  // The change has added this file, so the disk says nothing about the base.
  if (!isOutside(target) && places.today?.isFile(target) && !tree.isFile(target)) return undefined
  return inTree(tree, target) ?? findGiven({ ...places, cwd: tree.root }, target)
}
