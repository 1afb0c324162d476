// The uses of the linter that the benchmark times.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { CACHE_FOLDER } from '../../src/tree/cache-files.ts'
import { UsageError } from '../../src/util/usage-error.ts'
import { runGit } from './git.ts'
import { keystrokes, startServer } from './language-client.ts'
import { environment, median, node, timeProgram, timeWithMemory, type Sample, type Setting } from './measure.ts'
import type { Use } from './time-uses.ts'

const SOURCE = /\.(?:[jt]sx?|py|go|rs|java|kt|php|rb|cs|c|cpp|swift|dart|vue)$/
const KEYSTROKES = 5

const lint = (setting: Setting, ...args: string[]): Sample =>
  timeProgram({ command: node(setting.cli, ...args) }, setting)

function hook(setting: Setting, moment: string): Sample {
  const input = JSON.stringify({ session_id: 'bench', cwd: setting.repository, prompt: 'Go on.' })
  return timeProgram({ command: node(setting.cli, 'hook', 'run', 'claude', moment), input }, setting)
}

/** The larger of the root's guides, or a new one. */
function guideIn({ repository }: Setting): string {
  const [agents, claude] = [path.join(repository, 'AGENTS.md'), path.join(repository, 'CLAUDE.md')]
  const size = (file: string): number => fs.lstatSync(file, { throwIfNoEntry: false })?.size ?? 0
  return size(claude) > size(agents) ? claude : agents
}

/** Gives it a text that no cache has seen. */
const editGuide = (setting: Setting): void =>
  fs.appendFileSync(guideIn(setting), `\n- Name the release train ${randomUUID().slice(0, 8)}.\n`)

function editSource({ repository }: Setting): void {
  const sources = runGit(repository, 'ls-files', '-z')
    .split('\0')
    .filter((file) => SOURCE.test(file))
  const file = sources[sources.length >> 1]
  if (file === undefined) throw new UsageError(`${repository} has no source file to change.`)
  fs.appendFileSync(path.join(repository, file), '\n')
}

const coldRun =
  (...args: string[]): Use['time'] =>
  (setting) =>
    lint(setting, ...args, '--no-cache')

/** Times `run` after `edit`, once `warm` has run in an earlier state. */
const after =
  (
    warm: (setting: Setting) => unknown,
    edit: (setting: Setting) => unknown,
    run: (setting: Setting) => Sample,
  ): Use['time'] =>
  (setting) => {
    warm(setting)
    edit(setting)
    return run(setting)
  }

const nothing = (): void => {}

function startTurn(setting: Setting): void {
  lint(setting)
  hook(setting, 'start')
}

function commitOfSource(setting: Setting): Sample {
  editSource(setting)
  runGit(setting.repository, 'add', '--all')
  return lint(setting, '--pre-commit')
}

/** With a budget that the root's guide does not leave room in for much else. */
function split(setting: Setting): Sample {
  const config = path.join(setting.scratch, 'split.yml')
  const size = fs.statSync(guideIn(setting), { throwIfNoEntry: false })?.size ?? 0
  const bytes = Math.max(1000, Math.round(size * 0.9))
  fs.writeFileSync(config, `budgets:\n  codex: ${bytes}\n  claude: ${bytes}\n`)
  return lint(setting, 'split', '--dry-run', '--no-cache', '--config', config)
}

/** In a repository whose root has its text in CLAUDE.md alone. */
function init(setting: Setting): Sample {
  editGuide(setting)
  const text = fs.readFileSync(guideIn(setting))
  for (const name of ['AGENTS.md', 'CLAUDE.md']) fs.rmSync(path.join(setting.repository, name), { force: true })
  fs.writeFileSync(path.join(setting.repository, 'CLAUDE.md'), text)
  // Else `init` refuses in a repository that ignores the name.
  fs.appendFileSync(path.join(setting.repository, '.gitignore'), '\n!AGENTS.md\n')
  return withoutCache(setting, () => lint(setting, 'init', '--dry-run'))
}

/** For a pull request that edits the guide. It has no token, and posts nothing. */
function action(setting: Setting): Sample {
  const { cli, repository, scratch } = setting
  const base = runGit(repository, 'rev-parse', 'HEAD').trim()
  editGuide(setting)
  runGit(repository, 'add', '--all')
  runGit(repository, 'commit', '--quiet', '--message=Edit the guide')
  const [event, output] = [path.join(scratch, 'event.json'), path.join(scratch, 'output.txt')]
  fs.writeFileSync(event, JSON.stringify({ pull_request: { base: { sha: base } } }))
  fs.writeFileSync(output, '')
  const env = {
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: event,
    GITHUB_OUTPUT: output,
    GITHUB_STEP_SUMMARY: output,
  }
  return withoutCache(setting, () => timeProgram({ command: node(path.join(cli, '../action.js')), env }, setting))
}

/** For what has no `--no-cache`. */
function withoutCache({ repository }: Setting, run: () => Sample): Sample {
  const folder = path.join(repository, '.git', CACHE_FOLDER)
  const aside = `${folder}-aside`
  fs.mkdirSync(folder, { recursive: true })
  fs.renameSync(folder, aside)
  try {
    return run()
  } finally {
    fs.rmSync(folder, { recursive: true, force: true })
    fs.renameSync(aside, folder)
  }
}

/** From a keystroke in the guide to its diagnostics. */
async function editor(setting: Setting): Promise<Sample> {
  editGuide(setting)
  const guide = guideIn(setting)
  const saved = fs.readFileSync(guide, 'utf8')
  const server = await startServer(setting.cli, setting.repository, guide, environment(setting.scratch))
  try {
    await server.show(saved)
    const [typist, times] = [keystrokes(saved), [] as number[]]
    while (times.length < KEYSTROKES) times.push(await server.show(typist.next().value))
    return { milliseconds: median(times) }
  } finally {
    server.stop()
  }
}

const RUNS: Record<string, Use> = {
  cold: { name: 'No cache', time: (setting) => timeWithMemory([setting.cli, '--no-cache'], setting) },
  guide: { name: 'One guide changed', time: after(nothing, editGuide, lint) },
  unchanged: { name: 'Nothing changed', time: after(lint, nothing, lint) },
  'agent-code': { name: 'The agent edits code', time: after(startTurn, editSource, (each) => hook(each, 'stop')) },
  'agent-guide': { name: 'The agent edits a guide', time: after(startTurn, editGuide, (each) => hook(each, 'edit')) },
  commit: { name: 'A commit of code', time: after(commitOfSource, nothing, commitOfSource) },
  base: { name: '`--base`', time: after(nothing, editGuide, (each) => lint(each, '--base', 'HEAD', '--no-cache')) },
  fix: { name: '`--fix --unsafe`', time: coldRun('--fix', '--unsafe', '--dry-run') },
  split: { name: '`split`', time: split },
  init: { name: '`init`', time: init },
  review: { name: '`review --code --print`', time: coldRun('review', '--code', '--print') },
  action: { name: 'The Action', time: action },
  editor: { name: 'A keystroke in the editor', time: editor },
}

export const RUN_IDS = Object.keys(RUNS)

export const ownRuns = (ids: readonly string[]): Use[] => ids.flatMap((id) => RUNS[id] ?? [])
