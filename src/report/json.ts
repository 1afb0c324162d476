import type { Located } from '../engine/finding.ts'
import type { LintResult } from '../engine/result.ts'
import { safeJson } from './plain.ts'
import { allNotices } from './silenced.ts'

const placeOf = ({ path, line, column, endLine, endColumn }: Located) => ({ path, line, column, endLine, endColumn })

const relatedOf = (place: Located): object => ({
  label: place.label,
  ...placeOf(place),
  counterparts: place.counterparts?.map(relatedOf),
})

export const formatJson = (result: LintResult): string =>
  safeJson({
    version: result.version,
    findings: result.findings.map((finding) => {
      const { rule, severity, message, help, notes, tools, fingerprint, fixable } = finding
      const related = finding.related.map(relatedOf)
      const cause = finding.cause && relatedOf(finding.cause)
      return { rule, severity, message, help, notes, tools, ...placeOf(finding), fingerprint, fixable, related, cause }
    }),
    summary: result.summary,
    notices: allNotices(result),
  })
