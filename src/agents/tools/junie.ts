// https://junie.jetbrains.com/docs/guidelines-and-memory.html
import { loadLayout } from '../layout/loader.ts'
import { eachOf, firstGroupOf, optional } from '../layout/steps.ts'
import { warnOfHidden } from '../shadow.ts'
import type { Tool } from '../tool.ts'

const LEGACY = ['.junie/guidelines.md', '.junie/guidelines/*.md']
const GROUPS = [['.junie/AGENTS.md'], ['AGENTS.md', '.junie/playbook.md', '.junie/rules/*.md'], LEGACY]

const help = (chosen: string, hidden: string): string =>
  chosen.endsWith('.junie/AGENTS.md')
    ? `move ${chosen} into .junie/rules/, where it adds to AGENTS.md`
    : `move ${hidden} into .junie/rules/, or its text into ${chosen}`

export const junie: Tool<'junie'> = {
  id: 'junie',
  name: 'Junie',
  owns: /(?:^|\/)\.junie\/(?:(?:AGENTS|guidelines|playbook)\.md$|(?:guidelines|rules)(?:\/|$))/,
  places: ['.junie'],
  ownFiles: ['.junie/guidelines.md'],
  loadsOnRead: false,
  readsAgentsMd: 'root',
  load: loadLayout({
    home: { folder: '.junie', steps: [eachOf('AGENTS.md')] },
    start: [firstGroupOf(GROUPS, warnOfHidden(help)), optional('read by older versions of the IDE plugin', ...LEGACY)],
  }),
  onConflict: "lets the project's guidelines win over the user's",
  mentionedAs: /\bJunie\b|\.junie\//,
}
