import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { UsageError } from '../../src/util/usage-error.ts'

export const SYSTEM_PATH = [path.dirname(process.execPath), '/usr/bin', '/bin', '/usr/sbin', '/sbin'].join(':')

/** The arguments of `unshare` that run a command with nothing but loopback. */
function isolated(command: readonly string[]): string[] {
  const { uid, gid } = os.userInfo()
  // The process namespace ends any daemon that a tool leaves behind.
  const namespaces = ['--map-root-user', '--net', '--pid', '--mount-proc', '--kill-child']
  // The shell stays as the first process, to reap orphans.
  const withLoopback = ['sh', '-c', 'ip link set lo up && "$@"; exit $?', 'sh']
  // Only `ip` needs root. Codex names a folder in /tmp after the user id, and fails if that is someone else's.
  const asCaller = ['unshare', `--map-user=${uid}`, `--map-group=${gid}`]
  return [...namespaces, ...withLoopback, ...asCaller, ...command]
}

/** What some tool looks for in the folders above its start folder. */
const INHERITED = [
  'AGENTS.md',
  'CLAUDE.md',
  'CLAUDE.local.md',
  'CODEBUDDY.md',
  'CONTEXT.md',
  'GEMINI.md',
  'QWEN.md',
  'opencode.json',
  'opencode.jsonc',
  '.agents',
  '.claude',
  '.codebuddy',
  '.opencode',
  '.git',
  '.hg',
]

export function assertCanIsolate(): void {
  const need = 'The recorder runs tools only in a network namespace that has nothing but loopback'
  if (process.platform !== 'linux') throw new UsageError(`${need}, which takes Linux.`)
  const { status, error, stderr } = spawnSync('unshare', isolated(['true']), {
    env: { PATH: SYSTEM_PATH },
    encoding: 'utf8',
  })
  if (status === 0) return
  const cause = error?.message ?? stderr.trim()
  throw new UsageError(`${need}. That takes unshare, ip and the right to create user namespaces (${cause}).`)
}

export function assertOnlyLoopback(interfaces = os.networkInterfaces()): void {
  const addresses = Object.values(interfaces).flatMap((list) => list ?? [])
  if (addresses.length === 0 || addresses.some(({ internal }) => !internal)) {
    throw new UsageError('Loopback must be the only network here. Start the recorder with `npm run record`.')
  }
}

export function assertNothingInherited(folder: string): void {
  const stray = INHERITED.map((name) => path.join(folder, name)).find((entry) => fs.existsSync(entry))
  if (stray) throw new UsageError(`${stray} would leak into every case. Set TMPDIR to a folder outside ${folder}.`)
  if (folder !== path.dirname(folder)) assertNothingInherited(path.dirname(folder))
}

/** Runs a command with only loopback and none of our environment, and returns its exit code. */
export async function runIsolated(command: readonly string[], workspace: string): Promise<number> {
  const env = { PATH: SYSTEM_PATH, HOME: workspace, TMPDIR: workspace }
  const child = spawn('unshare', isolated(command), { env, stdio: ['ignore', 'inherit', 'inherit'] })
  // unshare ignores gentler signals while it waits.
  const stop = (): boolean => child.kill('SIGKILL')
  process.once('SIGINT', stop).once('SIGTERM', stop)
  await once(child, 'close')
  process.off('SIGINT', stop).off('SIGTERM', stop)
  return child.exitCode ?? 2
}
