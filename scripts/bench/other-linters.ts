import fs from 'node:fs'
import path from 'node:path'
import { UsageError } from '../../src/util/usage-error.ts'
import { node, timeProgram } from './measure.ts'
import type { Use } from './time-uses.ts'

/** How each is installed in a folder, and its program and arguments there. */
const LINTERS = {
  agnix: ['pip install --target . agnix', 'bin/agnix', '.'],
  '@yawlabs/ctxlint': ['npm install @yawlabs/ctxlint', 'node_modules/@yawlabs/ctxlint/dist/index.js'],
  'claude-code-lint': [
    'npm install claude-code-lint',
    'node_modules/claude-code-lint/bin/claudelint',
    'check-all',
    '--no-cache',
  ],
} as const

export const OTHERS_LIMIT_MS = 30_000

export function otherLinters(folder: string): Use[] {
  const installed = Object.entries(LINTERS).flatMap(([name, [install, program, ...args]]): Use | [] => {
    const file = path.join(folder, program)
    if (!fs.existsSync(file)) return []
    const command = install.startsWith('npm') ? node(file, ...args) : ([file, ...args] as const)
    return { name, time: (setting) => timeProgram({ command, limit: OTHERS_LIMIT_MS }, setting) }
  })
  if (installed.length > 0) return installed
  const ways = Object.values(LINTERS).map(([install]) => `\`${install}\``)
  throw new UsageError(`${folder} holds no other linter. Run there any of ${ways.join(', ')}.`)
}
