// A stand-in for GitHub's REST API, for one pull request. Routes, statuses and request schemas are GitHub's own.
import fs from 'node:fs'
import http from 'node:http'
import { text } from 'node:stream/consumers'
import Ajv from 'ajv'
import { onTestFinished } from 'vitest'
import { git } from './folders.ts'

const { operations } = JSON.parse(fs.readFileSync(new URL('github-api.json', import.meta.url), 'utf8'))
const ajv = new Ajv({ strict: false })

export const BOT = { login: 'github-actions[bot]', type: 'Bot' }
const TOKENS = {
  'dummy-workflow': { user: BOT, writes: true },
  'dummy-fork': { user: BOT, writes: false },
  'dummy-app': { user: { login: 'shop-app[bot]', type: 'Bot' }, writes: true },
  'dummy-personal': { user: { login: 'maintainer', type: 'User' }, writes: true },
}

function refuse(status, message) {
  throw Object.assign(new Error(message), { status })
}

function route(method, url) {
  const match = ({ path }) => new RegExp(`^${path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(url.pathname)
  const operation = operations.find((each) => each.method === method && match(each)) ?? refuse(404, 'Not Found')
  const params = match(operation).groups ?? {}
  const { owner = 'acme', repo = 'shop', issue_number = '7', pull_number = '7' } = params
  if ([owner, repo, issue_number, pull_number].join() !== 'acme,shop,7,7') refuse(404, 'Not Found')
  return { operation, params }
}

/** One page of a list, and its headers. */
function paged(list, url) {
  const page = Number(url.searchParams.get('page') ?? 1)
  const size = Math.min(100, url.searchParams.get('per_page') ?? 30)
  url.searchParams.set('page', page + 1)
  return [
    list.slice((page - 1) * size, page * size),
    list.length > page * size ? { link: `<${url.href}>; rel="next"` } : {},
  ]
}

/** `origin` has the branches main and topic. `failures` holds replies to give first, by operation id. */
export async function standIn(origin) {
  const state = { comments: [], lineComments: [], reviews: [], requests: [], failures: {} }
  let lastId = 1000
  const checked = (body) =>
    body.length > 65_536 ? refuse(422, 'Body is too long (maximum is 65536 characters)') : body
  const patchOf = (path) => git(origin, 'diff', 'main...topic', '--', path).replace(/^[^]*?^(?=@@)/m, '')
  const hunkAt = (path, line) =>
    [...patchOf(path).matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].findIndex(
      ([, start, length = 1]) => line >= Number(start) && line < Number(start) + Number(length),
    )

  const handlers = {
    'users/get-authenticated': ({ user }) => user,
    'issues/list-comments': () => state.comments,
    'issues/create-comment': ({ user, body }) =>
      (state.comments[state.comments.length] = { id: ++lastId, user, body: checked(body.body) }),
    // As on GitHub, whoever may write can edit anyone's comment.
    'issues/update-comment': ({ body, params }) =>
      Object.assign(state.comments.find(({ id }) => id === Number(params.comment_id)) ?? refuse(404, 'Not Found'), {
        body: checked(body.body),
      }),
    'pulls/list-files': () =>
      git(origin, 'diff', '--name-only', '-z', 'main...topic')
        .split('\0')
        .filter(Boolean)
        .map((filename) => ({ filename, toJSON: () => ({ filename, patch: patchOf(filename) }) })),
    'pulls/list-review-comments': () => state.lineComments,
    'pulls/create-review': ({ user, body: { commit_id, event, body, comments } }) => {
      if (commit_id !== git(origin, 'rev-parse', 'topic')) refuse(422, 'The commit is not part of the pull request')
      if (event === 'COMMENT' && !body) refuse(422, 'Body is required')
      for (const { path, line, start_line = line, body: each } of comments) {
        checked(each)
        if (hunkAt(path, line) < 0 || hunkAt(path, line) !== hunkAt(path, start_line))
          refuse(422, 'Line could not be resolved')
      }
      state.lineComments.push(...comments.map((each) => ({ id: ++lastId, user, ...each })))
      return (state.reviews[state.reviews.length] = { id: ++lastId, user, event, body })
    },
  }

  async function answer(request) {
    const url = new URL(request.url, state.url)
    const token = TOKENS[request.headers.authorization?.replace('token ', '')] ?? refuse(401, 'Bad credentials')
    if (url.pathname === '/graphql') return [200, { data: { viewer: { login: token.user.login } } }]
    const { operation, params } = route(request.method, url)
    state.requests.push(operation.id)
    const failure = state.failures[operation.id]?.shift()
    if (failure) return [failure.status, { message: failure.message }, failure.headers]
    if ((token.user.type === 'Bot' && !operation.forApps) || (request.method !== 'GET' && !token.writes))
      refuse(403, 'Resource not accessible by integration')
    const body = operation.body && JSON.parse(await text(request))
    if (operation.body && !ajv.validate(operation.body, body)) refuse(422, ajv.errorsText())
    const data = handlers[operation.id]({ user: token.user, body, params })
    return [operation.status, ...(Array.isArray(data) ? paged(data, url) : [data])]
  }

  const server = http.createServer((request, response) => {
    void answer(request)
      .catch(({ status = 500, message }) => [status, { message }])
      .then(([status, data, headers]) =>
        response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(data)),
      )
  })
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening))
  onTestFinished(() => void server.close())
  return Object.assign(state, { url: `http://127.0.0.1:${server.address().port}` })
}
