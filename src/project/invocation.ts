import type { Range } from '../text/position.ts'
import type { Word } from '../text/shell.ts'

export type { Word }

/** A word that a manifest must define. */
export interface AskedName extends Word {
  /** A key of `Manifest.defines`, and what messages call it. */
  kind: string
  /** It may be a subcommand or an installed program, so only history can show that it is stale. */
  unproven?: true
}

/** A call of a package manager or a task runner. The range runs from the program to the last word that we read. */
export interface Invocation extends Range {
  runner: string
  names: AskedName[]
  /** The runner would also take an installed program of that name. */
  orProgram?: true
  /** The name stands without `run`, where a subcommand would. */
  shorthand?: true
  /** The runner only warns of a name that is not defined. */
  lenient?: true
  /** It runs something in the environment that its package manager has installed. */
  usesInstall?: true
  /** It installs or removes the project's dependencies. */
  installs?: true
  /** What an install adds. */
  adds?: string
  /** From an option such as `-C`. */
  folder?: string
  /** The workspace packages that it selects. */
  filters?: Word[]
  /** It runs in several packages. */
  anyPackage?: true
}

export const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().replace(/\s+/g, '|')})$`)

/** The options that we know of a program. */
export interface OptionSyntax {
  /** Those whose value is the next word. */
  valued: RegExp
  flags: RegExp
}

export const optionSyntax = (valued: string, flags = ''): OptionSyntax => ({
  valued: anyOf(valued),
  flags: anyOf(flags),
})

/** The options and operands of a command, up to the operand for which `isLast` holds. */
export class Arguments {
  readonly options: { name: string; value: Word | undefined }[] = []
  readonly operands: Word[] = []
  /** How many operands come before the first option that we do not know, which may change all that follows. */
  readonly understood: number = Infinity

  constructor(words: readonly Word[], { valued, flags }: OptionSyntax, isLast?: (operands: Word[]) => boolean) {
    const queue = words.values()
    for (const word of queue) {
      if (word.text === '--') break
      if (!word.text.startsWith('-')) {
        this.operands.push(word)
        if (isLast?.(this.operands)) break
        continue
      }
      const [name = ''] = word.text.split('=', 1)
      const attached = { ...word, start: word.start + name.length + 1, text: word.text.slice(name.length + 1) }
      if (name !== word.text) this.options.push({ name, value: attached })
      else this.options.push({ name, value: valued.test(name) ? queue.next().value : undefined })
      if (!valued.test(name) && !flags.test(name)) this.understood = Math.min(this.understood, this.operands.length)
    }
  }

  get allUnderstood(): boolean {
    return this.understood === Infinity
  }

  has(...names: string[]): boolean {
    return this.options.some(({ name }) => names.includes(name))
  }

  values(...names: string[]): Word[] {
    return this.options.flatMap(({ name, value }) => (value && names.includes(name) ? value : []))
  }
}

interface Where {
  folder?: Word | undefined
  filters?: Word[]
  /** The call reaches at least this far. */
  through?: Word | undefined
}

/** A call that asks for `names`, and ends with the last word that matters. */
export function asking(program: Word, names: AskedName[], { folder, filters = [], through }: Where = {}): Invocation {
  return {
    runner: program.text,
    start: program.start,
    end: [...names, ...filters].reduce((last, { end }) => Math.max(last, end), (through ?? program).end),
    names,
    ...(folder && { folder: folder.text }),
    ...(filters.length > 0 && { filters }),
  }
}

export const named = (kind: string, words: readonly Word[]): AskedName[] => words.map((word) => ({ ...word, kind }))

/** Neither a variable's assignment nor a number of jobs. */
export const isTaskName = ({ text }: Word): boolean => !text.includes('=') && !/^\d+$/.test(text)

/** The items of a word such as `a,b`, each with its own range. */
export function itemsIn(word: Word): Word[] {
  const quoted = word.end - word.start > word.text.length ? 1 : 0
  return [...word.text.matchAll(/[^\s,]+/g)].map(({ 0: text, index }) => {
    const start = word.start + quoted + index
    return { text, start, end: start + text.length }
  })
}

/** The names that most projects give their scripts, alone or with a suffix. */
const USUAL = 'tests?|lint|build|format|fmt|dev|start|watch|serve|preview|type-?check|coverage|e2e|generate|migrate'
const USUAL_START = new RegExp(`^(?:${USUAL})(?:$|[:_-])|^check[:-]`)
const SURELY_SCRIPT = new RegExp(`^(?:${USUAL})$|:`)

export const isUsualName = (name: string): boolean => USUAL_START.test(name)

/** No subcommand or installed program has such a name. */
export const isScriptName = (name: string): boolean => SURELY_SCRIPT.test(name)

/** A name that stands where a subcommand would. Runners gain subcommands, so an unknown word proves nothing. */
export const bareName = (kind: string, word: Word): AskedName => ({
  ...word,
  kind,
  ...(!isUsualName(word.text) && !isScriptName(word.text) && { unproven: true }),
})

/** Names that may also come from outside the repository, such as installed programs. */
export const unproven = (kind: string, words: readonly Word[]): AskedName[] =>
  words.map((word) => ({ ...word, kind, unproven: true }))
