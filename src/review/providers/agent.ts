import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { x } from 'tinyexec'
import { maskSecrets } from '../../text/secrets.ts'
import { errorCodeOf, quote } from '../../util/wording.ts'
import { ProviderError, timedOut, type ModelProvider } from './provider.ts'

/** What an agent's module gets for one packet. */
export interface Job {
  text: string
  model: string | undefined
  /** A folder for files of our own, beside the empty one in which the program runs. */
  scratch: string
  /** Runs the program and returns what it printed. */
  run: (args: readonly string[], input?: string) => Promise<string>
}

/** How to make a coding agent answer a text without any tool. */
export interface Agent {
  name: string
  program: string
  env?: Record<string, string>
  ask(job: Job): Promise<string>
  /** Why it failed, if its output says. */
  errorIn(stdout: string): string | undefined
}

/** Even without tools, an agent attaches the file that a prompt names as `@path`, and the skill named as `$name`. */
const withoutMentions = (text: string): string => text.replaceAll('@', '＠').replaceAll('$', '＄')

async function run(
  agent: Agent,
  args: readonly string[],
  stdin: string,
  cwd: string,
  timeout: number,
): Promise<string> {
  const { program, env } = agent
  const signal = AbortSignal.timeout(Math.ceil(timeout * 1000))
  const options = { stdin, signal, nodePath: false, nodeOptions: { cwd, env: { ...env, PWD: cwd } } }
  const { exitCode, stdout, stderr } = await x(program, args, options).then(undefined, (error: unknown) => {
    if (signal.aborted) throw timedOut(timeout)
    const code = errorCodeOf(error)
    throw new ProviderError(
      code === 'ENOENT' ? `${program} is not on the PATH` : `${program} failed (${code})`,
      'never',
    )
  })
  if (signal.aborted) throw timedOut(timeout)
  if (exitCode === 0) return stdout
  const cause = agent.errorIn(stdout) ?? /^error\b.*/im.exec(stderr)?.[0] ?? stderr.trim().split('\n').at(-1) ?? ''
  // The agent has made its own retries.
  throw new ProviderError(`${program} failed: ${cause ? quote(maskSecrets(cause), 200) : `exit ${exitCode}`}`, 'never')
}

/** The user's own installation, with their sign-in, started in an empty folder. */
export const agentProvider = (agent: Agent, model: string | undefined, timeout: number): ModelProvider => ({
  name: `${agent.name} and the provider that it is set up for`,
  async ask({ text }) {
    const scratch = mkdtempSync(join(tmpdir(), 'agentsmd-check-'))
    try {
      const cwd = join(scratch, 'empty')
      mkdirSync(cwd)
      return await agent.ask({
        text: withoutMentions(text),
        model,
        scratch,
        run: (args, input = '') => run(agent, args, input, cwd, timeout),
      })
    } finally {
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
    }
  },
})
