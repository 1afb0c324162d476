import { expect, test } from 'vitest'
import { Source } from '../../src/text/source.ts'

const sourceOf = (text, encoding: BufferEncoding = 'utf8') => new Source('a.md', Buffer.from(text, encoding))

test.for(['a\n中 b\n', 'a\r\n中 b\r\n', 'a\r中 b', '\ufeffa\n中 b'])('%j gives the same places', (text) => {
  const source = sourceOf(text)
  const place = source.place({ start: 4, end: 5 })
  expect(place).toEqual({ path: 'a.md', line: 2, column: 3, endLine: 2, endColumn: 4 })
  expect([source.textAt(place), source.line(2), source.lineCount]).toEqual(['b', '中 b', 2])
})

test('an empty file has one blank line', () => {
  const { blank, lineCount, top } = sourceOf('')
  expect([blank, lineCount, top]).toEqual([true, 1, { path: 'a.md', line: 1, column: 1, endLine: 1, endColumn: 1 }])
})

test.for<[text: string, encoding: BufferEncoding, bytes: number, kept: string]>([
  ['ab\r\n中文', 'utf8', 3, 'ab'],
  ['ab\r\n中文', 'utf8', 6, 'ab\n'],
  ['ab\r\n中文', 'utf8', 7, 'ab\n中'],
  ['ab\r\n中文', 'utf8', 99, 'ab\n中文'],
  ['\ufeffabc', 'utf8', 4, 'a'],
  ['a😀', 'utf8', 4, 'a'],
  ['\ufeffa\r\n上b', 'utf16le', 10, 'a\n上'],
])('%j in %s, cut at byte %i', ([text, encoding, bytes, kept]) => {
  const source = sourceOf(text, encoding)
  expect(source.text.slice(0, source.offsetAtByte(bytes))).toBe(kept)
})

test('lines start at their saved byte', () => {
  const source = sourceOf('\ufeff中\r\nab')
  expect([0, 3, 4].map((offset) => source.byteOfLineAt(offset))).toEqual([0, 8, 10])
})

test('knows when it is garbled or partial', () => {
  expect(sourceOf('\ufeffa', 'utf16le')).toMatchObject({ garbled: true, partial: false })
  expect(new Source('a.md', Buffer.from('a'), 9)).toMatchObject({ garbled: false, partial: true, bytes: 9 })
})

test('masks credentials in place', () => {
  const source = sourceOf(`a\r\ntoken: ${'q7Zp2Lx9' + 'Vb4Nc8Rt'} b`)
  expect(source.text).toBe(`a\ntoken: ${'•'.repeat(16)} b`)
  expect(source.secrets).toEqual([{ kind: 'a credential', start: 9, end: 25, matchEnd: 25 }])
})
