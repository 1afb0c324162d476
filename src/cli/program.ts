import { Command, CommanderError } from 'commander'
import { VERSION } from '../util/version.ts'
import { UsageError } from '../util/usage-error.ts'
import { messageOf } from '../util/wording.ts'
import { addDiffCommand } from './diff-command.ts'
import { addExplainCommand } from './explain-command.ts'
import { addHookCommand } from './hook-command.ts'
import { addInitCommand } from './init-command.ts'
import { addLintCommand } from './lint-command.ts'
import { addLspCommand } from './lsp-command.ts'
import { say } from './output.ts'
import { addReviewCommand } from './review-command.ts'
import { addRulesCommand } from './rules-command.ts'
import { addSplitCommand } from './split-command.ts'

function fail(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return
  const known = error instanceof UsageError || error instanceof CommanderError
  const message = messageOf(error)
    .replace(/^error: /, '')
    .replace(/\n(?=\()/, ' ')
  say(`agentsmd-check: ${known ? message : `internal error, please report it: ${message}`}`)
  if (!known && process.env.AGENTSMD_CHECK_DEBUG) console.error(error)
  process.exitCode = 2
}

// A reader that has seen enough, such as `head`, closes the pipe; the exit code still tells the result.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(new UsageError(`cannot write the output: ${error.message}`))
})

/** The subcommand would not see it, and `--dry-run init` would write. */
function refuseEarlyFlags(program: Command, subcommand: Command): void {
  const early = program.options.find((option) => program.getOptionValueSource(option.attributeName()) === 'cli')
  if (!early) return
  const name = subcommand.name()
  const known = subcommand.options.some(({ long }) => long === early.long)
  throw new UsageError(known ? `put ${early.long} after "${name}"` : `"${name}" does not take ${early.long}`)
}

const program = new Command('agentsmd-check')
  .description('Lint the instructions that coding agents really receive.')
  .version(VERSION)
  .enablePositionalOptions()
  .hook('preSubcommand', refuseEarlyFlags)
  .exitOverride()
  .configureOutput({ outputError: () => undefined })
  .addHelpText(
    'after',
    '\nExit 0: nothing at or above --fail-on. 1: findings. 2: bad usage or config, or a fault of ours.',
  )
for (const add of [
  addLintCommand,
  addExplainCommand,
  addDiffCommand,
  addRulesCommand,
  addInitCommand,
  addSplitCommand,
  addHookCommand,
  addReviewCommand,
  addLspCommand,
])
  add(program)
// Without `from`, Commander would misread the arguments under Electron, which desktop editors start us with.
void program.parseAsync(process.argv, { from: 'node' }).catch(fail)
