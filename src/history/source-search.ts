import { MEGABYTE, type Blobs } from './blobs.ts'
import { WordFinder } from './words.ts'
import { blobId } from '../tree/object-id.ts'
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
  /** The blob ids of the files that were read. */
  searched: Set<string>
  /** Why absence cannot be proved. */
  obstacle?: string
}

const known = new WeakMap<Store, SearchState>()

export interface Absent {
  words: ReadonlySet<string>
  /** Blobs that hold none of them. */
  cleared: ReadonlySet<string>
}

/** The words that occur in no source file and in no path. None where some of the source cannot be read. */
export function absentWords(tree: Tree, blobs: Blobs | undefined, words: readonly string[]): Absent {
  let { store } = tree
  while (store.overlay && !store.overlay.paths.some(isSource)) store = store.overlay.base
  const state = getOrInsert(known, store, (): SearchState => ({
    present: new Map(),
    holders: new Map(),
    searched: new Set(),
  }))
  const { present, searched } = state
  const fresh = words.filter((word) => !present.has(word))
  if (fresh.length > 0 && state.obstacle === undefined) {
    const finder = new WordFinder(fresh)
    state.obstacle = search(store, blobs, finder, state)
    for (const word of fresh) present.set(word, !finder.seeks(word))
  }
  for (const word of words) tree.reads.words.set(word, state.holders.get(word))
  if (state.obstacle === undefined)
    return { words: new Set(words.filter((word) => !present.get(word))), cleared: searched }
  tree.notices.add(`${state.obstacle}, so the names of functions, types and variables are not checked.`)
  return { words: new Set(), cleared: searched }
}

/** Drops each word that it finds from `finder`. Returns what kept it from reading everything. */
function search(
  store: Store,
  blobs: Blobs | undefined,
  finder: WordFinder,
  { holders, searched }: SearchState,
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
    if (blobs) searched.add(store.blobId?.(path) ?? blobId(asCommitted(content), 'sha1'))
  }
  return undefined
}

/** A checkout on Windows may have other line ends than git has. */
const asCommitted = (content: Buffer): Buffer =>
  content.includes('\r\n') ? Buffer.from(content.toString('latin1').replaceAll('\r\n', '\n'), 'latin1') : content

function* contentsOf(
  store: Store,
  blobs: Blobs | undefined,
  paths: readonly string[],
): Iterable<[string, Buffer | undefined]> {
  const inGit = new Map<string, string>()
  for (const path of paths) {
    const id = blobs && store.blobId?.(path)
    if (id !== undefined) inGit.set(id, path)
    else if (store.kind(path) === 'file' && isSearched(path, store.size(path))) yield [path, read(store, path)]
  }
  for (const [id, content] of blobs?.read([...inGit.keys()], (id, size) => isSearched(inGit.get(id) ?? '', size)) ?? [])
    yield [inGit.get(id) ?? '', content]
  for (const [id, path] of inGit) if (blobs?.missing.has(id)) yield [path, undefined]
}

function read(store: Store, path: string): Buffer | undefined {
  try {
    const { buffer, byteOffset, length } = store.read(path, MAX_SOURCE_BYTES + 1)
    return Buffer.from(buffer, byteOffset, length)
  } catch {
    return undefined
  }
}
