import type { Tool } from '../../src/agents/tool.ts'
import { limitsOf, type Limit } from '../../src/fix/split/limits.ts'
import { describeMove } from '../../src/fix/split/names.ts'
import { planSplit } from '../../src/fix/split/plan.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Source } from '../../src/text/source.ts'
import { lazy } from '../../src/util/lazy.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
import { count, listOf, thousands } from '../../src/util/wording.ts'

const MAX_NAMED = 3

/** What `split` would do, for the findings of one repository. Nothing is planned before a finding asks. */
export class Advice {
  readonly #limits
  readonly #plan

  constructor(repository: Repository) {
    this.#limits = lazy(() =>
      groupBy(
        limitsOf(repository).flatMap((limit) => limit.sources.map((source) => ({ source, limit }))),
        ({ source }) => source,
      ),
    )
    this.#plan = lazy(() => {
      const { guides, blocked } = planSplit(repository)
      return { blocked, guides: new Map(guides.flatMap((guide) => guide.paths.map((path) => [path, guide]))) }
    })
  }

  /** Of the tool's limits that a file counts toward, the one that is passed by the most. */
  worst(tool: Tool, source: Source): Limit | undefined {
    const limits = (this.#limits().get(source) ?? []).flatMap(({ limit }) => (limit.tool === tool ? [limit] : []))
    return limits.sort((a, b) => b.size - b.max - (a.size - a.max))[0]
  }

  /** Names the largest moves among the files of `limit`, and the setting that would do in their place. */
  help(limit: Limit | undefined): string {
    if (!limit) return 'move reference material to linked pages'
    const { sources, size, max, setting } = limit
    const { guides, blocked } = this.#plan()
    const moves = unique(sources.flatMap(({ path }) => guides.get(path) ?? []))
      .flatMap(({ outline, moves: own }) => own.map((move) => ({ outline, move })))
      .sort((a, b) => b.move.saving.byte - a.move.saving.byte)
    const names = moves.map(({ outline, move }) => describeMove(outline, move))
    const blocker = sources.map(({ path }) => blocked.get(path)).find(Boolean)
    const amount = size > max ? `at least ${count(size - max, 'byte')} of ` : ''
    const move =
      moves.length > 0
        ? `move ${listOf(names, MAX_NAMED)} to ${moves.length === 1 ? 'a linked page' : 'linked pages'} with "agentsmd-check split"`
        : `move ${amount}reference material to linked pages${blocker ? ` (${blocker})` : ''}`
    return setting && size > max ? `${move}, or raise ${setting} to ${thousands(size)}` : move
  }
}
