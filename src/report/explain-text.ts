import type { ExplainedContext, ExplainResult } from '../explain/explanation.ts'
import { groupBy, sum } from '../util/collections.ts'
import { count, listOf, thousands } from '../util/wording.ts'
import { visible, withoutCommands } from './plain.ts'
import { padEnd, painter, widthOf, type Paint } from './style.ts'

const BAR_CELLS = 20
const MAX_OVERFLOW_CELLS = 10
/** Bars without a budget of their own are drawn to Codex's, so that they can be compared. */
const USUAL_SCALE = 32_768
const MAX_SKIPPED = 20
const MAX_NAMES = 8
const WIDEST_PATH = 60
/** With more tools, each gets an overview in place of its full listing. */
const MAX_DETAILED = 8

const title = ({ name, recorded }: ExplainedContext): string =>
  recorded ? `${name} ${recorded.replace(/^(\d+\.\d+).*/, '$1')}` : name

function bar({ bytes, budget }: ExplainedContext, scale: number, paint: Paint): string {
  const cells = (BAR_CELLS * bytes) / (budget ?? scale) || 0
  const filled = Math.min(BAR_CELLS, Math.round(cells))
  const over = '▓'.repeat(Math.max(0, Math.min(MAX_OVERFLOW_CELLS, Math.ceil(cells - BAR_CELLS))))
  const used = filled > 0 ? '█'.repeat(filled) : '▏'
  const free = (budget === null ? ' ' : '░').repeat(BAR_CELLS - used.length)
  return paint('good', used) + paint('faint', free) + paint('error', over)
}

const KINDS = ['skill', 'subagent', 'command'] as const

/** For each kind of add-on: what it costs at the start, the names, and those that the tool drops. */
function addOnLines({ addOns }: ExplainedContext, paint: Paint): string[] {
  return KINDS.flatMap((kind) => {
    const all = addOns.filter((addOn) => addOn.kind === kind)
    const kept = all.filter(({ state }) => state !== 'dropped')
    const byReason = [...groupBy(kept, ({ reason }) => reason)].map(([reason, alike]) => {
      const names = listOf(
        alike.map(({ name }) => name),
        MAX_NAMES,
      )
      return `     ${paint('faint', visible(reason === '' ? names : `${names} (${reason})`))}`
    })
    const dropped = all.filter(({ state }) => state === 'dropped')
    const rest = dropped.length - MAX_SKIPPED
    return [
      ...(kept.length > 0
        ? [
            `  +  ${count(kept.length, kind)}, ${count(
              sum(kept, ({ bytes }) => bytes),
              'byte',
            )} at the start`,
          ]
        : []),
      ...byReason,
      ...dropped.slice(0, MAX_SKIPPED).map(({ path, reason }) => `  ✗  ${visible(`${path}  ${reason}`)}`),
      ...(rest > 0 ? [`  and ${thousands(rest)} more; --format json lists all`] : []),
    ]
  })
}

function totalLine({ bytes, budget, recorded }: ExplainedContext, paint: Paint): string {
  const total = budget === null ? count(bytes, 'byte') : `${thousands(bytes)} of ${count(budget, 'byte')}`
  return total + (recorded ? '' : paint('faint', '  documented, not recorded'))
}

function overview({ files, skipped, addOns }: ExplainedContext, paint: Paint): string[] {
  const paths = files.map(({ path, cutLine }) => visible(path) + (cutLine === null ? '' : paint('error', ' (cut)')))
  const waiting = skipped.filter(({ waits }) => waits).length
  const dropped = addOns.filter(({ state }) => state === 'dropped').length
  const counts = Object.entries({ '·': waiting, '✗': skipped.length - waiting + dropped, '+': addOns.length - dropped })
  const marks = counts.flatMap(([mark, value]) => (value > 0 ? `  ${mark} ${thousands(value)}` : []))
  return [`  ${listOf(paths, 3) || 'no instruction file'}${paint('faint', marks.join(''))}`]
}

function section(context: ExplainedContext, paint: Paint): string[] {
  const { files } = context
  const skipped = context.skipped.slice(0, MAX_SKIPPED)
  const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0)
  const pathWidth = Math.min(WIDEST_PATH, widest([...files, ...skipped].map(({ path }) => visible(path))))
  const sizeWidth = widest(files.map((file) => thousands(file.bytes)))
  const row = (mark: string, path: string, size: string, reason: string): string =>
    `  ${mark.padStart(String(files.length).length)}  ${padEnd(visible(path), pathWidth)}  ${size.padStart(sizeWidth)}  ${reason}`
  const rest = context.skipped.length - skipped.length
  return [
    ...files.map((file, index) => {
      const cut = file.cutLine === null ? '' : paint('error', `cut at line ${file.cutLine}; `)
      const reason = paint('faint', `${file.when === 'read' ? 'on a read: ' : ''}${visible(file.reason)}`)
      return row(String(index + 1), file.path, thousands(file.bytes), cut + reason)
    }),
    ...skipped.map(({ path, reason, waits }) => row(waits ? '·' : '✗', path, '', visible(reason))),
    ...(rest > 0 ? [`  and ${thousands(rest)} more; --format json lists all`] : []),
    ...(files.length + skipped.length === 0 ? ['  no instruction file'] : []),
    ...addOnLines(context, paint),
    ...(context.tokens > 0
      ? [paint('faint', `  about ${count(context.tokens, 'token')} at the start (an estimate)`)]
      : []),
    ...(context.received ?? []).flatMap(({ path, text }) => [
      paint('faint', `──── ${visible(path)} ────`),
      ...text.replace(/\n$/, '').split('\n').map(visible),
    ]),
  ]
}

export function formatExplainText({ contexts }: ExplainResult, colour: boolean): string {
  if (contexts.length === 0) return 'No instruction files found, so no tool is in use. Name one with --tool.\n'
  const paint = painter(colour)
  const scale = Math.max(USUAL_SCALE, ...contexts.map(({ bytes, budget }) => (budget === null ? bytes : 0)))
  const width = Math.max(...contexts.map((context) => title(context).length))
  const isBrief = contexts.length > MAX_DETAILED && !contexts.some(({ received }) => received)
  const lines = contexts.flatMap((context) => [
    `${paint('bold', title(context).padEnd(width))}  ${bar(context, scale, paint)}  ${totalLine(context, paint)}`,
    ...(isBrief ? overview : section)(context, paint),
  ])
  if (isBrief) lines.push('· waiting, ✗ passed over, + add-ons. "--tool ID" lists them, with the reasons.')
  return withoutCommands(`${lines.join('\n')}\n`)
}
