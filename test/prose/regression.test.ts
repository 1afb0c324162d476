// Model-written, model-labelled samples. They guard against regressions, and say little about real text.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { lint } from '../../src/index.ts'

const rows = (name) =>
  readFileSync(new URL(`../cases/regression/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

test.for([
  { rule: 'contradiction', set: 'pairs', label: 'contradiction', leastFound: 24, mostFalse: 0 },
  { rule: 'duplicate-rule', set: 'pairs', label: 'duplicate', leastFound: 30, mostFalse: 2 },
  { rule: 'vague-advice', set: 'lines', label: 'vague', leastFound: 39, mostFalse: 0 },
])('$rule holds its floor', async ({ rule, set, label, leastFound, mostFalse }) => {
  const samples = rows(set)
  const files = samples.flatMap(({ a, b, text }, index) => [
    [`${index}/AGENTS.md`, `${a ?? text}\n`],
    [`${index}/CLAUDE.md`, `@AGENTS.md\n\n${b ?? ''}\n`],
  ])
  const { findings } = await lint({ files: Object.fromEntries(files), rules: [rule] })
  const folders = new Set(findings.map(({ path }) => Number.parseInt(path)))
  const fired = samples.filter((_, index) => folders.has(index))
  const right = fired.filter((sample) => sample.label === label).length
  expect(right).toBeGreaterThanOrEqual(leastFound)
  expect(fired.length - right).toBeLessThanOrEqual(mostFalse)
})
