import { nameOf } from '../tree/paths.ts'
import type { Tool } from './tool.ts'
import { aider } from './tools/aider.ts'
import { amp } from './tools/amp.ts'
import { antigravity } from './tools/antigravity.ts'
import { claude } from './tools/claude/index.ts'
import { cline } from './tools/cline.ts'
import { codebuddy } from './tools/codebuddy.ts'
import { codex } from './tools/codex/index.ts'
import { continueDev } from './tools/continue.ts'
import { copilot } from './tools/copilot/index.ts'
import { cursor } from './tools/cursor.ts'
import { factory } from './tools/factory.ts'
import { gemini } from './tools/gemini/index.ts'
import { goose } from './tools/goose.ts'
import { junie } from './tools/junie.ts'
import { kilo } from './tools/kilo.ts'
import { kiro } from './tools/kiro.ts'
import { opencodeV1 } from './tools/opencode/v1.ts'
import { opencode } from './tools/opencode/index.ts'
import { pi } from './tools/pi.ts'
import { qoder } from './tools/qoder.ts'
import { qwen } from './tools/qwen.ts'
import { roo } from './tools/roo.ts'
import { trae } from './tools/trae.ts'
import { warp } from './tools/warp.ts'
import { windsurf } from './tools/windsurf.ts'
import { zed } from './tools/zed.ts'

const LIST = [
  codex,
  claude,
  opencode,
  opencodeV1,
  gemini,
  copilot,
  cursor,
  cline,
  continueDev,
  windsurf,
  qwen,
  pi,
  zed,
  antigravity,
  kiro,
  codebuddy,
  trae,
  qoder,
  amp,
  goose,
  junie,
  warp,
  factory,
  aider,
  kilo,
  roo,
] as const

export type ToolId = (typeof LIST)[number]['id']

export const TOOLS: readonly Tool[] = LIST

/** AGENTS.md, and the names that tools read in its place. */
export const MAIN_NAMES = ['AGENTS.md', ...TOOLS.flatMap(({ bridge }) => bridge?.name ?? [])]

/** One test that rules out most paths, so that a tool which is not in use costs nothing. */
const MAYBE_OWNED = new RegExp(TOOLS.flatMap(({ owns }) => owns?.source ?? []).join('|'), 'i')

/** Whether `path` is an instruction file, a config or a rule of some tool. */
export const isOwned = (path: string): boolean => MAYBE_OWNED.test(path) && TOOLS.some((tool) => tool.owns?.test(path))

/** Whether some tool reads `path` in place of the AGENTS.md beside it. */
export const isOverride = (path: string): boolean => TOOLS.some(({ override }) => override === nameOf(path))
