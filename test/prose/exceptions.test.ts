import { afterEach, describe, expect, test, vi } from 'vitest'
import { DIRECTIVES, PLACES, TEMPLATES, VALUES } from '../../rules/contradiction/exemptions.ts'
import { MORE_THAN_A_COPY, ON_PURPOSE, OTHER_MEANING } from '../../rules/duplicate-rule/exemptions.ts'
import { vagueness } from '../../rules/vague-advice/classify.ts'
import { CHECKABLE, EXPLAINED } from '../../rules/vague-advice/exemptions.ts'
import { describeClause } from '../../scripts/trace-file.ts'
import { parseDocument } from '../../src/markdown/parse.ts'
import { NO_CLAIM } from '../../src/prose/extract/claims.ts'
import { parseClauses } from '../../src/prose/parse/clause-parser.ts'
import { ENGLISH_IDIOMS } from '../../src/prose/parse/en.ts'
import { NOT_MEANT } from '../../src/prose/parse/examples.ts'
import { NO_LABEL, sentencesOf } from '../../src/prose/parse/sentence.ts'
import { CHINESE_IDIOMS } from '../../src/prose/parse/zh.ts'
import { tokenize } from '../../src/prose/tokenize/tokens.ts'
import { findingsOf } from '../support/lint.ts'
import { pair } from './pair.ts'

/** Every list of exceptions, under the rule that its examples are for. */
const EXCEPTIONS = {
  contradiction: [...NOT_MEANT, ...NO_CLAIM, ...VALUES, ...DIRECTIVES, ...TEMPLATES, ...PLACES],
  'duplicate-rule': [...OTHER_MEANING, ...ON_PURPOSE, ...MORE_THAN_A_COPY],
}

const switchOff = (exception) => vi.spyOn(exception, 'applies').mockReturnValue(false)
afterEach(() => vi.restoreAllMocks())

describe.for(Object.entries(EXCEPTIONS))('%s', ([rule, exceptions]) => {
  test.for(exceptions)('is quiet by $id alone', async (exception) => {
    const { example } = exception
    const files =
      typeof example === 'string' ? { 'AGENTS.md': example } : Array.isArray(example) ? pair(...example) : example
    const counts = ({ severity }) => severity === 'warning' || !MORE_THAN_A_COPY.includes(exception)
    const warnings = async () => (await findingsOf(rule, files)).filter(counts)
    expect(await warnings(), 'with the exception').toEqual([])
    switchOff(exception)
    expect(await warnings(), 'without the exception').not.toEqual([])
  })

  test('has one exception of each name', () => {
    expect(new Set(exceptions.map(({ id }) => id)).size).toBe(exceptions.length)
  })
})

test.for([...CHECKABLE, ...EXPLAINED])('finds no vague line by $id alone', (exception) => {
  const found = () => vagueness.run(parseDocument(exception.example), exception.example)
  expect(found()).toEqual([])
  switchOff(exception)
  expect(found()).toHaveLength(1)
})

test.for([...ENGLISH_IDIOMS, ...CHINESE_IDIOMS])('reads its example by the idiom $id', (idiom) => {
  const [text, clauses] = idiom.example
  const read = () => parseClauses(tokenize(text)).map(describeClause).join('; ')
  expect(read()).toBe(clauses)
  switchOff(idiom)
  expect(read()).not.toBe(clauses)
})

test.for(NO_LABEL)('takes no label by $id alone', (exception) => {
  const label = () => sentencesOf(parseDocument(exception.example))[0].label
  expect(label()).toEqual([])
  switchOff(exception)
  expect(label()).not.toEqual([])
})
