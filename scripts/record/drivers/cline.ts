import path from 'node:path'
import { chatCompletions } from '../protocols/chat-completions.ts'
import { type Driver, DUMMY_KEY, holdsFirstLine, MODEL, PROMPT, writeJson } from './driver.ts'

export const cline: Driver = {
  package: 'cline',
  program: '.bin/cline',
  protocol: chatCompletions,
  launch({ url, scratch }) {
    writeJson(path.join(scratch, 'settings/global-settings.json'), { telemetryOptOut: true, autoUpdateEnabled: false })
    return {
      env: { CLINE_DATA_DIR: scratch, CLINE_SESSION_BACKEND_MODE: 'local' },
      runs: [
        ['auth', '-p', 'openai-compatible', '-k', DUMMY_KEY, '-m', MODEL, '-b', `${url}/v1`],
        // Without --act it keeps asking until a tool call ends the task.
        ['--act', '--auto-approve', 'true', PROMPT],
      ],
    }
  },
  read: (file) => ({ name: 'read_files', input: { files: [{ path: file }] } }),
  readSucceeded: holdsFirstLine,
}
