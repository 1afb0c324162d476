// https://antigravity.google/docs/rules
import type { Source } from '../../text/source.ts'
import { child, folderOf, nameOf } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { thousands } from '../../util/wording.ts'
import { waitingFor, type LoadedFile } from '../context.ts'
import { fromFolderOrRoot, globScope, PATH_OR_NAME } from '../glob-scope.ts'
import { fieldsOf } from '../rule-file.ts'
import { ScopedRules } from '../scoped-rules.ts'
import { PERSONAL, type Details, type Session } from '../session.ts'
import type { Tool } from '../tool.ts'
import { visitAtStart, visitOnReads } from '../walk.ts'
import { SKILLS_ONE_DEEP } from '../add-ons/search.ts'

const NAMES = ['AGENTS.md', 'GEMINI.md']
const RULE_FOLDERS = ['.agents/rules', '.agent/rules']
const TRIGGERS = ['always_on', 'glob', 'model_decision', 'manual']
const FILE_BYTES = 24_000
const INCLUDE = /@\[[^\]\n]{0,200}\]\(([^)\n]{1,500})\)/g

/** The cut of a file for which `room` bytes are left. */
const cutTo = (source: Source, room: number): Pick<LoadedFile, 'cutAt' | 'limit'> =>
  source.bytes <= room
    ? { cutAt: null }
    : { cutAt: room, limit: `a file keeps ${thousands(FILE_BYTES)} bytes, with all that it includes` }

function send(session: Session, path: string, source: Source, details: Details): void {
  const { tree } = session
  const file = session.send(path, source, details)
  let room = FILE_BYTES
  for (const { 0: whole, 1: written = '', index: start } of source.text.matchAll(INCLUDE)) {
    const target = tree.source(tree.resolve(folderOf(path), written))
    const left = room - source.byteOfLineAt(start)
    if (!target || target === source || left <= 0) continue
    const broughtBy = source.place({ start, end: start + whole.length })
    const origin = { reason: `included by ${path}`, via: 'import' as const, broughtBy }
    session.send(target.path, target, { ...details, ...origin, ...cutTo(target, left) })
    room -= Math.min(left, target.bytes)
  }
  Object.assign(file, cutTo(source, room))
}

const rulesIn = (tree: Tree, folder: string): string[] =>
  tree.list(folder).flatMap((name) => (name.endsWith('.md') ? [child(folder, name)] : []))

function sendRule(session: Session, scoped: ScopedRules, path: string, source: Source, details: Details): void {
  const fields = fieldsOf(source)
  const [field, globs] = [fields.get('trigger'), fields.get('globs') ?? fields.get('glob')]
  const trigger = field?.items[0] ?? ''
  const { folder } = details.scope
  const held = { ...details, ...cutTo(source, FILE_BYTES) }
  if (trigger === 'always_on') send(session, path, source, { ...details, reason: 'its trigger is always_on' })
  else if (trigger === 'glob' && globs?.items.length) {
    const scope = globScope(session, folder, globs.items, globs.at, fromFolderOrRoot(folder, PATH_OR_NAME))
    scoped.add(path, source, { ...held, scope })
  } else if (TRIGGERS.includes(trigger)) {
    session.hold(path, source, { ...held, ...waitingFor('a request'), scope: { folder, onRequest: true } })
  } else {
    const why = field ? `"${trigger}" is no trigger` : 'it has no trigger'
    session.skip({ path, reason: why })
    if (/^readme\./i.test(nameOf(path))) return
    session.report({
      kind: 'front-matter',
      at: field?.at ?? source.top,
      fault: 'no trigger',
      describe: (tools) => `${path} is dropped by ${tools}: ${why}`,
      help: `start it with front matter whose trigger is one of ${TRIGGERS.join(', ')}`,
      severity: 'warning',
    })
  }
}

function load(session: Session): void {
  const { tree, cwd } = session
  const scoped = new ScopedRules(session)
  const read = (files: readonly string[], ruleFolders: readonly string[], details: Details): void => {
    for (const path of [...files, ...ruleFolders.flatMap((folder) => rulesIn(tree, folder))]) {
      const source = session.withText(path)
      if (!source || session.hasSent(source.path)) continue
      if (files.includes(path)) send(session, path, source, details)
      else sendRule(session, scoped, path, source, details)
    }
  }
  const home = session.personal('.gemini')
  if (home !== undefined) read(session.existing(home, NAMES), [child(home, 'config/rules')], PERSONAL)
  const names = [...NAMES, ...NAMES.map((name) => `.agents/${name}`)]
  const visit = (folder: string, details: Details): void =>
    read(session.existing(folder, names), session.existing(folder, RULE_FOLDERS), details)
  visitAtStart(session, session.nearestWith(['.git']) ?? cwd, visit)
  visitOnReads(session, scoped, visit)
}

export const antigravity: Tool<'antigravity'> = {
  id: 'antigravity',
  name: 'Antigravity',
  owns: /(?:^|\/)(?:\.agent\/rules\/|\.agents\/rules\.json$|\.antigravityignore$)/,
  // Teams also keep rules for other tools in .agents/rules.
  isConfigured: ({ tree }) =>
    rulesIn(tree, '.agents/rules').some((path) => {
      const source = tree.source(path)
      return source && fieldsOf(source).has('trigger')
    }),
  places: ['.agent'],
  extraNames: () => NAMES,
  loadsOnRead: true,
  load,
  onConflict: 'lets the nearer file win',
  addOns: [
    {
      kind: 'skill',
      folders: ['.agents/skills', '.agent/skills', '~/.gemini/config/skills'],
      from: 'git root',
      files: SKILLS_ONE_DEEP,
    },
  ],
  mentionedAs: /\bAntigravity\b/,
}
