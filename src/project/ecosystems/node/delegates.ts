// Programs that run the scripts of packages, or the commands in their own config.
import picomatch from 'picomatch'
import { child, isWithin } from '../../../tree/paths.ts'
import { dig, stringsOf } from '../../../util/collections.ts'
import { entriesOf, readJson, readJsonc } from '../../data-file.ts'
import type { CallSite, Ecosystem, Script } from '../../ecosystem.ts'

const operands = (args: readonly string[]): string[] => args.filter((arg) => !arg.startsWith('-'))

/** The scripts of these names in every package below `folder`. */
const inPackages = (names: readonly string[], from: CallSite): Script[] =>
  from.project
    .packages(from.ecosystem)
    .all.filter(({ folder }) => folder !== from.folder && isWithin(from.folder, folder))
    .flatMap((each) =>
      names.flatMap((name) =>
        each.defines.script?.names.has(name) ? { script: `npm run ${name}`, folder: each.folder } : [],
      ),
    )

/** The scripts of one package that match globs such as `lint:*`. */
function matching(globs: readonly string[], from: CallSite): Script[] {
  const names = [...(from.project.manifestsAbove(from.ecosystem, from.folder)[0]?.defines.script?.names.keys() ?? [])]
  const patterns = globs.flatMap((glob) => glob.match(/^\S+/) ?? [])
  return names
    .filter((name) => picomatch.isMatch(name, patterns))
    .map((name) => ({ script: `npm run ${name}`, folder: from.folder }))
}

const runAll = (args: readonly string[], from: CallSite): Script[] => matching(operands(args), from)

export const DELEGATES: NonNullable<Ecosystem['delegates']> = {
  turbo(args, from) {
    const config = readJsonc(from.project.tree, child(from.folder, 'turbo.json')).data
    const tasks = config?.tasks ?? config?.pipeline
    const names = new Set(operands(args))
    for (const name of names)
      for (const needed of stringsOf(dig(tasks, name, 'dependsOn'))) names.add(needed.replace(/^\^/, ''))
    const atRoot = [...names].flatMap((name) =>
      dig(tasks, `//#${name}`) ? name : (/^\/\/#(.+)/.exec(name)?.[1] ?? []),
    )
    return [...inPackages([...names], from), ...matching(atRoot, from)]
  },
  lerna: ([verb, ...args], from) => (verb === 'run' ? inPackages(operands(args), from) : []),
  yarn: ([first, ...args], from) => (first === 'workspaces' ? inPackages(operands(args), from) : []),
  vp: ([verb, ...args], from) => (verb === 'run' ? runAll(args, from) : []),
  nr: runAll,
  node: ([option, ...args], from) => (option === '--run' ? runAll(args, from) : []),
  'run-s': runAll,
  'run-p': runAll,
  'npm-run-all': runAll,
  concurrently: (args, from) =>
    operands(args).flatMap((arg) => {
      const glob = /^(?:npm|pnpm|yarn|bun):([^(]+)/.exec(arg)?.[1]
      return glob ? matching([glob], from) : arg.includes(' ') ? { script: arg, folder: from.folder } : []
    }),
  'lint-staged'(_, { folder, project: { tree } }) {
    const own = ['.lintstagedrc', '.lintstagedrc.json'].map((name) => readJson(tree, child(folder, name)).data)
    const configs = [readJson(tree, child(folder, 'package.json')).data?.['lint-staged'], ...own]
    return configs
      .flatMap(entriesOf)
      .flatMap(([, commands]) => stringsOf(commands).map((script) => ({ script, folder })))
  },
}
