// Small repositories for the tests of git, the Action and the reports.

/** A Markdown table of about this many bytes, which no rule about prose reads. */
export const table = (bytes) => '| 10 | 450 |\n'.repeat(Math.ceil(bytes / 13))

export const manifest = (...scripts) =>
  JSON.stringify({ scripts: Object.fromEntries(scripts.map((name) => [name, `node ${name}.js`])) })

/** Has no finding. */
export const CLEAN = {
  'AGENTS.md': '# Shop\n\n- Run `npm run check` before a commit.\n- Prices are in `src/prices.ts`.\n',
  'CLAUDE.md': '@AGENTS.md\n',
  'package.json': manifest('check', 'start'),
  'src/prices.ts': '',
  'src/cart.ts': '',
}

/** Adds one error to CLEAN: `broken-import CLAUDE.md:2`. */
export const BROKEN_IMPORT = { 'CLAUDE.md': '@AGENTS.md\n@docs/gone.md\n' }

/** CLEAN's AGENTS.md with more lines, from line 5 on. */
export const agentsWith = (...lines) => ({ 'AGENTS.md': `${CLEAN['AGENTS.md']}${lines.join('\n')}\n` })

/** Has findings of every level, with related places, about whole files and in odd paths. */
export const MANY_KINDS = {
  ...CLEAN,
  ...BROKEN_IMPORT,
  ...agentsWith('- Run `npm run gone` next.', '- Write clean code.', '- Never push to the main branch.'),
  '账单 服务/AGENTS.md': `- Never push to the main branch.\n\n# Rates\n\n${table(34_000)}\n# Refunds\n`,
  'web {app}/AGENTS.md': '- The routes are in `src/routes/index.ts`.\n',
  'web {app}/AGENTS.override.md': '',
}
