import type { Repository } from '../repository/repository.ts'
import { listOf } from '../util/wording.ts'
import type { Answer } from './answers.ts'
import type { Contradiction } from './contradictions/pairs.ts'
import { contradictionTask } from './contradictions/task.ts'
import { Ledger } from './ledger.ts'
import { finishPacket, type Draft, type Packet } from './packets.ts'
import { reviewedFiles } from './parts.ts'
import type { Stored } from './stored.ts'
import type { UntrueClaim } from './untrue/claims.ts'
import { planFollowUp } from './untrue/follow-up.ts'
import { MAX_REQUESTS, requestTask, type EvidenceRequest } from './untrue/requests.ts'
import { untrueTask } from './untrue/task.ts'

export interface SessionOptions {
  base: Repository | undefined
  code: boolean
  size: number
  /** Also plan what was read before. */
  all: boolean
  tell: (line: string) => void
}

/** One review: the packets that are left to read, and what the answers add to the stored file. */
export class ReviewSession {
  /** In the order in which to send them. */
  readonly unread: Set<Packet>
  readonly contradictions: Ledger<Contradiction>
  readonly untrue: Ledger<UntrueClaim>
  readonly #requests: Ledger<EvidenceRequest>
  /** The packets of the follow-up round. */
  readonly #followUps = new Set<Packet>()
  /** The identities of the requests that it has dealt with. */
  readonly #answered = new Set<string>()
  readonly #planFollowUp: () => Draft[]
  readonly #tell: SessionOptions['tell']

  constructor(repository: Repository, stored: Stored, { base, code, size, all, tell }: SessionOptions) {
    this.contradictions = new Ledger(contradictionTask, repository, stored.contradictions, stored.read)
    this.untrue = new Ledger(untrueTask, repository, stored.untrue, stored.read)
    this.#requests = new Ledger(requestTask, repository, stored.requests, {})
    this.#tell = tell
    // Contradictions take whole files, and against a base `code` promises single statements.
    const planned = [...(code && base ? [] : [this.contradictions]), ...(code ? [this.untrue] : [])]
    const reviewed = reviewedFiles(repository)
    const untracked = code ? reviewed.filter(({ path }) => !repository.tree.isTracked(path)) : []
    if (untracked.length > 0)
      tell(
        `Left out, since git does not track ${untracked.length > 1 ? 'them' : 'it'}: ${listOf(
          untracked.map(({ path }) => path),
          5,
        )}.`,
      )
    const files = reviewed.filter((file) => !untracked.includes(file))
    const drafts: Draft[] = []
    for (const ledger of planned) {
      const read = all ? [] : (stored.read[ledger.key] ?? [])
      const plan = ledger.task.plan({ repository, files, base, size, read, drafts, tell })
      drafts.push(...plan.drafts)
      ledger.isCurrent = plan.isCurrent
    }
    this.unread = new Set(drafts.map(finishPacket))
    this.#planFollowUp = () => (code && !base ? planFollowUp(repository, files, this.#openRequests(stored), size) : [])
    this.planFollowUp()
  }

  /** Brings the packets for the open requests up to date. */
  planFollowUp(): void {
    for (const packet of this.#followUps) this.unread.delete(packet)
    for (const packet of this.#planFollowUp().map(finishPacket)) {
      this.#followUps.add(packet)
      this.unread.add(packet)
    }
  }

  /** Checks the claims. `packet` is read once each of its tasks has a list in which not every claim misquotes. */
  enter(answer: Answer, packet: Packet | undefined): void {
    const isFollowUp = packet !== undefined && this.#followUps.has(packet)
    // There is one round of requests.
    if (packet?.hashes.has('requests')) this.#requests.enter(answer.requests.slice(0, MAX_REQUESTS), this.#tell)
    const enter = <Entry>(ledger: Ledger<Entry>, claims: readonly Entry[] | undefined): boolean => {
      const hashes = packet?.hashes.get(ledger.task.id)
      const wasRead = claims !== undefined && ledger.enter(claims, this.#tell)
      if (hashes && wasRead && isFollowUp) for (const request of hashes) this.#answered.add(request)
      else if (hashes && wasRead) ledger.markRead(hashes)
      if (hashes && !claims) this.#tell(`An answer has no "${ledger.task.id}", so that task is still due.`)
      return wasRead || !hashes
    }
    const done = [enter(this.contradictions, answer.contradictions), enter(this.untrue, answer.untrue)]
    if (packet && done.every(Boolean)) this.unread.delete(packet)
  }

  /** The stored file after this review. Readings by an older prompt are left out. */
  applyTo(stored: Stored): Stored {
    const ledgers = [this.contradictions, this.untrue]
    return {
      contradictions: this.contradictions.entriesAfter(stored.contradictions),
      untrue: this.untrue.entriesAfter(stored.untrue),
      requests: this.#openRequests(stored),
      read: Object.fromEntries(ledgers.map((ledger) => [ledger.key, ledger.readingsAfter(stored.read)])),
    }
  }

  #openRequests({ requests }: Stored): EvidenceRequest[] {
    return this.#requests.entriesAfter(requests).filter((request) => !this.#answered.has(requestTask.identity(request)))
  }
}
