import path from 'node:path'
import { chatCompletions } from '../protocols/chat-completions.ts'
import { type Driver, DUMMY_KEY, holdsFirstLine, MODEL, PROMPT, writeJson } from './driver.ts'

export const codebuddy: Driver = {
  package: '@tencent-ai/codebuddy-code',
  program: '.bin/codebuddy',
  protocol: chatCompletions,
  launch({ url, home }) {
    const model = { id: MODEL, url: `${url}/v1/chat/completions`, apiKey: DUMMY_KEY, supportsToolCall: true }
    writeJson(path.join(home, '.codebuddy/models.json'), { models: [{ ...model, maxInputTokens: 10_000_000 }] })
    return {
      env: {
        CODEBUDDY_API_KEY: DUMMY_KEY,
        CODEBUDDY_DISABLE_AUTO_MEMORY: '1',
        DISABLE_TELEMETRY: '1',
        DISABLE_AUTOUPDATER: '1',
      },
      runs: [['-p', PROMPT, '--model', MODEL, '--allowedTools', 'Read']],
    }
  },
  read: (file) => ({ name: 'Read', input: { file_path: file } }),
  readSucceeded: holdsFirstLine,
}
