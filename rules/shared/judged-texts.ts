import { ECOSYSTEMS } from '../../src/project/ecosystems/index.ts'
import type { OnDemandFile, InstructionFile, Repository } from '../../src/repository/repository.ts'
import { foldersDownTo, isOutside } from '../../src/tree/paths.ts'
import type { Tree } from '../../src/tree/tree.ts'

/** A text that is held to the manifests. */
export interface JudgedText {
  file: InstructionFile
  /** The folder that it speaks of. */
  home: string
  /** Missing for what a tool loads by itself. */
  onDemand?: OnDemandFile
  /** It is a skill, a subagent or a command. Many were written for any repository, and bear no mark of that. */
  mayBeGeneric: boolean
}

/** What was installed from elsewhere speaks of other repositories, and is left out. */
export const judgedTexts = ({ files, onDemandFiles, tree }: Repository): JudgedText[] =>
  [
    ...files.map((file) => ({ file, home: file.scope.folder, mayBeGeneric: false })),
    ...onDemandFiles
      .filter(({ installed }) => !installed)
      .map((file) => ({ file, onDemand: file, home: homeOf(tree, file), mayBeGeneric: file.kind !== 'page' })),
  ].filter(({ file }) => !isOutside(file.path))

/** A page that lies in a package speaks of that package, whoever points at it. */
function homeOf(tree: Tree, { kind, base, scope }: OnDemandFile): string {
  if (kind !== 'page') return scope.folder
  const isPackage = (folder: string): boolean =>
    tree.list(folder).some((name) => ECOSYSTEMS.some(({ manifest }) => manifest.test(name)))
  return foldersDownTo(base).findLast(isPackage) ?? scope.folder
}
