// What the benchmark times: the linter in its several uses, what it is compared with, and other linters.
import { buildSync } from 'esbuild'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { UsageError } from '../../src/util/usage-error.ts'
import { runGit } from './git.ts'
import type { Program } from './measure.ts'

const node = (...args: string[]): Program => ({ command: [process.execPath, ...args] })

export const NODE_ALONE = node('-e', '0')

export function bundleBaseline(folder: string): Program {
  const outfile = path.join(folder, 'baseline.mjs')
  const entryPoints = [fileURLToPath(new URL('baseline.ts', import.meta.url))]
  buildSync({ entryPoints, outfile, bundle: true, minify: true, platform: 'node', format: 'esm' })
  return node(outfile)
}

export const coldRun = (cli: string): Program => node(cli, '--no-cache')

export const printReview = (cli: string): Program => node(cli, 'review', '--code', '--print', '--no-cache')

/** A cold dry run of `split`, with a budget that every chain of two guides of `bytes` each passes. */
export function splitting(cli: string, bytes: number, scratch: string): Program {
  const config = path.join(scratch, 'split.yml')
  fs.writeFileSync(config, `budgets:\n  codex: ${Math.round(bytes * 1.25)}\n`)
  return node(cli, 'split', '--dry-run', '--no-cache', '--config', config)
}

/** A cold run that sees only the newest commit, and searches no source. */
export function withoutEvidence(cli: string, repository: string, scratch: string): Program {
  const [shallow, config] = [path.join(scratch, 'shallow'), path.join(scratch, 'config.yml')]
  fs.writeFileSync(shallow, runGit(repository, 'rev-parse', 'HEAD'))
  fs.writeFileSync(config, 'rules:\n  stale-symbol: off\n')
  return { ...node(cli, '--no-cache', '--config', config), env: { GIT_SHALLOW_FILE: shallow } }
}

/** Before each start, the root's instructions get a text that no cache has seen. */
export function afterEdit(cli: string, repository: string): Program {
  const files = ['AGENTS.md', 'CLAUDE.md'].map((name) => path.join(repository, name))
  const file = files.find((each) => fs.existsSync(each)) ?? path.join(repository, 'AGENTS.md')
  return { ...node(cli), prepare: () => fs.appendFileSync(file, `\nThe release train is number ${Date.now()}.\n`) }
}

/** Before each start, an edit of a source file is staged. */
export function asHook(cli: string, repository: string): Program {
  const files = runGit(repository, 'ls-files', '-z').split('\0')
  const sources = files.filter((file) => /\.(?:[jt]sx?|py|go|rs|java|kt|php|rb|cs|c|cpp|swift|dart|vue)$/.test(file))
  const file = sources[sources.length >> 1]
  if (file === undefined) throw new UsageError(`${repository} has no source file to change.`)
  const prepare = (): void => {
    fs.appendFileSync(path.join(repository, file), '\n')
    runGit(repository, 'add', '--force', '--', file)
  }
  return { ...node(cli, '--pre-commit'), prepare }
}

/** How each is installed in a folder, and its program and arguments there. */
const OTHER_LINTERS = {
  agnix: ['cargo install agnix-cli --root .', 'bin/agnix', '.'],
  '@yawlabs/ctxlint': ['npm install @yawlabs/ctxlint', 'node_modules/@yawlabs/ctxlint/dist/index.js'],
  'claude-code-lint': [
    'npm install claude-code-lint',
    'node_modules/claude-code-lint/bin/claudelint',
    'check-all',
    '--no-cache',
  ],
} as const

export const OTHERS_LIMIT_MS = 30_000

export const otherLinters = (folder: string): [name: string, program: Program][] =>
  Object.entries(OTHER_LINTERS).map(([name, [install, program, ...args]]) => {
    const file = path.join(folder, program)
    if (!fs.existsSync(file)) throw new UsageError(`Run \`${install}\` in ${folder} first.`)
    const started: Program = install.startsWith('npm') ? node(file, ...args) : { command: [file, ...args] }
    return [name, { ...started, limit: OTHERS_LIMIT_MS }]
  })
