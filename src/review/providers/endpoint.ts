import * as v from 'valibot'
import { UsageError } from '../../util/usage-error.ts'
import { quote } from '../../util/wording.ts'
import { replyIn } from './completion.ts'
import { post, type Reply } from './http.ts'
import { ProviderError, type ModelProvider } from './provider.ts'

/** A name of our own, so that a key for one provider never goes to another by accident. */
export const KEY_VARIABLE = 'AGENTSMD_CHECK_API_KEY'
/** A shorter one is a stand-in, such as "none", and may well be a word of the answer. */
const SHORTEST_REAL_KEY = 8

const ErrorBody = v.pipe(v.string(), v.parseJson(), v.object({ error: v.object({ message: v.string() }) }))

function completionsUrl(endpoint: string): URL {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UsageError('the endpoint must be an http or https URL, such as http://localhost:8080/v1')
  if (url.username || url.password) throw new UsageError(`put the key in ${KEY_VARIABLE}, not in the endpoint's URL`)
  url.pathname = url.pathname.replace(/(?:\/chat\/completions)?\/*$/, '/chat/completions')
  return url
}

function toFailure({ status, retryAfter, body }: Reply, hide: (text: string) => string): ProviderError {
  // What a server says of a wrong key often holds a part of it.
  if (status === 401 || status === 403)
    return new ProviderError(`the server denies access (${status}); check ${KEY_VARIABLE}`, 'never')
  const parsed = v.safeParse(ErrorBody, body)
  const words = hide(parsed.success ? parsed.output.error.message : body)
  const message = `the server ${status === 429 ? 'limits our rate (429)' : `answers ${status}`}`
  const isPassing = status === 408 || status === 429 || status >= 500
  const pause = /^\d+(?:\.\d+)?$/.test(retryAfter ?? '') ? Number(retryAfter) : 'later'
  return new ProviderError(words.trim() ? `${message}: ${quote(words, 200)}` : message, isPassing ? pause : 'never')
}

/** A server that speaks OpenAI's Chat Completions API. */
export function endpointProvider(endpoint: string, model: string, key: string, timeout: number): ModelProvider {
  const url = completionsUrl(endpoint)
  if (/[^!-~]/.test(key)) throw new UsageError(`${KEY_VARIABLE} holds a character that no key has`)
  const hide = (text: string): string => (key === '' ? text : text.replaceAll(key, '•••'))
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) }
  let [takesSchema, needsStream] = [true, false]

  /** Learns from a refused request what this server wants. False where nothing is left to try. */
  function adapt({ status, body }: Reply): boolean {
    if (status !== 400 && status !== 422) return false
    // Some reasoning models answer only in a stream.
    if (!needsStream && /stream/i.test(body)) needsStream = true
    else if (takesSchema) takesSchema = false
    else return false
    return true
  }

  return {
    name: hide(`${model} at ${url.origin}${url.pathname}`),
    async ask({ text, schema }) {
      let reply: Reply
      do {
        const request = {
          model,
          messages: [{ role: 'user', content: text }],
          ...(takesSchema && {
            response_format: { type: 'json_schema', json_schema: { name: 'answer', strict: true, schema } },
          }),
          ...(needsStream && { stream: true, stream_options: { include_usage: true } }),
        }
        reply = await post(url, headers, JSON.stringify(request), timeout)
      } while (adapt(reply))
      if (reply.status !== 200) throw toFailure(reply, hide)
      const content = replyIn(reply.body, text, hide)
      return key.length < SHORTEST_REAL_KEY ? content : hide(content)
    },
  }
}
