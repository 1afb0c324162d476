import { Option, type Command } from 'commander'
import type { CommonOptions } from '../api/workspace.ts'
import { showProgress } from './output.ts'

export interface CommonFlags {
  tool?: string[]
  config?: string
  home?: boolean
  fetch?: boolean
  cache: boolean
  output?: string
}

/** One value each time, so that it never swallows a PATH. */
export const repeatable = (flags: string, description: string): Option =>
  new Option(flags, `${description}; may be repeated`).argParser((value, earlier?: string[]) => [
    ...(earlier ?? []),
    value,
  ])

export const formatOption = (formats: readonly string[]): Option =>
  new Option('--format <format>', 'the form of the output').choices(formats).default('text')

export const withRepositoryFlags = (command: Command): Command =>
  command
    .option('--output <file>', 'write the output to a file')
    .addOption(repeatable('--tool <id>', 'model this tool, not those that the files suggest'))
    .option('--config <file>', 'use this config, not .agentsmd-check.yml')
    .option('--no-cache', 'neither read nor write the cache')

export const withMachineFlags = (command: Command): Command =>
  command
    .option('--home', "also read the home folder, parent folders, ignored files and the tools' variables")
    .option('--fetch', 'also fetch URL entries')

export const commonOptions = ({ tool, config, home, fetch, cache }: CommonFlags): CommonOptions => ({
  tools: tool,
  config,
  home,
  fetch,
  cache,
  onProgress: showProgress,
})
