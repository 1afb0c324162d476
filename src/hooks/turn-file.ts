import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Dependencies } from '../last-run/dependencies.ts'
import type { StoredBase } from '../last-run/working-tree.ts'
import { DAY_MS, removeOldFiles, writeAtomically } from '../tree/cache-files.ts'
import { quietly } from '../tree/disk.ts'
import type { ChangeList } from '../tree/scan.ts'
import { digest } from '../util/digest.ts'
import { BUILD } from '../util/version.ts'
import type { Snapshot } from './snapshot.ts'

/** A new error or warning, worded for the agent. */
export interface TurnFinding {
  fingerprint: string
  /** Of all its places. */
  paths: string[]
  text: string
}

/** The latest lint, or the run before the turn that stands for one. */
export interface TurnLint {
  head: string | undefined
  /** How the checkout then differed from the start. */
  changes: ChangeList
  dependencies: Dependencies | undefined
  /** Worst first. */
  findings: TurnFinding[]
}

/** What one call of the hook leaves for the next. */
export interface Turn {
  startedAt: number
  start: Snapshot
  /** The findings at the start, once they are known. */
  base: StoredBase | undefined
  lint: TurnLint | undefined
  /** How the checkout differed from the start after the latest edit. */
  seen: ChangeList
  /** Fingerprints of the findings that stood, and were known to the agent, after that edit. */
  told: string[]
  /** Fingerprints of the findings that the agent was sent back with. */
  heldFor: string[]
  /** The end of a turn is held back once, and once more after background work has reported. */
  mayHold: boolean
}

/** The open turn of one session. It lies in git's own folder, where no commit can put a file. */
export class TurnFile {
  readonly #path: string

  constructor(gitFolder: string, session: string) {
    this.#path = join(gitFolder, 'agentsmd-check-turns', `${digest(`${BUILD} ${session}`)}.json`)
  }

  read(): Turn | undefined {
    return quietly(() => JSON.parse(readFileSync(this.#path, 'utf8')) as Turn)
  }

  write(turn: Turn): void {
    writeAtomically(this.#path, JSON.stringify(turn))
  }

  /** No tool tells us reliably that a session is over. */
  removeAbandoned(): void {
    removeOldFiles(this.#path, DAY_MS)
  }
}
