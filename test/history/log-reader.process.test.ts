import fs from 'node:fs'
import path from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { CommitLog } from '../../src/history/commit-log.ts'
import { LogReader } from '../../src/history/log-reader.ts'
import { runInBackground } from '../../src/tree/background-git.ts'
import { Git } from '../../src/tree/git.ts'
import { git, temporaryFolder } from '../support/folders.ts'
import { historyOf } from './support.ts'

afterEach(() => vi.unstubAllEnvs())

const history = () => historyOf({ 'a.ts': '1', '说明.ts': 'x' }, { 'a.ts': '2' }, { '说明.ts': null, 'b.ts': '3' })

test('a log gives the versions of each file and the changes of each commit', () => {
  const root = history()
  const blob = (name) => git(root, 'rev-parse', name).trim()
  const log = CommitLog.read(new LogReader(new Git(root)), undefined)
  expect(log.versionsOf('a.ts')).toEqual([
    { path: 'a.ts', blob: blob('HEAD:a.ts'), newest: 0, oldest: 1 },
    { path: 'a.ts', blob: blob('HEAD~2:a.ts'), newest: 2, oldest: 2 },
  ])
  expect(log.changesAt(0)).toEqual([
    { age: 0, path: 'b.ts', before: undefined, after: blob('HEAD:b.ts') },
    { age: 0, path: '说明.ts', before: blob('HEAD~1:说明.ts'), after: undefined },
  ])
})

test('a log that was read ahead is the same, needs no further git and leaves no file', async () => {
  const [root, temporary] = [history(), temporaryFolder()]
  const expected = new LogReader(new Git(root)).fromHead()
  vi.stubEnv('TMPDIR', temporary)
  const reader = new LogReader(new Git(root))
  await reader.readAhead()
  fs.rmSync(path.join(root, '.git'), { recursive: true })
  expect(reader.fromHead()).toEqual(expected)
  expect(fs.readdirSync(temporary)).toEqual([])
})

test('without a temporary folder the log is read when it is asked for', async () => {
  const root = history()
  vi.stubEnv('TMPDIR', path.join(root, 'missing'))
  const reader = new LogReader(new Git(root))
  await reader.readAhead()
  expect(reader.fromHead().changed).toHaveLength(2)
})

test('in the background, output is cut at the limit and a failure gives nothing', async () => {
  const own = new Git(history())
  const args = ['rev-list', 'HEAD']
  expect(await runInBackground(own, args, '', 50)).toEqual({ output: own.run(args).subarray(0, 50), complete: false })
  expect(await runInBackground(own, ['rev-list', 'no-such-branch'], '', 50)).toBeUndefined()
})
