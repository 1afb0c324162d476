import { getOrInsert, groupBy, unique } from '../util/collections.ts'
import { PathList } from '../tree/path-list.ts'
import { child, folderOf, foldersDownTo, isOutside, nameOf } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { readCiCommands, type CiCommand } from './ci/index.ts'
import { readManifest, type Ecosystem, type Manifest } from './ecosystem.ts'
import { ECOSYSTEMS } from './ecosystems/index.ts'
import { followCommand, type ToolRun } from './follow.ts'
import { Packages } from './packages.ts'
import { PathIndex } from './path-index.ts'
import { checksFor, setUpFor } from './routine.ts'
import type { Task, TaskCommand } from './tasks.ts'
import { declared, type DeclaredVersion } from './versions.ts'

export type { Task }

/** A package manager that a folder uses, and the file that shows it. */
export interface ManagerInUse {
  name: string
  evidence: string
}

/** A check that a change must pass. */
export interface Gate extends CiCommand {
  /** What it is for. */
  tasks: readonly Task[]
  /** The programs that it ends up running, and whose failure fails it. */
  runs: readonly ToolRun[]
}

/** What follows from the list of files alone. A tree shares it with those made from it that differ only in their texts. */
interface FileNames {
  listed?: PathList
  paths?: PathIndex
  byName?: Map<string, string[]>
  holders: Map<string, readonly string[]>
}

const fileNames = new WeakMap<Tree['reads'], WeakMap<readonly string[], FileNames>>()
const projects = new WeakMap<Tree, Project>()

export const projectOf = (tree: Tree): Project => getOrInsert(projects, tree, () => new Project(tree))

/** What a repository really has. Nothing is read until it is asked for, and then only once. */
export class Project {
  readonly tree: Tree
  readonly #manifests = new Map<Ecosystem, Map<string, readonly Manifest[]>>()
  readonly #packages = new Map<Ecosystem, Packages>()
  readonly #commands = new Map<string, TaskCommand | undefined>()
  readonly #managers = new Map<Ecosystem, Map<string, readonly ManagerInUse[]>>()
  readonly #runs = new Map<string, readonly ToolRun[]>()
  #ciCommands: readonly CiCommand[] | undefined
  #gates: readonly Gate[] | undefined
  #shared: FileNames | undefined
  #all: readonly Manifest[] | undefined
  #submodules: readonly string[] | undefined
  #dependencies: Set<string> | undefined

  constructor(tree: Tree) {
    this.tree = tree
  }

  get #names(): FileNames {
    const { reads, store } = this.tree
    const byList = getOrInsert(fileNames, reads, () => new WeakMap<readonly string[], FileNames>())
    return (this.#shared ??= getOrInsert(byList, store.files(), () => ({ holders: new Map() })))
  }

  /** Like `tree.has`, but a path that the repository lists costs no call to the file system. */
  has(path: string): boolean {
    const listed = (this.#names.listed ??= new PathList([...this.tree.store.files()]))
    this.tree.reads.entries.add(path)
    return listed.hasFile(path) || listed.hasFolder(path) || this.tree.has(path)
  }

  /** Whether `folder` or one above it has a file of this name. */
  inherits(folder: string, name: string): boolean {
    return foldersDownTo(folder).some((above) => this.tree.isFile(child(above, name)))
  }

  get paths(): PathIndex {
    return (this.#names.paths ??= new PathIndex(this.tree.store.files(), this.tree.reads.names))
  }

  /** Folders whose content we cannot see. */
  get submodules(): readonly string[] {
    return (this.#submodules ??= unique([...this.tree.store.nestedRepositories(), ...declaredSubmodules(this.tree)]))
  }

  /** The folders that hold a file whose name passes the test. */
  foldersWith(name: RegExp): readonly string[] {
    return getOrInsert(this.#names.holders, String(name), () => {
      this.tree.reads.patterns.add(name)
      const byName = (this.#names.byName ??= groupBy(this.tree.store.files(), nameOf))
      const paths = [...byName.keys()].filter((each) => name.test(each)).flatMap((each) => byName.get(each) ?? [])
      return unique(paths.sort().map(folderOf)).filter((folder) => !folder.includes('node_modules'))
    })
  }

  /** Of every ecosystem, in the whole repository. */
  get manifests(): readonly Manifest[] {
    return (this.#all ??= ECOSYSTEMS.flatMap((ecosystem) => this.packages(ecosystem).all))
  }

  /** Of languages, runtimes, package managers and dependencies. */
  versionsIn(folder: string): DeclaredVersion[] {
    return ECOSYSTEMS.flatMap((ecosystem) => [
      ...(ecosystem.versions?.(this.tree, folder) ?? []),
      ...this.manifestsIn(ecosystem, folder).flatMap(({ path, dependencies }) =>
        [...dependencies].flatMap(([key, range]) => declared({ subject: key, role: 'dependency', path, key }, range)),
      ),
    ])
  }

  dependsOn(name: string): boolean {
    this.#dependencies ??= new Set(this.manifests.flatMap(({ dependencies }) => [...dependencies.keys()]))
    return this.#dependencies.has(name)
  }

  packages(ecosystem: Ecosystem): Packages {
    return getOrInsert(this.#packages, ecosystem, () => {
      const holders = (ecosystem.nested ?? []).flatMap((name) =>
        this.paths.endingWith(name).map((path) => folderOf(path.slice(0, -name.length))),
      )
      const folders = unique([...this.foldersWith(ecosystem.manifest), ...holders])
      return new Packages(folders.flatMap((folder) => this.manifestsIn(ecosystem, folder)))
    })
  }

  manifestsIn(ecosystem: Ecosystem, folder: string): readonly Manifest[] {
    const known = getOrInsert(this.#manifests, ecosystem, () => new Map<string, readonly Manifest[]>())
    return getOrInsert(known, folder, () =>
      [...this.tree.list(folder).filter((name) => ecosystem.manifest.test(name)), ...(ecosystem.nested ?? [])]
        .map((name) => child(folder, name))
        .filter((path) => this.tree.isFile(path))
        .map((path) => readManifest(ecosystem, this.tree, path, folder)),
    )
  }

  /** At or above `folder`, nearest first. */
  manifestsAbove(ecosystem: Ecosystem, folder: string): Manifest[] {
    return foldersDownTo(folder)
      .reverse()
      .flatMap((above) => this.manifestsIn(ecosystem, above))
  }

  /** Tells the user of each manifest that a check needed and could not read. */
  noteUnreadable(manifests: readonly Pick<Manifest, 'path' | 'unreadable'>[]): void {
    for (const { path, unreadable } of manifests) {
      if (unreadable) this.tree.notices.add(`${path} cannot be read (${unreadable}), so nothing is checked against it.`)
    }
  }

  /** From the nearest folder that shows any: the declared one first, then each other that has a lock file there. */
  managersFor(ecosystem: Ecosystem, folder: string): readonly ManagerInUse[] {
    const known = getOrInsert(this.#managers, ecosystem, () => new Map<string, readonly ManagerInUse[]>())
    return getOrInsert(known, folder, () => this.#findManagers(ecosystem, folder))
  }

  #findManagers(ecosystem: Ecosystem, folder: string): readonly ManagerInUse[] {
    const locked = Object.entries(ecosystem.managers ?? {}).flatMap(([name, files]) => {
      const file = files.find((own) => this.tree.list(folder).includes(own))
      return file === undefined ? [] : [{ name, evidence: child(folder, file) }]
    })
    const chosen = this.manifestsIn(ecosystem, folder).flatMap(({ managers = [], path }) =>
      managers.map((manager) => locked.find(({ name }) => name === manager) ?? { name: manager, evidence: path }),
    )
    const here = unique([...chosen, ...locked])
    return here.length > 0 || folder === '' || isOutside(folder) ? here : this.managersFor(ecosystem, folderOf(folder))
  }

  /** Every command that must succeed in a pull request's CI or in a git hook, set-up included. */
  get ciCommands(): readonly CiCommand[] {
    return (this.#ciCommands ??= readCiCommands(this))
  }

  /** Those of `ciCommands` that test, lint, format, check types or build. */
  get gates(): readonly Gate[] {
    return (this.#gates ??= this.ciCommands.flatMap((each) => {
      const runs = this.follow(each.command, each.folder)
        .filter(({ optional }) => !optional)
        .map((run) => ({ ...run, variables: [...each.variables, ...run.variables] }))
      const tasks = unique(runs.flatMap((run) => run.tasks[0] ?? []))
      return tasks.length > 0 ? { ...each, tasks, runs } : []
    }))
  }

  /** The programs that a line of shell ends up running. */
  follow(script: string, folder: string): readonly ToolRun[] {
    return getOrInsert(this.#runs, `${folder}\n${script}`, () => followCommand(this, { script, folder }))
  }

  /** What to run for a task in `folder`: CI's commands, else the nearest manifest's, else those of the folders in it. */
  checksFor(task: Task, folder: string): TaskCommand[] {
    return checksFor(this, task, folder)
  }

  /** What installs the dependencies of `folder`: CI's commands, else that of its lock file. */
  setUpFor(folder: string): TaskCommand[] {
    return setUpFor(this, folder)
  }

  /** The command for a task, from the nearest manifest at or above `folder` that has one. */
  commandFor(task: Task, folder: string): TaskCommand | undefined {
    if (isOutside(folder)) return undefined
    return getOrInsert(this.#commands, `${task} ${folder}`, () => {
      for (const ecosystem of ECOSYSTEMS) {
        for (const manifest of this.manifestsIn(ecosystem, folder)) {
          this.noteUnreadable([manifest])
          const command = ecosystem.commandFor?.(task, manifest, this)
          if (command !== undefined) return { command, folder, source: manifest.path }
        }
      }
      return folder === '' ? undefined : this.commandFor(task, folderOf(folder))
    })
  }
}

function declaredSubmodules(tree: Tree): string[] {
  const lines = tree.source('.gitmodules')?.text.matchAll(/^[ \t]*path[ \t]*=(.+)/gm) ?? []
  return [...lines].map(([, path = '']) => path.trim().replace(/^"|"$/g, '')).filter(Boolean)
}
