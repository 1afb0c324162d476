import {
  bytesWanted,
  chargedFiles,
  droppedFiles,
  offsetOfCut,
  type Context,
  type LoadedFile,
} from '../../src/agents/context.ts'
import { NEARLY_FULL } from '../../src/fix/split/limits.ts'
import { isPageAboutAgents } from '../../src/repository/pages-about-agents.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { mainSections } from '../../src/markdown/sections.ts'
import { getOrInsert, groupBy, sum, unique } from '../../src/util/collections.ts'
import type { Place } from '../../src/text/position.ts'
import type { Source } from '../../src/text/source.ts'
import { count, listOf, quote, thousands } from '../../src/util/wording.ts'
import { folderLabel } from '../../src/tree/paths.ts'
import { Advice } from './advice.ts'
import { overfullListings } from './listing.ts'
import { newIfGrown, newIfMoreIsLost } from './since-base.ts'

const MAX_TERMS = 6

const startedIn = ({ tool, cwd }: Context): string =>
  `${tool.name} started ${cwd === '' ? 'at' : 'in'} ${folderLabel(cwd)}`

const pointAt = (source: Source, offset: number): Place =>
  source.place({ start: offset, end: Math.max(offset, source.lineRange(source.lineOf(offset)).end) })

function arithmetic(files: readonly LoadedFile[], budget: number): string {
  const terms = files.map(({ path, source }) => `${path} ${thousands(source.bytes)}`)
  const shown = terms.length > MAX_TERMS ? [...terms.slice(0, MAX_TERMS), `${terms.length - MAX_TERMS} more`] : terms
  const total = sum(files, ({ source }) => source.bytes)
  return `${shown.join(' + ')}${files.length > 1 ? ` = ${thousands(total)}` : ''} of ${thousands(budget)} bytes`
}

function lostSections({ environment }: Repository, source: Source, offset: number): string {
  const document = environment.documentOf(source)
  const main = mainSections(source, document).map(({ heading }) => heading)
  const after = (headings: typeof main): string[] =>
    headings.filter(({ start }) => start >= offset).map(({ text }) => quote(text, 40))
  const lost = after(main).length > 0 ? after(main) : after(document.headings)
  if (lost.length > 0) return `cut here; ${listOf(lost, 3)} ${lost.length === 1 ? 'is' : 'are'} lost`
  const open = document.headings.findLast(({ start }) => start < offset)
  return open ? `cut here; the rest of ${quote(open.text, 40)} is lost` : 'cut here'
}

const losesText = (file: LoadedFile): boolean =>
  file.cutAt !== null && (file.source.partial || /\S/.test(file.source.text.slice(offsetOfCut(file))))

/**
 * A file is reported from the highest start folder that shows its fault, but a deeper one may be much further over.
 * `shown`: the bytes that the message names already.
 */
function sizeAndHelp(advice: Advice, { tool, cwd }: Context, source: Source, shown: number) {
  const worst = advice.worst(tool, source)
  const excess = worst ? worst.size - worst.max : 0
  const where = worst?.cwd === cwd ? '' : ` when started in ${folderLabel(worst?.cwd ?? '')}`
  return {
    extent: worst?.kind === 'chain' && excess > shown ? ` (${count(excess, 'byte')} over${where})` : '',
    help: advice.help(worst),
  }
}

const dependencies = (sharing: readonly LoadedFile[], own: Source): Report['dependsOn'] =>
  unique([...sharing.map(({ source }) => source), own]).map(({ path }) => ({ path }))

/** One large file cuts the files of many folders below it, and is the one to shorten. */
const groupOf = ({ tool }: Context, sharing: readonly LoadedFile[], lost: Source): string =>
  `${tool.id} ${(sharing.toSorted((a, b) => b.source.bytes - a.source.bytes)[0]?.source ?? lost).path}`

interface CutReport extends Report {
  lostBytes: number
}

const isCut = (report: Report): report is CutReport => 'lostBytes' in report

/** Of the files that a tool cuts one by one, that which loses most speaks for all. */
function leadWithWorst(reports: readonly Report[]): void {
  const cuts = reports.filter(isCut).filter(({ leads }) => !leads)
  for (const group of groupBy(cuts, (cut) => cut.group).values()) {
    group.reduce((a, b) => (b.lostBytes > a.lostBytes ? b : a)).leads = true
  }
}

function cutReport(repository: Repository, advice: Advice, context: Context, file: LoadedFile): CutReport {
  const { environment } = repository
  const { source, limit } = file
  const offset = offsetOfCut(file)
  const isShared = limit === undefined
  const sharing = isShared ? chargedFiles(context) : [file]
  const lost = source.bytes - (file.cutAt ?? 0)
  const { extent, help } = sizeAndHelp(advice, context, source, lost)
  return {
    at: pointAt(source, offset),
    message: `${isShared ? startedIn(context) : context.tool.name} loses the last ${count(lost, 'byte')} of ${file.path}${extent}`,
    label: lostSections(repository, source, offset),
    notes: [limit ?? arithmetic(sharing, context.budget ?? 0)],
    help,
    dependsOn: dependencies(sharing, source),
    related: sharing
      .filter((other) => other.source !== source)
      .map((other) => ({ at: other.source.top, label: `takes ${count(other.source.bytes, 'byte')} first` })),
    group: isShared ? groupOf(context, sharing, source) : `${context.tool.id} each file`,
    lostBytes: lost,
    leads: isShared,
    isNew: newIfMoreIsLost(environment, context, source, offset),
  }
}

function droppedReport(
  repository: Repository,
  advice: Advice,
  context: Context,
  source: Source,
  reason: string,
): Report {
  const { environment } = repository
  const { tool, budget } = context
  const files = budget === null ? [] : chargedFiles(context)
  const { extent, help } = sizeAndHelp(advice, context, source, source.bytes)
  return {
    at: source.top,
    message: `${startedIn(context)} loses all of ${source.path}: ${reason}${budget === 0 ? '' : extent}`,
    summary: `not loaded at all, started in ${folderLabel(context.cwd)}`,
    help: budget === 0 ? `raise ${tool.budgetSetting}` : help,
    group: budget === 0 ? tool.id : groupOf(context, files, source),
    dependsOn: dependencies(files, source),
    isNew: newIfMoreIsLost(environment, context, source, 0),
  }
}

/** The file in which the running total passes `bytes`, and where in it. */
function crossing(files: readonly LoadedFile[], bytes: number): { source: Source; offset: number } | undefined {
  let total = 0
  for (const { source } of files) {
    if (total + source.bytes > bytes) return { source, offset: source.offsetAtByte(bytes - total) }
    total += source.bytes
  }
  return undefined
}

/** A fault of one file in one context. Many contexts show the same fault, so it is worded only on demand. */
interface Fault {
  source: Source
  report(): Report
}

function* losses(repository: Repository, advice: Advice, context: Context): Iterable<Fault> {
  for (const file of context.files.filter(losesText)) {
    yield { source: file.source, report: () => cutReport(repository, advice, context, file) }
  }
  for (const { path, reason } of droppedFiles(context)) {
    const source = repository.tree.source(path)
    if (source) yield { source, report: () => droppedReport(repository, advice, context, source, reason) }
  }
}

function overConfiguredBudget(
  repository: Repository,
  advice: Advice,
  context: Context,
  charged: readonly LoadedFile[],
): Fault[] {
  const { environment } = repository
  const { id } = context.tool
  const budget = environment.budgets[id]
  if (budget === undefined || budget === context.budget) return []
  const passed = crossing(charged, budget)
  if (!passed) return []
  const { source, offset } = passed
  const report = (): Report => {
    const wanted = bytesWanted(environment, context)
    const { extent, help } = sizeAndHelp(advice, context, source, wanted - budget)
    return {
      at: pointAt(source, offset),
      message: `${startedIn(context)} loads ${count(wanted, 'byte')}, over the budget of ${thousands(budget)}${extent}`,
      label: 'the budget ends here',
      notes: [arithmetic(charged, budget)],
      help,
      dependsOn: dependencies(charged, source),
      isNew: newIfGrown(environment, context, source),
    }
  }
  return [{ source, report }]
}

function nearlyFull(repository: Repository, advice: Advice, context: Context, charged: readonly LoadedFile[]): Fault[] {
  const { environment } = repository
  const budget = Math.min(context.budget ?? Infinity, environment.budgets[context.tool.id] ?? Infinity)
  const roomy = Math.ceil(budget * NEARLY_FULL) - 1
  const near = crossing(charged, roomy)
  if (!near) return []
  const { source } = near
  const report = (): Report => ({
    at: source.top,
    severity: 'note',
    message: `${startedIn(context)} has used ${Math.min(100, Math.floor((100 * bytesWanted(environment, context)) / budget))}% of its budget`,
    notes: [arithmetic(charged, budget)],
    help: advice.help(advice.worst(context.tool, source)),
    dependsOn: dependencies(charged, source),
    isNew: newIfGrown(environment, context, source),
  })
  return [{ source, report }]
}

export default defineRule({
  id: 'byte-budget',
  severity: 'error',
  summary: 'A tool cuts or drops text, or a budget in the config is passed.',
  why: `Codex gives all files from the root to the start folder 32,768 bytes together, about 11,000 Chinese characters. It cuts the rest in silence, so the most specific file loses first. [Other tools](../tools.md) have limits too, and \`budgets\` in the config sets your own. [\`split\`](../guides/budget.md) makes room.

From 90% of a budget the finding is a note. Skills that are listed without their descriptions, for lack of room, are a warning. So is a cut in a documentation page about agents, which needs another name.

Against a base, a first cut, a further file, a newly lost section or over 1,024 more bytes lost is an error. A smaller loss is a warning, and so is text that is added behind the cut.`,
  limits: [
    "Without `--home`, the project's `.codex/config.toml` counts as trusted, and the user's own limit is not seen.",
  ],
  examples: [
    {
      title: 'The root file leaves too little for the nested one',
      files: {
        'AGENTS.md': { text: '# Zones\n\n', repeat: '| 10 | 450 |\n', times: 2000 },
        'billing/AGENTS.md': { text: '# Rates\n\n', repeat: '| EUR | 1.08 |\n', times: 600 },
      },
      findings: ['billing/AGENTS.md:453:1 Codex started in billing/ loses the last 2,250 bytes of billing/AGENTS.md'],
    },
    {
      title: 'Sibling folders do not share a budget',
      files: {
        'a/AGENTS.md': { text: '', repeat: '| 10 | 450 |\n', times: 2000 },
        'b/AGENTS.md': { text: '', repeat: '| EUR | 1.08 |\n', times: 1500 },
      },
      findings: [],
    },
  ],
  check(repository) {
    const advice = new Advice(repository)
    const errors = new Map<string, Report>()
    const notes = new Map<string, Report>()
    // A file that has a part in an error needs no note as well.
    const blamed = new Set<string>()
    for (const context of repository.contexts) {
      const { id } = context.tool
      const keyOf = ({ source }: { source: Source }): string => `${id} ${source.path}`
      // A file is reported once for a tool, from the highest start folder that shows the fault.
      const addOnce = (reports: Map<string, Report>, fault: Fault, key: string): Report =>
        getOrInsert(reports, keyOf(fault), () => ({ ...fault.report(), tools: [id], key, wholeFile: true }))
      const charged = chargedFiles(context)
      const over = [
        ...losses(repository, advice, context),
        ...overConfiguredBudget(repository, advice, context, charged),
      ]
      for (const fault of over) {
        const report = addOnce(errors, fault, `${id} over`)
        if (isPageAboutAgents(repository, fault.source.path)) report.severity = 'warning'
      }
      if (over.length > 0) for (const file of charged) blamed.add(keyOf(file))
      for (const fault of nearlyFull(repository, advice, context, charged)) addOnce(notes, fault, `${id} near`)
    }
    leadWithWorst([...errors.values()])
    return [
      ...errors.values(),
      ...[...notes].flatMap(([key, note]) => (blamed.has(key) ? [] : [note])),
      ...overfullListings(repository),
    ]
  },
  collapse([first, ...others]) {
    const [files, ending] = [count(others.length, 'more file'), others.length === 1 ? 's' : '']
    const fate = others.some(isCut) ? `lose${ending} text too` : `further down get${ending} no room`
    return { message: `${first.message}, and ${files} ${fate}` }
  },
})
