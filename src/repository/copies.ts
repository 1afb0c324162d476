import type { InstructionFile, Repository } from './repository.ts'
import { MAIN_NAMES } from '../agents/all-tools.ts'
import { nameOf } from '../tree/paths.ts'
import { getOrInsert, unique } from '../util/collections.ts'
import type { Matcher } from '../prose/compare/candidate-index.ts'
import { managedStatements, saysItIsGenerated } from '../prose/extract/generated.ts'
import { textKeys } from '../prose/extract/text-key.ts'
import { GENERATED_PATH, GENERATOR_FOLDERS, TEMPLATE_FOLDER } from '../prose/lexicon/generators.ts'
import type { StatementRef } from './statement-ref.ts'
import { candidatesIn } from './matching.ts'

/** A file most of whose text stands in a broader one. */
export interface Copy {
  file: InstructionFile
  original: InstructionFile
  /** The statements that only the copy has, and those that only the original has. */
  added: Set<number>
  missing: Set<number>
}

const MIN_SHARED = 5
/** A file that is the same throughout needs fewer. */
const MIN_IDENTICAL = 3
const MIN_SHARE = 0.6
/** Of the longer file. One section that two files share is a matter for `duplicate-rule`, but main files grow far apart. */
const MIN_SHARE_OF_LONGER = { main: 0.25, other: 0.5 }

const MATCHER: Matcher<string> = { keys: (key) => [key], probes: (key) => [key] }
const generated = new WeakMap<InstructionFile, boolean>()
const copies = new WeakMap<Repository, Map<InstructionFile, Copy>>()

export const copiesIn = (repository: Repository): Map<InstructionFile, Copy> =>
  getOrInsert(copies, repository, () => findCopies(repository))

function findCopies(repository: Repository): Map<InstructionFile, Copy> {
  const keys = (file: InstructionFile): string[] => repository.analyse(file, textKeys)
  // A label that stands above every example counts once. A page that `split` wrote is no file of its own.
  const distinct = new Map<InstructionFile, string[]>()
  const distinctKeys = (file: InstructionFile): string[] =>
    getOrInsert(distinct, file, () =>
      file.partOf ? [] : unique(keys(file).filter((_, item) => !isGeneratedText(repository, { file, item }))),
    )
  const tallies = new Map<InstructionFile, Map<InstructionFile, number>>()
  for (const [{ file }, earlier] of candidatesIn(repository, distinctKeys, MATCHER)) {
    const tally = getOrInsert(tallies, file, () => new Map<InstructionFile, number>())
    for (const { file: other } of earlier) tally.set(other, (tally.get(other) ?? 0) + 1)
  }
  const found = new Map<InstructionFile, Copy>()
  for (const [file, tally] of tallies) {
    const isCopyOf = ([other, shared]: [InstructionFile, number]): boolean =>
      isCopy(shared, [distinctKeys(file).length, distinctKeys(other).length], [file, other].every(isMain)) &&
      repository.overlaps(other, file)
    const originals = [...tally].filter(isCopyOf)
    // Copies of a copy all point at the first.
    const [original] = originals.find(([other]) => !found.has(other)) ?? originals[0] ?? []
    if (!original) continue
    const [added, missing] = [onlyIn(keys(file), keys(original)), onlyIn(keys(original), keys(file))]
    found.set(file, { file, original, added, missing })
  }
  return found
}

export const isMain = ({ path }: InstructionFile): boolean => MAIN_NAMES.includes(nameOf(path))

function isCopy(shared: number, [size, originalSize]: [number, number], areMain: boolean): boolean {
  if (shared === size && size === originalSize) return shared >= MIN_IDENTICAL
  const [smaller, larger] = [Math.min(size, originalSize), Math.max(size, originalSize)]
  return (
    shared >= MIN_SHARED &&
    shared >= smaller * MIN_SHARE &&
    shared >= larger * MIN_SHARE_OF_LONGER[areMain ? 'main' : 'other']
  )
}

function onlyIn(keys: readonly string[], others: readonly string[]): Set<number> {
  const known = new Set(others)
  return new Set(keys.flatMap((key, index) => (known.has(key) ? [] : [index])))
}

export function isGenerated({ tree }: Repository, file: InstructionFile): boolean {
  return getOrInsert(
    generated,
    file,
    () =>
      saysItIsGenerated(file.source.text) ||
      GENERATED_PATH.test(file.path) ||
      GENERATOR_FOLDERS.some((folder) => tree.isFolder(folder)),
  )
}

/** Whether a file is written for other projects than the one that `original` governs. */
export const isTemplateOf = (original: InstructionFile, file: InstructionFile): boolean =>
  TEMPLATE_FOLDER.test(`${file.scope.folder.slice(original.scope.folder.length)}/`)

/** Whether a generator writes a statement's file, or the block that it stands in. */
export const isGeneratedText = (repository: Repository, { file, item }: StatementRef): boolean =>
  isGenerated(repository, file) || repository.analyse(file, managedStatements)[item] === true

/** The file that a copy's text comes from, or the file itself. */
export const originOf = (repository: Repository, file: InstructionFile): InstructionFile =>
  copiesIn(repository).get(file)?.original ?? file
