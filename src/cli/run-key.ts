import { realpathSync } from 'node:fs'
import { withSlashes } from '../tree/disk.ts'
import { repositoryAround } from '../tree/git.ts'

/** The repository that this process runs in, if any. */
export const currentRepository = (): string | undefined => repositoryAround(withSlashes(realpathSync.native('.')))

/** Names all that decides this process's output, apart from the repository. */
export function runKey(): string {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env
  return JSON.stringify([process.argv.slice(2), process.cwd(), NO_COLOR, FORCE_COLOR, TERM, process.stdout.isTTY])
}
