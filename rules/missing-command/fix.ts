import type { Task, TaskCommand } from '../../src/project/tasks.ts'
import type { CommandLine, Demand } from '../../src/references/task-mentions.ts'
import type { InstructionFile } from '../../src/repository/repository.ts'
import type { Fix } from '../../src/text/fix.ts'
import { relativeTo } from '../../src/tree/paths.ts'
import { unique } from '../../src/util/collections.ts'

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

/** As the next line of the block or the next item of the bulleted list that holds `neighbour`. Nothing elsewhere. */
export function addBeside(
  file: InstructionFile,
  neighbour: CommandLine,
  task: Task,
  command: TaskCommand,
): Fix | undefined {
  const { source, document } = file
  const title = `Add \`${command.command}\` to the list`
  const { start } = source.lineRange(source.lineOf(neighbour.start))
  const { end } = source.lineRange(source.lineOf(neighbour.end))
  const before = source.text.slice(start, neighbour.start)
  if (neighbour.inBlock) {
    // A `cd` would move the lines after it.
    const staysPut = neighbour.folder === undefined && command.folder === file.scope.folder
    return staysPut && /^[\s$>]*$/.test(before) && !/[\\&|] *$/.test(source.text.slice(start, end))
      ? insert(file, end, `\n${before}${command.command}`, title)
      : undefined
  }
  const item = document.passages.find((each) => each.start <= neighbour.start && neighbour.start < each.end)
  const marker =
    item?.kind === 'item' && !item.followedBy
      ? /^[ >]*[-*+] +/.exec(source.line(source.lineOf(item.start)))?.[0]
      : undefined
  const words = wordsFor(source.text)
  return item && marker
    ? insert(file, item.end, `\n${marker}${words[task]}${words.colon}${inBackticks(file, [command]).join('')}`, title)
    : undefined
}

/** At the end, with the file's own rank of heading and list marker. */
export function addSection(file: InstructionFile, byTask: readonly [Task, readonly TaskCommand[]][]): Fix {
  const { text } = file.source
  const words = wordsFor(text)
  const marker = /^[-*+](?= )/m.exec(text)?.[0] ?? '-'
  const rank = file.document.headings[1]?.depth ?? 2
  const items = byTask.flatMap(([task, commands]) =>
    commands.length > 0 ? `${marker} ${words[task]}${words.colon}${inBackticks(file, commands).join(words.comma)}` : [],
  )
  const section = `\n\n${'#'.repeat(rank)} ${words.heading}\n\n${items.join('\n')}`
  return insert(file, text.trimEnd().length, section, 'Add a list of the commands')
}
