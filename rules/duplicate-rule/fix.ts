import { deletionsIn } from '../../src/fix/deletions.ts'
import { meaningOf, type ContentUnit } from '../../src/fix/meaning.ts'
import { textKey } from '../../src/prose/extract/text-key.ts'
import type { InstructionFile } from '../../src/repository/repository.ts'
import type { Fix } from '../../src/text/fix.ts'
import { getOrInsert, groupBy } from '../../src/util/collections.ts'
import { inOneGuide, type Repeat, type Span } from './repeat.ts'
import { addsNothing } from './rewording.ts'

/** Code and paths, which may mean something else in another folder. */
const RELATIVE = /[`/]/
/** Words that point at the file or folder around them. */
const POINTING = /\b(?:this|these|here|above|below|following)\b|[此這这]|[本該该][目包模文]|以[上下]|[上下][述列]/i

const units = new WeakMap<InstructionFile, Map<number | undefined, ContentUnit>>()

const meaning = ({ source, document }: InstructionFile) => meaningOf(source.text, document)

const unitAt = ({ file, passage }: Span): ContentUnit | undefined =>
  getOrInsert(units, file, () => new Map(meaning(file).units.map((unit) => [unit.start, unit]))).get(passage?.start)

/** A repeat within one file may be a step, and stays. */
const mayGo = ({ copy, kept, covered }: Repeat): boolean =>
  covered &&
  !inOneGuide(copy, kept) &&
  [copy, kept].every(({ passage, text }) => passage?.text === text && !POINTING.test(text)) &&
  (copy.file.scope.folder === kept.file.scope.folder || !RELATIVE.test(copy.text))

/** The same words in the same context, which the guard can prove. */
function isExactCopy({ copy, kept }: Repeat): boolean {
  // Reading the meaning of two files is costly, and most repeats differ in their words.
  if (textKey(copy.text.replace(/\s/g, '')) !== textKey(kept.text.replace(/\s/g, ''))) return false
  const [own, original] = [unitAt(copy), unitAt(kept)]
  return own?.copies === 1 && original?.copies === 1 && own.keys.some((key) => original.keys.includes(key))
}

/** It is no step, no quotation, and has no exception or sample that belongs to it. */
function holdsByItself({ file, passage, start }: Span): boolean {
  if (!passage || passage.quoted || passage.followedBy) return false
  return !meaning(file).atomicRanges.some((range) => range.start <= start && start < range.end)
}

/** The fixes that delete copies of another file's statements. */
export function planRemovals(repeats: readonly Repeat[]): Map<Repeat, Fix> {
  const copies = new Set(repeats.map(({ copy }) => copy))
  // The guard lets a rewording go unchecked, so its original must not be up for deletion too.
  const isRewording = ({ verbatim, copy, kept, evidence }: Repeat): boolean =>
    !verbatim && evidence > 0 && !copies.has(kept) && addsNothing(copy, kept) && holdsByItself(kept)
  const fixes = new Map<Repeat, Fix>()
  for (const [file, ofFile] of groupBy(repeats.filter(mayGo), ({ copy }) => copy.file)) {
    const exact = ofFile.filter(isExactCopy)
    const reworded = ofFile.filter((repeat) => !exact.includes(repeat) && isRewording(repeat))
    const add = (some: Repeat[], goneToo: Repeat[], isExact: boolean): void => {
      if (some.length === 0) return
      const deletions = deletionsIn(file, new Set([...some, ...goneToo].flatMap(({ copy }) => copy.passage ?? [])))
      for (const repeat of some) {
        const deletion = deletions.get(repeat.copy.passage)
        if (!deletion) continue
        fixes.set(repeat, {
          title: 'Delete the repeated rule',
          changes: [{ kind: 'edit', at: file.source.place(deletion), text: '' }],
          ...(isExact ? { safe: deletion.safe } : { safe: false, discards: true }),
        })
      }
    }
    // A safe fix must not take a section that still holds a rewording.
    add(exact, [], true)
    add(reworded, exact, false)
  }
  return fixes
}
