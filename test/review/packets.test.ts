import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reviewPackets } from '../../src/api/review.ts'
import { answerOf, CHATTY, pairsIn, reviewed, rules, SHOP, side, SILENT } from './support.ts'

const pathsIn = async (files, options = {}) => (await reviewPackets({ files, ...options })).map(({ paths }) => paths)
const nothingIn = (packets) => packets.map(({ id }) => JSON.stringify({ packet: id, contradictions: [] })).join('\n')
const afterReading = async (files, options = {}) =>
  (await reviewed(files, { ...options, answers: nothingIn(await reviewPackets({ files, ...options })) })).files

test('a packet holds the task, each file with its scope and line numbers, and the form of the answer', async () => {
  const rule = '---\nglobs: "*.ts"\n---\nExport nothing by default.\n'
  const [packet, ...others] = await reviewPackets({ files: { ...SHOP, '.cursor/rules/ts.mdc': rule, 'a.ts': '' } })
  expect(others).toEqual([])
  expect(packet.text).toContain(`=== AGENTS.md (applies to the whole repository) ===\n1| # Shop\n3| - ${SILENT}\n`)
  expect(packet.text).toContain(`=== api/AGENTS.md (applies to api/) ===\n1| - ${CHATTY}\n`)
  expect(packet.text).toContain('(applies to files matching *.ts in the whole repository)')
  expect(packet.text).toContain(`{"packet": "${packet.id}", "contradictions"`)
})

test('credentials are masked', async () => {
  const secret = ['ghp', 'Zq3vB8nK1xT7mW4cR9yL2dF6hJ0sP5aE8uGo'].join('_')
  const [{ text }] = await reviewPackets({ files: { 'AGENTS.md': `Token: ${secret}\n` } })
  expect(text).toContain('Token: ••••')
  expect(text).not.toContain(secret.slice(8))
})

test('bridges, exact copies, data and ignored files are left out; imported prose is not', async () => {
  const files = {
    ...SHOP,
    'GEMINI.md': SHOP['AGENTS.md'],
    'CLAUDE.md': '@AGENTS.md\n@package.json\n@docs/style.md\n',
    'package.json': '{ "name": "shop" }',
    'docs/style.md': 'Wrap lines.\n',
    '.agentsmd-check.yml': 'ignore: [api]\n',
  }
  expect(await pathsIn(files)).toEqual([['AGENTS.md', 'docs/style.md']])
})

test('a linked page is reviewed with the files that send an agent there, and a claim may quote it', async () => {
  const files = {
    'AGENTS.md': `- ${SILENT}\n- Read [the guide](docs/guide.md).\n`,
    'docs/guide.md': `${CHATTY}\n`,
    'docs/other.md': 'Hi.\n',
  }
  expect(await pathsIn(files)).toEqual([['AGENTS.md', 'docs/guide.md']])
  const claim = { why: '', a: side('AGENTS.md', 1, 'without a word'), b: side('docs/guide.md', 1, 'every step') }
  expect(await pairsIn((await reviewed(files, { answers: answerOf(claim) })).files)).toEqual([
    'AGENTS.md:1 docs/guide.md:1',
  ])
})

test('any two lines whose scopes overlap meet in a packet, and none is too large', async () => {
  const folders = ['', 'a/', 'a/b/', 'a/c/', 'd/']
  const sizes = fc.array(fc.integer({ min: 0, max: 70 }), { minLength: 5, maxLength: 5 })
  const property = async (counts, packetSize) => {
    const files = Object.fromEntries(folders.map((folder, at) => [`${folder}AGENTS.md`, rules(`f${at}`, counts[at])]))
    const packets = await reviewPackets({ files, packetSize })
    for (const { text } of packets) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(packetSize)
    const held = packets.map(({ text }) => new Set(text.match(/f\d-\d+-x/g)))
    const lines = folders.flatMap((folder, at) =>
      Array.from({ length: counts[at] }, (_, index) => ({ folder, name: `f${at}-${index}-x` })),
    )
    const apart = lines.filter((a) =>
      lines.some((b) => a.folder.startsWith(b.folder) && !held.some((names) => names.has(a.name) && names.has(b.name))),
    )
    expect(apart).toEqual([])
  }
  await fc.assert(fc.asyncProperty(sizes, fc.integer({ min: 6000, max: 14_000 }), property), { seed: 1, numRuns: 15 })
})

test('a large file is cut before a heading, and a later part says where it stands', async () => {
  const packets = await reviewPackets({ files: { 'AGENTS.md': `# Shop\n${rules('a', 40)}` }, packetSize: 6000 })
  expect(packets[0].text).toMatch(/; continued under "Shop"\) ===\n\d+\| ## a 20\n/)
})

test('a line that is longer than a packet is sent whole', async () => {
  const long = 'word '.repeat(2000)
  const packets = await reviewPackets({ files: { ...SHOP, 'AGENTS.md': long }, packetSize: 6000 })
  expect(packets.map(({ text }) => text.includes(long) && text.includes(CHATTY))).toEqual([true])
})

test('only what changed is sent again, with what it may contradict', async () => {
  const files = await afterReading({ ...SHOP, 'web/AGENTS.md': '- Keep pages blue.\n' })
  expect(await pathsIn(files)).toEqual([])
  expect(await pathsIn({ ...files, 'AGENTS.md': `\ufeff\r\n${SHOP['AGENTS.md'].replaceAll('\n', '\r\n')}` })).toEqual(
    [],
  )
  expect(await pathsIn(files, { all: true })).toEqual([['AGENTS.md', 'api/AGENTS.md', 'web/AGENTS.md']])
  const changed = { ...files, 'web/AGENTS.md': '- Keep pages red.\n' }
  expect(await pathsIn(changed)).toEqual([['AGENTS.md', 'web/AGENTS.md']])
  expect(await pathsIn(await afterReading(changed))).toEqual([])
})

test('packets can be answered one by one', async () => {
  const options = { packetSize: 6000 }
  let files = { 'AGENTS.md': rules('a', 40), 'api/AGENTS.md': rules('b', 40) }
  const packets = await reviewPackets({ files, ...options })
  expect(packets.length).toBeGreaterThan(2)
  for (const [index, packet] of packets.entries()) {
    const result = await reviewed(files, { ...options, answers: nothingIn([packet]) })
    expect(result.unread).toBe(packets.length - index - 1)
    files = result.files
  }
})

test('an answer to a packet that has changed since is no reading of it', async () => {
  const answers = nothingIn(await reviewPackets({ files: SHOP }))
  const { summary, lines } = await reviewed({ ...SHOP, 'AGENTS.md': '- Sign tags.\n' }, { answers })
  expect(summary).toBe('The review is incomplete, with 1 packet unread.')
  expect(lines).toEqual([expect.stringContaining('names no packet that is due')])
})

test.for([100, NaN])('the packet size %d is refused', async (packetSize) => {
  await expect(reviewPackets({ files: SHOP, packetSize })).rejects.toThrow('at least 6000')
})
