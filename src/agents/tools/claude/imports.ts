import { getOrInsert } from '../../../util/collections.ts'
import type { Source } from '../../../text/source.ts'
import { extensionOf, folderOf } from '../../../tree/paths.ts'
import type { Problem } from '../../context.ts'
import { isProse } from '../../prose-file.ts'
import type { Session } from '../../session.ts'
import { expectsImports, standsAlone } from '../../imports/attempt.ts'
import { diagnoseImport } from '../../imports/diagnosis.ts'
import { withinLimit } from '../../imports/limits.ts'
import { markdownImports, type MarkdownAttempt } from '../../imports/markdown-imports.ts'
import { importCycle, refusedImport, tooDeep } from '../../imports/refusals.ts'

const MAX_HOPS = 4
const EXTENSIONS = new Set(
  `md txt text adoc asciidoc org tex rst json yaml yml toml xml csv ini cfg conf config properties env lock log diff
  patch html htm css scss sass less js mjs cjs jsx ts mts cts tsx vue svelte astro py pyi rb go rs java kt kts scala c h
  cc cpp hpp cs swift php lua r dart ex exs sh bash zsh fish ps1 bat sql graphql gql proto gradle cmake
  cxx hxx erl hs ml clj cljs elm pl pm f90 sbt cmd erb rake pyw ejs hbs pug latex make makefile`
    .split(/\s+/)
    .map((extension) => `.${extension}`),
)

interface ClaudeImport {
  path: string
  attempt: MarkdownAttempt
}

function resolveTarget(session: Session, source: Source, { written }: MarkdownAttempt): string | undefined {
  if (written === undefined) return undefined
  const inHome = written.startsWith('~/') ? session.personal(written.slice(2)) : undefined
  return inHome ?? session.tree.resolve(folderOf(source.path), written)
}

const resolved = new WeakMap<Source, { attempt: MarkdownAttempt; path: string | undefined }[]>()

/** Where each `@word` of a file leads. It is the same from every start folder. */
const resolveTargets = (session: Session, source: Source) =>
  getOrInsert(resolved, source, () =>
    markdownImports(session.environment, source).map((attempt) => ({
      attempt,
      path: resolveTarget(session, source, attempt),
    })),
  )

/** Notes a file of a type that does not import. In a sentence, such a name may be only a pointer. */
function refuseExtension(session: Session, source: Source, { path, attempt }: ClaudeImport): Problem | undefined {
  const why = `it does not load ${extensionOf(path)} files`
  const help = 'keep the text in a .md file, or put the name in backticks if it is only a pointer'
  session.skip({ path, reason: `imported by ${source.path}, but ${why}` })
  const isImport = isProse(path) || standsAlone(source, attempt) || expectsImports(session.tool, source)
  return isImport ? refusedImport(source, attempt, path, { fault: 'extension', why, help }) : undefined
}

/** The imports of the last file of `chain` that Claude Code follows. The others are noted on the session. */
export function* claudeImports(session: Session, chain: readonly Source[], personal: boolean): Iterable<ClaudeImport> {
  const { tree, cwd } = session
  const source = chain.at(-1)
  if (!source) return
  for (const { attempt, path } of withinLimit(session, source, resolveTargets(session, source))) {
    const report = (problem: Problem | undefined): void => {
      if (problem && !attempt.leaked && isProse(source.path)) session.report(problem)
    }
    const real = path !== undefined && tree.isFile(path) ? tree.realPath(path) : undefined
    if (path === undefined || real === undefined) {
      report(diagnoseImport(session, source, folderOf(source.path), attempt))
    } else if (chain.some((link) => link.path === real)) {
      report(importCycle(source, attempt, real))
    } else if (extensionOf(path) !== '' && !EXTENSIONS.has(extensionOf(path))) {
      report(refuseExtension(session, source, { path, attempt }))
    } else if (!personal && !tree.contains(tree.realPath(cwd) ?? cwd, real)) {
      session.skip({ path, reason: 'imported from outside the start folder: needs approval, dropped when headless' })
    } else if (chain.length > MAX_HOPS) {
      session.skip({ path, reason: `imported by ${source.path}, but imports stop after ${MAX_HOPS} hops` })
      report(refusedImport(source, attempt, path, tooDeep(MAX_HOPS)))
    } else yield { path, attempt }
  }
}
