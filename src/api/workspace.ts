import { homedir } from 'node:os'
import { RULES } from '../../rules/index.ts'
import { TOOL_IDS } from '../agents/tool-id.ts'
import type { Progress, Setup } from '../engine/check.ts'
import { Policy } from '../engine/config.ts'
import { Documents } from '../repository/documents.ts'
import { History } from '../history/history.ts'
import type { Rule } from '../rule/rule.ts'
import { oneOf, UsageError } from '../util/usage-error.ts'
import { absolutePath, Checkout } from '../tree/checkout.ts'
import { statOnDisk } from '../tree/disk.ts'
import { isOutside } from '../tree/paths.ts'
import { Tree } from '../tree/tree.ts'
import { commitOf, type BaseOptions } from './bases.ts'
import type { CustomRule } from './custom-rule.ts'
import { readConfig } from './read-config.ts'
import { fetchEntries } from './remote.ts'

/** What every function of the library takes. */
export interface CommonOptions {
  /** Where relative paths start. By default, the process's working directory. */
  cwd?: string
  /** A repository in memory, in place of the one on disk: content or `{ symlink }` by path. */
  files?: Readonly<Record<string, string | Uint8Array | { symlink: string }>>
  /** The path of a config file, in place of `.agentsmd-check.yml` at the root. */
  config?: string
  /** Tool ids, in place of those that the config lists or the files suggest. */
  tools?: readonly string[]
  /** Rule ids: only these run. */
  rules?: readonly string[]
  /** Rules from `defineRule`, to run beside the built-in ones. */
  customRules?: readonly CustomRule[]
  /** Also read the home folder, parent folders, ignored files and the tools' environment variables. */
  home?: boolean
  /** The environment for `home`. By default, the process's. */
  env?: Readonly<Record<string, string | undefined>>
  /** Also fetch URL entries. */
  fetch?: boolean
  /** `false` neither reads nor writes the cache. */
  cache?: boolean
  onProgress?: (progress: Progress) => void
}

/** An open repository. */
export interface Workspace {
  tree: Tree
  setup: Setup
  /** The paths that were asked about, as tree paths. */
  paths: string[]
  /** What a user typed, as a tree path. It must exist. */
  pathOf: (written: string) => string
  /** `need` names what cannot be done in memory. */
  checkout(need: string): Checkout
  /** The same with some files' text replaced. Keys are paths as a user types them. */
  with(texts: ReadonlyMap<string, string>): Workspace
  /** The setup under the config that `base` has. */
  setupAt(base: Tree): Setup
  /** Ends a run, and saves the cache. */
  close(): void
}

const IN_MEMORY = { root: '/home/user/repository', home: '/home/user' }

/** Opens the repository around `paths`: its working tree, or with `staged` its index. `known` is an earlier one's work. */
export async function openWorkspace(
  options: CommonOptions & BaseOptions,
  paths: readonly string[],
  staged = false,
  known?: Documents,
  unsaved?: ReadonlyMap<string, string>,
): Promise<Workspace> {
  const coded = allRules(options.customRules ?? [])
  const listed = chosen('tool', options.tools, TOOL_IDS)
  if (staged && options.home) throw new UsageError('--staged reads only the index, so it cannot go with --home')
  const cwd = absolutePath(process.cwd(), options.cwd ?? '.')
  const onDisk = options.files ? undefined : checkoutAround(cwd, paths, staged)
  const checkout = (need: string): Checkout => {
    if (!onDisk) throw new UsageError(`${need} needs a repository on disk`)
    return onDisk
  }
  const wholeDisk = options.home === true
  let tree = staged
    ? checkout('linting the index').index()
    : ((await onDisk?.workingTree(wholeDisk)) ?? treeOf(options.files ?? {}, wholeDisk))
  const resolve = (written: string): string => tree.resolve('', onDisk ? absolutePath(cwd, written) : written)
  const overlaid = (texts: ReadonlyMap<string, string>): Tree => {
    const files = [...texts].map(([written, text]) => [tree.endOfLinks(resolve(written)), text] as const)
    // Saved, an ignored file would not be read either.
    return tree.with(files.filter(([path]) => wholeDisk || tree.has(path) || !tree.isIgnored(path)))
  }
  const configured = (files: Tree, today?: Tree): Pick<Setup, 'rules' | 'policy' | 'tools'> => {
    const { config, rules } = readConfig({ tree: files, today, cwd, given: options.config, inMemory: !onDisk }, coded)
    const ids = rules.map(({ id }) => id)
    return {
      rules,
      policy: new Policy(config, chosen('rule', options.rules, ids)),
      tools: listed ?? config.tools ?? undefined,
    }
  }
  // The unsaved text of a config may fix the saved one.
  const { rules, policy, tools } = configured(unsaved?.size ? overlaid(unsaved) : tree)
  const nested = staged ? [] : tree.store.nestedRepositories().filter(policy.bringsBack)
  if (onDisk && nested.length > 0) tree = await onDisk.workingTree(wholeDisk, nested)

  const pathOf = (written: string): string => {
    const path = resolve(written)
    if (tree.has(path) || (onDisk && statOnDisk(tree.absolute(path)))) return path
    throw new UsageError(`${written} does not exist`)
  }
  const setup: Setup = {
    rules,
    policy,
    tools,
    machine: machineOf(options, resolve),
    documents: known ?? openDocuments(options, onDisk),
    history: new History(onDisk?.acceptedGit, () => commitOf(workspace, options)),
    onProgress: options.onProgress,
  }
  if (options.fetch) setup.machine.remote = await fetchEntries(tree, setup)
  const asked = paths.map((written) => {
    const path = pathOf(written)
    if (isOutside(path))
      throw new UsageError(`${written} lies outside the repository ${tree.root}; lint one repository at a time`)
    return path
  })
  const workspace: Workspace = {
    tree,
    setup,
    paths: asked,
    pathOf,
    checkout,
    with(texts) {
      const changed = overlaid(texts)
      return { ...workspace, tree: changed, setup: { ...setup, ...configured(changed) } }
    },
    setupAt: (base) => ({ ...setup, ...configured(base, tree) }),
    close: () => setup.documents.endRun(),
  }
  return workspace
}

const chosen = <T extends string>(
  noun: string,
  words: readonly string[] | undefined,
  valid: readonly T[],
): T[] | undefined => (words?.length ? words.map((word) => oneOf(noun, word, valid)) : undefined)

function machineOf({ home, env, files }: CommonOptions, resolve: (written: string) => string): Setup['machine'] {
  if (!home) return { home: undefined, env: {}, remote: new Map() }
  const variables = env ?? (files ? {} : process.env)
  const folder = files ? IN_MEMORY.home : (variables.HOME ?? variables.USERPROFILE ?? homedir())
  return { home: resolve(folder), env: variables, remote: new Map() }
}

/** Nothing in memory is tracked, so all that `.gitignore` matches is left out. */
function treeOf(files: NonNullable<CommonOptions['files']>, withIgnored: boolean): Tree {
  const all = Tree.inMemory(files, IN_MEMORY.root)
  const isSeen = (path: string): boolean => withIgnored || !(isOutside(path) || all.isIgnored(path))
  return Tree.inMemory(Object.fromEntries(Object.entries(files).filter(([path]) => isSeen(path))), IN_MEMORY.root)
}

const openDocuments = ({ cache }: CommonOptions, checkout: Checkout | undefined): Documents =>
  new Documents(cache === false ? undefined : checkout?.openCache())

function checkoutAround(cwd: string, paths: readonly string[], staged: boolean): Checkout {
  const [first = '.'] = paths
  const path = absolutePath(cwd, first)
  if (!staged && !statOnDisk(path)) throw new UsageError(`${first} does not exist, or is not a file or folder`)
  return Checkout.around(path, cwd)
}

function allRules(custom: readonly Rule[]): Rule[] {
  const rules = [...RULES, ...custom]
  const twice = rules.find((rule, index) => rules.findIndex(({ id }) => id === rule.id) < index)
  if (twice) throw new UsageError(`two rules have the id "${twice.id}"`)
  return rules
}
