import type { Source } from '../text/source.ts'
import { NONE, type Document, type Heading } from './document.ts'

export interface Section {
  heading: Heading
  path: string
  line: number
  bytes: number
}

/** The parts that a reader would name: the highest headings, or the next rank where one title spans the file. */
export function mainSections(source: Source, document: Document): Section[] {
  const childrenOf = (parent: number): Heading[] => document.headings.filter((heading) => heading.parent === parent)
  const top = childrenOf(NONE)
  const inner = top.length === 1 ? childrenOf(0) : []
  return (inner.length > 0 ? inner : top).map((heading) => ({
    heading,
    path: source.path,
    line: source.lineOf(heading.start),
    bytes: source.byteOfLineAt(heading.sectionEnd) - source.byteOfLineAt(heading.start),
  }))
}
