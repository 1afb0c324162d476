import { expect, test } from 'vitest'
import { expandBraces, globMatcher, splitAtCommas } from '../../src/tree/glob.ts'
import { PathList } from '../../src/tree/path-list.ts'

test('commas part patterns, but not inside braces', () => {
  expect(splitAtCommas('a, *.{b,c},,d')).toEqual(['a', '*.{b,c}', 'd'])
})

test('nested braces expand', () => {
  expect(expandBraces('{a,{b,c}}/{x}').toSorted()).toEqual(['a/{x}', 'b/{x}', 'c/{x}'])
})

test.for(['{a,b}'.repeat(20), '*a*a*a*a*a*b', '+(a|aa)b', '**/a/'.repeat(8), 'a'.repeat(2000)])(
  'pattern %# is refused',
  (pattern) => {
    expect(expandBraces(pattern)).toBeUndefined()
    expect(globMatcher(pattern)('a'.repeat(200))).toBe(false)
  },
)

test('a path list tells a folder from names that sort beside it', () => {
  const list = new PathList(['a/b/c', 'a-b', 'a.md', 'a0', 'a/z', 'a/b.md'], ['sub/module'])
  expect([list.list(''), list.list('a'), list.list('sub')]).toEqual([
    ['a', 'a-b', 'a.md', 'a0', 'sub'],
    ['b', 'b.md', 'z'],
    ['module'],
  ])
  expect(['a', 'a/b', 'a0', 'sub/module'].map((path) => list.hasFolder(path))).toEqual([true, true, false, true])
})
