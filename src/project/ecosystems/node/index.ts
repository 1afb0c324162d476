import picomatch from 'picomatch'
import { dig, getOrInsert, stringsOf } from '../../../util/collections.ts'
import { child, folderOf, relativeTo } from '../../../tree/paths.ts'
import type { Tree } from '../../../tree/tree.ts'
import { entriesOf, readJson, readYaml, tableOf, asString } from '../../data-file.ts'
import type { Contents, Ecosystem, Manifest } from '../../ecosystem.ts'
import type { Packages } from '../../packages.ts'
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
/** Programs that are named unlike their package, or that other packages commonly bring along. */
const KNOWN_PROGRAM =
  /^(?:tsc|tsgo|tsx|node|git|python3?|bash|sh|ng|nx|sb|swc|changeset|svelte-kit|vue-cli-service|run-[ps]|eslint|prettier|vite|vitest|jest|playwright|turbo|biome|esbuild|webpack|rollup)$/
/** Parts of packages' names that are far more often scripts than programs. */
const USUAL_SCRIPT =
  /^(?:test|lint|build|format|dev|start|check|types?|watch|coverage|docs|serve|preview|release|generate|e2e|unit|migrate|deploy|clean)$/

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
    const packages = project.packages(node)
    const isFile = (ending: string): boolean => project.tree.isFile(child(folder, name + ending))
    if (runner === 'bun' && (name.includes('.') || ['', '.ts', '.tsx', '.js', '.mjs'].some(isFile))) return true
    // Yarn 2 and later run such a script from anywhere, if one workspace has it.
    if (runner === 'yarn' && name.includes(':') && packages.defining('script', name).length === 1) return true
    return orProgram === true && mayInstall(packages, name)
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

const programs = new WeakMap<Packages, Set<string>>()

/** Whether some dependency may install a program of this name. Their own manifests are not there to ask. */
const mayInstall = (packages: Packages, program: string): boolean =>
  KNOWN_PROGRAM.test(program) ||
  getOrInsert(programs, packages, () => new Set(packages.all.flatMap(programsOf))).has(program)

function programsOf({ dependencies, defines }: Manifest): string[] {
  const names = [...dependencies.keys()]
  const parts = names.flatMap((name) => [name.replace(/-cli$/, ''), ...name.split(/[@/]/), ...name.split(/[@/-]/)])
  const steps = [...(defines.script?.names.values() ?? [])].flatMap((body) => body.split(/[;&|]/))
  const called = steps.map((step) => step.trim().split(' ', 1)[0] ?? '')
  return [...names, ...[...parts, ...called].filter((part) => !USUAL_SCRIPT.test(part))]
}
