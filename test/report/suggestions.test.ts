import { expect, test } from 'vitest'
import { placeInDiff, suggestionsFor } from '../../src/action/suggestions.ts'
import { Tree } from '../../src/tree/tree.ts'

function suggested(text, [line, column, endLine, endColumn], inserted, isSound = () => true) {
  const at = { path: 'a.md', line, column, endLine, endColumn }
  const fixes = [{ title: 'Mend', safe: true, changes: [{ kind: 'edit', at, text: inserted }] }]
  return suggestionsFor([{ rule: 'r', message: 'Wrong', fixes }], Tree.inMemory({ 'a.md': text }), isSound)
}

test.for([
  ['a deleted line', 'a\nb\nc\n', [2, 1, 3, 1], '', { line: 2, before: ['b'], after: [] }],
  ['a deleted last line', 'a\nb\n', [2, 1, 3, 1], '', { line: 2, before: ['b'], after: [] }],
  ['a line deleted with the break before it', 'a\nb', [1, 2, 2, 2], '', { line: 2, before: ['b'], after: [] }],
  ['an inserted line', 'a\nb\n', [1, 1, 1, 1], 'x\n', { line: 1, before: ['a'], after: ['x', 'a'] }],
  ['two lines joined', 'a\r\nb\r\n', [1, 2, 2, 1], ' ', { line: 1, before: ['a', 'b'], after: ['a b'] }],
])('%s', ([, text, place, inserted, expected]) => {
  expect(suggested(text, place, inserted)).toMatchObject([expected])
})

test('a fix that --fix holds back is not suggested', () => {
  expect(suggested('a\n', [1, 1, 1, 2], 'b', () => false)).toEqual([])
})

test.for([
  ['in one hunk', '@@ -1,2 +1,3 @@\n a\n-x\n+b\n+c', { line: 2, endLine: 3 }],
  ['with CRLF', '@@ -0,0 +1,3 @@\n+a\r\n+b\r\n+c\r', { line: 2, endLine: 3 }],
  ['half outside', '@@ -1,2 +1,2 @@\n a\n-x\n+b', undefined],
  ['with other text there', '@@ -1,2 +1,3 @@\n a\n-x\n+b\n+d', undefined],
  ['without a patch', '', undefined],
])('lines %s', ([, patch, lines]) => {
  const placed = placeInDiff({ path: 'a.md', line: 2, before: ['b', 'c'], body: '' }, patch)
  expect(placed).toEqual(lines && { path: 'a.md', body: '', ...lines })
})
