import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { VERSION } from '../util/version.ts'
import { quietly } from '../tree/disk.ts'
import type { Git } from '../tree/git.ts'
import { digest } from '../util/digest.ts'
import type { Glance, Snapshot } from './snapshot.ts'

/** What one call of the hook leaves for the next. */
export interface Turn {
  start: Snapshot
  /** The checkout after the latest edit. */
  seen: Glance
  /** Fingerprints of the findings that stood, and were known to the agent, after that edit. */
  told: string[]
  /** The end of a turn is held back once at most. */
  wasHeld?: true
}

/** A session that was interrupted never ends its turn. */
const MAX_AGE_MS = 24 * 60 * 60 * 1000

/** The open turn of one session. It lies in git's own folder, where no commit can put a file. */
export class TurnFile {
  readonly #path: string

  constructor(git: Git, session: string) {
    const gitFolder = git.run(['rev-parse', '--absolute-git-dir']).toString().trim()
    this.#path = join(gitFolder, 'agentsmd-check-turns', `${digest(`${VERSION} ${session}`)}.json`)
  }

  read(): Turn | undefined {
    return quietly(() => JSON.parse(readFileSync(this.#path, 'utf8')) as Turn)
  }

  /** Tools run hooks side by side, so a reader must never see half a file. It holds copies of the user's files. */
  write(turn: Turn): void {
    const temporary = `${this.#path}.${process.pid}`
    mkdirSync(dirname(this.#path), { recursive: true })
    writeFileSync(temporary, JSON.stringify(turn), { mode: 0o600 })
    renameSync(temporary, this.#path)
  }

  remove(): void {
    rmSync(this.#path, { force: true })
  }

  removeAbandoned(): void {
    const folder = dirname(this.#path)
    for (const path of readdirSync(folder).map((name) => join(folder, name))) {
      quietly(() => Date.now() - statSync(path).mtimeMs > MAX_AGE_MS && rmSync(path))
    }
  }
}
