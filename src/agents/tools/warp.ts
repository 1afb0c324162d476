// https://docs.warp.dev/agent-platform/capabilities/rules/, and crates/ai/src/project_context/ in Warp's source
import { loadLayout } from '../layout/loader.ts'
import { eachOf, firstOf } from '../layout/steps.ts'
import { warnOfHidden } from '../shadow.ts'
import type { Tool } from '../tool.ts'

const help = (chosen: string, hidden: string): string => `move the text of ${chosen} into ${hidden}, and delete it`
const RULES = [firstOf(['WARP.md', 'AGENTS.md'], warnOfHidden(help))]

export const warp: Tool<'warp'> = {
  id: 'warp',
  name: 'Warp',
  owns: /(?:^|\/)WARP\.md$/,
  ownFiles: ['WARP.md'],
  loadsOnRead: true,
  readsAgentsMd: 'nested',
  load: loadLayout({ home: { folder: '.agents', steps: [eachOf('AGENTS.md')] }, chain: RULES, onRead: RULES }),
  onConflict: 'lets the nearer file win',
  mentionedAs: /\bWarp\b|\bWARP\.md/,
}
