// https://antigravity.google/docs/rules
import type { Source } from '../../text/source.ts'
import { child, folderOf, nameOf } from '../../tree/paths.ts'
import { thousands } from '../../util/wording.ts'
import { SKILLS_ONE_DEEP } from '../add-ons/search.ts'
import type { LoadedFile } from '../context.ts'
import { loadLayout, type Cut, type Loader } from '../layout/loader.ts'
import { byMode, modeNames, TRIGGERS } from '../layout/rule-formats.ts'
import { eachOf, rulesIn } from '../layout/steps.ts'
import { fieldsOf } from '../rule-file.ts'
import type { Tool } from '../tool.ts'

const NAMES = ['AGENTS.md', 'GEMINI.md']
const FILE_BYTES = 24_000
const INCLUDE = /@\[[^\]\n]{0,200}\]\(([^)\n]{1,500})\)/g

/** The cut of a file for which `room` bytes are left. */
const cutTo = (source: Source, room: number): Cut =>
  source.bytes <= room
    ? { cutAt: null }
    : { cutAt: room, limit: `a file keeps ${thousands(FILE_BYTES)} bytes, with all that it includes` }

function sendIncludes({ session }: Loader, file: LoadedFile): void {
  const { tree } = session
  const { path, source, scope, personal } = file
  let room = FILE_BYTES
  for (const { 0: whole, 1: written = '', index: start } of source.text.matchAll(INCLUDE)) {
    const target = tree.source(tree.resolve(folderOf(path), written))
    const left = room - source.byteOfLineAt(start)
    if (!target || target === source || left <= 0) continue
    const broughtBy = source.place({ start, end: start + whole.length })
    const origin = { reason: `included by ${path}`, via: 'import' as const, broughtBy }
    session.send(target.path, target, { scope, personal, ...origin, ...cutTo(target, left) })
    room -= Math.min(left, target.bytes)
  }
  Object.assign(file, cutTo(source, room))
}

const FORMAT = byMode({
  ...TRIGGERS,
  globKeys: ['globs', 'glob'],
  otherwise(session, source, written) {
    const reason = written === undefined ? 'it has no trigger' : `"${written}" is no trigger`
    if (!/^readme\./i.test(nameOf(source.path))) {
      session.report({
        kind: 'front-matter',
        at: fieldsOf(source).get('trigger')?.at ?? source.top,
        fault: 'no trigger',
        describe: (tools) => `${source.path} is dropped by ${tools}: ${reason}`,
        help: `start it with front matter whose trigger is one of ${modeNames(TRIGGERS)}`,
        severity: 'warning',
      })
    }
    return { mode: 'never', reason }
  },
})

const IN_EACH_FOLDER = [
  eachOf(...NAMES, ...NAMES.map((name) => `.agents/${name}`)),
  rulesIn(['.agents/rules/*.md', '.agent/rules/*.md'], FORMAT),
]

export const antigravity: Tool<'antigravity'> = {
  id: 'antigravity',
  name: 'Antigravity',
  owns: /(?:^|\/)(?:\.agent\/rules\/|\.agents\/rules\.json$|\.antigravityignore$)/,
  // Teams also keep rules for other tools in .agents/rules.
  isConfigured: ({ tree }) =>
    tree.list('.agents/rules').some((name) => {
      const source = name.endsWith('.md') ? tree.source(child('.agents/rules', name)) : undefined
      return source && fieldsOf(source).has('trigger')
    }),
  places: ['.agent'],
  extraNames: () => NAMES,
  loadsOnRead: true,
  readsAgentsMd: 'nested',
  load: loadLayout({
    home: { folder: '.gemini', steps: [eachOf(...NAMES), rulesIn(['config/rules/*.md'], FORMAT)] },
    chain: IN_EACH_FOLDER,
    onRead: IN_EACH_FOLDER,
    limit: (_, source) => cutTo(source, FILE_BYTES),
    imports: sendIncludes,
  }),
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
