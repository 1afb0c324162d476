import { Option, type Command } from 'commander'
import { updateBaseline } from '../api/baseline.ts'
import { fix } from '../api/fix.ts'
import { lint, type LintOptions } from '../api/lint.ts'
import { VERSION } from '../util/version.ts'
import { BASELINE_NAME } from '../engine/baseline.ts'
import { FAIL_ON, fails, type FailOn, type LintResult } from '../engine/result.ts'
import { formatGithub } from '../report/github.ts'
import { formatGitlab } from '../report/gitlab.ts'
import { formatJson } from '../report/json.ts'
import { formatMarkdown } from '../report/markdown.ts'
import { allNotices } from '../report/silenced.ts'
import { formatSarif } from '../report/sarif.ts'
import { formatText } from '../report/text.ts'
import { UsageError } from '../util/usage-error.ts'
import { count } from '../util/wording.ts'
import { showChanges } from './changes.ts'
import {
  commonOptions,
  formatOption,
  repeatable,
  withMachineFlags,
  withRepositoryFlags,
  type CommonFlags,
} from './options.ts'
import { emit, say, useColour } from './output.ts'
import { runPreCommit, runRecorded } from './recorded-run.ts'

const FORMATS = {
  text: (result, file, options) => formatText(result, useColour(file), options),
  json: (result) => formatJson(result),
  sarif: (result) => formatSarif(result, VERSION),
  github: (result, _file, options) => formatGithub(result, options),
  gitlab: (result) => formatGitlab(result),
  markdown: (result, _file, options) => formatMarkdown(result, options),
} satisfies Record<
  string,
  (result: LintResult, file: string | undefined, options: { allNotes: boolean; failOn: FailOn }) => string
>

interface Flags extends CommonFlags {
  format: keyof typeof FORMATS
  failOn: FailOn
  sarif?: string
  rule?: string[]
  notes?: boolean
  quiet?: boolean
  staged?: boolean
  preCommit?: boolean
  base?: string
  writeBaseline?: boolean
  fix?: boolean
  unsafe?: boolean
  dryRun?: boolean
}

/** Returns what it printed. */
function report(result: LintResult, flags: Flags): string {
  // What fails the run is always shown.
  const least = flags.failOn === 'never' ? 'error' : flags.failOn
  const findings = flags.quiet
    ? result.findings.filter((finding) => fails({ findings: [finding] }, least))
    : result.findings
  // It is meant for code scanning, which closes every alert that an upload leaves out.
  if (flags.sarif !== undefined) emit(FORMATS.sarif({ ...result, findings: result.allFindings }), flags.sarif)
  const allNotes = flags.notes || flags.rule !== undefined || flags.failOn === 'note'
  const text = FORMATS[flags.format]({ ...result, findings }, flags.output, { allNotes, failOn: flags.failOn })
  emit(text, flags.output)
  if (flags.format === 'gitlab') for (const notice of allNotices(result)) say(notice)
  process.exitCode = fails(result, flags.failOn) ? 1 : 0
  return text
}

async function runFix(options: LintOptions, flags: Flags): Promise<void> {
  const { unsafe, dryRun = false } = flags
  const { remaining, ...changes } = await fix({ ...options, unsafe, dryRun })
  showChanges(changes, dryRun, flags.output)
  if (!dryRun) return void report(remaining, flags)
  if (changes.applied.length === 0) say('Nothing to fix.')
  process.exitCode = fails(remaining, flags.failOn) ? 1 : 0
}

const writesOnlyStdout = ({ format, output, sarif }: Flags): boolean =>
  format !== 'gitlab' && output === undefined && sarif === undefined

async function run(paths: string[], flags: Flags): Promise<void> {
  const { rule, staged, preCommit, base } = flags
  const options: LintOptions = { ...commonOptions(flags), paths, rules: rule, staged, preCommit, base }
  if (flags.unsafe && !flags.fix) throw new UsageError('--unsafe needs --fix')
  if (flags.dryRun && !flags.fix) throw new UsageError('--dry-run needs --fix')
  if (flags.writeBaseline) {
    const { entries, unjudged } = await updateBaseline(options)
    if (entries === 0) say(`There is nothing to accept, so ${BASELINE_NAME} has no entries.`)
    else say(`${BASELINE_NAME} now has ${count(entries, 'entry', 'entries')}, one for each place. Commit it.`)
    if (unjudged > 0) say(`Kept ${count(unjudged, 'entry', 'entries')} that a shallow or partial clone cannot judge.`)
  } else if (flags.fix) await runFix(options, flags)
  else if (!writesOnlyStdout(flags)) report(await lint(options), flags)
  else if (preCommit && flags.format === 'text') await runPreCommit(options, (result) => report(result, flags))
  else await runRecorded(options, (result) => report(result, flags))
}

export function addLintCommand(program: Command): void {
  program
    .argument('[path...]', 'the repository around these is read; findings that touch them are shown')
    .addOption(formatOption(Object.keys(FORMATS)))
    .option('--sarif <file>', 'also write SARIF to a file')
    .addOption(
      new Option('--fail-on <level>', 'exit 1 for findings at or above this level').choices(FAIL_ON).default('error'),
    )
    .addOption(repeatable('--rule <id>', 'run only this rule'))
    .addOption(new Option('--notes', 'show every note, not only the first five').conflicts('quiet'))
    .option('--quiet', 'show only errors, and whatever else fails the run')
    .option('--staged', 'lint what will be committed')
    .option('--base <ref>', 'report only findings that are new since the merge base')
    .addOption(
      new Option('--pre-commit', 'for hooks: what the staged changes introduce, or all if none are staged').conflicts(
        'base',
      ),
    )
    .addOption(
      new Option('--write-baseline', "accept today's findings, and report only others from then on").conflicts([
        'fix',
        'base',
        'staged',
        'preCommit',
        'home',
      ]),
    )
    .addOption(new Option('--fix', 'make the changes that cannot alter meaning').conflicts(['staged', 'preCommit']))
    .option('--unsafe', 'with --fix: also those that need review')
    .addOption(new Option('--dry-run', 'with --fix: print a diff and write nothing').conflicts('sarif'))
  withMachineFlags(withRepositoryFlags(program)).action(run)
}
