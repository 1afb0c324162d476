import { dig } from '../../../util/collections.ts'
import { child } from '../../../tree/paths.ts'
import { readToml } from '../../data-file.ts'
import type { Ecosystem } from '../../ecosystem.ts'
import { definedCommand, type Task } from '../../tasks.ts'
import { declared, pinnedIn } from '../../versions.ts'
import { RUNNERS } from './commands.ts'
import { MANAGERS, readPython } from './manifests.ts'

const TOOLS: readonly { task: Task; command: string; named: RegExp; configs: readonly string[] }[] = [
  { task: 'test', command: 'pytest', named: /\bpytest\b/, configs: ['pytest.ini', 'conftest.py'] },
  { task: 'lint', command: 'ruff check', named: /\bruff\b/, configs: ['ruff.toml', '.ruff.toml'] },
  { task: 'lint', command: 'flake8', named: /\bflake8\b/, configs: ['.flake8'] },
  { task: 'format', command: 'black .', named: /^\[tool\.black\]|["']black\b|^black\b/m, configs: [] },
  { task: 'format', command: 'ruff format', named: /\bruff\b/, configs: ['ruff.toml', '.ruff.toml'] },
  { task: 'typecheck', command: 'mypy .', named: /\bmypy\b/, configs: ['mypy.ini', '.mypy.ini'] },
  { task: 'typecheck', command: 'pyright', named: /\bpyright\b/, configs: ['pyrightconfig.json'] },
]

export const python: Ecosystem = {
  manifest: /^(?:(?:pyproject|tox|poe_tasks)\.toml|setup\.cfg|(?:pytest|tox)\.ini|requirements(?:-dev)?\.txt)$/,
  usualFile: 'pyproject.toml',
  managers: MANAGERS,
  read: readPython,
  runners: RUNNERS,
  install: (manager) => (manager === 'uv' ? 'uv sync' : `${manager} install`),
  looksUp: 'always',
  openKinds: ['environment'],
  // The environment holds the programs of every workspace member and dependency.
  runsAnyway: (_, { kind, text }, __, project) =>
    kind === 'script' && (project.packages(python).defining(kind, text).length > 0 || project.dependsOn(text)),
  versions(tree, folder) {
    const path = child(folder, 'pyproject.toml')
    const { data } = readToml(tree, path)
    const range = dig(data, 'project', 'requires-python') ?? dig(data, 'tool', 'poetry', 'dependencies', 'python')
    return [
      ...declared({ subject: 'python', role: 'required', path, key: 'python' }, range),
      ...pinnedIn(tree, folder, 'python', '.python-version'),
    ]
  },
  commandFor(task, { path, folder, defines }, project) {
    const text = project.tree.source(path)?.text ?? ''
    const isHere = (name: string): boolean => project.has(child(folder, name))
    const tool = TOOLS.find((each) => each.task === task && (each.named.test(text) || each.configs.some(isHere)))
    const command = definedCommand('poe', task, defines.task) ?? tool?.command
    const runner = Object.keys(MANAGERS).find((name) => project.inherits(folder, `${name}.lock`))
    return command && (runner ? `${runner} run ${command}` : command)
  },
}
