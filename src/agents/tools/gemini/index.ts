// https://geminicli.com/docs/cli/gemini-md/
import { unique } from '../../../util/collections.ts'
import { compareText, type Range } from '../../../text/position.ts'
import { child, folderOf } from '../../../tree/paths.ts'
import { inlineImports, listImports, type InlineDialect } from '../../imports/inline-imports.ts'
import { joinOpenValues } from '../../add-ons/repairs.ts'
import { afterReadIn, PERSONAL, folderScope, type Details, type Session } from '../../session.ts'
import type { Tool } from '../../tool.ts'
import { fileNamesAtRoot, geminiSettings } from './settings.ts'
import { NO_FRONT_MATTER, MARKDOWN_ONE_DEEP, SKILLS_ONE_DEEP, NO_DESCRIPTION } from '../../add-ons/search.ts'

const MAX_RUN_LENGTH = 16

/** Gemini CLI does not parse Markdown: only text between equal runs of backticks is safe. */
function backtickRegions(text: string): Range[] {
  const regions: Range[] = []
  let longest = MAX_RUN_LENGTH
  for (let start = text.indexOf('`'); start !== -1 && longest > 0;) {
    let length = 1
    while (length < longest && text[start + length] === '`') length++
    const close = text.indexOf('`'.repeat(length), start + length)
    if (close === -1) longest = length - 1
    else {
      regions.push({ start, end: close + length })
      start = text.indexOf('`', close + length)
    }
  }
  return regions
}

const IMPORTS: InlineDialect = { codeIn: (_, { text }) => backtickRegions(text), tolerant: false }

function load(session: Session): void {
  const { tree, cwd } = session
  const { fileNames: names, boundaryMarkers: markers, flatImports } = geminiSettings(session)
  const top = session.nearestWith(markers) ?? cwd
  const sendImports = flatImports ? listImports : inlineImports
  const loaded = new Set<string>()
  const send = (path: string, boundary: string, details: Details): void => {
    const source = session.withText(path)
    if (!source || loaded.has(source.path)) return
    loaded.add(source.path)
    sendImports(session, session.send(path, source, details), boundary, IMPORTS)
  }
  const personal = session.personal('.gemini')
  if (personal !== undefined) for (const name of names) send(child(personal, name), personal, PERSONAL)
  const filesIn = (folder: string): { path: string; folder: string }[] =>
    names.map((name) => ({ path: tree.resolve(folder, name), folder }))
  const atStart = session.upFrom(cwd, top).flatMap(filesIn)
  for (const { path, folder } of atStart.sort((a, b) => compareText(tree.absolute(a.path), tree.absolute(b.path)))) {
    send(path, top, { reason: 'between the root and the start folder', scope: folderScope(folder) })
  }
  const visited = session.upFrom(cwd, top)
  const boundaries = new Map<string, string>()
  for (const read of session.reads()) {
    for (const folder of tree.contains(top, read.folder) ? session.climb(read.folder, top).reverse() : []) {
      const boundary = session.isMarked(folder, markers) ? folder : (boundaries.get(folderOf(folder)) ?? top)
      boundaries.set(folder, boundary)
      for (const { path } of filesIn(folder)) send(path, boundary, afterReadIn(folder))
      visited.push(folder)
    }
  }
  for (const path of unique(visited).map((folder) => child(folder, 'AGENTS.md'))) {
    if (!tree.isFile(path)) continue
    const reason = `not in context.fileName; add @AGENTS.md to ${child(folderOf(path), 'GEMINI.md')}`
    session.skip({ path, reason, cause: 'hidden' })
  }
}

/** The last three are for a remote subagent. */
const SUBAGENT_KEYS =
  'kind name description display_name tools mcp_servers model temperature max_turns timeout_mins agent_card_url agent_card_json auth'.split(
    ' ',
  )

export const gemini: Tool<'gemini'> = {
  id: 'gemini',
  name: 'Gemini CLI',
  recorded: '0.72.0',
  owns: /(?:^|\/)(?:GEMINI\.md|\.gemini\/settings\.json)$/,
  places: ['.gemini'],
  extraNames: fileNamesAtRoot,
  ownFiles: ['GEMINI.md'],
  loadsOnRead: true,
  load,
  imports: 'in place',
  importsIn: ['GEMINI.md'],
  onConflict: 'concatenates them in the order of their paths',
  bridge: { name: 'GEMINI.md' },
  misplaced: [
    {
      pattern: /(^|\/)\.gemini\/GEMINI\.md$/,
      because: 'looks for GEMINI.md in the folder above',
      rename: '$1GEMINI.md',
    },
  ],
  addOns: [
    {
      kind: 'skill',
      folders: ['.agents/skills', '.gemini/skills', '~/.agents/skills', '~/.gemini/skills'],
      from: 'start folder',
      files: SKILLS_ONE_DEEP,
      drops: [...NO_FRONT_MATTER, 'no-name', 'no-description'],
    },
    {
      kind: 'subagent',
      folders: ['.gemini/agents', '~/.gemini/agents'],
      from: 'start folder',
      files: MARKDOWN_ONE_DEEP,
      repair: joinOpenValues,
      keys: SUBAGENT_KEYS,
      drops: [...NO_DESCRIPTION, 'no-name', 'bad-name', 'unknown-key'],
    },
    {
      kind: 'command',
      folders: ['.gemini/commands', '~/.gemini/commands'],
      from: 'start folder',
      files: /\.toml$/,
      identity: 'path',
      drops: ['unparsed', 'no-prompt'],
      lists: 'nothing',
    },
  ],
  hooksIn: /(?:^|\/)\.gemini\/settings\.json$/,
  mentionedAs: /\bGemini\b|\bGEMINI\.md|\.gemini\//,
}
