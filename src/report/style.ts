import { eastAsianWidth } from 'get-east-asian-width'

const CODES = { error: '1;31', warning: '1;33', note: '1;36', good: '32', bold: '1', faint: '2' }

export type Paint = (style: keyof typeof CODES, text: string) => string

export const painter =
  (colour: boolean): Paint =>
  (style, text) =>
    colour && text !== '' ? `\u001b[${CODES[style]}m${text}\u001b[0m` : text

const EMOJI = String.raw`(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f)\p{Emoji_Modifier}?`
let cells: RegExp | undefined

/** How many columns of a terminal the text fills. */
export function widthOf(text: string): number {
  if (!/[^ -~]/.test(text)) return text.length
  cells ??= new RegExp(
    String.raw`(\p{RI}\p{RI}|${EMOJI}(?:\u200d\p{Extended_Pictographic}\ufe0f?)*)|([\p{Mn}\p{Me}\p{Cf}])|[^]`,
    'gu',
  )
  let width = 0
  for (const [cell, emoji, mark] of text.matchAll(cells))
    width += emoji ? 2 : mark ? 0 : eastAsianWidth(cell.codePointAt(0) ?? 0)
  return width
}

export const padEnd = (text: string, width: number): string => text + ' '.repeat(Math.max(0, width - widthOf(text)))
