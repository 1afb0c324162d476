// The entry of a worker thread: it takes texts from the shared queue until none is left.
import { workerData } from 'node:worker_threads'
import { USUAL_ANALYSES } from '../language/analyses.ts'
import { parseDocument } from '../markdown/parse.ts'
import type { Done, Job } from './workers.ts'

const { texts, taken, port } = workerData as Job
for (let index = Atomics.add(taken, 0, 1); index < texts.length; index = Atomics.add(taken, 0, 1)) {
  const text = texts[index] ?? ''
  const document = parseDocument(text)
  const analyses = USUAL_ANALYSES.map(
    (analysis) => [analysis.name, JSON.stringify(analysis.run(document, text))] as const,
  )
  port.postMessage({ index, document: JSON.stringify(document), analyses } satisfies Done)
}
