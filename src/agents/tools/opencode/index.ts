// https://opencode.ai/docs/instructions/
import { compareText } from '../../../text/position.ts'
import { child, folderOf, isUrl, nameOf } from '../../../tree/paths.ts'
import { afterReadIn, PERSONAL, folderScope, type Details, type Session } from '../../session.ts'
import type { Tool } from '../../tool.ts'
import { ADD_ONS } from './add-ons.ts'
import { entriesIn, entryDetails, resolveEntry, sendUrl } from './entries.ts'
import { isSet, personalFolder, projectRoot } from './folders.ts'

const NAMES = ['AGENTS.md']

/** `core.worktree` can move a repository's work tree away from the folder that holds `.git`. */
function findWorkTree(session: Session, root: string): string {
  const config = session.environment.home === undefined ? undefined : session.tree.source(child(root, '.git/config'))
  const moved = /^[ \t]*worktree[ \t]*=(.+)$/m.exec(config?.text ?? '')?.[1]
  return moved === undefined ? root : session.tree.resolve(child(root, '.git'), moved.trim())
}

function start(session: Session, root: string): void {
  const { tree, cwd } = session
  const { home, env } = session.environment
  const personal = personalFolder(session)
  const disabled = isSet(env.OPENCODE_DISABLE_PROJECT_CONFIG)
  const inProject = !disabled && tree.contains(root, cwd)
  const send = (path: string, details: Details): void => {
    const source = session.withText(path)
    if (source && !session.hasSent(source.path)) session.send(path, source, details)
  }
  if (personal !== undefined) send(child(personal, 'AGENTS.md'), PERSONAL)
  const stop = home !== undefined && tree.contains(home, cwd) ? home : root
  for (const folder of inProject ? session.upFrom(cwd, stop) : []) {
    const reason = folder === cwd ? 'in the start folder' : 'above the start folder'
    for (const path of session.existing(folder, NAMES)) send(path, { reason, scope: folderScope(folder) })
  }
  const personalOnly = personal === undefined ? [] : [personal]
  const above = disabled ? [] : session.upFrom(cwd).reverse()
  const configFolders = [
    ...personalOnly,
    ...above,
    ...above.flatMap((folder) => session.existing(folder, ['.opencode'])),
  ]
  for (const entry of entriesIn(session, configFolders)) {
    if (isUrl(entry.text)) sendUrl(session, entry)
    else {
      const paths = resolveEntry(session, entry, inProject ? session.upFrom(cwd, root) : personalOnly)
      paths.sort((a, b) => compareText(tree.absolute(a), tree.absolute(b)))
      for (const path of paths) send(path, entryDetails(entry))
    }
  }
}

function load(session: Session): void {
  const { tree, cwd } = session
  const root = findWorkTree(session, projectRoot(session, ['.hg']) ?? cwd)
  start(session, root)
  const attached = new Set<string>()
  // A file is not attached to its own read, so the next read beneath it must come by again.
  let postponed: string[] = []
  for (const read of session.reads()) {
    if (!tree.contains(root, read.folder)) continue
    const opened = tree.list(read.folder).includes(nameOf(read.path)) ? tree.realPath(read.path) : undefined
    const again = postponed.filter((folder) => tree.contains(folder, read.folder))
    postponed = postponed.filter((folder) => !again.includes(folder))
    for (const folder of [...session.climb(read.folder, root), ...again]) {
      const [path] = session.existing(folder, NAMES)
      const source = path === undefined ? undefined : session.withText(path)
      if (path === undefined || !source || attached.has(source.path)) continue
      if (source.path === opened) postponed.unshift(folder)
      else if (tree.contains(folderOf(source.path), cwd)) {
        session.skip({ path, reason: 'its real folder is the start folder or above it' })
      } else {
        attached.add(source.path)
        session.send(path, source, afterReadIn(folder))
      }
    }
  }
}

export const opencode: Tool<'opencode'> = {
  id: 'opencode',
  name: 'OpenCode',
  recorded: '2.2.5',
  owns: /(?:^|\/)opencode\.jsonc?$/,
  places: ['.opencode'],
  assumed: true,
  loadsOnRead: true,
  readsAgentsMd: 'nested',
  load,
  onConflict: 'only concatenates them',
  misplaced: [
    {
      pattern: /(^|\/)\.opencode\/AGENTS\.md$/,
      because: 'looks for AGENTS.md in the folder above',
      rename: '$1AGENTS.md',
    },
  ],
  addOns: ADD_ONS,
  homeVariables: { '.config': 'XDG_CONFIG_HOME' },
  mentionedAs: /\bOpenCode\b|\bopencode\.json/i,
}
