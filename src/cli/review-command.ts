import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { Option, type Command } from 'commander'
import { lint } from '../api/lint.ts'
import type { PacketOptions, ReviewPacket } from '../api/review.ts'
import { safeJson, visible, withoutCommands } from '../report/plain.ts'
import { formatText } from '../report/text.ts'
import { decode } from '../text/decode.ts'
import { UsageError } from '../util/usage-error.ts'
import { errorCodeOf } from '../util/wording.ts'
import { repeatable } from './options.ts'
import { emit, say, useColour } from './output.ts'

interface Flags extends Pick<PacketOptions, 'code' | 'base' | 'packetSize' | 'all' | 'config' | 'cache'> {
  print?: boolean
  json?: boolean
  answers?: string
  with?: string
  endpoint?: string
  model?: string
  timeout?: number
  tool?: string[]
}

async function readAnswers(file: string): Promise<string> {
  try {
    return decode(await (file === '-' ? buffer(process.stdin) : readFile(file))).text
  } catch (error) {
    throw new UsageError(`cannot read ${file} (${errorCodeOf(error)})`)
  }
}

function print(packets: readonly ReviewPacket[], { json: asJson, code, base }: Flags): void {
  const text = packets.map((packet) => packet.text).join('\n')
  emit(asJson ? safeJson(packets) : withoutCommands(text.split('\n').map(visible).join('\n')))
  const flags = `${code ? ' --code' : ''}${base === undefined ? '' : ` --base ${base}`}`
  if (packets.length === 0) say('No text is due for review; --all includes what was read before.')
  else say(`Give the answers to: agentsmd-check review${flags} --answers FILE`)
}

async function run(cwd: string | undefined, flags: Flags): Promise<void> {
  if ([flags.print, flags.answers, flags.with, flags.endpoint].filter((each) => each !== undefined).length !== 1)
    throw new UsageError('review needs one of --print, --answers, --with and --endpoint')
  const { review, reviewPackets } = await import('../api/review.ts')
  const options = { ...flags, cwd, tools: flags.tool, onMessage: say }
  if (flags.print) return print(await reviewPackets(options), flags)
  const answers = flags.answers === undefined ? undefined : await readAnswers(flags.answers)
  const { stored, failures, summary } = await review({ ...options, answers })
  const result = stored > 0 ? await lint({ ...options, rules: ['contradiction', 'untrue-statement'] }) : undefined
  if (result?.findings.length) emit(formatText(result, useColour(undefined)))
  for (const line of [...failures, summary]) say(line)
  if (failures.length > 0) process.exitCode = 2
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description('have a model look for contradictions and untrue statements, and store them for every later lint')
    .argument('[dir]', 'a folder of the repository')
    .option('--code', 'also hold the statements against the code; this sends lines of tracked files')
    .option('--base <ref>', 'send only what the changes since this revision concern')
    .option('--print', 'print the packets, for any model')
    .addOption(new Option('--json', 'print them as a JSON list').implies({ print: true }))
    .option('--answers <file>', 'check and store a model\'s answers; "-" is standard input')
    .addOption(new Option('--with <agent>', 'ask your installed agent, with no tools').choices(['claude', 'codex']))
    .option('--endpoint <url>', 'ask an OpenAI-compatible server, with the key in AGENTSMD_CHECK_API_KEY')
    .option('--model <name>', 'the model of the endpoint or the agent')
    .option('--packet-size <bytes>', 'the most to send at once (default: 100000)', Number)
    .option('--timeout <seconds>', 'how long to wait for each answer (default: 300)', Number)
    .option('--all', 'also send what an earlier review has read')
    .addOption(repeatable('--tool <id>', 'model this tool, not those that the files suggest'))
    .option('--config <file>', 'use this config, not .agentsmd-check.yml')
    .option('--no-cache', 'neither read nor write the cache')
    .action(run)
}
