import type { SkillRegistration } from '../../src/agents/add-ons/registrations.ts'
import { isMeantFor } from '../../src/agents/add-ons/survey.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { folderOf, nameOf } from '../../src/tree/paths.ts'

/** Whether the team wants this tool to have this add-on: it lies in the tool's folder, or is a skill of a tool that is plainly in use. */
export const isWanted = ({ inventory }: Repository, { tool, path, kind }: SkillRegistration): boolean =>
  isMeantFor(tool, path) || (kind === 'skill' && !inventory.assumed.includes(tool))

/** Whether other text sends the agent to the file by its path, so that it needs no tool to find it. */
export function isPointedAt({ files, onDemandFiles }: Repository, path: string): boolean {
  const pointer = `${nameOf(folderOf(path))}/${nameOf(path)}`
  return [...files, ...onDemandFiles].some((file) => file.path !== path && file.source.text.includes(pointer))
}
