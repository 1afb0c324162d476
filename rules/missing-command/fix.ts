import type { Task, TaskCommand } from '../../src/project/tasks.ts'
import type { CommandLine, Demand } from '../../src/references/task-mentions.ts'
import type { InstructionFile } from '../../src/repository/repository.ts'
import type { Fix } from '../../src/text/fix.ts'
import { relativeTo } from '../../src/tree/paths.ts'
import { groupBy, unique } from '../../src/util/collections.ts'

const ENGLISH = {
  heading: 'Commands',
  colon: ': ',
  comma: ', ',
  open: ' (',
  close: ')',
  test: 'Test',
  lint: 'Lint',
  format: 'Format',
  typecheck: 'Type-check',
  build: 'Build',
}
const CHINESE = {
  heading: '命令',
  colon: '：',
  comma: '、',
  open: '（',
  close: '）',
  test: '测试',
  lint: 'Lint',
  format: '格式化',
  typecheck: '类型检查',
  build: '构建',
}

const wordsFor = (text: string): typeof ENGLISH =>
  (text.match(/[\u4e00-\u9fff]/g)?.length ?? 0) * 10 > text.length ? CHINESE : ENGLISH

/** As it is run from the file's folder. */
function commandLine({ scope }: InstructionFile, { command, folder }: TaskCommand): string {
  const path = relativeTo(scope.folder, folder)
  return path === '' ? command : `cd ${/\s/.test(path) ? `"${path}"` : path} && ${command}`
}

const inBackticks = (file: InstructionFile, commands: readonly TaskCommand[]): string[] =>
  unique(commands.map((each) => commandLine(file, each))).map((line) =>
    line.includes('`') ? `\`\` ${line} \`\`` : `\`${line}\``,
  )

const insert = ({ source }: InstructionFile, offset: number, text: string, title: string): Fix => ({
  title,
  safe: false,
  changes: [{ kind: 'edit', at: source.place({ start: offset, end: offset }), text }],
})

/** In brackets before the final punctuation, or after a colon where there is none. */
export function addToSentence(file: InstructionFile, { start, end }: Demand, commands: readonly TaskCommand[]): Fix {
  const sentence = file.source.text.slice(start, end)
  const { colon, comma, open, close } = wordsFor(sentence)
  const list = inBackticks(file, commands).join(comma)
  const punctuation = /[.!:;,。！：；，]+[*_]*$/.exec(sentence)?.[0] ?? ''
  const text = punctuation || /[:：]/.test(sentence) ? open + list + close : colon + list
  return insert(file, end - punctuation.length, text, `Add ${list} to the sentence`)
}

type Labelled = TaskCommand & { task: Task }

function listItems(file: InstructionFile, marker: string, commands: readonly Labelled[]): string {
  const words = wordsFor(file.source.text)
  return [...groupBy(commands, ({ task }) => task)]
    .map(([task, own]) => `\n${marker}${words[task]}${words.colon}${inBackticks(file, own).join(words.comma)}`)
    .join('')
}

/** As the next lines of the block, or the next items of the bulleted list, that holds `neighbour`. Nothing elsewhere. */
export function addBeside(
  file: InstructionFile,
  neighbour: CommandLine,
  commands: readonly Labelled[],
): Fix | undefined {
  const { source, document } = file
  const title = `Add ${inBackticks(file, commands).join(', ')} to the list`
  if (neighbour.inBlock) {
    const { start } = source.lineRange(source.lineOf(neighbour.start))
    const { end } = source.lineRange(source.lineOf(neighbour.end))
    const prompt = source.text.slice(start, neighbour.start)
    // A `cd` would move the lines after it, and a line may go on in the next.
    const staysPut = neighbour.folder === undefined && commands.every(({ folder }) => folder === file.scope.folder)
    const isWholeLine = /^[\s$>]*$/.test(prompt) && !/[\\&|] *$/.test(source.text.slice(start, end))
    const lines = unique(commands.map(({ command }) => `\n${prompt}${command}`)).join('')
    return staysPut && isWholeLine ? insert(file, end, lines, title) : undefined
  }
  const item = document.passages.find((each) => each.start <= neighbour.start && neighbour.start < each.end)
  if (item?.kind !== 'item' || item.followedBy) return undefined
  const marker = /^[ >]*[-*+] +/.exec(source.line(source.lineOf(item.start)))?.[0]
  return marker === undefined ? undefined : insert(file, item.end, listItems(file, marker, commands), title)
}

/** At the end, with the file's own rank of heading and list marker. Nothing where the end lies in an open code block. */
export function addSection(file: InstructionFile, commands: readonly Labelled[]): Fix | undefined {
  const {
    source: { text },
    document,
  } = file
  if (document.codeBlocks.at(-1)?.fence === 'unclosed') return undefined
  const heading = `${'#'.repeat(Math.min(2, document.headings[1]?.depth ?? 2))} ${wordsFor(text).heading}`
  const items = listItems(file, /^[-*+] /m.exec(text)?.[0] ?? '- ', commands)
  return insert(file, text.trimEnd().length, `\n\n${heading}\n${items}`, 'Add a list of the commands')
}
