import { fileURLToPath } from 'node:url'
import os from 'node:os'
import { expect, test } from 'vitest'
import { shareOut } from '../../src/engine/workers.ts'
import { USUAL_ANALYSES } from '../../src/language/analyses.ts'
import { parseDocument } from '../../src/markdown/parse.ts'
import { lint } from '../../src/index.ts'
import { lint as bundledLint } from '../../dist/index.js'

const SCRIPT = fileURLToPath(new URL('../../dist/lazy/worker.cjs', import.meta.url))
const BULK = `\`\`\`json\n${`${'x'.repeat(99)}\n`.repeat(1000)}\`\`\`\n`
const textOf = (index) =>
  `- Use ${index % 2 ? 'pnpm' : 'yarn'}.\n- Write clean code.\n- 金额以分为单位存储。\n- Edit \`src/f${index}.ts\`.\n\n<b>a *b</b> [c]\n\n${BULK}`
const TEXTS = Array.from({ length: 45 }, (_, index) => textOf(index))
const pause = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)

test.runIf(os.availableParallelism() > 1)('a worker delivers what this thread would have worked out', () => {
  // This thread dawdles until the worker has taken a text.
  let expected = 0
  let overtaken = false
  const done = shareOut(SCRIPT, TEXTS, (index) => {
    overtaken ||= index !== expected++
    pause(overtaken ? 100 : 1000)
  })
  expect(done.length).toBeGreaterThan(0)
  for (const { index, document, analyses } of done) {
    const own = parseDocument(TEXTS[index])
    expect(document).toBe(JSON.stringify(own))
    expect(analyses).toEqual(
      USUAL_ANALYSES.map((analysis) => [analysis.name, JSON.stringify(analysis.run(own, TEXTS[index]))]),
    )
  }
})

test.for([
  ['little text', SCRIPT, ['a', 'b']],
  ['a worker that fails', `${SCRIPT}.missing`, TEXTS],
])('with %s, this thread does it all', ([, script, texts]) => {
  const worked = []
  expect(shareOut(script, texts, (index) => worked.push(index))).toEqual([])
  expect(worked).toEqual([...texts.keys()])
})

test('findings are the same with workers and without', async () => {
  const files = Object.fromEntries([
    ['src/index.ts', ''],
    ...TEXTS.map((text, index) => [`${index ? `p${index}/` : ''}AGENTS.md`, text]),
  ])
  const alone = await lint({ files })
  expect(alone.findings.length).toBeGreaterThan(45)
  expect(await bundledLint({ files, onProgress: ({ step }) => step === 'files' && pause(40) })).toEqual(alone)
})
