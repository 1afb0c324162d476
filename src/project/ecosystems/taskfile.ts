import { dig, isRecord, stringsOf } from '../../util/collections.ts'
import { child, folderOf, isOutside } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { entriesOf, itemsOf, readYaml, tableOf, asString, type Table } from '../data-file.ts'
import type { Definitions, Ecosystem } from '../ecosystem.ts'
import { Arguments, asking, isTaskName, named, optionSyntax } from '../invocation.ts'
import { definedCommand } from '../tasks.ts'

const OPTIONS = optionSyntax('-d --dir', '-f --force -p --parallel -s --silent -v --verbose -w --watch -y --yes')

export const taskfile: Ecosystem = {
  manifest: /^[Tt]askfile(?:\.dist)?\.ya?ml$/,
  usualFile: 'Taskfile.yml',
  read(tree, path) {
    const { data, unreadable } = readYaml(tree, path)
    return data ? { defines: { task: tasksOf(tree, path, data, new Set([path])) } } : { unreadable }
  },
  runners: {
    task(program, rest) {
      const given = new Arguments(rest, OPTIONS)
      if (!given.allUnderstood) return undefined
      return asking(program, named('task', given.operands.filter(isTaskName)), {
        folder: given.values('-d', '--dir')[0],
      })
    },
  },
  commandFor: (task, { defines }) => definedCommand('task', task, defines.task),
}

/** With the tasks of included files, under their namespaces. A file that is met again may define anything. */
function tasksOf(tree: Tree, path: string, data: Table, seen: Set<string>): Definitions {
  const names = tableOf(data.tasks)
  for (const [, task] of entriesOf(data.tasks))
    for (const alias of stringsOf(dig(task, 'aliases'))) names.set(alias, '')
  const wildcards = [...names.keys()]
    .filter((name) => name.includes('*'))
    .map((name) => name.slice(0, name.indexOf('*')))
  const includes = entriesOf(data.includes).flatMap(([namespace, entry]) => {
    const file = includedFile(tree, path, asString(dig(entry, 'taskfile') ?? entry) ?? '')
    const included = file === undefined || seen.has(file) ? undefined : readYaml(tree, file).data
    const tasks = file !== undefined && included ? tasksOf(tree, file, included, seen.add(file)) : undefined
    const namespaces = [namespace, ...stringsOf(dig(entry, 'aliases'))]
    const prefixes = dig(entry, 'flatten') === true ? [''] : namespaces.map((name) => `${name}:`)
    return prefixes.map((prefix) => ({ prefix, tasks }))
  })
  for (const { prefix, tasks } of includes)
    for (const [name, body] of tasks?.names ?? []) names.set(prefix + name, body)
  const admits = (name: string): boolean =>
    wildcards.some((start) => name.startsWith(start)) ||
    names.has(`${name}:default`) ||
    includes.some(
      ({ prefix, tasks }) => `${name}:`.startsWith(prefix) && (tasks?.admits?.(name.slice(prefix.length)) ?? true),
    )
  const script = (name: string): string | undefined => {
    const task = dig(data, 'tasks', name)
    if (task === undefined) return undefined
    const call = (other: unknown): string => `task ${asString(dig(other, 'task') ?? other)}`
    const steps = [dig(task, 'cmds') ?? dig(task, 'cmd') ?? (isRecord(task) ? [] : task)].flat()
    const folder = asString(dig(task, 'dir')) ?? '.'
    const own = steps.map((step) =>
      dig(step, 'task') ? call(step) : `(cd ${folder}\n${asString(dig(step, 'cmd') ?? step) ?? ''}\n)`,
    )
    return [...itemsOf(dig(task, 'deps')).map(call), ...own].join('\n')
  }
  return { names, admits, script }
}

function includedFile(tree: Tree, from: string, written: string): string | undefined {
  const target = tree.resolve(folderOf(from), written)
  if (isOutside(target)) return undefined
  const inside = tree.list(target).find((name) => taskfile.manifest.test(name))
  return inside === undefined ? target : child(target, inside)
}
