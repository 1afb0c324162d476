import type { Source } from '../../text/source.ts'
import type { LoaderEnvironment } from '../tool.ts'
import type { Attempt } from './attempt.ts'
import { MAX_IMPORTS } from './limits.ts'

export interface MarkdownAttempt extends Attempt {
  /** In a code span or comment of a list item, where it is a quirk of the tool and never what the author meant. */
  leaked: boolean
}

/** The `@words` of a file in the grammar that Claude Code was recorded to use, up to one past our limit. */
export function markdownImports(environment: LoaderEnvironment, source: Source): MarkdownAttempt[] {
  if (!source.text.includes('@') || source.isUtf16) return []
  return environment
    .documentOf(source)
    .mentions.slice(0, MAX_IMPORTS + 1)
    .map(({ start, end, word, free, within }) => {
      const path = word.replace(/#[^]*/, '').replaceAll('\\ ', ' ')
      const written = free && /^(?:[\w.-]|\/.|~\/)/.test(path) ? path.replace(/(\.md)[.,;:!?)\]}]+$/i, '$1') : undefined
      // A Windows path ends at its first backslash, but all of it was meant.
      const tail = /^(?:\\[\w.-]+)+/.exec(source.text.slice(end, end + 256))?.[0] ?? ''
      return { start, end: end + tail.length, word: word + tail, free, written, leaked: within !== 'text' }
    })
}
