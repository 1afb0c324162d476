import { child, nameOf } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { dig } from '../util/collections.ts'
import { asString, readJson, readToml } from './data-file.ts'

/** What a file says about the version of a language, a runtime, a package manager or a dependency. */
export interface DeclaredVersion {
  /** In lower case, such as "node" or "react". */
  subject: string
  /** Versions outside a `required` range or below a `minimum` are refused. A `pinned` one is what developers get. */
  role: 'required' | 'minimum' | 'pinned' | 'dependency'
  /** A version or a range, in the file's own notation. */
  written: string
  path: string
  /** The key that holds it, if the file has keys. */
  key?: string
}

/** Nothing unless `value` is a version or a range. */
export function declared(where: Omit<DeclaredVersion, 'written'>, value: unknown): DeclaredVersion[] {
  return typeof value === 'string' && /^[\s<>=~^v]*\d/.test(value) ? [{ ...where, written: value.trim() }] : []
}

/** The versions in files such as `.nvmrc`, one a line. */
export const pinnedIn = (tree: Tree, folder: string, subject: string, ...names: string[]): DeclaredVersion[] =>
  names.flatMap((name) => {
    const path = child(folder, name)
    const lines = tree.source(path)?.text.split('\n') ?? []
    return lines.flatMap((line) => declared({ subject, role: 'pinned', path }, line))
  })

const OWN_VERSION: Readonly<Record<string, { read: typeof readJson; keys: string[][] }>> = {
  'package.json': { read: readJson, keys: [['version']] },
  'pyproject.toml': {
    read: readToml,
    keys: [
      ['project', 'version'],
      ['tool', 'poetry', 'version'],
    ],
  },
  'Cargo.toml': {
    read: readToml,
    keys: [
      ['package', 'version'],
      ['workspace', 'package', 'version'],
    ],
  },
}

/** The version that a manifest gives its own package. A release tool fills in "0.0.0". */
export function ownVersion(tree: Tree, path: string): string | undefined {
  const kind = OWN_VERSION[nameOf(path)]
  const values = kind?.keys.map((keys) => asString(dig(kind.read(tree, path).data, ...keys)))
  return values?.find((value) => value !== undefined && /^\d/.test(value) && !value.startsWith('0.0.0'))
}
