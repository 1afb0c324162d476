import { bridgePath, isBridgeName, linkedAsText, type Bridge } from '../../src/agents/bridges.ts'
import type { Context } from '../../src/agents/context.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { namesOf } from '../../src/agents/tool.ts'
import { addBridges } from '../../src/fix/bridge.ts'
import { hiddenFiles, isHidden } from './hidden-files.ts'
import { brokenFolderLinks, collapseSkills, isUnseenSkill, unseenSkills } from './skills.ts'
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

/** Tools that know only AGENTS.md, in a repository that has only another tool's file. */
function* withoutAgentsFile({ tree, inventory, contexts }: Repository): Iterable<Report> {
  const withoutFiles = contexts.filter(
    ({ tool, cwd, files }) =>
      tool.agentsFilesOnly && !inventory.assumed.includes(tool) && cwd === '' && files.every((file) => file.personal),
  )
  const hasAgentsFile = inventory.agentsFiles.length > 0 || tree.list('').some((name) => /^agents\.md$/i.test(name))
  if (withoutFiles.length === 0 || hasAgentsFile) return
  const owners = inventory.considered.flatMap(({ bridge }) => (bridge?.fallback ? [bridgePath(tree, bridge, '')] : []))
  const source = owners.map((path) => tree.source(path)).find((each) => each && !each.blank)
  if (!source) return
  yield {
    at: source.top,
    severity: 'warning',
    message: `${namesOf(withoutFiles.map(({ tool }) => tool))} gets no instructions: there is ${source.path}, but no AGENTS.md`,
    help: 'run "agentsmd-check init" to move the shared text to AGENTS.md and leave a bridge',
    tools: withoutFiles.map(({ tool }) => tool.id),
    key: 'reverse',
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
  summary:
    'A tool reads a file of its own, and so misses an AGENTS.md; or it does not see the skills that another tool has.',
  why: `Claude Code reads AGENTS.md files only while it finds no CLAUDE.md. One CLAUDE.md at the root hides them all, nested ones too, and nothing says so. A bridge is a CLAUDE.md beside the AGENTS.md that holds the line \`@AGENTS.md\`, or is a symlink to it. Notes for Claude alone may follow the import.

A link, a mention, a wrong relative path and a symlink that was committed as text are no bridges. The finding is only a warning for Gemini CLI, and where Codex is in use but there is only a CLAUDE.md. It is a note where the tool's own instructions name the nested file or tell the agent to open such files, where it belongs to an example, to the product's assets or to an assistant's persona, where the file is only a block that another program wrote, and where this tool has a guide of its own and the file opens by addressing one other tool, or sends its reader to that guide. With no CLAUDE.md at all it is one note.

Skills have the same gap. Claude Code looks only in \`.claude/skills\`, and Codex and Gemini CLI in \`.agents/skills\` but not there. It is reported where the tool has more than a bare bridge in the repository, unless git ignores its skills folder or its instructions name the other one. A skill in \`.claude/skills\` may be meant for Claude Code alone, so that is a note unless the other tool's instructions name it.`,
  fixes: `Creates each bridge, or adds the import to the file that exists. A line that forbids the import is respected, a generated file is left alone, and a bridge that git would ignore is never asked for. For an unseen skill it writes a \`SKILL.md\` with the same name and description that points at the real one (for a note, only with \`--unsafe\`); a symlink does as well and never goes out of date.`,
  options: { always: 'an AGENTS.md that Claude Code gets only because there is no CLAUDE.md is an error.' },
  limits: ['It judges a start at the root, plus reads. `explain DIR` shows what a start in a subfolder loses.'],
  yieldsTo: ['ignored-setting', 'unreadable-file', 'copied-file'],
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
      title: 'A bridge with notes for one tool',
      files: { 'AGENTS.md': RULES_TEXT, 'CLAUDE.md': '@AGENTS.md\n\n- Use plan mode for migrations.\n' },
      findings: [],
    },
  ],
  *check(repository, { always = false }) {
    for (const context of repository.contexts) {
      const { bridge } = context.tool
      if (!bridge || context.cwd !== '') continue
      yield* hiddenFiles(repository, context, bridge)
      if (bridge.fallback) yield* fallbackOnly(repository, context, bridge, always)
    }
    yield* withoutAgentsFile(repository)
    yield* linksCommittedAsText(repository)
    yield* linksCheckedOutAsText(repository)
    yield* brokenFolderLinks(repository)
    yield* unseenSkills(repository)
  },
  collapse(reports) {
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
