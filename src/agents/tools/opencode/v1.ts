// https://opencode.ai/docs/rules/
import { isGlob } from '../../../tree/glob.ts'
import { child, folderOf, isOutside, isUrl } from '../../../tree/paths.ts'
import { afterReadIn, PERSONAL, folderScope, type Details, type Session } from '../../session.ts'
import { reportShadowed } from '../../shadow.ts'
import type { Tool } from '../../tool.ts'
import { V1_ADD_ONS } from './add-ons.ts'
import { CONFIG_NAMES, entriesIn, entryDetails, resolveEntry, sendUrl } from './entries.ts'
import { isSet, personalFolder, projectRoot } from './folders.ts'

const NAMES = ['AGENTS.md', 'CLAUDE.md', 'CONTEXT.md']

/** Paths are compared as written, so a link gets a file sent twice. */
type Send = (path: string, details: Details) => void

/** What a fork of V1 renames or adds. */
interface Fork {
  /** Its folder in `~/.config`, and in capitals the prefix of its variables. */
  app: string
  configNames: string[]
  configFolders: readonly string[]
  /** Loads more at the end of the start. */
  afterStart?(session: Session): void
}

const isOn = ({ environment }: Session, { app }: Fork, name: string): boolean =>
  isSet(environment.env[`${app.toUpperCase()}_${name}`])

function start(session: Session, fork: Fork, names: readonly string[], send: Send): void {
  const { tree, cwd } = session
  const personal = personalFolder(session, fork.app)
  const personalOnly = personal === undefined ? [] : [personal]
  const disabled = isOn(session, fork, 'DISABLE_PROJECT_CONFIG')
  const levels = disabled ? [] : session.upFrom(cwd, projectRoot(session))
  const claudeFile = names.includes('CLAUDE.md') ? session.personal('.claude/CLAUDE.md') : undefined
  const own = [...personalOnly.map((folder) => child(folder, 'AGENTS.md')), claudeFile ?? []].flat()
  const ownFile = own.find((path) => tree.isFile(path))
  if (ownFile !== undefined) send(ownFile, PERSONAL)

  const byName = names.map((name) => levels.map((level) => child(level, name)).filter((path) => tree.isFile(path)))
  const [chosen = [], ...others] = byName.filter((paths) => paths.length > 0)
  for (const path of chosen) send(path, { reason: 'at or above the start folder', scope: folderScope(folderOf(path)) })
  const first = chosen.find((path) => !tree.source(path)?.blank) ?? chosen[0]
  const firstSource = first === undefined ? undefined : tree.source(first)
  if (first !== undefined && firstSource) reportShadowed(session, first, firstSource, others.flat())

  const dotFolders = levels.flatMap((level) => session.existing(level, fork.configFolders))
  const entries = entriesIn(session, [...personalOnly, ...levels.toReversed(), ...dotFolders], fork.configNames)
  for (const entry of entries.filter(({ text }) => !isUrl(text))) {
    if ((isOutside(entry.text) || entry.text.startsWith('~/')) && isGlob(folderOf(entry.text))) {
      session.skip({ path: entry.text, reason: 'outside the project, only the file name may be a glob' })
      continue
    }
    for (const path of resolveEntry(session, entry, disabled ? personalOnly : levels)) send(path, entryDetails(entry))
  }
  for (const entry of entries.filter(({ text }) => isUrl(text))) sendUrl(session, entry)
}

export function loadV1(session: Session, fork: Fork): void {
  const { tree, cwd } = session
  const withoutClaude = isOn(session, fork, 'DISABLE_CLAUDE_CODE')
  const names = NAMES.filter((name) => !withoutClaude || name !== 'CLAUDE.md')
  const sent = new Set<string>()
  const send: Send = (path, details) => {
    const source = sent.has(path) ? undefined : session.withText(path)
    sent.add(path)
    if (source) session.send(path, source, details)
  }
  start(session, fork, names, send)
  fork.afterStart?.(session)
  const done = new Set<string>()
  for (const read of session.reads()) {
    for (const folder of read.folder === read.path ? [] : session.upFrom(read.folder)) {
      if (done.has(folder)) continue
      // It compares the text of the paths, so sub-two passes for a folder inside sub.
      if (folder === cwd || !tree.absolute(folder).startsWith(tree.absolute(cwd))) break
      const path = names.map((name) => child(folder, name)).find((each) => tree.isFile(each))
      if (path === read.path) continue
      done.add(folder)
      if (path !== undefined) send(path, afterReadIn(folder))
    }
  }
}

export const opencodeV1: Tool<'opencode-v1'> = {
  id: 'opencode-v1',
  name: 'OpenCode V1',
  recorded: '1.19.5',
  extraNames: () => NAMES,
  loadsOnRead: true,
  readsAgentsMd: 'nested',
  load: (session) => loadV1(session, { app: 'opencode', configNames: CONFIG_NAMES, configFolders: ['.opencode'] }),
  onConflict: 'only concatenates them',
  addOns: V1_ADD_ONS,
  homeVariables: { '.config': 'XDG_CONFIG_HOME' },
  mentionedAs: /\bOpenCode\b|\bopencode\.json/i,
}
