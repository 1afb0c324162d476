import { expect, test } from 'vitest'
import { answerOf, CLAIM, completion, QUEUE, SHOP, STORED, UNTRUE, untrueAnswer } from '../review/support.ts'
import { action } from '../support/action.ts'
import { commit, read, repository } from '../support/folders.ts'
import { resultsIn } from '../support/sarif.ts'

const KEY = 'dummy-key-0123456789'
const REVIEW = { 'review-endpoint': 'http://127.0.0.1:1/v1', 'review-model': 'small' }
const FILES = { ...SHOP, '.agentsmd-check.yml': 'tools: [codex]\nrules: { nested-not-loaded: off }\n' }
const WARNING = ['warning contradiction api/AGENTS.md:1']

/** Runs the Action with a `fetch` that gives this reply to anyone who has the key. A request without `needs` gets an empty answer. */
function actionWith(root, body, status, { inputs = REVIEW, needs = '', ...options } = {}) {
  const mock = `globalThis.fetch = async (url, { headers, body }) => Response.json(
    body.includes('${needs}') ? ${JSON.stringify(body)} : ${JSON.stringify(completion(untrueAnswer()))}, {
    status: headers.authorization === 'Bearer ${KEY}' ? ${status} : 401, headers: { 'retry-after': '0' } })`
  const NODE_OPTIONS = `--import=data:text/javascript;base64,${Buffer.from(mock).toString('base64')}`
  return action(root, { ...options, inputs, env: { NODE_OPTIONS, AGENTSMD_CHECK_API_KEY: KEY } })
}

const GOOD = completion(answerOf(CLAIM))

test('without the inputs no model is asked', () => {
  expect(actionWith(repository(FILES), GOOD, 200, { inputs: { 'review-model': 'small' } }).commands).toEqual([])
})

test('what the model finds is annotated, in SARIF and stored in the checkout', () => {
  const root = repository(FILES)
  const run = actionWith(root, GOOD, 200)
  expect(run).toMatchObject({ status: 0, annotations: WARNING, remarks: [] })
  expect(resultsIn(run.sarif)).toHaveLength(1)
  expect(read(root, STORED)).toContain(CLAIM.why)
})

test('a contradiction that the base had too is not new', () => {
  const root = repository(FILES)
  const before = commit(root)
  commit(root, { 'web/AGENTS.md': 'Sign tags.\n' })
  const inputs = { ...REVIEW, 'only-new': 'true' }
  const run = actionWith(root, GOOD, 200, { event: 'push', payload: { before }, inputs })
  expect(run).toMatchObject({ annotations: [], outputs: { older: '1' } })
})

test('review-code finds a statement that the change made untrue, and annotates the change', () => {
  const { path, line } = UNTRUE.evidence
  const root = repository({ ...QUEUE, [path]: QUEUE[path].replace(/\d+/g, '99') })
  const before = commit(root)
  commit(root, QUEUE)
  const run = (inputs) =>
    actionWith(root, completion(untrueAnswer(UNTRUE)), 200, {
      needs: 'MAX_ATTEMPTS',
      event: 'push',
      payload: { before },
      inputs: { ...REVIEW, 'only-new': 'true', tools: 'codex', ...inputs },
    })
  expect(run({}).annotations).toEqual([])
  expect(run({ 'review-code': 'true' })).toMatchObject({
    annotations: [`warning untrue-statement ${path}:${line}`],
    remarks: [],
  })
})

test('a failed review is told, fails no step, keeps what was stored and shows no key', () => {
  const root = repository(FILES)
  actionWith(root, GOOD, 200)
  commit(root, { 'web/AGENTS.md': 'Sign tags.\n' })
  const run = actionWith(root, { error: { message: `Slow down, ${KEY}` } }, 429)
  expect(run).toMatchObject({ status: 0, annotations: WARNING })
  expect(run.remarks).toEqual([expect.stringContaining('(429)'), expect.stringContaining('The review is incomplete')])
  expect(run.summary).toContain('The review is incomplete')
  expect(JSON.stringify(run)).not.toContain(KEY)
})

test('a stored file that cannot be used fails no step', () => {
  const run = actionWith(repository({ ...FILES, [STORED]: '{' }), GOOD, 200)
  expect([run.status, run.remarks[0]]).toEqual([0, expect.stringContaining('The review did not run')])
})

test('an endpoint without a model is a wrong input', () => {
  const run = actionWith(repository(FILES), GOOD, 200, { inputs: { ...REVIEW, 'review-model': '' } })
  expect(run).toMatchObject({ status: 2, remarks: ['error the input review-endpoint needs review-model'] })
})
