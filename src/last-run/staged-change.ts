import { records, type Git } from '../tree/git.ts'
import { decodeNames } from '../tree/raw-names.ts'
import type { ChangeKind, Changes } from '../tree/scan.ts'

/** A larger change is quicker to lint than to search. */
const MAX_DIFF_BYTES = 4 * 1024 * 1024
const DIFF = [
  'diff-index',
  '--cached',
  '--ita-invisible-in-index',
  '--no-renames',
  '--ignore-submodules=none',
  '--raw',
  '-z',
]

/** How the index differs from a commit. Nothing where git cannot tell, as before the first commit. */
export function stagedSince(
  git: Git,
  commit: string,
  ...options: string[]
): { files: Changes; patch: string } | undefined {
  const { output, complete } = git.runPartial([...DIFF, ...options, commit, '--'], '', MAX_DIFF_BYTES)
  if (!complete) return undefined
  // An empty record separates the list of files from the patch.
  const gap = output.indexOf('\0\0')
  const end = gap === -1 ? output.length : gap + 1
  const fields = records(decodeNames(output.subarray(0, end)))
  const files: Changes = new Map()
  for (let at = 0; at < fields.length; at += 2) {
    const [version = '', path = ''] = fields.slice(at, at + 2)
    files.set(path, { kind: kindOfChange(version), version })
  }
  return { files, patch: output.toString('latin1', end) }
}

/** What the next commit changes, and the lines that it adds and removes. */
export function stagedChange(git: Git): { files: Changes; lines: string } | undefined {
  // With these marks no header passes for a changed line.
  const marks = ['--output-indicator-new=>', '--output-indicator-old=<']
  const change = stagedSince(git, 'HEAD', '--patch', '--unified=0', '--text', ...marks)
  return change && { files: change.files, lines: change.patch.match(/^[<>][^\n]*/gm)?.join('\n') ?? '' }
}

/** From git's line ":MODE MODE BLOB BLOB STATUS". */
function kindOfChange(line: string): ChangeKind {
  if (/^:100\d+ 100\d+ .* M$/.test(line)) return 'edit'
  return /^:(?:000000 100\d+ .* A|100\d+ 000000 .* D)$/.test(line) ? 'entry' : 'other'
}
