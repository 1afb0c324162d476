import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { fix, init } from '../../src/index.ts'
import { cli } from '../support/cli.ts'
import { commit, git, read, repository, temporaryFolder, write } from '../support/folders.ts'
import { BRIDGE, RULES, utf16, WEB_RULES } from './support.ts'

const disk = vi.hoisted(() => ({ writesLeft: Infinity }))
vi.mock('node:fs', async (original) => {
  const real = await original()
  const writeFileSync = (file, data, options) => {
    if (disk.writesLeft-- > 0) return real.writeFileSync(file, data, options)
    real.writeFileSync(file, data.subarray(0, 3), options)
    throw Object.assign(new Error('no space left'), { code: 'ENOSPC' })
  }
  return { ...real, writeFileSync }
})

const onWindows = process.platform === 'win32'
const NOTE = 'Be brief.\n'
const HIDDEN = { 'AGENTS.md': RULES, 'CLAUDE.md': NOTE, 'web/AGENTS.md': WEB_RULES }
const status = (root) => git(root, 'status', '--porcelain', '--ignored')

/** Options that run `act` once, after the files were read. */
function meanwhile(act) {
  let done = false
  const onProgress = ({ step }) => {
    if (step === 'rules' && !done) act()
    done ||= step === 'rules'
  }
  return { onProgress }
}

describe('writing', () => {
  test.skipIf(onWindows)('keeps the file mode', async () => {
    const cwd = repository(HIDDEN)
    fs.chmodSync(path.join(cwd, 'CLAUDE.md'), 0o750)
    await fix({ cwd })
    expect(read(cwd, 'CLAUDE.md')).toBe(`${BRIDGE}\n${NOTE}`)
    expect(fs.statSync(path.join(cwd, 'CLAUDE.md')).mode & 0o777).toBe(0o750)
  })

  test.for([
    ['edited', 'Be exact.\n'],
    ['made longer', `${NOTE}Be exact.\n`],
    ['deleted', null],
  ])('skips a file that was %s after it was read', async ([, text]) => {
    const cwd = repository(HIDDEN)
    const result = await fix({ cwd, ...meanwhile(() => write(cwd, { 'CLAUDE.md': text })) })
    expect(fs.existsSync(path.join(cwd, 'CLAUDE.md')) ? read(cwd, 'CLAUDE.md') : null).toBe(text)
    expect(JSON.stringify(result)).toContain('CLAUDE.md changed after it was read')
  })

  test('overwrites no file that appeared meanwhile', async () => {
    const cwd = repository(HIDDEN)
    const { notices } = await fix({ cwd, ...meanwhile(() => write(cwd, { 'web/CLAUDE.md': NOTE })) })
    expect([read(cwd, 'web/CLAUDE.md'), read(cwd, 'CLAUDE.md')]).toEqual([NOTE, `${BRIDGE}\n${NOTE}`])
    expect(notices[0]).toBe('Skipped: web/CLAUDE.md exists, although git does not see it.')
  })

  test('init overwrites no AGENTS.md that git does not see', async () => {
    const cwd = write(repository({ 'CLAUDE.md': RULES }), { '.git/info/exclude': 'AGENTS.md\n', 'AGENTS.md': NOTE })
    await expect(init({ cwd })).rejects.toThrow('nothing was changed: AGENTS.md exists')
    expect([read(cwd, 'AGENTS.md'), read(cwd, 'CLAUDE.md')]).toEqual([NOTE, RULES])
  })

  test.skipIf(onWindows)('never goes through a link, even with --home', async () => {
    const outside = write(temporaryFolder(), { 'notes.md': utf16(NOTE) })
    const cwd = repository({ 'AGENTS.md': RULES, 'CLAUDE.md': { symlink: path.join(outside, 'notes.md') } })
    expect((await fix({ cwd, home: true, env: { HOME: outside }, unsafe: true })).files).toEqual({})
    expect(fs.readFileSync(path.join(outside, 'notes.md'))).toEqual(utf16(NOTE))
  })

  test.skipIf(onWindows)('never goes through a folder that became a link', async () => {
    const [cwd, outside] = [repository(HIDDEN), write(temporaryFolder(), { 'AGENTS.md': WEB_RULES })]
    const swap = () => {
      fs.rmSync(path.join(cwd, 'web'), { recursive: true })
      fs.symlinkSync(outside, path.join(cwd, 'web'))
    }
    const { notices } = await fix({ cwd, ...meanwhile(swap) })
    expect(notices[0]).toBe('Skipped: web is a link, and we never write through one.')
    expect(fs.readdirSync(outside)).toEqual(['AGENTS.md'])
  })

  test('a full disk names the file and changes nothing', async () => {
    const cwd = repository(HIDDEN)
    disk.writesLeft = 1
    onTestFinished(() => void (disk.writesLeft = Infinity))
    await expect(fix({ cwd, cache: false })).rejects.toThrow('cannot write web/CLAUDE.md (ENOSPC); it is unchanged')
    expect(status(cwd)).toBe('')
  })
})

const BRIDGED = { 'AGENTS.md': RULES, 'CLAUDE.md': BRIDGE }
const numbered = (word) => Array.from({ length: 2100 }, (_, index) => `- ${word} ${index}.\n`).join('')

/** The same changes, notices and findings from a dry run and from the real one, which follows it. */
async function bothRuns(cwd, options = {}) {
  const dry = await fix({ cwd, ...options, dryRun: true })
  const real = await fix({ cwd, ...options })
  expect(dry).toEqual(real)
  return real
}

describe('a file that git stores in another form', () => {
  test.for(['filter=lfs', 'filter=crypt', 'working-tree-encoding=ISO-8859-1'])(
    'is left alone: %s',
    async (attribute) => {
      const cwd = write(repository(HIDDEN), { '.git/info/attributes': `/CLAUDE.md ${attribute}\n` })
      const { files, notices } = await bothRuns(cwd)
      expect(Object.keys(files)).toEqual(['web/CLAUDE.md'])
      expect(notices[0]).toBe(`Skipped: git stores CLAUDE.md in another form than it shows (${attribute}).`)
    },
  )

  test('is not re-encoded', async () => {
    const cwd = repository({
      ...BRIDGED,
      '.gitattributes': 'AGENTS.md working-tree-encoding=UTF-16\n',
      'AGENTS.md': utf16(RULES),
    })
    expect((await bothRuns(cwd)).files).toEqual({})
  })

  test('is not created by init', async () => {
    const cwd = repository({ 'CLAUDE.md': RULES, '.gitattributes': 'AGENTS.md filter=crypt\n' })
    await expect(init({ cwd, dryRun: true })).rejects.toThrow('git stores AGENTS.md in another form')
  })

  test('may be any file beneath the attribute where git cannot say', async () => {
    const cwd = write(temporaryFolder(), { ...HIDDEN, 'web/.gitattributes': '*.md filter=crypt\n' })
    expect(Object.keys((await bothRuns(cwd)).files)).toEqual(['CLAUDE.md'])
  })
})

describe('a rename of letter case alone, where git ignores case', () => {
  function miscased() {
    const cwd = repository({ 'agents.md': RULES })
    git(cwd, 'config', 'core.ignorecase', 'true')
    return cwd
  }

  test('reaches the index, and stages no content', async () => {
    const cwd = write(miscased(), { 'agents.md': `${RULES}${WEB_RULES}` })
    await fix({ cwd, unsafe: true })
    expect(status(cwd)).toBe('RM agents.md -> AGENTS.md\n?? CLAUDE.md')
    expect(git(cwd, 'show', ':AGENTS.md')).toBe(RULES.trim())
    expect((await fix({ cwd, unsafe: true })).applied).toEqual([])
  })

  test('changes nothing while the index is locked', async () => {
    const cwd = write(miscased(), { '.git/index.lock': '' })
    await expect(fix({ cwd, unsafe: true })).rejects.toThrow('git mv agents.md AGENTS.md failed')
    expect(status(cwd)).toBe('')
  })

  test('is explained in a dry run', async () => {
    const cwd = miscased()
    const { notices } = await fix({ cwd, unsafe: true, dryRun: true })
    expect([status(cwd), notices.at(-1)]).toEqual(['', expect.stringContaining('git apply --index')])
  })
})

describe('--dry-run', () => {
  test('holds back what a sparse checkout leaves off the disk', async () => {
    const cwd = repository(HIDDEN)
    git(cwd, 'sparse-checkout', 'set', '--no-cone', '/AGENTS.md')
    const { patch, notices } = await bothRuns(cwd)
    expect(patch).toBe('')
    expect(notices).toEqual(['CLAUDE.md', 'web'].map((path) => expect.stringContaining(`${path} is not on the disk`)))
  })

  test.for([
    ['SHA-256 ids', 'sha256', 'false', { ...BRIDGED, 'AGENTS.md': utf16(RULES) }],
    ['core.autocrlf', 'sha1', 'true', { 'AGENTS.md': RULES, 'CLAUDE.md': 'One.\r\nTwo.\r\n' }],
  ])('gives a patch that applies with %s', async ([, hash, autocrlf, before]) => {
    const cwd = temporaryFolder()
    git(cwd, 'init', '--object-format', hash)
    git(cwd, 'config', 'core.autocrlf', autocrlf)
    commit(cwd, before)
    const { patch, files } = await fix({ cwd, dryRun: true })
    git(cwd, 'apply', path.join(write(temporaryFolder(), { patch }), 'patch'))
    expect(Object.entries(files)).toHaveLength(1)
    for (const [name, data] of Object.entries(files)) expect(read(cwd, name)).toBe(Buffer.from(data).toString())
  })

  // prettier-ignore
  test.for([
    ['new and edited files', HIDDEN],
    ['names with spaces and Chinese', { ...BRIDGED, 'my app/AGENTS.md': WEB_RULES, '前端/AGENTS.md': NOTE, '前端/CLAUDE.md': '请简洁。\n', '旧 版/AGENT.md': '- Keep it.\n' }],
    ['CRLF', { 'AGENTS.md': RULES, 'CLAUDE.md': 'One.\r\nTwo.\r\n' }],
    ['lone CR', { 'AGENTS.md': RULES, 'CLAUDE.md': 'One.\rTwo.\r' }],
    ['a byte order mark and no final line break', { 'AGENTS.md': RULES, 'CLAUDE.md': '\ufeffBe brief.' }],
    ['an empty file that is deleted', { ...BRIDGED, 'AGENTS.override.md': '' }],
    ['a blank file that is deleted', { ...BRIDGED, 'AGENTS.override.md': ' \n\n' }],
    ['a blank UTF-16 file that is deleted', { ...BRIDGED, 'AGENTS.override.md': utf16('\r\n') }],
    ['an empty file that is filled', { ...BRIDGED, 'web/AGENTS.md': WEB_RULES, 'web/CLAUDE.md': '' }],
    ['UTF-16', { ...BRIDGED, 'AGENTS.md': utf16(`${RULES}- 金额以分存储。\n`) }],
    ['a rename', { 'AGENT.md': RULES }],
    ['a rename with an edit', { 'AGENT.md': `${RULES}- Write timestamps in UTC.\n` }],
    ['a rename of UTF-16', { 'AGENT.md': utf16(RULES) }],
    ['thousands of edits', { 'AGENTS.md': numbered('Keep'), 'CLAUDE.md': numbered('Keep').trimEnd() }],
  ])('git apply gives what --fix gives: %s', async ([, files]) => {
    const [patched, real] = [repository(files), repository(files)]
    for (const root of [patched, real]) {
      for (const name of Object.keys(files)) fs.chmodSync(path.join(root, name), 0o755)
      commit(root)
    }
    const { patch } = await fix({ cwd: patched, unsafe: true, dryRun: true })
    expect(status(patched)).toBe('')
    git(patched, 'apply', path.join(write(temporaryFolder(), { patch }), 'patch'))
    await fix({ cwd: real, unsafe: true })
    const treeOf = (root) => git(root, 'rev-parse', `${commit(root)}^{tree}`)
    expect(status(real)).not.toBe('')
    expect(treeOf(patched)).toBe(treeOf(real))
  })

  test('from a subfolder, prints a patch for the root and says so', () => {
    const root = repository(HIDDEN)
    const { stdout: patch, stderr, status: code } = cli(path.join(root, 'web'), '--fix', '--dry-run')
    expect([code, status(root)]).toEqual([0, ''])
    expect(stderr).toContain('Run git apply at the repository root')
    git(root, 'apply', path.join(write(temporaryFolder(), { patch }), 'patch'))
    expect([read(root, 'CLAUDE.md'), read(root, 'web/CLAUDE.md')]).toEqual([`${BRIDGE}\n${NOTE}`, BRIDGE])
  })

  test('init writes nothing, and its patch applies', () => {
    const root = repository({ 'CLAUDE.md': RULES })
    const { stdout: patch } = cli(root, 'init', '--dry-run')
    expect(status(root)).toBe('')
    git(root, 'apply', path.join(write(temporaryFolder(), { patch }), 'patch'))
    expect([read(root, 'AGENTS.md'), read(root, 'CLAUDE.md')]).toEqual([RULES, BRIDGE])
  })
})

test('the command line counts what is fixable, fixes it, and says so', () => {
  const root = repository(HIDDEN)
  expect(cli(root).stdout).toContain('1 fixable with --fix')
  const { status: code, stderr } = cli(root, '--fix')
  expect(code).toBe(0)
  expect(stderr.split('\n')).toEqual([
    'Done: import AGENTS.md in CLAUDE.md',
    'Done: create web/CLAUDE.md',
    expect.stringMatching(/^Claude Code, started in a subfolder/),
    '',
  ])
})

test.for(['.git/info/exclude', '.git/personal'])('init moves nothing into a file that %s ignores', async (list) => {
  const cwd = write(repository({ 'CLAUDE.md': RULES }), { [list]: 'AGENTS.md\n' })
  git(cwd, 'config', 'core.excludesFile', path.join(cwd, '.git/personal'))
  await expect(init({ cwd })).rejects.toThrow('nothing was changed: git would ignore AGENTS.md')
  expect(status(cwd)).toBe('')
})

test.for([fix, init])('the next run removes what a killed write left, but not what a live one needs', async (run) => {
  const { pid } = spawnSync(process.execPath, ['-e', ''])
  const [dead, live] = [pid, process.ppid].map((id) => `web/.agentsmd-check-${id}-${randomUUID()}`)
  const cwd = write(repository({ 'AGENTS.md': RULES, 'CLAUDE.md': BRIDGE }), { [dead]: NOTE, [live]: NOTE })
  const left = () => [dead, live].filter((each) => fs.existsSync(path.join(cwd, each)))
  await run({ cwd, dryRun: true })
  expect(left()).toEqual([dead, live])
  await run({ cwd })
  expect(left()).toEqual([live])
})

test('no fix imports the namesake of a deleted file', async () => {
  const cwd = repository({ '.claude/CLAUDE.md': '@docs/a.md\n', '.claude/docs/a.md': NOTE, 'docs/a.md': RULES })
  commit(cwd, { '.claude/docs/a.md': null })
  const { patch, remaining } = await fix({ cwd, unsafe: true, rules: ['broken-import'] })
  expect(patch).toBe('')
  expect(remaining.findings[0].help).toContain('.claude/docs/a.md was removed')
})
