import { folderOf, isOutside } from '../../tree/paths.ts'
import type { Delivery } from '../context.ts'
import type { Session } from '../session.ts'
import { diagnoseImport, isProse, MOST_IMPORTS, refusedImport, tooDeep, tooManyImports } from './failed-import.ts'
import { markdownImports } from './markdown-imports.ts'

const MOST_HOPS = 8

/** Sends all that `top` imports. Nothing outside `boundary` may be imported. */
export function expandCopilotImports(session: Session, top: Delivery, boundary: string): void {
  const { tree, world } = session
  const examined = new Set<string>()
  let imports = 0
  const expand = (file: Delivery, chain: readonly string[]): void => {
    const { source } = file
    const base = folderOf(file.path)
    const repeated = examined.has(file.path)
    examined.add(file.path)
    for (const attempt of imports > MOST_IMPORTS ? [] : markdownImports(world, source)) {
      const { written } = attempt
      if (repeated && ++imports > MOST_IMPORTS) return
      if (attempt.leaked || written === undefined || isOutside(written) || written.startsWith('~')) continue
      const path = tree.resolve(base, written)
      const target = tree.source(path)
      if (!target) {
        const problem = repeated ? undefined : diagnoseImport(tree, source, base, attempt)
        // How it treats punctuation was not recorded, so only a wrong path is held against it.
        if (problem?.fault === 'missing' || problem?.fault === 'relative') session.report(problem)
      } else if (!tree.contains(boundary, target.path) || chain.includes(target.path)) continue
      else if (chain.length > MOST_HOPS) {
        if (isProse(source.path)) session.report(refusedImport(source, attempt, path, tooDeep(MOST_HOPS)))
      } else if (++imports <= MOST_IMPORTS) {
        const details = { reason: `imported by ${file.path}`, scope: top.scope, imported: { by: file, range: attempt } }
        const sent = session.send(path, target, { ...details, via: 'import', broughtBy: source.place(attempt) })
        expand(sent, [...chain, target.path])
      }
    }
  }
  expand(top, [top.source.path])
  if (imports > MOST_IMPORTS) session.report(tooManyImports(top.source))
}
