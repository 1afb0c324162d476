// How much an agent loses when a block is only linked to.
import {
  headingsAbove,
  NONE,
  type CodeBlock,
  type Document,
  type Passage,
  type Statement,
} from '../../markdown/document.ts'
import {
  COMMAND_LINE,
  COMMANDS_HEADING,
  CONDUCT,
  DUTY,
  EMPHASIS,
  ESSENTIAL_HEADING,
  GENERIC_HEADING,
  GLOSSARY_ENTRY,
  INTRODUCTION_HEADING,
  OBLIGATION,
  REFERENCE_HEADING,
  RULES_HEADING,
  SHELL_LANGUAGE,
} from '../../prose/lexicon/split.ts'
import { floorIndex, type Range } from '../../text/position.ts'
import { groupBy, sum } from '../../util/collections.ts'
import { titleOf } from '../meaning.ts'

/** No text moves while text of a lower tier can. */
export const Tier = { reference: 0, orders: 1, essential: 2, pinned: 3 } as const

export interface Rank {
  tier: number
  /** The cost of moving a byte. It decides within a tier. */
  weight: number
  /** The most that it asks of the agent, even in passing. */
  force: 'none' | 'order' | 'duty'
}

/** A description may hold an order in passing. From this share of its text on, it is a rule. */
const ORDER_SHARE = 1 / 3
/** A longer shell block is a sample, unless its heading says otherwise. */
const MAX_COMMAND_LINES = 25
/** A longer stressed passage explains a special case. */
const MAX_BAN = 240
const MAX_BAN_BLOCK = 600
const MAX_LABEL = 60
const MAX_INTRODUCTION = 2000
/** What moving one duty costs, in bytes of reference text. A rule is no cheaper for being short. */
const DUTY_COST = 400

interface Traits {
  prose: number
  orders: number
  opensWithOrder: boolean
  stressed: boolean
  duties: number
  ban: boolean
  /** Its label or lead-in calls it a rule. */
  labelled: boolean
  /** It tells the agent when to read another page. */
  routes: boolean
  bytes: number
  commands: boolean
  /** Most of it is a table, a diagram or a sample. */
  structured: boolean
}

const length = ({ start, end }: Range): number => end - start

/** A short passage that stresses an order, or states a duty under a label such as "Dependency rule". */
const isBan = ({ text }: Statement, passage: Passage | undefined): boolean =>
  passage !== undefined &&
  passage.text.length < MAX_BAN &&
  (EMPHASIS.test(text) || (DUTY.test(text) && RULES_HEADING.test(passage.label ?? '')))

/** `isOrder` has an entry for each of the document's statements. */
export function rankBlocks(
  text: string,
  document: Document,
  isOrder: readonly boolean[],
  blocks: readonly Range[],
): Rank[] {
  const { statements, passages, codeBlocks, codeSpans, headings, links } = document
  const starts = blocks.map(({ start }) => start)
  const byBlock = <T extends Range>(all: readonly T[]): Map<number, T[]> =>
    groupBy(all, ({ start }) => floorIndex(starts, start))
  const [sentences, code, spans] = [byBlock(statements), byBlock(codeBlocks), byBlock(codeSpans)]
  const linked = byBlock(links.filter(({ url }) => /\.mdx?(?:#|$)/.test(url)))
  const isEntry = ({ passage, text: words }: Statement): boolean =>
    GLOSSARY_ENTRY.test(passages[passage]?.text ?? '') && !OBLIGATION.test(words)
  const orders = new Set(
    statements.filter(
      (each, index) => (isOrder[index] && !isEntry(each)) || DUTY.test(each.text) || CONDUCT.test(each.text),
    ),
  )
  const isRow = ({ passage }: Statement): boolean => passages[passage]?.kind === 'row'
  const isCommands = ({ language, content }: CodeBlock): boolean => {
    const lines = text.slice(content.start, content.end)
    const isShell = SHELL_LANGUAGE.test(language) ? !/[├└]/.test(lines) : language === '' && COMMAND_LINE.test(lines)
    return isShell && lines.split('\n').length <= MAX_COMMAND_LINES
  }
  const traits = blocks.map((block, index): Traits => {
    const [own, samples] = [sentences.get(index) ?? [], code.get(index) ?? []]
    const commands = (spans.get(index) ?? []).filter((span) => COMMAND_LINE.test(span.text))
    const [first] = own
    const structure = sum([...own.filter(isRow), ...samples], length)
    const opening = passages[first?.passage ?? NONE]
    const label =
      opening?.label ?? (opening?.followedBy === 'list' && opening.text.length < MAX_LABEL ? opening.text : '')
    return {
      bytes: length(block),
      duties: own.filter((each) => DUTY.test(each.text)).length,
      labelled: RULES_HEADING.test(label),
      ban: length(block) < MAX_BAN_BLOCK && own.some((each) => isBan(each, passages[each.passage])),
      routes: linked.has(index) && first !== undefined && orders.has(first) && !isRow(first),
      prose: sum(own, length),
      orders: sum(own, (each) => (orders.has(each) ? length(each) : 0)),
      opensWithOrder: first !== undefined && orders.has(first) && !isRow(first) && structure < length(block) * 0.8,
      stressed: own.some((each) => EMPHASIS.test(each.text)),
      commands: samples.some(isCommands) || sum(commands, length) > length(block) / 6,
      structured: structure > length(block) * 0.7,
    }
  })
  const headingStarts = headings.map(({ start }) => start)
  const headingAt = (start: number): number =>
    start < (headingStarts[0] ?? Infinity) ? NONE : floorIndex(headingStarts, start)
  const bodies = groupBy(
    traits.map((each, index) => ({ ...each, heading: headingAt(starts[index] ?? 0) })),
    ({ heading }) => heading,
  )
  const title = titleOf(document)
  return [...bodies].flatMap(([heading, body]) => {
    const trail = headingsAbove(document, heading).flatMap((each) => (each === title ? [] : each.text))
    // A rule need not have a verb, as in "Tabs, not spaces". Its neighbours give it away.
    const text = body.filter(({ structured }) => !structured)
    const amongOrders = sum(text, (each) => each.orders) > sum(text, (each) => each.prose) / 2
    const place = classifyHeadings(trail)
    // A short introduction says what the project is, and how to read the guide.
    const isIntroduction =
      (trail.length === 0 ? headings.length > 1 : INTRODUCTION_HEADING.test(trail[0] ?? '')) &&
      sum(body, (each) => each.prose) < MAX_INTRODUCTION
    return body.map((each) =>
      isIntroduction && !each.structured
        ? { tier: Tier.essential, weight: 12, force: 'order' }
        : rank(each, place, amongOrders),
    )
  })
}

/** What the headings say of the text under them. `trail` has the nearest first. */
function classifyHeadings(trail: readonly string[]) {
  const [nearest = '', ...above] = trail
  const isReference = REFERENCE_HEADING.test(nearest)
  const isGeneral = trail.length === 0 || above.some((each) => RULES_HEADING.test(each))
  const rules = RULES_HEADING.test(nearest) && !isReference
  return {
    rules,
    essential: ESSENTIAL_HEADING.test(nearest),
    belowEssential: above.some((each) => ESSENTIAL_HEADING.test(each) && !COMMANDS_HEADING.test(each)),
    belowCommands: above.some((each) => COMMANDS_HEADING.test(each)),
    // A section on one subject has a clear time to be read. General rules have none.
    weight: (isReference ? 0.7 : isGeneral ? 1.5 : 1) * (rules || GENERIC_HEADING.test(nearest) ? 2.5 : 1),
  }
}

function isEssential(
  { ban, commands }: Traits,
  place: ReturnType<typeof classifyHeadings>,
  instructs: boolean,
): boolean {
  return ban || place.essential || (place.belowEssential && instructs) || (place.belowCommands && commands)
}

function rank(traits: Traits, place: ReturnType<typeof classifyHeadings>, amongOrders: boolean): Rank {
  const { bytes, prose, orders, opensWithOrder, stressed, duties, labelled, routes, commands, structured } = traits
  const share = orders / Math.max(1, prose)
  const instructs =
    opensWithOrder || commands || share >= ORDER_SHARE || place.rules || (!structured && (labelled || amongOrders))
  const force = stressed || (instructs && duties > 0) ? 'duty' : instructs || orders > 0 ? 'order' : 'none'
  const ranked = (tier: number, weight: number): Rank => ({
    tier,
    force,
    weight: place.weight * (weight + (DUTY_COST * duties) / bytes),
  })
  if (isEssential(traits, place, instructs)) return ranked(Tier.essential, stressed ? 12 : 8)
  // Moving a line that routes to a page would put that page two links away.
  if (instructs || stressed) return ranked(Tier.orders, 2 + 2 * share + Number(stressed) + (routes ? 6 : 0))
  return ranked(Tier.reference, (structured ? 0.7 : 1) * (1 + 4 * share))
}
