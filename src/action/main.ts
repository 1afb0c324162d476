import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { IncompleteBase } from '../api/bases.ts'
import { diff } from '../api/diff.ts'
import { lint } from '../api/lint.ts'
import { review } from '../api/review.ts'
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
import { baseOf, type Base } from './base.ts'
import { findCheckout, trust } from './checkout.ts'
import { readInputs, type Inputs } from './inputs.ts'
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

/** Goes on without a base that turns out to be unreadable. */
async function inspect(inputs: Inputs, base: Base): Promise<{ base: Base; result: LintResult; changes?: DiffResult }> {
  const { workspace: cwd, paths, config, tools, onlyNew } = inputs
  const options = { cwd, paths, config, tools }
  try {
    const changes = base.commit === undefined ? undefined : await diff({ ...options, since: base.commit })
    return { base, changes, result: await lint({ ...options, since: onlyNew ? base.commit : undefined }) }
  } catch (error) {
    if (error instanceof IncompleteBase) return inspect(inputs, { why: error.message })
    throw error
  }
}

const inLog = (line: string): string => withoutCommands(visible(line))

/** Stores a model's answers in the checkout, where the lint finds them. Returns what went wrong: that fails no step. */
async function reviewFirst({ review: reader, workspace, config, tools }: Inputs, root: string): Promise<string[]> {
  if (!reader) return []
  const onMessage = (line: string): void => core.info(inLog(line))
  try {
    const options = { ...reader, cwd: root, config: config && resolve(workspace, config), tools, onMessage }
    const { failures, unread, summary } = await review(options)
    if (unread > 0) return [...failures, summary]
    onMessage(summary)
    return []
  } catch (error) {
    return [`The review did not run: ${messageOf(error)}.`]
  }
}

async function run(): Promise<void> {
  const inputs = readInputs()
  const { failOn, onlyNew, sarifFile, event } = inputs
  const { root, paths, notices } = findCheckout(inputs)
  trust(root, inputs.temporaryFolder)
  notices.push(...(await reviewFirst(inputs, root)))
  const { base, result, changes } = await inspect({ ...inputs, paths }, baseOf(new Git(root), event))
  if (onlyNew && base.commit === undefined) notices.push(`All findings are reported, not only new ones: ${base.why}.`)
  result.notices.unshift(...notices)
  // Code scanning closes every alert that an upload leaves out.
  writeSarif(sarifFile, formatSarif({ ...result, findings: result.allFindings }, VERSION))

  const { errors, warnings, notes, older } = result.summary
  const outputs = { errors, warnings, notes, findings: result.findings.length, older, 'sarif-file': sarifFile }
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
  core.info(formatGithub(result, { allNotes: failOn === 'note' }).trimEnd())

  if (process.env.GITHUB_STEP_SUMMARY) {
    await core.summary.addRaw(formatMarkdown(result, { failOn, changes, mostBytes: SUMMARY_BYTES })).write()
  }
  // Not setFailed, which would take one of the ten error annotations.
  if (fails(result, failOn)) process.exitCode = 1
}

void run().catch((error: unknown) => {
  const message = error instanceof UsageError ? error.message : `internal error, please report it: ${messageOf(error)}`
  core.error(inLog(message), { title: 'agentsmd-check' })
  process.exitCode = 2
})
