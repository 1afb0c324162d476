import { child, folderOf, isOutside } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { getOrInsert } from '../../util/collections.ts'
import { readWhole } from '../data-file.ts'
import type { Contents, Ecosystem } from '../ecosystem.ts'
import { Arguments, asking, isTaskName, named, optionSyntax } from '../invocation.ts'
import { definedCommand } from '../tasks.ts'

const OPTIONS = optionSyntax('-C --directory', '-[Bkns]+ -j\\S* --jobs --silent --dry-run --keep-going --always-make')
const ASSIGNMENT = /^(?:(?:export|override)\s+)?([\w.-]+)\s*([:?+!]{0,3})=(.*)/
const INCLUDE = /^[-s]?include\s(.*)/
const INNERMOST_REFERENCE = /\$(?:[({]([^$(){}]*)[)}]|(\w))/g
const BUILT_IN_SOURCES = ['.c', '.cc', '.cpp', '.C', '.o', '.s', '.S', '.f', '.p', '.y', '.l', '.sh']
const MAX_INCLUDES = 64
const MAX_NESTING = 8
const MAX_VALUE_LENGTH = 4096
/** Characters that variables may add in all, since each may double the one before. */
const MAX_EXPANDED = 1_000_000

export const make: Ecosystem = {
  manifest: /^(?:GNUm|m|M)akefile$/,
  usualFile: 'Makefile',
  looksUp: 'never',
  read: readMakefile,
  runners: {
    make(program, rest) {
      const given = new Arguments(rest, OPTIONS)
      if (!given.allUnderstood) return undefined
      return asking(program, named('target', given.operands.filter(isTaskName)), {
        folder: given.values('-C', '--directory')[0],
      })
    },
  },
  // Any file is a target, and built-in rules make one from its source.
  runsAnyway: (_, { text: name }, { folder }, { tree }) =>
    name.includes('.') || ['', ...BUILT_IN_SOURCES].some((ending) => tree.isFile(child(folder, name + ending))),
  commandFor: (task, { defines }) => definedCommand('make', task, defines.target),
}

function readMakefile(tree: Tree, path: string): Contents {
  const reader = new MakefileReader(tree, folderOf(path))
  const unreadable = reader.read(path) ?? reader.limit
  const { names, patterns } = reader
  const admits = (target: string): boolean =>
    reader.open ||
    names.size === 0 ||
    patterns.some(({ prefix, suffix }) => target.startsWith(prefix) && target.endsWith(suffix))
  return { defines: { target: { names, admits, script: (target) => reader.script(target) } }, unreadable }
}

class MakefileReader {
  readonly names = new Map<string, string>()
  readonly patterns: { prefix: string; suffix: string }[] = []
  /** Targets may come from somewhere that we cannot see. */
  open = false
  /** Which of our limits it passed. */
  limit: string | undefined
  /** The targets of the rule that is being read. Outside one, a tab starts no recipe. */
  #rule: string[] | undefined
  #room = MAX_EXPANDED
  readonly #prerequisites = new Map<string, string[]>()
  readonly #variables = new Map([['MAKE', 'make']])
  readonly #seen = new Set<string>()
  readonly #tree: Tree
  readonly #folder: string

  constructor(tree: Tree, folder: string) {
    this.#tree = tree
    this.#folder = folder
  }

  /** Returns why the file cannot be read, if so. */
  read(path: string): string | undefined {
    if (this.#seen.has(path)) return undefined
    this.#seen.add(path)
    if (this.#seen.size > MAX_INCLUDES) return (this.limit = `it includes more than ${MAX_INCLUDES} files`)
    const source = isOutside(path) ? 'it is outside' : readWhole(this.#tree, path)
    this.open ||= typeof source === 'string'
    if (typeof source === 'string') return source
    let inDefine = false
    for (const raw of source.text.replaceAll('\\\n', ' ').split('\n')) {
      const line = (raw.split('#', 1)[0] ?? '').trim()
      if (inDefine) inDefine = line !== 'endef'
      else if (/^(?:(?:export|override) )?define\s/.test(line)) inDefine = true
      else if (!raw.startsWith('\t') || !this.#rule) this.#readLine(line)
      else for (const name of this.#rule) this.names.set(name, `${this.names.get(name)}${line}\n`)
    }
    return undefined
  }

  script(target: string): string {
    const needed = (this.#prerequisites.get(target) ?? []).filter((name) => this.names.has(name))
    // Each line has a shell of its own, and a leading dash lets it fail.
    const lines = (this.names.get(target) ?? '')
      .split('\n')
      .filter(Boolean)
      .map((line) => {
        const command = this.#expand(line.replace(/^[@+-]+/, '').replaceAll('$$', '\0')).replaceAll('\0', '$')
        return `(${command.replace(/(?<!\S)% /g, '')}\n)${/^[@+]*-/.test(line) ? ' || true' : ''}`
      })
    return [...needed.map((name) => `make ${name}`), ...lines].join('\n')
  }

  #readLine(line: string): void {
    const [, variable, operator, value = ''] = ASSIGNMENT.exec(line) ?? []
    const included = INCLUDE.exec(line)?.[1]
    if (variable !== undefined || included !== undefined) this.#rule = undefined
    if (variable !== undefined) {
      // A variable that is set twice may be set under a condition, so both values count.
      const before = this.#variables.get(variable) ?? ''
      const after = `${before} ${operator === '!' ? '%' : this.#expand(value)}`.trim()
      this.#variables.set(variable, after.length > MAX_VALUE_LENGTH ? '%' : after)
    } else if (included !== undefined) {
      for (const name of wordsOf(this.#expand(included))) {
        // These hold settings and compilers' dependency lists, and are rarely committed.
        if (!/(?:^|\/)\.env\b|\.(?:env|d)$/.test(name)) this.read(this.#tree.resolve(this.#folder, name))
      }
    } else if (/\$[({]eval\s|^\$[({](?:call|foreach)\s|^\.DEFAULT\s*:/.test(line)) this.open = true
    else if (!/^(?:ifn?eq|ifn?def|else|export|vpath)[\s(]/.test(line)) this.#readRule(this.#expand(line))
  }

  #readRule(line: string): void {
    const colon = line.search(/(?<!\\):/)
    if (colon === -1 || /^:{1,3}=/.test(line.slice(colon, colon + 4))) return
    this.#rule = []
    for (const name of wordsOf(line.slice(0, colon).replaceAll('\\:', ':'))) {
      const [first, last] = [name.indexOf('%'), name.lastIndexOf('%')]
      if (first !== -1) this.patterns.push({ prefix: name.slice(0, first), suffix: name.slice(last + 1) })
      else if (!/^\.[A-Z_]+$|^&$/.test(name)) this.#rule.push(name.replace(/^\.\//, ''))
    }
    const [needed = '', inline] = line.slice(colon + 1).split(/;(.*)/)
    for (const name of this.#rule) {
      this.names.set(name, (this.names.get(name) ?? '') + (inline ? `${inline.trim()}\n` : ''))
      getOrInsert(this.#prerequisites, name, () => []).push(...wordsOf(needed))
    }
  }

  /** What we cannot work out becomes `%`, which stands for any text. */
  #expand(text: string): string {
    let expanded = text
    for (let depth = 0; depth < MAX_NESTING && expanded.includes('$'); depth++) {
      expanded = expanded.replace(INNERMOST_REFERENCE, (_, long: string | undefined, short: string) => {
        const value = this.#variables.get(long ?? short) ?? '%'
        this.#room -= value.length
        if (this.#room < 0) this.limit = 'its variables expand to more than a million characters'
        return this.#room < 0 ? '%' : value
      })
    }
    return expanded
  }
}

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? []
