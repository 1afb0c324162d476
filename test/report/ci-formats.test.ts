import { expect, test } from 'vitest'
import { lint } from '../../src/api/lint.ts'
import { formatGithub } from '../../src/report/github.ts'
import { formatGitlab } from '../../src/report/gitlab.ts'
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

test('markdown: the verdict, a row for each error and warning, and the notes folded', async () => {
  expect(formatMarkdown(await resultOf(FINDINGS))).toBe(`## agentsmd-check failed

1 error and 1 note in 1 instruction file for Codex.

| Level | Where | Finding | Fix |
| --- | --- | --- | --- |
| **error** | AGENTS.md:4 | It is 100% wrong (<code>some-rule</code>)<details><summary>Details</summary>cut here<br>a fact<br>CLAUDE.md:7 the cause</details> | mend it |

<details><summary>1 note</summary>

| Level | Where | Finding | Fix |
| --- | --- | --- | --- |
| note | a,b:c.md:1 | It is 100% wrong (<code>some-rule</code>) | mend it |

</details>
`)
  expect(formatMarkdown(await resultOf(FINDINGS), { failOn: 'never' })).toMatch(/^## agentsmd-check passed/)
})

const CAUSE = place('src/a (old).ts', 9, 'removes `f` here')
const CAUSED = [1, 2].map((line) =>
  finding('warning', place('AGENTS.md', line), { cause: CAUSE, fixable: 'unsafe', fingerprint: `f${line}` }),
)

test('markdown: findings with one cause share a row, with links and the command', async () => {
  const rows = formatMarkdown(await resultOf(CAUSED), { filesUrl: 'https://host/blob/1' }).match(/^\| warning.*/gm)
  const link = (line) => `[AGENTS.md:${line}](https://host/blob/1/AGENTS.md?plain=1#L${line})`
  expect(rows.map((row) => row.split(' | '))).toEqual([
    [
      '| warning',
      '[src/a (old).ts:9](https://host/blob/1/src/a%20%28old%29.ts?plain=1#L9)<br>this change removes <code>f</code> here',
      `It is 100% wrong (${link(1)}, <code>some-rule</code>)<details><summary>And 1 more finding like it</summary>${link(2)} It is 100% wrong</details>`,
      'mend it<br><code>agentsmd-check --fix --unsafe --rule some-rule</code> |',
    ],
  ])
})

test("github: a rule's findings with one cause are one annotation", async () => {
  expect(formatGithub(await resultOf(CAUSED)).match(/^::.*/gm)).toEqual([
    '::warning title=agentsmd-check%3A some-rule,file=src/a (old).ts,line=9,endLine=9,col=3,endColumn=9::It is 100%25 wrong%0Athis change removes `f` here%0Aaffects AGENTS.md:1%0Ahelp: mend it%0AAGENTS.md:2 It is 100%25 wrong',
  ])
})

test('markdown: ten rows are open, and those past the limit in bytes are counted', async () => {
  const wide = () => finding('error', place('AGENTS.md', 1), { message: '错'.repeat(100) })
  const text = formatMarkdown(await resultOf(Array.from({ length: 50 }, wide)), { mostBytes: 8000 })
  const [open, folded] = text.split('<summary>40 more findings').map((part) => part.match(/^\| \*\*error/gm).length)
  expect(open).toBe(10)
  expect(text).toContain(`${40 - folded} more rows did not fit.`)
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(8000)
})

test('gitlab: one entry for each finding, at its cause', async () => {
  const findings = [CAUSED[0], { ...FINDINGS[1], fingerprint: 'e' }]
  expect(JSON.parse(formatGitlab(await resultOf(findings)))).toEqual([
    {
      description: 'It is 100% wrong. Help: mend it',
      check_name: 'some-rule',
      fingerprint: 'e',
      severity: 'major',
      location: { path: 'AGENTS.md', lines: { begin: 4, end: 4 } },
    },
    {
      description: 'It is 100% wrong (AGENTS.md:1). Help: mend it',
      check_name: 'some-rule',
      fingerprint: 'f1',
      severity: 'minor',
      location: { path: 'src/a (old).ts', lines: { begin: 9, end: 9 } },
    },
  ])
})
