import { NONE, type CodeBlock, type Document } from '../markdown/document.ts'
import type { Range } from '../text/position.ts'
import { getOrInsert } from '../util/collections.ts'
import { MaskedText, type MentionContext } from '../prose/extract/mention-context.ts'
import { parseShell, type SimpleCommand, type Word } from '../text/shell.ts'

/** One simple command of a code span or a shell block. */
export interface ShellCommand extends Range {
  words: Word[]
  /** The files that its output is redirected to. */
  outputs: Word[]
  /** Where the `cd` commands before it lead, as written. */
  folder: string | undefined
  /** The `cd` is on the same line, so the command surely runs there. */
  pinned: boolean
  /** The same for all commands of one sentence or one block. */
  unit: number
  inBlock: boolean
  /** In a block that does not say it is shell, where a line may be prose. */
  unlabelled: boolean
  setting(): MentionContext
}

const SHELL = /^(?:sh|bash|zsh|fish|shell|console|terminal|shell-?session|powershell|pwsh|ps1|cmd|bat)$/
const UNLABELLED = /^(?:text|txt|plain|plaintext)?$/
const COMMENT_REACH = 1000

export const isShellBlock = ({ language }: CodeBlock): boolean => SHELL.test(language)

const parsed = new WeakMap<Document, readonly ShellCommand[]>()

/** Everything in a document that could be a command. */
export const shellCommands = (document: Document, text: string): readonly ShellCommand[] =>
  getOrInsert(parsed, document, () => [...inDocument(document, text)])

function* inDocument(document: Document, text: string): Iterable<ShellCommand> {
  for (const span of document.codeSpans) {
    const written = text.slice(span.start, span.end).replaceAll('\n', ' ')
    if (!/\s/.test(written)) continue
    const unit = document.statements[span.statement]?.start ?? NONE
    const setting = (): MentionContext => MaskedText.of(document, text).around(span, span.statement)
    for (const command of parseShell(written, span.start))
      yield { ...locate(command, text), unit, inBlock: false, unlabelled: false, setting }
  }
  for (const block of document.codeBlocks) {
    const unlabelled = UNLABELLED.test(block.language)
    if (!unlabelled && !isShellBlock(block)) continue
    for (const command of parseShell(text.slice(block.content.start, block.content.end), block.content.start)) {
      const setting = (): MentionContext =>
        MaskedText.of(document, text).inBlock(block, commentsOn(command, block.content, text))
      yield { ...locate(command, text), unit: block.start, inBlock: true, unlabelled, setting }
    }
  }
}

/** The comment above the command's group of lines, and the one at the end of its own line. */
function commentsOn({ start, end }: Range, block: Range, text: string): string {
  const lines = text.slice(Math.max(block.start, start - COMMENT_REACH), start).split('\n')
  const above = lines.slice(0, -1).findLast((line) => /^\s*(?:#|$)/.test(line)) ?? ''
  return `${above.trim()} ${/^[^\n]*?\s#(.*)/.exec(text.slice(end, end + COMMENT_REACH))?.[1] ?? ''}`
}

function locate(
  { start, end, words, outputs, directories }: SimpleCommand,
  text: string,
): Pick<ShellCommand, 'start' | 'end' | 'words' | 'outputs' | 'folder' | 'pinned'> {
  const isOnLineOf = (cd: Word | undefined, offset: number): boolean =>
    cd !== undefined && !/(?<!\\|&& *)\n/.test(text.slice(cd.end, offset))
  // People write each line of a block as if from the start, unless it climbs back.
  const first = directories.findLastIndex(
    (cd, index) => index === 0 || !(cd.text.startsWith('..') || isOnLineOf(directories[index - 1], cd.start)),
  )
  const path = directories.slice(first).map((cd) => cd.text)
  const folder = path.length > 0 ? path.join('/') : undefined
  return { start, end, words, outputs, folder, pinned: isOnLineOf(directories.at(-1), start) }
}
