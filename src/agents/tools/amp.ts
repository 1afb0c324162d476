// https://ampcode.com/manual#AGENTS.md
import { globMatcher } from '../../tree/glob.ts'
import { child, folderOf, relativeTo } from '../../tree/paths.ts'
import type { Dialect } from '../glob-scope.ts'
import { atImports } from '../layout/imports.ts'
import { loadLayout, type Loader } from '../layout/loader.ts'
import { byGlobs } from '../layout/rule-formats.ts'
import { activate, eachOf, firstOf } from '../layout/steps.ts'
import type { Details } from '../session.ts'
import type { Tool } from '../tool.ts'

const AGENT_FILE = firstOf(['AGENTS.md', 'AGENT.md', 'CLAUDE.md'])

/** An imported file with `globs` waits for a read. */
function send(loader: Loader, path: string, details: Details): void {
  const { tree } = loader.session
  const source = tree.source(path)
  const activation = source && byGlobs(source, ['globs'])
  if (!activation) return loader.send(path, details)
  const fromScope = (glob: string): string =>
    /^\.\.?\//.test(glob) ? relativeTo(details.scope.folder, tree.resolve(folderOf(path), glob)) : child('**', glob)
  const dialect: Dialect = {
    hint: 'a glob matches at any depth, unless it starts with ./ or ../',
    matcher(globs) {
      const matchers = globs.map((glob) => globMatcher(fromScope(glob)))
      return (each) => matchers.some((matches) => matches(each))
    },
  }
  activate(loader, path, activation, details, dialect)
}

export const amp: Tool<'amp'> = {
  id: 'amp',
  name: 'Amp',
  owns: /(?:^|\/)\.amp\/settings\.jsonc?$/,
  places: ['.amp'],
  loadsOnRead: true,
  readsAgentsMd: 'nested',
  load: loadLayout({
    home: { folder: '.config', steps: [eachOf('amp/AGENTS.md', 'AGENTS.md')] },
    chain: [AGENT_FILE],
    pastGitRoot: true,
    onRead: [AGENT_FILE],
    imports: atImports({ hops: Infinity, globs: true, send }),
  }),
  imports: 'after',
  onConflict: 'gives them no order',
  mentionedAs: /\bAmp\b|\.amp\//,
}
