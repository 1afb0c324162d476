import type { Analysis } from '../../src/markdown/analysis.ts'
import { NONE, type Document } from '../../src/markdown/document.ts'
import { hasDoubt, type Doubt } from '../../src/prose/extract/exemption-cues.ts'
import { MaskedText, MAX_MENTIONS, type MentionContext } from '../../src/prose/extract/mention-context.ts'
import { lineAround } from '../../src/prose/extract/mention-context.ts'
import { looksLikeFile } from '../../src/references/path-syntax.ts'
import type { Range } from '../../src/text/position.ts'

/** A word that may name something in the code. */
export interface Name extends Range {
  word: string
  /** `quoted` is in a code span, `sample` in a code block, and `prose` has no markup. */
  form: 'quoted' | 'sample' | 'prose'
  /** It is all that its code span holds. */
  alone?: true
  /** Its sentence, or `NONE`. */
  statement: number
  /** Of the code block that holds it, or `NONE`. */
  block: number
}

export interface Names {
  names: Name[]
  cutShort: boolean
}

export const MAX_NAMES = 5 * MAX_MENTIONS
/** Not a part of a path, an address, an option or a longer word. */
const WORD = /(?<![\w/\\@-])(?:@[\w-]+\/[\w-]+|[A-Za-z_]\w*(?:-\w+)*)(?![\w/\\-]|\*[^*])/g
/** Of several parts, so that it is no word of a sentence. */
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/
/** A stand-in, or the name of a way to spell names. */
const PLACEHOLDER =
  /xxx|Xxx|XXX|^(?:my|My|MY|foo|Foo|FOO)[A-Z_]|(?:[Cc]amel|Pascal)Case$|(?:snake|SNAKE)(?:_case|_CASE)?$/
const MIN_LENGTH = 4
const MAX_LENGTH = 80
const DOUBTS: readonly Doubt[] = ['example', 'forbidden', 'gone', 'optional', 'made', 'elsewhere']

export const isCompound = (word: string): boolean => COMPOUND.test(word)

export const names: Analysis<Names> = { name: 'symbol-names', run: findNames }

function findNames(document: Document, text: string): Names {
  const quoted = document.codeSpans.flatMap((span) =>
    wordsIn(text, span)
      .filter(({ word }) => word === span.text || isCompound(word))
      .map((word): Name => ({
        ...word,
        form: 'quoted',
        ...(word.word === span.text && { alone: true }),
        statement: span.statement,
        block: NONE,
      })),
  )
  const hidden = new Uint8Array(text.length)
  for (const { start, end } of [...document.codeSpans, ...document.links, ...document.comments])
    hidden.fill(1, start, end)
  const prose = document.statements.flatMap((range, statement) =>
    wordsIn(text, range)
      .filter(({ start, word }) => !hidden[start] && isCompound(word))
      .map((word): Name => ({ ...word, form: 'prose', statement, block: NONE })),
  )
  const samples = document.codeBlocks.flatMap(({ content, language }, block) => {
    const words = wordsIn(text, content).filter(({ word }) => isCompound(word))
    const isOwn = language === 'mermaid' ? isNodeAt : isDeclaredAt
    const local = new Set(words.filter((word) => isOwn(text, word)).map(({ word }) => word))
    return words
      .filter(({ word }) => !local.has(word))
      .map((word): Name => ({ ...word, form: 'sample', statement: NONE, block }))
  })
  const all = [...quoted, ...prose, ...samples]
  return { names: all.slice(0, MAX_NAMES), cutShort: all.length > MAX_NAMES }
}

/** A sample makes up its own names. */
const isDeclaredAt = (text: string, { start }: Range): boolean =>
  /\b(?:def|fn|func|function|class|const|let|var|val) $/.test(text.slice(Math.max(0, start - 10), start))

/** So does a chart, for the nodes that it gives a label. */
const isNodeAt = (text: string, { start, end }: Range): boolean =>
  /^(?:[[{]|\(["([])/.test(text.slice(end, end + 2)) && /[\s>|]/.test(text[start - 1] ?? '')

function wordsIn(text: string, range: Range): Pick<Name, 'start' | 'end' | 'word'>[] {
  return [...text.slice(range.start, range.end).matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const [start, end] = [range.start + index, range.start + index + word.length]
    const ending = /^(?:\.\w+)+/.exec(text.slice(end, end + MAX_LENGTH))?.[0] ?? ''
    const fits = word.length >= MIN_LENGTH && word.length <= MAX_LENGTH && !looksLikeFile(word + ending)
    return fits && !PLACEHOLDER.test(word) ? [{ start, end, word }] : []
  })
}

/** What the words around a name say against its existing. Asked only of names that are missing. */
export function doubtsAbout(document: Document, text: string, name: Name): Doubt[] {
  const context = contextOf(document, text, name)
  return DOUBTS.filter((doubt) => hasDoubt(context, doubt))
}

function contextOf(document: Document, text: string, name: Name): MentionContext {
  const prose = MaskedText.of(document, text)
  const block = document.codeBlocks[name.block]
  const line = lineAround(text, name)
  return block ? prose.inBlock(block, text.slice(line.start, line.end)) : prose.around(name, name.statement)
}
