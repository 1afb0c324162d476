import type { Fix, Location, Region, Log, ReportingDescriptor, Result } from 'sarif'
import type { Finding } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import { isEditOnly, withoutOverlaps } from './edits.ts'
import type { Place } from '../text/position.ts'
import { groupBy, unique } from '../util/collections.ts'
import { listOf, thousands } from '../util/wording.ts'
import { describeCause, lineOf, otherPlaces, messageSentences, toUri, worstFirst } from './finding-parts.ts'
import { safeJson, visible } from './plain.ts'
import { allNotices } from './silenced.ts'

// GitHub's limits.
const MAX_RESULTS = 25_000
const MAX_RELATED = 100
const MAX_DESCRIPTION_LENGTH = 1024

/** Braces would be placeholders and brackets links. */
const escape = (text: string): string =>
  visible(text)
    .replace(/[{}]/g, '$&$&')
    .replace(/[\\[\]]/g, '\\$&')

const toRegion = ({ line, column, endLine, endColumn }: Place): Region => ({
  startLine: line,
  startColumn: column,
  endLine,
  endColumn,
})

const toLocation = (place: Place): Location => ({
  physicalLocation: { artifactLocation: { uri: toUri(place.path) }, region: toRegion(place) },
})

/** SARIF's fixes are alternatives, so those of one finding are joined. It cannot create, rename or delete a file. */
function toFixes(finding: Finding): Fix[] | undefined {
  const fixes = withoutOverlaps(finding.fixes.filter(isEditOnly))
  if (fixes.length === 0) return undefined
  const edits = groupBy(
    fixes.flatMap(({ changes }) => changes),
    ({ at }) => at.path,
  )
  const artifactChanges = [...edits].map(([path, ofFile]) => ({
    artifactLocation: { uri: toUri(path) },
    replacements: ofFile.map(({ at, text }) => ({ deletedRegion: toRegion(at), insertedContent: { text } })),
  }))
  const title = listOf(unique(fixes.map((fix) => fix.title)), 3)
  return [
    { description: { text: escape(title) }, artifactChanges, properties: { safe: fixes.every(({ safe }) => safe) } },
  ]
}

function toResult(finding: Finding, ruleIndex: number): Result {
  // An alert is tracked by its line, so it stays on the instruction, and the cause is related.
  const cause = finding.cause ? [{ ...finding.cause, label: describeCause(finding.cause) }] : []
  const related = [...cause, ...otherPlaces(finding)].slice(0, MAX_RELATED)
  // Code scanning shows a related place only where the message links to it.
  const links = related.map((place, index) => `[${escape(lineOf(place))}](${index + 1})`)
  const [message, ...details] = messageSentences(finding)
  const lines = [`${message}.`, ...details, `Help: ${finding.help}`].map(escape)
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: finding.severity,
    message: { text: [...lines, ...(links.length > 0 ? [`Related: ${links.join(', ')}`] : [])].join('\n') },
    locations: [toLocation(finding)],
    relatedLocations: related.map((place, index) => ({
      id: index + 1,
      ...toLocation(place),
      message: { text: escape(place.label || place.path) },
    })),
    partialFingerprints: { 'agentsmdCheck/v1': finding.fingerprint },
    fixes: toFixes(finding),
    properties: { tools: finding.tools },
  }
}

function toDescriptor({ id, severity, summary, why }: LintResult['rules'][number]): ReportingDescriptor {
  const braced = (text: string): string => text.replace(/[{}]/g, '$&$&')
  // A link into the manual would be dead in code scanning.
  const help = why.replace(/\[([^\]]+)\]\((?!https?:)[^)\s]+\)/g, '$1') || summary
  const [opening = summary] = help.split('\n\n')
  return {
    id,
    name: id.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase()),
    shortDescription: { text: braced(summary) },
    fullDescription: { text: braced(opening.length > MAX_DESCRIPTION_LENGTH || !opening ? summary : opening) },
    help: { text: braced(help), markdown: braced(help) },
    defaultConfiguration: { level: severity },
    properties: {
      tags: ['maintainability'],
      precision: severity === 'error' ? 'very-high' : 'high',
      'problem.severity': severity === 'note' ? 'recommendation' : severity,
    },
  }
}

export function formatSarif(
  result: Pick<LintResult, 'findings' | 'rules' | 'notices' | 'silenced'>,
  version: string,
): string {
  const { findings, rules } = result
  const cut = `Only the worst ${thousands(MAX_RESULTS)} of ${thousands(findings.length)} findings are listed, as code scanning takes no more.`
  const notices = [...allNotices(result), ...(findings.length > MAX_RESULTS ? [cut] : [])]
  const toolExecutionNotifications = notices.map((notice) => ({
    level: 'note' as const,
    message: { text: escape(notice) },
  }))
  const ids = rules.map(({ id }) => id)
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'agentsmd-check', version, semanticVersion: version, rules: rules.map(toDescriptor) } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
        results: worstFirst(result)
          .slice(0, MAX_RESULTS)
          .map((finding) => toResult(finding, ids.indexOf(finding.rule))),
      },
    ],
  }
  return safeJson(log)
}
