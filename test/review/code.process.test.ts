import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import path from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { review, reviewPackets } from '../../src/api/review.ts'
import { cli, found } from '../support/cli.ts'
import { commit, git, read, repository, temporaryFolder, write } from '../support/folders.ts'
import { answerOf, CLAIM, completion, evidenceIn, QUEUE, SHOP, side, STORED, UNTRUE, untrueAnswer } from './support.ts'

const untrue = (cwd, ...args) => found(cwd, '--rule', 'untrue-statement', ...args)
const answer = (cwd, content, ...args) =>
  cli(cwd, 'review', '--code', ...args, '--answers', path.join(write(temporaryFolder(), { content }), 'content'))

test('a checked answer is a finding, in SARIF too, and an unsafe fix', () => {
  const cwd = repository(QUEUE)
  expect(cli(cwd, 'review', '--code', '--print')).toMatchObject({
    stdout: expect.stringContaining('MAX_ATTEMPTS = 8'),
    stderr: expect.stringMatching(/from 1 source file[^]*review --code --answers FILE/),
  })
  expect(answer(cwd, untrueAnswer(UNTRUE))).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('The limit is eight'),
  })
  const { results } = JSON.parse(cli(cwd, '--rule', 'untrue-statement', '--format', 'sarif').stdout).runs[0]
  expect(results[0].relatedLocations[0].physicalLocation.artifactLocation.uri).toBe('src/queue.ts')
  cli(cwd, '--fix')
  expect(read(cwd, 'AGENTS.md')).toBe(QUEUE['AGENTS.md'])
  cli(cwd, '--fix', '--unsafe')
  expect([read(cwd, 'AGENTS.md'), untrue(cwd)]).toEqual([QUEUE['AGENTS.md'].replace('three', 'eight'), []])
})

test('what git does not track is neither sent, named nor cited, and lapses no fact', async () => {
  const cwd = repository({
    ...QUEUE,
    'AGENTS.md': `${QUEUE['AGENTS.md']}- \`src/\` has 2 files; see \`src/new.ts\` and [notes](notes.md).\n`,
  })
  const before = evidenceIn(await reviewPackets({ cwd, code: true }))
  write(cwd, {
    'src/new.ts': 'tangerine attempts',
    'src/tangerine.ts': '',
    'notes.md': 'tangerine\n',
    'CLAUDE.md': 'tangerine\n',
  })
  const lines = []
  const packets = await reviewPackets({ cwd, code: true, onMessage: (line) => lines.push(line) })
  expect(lines).toContain('Left out, since git does not track it: CLAUDE.md.')
  expect(JSON.stringify(packets)).not.toContain('tangerine')
  expect(evidenceIn(packets)).toBe(before)
  const claims = [side('src/new.ts', 1, 'tangerine'), side('list:src/', 1, '1 file')].map((evidence) => ({
    ...UNTRUE,
    evidence,
  }))
  expect(await review({ cwd, code: true, answers: untrueAnswer(...claims) })).toMatchObject({ stored: 1, dropped: 1 })
  git(cwd, 'add', STORED)
  expect([untrue(cwd).length, untrue(cwd, '--staged').length]).toEqual([1, 1])
})

test('a folder without git is refused', () => {
  const run = cli(write(temporaryFolder(), QUEUE), 'review', '--code', '--print')
  expect(run).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('needs git') })
})

describe('against a base', () => {
  const GUIDE = `# Shop

## Jobs

- \`src/queue.ts\` gives a job up after three attempts.
- A \`Priority\` is low or high.
- Call \`drainQueue()\` before a deploy.

## Mail

- \`src/mail.ts\` sends on port 2525.
- \`templates-of-mail/\` is gone, and \`e2e/\` has 2 specs.
- The linter runs at strictness level 5.
- Run \`just test:watch\`.
- \`max_batch\` is 4.
`
  const FILES = {
    'AGENTS.md': GUIDE,
    'src/queue.ts': 'export const MAX_ATTEMPTS = 3\n\n\n\n\n\nexport const colour = 1\n',
    'src/priority.ts': 'export enum Priority {\n  Low,\n  High,\n}\n',
    'src/drain.ts': 'export function drainQueue() {}\n',
    'src/mail.ts': 'export const SMTP_PORT = 2525\n',
    'src/logo.ts': 'export const LOGO = 1\n',
    'linter.yml': 'strictness_level: 5\n',
    'tasks.yml': 'test: a\n"test:watch": b\n',
    'src/batch.py': 'class Batch:\n    max_batch: int = 4\n',
    'e2e/a.ts': '',
    'e2e/b.ts': '',
  }
  const edit = (file, from, to) => ({ [file]: FILES[file].replace(from, to) })

  // prettier-ignore
  test.for<[string, object, number[], string?]>([
    ['a value in a named file', edit('src/queue.ts', '3', '8'), [5], '-| export const MAX_ATTEMPTS = 3\n1| export const MAX_ATTEMPTS = 8'],
    ['a named declaration', edit('src/priority.ts', 'High,', 'High,\n  Urgent,'), [6], 'Urgent'],
    ['a name that goes', edit('src/drain.ts', 'drainQueue', 'flush'), [7], 'grep:drainQueue'],
    ['a file that goes', { 'src/mail.ts': null }, [11], 'find:src/mail.ts'],
    ['a counted folder', { 'e2e/c.ts': '' }, [12], 'list:e2e/ | 3 files'],
    ['a setting that is not named', edit('linter.yml', '5', '9'), [13], 'strictness_level: 9'],
    ['a task that goes', { 'tasks.yml': 'test: a\n' }, [14], 'lacks:tasks.yml test:watch | occurs nowhere'],
    ['the default of a field', edit('src/batch.py', '4', '3'), [15], 'int = 3'],
    ['a member that goes', edit('src/priority.ts', '  High,\n', ''), [6], 'lacks:src/priority.ts high | occurs nowhere'],
    ['a statement', edit('AGENTS.md', '2525', '25'), [11], 'SMTP_PORT = 2525'],
    ['other code', edit('src/logo.ts', '1', '2'), []],
    ['another part of a named file', edit('src/queue.ts', 'colour = 1', 'colour = 2'), []],
    ['line ends', { 'src/queue.ts': FILES['src/queue.ts'].replaceAll('\n', '\r\n') }, []],
    ['the order of statements', { 'AGENTS.md': GUIDE.replace(/(- A .*\n)(.*\n)/, '$2$1') }, []],
  ])('a change of %s', async ([, change, lines, evidence = '']) => {
    const cwd = repository(FILES)
    for (const [file, text] of Object.entries(change)) {
      if (text === null) fs.rmSync(path.join(cwd, file))
      else write(cwd, { [file]: text })
    }
    commit(cwd)
    const packets = await reviewPackets({ cwd, code: true, base: 'HEAD~' })
    const sent = packets.flatMap(({ text }) => [...text.split('# Evidence')[0].matchAll(/^(\d+)\| - /gm)].map(([, line]) => Number(line)))
    expect([sent, packets.length]).toEqual([lines, Math.min(1, lines.length)])
    expect(evidenceIn(packets)).toContain(evidence)
    expect(evidenceIn(packets)).not.toContain('LOGO')
  })

  test('the change of the code is blamed, is asked about once, and forgets no full review', async () => {
    const cwd = repository({ ...QUEUE, 'src/queue.ts': 'export const MAX_ATTEMPTS = 3\n' })
    answer(cwd, untrueAnswer())
    const readBefore = JSON.parse(read(cwd, STORED)).read['untrue/1']
    commit(cwd)
    commit(cwd, { 'src/queue.ts': QUEUE['src/queue.ts'] })
    expect(answer(cwd, untrueAnswer(UNTRUE), '--base', 'HEAD~').stderr).toContain('The review is complete')
    expect(await reviewPackets({ cwd, code: true, base: 'HEAD~' })).toEqual([])
    expect(JSON.parse(read(cwd, STORED)).read['untrue/1']).toEqual(expect.arrayContaining(readBefore))
    expect([untrue(cwd, '--base', 'HEAD~').length, untrue(cwd, '--base', 'HEAD').length]).toEqual([1, 0])
  })

  test('a change that only removes a line is blamed', () => {
    const cwd = repository(FILES)
    commit(cwd, edit('src/priority.ts', '  High,\n', ''))
    const claim = {
      why: '',
      statement: side('AGENTS.md', 6, 'or high'),
      evidence: side('lacks:src/priority.ts high', 1, 'nowhere'),
    }
    answer(cwd, untrueAnswer(claim), '--base', 'HEAD~')
    expect(untrue(cwd, '--base', 'HEAD~')).toHaveLength(1)
  })

  test('without `code`, only changed files are due', async () => {
    const cwd = repository({ ...SHOP, 'web/AGENTS.md': 'Sign tags.\n' })
    expect(await reviewPackets({ cwd, base: 'HEAD' })).toEqual([])
    write(cwd, { 'web/AGENTS.md': 'Sign commits.\n' })
    expect(await reviewPackets({ cwd, base: 'HEAD' })).toMatchObject([{ paths: ['AGENTS.md', 'web/AGENTS.md'] }])
  })
})

/** A server of our own on loopback. */
async function serve(reply) {
  const urls = []
  const server = http.createServer(async (request, response) => {
    urls.push(request.resume().url)
    response.end(JSON.stringify(completion(await reply())))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return { urls, origin: `http://127.0.0.1:${server.address().port}` }
}

describe('two reviews at once', () => {
  test('both keep their answers', async () => {
    const cwd = repository({ ...SHOP, ...QUEUE, 'AGENTS.md': `${SHOP['AGENTS.md']}${QUEUE['AGENTS.md']}` })
    const { origin } = await serve(async () => {
      await review({
        cwd,
        code: true,
        answers: untrueAnswer({ ...UNTRUE, statement: { ...UNTRUE.statement, line: 6 } }),
      })
      return answerOf(CLAIM)
    })
    expect(await review({ cwd, endpoint: origin, model: 'm', apiKey: '' })).toMatchObject({ stored: 2, added: 1 })
    expect(await reviewPackets({ cwd, code: true })).toEqual([])
  })

  test('a save waits for the lock, and takes that of a killed process', async () => {
    const cwd = repository(SHOP)
    const lock = path.join(cwd, `${STORED}.lock`)
    fs.mkdirSync(lock)
    const saving = review({ cwd, answers: answerOf(CLAIM) })
    await new Promise((resolve) => setTimeout(resolve, 500))
    expect(fs.existsSync(path.join(cwd, STORED))).toBe(false)
    fs.utimesSync(lock, 0, 0)
    await saving
    expect([read(cwd, STORED).includes(CLAIM.why), fs.existsSync(lock)]).toEqual([true, false])
  })
})

describe('a proxy', () => {
  afterEach(() => vi.unstubAllEnvs())
  const useProxy = (url) => {
    for (const name of ['http_proxy', 'HTTP_PROXY']) vi.stubEnv(name, url)
    for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '')
  }
  const options = { files: SHOP, model: 'm', apiKey: '' }

  test('gets the request for another host', async () => {
    const proxy = await serve(() => answerOf(CLAIM))
    useProxy(proxy.origin)
    expect(await review({ ...options, endpoint: 'http://model.invalid/v1' })).toMatchObject({ stored: 1 })
    expect(proxy.urls).toEqual(['http://model.invalid/v1/chat/completions'])
  })

  test('never gets one for this machine', async () => {
    const [proxy, model] = [await serve(() => ''), await serve(() => answerOf())]
    useProxy(proxy.origin)
    await review({ ...options, endpoint: model.origin })
    expect([proxy.urls, model.urls]).toEqual([[], ['/chat/completions']])
  })

  test('that is no URL is not shown', async () => {
    useProxy('//me:tangerine@proxy')
    const { failures } = await review({ ...options, endpoint: 'http://model.invalid/v1' })
    expect(failures).toEqual([expect.stringMatching(/is no URL such as http:\/\/proxy:3128\.$/)])
  })
})
