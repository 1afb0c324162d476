import path from 'node:path'
import { chatCompletions } from '../protocols/chat-completions.ts'
import { type Driver, DUMMY_KEY, holdsFirstLine, MODEL, PROMPT, writeJson } from './driver.ts'

export const continueCli: Driver = {
  package: '@continuedev/cli',
  program: '.bin/cn',
  protocol: chatCompletions,
  launch({ url, scratch }) {
    const config = path.join(scratch, 'config.yaml')
    const models = [{ name: MODEL, provider: 'openai', model: MODEL, apiBase: `${url}/v1`, apiKey: DUMMY_KEY }]
    writeJson(config, { name: 'record', version: '1.0.0', schema: 'v1', models })
    return { env: { CONTINUE_METRICS_ENABLED: '0' }, runs: [['--config', config, '-p', PROMPT]] }
  },
  read: (file) => ({ name: 'Read', input: { filepath: file } }),
  readSucceeded: holdsFirstLine,
}
