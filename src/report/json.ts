import type { Located } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import { safeJson } from './plain.ts'
import { allNotices } from './silenced.ts'

const toPlace = ({ path, line, column, endLine, endColumn }: Located) => ({ path, line, column, endLine, endColumn })

const toRelated = (place: Located): object => ({
  label: place.label,
  ...toPlace(place),
  counterparts: place.counterparts?.map(toRelated),
})

export const formatJson = (result: LintResult): string =>
  safeJson({
    version: result.version,
    findings: result.findings.map((finding) => {
      const { rule, severity, message, help, notes, tools, fingerprint, fixable } = finding
      const related = finding.related.map(toRelated)
      const cause = finding.cause && toRelated(finding.cause)
      return { rule, severity, message, help, notes, tools, ...toPlace(finding), fingerprint, fixable, related, cause }
    }),
    summary: result.summary,
    notices: allNotices(result),
  })
