import { Git, records } from '../tree/git.ts'
import { folderOf, isWithin, nameOf } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'

const CONVERSIONS = ['filter', 'working-tree-encoding']

/** For each path that git stores in another form than it shows, why it is left alone. */
export function convertedPaths(tree: Tree, paths: readonly string[]): Map<string, string> {
  const found = new Map<string, string>()
  if (paths.length === 0) return found
  const git = new Git(tree.root)
  if (git.tryRun('rev-parse', '--git-dir') === undefined) return unknownConversions(tree, paths)
  const output = git.run(['check-attr', '-z', '--stdin', ...CONVERSIONS], paths.join('\0'))
  const fields = records(Buffer.from(output).toString())
  for (let at = 0; at < fields.length; at += 3) {
    const [path = '', name, value = ''] = fields.slice(at, at + 3)
    if (/^(?:unspecified|unset|set|utf-?8|)$/i.test(value)) continue
    found.set(path, `git stores ${path} in another form than it shows (${name}=${value})`)
  }
  return found
}

/** Without git we cannot tell which files an attribute is for, so we spare all beneath the file that sets it. */
function unknownConversions(tree: Tree, paths: readonly string[]): Map<string, string> {
  const sets = new RegExp(String.raw`^[^#\n]*\s(?:${CONVERSIONS.join('|')})=`, 'm')
  const setters = tree.files.filter(
    (path) => nameOf(path) === '.gitattributes' && sets.test(tree.source(path)?.text ?? ''),
  )
  return new Map(
    paths.flatMap((path) =>
      setters
        .filter((setter) => isWithin(folderOf(setter), path))
        .map(
          (setter) => [path, `${setter} sets a filter or an encoding, and git cannot say whether for ${path}`] as const,
        ),
    ),
  )
}

/** Those of `paths` that git ignores, also by `.git/info/exclude` and the user's own list, which `Tree` does not read. */
export function ignoredPaths(tree: Tree, paths: readonly string[]): Set<string> {
  if (paths.length === 0) return new Set()
  // The prefix keeps a leading colon from being read as pathspec magic.
  const input = paths.map((path) => `./${path}`).join('\0')
  const { output } = new Git(tree.root).runPartial(['check-ignore', '-z', '--stdin'], input)
  return new Set(records(output.toString()).map((path) => path.slice(2)))
}

/** The hash of the repository's object ids. */
export const objectFormat = (tree: Tree): 'sha1' | 'sha256' =>
  new Git(tree.root).tryRun('rev-parse', '--show-object-format')?.trim() === 'sha256' ? 'sha256' : 'sha1'

/** Where git ignores letter case, as on macOS and Windows, it keeps a tracked file's old spelling unless it is told. */
export function needsGitMove(tree: Tree, from: string, to: string): boolean {
  if (from === to || from.toLowerCase() !== to.toLowerCase()) return false
  const git = new Git(tree.root)
  return (
    git.tryRun('config', '--bool', 'core.ignorecase')?.trim() === 'true' &&
    Boolean(git.tryRun('ls-files', '--', `:(literal)${from}`))
  )
}

/** Stages the new name and none of the content. No hook runs. */
export function gitMove(tree: Tree, from: string, to: string): void {
  if (new Git(tree.root).tryRun('-c', 'core.hooksPath=/dev/null', 'mv', '--', from, to) === undefined)
    throw new Error(`git mv ${from} ${to} failed`)
}
