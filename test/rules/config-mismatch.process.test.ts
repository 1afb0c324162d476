import { expect, test } from 'vitest'
import { lint } from '../../src/index.ts'
import { historyOf } from '../history/support.ts'

const json = JSON.stringify

test('reports a bare version that the manifest had', async () => {
  const cwd = historyOf(
    { 'AGENTS.md': 'Version: 2.1.0\n', 'package.json': json({ version: '2.1.0' }) },
    { 'package.json': json({ version: '3.0.0' }) },
  )
  const { findings } = await lint({ cwd, rules: ['config-mismatch'], cache: false })
  expect(findings).toMatchObject([{ severity: 'warning', fixable: 'unsafe' }])
})
