import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'

/** Nothing of the user's git setup, or of a hook that runs the tests, reaches a test. */
export const cleanEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(?:GIT|INPUT_|RUNNER_|NO_COLOR|FORCE_COLOR)/.test(name)),
  ),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_CONFIG_GLOBAL: path.join(os.tmpdir(), 'agentsmd-check-no-git-config'),
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
}

/** Removed when the test ends. */
export function temporaryFolder() {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'agentsmd-check-')))
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  return folder
}

/** A value is text, bytes, `{ symlink }`, or null to delete. */
export function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name)
    fs.rmSync(file, { force: true })
    if (content === null) continue
    fs.mkdirSync(path.dirname(file), { recursive: true })
    if (content.symlink) fs.symlinkSync(content.symlink, file)
    else fs.writeFileSync(file, content)
  }
  return root
}

export const read = (root, name) => fs.readFileSync(path.join(root, name), 'utf8')

export const git = (root, ...args) =>
  execFileSync('git', args, { cwd: root, env: cleanEnv, encoding: 'utf8', stdio: 'pipe' }).trim()

/** Returns the commit's id. */
export function commit(root, files = {}) {
  git(write(root, files), 'add', '-A')
  git(root, 'commit', '--quiet', '--allow-empty', '-m', 'change')
  return git(root, 'rev-parse', 'HEAD')
}

/** A git repository on the branch main, with `files` committed. */
export function repository(files) {
  const root = temporaryFolder()
  git(root, 'init', '--quiet', '--initial-branch=main')
  commit(root, files)
  return root
}
