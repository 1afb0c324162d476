import { distance } from 'fastest-levenshtein'

const plain = (name: string): string => name.toLowerCase().replace(/[\s_:-]/g, '')
const digitsOf = (name: string): string => name.replace(/\D/g, '')

/** The two differ only in case, or in what joins their words. */
export const differsOnlyInSpelling = (a: string, b: string): boolean => plain(a) === plain(b)

function slipsAllowedIn({ length }: string): number {
  if (length < 4) return 0
  return length < 9 ? 1 : 2
}

/** The candidates that differ least from `name`, if only by case, punctuation, a plural or a slip of the keys. */
export function respellings(name: string, candidates: readonly string[]): string[] {
  const wanted = plain(name)
  const stem = wanted.replace(/(?<=.)\.\w+$/, '')
  let allowed = slipsAllowedIn(stem)
  let best: string[] = []
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) > 4) continue
    const other = plain(candidate)
    const edits = isSwap(wanted, other) ? 1 : distance(wanted, other)
    // Numbered names are neighbours, not spellings of each other.
    if (edits > allowed || digitsOf(other) !== digitsOf(wanted)) continue
    if (edits < allowed) best = []
    allowed = edits
    best.push(candidate)
  }
  return best
}

function isSwap(a: string, b: string): boolean {
  if (a.length !== b.length || a === b) return false
  let at = 0
  while (a[at] === b[at]) at++
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2)
}

/** The scripts or targets that `name` may have been meant to be. */
export function similarNames(name: string, candidates: readonly string[]): string[] {
  const respelled = respellings(name, candidates)
  if (respelled.length > 0) return respelled
  const partsOf = (text: string): string[] => text.toLowerCase().split(/[:_.-]/)
  const wanted = partsOf(name)
  const related = candidates.flatMap((candidate) => {
    const parts = partsOf(candidate)
    const shared = wanted.filter((part) => parts.includes(part)).length
    const apart = wanted.length + parts.length - 2 * shared
    return shared === Math.min(wanted.length, parts.length) ? [{ candidate, apart }] : []
  })
  const least = Math.min(...related.map(({ apart }) => apart))
  return related.filter(({ apart }) => apart === least).map(({ candidate }) => candidate)
}
