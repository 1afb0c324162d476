import { isWithin, child } from '../../tree/paths.ts'
import { unique } from '../../util/collections.ts'
import { ownerOf, type Inventory } from '../inventory.ts'
import { Session } from '../session.ts'
import type { Tool, LoaderEnvironment } from '../tool.ts'
import { registerAddOns, type SkillRegistration } from './registrations.ts'

/** Whether `path` lies in one of the tool's own folders, and so was put there for it. */
export const isMeantFor = ({ places = [] }: Tool, path: string): boolean =>
  places.some((place) => isWithin(child(ownerOf(path), place), path))

/** Each tool's registrations, started beside each add-on. A tool that is not in use judges only its own folders. */
export function surveyAddOns(
  environment: LoaderEnvironment,
  { addOns, tools, considered }: Inventory,
): SkillRegistration[] {
  const paths = new Set(addOns.map(({ path }) => path))
  return considered.flatMap((tool) => {
    if (!tool.addOns) return []
    const isJudged = (path: string): boolean => paths.has(path) && (tools.includes(tool) || isMeantFor(tool, path))
    const starts = unique(addOns.filter(({ path }) => isJudged(path)).map(({ path }) => ownerOf(path)))
    return starts.flatMap((cwd) =>
      registerAddOns(new Session(tool, environment, cwd)).filter(({ path }) => isJudged(path) && ownerOf(path) === cwd),
    )
  })
}
