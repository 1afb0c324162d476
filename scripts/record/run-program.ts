import { spawn } from 'node:child_process'
import { once } from 'node:events'

const TIME_LIMIT_MS = 180_000

export interface Exit {
  /** Null if the program was killed, as it is at the time limit. */
  code: number | null
  output: string
}

/** Runs a program in a process group of its own, and leaves none of that group behind. */
export async function runProgram(
  program: string,
  args: readonly string[],
  options: { cwd: string; env: Record<string, string> },
): Promise<Exit> {
  const child = spawn(program, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (chunk: string) => (output += chunk))
  }
  const endGroup = (): void => {
    try {
      if (child.pid !== undefined) process.kill(-child.pid, 'SIGKILL')
    } catch {
      // The group is already empty.
    }
  }
  const timer = setTimeout(() => {
    output += `\nStopped after ${TIME_LIMIT_MS / 1000} s.`
    endGroup()
    // A daemon that left the group may still hold the pipes open.
    child.stdout.destroy()
    child.stderr.destroy()
  }, TIME_LIMIT_MS)
  child.on('exit', endGroup)
  await once(child, 'close').finally(() => clearTimeout(timer))
  return { code: child.exitCode, output }
}
