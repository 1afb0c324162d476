import { expect, test } from 'vitest'
import { driverFor } from '../../../scripts/record/drivers/index.ts'
import { interpret } from '../../../scripts/record/record-case.ts'

const run = (tool, fields, session) =>
  interpret(driverFor(tool), { files: {}, ...fields }, '/root', { code: 0, output: '', turns: [], ...session })
const read = { read: ['x.ts'] }

test('a run without a request is a failure, not an empty context', () => {
  expect(() => run('claude', {}, { output: 'Not logged in' })).toThrow('0 of 1 request: Not logged in')
})

test('a known refusal is a result', () => {
  expect(run('claude', {}, { code: 1, output: 'Prompt is too long' })).toEqual({ start: [], refused: true })
})

test('a crash after the request is a failure', () => {
  expect(() => run('codex', {}, { code: 1, turns: [{}] })).toThrow('exit code 1')
})

test.for([
  ['claude', { messages: [{ content: [{ type: 'tool_result', is_error: true, content: 'denied' }] }] }],
  ['claude', { messages: [] }],
  ['codex', { input: [{ type: 'function_call_output', output: 'Process exited with code 1' }] }],
  ['opencode', { messages: [{ role: 'tool', content: 'File not found' }] }],
  ['gemini', { contents: [{ parts: [{ functionResponse: { response: { error: 'denied' } } }] }] }],
])('%s: a read without a good result is a failure (%#)', ([tool, second]) => {
  expect(() => run(tool, read, { turns: [{}, second] })).toThrow('the read of x.ts failed')
})

test('the file that OpenCode was asked to read is not taken for instructions', () => {
  const messages = [{ role: 'tool', content: 'Read file a\n1: MARK[asked]\n\nMARK[added]' }]
  expect(run('opencode', read, { turns: [{}, { messages }] })).toEqual({ start: [], onRead: ['added'] })
})

test('only a tool that sends text unchanged has its plain files measured', () => {
  const files = { a: 'MARK[a]\nxy\nz' }
  const input = 'MARK[a]\nxy\n</INSTRUCTIONS>'
  expect(run('codex', { files }, { turns: [{ input }] }).truncated).toEqual({ a: 10 })
  expect(run('claude', { files }, { turns: [{ system: input }] }).truncated).toBeUndefined()
})
