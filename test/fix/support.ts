import { fix, init } from '../../src/index.ts'

export const RULES = `- Store money as integer cents.
- Write timestamps in UTC.
- Name foreign keys after their table.
- Add one migration per schema change.
- List new environment variables in the pull request.
`
export const WEB_RULES = '- Render labels at 300 dpi.\n'
export const BRIDGE = '@AGENTS.md\n'

export const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')

/** The changed files as text, or null where one is deleted. */
export const textsOf = ({ files }) =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => [path, data && Buffer.from(data).toString()]))

export const fixed = async (files, options = {}) => textsOf(await fix({ files, ...options }))
export const initialised = async (files) => textsOf(await init({ files }))

/** A repository in memory after the changes. */
export const applied = (files, changes) =>
  Object.fromEntries(Object.entries({ ...files, ...changes.files }).filter(([, content]) => content !== null))
