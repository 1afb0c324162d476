// For the formats that have no code frame.
import type { Finding, Located } from '../engine/finding.ts'
import { comparePlaces } from '../text/position.ts'

/** The message, what a frame would say under the marked text, and the notes. */
export const wordsOf = ({ message, label, notes }: Finding): [string, ...string[]] => [
  message,
  ...(label ? [label] : []),
  ...notes,
]

/** A collapsed finding lists its own place among the related ones. */
export const otherPlaces = (finding: Finding): Located[] =>
  finding.related.filter((place) => comparePlaces(place, finding) !== 0)
