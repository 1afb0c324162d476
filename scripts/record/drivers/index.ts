import type { ToolId } from '../../../src/agents/tool-id.ts'
import { UsageError } from '../../../src/util/usage-error.ts'
import { listOf } from '../../../src/util/wording.ts'
import { aider } from './aider.ts'
import { claude } from './claude.ts'
import { cline } from './cline.ts'
import { codebuddy } from './codebuddy.ts'
import { codex } from './codex.ts'
import { continueCli } from './continue.ts'
import { copilot } from './copilot.ts'
import type { Driver } from './driver.ts'
import { factory } from './factory.ts'
import { gemini } from './gemini.ts'
import { kilo, opencode, opencodeV1 } from './opencode.ts'
import { pi } from './pi.ts'
import { qwen } from './qwen.ts'

const DRIVERS: ReadonlyMap<string, Driver> = new Map<ToolId, Driver>([
  ['codex', codex],
  ['claude', claude],
  ['opencode', opencode],
  ['opencode-v1', opencodeV1],
  ['gemini', gemini],
  ['copilot', copilot],
  ['cline', cline],
  ['continue', continueCli],
  ['qwen', qwen],
  ['pi', pi],
  ['codebuddy', codebuddy],
  ['kilo', kilo],
  ['factory', factory],
  ['aider', aider],
])

export const RECORDED_TOOLS = [...DRIVERS.keys()]

export function driverFor(tool: string): Driver {
  const driver = DRIVERS.get(tool)
  if (!driver) throw new UsageError(`Cannot record "${tool}". Choose ${listOf(RECORDED_TOOLS, Infinity, 'or')}.`)
  return driver
}
