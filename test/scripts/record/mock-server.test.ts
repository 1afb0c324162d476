import { expect, onTestFinished, test } from 'vitest'
import { startMock } from '../../../scripts/record/mock-server.ts'
import { chatCompletions } from '../../../scripts/record/protocols/chat-completions.ts'

async function start() {
  const calls = [{ name: 'read', input: { path: 'x.ts' } }]
  const mock = await startMock(0, { protocol: chatCompletions, calls, files: new Map([['a/b.md', Buffer.from('B')]]) })
  onTestFinished(() => mock.close())
  const post = (body) => fetch(`${mock.url}/v1/chat/completions?beta=1`, { method: 'POST', body })
  return { mock, post }
}

test('makes each call, closes, then stops a runaway agent', async () => {
  const { mock, post } = await start()
  const turn = JSON.stringify({ tools: [{}] })
  expect(await (await post(turn)).text()).toContain('"name":"read"')
  expect(await (await post(turn)).text()).toContain('"finish_reason":"stop"')
  expect((await post(turn)).status).toBe(400)
  expect(mock.turns).toHaveLength(3)
})

test('side requests and bad ones use up no turn', async () => {
  const { mock, post } = await start()
  expect(await (await post('{}')).text()).toContain('"content":"ok"')
  expect((await post('{')).status).toBe(400)
  expect(mock.turns).toEqual([])
})

test("serves the case's files and nothing else", async () => {
  const { mock } = await start()
  expect(await (await fetch(`${mock.url}/a/b.md`)).text()).toBe('B')
  expect((await fetch(`${mock.url}/a/c.md`)).status).toBe(404)
})
