import { chatCompletions } from '../protocols/chat-completions.ts'
import { type Driver, DUMMY_KEY, MODEL, PROMPT } from './driver.ts'

const QUIET = ['--no-check-update', '--no-analytics', '--no-show-model-warnings', '--no-gitignore', '--no-pretty']

/** The model has no tools here, so a case cannot read. */
export const aider: Driver = {
  package: 'aider-chat',
  registry: 'PyPI',
  program: 'bin/aider',
  protocol: { ...chatCompletions, isTurn: () => true },
  launch: ({ url }) => ({
    env: { OPENAI_API_BASE: `${url}/v1`, OPENAI_API_KEY: DUMMY_KEY, LITELLM_LOCAL_MODEL_COST_MAP: 'True' },
    runs: [['--model', `openai/${MODEL}`, '--map-tokens', '0', '--yes-always', ...QUIET, '--message', PROMPT]],
  }),
  read() {
    throw new Error('Aider gives the model no tool to read with')
  },
  readSucceeded: () => false,
}
