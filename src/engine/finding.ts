import type { Repository } from '../repository/repository.ts'
import { TOOL_IDS, type ToolId } from '../agents/tool-id.ts'
import { groupBy, unique } from '../util/collections.ts'
import type { Fix } from '../text/fix.ts'
import type { Place } from '../text/position.ts'
import { maskSecrets } from '../text/secrets.ts'
import type { Occurrence } from './occurrence.ts'
import { SEVERITIES, type Related, type Severity } from '../rule/rule.ts'

/** The first line of a place, or a window on a long one. `start` and `end` mark the place in `text`. */
export interface Excerpt {
  text: string
  start: number
  end: number
}

export interface Located extends Place {
  /** What this place is, or empty. */
  label: string
  excerpt?: Excerpt
  /** Where each place of a grouped finding has related places of its own, this one's: the rule that it repeats, say. */
  counterparts?: Located[]
}

export interface Finding extends Located {
  rule: string
  severity: Severity
  message: string
  help: string
  /** Further facts, one a line. */
  notes: string[]
  tools: ToolId[]
  /** Stays the same when lines move and files are renamed. */
  fingerprint: string
  related: Located[]
  /** Against a base: the changed lines that brought it about, where those are not its own. */
  cause?: Located
  /** `safe`: `--fix` has a fix for it. `unsafe`: `--fix --unsafe` has. */
  fixable: 'safe' | 'unsafe' | null
  /** The changes that the rule proposes. `fix` makes them only if no tool loses a rule by them. */
  fixes: Fix[]
}

const WINDOW = { before: 50, total: 140 }

function excerptAt(repository: Repository, at: Place): Excerpt | undefined {
  const source = repository.fileAt(at.path)?.source ?? repository.tree.source(at.path)
  if (source?.path !== at.path) return undefined
  const line = source.line(at.line)
  const [start, end] = [at.column - 1, at.endLine > at.line ? line.length : at.endColumn - 1]
  const onWholeCharacter = (offset: number): number => offset + Number(/[\udc00-\udfff]/.test(line[offset] ?? ''))
  const from = line.length > WINDOW.total ? onWholeCharacter(Math.max(0, start - WINDOW.before)) : 0
  const to = onWholeCharacter(Math.min(line.length, from + WINDOW.total))
  const shift = from - Number(from > 0)
  const text = `${from > 0 ? '…' : ''}${line.slice(from, to)}${to < line.length ? '…' : ''}`
  return { text, start: start - shift, end: Math.min(end, to) - shift }
}

const leaderFirst = (a: Occurrence, b: Occurrence): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || Number(!a.leads) - Number(!b.leads)

function fixability(fixes: readonly Fix[]): Finding['fixable'] {
  if (fixes.length === 0) return null
  return fixes.some(({ safe }) => safe) ? 'safe' : 'unsafe'
}

const placeKey = ({ at }: Pick<Related, 'at'>): string =>
  [at.path, at.line, at.column, at.endLine, at.endColumn].join('\0')

const distinct = (places: readonly Related[]): Related[] =>
  [...groupBy(places, placeKey).values()].map(([place]) => place)

/** The related places of each occurrence, by its own place. Empty where all share them, as then nothing is paired. */
function counterpartsIn(group: readonly Occurrence[]): Map<string, Related[]> {
  const own = [...groupBy(group, placeKey)].map(
    ([key, same]) => [key, distinct(same.flatMap(({ related }) => related ?? []))] as const,
  )
  const kinds = new Set(own.map(([, related]) => related.map(placeKey).join('\n')))
  return new Map(kinds.size > 1 ? own.filter(([, related]) => related.length > 0) : [])
}

/** Turns occurrences into findings; those of one group become one. */
export function collapse(occurrences: readonly Occurrence[], repository: Repository): Finding[] {
  const locate = ({ at, label }: Related, wholeFile = false): Located => {
    const { path, line, column, endLine, endColumn } = at
    // The first line stands for the file, and says nothing about the fault.
    const excerpt = wholeFile && line === 1 && column === 1 ? undefined : excerptAt(repository, at)
    return { label: maskSecrets(label), path, line, column, endLine, endColumn, excerpt }
  }
  const groups = groupBy(occurrences, (each) => (each.group === undefined ? each : `${each.rule.id}\0${each.group}`))
  return [...groups.values()].map((group) => {
    group.sort(leaderFirst)
    const [first] = group
    const many = group.length > 1
    const words = { ...first, ...(many ? first.rule.collapse?.(group) : {}) }
    const members = many
      ? group.map((each) => ({ at: each.at, label: each.summary ?? each.label ?? each.message }))
      : []
    const counterparts = counterpartsIn(group)
    const related = distinct([...members, ...group.flatMap((each) => each.related ?? [])]).map((place) => {
      const own = counterparts.get(placeKey(place))?.map((each) => locate(each, first.wholeFile))
      return { ...locate(place, first.wholeFile), ...(own && { counterparts: own }) }
    })
    const manual = group.flatMap((each) => (each.manual ? [`needs a person: ${each.manual}`] : []))
    const fixes = unique(group.flatMap((each) => (each.fix && !each.manual ? [each.fix] : [])))
    const cause = group.find((each) => each.cause)?.cause
    return {
      rule: first.rule.id,
      severity: first.severity,
      message: maskSecrets(words.message),
      help: maskSecrets(words.help),
      notes: [...(words.notes ?? []), ...new Set(manual)].map((note) => maskSecrets(note)),
      tools: TOOL_IDS.filter((id) => group.some(({ tools }) => tools.includes(id))),
      ...locate({ at: first.at, label: first.label ?? '' }, first.wholeFile && !first.label),
      fingerprint: first.fingerprint,
      related,
      ...(cause && { cause: locate(cause) }),
      fixable: fixability(fixes),
      fixes,
    }
  })
}
