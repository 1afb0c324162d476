import { readBaseline } from '../engine/baseline.ts'
import { checkFirst, type Outcome } from '../engine/check.ts'
import type { LintResult } from '../engine/result.ts'
import type { History } from '../history/history.ts'
import type { Documents } from '../repository/documents.ts'
import { basesOf, type BaseOptions } from './bases.ts'
import { judge } from './filter-results.ts'
import { openWorkspace, type CommonOptions, type Workspace } from './workspace.ts'

export interface LintOptions extends CommonOptions, BaseOptions {
  /** The repository around these is read, and the findings that touch them are returned. By default, all. */
  paths?: readonly string[]
  /** Lint the index: exactly what will be committed. */
  staged?: boolean
}

/** A repository that stays open: each run parses only the texts that are new to it. */
export interface LintSession {
  /** Lints `text` in place of the saved file from now on; `undefined` goes back to the saved one. */
  overlay(path: string, text: string | undefined): void
  /** Call it when anything on disk has changed. The next run lists and reads the files again. */
  refresh(): void
  /** Rejects with a `UsageError` for bad options or config. The session stays usable. */
  lint(): Promise<LintResult>
}

/** One run, with all that it worked out. */
export interface Inspection {
  workspace: Workspace
  outcome: Outcome
  result: LintResult
}

/** What an editor's session does differently. */
interface Steps {
  /** For a workspace that has just been opened. */
  adopt?: (workspace: Workspace) => void
  regroup?: (outcome: Outcome) => Outcome
}

export type Inspector = Omit<LintSession, 'lint'> & { inspect: () => Promise<Inspection> }

function openInspector(options: LintOptions, { adopt, regroup }: Steps = {}): Inspector {
  const unsaved = new Map<string, string>()
  const staged = options.staged || options.preCommit
  let opened: Workspace | undefined
  let documents: Documents | undefined
  let refreshes = 0

  async function open(): Promise<Workspace> {
    const before = refreshes
    const workspace = await openWorkspace(options, options.paths ?? [], staged, documents, unsaved)
    adopt?.(workspace)
    documents = workspace.setup.documents
    // A refresh may have come while the files were being listed.
    if (refreshes === before) opened = workspace
    return workspace
  }

  return {
    overlay(path, text) {
      if (text === undefined) unsaved.delete(path)
      else unsaved.set(path, text)
    },
    refresh() {
      opened = undefined
      refreshes++
    },
    async inspect() {
      const workspace = (opened ?? (await open())).with(unsaved)
      const bases = basesOf(workspace, options)
      const checked = await checkFirst(workspace.tree, workspace.setup, readBaseline(workspace.tree))
      const outcome = regroup?.(checked) ?? checked
      const result = judge(workspace, outcome, bases)
      workspace.close()
      return { workspace, outcome, result }
    },
  }
}

export function openSession(options: LintOptions = {}): LintSession {
  const { inspect, ...session } = openInspector(options)
  return { ...session, lint: async () => (await inspect()).result }
}

/** Each occurrence is a finding of its own, since each is fixed at its own place. */
export function openEditorSession(root: string): Inspector {
  let known: { state: string; history: History } | undefined
  return openInspector(
    { cwd: root },
    {
      // Every save is a refresh, and reading the history is most of a first run.
      adopt(workspace) {
        const state = workspace.checkout('an editor').historyStamp()
        if (!known || known.state !== state) known = { state, history: workspace.setup.history }
        workspace.setup.history = known.history
      },
      regroup: (outcome) => ({
        ...outcome,
        occurrences: outcome.occurrences.map((each) => ({ ...each, group: undefined })),
      }),
    },
  )
}

/** Lints the instructions of a repository. Rejects with a `UsageError` for bad options or config. */
export const lint = (options: LintOptions = {}): Promise<LintResult> => openSession(options).lint()
