import { TOOLS } from '../agents/all-tools.ts'
import type { ContextDiff, DiffResult, LoadChange } from '../explain/difference.ts'
import { getOrInsert, groupBy } from '../util/collections.ts'
import { count, quote, thousands } from '../util/wording.ts'
import { markdownTable } from './markdown.ts'
import { markdownText, visible, withoutCommands } from './plain.ts'
import { painter } from './style.ts'

const WORDS = { added: 'newly loads', removed: 'no longer loads', cut: 'is now cut', dropped: 'now gets no room' }
const GRAVEST_FIRST = ['dropped', 'cut', 'removed', 'added']
const MAX_CHANGES = 12
/** A change at the root reaches every folder alike, so long runs of equal rows are counted. */
const MAX_ALIKE = 3

const nothingChanged = ({ base }: DiffResult): string => `No tool gains or loses anything since ${base.slice(0, 7)}.`
function toolLabel({ tool, name }: ContextDiff): string {
  const known = TOOLS.find(({ id }) => id === tool)
  return known ? known.name : name
}
const deltaOf = ({ before, after }: ContextDiff): string =>
  `${after < before ? '-' : '+'}${thousands(Math.abs(after - before))}`
const afterOf = ({ after, budget }: ContextDiff): string =>
  thousands(after) + (budget === null ? '' : ` of ${thousands(budget)}`)

function linesOf(changes: readonly LoadChange[]): { kind?: LoadChange['kind']; text: string }[] {
  const gravestFirst = GRAVEST_FIRST.flatMap((kind) => changes.filter((change) => change.kind === kind))
  const lines = gravestFirst.slice(0, MAX_CHANGES).map(({ kind, path, section, onDemand }) => ({
    kind,
    text: `${section === null ? path : `${quote(section, 60)} in ${path}`} ${WORDS[kind]}${onDemand ? ' on demand' : ''}`,
  }))
  return changes.length > MAX_CHANGES
    ? [...lines, { text: `and ${thousands(changes.length - MAX_CHANGES)} more` }]
    : lines
}

function rowsOf({ contexts }: DiffResult): { context: ContextDiff; folder: string }[] {
  const groups = groupBy(contexts, (each) =>
    JSON.stringify([each.tool, each.after - each.before, each.budget, each.changes]),
  )
  return [...groups.values()].flatMap((alike) =>
    alike.length > MAX_ALIKE
      ? [{ context: alike[0], folder: `${alike[0].cwd} (and ${count(alike.length - 1, 'more folder')} alike)` }]
      : alike.map((context) => ({ context, folder: context.cwd })),
  )
}

export function formatDiffText(result: DiffResult, colour: boolean): string {
  const paint = painter(colour)
  const lost = paint('error', '!')
  const marks = { added: paint('good', '+'), removed: paint('warning', '-'), cut: lost, dropped: lost }
  const lines = rowsOf(result).flatMap(({ context, folder }) => [
    `${paint('bold', `${toolLabel(context)} in ${visible(folder)}`)}: ${thousands(context.before)} → ${afterOf(context)} bytes (${deltaOf(context)})`,
    ...linesOf(context.changes).map(({ kind, text }) => `  ${kind ? marks[kind] : ' '} ${visible(text)}`),
  ])
  return withoutCommands(`${lines.length > 0 ? lines.join('\n') : nothingChanged(result)}\n`)
}

/** A row of the table. It also stands for the folders that differ from it in no change of their own. */
interface Row {
  context: ContextDiff
  /** Those that no earlier row has. */
  changes: LoadChange[]
  alike: number
}

function distinctRows({ contexts }: DiffResult): Row[] {
  const rows: Row[] = []
  const said = new Set<string>()
  const firstWithDelta = new Map<string, Row>()
  for (const context of contexts) {
    const changes = context.changes.filter((change) => !said.has(JSON.stringify(change)))
    for (const change of changes) said.add(JSON.stringify(change))
    const row = { context, changes, alike: 0 }
    const first = getOrInsert(firstWithDelta, `${context.tool} ${deltaOf(context)}`, () => row)
    if (first === row || changes.length > 0) rows.push(row)
    else first.alike++
  }
  return rows
}

function cellsOf({ context, changes, alike }: Row): string[] {
  const repeated = context.changes.length - changes.length
  const lines = linesOf(changes).map(({ text }) => text)
  if (repeated > 0) lines.push(`${count(repeated, 'change')} named above`)
  return [
    toolLabel(context),
    markdownText(alike > 0 ? `${context.cwd} (and ${count(alike, 'more folder')})` : context.cwd),
    thousands(context.before),
    `${afterOf(context)} (${deltaOf(context)})`,
    lines.map(markdownText).join('<br>'),
  ]
}

/** Each change is named once, in the first row that has it. */
export function formatDiffMarkdown(result: DiffResult, mostBytes = Infinity): string {
  const rows = distinctRows(result).map(cellsOf)
  const header = ['Tool', 'Start folder', 'Bytes before', 'Bytes after', 'Changes']
  return `### What each tool receives\n\n${rows.length > 0 ? markdownTable(header, rows, mostBytes) : `${nothingChanged(result)}\n`}`
}
