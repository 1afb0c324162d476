// Lists the findings that come and go between the bundle of a revision and the one in dist/, over folders of repositories.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import type * as Library from '../../src/index.ts'
import { visible } from '../../src/report/plain.ts'
import { count, messageOf } from '../../src/util/wording.ts'
import { changesBetween, tally, type FindingChange } from './changes.ts'
import { checkOut } from './list.ts'

const git = (...args: string[]): Buffer => execFileSync('git', args, { maxBuffer: Infinity })

const load = async (root: string): Promise<typeof Library> =>
  (await import(pathToFileURL(resolve(root, 'dist/index.js')).href)) as typeof Library

function unpackBundle(revision: string, folder: string): void {
  const paths = git('ls-tree', '-r', '--name-only', revision, 'dist', 'package.json').toString().split('\n')
  for (const path of paths.filter((each) => /\.(?:c?js|json)$/.test(each))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), git('show', `${revision}:${path}`))
  }
}

/** The git checkouts in a folder, or else the folder itself. */
function repositoriesIn(folder: string): string[] {
  const isCheckout = (path: string): boolean => existsSync(join(path, '.git'))
  const inside = isCheckout(folder) ? [] : readdirSync(folder).map((name) => join(folder, name))
  return inside.some(isCheckout) ? inside.filter(isCheckout).sort() : [folder]
}

async function compare(revision: string, repositories: string[], rules: string[], scratch: string): Promise<void> {
  unpackBundle(revision, scratch)
  const [before, after] = [await load(scratch), await load('.')]
  const all: FindingChange[] = []
  for (const cwd of repositories) {
    const findingsOf = async ({ lint }: typeof Library): Promise<Library.Finding[]> =>
      (await lint({ cwd, cache: false })).findings.filter(({ rule }) => rules.length === 0 || rules.includes(rule))
    try {
      const changes = changesBetween(await findingsOf(before), await findingsOf(after))
      for (const { sign, finding } of changes) {
        const { path, line, severity, rule, message } = finding
        console.log(visible(`${sign} ${join(cwd, path)}:${line} ${severity} ${rule}: ${message}`))
      }
      all.push(...changes)
    } catch (error) {
      console.error(visible(`${cwd} cannot be compared: ${messageOf(error)}`))
      process.exitCode = 1
    }
  }
  console.log(
    [
      ...tally(all),
      `${count(all.length, 'change')} in ${count(repositories.length, 'repository', 'repositories')}.`,
    ].join('\n'),
  )
}

const scratch = mkdtempSync(join(tmpdir(), 'agentsmd-check-compare-'))
try {
  const options = { rule: { type: 'string', multiple: true }, list: { type: 'string' } } as const
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  const [revision, folder, ...more] = positionals
  if (revision === undefined || folder === undefined || (values.list && more.length > 0))
    throw new Error('usage: npm run compare -- REF DIR… [--rule ID], or REF DIR --list FILE')
  const repositories = values.list ? checkOut(values.list, folder) : [folder, ...more].flatMap(repositoriesIn)
  await compare(revision, repositories, values.rule ?? [], scratch)
} catch (error) {
  console.error(messageOf(error))
  process.exitCode = 2
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
