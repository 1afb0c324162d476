import { MEGABYTE, type Blobs } from './blobs.ts'
import { WordFinder } from './words.ts'
import { quietly } from '../tree/disk.ts'
import { algorithmOf, blobId } from '../tree/object-id.ts'
import type { Store } from '../tree/store.ts'
import type { Tree } from '../tree/tree.ts'
import { getOrInsert } from '../util/collections.ts'
import { isCode, isInUse, isSource } from './source-files.ts'

const MAX_SOURCE_BYTES = 256 * MEGABYTE
/** A clone with a size filter lacks a few files, and they are too large to be searched anyway. */
const MAX_UNREAD_SHARE = 0.02

/** A large file that is not code is data, such as a recording or a dump. */
const isSearched = (path: string, size: number): boolean => size <= MEGABYTE || isCode(path)

/** What is known of the source of one store. A fix preview or an editor asks again about the same words. */
interface SearchState {
  present: Map<string, boolean>
  /** A file that has the word in its source or in its path. */
  holders: Map<string, string>
  /** The SHA-1 blob id of each code file that was read. */
  ids: Map<string, string>
  /** Why absence cannot be proved. */
  obstacle?: string
}

const known = new WeakMap<Store, SearchState>()

export interface Absent {
  words: ReadonlySet<string>
  /** Whether the file has this very content today, which then holds none of the words. */
  isCurrent: (path: string, blob: string) => boolean
}

/** The words that occur in no source file and in no path. None where some of the source cannot be read. */
export function absentWords(tree: Tree, blobs: Blobs | undefined, words: readonly string[]): Absent {
  let { store } = tree
  while (store.overlay && !store.overlay.paths.some(isSource)) store = store.overlay.base
  const recalled = store === tree.store ? [...tree.knownWords] : []
  const state = getOrInsert(known, store, (): SearchState => ({
    present: new Map(recalled.map(([word, holder]) => [word, holder !== undefined])),
    holders: new Map(recalled.filter((entry): entry is [string, string] => entry[1] !== undefined)),
    ids: new Map(),
  }))
  const { present, ids } = state
  const isCurrent = (path: string, blob: string): boolean =>
    (store.blobId?.(path) ?? ids.get(path)) === blob || hasContent(store, path, blob)
  const fresh = words.filter((word) => !present.has(word))
  if (fresh.length > 0 && state.obstacle === undefined) {
    const finder = new WordFinder(fresh)
    state.obstacle = search(store, blobs, finder, state)
    for (const word of fresh) present.set(word, !finder.seeks(word))
  }
  for (const word of words)
    if (state.obstacle === undefined || state.holders.has(word)) tree.reads.words.set(word, state.holders.get(word))
  if (state.obstacle === undefined) return { words: new Set(words.filter((word) => !present.get(word))), isCurrent }
  tree.notices.add(`${state.obstacle}, so the names of functions, types and variables are not checked.`)
  return { words: new Set(), isCurrent }
}

/** Drops each word that it finds from `finder`. Returns what kept it from reading everything. */
function search(
  store: Store,
  blobs: Blobs | undefined,
  finder: WordFinder,
  { holders, ids }: SearchState,
): string | undefined {
  const look = (path: string, content: Buffer): void =>
    finder.scan(content, (match) => {
      if (!isInUse(match, path)) return
      finder.drop(match.word)
      holders.set(match.word, path || match.before + match.word + match.after)
    })
  look('', Buffer.from(store.files().join('\n')))
  const paths = store.files().filter(isSource)
  let [bytes, unread] = [0, 0]
  for (const [path, content] of contentsOf(store, blobs, paths)) {
    if (finder.isDone) break
    if (!content) {
      if (++unread > paths.length * MAX_UNREAD_SHARE) return `${path} cannot be read`
      continue
    }
    bytes += content.length
    if (bytes > MAX_SOURCE_BYTES) return `The source is larger than ${MAX_SOURCE_BYTES / MEGABYTE} MB`
    look(path, content)
    if (blobs && isCode(path) && !store.blobId?.(path)) ids.set(path, blobId(content, 'sha1'))
  }
  return undefined
}

function hasContent(store: Store, path: string, blob: string): boolean {
  const content = !store.blobId?.(path) && store.kind(path) === 'file' && read(store, path)
  const matches = (data: Buffer): boolean => blobId(data, algorithmOf(blob)) === blob
  // A checkout on Windows may have other line ends than git has.
  return Boolean(
    content &&
    (matches(content) || matches(Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1'))),
  )
}

function* contentsOf(
  store: Store,
  blobs: Blobs | undefined,
  paths: readonly string[],
): Iterable<[string, Buffer | undefined]> {
  // One buffer serves in turn, or the whole source would pile up until the next collection.
  const scratch = Buffer.allocUnsafe(MEGABYTE)
  const inGit = new Map<string, string>()
  for (const path of paths) {
    const id = blobs && store.blobId?.(path)
    if (id !== undefined) inGit.set(id, path)
    else if (store.kind(path) === 'file' && isSearched(path, store.size(path))) yield [path, read(store, path, scratch)]
  }
  for (const [id, content] of blobs?.read([...inGit.keys()], (id, size) => isSearched(inGit.get(id) ?? '', size)) ?? [])
    yield [inGit.get(id) ?? '', content]
  for (const [id, path] of inGit) if (blobs?.missing.has(id)) yield [path, undefined]
}

function read(store: Store, path: string, scratch?: Buffer): Buffer | undefined {
  const data = quietly(() => store.read(path, MAX_SOURCE_BYTES + 1, scratch))
  return data && Buffer.from(data.buffer, data.byteOffset, data.length)
}
