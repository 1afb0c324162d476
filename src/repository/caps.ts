import { holdsProse } from '../agents/prose-file.ts'
import type { Source } from '../text/source.ts'
import { isOutside } from '../tree/paths.ts'
import type { Repository } from './repository.ts'

export type Measure = 'line' | 'byte'

/** Each with its option of `context-size`. Line ends and a byte order mark make no difference. */
export const MEASURES: Record<Measure, { option: string; size: (source: Source) => number }> = {
  line: { option: 'maxLines', size: ({ lineCount }) => lineCount },
  byte: { option: 'maxBytes', size: ({ partial, bytes, text }) => (partial ? bytes : Buffer.byteLength(text)) },
}

/** A size that the config allows one file. */
export interface Cap {
  source: Source
  measure: Measure
  max: number
}

/** The caps on the prose that tools load. */
export function capsOf({ files, numbersAt }: Repository): Cap[] {
  return files.flatMap(({ path, source, via, partOf }) => {
    if (partOf || isOutside(path) || !holdsProse(via, path)) return []
    const numbers = numbersAt('context-size', path)
    return (['line', 'byte'] as const).flatMap((measure) => {
      const max = numbers[MEASURES[measure].option]
      return max === undefined ? [] : [{ source, measure, max }]
    })
  })
}
