// https://aider.chat/docs/usage/conventions.html
import { filesBeneath } from '../../tree/find-files.ts'
import { isGlob } from '../../tree/glob.ts'
import { child, isOutside } from '../../tree/paths.ts'
import { unique } from '../../util/collections.ts'
import { Loader } from '../layout/loader.ts'
import { folderScope, type Session } from '../session.ts'
import { pathsAt, readSettings, reportDead } from '../settings.ts'
import type { Tool } from '../tool.ts'

const CONFIG = '.aider.conf.yml'

/** It reads no file by name, only those under `read` in the nearest config that has that key. */
function load(session: Session): void {
  const { tree, cwd } = session
  const settings = unique([cwd, session.nearestWith(['.git']), session.personal('')])
    .map((folder) => (folder === undefined ? undefined : readSettings(session, child(folder, CONFIG), 'YAML')))
    .find((each) => each?.value.read !== undefined)
  if (!settings) return
  const loader = new Loader(session)
  for (const entry of pathsAt(session, settings, 'read')) {
    const { text, at } = entry
    const path = text.startsWith('~/') ? session.personal(text.slice(2)) : tree.resolve(cwd, text)
    if (path === undefined) continue
    const reason = `"${text}" in ${settings.path}`
    for (const file of tree.isFolder(path) ? filesBeneath(tree, path) : [path]) {
      loader.send(file, { reason, scope: folderScope(cwd), via: 'entry', broughtBy: at })
    }
    if (tree.has(path)) continue
    session.skip({ path, reason: `listed in ${settings.path}, but there is no such file` })
    // Paths start at the start folder, so a config is judged only by a start beside it.
    if (settings.path !== child(cwd, CONFIG) || isOutside(path) || tree.isBeyondSight(path)) continue
    if (isGlob(text)) reportDead(session, entry, 'globs are not expanded', 'name the folder, or each file')
    else reportDead(session, entry, 'there is no such file', 'correct the path, or remove the entry')
  }
}

export const aider: Tool<'aider'> = {
  id: 'aider',
  name: 'Aider',
  recorded: '0.86.2',
  owns: /(?:^|\/)\.aider\.conf\.yml$/,
  loadsOnRead: false,
  load,
  onConflict: 'gives them no order',
  optIn: { setting: `if ${CONFIG} lists it`, help: `add AGENTS.md under read in ${CONFIG}` },
  mentionedAs: /\b[Aa]ider\b/,
}
