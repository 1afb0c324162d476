// What files say about how they rank against each other.
import { NONE, type Document } from '../../src/markdown/document.ts'
import { addTags } from '../../src/prose/parse/scope-tags.ts'
import { says } from '../../src/prose/tokenize/phrases.ts'
import { tokenize } from '../../src/prose/tokenize/tokens.ts'
import type { StatementRef } from '../../src/repository/statement-ref.ts'
import type { InstructionFile } from '../../src/repository/repository.ts'
import { getOrInsert } from '../../src/util/collections.ts'

const OPENING_STATEMENTS = 3

const locals = new WeakMap<Document, Set<number>>()
const yielding = new WeakMap<Document, boolean>()
const languages = new WeakMap<InstructionFile, string[]>()

/** Whether a statement says that it holds for its own part of the repository. */
export const isLocal = ({ file: { document }, item }: StatementRef): boolean =>
  getOrInsert(locals, document, () => localPassages(document)).has(document.statements[item]?.passage ?? NONE)

/** Whether a file leaves the last word to those further down. */
export const yields = ({ document }: InstructionFile): boolean =>
  getOrInsert(yielding, document, () => document.statements.some(({ text }) => says(text, 'yielding')))

/** The scope tags of the languages in its globs, or else of those that its opening names. */
export function languagesOf(file: InstructionFile): string[] {
  return getOrInsert(languages, file, () => {
    const extensions = (file.scope.globs ?? []).flatMap(
      (glob) => /\.\{?([\w,]+)\}?$/.exec(glob.slice(-40))?.[1]?.split(',') ?? [],
    )
    const opening = file.document.statements.slice(0, OPENING_STATEMENTS).map(({ text }) => text.slice(0, 200))
    // In capitals, "go" is the language.
    const text = extensions.length > 0 ? `, ${extensions.join(', ').toUpperCase()}` : opening.join(' ')
    return addTags([], tokenize(text)).filter((tag) => tag.startsWith('language:'))
  })
}

/** A heading or a paragraph speaks for its whole section. */
function localPassages({ passages, headings }: Document): Set<number> {
  const sections = new Set(headings.flatMap(({ text }, index) => (says(text, 'local') ? [index] : [])))
  const local = new Set(passages.flatMap(({ text }, index) => (says(text, 'local') ? [index] : [])))
  for (const [index, { kind, heading }] of passages.entries()) {
    if (kind === 'paragraph' && local.has(index)) sections.add(heading)
  }
  for (const [index, { heading, parent }] of passages.entries()) {
    if (sections.has(heading) || local.has(parent)) local.add(index)
  }
  return local
}
