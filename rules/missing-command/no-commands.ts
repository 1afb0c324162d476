import { TASKS, type Task } from '../../src/project/tasks.ts'
import { says } from '../../src/prose/tokenize/phrases.ts'
import { taskMentions } from '../../src/references/task-mentions.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { guideFiles, guideFor } from '../shared/guide.ts'
import { addSection } from './fix.ts'
import { commandsFor, describeCommands, isOnPage, placesInCi } from './suggest.ts'

/** What an agent needs first, where CI does not say. */
const ESSENTIAL: readonly Task[] = ['test', 'lint', 'build']
/** A shorter file is a pointer or a memo. */
const MIN_STATEMENTS = 10

/** Instructions that never say how to test or lint. */
export function noCommands(repository: Repository): Report[] {
  const { files } = repository
  const guide = guideFor(repository, '')
  if (guide.gives('test') || guide.gives('lint')) return []
  // Text that we could not read may hold commands.
  if (files.some(({ source, document }) => source.partial || document.unparsed.length > 0)) return []
  const [main] = guideFiles(repository)
    .filter(({ scope }) => scope.folder === '' && !scope.globs && !scope.onRequest)
    .filter(({ document }) => document.statements.some(({ text }) => !text.startsWith('@')))
    .sort((a, b) => b.source.textBytes - a.source.textBytes)
  // A file that sends the agent on to pages or skills is slim on purpose.
  if (!main || isOnPage(repository, 'test') || isOnPage(repository, 'lint')) return []
  // The commands may be in a misplaced file, which is another rule's fault to report.
  if (guide.project.paths.endingWith('AGENTS.md').some((path) => path.startsWith('.') && !repository.isReceived(path)))
    return []
  const commands = TASKS.filter((task) => !guide.gives(task)).flatMap((task) =>
    commandsFor(repository, main, task).flatMap((each) =>
      each.at || ESSENTIAL.includes(task) ? { task, ...each } : [],
    ),
  )
  const related = placesInCi(commands)
  const anyCommand = files.some((file) => repository.analyse(file, taskMentions).commands.length > 0)
  const isDeliberate = related.length === 0 && (anyCommand || says(main.source.text, 'routing'))
  if (isDeliberate || commands.every(({ task }) => task === 'build' && anyCommand)) return []
  const gated = commands.filter(({ task, at }) => at && task !== 'build')
  return [
    {
      at: main.source.top,
      message: `The instructions give no command for ${guide.gives('build') ? '' : 'building, '}testing or linting`,
      help: `add ${describeCommands(commands, main)}`,
      related,
      fix: addSection(main, commands),
      key: 'no command',
      wholeFile: true,
      ...((gated.length < 2 || main.document.statements.length < MIN_STATEMENTS) && { severity: 'note' }),
    },
  ]
}
