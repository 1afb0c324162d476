import { definitionOf } from '../../src/agents/add-ons/definition.ts'
import type { AddOn } from '../../src/agents/add-ons/find.ts'
import type { SkillRegistration } from '../../src/agents/add-ons/registrations.ts'
import { disablesModel } from '../../src/agents/add-ons/search.ts'
import { isMeantFor } from '../../src/agents/add-ons/survey.ts'
import { ownerOf } from '../../src/agents/inventory.ts'
import type { Tool } from '../../src/agents/tool.ts'
import type { Repository } from '../../src/repository/repository.ts'
import { isShipped } from '../../src/repository/shipped.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Fix } from '../../src/text/fix.ts'
import type { Source } from '../../src/text/source.ts'
import { child, folderOf, nameOf, relativeTo } from '../../src/tree/paths.ts'
import { groupBy } from '../../src/util/collections.ts'
import { listOf } from '../../src/util/wording.ts'

/** The two folders in which teams keep skills for every tool. A skill in any other is for that folder's tool. */
const SHARED = ['.agents/skills', '.claude/skills']

interface UnseenSkill extends Report {
  unseen: { name: string; tool: string; folder: string }
}

export const isUnseenSkill = (report: Report): report is UnseenSkill => 'unseen' in report

/** A skill that only sends the agent to the real one. It grants no tools, and unlike a link it survives a Windows checkout. */
function pointerTo({ path }: AddOn, source: Source, own: string, safe: boolean): Fix | undefined {
  const { name, description, keys, faults } = definitionOf(source)
  if (name === '' || description === '' || faults.includes('unparsed')) return undefined
  const folder = child(own, nameOf(folderOf(path)))
  const manual = disablesModel(keys) ? 'disable-model-invocation: true\n' : ''
  const head = `name: ${JSON.stringify(name)}\ndescription: ${JSON.stringify(description)}\n${manual}`
  const body = `Read [the skill](${encodeURI(relativeTo(folder, path))}) and follow it. Its paths start at its own folder.`
  const changes = [{ kind: 'create' as const, path: child(folder, 'SKILL.md'), text: `---\n${head}---\n\n${body}\n` }]
  return { title: `add a skill in ${folder} that points at ${path}`, safe, changes }
}

/** Whether a tool has a skill already: the same file, one of its name, or the command that a converter made it from. */
function counterpartsIn(registrations: readonly SkillRegistration[]): (name: string, source: Source) => boolean {
  const known = new Set(registrations.flatMap(({ name, path, source }) => [name, nameOf(folderOf(path)), source.path]))
  const commands = registrations.flatMap(({ kind, name }) =>
    kind === 'command' ? [`-${name.replaceAll(':', '-')}`] : [],
  )
  return (name, source) =>
    [name, definitionOf(source).name, source.path].some((each) => known.has(each)) ||
    commands.some((command) => `-${name}`.endsWith(command))
}

function linkCommand(tree: Repository['tree'], link: string, target: string): string {
  const mkdir = tree.has(folderOf(link)) ? '' : `mkdir -p ${folderOf(link)} && `
  return `${mkdir}ln -s ${relativeTo(folderOf(link), target)} ${link}`
}

function* unseenBy(
  repository: Repository,
  tool: Tool,
  skills: readonly [AddOn, ...AddOn[]],
  registrations: readonly SkillRegistration[],
): Iterable<UnseenSkill> {
  const { tree, files, onDemandAt } = repository
  const { folder } = skills[0]
  const shared = relativeTo(ownerOf(folder), folder)
  const searched = tool.addOns?.flatMap(({ kind, folders }) => (kind === 'skill' ? folders : [])) ?? []
  const other = SHARED.find((each) => searched.includes(each))
  if (other === undefined || searched.includes(shared)) return
  const own = child(ownerOf(folder), other)
  // The team has a workaround: a script fills the folder, or the instructions send the agent to the skills.
  if (tree.isIgnored(own, true) || tree.isFile(own)) return
  const isTold = (text: string): boolean =>
    files.some(({ tools, source }) => tools.includes(tool.id) && source.text.includes(text))
  if (isTold(shared)) return
  const has = counterpartsIn(registrations)
  for (const skill of skills.filter(({ path }) => folderOf(folderOf(path)) === folder && !tree.isIgnored(path))) {
    const source = tree.source(skill.path)
    const name = nameOf(folderOf(skill.path))
    if (!source || source.blank) continue
    if (tree.has(child(own, name)) || tree.isIgnored(child(own, `${name}/SKILL.md`))) continue
    if (has(name, source)) continue
    // An installer asks which tools are to get a skill.
    if (tree.has(own) && onDemandAt(skill.path)?.installed) continue
    // Only the folder that belongs to no tool says that a skill is meant for all.
    const isMeantForAll = shared === SHARED[0] || isTold(`\`${name}\``)
    const [link, target] = tree.has(own) ? [child(own, name), folderOf(skill.path)] : [own, folder]
    yield {
      at: tree.topOf(skill.path),
      severity: isMeantForAll ? 'warning' : 'note',
      message: `${tool.name} never sees the skill ${name}: it does not look in ${folder}`,
      help: `add a skill in ${own} that points at it, or link it with \`${linkCommand(tree, link, target)}\``,
      tools: [tool.id],
      key: `skill ${tool.id}`,
      wholeFile: true,
      group: `skills ${tool.id} ${folder}`,
      summary: 'not seen',
      fix: pointerTo(skill, source, own, isMeantForAll),
      unseen: { name, tool: tool.name, folder },
    }
  }
}

/** A bare bridge is often a courtesy to visitors. Settings or text of its own show that the team works with a tool. */
function isActivelyUsed({ inventory, files, tree }: Repository, tool: Tool): boolean {
  const signs = [
    ...inventory.candidates.filter((path) => isMeantFor(tool, path)),
    ...files.flatMap(({ path, source }) => (tool.owns?.test(path) && /^[^@#\s]/m.test(source.text) ? path : [])),
  ]
  return !inventory.assumed.includes(tool) && signs.some((path) => !isShipped(tree, path))
}

/** Skills that one tool in use sees and another does not. */
export function* unseenSkills(repository: Repository): Iterable<Report> {
  const { inventory, registrations, tree } = repository
  const shared = inventory.addOns.filter(
    ({ folder }) => SHARED.includes(relativeTo(ownerOf(folder), folder)) && !isShipped(tree, folder),
  )
  for (const tool of inventory.tools.filter((each) => each.recorded && isActivelyUsed(repository, each))) {
    const own = registrations.filter((registration) => registration.tool === tool && registration.kind !== 'subagent')
    for (const skills of groupBy(shared, ({ folder }) => folder).values())
      yield* unseenBy(repository, tool, skills, own)
  }
}

export function collapseSkills(
  { unseen: { tool, folder } }: UnseenSkill,
  reports: readonly UnseenSkill[],
): Pick<Report, 'message'> {
  const names = listOf(
    reports.map(({ unseen }) => unseen.name),
    3,
  )
  return { message: `${tool} never sees ${reports.length} skills (${names}): it does not look in ${folder}` }
}

const LINK_TO_ADD_ONS = /(?:^|\/)\.\w+\/(?:skills|agents|commands)(?:\/[^/.]+)?$/

/** Links to a folder of add-ons, or to a skill's, that hold only their target's path or are broken. */
export function* brokenFolderLinks({ tree, inventory }: Repository): Iterable<Report> {
  for (const path of inventory.candidates.filter((each) => LINK_TO_ADD_ONS.test(each))) {
    const link = tree.linkTarget(path)
    const written = link ?? /^[\w./-]{1,255}$/.exec(tree.source(path)?.text.trim() ?? '')?.[0]
    if (written === undefined) continue
    const target = tree.resolve(folderOf(path), written)
    const common = { at: tree.topOf(path), wholeFile: true as const, summary: written }
    if (link === undefined && tree.isFolder(target)) {
      const message = `${path} is a symlink that was committed as text, so no tool finds ${target} through it`
      yield {
        ...common,
        message,
        help: 'commit a real link, with core.symlinks set to true',
        key: 'link as text',
        group: 'folder as text',
      }
    } else if (
      link !== undefined &&
      !tree.realPath(path) &&
      !tree.isBeyondSight(target) &&
      !tree.isIgnored(target, true)
    ) {
      const message = `${path} is a link to ${target}, which does not exist`
      yield {
        ...common,
        severity: 'warning',
        message,
        help: 'correct the link, or delete it',
        key: 'dangling',
        group: 'dangling',
      }
    }
  }
}
