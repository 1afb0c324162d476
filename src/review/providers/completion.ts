// Reads the reply of a Chat Completions server, whole or streamed.
import { estimateTokenCount } from 'tokenx'
import * as v from 'valibot'
import { quote, thousands } from '../../util/wording.ts'
import { BadAnswer } from '../answers.ts'
import { ProviderError } from './provider.ts'

/** No context is smaller, so a lower count is a stand-in, or only the part that was not cached. */
const SMALLEST_CONTEXT = 500
/** The estimate is within a third for the tokenizers in use. */
const LEAST_SHARE = 0.5

/** Some reasoning models give a list of parts, of which the thinking is no part of the answer. */
const Content = v.union([
  v.string(),
  v.pipe(
    v.array(v.object({ type: v.string(), text: v.optional(v.string(), '') })),
    v.transform((parts) => parts.map(({ type, text }) => (type === 'text' ? text : '')).join('')),
  ),
])
const Message = v.object({ content: v.nullish(Content, ''), refusal: v.nullish(v.string(), '') })
const finish_reason = v.nullish(v.string())
const usage = v.nullish(v.object({ prompt_tokens: v.nullish(v.number()) }))
const Json = v.pipe(v.string(), v.parseJson())
const Whole = v.pipe(Json, v.object({ choices: v.tuple([v.object({ finish_reason, message: Message })]), usage }))
const Chunk = v.pipe(
  Json,
  v.object({ choices: v.array(v.object({ finish_reason, delta: v.nullish(Message, {}) })), usage }),
)

interface Completion {
  content: string
  refusal: string
  reason: string | null | undefined
  promptTokens: number | null | undefined
}

function parseWhole(body: string): Completion | undefined {
  const { success, output } = v.safeParse(Whole, body)
  if (!success) return undefined
  const [{ finish_reason: reason, message }] = output.choices
  return { ...message, reason, promptTokens: output.usage?.prompt_tokens }
}

function parseStream(body: string): Completion | undefined {
  const events = [...body.matchAll(/^data: ?(\{.*)/gm)].map(([, data]) => data)
  const { success, output } = v.safeParse(v.pipe(v.array(Chunk), v.nonEmpty()), events)
  if (!success) return undefined
  const choices = output.flatMap((chunk) => chunk.choices.slice(0, 1))
  return {
    content: choices.map(({ delta }) => delta.content).join(''),
    refusal: choices.map(({ delta }) => delta.refusal).join(''),
    reason: choices.findLast((choice) => choice.finish_reason)?.finish_reason,
    promptTokens: output.findLast((chunk) => chunk.usage)?.usage?.prompt_tokens,
  }
}

/** Some servers cut a prompt to their context without a word. Only their count of its tokens shows it. */
function assertReadWhole(prompt: string, read: number): void {
  if (read < SMALLEST_CONTEXT) return
  const estimate = estimateTokenCount(prompt)
  const context = 2 ** Math.round(Math.log2(read))
  const fillsContext = Math.abs(context - read) <= 2 && estimate > read
  if (!fillsContext && read >= estimate * LEAST_SHARE) return
  const advice = `raise its context, or set the packet size to ${thousands(Math.max(6000, 2 * read))}`
  throw new ProviderError(
    `the server read only ${thousands(read)} of about ${thousands(estimate)} tokens; ${advice}`,
    'never',
  )
}

/** The model's reply to `prompt`. `hide` takes the key out of a text that is shown. */
export function replyIn(body: string, prompt: string, hide: (text: string) => string): string {
  const completion = parseWhole(body) ?? parseStream(body)
  if (!completion) throw new BadAnswer(`is no chat completion: ${quote(hide(body))}`)
  const { content, refusal, reason, promptTokens } = completion
  assertReadWhole(prompt, promptTokens ?? 0)
  if (refusal) throw new BadAnswer(`is a refusal: ${quote(hide(refusal))}`)
  if (reason === 'content_filter') throw new BadAnswer("was stopped by the server's content filter")
  if (reason === 'length') throw new BadAnswer("is cut off at the model's limit; try a smaller packet size")
  return content
}
