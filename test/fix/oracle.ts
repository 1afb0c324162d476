// Judges a fix by the raw lines that each tool receives. It shares no code with the guard in src/fix/.
import { inToolFolder } from '../../src/agents/inventory.ts'
import { receivedText } from '../../src/agents/received-text.ts'
import { Session } from '../../src/agents/session.ts'
import { openWorkspace } from '../../src/api/workspace.ts'
import { lookAt } from '../../src/engine/check.ts'
import { lint } from '../../src/index.ts'
import { outlineOf } from './outline.ts'

const bare = (line) =>
  line
    .replace(/^\s*(?:[-*+]|\d+[.)])\s/, '')
    .replace(/[\s*_`]+/g, '')
    .replace(/[.。]$/, '')

/** Headings, rulers, imports and the traces of failed ones say nothing on their own. */
const linesOf = (text) =>
  text
    .split('\n')
    .filter((line) => /[\p{L}\p{N}]/u.test(line) && !/^#+ |^@\S+$|^<!-- Import failed|^[\w./]+\.md$/.test(line))

/** The lines that each tool has for work in each place, and the errors. Give `like` to look where an earlier view did. */
export async function view(options, like) {
  const { tree, setup } = await openWorkspace({ ...options, cache: false }, [])
  const { environment, inventory } = lookAt(tree, setup)
  const work = tree.files.filter((path) => !inToolFolder(path))
  const oneOfEachKind = [...new Map(work.map((path) => [path.replace(/\/.*\.|^[^/]*\./, ' '), path])).values()]
  const runs =
    like?.runs ??
    inventory.tools.flatMap((tool) => [
      { tool, cwd: '', reads: oneOfEachKind.slice(0, 200) },
      ...inventory.startFolders.map((folder) =>
        tool.loadsOnRead && folder ? { tool, cwd: '', reads: [`${folder}/x`] } : { tool, cwd: folder, reads: [] },
      ),
    ])
  const sessions = runs.map(({ tool, cwd, reads }) => Session.run(tool, environment, cwd, reads))
  const texts = sessions.map((session) =>
    receivedText(session)
      .map(({ text }) => text)
      .join('\n'),
  )
  const pages = sessions.map(({ files }) => files.filter(({ when }) => when !== 'later'))
  const { findings } = await lint({ ...options, cache: false })
  return { tree, runs, texts, pages, errors: findings.filter(({ severity }) => severity === 'error') }
}

const withoutReferences = (line) => line.replace(/`[^`]+`|\]\([^)]+\)/g, '')

/** Each line that a tool had and no longer has, as `tool: line`. With `reworded`, a path or command in it may differ. */
export function lostLines(before, after, reworded = false) {
  const essence = (line) => bare(reworded ? withoutReferences(line) : line)
  const lost = before.runs.flatMap(({ tool }, index) => {
    const kept = after.texts[index].split('\n').map(essence).join('')
    const gone = linesOf(before.texts[index]).filter((line) => !kept.includes(essence(line)))
    return gone.map((line) => `${tool.id}: ${line}`)
  })
  return [...new Set(lost)]
}

const outlineOfPage = ({ source, cutAt }, reworded) =>
  outlineOf(source.text.slice(0, cutAt === null ? undefined : source.offsetAtByte(cutAt)), reworded)

/** Each block that a tool had and no longer has under the same headings, lead-ins, elements, steps and neighbours. */
export function lostContexts(before, after, reworded = false) {
  const lost = before.runs.flatMap(({ tool }, index) => {
    const kept = new Set(after.pages[index].flatMap((page) => outlineOfPage(page, reworded).placed))
    // A block that a budget cuts in two was not received before either.
    const had = before.pages[index].flatMap((page) =>
      outlineOfPage(page, reworded).placed.slice(0, page.cutAt === null ? undefined : -1),
    )
    return had.filter((block) => !kept.has(block)).map((block) => `${tool.id}: ${block}`)
  })
  return [...new Set(lost)]
}

export function emptiedHeadings(before, after) {
  const emptyIn = (sources) => sources.flatMap(({ text }) => outlineOf(text, false).empty)
  const known = new Set(emptyIn(before.tree.files.flatMap((path) => before.tree.source(path) ?? [])))
  return emptyIn(after.pages.flat().map(({ source }) => source)).filter((heading) => !known.has(heading))
}

/** The errors at a rule and file that had none before, not even as a related place. */
export function addedErrors(before, after) {
  const places = ({ rule, path, related }) => [path, ...related.map((each) => each.path)].map((at) => `${rule} ${at}`)
  const known = new Set(before.errors.flatMap(places))
  return after.errors.filter(({ rule, path }) => !known.has(`${rule} ${path}`)).map(({ message }) => message)
}

/** The missing-bridge errors that are left without a word on why. */
export const unexplained = (findings) =>
  findings
    .filter(({ rule, severity }) => rule === 'missing-bridge' && severity === 'error')
    .filter(({ notes }) => !notes.some((note) => note.startsWith('needs a person: ')))
    .map(({ message }) => message)
