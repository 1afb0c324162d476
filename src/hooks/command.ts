// The shell command of a hook. It is written for both sh and PowerShell, and holds no path of this machine.
import type { HookedTool } from './answers.ts'
import type { HookEvent } from './event.ts'

export const PROJECT_COPY = 'node_modules/agentsmd-check/dist/cli.js'
const ROOT = '$(git rev-parse --show-toplevel)'
const MAIN_ROOT = '$(git rev-parse --git-common-dir)/..'

/** Runs the first copy in the two folders that follow it, and nothing where there is none. */
const LAUNCHER = `const a=process.argv;a[1]=a.splice(1,2,'').map(d=>d+'/${PROJECT_COPY}').find(fs.existsSync);if(a[1])import(url.pathToFileURL(a[1]))`

/** As a person or an agent would type it. */
export const RUN_PROJECT_COPY = `node "${ROOT}/${PROJECT_COPY}"`

/** A linked working tree has no `node_modules` of its own, and a fresh clone has none at all. */
export const FIND_PROJECT_COPY = `node -e "${LAUNCHER}" "${ROOT}" "${MAIN_ROOT}"`

const DEFAULT_PROGRAMS = ['agentsmd-check', RUN_PROJECT_COPY, FIND_PROJECT_COPY]

/** To most tools exit code 2 means "block", and an older release of ours exits so. */
export const hookCommand = (program: string, tool: HookedTool, event: HookEvent): string =>
  `${program} hook run ${tool} ${event}; exit 0`

/**
 * Who wrote a command in a tool's settings, given the one that we want there. `edited` runs our hook in a way of the
 * user's own, so it is neither replaced nor doubled.
 */
export function authorOf(command: string, wanted: string): 'installer' | 'edited' | 'other' {
  if (command === wanted) return 'installer'
  const ending = wanted.slice(wanted.lastIndexOf(' hook run '))
  const at = command.indexOf(ending.replace('; exit 0', ''))
  const program = command.slice(0, at)
  if (at === -1 || !(/agentsmd/i.test(program) || wanted.startsWith(`${program} `))) return 'other'
  // Any other program is the user's choice, which only a new choice replaces.
  const isChosenAnew = !DEFAULT_PROGRAMS.some((each) => wanted === each + ending) && !/[;&|\n]/.test(program)
  return (DEFAULT_PROGRAMS.includes(program) || isChosenAnew) && command === program + ending ? 'installer' : 'edited'
}
