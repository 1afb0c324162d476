// Whether a rewording adds nothing. This decides a deletion, so it is far stricter than similarity.
import { headingsAbove } from '../../src/markdown/document.ts'
import { titleOf } from '../../src/fix/meaning.ts'
import { vectorOf } from '../../src/prose/extract/term-vector.ts'
import { sentencesOf, type ParsedSentence } from '../../src/prose/parse/sentence.ts'
import { isHan, means } from '../../src/prose/tokenize/dictionary.ts'
import { areEqual, diverge, isSubset } from '../../src/prose/tokenize/terms.ts'
import { isContent, type Token } from '../../src/prose/tokenize/tokens.ts'
import type { Span } from './repeat.ts'

/** Words of these kinds come and go in a rewording. Polarity is compared apart. */
const NEUTRAL = new Set<Token['kind']>([
  'forbid',
  'not',
  'banned',
  'must',
  'always',
  'be',
  'in',
  'filler',
  'comma',
  'stop',
  'colon',
  'quote',
  'tick',
  'cross',
])

/** These are weaker than "never". */
const MILD_BAN = /avoid|should|refrain|discouraged|deprecated|避免|不[应宜]/

const isLightVerb = (token: Token): boolean => token.kind === 'word' && means(token, 'lightVerb')

function significantWords(tokens: readonly Token[]): string[] {
  return tokens.flatMap((token) => {
    if (isContent(token)) return isLightVerb(token) ? [] : token.term
    return NEUTRAL.has(token.kind) && !MILD_BAN.test(token.word) ? [] : token.word
  })
}

/** A passive or a fronted condition rotates the words. Any other order may swap their roles. */
const isRotation = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && ['', ...a, ...a, ''].join('\n').includes(['', ...b, ''].join('\n'))

const allTokens = ({ label, tokens }: ParsedSentence): Token[] => [...label, ...tokens]

/** The original may go on to give a reason. A translation is for other readers, so it is no rewording. */
function hasSameWords(copy: ParsedSentence, kept: ParsedSentence): boolean {
  const [own, original] = [allTokens(copy), allTokens(kept)]
  const lightVerbs = (tokens: Token[]): string[] => tokens.filter(isLightVerb).map(({ term }) => term)
  const literals = ({ statement }: ParsedSentence): string[] => statement.text.match(/`[^`]+`/g) ?? []
  const isChinese = (tokens: Token[]): boolean => tokens.some(({ word }) => isHan(word))
  if (isChinese(own) !== isChinese(original) || diverge(lightVerbs(own), lightVerbs(original))) return false
  const reason = original.findIndex(({ kind }) => kind === 'because')
  return (
    isSubset(literals(copy), literals(kept)) &&
    [original, ...(reason > 0 ? [original.slice(0, reason)] : [])].some((tokens) =>
      isRotation(significantWords(own), significantWords(tokens)),
    )
  )
}

function hasSameClaim(copy: ParsedSentence, kept: ParsedSentence): boolean {
  const [a, b] = [vectorOf(copy), vectorOf(kept)]
  return !!a && !!b && areEqual(a.terms, b.terms) && areEqual(a.banned, b.banned) && areEqual(a.when, b.when)
}

/** No heading narrows the original, unless it narrows the copy too. A lead-in may be a condition, so both need it. */
const appliesAsWidely = ({ context: own }: ParsedSentence, { context: original }: ParsedSentence): boolean =>
  !original.hedged &&
  areEqual(original.lead, own.lead) &&
  isSubset([...original.section, ...original.tags], [...own.section, ...own.tags])

/** A section's context leaves out the first top-level heading, which need not be a title. */
const isUnderChapter = ({ file: { document }, heading }: Span): boolean =>
  headingsAbove(document, heading).some((each) => each.depth === 1 && each !== titleOf(document))

export function addsNothing(copy: Span, kept: Span): boolean {
  const [own, original] = [copy, kept].map(({ file, statement }) => sentencesOf(file.document)[statement])
  if (!own || !original || isUnderChapter(kept)) return false
  return hasSameWords(own, original) && hasSameClaim(own, original) && appliesAsWidely(own, original)
}
