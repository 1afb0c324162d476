// A small repository, and the edits that the property tests of the caches make in it.
import fc from 'fast-check'

const AGENTS = `# Parcel Desk

- Run \`npm run check\` before you commit.
- Labels are drawn in \`src/labels/draw.ts\`; \`rates.ts\` has the prices.
- Call \`openLedger()\` for every payment, and \`closeLedger()\` after it.
- Drawing is left to \`labels\`, weighing to \`ParcelScale\`, and lookups to an \`index\`.
- Format with Prettier, on Node 20.
- Read [the guide](docs/guide.md#setup) first.
`
export const manifest = (script, more = {}) => JSON.stringify({ scripts: { [script]: 'tsc' }, ...more })

const skill = (text) => `---\nname: ship\ndescription: Ship a parcel.\n---\n\n${text}\n`

/** The first content of each file is the one that is committed at the start; null is none. */
const CONTENTS = {
  'AGENTS.md': [AGENTS, `${AGENTS}- See \`src/labels/fonts.ts\`.\n`, `- Be brief.\n${AGENTS}`, null],
  'CLAUDE.md': ['@AGENTS.md\n', 'Be brief.\n', { symlink: 'AGENTS.md' }, null],
  '.claude/rules/sql.md': ['---\npaths: ["**/*.sql"]\n---\n- Name every constraint.\n', null],
  'package.json': [manifest('check'), manifest('verify'), manifest('check', { engines: { node: '>=22' } }), '{'],
  '.gitignore': [null, 'src/labels/\n'],
  '.agentsmd-check.yml': [
    null,
    'rules: { stale-path: off }\n',
    'tools: [codex]\nbudgets: { codex: 200 }\n',
    'ignore: [src]\ninclude: [docs/**]\n',
    'custom: { ours: { forbid: Prettier, message: no formatter } }\n',
  ],
  '.claude/skills/ship/SKILL.md': [
    skill('Run `npm run check`, then call `closeLedger()`.'),
    skill('See `lib/a.ts`.'),
    null,
  ],
  '.prettierrc': ['{}', null],
  'biome.json': [null, '{}'],
  'docs/guide.md': ['# Setup\n', '# Start\n', null],
  'db/schema.sql': ['select 1;\n', 'select 2;\n', null],
  'db/seed.ts': ['export {}\n', 'export const seed = 1\n'],
  'src/AGENTS.md': [null, '- Write all timestamps in UTC.\n'],
  'src/index.ts': ['export {}\n', 'export const port = 1\n'],
  'src/ledger.ts': ['export function openLedger() {}\n', 'export function startLedger() {}\n', null],
  'src/close.ts': [null, 'export function closeLedger() {}\n', 'export {}\n'],
  'src/rates.ts': ['export const a = 1\n', 'export const a = 2\n', null],
  'src/other.ts': ['export {}\n', 'openLedger()\n', null],
  'src/labels/draw.ts': ['export const b = 1\n', 'export const b = 2\n', null],
  'src/labels/fonts.ts': [null, 'export {}\n'],
  'lib/a.ts': ['export {}\n', 'export const c = 1\n', null],
  'lib/b.ts': [null, 'export {}\n'],
  'lib/c.ts': ['export {}\n', 'export const d = 1\n'],
  'lib/ParcelScale.ts': ['export class ParcelScale {}\n', 'export class ParcelScale {}\n\n', '\n', null],
  'lib/d.ts': ['export {}\n'],
  'lib/e.ts': ['export {}\n'],
}
export const START = Object.fromEntries(Object.entries(CONTENTS).map(([file, [first]]) => [file, first]))

export const edit = fc.constantFrom(
  ...Object.entries(CONTENTS).flatMap(([file, all]) => all.map((content) => [file, content])),
)
