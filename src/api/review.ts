import { repositoryOf } from '../engine/check.ts'
import type { Repository } from '../repository/repository.ts'
import { BadAnswer, parseAnswers, type Answer } from '../review/answers.ts'
import { consult, describePackets } from '../review/consult.ts'
import { PACKET_SIZE } from '../review/packets.ts'
import { reviewedFiles } from '../review/parts.ts'
import { agentProvider } from '../review/providers/agent.ts'
import { claudeAgent } from '../review/providers/claude.ts'
import { codexAgent } from '../review/providers/codex.ts'
import { endpointProvider, KEY_VARIABLE } from '../review/providers/endpoint.ts'
import type { ModelProvider } from '../review/providers/provider.ts'
import { ReviewSession } from '../review/session.ts'
import { formatStored, readStored, REVIEW_NAME, type Stored } from '../review/stored.ts'
import type { Tree } from '../tree/tree.ts'
import { sum } from '../util/collections.ts'
import { oneOf, UsageError } from '../util/usage-error.ts'
import { count, listOf, thousands } from '../util/wording.ts'
import { commitOf, demandComplete, type BaseOptions } from './bases.ts'
import { assertCanSave, updateStored } from './save-review.ts'
import { openWorkspace, type CommonOptions, type Workspace } from './workspace.ts'

const TIMEOUT_SECONDS = 300

export interface PacketOptions
  extends Pick<CommonOptions, 'cwd' | 'files' | 'config' | 'tools' | 'cache'>, Pick<BaseOptions, 'base' | 'since'> {
  /** Also look for statements that the code disproves. This sends lines of tracked source files. */
  code?: boolean
  /** The most bytes in a packet. By default, 100,000. */
  packetSize?: number
  /** Also include what an earlier review has read. */
  all?: boolean
  /** Gets a line on what is about to be sent, on each packet and retry, and on each claim that is dropped. */
  onMessage?: (line: string) => void
}

/** Give one of `answers`, `with` and `endpoint`. */
export interface ReviewOptions extends PacketOptions {
  /** A model's replies to the packets, as text. */
  answers?: string
  /** Ask the installed agent: `claude` or `codex`. */
  with?: string
  /** Ask an OpenAI-compatible server at this URL. */
  endpoint?: string
  /** Needed with `endpoint`. An agent has its own default. */
  model?: string
  /** For `endpoint`. By default, the variable AGENTSMD_CHECK_API_KEY. */
  apiKey?: string
  /** Seconds to wait for each answer. By default, 300. */
  timeout?: number
}

export interface ReviewPacket {
  id: string
  paths: string[]
  /** With `code`, the files of which it holds source lines. */
  sourcePaths: string[]
  /** The task, the files and the form of the answer. */
  text: string
}

export interface ReviewResult {
  /** The number of entries that are stored now, and of those that this review added. */
  stored: number
  added: number
  /** The number of claims that failed the checks. */
  dropped: number
  /** The number of packets that are still to be read. */
  unread: number
  /** One line for each packet that the model failed to answer. */
  failures: string[]
  /** The outcome in a sentence or two. */
  summary: string
  /** The content of `.agentsmd-check-review.json`. */
  file: string
}

function baseRepository(workspace: Workspace, options: PacketOptions): Repository | undefined {
  const commit = commitOf(workspace, options)
  if (commit === undefined) return undefined
  const base = repositoryOf(workspace.checkout('a base').commit(commit), workspace.setup)
  demandComplete(base.tree, workspace.tree)
  return base
}

async function openReview(options: PacketOptions): Promise<{ tree: Tree; stored: Stored; session: ReviewSession }> {
  const { cwd, files, config, tools, cache, packetSize: size = PACKET_SIZE.usual, all = false, code = false } = options
  if (!(size >= PACKET_SIZE.least))
    throw new UsageError(`the packet size must be a number of bytes, at least ${PACKET_SIZE.least}`)
  const workspace = await openWorkspace({ cwd, files, config, tools, cache }, [])
  const { tree, setup } = workspace
  const need = 'a review of the code, which sends only tracked files,'
  if (code && !files) workspace.checkout(need).git(need)
  const stored = readStored(tree)
  if (typeof stored === 'string') throw new UsageError(`${REVIEW_NAME} cannot be used: ${stored}`)
  const repository = repositoryOf(tree, setup)
  const unreadable = [...repository.files, ...reviewedFiles(repository)].find(
    ({ path, source }) => source.partial || tree.failures.has(path),
  )
  if (unreadable) throw new UsageError(`${unreadable.path} cannot be read whole; fix that, or list it under "ignore"`)
  const base = baseRepository(workspace, options)
  const tell = options.onMessage ?? (() => undefined)
  const session = new ReviewSession(repository, stored, { base, code, size, all, tell })
  const unread = [...tree.failures.keys(), ...(base?.tree.failures.keys() ?? [])]
  if (code && unread.length > 0) tell(`No evidence comes from ${listOf(unread, 3)}, which cannot be read.`)
  for (const notice of tree.notices) tell(notice)
  return { tree, stored, session }
}

/** The questions for a model: all that has changed since the last review, with what it may contradict. */
export async function reviewPackets(options: PacketOptions = {}): Promise<ReviewPacket[]> {
  const packets = [...(await openReview(options)).session.unread]
  if (packets.length > 0) options.onMessage?.(`${describePackets(packets)}.`)
  return packets.map(({ id, paths, sourcePaths, text }) => ({ id, paths, sourcePaths, text }))
}

function chooseProvider({
  with: agent,
  endpoint,
  model,
  apiKey,
  timeout = TIMEOUT_SECONDS,
}: ReviewOptions): ModelProvider {
  if (!(timeout > 0 && timeout <= 86_400)) throw new UsageError('the time-out must be a number of seconds, up to a day')
  if (endpoint === undefined)
    return agentProvider(
      { claude: claudeAgent, codex: codexAgent }[oneOf('agent', agent ?? '', ['claude', 'codex'])],
      model,
      timeout,
    )
  if (!model) throw new UsageError('an endpoint needs the name of a model')
  return endpointProvider(endpoint, model, (apiKey ?? process.env[KEY_VARIABLE] ?? '').trim(), timeout)
}

function answersIn(text: string): Answer[] {
  try {
    return parseAnswers(text)
  } catch (error) {
    throw error instanceof BadAnswer ? new UsageError(`the answer ${error.message}; nothing was stored`) : error
  }
}

function enterAnswers(session: ReviewSession, answers: readonly Answer[], tell: (line: string) => void): void {
  const packets = [...session.unread]
  for (const answer of answers) {
    const packet = packets.find(({ id }) => (answer.packet === undefined ? packets.length === 1 : id === answer.packet))
    if (!packet && packets.length > 0)
      tell('An answer names no packet that is due, so none counts as read. Have the files or flags changed?')
    session.enter(answer, packet)
  }
}

function summarise(session: ReviewSession, stored: Stored, wasDue: boolean, code = false): string {
  const { contradictions, untrue, unread } = session
  const ledgers = code || stored.untrue.length > 0 ? [contradictions, untrue] : [contradictions]
  const counts = ledgers.map(({ task }) => count(stored[task.id].length, task.noun)).join(' and ')
  const totals = ` ${counts} stored in ${REVIEW_NAME} (${thousands(contradictions.added + untrue.added)} new).`
  if (unread.size === 0) return (wasDue ? 'The review is complete.' : 'No text is due for review.') + totals
  const followUp = code && stored.requests.length > 0 ? ' The model has asked for more evidence, so run it again.' : ''
  const isEmpty = stored.contradictions.length + stored.untrue.length === 0
  return `The review is incomplete, with ${count(unread.size, 'packet')} unread.${followUp}${isEmpty ? '' : totals}`
}

/**
 * Checks a model's answers and stores those that hold, for every later lint to report. A provider that fails is in
 * `failures`; bad options reject with a `UsageError`. For a repository in memory nothing is written.
 */
export async function review(options: ReviewOptions): Promise<ReviewResult> {
  const { answers, onMessage: tell = () => undefined } = options
  if ([answers, options.with, options.endpoint].filter((each) => each !== undefined).length !== 1)
    throw new UsageError('a review needs one of answers, an agent and an endpoint')
  const source = answers === undefined ? chooseProvider(options) : answersIn(answers)
  const { tree, session, stored: atStart } = await openReview(options)
  if (!options.files) assertCanSave(tree)
  let stored = session.applyTo(atStart)
  const save = async (): Promise<void> => {
    stored = options.files ? session.applyTo(atStart) : await updateStored(tree, (now) => session.applyTo(now))
  }
  const wasDue = session.unread.size > 0
  if (Array.isArray(source)) enterAnswers(session, source, tell)
  const failures = Array.isArray(source) ? [] : await consult(source, session, save, tell)
  session.planFollowUp()
  if (!Array.isArray(source) && failures.length === 0) failures.push(...(await consult(source, session, save, tell)))
  if (failures.length === 0) await save()
  const ledgers = [session.contradictions, session.untrue]
  return {
    stored: stored.contradictions.length + stored.untrue.length,
    added: sum(ledgers, ({ added }) => added),
    dropped: sum(ledgers, ({ dropped }) => dropped),
    unread: session.unread.size,
    failures,
    summary: summarise(session, stored, wasDue, options.code),
    file: formatStored(stored),
  }
}
