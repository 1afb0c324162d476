import { describe, expect, test } from 'vitest'
import { lint, writeBaseline } from '../../src/index.ts'
import { cli } from '../support/cli.ts'
import { commit, git, read, repository, write } from '../support/folders.ts'

/** About 50 bytes a line, and no line twice. */
const section = (name, lines) =>
  `## ${name}\n${Array.from({ length: lines }, (_, at) => `| ${name} ${at} | ships from dock ${at * 7} within the day |\n`).join('')}`

const CUT = section('Crates', 600) + section('Safety', 2) + section('Pallets', 200)
const newIn = async (cwd) =>
  (await lint({ cwd, base: 'HEAD', rules: ['byte-budget'] })).findings.map(
    ({ path, severity }) => `${severity} ${path}`,
  )

describe('a file that was already cut', () => {
  const ROOT = ['error AGENTS.md']
  test.for([
    ['loses further sections', { 'AGENTS.md': section('Boxes', 200) + CUT }, ROOT],
    ['loses a few more bytes of the line that is cut', { 'AGENTS.md': `#\n${CUT}` }, ['warning AGENTS.md']],
    ['loses some hundred bytes more', { 'AGENTS.md': section('Boxes', 15) + CUT }, ['warning AGENTS.md']],
    ['loses over 1 KB more', { 'AGENTS.md': section('Boxes', 25) + CUT }, ROOT],
    [
      'shrinks, but a received section moves past the cut',
      { 'AGENTS.md': CUT.replace(section('Safety', 2), '').slice(0, -900) + `\n${section('Safety', 2)}` },
      ROOT,
    ],
    ['loses less', { 'AGENTS.md': CUT.replace(section('Crates', 20), '') }, []],
    ['gains a section past the cut', { 'AGENTS.md': CUT + section('Tags', 5) }, ['warning AGENTS.md']],
    ['gains a line past the cut', { 'AGENTS.md': `${CUT}| Tags | ship at noon |\n` }, ['warning AGENTS.md']],
    ['has a lost line reworded', { 'AGENTS.md': CUT.replace('Pallets 9 | ships', 'Pallets 9 | sails') }, []],
    ['has a received line reworded', { 'AGENTS.md': CUT.replace('ships', 'sails') }, []],
    [
      'gives its lost end to a nested file',
      { 'AGENTS.md': section('Crates', 600), 'a/AGENTS.md': section('Pallets', 190) },
      [],
    ],
    ['gains a nested file that gets no room', { 'a/AGENTS.md': section('Tags', 5) }, ['error a/AGENTS.md']],
  ])('%s', async ([, change, expected]) => {
    expect(await newIn(write(repository({ 'AGENTS.md': CUT }), change))).toEqual(expected)
  })

  test('fails for a short section that is newly lost, and so does a first cut', async () => {
    const head = section('Crates', 700).slice(0, 32_700)
    const text = `${head}\n## Safety\n- Never drop the orders table.\n`
    const longer = (old) => old.replace('Crates', `Crates${' and more'.repeat(6)}`)
    const cut = text + section('Pallets', 50)
    expect(await newIn(write(repository({ 'AGENTS.md': cut }), { 'AGENTS.md': longer(cut) }))).toEqual(ROOT)
    const full = section('Crates', 700).slice(0, 32_760)
    expect(await newIn(write(repository({ 'AGENTS.md': full }), { 'AGENTS.md': longer(full) }))).toEqual(ROOT)
  })

  test('only warns where the last bit of a long section goes', async () => {
    const cut = `${section('Crates', 700).slice(0, 32_700)}\n## Docks\n- Weigh each crate.\n${section('Pallets', 50).slice(11)}`
    const longer = cut.replace('Crates', `Crates${' and more'.repeat(7)}`)
    expect(await newIn(write(repository({ 'AGENTS.md': cut }), { 'AGENTS.md': longer }))).toEqual(['warning AGENTS.md'])
  })

  test('is followed through a rename', async () => {
    const root = write(repository({ 'a/AGENTS.md': CUT }), { 'a/AGENTS.md': null, 'b/AGENTS.md': CUT })
    expect(await newIn(root)).toEqual([])
    expect(await newIn(write(root, { 'b/AGENTS.md': section('Boxes', 100) + CUT }))).toEqual(['error b/AGENTS.md'])
  })

  test('is blamed for more in spite of the baseline, until that is written again', async () => {
    const cwd = repository({ 'AGENTS.md': CUT })
    await writeBaseline({ cwd })
    commit(cwd)
    expect(await newIn(cwd)).toEqual([])
    expect(await newIn(write(cwd, { 'AGENTS.md': section('Boxes', 200) + CUT }))).toEqual(ROOT)
    await writeBaseline({ cwd })
    expect(await newIn(cwd)).toEqual([])
  })
})

test('a start that shrinks is not blamed when our budget then ends in another file', async () => {
  const files = { '.agentsmd-check.yml': 'budgets: { claude: 1000 }\n', 'a.md': section('Crates', 30) }
  const root = repository({ ...files, 'CLAUDE.md': `@a.md\n\n${section('Boxes', 30)}` })
  expect(await newIn(write(root, { 'CLAUDE.md': '@a.md\n' }))).toEqual([])
})

describe('line ends', () => {
  const NEARLY_FULL = '| 10 | 450 |\n'.repeat(2470)

  test.for([
    ['core.autocrlf', '', 'true'],
    ['an attribute', '*.md eol=crlf\n', 'false'],
  ])('that come from %s are no change', async ([, attributes, autocrlf]) => {
    const root = repository({ '.gitattributes': attributes, 'AGENTS.md': NEARLY_FULL })
    git(root, 'config', 'core.autocrlf', autocrlf)
    git(write(root, { 'AGENTS.md': null }), 'checkout', '--', '.')
    expect(read(root, 'AGENTS.md')).toContain('\r\n')
    expect(await newIn(root)).toEqual([])
    expect(cli(root, 'diff', 'HEAD').stdout).toMatch(/^No tool gains or loses anything/)
  })

  test('that the change would commit are one', async () => {
    const root = write(repository({ 'AGENTS.md': NEARLY_FULL }), { 'AGENTS.md': NEARLY_FULL.replaceAll('\n', '\r\n') })
    git(root, 'config', 'core.autocrlf', 'false')
    expect(await newIn(root)).toEqual(['error AGENTS.md'])
  })
})

test.for([
  ['may shrink', { 'a/AGENTS.md': section('Crates', 15) }, []],
  ['may be edited', { 'a/AGENTS.md': section('Boxes', 20) }, []],
  ['may be renamed', { 'a/AGENTS.md': null, 'b/AGENTS.md': section('Crates', 20) }, []],
  ['may not grow', { 'a/AGENTS.md': section('Crates', 21) }, ['a/AGENTS.md']],
  ['excuses no other', { 'AGENTS.md': section('Boxes', 11) }, ['AGENTS.md']],
])('a file over its cap %s', async ([, change, expected]) => {
  const config = 'rules: { context-size: { severity: error, maxLines: 10 } }\n'
  const cwd = write(repository({ '.agentsmd-check.yml': config, 'a/AGENTS.md': section('Crates', 20) }), change)
  const { findings } = await lint({ cwd, base: 'HEAD', rules: ['context-size'] })
  expect(findings.map(({ path }) => path)).toEqual(expected)
})
