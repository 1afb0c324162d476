import { child } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { dig } from '../util/collections.ts'
import { dataReader, entriesOf, readIni, readJsonc, readToml, readYaml, type Data } from './data-file.ts'
import type { Project } from './project.ts'

export type Aspect = 'width' | 'indent' | 'level'

/** The languages whose settings we read, each with its files. */
export const LANGUAGE_FILES = {
  JavaScript: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
  Python: /\.py$/,
  Rust: /\.rs$/,
  PHP: /\.php$/,
}

export type Language = keyof typeof LANGUAGE_FILES

/** What a formatter or a linter is set to. */
export interface ToolSetting {
  aspect: Aspect
  /** A number, or "tabs". Missing where the config takes it from another file, which we do not follow. */
  value: string | undefined
  language: Language
  folder: string
  path: string
  key: string
}

interface ConfigKind {
  name: RegExp
  read: (tree: Tree, path: string) => Data
  language: Language
  /** Each is found at any depth, so that overrides count too. */
  keys: Readonly<Record<string, Aspect>>
}

/** A config that is a program, or NEON. Only its literal properties are read. */
const readLiterals = dataReader(({ text }) => {
  const properties = text.replace(/^\s*(?:\/\/|#).*/gm, '').matchAll(/\b(\w+)["']?: *(\d+|true|false)\s*(?:[,}\n]|$)/g)
  return { data: { all: [...properties].map(([, key = '', value]) => ({ [key]: value })) } }
})

const readJsonOrYaml = (tree: Tree, path: string): Data =>
  tree.source(path)?.text.trimStart().startsWith('{') ? readJsonc(tree, path) : readYaml(tree, path)

const PRETTIER = {
  language: 'JavaScript',
  keys: { printWidth: 'width', tabWidth: 'indent', useTabs: 'indent' },
} as const
const PYTHON = { language: 'Python', keys: { 'line-length': 'width', 'max-line-length': 'width' } } as const

const CONFIGS: readonly ConfigKind[] = [
  { name: /^\.(?:prettierrc(?:\.json5?|\.ya?ml)?|oxfmtrc\.jsonc?)$/, read: readJsonOrYaml, ...PRETTIER },
  { name: /^(?:\.prettierrc|prettier\.config)\.[cm]?[jt]s$/, read: readLiterals, ...PRETTIER },
  {
    name: /^biome\.jsonc?$/,
    read: readJsonc,
    language: 'JavaScript',
    keys: { lineWidth: 'width', indentWidth: 'indent', indentStyle: 'indent' },
  },
  { name: /^(?:pyproject|\.?ruff)\.toml$/, read: readToml, ...PYTHON },
  { name: /^(?:\.flake8|setup\.cfg|tox\.ini)$/, read: readIni, ...PYTHON },
  { name: /^\.?rustfmt\.toml$/, read: readToml, language: 'Rust', keys: { max_width: 'width' } },
  { name: /^phpstan(?:\.dist)?\.neon(?:\.dist)?$/, read: readLiterals, language: 'PHP', keys: { level: 'level' } },
]

const MAX_DEPTH = 6

/** Of the whole repository. */
export const toolSettings = (project: Project, aspect: Aspect, language: Language): ToolSetting[] =>
  CONFIGS.filter((kind) => kind.language === language).flatMap((kind) =>
    project.foldersWith(kind.name).flatMap((folder) =>
      project.tree
        .list(folder)
        .filter((name) => kind.name.test(name))
        .flatMap((name) => {
          const path = child(folder, name)
          return valuesIn(project, path, kind, aspect).map(([key, value]) => ({
            aspect,
            value,
            language,
            folder,
            path,
            key,
          }))
        }),
    ),
  )

function valuesIn(
  project: Project,
  path: string,
  { read, keys }: ConfigKind,
  aspect: Aspect,
): [string, string | undefined][] {
  const { data, unreadable } = read(project.tree, path)
  if (!project.tree.source(path)?.blank) project.noteUnreadable([{ path, unreadable }])
  const all = leaves(data)
  const own = all.filter(([key]) => Object.hasOwn(keys, key) && keys[key] === aspect)
  // Beside tabs, a width only says how wide they look.
  const tabs = own.find(([, value]) => value === 'true' || value === 'tab')
  const values = tabs ? [[tabs[0], 'tabs'] as [string, string]] : own.filter(([, value]) => /^\d+$/.test(value))
  const inherits = [dig(data, 'extends'), dig(data, 'extend'), dig(data, 'tool', 'ruff', 'extend')].some(Boolean)
  return values.length === 0 && inherits ? [['', undefined]] : values
}

/** The keys with plain values, outside sections that are turned off. YAML's aliases can make a cycle. */
function leaves(value: unknown, depth = 0): [string, string][] {
  if (depth > MAX_DEPTH || dig(value, 'enabled') === false) return []
  if (Array.isArray(value)) return value.flatMap((item) => leaves(item, depth + 1))
  return entriesOf(value).flatMap(([key, inner]) =>
    typeof inner === 'object' ? leaves(inner, depth + 1) : [[key, JSON.stringify(inner).replaceAll('"', '')]],
  )
}
