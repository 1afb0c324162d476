// What a removed name became. Only a declaration that changed nothing but its name proves a rename.
import type { TextRemoval } from '../../src/history/history.ts'
import { declares, isCode, isInUse } from '../../src/history/source-files.ts'
import { matchesIn, occurrences } from '../../src/history/words.ts'
import { differsOnlyInSpelling } from '../../src/project/similar-names.ts'
import type { Repository } from '../../src/repository/repository.ts'

export interface Successor {
  name: string
  /** Otherwise it only took the old name's place on a line. */
  proven: boolean
}

const MAX_LINES_TRIED = 5
/** How much of a declaration's body must stay as it was. */
const SAME_BODY = 0.75
const FUNCTION = /\).*(?:\{|=>)/

/** The name that the thing has today, through every later rename and move. */
export function findSuccessor(
  { tree, history }: Repository,
  removal: TextRemoval,
  word: string,
): Successor | undefined {
  let [edit, successor] = [removal, replacementIn(removal, word)]
  while (successor) {
    const { name, proven } = successor
    const has = (text: string | undefined, path: string): boolean =>
      matchesIn(text ?? '', name).some((match) => isInUse(match, path) && (!proven || declares(match)))
    const next = history.editsAfter(tree, edit).find(({ after, path }) => !has(after, path))
    if (!next) return successor
    const renamed = replacementIn(next, name)
    const [moved, other] = renamed
      ? []
      : history
          .editsAlong(tree, next, isCode)
          .filter(({ before, after, path }) => !has(before, path) && has(after, path))
    if (!renamed && (!moved || other)) return undefined
    successor = renamed ? { name: renamed.name, proven: proven && renamed.proven } : successor
    edit = moved ?? next
  }
  return undefined
}

/** The new word that an edit wrote in place of `word`, on lines that are otherwise the same. */
function replacementIn({ path, before, after = '' }: TextRemoval, word: string): Successor | undefined {
  const [old, now] = [before.split('\n'), after.split('\n')]
  const matches = matchesIn(before, word).sort((a, b) => Number(declares(b)) - Number(declares(a)))
  const pairs = matches.slice(0, MAX_LINES_TRIED).flatMap((match) =>
    now.flatMap((content, line) => {
      const [lead, text] = [match.before.trimStart(), content.trimStart()]
      const name = text.startsWith(lead) ? /^\w+/.exec(text.slice(lead.length))?.[0] : undefined
      if (name === undefined) return []
      const isSame = (was?: string, is?: string): boolean => was?.replaceAll(word, name).trim() === is?.trim()
      const isNew = isSame(old[match.line], content) && occurrences(before, name, 1) === 0
      return isNew ? { match, line, name, isSame } : []
    }),
  )
  const proven = pairs.filter(({ match, line, name, isSame }) => {
    if (differsOnlyInSpelling(word, name)) return true
    // `KEY = env.KEY` only passes on a variable, of which the code shows nothing.
    if (!isCode(path) || !declares(match) || occurrences(match.after, word, 1) > 0) return false
    const [was, is] = [bodyAt(old, match.line), bodyAt(now, line)]
    const kept = was.filter((each) => is.some((other) => isSame(each, other))).length
    if (kept < SAME_BODY * Math.max(was.length, is.length)) return false
    // A constant or an empty type is like any other, unless its uses follow it.
    return (
      was.length > 0 || FUNCTION.test(match.after) || pairs.some((use) => use.name === name && !declares(use.match))
    )
  })
  const inPlace = pairs.filter(({ match, line, isSame }) =>
    [-1, 1].every((step) => isSame(old[match.line + step], now[line + step])),
  )
  const [name, other] = new Set((proven.length > 0 ? proven : inPlace).map((pair) => pair.name))
  return name !== undefined && other === undefined ? { name, proven: proven.length > 0 } : undefined
}

/** The lines with words that are indented under a declaration. */
function bodyAt(lines: readonly string[], at: number): string[] {
  const indent = lines[at]?.search(/\S/) ?? 0
  const end = lines.findIndex((line, index) => index > at && /^\s*[^\s){]/.test(line) && line.search(/\S/) <= indent)
  return lines.slice(at + 1, end === -1 ? undefined : end).filter((line) => /\w/.test(line) && line.trim() !== 'pass')
}
