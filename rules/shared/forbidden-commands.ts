import type { Analysis } from '../../src/markdown/analysis.ts'
import type { Range } from '../../src/text/position.ts'
import { groupBy } from '../../src/util/collections.ts'
import { hasCue } from '../../src/prose/extract/exemption-cues.ts'
import { contextAt } from '../../src/prose/extract/mention-context.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'

/** `npm run test` and `npm test` are one command. */
const normalise = (command: string): string => `${command.replace(/\s+/g, ' ').replace(/^(\w+) run /, '$1 ')} `

const spansByCommand: Analysis<Record<string, Range[]>> = {
  name: 'code-spans-by-command',
  run: ({ codeSpans }) => Object.fromEntries(groupBy(codeSpans, ({ text }) => normalise(text))),
}

/** Whether `file`, or one that loads with it, forbids the command or its program. */
export function isForbidden(repository: Repository, file: InstructionFile, command: string): boolean {
  const whole = normalise(command)
  const starts = [...whole.matchAll(/ /g)].map(({ index }) => whole.slice(0, index + 1))
  return [file, ...repository.above(file)].some((each) =>
    starts
      .flatMap((start) => repository.analyse(each, spansByCommand)[start] ?? [])
      .some((span) => hasCue(contextAt(each.document, each.source.text, span), 'forbidden')),
  )
}
