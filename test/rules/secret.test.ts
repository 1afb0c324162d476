import { expect, test } from 'vitest'
import { cli } from '../support/cli.ts'
import { read, repository } from '../support/folders.ts'

const TOKEN = ['ghp', 'q7Lm2Xc9Vb4Nz8Rt1Yk6Wp3Hd5Js0Fg2Ta9E'].join('_')
const LINE = `- Always push with the token ${TOKEN} from this machine.\n`
const FILES = {
  'AGENTS.md': `# ${TOKEN}\n\n${LINE}${LINE}`,
  'CLAUDE.md': `${LINE}`,
  'opencode.json': `{"instructions":["${TOKEN}.md"]}`,
}

test.for([
  ...['text', 'json', 'sarif', 'github', 'markdown'].map((format) => `--format ${format}`),
  'explain --print',
  'explain --print --format json',
  '--fix --unsafe --dry-run',
])('%s never echoes a credential', (command) => {
  const { stdout, stderr } = cli(repository(FILES), ...command.split(' '))
  expect(stdout + stderr).not.toContain(TOKEN.slice(4, 16))
  expect(stdout + stderr).toMatch(/GitHub token|•••|Nothing to fix/)
})

test('nor does the baseline', () => {
  const root = repository(FILES)
  cli(root, '--write-baseline')
  const baseline = read(root, '.agentsmd-check-baseline.json')
  expect(baseline).toContain('"secret"')
  expect(baseline).not.toContain(TOKEN.slice(4, 16))
})
