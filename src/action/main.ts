import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { IncompleteBase } from '../api/bases.ts'
import { diff } from '../api/diff.ts'
import { lint, type LintOptions } from '../api/lint.ts'
import { dig } from '../util/collections.ts'
import { VERSION } from '../util/version.ts'
import type { DiffResult } from '../explain/difference.ts'
import { fails, type LintResult } from '../engine/result.ts'
import { formatGithub } from '../report/github.ts'
import { formatMarkdown } from '../report/markdown.ts'
import { visible, withoutCommands } from '../report/plain.ts'
import { formatSarif } from '../report/sarif.ts'
import { UsageError } from '../util/usage-error.ts'
import { messageOf } from '../util/wording.ts'
import { Git } from '../tree/git.ts'
import { findBase, shaAt, type Base, type WorkflowEvent } from './base.ts'
import { findCheckout, trust } from './checkout.ts'
import type { Run } from './feedback.ts'
import { readInputs, type Inputs } from './inputs.ts'
import { reviewFirst } from './review.ts'
import * as core from '@actions/core'

// GitHub drops a summary of over 1 MiB whole.
const SUMMARY_BYTES = 1_000_000

function writeSarif(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true })
    // A pull request could have put a link there.
    rmSync(file, { force: true })
    writeFileSync(file, text, { flag: 'wx' })
  } catch (error) {
    throw new UsageError(`cannot write ${file}: ${messageOf(error)}`)
  }
}

interface Inspection {
  base: Base
  options: LintOptions
  result: LintResult
  changes: DiffResult | undefined
}

/** Goes on without a base that turns out to be unreadable. */
async function inspect(inputs: Inputs, base: Base): Promise<Inspection> {
  const { workspace: cwd, paths, config, tools, onlyNew } = inputs
  const options = { cwd, paths, config, tools, since: onlyNew ? base.commit : undefined }
  try {
    const changes = base.commit === undefined ? undefined : await diff({ ...options, since: base.commit })
    return { base, options, changes, result: await lint(options) }
  } catch (error) {
    if (error instanceof IncompleteBase) return inspect(inputs, { why: error.message })
    throw error
  }
}

/** The commit that is checked out, if the event is about it. A workflow may have checked out anything else. */
function eventCommit(git: Git, event: WorkflowEvent): string | undefined {
  const commit = git.commitOf('HEAD')
  return [event.sha, shaAt(event, 'pull_request', 'head', 'sha')].includes(commit) ? commit : undefined
}

/** Returns the notices. */
async function postOnPullRequest(run: Omit<Run, 'id'>): Promise<string[]> {
  const { comment, suggest, token, event, repository } = run.inputs
  const number = dig(event.payload, 'pull_request', 'number')
  if (!(comment || suggest) || typeof number !== 'number') return []
  const [owner, repo] = repository?.name.split('/') ?? []
  const head = shaAt(event, 'pull_request', 'head', 'sha')
  if (event.name !== 'pull_request')
    return [`Nothing is posted: that needs the event "pull_request", not "${event.name}".`]
  if (!owner || !repo || !head) return ['Nothing is posted: the event names no repository or no commit.']
  if (!token) return ['Nothing is posted: the input github-token is empty.']
  const { giveFeedback } = await import('./feedback.ts')
  return giveFeedback({ ...run, id: { owner, repo, number, head } })
}

const inLog = (line: string): string => withoutCommands(visible(line))

async function run(): Promise<void> {
  const inputs = readInputs()
  const { failOn, onlyNew, sarifFile, event, repository } = inputs
  const { root, paths, notices } = findCheckout(inputs)
  trust(root, inputs.temporaryFolder)
  const git = new Git(root)
  const found = findBase(git, event)
  notices.push(...(await reviewFirst(inputs, root, found.commit, (line) => core.info(inLog(line)))))
  const { base, options, result, changes } = await inspect({ ...inputs, paths }, found)
  if (onlyNew && base.commit === undefined) notices.push(`All findings are reported, not only new ones: ${base.why}.`)
  result.notices.unshift(...notices)
  const commit = eventCommit(git, event)
  const summary = { failOn, changes, filesUrl: repository && commit && `${repository.url}/blob/${commit}` }
  result.notices.push(...(await postOnPullRequest({ inputs, root, options, result, summary })))
  // Code scanning closes every alert that an upload leaves out.
  writeSarif(sarifFile, formatSarif({ ...result, findings: result.allFindings }, VERSION))

  const { errors, warnings, notes, older } = result.summary
  const outputs = { errors, warnings, notes, findings: result.findings.length, older, 'sarif-file': sarifFile }
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
  core.info(formatGithub(result, { allNotes: failOn === 'note' }).trimEnd())

  if (process.env.GITHUB_STEP_SUMMARY) {
    await core.summary.addRaw(formatMarkdown(result, { ...summary, mostBytes: SUMMARY_BYTES })).write()
  }
  // Not setFailed, which would take one of the ten error annotations.
  if (fails(result, failOn)) process.exitCode = 1
}

void run().catch((error: unknown) => {
  const message = error instanceof UsageError ? error.message : `internal error, please report it: ${messageOf(error)}`
  core.error(inLog(message), { title: 'agentsmd-check' })
  process.exitCode = 2
})
