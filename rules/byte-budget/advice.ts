import { offsetOfCut, type LoadedFile } from '../../src/agents/context.ts'
import { holdsProse } from '../../src/agents/prose-file.ts'
import type { LoaderEnvironment } from '../../src/agents/tool.ts'
import { sectionsOf, type Section } from '../../src/markdown/sections.ts'
import { sum } from '../../src/util/collections.ts'
import { count, listOf, quote } from '../../src/util/wording.ts'

const MAX_NAMED = 3

/** What is over a limit. */
export interface Overflow {
  /** In load order, up to the one in which the limit falls. */
  files: readonly LoadedFile[]
  /** The offset of the limit in the last file. */
  offset: number
  /** The bytes that must go. */
  excess: number
}

/** Moving a file's only title would move the file. */
function movableSections(environment: LoaderEnvironment, file: LoadedFile): Section[] {
  const { source, via } = file
  if (!holdsProse(via, source.path)) return []
  const sections = sectionsOf(source, environment.documentOf(source))
  const titles = sections.filter(({ heading }) => !sections[heading.parent])
  return titles.length === 1 ? sections.filter((section) => section !== titles[0]) : sections
}

const overlap = (a: Section, b: Section): boolean =>
  a.path === b.path && a.heading.start < b.heading.sectionEnd && b.heading.start < a.heading.sectionEnd

/** The largest sections, until one more is enough; then the smallest that is. `sections` has the largest first. */
function pick(sections: readonly Section[], excess: number, room = MAX_NAMED): Section[] | undefined {
  const enough = sections.findLast(({ bytes }) => bytes >= excess)
  if (enough) return [enough]
  const [largest] = sections
  if (!largest || room === 1) return undefined
  const apart = sections.filter((section) => !overlap(section, largest))
  const others = pick(apart, excess - largest.bytes, room - 1)
  return others && [largest, ...others]
}

/** One section that is enough, unless a few smaller ones are much less to move. */
function leastToMove(sections: readonly Section[], excess: number): Section[] | undefined {
  const size = (plan: Section[]): number => sum(plan, ({ bytes }) => bytes)
  const smaller = sections.filter(({ bytes }) => bytes < excess)
  const [single, several] = [pick(sections, excess), pick(smaller, excess)]
  return single && several && size(several) < size(single) * 0.75 ? several : single
}

const nameOf = ({ heading, path, line, bytes }: Section): string =>
  `${quote(heading.text, 40)} (${path}:${line}, ${count(bytes, 'byte')})`

/** Names the least text before the limit whose move would make room. `setting` raises the limit. */
export function advice(environment: LoaderEnvironment, { files, offset, excess }: Overflow, setting?: string): string {
  const sections = files
    .flatMap((file) => {
      const end = file === files.at(-1) ? offset : offsetOfCut(file)
      const reached = movableSections(environment, file).filter(({ heading }) => heading.start < end)
      return reached.map((section) => ({ ...section, isWhole: section.heading.sectionEnd <= end }))
    })
    .sort((a, b) => b.bytes - a.bytes)
  const whole = sections.filter(({ isWhole }) => isWhole)
  // The section in which the limit falls is the last resort.
  const plan = leastToMove(whole, excess) ?? leastToMove(sections, excess)
  const move = plan
    ? `move ${listOf(plan.map(nameOf))} to ${plan.length === 1 ? 'a linked page' : 'linked pages'}`
    : `move at least ${count(excess, 'byte')} of reference material to linked pages`
  return setting ? `${move}, or raise ${setting}` : move
}
