import { MANNERS } from './action.ts'
import type { Clause } from './clause.ts'
import { termSet, wordSet } from './lexicon.ts'
import { extentOf } from './phrases.ts'
import type { Reading } from './reading.ts'
import type { Token } from './tokens.ts'
import { EMPHATIC } from './words/grammar.ts'

// How far a prohibition reaches.

/** Verbs that need no object. With any other, "do not edit" speaks of something said before. */
const completeVerbs = termSet(`commit push force_push rebase merge amend squash deploy release mock refactor test guess
  retry build comment summary hardcode throw panic lint format`)
const emphatic = wordSet(EMPHATIC)
/** With one of these a prohibition covers a part of what its terms say. */
const NARROWING = new Set(
  'just simply merely there this these those such what again yet too own to_make 这 那 此 该 这些 那些 这个 那个'.split(
    ' ',
  ),
)

export const isEmphatic = ({ label, tokens }: Reading): boolean =>
  [...label, ...tokens].some(({ word }) => emphatic().has(word))

/** In "services use gRPC; never use REST" the ban is the services'. */
export function clauseBeforeBan({ directives }: Reading, clause: Clause): Clause | undefined {
  const before = directives[directives.indexOf(clause) - 1]
  return before && !before.negative && clause.negative && clause.verb?.term === 'use' ? before : undefined
}

/** Whether a prohibition can be read from its terms alone, without the words around it. */
export function isWholeBan(
  { directives, tokens }: Reading,
  clause: Clause,
  terms: readonly string[],
  named: boolean,
): boolean {
  const { marks, verb } = clause
  // A ban on "names such as…" is narrower than the words that we keep of it.
  if (marks.has('example') || (marks.has('it') && !(named && verb?.term === 'edit'))) return false
  const [action, ...others] = terms.filter((term) => !MANNERS.has(term))
  const isBare = others.length === 0 && action === verb?.term
  if (action === undefined || (isBare && !completeVerbs().has(action))) return false
  const before = directives[directives.indexOf(clause) - 1]
  // Chinese leaves out the "it" of "never put it in X", and "routes only, no logic" speaks of one place.
  if (
    before &&
    (verb?.term === 'put' || (!before.negative && !marks.has('banned') && (!verb || (others.length === 0 && !named))))
  )
    return false
  return !tokens.some(({ word }) => word === 'here' || word === '这里') && !isNarrowed(tokens, clause)
}

export function isNarrowed(tokens: readonly Token[], clause: Clause): boolean {
  return extentOf(tokens, clause).some(
    ({ word }, at, all) => NARROWING.has(word) && !/^(?:project|repository|code)$/.test(all[at + 1]?.term ?? ''),
  )
}
