// https://geminicli.com/docs/cli/gemini-md/
import { dig, stringsOf, unique } from '../../text/collections.ts'
import { compareText } from '../../text/position.ts'
import { child, folderLabel, folderOf } from '../../tree/paths.ts'
import { expandGeminiImports } from '../imports/gemini-imports.ts'
import { PERSONAL, scopeOf, Session, type Details } from '../session.ts'
import { readSettings, reportIgnored } from '../settings.ts'
import type { Tool } from '../tool.ts'

/** The `context` settings, the project's over the user's. Project settings come from the start folder alone. */
function contextSettings(session: Session): (key: string) => unknown {
  const paths = [session.personal('.gemini/settings.json') ?? [], child(session.cwd, '.gemini/settings.json')].flat()
  const layers = unique(paths).flatMap((path) => readSettings(session, path, 'JSON with comments') ?? [])
  for (const { value, placeOf } of layers) {
    const named = [...stringsOf(dig(value, 'context', 'fileName')), 'GEMINI.md']
    for (const key of ['contextFileName', 'context.fileName']) {
      if (stringsOf(value[key]).every((name) => named.includes(name))) continue
      const help = `write "context": { "fileName": ${JSON.stringify(value[key])} }`
      reportIgnored(session, placeOf(key), `"${key}"`, 'the key is fileName inside "context"', help)
    }
  }
  return (key) => layers.map(({ value }) => dig(value, 'context', key)).findLast((value) => value !== undefined)
}

const namesIn = (setting: (key: string) => unknown): string[] =>
  unique([...stringsOf(setting('fileName')), 'GEMINI.md'])

function load(session: Session): void {
  const { tree, cwd } = session
  const setting = contextSettings(session)
  const names = namesIn(setting)
  const listed = setting('memoryBoundaryMarkers')
  const markers = Array.isArray(listed) ? stringsOf(listed) : ['.git']
  const top = session.nearestWith(markers) ?? cwd
  const loaded = new Set<string>()
  const send = (path: string, boundary: string, details: Details): void => {
    const source = session.withText(path)
    if (!source || loaded.has(source.path)) return
    loaded.add(source.path)
    expandGeminiImports(session, session.send(path, source, details), boundary, setting('importFormat') === 'flat')
  }
  const personal = session.personal('.gemini')
  if (personal !== undefined) for (const name of names) send(child(personal, name), personal, PERSONAL)
  const filesIn = (folder: string): { path: string; folder: string }[] =>
    names.map((name) => ({ path: tree.resolve(folder, name), folder }))
  const atStart = session.upFrom(cwd, top).flatMap(filesIn)
  for (const { path, folder } of atStart.sort((a, b) => compareText(tree.absolute(a.path), tree.absolute(b.path)))) {
    send(path, top, { reason: 'between the root and the start folder', scope: scopeOf(folder) })
  }
  const visited = session.upFrom(cwd, top)
  for (const read of session.reads()) {
    const folders = tree.contains(top, read.folder) ? session.upFrom(read.folder, top).reverse() : []
    for (const { path, folder } of folders.flatMap(filesIn)) {
      if (tree.isFile(path))
        send(path, session.nearestWith(markers, folder) ?? top, {
          reason: `a file in ${folderLabel(folder)} was read`,
          scope: scopeOf(folder),
        })
    }
    visited.push(...folders)
  }
  for (const path of unique(visited).map((folder) => child(folder, 'AGENTS.md'))) {
    if (!tree.isFile(path)) continue
    const reason = `not in context.fileName; add @AGENTS.md to ${child(folderOf(path), 'GEMINI.md')}`
    session.skip({ path, reason, cause: 'hidden' })
  }
}

export const gemini: Tool = {
  id: 'gemini',
  name: 'Gemini CLI',
  recorded: '0.72.0',
  owns: /(?:^|\/)(?:GEMINI\.md|\.gemini\/settings\.json)$/,
  extraNames(world) {
    let names: string[] = []
    Session.run({ ...gemini, load: (session) => (names = namesIn(contextSettings(session))) }, world, '')
    return names
  },
  ownFiles: ['GEMINI.md'],
  loadsOnRead: true,
  load,
  imports: 'in place',
  onConflict: 'concatenates them in the order of their paths',
  bridge: { name: 'GEMINI.md' },
  strays: [
    {
      pattern: /(^|\/)\.gemini\/GEMINI\.md$/,
      because: 'looks for GEMINI.md in the folder above',
      rename: '$1GEMINI.md',
    },
  ],
  mentionedAs: /\bGemini\b|\bGEMINI\.md|\.gemini\//,
}
