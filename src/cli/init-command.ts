import type { Command } from 'commander'
import { init } from '../api/init.ts'
import { showChanges } from './changes.ts'

async function run(cwd: string | undefined, { dryRun = false }: { dryRun?: boolean }): Promise<void> {
  showChanges(await init({ cwd, dryRun }), dryRun)
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description("move the tools' shared text to AGENTS.md and leave bridges, or write a first AGENTS.md")
    .argument('[dir]', 'a folder of the repository')
    .option('--dry-run', 'print a diff and write nothing')
    .action(run)
}
