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
