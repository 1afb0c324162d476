import type { Command } from 'commander'
import { split, type SplitChain, type SplitOptions } from '../api/split.ts'
import { DEFAULT_FOLDER } from '../fix/split/names.ts'
import { count, thousands } from '../util/wording.ts'
import { showChanges } from './changes.ts'
import { say } from './output.ts'

function chainLines(chains: readonly SplitChain[]): string[] {
  const width = chains.reduce((most, { name }) => Math.max(most, name.length), 0)
  const figure = (value: number): string => thousands(value).padStart(7)
  return chains.map(
    ({ name, before, after, max, unit }) =>
      `  ${name.padEnd(width)} ${figure(before)} -> ${figure(after)} of ${count(max, unit)}`,
  )
}

async function run(cwd: string | undefined, flags: SplitOptions): Promise<void> {
  const { chains, fits, notices, ...changes } = await split({ ...flags, cwd })
  showChanges({ ...changes, notices: [] }, flags.dryRun === true)
  say(chains.length > 0 ? 'Before and after:' : 'Every budget and cap has room, so there is nothing to move.')
  for (const line of [...chainLines(chains), ...notices]) say(line)
  if (!fits) process.exitCode = 1
}

export function addSplitCommand(program: Command): void {
  program
    .command('split')
    .description('move text to linked pages, until no tool cuts any and every budget and cap has room')
    .argument('[dir]', 'a folder of the repository')
    .option('--dry-run', 'print a diff and write nothing')
    .option('--folder <path>', "where pages go: from each guide's folder, or after a / from the root", DEFAULT_FOLDER)
    .option('--config <file>', 'the config, in place of .agentsmd-check.yml')
    .option('--no-cache', 'neither read nor write the cache')
    .action(run)
}
