import type { LintResult } from '../engine/result.ts'
import { lineOf, worstFirst } from './finding-parts.ts'
import { safeJson, visible } from './plain.ts'

const SEVERITY = { error: 'major', warning: 'minor', note: 'info' }

/** GitLab's Code Quality report. It has one place for each finding, and no room for notices. */
export const formatGitlab = (result: LintResult): string =>
  safeJson(
    worstFirst(result).map((finding) => {
      const { rule, severity, message, help, fingerprint, cause } = finding
      const { path, line, endLine } = cause ?? finding
      return {
        description: visible(`${message}${cause ? ` (${lineOf(finding)})` : ''}. Help: ${help}`),
        check_name: rule,
        fingerprint,
        severity: SEVERITY[severity],
        location: { path, lines: { begin: line, end: endLine } },
      }
    }),
  )
