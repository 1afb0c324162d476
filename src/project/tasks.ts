import type { Place } from '../text/position.ts'
import type { Definitions } from './ecosystem.ts'

export const TASKS = ['test', 'lint', 'build', 'format', 'typecheck'] as const

export type Task = (typeof TASKS)[number]

/** As messages name them. */
export const TASK_LABELS: Record<Task, string> = {
  test: 'the tests',
  lint: 'the linter',
  format: 'the format check',
  typecheck: 'the type check',
  build: 'the build',
}

export type TaskCommands = Partial<Record<Task, string>>

export interface TaskCommand {
  command: string
  /** Where to run it. */
  folder: string
  /** The workflow that runs it, or the manifest that defines or implies it. */
  source: string
  /** Its line in a workflow. */
  at?: Place
}

/** What scripts and targets for each task are usually called, best first. */
export const TASK_NAMES: Record<Task, readonly string[]> = {
  test: ['test', 'tests', 'test:unit', 'test-unit', 'unit-test'],
  lint: ['lint', 'lint:check', 'check:lint', 'eslint', 'clippy'],
  build: ['build', 'compile'],
  format: ['format', 'fmt', 'prettier', 'format:write', 'format:fix'],
  typecheck: ['typecheck', 'type-check', 'type:check', 'check-types', 'check:types', 'check:type', 'tsc', 'mypy'],
}

const TASK_WORDS: Record<Task, RegExp> = {
  test: /test|\b(?:specs?|e2e|coverage)\b/i,
  lint: /lint|\b(?:vet|clippy|analy[sz]e|checkstyle|detekt)/i,
  build: /build|compile|assemble/i,
  format: /format|fmt|prettier|spotless/i,
  typecheck: /type[-_:]?check|check[-_:]?types?|\b(?:tsc|mypy|types|typing)\b/i,
}

/** The tasks that the name of a script or a program suggests. */
export const tasksNamed = (name: string): Task[] => TASKS.filter((task) => TASK_WORDS[task].test(name))

/** Whether the name of a script or a program promises every check. */
export const namesAllChecks = (name: string): boolean =>
  /(?:^| )(?:run[-_])?(?:ci|checks?|verify|validate|pre-?(?:commit|push|flight|pr)|qa|quality|gates?|tox|nox)(?:[-_:](?:all|local|ci))?(?:\.\w+)?(?: |$)|^(?:make|just|rake|task)(?: all)?$/i.test(
    name,
  )

/** `runner` with the name that is defined for the task. */
export function definedCommand(runner: string, task: Task, defined: Definitions | undefined): string | undefined {
  const name = TASK_NAMES[task].find((candidate) => defined?.names.has(candidate))
  return name && `${runner} ${name}`
}
