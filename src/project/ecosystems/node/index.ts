import picomatch from 'picomatch'
import { dig, stringsOf } from '../../../util/collections.ts'
import { child, folderOf, relativeTo } from '../../../tree/paths.ts'
import type { Tree } from '../../../tree/tree.ts'
import { entriesOf, readJson, readYaml, tableOf, asString } from '../../data-file.ts'
import type { Contents, Ecosystem } from '../../ecosystem.ts'
import { TASK_NAMES } from '../../tasks.ts'
import { declared, pinnedIn, type DeclaredVersion } from '../../versions.ts'
import { parserFor } from './commands.ts'
import { DELEGATES } from './delegates.ts'

const MANAGERS = {
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
}
/** `bin` holds the programs that the package itself provides. */
const NAME_LISTS = ['bin', 'peerDependencies', 'optionalDependencies', 'devDependencies', 'dependencies']

export const node: Ecosystem = {
  manifest: /^package\.(?:json|json5|yaml)$/,
  usualFile: 'package.json',
  managers: MANAGERS,
  read: readPackage,
  versions,
  delegates: DELEGATES,
  install: (manager) => `${manager} install`,
  runners: { npm: parserFor('npm'), pnpm: parserFor('pnpm'), yarn: parserFor('yarn'), bun: parserFor('bun') },
  runsAnyway({ runner, orProgram }, { text: name }, { folder }, project) {
    const isEntry = (entry: string): boolean => entry === name || entry.startsWith(`${name}.`)
    if (runner === 'bun' && (name.includes('.') || project.tree.list(folder).some(isEntry))) return true
    // Yarn 2 and later run such a script from anywhere, if one workspace has it.
    if (runner === 'yarn' && name.includes(':') && project.packages(node).defining('script', name).length === 1)
      return true
    return orProgram === true && project.dependsOn(name)
  },
  leavesOut(root, folder, project) {
    const { workspaces } = readJson(project.tree, child(root, 'package.json')).data ?? {}
    const listed = readYaml(project.tree, child(root, 'pnpm-workspace.yaml')).data?.packages
    const globs = stringsOf(listed ?? dig(workspaces, 'packages') ?? workspaces).filter((glob) => /^[^!]/.test(glob))
    const own = project.manifestsAbove(node, folder)[0]?.folder ?? root
    const members = globs.map((glob) => glob.replace(/(?<=.)\/$/, ''))
    return own !== root && members.length > 0 && !picomatch.isMatch(relativeTo(root, own), members)
  },
  translate(written, { names: [name], adds }, manager, project) {
    if (/^\w+ (?:i|install|add)$/.test(written)) return `${manager} ${adds && manager !== 'npm' ? 'add' : 'install'}`
    const isScript = name && project.packages(node).defining('script', name.text).length > 0
    return isScript && /^\w+ (?:run )?[\w:.-]+$/.test(written) ? scriptCommand(manager, name.text) : undefined
  },
  commandFor(task, { folder, defines }, project) {
    const script = TASK_NAMES[task].find((name) => doesWork(defines.script?.names.get(name)))
    return script && scriptCommand(project.managersFor(node, folder)[0]?.name ?? 'npm', script)
  },
}

function readPackage(tree: Tree, path: string): Contents {
  const { data, unreadable } = (path.endsWith('.json') ? readJson : readYaml)(tree, path)
  if (!data) return { unreadable }
  // npm supplies these.
  const admits = (name: string): boolean =>
    name === 'env' || name === 'restart' || (name === 'start' && tree.has(child(folderOf(path), 'server.js')))
  const scripts = tableOf(data.scripts)
  const script = (name: string, args: string): string =>
    [scripts.get(`pre${name}`), `${scripts.get(name)} ${args}`, scripts.get(`post${name}`)].join('\n')
  const enforced = /\bonly-allow (\w+)/.exec(scripts.get('preinstall') ?? '')?.[1]
  const manager = asString(data.packageManager)?.split('@', 1)[0] ?? enforced
  return {
    name: asString(data.name),
    defines: { script: { names: scripts, admits, script } },
    dependencies: new Map(NAME_LISTS.flatMap((list) => [...tableOf(data[list])])),
    managers: Object.keys(MANAGERS).filter((name) => name === manager),
  }
}

function versions(tree: Tree, folder: string): DeclaredVersion[] {
  const [path, workspace] = [child(folder, 'package.json'), child(folder, 'pnpm-workspace.yaml')]
  const { data } = readJson(tree, path)
  const [manager = '', version] = asString(data?.packageManager)?.split(/[@+]/) ?? []
  const listed = (table: unknown, role: DeclaredVersion['role'], file = path): DeclaredVersion[] =>
    entriesOf(table).flatMap(([key, value]) => declared({ subject: key, role, path: file, key }, value))
  const { catalog, catalogs } = readYaml(tree, workspace).data ?? {}
  return [
    ...listed(data?.engines, 'required'),
    ...listed(data?.volta, 'pinned'),
    ...declared({ subject: manager, role: 'pinned', path, key: 'packageManager' }, version),
    ...pinnedIn(tree, folder, 'node', '.nvmrc', '.node-version'),
    ...pinnedIn(tree, folder, 'bun', '.bun-version'),
    ...listed(dig(data, 'workspaces', 'catalog'), 'dependency'),
    ...[catalog, ...entriesOf(catalogs).map(([, each]) => each)].flatMap((each) =>
      listed(each, 'dependency', workspace),
    ),
  ]
}

/** The shortest spelling that is sure to run the script: `bun test` and `bun build` are Bun's own commands. */
const scriptCommand = (manager: string, script: string): string =>
  script === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${script}`

/** `npm init` writes a test script that only prints a line and exits. */
const doesWork = (script = ''): boolean =>
  script.split(/&&|;/).some((step) => !/^(?:echo\b|exit\b|$)/.test(step.trim()))
