import { isUtf8 } from 'node:buffer'
import { groupBy, remember } from '../text/collections.ts'
import { decode } from '../text/decode.ts'
import type { Change, Fix } from '../text/fix.ts'
import { comparePlaces, type Place } from '../text/position.ts'
import type { Source } from '../text/source.ts'
import { folderOf, foldersDownTo, isOutside } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'

type Edit = Extract<Change, { kind: 'edit' }>

/** What becomes of one path. */
export interface FileChange {
  path: string
  /** Where its old content is: its own path, or the one that it was renamed from. Nothing for a new file. */
  from: string | undefined
  before: Uint8Array | undefined
  /** Nothing for a deleted file. */
  after: Uint8Array | undefined
}

const pathOfChange = (change: Change): string => (change.kind === 'edit' ? change.at.path : change.path)

const pathsOf = (change: Change): string[] => [pathOfChange(change), ...(change.kind === 'rename' ? [change.to] : [])]

export const pathsOfFix = ({ changes }: Fix): string[] => changes.flatMap(pathsOf)

const validity = new WeakMap<Uint8Array, boolean>()
const saved = new WeakMap<Source, Uint8Array | undefined>()

/** The bytes that were linted. Nothing where the file no longer has them. */
export function bytesOf(tree: Tree, path: string): Uint8Array | undefined {
  const source = tree.source(path)
  if (!source) return undefined
  return remember(saved, source, () => {
    try {
      const data = tree.store.read(path, source.bytes)
      return source.isOf(data) ? data : undefined
    } catch {
      return undefined
    }
  })
}

function obstacleTo(tree: Tree, change: Change): string | undefined {
  const path = pathOfChange(change)
  const created = change.kind === 'create' ? path : change.kind === 'rename' ? change.to : undefined
  for (const each of created === undefined ? [path] : [path, created]) {
    if (isOutside(each) || /^https?:|(?:^|\/)\.git(?:\/|$)/.test(each)) return `${each} lies outside the repository`
    const link = [...foldersDownTo(folderOf(each)), each].find((step) => tree.linkTarget(step) !== undefined)
    if (link !== undefined) return `${link} is a link, and we never write through one`
    if (tree.store.nestedRepositories().some((folder) => each.startsWith(`${folder}/`)))
      return `${each} lies in another repository`
  }
  if (created !== undefined && tree.has(created)) return `${created} already exists`
  if (created !== undefined && tree.isIgnored(created)) return `git would ignore ${created}`
  if (change.kind === 'create') return undefined
  const source = tree.source(path)
  if (!source || source.partial || tree.failures.has(path)) return `${path} cannot be read whole`
  const data = bytesOf(tree, path)
  if (!data) return `${path} changed after it was read`
  // We hold only the masked text, and a preview would show the credential.
  if (source.secrets.length > 0) return `${path} holds a credential; remove that first`
  if (change.kind === 'edit' && (source.garbled || !remember(validity, data, () => isUtf8(data))))
    return `${path} is not UTF-8; re-encode it first`
  if (change.kind === 'reencode' && source.text.includes('\ufffd'))
    return `${path} has bytes that no decoding would keep`
  return undefined
}

/** Why a fix cannot be made to this tree, whatever its effect. */
export const obstacleOf = (tree: Tree, { changes }: Fix): string | undefined =>
  changes.map((change) => obstacleTo(tree, change)).find((obstacle) => obstacle !== undefined)

const endOf = ({ at }: Edit): Place => ({ ...at, line: at.endLine, column: at.endColumn })

/** Whether two edits of one file cannot both be made from the same starting text. */
function clash(a: Edit, b: Edit): boolean {
  const order = comparePlaces(a.at, b.at)
  return order === 0 || (order < 0 ? comparePlaces(endOf(a), b.at) > 0 : comparePlaces(endOf(b), a.at) > 0)
}

const linesOf = ({ at }: Edit): string[] =>
  Array.from({ length: at.endLine - at.line + 1 }, (_, index) => `${at.line + index} ${at.path}`)

/** The fixes that can be made together; the earlier wins. Any change but an edit needs its file to itself. */
export function compatible(fixes: readonly Fix[]): Fix[] {
  const uses = new Map<string, 'edited' | 'taken'>()
  const byLine = new Map<string, Edit[]>()
  const isFree = (change: Change): boolean =>
    change.kind === 'edit'
      ? uses.get(change.at.path) !== 'taken' &&
        !linesOf(change).some((line) => byLine.get(line)?.some((other) => clash(change, other)))
      : !pathsOf(change).some((path) => uses.has(path))
  return fixes.filter(({ changes }) => {
    if (!changes.every(isFree)) return false
    for (const change of changes) {
      for (const path of pathsOf(change)) uses.set(path, change.kind === 'edit' ? 'edited' : 'taken')
      if (change.kind === 'edit') for (const line of linesOf(change)) remember(byLine, line, () => []).push(change)
    }
    return true
  })
}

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
      else if (change.kind !== 'edit') contents.set(change.path, null)
      if (change.kind !== 'rename') continue
      contents.set(change.to, current(change.path))
      renamedFrom.set(change.to, renamedFrom.get(change.path) ?? change.path)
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
      const from = [renamedFrom.get(path) ?? path].find((each) => this.#original.isFile(each))
      // Where the file has changed meanwhile, this fails the comparison before the write.
      const before = from === undefined ? undefined : (bytesOf(this.#original, from) ?? new Uint8Array())
      const after = this.#contents.get(path) ?? undefined
      const same = before && after ? from === path && Buffer.compare(before, after) === 0 : before === after
      return same || moved.has(path) ? [] : [{ path, from, before, after }]
    })
  }
}
