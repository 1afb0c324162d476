import type { Command } from 'commander'
import { diff } from '../api/diff.ts'
import { formatDiffMarkdown, formatDiffText } from '../report/diff.ts'
import { safeJson } from '../report/plain.ts'
import { commonOptions, formatOption, withRepositoryFlags, type CommonFlags } from './options.ts'
import { emit, useColour } from './output.ts'

interface Flags extends CommonFlags {
  format: 'text' | 'json' | 'markdown'
  staged?: boolean
}

async function run(base: string, flags: Flags): Promise<void> {
  const result = await diff({ ...commonOptions(flags), base, staged: flags.staged })
  const formats = {
    text: () => formatDiffText(result, useColour(flags.output)),
    json: () => safeJson(result),
    markdown: () => formatDiffMarkdown(result),
  }
  emit(formats[flags.format](), flags.output)
}

export function addDiffCommand(program: Command): void {
  const command = program
    .command('diff')
    .description('show what each tool gains and loses since a revision')
    .argument('<ref>', 'its merge base with HEAD is compared with the working tree')
    .addOption(formatOption(['text', 'json', 'markdown']))
    .option('--staged', 'compare with what will be committed')
  withRepositoryFlags(command).action(run)
}
