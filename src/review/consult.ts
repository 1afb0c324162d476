import { sum } from '../util/collections.ts'
import { count, listOf } from '../util/wording.ts'
import type { Packet } from './packets.ts'
import { askWithRetries, ProviderError, type ModelProvider } from './providers/provider.ts'
import type { ReviewSession } from './session.ts'

/** After this many packets in a row without a reply, the provider is taken to be down. */
const MAX_FAILURES = 2

/** Such as "2 files in 1 packet, 5,200 bytes", with the share that is source. */
export function describePackets(
  packets: readonly Pick<Packet, 'paths' | 'sourcePaths' | 'sourceBytes' | 'text'>[],
): string {
  const files = count(new Set(packets.flatMap(({ paths }) => paths)).size, 'file')
  const sources = count(new Set(packets.flatMap(({ sourcePaths }) => sourcePaths)).size, 'source file')
  const sourceBytes = sum(packets, (packet) => packet.sourceBytes)
  const evidence = sourceBytes > 0 ? ` and ${count(sourceBytes, 'byte')} of evidence from ${sources}` : ''
  const bytes = sum(packets, ({ text }) => Buffer.byteLength(text))
  return `${files}${evidence} in ${count(packets.length, 'packet')}, ${count(bytes, 'byte')}${evidence && ' in all'}`
}

/** Sends each unread packet, and saves after each so that an interruption loses nothing. Returns a line for each that fails. */
export async function consult(
  provider: ModelProvider,
  session: ReviewSession,
  save: () => Promise<void>,
  tell: (line: string) => void,
): Promise<string[]> {
  const packets = [...session.unread]
  if (packets.length === 0) return []
  tell(`Sending ${describePackets(packets)}, to ${provider.name}.`)
  const failures: string[] = []
  let inARow = 0
  for (const [index, packet] of packets.entries()) {
    const name = `Packet ${index + 1} of ${packets.length}`
    tell(`${name}: ${listOf(packet.paths, 3)}`)
    const reply = await askWithRetries(provider, packet, tell)
    if (reply instanceof ProviderError) {
      failures.push(`${name} was not reviewed: ${reply.message}.`)
      if (reply.retry === 'never' || ++inARow === MAX_FAILURES) break
    } else {
      inARow = 0
      session.enter(reply, packet)
      if (session.unread.has(packet)) failures.push(`${name} was not reviewed: each claim misquotes the files.`)
      await save()
    }
  }
  return failures
}
