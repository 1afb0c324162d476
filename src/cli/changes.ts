import { randomUUID } from 'node:crypto'
import type { Changes } from '../api/changes.ts'
import { visible } from '../report/plain.ts'
import { emit, say } from './output.ts'

/** A patch must stay exact, so it is made safe only for a reader that would act on its text. */
function guarded(patch: string): string {
  if (process.stdout.isTTY) return patch.split(/\r?\n/).map(visible).join('\n')
  if (process.env.GITHUB_ACTIONS !== 'true' || !/::|##\[/.test(patch)) return patch
  // git apply passes over lines before and after a patch.
  const token = randomUUID()
  return `::stop-commands::${token}\n${patch}::${token}::\n`
}

/** Says what was done. A dry run's result is its patch. */
export function showChanges({ applied, notices, patch }: Changes, dryRun: boolean, file?: string): void {
  if (dryRun) emit(file === undefined ? guarded(patch) : patch, file)
  for (const title of applied) say(`${dryRun ? 'Would' : 'Done:'} ${title}`)
  for (const notice of notices) say(notice)
}
