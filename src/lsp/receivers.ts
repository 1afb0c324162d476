// Who receives a line, and where a tool stops reading.
import { MarkupKind, type Hover, type InlayHint } from 'vscode-languageserver'
import { reasonFor } from '../agents/add-ons/faults.ts'
import type { SkillRegistration } from '../agents/add-ons/registrations.ts'
import { droppedFiles, offsetOfCut, type Context, type LoadedFile, type Skipped } from '../agents/context.ts'
import type { Tool } from '../agents/tool.ts'
import { bodyStartOf } from '../markdown/front-matter.ts'
import { visible } from '../report/plain.ts'
import type { Repository } from '../repository/repository.ts'
import { maskSecrets } from '../text/secrets.ts'
import type { Source } from '../text/source.ts'
import { folderLabel } from '../tree/paths.ts'
import { groupBy, unique } from '../util/collections.ts'
import { listOf } from '../util/wording.ts'
import { toEditorRange } from './diagnostics.ts'

interface Arrival {
  context: Context
  file: LoadedFile
}

const arrivalsOf = (contexts: readonly Context[], path: string): Arrival[] =>
  contexts.flatMap((context) => context.files.flatMap((file) => (file.source.path === path ? [{ context, file }] : [])))

const startedIn = (contexts: readonly Context[]): string =>
  `when started in ${listOf(unique(contexts.map(({ cwd }) => folderLabel(cwd))), 3, 'or')}`

function howItArrives({ context, file }: Arrival): string {
  if (file.when === 'read') return `on a read (${file.reason})`
  if (file.when === 'later') return file.reason
  const start = context.cwd === '' ? 'at the start' : startedIn([context])
  return file.via === 'name' ? start : `${start} (${file.reason})`
}

/** A sign for whether a tool gets the line, and the words after the tool's name. */
type Fate = [sign: '✓' | '·' | '✗', words: string]

function fateOfAddOn(offer: SkillRegistration, line: number): Fate {
  const { state, source, kind } = offer
  if (state === 'dropped') return ['✗', reasonFor(offer)]
  const isHead = source.lineRange(line).start < bodyStartOf(source.text)
  if (state === 'listed' && isHead) return ['✓', 'the name and the description at the start']
  return ['·', reasonFor(offer) || `when the ${kind} is called`]
}

function fateOfLine(arrivals: readonly Arrival[], dropped: readonly Context[], source: Source, line: number): Fate {
  const { start, end } = source.lineRange(line)
  const isCut = ({ file }: Arrival): boolean => file.cutAt !== null && offsetOfCut(file) < Math.max(end, start + 1)
  const lostIn = [...arrivals.filter(isCut).map(({ context }) => context), ...dropped]
  const loss = `past the cut ${startedIn(lostIn)}`
  const whole = arrivals.find((each) => !isCut(each))
  if (!whole) return ['✗', loss]
  const text = start + Math.max(0, source.line(line).search(/\S/))
  const isRemoved = whole.file.rewrites?.().some((each) => !each.text && each.start <= text && end <= each.end)
  if (isRemoved) return ['✗', 'removes this line before it sends the file']
  return [whole.file.when === 'later' ? '·' : '✓', howItArrives(whole) + (lostIn.length > 0 ? `; ${loss}` : '')]
}

/** Nothing where the tool never comes across the file. */
function fateWith(tool: Tool, repository: Repository, source: Source, line: number): Fate | undefined {
  const { tree, registrations, onDemandAt } = repository
  const contexts = repository.contexts.filter((context) => context.tool === tool)
  const isThis = ({ path }: Skipped): boolean => tree.realPath(path) === source.path
  const arrivals = arrivalsOf(contexts, source.path)
  const dropped = contexts.filter((context) => droppedFiles(context).some(isThis))
  if (arrivals.length > 0) return fateOfLine(arrivals, dropped, source, line)
  const offer = registrations.find((each) => each.tool === tool && each.source.path === source.path)
  if (offer) return fateOfAddOn(offer, line)
  const refusal = contexts.flatMap(({ skipped }) => skipped).find(isThis)
  if (refusal) return ['✗', refusal.reason]
  const page = onDemandAt(source.path)
  const isSentThere = page?.kind.endsWith('page') && page.tools.includes(tool.id)
  return isSentThere ? ['·', 'only if the agent opens this page'] : undefined
}

/** Nothing in a file that no tool in use comes across. */
export function hoverAt(repository: Repository, path: string, line: number): Hover | undefined {
  const source = repository.tree.source(path)
  const fates = repository.inventory.tools.map((tool) => ({
    tool,
    fate: source && fateWith(tool, repository, source, line),
  }))
  if (!fates.some(({ fate }) => fate)) return undefined
  const lines = fates.map(({ tool, fate: [sign, words] = ['✗', 'does not load this file'] }) =>
    visible(maskSecrets(`${sign} ${tool.name}: ${words}`)),
  )
  // Plain text, because paths and reasons are the repository's words.
  return { contents: { kind: MarkupKind.PlainText, value: ['Who receives this line', ...lines].join('\n') } }
}

export function cutMarksIn({ contexts }: Repository, path: string): InlayHint[] {
  const cut = arrivalsOf(contexts, path).filter(({ file }) => file.cutAt !== null)
  const alike = groupBy(cut, ({ context, file }) => `${context.tool.id} ${file.cutAt}`)
  return [...alike.values()].map((arrivals) => {
    const [{ context, file }] = arrivals
    const offset = offsetOfCut(file)
    return {
      position: toEditorRange(file.source.place({ start: offset, end: offset })).start,
      label: `✂ ${context.tool.name} stops here`,
      tooltip: visible(
        maskSecrets(file.limit ?? `The budget runs out ${startedIn(arrivals.map((each) => each.context))}.`),
      ),
      paddingLeft: true,
      paddingRight: true,
    }
  })
}
