import fs from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { RECORDED_TOOLS } from '../../../scripts/record/drivers/index.ts'
import { readOptions } from '../../../scripts/record/options.ts'

const inRepository = (name) => fileURLToPath(new URL(`../../../${name}`, import.meta.url))

test.for(RECORDED_TOOLS)('%s defaults to the latest release of the recorded package, and every case', (tool) => {
  const { driver, version, recording, selected } = readOptions([tool])
  expect([driver.package, version]).toEqual([recording.package, 'latest'])
  expect(selected).toEqual(recording.cases)
})

test('picks cases by name', () => {
  const { selected } = readOptions(['codex', '--only', '^max-bytes-(zero|raised)$'])
  expect(selected.map(({ name }) => name)).toEqual(['max-bytes-zero', 'max-bytes-raised'])
})

test.for([
  [['cursor'], 'Cannot record "cursor"'],
  [['codex', '--only', 'no such case'], 'No case in'],
  [['codex', '--cases', inRepository('test/recordings/claude.json')], 'holds cases for claude, not for codex'],
  [['codex', '--cases', inRepository('package.json')], 'Cannot read'],
])('rejects bad usage (%#)', ([args, message]) => {
  expect(() => readOptions(args)).toThrow(message)
})

test('the weekly workflow covers every driver', () => {
  const workflow = parse(fs.readFileSync(inRepository('.github/workflows/record.yml'), 'utf8'))
  expect(workflow.jobs.record.strategy.matrix.tool).toEqual(RECORDED_TOOLS)
})
