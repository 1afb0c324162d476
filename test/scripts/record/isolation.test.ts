import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { assertNothingInherited, assertOnlyLoopback } from '../../../scripts/record/isolation.ts'

test('accepts loopback alone', () => {
  const lo = [{ internal: true }]
  expect(() => assertOnlyLoopback({ lo })).not.toThrow()
  expect(() => assertOnlyLoopback({ lo, eth0: [{ internal: false }] })).toThrow('Loopback must be the only network')
  expect(() => assertOnlyLoopback({})).toThrow('Loopback must be the only network')
})

test('refuses a temporary folder below an instruction file', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'inherited-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const stray = path.join(folder, 'CLAUDE.md')
  fs.writeFileSync(stray, '')
  expect(() => assertNothingInherited(path.join(folder, 'a/b'))).toThrow(`${stray} would leak into every case`)
})
