// The job summary and the comment: the verdict, one row for each cause, and the rest folded away.
import type { Finding, Located } from '../engine/finding.ts'
import { fails, type FailOn, type LintResult } from '../engine/result.ts'
import type { DiffResult } from '../explain/difference.ts'
import { isOutside, isUrl } from '../tree/paths.ts'
import { unique } from '../util/collections.ts'
import { count } from '../util/wording.ts'
import { DIFF_TITLE, diffTable } from './diff.ts'
import { byCause, byRule, describeCause, lineOf, otherLines, toUri, worstFirst } from './finding-parts.ts'
import { code, folded, markdownTable, sentence } from './markdown-parts.ts'
import { markdownText } from './plain.ts'
import { silencedLines } from './silenced.ts'
import { summaryLines } from './summary-line.ts'

const MAX_OPEN_ROWS = 10
const MAX_OPEN_NOTICES = 2
const MAX_RELATED = 12
/** For the headings of the tables and the folds. */
const RESERVED_BYTES = 1000

export interface MarkdownOptions {
  failOn?: FailOn
  /** Where the linted commit's files can be read. With it, places are links. */
  filesUrl?: string | undefined
  changes?: DiffResult | undefined
  /** Rows that would pass it are counted instead. */
  mostBytes?: number
}

type Link = (place: Located) => string

const linker =
  (filesUrl: string | undefined): Link =>
  (place) => {
    const { path, line, endLine } = place
    const text = markdownText(lineOf(place))
    if (filesUrl === undefined || isOutside(path) || isUrl(path)) return text
    // Rendered Markdown has no line numbers.
    const target = `${toUri(path)}?plain=1#L${line}${endLine > line ? `-L${endLine}` : ''}`
    return `[${text}](${filesUrl}/${target.replace(/[()]/g, (mark) => (mark === '(' ? '%28' : '%29'))})`
  }

/** The first finding of a rule, with its details and the rule's other findings folded. */
function describe([finding, ...alike]: [Finding, ...Finding[]], link: Link): string {
  const { rule, message, label, notes, cause } = finding
  const places = [...alike.map((each) => ({ ...each, label: each.message })), ...otherLines(finding)]
  const details = [
    ...(label ? [label, ...notes] : notes).map(sentence),
    ...places.slice(0, MAX_RELATED).map((place) => `${link(place)} ${sentence(place.label)}`.trimEnd()),
    ...(places.length > MAX_RELATED ? [`and ${count(places.length - MAX_RELATED, 'more place')}`] : []),
  ]
  const title = alike.length > 0 ? `And ${count(alike.length, 'more finding')} like it` : 'Details'
  const more = details.length > 0 ? `<details><summary>${title}</summary>${details.join('<br>')}</details>` : '<br>'
  return `${sentence(message)} (${cause ? `${link(finding)}, ` : ''}${code(rule)})${more}`
}

function remedy({ rule, help, fixable }: Finding): string {
  const command = `agentsmd-check --fix${fixable === 'unsafe' ? ' --unsafe' : ''} --rule ${rule}`
  return sentence(help) + (fixable ? `<br>${code(command)}` : '')
}

/** The first finding is the most severe. */
function row(findings: [Finding, ...Finding[]], link: Link): string[] {
  const [first] = findings
  const { severity, cause } = first
  const rules = byRule(findings)
  return [
    severity === 'error' ? '**error**' : severity,
    cause ? `${link(cause)}<br>${sentence(describeCause(cause))}` : link(first),
    rules
      .map((alike) => describe(alike, link))
      .join('')
      .replace(/<br>$/, ''),
    unique(rules.map(([finding]) => remedy(finding))).join('<br>'),
  ]
}

export function formatMarkdown(result: LintResult, options: MarkdownOptions = {}): string {
  const { failOn = 'error', filesUrl, changes, mostBytes = Infinity } = options
  const link = linker(filesUrl)
  const parts = [
    `## agentsmd-check ${fails(result, failOn) ? 'failed' : 'passed'}\n`,
    `${summaryLines(result).map(markdownText).join(' ')}\n`,
    ...silencedLines(result).map((line) => `> **Check this.** ${markdownText(line)}\n`),
  ]
  const room = (): number => mostBytes - RESERVED_BYTES - Buffer.byteLength(parts.join('\n'))
  const table = (causes: [Finding, ...Finding[]][]): string =>
    markdownTable(
      ['Level', 'Where', 'Finding', 'Fix'],
      causes.map((findings) => row(findings, link)),
      room(),
    )

  const causes = byCause(worstFirst(result))
  const open = causes.filter(([{ severity }]) => severity !== 'note' || failOn === 'note').slice(0, MAX_OPEN_ROWS)
  if (open.length > 0) parts.push(table(open))

  const notices = result.notices.map(markdownText)
  if (notices.length <= MAX_OPEN_NOTICES) parts.push(...notices.map((notice) => `> ${notice}\n`))
  else
    parts.push(
      folded(
        count(notices.length, 'notice'),
        markdownTable(
          ['Notice'],
          notices.map((each) => [each]),
          room() / 4,
        ),
      ),
    )

  const rest = causes.slice(open.length)
  const noun = rest.every(([{ severity }]) => severity === 'note') ? 'note' : 'more finding'
  if (rest.length > 0) parts.push(folded(count(rest.flat().length, noun), table(rest)))
  if (changes?.contexts.length) parts.push(folded(DIFF_TITLE, diffTable(changes, room())))
  return parts.join('\n')
}
