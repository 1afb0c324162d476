import type { Nodes } from 'mdast'
import type { Range } from '../text/position.ts'

export const rangeOf = (node: Nodes): Range => ({
  start: node.position?.start.offset ?? 0,
  end: node.position?.end.offset ?? 0,
})
