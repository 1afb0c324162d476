import { CodeActionKind, TextDocumentEdit, TextEdit, type CodeAction, type Range } from 'vscode-languageserver'
import type { Inspection } from '../api/lint.ts'
import type { Finding } from '../engine/finding.ts'
import type { Occurrence } from '../engine/occurrence.ts'
import { Draft, type FileChange } from '../fix/draft.ts'
import { planFixes } from '../fix/plan.ts'
import { visible } from '../report/plain.ts'
import { getOrInsert, groupBy } from '../util/collections.ts'
import { diagnosticOf } from './diagnostics.ts'
import type { InspectedFile } from './open-project.ts'
import { suppressionEdit } from './suppression.ts'
import { toWorkspaceEdit } from './workspace-edit.ts'

/** Each fix takes a few runs to check, and a selection may hold hundreds. */
const MAX_FIXES = 5

/** Editors ask again with each move of the cursor. */
const planned = new WeakMap<Finding, FileChange[]>()

/** What `--fix --unsafe` would change for this occurrence alone: nothing, if a tool would lose a rule by it. */
function changesFor({ workspace }: Inspection, { fingerprint, at }: Occurrence): FileChange[] {
  let rounds = 0
  const { draft } = planFixes(new Draft(workspace.tree), workspace.setup, {
    unsafe: true,
    // Once it is fixed, its fingerprint may pass to a twin.
    select: ({ occurrences }) =>
      rounds++ > 0 ? [] : occurrences.filter((each) => each.fingerprint === fingerprint && each.at.path === at.path),
    frozen: () => undefined,
  })
  return draft.changes
}

/** The fixes for the findings on these lines, then the comments that would silence them. */
export function codeActionsAt(file: InspectedFile, { start, end }: Range): CodeAction[] {
  const { inspection, addresses, document } = file
  const { occurrences, repository } = inspection.outcome
  const here = inspection.result.findings.flatMap((finding) => {
    const isHere = finding.line - 1 <= end.line && start.line <= finding.endLine - 1
    if (!isHere || !addresses.showing(finding.path).includes(document)) return []
    const occurrence = occurrences.find(({ fingerprint }) => fingerprint === finding.fingerprint)
    return occurrence ? [{ finding, occurrence }] : []
  })
  const action = (title: string, findings: readonly Finding[], edit: CodeAction['edit']): CodeAction => ({
    title: visible(title.charAt(0).toUpperCase() + title.slice(1)),
    kind: CodeActionKind.QuickFix,
    diagnostics: findings.map((finding) => diagnosticOf(finding, addresses)),
    edit,
  })

  const fixable = here.filter(({ finding }) => finding.fixable).slice(0, MAX_FIXES)
  const fixes = fixable.flatMap(({ finding, occurrence }) => {
    const changes = getOrInsert(planned, finding, () => changesFor(inspection, occurrence))
    const [edit, fix] = [toWorkspaceEdit(changes, addresses), occurrence.fix]
    return edit && fix ? [{ ...action(fix.title, [finding], edit), isPreferred: fix.safe }] : []
  })

  const lines = groupBy(here, ({ finding }) => `${finding.rule} ${finding.line}`)
  const suppressions = [...lines.values()].flatMap((alike) => {
    const suppression = suppressionEdit(repository, alike[0].occurrence)
    if (!suppression) return []
    const edits = suppression.insertions.map(({ position, text }) => TextEdit.insert(position, text))
    const change = TextDocumentEdit.create({ uri: document.uri, version: document.version }, edits)
    const findings = alike.map(({ finding }) => finding)
    return [action(suppression.title, findings, { documentChanges: [change] })]
  })
  return [...fixes, ...suppressions]
}
