import { describe, expect, test } from 'vitest'
import { lint, split } from '../../src/index.ts'
import { applied, BRIDGE, textsOf, utf16 } from './support.ts'

/** About 60 bytes a line, and no line twice. */
const facts = (name, lines) =>
  Array.from({ length: lines }, (_, at) => `- ${name} number ${at} ships from dock ${at * 7} within the day.\n`).join(
    '',
  )
const orders = (name, lines) =>
  Array.from(
    { length: lines },
    (_, at) => `- Weigh each ${name} crate of class ${at} before the loading starts.\n`,
  ).join('')
const budget = (bytes, more = '') => ({ '.agentsmd-check.yml': `budgets: { codex: ${bytes} }\n${more}` })
const RULES = '## Rules\n\n- Never drop the orders table.\n'
const guide = (text, heading = 'Docks') => `# Shop\n\n## ${heading}\n\n${text}\n${RULES}`
const SMALL = budget(600)
const DOCKS = facts('Crate', 40)

/** Also checks that it fits and is final. */
async function done(files, options) {
  const result = await split({ files, ...options })
  expect(result.notices.filter((each) => !each.startsWith('The other remedy'))).toEqual([])
  expect(result.fits).toBe(true)
  expect((await split({ files: applied(files, result), ...options })).patch).toBe('')
  return textsOf(result)
}

const movedFrom = async (files) => (await split({ files })).moves.map(({ from, heading }) => `${from} ${heading}`)

test('moves a section word for word, and leaves its heading and one line', async () => {
  const result = await split({ files: { 'AGENTS.md': guide(DOCKS), ...SMALL } })
  expect(textsOf(result)).toEqual({
    'AGENTS.md': guide('When a task needs details on "Docks", read [agent-docs/docks.md](agent-docs/docks.md).\n'),
    'agent-docs/docks.md': `Part of [AGENTS.md](../AGENTS.md). Read paths outside links as if written there, in the repository root.\n\n# Shop\n\n## Docks\n\n${DOCKS}`,
  })
  expect(result).toMatchObject({
    moves: [{ from: 'AGENTS.md', line: 5, heading: 'Docks', to: 'agent-docs/docks.md' }],
    chains: [{ name: 'Codex at the repository root', before: guide(DOCKS).length, after: 147, max: 600 }],
    notices: [expect.stringContaining('raise project_doc_max_bytes in .codex/config.toml')],
  })
})

test('changes nothing where every chain has room', async () => {
  expect(await split({ files: { 'AGENTS.md': guide(DOCKS) } })).toMatchObject({ patch: '', chains: [], fits: true })
})

describe('chooses', () => {
  const TABLE = `| Dock | Hours |\n| --- | --- |\n${'| 10 | 450 |\n'.repeat(150)}`

  test.for([
    ['orders', `## Loading\n\n${orders('small', 20)}`],
    [
      'commands',
      `## Setup\n\n\`\`\`sh\n${'ship --dock north --crate large --weight heavy --now\n'.repeat(20)}\`\`\`\n`,
    ],
    ['whatever stands under a mandatory heading', `## Loading (MANDATORY)\n\n${facts('Box', 20)}`],
    [
      'orders in Chinese',
      `## 装货\n\n${Array.from({ length: 25 }, (_, at) => `- 不要把第 ${at} 类货箱放在码头上过夜。\n`).join('')}`,
    ],
  ])('reference text before %s, though it is more to move', async ([, text]) => {
    const files = { 'AGENTS.md': `# Shop\n\n${text}\n## Docks\n\n${TABLE}`, ...budget(3000) }
    expect(await movedFrom(files)).toEqual(['AGENTS.md Docks'])
  })

  test.for([
    [
      'a rule that is worded as a fact',
      `## Layers\n\n${facts('Box', 18)}\n**Dependency rule**: the core never imports the app.\n`,
    ],
    [
      'text on how to deal with the user',
      `## Readiness\n\n${'If the user has no issue yet, the task is unlikely to be ready.\n'.repeat(18)}`,
    ],
    ['contracts', `## Key Contracts\n\n${facts('Box', 20)}`],
  ])('a longer description before %s', async ([, text]) => {
    const files = { 'AGENTS.md': `# Shop\n\n${text}\n## Docks\n\n${facts('Crate', 24)}`, ...budget(2400) }
    expect(await movedFrom(files)).toEqual(['AGENTS.md Docks'])
  })

  test('the rules of one subject before general ones', async () => {
    const text = `# Shop\n\n## Principles\n\n${orders('small', 18)}\n## Cranes\n\n${orders('large', 22)}`
    expect(await movedFrom({ 'AGENTS.md': text, ...budget(2000) })).toEqual(['AGENTS.md Cranes'])
  })

  test.for([
    ['a short list', `Loading:\n${facts('Crate', 10)}${orders('small', 6)}${facts('Box', 6)}`],
    [
      'a list and the text that refers to it',
      `${facts('Crate', 20)}\n${'Weigh the crates above, and label them.\n'.repeat(12)}`,
    ],
    ['a description and its short note', `${facts('Crate', 20)}\nAsk for a crane early.\n`],
  ])('all of %s, and says to read it first', async ([, text]) => {
    const files = await done({ 'AGENTS.md': guide(text), ...budget(1200) })
    expect(files['AGENTS.md']).toBe(
      guide('Before a task that involves "Docks", read and follow [agent-docs/docks.md](agent-docs/docks.md).\n'),
    )
  })

  test('the folder as the time to read rules that name no subject', async () => {
    const files = await done({ 'api/AGENTS.md': guide(orders('small', 40), 'Common Pitfalls'), ...SMALL })
    expect(files['api/AGENTS.md']).toContain('Before you change files in `api/`, read and follow [')
  })

  test('nothing from a page about agents, nor from a guide for its sake', async () => {
    const files = (title) => ({
      'AGENTS.md': guide(facts('Box', 30)),
      'docs/AGENTS.md': `# ${title}\n\n## Docks\n\n${DOCKS}`,
      ...budget(3000),
    })
    expect(await split({ files: files('Agent Reference') })).toMatchObject({
      patch: '',
      notices: expect.arrayContaining([
        expect.stringContaining('docs/AGENTS.md is documentation about agents, so rename it'),
      ]),
    })
    expect((await lint({ files: files('Agent Reference'), rules: ['byte-budget'] })).findings).toMatchObject([
      { severity: 'warning' },
    ])
    expect(await movedFrom(files('Agent guide'))).toContain('docs/AGENTS.md Docks')
  })

  test('the descriptions of a list, and leaves its ban', async () => {
    const text = `Loading:\n${facts('Crate', 20)}- Never stack wet crates.\n${facts('Box', 20)}`
    const files = await done({ 'AGENTS.md': guide(text), ...SMALL })
    expect(files['AGENTS.md']).toContain('Loading:\n- Never stack wet crates.\n\nWhen a task needs more details')
    expect(files['agent-docs/docks.md']).toContain(`## Docks\n\nLoading:\n${facts('Crate', 20)}${facts('Box', 20)}`)
  })

  test('orders where nothing else is left, and says to read them first', async () => {
    const files = await done({ 'AGENTS.md': guide(orders('small', 40)), ...SMALL })
    expect(files['AGENTS.md']).toMatch(/^Before a task that involves "Docks", /m)
    expect(files['AGENTS.md']).toContain(RULES)
  })

  test('no orders for a chain that is only nearly full', async () => {
    const text = guide(orders('small', 40))
    expect(await movedFrom({ 'AGENTS.md': text, ...budget(text.length + 10) })).toEqual([])
  })

  test('the parent where that spares many children, and else the child', async () => {
    const files = (large) => ({
      'AGENTS.md': guide(facts('Crate', 30)),
      ...Object.fromEntries(
        ['a', 'b', 'c', 'd', 'e'].map((name, at) => [`${name}/AGENTS.md`, guide(facts(name, at < large ? 30 : 1))]),
      ),
      ...budget(3000),
    })
    expect(await movedFrom(files(5))).toEqual(['AGENTS.md Docks'])
    expect(await movedFrom(files(1))).toEqual(['a/AGENTS.md Docks'])
  })

  test('the end of a section that is far larger than what must go', async () => {
    const files = await done({ 'AGENTS.md': guide(facts('Crate', 600)) })
    expect(files['AGENTS.md']).toContain(facts('Crate', 450))
    expect(files['AGENTS.md'].length).toBeLessThan(32_768 * 0.9)
  })

  test('one page for many short sections', async () => {
    const sections = Array.from({ length: 300 }, (_, at) => `## Dock ${at}\n\n${facts(`Box ${at}`, 2)}`)
    const files = await done({ 'AGENTS.md': `# Shop\n\n${RULES}\n${sections.join('\n')}` })
    expect(Object.keys(files)).toEqual(['AGENTS.md', 'agent-docs/shop.md'])
  })
})

describe('holds', () => {
  const capped = (option) => ({ '.agentsmd-check.yml': `rules: { context-size: { severity: error, ${option} } }` })

  // prettier-ignore
  test.for([
    ['a budget with imports', { 'CLAUDE.md': `${BRIDGE}\n${guide(facts('Box', 30))}`, 'AGENTS.md': guide(DOCKS), '.agentsmd-check.yml': 'budgets: { claude: 1500 }' }],
    ['a cap on lines', { 'CLAUDE.md': guide(DOCKS), ...capped('maxLines: 30') }],
    ['a cap on bytes', { 'CLAUDE.md': guide(DOCKS), ...capped('maxBytes: 1500') }],
    ["a tool's limit for one file", { '.windsurf/rules/a.md': `---\ntrigger: always_on\n---\n${guide(facts('Crate', 260))}` }],
    ['the limit of a file that arrives on a read', { 'AGENTS.md': RULES, 'a/AGENTS.md': guide(facts('Crate', 1900)), '.agentsmd-check.yml': 'tools: [claude]' }],
    ['a file without headings', { 'AGENTS.md': facts('Crate', 60), ...SMALL }],
    ['a file that got no room, and has a fault', { 'AGENTS.md': guide(DOCKS), 'a/AGENTS.md': guide(`${facts('Box', 40)}\nSee [a page](gone.md).\n`), ...budget(2000, 'tools: [codex]\nrules: { stale-path: error }') }],
  ])('%s', async ([, files]) => {
    const over = async (all) => (await lint({ files: all, rules: ['byte-budget', 'context-size'] })).findings.filter(({ severity }) => severity !== 'note')
    expect(await over(files)).not.toEqual([])
    expect(await over({ ...files, ...(await done(files)) })).toEqual([])
  })
})

describe('keeps', () => {
  const pageOf = async (text, more = {}) => {
    const files = await done({ 'api/AGENTS.md': guide(`${text}\n\n${DOCKS}`), ...budget(700), ...more })
    return files['api/agent-docs/docks.md']
  }
  const DOCS = { 'docs/a b.md': '', 'api/x.png': '' }

  test.for([
    ['[a](../docs/a%20b.md#top "Title")', '[a](../../docs/a%20b.md#top "Title")'],
    ['[a](<../docs/a b.md>)', '[a](<../../docs/a b.md>)'],
    ['[![a](x.png)](../docs/)', '[![a](../x.png)](../../docs/)'],
    ['A map: <img src="./x.png">', 'A map: <img src="../x.png">'],
    [
      'A map: <img src="x.png" srcset="x.png 1x, x.png 2x">',
      'A map: <img src="../x.png" srcset="../x.png 1x, ../x.png 2x">',
    ],
    ['[a](#rules)', '[a](../AGENTS.md#rules)'],
    ['[a](/docs) [b](https://example.com/x.png) `[c](x.png)` [d](gone.md)'],
  ])('the link %s', async ([link, expected = link]) => {
    expect(await pageOf(link, DOCS)).toContain(`\n${expected}\n`)
  })

  test('a guide as it is where an unquoted address would break', async () => {
    const files = { 'api/AGENTS.md': guide(`A map: <img src=x.png>\n\n${DOCKS}`), ...budget(700), ...DOCS }
    expect(await split({ files })).toMatchObject({ patch: '', fits: false })
  })

  test('the meaning of other paths, by saying where they start', async () => {
    expect(await pageOf('Maps lie in `./maps/`.')).toMatch(
      /^Part of \[api\/AGENTS\.md\]\(\.\.\/AGENTS\.md\)\. .* `api\/`\./,
    )
  })

  test('definitions and footnotes where they are used', async () => {
    const text = `${guide(`The [map][m] has [berths][b].[^1]\n\n${DOCKS}`)}- Study the [map][m].\n\n[m]: x.png\n[b]: docs/\n[^1]: Since May.\n`
    const files = await done({ 'AGENTS.md': text, 'x.png': '', 'docs/a.md': '', ...budget(700) })
    expect(files['AGENTS.md']).toMatch(/\[map\]\[m\]\.\n\n\[m\]: x\.png\n$/)
    expect(files['agent-docs/docks.md']).toMatch(
      /\n\n\[m\]: \.\.\/x\.png\n\[b\]: \.\.\/docs\/\n\[\^1\]: Since May\.\n$/,
    )
  })

  test('links with escapes', async () => {
    const links = (up) => `[a](${up}a\\(1.png) and [b](${up}b&amp;c.png)`
    const text = guide(`The map has ${links('')}.\n\n${DOCKS}`)
    const files = await done({ 'AGENTS.md': text, 'a(1.png': '', 'b&c.png': '', ...budget(700) })
    expect(files['agent-docs/docks.md']).toContain('[a](../a\\(1.png) and [b](../b&c.png)')
  })

  test('a link in a footnote', async () => {
    const text = `${guide(`The map has berths.[^1]\n\n${DOCKS}`)}\n[^1]: See [the map](x.png).\n`
    const files = await done({ 'AGENTS.md': text, 'x.png': '', ...budget(700) })
    expect(files['agent-docs/docks.md']).toContain('[^1]: See [the map](../x.png).\n')
  })

  const NESTED = `### North\n\n${facts('Crate', 8)}\n### Setup\n\n<a id="tide"></a>The tide is low.\n\n${facts('Box', 8)}`

  test('links within the guide, also to numbered namesakes', async () => {
    const text = `${guide(NESTED)}- Study [north](#north), [one](#setup) and [two](#setup-1).\n\n## Setup\n\n- Never skip the check.\n`
    const files = await done({ 'AGENTS.md': text, ...budget(600) })
    expect(files['AGENTS.md']).toContain(
      '[north](agent-docs/docks.md#north), [one](agent-docs/docks.md#setup) and [two](#setup)',
    )
  })

  test('the anchors that other files link to', async () => {
    const files = await done({
      'AGENTS.md': guide(NESTED),
      'README.md': '[a](AGENTS.md#north) [b](AGENTS.md#tide)\n',
      ...budget(600),
    })
    expect(files['AGENTS.md']).toMatch(
      /## Docks\n\n<a id="tide"><\/a>When .*\n\n### North\n\nMoved to .*\(agent-docs\/docks\.md#north\)\.\n\n## Rules/,
    )
  })

  test('the element around the text', async () => {
    const text = `<harbour>\n\n## Docks\n\n${facts('Crate', 200)}\n${RULES}\n</harbour>\n`
    const files = await done({ 'AGENTS.md': text, ...budget(500) })
    expect(files['AGENTS.md']).toMatch(/^<harbour>\n\n## Docks\n\nWhen .*\n\n## Rules[^]*<\/harbour>\n$/)
    expect(files['agent-docs/docks.md']).toContain(`<harbour>\n\n## Docks\n\n${facts('Crate', 200)}\n</harbour>\n`)
  })

  test.for([
    ['an import', '@docs/a.md'],
    ['a generated block', '<!-- BEGIN docks -->\n\nThe north dock is closed.\n\n<!-- END docks -->'],
  ])('%s in the guide', async ([, text]) => {
    const files = {
      'AGENTS.md': guide(`${DOCKS}\n${text}\n`),
      'CLAUDE.md': BRIDGE,
      'docs/a.md': '- Be brief.\n',
      ...SMALL,
    }
    expect((await done(files))['AGENTS.md']).toContain(text)
  })

  test('a ruler between sections', async () => {
    const files = await done({ 'AGENTS.md': guide(`${DOCKS}\n---\n`), ...SMALL })
    expect(files['AGENTS.md']).toContain('docks.md).\n\n---\n\n## Rules')
    expect(files['agent-docs/docks.md']).not.toContain('---')
  })

  test('CRLF and a byte order mark', async () => {
    const clean = await done({ 'AGENTS.md': guide(DOCKS), ...SMALL })
    const crlf = (text) => text.replaceAll('\n', '\r\n')
    expect(await done({ 'AGENTS.md': `\ufeff${crlf(guide(DOCKS))}`, ...SMALL })).toEqual({
      'AGENTS.md': `\ufeff${crlf(clean['AGENTS.md'])}`,
      'agent-docs/docks.md': crlf(clean['agent-docs/docks.md']),
    })
  })

  test('an identical copy identical', async () => {
    const files = await done({ 'AGENTS.md': guide(DOCKS), 'CLAUDE.md': guide(DOCKS), ...SMALL })
    expect(files['CLAUDE.md']).toBe(files['AGENTS.md'])
  })

  test('a copy that has its own opening equal below that', async () => {
    const copy = (text) => text.replace('# Shop', '# Notes on the shop\n\n<!-- Same as AGENTS.md. -->')
    const files = await done({ 'AGENTS.md': guide(DOCKS), 'CLAUDE.md': copy(guide(DOCKS)), ...SMALL })
    expect(files['CLAUDE.md']).toBe(copy(files['AGENTS.md']))
  })

  test('one finding for a lead-in that both sides of a cut list have', async () => {
    const files = { 'AGENTS.md': guide(`Crates on [the map](gone.md):\n\n${facts('Crate', 600)}`) }
    const changed = await done(files)
    expect(Object.values(changed).filter((text) => text.includes('gone.md'))).toHaveLength(2)
    const { findings } = await lint({ files: { ...files, ...changed }, rules: ['stale-path', 'duplicate-rule'] })
    expect(findings).toMatchObject([{ path: 'AGENTS.md', related: [] }])
  })

  test('its findings in a folder with brackets', async () => {
    const files = { 'app/(shop)/[id]/AGENTS.md': guide(`${DOCKS}\nSee [the map](gone.md).\n`), ...SMALL }
    const { findings } = await lint({
      files: { ...files, ...(await done(files)) },
      rules: ['context-size', 'stale-path'],
    })
    expect(findings.map(({ path }) => path)).toEqual(['app/(shop)/[id]/agent-docs/docks.md'])
  })

  const FAULT = 'See [the map](gone.md).'
  const comment = (verb) => `<!-- agentsmd-check-${verb} stale-path -->`

  // prettier-ignore
  test.for([
    ['its findings', guide(`${FAULT}\n\n${DOCKS}`), 1],
    ['a suppression of the next line', guide(`${comment('disable-next-line')}\n${FAULT}\n\n${DOCKS}`), 0],
    ['a suppression of the file', `${comment('disable-file')}\n\n${guide(`${FAULT}\n\n${DOCKS}`)}`, 0],
    ['a suppressed range within the text', guide(`${comment('disable')}\n\n${FAULT}\n\n${comment('enable')}\n\n${DOCKS}\n[A plan](lost.md)\n`), 1],
    ['a suppressed range around the text', `${comment('disable')}\n\n${guide(`${FAULT}\n\n${DOCKS}`)}\n${comment('enable')}\n\n[A plan](lost.md)\n`, 1],
    ['a path that leaves the repository unjudged', guide(`${FAULT}\n\nRates lie in \`../src/rates.ts\`.\n\n${DOCKS}`), 1],
    ["the guide's levels", guide(`${FAULT}\n\n${DOCKS}`), 0, 'overrides: [{ files: [AGENTS.md], rules: { stale-path: off } }]'],
  ])('%s', async ([, text, count, config]) => {
    const files = { 'AGENTS.md': text, 'src/a.ts': '', ...budget(500, config) }
    const found = async (all) =>
      (await lint({ files: all, rules: ['stale-path', 'unused-suppression'] })).findings.map(({ severity, fingerprint }) => `${severity} ${fingerprint}`)
    const changed = await done(files)
    expect(changed['agent-docs/docks.md']).toContain(FAULT)
    expect(await found(files)).toHaveLength(count)
    expect(await found({ ...files, ...changed })).toEqual(await found(files))
  })
})

describe('a page', () => {
  const pagesOf = async (files, options) =>
    (await split({ files: { ...SMALL, ...files }, ...options })).moves.map(({ to }) => to)

  // prettier-ignore
  test.for([
    ['has a readable name', { 'AGENTS.md': guide(DOCKS, '2.1 🚢 Docks & Berths (`src/docks/`)') }, 'agent-docs/docks-berths.md'],
    ['is not named like a guide', { 'AGENTS.md': guide(DOCKS, 'Agents') }, 'agent-docs/agents-notes.md'],
    ['overwrites nothing, in any letter case', { 'AGENTS.md': guide(DOCKS), 'agent-docs/Docks.md': 'x' }, 'agent-docs/more-docks.md'],
    ['is not ignored', { 'AGENTS.md': guide(DOCKS), '.gitignore': 'docks*\n' }, 'agent-docs/more-docks.md'],
    ["lies outside a tool's folder", { '.claude/rules/a.md': guide(DOCKS), '.agentsmd-check.yml': 'budgets: { claude: 2000 }' }, 'agent-docs/docks.md'],
    ['goes into a folder beside its guide', { 'api/AGENTS.md': guide(DOCKS) }, 'api/docs/ai/docks.md', 'docs\\ai'],
    ['goes beside its guide', { 'api/AGENTS.md': guide(DOCKS) }, 'api/docks.md', '.'],
    ['goes into one folder at the root', { 'api/AGENTS.md': guide(DOCKS) }, 'docs/ai/api/docks.md', '/docs/ai/'],
  ])('%s', async ([, files, path, folder]) => {
    expect(await pagesOf(files, { folder })).toEqual([path])
  })

  test.for([
    [
      '码头',
      '号货箱是这个码头的主要货物。',
      '任务需要“码头”的细节时，请阅读 [agent-docs/码头.md](agent-docs/码头.md)。',
    ],
    ['碼頭', '號貨箱是這個碼頭的主要貨物。', '任務需要「碼頭」的細節時，請閱讀'],
    ['埠頭', '号の木箱はこの埠頭の主な貨物です。', '「埠頭」に関わる作業の前に必ず読むこと: ['],
    ['부두', '번 상자는 이 부두의 주요 화물입니다.', '"부두" 관련 작업 전에 반드시 읽을 것: ['],
  ])("is announced in its guide's language: %s", async ([heading, words, line]) => {
    const text = Array.from({ length: 40 }, (_, at) => `- ${at} ${words}\n`).join('')
    expect((await done({ 'AGENTS.md': guide(text, heading), ...budget(500) }))['AGENTS.md']).toContain(line)
  })

  test.for(['../docs', 'a/../../b', 'C:\\docs', ''])('cannot go to %j', async (folder) => {
    await expect(pagesOf({ 'AGENTS.md': guide(DOCKS) }, { folder })).rejects.toThrow('must be a plain path')
  })
})

// prettier-ignore
test.for([
  ['a generated file', { 'AGENTS.md': `<!-- Generated by scripts/sync. -->\n${guide(DOCKS)}` }, 'AGENTS.md is generated'],
  ['a credential', { 'AGENTS.md': guide(`${DOCKS}\nToken: ${['ghp', 'Zq3vB8nK1xT7mW4cR9yL2dF6hJ0sP5aE8uGo'].join('_')}\n`) }, 'holds a credential'],
  ['UTF-16', { 'AGENTS.md': utf16(guide(DOCKS)) }, 're-encode it first'],
  ['an ignored folder', { 'AGENTS.md': guide(DOCKS), '.gitignore': 'agent-docs/\n' }, 'git would ignore agent-docs/docks.md; choose another folder'],
  ['a file in the way', { 'AGENTS.md': guide(DOCKS), 'agent-docs': 'x' }, 'agent-docs is not a folder'],
  ['a linked folder', { 'AGENTS.md': guide(DOCKS), 'docs/a.txt': '', 'agent-docs': { symlink: 'docs' } }, 'agent-docs is a link'],
  ['a page that would load', { 'AGENTS.md': guide(DOCKS), 'opencode.json': '{"instructions":["agent-docs/*.md"]}' }, 'OpenCode would load agent-docs/docks.md unasked'],
  ['text that cannot move', { 'AGENTS.md': guide(`<!-- BEGIN docks -->\n\n${DOCKS}\n<!-- END docks -->\n`) }, 'the rest cannot move'],
])('says why it stops at %s', async ([, files, why]) => {
  const { patch, fits, notices } = await split({ files: { ...files, ...SMALL } })
  expect({ patch, fits }).toEqual({ patch: '', fits: false })
  expect(notices.join('\n')).toContain(why)
  expect(notices.join('\n')).toMatch(/^Codex at the repository root is still [\d,]+ bytes over/m)
})

test('takes from the child what a generated parent cannot give', async () => {
  const parent = `<!-- Generated by scripts/sync. -->\n${guide(facts('Box', 15))}`
  const { moves, fits } = await split({ files: { 'AGENTS.md': parent, 'a/AGENTS.md': guide(DOCKS), ...budget(2000) } })
  expect({ fits, from: moves.map(({ from }) => from) }).toEqual({ fits: true, from: ['a/AGENTS.md'] })
})
