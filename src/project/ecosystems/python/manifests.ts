import { dig, isRecord, stringsOf } from '../../../util/collections.ts'
import { child, nameOf } from '../../../tree/paths.ts'
import type { Tree } from '../../../tree/tree.ts'
import { entriesOf, itemsOf, namesOnly, readIni, readToml, tableOf, asString, type Table } from '../../data-file.ts'
import type { Contents, Definitions } from '../../ecosystem.ts'

export const MANAGERS = { uv: ['uv.lock'], poetry: ['poetry.lock'], pdm: ['pdm.lock'] }

/** Factors of an environment's name that tox takes without their being defined. */
const INTERPRETER = /^(?:(?:py|pypy|cpython)?[\d.]*t?|ALL)$/

export function readPython(tree: Tree, path: string, folder: string): Contents {
  const [name, text] = [nameOf(path), tree.source(path)?.text ?? '']
  if (name.endsWith('.txt')) return { dependencies: requirementsOf(text.split('\n')) }
  if (!name.endsWith('.toml')) {
    const sections = Object.keys(readIni(tree, path).data ?? {})
    const listed = sections.flatMap((section) => /^testenv:(.+)/.exec(section)?.[1] ?? [])
    const isTox = name === 'tox.ini' || sections.includes('tox:tox')
    const script = (environment: string): string | undefined => toxCommands(text, environment)
    return isTox ? { defines: { environment: { ...environments(listed, text), script } } } : {}
  }
  const { data, unreadable } = readToml(tree, path)
  if (!data) return { unreadable }
  if (name === 'tox.toml') return { defines: { environment: environments(tableOf(data.env).keys(), text) } }
  if (name === 'poe_tasks.toml') return { defines: { task: poeTasks(dig(data, 'tool', 'poe') ?? data) } }
  const isLocked = Object.values(MANAGERS).some(([file = '']) => tree.has(child(folder, file)))
  return {
    name: asString(dig(data, 'project', 'name') ?? dig(data, 'tool', 'poetry', 'name')),
    defines: definitionsOf(data, text),
    dependencies: dependenciesOf(data),
    // A tool's table may be there for a build or a single setting, so alone it shows nothing.
    managers: isLocked ? Object.keys(MANAGERS).filter((manager) => dig(data, 'tool', manager)) : [],
  }
}

/** Python compares the names of packages, extras and groups so. */
const normalise = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-')

function definitionsOf(
  { project, tool, 'dependency-groups': groups }: Table,
  text: string,
): Record<string, Definitions> {
  const loosely = (names: Map<string, string>, ...implied: string[]): Definitions => ({
    names,
    admits: (name) => [...names.keys(), ...implied].some((each) => normalise(each) === normalise(name)),
  })
  const extras = tableOf(dig(project, 'optional-dependencies'), dig(tool, 'poetry', 'extras'))
  const grouped = tableOf(groups, dig(tool, 'poetry', 'group'), dig(tool, 'pdm', 'dev-dependencies'))
  const dev = ['uv', 'poetry'].some((manager) => dig(tool, manager, 'dev-dependencies')) ? ['dev'] : []
  // Otherwise setup.py or the build backend supplies the extras.
  const isStatic = project ? !stringsOf(dig(project, 'dynamic')).includes('optional-dependencies') : dig(tool, 'poetry')
  const [poe, tox] = [dig(tool, 'poe'), dig(tool, 'tox')]
  return {
    script: {
      names: tableOf(dig(project, 'scripts'), dig(tool, 'poetry', 'scripts'), dig(tool, 'pdm', 'scripts')),
      script: (name) => taskScript(dig(tool, 'pdm', 'scripts', name), 'pdm run'),
    },
    'dependency group': loosely(grouped, 'main', ...dev),
    extra: isStatic ? loosely(extras) : { names: extras, admits: () => true },
    // To PDM an extra is a group too.
    group: isStatic ? loosely(new Map([...extras, ...grouped]), 'default') : { names: grouped, admits: () => true },
    ...(poe !== undefined && { task: poeTasks(poe) }),
    ...(tox !== undefined && { environment: environments(tableOf(dig(tox, 'env')).keys(), text) }),
  }
}

const poeTasks = (poe: unknown): Definitions => ({
  names: tableOf(dig(poe, 'tasks'), ...entriesOf(dig(poe, 'groups')).map(([, group]) => dig(group, 'tasks'))),
  admits: () => dig(poe, 'include') !== undefined || dig(poe, 'include_script') !== undefined,
  script: (name) => taskScript(dig(poe, 'tasks', name), 'poe'),
})

/** A task of Poe or PDM is a command, or a list of commands and of other tasks. */
function taskScript(task: unknown, runner: string): string | undefined {
  const list = dig(task, 'sequence') ?? dig(task, 'composite') ?? task
  if (!Array.isArray(list)) return stringsOf(dig(task, 'cmd') ?? dig(task, 'shell') ?? task).join(' ') || undefined
  const call = (step: unknown): string =>
    taskScript(isRecord(step) && !step.ref ? step : undefined, runner) ??
    `${runner} ${asString(dig(step, 'ref') ?? step)}`
  return list.map(call).join('\n')
}

function toxCommands(config: string, environment: string): string | undefined {
  const section = config.split(/^(?=\[)/m).find((text) => text.startsWith(`[testenv:${environment}]`))
  return /^commands *=(.*(?:\n[ \t].*)*)/m.exec(section ?? '')?.[1]?.replace(/\{posargs:?([^}]*)\}/g, '$1')
}

/** tox takes any combination of the factors that its config uses. */
function environments(listed: Iterable<string>, config: string): Definitions {
  const words = new Set(config.match(/\w+/g))
  const isKnown = (factor: string): boolean =>
    INTERPRETER.test(factor) || words.has(factor) || words.has(factor.replace(/\d+$/, ''))
  return { names: namesOnly(listed), admits: (name) => name.split(/[-.]/).every(isKnown) }
}

function dependenciesOf({ project, tool, 'dependency-groups': groups }: Table): Map<string, string> {
  const tables = [groups, dig(project, 'optional-dependencies'), dig(tool, 'pdm', 'dev-dependencies')]
  const lists = [
    ...tables.flatMap(entriesOf).map(([, list]) => list),
    dig(tool, 'uv', 'dev-dependencies'),
    dig(project, 'dependencies'),
  ]
  const poetry = [...entriesOf(dig(tool, 'poetry', 'group')).map(([, group]) => group), dig(tool, 'poetry')]
    .flatMap((holder) => [dig(holder, 'dev-dependencies'), dig(holder, 'dependencies')])
    .flatMap(entriesOf)
    .map(([name, value]): [string, string] => [normalise(name), asString(dig(value, 'version') ?? value) ?? ''])
  return new Map([
    ...poetry.filter(([name]) => name !== 'python'),
    ...requirementsOf(stringsOf(lists.flatMap(itemsOf))),
  ])
}

function requirementsOf(lines: readonly string[]): Map<string, string> {
  const matches = lines
    .map((line) => /^(\w[\w.-]*)\s*(?:\[[^\]]*\])?([^;#\\]*)/.exec(line))
    .filter((match) => match !== null)
  return new Map(matches.map(([, name = '', range = '']) => [normalise(name), range.trim()]))
}
