import { dig, isRecord, stringsOf } from '../../util/collections.ts'
import { child } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { asString, entriesOf, readToml, tableOf } from '../data-file.ts'
import type { Contents, Ecosystem } from '../ecosystem.ts'
import { Arguments, asking, bareName, named, optionSyntax } from '../invocation.ts'
import { definedCommand } from '../tasks.ts'
import { declared, type DeclaredVersion } from '../versions.ts'

const OPTIONS = optionSyntax('-C --cd -j --jobs', '-f --force -q --quiet -v --verbose')
const NESTED = ['.config/mise.toml', '.config/mise/config.toml', '.mise/config.toml', 'mise/config.toml']
const TASK_FOLDERS = ['mise-tasks', '.mise-tasks', 'mise/tasks', '.mise/tasks', '.config/mise/tasks']
const isRun = (word = ''): boolean => word === 'run' || word === 'r'

export const mise: Ecosystem = {
  manifest: /^\.?mise(?:\.[\w-]+)?\.toml$/,
  nested: NESTED,
  usualFile: 'mise.toml',
  read: readConfig,
  runners: {
    mise(program, rest) {
      const given = new Arguments(rest, OPTIONS, (operands) => operands.length === 2 || !isRun(operands[0]?.text))
      const [first, ...others] = given.operands
      // `mise watch`, `fmt` and `generate` are its own.
      if (!first || !given.allUnderstood || /^(?:watch|fmt|format|generate|test-tool)$/.test(first.text))
        return undefined
      const names = isRun(first.text) ? named('task', others) : [bareName('task', first)]
      const call = asking(program, names, { folder: given.values('-C', '--cd')[0] })
      return isRun(first.text) ? call : { ...call, shorthand: true }
    },
  },
  looksUp: 'always',
  // A user's own config may define tasks.
  openKinds: ['task'],
  versions(tree, folder) {
    const pin = (path: string, key: string, value: unknown): DeclaredVersion[] =>
      stringsOf(dig(value, 'version') ?? value).flatMap((version) =>
        declared({ subject: key, role: 'pinned', path, key }, version.replace(/^[a-z]+-/, '')),
      )
    const asdf = child(folder, '.tool-versions')
    const lines =
      tree
        .source(asdf)
        ?.text.split('\n')
        .map((line) => line.replace(/#.*/, '').split(/\s+/)) ?? []
    return [
      ...['mise.toml', '.mise.toml', ...NESTED]
        .map((name) => child(folder, name))
        .flatMap((path) =>
          entriesOf(readToml(tree, path).data?.tools).flatMap(([key, value]) => pin(path, key, value)),
        ),
      ...lines.flatMap(([key = '', ...versions]) => pin(asdf, key, versions)),
    ]
  },
  commandFor: (task, { defines }) => definedCommand('mise run', task, defines.task),
}

function readConfig(tree: Tree, path: string, folder: string): Contents {
  const { data, unreadable } = readToml(tree, path)
  if (!data) return { unreadable }
  const includes = stringsOf(dig(data, 'task_config', 'includes')).map((written) => tree.resolve(folder, written))
  const lists = includes.filter((each) => each.endsWith('.toml')).map((each) => readToml(tree, each).data)
  const names = tableOf(data.tasks, ...lists)
  const aliases = [data.tasks, ...lists].flatMap(entriesOf).flatMap(([, task]) => stringsOf(dig(task, 'alias')))
  let open =
    lists.includes(undefined) ||
    includes.some((each) => !tree.has(each)) ||
    tree.has(child(folder, '.config/mise/conf.d'))
  for (const home of [...TASK_FOLDERS.map((name) => child(folder, name)), ...includes]) {
    for (const file of tree.filesIn(home)) {
      const text = tree.source(file)?.text ?? ''
      const name = file.slice(child(home, '').length).replaceAll('/', ':')
      names.set(name.replace(/(?::_default)?(?:\.\w+)?$/, ''), text)
      aliases.push(name, ...(/MISE\]? alias(?:es)? ?=(.*)/.exec(text)?.[1]?.match(/[\w:.-]+/g) ?? []))
      open ||= file.endsWith('.toml')
    }
  }
  const script = (name: string): string | undefined => {
    const task = dig(data, 'tasks', name)
    if (!isRecord(task)) return names.get(name)
    const needed = stringsOf(task.depends).map((other) => `mise run ${other}`)
    return [...needed, `cd ${asString(task.dir) ?? '.'}`, ...stringsOf(task.run)].join('\n')
  }
  return { defines: { task: { names, admits: (name) => open || aliases.includes(name), script } } }
}
