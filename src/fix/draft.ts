import { groupBy, getOrInsert } from '../util/collections.ts'
import { decode } from '../text/decode.ts'
import { pathOfChange, type Change, type Edit } from '../text/fix.ts'
import { comparePlaces } from '../text/position.ts'
import type { Source } from '../text/source.ts'
import type { Tree } from '../tree/tree.ts'

/** What becomes of one path. */
export interface FileChange {
  path: string
  /** Where its old content is: its own path, or the one that it was renamed from. Nothing for a new file. */
  from: string | undefined
  before: Uint8Array | undefined
  /** Nothing for a deleted file. */
  after: Uint8Array | undefined
}

const saved = new WeakMap<Source, Uint8Array | undefined>()

/** The bytes that were linted. Nothing where the file no longer has them. */
export function bytesOf(tree: Tree, path: string): Uint8Array | undefined {
  const source = tree.source(path)
  if (!source) return undefined
  return getOrInsert(saved, source, () => {
    try {
      const data = tree.store.read(path, source.bytes)
      return source.isOf(data) ? data : undefined
    } catch {
      return undefined
    }
  })
}

/** The text of a new file, with the line ends of the file at `path`. */
export const lineEndsLike = (tree: Tree, path: string, text: string): string =>
  Buffer.from(bytesOf(tree, path) ?? []).includes('\r\n') ? text.replaceAll('\n', '\r\n') : text

/** Every byte outside the edits stays, and new lines end as the line that they replace does. */
function edited(data: Uint8Array, edits: readonly Edit[]): Uint8Array {
  const text = Buffer.from(data).toString()
  const breaks = [...text.matchAll(/\r\n?|\n/g)]
  const starts = [Number(text.startsWith('\ufeff')), ...breaks.map(({ 0: mark, index }) => index + mark.length)]
  const offsetOf = (line: number, column: number): number => (starts[line - 1] ?? text.length) + column - 1
  let [result, done] = ['', 0]
  for (const { at, text: replacement } of edits.toSorted((a, b) => comparePlaces(a.at, b.at))) {
    const lineEnd = (breaks[at.line - 1] ?? breaks.at(-1))?.[0] ?? '\n'
    result += text.slice(done, offsetOf(at.line, at.column)) + replacement.replaceAll('\n', lineEnd)
    done = offsetOf(at.endLine, at.endColumn)
  }
  return Buffer.from(result + text.slice(done))
}

/** A tree with changes made in memory. */
export class Draft {
  readonly tree: Tree
  readonly #original: Tree
  readonly #contents: ReadonlyMap<string, Uint8Array | null>
  readonly #renamedFrom: ReadonlyMap<string, string>

  constructor(
    original: Tree,
    contents = new Map<string, Uint8Array | null>(),
    renamedFrom = new Map<string, string>(),
  ) {
    this.#original = original
    this.#contents = contents
    this.#renamedFrom = renamedFrom
    this.tree = contents.size === 0 ? original : original.with(contents)
  }

  /** The changes must be compatible and meet no obstacle. */
  with(changes: readonly Change[]): Draft {
    const [contents, renamedFrom] = [new Map(this.#contents), new Map(this.#renamedFrom)]
    const current = (path: string): Uint8Array =>
      this.#contents.get(path) ?? bytesOf(this.tree, path) ?? new Uint8Array()
    const edits = changes.filter((change) => change.kind === 'edit')
    for (const [path, ofFile] of groupBy(edits, pathOfChange)) contents.set(path, edited(current(path), ofFile))
    for (const change of changes) {
      if (change.kind === 'create') contents.set(change.path, Buffer.from(change.text))
      else if (change.kind === 'reencode') contents.set(change.path, Buffer.from(decode(current(change.path)).text))
      else if (change.kind === 'delete') contents.set(change.path, null)
      else if (change.kind === 'rename') {
        contents.set(change.path, null).set(change.to, current(change.path))
        renamedFrom.set(change.to, renamedFrom.get(change.path) ?? change.path)
      }
    }
    return new Draft(this.#original, contents, renamedFrom)
  }

  /** How it differs from the original, by path. */
  get changes(): FileChange[] {
    // A rename counts as one only while the old name stays empty and the new one filled.
    const renames = [...this.#renamedFrom].filter(
      ([to, from]) => this.#contents.get(to) && this.#contents.get(from) === null,
    )
    const [renamedFrom, moved] = [new Map(renames), new Set(renames.map(([, from]) => from))]
    return [...this.#contents.keys()].sort().flatMap((path) => {
      const oldPath = renamedFrom.get(path) ?? path
      const from = this.#original.isFile(oldPath) ? oldPath : undefined
      // Where the file has changed meanwhile, this fails the comparison before the write.
      const before = from === undefined ? undefined : (bytesOf(this.#original, from) ?? new Uint8Array())
      const after = this.#contents.get(path) ?? undefined
      const same = before && after ? from === path && Buffer.compare(before, after) === 0 : before === after
      return same || moved.has(path) ? [] : [{ path, from, before, after }]
    })
  }
}
