import { responses } from '../protocols/responses.ts'
import { type Driver, DUMMY_KEY, MODEL, PROMPT, textOf } from './driver.ts'

/** Passed as flags, so that a case's config.toml files hold only the scenario. */
const settings = (url: string): string[] => [
  `model="${MODEL}"`,
  'model_provider="mock"',
  `model_providers.mock={name="mock",base_url="${url}/v1",env_key="MOCK_API_KEY",wire_api="responses"}`,
  'check_for_update_on_startup=false',
  'analytics.enabled=false',
  'feedback.enabled=false',
  'otel.metrics_exporter="none"',
  'features.plugins=false',
  'features.apps=false',
]

export const codex: Driver = {
  package: '@openai/codex',
  program: '.bin/codex',
  protocol: responses,
  launch: ({ url }) => ({
    env: { MOCK_API_KEY: DUMMY_KEY },
    runs: [['exec', '--skip-git-repo-check', '--ephemeral', ...settings(url).flatMap((set) => ['-c', set]), PROMPT]],
  }),
  // Codex has no read tool: it reads through its shell.
  read: (file) => ({ name: 'exec_command', input: { cmd: `cat '${file.replaceAll("'", "'\\''")}'`, login: false } }),
  readSucceeded: (result) => textOf(result).includes('exited with code 0'),
  // The newline before the closing tag would count as a surviving byte of a cut file.
  clean: (text) => text.replace(/\n<\/INSTRUCTIONS>$/, ''),
  verbatim: true,
}
