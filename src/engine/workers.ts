import { availableParallelism } from 'node:os'
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads'
import { sum } from '../text/collections.ts'

/** A thread starts cold and compiles all code again, which less text than this does not repay. */
const CHARACTERS_PER_WORKER = 1_000_000
const MOST_WORKERS = 3

export interface Job {
  texts: readonly string[]
  /** How many texts some thread has taken. */
  taken: Int32Array
  port: MessagePort
}

/** The results for one text, as JSON. */
export interface Done {
  index: number
  document: string
  analyses: (readonly [name: string, json: string])[]
}

/**
 * Shares texts between this thread, which calls `work`, and workers that run `script`. It never waits: what a worker has
 * not delivered by the end, because it is slow or has failed, is simply missing from the result.
 */
export function shareOut(script: string | undefined, texts: readonly string[], work: (index: number) => void): Done[] {
  const worthwhile = Math.floor(sum(texts, (text) => text.length) / CHARACTERS_PER_WORKER)
  const taken = new Int32Array(new SharedArrayBuffer(4))
  const count = worthwhile > 0 ? Math.min(worthwhile, MOST_WORKERS, availableParallelism() - 1) : 0
  const threads = script ? Array.from({ length: count }, () => start(script, texts, taken)).flat() : []
  for (let index = Atomics.add(taken, 0, 1); index < texts.length; index = Atomics.add(taken, 0, 1)) work(index)
  const done: Done[] = []
  for (const { worker, port } of threads) {
    for (let mail = receiveMessageOnPort(port); mail; mail = receiveMessageOnPort(port)) done.push(mail.message as Done)
    port.close()
    void worker.terminate()
  }
  return done
}

function start(script: string, texts: readonly string[], taken: Int32Array): { worker: Worker; port: MessagePort }[] {
  try {
    const { port1, port2 } = new MessageChannel()
    const job: Job = { texts, taken, port: port2 }
    const worker = new Worker(script, { workerData: job, transferList: [port2], execArgv: [] })
    worker.on('error', () => undefined).unref()
    return [{ worker, port: port1 }]
  } catch {
    return []
  }
}
