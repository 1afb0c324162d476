import type { Analysis } from '../../src/markdown/analysis.ts'
import { NONE, type Document } from '../../src/markdown/document.ts'
import type { Project } from '../../src/project/project.ts'
import { hasDoubt, isPlaceholder } from '../../src/prose/extract/exemption-cues.ts'
import { MaskedText, MAX_MENTIONS } from '../../src/prose/extract/mention-context.ts'
import { isShellBlock } from '../../src/references/code-lines.ts'
import { lineAround } from '../../src/prose/extract/mention-context.ts'
import type { WrittenPath } from '../../src/references/path-syntax.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Range } from '../../src/text/position.ts'
import { nameOf } from '../../src/tree/paths.ts'

/** A home folder on macOS, Linux or Windows, its owner, and something in it. */
const IN_HOME =
  /(?<=^|[\s`'"(=（：]|file:\/\/\/?)(?:\/Users|\/home|(?:[A-Za-z]:|(?:\/mnt)?\/c)[\\/]+Users)[\\/]+([\p{L}\d][\p{L}\d_.-]*)[\\/]+[\p{L}\d_.][\p{L}\d_.@\\/-]{0,300}/gu
/** Stand-ins, and the accounts that images and services have on every machine. */
const NOBODY =
  /^(?:(?:your|my|some|the|test|dev)?[_-]?(?:user|name|username)\d?|you|me|[a-z]|someone|example|test|demo|dev|developer|alice|bob|j(?:ohn|ane)[._]?(?:doe)?|shared|public|default|runner(?:admin)?|ubuntu|debian|node|vscode|codespace|gitpod|coder|linuxbrew|vagrant|jovyan|pi|git|deploy|admin|app(?:user)?|ec2-user|agent|claude|sandbox|oai|用户名?)$/i
/** Where people keep their work. Anything else under `/home` may be a server's folder, or a page's route. */
const DESK =
  /^\/home\/[^/]+\/(?:projects?|code|src|dev|work|workspaces?|repos?|git(?:hub)?|documents|desktop|downloads)\b/i

const homePaths: Analysis<(WrittenPath & { owner: string })[]> = {
  name: 'home-paths',
  run: (document, text) =>
    [...text.matchAll(IN_HOME)].slice(0, MAX_MENTIONS).flatMap(({ 0: run, 1: owner = '', index: start }) => {
      const isCutShort = /[*<{$]/.test(text[start + run.length] ?? '')
      const path = run.replace(isCutShort ? /[^\\/]*$/ : /\.+$/, '')
      const written = { start, end: start + path.length, path, owner }
      // An account that the text logs in to is a server's, and the same for everyone.
      const isShared =
        NOBODY.test(owner) || isPlaceholder(owner) || (path.startsWith('/home/') && text.includes(`${owner}@`))
      return isShared || isShown(document, text, written) ? [] : written
    }),
}

/** As an example, in sample code or output, or as what not to write. */
function isShown(document: Document, text: string, range: Range): boolean {
  const holds = ({ start, end }: Range): boolean => start <= range.start && range.start < end
  const [prose, block, line] = [MaskedText.of(document, text), document.codeBlocks.find(holds), lineAround(text, range)]
  const statement = document.statements.findIndex(holds)
  const isCommand = block && isShellBlock(block) && !/(?:^|\s)#/.test(text.slice(line.start, range.start))
  if (block ? !isCommand : statement === NONE) return true
  const context = block ? prose.inBlock(block, text.slice(line.start, line.end)) : prose.around(range, statement)
  return hasDoubt(context, 'example') || hasDoubt(context, 'forbidden')
}

/** Paths in one person's home folder, in a file that everyone gets. */
export function checkOneMachine(repository: Repository, project: Project, file: InstructionFile): Report[] {
  if (nameOf(file.path).includes('.local.') || repository.tree.isIgnored(file.path)) return []
  return repository.analyse(file, homePaths).flatMap((written) => {
    const inside = withinRepository(project, written.path)
    if (inside === undefined && written.path.startsWith('/home/') && !DESK.test(written.path)) return []
    return {
      at: file.source.place(written),
      message: `${written.path} exists on one machine only`,
      help:
        inside === undefined
          ? "write it from the repository's root, or move it to a personal file such as CLAUDE.local.md"
          : `write ${inside}, from the repository's root`,
      // It works for its author, who is often the only one.
      severity: 'note',
      key: written.path,
      group: `one machine ${written.owner}`,
    }
  })
}

/** The longest end of the path that the repository has. */
function withinRepository(project: Project, path: string): string | undefined {
  const names = path.split(/[\\/]+/).filter(Boolean)
  return names
    .map((_, index) => names.slice(index).join('/'))
    .find((end, index) => index > 2 && end.includes('/') && project.has(end))
}
