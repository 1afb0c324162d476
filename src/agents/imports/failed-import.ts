import type { Range } from '../../text/position.ts'
import type { Source } from '../../text/source.ts'
import { extensionOf, folderOf, isOutside, relativeTo } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import type { Problem } from '../context.ts'
import type { Session } from '../session.ts'

/** An `@word`, and how one tool's grammar sees it. */
export interface Attempt extends Range {
  /** After the `@`, up to white space. */
  word: string
  /** The grammar accepts what stands before the `@`. */
  free: boolean
  /** The path that the tool looks for, or nothing where it sees no import. */
  written: string | undefined
}

const PROSE = new Set(['.md', '.mdc', '.mdx', '.markdown', '.txt', '.text', '.rst', '.adoc'])
const PLACEHOLDER = /[<>{}*$[\]]|\.\.\.|…|(?:^|\/)(?:path\/to|your|my-?file|file(?:name)?\.|foo|bar\b|example|xxx)/i

/** Whether a file holds text for people, and not code or data. */
export const isProse = (path: string): boolean =>
  PROSE.has(extensionOf(path)) || /(?:^|\/)\.\w+rules$|(?:^|\/)(?:README|CONTRIBUTING)$|^https?:/.test(path)

/** The path in a word that punctuation or Chinese text runs into. */
function pathIn(word: string): string {
  const head = word.slice(0, 512)
  const toExtension = /^[^，。；：！？、）」』”"'`,;:!?)\]}#]*?\.[A-Za-z][A-Za-z0-9]{0,9}(?![\w/\\-]|\.\w)/.exec(head)
  return toExtension?.[0] ?? head.replace(/[，。；：！？、）」』”"'`,;:!?)\]}#].*/, '').replace(/\.+$/, '')
}

export function standsAlone(source: Source, { start, end }: Range): boolean {
  const line = source.lineRange(source.lineOf(start))
  if (start - line.start > 16 || line.end - end > 16) return false
  return /^[\s*>+-]*$/.test(source.text.slice(line.start, start) + source.text.slice(end, line.end))
}

/** Why an import that its author plainly meant loads nothing. Nothing for `@types/node`, a handle or an address. */
export function diagnoseImport(tree: Tree, source: Source, base: string, attempt: Attempt): Problem | undefined {
  const before = source.text[attempt.start - 1] ?? ''
  if (!isProse(source.path) || (!attempt.free && /[\w@/.-]/.test(before))) return undefined
  const path = pathIn(attempt.word)
  const alone = standsAlone(source, attempt)
  const explicit = /^\.\.?\//.test(path) && (alone || extensionOf(path) !== '')
  if (path === '' || path.startsWith('~') || PLACEHOLDER.test(path)) return undefined
  const range = { start: attempt.start, end: attempt.start + 1 + path.length }
  const at = source.place(range)
  const problem = (fault: string, why: string, help: string): Problem => ({
    kind: 'import',
    at,
    fault,
    describe: (tools) => `@${path} in ${source.path} is not imported by ${tools}: ${why}`,
    help,
  })
  const target = tree.resolve(base, path.replaceAll('\\', '/'))
  const meant = [target, ...elsewhere(tree, source, path)].find((candidate) => tree.isFile(candidate))
  if (meant === undefined) {
    const spaced = withSpaces(tree, source, base, attempt)
    if (spaced) return { ...problem('space', 'the path ends at the first space', 'rename the file'), target: spaced }
    const plain = PROSE.has(extensionOf(path)) || explicit || (alone && /\/.*\.[a-z]{2,4}$/.test(path))
    if (!plain || !attempt.free || tree.isFolder(target) || tree.isBeyondSight(target)) return undefined
    return problem('missing', `${target} does not exist`, 'correct the path, or remove the import')
  }
  // A source file named in a sentence is a pointer that the agent can follow, not text that went missing.
  if (!isProse(meant) && !alone && !explicit) return undefined
  const relative = isOutside(meant) ? path : relativeTo(base, meant)
  const right = meant === target && !path.includes('\\') ? path : relative
  const touched = /\S/.test(source.text[range.end] ?? '') && attempt.written !== path
  const lead = attempt.free ? '' : attempt.start === 0 ? '\n' : ' '
  const text = `${lead}@${/^[A-Za-z./]/.test(right) ? '' : './'}${right}${touched ? ' ' : ''}`
  const [fault, why, help] = causeOf(source, attempt, path, right, touched)
  const fix = { title: `correct the import of ${meant}`, safe: true, changes: [{ kind: 'edit' as const, at, text }] }
  if (text === `@${path}`) return undefined
  return {
    ...problem(fault, why, help ?? `write ${text.trim()}`),
    target: meant,
    fix: /\s/.test(right) ? undefined : fix,
  }
}

function causeOf(
  source: Source,
  attempt: Attempt,
  path: string,
  right: string,
  touched: boolean,
): [fault: string, why: string, help?: string] {
  if (path.includes('\\')) return ['backslash', 'a backslash does not part folders']
  if (right !== path) return ['relative', 'the path is taken from the folder of the importing file']
  if (attempt.start === 0 && !attempt.free) {
    return ['bom', 'a byte order mark stands right before it', 'save the file without the mark, or start on line 2']
  }
  if (!attempt.free)
    return ['touching', `"${source.text[attempt.start - 1]}" touches the @`, 'put a space before the @']
  if (touched) return ['touching', `"${attempt.word[path.length]}" is read as part of the path`, 'put a space after it']
  return ['start', `an import cannot start with "${Array.from(path)[0]}"`]
}

/** Where the path leads if its author took it from the root, or from beside the file that a link points at. */
function elsewhere(tree: Tree, source: Source, path: string): string[] {
  if (isOutside(source.path)) return []
  const bare = path.replaceAll('\\', '/').replace(/^(?:\.{0,2}\/)+/, '')
  const folder = folderOf(source.path)
  const candidates = [tree.resolve('', bare), tree.resolve(folder, bare)]
  // A nested bridge whose AGENTS.md is gone never meant the root's.
  const isOwnBridge = !bare.includes('/') && !/(?:^|\/)\.\w+(?:\/|$)/.test(folder)
  const nearest = tree.resolve(folder.replace(/(?:^|\/)\.\w+(?:\/.*)?$/, ''), bare)
  const named = bare === 'AGENTS.md' && isOwnBridge ? candidates.slice(1) : [nearest, ...candidates]
  return named.filter((candidate) => tree.realPath(candidate) !== source.path)
}

function withSpaces(tree: Tree, source: Source, base: string, attempt: Attempt): string | undefined {
  const rest = /^(?:[^\s@]+ ){1,3}[^\s@]*?\.md\b/.exec(source.text.slice(attempt.start + 1, attempt.start + 200))?.[0]
  const path = rest === undefined ? undefined : tree.resolve(base, rest)
  return path !== undefined && tree.isFile(path) ? path : undefined
}

/** An import that the grammar accepts, of a file that exists, which the tool still leaves out. */
export function refusedImport(source: Source, range: Range, target: string, refusal: Refusal): Problem {
  const { fault, why, help } = refusal
  const describe = (tools: string): string => `${target} is not imported into ${source.path} by ${tools}: ${why}`
  return { kind: 'import', at: source.place(range), fault, describe, help, target }
}

interface Refusal {
  fault: string
  why: string
  help: string
}

export const tooDeep = (hops: number): Refusal => ({
  fault: 'too deep',
  why: `imports stop after ${hops} hops`,
  help: 'import it from a file nearer the top of the chain',
})

export const importCycle = (source: Source, range: Range, target: string): Problem => ({
  kind: 'import',
  at: source.place(range),
  fault: 'cycle',
  describe: () =>
    target === source.path ? `${target} imports itself` : `${source.path} imports ${target}, which already imports it`,
  help: 'remove this import, or put the name in backticks if it is only a mention',
  severity: 'warning',
})

/** Imports that repeat can multiply without end. It also bounds the `@words` that are tried in one file. */
export const MOST_IMPORTS = 1000

export const tooManyImports = (source: Source): Problem => ({
  kind: 'unreadable',
  at: source.top,
  fault: 'fan-out',
  describe: () => `${source.path} leads to more than 1,000 imports or @words, and we follow no more than that`,
  help: 'import each file once, and put other @words in backticks',
})

/** The attempts that we follow. Where there are more, the session is told. */
export function withinLimit<T>(session: Session, source: Source, attempts: readonly T[]): readonly T[] {
  if (attempts.length > MOST_IMPORTS) session.report(tooManyImports(source))
  return attempts.slice(0, MOST_IMPORTS)
}
