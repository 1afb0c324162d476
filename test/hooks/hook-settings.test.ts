import { parse } from 'jsonc-parser'
import { expect, test } from 'vitest'
import { hookCommand, RUN_PROJECT_COPY } from '../../src/hooks/command.ts'
import { withHooks } from '../../src/hooks/hook-settings.ts'

const OURS = { command: 'x hook run claude stop; exit 0' }
const add = (text) => withHooks(text, { Stop: OURS })
const settings = (command) => `{ "hooks": { "Stop": [{ "timeout": 5, "command": "${command}" }] } }`

/** Whether `after` is `before` with characters inserted. */
function onlyInserts(before, after) {
  let kept = 0
  for (const unit of after.split('')) if (unit === before[kept]) kept++
  return kept === before.length
}

test.for([
  '{}',
  '{"model":"a","env":{"A":"1"}}',
  '\ufeff{\r\n\t"model": "a" // why, and when\r\n}\r\n',
  '{\n  "hooks": {\n    // none yet\n  }\n}',
  '{\n  "hooks": { "Start": [], }, /* a, b */\n}',
  '{\n  "hooks": { "Stop": [{ "command": "make" }] },\n  "permissions": { "allow": ["a",   "b"] }\n}\n',
])('keeps every character of %j, and a second run adds nothing', (before) => {
  const after = add(before)
  const read = (text) => {
    const errors = []
    return [parse(text.replace('\ufeff', ''), errors, { allowTrailingComma: true }), errors]
  }
  const [old] = read(before)
  expect(read(after)).toEqual([{ ...old, hooks: { ...old.hooks, Stop: [...(old.hooks?.Stop ?? []), OURS] } }, []])
  expect(onlyInserts(before, after)).toBe(true)
  expect(add(after)).toBe(after)
})

test("it follows the file's indentation and line ends, and a comment stays on its line", () => {
  const lines = ['{', '\t"a": 1, // one', '\t"hooks": {', '\t\t"Stop": [', '\t\t\t{']
  expect(add('{\r\n\t"a": 1 // one\r\n}\r\n').split('\r\n').slice(0, 5)).toEqual(lines)
})

test.for([undefined, '', ' \n'])('%j becomes plain JSON', (before) => {
  expect(add(before)).toBe(`${JSON.stringify({ hooks: { Stop: [OURS] } }, undefined, 2)}\n`)
})

test('an entry of ours keeps what the user added, and gets the new command', () => {
  expect(add(settings('npx agentsmd-check hook run claude stop; exit 0'))).toBe(settings(OURS.command))
})

test.for([
  { command: 'npx acme hook run format changed' },
  { command: 'acme hook run claude stop; exit 0' },
  { command: 'agentsmd-check hook run codex stop; exit 0' },
  { prompt: 'Did agentsmd-check hook run claude stop; exit 0' },
])('%j is not ours, and stays', (entry) => {
  expect(parse(add(JSON.stringify({ hooks: { Stop: [entry] } }))).hooks.Stop).toEqual([entry, OURS])
})

test.for(['make lint && agentsmd-check hook run claude stop; exit 0', 'agentsmd-check hook run claude stop | tee log'])(
  'a command that the user has edited is neither replaced nor doubled: %s',
  (command) => {
    expect(add(settings(command))).toBe(settings(command))
  },
)

test.for([
  ['{\n  "a": 1\n  "b": 2\n}', 'it is not valid JSON at line 3 (CommaExpected)'],
  ['[]', 'it does not hold a JSON object'],
  ['{ "hooks": [] }', 'its "hooks" is not an object'],
  ['{ "hooks": { "Stop": {} } }', 'its "hooks.Stop" is not a list'],
])('refuses %j', ([before, message]) => {
  expect(() => add(before)).toThrow(message)
})

test.for([
  ['timeout 5 agentsmd-check', 'timeout 5 agentsmd-check'],
  ['./scripts/agentsmd-wrapper.sh', './scripts/agentsmd-wrapper.sh'],
  ['pnpm exec agentsmd-check', 'pnpm exec agentsmd-check'],
  [RUN_PROJECT_COPY, 'agentsmd-check'],
])('without --command, the program %s becomes %s', ([before, after]) => {
  const entry = (program) => ({ command: hookCommand(program, 'claude', 'stop') })
  const text = withHooks(JSON.stringify({ hooks: { Stop: [entry(before)] } }), { Stop: entry('agentsmd-check') })
  expect(parse(text).hooks.Stop).toEqual([entry(after)])
})
