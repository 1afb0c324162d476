import type { Range } from '../../text/position.ts'
import type { Source } from '../../text/source.ts'
import type { Problem } from '../context.ts'

/** An import that the grammar accepts, of a file that exists, which the tool still leaves out. */
export function refusedImport(source: Source, range: Range, target: string, refusal: Refusal): Problem {
  const { fault, why, help } = refusal
  const describe = (tools: string): string => `${target} is not imported into ${source.path} by ${tools}: ${why}`
  return { kind: 'import', at: source.place(range), fault, describe, why, help, target }
}

interface Refusal {
  fault: string
  why: string
  help: string
}

export const tooDeep = (hops: number): Refusal => ({
  fault: 'too deep',
  why: `imports stop after ${hops} hops`,
  help: 'import it from a file nearer the top of the chain',
})

export const importCycle = (source: Source, range: Range, target: string): Problem => ({
  kind: 'import',
  at: source.place(range),
  fault: 'cycle',
  describe: () =>
    target === source.path ? `${target} imports itself` : `${source.path} imports ${target}, which already imports it`,
  help: 'remove this import, or put the name in backticks if it is only a mention',
  severity: 'warning',
})
