import { child } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'

/** The files in `folder` that have this name in any letter case. */
export function inAnyCase(tree: Tree, folder: string, name: string): string[] {
  const wanted = name.toLowerCase()
  const names = tree.list(folder).filter((each) => each.length === wanted.length && each.toLowerCase() === wanted)
  return names.map((each) => child(folder, each))
}
