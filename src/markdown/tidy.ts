/** Latin, dashes, quotes, arrows and everyday Chinese never change under NFC, and the test is the cheaper one. */
const MAY_COMPOSE = /[^\0-\u02ff\u2010-\u2027\u2190-\u21ff\u3001-\u3029\u4e00-\u9fff\uff00-\uffef]/

/** In NFC. */
export const composed = (text: string): string => (MAY_COMPOSE.test(text) ? text.normalize('NFC') : text)

/** On one line, with single spaces, in NFC. */
export function tidy(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim()
  // Wrapped Chinese is joined without a space.
  const joined = /\n[\u2e80-\uffff]/.test(text)
    ? text.replace(/\n(?=\p{Script=Han})(?<=[\p{Script=Han}，、；：]\n)/gu, '')
    : text
  return composed(joined.replace(/\s{2,}|[^\S ]/g, ' ').trim())
}
