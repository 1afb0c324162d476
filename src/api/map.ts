import type { Repository } from '../repository/repository.ts'
import { readBaseline } from '../engine/baseline.ts'
import { check } from '../engine/check.ts'
import { explainContext, type ExplainedContext } from '../explain/explanation.ts'
import { collapse, type Located } from '../engine/finding.ts'
import type { Occurrence } from '../engine/occurrence.ts'
import { otherPlaces } from '../report/finding-parts.ts'
import type { MapCell, MapData, MapEntry, MapFile, MapFinding, MapPlace } from '../report/html/map-data.ts'
import { groupBy, getOrInsert, unique } from '../util/collections.ts'
import { maskSecrets } from '../text/secrets.ts'
import type { Source } from '../text/source.ts'
import { pathsBeneath } from '../tree/path-list.ts'
import { folderOf, isOutside, nameOf } from '../tree/paths.ts'
import { openStart, toolsToExplain, type ExplainOptions } from './explain.ts'

/** A list that holds each distinct item once. */
class Table<T> {
  readonly items: T[] = []
  readonly #indexes = new Map<string, number>()

  indexOf(key: string, make: () => T): number {
    return getOrInsert(this.#indexes, key, () => this.items.push(make()) - 1)
  }
}

/** Stores contexts as cells, with their entries, files and texts. */
class Tables {
  readonly cells = new Table<MapCell>()
  readonly entries: MapEntry[] = []
  readonly files = new Table<MapFile>()
  readonly texts = new Table<string>()
  /** A path has few entries, and many cells ask for each. */
  readonly #byPath = new Map<string, { reason: string; rest: string; index: number }[]>()
  readonly #repository: Repository

  constructor(repository: Repository) {
    this.#repository = repository
  }

  add({ budget, bytes, tokens, files, skipped, addOns }: ExplainedContext): number {
    const entries = [
      ...files.map(({ path, when, reason, cutAt }) => this.#entry(path, when, reason, cutAt)),
      ...skipped.map(({ path, reason, waits }) => this.#entry(path, waits ? 'waits' : 'passed', reason, null)),
      ...addOns.map(({ path, state, reason, ...addOn }) =>
        this.#entry(path, state === 'dropped' ? 'passed' : 'offered', reason, null, addOn),
      ),
    ]
    return this.cells.indexOf([budget, bytes, tokens, entries].join(), () => ({ budget, bytes, tokens, entries }))
  }

  #entry(
    path: string,
    fate: MapEntry['fate'],
    reason: string,
    cutAt: number | null,
    addOn?: MapEntry['addOn'],
  ): number {
    const rest = cutAt === null && !addOn ? fate : JSON.stringify([fate, cutAt, addOn])
    const known = getOrInsert(this.#byPath, path, () => [])
    const same = known.find((each) => each.rest === rest && each.reason === reason)
    if (same) return same.index
    const { tree, environment } = this.#repository
    const fetched = environment.remote.get(path)
    const source = typeof fetched === 'object' ? fetched : tree.source(path)
    const index = this.entries.length
    known.push({ reason, rest, index })
    this.entries.push({
      path: maskSecrets(path),
      file: source ? this.#file(source, fate !== 'passed' || this.#isInstructions(path)) : null,
      fate,
      reason: maskSecrets(reason),
      cut: source && cutAt !== null ? cutIn(source, cutAt) : null,
      ...(addOn && { addOn: { ...addOn, name: maskSecrets(addOn.name) } }),
    })
    return index
  }

  /** A file that was refused, such as an imported key file, may be anything, and the page may be passed around. */
  #isInstructions(path: string): boolean {
    const { fileAt, onDemandAt } = this.#repository
    return (fileAt(path) ?? onDemandAt(path)) !== undefined || (!isOutside(path) && nameOf(path) === 'AGENTS.md')
  }

  #file({ path, bytes, text, partial }: Source, withText: boolean): number {
    return this.files.indexOf(`${path}\0${withText}`, () => ({
      path: maskSecrets(path),
      bytes,
      text: withText ? this.texts.indexOf(text, () => text) : null,
      partial,
    }))
  }
}

function cutIn(source: Source, bytes: number): MapEntry['cut'] {
  const offset = source.offsetAtByte(bytes)
  const { line, column } = source.place({ start: offset, end: offset })
  return { bytes, line, column }
}

function placeOf({ path, line, column, endLine, endColumn, label, excerpt }: Located): MapPlace {
  return { path: maskSecrets(path), line, column, endLine, endColumn, label, excerpt: excerpt?.text ?? '' }
}

function findingsOf(occurrences: readonly Occurrence[], repository: Repository): MapFinding[] {
  const groups = groupBy(occurrences, (each) => (each.group === undefined ? each : `${each.rule.id} ${each.group}`))
  return [...groups.values()].flatMap((members, group) =>
    members.flatMap((member) =>
      collapse([member], repository).map((finding) => {
        const { rule, severity, message, help, notes, tools } = finding
        const places = { at: placeOf(finding), related: otherPlaces(finding).map(placeOf) }
        return { id: member.fingerprint, group, rule, severity, message, help, notes, tools, ...places }
      }),
    ),
  )
}

/** What each tool in use has in each start folder at and beneath `folder`, with the texts and the findings. */
export async function mapRepository(options: Omit<ExplainOptions, 'print'> = {}): Promise<MapData> {
  const { workspace, cwd: top, reads } = await openStart(options)
  const { tree, setup } = workspace
  const { repository, occurrences } = check(tree, setup, readBaseline(tree))
  const { inventory } = repository
  const tools = toolsToExplain(inventory, options)
  const folders = new Set([top, ...pathsBeneath(inventory.startFolders, top)])
  const tables = new Tables(repository)
  const starts = [...folders].sort(inTreeOrder).map((folder) => ({
    folder,
    cells: tools.map((tool) => tables.add(explainContext(repository, tool, folder, { reads }))),
  }))

  const shown = new Set(tables.files.items.map(({ path }) => path))
  const byName = new Set([...folders].map((folder) => maskSecrets(folder)))
  const rowOf = ({ path }: MapPlace): string | undefined => {
    let folder = isOutside(path) ? '' : folderOf(path)
    while (folder !== '' && !byName.has(folder)) folder = folderOf(folder)
    return byName.has(folder) ? folder : undefined
  }
  const findings = findingsOf(occurrences, repository).filter(({ at, related }) =>
    [at, ...related].some((place) => shown.has(place.path) || rowOf(place) !== undefined),
  )
  const byRow = groupBy(
    findings.flatMap(({ at, related }, index) => unique([at, ...related].map(rowOf)).map((row) => ({ row, index }))),
    ({ row }) => row,
  )
  workspace.close()
  return {
    name: maskSecrets(nameOf(tree.root)),
    reads: reads.map((path) => maskSecrets(path)),
    home: options.home === true,
    tools: tools.map(({ id, name, recorded }) => ({ id, name, recorded: recorded ?? null })),
    rows: starts.map(({ folder, cells }) => ({
      folder: maskSecrets(folder),
      cells,
      findings: byRow.get(maskSecrets(folder))?.map(({ index }) => index) ?? [],
    })),
    cells: tables.cells.items,
    entries: tables.entries,
    files: tables.files.items,
    texts: tables.texts.items,
    findings,
  }
}

/** Plain order would put "api-docs" between "api" and "api/v1". */
const inTreeOrder = (a: string, b: string): number => (a.replaceAll('/', '\0') < b.replaceAll('/', '\0') ? -1 : 1)
