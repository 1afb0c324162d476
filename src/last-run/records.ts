// What a run leaves for the next: one JSON file for each way to run.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { CACHE_FOLDER, removeOldFiles, writeAtomically } from '../tree/cache-files.ts'
import { quietly } from '../tree/disk.ts'
import { gitFolderOf } from '../tree/git.ts'
import { digest } from '../util/digest.ts'
import { BUILD } from '../util/version.ts'

/** The records of one kind, in one checkout. One that is torn, unwritable or of another build costs only time. */
export class Records<T> {
  readonly #folder: string | undefined
  readonly #root: string

  constructor(root: string, kind: string) {
    const gitFolder = BUILD && quietly(() => gitFolderOf(root))
    this.#folder = gitFolder && join(gitFolder, CACHE_FOLDER, kind)
    this.#root = root
  }

  read(key: string): T | undefined {
    return this.#readFile(digest(key))
  }

  /** Of those that pass the test, the one that was written last. */
  latest(test: (record: T) => boolean): T | undefined {
    const folder = this.#folder
    if (!folder) return undefined
    const files = quietly(() => readdirSync(folder).map((name) => ({ name, at: statSync(join(folder, name)).mtimeMs })))
    for (const { name } of files?.sort((a, b) => b.at - a.at) ?? []) {
      const record = this.#readFile(name)
      if (record && test(record)) return record
    }
    return undefined
  }

  write(key: string, record: T): void {
    if (!this.#folder) return
    const file = join(this.#folder, digest(key))
    quietly(() => {
      writeAtomically(file, JSON.stringify({ build: BUILD, root: this.#root, record }))
      removeOldFiles(file)
    })
  }

  #readFile(name: string): T | undefined {
    const folder = this.#folder
    if (!folder) return undefined
    return quietly(() => {
      const stored = JSON.parse(readFileSync(join(folder, name), 'utf8')) as { build: string; root: string; record: T }
      return stored.build === BUILD && stored.root === this.#root ? stored.record : undefined
    })
  }
}
