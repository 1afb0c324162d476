// crates/goose/src/hints/ in https://github.com/block/goose
import { atImports } from '../layout/imports.ts'
import { loadLayout } from '../layout/loader.ts'
import { eachOf } from '../layout/steps.ts'
import type { Tool } from '../tool.ts'

const HINTS = [eachOf('.goosehints', 'AGENTS.md')]

export const goose: Tool<'goose'> = {
  id: 'goose',
  name: 'goose',
  owns: /(?:^|\/)\.goosehints$/,
  places: ['.goose'],
  ownFiles: ['.goosehints'],
  loadsOnRead: true,
  readsAgentsMd: 'nested',
  load: loadLayout({
    home: { folder: '.config/goose', steps: HINTS },
    chain: HINTS,
    onRead: HINTS,
    imports: atImports({ hops: 3 }),
  }),
  imports: 'in place',
  onConflict: 'puts the nearer file last',
  mentionedAs: /\b[Gg]oose (?:CLI|agent|Desktop)\b|\.goosehints/,
}
