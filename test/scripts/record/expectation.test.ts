import { expect, test } from 'vitest'
import { expectationOf } from '../../../scripts/record/expectation.ts'

const none = new Map()
const once = (...texts) => ({ first: texts, last: texts })

test('lists marks in order, repeats included', () => {
  expect(expectationOf({}, once('MARK[b] MARK[a]', 'MARK[b]'), none)).toEqual({ start: ['b', 'a', 'b'] })
})

test('a file that a read sends again is listed again', () => {
  const shown = { first: ['MARK[a] MARK[b]'], last: ['MARK[a] MARK[b]', 'MARK[c] MARK[a]'] }
  expect(expectationOf({ read: ['x'] }, shown, none)).toEqual({ start: ['a', 'b'], onRead: ['c', 'a'] })
})

test('a start file that vanishes is a failed run', () => {
  expect(() => expectationOf({ read: ['x'] }, { first: ['MARK[a]'], last: [] }, none)).toThrow('a was in the first')
})

test('sorts where the order is not stable', () => {
  const shown = { first: ['MARK[b] MARK[a]'], last: ['MARK[b] MARK[a] MARK[d] MARK[c]'] }
  expect(expectationOf({ read: ['x'], anyOrder: true }, shown, none)).toEqual({ start: ['a', 'b'], onRead: ['c', 'd'] })
})

test('looks for probes in the last request', () => {
  expect(expectationOf({ probes: ['one', 'two'] }, { first: ['one'], last: ['two'] }, none).probesSeen).toEqual(['two'])
})

test.for([
  ['whole', 'MARK[a]\nxyz', 'before MARK[a]\nxyz after', undefined],
  ['trimmed', 'MARK[a]\nxyz\n\n', 'MARK[a]\nxyz', undefined],
  ['cut', 'MARK[a]\nxyz', 'MARK[a]\nxy', { a: 10 }],
  ['cut, with a BOM before its mark', '\ufeffMARK[a]\nxyz', 'MARK[a]\nx', { a: 12 }],
  ['cut inside a character', 'MARK[a]\n规则', 'MARK[a]\n规\ufffd', { a: 11 }],
])('measures a file that is %s', ([, source, shown, truncated]) => {
  expect(expectationOf({}, once(shown), new Map([['a', Buffer.from(source)]])).truncated).toEqual(truncated)
})
