// Extraction is more generous than a rule's: a wrong guess costs a few bytes, and the model ignores it.
import type { InstructionFile } from '../../repository/repository.ts'
import { PathList } from '../../tree/path-list.ts'
import { child, extensionOf, folderOf, isOutside, isWithin, nameOf } from '../../tree/paths.ts'
import type { Codebase } from './codebase.ts'

export interface NamedPath {
  /** Without `./`, and with `*` for a placeholder. */
  written: string
  /** What it may mean. Both are empty where nothing is found. */
  files: string[]
  folders: string[]
  /** It leads somewhere as written, and not only as the end of a longer path. */
  isExact: boolean
  /** As in `app.ts:48`. */
  line?: number
}

const MAX_NAMESAKES = 2
const TOKEN = /(?<![\w@$~/.*)\]>-])((?:[\w.*/-]|<[\w-]+>|\{[\w.,-]+\}|(?<=\/)[[(][\w.-]+[\])])+)(?::(\d+))?/g
const BOLD = /^\*\*(?!\/)|(?<!\/)\*\*$/g
/** Such as Next.js. */
const PRODUCT = /^[A-Z]\w*\.js$/

export const isFound = ({ files, folders, isExact }: NamedPath): boolean => isExact || files.length + folders.length > 0

/** Finds the paths in a text among the tracked files. */
export class PathFinder {
  readonly #codebase: Codebase
  readonly #tracked: PathList
  readonly #extensions: Set<string>

  constructor(codebase: Codebase) {
    this.#codebase = codebase
    this.#tracked = new PathList([...codebase.tracked])
    this.#extensions = new Set(codebase.tracked.map(extensionOf))
  }

  pathsIn(file: InstructionFile, text: string, isCode: boolean): NamedPath[] {
    return [...text.matchAll(TOKEN)].flatMap(({ 0: whole, 1: token = '', 2: line, index }) => {
      const [before, after] = [text[index - 1], text[index + whole.length]]
      const isSpan = before === '`' && after === '`'
      const bare = token.replace(BOLD, '').replace(/\.+$/, '')
      // `.csproj` may be an extension or a file's whole name.
      const word = isSpan && /^\.[a-z][\w.]*$/.test(bare) && !isFound(this.resolve(file, bare)) ? `*${bare}` : bare
      if (!/[a-z]/i.test(word) || after === '(' || !(isSpan || /[./]|^[A-Z]\w+file$/.test(word))) return []
      const path = { ...this.resolve(file, word), ...(line && { line: Number(line) }) }
      if (isFound(path)) return word.includes('/') || path.files.length > 0 || path.isExact ? path : []
      return this.#looksLikePath(word, isCode || before === '`' || before === '(' || token !== bare) ? path : []
    })
  }

  /** "and/or", `/api/users` and `user.name` do not. */
  #looksLikePath(word: string, isMarked: boolean): boolean {
    const extension = /[\w*>}](\.[a-z]\w*)$/.exec(word)?.[1]
    if (extension !== undefined && (this.#extensions.has(extension) || (isMarked && /^\*\.|^[\w.-]+\/.*/.test(word))))
      return !PRODUCT.test(word)
    const [top = '', ...below] = word.replace(/^(?:\.\.?\/)+/, '').split('/')
    if (top === '' || below.length === 0) return word.startsWith('./')
    if (word.endsWith('/') || word.startsWith('./')) return isMarked || below.length > 1
    return (isMarked || below.length > 1) && this.#codebase.paths.endingWith(top).length > 0
  }

  resolve(file: InstructionFile, word: string): NamedPath {
    const { tree, paths, repository } = this.#codebase
    const bare = word
      .replace(/<[\w-]+>|\{[\w-]+\}/g, '*')
      .replace(/(?<=^|\/)\.{3}(?=\/|$)/g, '**')
      .replace(/^\/|\/$/g, '')
      .normalize('NFC')
    const written = bare.replace(/^(?:\.\.?\/)+/, '')
    const exists = (path: string): boolean =>
      !isOutside(path) && (this.#tracked.hasFile(path) || this.#tracked.hasFolder(path))
    const exact = [folderOf(file.path), file.scope.folder, ''].map((base) => tree.resolve(base, bare)).find(exists)
    const namesakes = exact === undefined ? paths.endingWith(written) : [exact]
    const near = namesakes.filter((path) => isWithin(file.scope.folder, path))
    const found = (near.length > 0 ? near : namesakes).toSorted((a, b) => a.length - b.length).slice(0, MAX_NAMESAKES)
    const modules = found.length > 0 ? [] : this.#modules(written)
    const real = [...found, ...modules].map((path) => tree.realPath(path) ?? path)
    return {
      written,
      files: real.filter((path) => this.#tracked.hasFile(path) && path !== file.path && !repository.fileAt(path)),
      folders: real.filter((path) => this.#tracked.hasFolder(path)),
      isExact: exact !== undefined || modules.length > 0 || real.some((path) => repository.fileAt(path)),
    }
  }

  /** The file that an import such as `lib/config` means. */
  #modules(written: string): string[] {
    const stem = `${nameOf(written)}.`
    const folders =
      written.includes('/') && extensionOf(written) === ''
        ? this.#codebase.paths.endingWith(folderOf(written)).slice(0, 5)
        : []
    const files = folders.flatMap((folder) =>
      this.#tracked.list(folder).flatMap((name) => (name.startsWith(stem) ? child(folder, name) : [])),
    )
    return files.slice(0, 1)
  }
}
