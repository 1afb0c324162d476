import { spawn } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { expect, onTestFinished } from 'vitest'
import { TextDocument } from 'vscode-languageserver-textdocument'
import { createMessageConnection } from 'vscode-languageserver/node'
import { compareText } from '../../src/text/position.ts'
import { bundle } from '../support/cli.ts'
import { cleanEnv } from '../support/folders.ts'

const CAPABILITIES = {
  workspace: { workspaceFolders: true, didChangeWatchedFiles: { dynamicRegistration: true } },
}

export const expectSoon = (editor, wanted) => expect.poll(editor.found, { timeout: 60_000 }).toEqual(wanted)

export const folderAt = (root) => ({ uri: pathToFileURL(root).href, name: path.basename(root) })

/** A client of the bundled server, with `root` as its workspace. Names are relative to `root`. */
export async function startEditor(root, { folders = [root], capabilities = CAPABILITIES, nodeFlags = [] } = {}) {
  const server = spawn(process.execPath, [...nodeFlags, bundle('cli'), 'lsp', '--stdio'], { env: cleanEnv })
  onTestFinished(() => void server.kill())
  const connection = createMessageConnection(server.stdout, server.stdin)
  const [diagnostics, documents, messages, registrations] = [new Map(), new Map(), [], []]
  const uriOf = (name) => pathToFileURL(path.resolve(root, name)).href
  const nameOf = (uri) => path.relative(root, fileURLToPath(uri)).replaceAll('\\', '/')
  const about = (name) => ({ textDocument: { uri: uriOf(name) } })
  const lines = (from, to) => ({ start: { line: from - 1, character: 0 }, end: { line: to - 1, character: 0 } })
  const saved = (name) => fs.readFileSync(path.resolve(root, name), 'utf8').replace(/^\ufeff/, '')
  connection.onNotification('textDocument/publishDiagnostics', (each) => diagnostics.set(nameOf(each.uri), each))
  connection.onNotification((method, { message }) => messages.push(`${method} ${message}`))
  connection.onRequest('client/registerCapability', (each) => void registrations.push(...each.registrations))
  connection.listen()
  await connection.sendRequest('initialize', { capabilities, workspaceFolders: folders.map(folderAt) })
  await connection.sendNotification('initialized', {})

  /** Resolves once the server has answered this version. */
  async function send(method, name, text, parameters) {
    const version = (documents.get(name)?.version ?? 0) + 1
    documents.set(name, TextDocument.create(uriOf(name), 'markdown', version, text))
    await connection.sendNotification(method, parameters({ uri: uriOf(name), version }))
    await expect.poll(() => diagnostics.get(name)?.version, { timeout: 60_000 }).toBe(version)
  }

  const editor = {
    server,
    connection,
    messages,
    registrations,
    uriOf,
    about,
    diagnosticsOf: (name, rule) => diagnostics.get(name).diagnostics.filter(({ code }) => code === rule),
    /** Each as `code name:line`, without notes and hints. */
    found: () =>
      [...diagnostics]
        .flatMap(([name, each]) =>
          each.diagnostics.flatMap(({ code = 'fault', range, severity }) =>
            severity < 3 ? [`${code} ${name}:${range.start.line + 1}`] : [],
          ),
        )
        .sort(compareText),
    open: (name, text = saved(name)) =>
      send('textDocument/didOpen', name, text, (id) => ({ textDocument: { ...id, languageId: 'markdown', text } })),
    type: (name, text) =>
      send('textDocument/didChange', name, text, (textDocument) => ({ textDocument, contentChanges: [{ text }] })),
    close: (name) => connection.sendNotification('textDocument/didClose', about(name)),
    changedOnDisk: (...names) =>
      connection.sendNotification('workspace/didChangeWatchedFiles', {
        changes: names.map((name) => ({ uri: uriOf(name), type: 2 })),
      }),
    actions: (name, line) =>
      connection.sendRequest('textDocument/codeAction', {
        ...about(name),
        range: lines(line, line),
        context: { diagnostics: [] },
      }),
    /** Applies an action that edits the open document `name` alone, and returns its new text. */
    async apply(name, { edit }) {
      const [{ textDocument, edits }, ...others] = edit.documentChanges
      expect([textDocument, others]).toEqual([{ uri: uriOf(name), version: documents.get(name).version }, []])
      const text = TextDocument.applyEdits(documents.get(name), edits)
      await editor.type(name, text)
      return text
    },
    hover: async (name, line) =>
      (
        await connection.sendRequest('textDocument/hover', { ...about(name), position: lines(line, line).start })
      )?.contents.value
        .split('\n')
        .slice(1),
    marks: (name, from = 1, to = 100_000) =>
      connection.sendRequest('textDocument/inlayHint', { ...about(name), range: lines(from, to) }),
  }
  return editor
}
