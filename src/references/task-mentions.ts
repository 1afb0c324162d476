import type { Analysis } from '../markdown/analysis.ts'
import { NONE, type Document, type Index } from '../markdown/document.ts'
import { findChecker } from '../project/checkers.ts'
import { TASKS, type Task } from '../project/tasks.ts'
import { hasCue } from '../prose/extract/exemption-cues.ts'
import { MaskedText } from '../prose/extract/mention-context.ts'
import {
  BARE_COMMAND,
  DESCRIBES_AUTOMATION,
  MAY_NAME,
  ORDERS,
  PROGRAM,
  RUNS_EVERYTHING,
  TASK_VERB,
  TASK_WORDS,
} from '../prose/lexicon/tasks.ts'
import { floorIndex, type Range } from '../text/position.ts'
import { memoizeLast, unique } from '../util/collections.ts'
import { shellCommands } from './code-lines.ts'

/** A command that a text gives. */
export interface CommandLine extends Range {
  /** On one line, with the variables in front of it. */
  command: string
  /** Where the `cd` commands before it lead, as written. */
  folder?: string
  /** The start of its sentence or block. */
  unit: number
  inBlock: boolean
  /** It stands in prose without backticks, so we have only its first words. */
  isCut?: boolean
}

/** A sentence that calls for a task for which the text has no command. */
export interface Demand extends Range {
  task: Task
  statement: Index
  /** It names the task's tool, without backticks. */
  namesTool: boolean
}

/** What a document says about building, testing and linting. */
export interface TaskMentions {
  /** The statements that order a check in words. */
  orders: Index[]
  demands: Demand[]
  /** The tasks for which it gives a command, by the look of the command. */
  given: Task[]
  commands: CommandLine[]
}

const MAX_ORDER_LENGTH = 400

export const taskMentions: Analysis<TaskMentions> = { name: 'task-mentions', run: findTaskMentions }

/** Also any known checker, and a script such as `script/lint`. */
const mayBeCheck = (words: readonly string[]): boolean =>
  isCommandLine(words.join(' ')) ||
  /^(?:scripts?|bin)\/[\w-]+$/.test(words[0] ?? '') ||
  (words.length > 1 && findChecker(words) !== undefined)

export const commandLines = memoizeLast((document: Document, text: string): CommandLine[] => {
  const parsed = shellCommands(document, text).flatMap(({ start, end, words, folder, unit, inBlock }) => {
    if (!mayBeCheck(words.map((word) => word.text))) return []
    const command = text.slice(start, end).replace(/\s*\\\n\s*|\s+/g, ' ')
    return { start, end, command, ...(folder !== undefined && { folder }), unit, inBlock }
  })
  const bare = document.codeSpans.flatMap(({ start, end, text: command, statement }) =>
    /^(?:[\w./-]*\/)?[a-z][\w-]*(?:\.sh)?$/.test(command) && mayBeCheck([command])
      ? { start, end, command, unit: document.statements[statement]?.start ?? NONE, inBlock: false }
      : [],
  )
  const starts = parsed.map(({ start }) => start).sort((a, b) => a - b)
  const ends = new Map(parsed.map(({ start, end }) => [start, end]))
  const inProse = [...text.matchAll(BARE_COMMAND)].flatMap(({ 0: command, index: start }) => {
    const before = starts[floorIndex(starts, start)] ?? Infinity
    const isParsed = before <= start && start < (ends.get(before) ?? 0)
    return isParsed ? [] : { start, end: start + command.length, command, unit: NONE, inBlock: false, isCut: true }
  })
  return [...parsed, ...bare, ...inProse].sort((a, b) => a.start - b.start)
})

function findTaskMentions(document: Document, text: string): TaskMentions {
  const prose = MaskedText.of(document, text)
  const commands = commandLines(document, text)
  const written = unique(commands.map(({ command }) => command.replace(/^(?:\w+=\S* )+/, '')))
  const given = TASKS.filter((task) =>
    written.some((command) =>
      [TASK_WORDS[task].command, TASK_WORDS[task].tool, RUNS_EVERYTHING].some((sign) => sign.test(command)),
    ),
  )
  const answered = new Set(
    document.codeSpans
      .filter((span) => isCommandLine(span.text))
      .map((span) => document.statements[span.statement]?.passage),
  )
  const orders: Index[] = []
  const demands = document.statements.flatMap((statement, index) => {
    const { start, end } = statement
    if (end - start > MAX_ORDER_LENGTH || !MAY_NAME.test(statement.text)) return []
    const sentence = prose.of(statement)
    const order = ORDERS.map((pattern) => pattern.exec(sentence)).find((match) => match && tasksIn(match[0]).length > 0)
    const verbs = [...sentence.matchAll(TASK_VERB)].map((match) => match[1]?.replace('-', ''))
    const tasks = TASKS.filter((task) => verbs.includes(task) || tasksIn(order?.[0] ?? '').includes(task))
    if (tasks.length === 0) return []
    const around = prose.around({ start, end: start }, index)
    // "Without running" undoes the "never" before it.
    const before = order?.[0].startsWith('without') ? '' : sentence.slice(0, order?.index ?? 0)
    const context = { ...around, before, after: '' }
    if (
      DESCRIBES_AUTOMATION.test(`${before} ${around.introduction}`) ||
      hasCue(context, 'forbidden') ||
      hasCue(context, 'example')
    )
      return []
    orders.push(index)
    const passage = document.passages[statement.passage]
    if (answered.has(statement.passage) || passage?.kind === 'row' || passage?.followedBy === 'code') return []
    return tasks.flatMap((task) =>
      given.includes(task)
        ? []
        : { start, end, task, statement: index, namesTool: TASK_WORDS[task].tool.test(sentence) },
    )
  })
  return { orders, demands, given, commands }
}

/** The tasks that some words name, or whose tools they name. A tool that does several stands for the first. */
export const tasksIn = (words: string): Task[] =>
  unique([
    ...TASKS.filter((task) => TASK_WORDS[task].noun.test(words)),
    ...(words.match(/[a-z-]+/g) ?? []).flatMap((word) => TASKS.find((task) => TASK_WORDS[task].tool.test(word)) ?? []),
  ])

/** A known program, a task's tool, or any program followed by a task's name. */
export function isCommandLine(code: string): boolean {
  const [program = '', ...rest] = code.split(' ', 4)
  if (!/^[\w./-]+$/.test(program)) return false
  if (TASKS.some((task) => TASK_WORDS[task].tool.test(program) && !program.includes('.'))) return true
  if (rest.length === 0) return /^(?:make|tox|nox|\.\/[\w-]+|\S+\.sh)$/.test(program)
  return PROGRAM.test(program) || rest.some((word) => /^(?:run|test|lint|build|check|fmt|format)$/.test(word))
}
