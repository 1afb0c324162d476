// Programs that run the scripts of packages, or the commands in their own config.
import picomatch from 'picomatch'
import { child, isWithin } from '../../../tree/paths.ts'
import { dig, stringsOf } from '../../../util/collections.ts'
import { entriesOf, readJson, readJsonc } from '../../data-file.ts'
import type { Ecosystem, Script } from '../../ecosystem.ts'
import type { Project } from '../../project.ts'
import { node } from './index.ts'

const operands = (args: readonly string[]): string[] => args.filter((arg) => !arg.startsWith('-'))

/** The scripts of these names in every package below `folder`. */
const inPackages = (names: readonly string[], folder: string, project: Project): Script[] =>
  project
    .packages(node)
    .all.filter((each) => each.folder !== folder && isWithin(folder, each.folder))
    .flatMap((each) =>
      names.flatMap((name) =>
        each.defines.script?.names.has(name) ? { script: `npm run ${name}`, folder: each.folder } : [],
      ),
    )

/** The scripts of one package that match globs such as `lint:*`. */
function matching(globs: readonly string[], folder: string, project: Project): Script[] {
  const names = [...(project.manifestsAbove(node, folder)[0]?.defines.script?.names.keys() ?? [])]
  const patterns = globs.flatMap((glob) => glob.match(/^\S+/) ?? [])
  return names
    .filter((name) => picomatch.isMatch(name, patterns))
    .map((name) => ({ script: `npm run ${name}`, folder }))
}

const runAll = (args: readonly string[], folder: string, project: Project): Script[] =>
  matching(operands(args), folder, project)

export const DELEGATES: NonNullable<Ecosystem['delegates']> = {
  turbo(args, folder, project) {
    const config = readJsonc(project.tree, child(folder, 'turbo.json')).data
    const tasks = config?.tasks ?? config?.pipeline
    const names = new Set(operands(args))
    for (const name of names)
      for (const needed of stringsOf(dig(tasks, name, 'dependsOn'))) names.add(needed.replace(/^\^/, ''))
    const atRoot = [...names].flatMap((name) =>
      dig(tasks, `//#${name}`) ? name : (/^\/\/#(.+)/.exec(name)?.[1] ?? []),
    )
    return [...inPackages([...names], folder, project), ...matching(atRoot, folder, project)]
  },
  lerna: ([verb, ...args], folder, project) => (verb === 'run' ? inPackages(operands(args), folder, project) : []),
  yarn: ([first, ...args], folder, project) =>
    first === 'workspaces' ? inPackages(operands(args), folder, project) : [],
  vp: ([verb, ...args], folder, project) => (verb === 'run' ? runAll(args, folder, project) : []),
  nr: runAll,
  node: ([option, ...args], folder, project) => (option === '--run' ? runAll(args, folder, project) : []),
  'run-s': runAll,
  'run-p': runAll,
  'npm-run-all': runAll,
  concurrently: (args, folder, project) =>
    operands(args).flatMap((arg) => {
      const glob = /^(?:npm|pnpm|yarn|bun):([^(]+)/.exec(arg)?.[1]
      return glob ? matching([glob], folder, project) : arg.includes(' ') ? { script: arg, folder } : []
    }),
  'lint-staged'(_, folder, { tree }) {
    const own = ['.lintstagedrc', '.lintstagedrc.json'].map((name) => readJson(tree, child(folder, name)).data)
    const configs = [readJson(tree, child(folder, 'package.json')).data?.['lint-staged'], ...own]
    return configs
      .flatMap(entriesOf)
      .flatMap(([, commands]) => stringsOf(commands).map((script) => ({ script, folder })))
  },
}
