import type { Repository } from '../../src/repository/repository.ts'
import { unfoundAddOns } from './add-ons.ts'
import { isPointedAt } from '../shared/add-ons.ts'
import { diagnoseMisplaced, FOR_PEOPLE, type Misplaced } from './misplaced.ts'
import { sharedRuleReport } from './shared-rules.ts'
import { SHARED_RULES } from '../../src/agents/unmodelled.ts'
import { namesOf } from '../../src/agents/tool.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { bodyStartOf, trimmedBody } from '../../src/markdown/front-matter.ts'
import type { Source } from '../../src/text/source.ts'
import type { Tree } from '../../src/tree/tree.ts'
import { lazy } from '../../src/util/lazy.ts'
import { count } from '../../src/util/wording.ts'
import { folderOf, nameOf } from '../../src/tree/paths.ts'

/** A bridge that copies the wrong letter case hides the mistake from its own tool, and from no other. */
function* importedOnly({ tree, inventory, files }: Repository): Iterable<Report> {
  for (const { path, via, tools: reached } of files) {
    const verdict =
      via === 'import' && /(?:^|\/)agents\.md$/i.test(path) ? diagnoseMisplaced(tree, inventory, path) : undefined
    if (!verdict?.rename || folderOf(verdict.rename) !== folderOf(path)) continue
    const missed = verdict.tools.filter(({ id }) => !reached.includes(id))
    if (missed.length === 0) continue
    yield {
      at: tree.topOf(path),
      message: `${path} is not read by ${namesOf(missed)}: ${verdict.why}`,
      help: `rename it to ${verdict.rename}, and correct its import`,
      tools: missed.map(({ id }) => id),
      key: '.md',
      wholeFile: true,
    }
  }
}

function misplacedReport(tree: Tree, path: string, source: Source, { why, tools, rename }: Misplaced): Report {
  const free = rename !== undefined && !tree.has(rename)
  // Such a rule would then wait to be named, which its author is unlikely to want.
  const needsKeys = rename?.endsWith('.mdc') === true && bodyStartOf(source.text) === 0
  return {
    at: tree.topOf(path),
    message: `No tool in use reads ${path}: ${why}`,
    help: free
      ? `rename it to ${rename}${needsKeys ? ', and add front matter with alwaysApply or globs' : ''}`
      : `move its text to ${rename ?? 'a file that is loaded'}, or delete it`,
    tools: tools.map(({ id }) => id),
    key: nameOf(path).replace(/^[^.]*/, ''),
    wholeFile: true,
    group: why,
    summary: free ? `should be ${rename}` : 'not read',
    fix:
      free && !needsKeys
        ? { title: `rename ${path} to ${rename}`, safe: false, changes: [{ kind: 'rename', path, to: rename }] }
        : undefined,
  }
}

const POINTER_BYTES = 1000

/** A short file in a folder that only refers to the AGENTS.md, which does load. */
const isPointer = ({ isReceived }: Repository, path: string, { text, textBytes }: Source): boolean =>
  textBytes < POINTER_BYTES && path.includes('/') && /\bAGENTS\.md/.test(text) && isReceived('AGENTS.md')

/** Whether loaded text sends the agent to the file. */
function isNamed({ files, onDemandAt }: Repository, path: string): boolean {
  const written = path.includes('/') ? path.split('/').slice(-2).join('/') : `./${path}`
  return onDemandAt(path)?.kind === 'page' || files.some(({ source }) => source.text.includes(written))
}

function reportMisplaced(repository: Repository, path: string, source: Source, verdict: Misplaced): Report | undefined {
  const { tree } = repository
  const { rename } = verdict
  const hasTwin = rename !== undefined && tree.has(rename) && folderOf(rename) === folderOf(path)
  return hasTwin || isNamed(repository, path) ? undefined : misplacedReport(tree, path, source, verdict)
}

function* unread(repository: Repository): Iterable<Report> {
  const { tree, inventory, files, isReceived } = repository
  const bodies = lazy(() => new Set(['', ...files.map((file) => trimmedBody(file.source.text))]))
  for (const path of inventory.candidates) {
    const verdict = diagnoseMisplaced(tree, inventory, path)
    const isShared = SHARED_RULES.test(path) && !FOR_PEOPLE.test(nameOf(path))
    const source = (verdict || isShared) && !isReceived(path) ? tree.source(path) : undefined
    if (!source || bodies().has(trimmedBody(source.text)) || isPointer(repository, path, source)) continue
    const report = verdict
      ? reportMisplaced(repository, path, source, verdict)
      : sharedRuleReport(repository, source, isNamed(repository, path) || isPointedAt(repository, path))
    if (report) yield report
  }
}

const RULES_TEXT = '- Store money as integer cents.\n'

export default defineRule({
  id: 'unloaded-file',
  severity: 'warning',
  summary: 'A file is meant as instructions, but is misnamed, miscased or misplaced, so no tool in use reads it.',
  why: `\`agents.md\` works on a Mac and not on Linux, \`.codex/AGENTS.md\` works nowhere, and Cursor ignores a \`.md\` file among its rules. No tool says so. A file that loaded text points at passes.`,
  fixes: 'With `--unsafe`, renames the file where the right name is free.',
  examples: [
    {
      title: 'The wrong letter case',
      files: { 'agents.md': RULES_TEXT },
      findings: [
        'agents.md:1:1 No tool in use reads agents.md: the name must be AGENTS.md where letter case matters, as on Linux',
      ],
    },
    { title: 'A page about agents', files: { 'AGENTS.md': RULES_TEXT, 'docs/agents.md': '# Agents\n' }, findings: [] },
  ],
  *check(repository) {
    yield* importedOnly(repository)
    yield* unread(repository)
    yield* unfoundAddOns(repository)
  },
  collapse: ([{ at, group: why }, ...others]) => ({
    message: `No tool in use reads ${at.path} and ${count(others.length, 'more file')}: ${why}`,
    help: 'rename or move each, or delete those that are out of date',
  }),
})
