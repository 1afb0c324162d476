import type { ToolCall } from '../record/protocols/protocol.ts'
import type { Writer } from './writers.ts'

export const LINE = '- Run `npm run test` before you commit.'

export interface Scenario {
  name: string
  /** The agent's calls after it has read `guide`. Nothing where the tool has no such feature. */
  act(guide: string): ToolCall[] | undefined
  /** The one call of a subagent. */
  subagent?: ToolCall
  /** What a file then holds, which proves that the tool did act. */
  proof: [file: string, text: string]
  /** Our finding, if any. With `atOnce` it must come with the result of the first call. */
  finding?: { rule: string; atOnce?: true }
  /** Background work adds requests of its own. */
  inBackground?: true
  checkout?: 'linked' | 'without our package'
}

const RENAME = 'mv src/main.js src/start.js'
const GIT = 'git -c user.name=test -c user.email=test@example.com'
const COMMIT = `${RENAME} && git add src && ${GIT} commit --quiet --message=rename`
const RENAMED = { proof: ['src/start.js', 'answer'], finding: { rule: 'stale-path' } } satisfies Partial<Scenario>

export function scenariosFor(writer: Writer): Scenario[] {
  const { background, delegate } = writer
  const rename = writer.shell(RENAME)
  const wait = writer.shell('sleep 5')
  const names = (script: string) => (guide: string) => [writer.edit(guide, LINE, LINE.replace('test', script))]
  const ownGitCommands = [
    'checkout -b feature',
    'pull --rebase --autostash . upstream',
    'stash && git stash pop',
    'reset --soft HEAD~1',
  ]
  return [
    {
      name: 'an edit names a dead script',
      act: names('verify'),
      proof: ['AGENTS.md', 'verify'],
      finding: { rule: 'stale-command', atOnce: true },
    },
    { name: 'a clean edit', act: names('lint'), proof: ['AGENTS.md', 'lint'] },
    { name: 'a rename in the code', act: () => [rename], ...RENAMED },
    { name: 'a rename in a linked working tree', act: () => [rename], checkout: 'linked', ...RENAMED },
    { name: 'our package is missing', act: () => [rename], checkout: 'without our package', proof: RENAMED.proof },
    ...ownGitCommands.map((command) => ({
      name: `a committed rename, then git ${command}`,
      act: () => [writer.shell(`${COMMIT} && ${GIT} ${command} && touch src/done.js`)],
      finding: RENAMED.finding,
      proof: ['src/done.js', ''] satisfies Scenario['proof'],
    })),
    {
      name: 'a rename, then a background command reports',
      act: () => background && [rename, background('sleep 1'), wait],
      inBackground: true,
      ...RENAMED,
    },
    {
      name: 'a rename, then a subagent',
      act: () => delegate && [rename, delegate('Look around.'), wait],
      subagent: writer.shell('touch src/done.js'),
      inBackground: true,
      finding: RENAMED.finding,
      proof: ['src/done.js', ''],
    },
    {
      name: "a subagent renames after the agent's last word",
      act: () => background && delegate && [delegate('Tidy up.')],
      subagent: writer.shell(`sleep 5 && ${RENAME}`),
      inBackground: true,
      ...RENAMED,
    },
  ]
}
