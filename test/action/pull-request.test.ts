import { expect, test } from 'vitest'
import { actionAsync, checkout } from '../support/action.ts'
import { commit, git, read, repository } from '../support/folders.ts'
import { BOT, standIn } from '../support/github.ts'

const FILLER = Array.from({ length: 12 }, (_, index) => `| ${index} | 450 |\n`).join('')
const BEFORE = {
  'CLAUDE.md': `@AGENTS.md\n\n${FILLER}`,
  'AGENTS.md': '- Use Go.\n',
  'docs/a.md': '- Store money as integer cents.\n',
}
/** A broken import on line 16, whose fix is a space. */
const BROKEN = { 'CLAUDE.md': `${BEFORE['CLAUDE.md']}\n参见@docs/a.md\n` }
const WRITES = /create|update/

async function openPullRequest(files = BEFORE) {
  const origin = repository(files)
  git(origin, 'branch', 'topic')
  const github = await standIn(origin)
  const onBranch = (branch, change) => {
    git(origin, 'checkout', '--quiet', branch)
    return commit(origin, change)
  }
  /** Commits to the branch, makes GitHub's test merge, and runs the Action on it. */
  async function push(change, inputs = {}, event = 'pull_request') {
    const head = onBranch('topic', change)
    git(origin, 'checkout', '--quiet', '--detach', 'main')
    git(origin, 'merge', '--quiet', '--no-ff', '-m', 'Merge', head)
    git(origin, 'update-ref', 'refs/pull/7/merge', 'HEAD')
    const sha = git(origin, 'rev-parse', 'HEAD')
    github.requests.length = 0
    const run = await actionAsync(checkout(origin, 'refs/pull/7/merge', 0), {
      event,
      sha,
      payload: { pull_request: { number: 7, head: { sha: head }, base: { sha: git(origin, 'rev-parse', 'main') } } },
      inputs: { comment: 'true', suggest: 'true', 'github-token': 'dummy-workflow', ...inputs },
      env: { GITHUB_API_URL: github.url, GITHUB_SERVER_URL: 'https://github.example', GITHUB_REPOSITORY: 'acme/shop' },
    })
    return { ...run, sha, writes: github.requests.filter((id) => WRITES.test(id)) }
  }
  /** The file as "Commit suggestion" leaves it. */
  function accept({ path, line, start_line = line, body }) {
    git(origin, 'checkout', '--quiet', 'topic')
    const lines = read(origin, path).split(/(?<=\n)/)
    lines.splice(start_line - 1, line - start_line + 1, /^(`{3,})suggestion\n([^]*)\1$/m.exec(body)[2])
    return { [path]: lines.join('') }
  }
  return { github, push, accept, onBranch }
}

test('a first push, a second, and one that fixes', async () => {
  const { github, push, accept } = await openPullRequest()
  expect(await push({ 'a.txt': 'a' })).toMatchObject({ status: 0, writes: [], remarks: [] })

  const first = await push(BROKEN)
  expect(first).toMatchObject({ status: 1, writes: ['issues/create-comment', 'pulls/create-review'], remarks: [] })
  expect(github.comments[0].body).toContain(first.summary)
  expect(first.summary).toContain(`(https://github.example/acme/shop/blob/${first.sha}/CLAUDE.md?plain=1#L16)`)
  expect(github.lineComments).toMatchObject([{ path: 'CLAUDE.md', line: 16, side: 'RIGHT' }])

  const second = await push({ 'CLAUDE.md': `# Shop\n\n${BROKEN['CLAUDE.md']}` })
  expect(second).toMatchObject({ status: 1, writes: ['issues/update-comment'], remarks: [] })
  expect(github.comments[0].body).toContain('CLAUDE.md:18')

  const fixed = await push(accept({ ...github.lineComments[0], line: 18 }))
  expect(fixed).toMatchObject({ status: 0, writes: ['issues/update-comment'], annotations: [] })
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('agentsmd-check passed') }])
  expect(await push({ 'a.txt': 'a' })).toMatchObject({ writes: [] })
})

test('both are off by default, and then nothing is asked of GitHub', async () => {
  const { github, push } = await openPullRequest()
  await push(BROKEN, { comment: '', suggest: '' })
  expect(github.requests).toEqual([])
})

test("a fork's token gets two notices, and the verdict stays", async () => {
  const { push } = await openPullRequest()
  const run = await push(BROKEN, { 'github-token': 'dummy-fork' })
  const why = expect.stringMatching(/^notice .* not posted: .*a fork gets a read-only one/)
  expect(run).toMatchObject({ status: 1, annotations: ['error broken-import CLAUDE.md:16'], remarks: [why, why] })
  expect(run.summary).toContain('The comment was not posted')
  expect((await push({}, { 'github-token': 'dummy-fork', 'fail-on': 'never' })).status).toBe(0)
})

test.for([
  [{ 'github-token': '' }, 'pull_request', 'github-token is empty'],
  [{ 'github-token': 'dummy-expired' }, 'pull_request', 'does not accept github-token'],
  [{}, 'pull_request_target', 'needs the event "pull_request"'],
])('%j on %s posts nothing', async ([inputs, event, why]) => {
  const { push } = await openPullRequest()
  const run = await push(BROKEN, { ...inputs, suggest: 'false' }, event)
  expect(run).toMatchObject({ status: 1, writes: [], remarks: [expect.stringContaining(why)] })
})

test('a short rate limit is waited out; a long one and a server error are notices', async () => {
  const { github, push } = await openPullRequest()
  github.failures = {
    'issues/create-comment': [{ status: 403, message: 'secondary rate limit', headers: { 'retry-after': '0' } }],
    'pulls/create-review': [
      { status: 403, message: 'API rate limit exceeded', headers: { 'x-ratelimit-remaining': '0' } },
    ],
  }
  expect(await push(BROKEN)).toMatchObject({ status: 1, remarks: [expect.stringContaining('rate limit is reached')] })
  expect([github.comments.length, github.lineComments.length]).toEqual([1, 0])
  github.failures = { 'issues/list-comments': [{ status: 502, message: 'Bad Gateway' }] }
  expect(await push({})).toMatchObject({ status: 1, remarks: [expect.stringContaining('(Bad Gateway)')] })
  expect([github.comments.length, github.lineComments.length]).toEqual([1, 1])
})

test.for(['dummy-workflow', 'dummy-app', 'dummy-personal'])(
  "%s finds its own on a later page, and leaves others' copies alone",
  async (token) => {
    const { github, push } = await openPullRequest()
    const inputs = { 'github-token': token }
    await push(BROKEN, inputs)
    const [{ body }] = github.comments
    const copies = (text) =>
      Array.from({ length: 120 }, (_, id) => ({
        id,
        body: text,
        user: id % 2 ? { ...BOT, login: 'other[bot]' } : null,
      }))
    github.comments.unshift(...copies(body))
    github.lineComments.unshift(...copies(github.lineComments[0].body))
    expect((await push({ 'a.txt': 'a' }, inputs)).writes).toEqual(['issues/update-comment'])
    expect(github.comments.map((each) => each.body === body)).toEqual([...Array(120).fill(true), false])
    github.lineComments.pop()
    expect((await push({ 'a.txt': 'b' }, inputs)).writes).toContain('pulls/create-review')
  },
)

test('a suggestion stands at the lines of the branch, also where main has moved them, and in a long list of files', async () => {
  const { github, push, accept, onBranch } = await openPullRequest()
  onBranch('main', { 'CLAUDE.md': `# Shop\n\n${BEFORE['CLAUDE.md']}` })
  const many = Object.fromEntries(Array.from({ length: 101 }, (_, index) => [`A${index}.txt`, 'a\n']))
  expect((await push({ ...BROKEN, ...many })).annotations).toEqual(['error broken-import CLAUDE.md:18'])
  expect(accept(github.lineComments[0])).toEqual({ 'CLAUDE.md': BROKEN['CLAUDE.md'].replace('见@', '见 @') })
})

test('a fix outside the diff is a notice', async () => {
  const files = {
    ...BEFORE,
    'AGENTS.md': '- Fares are in `src/fares.ts`.\n',
    'src/fares.ts': 'export const base = 450\n',
  }
  const { push } = await openPullRequest(files)
  const run = await push({ 'src/fares.ts': null, 'src/prices.ts': files['src/fares.ts'] })
  expect(run).toMatchObject({
    status: 0,
    writes: ['issues/create-comment'],
    remarks: [expect.stringContaining('No change is suggested for AGENTS.md:1, outside the diff')],
  })
})

test('two fixes on one line are one suggestion, and its text cannot close the fence', async () => {
  const { github, push, accept } = await openPullRequest({ ...BEFORE, 'docs/b.md': '- Write times in UTC.\n' })
  const line = '参见@docs/a.md 或@docs/b.md ````x```` <img src=x>\n'
  await push({ 'CLAUDE.md': `${BEFORE['CLAUDE.md']}\n${line}` })
  const [suggestion, ...others] = github.lineComments
  expect(others).toEqual([])
  expect(accept(suggestion)['CLAUDE.md']).toContain(line.replaceAll('@', ' @'))
  const [prose] = suggestion.body.split('\n`````suggestion\n')
  expect(prose).not.toMatch(/@\w|<img|suggestion\n/)
})

test('an overlong comment is cut, and says so', async () => {
  const { github, push } = await openPullRequest()
  const links = Array.from({ length: 400 }, (_, index) => [`d${index}/CLAUDE.md`, `@gone${index}.md\n`])
  const run = await push(Object.fromEntries(links), { tools: 'claude', suggest: 'false' })
  expect(run).toMatchObject({ status: 1, remarks: [expect.stringContaining('The comment is cut')] })
  expect(github.comments[0].body).toMatch(/more rows did not fit[^]*The job summary has the rest/)
  expect(run.summary).toContain('gone399.md')
})

test('a change that only silences a finding gets a comment', async () => {
  const { github, push } = await openPullRequest()
  expect((await push({ ...BROKEN, '.agentsmd-check.yml': 'rules: { broken-import: off }' })).status).toBe(0)
  expect(github.comments[0].body).toContain('By editing the config')
})
