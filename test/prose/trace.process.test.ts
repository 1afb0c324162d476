import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'

const folder = mkdtempSync(join(tmpdir(), 'trace-'))
afterAll(() => rmSync(folder, { recursive: true }))

function trace(text, name, ...line) {
  writeFileSync(join(folder, name), text)
  const words = ['--import', 'tsx', 'scripts/trace.ts', join(folder, name), ...line]
  return spawnSync(process.execPath, words, { encoding: 'utf8' })
}

test('prints what the manual shows', () => {
  const page = readFileSync('docs/contributing/prose.md', 'utf8')
  const [input, output] = ['md', 'text'].map((language) => page.split(`\`\`\`${language}\n`)[1].split('```\n')[0])
  expect(trace(input, 'AGENTS.md', '3').stdout.trim()).toBe(output.trim())
})

test('gives the verdicts of the other two rules', () => {
  const { stdout } = trace(
    '- Write clean code.\n- Write clean code in `api/`.\n- Sign tags.\n- Sign tags.\n',
    'AGENTS.md',
  )
  expect(stdout).toContain('vague-advice: fires, as no exception applies')
  expect(stdout).toContain('vague-advice: quiet, by names-something')
  expect(stdout).toContain('duplicate-rule with AGENTS.md:3 "Sign tags.": fires')
})

test.for([
  ['notes.md', '1', 'No tool loads'],
  ['AGENTS.md', 'x', 'is no line number'],
])('refuses %s %s', ([name, line, message]) => {
  expect(trace('- Sign tags.\n', name, line)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) })
})
