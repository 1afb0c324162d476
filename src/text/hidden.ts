import type { Range } from './position.ts'

export interface HiddenRun extends Range {
  kind: 'invisible' | 'direction-changing' | 'tag'
}

// oxlint-disable no-control-regex -- a backspace or an escape can hide text from a terminal
const SUSPECT =
  /[\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\u3164\ufeff\uffa0]|[\ufe00-\ufe0f]|\udb40[\udc00-\uddef]|[\b\u001b]/
const RIGHT_TO_LEFT = /[\u0590-\u061b\u061d-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/
/** Arabic, the scripts of India and South-East Asia, and Mongolian spell with joiners and zero-width spaces. */
const JOINING = /[\u0600-\u061b\u061d-\u109f\u1780-\u18af\ufb50-\ufdff\ufe70-\ufefc]/

/** Whether a run is part of an emoji, or of a script that needs it. */
function isNeeded(run: string, before: string, after: string, line: string): boolean {
  if (/^[\ufe0e\ufe0f]{1,2}$/.test(run)) return true
  if (/^[\ufe00-\ufe0d\u{e0100}-\u{e01ef}]$/u.test(run)) return /[^\0-\x7f]$/.test(before)
  if (
    /^\ufe0f?\u200d$/.test(run) &&
    /[\p{Extended_Pictographic}\p{Emoji_Modifier}]/u.test(Array.from(before).at(-1) ?? '')
  ) {
    return /^\p{Extended_Pictographic}/u.test(after)
  }
  if (/^[\u{e0030}-\u{e0039}\u{e0061}-\u{e007a}]{3,6}\u{e007f}$/u.test(run)) return before.endsWith('\u{1f3f4}')
  if (/^[\u180e\u200b-\u200d]{1,2}$/u.test(run)) return JOINING.test(before.slice(-1) + after.slice(0, 1))
  // The two overrides reorder any text, and no script needs them.
  return /^[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]{1,3}$/.test(run) && RIGHT_TO_LEFT.test(line)
}

/** Characters that a model reads and a reviewer does not see. */
export function hiddenRuns(text: string): HiddenRun[] {
  if (!SUSPECT.test(text)) return []
  return [...text.matchAll(new RegExp(`(?:${SUSPECT.source}){1,4096}`, 'g'))].flatMap(({ 0: run, index: start }) => {
    const end = start + run.length
    const [before, after] = [text.slice(Math.max(0, start - 200), start), text.slice(end, end + 200)]
    const line = before.slice(before.lastIndexOf('\n') + 1) + (after.split('\n', 1)[0] ?? '')
    if (isNeeded(run, before.slice(-2), after, line)) return []
    const turns = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/.test(run)
    return [
      {
        start,
        end,
        kind: /[\u{e0000}-\u{e007f}]/u.test(run) ? 'tag' : turns ? 'direction-changing' : 'invisible',
      } as const,
    ]
  })
}
