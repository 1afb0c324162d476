// Generates docs/rules/ and schema.json from the rule modules.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { toJsonSchema } from '@valibot/to-json-schema'
import { format, resolveConfig } from 'prettier'
import { RULES } from '../rules/index.ts'
import { configSchema } from '../src/engine/config-schema.ts'
import { formatRulePage } from '../src/report/rule-page.ts'

async function write(path: string, text: string): Promise<void> {
  writeFileSync(path, await format(text, { ...(await resolveConfig(path)), filepath: path }))
}

const fixKind = (fixes?: string): string => (!fixes ? '' : fixes.startsWith('With `--unsafe`') ? 'unsafe' : 'safe')

const rows = RULES.map(
  ({ id, severity, summary, fixes }) => `| [${id}](${id}.md) | ${severity} | ${fixKind(fixes)} | ${summary} |`,
)
const index = `# Rules

Findings of one level are printed in this order. \`agentsmd-check rules ID\` prints a rule's page, which says what its [fix](../fixing.md#--fix) does.

| Rule | Level | Fix | Fires when |
| --- | --- | --- | --- |
${rows.join('\n')}
`

rmSync('docs/rules', { recursive: true, force: true })
mkdirSync('docs/rules')
await write('docs/rules/README.md', index)
for (const rule of RULES) await write(`docs/rules/${rule.id}.md`, formatRulePage(rule))
await write('schema.json', JSON.stringify({ title: '.agentsmd-check.yml', ...toJsonSchema(configSchema(RULES)) }))
