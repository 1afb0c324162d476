import type { Dispatcher } from 'undici'
import { dig } from '../../util/collections.ts'
import { messageOf } from '../../util/wording.ts'
import { ProviderError, timedOut } from './provider.ts'

export interface Reply {
  status: number
  retryAfter: string | null
  body: string
}

const PROXY_VARIABLES = ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY']
/** A local model is chosen so that the text stays on the machine. */
const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])$/
/** Node's own `fetch` waits no longer for a response to begin. */
const NODE_TIMEOUT = 300

/** Nothing where Node's own `fetch` will do. */
async function dispatcherFor(url: URL, timeout: number): Promise<Dispatcher | undefined> {
  const isProxied = !LOOPBACK.test(url.hostname) && PROXY_VARIABLES.some((name) => process.env[name])
  if (!isProxied && timeout <= NODE_TIMEOUT) return undefined
  const { Agent, EnvHttpProxyAgent } = await import('undici')
  // A proxy need not allow a tunnel for plain HTTP.
  const options = { headersTimeout: 0, bodyTimeout: 0, proxyTunnel: false }
  try {
    return isProxied ? new EnvHttpProxyAgent(options) : new Agent(options)
  } catch {
    // The value may hold a password.
    throw new ProviderError('HTTP_PROXY or HTTPS_PROXY is no URL such as http://proxy:3128', 'never')
  }
}

/** Obeys the proxy variables, and follows no redirect: the text goes only where we said that it would. */
export async function post(url: URL, headers: Record<string, string>, body: string, timeout: number): Promise<Reply> {
  const dispatcher = await dispatcherFor(url, timeout)
  const signal = AbortSignal.timeout(Math.ceil(timeout * 1000))
  const request = { method: 'POST', headers, body, signal, redirect: 'manual' } as const
  try {
    const response = await (dispatcher
      ? (await import('undici')).fetch(url, { ...request, dispatcher })
      : fetch(url, request))
    return { status: response.status, retryAfter: response.headers.get('retry-after'), body: await response.text() }
  } catch (error) {
    if (signal.aborted) throw timedOut(timeout)
    const cause = dig(error, 'cause', 'cause') ?? dig(error, 'cause') ?? error
    throw new ProviderError(`the connection failed (${messageOf(cause) || String(dig(cause, 'code'))})`, 'later')
  } finally {
    await dispatcher?.destroy()
  }
}
