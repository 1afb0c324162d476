// The half that runs the tool. main.ts starts it in isolation with WORKSPACE, PREFIX, TOOL and ONLY.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { PROMPT } from '../record/drivers/driver.ts'
import { driverFor } from '../record/drivers/index.ts'
import { exitWith } from '../record/exit.ts'
import { findInstalled } from '../record/install.ts'
import { assertOnlyLoopback, SYSTEM_PATH } from '../record/isolation.ts'
import { startMock } from '../record/mock-server.ts'
import { stringsIn, type Protocol, type ToolCall } from '../record/protocols/protocol.ts'
import { runProgram } from '../record/run-program.ts'
import { LINE, scenariosFor, type Scenario } from './scenarios.ts'
import { WRITERS, type Writer } from './writers.ts'

const [workspace = '', prefix = '', tool = '', only = ''] = process.argv.slice(2)
const driver = driverFor(tool)
const writer = WRITERS[tool] as Writer

const FILES = {
  'AGENTS.md': `${LINE}\n- The entry point is \`src/main.js\`.\n`,
  'CLAUDE.md': '@AGENTS.md\n',
  'package.json': '{ "scripts": { "test": "node --test", "lint": "eslint" } }\n',
  'src/main.js': 'export const answer = 42\n',
  '.gitignore': 'node_modules\n',
}

/** Codex, for a model that it does not know, and Cline list a skill without its description. */
const OFFERED = /Lint and fix the instructions|^- agentsmd-check:|skills: agentsmd-check/m

/** Fetched where the scenario pulls. Its fault is not the agent's. */
const UPSTREAM = { 'docs/AGENTS.md': '- Read [the notes](docs/older-fault.md).\n' }
/** How often the agent may be sent back or woken before the mock refuses it. */
const SPARE_REQUESTS = 3

/** A project that has our package and hook, and an uncommitted fault for which the agent must not be blamed. */
function buildProject(main: string, { checkout }: Scenario): string {
  const run = (program: string, ...args: string[]): unknown => execFileSync(program, args, { cwd: main, stdio: 'pipe' })
  const commit = (files: Record<string, string>): void => {
    for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(main, name), text)
    run('git', 'add', '--all')
    run('git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--message=start')
  }
  for (const folder of ['src', 'docs', 'node_modules']) fs.mkdirSync(path.join(main, folder), { recursive: true })
  const ours = path.join(main, 'node_modules/agentsmd-check')
  fs.symlinkSync(fileURLToPath(new URL('../..', import.meta.url)), ours)
  run('git', 'init')
  run('node', 'node_modules/agentsmd-check/dist/cli.js', 'hook', 'install', writer.hooks ?? tool)
  commit(FILES)
  run('git', 'switch', '--create', 'upstream')
  commit(UPSTREAM)
  run('git', 'switch', '-')
  if (checkout === 'without our package') fs.unlinkSync(ours)
  const root = checkout === 'linked' ? path.join(main, '../linked') : main
  if (root !== main) run('git', 'worktree', 'add', root)
  fs.appendFileSync(path.join(root, 'AGENTS.md'), '- Read [the guide](docs/older-fault.md).\n')
  return root
}

/** A subagent's requests, which lack the user's prompt, are no turns. The first gets `call`. */
function withSubagent(protocol: Protocol, call: ToolCall | undefined): Protocol {
  let [isSubagent, left] = [false, call]
  return {
    ...protocol,
    isTurn(request) {
      const isTurn = protocol.isTurn(request)
      isSubagent = isTurn && call !== undefined && !stringsIn(request).some((text) => text.includes(PROMPT))
      return isTurn && !isSubagent
    },
    reply(id, scripted) {
      if (!isSubagent) return protocol.reply(id, scripted)
      const reply = protocol.reply(left ? 'call_subagent' : id, left)
      left = undefined
      return reply
    },
  }
}

/** The agent reads AGENTS.md, acts, and then only ever says that it is done. */
async function runSession(program: string, folder: string, scenario: Scenario) {
  const [home, scratch] = [path.join(folder, 'home'), path.join(folder, 'scratch')]
  for (const each of [home, scratch]) fs.mkdirSync(each)
  const root = buildProject(path.join(folder, 'repo'), scenario)
  const guide = path.join(root, 'AGENTS.md')
  const calls = [driver.read(guide), ...(scenario.act(guide) ?? [])]
  // The mock answers an empty slot with a closing word, so a hook that holds the agent back twice is seen to.
  const mock = await startMock(0, {
    protocol: withSubagent(driver.protocol, scenario.subagent),
    calls: calls.concat(Array<ToolCall>(SPARE_REQUESTS)),
    files: new Map(),
  })
  try {
    const places = { url: mock.url, root, cwd: root, home, scratch, cache: path.join(workspace, 'cache') }
    const launch = driver.launch(places)
    const env = { PATH: SYSTEM_PATH, HOME: home, PWD: root, TMPDIR: scratch, GIT_CONFIG_NOSYSTEM: '1', ...launch.env }
    for (const args of launch.runs.slice(0, -1)) await runProgram(program, args, { cwd: root, env })
    const exit = await runProgram(program, writer.allow(launch.runs.at(-1) ?? [], places), { cwd: root, env })
    return { ...exit, root, turns: mock.turns, scripted: calls.length + 1 }
  } finally {
    await mock.close()
  }
}

/** What went wrong, if anything. */
async function attempt(program: string, scenario: Scenario): Promise<string | undefined> {
  const folder = fs.mkdtempSync(path.join(workspace, 'case-'))
  const { code, output, root, turns, scripted } = await runSession(program, folder, scenario)
  const requests = turns.map((turn) => stringsIn(turn).join('\n'))
  const { proof, finding, inBackground } = scenario
  const proofFile = path.join(root, proof[0])
  const first = requests.findIndex((text) => text.includes('agentsmd-check: your changes'))
  const extra = requests.length - scripted
  const checks: [fault: string, passes: boolean][] = [
    [`exit code ${code}`, code === 0],
    ['the tool did not act', fs.existsSync(proofFile) && fs.readFileSync(proofFile, 'utf8').includes(proof[1])],
    [`our words first came in request ${first}`, finding ? (finding.atOnce ? first === 2 : first >= 2) : first === -1],
    ['our finding is missing', !finding || requests[first]?.includes(`[${finding.rule}]`) === true],
    ['the older fault was blamed', !requests.some((text) => /\[stale-path\].*older-fault/.test(text))],
    [`${requests.length} requests`, extra >= 0 && extra <= Number(finding !== undefined) + Number(inBackground ?? 0)],
    ['the skill is not offered', OFFERED.test(requests[0] ?? '')],
    ['a stack trace was shown', ![output, ...requests].some((text) => text.includes('Cannot find module'))],
  ]
  const faults = checks.flatMap(([fault, passes]) => (passes ? [] : [fault]))
  const result = JSON.stringify(turns.slice(2).map((turn) => driver.protocol.latestResult(turn)))
  return faults.length === 0 ? undefined : [faults.join('; '), result.slice(0, 1200), output.slice(-800)].join('\n')
}

await exitWith(async () => {
  assertOnlyLoopback()
  const { program, version } = findInstalled(driver, prefix)
  let failed = false
  for (const scenario of scenariosFor(writer).filter((each) => each.name.includes(only) && each.act(''))) {
    const fault = await attempt(program, scenario)
    console.log(`${fault ? 'failed' : 'passed'}  ${tool} ${version}: ${scenario.name}${fault ? `: ${fault}` : ''}`)
    failed ||= fault !== undefined
  }
  return failed ? 1 : 0
})
