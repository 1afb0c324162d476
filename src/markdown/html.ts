import type { Range } from '../text/position.ts'

/** The comments in a stretch of HTML. `text` is what stands between the markers. */
export function commentsIn(file: string, { start, end }: Range): (Range & { text: string })[] {
  const html = file.slice(start, end)
  const comments = []
  for (let open = html.indexOf('<!--'); open !== -1;) {
    const close = html.indexOf('-->', open + 4)
    if (close === -1) break
    comments.push({ start: start + open, end: start + close + 3, text: html.slice(open + 4, close) })
    open = html.indexOf('<!--', close + 3)
  }
  return comments
}

const COMMENT_OR_TAG = /<!--[^]*?(?:-->|$)|(<(?:a|img|source|video|audio)\s[^<>]{0,2000}>)/gi
const ADDRESS = /\s(?:href|src)=(?:"([^"]*)"|'([^']*)'|([^\s"'>]+))/i
const SOURCE_SET = /\ssrcset=["']([^"']*)/di

/** The addresses of links and media in a stretch of HTML, outside comments. */
export const linksIn = (file: string, { start, end }: Range): (Range & { url: string })[] =>
  [...file.slice(start, end).matchAll(COMMENT_OR_TAG)].flatMap(({ 1: tag = '', index }) => {
    const at = start + index
    const url = ADDRESS.exec(tag)
      ?.slice(1)
      .find((each: string | undefined) => each !== undefined)
    const set = SOURCE_SET.exec(tag)
    const setAt = at + (set?.indices?.[1]?.[0] ?? 0)
    const candidates = [...(set?.[1] ?? '').matchAll(/(?<=^\s*|,\s+)\S*[^\s,]/g)].map(({ 0: each, index: offset }) => ({
      start: setAt + offset,
      end: setAt + offset + each.length,
      url: each,
    }))
    return [...(url === undefined ? [] : [{ start: at, end: at + tag.length, url }]), ...candidates]
  })
