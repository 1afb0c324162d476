import { bytesWanted, chargedFiles, droppedFiles, offsetOfCut, type Context } from '../../agents/context.ts'
import type { Tool } from '../../agents/tool.ts'
import { capsOf, MEASURES, type Measure } from '../../repository/caps.ts'
import type { Repository } from '../../repository/repository.ts'
import type { Source } from '../../text/source.ts'
import { MAX_FILE_BYTES } from '../../tree/tree.ts'
import { getOrInsert } from '../../util/collections.ts'

/** From this share of a budget on, `byte-budget` gives a note and `split` makes room. */
export const NEARLY_FULL = 0.9

/** A size that some files must not pass together. */
export interface Limit {
  /** The same before and after a move. */
  id: string
  /** `chain`: all that a tool loads in one start folder. `file`: a tool's limit for one file. `cap`: the config's. */
  kind: 'chain' | 'file' | 'cap'
  tool?: Tool
  cwd: string
  sources: Source[]
  measure: Measure
  size: number
  max: number
  /** How to raise it. */
  setting?: string
}

function chainLimit({ environment, tree }: Repository, context: Context): Limit[] {
  const { tool, cwd, budget } = context
  const max = Math.min(budget ?? Infinity, environment.budgets[tool.id] ?? Infinity)
  if (max === Infinity) return []
  const dropped = budget === null ? [] : droppedFiles(context).flatMap(({ path }) => tree.source(path) ?? [])
  const sources = [...chargedFiles(context).map(({ source }) => source), ...dropped]
  const setting = max === budget ? tool.budgetSetting : `budgets.${tool.id} in the config`
  const size = bytesWanted(environment, context)
  return [{ id: `${tool.id} ${cwd}`, kind: 'chain', tool, cwd, sources, measure: 'byte', size, max, setting }]
}

function fileLimits({ tree }: Repository, context: Context): Limit[] {
  const { tool, cwd, files } = context
  const limit = (source: Source, max: number): Limit => {
    const id = `${tool.id} file ${source.path}`
    return { id, kind: 'file', tool, cwd, sources: [source], measure: 'byte', size: source.bytes, max }
  }
  const cut = files.filter((file) => file.limit !== undefined && /\S/.test(file.source.text.slice(offsetOfCut(file))))
  const dropped = context.budget === null ? droppedFiles(context).flatMap(({ path }) => tree.source(path) ?? []) : []
  return [
    ...cut.map(({ source, fits, cutAt }) => limit(source, fits ?? cutAt ?? 0)),
    ...dropped.filter(({ partial }) => partial).map((source) => limit(source, MAX_FILE_BYTES)),
  ]
}

const known = new WeakMap<Repository, Limit[]>()

/** Every budget and cap, and each limit for one file that cuts it. Starts that load the same files count once. */
export function limitsOf(repository: Repository): Limit[] {
  return getOrInsert(known, repository, () => {
    const ofTools = repository.contexts.flatMap((context) => [
      ...chainLimit(repository, context),
      ...fileLimits(repository, context),
    ])
    const caps = capsOf(repository).map(({ source, measure, max }): Limit => {
      const { option, size } = MEASURES[measure]
      const id = `${option} ${source.path}`
      return { id, kind: 'cap', cwd: '', sources: [source], measure, size: size(source), max, setting: option }
    })
    const distinct = new Map<string, Limit>()
    for (const limit of [...ofTools, ...caps]) {
      const key = [limit.tool?.id, limit.measure, limit.max, ...limit.sources.map(({ path }) => path)].join('\0')
      if (!distinct.has(key)) distinct.set(key, limit)
    }
    return [...distinct.values()]
  })
}

export const isOver = ({ size, max }: Limit): boolean => size > max

export const needsRoom = (limit: Limit): boolean =>
  limit.kind === 'chain' ? limit.size >= limit.max * NEARLY_FULL : isOver(limit)
