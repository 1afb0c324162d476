import type { Ecosystem } from '../ecosystem.ts'
import type { Invocation, Word } from '../invocation.ts'
import { cargo } from './cargo.ts'
import { composer } from './composer.ts'
import { go } from './go.ts'
import { gradle } from './gradle.ts'
import { just } from './just.ts'
import { make } from './make.ts'
import { maven } from './maven.ts'
import { mise } from './mise.ts'
import { node } from './node/index.ts'
import { python } from './python/index.ts'
import { taskfile } from './taskfile.ts'
import { bazel, TOOLCHAINS } from './toolchains.ts'

/** Where a folder has several, the first that has a command for a task is the one that we suggest. */
export const ECOSYSTEMS: readonly Ecosystem[] = [
  node,
  make,
  just,
  taskfile,
  mise,
  bazel,
  composer,
  cargo,
  go,
  python,
  gradle,
  maven,
  ...TOOLCHAINS,
]

export const ecosystemOf = (runner: string): Ecosystem | undefined =>
  ECOSYSTEMS.find(({ runners = {} }) => Object.hasOwn(runners, runner))

export const parseInvocation = ([program, ...rest]: readonly Word[]): Invocation | undefined =>
  program && ecosystemOf(program.text)?.runners?.[program.text]?.(program, rest)
