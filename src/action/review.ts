import { resolve } from 'node:path'
import { review, type PacketOptions } from '../api/review.ts'
import { messageOf } from '../util/wording.ts'
import type { Inputs } from './inputs.ts'

/** Against a base, the questions about code cover only the change, so contradictions take a pass of their own. */
function passes(code: boolean, since: string | undefined): PacketOptions[] {
  if (!code) return [{}]
  return since === undefined ? [{ code }] : [{ since }, { code, since }]
}

/** Stores a model's answers in the checkout, where the lint finds them. Returns what went wrong: that fails no step. */
export async function reviewFirst(
  { review: settings, workspace, config, tools, onlyNew }: Inputs,
  root: string,
  base: string | undefined,
  onMessage: (line: string) => void,
): Promise<string[]> {
  if (!settings) return []
  const { code, ...provider } = settings
  const options = { ...provider, cwd: root, config: config && resolve(workspace, config), tools, onMessage }
  try {
    for (const pass of passes(code, onlyNew ? base : undefined)) {
      const { failures, unread, summary } = await review({ ...options, ...pass })
      if (unread > 0) return [...failures, summary]
      onMessage(summary)
    }
    return []
  } catch (error) {
    return [`The review did not run: ${messageOf(error)}.`]
  }
}
