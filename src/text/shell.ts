import { forEachChild, parse, type Command, type SyntaxNode } from 'unbash'
import type { Range } from './position.ts'

/** One word of a shell command. */
export interface Word extends Range {
  /** Without its quotes. */
  text: string
}

/** A program with its arguments. The range includes the variables and wrappers in front of it. */
export interface SimpleCommand extends Range {
  words: Word[]
  /** The variables that are set for it, each as `NAME=value`. */
  variables: string[]
  /** The files that its output is redirected to. */
  outputs: Word[]
  /** The targets of the `cd` commands that are in effect, oldest first. */
  directories: readonly Word[]
  /** The script may not reach it, or goes on if it fails. */
  optional: boolean
}

/** `<name>` in documents, and the templates of workflows and task runners. */
const PLACEHOLDER = /(?<!<)<(?![\s(<&])[^<>\n]{0,80}[^\s<>]>|\$?\{\{[^\n]{0,400}?\}\}/g
const PROMPT = /^[ \t]*(?:[$>%❯][ \t]+)+/gm
/** The end of a here-document, in a block that a list has indented. */
const INDENTED_DELIMITER = /^ +(?=[A-Z][A-Z_]+$)/gm
const ASSIGNMENT = /^[A-Za-z_]\w*=/
const WRAPPER = /^(?:sudo|time|env|exec|corepack|cross-env)$/
const FAILS = /\b(?:exit|return)\b(?! 0)|\bfalse\b|\w=/
const MAX_DIRECTORIES = 32
const MAX_DEPTH = 100

/** The simple commands of a script, in order. `offset` is where it starts in its file. Never throws. */
export function parseShell(script: string, offset = 0): SimpleCommand[] {
  // Every replacement keeps the length, and so the offsets.
  const masked = script
    .replace(/[^\S\n\t ]/g, ' ')
    .replace(PLACEHOLDER, (found) => '_'.repeat(found.length))
    .replace(PROMPT, (found) => ' '.repeat(found.length))
    .replace(INDENTED_DELIMITER, (found) => '\n'.repeat(found.length))
  const commands: SimpleCommand[] = []
  let directories: readonly Word[] = []
  let base = 0

  const toWord = ({ pos, end }: { pos: number; end: number }): Word => ({
    start: offset + base + pos,
    end: offset + base + end,
    text: script.slice(base + pos, base + end).replace(/["']/g, ''),
  })
  const fails = ({ pos }: SyntaxNode, { end }: SyntaxNode): boolean => FAILS.test(masked.slice(base + pos, base + end))

  function add(node: Command, optional: boolean): void {
    const all = [...node.prefix.filter(({ type }) => type === 'Assignment'), node.name ?? [], ...node.args]
      .flat()
      .map(toWord)
    const first = all.findIndex(({ text }) => !ASSIGNMENT.test(text) && !WRAPPER.test(text))
    const [program, target] = first === -1 ? [] : all.slice(first)
    if (!program) return
    commands.push({
      start: offset + base + node.pos,
      end: all.at(-1)?.end ?? program.end,
      words: all.slice(first),
      variables: all.slice(0, first).flatMap(({ text }) => (ASSIGNMENT.test(text) ? text : [])),
      outputs: node.redirects.flatMap((each) =>
        each.type === 'Redirect' && each.target && each.operator.endsWith('>') ? toWord(each.target) : [],
      ),
      directories,
      optional,
    })
    if (program.text === 'popd' || (program.text === 'cd' && target?.text === '-'))
      directories = directories.slice(0, -1)
    else if (program.text === 'cd' || program.text === 'pushd')
      directories = [...directories.slice(-MAX_DIRECTORIES), target ?? { ...program, text: '~' }]
  }

  function visit(node: SyntaxNode, optional: boolean, depth = 0): void {
    if (depth > MAX_DEPTH) return
    // Offsets inside escaped backticks refer to another string.
    if (node.type === 'HereDocBody' || (node.type === 'Script' && node.source !== undefined)) return
    if (node.type === 'Command') add(node, optional)
    const outer = directories
    const fallback = node.type === 'AndOr' ? node.commands[node.operators.indexOf('||') + 1 || -1] : undefined
    forEachChild(node, (child) => {
      const isBranch =
        node.type === 'If' ? child !== node.clause || !fails(node.then, node) : /^(?:Case|Function)$/.test(node.type)
      const isCaught = fallback !== undefined && (child.pos >= fallback.pos || !fails(fallback, node))
      visit(child, optional || isBranch || isCaught, depth + 1)
    })
    if (/^(?:Subshell|CommandExpansion|Function)$/.test(node.type)) directories = outer
  }

  const whole = parse(masked)
  // Documents mix commands with output and prose, where one stray quote would swallow the lines after it.
  if (!whole.errors?.length || !masked.includes('\n')) visit(whole, false)
  else {
    for (const line of masked.split(/(?<!\\)\n/)) {
      visit(parse(line), false)
      base += line.length + 1
    }
  }
  return commands
}
