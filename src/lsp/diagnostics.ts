import { DiagnosticSeverity, Range, type Diagnostic } from 'vscode-languageserver'
import type { Inspection } from '../api/lint.ts'
import { CONFIG_NAMES } from '../engine/config.ts'
import type { Finding } from '../engine/finding.ts'
import { otherPlaces, messageSentences } from '../report/finding-parts.ts'
import { visible } from '../report/plain.ts'
import type { Severity } from '../rule/rule.ts'
import type { Place } from '../text/position.ts'
import { maskSecrets } from '../text/secrets.ts'
import { statOnDisk } from '../tree/disk.ts'
import { isUrl } from '../tree/paths.ts'
import { groupBy } from '../util/collections.ts'
import type { UsageError } from '../util/usage-error.ts'
import type { Addresses } from './addresses.ts'

export const SOURCE = 'agentsmd-check'

const SEVERITY: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  note: DiagnosticSeverity.Information,
}

export interface FileDiagnostic {
  path: string
  diagnostic: Diagnostic
}

export const toEditorRange = ({ line, column, endLine, endColumn }: Place): Range =>
  Range.create(line - 1, column - 1, endLine - 1, endColumn - 1)

export function diagnosticOf(finding: Finding, addresses: Addresses): Diagnostic {
  const related = otherPlaces(finding).filter(({ path }) => !isUrl(path))
  return {
    range: toEditorRange(finding),
    severity: SEVERITY[finding.severity],
    source: SOURCE,
    code: finding.rule,
    message: [...messageSentences(finding), `help: ${finding.help}`].map(visible).join('\n'),
    relatedInformation: related.map((place) => ({
      location: { uri: addresses.uriOf(place.path), range: toEditorRange(place) },
      message: visible(place.label) || 'related',
    })),
  }
}

/** A hint at each open place that a finding in another file points to, or whoever types there would see nothing. */
function relatedHints({ result, outcome }: Inspection, addresses: Addresses): FileDiagnostic[] {
  const hints = result.findings.flatMap((finding) =>
    finding.related
      .filter(({ path, excerpt }) => excerpt && path !== finding.path && addresses.showing(path).length > 0)
      .filter(({ path }) => outcome.repository.fileAt(path))
      .map((place) => ({ place, finding })),
  )
  const alike = groupBy(hints, ({ place, finding }) => [place.path, place.line, place.column, finding.rule].join('\0'))
  return [...alike.values()].map((group) => {
    const [{ place, finding }] = group
    const related = group.map((each) => each.finding)
    const message = `${finding.path}:${finding.line}: ${finding.message}`
    const diagnostic = diagnosticOf({ ...finding, ...place, message, label: '', notes: [], related }, addresses)
    return { path: place.path, diagnostic: { ...diagnostic, severity: DiagnosticSeverity.Hint } }
  })
}

export const diagnosticsOf = (inspection: Inspection, addresses: Addresses): FileDiagnostic[] => [
  ...inspection.result.findings.map((finding) => ({
    path: finding.path,
    diagnostic: diagnosticOf(finding, addresses),
  })),
  ...relatedHints(inspection, addresses),
]

/** A fault of the config or the baseline, at the place that its message starts with, or else atop the config. */
export function configErrorDiagnostic({ message }: UsageError, addresses: Addresses): FileDiagnostic | undefined {
  const exists = (path: string): boolean =>
    addresses.showing(path).length > 0 || statOnDisk(addresses.absolute(path)) !== undefined
  const [, named, number = 1, cause] = /^(.+?)(?::(\d+))?: (.*)/.exec(message) ?? []
  const path = [named, ...CONFIG_NAMES].find((each) => each !== undefined && exists(each))
  if (path === undefined) return undefined
  const line = path === named ? Number(number) - 1 : 0
  const words = visible(maskSecrets((path === named && cause) || message))
  return {
    path,
    diagnostic: {
      range: Range.create(line, 0, line + 1, 0),
      severity: DiagnosticSeverity.Error,
      source: SOURCE,
      message: `${words}\nNothing is linted until this is fixed.`,
    },
  }
}
