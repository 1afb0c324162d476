import { execFile } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { promisify } from 'node:util'
import { expect, test, vi } from 'vitest'
import { Cache } from '../../src/tree/cache.ts'
import { bundle, cli } from '../support/cli.ts'
import { cleanEnv, git, repository, temporaryFolder, write } from '../support/folders.ts'

const FILES = {
  'AGENTS.md':
    '# Shop\n\n- Write clean code.\n- Use pnpm.\n- 金额以分为单位存储。\n- Run `npm run gone` on `src/gone.ts`.\n',
  'web/AGENTS.md': '- Use yarn.\n- 金额以分为单位存储。\n\n<div>\n*unusual*\n</div>\n',
  'package.json': '{"scripts":{"test":"vitest"}}',
  'src/index.ts': '',
}
const folderIn = (root) => path.join(root, '.git', 'agentsmd-check')
const fileIn = (folder) =>
  path.join(
    folder,
    fs.readdirSync(folder).find((name) => name.endsWith('.cache')),
  )

test('output is the same without, before and after the cache, also after an edit', () => {
  const root = repository(FILES)
  const plain = cli(root, '--no-cache')
  expect(plain.stdout).toContain('warning[')
  expect(fs.existsSync(folderIn(root))).toBe(false)
  expect([cli(root), cli(root)]).toEqual([plain, plain])
  expect(fs.readdirSync(folderIn(root))).toEqual([expect.stringMatching(/\.cache$/), 'runs'])
  expect(git(root, 'status', '--porcelain')).toBe('')
  write(root, { 'web/AGENTS.md': '- Follow best practices.\n' })
  expect(cli(root)).toEqual(cli(root, '--no-cache'))
})

test.for([
  ['cut short', (file) => fs.truncateSync(file, 300)],
  [
    'changed within valid JSON',
    (file) => fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll('pnpm', 'yarn')),
  ],
  ['noise', (file) => fs.writeFileSync(file, Buffer.alloc(9000, '\0\n\t{\xff', 'latin1'))],
  ['a folder', (file) => (fs.rmSync(file), fs.mkdirSync(file))],
  [
    'in a folder that cannot be made',
    (file) => (fs.rmSync(path.dirname(file), { recursive: true }), fs.writeFileSync(path.dirname(file), '')),
  ],
])('a cache that is %s changes nothing', ([, spoil]) => {
  const root = repository(FILES)
  const first = cli(root)
  fs.rmSync(path.join(folderIn(root), 'runs'), { recursive: true })
  spoil(fileIn(folderIn(root)))
  expect([cli(root), cli(root)]).toEqual([first, first])
})

test('runs at the same time agree', async () => {
  const root = repository(FILES)
  const run = () =>
    promisify(execFile)(process.execPath, [bundle('cli'), '--fail-on', 'never'], { cwd: root, env: cleanEnv })
  const outputs = await Promise.all([run(), run(), run(), run()])
  expect(new Set([...outputs, await run()].map(({ stdout }) => stdout))).toEqual(
    new Set([cli(root, '--no-cache').stdout]),
  )
})

test('a value is made once for a build, and again for another', () => {
  const folder = temporaryFolder()
  const make = vi.fn(() => ({ text: '规则\n\t' }))
  for (const build of ['one', 'one', 'two']) {
    const cache = new Cache().open(folder, build)
    expect(cache.get('key', make)).toEqual({ text: '规则\n\t' })
    cache.close()
  }
  expect(make).toHaveBeenCalledTimes(2)
})

test('entries that are no longer used are dropped in the end', () => {
  const folder = temporaryFolder()
  for (let key = 0; key < 12; key++) {
    const cache = new Cache().open(folder, 'build')
    cache.get(String(key), () => 'x'.repeat(1_000_000))
    cache.close()
  }
  expect(fs.statSync(fileIn(folder)).size).toBeLessThan(6_000_000)
})

test('an environment file that a guide imports is not stored', () => {
  const root = repository({
    'CLAUDE.md': '@.env\n@notes\n',
    '.env': 'PASS=hunter2 @a.md\n',
    notes: 'Ask Ines. @a.md\n',
  })
  cli(root)
  const stored = fs.readFileSync(fileIn(folderIn(root)), 'utf8')
  expect([stored.includes('Ines'), stored.includes('hunter2')]).toEqual([true, false])
})
