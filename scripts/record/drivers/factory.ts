import path from 'node:path'
import { chatCompletions } from '../protocols/chat-completions.ts'
import { type Driver, DUMMY_KEY, holdsFirstLine, MODEL, PROMPT, writeJson } from './driver.ts'

const PACKAGE = `@factory/cli-linux-${process.arch}`

export const factory: Driver = {
  package: PACKAGE,
  program: `${PACKAGE}/bin/droid`,
  protocol: chatCompletions,
  launch({ url, home }) {
    const model = { model: MODEL, displayName: MODEL, baseUrl: `${url}/v1`, apiKey: DUMMY_KEY }
    const customModels = [{ ...model, provider: 'generic-chat-completion-api' }]
    writeJson(path.join(home, '.factory/settings.json'), { customModels })
    return {
      env: { FACTORY_API_KEY: DUMMY_KEY, FACTORY_DROID_AUTO_UPDATE_ENABLED: 'false' },
      runs: [['exec', '--model', `custom:${MODEL}-0`, PROMPT]],
    }
  },
  read: (file) => ({ name: 'Read', input: { file_path: file } }),
  readSucceeded: holdsFirstLine,
}
