import { MessageType, ShowMessageNotification, type Connection, type Diagnostic } from 'vscode-languageserver'
import { visible } from '../report/plain.ts'
import { maskSecrets } from '../text/secrets.ts'
import { getOrInsert } from '../util/collections.ts'
import { UsageError } from '../util/usage-error.ts'
import { messageOf } from '../util/wording.ts'
import { configErrorDiagnostic, diagnosticsOf, SOURCE, type FileDiagnostic } from './diagnostics.ts'
import type { OpenProject } from './open-project.ts'

interface Publication {
  version?: number
  diagnostics: Diagnostic[]
}

/** Tells the editor what differs from what it was last told. */
export class Publisher {
  readonly #connection: Connection
  /** As JSON, by URI. */
  #published = new Map<string, string>()
  #said = new Set<string>()

  constructor(connection: Connection) {
    this.#connection = connection
  }

  publish(projects: readonly OpenProject[]): void {
    const publications = new Map<string, Publication>()
    const said = new Set<string>()
    for (const project of projects) {
      const { addresses, latest } = project
      // A client may wait for an answer to each version, even an empty one.
      for (const [uri, version] of latest?.versions ?? []) publications.set(uri, { version, diagnostics: [] })
      for (const { path, diagnostic } of this.#outputOf(project, said)) {
        for (const uri of new Set([addresses.uriOf(path), ...addresses.showing(path).map((each) => each.uri)]))
          getOrInsert(publications, uri, (): Publication => ({ diagnostics: [] })).diagnostics.push(diagnostic)
      }
    }
    const published = new Map([...publications].map(([uri, each]) => [uri, JSON.stringify(each)]))
    // These go first, because a URI that is gone may be another spelling of one that is new.
    for (const uri of this.#published.keys()) if (!published.has(uri)) this.#send(uri, { diagnostics: [] })
    for (const [uri, each] of publications) if (published.get(uri) !== this.#published.get(uri)) this.#send(uri, each)
    this.#published = published
    this.#said = said
  }

  /** What has no place is said once, for as long as it stays true. */
  #outputOf({ addresses, latest }: OpenProject, said: Set<string>): FileDiagnostic[] {
    const isUnseen = (words: string): boolean => {
      said.add(words)
      return !this.#said.has(words)
    }
    if (!latest) return []
    if ('inspection' in latest) {
      const notices = latest.inspection.result.notices.map((notice) => visible(`${addresses.root}: ${notice}`))
      for (const notice of notices.filter(isUnseen)) this.#connection.console.warn(notice)
      return diagnosticsOf(latest.inspection, addresses)
    }
    const { error } = latest
    const placed = error instanceof UsageError ? configErrorDiagnostic(error, addresses) : undefined
    if (placed) return [placed]
    const kind = error instanceof UsageError ? '' : 'internal error, please report it: '
    const message = visible(maskSecrets(`${SOURCE}: ${kind}${messageOf(error)}`))
    if (isUnseen(message))
      void this.#connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message })
    return []
  }

  #send(uri: string, publication: Publication): void {
    void this.#connection.sendDiagnostics({ uri, ...publication })
  }
}
