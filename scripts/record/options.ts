import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { Command, Option } from 'commander'
import { UsageError } from '../../src/util/usage-error.ts'
import { messageOf } from '../../src/util/wording.ts'
import { parseRecording, type RecordedCase, type Recording } from './cases.ts'
import type { Driver } from './drivers/driver.ts'
import { driverFor, RECORDED_TOOLS } from './drivers/index.ts'

interface Flags {
  version: string
  installed?: string
  cases?: string
  only?: string
  write?: boolean
  dump?: string
}

interface Options extends Omit<Flags, 'cases' | 'only'> {
  driver: Driver
  file: string
  recording: Recording
  selected: RecordedCase[]
}

function readRecording(file: string, tool: string): Recording {
  let recording: Recording
  try {
    recording = parseRecording(fs.readFileSync(file, 'utf8'))
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${messageOf(error)}`)
  }
  if (recording.tool !== tool) throw new UsageError(`${file} holds cases for ${recording.tool}, not for ${tool}.`)
  return recording
}

/** Reads the command line and the case file that it names. */
export function readOptions(args: readonly string[]): Options {
  const command = new Command('npm run record --')
    .description('Replay loader cases through a real tool and report what changed.')
    .argument('<tool>', RECORDED_TOOLS.join(', '))
    .option('--version <version>', 'the version or tag to install', 'latest')
    .addOption(new Option('--installed <folder>', 'use the copy that is installed in <folder>').conflicts('version'))
    .option('--cases <file>', 'the case file (default: test/recordings/<tool>.json)')
    .option('--only <regex>', 'replay only the cases whose name matches')
    .option('--write', 'store the results in the case file')
    .option('--dump <folder>', "keep each case's requests and output")
    .exitOverride()
    .parse(args, { from: 'user' })
  const [tool = ''] = command.args
  const { cases, only = '', ...flags } = command.opts<Flags>()

  const driver = driverFor(tool)
  const file = path.resolve(cases ?? fileURLToPath(new URL(`../../test/recordings/${tool}.json`, import.meta.url)))
  const recording = readRecording(file, tool)
  const pattern = new RegExp(only)
  const selected = recording.cases.filter(({ name }) => pattern.test(name))
  if (selected.length === 0) throw new UsageError(`No case in ${file} matches ${String(pattern)}.`)
  return { ...flags, driver, file, recording, selected }
}
