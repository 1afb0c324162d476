import type { Source } from '../../text/source.ts'
import type { Problem } from '../context.ts'
import type { Session } from '../session.ts'

/** Imports that repeat can multiply without end. It also bounds the `@words` that are tried in one file. */
export const MAX_IMPORTS = 1000

export const tooManyImports = (source: Source): Problem => ({
  kind: 'unreadable',
  at: source.top,
  fault: 'fan-out',
  ownLimit: true,
  describe: () => `${source.path} leads to more than 1,000 imports or @words, and we follow no more than that`,
  help: 'import each file once, and put other @words in backticks',
})

/** The attempts that we follow. Where there are more, the session is told. */
export function withinLimit<T>(session: Session, source: Source, attempts: readonly T[]): readonly T[] {
  if (attempts.length > MAX_IMPORTS) session.report(tooManyImports(source))
  return attempts.slice(0, MAX_IMPORTS)
}
