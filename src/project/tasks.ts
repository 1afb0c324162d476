export const TASKS = ['test', 'lint', 'build', 'format', 'typecheck'] as const

export type Task = (typeof TASKS)[number]

export interface TaskCommand {
  /** To be run in the manifest's folder. */
  command: string
  /** The file that defines or implies it. */
  manifest: string
}

/** What scripts and targets for each task are usually called, best first. */
export const TASK_NAMES: Record<Task, readonly string[]> = {
  test: ['test', 'tests', 'test:unit', 'test-unit', 'unit-test'],
  lint: ['lint', 'lint:check', 'check:lint', 'eslint', 'clippy'],
  build: ['build', 'compile'],
  format: ['format', 'fmt', 'prettier', 'format:write', 'format:fix'],
  typecheck: ['typecheck', 'type-check', 'type:check', 'check-types', 'check:types', 'check:type', 'tsc', 'mypy'],
}
