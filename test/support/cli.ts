import { spawnSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { cleanEnv } from './folders.ts'

export const bundle = (name) => fileURLToPath(new URL(`../../dist/${name}.js`, import.meta.url))

/** Runs the bundled CLI as a process. A last argument that is an object holds further variables. */
export function cli(cwd, ...args) {
  const env = { ...cleanEnv, ...(typeof args.at(-1) === 'object' ? args.pop() : {}) }
  const options = { cwd, env, encoding: 'utf8', maxBuffer: Infinity }
  const { status, stdout, stderr } = spawnSync(process.execPath, [bundle('cli'), ...args], options)
  return { status, stdout, stderr }
}

/** The findings of a run, each as `rule path:line`. */
export const found = (cwd, ...args) =>
  JSON.parse(cli(cwd, '--format', 'json', ...args).stdout).findings.map(
    ({ rule, path, line }) => `${rule} ${path}:${line}`,
  )
