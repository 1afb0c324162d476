import {
  CodeActionKind,
  createConnection,
  DidChangeWatchedFilesNotification,
  TextDocuments,
  TextDocumentSyncKind,
  type ClientCapabilities,
  type InitializeResult,
} from 'vscode-languageserver/node'
import { TextDocument } from 'vscode-languageserver-textdocument'
import { VERSION } from '../util/version.ts'
import { codeActionsAt } from './code-actions.ts'
import { SOURCE } from './diagnostics.ts'
import { Projects } from './projects.ts'
import { Publisher } from './publisher.ts'
import { cutMarksIn, hoverAt } from './receivers.ts'

const INITIALIZE_RESULT: InitializeResult = {
  serverInfo: { name: SOURCE, version: VERSION },
  capabilities: {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
    codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
    hoverProvider: true,
    inlayHintProvider: true,
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  },
}

/** Speaks the protocol on standard input and output until the editor ends it. */
export function serve(): void {
  const connection = createConnection()
  const documents = new TextDocuments(TextDocument)
  const publisher = new Publisher(connection)
  let client: ClientCapabilities['workspace']
  const projects = new Projects((all) => {
    publisher.publish(all)
    // An edit of one file moves the cut in another.
    if (client?.inlayHint?.refreshSupport) connection.languages.inlayHint.refresh().catch(() => undefined)
  })

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri }) => {
    client = capabilities.workspace
    const folders = workspaceFolders?.map(({ uri }) => uri) ?? (rootUri ? [rootUri] : [])
    connection.onInitialized(() => {
      projects.changeFolders(folders, [])
      followWorkspace()
    })
    return INITIALIZE_RESULT
  })

  function followWorkspace(): void {
    if (client?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) =>
        projects.changeFolders(
          added.map(({ uri }) => uri),
          removed.map(({ uri }) => uri),
        ),
      )
    }
    if (client?.didChangeWatchedFiles?.dynamicRegistration) {
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
        .catch(() => connection.console.warn('The editor does not watch files; they are read again on each save.'))
    }
  }

  documents.onDidOpen(({ document }) => projects.open(document))
  documents.onDidChangeContent(({ document }) => projects.holding(document.uri)?.edited())
  documents.onDidSave(({ document }) => projects.holding(document.uri)?.reread())
  documents.onDidClose(({ document }) => projects.close(document.uri))
  connection.onDidChangeWatchedFiles(({ changes }) => projects.changedOnDisk(changes.map(({ uri }) => uri)))

  connection.onCodeAction(async ({ textDocument, range, context }) => {
    if (context.only && !context.only.includes(CodeActionKind.QuickFix)) return []
    const file = await projects.holding(textDocument.uri)?.inspect(textDocument.uri)
    return file ? codeActionsAt(file, range) : []
  })
  connection.onHover(async ({ textDocument, position }) => {
    const file = await projects.holding(textDocument.uri)?.inspect(textDocument.uri)
    return file && hoverAt(file.inspection.outcome.repository, file.path, position.line + 1)
  })
  connection.languages.inlayHint.on(async ({ textDocument, range }) => {
    const file = await projects.holding(textDocument.uri)?.inspect(textDocument.uri)
    const marks = file ? cutMarksIn(file.inspection.outcome.repository, file.path) : []
    return marks.filter(({ position }) => range.start.line <= position.line && position.line <= range.end.line)
  })

  documents.listen(connection)
  connection.listen()
}
