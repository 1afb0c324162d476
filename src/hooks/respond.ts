// One call of a hook: a tool's JSON in, and its JSON out.
import { text } from 'node:stream/consumers'
import { visible } from '../report/plain.ts'
import { maskSecrets } from '../text/secrets.ts'
import { dig, stringsOf } from '../util/collections.ts'
import { count, messageOf } from '../util/wording.ts'
import { blockAnswer, contextAnswer, HOOKED_TOOLS, type HookedTool } from './answers.ts'
import { HOOK_EVENTS, type HookEvent } from './event.ts'
import type { TurnFinding } from './turn-file.ts'
import { findingsAt, type TurnEvent } from './turn.ts'

const OPENING = 'agentsmd-check: your changes brought'
const MAX_SHOWN = 10
/** A background command or a subagent has ended. */
const NOTIFICATION = /^\s*<[\w-]*notification>/

const feedback = (findings: readonly TurnFinding[]): string =>
  [
    `${OPENING} ${count(findings.length, 'new finding')} in this repository's instructions for agents.`,
    ...findings.slice(0, MAX_SHOWN).map((finding) => finding.text),
    ...(findings.length > MAX_SHOWN ? [`These are the first ${MAX_SHOWN}; run agentsmd-check for the rest.`] : []),
    'Fix them before you finish. If one is mistaken or intended, leave it and tell the user why.',
  ].join('\n')

/** Tools also announce as a prompt what no user typed: a tool's result, our own feedback, a subagent's task. */
function promptKind(input: unknown): TurnEvent {
  const [prompt] = stringsOf(dig(input, 'prompt'))
  if (NOTIFICATION.test(prompt ?? '')) return 'notification'
  return prompt === '' || prompt?.includes(OPENING) || dig(input, 'agent_id') ? 'continuation' : 'start'
}

/** What to print for the tool, if anything. */
export async function respond(tool: HookedTool, event: HookEvent, input: unknown): Promise<object | undefined> {
  const field = (...keys: string[]): string | undefined => keys.flatMap((key) => stringsOf(dig(input, key)))[0]
  const session = `${tool} ${field('session_id', 'sessionId', 'taskId')}`
  const cwd = field('cwd', 'workspaceRoots') ?? '.'
  const findings = await findingsAt(event === 'start' ? promptKind(input) : event, cwd, session)
  if (findings.length === 0) return undefined
  return event === 'stop' ? blockAnswer(tool, feedback(findings), input) : contextAnswer(tool, feedback(findings))
}

export const isHookCall = (args: readonly string[]): args is ['hook', 'run', HookedTool, HookEvent] =>
  args.length === 4 &&
  args[0] === 'hook' &&
  args[1] === 'run' &&
  HOOKED_TOOLS.some((tool) => tool === args[2]) &&
  HOOK_EVENTS.some((event) => event === args[3])

function parseInput(input: string): unknown {
  try {
    return JSON.parse(input.trim())
  } catch {
    // The parser's message would quote a piece of the prompt.
    throw new Error('its input is not JSON')
  }
}

/** Answers the event on stdin. A fault of ours goes to the user as a message, and the agent carries on. */
export async function runHook(tool: HookedTool, event: HookEvent): Promise<string> {
  const answer = await text(process.stdin)
    .then((input) => respond(tool, event, parseInput(input)))
    .catch((error: unknown) => ({
      systemMessage: visible(maskSecrets(`agentsmd-check did not run: ${messageOf(error)}`)),
    }))
  return answer ? `${JSON.stringify(answer)}\n` : ''
}
