import type { ShellCommand } from '../../src/references/code-lines.ts'
import { looksLikeFile, pathInCode, type WrittenPath } from '../../src/references/path-syntax.ts'
import type { Word } from '../../src/text/shell.ts'
import { isUrl } from '../../src/tree/paths.ts'

const INTERPRETER = /^(?:node|tsx|ts-node|bun|deno|python3?|bash|sh|zsh|ruby|php|perl|pwsh|source)$/
const LAUNCHER = /^(?:npx|bunx|uv|poetry|pnpm|yarn|exec|run)$/
const STARTS_AFRESH = /^(?:clone|create(?:-.+)?|init|new|worktree|tar|unzip|ssh)$/
const ANY_FOLDER = /^(?:project|repo|repository|root|dir|directory|folder|path|subdir)(?:[-_](?:root|dir))?\//
/** Options that name a file which the program cannot do without. */
const INPUT_OPTION = /^(?:-[fr]|--config|--file|--manifest-path|--project|--requirements?)$/

const OUTPUT_OPTION = /^(?:-[a-zA-Z]*[oO]|--out(?:put)?)$/

/** The commands after this one work in a folder that the repository need not have. */
export const startsAfresh = ({ words }: ShellCommand): boolean =>
  words.slice(0, 3).some((word) => STARTS_AFRESH.test(word.text))

/** What a command fails without: the folder that it enters, the script that it runs, the files that it must read. */
export function pathsNeededBy({ words, folder }: ShellCommand): WrittenPath[] {
  if (folder !== undefined && /^[/~$<]|^\.\./.test(folder)) return []
  const programAt = words.findIndex(({ text }) => !LAUNCHER.test(text))
  const [program, ...operands] = words.slice(Math.max(0, programAt))
  if (!program || program.text === 'rm') return []
  const options = operands.filter((_, index) => INPUT_OPTION.test(operands[index - 1]?.text ?? ''))
  return [mainPath(program, operands), ...options.map(fileIn)].filter((path) => path !== undefined)
}

/** What a command creates or downloads. The folder of a clone is the checkout itself, whatever else had that name. */
export function pathsMadeBy({ words, outputs }: ShellCommand): string[] {
  const [program = '', ...operands] = words.map(({ text }) => text)
  const lastName = (url = ''): string => url.replace(/(?:\.git)?\/?$/, '').replace(/.*[/:]/, '')
  const made = [
    ...outputs.map(({ text }) => text),
    ...operands.filter((_, at) => OUTPUT_OPTION.test(operands[at - 1] ?? '')),
  ]
  if (/^(?:mkdir|touch|rm)$/.test(program)) return [...made, ...operands]
  if (/^(?:cp|mv|ln)$/.test(program)) return [...made, ...operands.slice(-1)]
  if (/^(?:curl|wget)$/.test(program)) return [...made, ...operands.filter(isUrl).map(lastName)]
  return operands[0] === 'clone' ? [...made, lastName(operands.at(-1))] : made
}

function mainPath(program: Word, [first, second]: readonly Word[]): WrittenPath | undefined {
  if (/^\.\/[\w-]+$/.test(program.text)) return pathIn(program, program.text)
  if (/^\.\/|\.(?:sh|ps1)$/.test(program.text)) return fileIn(program)
  const operand = first?.text === 'run' ? second : first
  if (!operand) return undefined
  if (program.text === 'cd') return folderIn(operand)
  return INTERPRETER.test(program.text) || program.text === 'cp' ? fileIn(operand) : undefined
}

function folderIn(word: Word): WrittenPath | undefined {
  const found = pathIn(word, word.text.replace(/\/?$/, '/'))
  return found && !ANY_FOLDER.test(found.path) ? found : undefined
}

function fileIn(word: Word): WrittenPath | undefined {
  const found = pathIn(word, word.text)
  return found?.path.includes('/') && looksLikeFile(found.path) ? found : undefined
}

function pathIn({ start, end, text }: Word, spelling: string): WrittenPath | undefined {
  if (end - start !== text.length || text.startsWith('..')) return undefined
  const written = pathInCode(spelling)
  return written && { start, end: Math.min(end, start + written.end), path: written.path }
}
