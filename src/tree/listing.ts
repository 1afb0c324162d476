import { decode } from '../text/decode.ts'
import { entriesOnDisk, quietly, readOnDisk, statOnDisk } from './disk.ts'
import type { GitEntry } from './git-store.ts'
import { records, SUBMODULE_MODE, SYMLINK_MODE, type Git } from './git.ts'
import { Gitignore } from './gitignore.ts'
import { child } from './paths.ts'

/** What a working tree holds. */
export interface Listing {
  files: string[]
  nestedRepositories: string[]
  /** Those of `files` that git does not track. */
  untracked: Set<string>
  /** The blob of each path that the index records as a link. */
  links: Map<string, string>
  /** Files that a sparse checkout may have left off the disk. */
  sparse: Map<string, GitEntry>
}

const emptyListing = (): Listing => ({
  files: [],
  nestedRepositories: [],
  untracked: new Set(),
  links: new Map(),
  sparse: new Map(),
})

function listTracked(tracked: string): Listing {
  const listing = emptyListing()
  const { files, nestedRepositories } = listing
  for (const record of records(tracked)) {
    const tag = record[0]
    const path = record.slice(record.indexOf('\t') + 1)
    if (record.startsWith(SUBMODULE_MODE, 2)) {
      if (nestedRepositories.at(-1) !== path) nestedRepositories.push(path)
    } else if (tag === 'R') {
      // A deleted file is listed as tracked first.
      if (files.at(-1) === path) files.pop()
    } else if (files.at(-1) !== path) {
      files.push(path)
      const isLink = record.startsWith(SYMLINK_MODE, 2)
      if (!isLink && tag !== 'S') continue
      const [, mode = '', id = ''] = record.split(' ', 3)
      if (isLink) listing.links.set(path, id)
      if (tag === 'S') listing.sparse.set(path, { mode, id })
    }
  }
  return listing
}

/** Nothing where git cannot answer. Looking for new files and for deleted ones each take a pass over the disk, so they overlap. */
export async function listWithGit(git: Git, withIgnored: boolean): Promise<Listing | undefined> {
  const others = ['ls-files', '-z', '--others', '--exclude-standard']
  const [tracked, untracked, ignored] = await Promise.all([
    git.runAsync('ls-files', '-z', '-t', '--stage', '--cached', '--deleted'),
    git.runAsync(...others),
    withIgnored ? git.runAsync(...others, '--ignored', '--directory') : '',
  ])
  if (tracked === undefined || untracked === undefined) return undefined
  const listing = listTracked(tracked)
  const { files, nestedRepositories } = listing
  const trackedCount = files.length
  for (const path of records(untracked)) {
    if (path.endsWith('/')) nestedRepositories.push(path.slice(0, -1))
    else files.push(path)
  }
  for (const path of records(ignored ?? '')) if (!path.endsWith('/')) files.push(path)
  return { ...listing, untracked: new Set(files.slice(trackedCount)) }
}

/** The same without git. Ignored folders, installed packages and what we may not read are passed over. */
export function listByWalking(root: string, withIgnored: boolean): Listing {
  const listing = emptyListing()
  const gitignore = new Gitignore((path) => {
    const stats = statOnDisk(child(root, path))
    return stats?.kind === 'file' ? quietly(() => decode(readOnDisk(child(root, path), stats.size)).text) : undefined
  })
  const folders = ['']
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
    const entries = entriesOnDisk(child(root, folder))
    if (folder !== '' && entries.has('.git')) {
      listing.nestedRepositories.push(folder)
      continue
    }
    for (const [name, entry] of entries) {
      const path = child(folder, name)
      if (name === '.git' || name === 'node_modules') continue
      if (entry.isDirectory()) {
        if (!gitignore.ignores(path, true)) folders.push(path)
      } else if ((entry.isFile() || entry.isSymbolicLink()) && (withIgnored || !gitignore.ignores(path))) {
        listing.files.push(path)
      }
    }
  }
  listing.nestedRepositories.sort()
  return { ...listing, untracked: new Set(listing.files) }
}
