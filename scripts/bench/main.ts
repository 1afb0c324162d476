import { Command, InvalidArgumentError, Option } from 'commander'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { UsageError } from '../../src/util/usage-error.ts'
import { assertCanIsolate, assertOnlyLoopback, runIsolated } from '../record/isolation.ts'
import { SHAPES, timeGenerated, type Size } from './generated.ts'
import { otherLinters } from './other-linters.ts'
import { timeReal } from './real.ts'
import { method } from './report.ts'
import { ownRuns, RUN_IDS } from './runs.ts'

interface Options {
  sizes: Size[]
  only: string[]
  runs: number
  cli: string
  real?: string
  keep?: string
  others?: string
  isolated?: true
}

const SIZES = Object.keys(SHAPES)
const BUNDLE = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))

const absolute = (file: string): string => path.resolve(file)

function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number from 1.')
  return Number(text)
}

const readOptions = (): Options =>
  new Command('npm run bench --')
    .description('Time the bundled CLI, on generated repositories or on real ones.')
    .addOption(
      new Option('--real <folder>', 'time the git checkouts in this folder')
        .argParser(absolute)
        .conflicts(['sizes', 'keep']),
    )
    .addOption(new Option('--sizes <size...>', 'huge is ten times large').choices(SIZES).default(['small', 'large']))
    .addOption(new Option('--only <run...>', 'time only these uses').choices(RUN_IDS).default(RUN_IDS, 'all'))
    .option('--runs <count>', 'runs for each figure', positiveInteger, 5)
    .option('--cli <file>', 'the bundle to time', absolute, BUNDLE)
    .option('--keep <folder>', 'generate the repositories here, and use them again next time', absolute)
    .option('--others <folder>', 'also time the other linters that are installed here', absolute)
    .addOption(new Option('--isolated').hideHelp())
    .parse()
    .opts<Options>()

async function benchmark({ real, sizes, only, runs, cli, keep, others }: Options, scratch: string): Promise<string> {
  const uses = [...ownRuns(only), ...(others === undefined ? [] : otherLinters(others))]
  const plan = { cli, uses, runs, scratch }
  const table = await (real === undefined ? timeGenerated(plan, sizes, keep ?? scratch) : timeReal(plan, real))
  return `${table}\n\n${method(runs)}`
}

async function main(options: Options): Promise<number> {
  if (!fs.existsSync(options.cli)) throw new UsageError(`${options.cli} is missing. Run \`npm run bundle\` first.`)
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'agentsmd-bench-'))
  try {
    if (options.others !== undefined && !options.isolated) {
      // Other people's code runs without network or environment. All else moves in with it, to keep the runs paired.
      assertCanIsolate()
      return await runIsolated([process.execPath, ...process.execArgv, ...process.argv.slice(1), '--isolated'], scratch)
    }
    if (options.isolated) assertOnlyLoopback()
    console.log(await benchmark(options, scratch))
    return 0
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true })
  }
}

try {
  process.exitCode = await main(readOptions())
} catch (error) {
  if (!(error instanceof UsageError)) throw error
  console.error(error.message)
  process.exitCode = 2
}
