import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { cleanEnv, commit, git, write } from '../support/folders.ts'
import { historyOf, messages, run } from './support.ts'

const db = (name) => `export function ${name}() {\n}\n`
const RENAMED = 'openScratchDb was renamed to openTempDb in COMMIT'

/** Commits each text as a version of `path`. */
function addVersions(root, path, texts) {
  const head = 'commit refs/heads/main\ncommitter t <t@example.com> 1700000000 +0000\ndata 1\nc\n'
  const input = texts.map(
    (text, index) =>
      `${head}${index === 0 ? 'from refs/heads/main^0\n' : ''}M 100644 inline ${path}\ndata ${text.length}\n${text}\n`,
  )
  execFileSync('git', ['fast-import', '--quiet'], { cwd: root, env: cleanEnv, input: input.join('') })
  git(root, 'reset', '--quiet', '--hard')
}

const large = (count, start) =>
  Array.from({ length: count }, (_, index) => `${start}\n\`\`\`\n${index}${'.\n'.repeat(2 ** 18)}\`\`\`\n`)

test("one guide's long history hides nothing of another, and is reported", async () => {
  const root = historyOf({ 'web/AGENTS.md': 'Call `openScratchDb()`.', 'web/db.ts': db('openScratchDb') })
  addVersions(root, 'AGENTS.md', large(140, 'Call `otherPeoplesApi()`.'))
  commit(root, { 'web/db.ts': db('openTempDb') })
  expect(await messages(root)).toEqual([RENAMED])
  expect((await run(root)).notices).toEqual([expect.stringMatching(/^Only 32 MB of the earlier versions of AGENTS.md/)])
})

test("one source file's long history is reported", async () => {
  const root = historyOf({ 'AGENTS.md': 'Call `openScratchDb()`.', 'db.ts': db('openScratchDb') })
  addVersions(root, 'db.ts', large(40, db('openScratchDb')))
  commit(root, { 'db.ts': db('openTempDb') })
  commit(root)
  expect((await run(root)).notices).toContainEqual(
    expect.stringMatching(/^Only 16 MB of the earlier versions of db.ts/),
  )
})

test('a commit with too many files to pair is reported', async () => {
  const many = (name, content) =>
    Object.fromEntries(Array.from({ length: 301 }, (_, at) => [`src/${name}${at}.ts`, content && `${content} ${at}`]))
  const root = historyOf(
    { 'AGENTS.md': 'Edit `src/a0.ts`.', ...many('a', 'old') },
    { ...many('a', null), ...many('b', 'new') },
  )
  expect((await run(root)).notices).toEqual([expect.stringMatching(/^Commit \w+ has too many files/)])
})

test('text keeps its age when it moves to a page, before and after the commit', async () => {
  const line = 'Call `openScratchDb()`.\n'
  const root = historyOf(
    { 'AGENTS.md': line + line, 'db.ts': db('openScratchDb') },
    { 'db.ts': db('openTempDb') },
    {},
    {},
  )
  write(root, { 'AGENTS.md': `${line}\nRead [it](tests.md).\n`, 'tests.md': line })
  expect(await messages(root)).toEqual([`${RENAMED} (2 places)`])
  commit(root)
  expect(await messages(root)).toEqual([`${RENAMED} (2 places)`])
})
