import { isMeantFor } from '../../src/agents/add-ons/survey.ts'
import { ownerOf } from '../../src/agents/inventory.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { child, extensionOf, folderOf, nameOf, relativeTo } from '../../src/tree/paths.ts'
import { isPointedAt, isWanted } from '../shared/add-ons.ts'

const DISABLED = /(?:^|\/)(?:_|archive|disabled|deprecated)/i

/** Add-ons in a folder that a tool searches, where its search passes them by. */
export function* unfoundAddOns(repository: Repository): Iterable<Report> {
  const { tree, inventory, registrations } = repository
  const found = new Set(
    registrations.filter((registration) => isWanted(repository, registration)).map(({ source }) => source),
  )
  for (const { kind, path, folder } of inventory.addOns) {
    const source = tree.source(path)
    if (!source || source.blank || found.has(source)) continue
    const tool = inventory.considered.find((each) => each.recorded && isMeantFor(each, path))
    const searches = tool?.addOns?.filter(({ folders }) => folders.includes(relativeTo(ownerOf(path), folder))) ?? []
    const takes = (inner: string): boolean => searches.some(({ files }) => files.test(inner))
    if (!tool || searches.length === 0 || takes(relativeTo(folder, path))) continue
    if (DISABLED.test(relativeTo(folder, path)) || isPointedAt(repository, path)) continue
    const shallow = kind === 'skill' ? `${nameOf(folderOf(path))}/SKILL.md` : nameOf(path)
    const isDeep = takes(shallow)
    const why = `${tool.name} ${isDeep ? 'does not look that deep into' : `takes no ${extensionOf(path)} file from`} ${folder}`
    yield {
      at: tree.topOf(path),
      message: `No tool in use reads ${path}: ${why}`,
      help: isDeep
        ? `move it to ${child(folder, shallow)}`
        : `rewrite it as ${takes('a.md') ? 'Markdown' : 'TOML'}, or delete it`,
      tools: [tool.id],
      key: kind,
      wholeFile: true,
      group: why,
      summary: 'not read',
    }
  }
}
