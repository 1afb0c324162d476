import { hasCue } from '../../src/prose/extract/exemption-cues.ts'
import { contextAt } from '../../src/prose/extract/mention-context.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'

/** `npm run test` and `npm test` are one command. */
const normalise = (command: string): string => `${command.replace(/\s+/g, ' ').replace(/^(\w+) run /, '$1 ')} `

/** Whether `file`, or one that loads with it, forbids the command or its program. */
export const isForbidden = (repository: Repository, file: InstructionFile, command: string): boolean =>
  [file, ...repository.above(file)].some(({ document, source }) =>
    document.codeSpans.some(
      (span) =>
        normalise(command).startsWith(normalise(span.text)) &&
        hasCue(contextAt(document, source.text, span), 'forbidden'),
    ),
  )
