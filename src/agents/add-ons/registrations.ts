import { trimmedBody } from '../../markdown/front-matter.ts'
import type { Source } from '../../text/source.ts'
import { child, folderOf, nameOf } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { getOrInsert, sum, unique } from '../../util/collections.ts'
import type { Session } from '../session.ts'
import type { Tool } from '../tool.ts'
import { definitionOf, type Definition, type Fault } from './definition.ts'
import { filesIn, outermost, type AddOn } from './find.ts'
import type { Search } from './search.ts'

/** One add-on as one tool registers it. */
export interface SkillRegistration extends AddOn {
  tool: Tool
  source: Source
  definition: Definition
  name: string
  /** `name-only`: the model is not given its description. `by-hand`: it is sent only when the user calls it. */
  state: 'listed' | 'name-only' | 'by-hand' | 'dropped'
  /** What the model is told of it. */
  listing: string
  /** The tool finds it only after a read. */
  late: boolean
  /** Why it is dropped or has lost its description: a fault, another of its name, or the room for the listing. */
  cause?: Fault | SkillRegistration | 'no room'
}

/** The folders of a search, in order. */
function searchFolders(session: Session, { folders, from }: Search, below: readonly string[]): string[] {
  const { cwd, tool } = session
  const root = session.nearestWith(['.git'])
  const levels = {
    'start folder': [cwd],
    'git root': [root ?? cwd],
    'all above': session.upFrom(cwd),
    default: session.upFrom(cwd, root ?? cwd),
  }[from ?? 'default']
  return folders.flatMap((folder) => {
    if (!folder.startsWith('~/')) return [...levels, ...below].flatMap((level) => session.existing(level, [folder]))
    const [top = '', variable] =
      Object.entries(tool.homeVariables ?? {}).find(([key]) => folder.startsWith(`~/${key}/`)) ?? []
    const home = session.personal(top, variable)
    return home === undefined ? [] : [child(home, folder.slice(child('~', child(top, '')).length))]
  })
}

/** The paths within `folder` that the search takes for add-ons. */
function foundIn(tree: Tree, folder: string, { kind, files, nests }: Search): string[] {
  const inner = filesIn(tree, folder).map((path) => path.slice(folder.length + 1))
  const found = inner.filter((path) => files.test(path) && !/(?:^|\/)\./.test(path))
  return kind !== 'skill' || nests ? found : outermost(found)
}

/** A skill's folder, or a file without its extension. In a command's name, a subfolder becomes a prefix. */
function nameByPath({ kind }: Search, inner: string): string {
  const stem = inner.replace(/\/SKILL\.md$|(?:\.agent|\.prompt)?\.\w+$/, '')
  return kind === 'command' ? stem.replaceAll('/', ':') : nameOf(stem)
}

function findFaults(
  tree: Tree,
  folder: string,
  path: string,
  { keys, declaredIn }: Search,
  definition: Definition,
): Fault[] {
  const isDeclared =
    declaredIn !== undefined && tree.source(child(folderOf(folder), declaredIn))?.text.includes(`/${nameOf(path)}`)
  const faults = definition.faults.filter((fault) => !isDeclared || fault === 'unparsed')
  if (keys && Object.keys(definition.keys).some((key) => !keys.includes(key))) faults.push('unknown-key')
  if (tree.linkTarget(path) !== undefined) faults.push('linked-file')
  if (tree.linkTarget(folderOf(path)) !== undefined) faults.push('linked-folder')
  return faults
}

const firstLine = ({ text }: Source): string => /^.*/.exec(trimmedBody(text))?.[0].slice(0, 100) ?? ''

type Verdict = Pick<SkillRegistration, 'state' | 'listing' | 'cause'>

function classify(
  search: Search,
  faults: readonly Fault[],
  source: Source,
  name: string,
  definition: Definition,
): Verdict {
  const fatal = faults.find((fault) => search.drops?.includes(fault))
  if (fatal) return { state: 'dropped', listing: '', cause: fatal }
  const cause = faults.find((fault) => search.hidesDescription?.includes(fault))
  const isManual = !cause && search.isManual?.(definition.keys)
  if (search.lists === 'nothing' || isManual) return { state: 'by-hand', listing: '' }
  if (search.lists === 'name') return { state: 'name-only', listing: name }
  if (cause) return { state: 'name-only', listing: `${name}: ${firstLine(source)}`, cause }
  const description = (definition.description || firstLine(source)).slice(0, search.keeps)
  return { state: 'listed', listing: `${name}: ${description}` }
}

/** Past the room, the tool lists names alone. */
function fitListing(registrations: readonly SkillRegistration[], room = Infinity): void {
  const listed = registrations.filter(({ kind, state, late }) => kind !== 'subagent' && state === 'listed' && !late)
  let left = room - sum(listed, ({ name }) => name.length)
  for (const registration of listed) {
    const cost = registration.listing.length - registration.name.length
    if (cost <= left) left -= cost
    else Object.assign(registration, { state: 'name-only', listing: registration.name, cause: 'no room' })
  }
}

/** The add-ons that the session's tool finds, each real file once. */
export function registerAddOns(session: Session): SkillRegistration[] {
  const { tool, tree } = session
  const below = session.reads().flatMap(({ folder }) => session.enter(folder))
  const registrations = new Map<string, SkillRegistration>()
  const winners = new Map<string, SkillRegistration>()
  const add = (search: Search, folder: string, inner: string, late: boolean): void => {
    const { kind, identity } = search
    const path = child(folder, inner)
    const source = tree.source(path)
    if (!source || (registrations.has(source.path) && registrations.get(source.path)?.state !== 'dropped')) return
    const definition = definitionOf(source, search.repair)
    const name = (identity !== 'path' && definition.name) || nameByPath(search, inner)
    const verdict = classify(search, findFaults(tree, folder, path, search, definition), source, name, definition)
    const registration: SkillRegistration = { kind, path, folder, tool, source, definition, name, late, ...verdict }
    registrations.set(source.path, registration)
    if (registration.state === 'dropped' || identity === 'none') return
    // Commands that the model can call share their names with skills.
    const space = kind === 'command' && search.lists === undefined ? 'skill' : kind
    const winner = getOrInsert(winners, `${space} ${name}`, () => registration)
    if (winner !== registration) Object.assign(registration, { state: 'dropped', listing: '', cause: winner })
  }
  for (const search of tool.addOns ?? []) {
    const atStart = searchFolders(session, search, [])
    for (const folder of unique([...atStart, ...(search.onRead ? searchFolders(session, search, below) : [])])) {
      for (const inner of foundIn(tree, folder, search)) add(search, folder, inner, !atStart.includes(folder))
    }
  }
  fitListing([...registrations.values()], tool.listingRoom)
  return [...registrations.values()]
}
