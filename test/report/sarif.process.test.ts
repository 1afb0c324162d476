import path from 'node:path'
import { expect, test } from 'vitest'
import { RULES } from '../../rules/index.ts'
import { lint } from '../../src/api/lint.ts'
import { formatSarif } from '../../src/report/sarif.ts'
import { cli } from '../support/cli.ts'
import { read, repository } from '../support/folders.ts'
import { agentsWith, BROKEN_IMPORT, CLEAN, MANY_KINDS } from '../support/samples.ts'
import { resultsIn, schemaErrors } from '../support/sarif.ts'

const sarifOf = async (files) => JSON.parse(formatSarif(await lint({ files }), '1.2.3'))

test('from a subfolder, paths start at the root and are encoded', () => {
  const root = repository({ ...CLEAN, 'web app/账单 #1 100%/CLAUDE.md': '@docs/gone.md\n' })
  const cwd = path.join(root, 'web app')
  const { stdout } = cli(cwd, '--format', 'sarif', '--sarif', 'copy.sarif')
  expect(resultsIn(JSON.parse(stdout))).toEqual([
    'broken-import web%20app/%E8%B4%A6%E5%8D%95%20%231%20100%25/CLAUDE.md:1',
  ])
  expect(schemaErrors(JSON.parse(stdout))).toEqual([])
  expect(read(cwd, 'copy.sarif')).toBe(stdout)
})

test('findings of many kinds pass the schema, which does catch a raw space', async () => {
  const log = await sarifOf(MANY_KINDS)
  expect(new Set(log.runs[0].results.map(({ ruleId }) => ruleId)).size).toBeGreaterThanOrEqual(6)
  expect(schemaErrors(log)).toEqual([])
  log.runs[0].results[0].locations[0].physicalLocation.artifactLocation.uri = 'a b'
  expect(schemaErrors(log)).toHaveLength(1)
})

test('every rule is described as code scanning requires', async () => {
  const { runs } = await sarifOf(CLEAN)
  expect(runs).toMatchObject([{ columnKind: 'utf16CodeUnits', tool: { driver: { semanticVersion: '1.2.3' } } }])
  expect(runs[0]).not.toHaveProperty('automationDetails')
  expect(runs[0].tool.driver.rules.map(({ id }) => id)).toEqual(RULES.map(({ id }) => id))
  const description = { text: expect.stringMatching(/^.{1,1024}$/s) }
  for (const rule of runs[0].tool.driver.rules) {
    expect(rule).toMatchObject({ shortDescription: description, fullDescription: description })
    expect(rule.help).toEqual({ text: expect.stringMatching(/\S/), markdown: expect.stringMatching(/\S/) })
    expect(rule.help.markdown).not.toMatch(/\]\((?!https?:)[\w./-]+\.md/)
  }
})

test('each result has its rule, a file, our fingerprint alone, and a link to each related place', async () => {
  const { results, tool } = (await sarifOf(MANY_KINDS)).runs[0]
  expect(results.flatMap(({ relatedLocations }) => relatedLocations)).not.toEqual([])
  for (const { ruleId, ruleIndex, locations, partialFingerprints, message, relatedLocations } of results) {
    expect(tool.driver.rules[ruleIndex].id).toBe(ruleId)
    expect(Object.keys(MANY_KINDS)).toContain(decodeURIComponent(locations[0].physicalLocation.artifactLocation.uri))
    expect(Object.keys(partialFingerprints)).toEqual(['agentsmdCheck/v1'])
    const links = [...message.text.matchAll(/(?<!\\)\]\((\d+)\)/g)].map((match) => Number(match[1]))
    expect(links).toEqual(relatedLocations.map(({ id }) => id))
  }
  expect(new Set(results.map((each) => each.partialFingerprints['agentsmdCheck/v1'])).size).toBe(results.length)
})

test('columns count UTF-16 units after the byte order mark, and the end is exclusive', async () => {
  const { runs } = await sarifOf({ 'CLAUDE.md': '\ufeff🚀 见 @docs/gone.md\n' })
  expect(runs[0].results[0].locations[0].physicalLocation.region).toEqual({
    startLine: 1,
    startColumn: 6,
    endLine: 1,
    endColumn: 19,
  })
})

test('a file with a link to it is reported once, under its own name', async () => {
  const files = { ...CLEAN, ...agentsWith('- Run `npm run gone` next.'), 'CLAUDE.md': { symlink: 'AGENTS.md' } }
  expect(resultsIn(await sarifOf(files))).toEqual(['stale-command AGENTS.md:5'])
})

test("a finding's edits are one fix, and a fix that creates a file is left out", async () => {
  const files = { 'CLAUDE.md': '见@a.md\n', 'a.md': '- Use Go.\n', 'api/AGENTS.md': '- Use port 80.\n' }
  const log = await sarifOf(files)
  const fixes = Object.fromEntries(log.runs[0].results.map((each) => [each.ruleId, each.fixes]))
  expect(Object.keys(fixes)).toContain('missing-bridge')
  expect(fixes['missing-bridge']).toBeUndefined()
  expect(fixes['broken-import']).toHaveLength(1)
  const [{ artifactLocation, replacements }] = fixes['broken-import'][0].artifactChanges
  const [{ deletedRegion, insertedContent }] = replacements
  const text = files[artifactLocation.uri]
  expect(
    text.slice(0, deletedRegion.startColumn - 1) + insertedContent.text + text.slice(deletedRegion.endColumn - 1),
  ).toBe('见 @a.md\n')
  expect(schemaErrors(log)).toEqual([])
})

test('a suppressed finding is left out', async () => {
  const text = `<!-- agentsmd-check-disable-file broken-import -->\n\n${BROKEN_IMPORT['CLAUDE.md']}`
  expect(resultsIn(await sarifOf({ ...CLEAN, 'CLAUDE.md': text }))).toEqual([])
})

test("past GitHub's limits, the worst results and the first places are kept", async () => {
  const { findings, rules } = await lint({ files: { ...CLEAN, ...BROKEN_IMPORT } })
  const [error] = findings
  const related = Array.from({ length: 150 }, (_, index) => ({ ...error, line: index + 3, endLine: index + 3 }))
  const many = [...Array(25_000).fill({ ...error, severity: 'note' }), { ...error, related }]
  const { results } = JSON.parse(formatSarif({ findings: many, rules, notices: [], silenced: [] }, '1.2.3')).runs[0]
  expect([results.length, results[0].level, results[0].relatedLocations.length]).toEqual([25_000, 'error', 100])
})
