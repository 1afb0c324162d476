import { deletionsIn, type Deletion } from '../../src/fix/deletions.ts'
import { meaningOf } from '../../src/fix/meaning.ts'
import { NONE, type Index, type Passage } from '../../src/markdown/document.ts'
import { textKey } from '../../src/prose/extract/text-key.ts'
import type { InstructionFile } from '../../src/repository/repository.ts'
import { getOrInsert, groupBy } from '../../src/util/collections.ts'

/** Code and paths, which may mean something else in another folder. */
const RELATIVE = /[`/]/
/** Words that point at the file or folder around them. */
const POINTING = /\b(?:this|these|here|above|below|following)\b|[此這这]|[本該该][目包模文]|以[上下]|[上下][述列]/i

/** `item` is an index into the file's statements. */
interface StatementAt {
  file: InstructionFile
  item: Index
}

interface Repeat {
  copy: StatementAt
  kept: StatementAt
  /** Every tool that receives the copy receives the kept statement too. */
  covered: boolean
}

/** Finds the copies of another file's statements that can be deleted. A repeat within one file may be a step, and stays. */
export class Removals {
  readonly #ranges = new Map<Repeat, Deletion>()
  readonly #keys = new Map<InstructionFile, Map<number, readonly string[]>>()

  constructor(repeats: readonly Repeat[]) {
    const twins = repeats.filter((repeat) => repeat.covered && this.#meansTheSame(repeat))
    for (const [file, ofFile] of groupBy(twins, ({ copy }) => copy.file)) {
      const ranges = deletionsIn(file, new Set(ofFile.flatMap(({ copy }) => passageOf(copy) ?? [])))
      for (const repeat of ofFile) {
        const range = ranges.get(passageOf(repeat.copy))
        if (range) this.#ranges.set(repeat, range)
      }
    }
  }

  /** Whole lines, with the last line break. */
  rangeOf(repeat: Repeat): Deletion | undefined {
    return this.#ranges.get(repeat)
  }

  #meansTheSame({ copy, kept }: Repeat): boolean {
    const passage = passageOf(copy)
    const original = passageOf(kept)
    if (!passage || !original || guidePath(copy) === guidePath(kept) || POINTING.test(passage.text)) return false
    // Reading the meaning of two files is costly, and most repeats differ in their words.
    if (textKey(passage.text.replace(/\s/g, '')) !== textKey(original.text.replace(/\s/g, ''))) return false
    if (copy.file.scope.folder !== kept.file.scope.folder && RELATIVE.test(passage.text)) return false
    return this.#keysOf(copy).some((key) => this.#keysOf(kept).includes(key))
  }

  #keysOf(statement: StatementAt): readonly string[] {
    const { source, document } = statement.file
    const byStart = getOrInsert(
      this.#keys,
      statement.file,
      () =>
        new Map(
          meaningOf(source.text, document).units.map(({ start, keys, copies }) => [start, copies === 1 ? keys : []]),
        ),
    )
    return byStart.get(passageOf(statement)?.start ?? NONE) ?? []
  }
}

/** A page from `split` counts as its guide. */
export const guidePath = ({ file }: Pick<StatementAt, 'file'>): string => file.partOf?.path ?? file.path

/** Nothing where the statement is only a part of its passage. */
function passageOf({ file: { document }, item }: StatementAt): Passage | undefined {
  const statement = document.statements[item]
  const passage = document.passages[statement?.passage ?? NONE]
  return passage?.text === statement?.text ? passage : undefined
}
