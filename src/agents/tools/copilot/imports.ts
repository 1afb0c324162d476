import { folderOf } from '../../../tree/paths.ts'
import type { LoadedFile } from '../../context.ts'
import { isProse } from '../../prose-file.ts'
import type { Session } from '../../session.ts'
import { diagnoseImport } from '../../imports/diagnosis.ts'
import { MAX_IMPORTS, tooManyImports, withinLimit } from '../../imports/limits.ts'
import { markdownImports } from '../../imports/markdown-imports.ts'
import { refusedImport, tooDeep } from '../../imports/refusals.ts'

const MAX_HOPS = 8

/** Sends all that `top` imports, each file once. Nothing outside `boundary` may be imported. */
export function expandCopilotImports(session: Session, top: LoadedFile, boundary: string): void {
  const { tree, environment } = session
  const expanded = new Set([top.source.path])
  const expand = (file: LoadedFile, hops: number): void => {
    const { source } = file
    const base = folderOf(file.path)
    for (const mention of withinLimit(session, source, markdownImports(environment, source))) {
      // No space is needed before the @, and the path runs on through any markup.
      const written = /^\S*/
        .exec(source.text.slice(mention.start + 1, mention.start + 512))?.[0]
        .replace(/[.,;:!?)]{1,8}$/, '')
      if (mention.leaked || !written || /^[~/]/.test(written)) continue
      const attempt = { ...mention, written, end: mention.start + 1 + written.length }
      const path = tree.resolve(base, written)
      const target = tree.source(path)
      if (!target) {
        const problem = diagnoseImport(session, source, base, attempt)
        // The editor version expands nothing, so only a wrong path is wrong for every reader.
        if (problem?.fault === 'missing' || problem?.fault === 'relative') session.report(problem)
      } else if (!tree.contains(boundary, target.path) || expanded.has(target.path)) continue
      else if (hops >= MAX_HOPS) {
        if (isProse(source.path)) session.report(refusedImport(source, attempt, path, tooDeep(MAX_HOPS)))
      } else if (expanded.add(target.path).size <= MAX_IMPORTS) {
        const details = { reason: `imported by ${file.path}`, scope: top.scope, imported: { by: file, range: attempt } }
        expand(session.send(path, target, { ...details, via: 'import', broughtBy: source.place(attempt) }), hops + 1)
      }
    }
  }
  expand(top, 0)
  if (expanded.size > MAX_IMPORTS) session.report(tooManyImports(top.source))
}
