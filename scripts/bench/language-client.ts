// Plays an editor against the bundled language server.
import { fork } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { pathToFileURL } from 'node:url'
import { createMessageConnection, PublishDiagnosticsNotification } from 'vscode-languageserver/node'

/** Loaded into the server, where it answers each message with what the process holds and has used. */
const PROBE = `process.on('message', () => {
  const { user, system } = process.cpuUsage()
  gc()
  const { heapUsed, external, rss } = process.memoryUsage()
  process.send({ held: heapUsed + external, rss, cpu: user + system })
})`

interface Usage {
  held: number
  rss: number
  /** In microseconds, without that of git. */
  cpu: number
}

/** One more character each time, so no text comes twice, and every half-typed name is looked for. */
export function* keystrokes(saved: string): Generator<string, never> {
  for (let round = 1; ; round++) {
    const line = `- Step ${round}: run \`npm run check${round}\` after you change \`parseOrder${round}\` in \`src/v${round}/orders.ts\`.`
    for (let typed = 3; typed <= line.length; typed++) yield `${saved}\n## Part ${round}\n\n${line.slice(0, typed)}\n`
  }
}

export async function startServer(cli: string, root: string, file: string, env = process.env) {
  const execArgv = ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(PROBE)}`]
  const server = fork(cli, ['lsp', '--stdio'], { execArgv, env, stdio: ['pipe', 'pipe', 'inherit', 'ipc'] })
  if (!server.stdout || !server.stdin) throw new Error('The server has no pipes.')
  const connection = createMessageConnection(server.stdout, server.stdin)
  const uri = pathToFileURL(file).href
  const answers = new EventEmitter()
  connection.onNotification(PublishDiagnosticsNotification.type, (answer) => {
    const fault = answer.diagnostics.find(({ code }) => code === undefined)
    if (fault) answers.emit('error', new Error(`The server cannot lint: ${JSON.stringify(fault.message)}`))
    else if (answer.uri === uri) answers.emit(String(answer.version))
  })
  connection.onNotification(
    'window/showMessage',
    (shown) => void answers.emit('error', new Error(JSON.stringify(shown))),
  )
  connection.listen()
  await connection.sendRequest('initialize', { capabilities: {}, rootUri: pathToFileURL(root).href })
  await connection.sendNotification('initialized', {})
  let version = 0
  return {
    /** Resolves to the milliseconds until the diagnostics of this text have come. */
    async show(text: string): Promise<number> {
      const start = performance.now()
      const answer = once(answers, String(++version))
      await (version === 1
        ? connection.sendNotification('textDocument/didOpen', { textDocument: { uri, version, text } })
        : connection.sendNotification('textDocument/didChange', {
            textDocument: { uri, version },
            contentChanges: [{ text }],
          }))
      await answer
      return performance.now() - start
    },
    async usage(): Promise<Usage> {
      server.send('')
      return (await once(server, 'message'))[0] as Usage
    },
    stop: () => server.kill(),
  }
}
