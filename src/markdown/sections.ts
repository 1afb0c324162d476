import type { Source } from '../text/source.ts'
import { NONE, type Document, type Heading } from './document.ts'

export interface Section {
  heading: Heading
  path: string
  line: number
  /** With its subsections. */
  bytes: number
}

/** One for each heading, in order. */
const sectionsOf = (source: Source, document: Document): Section[] =>
  document.headings.map((heading) => ({
    heading,
    path: source.path,
    line: source.lineOf(heading.start),
    bytes: source.byteOfLineAt(heading.sectionEnd) - source.byteOfLineAt(heading.start),
  }))

/** The parts that a reader would name: the highest headings, or the next rank where one title spans the file. */
export function mainSections(source: Source, document: Document): Section[] {
  const sections = sectionsOf(source, document)
  const childrenOf = (parent: number): Section[] => sections.filter(({ heading }) => heading.parent === parent)
  const top = childrenOf(NONE)
  const inner = top.length === 1 ? childrenOf(0) : []
  return inner.length > 0 ? inner : top
}
