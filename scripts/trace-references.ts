import configMismatch from '../rules/config-mismatch/index.ts'
import { traceChannel, type TraceEvent } from '../rules/shared/exemptions.ts'
import staleCommand from '../rules/stale-command/index.ts'
import stalePath from '../rules/stale-path/index.ts'
import staleSymbol from '../rules/stale-symbol/index.ts'
import { CUES, hasCue } from '../src/prose/extract/exemption-cues.ts'
import { contextAt } from '../src/prose/extract/mention-context.ts'
import type { InstructionFile, Repository } from '../src/repository/repository.ts'
import type { Rule } from '../src/rule/rule.ts'
import { groupBy } from '../src/util/collections.ts'

/** What the four rules about stale text make of each reference in a file, or on one line of it. */
export function traceReferences(repository: Repository, file: InstructionFile, line?: number): string[] {
  const { source, document } = file
  return [stalePath, staleSymbol, staleCommand, configMismatch].flatMap((rule) => {
    const events = eventsFrom(rule, repository).filter(
      (event) => event.source.path === source.path && (line === undefined || source.lineOf(event.range.start) === line),
    )
    return [...groupBy(events, ({ range }) => range.start).values()].flatMap((steps) => {
      const { range } = steps[0]
      const context = contextAt(document, source.text, range)
      const verdict = steps.find((step) => 'exemption' in step)
      const rows = [
        ...steps.filter((step) => step !== verdict).map(({ text }) => ['found', text]),
        ...(verdict
          ? [
              ['cues', CUES.filter((cue) => hasCue(context, cue)).join(', ') || 'none'],
              ['verdict', verdict.text],
              [
                'remedy',
                `rules/${rule.id}/exemptions.ts; for a missing or false cue, CUE_WORDS in src/prose/lexicon/code.ts`,
              ],
            ]
          : []),
      ]
      return [
        `${file.path}:${source.lineOf(range.start)}  ${rule.id}  ${source.text.slice(range.start, range.end)}`,
        ...rows.map(([name = '', text]) => `  ${name.padEnd(8)} ${text}`),
        '',
      ]
    })
  })
}

function eventsFrom(rule: Rule, repository: Repository): TraceEvent[] {
  const events: TraceEvent[] = []
  const listen = (event: unknown): number => events.push(event as TraceEvent)
  traceChannel.subscribe(listen)
  Array.from(rule.check?.(repository, {}) ?? [])
  traceChannel.unsubscribe(listen)
  return events
}
