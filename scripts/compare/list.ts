import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export interface Listed {
  /** OWNER/NAME on GitHub. */
  name: string
  commit: string
}

/** One repository a line: its name, a tab, and a commit. */
export const parseList = (text: string): Listed[] =>
  text
    .trim()
    .split(/\r?\n/)
    .map((line, index) => {
      const [, name, commit] = /^([\w-]+\/[\w.-]+)\t([0-9a-f]{40})$/.exec(line) ?? []
      if (!name || !commit) throw new Error(`line ${index + 1} of the list is not OWNER/NAME, a tab and a commit`)
      return { name, commit }
    })

/** The checkouts of a list in `folder`, each named OWNER+NAME. One that is missing is cloned from beneath `remote`. */
export function checkOut(list: string, folder: string, remote = 'https://github.com'): string[] {
  return parseList(readFileSync(list, 'utf8')).map(({ name, commit }) => {
    const path = join(folder, name.replace('/', '+'))
    const git = (...args: string[]): string => execFileSync('git', args, { encoding: 'utf8' }).trim()
    if (!existsSync(path)) {
      git('clone', '--quiet', '--no-checkout', `${remote}/${name}`, path)
      git('-C', path, 'checkout', '--quiet', '--detach', commit)
    }
    if (git('-C', path, 'rev-parse', 'HEAD') !== commit) throw new Error(`${path} is not at ${commit}`)
    return path
  })
}
