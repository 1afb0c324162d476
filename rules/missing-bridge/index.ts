import { bridgePath, isBridgeName, linkedAsText, type Bridge } from '../../src/agents/bridges.ts'
import type { Context } from '../../src/agents/context.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { addBridges } from '../../src/fix/bridge.ts'
import { hiddenFiles, isHidden } from './hidden-files.ts'
import { optInReports } from './opt-in.ts'
import { brokenFolderLinks, collapseSkills, isUnseenSkill, unseenSkills } from './skills.ts'
import { collapseToolOnly, isToolOnly, toolOnlyReports } from './tool-only.ts'
import { andMoreLikeIt } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { unique } from '../../src/util/collections.ts'
import { listOf } from '../../src/util/wording.ts'
import { folderOf, foldersDownTo, nameOf } from '../../src/tree/paths.ts'

/** Files that arrive only because the tool has no file of its own. One bridge would hide the rest, so the fix makes all. */
function* fallbackOnly(repository: Repository, context: Context, bridge: Bridge, always: boolean): Iterable<Report> {
  const { tree, inventory } = repository
  if (!always && inventory.candidates.some((path) => isBridgeName(bridge, path))) return
  const loaded = new Set(context.files.flatMap(({ path, via }) => (via === 'name' ? [path] : [])))
  const paths = inventory.agentsFiles.filter((path) => loaded.has(path)).sort((a, b) => a.length - b.length)
  const isIgnored = (path: string): boolean => tree.isIgnored(bridgePath(tree, bridge, folderOf(path)))
  const [first] = paths
  const source = first === undefined || isIgnored(first) ? undefined : tree.source(first)
  if (!source) return
  const unlinted = first === 'AGENTS.md' ? inventory.skipped.filter((path) => nameOf(path) === 'AGENTS.md') : []
  const unbridgeable = paths.find(isIgnored) ?? unlinted[0]
  yield {
    at: source.top,
    severity: always ? 'error' : 'note',
    message: `${context.tool.name} reads ${first} only as a fallback for a missing ${bridge.name}`,
    notes: [bridge.fallback ?? ''],
    help: `create ${bridge.name} with the line @AGENTS.md beside ${paths.length > 1 ? `each of the ${paths.length} AGENTS.md files` : 'it'}`,
    tools: [context.tool.id],
    key: 'fallback',
    ...(unbridgeable === undefined
      ? addBridges(repository, context, bridge, paths)
      : { manual: `a ${bridge.name} at the root would hide ${unbridgeable}, whose folder is no place for a bridge` }),
  }
}

function* linksCommittedAsText(repository: Repository): Iterable<Report> {
  const { tree, inventory } = repository
  for (const path of inventory.agentsFiles) {
    const file = repository.fileAt(path)
    const target = file && linkedAsText(tree, file.source)
    if (!file || target === undefined) continue
    yield {
      at: file.source.top,
      message: `${path} is a symlink that was committed as text, so tools get only the name ${nameOf(target)}`,
      help: `move the text of ${target} into ${path} and leave a bridge, or commit a real link`,
      manual: 'only you can say which of the two files should hold the text',
      key: 'link as text',
      wholeFile: true,
    }
  }
}

/** Links that git records, but that this checkout holds as text files. */
function* linksCheckedOutAsText({ tree, inventory, fileAt }: Repository): Iterable<Report> {
  const toAddOns = new Set(inventory.addOns.flatMap(({ path }) => foldersDownTo(path)))
  for (const path of unique([...inventory.candidates, ...toAddOns])) {
    if (!tree.store.isLinkSavedAsText(path) || !(fileAt(path) || toAddOns.has(path))) continue
    yield {
      at: { path, line: 1, column: 1, endLine: 1, endColumn: 1 },
      severity: 'note',
      message: `The symlink ${path} is checked out as a text file`,
      notes: ["tools in this checkout get only the target's name"],
      help: 'set core.symlinks to true and check the file out again, or replace the link with an import',
      key: 'checkout',
      wholeFile: true,
      group: 'checkout',
      summary: 'checked out as text',
    }
  }
}

const RULES_TEXT = '- Store money as integer cents.\n'

export default defineRule({
  id: 'missing-bridge',
  severity: 'error',
  summary: "A tool misses text or skills that are only in another tool's file or folder.",
  why: `One CLAUDE.md at the root hides every AGENTS.md from Claude Code, nested ones too, unless each has a [bridge](../guides/one-source.md). For Gemini CLI and other tools that need a bridge or a setting, the gap is a warning.

The rule also reports a CLAUDE.md or GEMINI.md whose text Codex and others never get, and skills in a folder that a tool does not search. A gap that looks intended is a note.`,
  fixes:
    'Creates each bridge, or adds the import. For an unseen skill it writes a `SKILL.md` that points at the real one (for a note, only with `--unsafe`). A symlink works too, but not in every Windows checkout.',
  options: { always: 'an AGENTS.md that Claude Code gets only because there is no CLAUDE.md is an error.' },
  limits: ['It judges a start at the root, plus reads. `explain DIR` shows what a start in a subfolder loses.'],
  yieldsTo: ['ignored-setting', 'unreadable-file', 'copied-file', 'unportable-import'],
  examples: [
    {
      title: 'A link is no import',
      files: { 'AGENTS.md': RULES_TEXT, 'CLAUDE.md': 'See [AGENTS.md](AGENTS.md).\n' },
      findings: ['CLAUDE.md:1:1 Claude Code never loads AGENTS.md: it reads CLAUDE.md instead'],
    },
    {
      title: 'The root bridge hides a nested file',
      files: { 'AGENTS.md': RULES_TEXT, 'CLAUDE.md': '@AGENTS.md\n', 'web/AGENTS.md': '- Render labels at 300 dpi.\n' },
      findings: ['web/AGENTS.md:1:1 Claude Code never loads web/AGENTS.md: it reads CLAUDE.md instead'],
    },
    {
      title: 'A nested file for Claude Code alone',
      files: { 'AGENTS.md': RULES_TEXT, 'CLAUDE.md': '@AGENTS.md\n', 'web/CLAUDE.md': '- Render labels at 300 dpi.\n' },
      findings: ['web/CLAUDE.md:1:1 Codex and OpenCode never load web/CLAUDE.md: there is no AGENTS.md beside it'],
    },
    {
      title: 'A bridge with notes for one tool',
      files: { 'AGENTS.md': RULES_TEXT, 'CLAUDE.md': '@AGENTS.md\n\n- Use plan mode for migrations.\n' },
      findings: [],
    },
  ],
  *check(repository, { always = false }) {
    for (const context of repository.contexts) {
      const { bridge } = context.tool
      if (context.cwd !== '') continue
      yield* optInReports(repository, context)
      if (!bridge) continue
      yield* hiddenFiles(repository, context, bridge)
      if (bridge.fallback) yield* fallbackOnly(repository, context, bridge, always)
    }
    yield* toolOnlyReports(repository)
    yield* linksCommittedAsText(repository)
    yield* linksCheckedOutAsText(repository)
    yield* brokenFolderLinks(repository)
    yield* unseenSkills(repository)
  },
  collapse(reports) {
    if (isToolOnly(reports[0])) return collapseToolOnly(reports.filter(isToolOnly))
    if (isUnseenSkill(reports[0])) return collapseSkills(reports[0], reports.filter(isUnseenSkill))
    if (reports[0].key === 'checkout')
      return {
        message: `${reports.length} symlinks are checked out as text files`,
      }
    const all = reports.filter(isHidden).map(({ lost }) => lost)
    const [first] = all
    if (!first) return andMoreLikeIt(reports)
    const paths = all.map(({ path }) => path)
    const shared = all.every(({ because }) => because === first.because)
    return {
      message: `${first.tool} never loads ${all.length} AGENTS.md files (${listOf(paths, 3)}): ${shared ? first.because : `it reads the ${first.bridge} beside each instead`}`,
      help: `beside each, put the line @AGENTS.md in a ${first.bridge}`,
    }
  },
})
