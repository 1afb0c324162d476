import { frontMatterOf } from '../../../markdown/front-matter.ts'
import type { Range } from '../../../text/position.ts'
import type { Source } from '../../../text/source.ts'
import { thousands } from '../../../util/wording.ts'
import type { LoadedFile } from '../../context.ts'
import type { LoaderEnvironment } from '../../tool.ts'

const PREVIEW = { from: 99_800, characters: 1950 }

/** What Claude Code removes from a file: the front matter and top-level comments. */
export function removedByClaude(environment: LoaderEnvironment, source: Source): Range[] {
  const frontMatter = frontMatterOf(source.text)
  const comments = source.text.includes('<!--') ? environment.documentOf(source).comments : []
  return [...(frontMatter ? [frontMatter] : []), ...comments.filter((comment) => comment.block)]
}

export function hasTextForClaude(environment: LoaderEnvironment, source: Source): boolean {
  if (!/^\s*(?:---|<!--|$)/.test(source.text)) return true
  let at = 0
  for (const { start, end } of removedByClaude(environment, source)) {
    if (/\S/.test(source.text.slice(at, start))) return true
    at = end
  }
  return /\S/.test(source.text.slice(at))
}

/** Where a file that arrives on a read is cut. `fallback`: it is an AGENTS.md that came without a bridge. */
export function cutOnRead(
  environment: LoaderEnvironment,
  source: Source,
  fallback: boolean,
): Pick<LoadedFile, 'cutAt' | 'limit' | 'fits'> {
  const { text } = source
  const wholeLines = (characters: number): number =>
    source.byteOfLineAt(characters) || Buffer.byteLength(text.slice(0, characters))
  if (fallback && text.length >= PREVIEW.from) {
    const limit = 'an AGENTS.md of about 100,000 characters that arrives on a read shrinks to a 2 KB preview'
    return { cutAt: wholeLines(PREVIEW.characters), limit, fits: wholeLines(PREVIEW.from - 1) }
  }
  const most = /haiku/i.test(environment.env.ANTHROPIC_MODEL ?? '') ? 40_000 : 150_000
  if (text.length <= most) return { cutAt: null }
  return { cutAt: wholeLines(most), limit: `a file that arrives on a read keeps ${thousands(most)} characters` }
}
