import { TOOLS } from '../agents/all-tools.ts'
import type { ContextDiff, DiffResult, LoadChange } from '../explain/difference.ts'
import { groupBy } from '../util/collections.ts'
import { count, quote, thousands } from '../util/wording.ts'
import { markdownTable } from './markdown-parts.ts'
import { markdownText, visible, withoutCommands } from './plain.ts'
import { painter } from './style.ts'

const WORDS = { added: 'newly loads', removed: 'no longer loads', cut: 'is now cut', dropped: 'now gets no room' }
const WORST_FIRST = ['dropped', 'cut', 'removed', 'added']
const MAX_CHANGES = 12
/** A change at the root reaches every folder alike, so long runs of equal rows are counted. */
const MAX_ALIKE = 3

const nothingChanged = ({ base }: DiffResult): string => `No tool gains or loses anything since ${base.slice(0, 7)}.`
function toolLabel({ tool, name }: ContextDiff): string {
  const known = TOOLS.find(({ id }) => id === tool)
  return known ? known.name : name
}
const formatDelta = ({ before, after }: ContextDiff): string =>
  `${after < before ? '-' : '+'}${thousands(Math.abs(after - before))}`
const formatAfter = ({ after, budget }: ContextDiff): string =>
  thousands(after) + (budget === null ? '' : ` of ${thousands(budget)}`)

function changeLines(changes: readonly LoadChange[]): { kind?: LoadChange['kind']; text: string }[] {
  const filesFirst = changes.toSorted((a, b) => Number(a.section !== null) - Number(b.section !== null))
  const sorted = WORST_FIRST.flatMap((kind) => filesFirst.filter((change) => change.kind === kind))
  const lines = sorted.slice(0, MAX_CHANGES).map(({ kind, path, section, onDemand }) => ({
    kind,
    text: `${section === null ? path : `${quote(section, 60)} in ${path}`} ${WORDS[kind]}${onDemand ? ' on demand' : ''}`,
  }))
  return changes.length > MAX_CHANGES
    ? [...lines, { text: `and ${thousands(changes.length - MAX_CHANGES)} more` }]
    : lines
}

function textRows({ contexts }: DiffResult): { context: ContextDiff; folder: string }[] {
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
  const lines = textRows(result).flatMap(({ context, folder }) => [
    `${paint('bold', `${toolLabel(context)} in ${visible(folder)}`)}: ${thousands(context.before)} → ${formatAfter(context)} bytes (${formatDelta(context)})`,
    ...changeLines(context.changes).map(({ kind, text }) => `  ${kind ? marks[kind] : ' '} ${visible(text)}`),
  ])
  return withoutCommands(`${lines.length > 0 ? lines.join('\n') : nothingChanged(result)}\n`)
}

const losesText = ({ changes }: ContextDiff): boolean =>
  changes.some(({ kind }) => kind === 'cut' || kind === 'dropped')

/** Start folders that gain or lose alike, the fullest first. */
const alikeFolders = ({ contexts }: DiffResult): [ContextDiff, ...ContextDiff[]][] =>
  [...groupBy(contexts, (each) => `${each.tool} ${formatDelta(each)} ${losesText(each)}`).values()].map((alike) =>
    alike.sort((a, b) => b.after - a.after),
  )

/** One row for folders that change alike, and for tools that do. Each change is named once, in the first row that has it. */
export function diffTable(result: DiffResult, mostBytes = Infinity): string {
  const groups = alikeFolders(result).map((alike) => {
    const [fullest, ...others] = alike
    const folders = others.length > 0 ? `${fullest.cwd} (and ${count(others.length, 'more folder')})` : fullest.cwd
    const changes = groupBy(
      alike.flatMap((each) => each.changes),
      (change) => JSON.stringify(change),
    )
    const cells = [
      markdownText(folders),
      thousands(fullest.before),
      `${formatAfter(fullest)} (${formatDelta(fullest)})`,
    ]
    return { tool: toolLabel(fullest), cells, changes }
  })
  const named = new Set<string>()
  const rows = [...groupBy(groups, ({ cells, changes }) => [...cells, ...changes.keys()].join('\n')).values()].map(
    (tools) => {
      const [{ cells, changes }] = tools
      const unnamed = [...changes].flatMap(([key, [change]]) => (named.has(key) ? [] : [change]))
      for (const key of changes.keys()) named.add(key)
      const lines = changeLines(unnamed).map(({ text }) => text)
      if (unnamed.length < changes.size) lines.push(`${count(changes.size - unnamed.length, 'change')} named above`)
      return [tools.map(({ tool }) => tool).join(', '), ...cells, lines.map(markdownText).join('<br>')]
    },
  )
  const header = ['Tool', 'Start folder', 'Bytes before', 'Bytes after', 'Changes']
  return rows.length > 0 ? markdownTable(header, rows, mostBytes) : `${nothingChanged(result)}\n`
}

export const DIFF_TITLE = 'What each tool receives'

export const formatDiffMarkdown = (result: DiffResult): string => `### ${DIFF_TITLE}\n\n${diffTable(result)}`
