import { cite, isUnseen } from '../citations.ts'
import { fixedBytes } from '../packets.ts'
import { QUOTATION_EXAMPLE } from '../quotes.ts'
import type { Task } from '../task.ts'
import { Contradiction, locatePair, pairUp, toEntry } from './pairs.ts'
import { planGroups } from './plan.ts'

const PROMPT = `# Task: find contradictions

Find each pair of statements, in one file or in two, that an agent working in one place cannot both obey or both believe:

- One orders, recommends or allows what the other forbids, in whatever words or language.
- They prescribe different tools, commands, formats, names, places, numbers or orders of steps for the same job.
- They state facts that cannot both be true, such as two versions, ports, paths or defaults for the same thing.
- A command that the agent is told to run, or a sample whose very point is to teach some practice, is what a rule forbids.

Leave a pair out if a careful reader can follow both:

- They are about different things, parts, phases, environments or situations. Read the headings and lead-ins above them.
- One is a stated exception, fallback or override of the other, or only adds detail or is stricter.
- One is an example of what not to do, a placeholder, or an account of the past.
- One is sample code, a sample name or a sample message that shows something else, and breaks a rule only in passing: a missing modifier, annotation or type, its formatting, a shortened body. Samples are not held to style rules.
- They are general maxims in tension, one is a loose summary of the other, or the second is an exception that anyone would take for granted.
- They repeat each other, or both can hold at once: two minimums, two partial lists, two ways that both work, or two samples of which neither is stated as a rule.
- Their files apply to separate folders, or each addresses another agent about that agent's own features.

Read everything first. Then take one subject at a time (setup, commands, tests, style, structure, git, releases, when to ask, how to reply) and compare all that is said of it, within each file as well as between files. Last, go through each "never", "always", "only" and "must", and look for a step, a command or a rule that goes against it.

Report a pair only if it is a plain conflict between two specific statements, an agent would act differently depending on which it believed, and the maintainer would change one on seeing it. If it takes an argument to show the conflict, leave it out. Prefer a statement in words to a sample. A disagreement often shows in several statements of the two files, and each needs mending, so report every two of them that conflict directly. Many repositories have none, and an empty list is a good answer.
`

export const contradictionTask: Task<Contradiction> = {
  id: 'contradictions',
  version: 1,
  noun: 'contradiction',
  prompt: PROMPT,
  example: { a: QUOTATION_EXAMPLE, b: QUOTATION_EXAMPLE, why: '' },
  legend: `In "contradictions", "path" is the file's, from its header. "quote" is the deciding words, copied exactly from the line numbered "line", with nothing left out in between. In a list, quote the item itself and not the line that introduces it. "why" is one sentence, in the language of the files, on why both cannot hold.`,
  schema: Contradiction,
  plan(request) {
    const { groups, parts } = planGroups(request, request.size - fixedBytes([this]))
    const hashes = new Set(parts.map(({ hash }) => hash))
    return {
      drafts: groups.map((group) => ({ parts: group, tasks: new Map([[this, group.map(({ hash }) => hash)]]) })),
      isCurrent: (hash) => hashes.has(hash),
    }
  },
  check(repository, claim) {
    const [a, b] = [cite(repository, claim.a), cite(repository, claim.b)]
    if (typeof a === 'string') return { reason: a, misquotes: true }
    if (typeof b === 'string') return { reason: b, misquotes: true }
    const pair = pairUp(repository, claim.why, a, b)
    return typeof pair === 'string' ? { reason: pair, misquotes: false } : { entry: toEntry(pair) }
  },
  follow(repository, entry, read) {
    const pair = locatePair(repository, entry, read)
    if (pair) return toEntry(pair)
    return [entry.a, entry.b].some((side) => isUnseen(repository, side)) ? entry : undefined
  },
  identity: ({ a, b }) => JSON.stringify([a, b]),
  sides: ({ a, b }) => [a, b],
}
