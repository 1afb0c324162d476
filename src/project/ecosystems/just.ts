import { folderOf, isOutside } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { readWhole } from '../data-file.ts'
import type { Contents, Ecosystem } from '../ecosystem.ts'
import { Arguments, asking, isTaskName, named, optionSyntax } from '../invocation.ts'
import { definedCommand } from '../tasks.ts'

const RECIPE = /^@?([A-Za-z_][\w-]*)(?![\w-])(?!\s*:=)[^:]*:/
const NAMED = /^(?:alias|mod\??)\s+([A-Za-z_][\w-]*)/
const IMPORT = /^import\??\s+x?['"]([^'"]+)['"]/
const OPTIONS = optionSyntax('', '-n -q -v --dry-run --yes')

export const just: Ecosystem = {
  manifest: /^\.?justfile$/i,
  usualFile: 'justfile',
  read: readJustfile,
  runners: {
    just(program, rest) {
      // What follows a recipe may be its arguments.
      const { allUnderstood, operands } = new Arguments(rest, OPTIONS, (read) => read.some(isTaskName))
      if (!allUnderstood) return undefined
      return asking(program, named('recipe', operands.filter(isTaskName)))
    },
  },
  commandFor: (task, { defines }) => definedCommand('just', task, defines.recipe),
}

/** Aliases and modules count as recipes. */
function readJustfile(tree: Tree, manifest: string): Contents {
  const names = new Map<string, string>()
  const prerequisites = new Map<string, string[]>()
  const paths = new Set([manifest])
  let open = false
  for (const path of paths) {
    const source = isOutside(path) ? 'it is outside' : readWhole(tree, path)
    if (typeof source === 'string' && path === manifest) return { unreadable: source }
    if (typeof source === 'string') open = true
    // An entry is a line that is not indented, and the indented lines after it.
    for (const entry of typeof source === 'string' ? [] : source.text.replaceAll('\\\n', ' ').split(/\n(?=\S)/)) {
      const [line = '', ...body] = entry.split('\n')
      const imported = IMPORT.exec(line)?.[1]
      if (imported !== undefined) paths.add(tree.resolve(folderOf(path), imported))
      else if (/^set\s+fallback\b/.test(line)) open = true
      else if (!/^(?:set|export)\s+[\w-]+\s*:=/.test(line)) {
        const defined = (NAMED.exec(line) ?? RECIPE.exec(line))?.[1]
        if (defined === undefined) continue
        names.set(defined, body.join('\n').trim())
        prerequisites.set(defined, line.replace(/^.*?:=?(?=\s|$)|#.*|"[^"]*"/g, '').match(/[\w-]+/g) ?? [])
      }
    }
  }
  // What follows :: lies in a module's own file.
  const admits = (recipe: string): boolean => open || names.size === 0 || names.has(recipe.replace(/::.*/, ''))
  const script = (recipe: string, args: string): string | undefined => {
    const body = names.get(recipe)?.replace(/\{\{ *(?:args|flags) *\}\}/gi, args) ?? ''
    // Without a shebang, each line has a shell of its own.
    const lines = body.startsWith('#!')
      ? [body]
      : (body.match(/\S.*/g) ?? []).map((line) => `(${line.replace(/^[@-]+/, '')}\n)`)
    const needed = prerequisites.get(recipe)?.filter((name) => names.has(name)) ?? []
    return [...needed.map((name) => `just ${name}`), ...lines].join('\n') || undefined
  }
  return { defines: { recipe: { names, admits, script } } }
}
