import type { Location, Log, ReportingDescriptor, Result } from 'sarif'
import type { Finding, Located } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import { isOutside, isUrl, networkShareOf } from '../tree/paths.ts'
import { encodeNames } from '../tree/raw-names.ts'
import { thousands } from '../util/wording.ts'
import { lineOf, otherPlaces, messageSentences, worstFirst } from './finding-parts.ts'
import { safeJson, visible } from './plain.ts'

// GitHub's limits.
const MAX_RESULTS = 25_000
const MAX_RELATED = 100
const MAX_DESCRIPTION_LENGTH = 1024

/** Braces would be placeholders and brackets links. */
const escape = (text: string): string =>
  visible(text)
    .replace(/[{}]/g, '$&$&')
    .replace(/[\\[\]]/g, '\\$&')

function uriOf(path: string): string {
  if (isUrl(path) && URL.canParse(path)) return new URL(path).href
  const encoded = encodeNames(path)
    .toString('latin1')
    .replace(/[^\w/.!~*'()-]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`)
  if (networkShareOf(path)) return `file:${encoded}`
  return isOutside(path) ? `file:///${encoded.replace(/^\//, '').replace(/^(\w)%3A/, '$1:')}` : encoded
}

const locationOf = ({ path, line, column, endLine, endColumn }: Located): Location => ({
  physicalLocation: {
    artifactLocation: { uri: uriOf(path) },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  },
})

function resultOf(finding: Finding, ruleIndex: number): Result {
  const related = otherPlaces(finding).slice(0, MAX_RELATED)
  // Code scanning shows a related place only where the message links to it.
  const links = related.map((place, index) => `[${escape(lineOf(place))}](${index + 1})`)
  const [message, ...details] = messageSentences(finding)
  const lines = [`${message}.`, ...details, `Help: ${finding.help}`].map(escape)
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: finding.severity,
    message: { text: [...lines, ...(links.length > 0 ? [`Related: ${links.join(', ')}`] : [])].join('\n') },
    locations: [locationOf(finding)],
    relatedLocations: related.map((place, index) => ({
      id: index + 1,
      ...locationOf(place),
      message: { text: escape(place.label || place.path) },
    })),
    partialFingerprints: { 'agentsmdCheck/v1': finding.fingerprint },
    properties: { tools: finding.tools },
  }
}

function descriptorOf({ id, severity, summary, why }: LintResult['rules'][number]): ReportingDescriptor {
  const braced = (text: string): string => text.replace(/[{}]/g, '$&$&')
  const [opening = summary] = why.split('\n\n')
  return {
    id,
    name: id.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase()),
    shortDescription: { text: braced(summary) },
    fullDescription: { text: braced(opening.length > MAX_DESCRIPTION_LENGTH || !opening ? summary : opening) },
    help: { text: braced(why || summary), markdown: braced(why || summary) },
    defaultConfiguration: { level: severity },
    properties: {
      tags: ['maintainability'],
      precision: severity === 'error' ? 'very-high' : 'high',
      'problem.severity': severity === 'note' ? 'recommendation' : severity,
    },
  }
}

export function formatSarif(result: Pick<LintResult, 'findings' | 'rules' | 'notices'>, version: string): string {
  const { findings, rules } = result
  const cut = `Only the worst ${thousands(MAX_RESULTS)} of ${thousands(findings.length)} findings are listed, as code scanning takes no more.`
  const notices = [...result.notices, ...(findings.length > MAX_RESULTS ? [cut] : [])]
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
        tool: { driver: { name: 'agentsmd-check', version, semanticVersion: version, rules: rules.map(descriptorOf) } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
        results: worstFirst(result)
          .slice(0, MAX_RESULTS)
          .map((finding) => resultOf(finding, ids.indexOf(finding.rule))),
      },
    ],
  }
  return safeJson(log)
}
