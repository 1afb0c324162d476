// `fetch` is a mock here. test/integration/review.test.ts uses sockets.
import { once } from 'node:events'
import { afterEach, expect, test, vi } from 'vitest'
import { answerOf, CLAIM, completion, QUEUE, reviewed, rules, SHOP, STORED, UNTRUE, untrueAnswer } from './support.ts'

const KEY = 'dummy-key-0123456789'
const OPTIONS = { endpoint: 'http://127.0.0.1:1/v1', model: 'small', apiKey: KEY }

const json =
  (body, status = 200, headers = {}) =>
  () =>
    Response.json(body, { status, headers })
const says = (content, reason?) => json(completion(content, reason))
const fails = (status, wait = '0') =>
  json({ error: { message: `No luck for ${KEY}` } }, status, { 'retry-after': wait })
const GOOD = says(answerOf(CLAIM))

async function hangs({ signal }) {
  await once(signal, 'abort')
  throw signal.reason
}

/** The nth request gets the nth reply, and any further one the last. */
function serve(...replies) {
  const requests = []
  vi.stubGlobal('fetch', async (url, init) => {
    requests.push({ ...init, url: String(url), body: JSON.parse(init.body) })
    return (replies[requests.length - 1] ?? replies.at(-1))(init)
  })
  return requests
}

afterEach(() => vi.unstubAllGlobals())

test('a review says what goes where, sends it, and then has nothing to send', async () => {
  const requests = serve(GOOD)
  const { lines, summary, files } = await reviewed(SHOP, OPTIONS)
  const url = 'http://127.0.0.1:1/v1/chat/completions'
  expect(requests).toMatchObject([{ url, headers: { authorization: `Bearer ${KEY}` }, body: { model: 'small' } }])
  const bytes = Buffer.byteLength(requests[0].body.messages[0].content).toLocaleString('en')
  expect(lines).toEqual([
    `Sending 2 files in 1 packet, ${bytes} bytes, to small at ${url}.`,
    'Packet 1 of 1: AGENTS.md and api/AGENTS.md',
  ])
  expect(summary).toBe(`The review is complete. 1 contradiction stored in ${STORED} (1 new).`)
  expect((await reviewed(files, OPTIONS)).summary).toMatch(/^No text is due for review\. 1 contradiction/)
  expect(requests).toHaveLength(1)
})

test.for([
  ['a rate limit', fails(429), 3, 'the server limits our rate (429): "No luck for •••"'],
  ['a long rate limit', fails(429, '3600'), 1, 'and asks us to wait 3600 s'],
  ['a fault of the server', fails(503), 3, 'the server answers 503'],
  ['a wrong key', fails(401), 1, 'denies access (401); check AGENTSMD_CHECK_API_KEY'],
  ['a wrong model', fails(404), 1, 'the server answers 404'],
  ['a time-out', hangs, 3, 'no answer came within 0.01 s'],
  ['a refusal', json({ choices: [{ message: { content: null, refusal: `Not with ${KEY}` } }] }), 3, 'is a refusal'],
  ['a refusal in prose', says(`I will not, ${KEY}.`), 3, 'holds no JSON: "I will not, •••."'],
  ['a filter', says('', 'content_filter'), 3, "the server's content filter"],
  ['output at the limit', says(answerOf(), 'length'), 3, 'try a smaller packet size'],
  ['cut-off output', says(answerOf(CLAIM).slice(0, -9)), 3, 'the answer is cut off'],
  ['malformed output', says('{"contradictions": "none"}'), 3, 'has no valid "contradictions"'],
  ['invented quotes', says(answerOf({ ...CLAIM, a: { ...CLAIM.a, quote: 'Hush' } })), 1, 'each claim misquotes'],
  ['another kind of server', () => new Response(`<html>${KEY}`), 3, 'is no chat completion: "<html>•••"'],
])('%s gets bounded retries and a clear line, and loses nothing', async ([, reply, attempts, why]) => {
  const { files } = await reviewed(SHOP, { answers: answerOf(CLAIM) })
  const requests = serve(reply)
  const result = await reviewed(
    { ...files, 'web/AGENTS.md': 'Sign tags.\n' },
    { ...OPTIONS, timeout: reply === hangs ? 0.01 : 60 },
  )
  expect(requests).toHaveLength(attempts)
  expect(result).toMatchObject({ unread: 1, file: files[STORED], failures: [expect.stringContaining(why)] })
  expect(result.summary).toMatch(/^The review is incomplete/)
  expect(JSON.stringify(result)).not.toContain(KEY)
})

const counting = (prompt_tokens) => json({ ...completion(answerOf()), usage: { prompt_tokens } })

test.for([
  ['far too few tokens', 2000, 1],
  ['exactly a usual context', 8192, 1],
  ['a plausible count', 9000, 0],
  ['a stand-in for a count', 1, 0],
])('a server that reports %s', async ([, tokens, unread]) => {
  const requests = serve(counting(tokens))
  const result = await reviewed({ 'AGENTS.md': rules('a', 500) }, OPTIONS)
  const cut = result.failures.filter((line) => /read only [\d,]+ of about [\d,]+ tokens; raise its context/.test(line))
  expect([requests.length, result.unread, cut.length]).toEqual([1, unread, unread])
})

test('a reply in parts is read without its thinking', async () => {
  const draft = answerOf({ ...CLAIM, why: 'A draft.' })
  serve(
    says([
      { type: 'thinking', thinking: [{ type: 'text', text: draft }] },
      { type: 'text', text: answerOf(CLAIM) },
    ]),
  )
  expect(JSON.parse((await reviewed(SHOP, OPTIONS)).file).contradictions).toMatchObject([{ why: CLAIM.why }])
})

test('a server that answers only in a stream is asked for one', async () => {
  const deltas = [
    { reasoning_content: '{"a', content: null },
    ...answerOf(CLAIM)
      .match(/.{1,40}/g)
      .map((content) => ({ content })),
  ]
  const events = [...deltas.map((delta) => ({ choices: [{ delta }] })), { choices: [], usage: { prompt_tokens: 900 } }]
  const requests = serve(
    json({ error: { message: 'enable_thinking must be set to false for non-streaming calls' } }, 400),
    () => new Response(`${events.map((event) => `data: ${JSON.stringify(event)}\r\n\r\n`).join('')}data: [DONE]\r\n`),
  )
  expect(await reviewed(SHOP, OPTIONS)).toMatchObject({ stored: 1, unread: 0 })
  expect(requests[1].body).toMatchObject({ stream: true, response_format: { type: 'json_schema' } })
})

test('with `code`, it says how much source goes, and an answer without that task is no answer', async () => {
  const requests = serve(says(answerOf()), says(untrueAnswer(UNTRUE)))
  const { lines, summary } = await reviewed(QUEUE, { ...OPTIONS, code: true })
  expect(lines).toEqual([
    expect.stringMatching(
      /^Sending 1 file and \d+ bytes of evidence from 1 source file in 1 packet, [\d,]+ bytes in all, to small/,
    ),
    'Packet 1 of 1: AGENTS.md',
    'Trying again: the answer has no valid "untrue"',
  ])
  expect(requests[0].body.response_format.json_schema.schema.required).toEqual(['contradictions', 'untrue', 'requests'])
  expect(summary).toBe(`The review is complete. 0 contradictions and 1 untrue statement stored in ${STORED} (1 new).`)
})

test('what the model asks for is announced and sent in one more round', async () => {
  const asking = { requests: [{ statement: UNTRUE.statement, file: 'lib/limits.ts', search: '' }] }
  const reply = (untrue) => says(JSON.stringify({ contradictions: [], untrue, ...asking }))
  const requests = serve(reply([]), reply([UNTRUE]))
  const { lines, stored, unread, file } = await reviewed(
    { ...QUEUE, 'lib/limits.ts': 'tangerine\n' },
    { ...OPTIONS, code: true },
  )
  expect(requests.map(({ body }) => body.messages[0].content.includes('tangerine'))).toEqual([false, true])
  expect(lines.filter((line) => line.startsWith('Sending'))).toHaveLength(2)
  expect([stored, unread, JSON.parse(file).requests]).toEqual([1, 0, undefined])
})

test('a retry can succeed', async () => {
  serve(fails(429), says('Hm.'), GOOD)
  expect(await reviewed(SHOP, OPTIONS)).toMatchObject({ stored: 1, unread: 0, failures: [] })
})

test('a server that takes no schema is asked without one', async () => {
  const requests = serve(fails(400), GOOD)
  expect((await reviewed(SHOP, OPTIONS)).stored).toBe(1)
  expect(requests.map(({ body }) => body.response_format?.type)).toEqual(['json_schema', undefined])
})

test('a review gives up on a server that is down, and the next one takes up what is left', async () => {
  const options = { ...OPTIONS, packetSize: 6000 }
  const before = serve(says(answerOf()), fails(500))
  const { files, unread } = await reviewed({ 'AGENTS.md': rules('a', 100) }, options)
  expect(before).toHaveLength(1 + 2 * 3)
  const after = serve(says(answerOf()))
  expect((await reviewed(files, options)).unread).toBe(0)
  expect(after).toHaveLength(unread)
  expect(after.map(({ body }) => body)).not.toContainEqual(before[0].body)
})

test('a key that the model repeats is not stored', async () => {
  serve(says(answerOf({ ...CLAIM, why: `Because ${KEY}.` })))
  expect((await reviewed(SHOP, OPTIONS)).file).toContain('"Because •••."')
})

test('no key is sent where there is none, and a full URL is taken as it is', async () => {
  const requests = serve(GOOD)
  const endpoint = 'http://127.0.0.1:1/x/chat/completions?api-version=1'
  await reviewed(SHOP, { ...OPTIONS, apiKey: '', endpoint })
  expect(requests.map(({ url, headers }) => [url, headers.authorization])).toEqual([[endpoint, undefined]])
})

test.for([
  [{ endpoint: 'localhost:8080' }, 'must be an http or https URL'],
  [{ endpoint: `http://me:${KEY}@127.0.0.1:1` }, "not in the endpoint's URL"],
  [{ model: undefined }, 'needs the name of a model'],
  [{ apiKey: `${KEY}\nx` }, 'holds a character that no key has'],
  [{ timeout: NaN }, 'must be a number of seconds'],
  [{ answers: '' }, 'needs one of'],
])('%o is refused before anything is sent', async ([options, why]) => {
  const requests = serve(GOOD)
  await expect(reviewed(SHOP, { ...OPTIONS, ...options })).rejects.toThrow(why)
  expect(requests).toEqual([])
})
