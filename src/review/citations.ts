// The checks on a quoted statement, which every task shares.
import type { InstructionFile, Repository } from '../repository/repository.ts'
import { maskSecrets } from '../text/secrets.ts'
import { quote } from '../util/wording.ts'
import { isPage } from './parts.ts'
import { findQuote, type Cited, type Quotation } from './quotes.ts'

const MAX_REASON = 400

/** One short line, without credentials. */
export const cleanReason = (why: string): string => quote(maskSecrets(why), MAX_REASON).slice(1, -1)

export const toQuotation = ({ at: { path, line }, text }: Cited): Quotation => ({ path, line, quote: text })

export const instructionsAt = (repository: Repository, path: string): InstructionFile | undefined =>
  repository.fileAt(path) ?? repository.onDemandAt(path)

/** A run with other tools or another config may not see a file, which is no reason to forget its entries. */
export const isUnseen = (repository: Repository, { path }: Quotation): boolean =>
  repository.tree.failures.has(path) || (repository.tree.isFile(path) && !instructionsAt(repository, path))

/** Why a quote is dropped. `foundAt`: the line that has it instead. */
export const misquote = ({ path, line, quote: words }: Quotation, foundAt?: number): string =>
  `${quote(maskSecrets(words), 60)} does not stand at ${path}:${line}${foundAt ? `, but at line ${foundAt}` : ''}`

/** The statements that one side of a claim quotes, or why there are none. */
export function cite(repository: Repository, side: Quotation): Cited | string {
  const file = instructionsAt(repository, repository.tree.resolve('', side.path))
  if (!file) return `${quote(side.path)} is no instruction file`
  const found = findQuote(file, side.quote)
  return found.find(({ at }) => at.line <= side.line && side.line <= at.endLine) ?? misquote(side, found[0]?.at.line)
}

/** Where a stored statement stands today: nearest to its old line, or else in the one other file that may have taken it. */
export function follow(
  repository: Repository,
  { path, line, quote: text }: Quotation,
  mayHaveTaken: (file: InstructionFile) => boolean,
): Cited | undefined {
  const placesIn = (file: InstructionFile): Cited[] => findQuote(file, text).filter((cited) => cited.text === text)
  const file = instructionsAt(repository, path)
  const distance = ({ at }: Cited): number => Math.abs(at.line - line)
  const [nearest] = (file ? placesIn(file) : []).sort((a, b) => distance(a) - distance(b))
  if (nearest) return nearest
  const moved = [...repository.files, ...repository.onDemandFiles.filter(isPage)]
    .flatMap(placesIn)
    .filter((cited) => mayHaveTaken(cited.file))
  return moved.length === 1 ? moved[0] : undefined
}
