// https://docs.factory.ai/harness/agents-md
import { sum } from '../../util/collections.ts'
import { thousands } from '../../util/wording.ts'
import { cutAtOffset } from '../layout/limits.ts'
import { loadLayout, type Layout, type Step } from '../layout/loader.ts'
import { findFiles } from '../layout/steps.ts'
import type { Tool } from '../tool.ts'

const FOLDERS = ['.factory/', '.agents/', '.agent/']
const NAMES = ['CLAUDE.md', 'Claude.md', 'AGENTS.md', 'Agents.md', 'agents.md']
const AT_START = 80_000
const ON_READ = 40_000
/** The tags around each file, and the notice of a cut. Both count toward the limit. */
const [TAGS, NOTICE] = [41, 100]

function guidelinesIn(folders: readonly string[]): Step {
  const specs = folders.flatMap((folder) => NAMES.map((name) => folder + name))
  return (loader, folder, details) => {
    const { session } = loader
    for (const path of findFiles(session, folder, specs)) {
      const source = session.tree.linkTarget(path) === undefined ? undefined : session.withText(path)
      if (!source) loader.send(path, details)
      else {
        session.skip({ path, reason: 'a symlink is not followed' })
        session.report({
          kind: 'unreadable',
          at: session.tree.topOf(path),
          fault: 'symlink',
          describe: (tools) => `${tools} never loads ${path}: it does not follow symlinks`,
          help: `make ${path} the real file, and ${source.path} the link`,
          severity: 'warning',
          target: path,
        })
      }
    }
  }
}

const limit: Layout['limit'] = ({ reading, files }, source) => {
  const size = (text: string): number => text.trimEnd().length + TAGS
  if (reading) {
    const dropped = `a read brings at most ${thousands(ON_READ)} characters`
    return source.text.length > ON_READ ? { dropped } : undefined
  }
  const room = AT_START - sum(files, (file) => size(file.source.text))
  const reason = `the files of the start share ${thousands(AT_START)} characters`
  if (size(source.text) <= room) return undefined
  return room > 2 * NOTICE ? cutAtOffset(source, room - NOTICE, reason) : { dropped: reason }
}

const IN_EACH_FOLDER = [guidelinesIn(['', ...FOLDERS])]

export const factory: Tool<'factory'> = {
  id: 'factory',
  name: 'Factory Droid',
  recorded: '0.225.2',
  owns: /(?:^|\/)\.factory\/(?:AGENTS\.md$|(?:settings|config|mcp)\.json$|droids\/)/,
  places: ['.factory'],
  loadsOnRead: true,
  readsAgentsMd: 'nested',
  load: loadLayout({
    home: { folder: '', steps: [guidelinesIn(FOLDERS)] },
    chain: IN_EACH_FOLDER,
    nearestFirst: true,
    onRead: IN_EACH_FOLDER,
    limit,
  }),
  onConflict: 'puts the nearer file first',
  mentionedAs: /\bDroid\b|\.factory\//,
}
