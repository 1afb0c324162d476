import { getOrInsert } from '../util/collections.ts'
import { quietly } from './disk.ts'
import { GitStore, type GitEntry } from './git-store.ts'
import { records, type Git } from './git.ts'
import { extensionOf, nameOf } from './paths.ts'
import type { Store } from './store.ts'

/** Enough of a file to see how its lines end. */
const PROBE_BYTES = 16 * 1024
const MAX_CONVERTED_BYTES = 8 * 1024 * 1024

const hasCrlf = (data: Uint8Array | undefined): boolean => data !== undefined && Buffer.from(data).includes('\r\n')

/** A commit with the line ends that git gave the files on disk, so that sizes on both sides compare. */
export class CheckedOutStore extends GitStore {
  readonly #git: Git
  readonly #disk: Store
  readonly #contents = new Map<string, Uint8Array | undefined>()
  readonly #convertedByEnding = new Map<string, Set<string>>()

  constructor(git: Git, entries: ReadonlyMap<string, GitEntry>, disk: Store) {
    super(git, entries)
    this.#git = git
    this.#disk = disk
  }

  override size(path: string): number {
    return this.#withCrlf(path)?.length ?? super.size(path)
  }

  override read(path: string, limit: number): Uint8Array {
    return this.#withCrlf(path)?.subarray(0, limit) ?? super.read(path, limit)
  }

  #withCrlf(path: string): Uint8Array | undefined {
    return getOrInsert(this.#contents, path, () => {
      const onDisk = this.#disk.kind(path) === 'file' ? quietly(() => this.#disk.read(path, PROBE_BYTES)) : undefined
      if (!hasCrlf(onDisk) || super.size(path) > MAX_CONVERTED_BYTES || !this.#isConverted(path)) return undefined
      const stored = Buffer.from(super.read(path, MAX_CONVERTED_BYTES)).toString('latin1')
      return Buffer.from(stored.replace(/\r?\n/g, '\r\n'), 'latin1')
    })
  }

  /** Git reads every file that it is asked about, so it is asked about one kind of file at a time. */
  #isConverted(path: string): boolean {
    const ending = extensionOf(path) || nameOf(path)
    const converted = getOrInsert(this.#convertedByEnding, ending, () => {
      const isAutomatic = /^(?:true|input)/.test(
        this.#git.tryRun('config', '--type=bool-or-str', 'core.autocrlf') ?? '',
      )
      const listed = records(this.#git.tryRun('ls-files', '--eol', '-z', '--', `:(icase)*${ending}`) ?? '')
      return new Set(
        listed.flatMap((record) => {
          const [, attribute, file = ''] = /^i\/lf +w\/crlf +attr\/([^ \t]*)[^\t]*\t(.*)$/s.exec(record) ?? []
          return attribute?.startsWith('text') || (attribute === '' && isAutomatic) ? [file] : []
        }),
      )
    })
    return converted.has(path)
  }
}
