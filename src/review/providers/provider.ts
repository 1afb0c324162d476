import { setTimeout as sleep } from 'node:timers/promises'
import { BadAnswer, parseAnswers, type Answer } from '../answers.ts'
import type { Packet } from '../packets.ts'

const ATTEMPTS = 3
const LONGEST_PAUSE = 60

/** A model that answers packets. */
export interface ModelProvider {
  /** Where the text goes, in words. */
  name: string
  /** The model's reply. Rejects with a `ProviderError` or a `BadAnswer`. */
  ask(packet: Pick<Packet, 'text' | 'schema'>): Promise<string>
}

/** No reply came. `retry`: after this many seconds, after a pause of our choosing, or never. */
export class ProviderError extends Error {
  readonly retry: number | 'later' | 'never'

  constructor(message: string, retry: ProviderError['retry']) {
    super(message)
    this.retry = retry
  }
}

export const timedOut = (seconds: number): ProviderError => new ProviderError(`no answer came within ${seconds} s`, 0)

function asFailure(error: unknown): ProviderError {
  if (error instanceof BadAnswer) return new ProviderError(`the answer ${error.message}`, 0)
  if (error instanceof ProviderError) return error
  throw error
}

/** A reply may give each task an object of its own, but must leave none out. */
function joinAnswers(answers: readonly Answer[], { hashes }: Packet): Answer {
  const missing = [...hashes.keys()].find((id) => !answers.some((answer) => answer[id]))
  if (missing) throw new BadAnswer(`has no valid "${missing}"`)
  return {
    contradictions: answers.flatMap(({ contradictions = [] }) => contradictions),
    untrue: answers.flatMap(({ untrue = [] }) => untrue),
    requests: answers.flatMap(({ requests }) => requests),
  }
}

/** What the model says of a packet, or the last failure. */
export async function askWithRetries(
  provider: ModelProvider,
  packet: Packet,
  tell: (line: string) => void,
): Promise<Answer | ProviderError> {
  for (let attempt = 1; ; attempt++) {
    try {
      return joinAnswers(parseAnswers(await provider.ask(packet)), packet)
    } catch (error) {
      const failure = asFailure(error)
      const pause = failure.retry === 'later' ? attempt ** 2 : failure.retry
      if (pause === 'never' || attempt === ATTEMPTS) return failure
      if (pause > LONGEST_PAUSE) return new ProviderError(`${failure.message}, and asks us to wait ${pause} s`, 'never')
      tell(`Trying again${pause > 0 ? ` in ${pause} s` : ''}: ${failure.message}`)
      await sleep(pause * 1000)
    }
  }
}
