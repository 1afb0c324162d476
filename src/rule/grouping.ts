import { thousands } from '../util/wording.ts'
import type { Report } from './rule.ts'

type Group = readonly [Report, ...Report[]]

/** Words a group by its first report. */
export const andMoreLikeIt = ([first, ...others]: Group): Pick<Report, 'message'> => ({
  message: `${first.message} (and ${thousands(others.length)} more like it)`,
})

/** Words a group that is one fault in several places. */
export const inPlaces = (group: Group): Pick<Report, 'message'> => ({
  message: `${group[0].message} (${group.length} places)`,
})

/** The group of a file that has so many faults of one rule that the file itself is the fault. */
export const fileGroup = (path: string): string => `file ${path}`

/** A group for each item, such that items with a link in common, also by way of others, share it. */
export function linkedGroups<T>(items: readonly T[], linksOf: (item: T) => readonly [string, ...string[]]): string[] {
  const links = items.map(linksOf)
  const parents = new Map<string, string>()
  const root = (link: string): string => {
    let top = link
    for (let next = parents.get(top); next !== undefined; next = parents.get(top)) top = next
    if (top !== link) parents.set(link, top)
    return top
  }
  for (const [first, ...others] of links) {
    for (const other of others) if (root(other) !== root(first)) parents.set(root(other), root(first))
  }
  return links.map(([first]) => root(first))
}
