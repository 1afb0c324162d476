import type { ToolId } from '../agents/tool-id.ts'
import type { Document } from '../markdown/document.ts'
import type { Source } from '../text/source.ts'
import type { Tree } from '../tree/tree.ts'

/** The paths that a file's statements govern. */
export interface Scope {
  folder: string
  /** Narrows the folder, as written in the file's front matter. */
  globs?: readonly string[]
  /** Sent only when the user or the model asks for it. */
  onRequest?: boolean
}

/** A file that some tool in use receives. One per real path, however many links lead to it. */
export interface InstructionFile {
  path: string
  source: Source
  /** Empty where the file is not prose, such as an imported `package.json`. */
  document: Document
  /** `import` and `entry` files arrive only through an `@path` or a tool's config, so they may be written for people. */
  via: 'name' | 'import' | 'entry'
  tools: readonly ToolId[]
  scope: Scope
}

/** Plain data worked out from a document alone, once per distinct content, and cached beside it. */
export interface Analysis<T> {
  name: string
  run(document: Document): T
}

/** All that a rule may look at. */
export interface Repository {
  tree: Tree
  /** Sorted by path. */
  files: readonly InstructionFile[]
  analyse<T>(file: InstructionFile, analysis: Analysis<T>): T
  /** Whether some path is governed by both. Never true of an override and the file that it replaces. */
  overlaps(a: InstructionFile, b: InstructionFile): boolean
  /** Whether every tool that receives `b` then also has `a`, for every path that `b` governs. */
  covers(a: InstructionFile, b: InstructionFile): boolean
  /** The other files whose scope overlaps this one's and whose folder is the same or higher. */
  above(file: InstructionFile): readonly InstructionFile[]
  /** What each tool that receives both files does when they disagree, one sentence a tool. */
  precedence(a: InstructionFile, b: InstructionFile): string[]
}
