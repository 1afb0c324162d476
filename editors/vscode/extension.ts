import type { ExtensionContext } from 'vscode'
import { LanguageClient, TransportKind } from 'vscode-languageclient/node'

/** By name, since editors give instruction files language ids of their own. The server learns of other files when they are saved. */
const PATTERNS = [
  '**/*.{md,mdc,mdx}',
  '**/.*{rules,hints}',
  '**/.clinerules/**',
  '**/.agentsmd-check*',
  '**/package.json',
]

let client: LanguageClient | undefined

/** Runs the copy of the linter that the extension carries, on the editor's own Node. */
export async function activate(context: ExtensionContext): Promise<void> {
  const server = { module: context.asAbsolutePath('server/dist/cli.js'), args: ['lsp'], transport: TransportKind.stdio }
  const documentSelector = PATTERNS.map((pattern) => ({ scheme: 'file', pattern }))
  client = new LanguageClient('agentsmd-check', 'agentsmd-check', server, { documentSelector })
  await client.start()
}

export const deactivate = (): Promise<void> | undefined => client?.stop()
