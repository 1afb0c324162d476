// The checkout at the start of a turn: HEAD, and copies of the uncommitted files that a lint reads.
import { isUtf8 } from 'node:buffer'
import { decode } from '../text/decode.ts'
import { isPrivateFile } from '../text/private-files.ts'
import { findSecrets, type Secret } from '../text/secrets.ts'
import { quietly, readLinkOnDisk, readOnDisk, statOnDisk } from '../tree/disk.ts'
import { Git, records } from '../tree/git.ts'
import { child } from '../tree/paths.ts'
import type { CheckoutFingerprint, Scan } from '../tree/scan.ts'
import { UsageError } from '../util/usage-error.ts'
import { latestMove } from './reflog.ts'

/** Where a credential stood. */
type Gap = { kind: string; length: number }

/** Text that holds credentials is kept as the pieces between them. */
export type Copy = { symlink: string } | { base64: string } | { pieces: (string | Gap)[] }

export interface Snapshot {
  /** Missing for a working tree that was added during the turn, whose first commit stands in for it. */
  fingerprint: CheckoutFingerprint | undefined
  /** The newest entry of HEAD's reflog. */
  move: string | undefined
  /** The files that differ from HEAD. One without a copy counts as unchanged by the turn. */
  uncommitted: { path: string; copy?: Copy }[]
}

/** The smallest files are copied first, and instructions and manifests are small. */
const MAX_COPIED_BYTES = 8 * 1024 * 1024

const INSTRUCTIONS_OR_MANIFEST =
  /\.(?:md[cx]?|markdown)$|(?:^|\/)(?:\.\w+rules|\.gitignore|\.agentsmd-check[^/]*|(?:package|composer)\.json|(?:pyproject|cargo)\.toml|go\.mod|pom\.xml|makefile|justfile|taskfile\.ya?ml)$/i
/** Settings can hold passwords of no known shape. */
const SETTINGS =
  /\.(?:json[c5]?|ya?ml|toml|ini|cfg|conf|config|properties|xml|plist|txt|csv|sql)$|(?:^|\/)[^./]*$|(?:^|\/)\.[^/]*$/i

/** Source code counts only by the names that it loses, and history knows no name from an untracked file. */
const isWorthCopying = (path: string, isTracked: boolean): boolean =>
  !isPrivateFile(path) && (INSTRUCTIONS_OR_MANIFEST.test(path) || (isTracked && !SETTINGS.test(path)))

function copyOf(data: Uint8Array): Copy | undefined {
  const bytes = Buffer.from(data)
  if (!isUtf8(bytes) || bytes.includes(0)) {
    const { text, bom } = decode(bytes)
    return bom && findSecrets(text).length === 0 ? { base64: bytes.toString('base64') } : undefined
  }
  const text = bytes.toString()
  let at = 0
  const pieces = findSecrets(text).flatMap(({ kind, start, end }) => {
    const before = text.slice(at, start)
    at = end
    return [before, { kind, length: end - start }]
  })
  return { pieces: [...pieces, text.slice(at)] }
}

/** Each credential is taken from the file as it is now, where that still has one of its kind and length. */
export function restore(pieces: readonly (string | Gap)[], current: () => string): string {
  const text = pieces.length > 1 ? current() : ''
  const left: Secret[] = findSecrets(text)
  const fill = ({ kind, length }: Gap): string => {
    const index = left.findIndex((secret) => secret.kind === kind && secret.end - secret.start === length)
    const [secret] = index === -1 ? [] : left.splice(index, 1)
    return secret ? text.slice(secret.start, secret.end) : 'x'.repeat(length)
  }
  return pieces.map((piece) => (typeof piece === 'string' ? piece : fill(piece))).join('')
}

export async function takeSnapshot({ root, listing, fingerprint }: Scan): Promise<Snapshot> {
  const git = new Git(root)
  const flags = ['--porcelain', '-z', '--untracked-files=no', '--no-renames', '--ignore-submodules=all']
  const [status, move] = await Promise.all([git.runAsync('status', ...flags), latestMove(git)])
  if (status === undefined) throw new UsageError('git status failed')
  const paths = new Set([...records(status).map((record) => record.slice(3)), ...listing.untracked])
  let left = MAX_COPIED_BYTES
  const uncommitted = [...paths]
    .map((path) => ({ path, size: 0, ...statOnDisk(child(root, path)) }))
    .sort((a, b) => a.size - b.size)
    .map(({ path, kind, size }) => {
      if (kind === 'symlink') return { path, copy: { symlink: readLinkOnDisk(child(root, path)) } }
      const isCopied = kind === 'file' && isWorthCopying(path, !listing.untracked.has(path)) && (left -= size) >= 0
      return { path, copy: isCopied ? quietly(() => copyOf(readOnDisk(child(root, path), size))) : undefined }
    })
  return { fingerprint, move, uncommitted }
}
