import { isUtf8 } from 'node:buffer'
import { deflateSync } from 'node:zlib'
import { structuredPatch } from 'diff'
import type { FileChange } from '../fix/draft.ts'
import { decode } from '../text/decode.ts'
import { findSecrets, maskSecrets } from '../text/secrets.ts'
import { blobId } from '../tree/object-id.ts'

/** That of the repository's object ids. */
type Hash = 'sha1' | 'sha256'

/** Hides more than the known shapes of credentials, and keeps every position. */
type Mask = (text: string, path: string) => string

const BASE_85 = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~'
const LINE_BYTES = 52
const MAX_EDITS = 2000

/** As git quotes a name that could be misread. */
function quoted(name: string): string {
  const octal = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('')
  const shown = maskSecrets(name)
  const escaped = shown.replace(/["\\\p{Cc}\p{Cf}]|#(?=#\[)/gu, octal)
  return escaped === shown && !shown.includes(' ') ? shown : `"${escaped}"`
}

function hunks(before: string, after: string, mask: (text: string) => string): string[] {
  const found = structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MAX_EDITS })
  // Past that many edits the search gets slow, so the whole text is replaced.
  const whole = () => {
    const [removed, added] = [structuredPatch('', '', before, '').hunks[0], structuredPatch('', '', '', after).hunks[0]]
    const lines = [...(removed?.lines ?? []), ...(added?.lines ?? [])]
    return [{ oldStart: 1, oldLines: removed?.oldLines ?? 0, newStart: 1, newLines: added?.newLines ?? 0, lines }]
  }
  const span = (start: number, lines: number): string => `${lines === 0 ? start - 1 : start},${lines}`
  // Each side is masked whole, since a credential may be known by a line outside the hunk.
  const [oldText, newText] = [mask(before).split('\n'), mask(after).split('\n')]
  return (found?.hunks ?? whole()).flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => {
    let [oldAt, newAt] = [oldStart - 1, newStart - 1]
    const masked = lines.map((line) => {
      if (line.startsWith('\\')) return line
      const text = line.startsWith('+') ? newText[newAt] : oldText[oldAt]
      if (!line.startsWith('+')) oldAt++
      if (!line.startsWith('-')) newAt++
      return `${line[0]}${text}`
    })
    return [`@@ -${span(oldStart, oldLines)} +${span(newStart, newLines)} @@`, ...masked]
  })
}

/** Git's form for content that is not text, such as UTF-16. */
function binary(before: Uint8Array, after: Uint8Array | undefined, hash: Hash): string[] {
  const oldId = blobId(before, hash)
  const packed = deflateSync(after ?? '')
  const lines = [
    `index ${oldId}..${after ? blobId(after, hash) : '0'.repeat(oldId.length)}`,
    'GIT binary patch',
    `literal ${after?.length ?? 0}`,
  ]
  for (let at = 0; at < packed.length; at += LINE_BYTES) {
    const piece = packed.subarray(at, at + LINE_BYTES)
    const padded = Buffer.concat([piece], Math.ceil(piece.length / 4) * 4)
    let line = BASE_85[9 + piece.length] ?? ''
    for (let word = 0; word < padded.length; word += 4) {
      for (const power of [4, 3, 2, 1, 0]) line += BASE_85[Math.floor(padded.readUInt32BE(word) / 85 ** power) % 85]
    }
    lines.push(line)
  }
  return [...lines, '']
}

function filePatch({ path, from, before = new Uint8Array(), after }: FileChange, hash: Hash, mask: Mask): string[] {
  const [a, b] = [quoted(`a/${from ?? path}`), quoted(`b/${path}`)]
  const head = [`diff --git ${a} ${b}`]
  if (from === undefined) head.push('new file mode 100644')
  else if (!after) head.push('deleted file mode 100644')
  else if (from !== path) head.push(`rename from ${quoted(from)}`, `rename to ${quoted(path)}`)
  if (after && Buffer.compare(before, after) === 0) return head
  if (!isUtf8(before) || before.includes(0)) {
    const holdsSecret = after && findSecrets(decode(after).text).length > 0
    return [...head, ...(holdsSecret ? [`Binary files ${a} and ${b} differ`] : binary(before, after, hash))]
  }
  const body = hunks(Buffer.from(before).toString('utf8'), Buffer.from(after ?? '').toString('utf8'), (text) =>
    mask(maskSecrets(text), path),
  )
  if (body.length === 0) return head
  return [...head, `--- ${from === undefined ? '/dev/null' : a}`, `+++ ${after ? b : '/dev/null'}`, ...body]
}

/** A unified diff, from the repository root, that `git apply` accepts unless it shows a masked credential. */
export const formatPatch = (changes: readonly FileChange[], hash: Hash, mask: Mask = (text) => text): string =>
  changes
    .flatMap((change) => filePatch(change, hash, mask))
    .map((line) => `${line}\n`)
    .join('')
