import { describe, expect, test } from 'vitest'
import { action, checkout } from '../support/action.ts'
import { commit, git, repository, temporaryFolder, write } from '../support/folders.ts'
import { withoutPrograms } from '../support/platform.ts'
import { agentsWith, BROKEN_IMPORT, CLEAN, manifest, table } from '../support/samples.ts'
import { resultsIn, schemaErrors } from '../support/sarif.ts'

const OLD = 'error broken-import CLAUDE.md:2'
const NEW = 'warning stale-command AGENTS.md:3'
const BLAMED = 'warning stale-command package.json:1'
const SHALLOW = expect.stringContaining('notice The clone is shallow')
const DELETED_SCRIPT = { 'package.json': manifest('start') }

/** main has an old error, and gains a warning after the branch leaves it. GitHub's test merge joins the two. */
function pullRequest(change) {
  const origin = repository({ ...CLEAN, ...BROKEN_IMPORT })
  git(origin, 'checkout', '--quiet', '-b', 'topic')
  const head = commit(origin, change)
  git(origin, 'checkout', '--quiet', 'main')
  const base = commit(origin, { 'src/prices.ts': null })
  git(origin, 'checkout', '--quiet', '--detach')
  git(origin, 'merge', '--quiet', '--no-ff', '-m', 'Merge', head)
  git(origin, 'update-ref', 'refs/pull/7/merge', 'HEAD')
  const payload = {
    action: 'synchronize',
    number: 7,
    pull_request: {
      number: 7,
      state: 'open',
      base: { ref: 'main', sha: base },
      head: { ref: 'topic', sha: head, repo: { fork: true } },
    },
  }
  return { origin, base, event: { event: 'pull_request', payload, sha: git(origin, 'rev-parse', 'HEAD') } }
}

describe('pull_request', () => {
  const FROM_MAIN = 'warning stale-path AGENTS.md:4'

  test('at depth 2 it blames the change alone, and the SARIF file keeps the rest', () => {
    const { origin, event } = pullRequest(DELETED_SCRIPT)
    const run = action(checkout(origin, 'refs/pull/7/merge', 2), event)
    expect(run).toMatchObject({ status: 0, stderr: '', annotations: [BLAMED], remarks: [SHALLOW] })
    expect(run.outputs).toMatchObject({ errors: '0', warnings: '1', notes: '0', findings: '1', older: '2' })
    expect(run.summary).toContain('Not shown: 2 older findings.')
    expect(run.summary).toMatch(/\| warning \| .*AGENTS\.md:3.*stale-command/)
    expect(run.summary).not.toContain('broken-import')
    expect(resultsIn(run.sarif)).toEqual([
      'broken-import CLAUDE.md:2',
      'stale-command AGENTS.md:3',
      'stale-path AGENTS.md:4',
    ])
    expect(schemaErrors(run.sarif)).toEqual([])
  })

  test('a new error fails the step, after the SARIF file and the table of changes are written', () => {
    const { origin, event } = pullRequest(
      agentsWith('', '## Zones', '', `| Zone | Cents |\n| - | - |\n${table(33_000)}`),
    )
    const run = action(checkout(origin, 'refs/pull/7/merge', 2), event)
    expect(run.status).toBe(1)
    expect(run.annotations[0]).toMatch(/^error byte-budget AGENTS\.md:/)
    expect(run.outputs.errors).toBe('1')
    expect(resultsIn(run.sarif).join()).toContain('byte-budget')
    expect(run.summary).toMatch(/\| Codex \| \. \| 80 \| 33,\d{3} of 32,768 .*"Zones" in AGENTS\.md is now cut/)
  })

  test('at depth 1 it reports everything and says why', () => {
    const { origin, base, event } = pullRequest(DELETED_SCRIPT)
    const run = action(checkout(origin, 'refs/pull/7/merge', 1), event)
    const why = `the shallow clone lacks the base commit ${base.slice(0, 7)}; set fetch-depth: 2 on actions/checkout`
    expect(run).toMatchObject({ status: 1, annotations: [OLD, NEW, FROM_MAIN], outputs: { older: '0' } })
    expect(run.remarks).toEqual([`notice All findings are reported, not only new ones: ${why}.`, SHALLOW])
    expect(run.summary).toContain(why)
    expect(run.summary).not.toContain('What each tool receives')
  })

  test('a container job, whose checkout has another owner, keeps its base', () => {
    const { origin, event } = pullRequest(DELETED_SCRIPT)
    const run = action(checkout(origin, 'refs/pull/7/merge', 0), {
      ...event,
      env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' },
    })
    expect(run).toMatchObject({ status: 0, annotations: [BLAMED], remarks: [] })
  })

  test('a checkout of the branch itself is compared with the merge base', () => {
    const { origin, event } = pullRequest(DELETED_SCRIPT)
    expect(action(checkout(origin, 'topic', 0), event)).toMatchObject({
      annotations: [BLAMED],
      outputs: { older: '1' },
    })
    expect(action(checkout(origin, 'topic', 2), event).remarks.join()).toContain('set fetch-depth: 0')
  })

  test('only-new: false reports everything, and still shows the table', () => {
    const { origin, event } = pullRequest(agentsWith('- Ship on Fridays.'))
    const run = action(checkout(origin, 'refs/pull/7/merge', 2), { ...event, inputs: { 'only-new': 'false' } })
    expect(run).toMatchObject({ status: 1, annotations: [OLD, FROM_MAIN], remarks: [SHALLOW] })
    expect(run.summary).toContain('| Codex | . | 80 | 99 of 32,768 (+19) |')
  })
})

function twoCommits() {
  const origin = repository({ ...CLEAN, ...BROKEN_IMPORT })
  const before = git(origin, 'rev-parse', 'HEAD')
  return { origin, before, after: commit(origin, DELETED_SCRIPT) }
}

test('merge_group is compared with its base', () => {
  const { origin, before, after } = twoCommits()
  const payload = {
    action: 'checks_requested',
    merge_group: { base_ref: 'refs/heads/main', base_sha: before, head_sha: after },
  }
  const run = action(checkout(origin, 'main', 2), { event: 'merge_group', payload, sha: after })
  expect(run).toMatchObject({ status: 0, annotations: [BLAMED], remarks: [SHALLOW], outputs: { older: '1' } })
})

describe('push', () => {
  function push(fields, inputs, depth = 2) {
    const { origin, before, after } = twoCommits()
    const payload = { ref: 'refs/heads/main', before, after, created: false, deleted: false, forced: false, ...fields }
    return action(checkout(origin, 'main', depth), { event: 'push', payload, sha: after, inputs })
  }

  test('reports everything by default', () => {
    expect(push({}, {})).toMatchObject({ status: 1, annotations: [OLD, NEW], remarks: [SHALLOW] })
  })

  test('is compared with the commit before it under only-new', () => {
    expect(push({}, { 'only-new': 'true' })).toMatchObject({ status: 0, annotations: [BLAMED], remarks: [SHALLOW] })
  })

  test.for([
    ['this push was forced', { forced: true }, 2],
    ['this push created the branch', { created: true, before: '0'.repeat(40) }, 2],
    ['set fetch-depth: 0', {}, 1],
    ['the clone lacks the base commit 1111111.', { before: '1'.repeat(40) }, 0],
    ['the event names no base commit', { before: '--output=written' }, 2],
  ])('has no base: %s', ([why, fields, depth]) => {
    const run = push(fields, { 'only-new': 'true' }, depth)
    const remarks = [expect.stringContaining(why), ...(depth === 0 ? [] : [SHALLOW])]
    expect(run).toMatchObject({ status: 1, annotations: [OLD, NEW], remarks })
  })
})

test('another event has no base', () => {
  const run = action(repository(CLEAN), { event: 'schedule', inputs: { 'only-new': 'true' } })
  expect(run).toMatchObject({ status: 0, remarks: [expect.stringContaining('the event "schedule" has no base')] })
})

test('a checkout made without git is linted whole', () => {
  const workspace = write(temporaryFolder(), { ...CLEAN, ...BROKEN_IMPORT })
  const run = action(workspace, { event: 'pull_request', env: withoutPrograms() })
  expect(run).toMatchObject({
    status: 1,
    annotations: [OLD],
    remarks: [expect.stringContaining('git could not be started')],
  })
})

test('a repository below the workspace is found, and several are named', () => {
  const workspace = temporaryFolder()
  git(workspace, 'clone', '--quiet', repository({ ...CLEAN, ...BROKEN_IMPORT }), 'code/shop')
  expect(action(workspace, { inputs: { path: '.' } })).toMatchObject({ status: 1, annotations: [OLD] })
  git(workspace, 'clone', '--quiet', 'code/shop', 'tools')
  expect(action(workspace).remarks).toContainEqual(expect.stringContaining('repositories code/shop and tools'))
})
