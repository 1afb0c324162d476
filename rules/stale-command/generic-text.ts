import type { Ecosystem } from '../../src/project/ecosystem.ts'
import type { Project } from '../../src/project/project.ts'
import { isUsualName } from '../../src/project/invocation.ts'
import type { OnDemandFile } from '../../src/repository/repository.ts'
import { unique } from '../../src/util/collections.ts'
import type { CommandFault } from './check.ts'
import type { CommandReference } from './commands.ts'

interface CheckedCommand {
  ecosystem: Ecosystem
  call: CommandReference
  faults: CommandFault[]
}

const SOURCE_CODE = /^(?:[jt]sx?|(?:java|type)script|vue|py(?:thon)?|rust|rs|go|java|kotlin|php|ruby|swift|csharp|cpp)$/
/** With this many blocks of source code, a text teaches a technology on a project of its own making. */
const TUTORIAL_BLOCKS = 3

/** The faults of a skill, a subagent or a command that are likely to be about this repository. */
export function likelyOurs(
  project: Project,
  file: OnDemandFile,
  commands: readonly CheckedCommand[],
): CheckedCommand[] {
  // A name that this project defines, and not one that every project has.
  const isOwn = ({ ecosystem, call }: CheckedCommand): boolean =>
    call.names.some(
      ({ kind, text }) => !isUsualName(text) && project.packages(ecosystem).defining(kind, text).length > 0,
    )
  const knowsProject = commands.some(isOwn)
  const teaches =
    file.kind === 'skill-page' ||
    file.document.codeBlocks.filter(({ language }) => SOURCE_CODE.test(language)).length >= TUTORIAL_BLOCKS
  // Several unknown names and no known one show that it is about another project.
  const unknown = unique(
    commands.flatMap(({ faults }) => faults.flatMap((each) => ('name' in each ? each.name.text : []))),
  )
  const isLikely = (found: CommandFault, command: CheckedCommand): boolean => {
    if (hasHistory(found)) return true
    if (found.fault === 'manager') return isOwn(command)
    if (found.fault !== 'name' || teaches) return false
    return knowsProject || (unknown.length === 1 && /[:_-]/.test(found.name.text) && !isUsualName(found.name.text))
  }
  return commands.map((each) => ({ ...each, faults: each.faults.filter((found) => isLikely(found, each)) }))
}

export const hasHistory = (found: CommandFault): boolean => 'loss' in found && found.loss !== undefined
