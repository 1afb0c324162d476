import type { Place } from '../../text/position.ts'
import { isMasked } from '../../text/secrets.ts'
import { parseShell } from '../../text/shell.ts'
import { isOutside } from '../../tree/paths.ts'
import { folderAfter } from '../working-directory.ts'
import type { Project } from '../project.ts'
import { githubSteps } from './github-actions.ts'
import { gitlabSteps } from './gitlab-ci.ts'
import { huskySteps } from './husky.ts'
import { lefthookSteps } from './lefthook.ts'
import { preCommitSteps } from './pre-commit.ts'
import type { Step } from './step.ts'

/** A command that must succeed before a change is merged. */
export interface CiCommand {
  /** On one line, with the variables that stand in front of it. */
  command: string
  /** Where it runs. */
  folder: string
  at: Place
  /** A git hook runs it on the developer's machine. */
  isHook: boolean
  /** Those of its job, each as `NAME=value`. */
  variables: readonly string[]
}

const runPreCommit = ([verb, ...args]: readonly string[], project: Project): Step[] => {
  const hooks = verb === 'run' ? preCommitSteps(project) : []
  const named = hooks.filter(({ name = '' }) => args.includes(name))
  return named.length > 0 ? named : hooks
}

export const hookRunners: Readonly<Record<string, (args: readonly string[], project: Project) => Step[]>> = {
  'pre-commit': runPreCommit,
  prek: runPreCommit,
  lefthook: ([verb, ...hooks], project) => (verb === 'run' ? lefthookSteps(project, hooks) : []),
}

export const readCiCommands = (project: Project): CiCommand[] => [
  ...[githubSteps, gitlabSteps].flatMap((read) => read(project).flatMap((step) => split(project, step, false))),
  ...[preCommitSteps, lefthookSteps, huskySteps].flatMap((read) =>
    read(project).flatMap((step) => split(project, step, true)),
  ),
]

function split(
  project: Project,
  { script, folder: start, source, offset, variables = [] }: Step,
  isHook: boolean,
): CiCommand[] {
  let stopsOnError = true
  return parseShell(script).flatMap((each) => {
    const written = script.slice(each.start, each.end)
    if (/^set [+-]e/.test(written)) stopsOnError = written.startsWith('set -')
    const folder = folderAfter(project, start, each)
    const isUnresolved =
      isMasked(written) || [written, ...each.directories.map(({ text }) => text)].some((text) => /\$[{\w]/.test(text))
    if (each.optional || !stopsOnError || isUnresolved || isOutside(folder) || !project.tree.isFolder(folder)) return []
    const found = source.text.indexOf(written.split('\n', 1)[0] ?? '', offset)
    const isOwn = found !== -1 && found - offset < 2 * script.length + 200
    const { end } = source.lineRange(source.lineOf(isOwn ? found : offset))
    const at = source.place({ start: isOwn ? found : offset, end })
    return { command: written.replace(/\s*\\\n\s*/g, ' '), folder, at, isHook, variables }
  })
}
