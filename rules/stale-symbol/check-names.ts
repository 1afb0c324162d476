import { describeWhen, type TextRemoval } from '../../src/history/history.ts'
import { projectOf } from '../../src/project/project.ts'
import { lineAround } from '../../src/prose/extract/mention-context.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { getOrInsert, groupBy, unique } from '../../src/util/collections.ts'
import { thousands } from '../../src/util/wording.ts'
import { outsideLogs } from '../shared/log-entries.ts'
import { goPackageOf } from './go-packages.ts'
import { listedAsMembers } from './members.ts'
import { doubtsAbout, MAX_NAMES, names, type Name } from './names.ts'
import { mayBeForeignVariable, mayBeHook, mayDeclare, showsOwnName, tookAway } from './ownership.ts'
import { absentWords } from '../../src/history/source-search.ts'
import { successorIn } from './successor.ts'

interface Mention {
  file: InstructionFile
  name: Name
}

/** A name is fine if the source has it. Otherwise history decides, and where that is silent, the name's form. */
export function checkNames(repository: Repository, files: readonly InstructionFile[]): Report[] {
  const { tree, history } = repository
  const project = projectOf(tree)
  const named = new Map(files.map((file) => [file, namesIn(repository, file)]))
  const absent = absentWords(tree, history.blobs, unique([...named.values()].flat().map(({ word }) => word)))
  const missing = [...named].flatMap(([file, all]) =>
    all.filter(({ word }) => absent.words.has(word)).map((name) => ({ file, name })),
  )
  const edits = history.lostWords(
    tree,
    missing.map(({ file, name: { word } }) => ({ word, citation: { path: file.path, text: word } })),
    { reads: mayDeclare([...absent.words]), counts: showsOwnName, cleared: absent.cleared },
  )
  const members = new Map<InstructionFile, Set<Name>>()
  const byForm = ({ file, name }: Mention): Report | undefined => {
    const listed = getOrInsert(members, file, () => listedAsMembers(project, file.document, named.get(file) ?? []))
    if (listed.has(name)) return reportMember({ file, name })
    const folder = goPackageOf(project, file.source.text, name)
    return folder === undefined ? undefined : reportCall({ file, name }, folder)
  }
  const reports = missing.flatMap((mention, index) => {
    const { file, name } = mention
    const edit = edits[index]
    if (edit && tookAway(project, edit, name, file.scope.folder)) return weigh(repository, mention, edit) ?? []
    const report = repository.onDemandAt(file.path) ? undefined : byForm(mention)
    return report && doubtsAbout(file.document, file.source.text, name).length === 0 ? report : []
  })
  const byFile = groupBy(reports, ({ at }) => at.path)
  return files.flatMap((file) => outsideLogs(repository, file, byFile.get(file.source.path) ?? []))
}

/** The words around a name that is gone decide how much that matters. */
function weigh({ tree, history }: Repository, { file, name }: Mention, edit: TextRemoval): Report | undefined {
  const { path, document, source } = file
  const doubts = doubtsAbout(document, source.text, name)
  const { start, end } = lineAround(source.text, name)
  if (doubts.length > 0 && !history.predates({ path, text: source.text.slice(start, end) }, edit)) return undefined
  const report = reportEdit({ file, name }, edit)
  // An example or a prohibition outlives the thing that it names.
  const isMinor =
    !report.fix &&
    (doubts.some((doubt) => doubt !== 'made') || mayBeHook(edit, name.word) || mayBeForeignVariable(edit, name.word))
  return isMinor || history.isKeptKnowingly(tree, { path, text: name.word }, edit)
    ? { ...report, severity: 'note' }
    : report
}

function namesIn({ tree, analyse, onDemandAt }: Repository, file: InstructionFile): Name[] {
  const { names: found, cutShort } = analyse(file, names)
  if (cutShort)
    tree.notices.add(`${file.path} has over ${thousands(MAX_NAMES)} names, and the later ones are not checked.`)
  // The blocks of a skill or a command are mostly templates for the agent's answer, and its prose names products.
  const kind = onDemandAt(file.path)?.kind ?? 'page'
  return kind === 'page' ? found : found.filter(({ form }) => form === 'quoted')
}

function reportEdit({ file, name }: Mention, edit: TextRemoval): Report {
  const { word } = name
  const at = file.source.place(name)
  const successor = successorIn(edit, word)
  if (successor === undefined) {
    const message = `${word} was removed from ${edit.path} ${describeWhen(edit)}`
    return { at, key: word, message, help: 'name what took its place, or delete the mention' }
  }
  return {
    at,
    key: word,
    message: `${word} was renamed to ${successor} ${describeWhen(edit)}`,
    help: `write ${successor}, as ${edit.path} does`,
    fix: { title: `Replace ${word} with ${successor}`, safe: false, changes: [{ kind: 'edit', at, text: successor }] },
  }
}

const reportMember = ({ file, name }: Mention): Report => ({
  at: file.source.place(name),
  key: name.word,
  message: `${name.word} is listed among the workspace's packages, but none has that name`,
  help: 'correct the name, or delete it from the list',
})

const reportCall = ({ file, name }: Mention, folder: string): Report => ({
  at: file.source.place(name),
  key: name.word,
  message: `The package in ${folder} has no ${name.word}`,
  help: 'correct the name, or delete the mention',
})
