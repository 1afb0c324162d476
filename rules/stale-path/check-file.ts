import type { Citation, History } from '../../src/history/history.ts'
import { projectOf, type Project } from '../../src/project/project.ts'
import { MAX_MENTIONS } from '../../src/prose/extract/mention-context.ts'
import type { OnDemandFile, InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { folderOf, foldersDownTo } from '../../src/tree/paths.ts'
import { getOrInsert, unique } from '../../src/util/collections.ts'
import { thousands } from '../../src/util/wording.ts'
import { outsideLogs } from '../shared/log-entries.ts'
import { isSureAbsence, isSureLoss, isSureOnRequest } from './confidence.ts'
import { isMeantHere, isTray, type Missing } from './form.ts'
import { isGeneratedPath, isInserted } from './generated.ts'
import { Listings } from './listings.ts'
import { findAbsence, isCompiledSpecifier, isOnlyFolder, isWrittenFromNamedFolder } from './locate.ts'
import { findEarlierLoss, findLoss } from './loss.ts'
import { isAbsenceMeant, isLossMeant } from './on-request.ts'
import { isLink, type PathReference } from './reference.ts'
import { pathReferences } from './references.ts'
import { reportFolderRun, reportLoss, reportMissing } from './report.ts'
import { suggestPaths } from './suggest.ts'

/** Past this many missing paths in one file, no more time goes into suggestions. */
const MAX_SUGGESTED = 100

export function checkPaths(repository: Repository, file: InstructionFile): Report[] {
  const { references, cutShort } = repository.analyse(file, pathReferences)
  if (cutShort)
    repository.tree.notices.add(
      `${file.path} has over ${thousands(MAX_MENTIONS)} links, paths or commands, and the later ones are not checked.`,
    )
  const checker = new Checker(repository, file, references)
  return outsideLogs(
    repository,
    file,
    references.flatMap((reference) => checker.check(reference) ?? []),
  )
}

const noteUnless = (isSure: boolean, report: Report): Report => (isSure ? report : { ...report, severity: 'note' })

/** A path is fine if it resolves. Otherwise history decides, and where that is silent, the path's form. */
class Checker {
  readonly #project: Project
  readonly #history: History
  readonly #file: InstructionFile
  readonly #onDemand: OnDemandFile | undefined
  readonly #listings: Listings
  /** The folders that the file's links, and its other paths, may be written from. Nearest first. */
  readonly #fromFile: readonly string[]
  readonly #fromScope: readonly string[]
  readonly #verdicts = new Map<string, Missing | undefined>()
  #suggested = 0

  constructor({ tree, history, onDemandAt }: Repository, file: InstructionFile, references: readonly PathReference[]) {
    const own = folderOf(file.path)
    this.#project = projectOf(tree)
    this.#history = history
    this.#file = file
    this.#onDemand = onDemandAt(file.path)
    this.#fromScope = unique([
      ...(this.#onDemand ? [this.#onDemand.base] : []),
      ...foldersDownTo(file.scope.folder).reverse(),
      ...foldersDownTo(own).reverse(),
    ])
    this.#fromFile = unique([own, ...this.#fromScope])
    this.#listings = new Listings(this.#project, references, this.#fromScope)
  }

  check(reference: PathReference): Report | undefined {
    const { form, path } = reference
    const bases = this.#basesOf(reference)
    if (bases.length === 0 || (form === 'entry' && this.#listings.isFound(reference))) return undefined
    if (form === 'code' && isCompiledSpecifier(this.#project, path)) return undefined
    if (reference.program && isOnlyFolder(this.#project, path, bases))
      return reportFolderRun(this.#project, reference, this.#file.source.place(reference), bases)
    return this.#byHistory(reference, bases) ?? (reference.unsure ? undefined : this.#byForm(reference, bases))
  }

  #byHistory(reference: PathReference, bases: readonly string[]): Report | undefined {
    const { path, form } = reference
    const { source } = this.#file
    const loss = findLoss(
      this.#project,
      this.#history,
      reference,
      { bases, listed: this.#isListed(reference) },
      this.#citationOf(reference),
    )
    // Files are yet to come to a tray, and may be to a pattern's folder.
    if (!loss || ((isTray(path) || reference.partial) && loss.successor === undefined)) return undefined
    if (!isLink(form) && isWrittenFromNamedFolder(this.#project, path, source.text)) return undefined
    if (this.#onDemand && !isLossMeant(this.#project, this.#onDemand, reference, loss)) return undefined
    const report = reportLoss(
      this.#project,
      reference,
      source.place(reference),
      loss,
      this.#findMissing(reference, bases),
    )
    const isKept =
      (form === 'code' || form === 'prose') &&
      this.#history.isKeptKnowingly(this.#project.tree, { path: this.#file.path, text: path }, loss.removal)
    return noteUnless(!isKept && isSureLoss(reference, loss, this.#onDemand), report)
  }

  #byForm(reference: PathReference, bases: readonly string[]): Report | undefined {
    const { document, source } = this.#file
    const missing = this.#findMissing(reference, bases)
    if (!missing || (this.#onDemand && !isAbsenceMeant(this.#onDemand, reference, missing))) return undefined
    // A program's text may name the program's own files.
    const isForeign = isGeneratedPath(this.#file) || (missing.absence.anchored === 0 && isInserted(document, reference))
    if (isForeign && !isLink(reference.form)) return undefined
    const listed = this.#isListed(reference)
    const earlier = findEarlierLoss(this.#project, this.#history, missing.absence)
    const existed = earlier !== undefined
    const wasListed = listed && existed && !isTray(reference.path)
    if (!wasListed && !isMeantHere(this.#project, reference, missing, listed)) return undefined
    const at = source.place(reference)
    const isSure =
      isSureAbsence(this.#project, reference, missing, { listed, existed }) &&
      (!this.#onDemand || isSureOnRequest(this.#onDemand, reference, missing, existed))
    const report = earlier
      ? reportLoss(this.#project, reference, at, earlier, missing)
      : reportMissing(this.#project, reference, at, missing)
    return noteUnless(isSure, report)
  }

  #isListed(reference: PathReference): boolean {
    return reference.listing !== undefined && this.#listings.isTrusted(reference)
  }

  #basesOf(reference: PathReference): readonly string[] {
    const { path, form } = reference
    const above = this.#listings.foldersAbove(reference)
    if (above && form === 'entry') return above
    if (path.startsWith('/')) return ['']
    return unique([...(above ?? []), ...(form === 'link' || path.startsWith('../') ? this.#fromFile : this.#fromScope)])
  }

  #findMissing({ path, form }: PathReference, bases: readonly string[]): Missing | undefined {
    return getOrInsert(this.#verdicts, [form, path, ...bases].join('\0'), () => {
      const project = this.#project
      const absence = findAbsence(project, path.replace(/^\//, ''), bases, !isLink(form) && form !== 'entry')
      if (!absence) return undefined
      if (this.#suggested++ < MAX_SUGGESTED) return { absence, bases, suggestions: suggestPaths(project, absence) }
      project.tree.notices.add(
        `${this.#file.path} names over ${MAX_SUGGESTED} missing paths, and the later ones get no suggestion.`,
      )
      return { absence, bases, suggestions: { paths: [], clear: false } }
    })
  }

  #citationOf(reference: PathReference): Citation {
    const { start, end } = reference.doubtedBy ?? reference
    return { path: this.#file.path, text: this.#file.source.text.slice(start, end) }
  }
}
