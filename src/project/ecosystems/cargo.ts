import { dig, stringsOf } from '../../util/collections.ts'
import { child, nameOf } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { entriesOf, itemsOf, namesOnly, readToml, tableOf, asString, type Table } from '../data-file.ts'
import type { Contents, Definitions, Ecosystem } from '../ecosystem.ts'
import {
  anyOf,
  Arguments,
  asking,
  itemsIn,
  named,
  optionSyntax,
  unproven,
  type Invocation,
  type Word,
} from '../invocation.ts'
import type { TaskCommands } from '../tasks.ts'
import { declared, pinnedIn } from '../versions.ts'

/** In other subcommands, such as `install` and `update`, these options may name any published crate. */
const BUILDS = anyOf('build b check c test t run r bench clippy doc fmt nextest')
const OPTIONS = optionSyntax('-p --package -F --features --bin --example --test --bench --manifest-path')
/** Each kind of target, with the folder in which Cargo finds those that are not declared. */
const TARGETS = [
  { key: 'bin', kind: 'binary', folder: 'src/bin' },
  { key: 'example', kind: 'example', folder: 'examples' },
  { key: 'test', kind: 'test target', folder: 'tests' },
  { key: 'bench', kind: 'benchmark', folder: 'benches' },
]
const COMMANDS: TaskCommands = {
  test: 'cargo test',
  lint: 'cargo clippy',
  build: 'cargo build',
  format: 'cargo fmt',
  typecheck: 'cargo check',
}

export const cargo: Ecosystem = {
  manifest: /^Cargo\.toml$/,
  nested: ['.cargo/config.toml', '.cargo/config'],
  selectsByName: true,
  // Any package of the dependency graph.
  openKinds: ['package'],
  read: readCrate,
  runners: { cargo: parseCargo },
  versions(tree, folder) {
    const [path, toolchain] = [child(folder, 'Cargo.toml'), child(folder, 'rust-toolchain.toml')]
    const { data } = readToml(tree, path)
    const field = (key: string): unknown =>
      asString(dig(data, 'package', key)) ?? dig(data, 'workspace', 'package', key)
    const channel = dig(readToml(tree, toolchain).data, 'toolchain', 'channel')
    return [
      ...declared({ subject: 'rust', role: 'minimum', path, key: 'rust-version' }, field('rust-version')),
      ...declared({ subject: 'edition', role: 'pinned', path, key: 'edition' }, field('edition')),
      ...declared({ subject: 'rust', role: 'pinned', path: toolchain, key: 'channel' }, channel),
      ...pinnedIn(tree, folder, 'rust', 'rust-toolchain'),
    ]
  },
  commandFor: (task, { path }) => (nameOf(path) === 'Cargo.toml' ? COMMANDS[task] : undefined),
}

function parseCargo(program: Word, rest: readonly Word[]): Invocation | undefined {
  const words = rest[0]?.text.startsWith('+') ? rest.slice(1) : rest
  // What follows an operand of `run` belongs to the program.
  const given = new Arguments(
    words,
    OPTIONS,
    (operands) => operands.length > 1 && /^r(?:un)?$/.test(operands[0]?.text ?? ''),
  )
  const [subcommand] = given.operands
  if (!subcommand || given.understood === 0) return undefined
  if (!BUILDS.test(subcommand.text)) return asking(program, unproven('alias', [subcommand]))
  const features = given.values('-F', '--features').flatMap(itemsIn)
  const names = [
    ...named('feature', features),
    ...TARGETS.flatMap(({ key, kind }) => named(kind, given.values(`--${key}`))),
  ]
  const filters = given.values('-p', '--package')
  const call = asking(program, names, { filters })
  // Without -p it builds the default members of a workspace.
  return filters.length > 0 ? call : { ...call, anyPackage: true }
}

function readCrate(tree: Tree, path: string, folder: string): Contents {
  const { data, unreadable } = readToml(tree, path)
  if (!data) return { unreadable }
  if (nameOf(path) !== 'Cargo.toml')
    return {
      defines: {
        alias: {
          names: tableOf(data.alias),
          script: (alias, args) => `cargo ${stringsOf(dig(data.alias, alias)).join(' ')} ${args}`,
        },
      },
    }
  const name = asString(dig(data, 'package', 'name'))
  const dependencies = dependenciesOf(data)
  // An optional dependency is a feature too.
  const feature = {
    names: tableOf(data.features),
    admits: (each: string) => each === 'default' || dependencies.has(each),
  }
  const targets = TARGETS.map((target): [string, Definitions] => {
    const listed = itemsOf(data[target.key]).flatMap((entry) => stringsOf(dig(entry, 'name')))
    const found = tree.list(child(folder, target.folder)).map((file) => file.replace(/\.rs$/, ''))
    const main = target.key === 'bin' && name && tree.has(child(folder, 'src/main.rs')) ? [name] : []
    return [target.kind, { names: namesOnly([...listed, ...found, ...main]) }]
  })
  return { name, dependencies, defines: { feature, ...Object.fromEntries(targets) } }
}

function dependenciesOf(data: Table): Map<string, string> {
  const holders = [data, data.workspace, ...entriesOf(data.target).map(([, target]) => target)]
  const tables = holders.flatMap((holder) =>
    ['dev-', 'build-', ''].map((prefix) => dig(holder, `${prefix}dependencies`)),
  )
  // A bare version allows every compatible one.
  const rangeOf = (value: unknown): string => (asString(dig(value, 'version') ?? value) ?? '').replace(/^(?=\d)/, '^')
  return new Map(tables.flatMap(entriesOf).map(([name, value]) => [name, rangeOf(value)]))
}
