// Scores the prose rules on labelled pairs and lines.
import { Command } from 'commander'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import * as v from 'valibot'
import { lint } from '../src/index.ts'

const Pair = v.object({ label: v.picklist(['contradiction', 'duplicate', 'fine']), a: v.string(), b: v.string() })
const Line = v.object({ label: v.picklist(['vague', 'fine']), text: v.string() })

interface Sample {
  label: string
  shown: string
  files: Record<string, string>
}

const readRows = <T>(file: string, schema: v.GenericSchema<T>): T[] =>
  readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .map((line) => v.parse(schema, JSON.parse(line)))

async function score(rule: string, label: string, samples: readonly Sample[], list: boolean): Promise<string> {
  let [labelled, found, falseAlarms] = [0, 0, 0]
  for (const sample of samples) {
    const { findings } = await lint({ files: sample.files, rules: [rule] })
    const [wanted, fired] = [sample.label === label, findings.length > 0]
    if (wanted) labelled++
    if (wanted && fired) found++
    if (!wanted && fired) falseAlarms++
    if (list && wanted !== fired) console.error(`${rule} ${fired ? 'false alarm' : 'missed'}: ${sample.shown}`)
  }
  const share = Math.round((100 * found) / labelled)
  return `| \`${rule}\` | ${found} of ${labelled} (${share}%) | ${falseAlarms} of ${samples.length - labelled} |`
}

const { data, list } = new Command('npm run accuracy --')
  .option(
    '--data <folder>',
    'holds pairs.jsonl and lines.jsonl',
    fileURLToPath(new URL('../test/cases/held-out', import.meta.url)),
  )
  .option('--list', 'show the wrong rows; a row that was seen is no longer held out', false)
  .parse()
  .opts<{ data: string; list: boolean }>()

const pairs = readRows(join(data, 'pairs.jsonl'), Pair).map(({ label, a, b }) => ({
  label,
  shown: JSON.stringify([a, b]),
  files: { 'AGENTS.md': `${a}\n`, 'CLAUDE.md': `@AGENTS.md\n\n${b}\n` },
}))
const lines = readRows(join(data, 'lines.jsonl'), Line).map(({ label, text }) => ({
  label,
  shown: JSON.stringify(text),
  files: { 'AGENTS.md': `${text}\n` },
}))
const rows = [
  await score('contradiction', 'contradiction', pairs, list),
  await score('duplicate-rule', 'duplicate', pairs, list),
  await score('vague-advice', 'vague', lines, list),
]
console.log(['| Rule | Found | False alarms |', '| --- | --- | --- |', ...rows].join('\n'))
