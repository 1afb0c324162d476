import { expect, test } from 'vitest'
import { compare, formatOutcome, summarise, updated } from '../../../scripts/record/outcomes.ts'

const a = { name: 'a', expect: { start: ['x', 'y'] } }
const b = { name: 'b', expect: { start: [] } }
const recording = { tool: 'codex', package: 'pkg', version: '1.0.0', cases: [a, b] }
const failed = { name: 'b', status: 'failed', details: [] }
const changed = compare(a, { start: ['y', 'x'], truncated: { x: 3 } })

test('tells same from new', () => {
  expect(compare(a, { start: ['x', 'y'] }).status).toBe('same')
  expect(compare({ name: 'c' }, { start: [] }).status).toBe('new')
})

test('shows each field that changed', () => {
  expect(formatOutcome(changed).split(/\n +/)).toEqual([
    'changed  a',
    '- start: ["x","y"]',
    '+ start: ["y","x"]',
    '- truncated: (none)',
    '+ truncated: {"x":3}',
  ])
})

test('the summary names both versions', () => {
  expect(summarise(recording, '2.0.0', [changed, failed])).toBe(
    'pkg 2.0.0 (recorded with 1.0.0): 0 same, 1 changed, 0 new, 1 failed',
  )
})

test('a failed case keeps its recording', () => {
  expect(updated(recording, '1.0.0', [changed, failed]).cases).toEqual([{ name: 'a', expect: changed.found }, b])
})

test('stores a new version only if it answered every case', () => {
  expect(updated(recording, '2.0.0', [changed, compare(b, b.expect)]).version).toBe('2.0.0')
  expect(() => updated(recording, '2.0.0', [changed])).toThrow('pass --version 1.0.0')
  expect(() => updated(recording, '2.0.0', [changed, failed])).toThrow('Nothing was written')
})
