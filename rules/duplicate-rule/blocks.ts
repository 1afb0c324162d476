// Which repeats are worth a warning: those that make up a block.
import { TOOLS } from '../../src/agents/all-tools.ts'
import { isMain } from '../../src/repository/copies.ts'
import { pairEdits } from '../../src/repository/drift.ts'
import { nameOf } from '../../src/tree/paths.ts'
import { groupBy, sum, unique } from '../../src/util/collections.ts'
import { byteSize, guidePath, inOneGuide, statementSpans, type Repeat, type Span } from './repeat.ts'
import { codeLines } from './verbatim.ts'

type Repeats = readonly [Repeat, ...Repeat[]]

const MIN_BLOCK_LINES = 3
/** A block is half of its section, or has this size. */
const LARGE_BLOCK_BYTES = 300
/** About three close rules for a block. One is enough where it is a slip, or a quarter of its file. */
const MIN_EVIDENCE = { block: 5, rule: 2 }
/** The usual few commands may be meant for the folder that they stand in. */
const MIN_CODE_BYTES = { sameFolder: 60, otherFolder: 120 }
/** A smaller repeat is a summary, unless it makes up this share of its file. */
const MIN_BYTES = 500
const MIN_SHARE = { any: 0.1, standalone: 0.25 }

const totalEvidence = (repeats: readonly Repeat[]): number => sum(repeats, ({ evidence }) => evidence)
const totalBytes = (repeats: readonly Repeat[]): number => sum(repeats, ({ copy }) => byteSize(copy))

/** A section's tables count apart from its prose. */
const sectionKey = ({ heading, passage }: Span): string => `${heading} ${passage?.kind === 'row'}`

/**
 * Cursor reads CLAUDE.md too, but its rule files are seldom written with that in mind. And a tool without a bridge
 * has editions that read its own file alone.
 */
const areForDifferentTools = ({ copy, kept }: Repeat): boolean =>
  TOOLS.some(({ id, bridge, ownFiles }) =>
    bridge
      ? bridge.name === nameOf(kept.file.path) && !copy.file.tools.includes(id)
      : ownFiles?.includes(guidePath(copy)),
  )

/** Files for different tools, and rule files on two topics, are written to stand alone. Some overlap is the price. */
function isWorthRemoving(repeat: Repeat, bytes: number): boolean {
  const { copy, kept } = repeat
  const share = bytes / copy.file.source.textBytes
  if (areForDifferentTools(repeat)) return bytes >= MIN_BYTES && share >= MIN_SHARE.standalone
  if (!isMain(copy.file) && !isMain(kept.file)) return share >= MIN_SHARE.standalone
  return bytes >= MIN_BYTES || share >= MIN_SHARE.any
}

function isLargeCode({ copy, kept }: Repeat): boolean {
  const folder = copy.file.scope.folder === kept.file.scope.folder ? 'sameFolder' : 'otherFolder'
  return codeLines(copy.text).length >= MIN_BLOCK_LINES && byteSize(copy) >= MIN_CODE_BYTES[folder]
}

const countOriginals = (repeats: readonly Repeat[]): number => unique(repeats.map(({ kept }) => kept.text)).length

function isBlock(repeats: Repeats, sectionLength: number): boolean {
  if (countOriginals(repeats) < MIN_BLOCK_LINES) return false
  const fillsSection = repeats.length >= sectionLength / 2
  if (totalEvidence(repeats) >= MIN_EVIDENCE.block) return fillsSection || totalBytes(repeats) >= LARGE_BLOCK_BYTES
  // Loose rewordings are a copy where they follow one section of the original.
  const rules = repeats.filter(({ kind }) => kind === 'rule')
  const sections = unique(rules.map(({ kept }) => kept.heading))
  return fillsSection && countOriginals(rules) >= MIN_BLOCK_LINES && sections.length === 1
}

/** The lines of a block that were edited in one copy, so far that they no longer count as repeats. */
function editedLines(block: Repeats, taken: ReadonlySet<Span>): Repeat[] {
  const unmatched = (side: 'copy' | 'kept'): Span[] => {
    const sections = new Set(block.map((repeat) => sectionKey(repeat[side])))
    return statementSpans(block[0][side].file).filter((span) => sections.has(sectionKey(span)) && !taken.has(span))
  }
  return [...pairEdits(unmatched('copy'), unmatched('kept'))].map(([copy, kept]) => ({
    kind: 'text',
    copy,
    kept,
    others: [],
    verbatim: false,
    evidence: 0,
    covered: true,
  }))
}

/**
 * Of all that one file repeats from one other, or from itself, what belongs in a warning; often nothing.
 * `taken` has both sides of every repeat.
 */
export function redundantText(repeats: Repeats, taken: ReadonlySet<Span>): Repeat[] {
  const [first] = repeats
  if (!first.covered) return []
  const rules = repeats.filter(({ kind }) => kind === 'rule')
  if (inOneGuide(first.copy, first.kept)) {
    // Two sections often give one rule for emphasis. Twice in one section, it is a slip.
    const slips = rules.filter(
      ({ copy, kept, evidence }) => copy.file === kept.file && copy.heading === kept.heading && evidence > 0,
    )
    return totalEvidence(slips) >= MIN_EVIDENCE.rule ? slips : []
  }
  const statements = statementSpans(first.copy.file)
  const sections = groupBy(statements, sectionKey)
  const prose = repeats.filter(({ kind }) => kind !== 'code')
  const blocks = [...groupBy(prose, ({ copy }) => sectionKey(copy))].flatMap(([key, some]) =>
    isBlock(some, sections.get(key)?.length ?? 0) ? [some] : [],
  )
  const code = repeats.filter((repeat) => repeat.kind === 'code' && isLargeCode(repeat))
  const close = rules.filter(({ evidence }) => evidence > 0)
  const fillsFile = close.length >= statements.length / 4 && totalEvidence(close) >= MIN_EVIDENCE.rule
  if (blocks.length + code.length === 0 && !fillsFile) return []
  const redundant = unique([...blocks.flat(), ...code, ...close])
  if (!isWorthRemoving(first, totalBytes(redundant))) return []
  return [...redundant, ...blocks.flatMap((block) => editedLines(block, taken))]
}
