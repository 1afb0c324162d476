import type { Command } from 'commander'
import { init, type InitOptions } from '../api/init.ts'
import { showChanges } from './changes.ts'

async function run(cwd: string | undefined, { dryRun = false, ruleFiles }: InitOptions): Promise<void> {
  showChanges(await init({ cwd, dryRun, ruleFiles }), dryRun)
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description("move the tools' shared text to AGENTS.md and leave bridges, or write a first AGENTS.md")
    .argument('[dir]', 'a folder of the repository')
    .option('--rule-files', 'also move rule files that always load or cover exactly one folder')
    .option('--dry-run', 'print a diff and write nothing')
    .action(run)
}
