// Types into an instruction file through the bundled language server, and times each answer.
import { Command } from 'commander'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { SHAPES } from './generated.ts'
import { keystrokes, startServer } from './language-client.ts'
import { ensureRepository } from './repository.ts'

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url))
const SAMPLES = 5

const percentile = (times: readonly number[], share: number): string =>
  `${times.toSorted((a, b) => a - b)[Math.floor(times.length * share)]?.toFixed(0)} ms`

const mebibytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MiB`

async function benchmark(root: string, file: string, edits: number): Promise<void> {
  const saved = fs.readFileSync(file, 'utf8')
  const server = await startServer(CLI, root, file)
  try {
    console.log(`First diagnostics: ${(await server.show(saved)).toFixed(0)} ms\n`)
    console.log('| Edits | Median | 95th percentile | CPU for each | Held after GC | Resident |')
    console.log('| --: | --: | --: | --: | --: | --: |')
    const [typist, all, batch] = [keystrokes(saved), [] as number[], Math.ceil(edits / SAMPLES)]
    for (let before = await server.usage(); all.length < edits;) {
      const times: number[] = []
      while (times.length < batch) times.push(await server.show(typist.next().value))
      all.push(...times)
      const after = await server.usage()
      const cpu = `${((after.cpu - before.cpu) / 1000 / batch).toFixed(0)} ms`
      const cells = [percentile(times, 0.5), percentile(times, 0.95), cpu, mebibytes(after.held), mebibytes(after.rss)]
      console.log(`| ${all.length} | ${cells.join(' | ')} |`)
      before = after
    }
    console.log(`\nMedian of all: ${percentile(all, 0.5)}`)
  } finally {
    server.stop()
  }
}

const command = new Command('npm run bench:editor --')
  .description('Time the language server from a keystroke to its diagnostics, and watch its memory.')
  .argument('[file]', 'an instruction file of any repository; by default, one of a generated one with 5,000 files')
  .option('--edits <count>', 'keystrokes', Number, 1000)
  .parse()
const { edits } = command.opts<{ edits: number }>()
if (!(edits >= 1)) command.error('--edits must be a number from 1.')
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'agentsmd-bench-'))
try {
  const file = path.resolve(command.args[0] ?? path.join(scratch, 'shop/AGENTS.md'))
  if (command.args.length === 0) ensureRepository(path.dirname(file), SHAPES.medium)
  await benchmark(path.dirname(file), file, edits)
} finally {
  fs.rmSync(scratch, { recursive: true, force: true })
}
