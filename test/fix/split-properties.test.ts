import path from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { lint, split } from '../../src/index.ts'
import { runsOf } from '../support/runs.ts'
import { outlineOf } from './outline.ts'
import { applied, BRIDGE } from './support.ts'

const BUDGET = 3000
const times = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n')

/** Each takes a name that no other block has, and a length. */
const BLOCKS = [
  (id, n) => times(n, (at) => `- Crate ${id}-${at} ships from the north dock within the day.`),
  (id, n) => `Berths of ${id}:\n\n${times(n, (at) => `- Berth ${id}-${at} lies beside [the map](map.txt).`)}`,
  (id, n) =>
    `Facts on ${id}\n${times(n, (at) => (at % 5 === 2 ? `- Never stack ${id}-${at}.` : `- Box ${id}-${at} is blue and rather heavy.`))}`,
  (id, n) => times(n, (at) => `${at + 1}. Weigh pallet ${id}-${at} on the scales.`),
  (id, n) => `Do these in order for ${id}:\n\n${times(n, (at) => `- ${at % 2 ? 'Test' : 'Load'} the crane of ${id}.`)}`,
  (id, n) => `| Dock ${id} | Hours |\n| --- | --- |\n${times(n, (at) => `| ${id}-${at} | from dawn until dusk |`)}`,
  (id, n) =>
    `A sample of ${id}:\n\n\`\`\`json\n${times(n, (at) => `{ "crate": "${id}-${at}", "link": "[a](b.md)" }`)}\n\`\`\``,
  (id, n) =>
    `<details>\n<summary>${id}</summary>\n\n${times(n, (at) => `- Rope ${id}-${at} is ten metres long.`)}\n\n</details>`,
  (id, n) => `**Label ${id}**\n\n${times(n, (at) => `The tide at ${id}-${at} is low by noon.`)}`,
  (id, n) => times(n, (at) => `- ${id}-${at} 号货箱每天上午从北码头发出。`),
  (id, n) => `> ${times(n, (at) => `The harbour master of ${id}-${at} is away.`).replaceAll('\n', '\n> ')}`,
  (id) => `- Moor ${id} at the quay.\n- Only in a storm may you skip that step.`,
  (id) => `Quay ${id} is on [the chart][chart].[^tide]`,
  (id) => `<!-- agentsmd-check-disable-next-line stale-path -->\nQuay ${id} had [a plan](gone-${id}.md).`,
  (id) => `Quay ${id} has [a plan](lost-${id}.md).`,
  (id) => `<!-- Checked for ${id}. -->`,
  () => '---',
]

const section = fc.record({
  depth: fc.constantFrom(2, 2, 3, 3, 4, 1),
  name: fc.constantFrom('Docks', 'Rules', 'Architecture', 'Cranes', '码头', 'Commands'),
  blocks: fc.array(fc.tuple(fc.constantFrom(...BLOCKS), fc.integer({ min: 2, max: 25 })), {
    minLength: 1,
    maxLength: 4,
  }),
})
const guide = fc.tuple(fc.array(section, { minLength: 1, maxLength: 4 }), fc.boolean())
const FOLDERS = ['', 'api/', 'api/billing/', 'web/']

function filesOf(guides) {
  const files = { '.agentsmd-check.yml': `budgets: { codex: ${BUDGET} }\n` }
  let id = 0
  guides.forEach(([sections, crlf], index) => {
    const parts = sections.flatMap(({ depth, name, blocks }) => [
      `${'#'.repeat(depth)} ${name}`,
      ...blocks.map(([make, length]) => make(`x${id++}`, length)),
    ])
    const text = `# Shop\n\n${parts.join('\n\n')}\n\n[chart]: map.txt\n[^tide]: At low tide only.\n`
    const folder = FOLDERS[index]
    files[`${folder}AGENTS.md`] = crlf ? text.replaceAll('\n', '\r\n') : text
    files[`${folder}CLAUDE.md`] = BRIDGE
    files[`${folder}map.txt`] = ''
  })
  return files
}

const textOf = (content) => Buffer.from(content).toString().replaceAll('\r\n', '\n')

/** Its lines, with each working link written from the root. */
const linesIn = (files, file) =>
  textOf(files[file])
    .replace(/(?<=\]\(|\]: )[^\s)]+/g, (url) => {
      const target = path.posix.join(path.posix.dirname(file), url)
      return target in files ? `/${target}` : url
    })
    .split('\n')

/** Each block under its headings, lead-ins and elements, as the oracle reads them. */
const placedIn = (content) => outlineOf(textOf(content), false).placed.filter((each) => !each.includes('[^tide]:'))

const findingsIn = async (files) =>
  (await lint({ files, rules: ['byte-budget', 'stale-path', 'unused-suppression', 'unloaded-file'] })).findings

test('split fits every chain, keeps each line, link, context and finding, and is final', async () => {
  let changed = 0
  const property = async (guides) => {
    const files = filesOf(guides)
    const result = await split({ files })
    const after = applied(files, result)
    expect(result.notices.filter((each) => !each.startsWith('The other remedy'))).toEqual([])
    for (const file of Object.keys(files).filter((each) => each.endsWith('AGENTS.md'))) {
      const pages = result.moves.flatMap(({ from, to }) => (from === file ? [to] : []))
      const lines = [file, ...pages].flatMap((each) => linesIn(after, each))
      expect(lines).toEqual(expect.arrayContaining(linesIn(files, file)))
      expect([file, ...pages].flatMap((each) => placedIn(after[each]))).toEqual(
        expect.arrayContaining(placedIn(files[file])),
      )
      for (const page of pages) expect(linesIn(after, file).join('\n')).toContain(`](/${page})`)
    }
    const [old, now] = [await findingsIn(files), await findingsIn(after)]
    const isCut = ({ rule }) => rule === 'byte-budget'
    expect(now.filter((each) => isCut(each) && each.severity !== 'note')).toEqual([])
    const faults = (findings) =>
      new Set(
        JSON.stringify(
          findings.filter((each) => !isCut(each)).map(({ rule, message, related }) => [rule, message, related]),
        ).match(/(?:gone|lost)-x\d+|unused-suppression|unloaded-file/g),
      )
    expect(faults(now)).toEqual(faults(old))
    expect((await split({ files: after })).patch).toBe('')
    changed += Number(result.patch !== '')
  }
  // Shrinking a tree takes minutes.
  const settings = {
    seed: Number(process.env.SEED ?? 6),
    numRuns: Number(process.env.RUNS ?? runsOf(50)),
    endOnFailure: true,
  }
  await fc.assert(fc.asyncProperty(fc.array(guide, { minLength: 2, maxLength: FOLDERS.length }), property), settings)
  expect(changed).toBeGreaterThan(settings.numRuns / 2)
}, 300_000)
