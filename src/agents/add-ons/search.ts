import type { Definition, Fault, Repair } from './definition.ts'
import type { AddOnKind } from './find.ts'

/** Where one tool looks for one kind of add-on, and how it validates them. */
export interface Search {
  kind: AddOnKind
  /** Of two add-ons with one name, that in the earlier folder wins. `~/` stands for the home folder. */
  folders: readonly string[]
  /** The folders that may hold them. By default, each from the start folder up to the git root. */
  from?: 'start folder' | 'git root' | 'all above'
  /** It also looks in the folders on the way to a file that is read. */
  onRead?: true
  /** Matched against the path within the folder. */
  files: RegExp
  /** It also finds a skill inside another's folder. */
  nests?: true
  /** What tells two apart: by default the `name` key, and without one the path. */
  identity?: 'path' | 'none'
  repair?: Repair
  /** A config beside the folder that can name a file, and then supplies the keys that it lacks. */
  declaredIn?: string
  /** Any other key is an `unknown-key`. */
  keys?: readonly string[]
  drops?: readonly Fault[]
  /** Faults with which it lists the add-on, but without its description. */
  hidesDescription?: readonly Fault[]
  /** What the model is told at the start. By default, the name and the description. */
  lists?: 'name' | 'nothing'
  /** Whether it keeps this one from the model, for the user to call. */
  isManual?: (keys: Definition['keys']) => boolean
  /** A longer description is cut to this many characters. */
  keeps?: number
}

export const SKILLS_ONE_DEEP = /^[^/]+\/SKILL\.md$/
export const SKILLS_AT_ANY_DEPTH = /\/SKILL\.md$/
export const SKILLS_AND_LOOSE_FILES = /\/SKILL\.md$|^[^/]+\.md$/
export const MARKDOWN_ONE_DEEP = /^[^/]+\.md$/
export const MARKDOWN_AT_ANY_DEPTH = /\.md$/

/** It has no front matter where tools look for it. */
export const NO_FRONT_MATTER = ['no-front-matter', 'not-first', 'unclosed'] as const
/** What nearly every tool that lists descriptions drops. */
export const NO_DESCRIPTION = [...NO_FRONT_MATTER, 'unparsed', 'no-description', 'list-description'] as const

export const disablesModel = (keys: Definition['keys']): boolean => keys['disable-model-invocation'] === true
