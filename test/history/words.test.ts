import fc from 'fast-check'
import { expect, test } from 'vitest'
import { WordFinder } from '../../src/history/words.ts'

function matchs(words, text) {
  const found = []
  new WordFinder(words).scan(Buffer.from(text), (match) => found.push(match))
  return found
}

test('gives a word with the rest of its line', () => {
  expect(matchs(['@acme/ui'], '甲\r\n"@acme/ui-kit" 乙 "@acme/ui": 1\r\n')).toEqual([
    {
      word: '@acme/ui',
      before: '"@acme/ui-kit" 乙 "',
      after: '": 1',
    },
  ])
})

test('finds what a regular expression finds', () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[ab_]{1,5}$/), { maxLength: 5 })
  fc.assert(
    fc.property(words, fc.stringMatching(/^[ab_ .\n]{0,60}$/, { size: 'large' }), (sought, text) => {
      const expected = (text.match(/\w+/g) ?? []).filter((word) => sought.includes(word))
      expect(matchs(sought, text).map(({ word }) => word)).toEqual(expected)
    }),
  )
})
