// Codex has no switch for "no tools". They come from features, MCP servers and the catalog's entry for the model.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { dig, stringsOf } from '../../util/collections.ts'
import type { Agent, Job } from './agent.ts'
import { ProviderError } from './provider.ts'

const FLAGS = ['--json', '--ephemeral', '--skip-git-repo-check', '--sandbox=read-only']
const SETTINGS = [
  'web_search="disabled"',
  'tools.update_plan.enabled=false',
  'tools.experimental_request_user_input.enabled=false',
]
/** The features by which it signs in and reaches its provider. */
const NEEDED = /(?:^|_)(?:auth|proxy|api_key|identity)(?:_|$)/
const NO_TOOLS = {
  shell_type: 'disabled',
  tool_mode: null,
  apply_patch_tool_type: null,
  multi_agent_version: null,
  supports_search_tool: false,
  experimental_supported_tools: [],
}

const Json = v.pipe(v.string(), v.parseJson())
const Servers = v.pipe(Json, v.array(v.object({ name: v.string() })))
const Catalog = v.pipe(Json, v.object({ models: v.array(v.looseObject({})) }))

const unknownOutput = (command: string): ProviderError =>
  new ProviderError(`the output of "codex ${command}" is new to us, so we cannot turn its tools off`, 'never')

async function query<T>(
  { run }: Job,
  command: string,
  schema: v.GenericSchema<string, T>,
  flags: string[] = [],
): Promise<T> {
  const parsed = v.safeParse(schema, await run([...command.split(' '), ...flags]))
  if (!parsed.success) throw unknownOutput(command)
  return parsed.output
}

/** Asks the installed version what it has, so that a feature that it gains later is off too. */
async function withoutTools(job: Job): Promise<string[]> {
  const features = [...(await job.run(['features', 'list'])).matchAll(/^(\S+) +(?!removed)\w.* true\r?$/gm)]
  if (features.length === 0) throw unknownOutput('features list')
  const disabled = features.flatMap(([, name = '']) => (NEEDED.test(name) ? [] : [`--disable=${name}`]))
  const servers = await query(job, 'mcp list --json', Servers, disabled)
  const { models } = await query(job, 'debug models', Catalog)
  const catalog = join(job.scratch, 'models.json')
  writeFileSync(catalog, JSON.stringify({ models: models.map((model) => ({ ...model, ...NO_TOOLS })) }))
  const settings = [
    ...SETTINGS,
    `mcp_servers={${servers.map(({ name }) => `${JSON.stringify(name)}={enabled=false}`).join()}}`,
    `model_catalog_json=${JSON.stringify(catalog)}`,
  ]
  return [...disabled, ...settings.flatMap((setting) => ['-c', setting])]
}

const eventsIn = (stdout: string): unknown[] => stdout.split('\n').map((line) => v.safeParse(Json, line).output)

export const codexAgent: Agent = {
  name: 'Codex',
  program: 'codex',
  // Without a place to run in, Codex refuses every tool that touches a file or starts a process.
  env: { CODEX_EXEC_SERVER_URL: 'none' },
  async ask(job) {
    const model = job.model ? [`--model=${job.model}`] : []
    const stdout = await job.run(['exec', ...FLAGS, ...(await withoutTools(job)), ...model, '-'], job.text)
    const last = eventsIn(stdout).findLast((event) => dig(event, 'item', 'type') === 'agent_message')
    return stringsOf(dig(last, 'item', 'text')).join('')
  },
  errorIn: (stdout) => stringsOf(eventsIn(stdout).map((event) => dig(event, 'error', 'message'))).at(-1),
}
