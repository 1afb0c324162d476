import { ownerOf } from '../../src/agents/inventory.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { groupBy, sum } from '../../src/util/collections.ts'
import { count, listOf, thousands } from '../../src/util/wording.ts'
import { isWanted } from '../shared/add-ons.ts'

/** Lists of skills that pass a tool's room. It depends on the model and on the user's own skills, so this only warns. */
export function* overfullListings(repository: Repository): Iterable<Report> {
  const atRoot = repository.registrations.filter(({ path, kind }) => kind !== 'subagent' && ownerOf(path) === '')
  for (const [tool, registrations] of groupBy(atRoot, (offer) => offer.tool)) {
    const bare = registrations.filter((offer) => offer.cause === 'no room' && isWanted(repository, offer))
    const described = registrations.filter(({ state, cause }) => state === 'listed' || cause === 'no room')
    const [longest] = described.sort((a, b) => b.definition.description.length - a.definition.description.length)
    if (!longest || bare.length === 0) continue
    const wanted = sum(described, ({ name, definition }) => name.length + definition.description.length)
    yield {
      at: longest.source.top,
      severity: 'warning',
      message: `${tool.name} has no room for the descriptions of about ${count(bare.length, 'skill')}, so the model cannot tell when to use them`,
      notes: [
        `names and descriptions take ${thousands(wanted)} characters, and about ${thousands(tool.listingRoom ?? 0)} fit`,
        `listed by name alone: ${listOf(
          bare.map(({ name }) => name),
          3,
        )}`,
      ],
      help: 'shorten the longest descriptions, starting with this one, or set disable-model-invocation on skills that only people call',
      tools: [tool.id],
      key: `${tool.id} listing`,
    }
  }
}
