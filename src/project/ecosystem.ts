import type { Tree } from '../tree/tree.ts'
import type { Invocation, AskedName, Word } from './invocation.ts'
import type { Project } from './project.ts'
import type { Task } from './tasks.ts'
import type { DeclaredVersion } from './versions.ts'

/** All that we know of one language's or task runner's files and commands. Nothing is ever executed. */
export interface Ecosystem {
  /** Matches the file names of its manifests. */
  manifest: RegExp
  /** Further manifests, by their paths from the folder that they govern. */
  nested?: readonly string[]
  read?(tree: Tree, path: string, folder: string): Contents
  /** What the files of one folder say about versions, apart from the manifests' dependencies. */
  versions?(tree: Tree, folder: string): DeclaredVersion[]
  /** For each program, how to read the words after it. Nothing for a command that we cannot follow. */
  runners?: Readonly<Record<string, (program: Word, rest: readonly Word[]) => Invocation | undefined>>
  /** For each of its package managers, the files that show it to be in use. */
  managers?: Readonly<Record<string, readonly string[]>>
  /** The usual name of the file that defines what its runners run. */
  usualFile?: string
  /** Its runners select a package by its exact name, and never by its folder. */
  selectsByName?: true
  /** Whether its runners read the manifests of the folders above. By default, only the nearest one. */
  looksUp?: 'never' | 'always'
  /** The kinds of name that its runners also take from places that we do not read. */
  openKinds?: readonly string[]
  /** Whether the command may run although `manifest` does not define the name. */
  runsAnyway?(call: Invocation, name: AskedName, manifest: Manifest, project: Project): boolean
  /** Whether the workspace in the folder `root` leaves out the package that holds `folder`. */
  leavesOut?(root: string, folder: string, project: Project): boolean
  /** The same command for another of its package managers. */
  translate?(written: string, call: Invocation, manager: string, project: Project): string | undefined
  /** For programs that run other commands: those commands. */
  delegates?: Readonly<Record<string, (args: readonly string[], from: CallSite) => Script[]>>
  /** How one of its package managers installs the dependencies. */
  install?(manager: string): string
  /** The command that the manifest defines or plainly implies, to be run in its folder. */
  commandFor?(task: Task, manifest: Manifest, project: Project): string | undefined
}

/** Where one of an ecosystem's programs is called. */
export interface CallSite {
  project: Project
  ecosystem: Ecosystem
  folder: string
}

/** Shell, and the folder in which it starts. */
export interface Script {
  script: string
  folder: string
  name?: string
}

/** What one file declares. */
export interface Manifest {
  path: string
  folder: string
  /** Of the package. */
  name?: string
  /** The names that commands may ask for, by kind, such as "script". Of a kind that is left out it tells nothing. */
  defines: Readonly<Record<string, Definitions>>
  /** Each with its version range, as written. */
  dependencies: ReadonlyMap<string, string>
  /** The package managers that it declares. */
  managers?: readonly string[]
  /** Why we could not read all of it. It then proves no name wrong. */
  unreadable?: string
}

export type Contents = Partial<Omit<Manifest, 'path' | 'folder'>>

export interface Definitions {
  /** Each with what it does, as written. */
  names: ReadonlyMap<string, string>
  /** Whether a pattern, a default or a file that we cannot see may supply a name beyond those. */
  admits?(name: string): boolean
  /** What the runner does for one of `names`, as shell, prerequisites included. `args` follow the name in the call. */
  script?(name: string, args: string): string | undefined
}

/** Whether the manifest has any say in the names of this kind. */
export const decides = ({ defines, unreadable }: Manifest, kind: string): boolean =>
  unreadable !== undefined || kind in defines

/** False only where the manifest surely supplies no such name. */
export function mayDefine({ defines, unreadable }: Manifest, kind: string, name: string): boolean {
  const defined = defines[kind]
  return unreadable !== undefined || defined?.names.has(name) === true || defined?.admits?.(name) === true
}

export const readManifest = (ecosystem: Ecosystem, tree: Tree, path: string, folder: string): Manifest => ({
  path,
  folder,
  defines: {},
  dependencies: new Map(),
  ...ecosystem.read?.(tree, path, folder),
})
