import type { Command } from 'commander'
import { explain } from '../api/explain.ts'
import { formatExplainText } from '../report/explain-text.ts'
import { safeJson } from '../report/plain.ts'
import {
  commonOptions,
  formatOption,
  repeatable,
  withMachineFlags,
  withRepositoryFlags,
  type CommonFlags,
} from './options.ts'
import { emit, useColour } from './output.ts'

interface Flags extends CommonFlags {
  format: 'text' | 'json'
  read?: string[]
  print?: boolean
}

async function run(folder: string | undefined, flags: Flags): Promise<void> {
  const result = await explain({ ...commonOptions(flags), folder, reads: flags.read, print: flags.print })
  emit(flags.format === 'json' ? safeJson(result) : formatExplainText(result, useColour(flags.output)), flags.output)
}

export function addExplainCommand(program: Command): void {
  const command = program
    .command('explain')
    .description('show what each tool loads, cuts and passes over, and why')
    .argument('[dir]', 'the folder in which the tools are started')
    .addOption(formatOption(['text', 'json']))
    .addOption(repeatable('--read <path>', 'the agent then reads this path'))
    .option('--print', 'also show the text that each tool receives')
  withMachineFlags(withRepositoryFlags(command)).action(run)
}
