import { bridgeChange, bridgePath, importLine, isBridgeName, linkedAsText } from '../src/agents/bridges.ts'
import type { Context } from '../src/agents/context.ts'
import { unbridged } from '../src/agents/unbridged.ts'
import { namesOf } from '../src/engine/problem-reports.ts'
import type { Repository } from '../src/agents/repository.ts'
import { defineRule, type Report } from '../src/engine/rule.ts'
import { nestedMentions } from '../src/language/nested-mentions.ts'
import { count, listOf } from '../src/text/wording.ts'
import { folderOf, nameOf } from '../src/tree/paths.ts'

type Bridge = NonNullable<Context['tool']['bridge']>

/** What a report tells `collapse`. */
interface Hidden extends Report {
  lost: { tool: string; path: string; because: string; bridge: string }
}

function* hiddenFiles(repository: Repository, context: Context, bridge: Bridge): Iterable<Hidden> {
  const { tree, world, inventory } = repository
  const { tool } = context
  const missed = unbridged(world, context, inventory.agentsFiles)
  const atStart = context.files.flatMap(({ when, path }) => (when === 'start' ? (repository.fileAt(path) ?? []) : []))
  const nested = missed.length > 0 ? nestedMentions(tree, atStart) : undefined
  for (const { path, source, bridge: own, hider, attempt } of missed) {
    const ordered = path.includes('/') && nested?.orders(path) === true
    const severity = ordered || !bridge.fallback ? 'warning' : 'error'
    const ownSource = tree.source(own)
    const line = importLine(own, path)
    const because =
      hider === undefined
        ? `it reads only ${bridge.name}`
        : hider.endsWith('.json')
          ? `${hider} turns that off`
          : `it reads ${hider} instead`
    const changes = bridgeChange(tree, context, bridge, path)
    const top = { ...source.top, path: source.path }
    const at = ownSource?.path === own ? (attempt?.at ?? ownSource.top) : top
    const hiderTop = hider === undefined ? undefined : tree.source(hider)?.top
    yield {
      at,
      severity,
      message: `${tool.name} never loads ${path}: ${because}`,
      help: ownSource ? `put ${line} on a line of its own in ${own}` : `create ${own} with the line ${line}`,
      label: attempt?.why,
      notes: ordered ? ['the loaded text tells the agent to open such files, which it may or may not do'] : [],
      related: [
        ...(at === top ? [] : [{ at: top, label: 'not loaded' }]),
        ...(hiderTop && hider !== own
          ? [
              {
                at: { ...hiderTop, ...(hiderTop.path === hider ? {} : { path: hider ?? '', endColumn: 1 }) },
                label: 'the cause',
              },
            ]
          : []),
      ],
      tools: [tool.id],
      key: `${tool.id} ${severity}`,
      wholeFile: true,
      group: `${tool.id} ${severity} ${hider === own && path.includes('/') ? 'own' : hider}`,
      leads: hider === own,
      summary: at === top ? 'not loaded' : `does not import ${path}`,
      causes: [
        `lost:${tool.id}:${path}`,
        `setting:${bridge.fallback ? '' : tool.id}`,
        `garbled:${own}`,
        `copy:${own}:${source.path}`,
      ],
      lost: { tool: tool.name, path, because, bridge: bridge.name },
      ...(typeof changes === 'string'
        ? { manual: changes }
        : { fix: { title: `bridge ${path} in ${own}`, safe: true, changes } }),
    }
  }
}

/** Files that arrive only because the tool has no file of its own. One bridge would hide the rest, so the fix makes all. */
function* fallbackOnly(repository: Repository, context: Context, bridge: Bridge, always: boolean): Iterable<Report> {
  const { tree, inventory } = repository
  if (!always && inventory.candidates.some((path) => isBridgeName(bridge, path))) return
  const loaded = new Set(context.files.flatMap(({ path, via }) => (via === 'name' ? [path] : [])))
  const paths = inventory.agentsFiles.filter((path) => loaded.has(path)).sort((a, b) => a.length - b.length)
  const [first] = paths
  const source = first === undefined ? undefined : tree.source(first)
  const isIgnored = (path: string): boolean => tree.isIgnored(bridgePath(tree, bridge, folderOf(path)))
  if (first === undefined || !source || isIgnored(first)) return
  const all = paths.map((path) =>
    isIgnored(path) ? `git would ignore a bridge beside ${path}` : bridgeChange(tree, context, bridge, path),
  )
  const obstacle = all.find((changes) => typeof changes === 'string')
  const changes = all.flatMap((each) => (typeof each === 'string' ? [] : each))
  yield {
    at: source.top,
    severity: always ? 'error' : 'note',
    message: `There is no ${bridge.name}, so ${bridge.fallback} misses ${first}`,
    help: `create ${bridge.name} with the line @AGENTS.md beside ${paths.length > 1 ? `each of the ${paths.length} AGENTS.md files` : 'it'}`,
    tools: [context.tool.id],
    key: 'fallback',
    ...(obstacle
      ? { manual: obstacle }
      : { fix: { title: `create ${count(paths.length, 'bridge')}`, safe: true, changes } }),
  }
}

/** Tools that know only AGENTS.md, in a repository that has only another tool's file. */
function* reverse({ tree, inventory, contexts }: Repository): Iterable<Report> {
  const starved = contexts.filter(
    ({ tool, cwd, files }) => tool.agentsFilesOnly && cwd === '' && files.every((file) => file.personal),
  )
  if (
    starved.length === 0 ||
    inventory.candidates.some((path) => /(?:^|\/)agents\.md$/i.test(path) && !path.includes('/'))
  )
    return
  const owners = inventory.considered.flatMap(({ bridge }) => (bridge?.fallback ? [bridgePath(tree, bridge, '')] : []))
  const source = owners.map((path) => tree.source(path)).find((each) => each && !each.blank)
  if (!source || inventory.agentsFiles.length > 0) return
  yield {
    at: source.top,
    severity: 'warning',
    message: `${namesOf(starved.map(({ tool }) => tool))} gets no instructions: there is ${source.path}, but no AGENTS.md`,
    help: 'run "agentsmd-check init" to move the shared text to AGENTS.md and leave a bridge',
    tools: starved.map(({ tool }) => tool.id),
    key: 'reverse',
  }
}

function* linksThatAreText({ tree, inventory, fileAt }: Repository): Iterable<Report> {
  for (const path of inventory.agentsFiles) {
    const file = fileAt(path)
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
  for (const path of inventory.candidates.filter((each) => tree.store.isLinkSavedAsText(each) && fileAt(each))) {
    yield {
      at: { path, line: 1, column: 1, endLine: 1, endColumn: 1 },
      severity: 'note',
      message: `In this checkout ${path} is a text file, although git records a link, so tools here get only its target's name`,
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
  summary: 'A tool reads a file of its own, and so misses an AGENTS.md.',
  why: `Claude Code reads AGENTS.md files only while it finds no CLAUDE.md. One CLAUDE.md at the root hides them all, nested ones too, and nothing says so. A bridge is a CLAUDE.md beside the AGENTS.md that holds the line \`@AGENTS.md\`, or is a symlink to it. Notes for Claude alone may follow the import.

A link, a mention, a wrong relative path and a symlink that was committed as text are no bridges. The finding is only a warning where the loaded text tells the agent to open the nested files, for Gemini CLI, and where Codex is in use but there is only a CLAUDE.md. With no CLAUDE.md at all it is one note.`,
  fixes: `Creates each bridge, or adds the import to the file that exists. A line that forbids the import is respected, and a bridge that git would ignore is never asked for.`,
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
    yield* reverse(repository)
    yield* linksThatAreText(repository)
  },
  collapse(reports) {
    const all = reports.flatMap((report) => ('lost' in report ? [(report as Hidden).lost] : []))
    const [first] = all
    if (!first)
      return {
        message: `In this checkout ${reports.length} links are text files, so tools here get only their targets' names`,
      }
    const paths = all.map(({ path }) => path)
    const shared = all.every(({ because }) => because === first.because)
    return {
      message: `${first.tool} never loads ${all.length} AGENTS.md files (${listOf(paths, 3)}): ${shared ? first.because : `it reads the ${first.bridge} beside each instead`}`,
      help: `beside each, put the line @AGENTS.md in a ${first.bridge}`,
    }
  },
})
