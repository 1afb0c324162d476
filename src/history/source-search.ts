import { MAX_BLOB_BYTES, type Blobs } from './blobs.ts'
import { WordFinder } from './words.ts'
import { blobId } from '../tree/object-id.ts'
import type { Store } from '../tree/store.ts'
import type { Tree } from '../tree/tree.ts'
import { getOrInsert } from '../util/collections.ts'
import { isInUse, isSource } from './source-files.ts'

const MAX_SOURCE_BYTES = 256 * 1024 * 1024
/** A clone with a size filter lacks a few files, and they are too large to be searched anyway. */
const MAX_UNREAD_SHARE = 0.02

/** What is known of the source of one store. A fix preview or an editor asks again about the same words. */
interface Knowledge {
  present: Map<string, boolean>
  /** A file that has the word in its source or in its path. */
  holders: Map<string, string>
  /** The blob ids of the files that were read. */
  searched: Set<string>
  /** Why absence cannot be proved. */
  obstacle?: string
}

const known = new WeakMap<Store, Knowledge>()

export interface Absent {
  words: ReadonlySet<string>
  /** Blobs that hold none of them. */
  cleared: ReadonlySet<string>
}

/** The words that occur in no source file and in no path. None where some of the source cannot be read. */
export function absentWords(tree: Tree, blobs: Blobs | undefined, words: readonly string[]): Absent {
  let { store } = tree
  while (store.overlay && !store.overlay.paths.some(isSource)) store = store.overlay.base
  const knowledge = getOrInsert(known, store, (): Knowledge => ({
    present: new Map(),
    holders: new Map(),
    searched: new Set(),
  }))
  const { present, searched } = knowledge
  const fresh = words.filter((word) => !present.has(word))
  if (fresh.length > 0 && knowledge.obstacle === undefined) {
    const finder = new WordFinder(fresh)
    knowledge.obstacle = search(store, blobs, finder, knowledge)
    for (const word of fresh) present.set(word, !finder.seeks(word))
  }
  for (const word of words) tree.reads.words.set(word, knowledge.holders.get(word))
  if (knowledge.obstacle === undefined)
    return { words: new Set(words.filter((word) => !present.get(word))), cleared: searched }
  tree.notices.add(`${knowledge.obstacle}, so the names of functions, types and variables are not checked.`)
  return { words: new Set(), cleared: searched }
}

/** Drops each word that it finds from `finder`. Returns what kept it from reading everything. */
function search(
  store: Store,
  blobs: Blobs | undefined,
  finder: WordFinder,
  { holders, searched }: Knowledge,
): string | undefined {
  const look = (path: string, content: Buffer): void =>
    finder.scan(content, (sighting) => {
      if (!isInUse(sighting, path)) return
      finder.drop(sighting.word)
      holders.set(sighting.word, path || sighting.before + sighting.word + sighting.after)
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
    if (bytes > MAX_SOURCE_BYTES) return `The source is larger than ${MAX_SOURCE_BYTES / 1024 ** 2} MB`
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
    else if (store.kind(path) === 'file' && store.size(path) <= MAX_BLOB_BYTES) yield [path, read(store, path)]
  }
  for (const [id, content] of blobs?.read([...inGit.keys()], Infinity) ?? []) yield [inGit.get(id) ?? '', content]
  for (const [id, path] of inGit) if (blobs?.missing.has(id)) yield [path, undefined]
}

function read(store: Store, path: string): Buffer | undefined {
  try {
    const { buffer, byteOffset, length } = store.read(path, MAX_BLOB_BYTES)
    return Buffer.from(buffer, byteOffset, length)
  } catch {
    return undefined
  }
}
