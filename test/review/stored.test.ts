import { expect, test } from 'vitest'
import { reviewPackets } from '../../src/api/review.ts'
import { answerOf, CHATTY, CLAIM, pairsIn, reviewed, SHOP, side, SILENT, STORED } from './support.ts'

/** As release 0.1.0 wrote it for SHOP. */
const VERSION_1 = {
  version: 1,
  contradictions: [{ why: CLAIM.why, a: side('AGENTS.md', 3, SILENT), b: side('api/AGENTS.md', 1, CHATTY) }],
  read: ['18200fd30f26 76bc822e7241'],
}
const files = { ...SHOP, [STORED]: JSON.stringify(VERSION_1) }

test('a file of version 1 keeps its findings and what it has read', async () => {
  expect(await pairsIn(files)).toEqual(['AGENTS.md:3 api/AGENTS.md:1'])
  expect(await reviewPackets({ files })).toEqual([])
  const [{ text }] = await reviewPackets({ files, code: true })
  expect([text.includes('"untrue"'), text.includes('"contradictions"')]).toEqual([true, false])
})

test('a review writes it as version 2', async () => {
  expect(JSON.parse((await reviewed(files, { answers: answerOf() })).file)).toEqual({
    version: 2,
    contradictions: VERSION_1.contradictions,
    untrue: [],
    read: { 'contradictions/1': VERSION_1.read },
  })
})

test('what another version of the prompt has read is due again, and its entries stay', async () => {
  const older = { ...VERSION_1, version: 2, read: { 'contradictions/0': VERSION_1.read } }
  const changed = { ...SHOP, [STORED]: JSON.stringify(older) }
  expect(await reviewPackets({ files: changed })).toHaveLength(1)
  const { stored, file } = await reviewed(changed, { answers: answerOf() })
  expect([stored, Object.keys(JSON.parse(file).read)]).toEqual([1, ['contradictions/1']])
})
