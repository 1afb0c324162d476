import { expect, test } from 'vitest'
import { lint } from '../../src/api/lint.ts'
import { formatGithub } from '../../src/report/github.ts'
import { formatMarkdown } from '../../src/report/markdown.ts'
import { CLEAN } from '../support/samples.ts'

const place = (path, line, label = '') => ({ path, line, column: 3, endLine: line, endColumn: 9, label })
const finding = (severity, at, more = {}) => ({
  rule: 'some-rule',
  severity,
  message: 'It is 100% wrong',
  help: 'mend it',
  notes: [],
  related: [],
  ...at,
  ...more,
})
const FINDINGS = [
  finding('note', place('a,b:c.md', 1), { endLine: 2 }),
  finding('error', place('AGENTS.md', 4, 'cut here'), {
    notes: ['a fact'],
    related: [place('AGENTS.md', 4, 'itself'), place('CLAUDE.md', 7, 'the cause')],
  }),
]

async function resultOf(findings) {
  const result = await lint({ files: CLEAN, tools: ['codex'] })
  return { ...result, findings, summary: { ...result.summary, errors: 1, notes: 1 } }
}

test('github: worst first, escaped, and without columns where the place spans lines', async () => {
  expect(formatGithub(await resultOf(FINDINGS)).split('\n')).toEqual([
    '::error title=agentsmd-check%3A some-rule,file=AGENTS.md,line=4,endLine=4,col=3,endColumn=9::It is 100%25 wrong%0Acut here%0Aa fact%0Ahelp: mend it%0ACLAUDE.md:7 the cause',
    '::notice title=agentsmd-check%3A some-rule,file=a%2Cb%3Ac.md,line=1,endLine=2::It is 100%25 wrong%0Ahelp: mend it',
    '1 error and 1 note in 1 instruction file for Codex.',
    '',
  ])
})

test('markdown: the totals, then one row a finding', async () => {
  expect(formatMarkdown(await resultOf(FINDINGS))).toBe(`## agentsmd-check

1 error and 1 note in 1 instruction file for Codex.

| Level | Rule | Place | Finding |
| --- | --- | --- | --- |
| error | some-rule | AGENTS.md:4 | It is 100% wrong<br>cut here<br>a fact<br>Related: CLAUDE.md:7<br>Help: mend it |
| note | some-rule | a,b:c.md:1 | It is 100% wrong<br>Help: mend it |
`)
})

test('markdown: rows past the limit in bytes are counted', async () => {
  const wide = finding('error', place('AGENTS.md', 1), { message: '错'.repeat(100) })
  const text = formatMarkdown(await resultOf(Array(50).fill(wide)), 1100)
  expect(text.match(/^\| error/gm)).toHaveLength(3)
  expect(text).toContain('47 more rows did not fit.')
})
