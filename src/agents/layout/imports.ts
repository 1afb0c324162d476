import { expandGlob } from '../../tree/find-files.ts'
import { isGlob } from '../../tree/glob.ts'
import { folderOf } from '../../tree/paths.ts'
import type { LoadedFile } from '../context.ts'
import type { Attempt } from '../imports/attempt.ts'
import { diagnoseImport } from '../imports/diagnosis.ts'
import { withinLimit } from '../imports/limits.ts'
import { markdownImports } from '../imports/markdown-imports.ts'
import { refusedImport, tooDeep } from '../imports/refusals.ts'
import { isProse } from '../prose-file.ts'
import type { Details, Session } from '../session.ts'
import type { Layout, Loader } from './loader.ts'

interface ImportSyntax {
  hops: number
  /** All up to white space is the path, trailing punctuation included. */
  wholeWord?: true
  /** An import may be a glob. */
  globs?: true
  /** Sends an imported file. By default at once. */
  send?(loader: Loader, path: string, details: Details): void
}

const depth = (file: LoadedFile): number => (file.imported ? depth(file.imported.by) + 1 : 0)

function resolve(session: Session, file: LoadedFile, { written }: Attempt, { globs }: ImportSyntax): string[] {
  const { tree } = session
  if (written === undefined) return []
  const folder = folderOf(file.path)
  if (globs && isGlob(written)) return expandGlob(tree, folder, written).toSorted()
  const inHome = written.startsWith('~/') ? session.personal(written.slice(2)) : undefined
  return [inHome ?? tree.resolve(folder, written)].filter((path) => tree.isFile(path))
}

/** `@path` imports outside code. Each file is sent once. */
export const atImports =
  (syntax: ImportSyntax): NonNullable<Layout['imports']> =>
  (loader, file) => {
    const { session } = loader
    const { source, scope, personal } = file
    if (file.via !== 'name' && !isProse(source.path)) return
    for (const found of withinLimit(session, source, markdownImports(session.environment, source))) {
      if (found.leaked) continue
      const attempt = syntax.wholeWord && found.free ? { ...found, written: found.word } : found
      const paths = resolve(session, file, attempt, syntax)
      const isPattern = syntax.globs && isGlob(attempt.word)
      const problem = paths.length === 0 && !isPattern && diagnoseImport(session, source, folderOf(file.path), attempt)
      if (problem) session.report(problem)
      const origin = { broughtBy: source.place(attempt), imported: { by: file, range: attempt } }
      const details: Details = { reason: `imported by ${file.path}`, scope, personal, via: 'import', ...origin }
      for (const path of paths) {
        if (depth(file) >= syntax.hops) session.report(refusedImport(source, attempt, path, tooDeep(syntax.hops)))
        else if (syntax.send) syntax.send(loader, path, details)
        else loader.send(path, details)
      }
    }
  }
