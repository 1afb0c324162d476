import { once } from 'node:events'
import http from 'node:http'
import { text } from 'node:stream/consumers'
import type { Protocol, ToolCall } from './protocols/protocol.ts'

interface Script {
  protocol: Protocol
  /** The nth turn is answered with the nth call, and the one after the last with a closing word. */
  calls: readonly ToolCall[]
  /** Served by path, for a case that names a URL. */
  files: ReadonlyMap<string, Buffer>
}

interface Mock {
  url: string
  /** The requests of the agent's turns so far. */
  turns: unknown[]
  close(): Promise<void>
}

/** A model server on loopback that follows a script. Port 0 picks a free one. */
export async function startMock(port: number, { protocol, calls, files }: Script): Promise<Mock> {
  const turns: unknown[] = []

  async function answer(request: http.IncomingMessage, response: http.ServerResponse): Promise<unknown> {
    const [route = ''] = (request.url ?? '').split('?')
    const file = request.method === 'GET' && files.get(route.slice(1))
    if (file) return response.end(file)
    if (request.method !== 'POST' || !protocol.endpoint.test(route)) return response.writeHead(404).end('{}')

    const body: unknown = JSON.parse(await text(request))
    const turn = protocol.isTurn(body) ? turns.push(body) : undefined
    // An agent that goes on after the closing word would otherwise loop until the time limit.
    if (turns.length > calls.length + 1) return response.writeHead(400).end('{}')
    const events = turn === undefined ? protocol.reply('aside') : protocol.reply(`call_${turn}`, calls[turn - 1])
    return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events)
  }

  const server = http.createServer((request, response) => {
    answer(request, response).catch(() => response.writeHead(400).end('{}'))
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  const address = server.address()
  return {
    url: `http://127.0.0.1:${typeof address === 'object' && address ? address.port : port}`,
    turns,
    async close() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}
