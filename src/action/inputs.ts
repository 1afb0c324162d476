import { readFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { getInput, getMultilineInput } from '@actions/core'
import { FAIL_ON, type FailOn } from '../engine/result.ts'
import { UsageError } from '../util/usage-error.ts'
import { messageOf } from '../util/wording.ts'
import type { WorkflowEvent } from './base.ts'

export interface Inputs {
  workspace: string
  paths: string[]
  config: string | undefined
  tools: string[]
  failOn: FailOn
  onlyNew: boolean
  comment: boolean
  suggest: boolean
  token: string
  sarifFile: string
  temporaryFolder: string
  event: WorkflowEvent
  /** The repository's page, and its `owner/name`. */
  repository: { url: string; name: string } | undefined
  review: { endpoint: string; model: string; code: boolean; packetSize: number | undefined } | undefined
}

function choice<T extends string>(name: string, choices: readonly T[], fallback: T): T {
  const value = getInput(name).toLowerCase() || fallback
  const found = choices.find((each) => each === value)
  if (found === undefined)
    throw new UsageError(`the input ${name} must be one of ${choices.join(', ')}, not "${value}"`)
  return found
}

const isOn = (name: string): boolean => choice(name, ['true', 'false'], 'false') === 'true'

function readPayload(path: string | undefined): unknown {
  try {
    return path ? JSON.parse(readFileSync(path, 'utf8')) : {}
  } catch (error) {
    throw new UsageError(`the event payload cannot be read: ${messageOf(error)}`)
  }
}

function readReview(): Inputs['review'] {
  const [endpoint, model, size] = [
    getInput('review-endpoint'),
    getInput('review-model'),
    getInput('review-packet-size'),
  ]
  const code = isOn('review-code')
  // A workflow turns the review off for one event by leaving the endpoint empty.
  if (!endpoint) return undefined
  if (!model) throw new UsageError('the input review-endpoint needs review-model')
  return { endpoint, model, code, packetSize: size ? Number(size) : undefined }
}

export function readInputs(): Inputs {
  const { env } = process
  const workspace = env.GITHUB_WORKSPACE || process.cwd()
  const event = { name: env.GITHUB_EVENT_NAME ?? '', sha: env.GITHUB_SHA, payload: readPayload(env.GITHUB_EVENT_PATH) }
  const temporaryFolder = env.RUNNER_TEMP || tmpdir()
  const name = env.GITHUB_REPOSITORY
  const onlyNew = choice('only-new', ['auto', 'true', 'false'], 'auto')
  return {
    workspace,
    paths: getMultilineInput('path'),
    config: getInput('config') || undefined,
    tools: getInput('tools')
      .split(/[\s,]+/)
      .filter(Boolean),
    failOn: choice('fail-on', FAIL_ON, 'error'),
    onlyNew: onlyNew === 'auto' ? ['pull_request', 'merge_group'].includes(event.name) : onlyNew === 'true',
    comment: isOn('comment'),
    suggest: isOn('suggest'),
    token: getInput('github-token'),
    sarifFile: resolve(workspace, getInput('sarif-file') || join(temporaryFolder, 'agentsmd-check.sarif')),
    temporaryFolder,
    event,
    repository: name ? { name, url: `${env.GITHUB_SERVER_URL || 'https://github.com'}/${name}` } : undefined,
    review: readReview(),
  }
}
