import { diffArrays } from 'diff'
import {
  CreateFile,
  DeleteFile,
  Range,
  RenameFile,
  TextDocumentEdit,
  TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver'
import type { FileChange } from '../fix/draft.ts'
import { decode } from '../text/decode.ts'
import type { Addresses } from './addresses.ts'

type Step = NonNullable<WorkspaceEdit['documentChanges']>[number]

const textOf = (data: Uint8Array = new Uint8Array()): string => decode(data).text

/** With their line ends. To the protocol a lone CR is one too. */
const linesOf = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/).filter(Boolean)

/** Whole lines are replaced, and only those that differ, so that the cursor and the marks stay. */
function editsBetween(before: string, after: string): TextEdit[] {
  const edits: TextEdit[] = []
  let line = 0
  for (const { added, removed, count, value } of diffArrays(linesOf(before), linesOf(after))) {
    const text = value.join('')
    const next = added ? line : line + count
    const last = edits.at(-1)
    if (added && last?.range.end.line === line) last.newText += text
    else if (added || removed) edits.push(TextEdit.replace(Range.create(line, 0, next, 0), added ? text : ''))
    line = next
  }
  return edits
}

function stepsOf({ path, from, before, after }: FileChange, addresses: Addresses): Step[] {
  const uri = addresses.uriOf(path)
  if (!after) return [DeleteFile.create(uri)]
  const edits = editsBetween(textOf(before), textOf(after))
  const version = addresses.showing(path)[0]?.version ?? null
  const written = edits.length > 0 ? [TextDocumentEdit.create({ uri, version }, edits)] : []
  if (from === undefined) return [CreateFile.create(uri), ...written]
  return from === path ? written : [RenameFile.create(addresses.uriOf(from), uri), ...written]
}

/** Nothing where no text or name changes, as with a new encoding, for which the protocol has no edit. */
export function toWorkspaceEdit(changes: readonly FileChange[], addresses: Addresses): WorkspaceEdit | undefined {
  const documentChanges = changes.flatMap((change) => stepsOf(change, addresses))
  return documentChanges.length > 0 ? { documentChanges } : undefined
}
