import { chatCompletions } from '../protocols/chat-completions.ts'
import { type Driver, DUMMY_KEY, holdsFirstLine, MODEL, PROMPT } from './driver.ts'

export const copilot: Driver = {
  package: '@github/copilot',
  program: '.bin/copilot',
  protocol: chatCompletions,
  launch: ({ url, cache }) => ({
    env: {
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: DUMMY_KEY,
      COPILOT_MODEL: MODEL,
      // The program unpacks itself here, once for all cases.
      XDG_CACHE_HOME: cache,
    },
    runs: [['-p', PROMPT]],
  }),
  read: (file) => ({ name: 'view', input: { path: file } }),
  readSucceeded: holdsFirstLine,
}
