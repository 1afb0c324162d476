import { execFile, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { bundle } from './cli.ts'
import { cleanEnv, git, read, temporaryFolder, write } from './folders.ts'

/** Fetches one commit as actions/checkout does. A depth of 0 fetches every branch too. */
export function checkout(origin, ref, depth) {
  const root = temporaryFolder()
  const url = pathToFileURL(origin).href
  git(root, 'init', '--quiet')
  if (depth === 0) git(root, 'fetch', '--quiet', url, '+refs/heads/*:refs/remotes/origin/*')
  git(root, 'fetch', '--quiet', ...(depth === 0 ? [] : [`--depth=${depth}`]), url, ref)
  git(root, 'checkout', '--quiet', '--detach', 'FETCH_HEAD')
  return root
}

/** The workflow commands in a log, found as the runner finds them. */
export function commandsIn(log) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, properties = '', message] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/s.exec(line) ?? []
    if (!name) return []
    const pairs = properties
      .split(',')
      .flatMap((pair) => (pair ? [pair.split(/=(.*)/s, 2).map(decodeURIComponent)] : []))
    return [{ name, ...Object.fromEntries(pairs), message: decodeURIComponent(message) }]
  })
}

function prepare(workspace, { event = 'workflow_dispatch', payload = {}, sha, inputs = {}, env = {} } = {}) {
  const runner = write(temporaryFolder(), { 'event.json': JSON.stringify(payload), output: '', summary: '' })
  const options = {
    cwd: workspace,
    encoding: 'utf8',
    maxBuffer: Infinity,
    env: {
      ...cleanEnv,
      GITHUB_ACTIONS: 'true',
      GITHUB_WORKSPACE: workspace,
      GITHUB_EVENT_NAME: event,
      GITHUB_EVENT_PATH: path.join(runner, 'event.json'),
      GITHUB_SHA: sha,
      GITHUB_OUTPUT: path.join(runner, 'output'),
      GITHUB_STEP_SUMMARY: path.join(runner, 'summary'),
      RUNNER_TEMP: runner,
      ...Object.fromEntries(Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
      ...env,
    },
  }
  return { runner, options }
}

/** Runs the bundled Action as the runner does. */
export function action(workspace, run) {
  const { runner, options } = prepare(workspace, run)
  return collect(runner, spawnSync(process.execPath, [bundle('action')], options))
}

/** The same, while a server in this process answers it. */
export function actionAsync(workspace, run) {
  const { runner, options } = prepare(workspace, run)
  return new Promise((done) => {
    execFile(process.execPath, [bundle('action')], options, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr }),
    )
  }).then((result) => collect(runner, result))
}

function collect(runner, { status, stdout, stderr }) {
  const written = read(runner, 'output').matchAll(/^([\w-]+)<<(\S+)\r?\n(.*)\r?\n\2/gm)
  const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]))
  const commands = commandsIn(stdout + stderr)
  return {
    status,
    stderr,
    commands,
    /** Each as `level rule path:line`. */
    annotations: commands.flatMap(({ name, title, file, line }) =>
      file ? [`${name} ${title.replace('agentsmd-check: ', '')} ${file}:${line}`] : [],
    ),
    /** What it says about the run itself. */
    remarks: commands.flatMap(({ name, file, message }) => (file ? [] : [`${name} ${message}`])),
    outputs,
    summary: read(runner, 'summary'),
    sarif: outputs['sarif-file'] && JSON.parse(fs.readFileSync(outputs['sarif-file'], 'utf8')),
  }
}
