import * as v from 'valibot'
import { BadAnswer } from '../answers.ts'
import type { Agent } from './agent.ts'

const FLAGS = [
  '--print',
  '--output-format=json',
  '--tools=',
  // No MCP servers, hooks, plugins, skills or memory files. Unlike --bare, it keeps the sign-in.
  '--safe-mode',
  // The user's default may be "plan", which adds orders of its own to the prompt.
  '--permission-mode=dontAsk',
  '--strict-mcp-config',
  '--no-session-persistence',
  '--system-prompt=You review text and answer in JSON.',
]

const Result = v.object({ result: v.string() })
/** With `verbose` in the user's settings, the result is the last of a list of messages. */
const Output = v.pipe(
  v.string(),
  v.parseJson(),
  v.transform((data) => [data].flat().at(-1)),
  Result,
)

function resultIn(stdout: string): string | undefined {
  const parsed = v.safeParse(Output, stdout)
  return parsed.success ? parsed.output.result : undefined
}

export const claudeAgent: Agent = {
  name: 'Claude Code',
  program: 'claude',
  async ask({ text, model, run }) {
    const result = resultIn(await run([...FLAGS, ...(model ? [`--model=${model}`] : [])], text))
    if (result === undefined) throw new BadAnswer('is missing from the output of claude')
    return result
  },
  errorIn: resultIn,
}
