import type { Analysis } from '../../src/markdown/analysis.ts'
import { NONE, type CodeBlock, type CodeSpan, type Document, type Index } from '../../src/markdown/document.ts'
import { hasDoubt, isPlaceholder, type Doubt } from '../../src/prose/extract/exemption-cues.ts'
import { MaskedText, MAX_MENTIONS, type MentionContext } from '../../src/prose/extract/mention-context.ts'
import { isShellBlock, shellCommands } from '../../src/references/code-lines.ts'
import { looksLikeFile, pathInCode, pathInLink, type WrittenPath } from '../../src/references/path-syntax.ts'
import { lineAround } from '../../src/prose/extract/mention-context.ts'
import type { Range } from '../../src/text/position.ts'
import { groupBy } from '../../src/util/collections.ts'
import { folderClonedBy, pathsMadeBy, pathsNeededBy, startsAfresh } from './arguments.ts'
import { readDiagram } from './diagram.ts'
import { isLink, type PathReference } from './reference.ts'
import { unquotedPaths } from './unquoted.ts'

/** A path that one sentence calls gone or optional is excused throughout the file. */
const LASTING: readonly Doubt[] = ['gone', 'optional']
const PASSING: readonly Doubt[] = ['example', 'forbidden', 'elsewhere']
const CITES =
  /\b(?:see|read|consult|follow|refer to|(?:documented|described|defined|listed|explained|configured|located|lives?|is|are) (?:in|under))(?: the)?:? $|(?:位[于於]|(?:定[义義]|集中|[记記][录錄])在|[参參][见見考阅閱照]|[详詳][见見]|[阅閱][读讀]|查看|遵循|[见見])[:：]? ?$/
/** In a sentence about making things, what follows these is the source and not the product. */
const SOURCE =
  /\b(?:from|by|via|using|edit|(?<!create(?:\/| or ))update|modify|run)(?: the)? $|(?:根[据據]|[从從由]|修改|更新|[编編][辑輯]) ?$/
/** One of several places, of which any one may be the project's. */
const isAlternative = ({ before, after }: MentionContext): boolean =>
  /§,? ?(?:or|或者?) ?$/.test(before) || /^(?:[,、] ?§)*,? ?(?:or|或者?) ?§/.test(after)
const DESTINATION = /\b(?:in|under|inside) $|在 ?$/
const PLACE_TO_LOOK = /\b(?:if|whether)\b.* in $/
const PREFIXED_THING = /\b(?:branch(?:es)?|endpoints?|urls?|prefix(?:es|ed)?|buckets?)\b|分支|前[缀綴]/
const SLASHED_THING =
  /\b(?:routes?|labels?|tags?|images?|imports?|packages?|rules?|models?|topics?)\b|路由|接口|[标標][签籤]/
/** What may stand between the start of a list item or a row and the name that it is about. */
const ITEM_START = /^[\s|*_`+-]*(?:\d+[.)][\s*_`]*)?$/
/** `.prettierrc` and `_engine.py`, which could as well be endings. */
const ODD_NAME = /^[._][\w.-]+$/

export interface PathReferences {
  references: PathReference[]
  /** There were more than `MAX_MENTIONS` of some kind. */
  cutShort: boolean
}

export const pathReferences: Analysis<PathReferences> = {
  name: 'path-references',
  run: (document, text) => new Reader(document, text).read(),
}

/** Collects the paths of one document, from the surest form to the least sure. */
class Reader {
  readonly #document: Document
  readonly #text: string
  readonly #prose: MaskedText
  readonly #found: PathReference[] = []
  readonly #excused = new Set<string>()
  /** Marks the characters that have been read as something already. */
  readonly #taken: Uint8Array
  /** For each list item, where the path starts that it is about. */
  readonly #subjects = new Map<Index, number>()
  #cutShort = false

  constructor(document: Document, text: string) {
    this.#document = document
    this.#text = text
    this.#prose = MaskedText.of(document, text)
    this.#taken = new Uint8Array(text.length)
  }

  read(): PathReferences {
    for (const comment of this.#document.comments) this.#take(comment)
    this.#readLinks()
    this.#readCodeSpans()
    this.#readDiagrams()
    this.#readCommands()
    this.#readUnquoted()
    for (const reference of this.#found) {
      // A diagram shows what is there, whatever a sentence says of it.
      if (reference.form !== 'entry' && this.#excused.has(keyOf(reference.path))) this.#doubt(reference)
    }
    return { references: this.#found.sort((a, b) => a.start - b.start), cutShort: this.#cutShort }
  }

  #readLinks(): void {
    for (const link of this.#document.links) this.#take(link)
    for (const link of this.#limited(this.#document.links)) {
      const written = pathInLink(link.url)
      if (!written) continue
      const at = this.#text.slice(link.start, link.end).lastIndexOf(link.url)
      const form = written.start > 0 ? 'project-link' : 'link'
      const place =
        at === -1 ? { start: link.start, end: link.end, inexact: true as const } : shift(written, link.start + at)
      this.#add({ ...place, path: written.path, form }, this.#prose.around(link, link.statement))
    }
  }

  #readCodeSpans(): void {
    // A link's label is only a name for its address.
    const spans = this.#document.codeSpans.filter(({ start }) => !this.#taken[start])
    const quoted = spans.flatMap((span) => {
      const code = this.#text.slice(span.start, span.end)
      const sure = pathInCode(code)
      const written = sure ?? (ODD_NAME.test(code) ? { start: 0, end: code.length, path: code } : undefined)
      return written ? [{ span, written, sure }] : []
    })
    for (const { span, written, sure } of this.#limited(quoted)) {
      const context = this.#prose.around(span, span.statement)
      const unsure =
        !sure || isNamespace(span.text) || mayNameOtherThing(written.path, context) || isAlternative(context)
      this.#add(
        { ...shift(written, span.start), form: 'code', ...(unsure && { unsure }), ...this.#listed(span) },
        context,
      )
    }
  }

  /** Where a path opens a list item or a row, its place in the list or table. */
  #listed({ start, statement }: CodeSpan): Pick<PathReference, 'listing' | 'parent'> {
    const index = this.#document.statements[statement]?.passage ?? NONE
    const passage = this.#document.passages[index]
    if (!passage || passage.kind === 'paragraph' || start - passage.start > 20) return {}
    if (!ITEM_START.test(this.#text.slice(passage.start, start))) return {}
    this.#subjects.set(index, start)
    const parent = this.#subjects.get(passage.parent)
    return {
      listing: `${passage.heading} ${passage.parent} ${passage.leadIn}`,
      ...(parent !== undefined && { parent }),
    }
  }

  #readDiagrams(): void {
    const entries = this.#document.codeBlocks.flatMap((block) =>
      readDiagram(block, this.#text).map((entry) => ({ block, entry })),
    )
    for (const { block, entry } of this.#limited(entries)) {
      const { start, end, path, parent, comment } = entry
      this.#take(entry.line)
      this.#add(
        {
          start,
          end,
          path,
          form: 'entry',
          listing: `${block.start}`,
          ...(parent && { parent: parent.start }),
          ...((isPlaceholder(path) || /[[\]()]/.test(path)) && { unsure: true }),
        },
        this.#prose.inBlock(block, comment),
      )
    }
  }

  #readCommands(): void {
    const commands = shellCommands(this.#document, this.#text).filter(({ words }) => !this.#taken[words[0]?.start ?? 0])
    for (const unit of groupBy(this.#limited(commands), (command) => command.unit).values()) {
      const unsure = unit.some(startsAfresh)
      const cloned = new Set(unit.map(folderClonedBy))
      for (const command of unit) {
        for (const made of pathsMadeBy(command)) this.#excused.add(keyOf(made.text))
        for (const needed of pathsNeededBy(command).filter(({ path }) => !cloned.has(path))) {
          const program = needed.start === command.words[0]?.start
          this.#add(
            { ...needed, form: 'argument', ...(unsure && { unsure }), ...(program && { program }) },
            command.setting(),
          )
        }
      }
    }
  }

  #readUnquoted(): void {
    const { statements, headings, codeBlocks, codeSpans } = this.#document
    const isFree = ({ start }: Range): boolean => !this.#taken[start]
    const inCode = new Uint8Array(this.#text.length)
    for (const { start, end } of codeSpans) inCode.fill(1, start, end)
    const inProse = [...statements, ...headings].flatMap((range, index) =>
      [...unquotedPaths(this.#text, range)].map((written) => ({
        written,
        statement: statements[index] ? index : NONE,
      })),
    )
    for (const { written, statement } of this.#limited(inProse.filter(({ written: range }) => isFree(range)))) {
      const unsure = inCode[written.start] === 1 || !isFullPath(written.path)
      this.#add({ ...written, form: 'prose', ...(unsure && { unsure }) }, this.#prose.around(written, statement))
    }
    const inBlocks = codeBlocks.flatMap((block) =>
      this.#unquotedIn(block)
        .filter(isFree)
        .map((written) => ({ block, written })),
    )
    for (const { block, written } of this.#limited(inBlocks))
      this.#add(
        { ...written, form: 'prose', unsure: true, block: isShellBlock(block) ? 'shell' : 'other' },
        this.#prose.inBlock(block, ''),
      )
  }

  /** In code, `response.json` is a member, and `./cart` is written from a file that we do not know. */
  #unquotedIn({ content }: CodeBlock): WrittenPath[] {
    const isImport = ({ start, path }: WrittenPath): boolean =>
      path.startsWith('.') && /["']/.test(this.#text[start - 1] ?? '')
    return [...unquotedPaths(this.#text, content)].filter((written) => written.path.includes('/') && !isImport(written))
  }

  #add(reference: PathReference, context: MentionContext): void {
    const { path, form } = reference
    const has = (doubt: Doubt): boolean => hasDoubt(context, doubt)
    const isSource = SOURCE.test(context.before)
    const cited = CITES.test(context.before) || (isSource && /\/.*\.\w+$/.test(path))
    // A link or a script is used as it stands, whatever the sentence goes on to make.
    const made = !isLink(form) && form !== 'argument' && !isSource && has('made')
    if (cited) reference.cited = true
    if (made && DESTINATION.test(context.before)) reference.tentative = true
    if ((made && !reference.tentative && !cited) || LASTING.some(has)) {
      this.#excused.add(keyOf(path))
      this.#doubt(reference)
    } else if (isLink(form) ? has('elsewhere') : PASSING.some(has)) {
      reference.unsure = true
      // In brackets after a remark, a path says where to look, whatever the remark forbids.
      if (!/[(（]$/.test(context.before)) this.#doubt(reference)
    }
    this.#take(reference)
    if (form === 'entry' || !(isConditional(context) || showsNaming(reference, context))) this.#found.push(reference)
  }

  #doubt(reference: PathReference): void {
    reference.unsure = true
    reference.doubtedBy = lineAround(this.#text, reference)
  }

  #take({ start, end }: Range): void {
    this.#taken.fill(1, start, end)
  }

  #limited<T>(mentions: readonly T[]): readonly T[] {
    this.#cutShort ||= mentions.length > MAX_MENTIONS
    return mentions.slice(0, MAX_MENTIONS)
  }
}

const keyOf = (path: string): string => path.replace(/^\.\/|\/$/g, '')

const shift = ({ start, end, path }: WrittenPath, offset: number): WrittenPath => ({
  start: start + offset,
  end: end + offset,
  path,
})

const isFullPath = (path: string): boolean =>
  path.includes('/') && looksLikeFile(path) && pathInCode(path) !== undefined

/** As PHP writes one. A Windows path to a folder is rarely capitalised throughout. */
const isNamespace = (code: string): boolean => /^(?:[A-Z]\w*\\)+(?:[A-Z]\w*)?$/.test(code)

/** Also "when `x` exists", where the path stands in the middle of the phrase. In "if it exists in `x`", `x` does. */
const isConditional = (context: MentionContext): boolean =>
  !PLACE_TO_LOOK.test(context.before) &&
  (hasDoubt(context, 'optional') ||
    hasDoubt({ ...context, before: `${context.before}§${context.after.slice(0, 20)}` }, 'optional'))

/** A bare name that is given as an example shows how to name a file, whether or not there is one. */
const showsNaming = ({ path, form }: PathReference, context: MentionContext): boolean =>
  !path.includes('/') && !isLink(form) && hasDoubt({ ...context, after: '' }, 'example')

function mayNameOtherThing(path: string, { before, after, introduction, heading }: MentionContext): boolean {
  if (/^(?:src|\.\w*)\//.test(path)) return false
  const words = `${before} ${after.slice(0, 20)} ${introduction}`
  if (looksLikeFile(path)) return /\b(?:import|require)(?: \w+ from| from)? $/.test(before)
  if (PREFIXED_THING.test(`${words} ${heading}`) || /^(?:api\/)?v\d+\//.test(path)) return true
  return !path.endsWith('/') && (SLASHED_THING.test(words) || /\bgit\b/.test(heading))
}
