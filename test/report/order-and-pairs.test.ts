import { describe, expect, test } from 'vitest'
import { defineRule, lint } from '../../src/index.ts'
import { formatGithub } from '../../src/report/github.ts'
import { formatJson } from '../../src/report/json.ts'
import { formatSarif } from '../../src/report/sarif.ts'
import { formatText } from '../../src/report/text.ts'

const [CENTS, UTC] = ['- Store money as integer cents.\n', '- Write all timestamps in UTC.\n']

test('what misleads an agent most is printed first', async () => {
  const files = {
    'AGENTS.md': `${CENTS}- Indent with tabs.\n- Read [the guide](docs/gone.md).\n`,
    'api/AGENTS.md': `${CENTS}- Indent with spaces.\n- Indent with tabs.\n`,
    'z/agents.md': UTC,
  }
  const printed = [...formatText(await lint({ files }), false).matchAll(/^(?:error|warning)\[(.+?)\]/gm)]
  expect([...new Set(printed.map(([, rule]) => rule))]).toEqual([
    'unloaded-file',
    'stale-path',
    'contradiction',
    'duplicate-rule',
  ])
})

describe('notes', () => {
  const remarks = (id, times, more = {}) =>
    defineRule({
      id,
      severity: 'note',
      summary: 'A remark.',
      why: '',
      check: ({ files: [{ source }] }) =>
        Array.from({ length: times }, (_, start) => ({
          at: source.place({ start, end: start + 1 }),
          message: 'Noted',
          help: 'mend it',
          ...more,
        })),
    })
  const resultOf = (...customRules) =>
    lint({ files: { 'AGENTS.md': CENTS }, customRules, rules: customRules.map(({ id }) => id) })
  const rulesIn = (text) => [...text.matchAll(/^note\[(.+?)\]|^::notice title=\S+ (\w+),/gm)].map(([, a, b]) => a ?? b)

  test('a note is one sentence, with its help below', async () => {
    expect(formatText(await resultOf(remarks('remark', 1)), false)).toMatch(
      /^note\[remark\]: AGENTS\.md:1: Noted\n {2}= help: mend it\n\n1 note/,
    )
  })

  test('five are shown: those with a fix first, and two of a rule before its third', async () => {
    const fix = { title: 'Mend it', safe: false, changes: [] }
    const result = await resultOf(remarks('many', 6), remarks('few', 1), remarks('proven', 1, { fix }))
    for (const format of [
      (options) => formatText(result, false, options),
      (options) => formatGithub(result, options),
    ]) {
      expect(rulesIn(format({}))).toEqual(['proven', 'many', 'many', 'few', 'many'])
      expect(format({})).toContain('\n3 more notes; --notes shows all.\n')
      expect(rulesIn(format({ allNotes: true }))).toHaveLength(8)
      expect(format({ allNotes: true })).not.toContain('more note')
    }
    expect(JSON.parse(formatJson(result)).findings).toHaveLength(8)
    expect(JSON.parse(formatSarif(result, '1.0.0')).runs[0].results).toHaveLength(8)
  })
})

describe('a grouped finding', async () => {
  const files = { 'AGENTS.md': `${CENTS}${UTC}`, 'api/AGENTS.md': `# API\n\n${UTC}${CENTS}` }
  const result = await lint({ files, rules: ['duplicate-rule'] })

  test.for([
    ['text', formatText(result, false)],
    ['github', formatGithub(result).replace(',line=', ':')],
  ])('in %s each place is printed once', ([, output]) => {
    expect(output.match(/(?:api\/)?AGENTS\.md:\d/g)).toEqual([
      'api/AGENTS.md:3',
      'api/AGENTS.md:4',
      'AGENTS.md:2',
      'AGENTS.md:1',
    ])
  })

  test('in json it keeps its pairs, beside the flat list', () => {
    const [{ related }] = JSON.parse(formatJson(result)).findings
    expect(related.map(({ path, line, counterparts }) => [path, line, counterparts?.map((each) => each.line)])).toEqual(
      [
        ['api/AGENTS.md', 3, [2]],
        ['api/AGENTS.md', 4, [1]],
        ['AGENTS.md', 2, undefined],
        ['AGENTS.md', 1, undefined],
      ],
    )
  })
})
