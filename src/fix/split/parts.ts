// Keeps together the blocks that read as one.
import { ABOVE, BELOW } from '../../prose/lexicon/split.ts'
import { sum } from '../../util/collections.ts'
import type { Block } from './outline.ts'
import { Tier } from './rank.ts'

/** Only a longer list is cut: half of a short one would pass for the whole. */
const MAX_WHOLE_LIST = { items: 25, bytes: 8000 }
/** Fewer orders than this move with the description around them, unless one is a duty. */
const MIN_ORDER_SHARE = 1 / 5

export const bytesIn = (blocks: readonly Block[]): number => sum(blocks, ({ size }) => size.byte)

/** Cuts `blocks` before each one that does not continue its predecessor. */
export function runsBy(blocks: readonly Block[], continues: (block: Block, before: Block) => boolean): Block[][] {
  const runs: Block[][] = []
  for (const block of blocks) {
    const run = runs.at(-1)
    const before = run?.at(-1)
    if (before && continues(block, before)) run?.push(block)
    else runs.push([block])
  }
  return runs
}

const isRanked = ({ tier }: Block): boolean => tier <= Tier.orders

function instructs(blocks: readonly Block[]): boolean {
  const orders = blocks.filter(({ tier }) => tier === Tier.orders)
  return orders.some(({ force }) => force === 'duty') || bytesIn(orders) > MIN_ORDER_SHARE * bytesIn(blocks)
}

/** Gives the blocks that move together one `part` and one tier. */
export function joinParts(blocks: readonly Block[]): void {
  const inBody = (block: Block, before: Block): boolean => block.depth === 0 && before.depth === 0
  const whole = new Set<Block>()
  for (const list of runsBy(blocks, (block, before) => inBody(block, before) && block.kind === 'item')) {
    const ranked = list.filter(isRanked)
    const tier = instructs(ranked) ? Tier.orders : Tier.reference
    for (const block of ranked) block.tier = tier
    if (list.length <= MAX_WHOLE_LIST.items && bytesIn(list) <= MAX_WHOLE_LIST.bytes)
      for (const item of list.slice(1)) whole.add(item)
  }
  for (const body of runsBy(blocks, inBody).map((each) => each.filter(isRanked)))
    if (!instructs(body)) for (const block of body) block.tier = Tier.reference
  const isBound = (block: Block, before: Block): boolean =>
    inBody(block, before) &&
    Math.max(block.tier, before.tier) < Tier.pinned &&
    (whole.has(block) || ABOVE.test(block.text) || BELOW.test(before.text))
  runsBy(blocks, isBound).forEach((run, part) => {
    const tier = run.reduce((most, block) => Math.max(most, block.tier), 0)
    for (const block of run) Object.assign(block, { part, tier })
  })
}
