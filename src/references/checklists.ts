import type { Analysis } from '../markdown/analysis.ts'
import { NONE, type Document, type Index } from '../markdown/document.ts'
import { tasksNamed, type Task } from '../project/tasks.ts'
import { hasCue } from '../prose/extract/exemption-cues.ts'
import { lineAround, MaskedText } from '../prose/extract/mention-context.ts'
import { CHECKLIST_WORDS, JOB_LABEL } from '../prose/lexicon/commands.ts'
import type { Range } from '../text/position.ts'
import { groupBy, unique } from '../util/collections.ts'
import { commandLines, tasksIn, type CommandLine } from './task-mentions.ts'

/** What a text says to run before a commit, a push or a pull request. The range is that of the words that say so. */
export interface Checklist extends Range {
  commands: CommandLine[]
  /** Those that it asks for in words. */
  tasksInProse: Task[]
  /** It holds only for some changes, or hands a part of its work to a skill, a hook or CI. */
  isPartial: boolean
  /** It is a whole section, and so claims to be complete. */
  isSection: boolean
}

/** Commands, with the jobs that their label says they do. */
export interface JobClaim {
  commands: CommandLine[]
  tasks: Task[]
}

export interface Checklists {
  lists: Checklist[]
  claims: JobClaim[]
  /** The checks that it leaves to CI or to a hook. */
  delegated: Task[]
  /** It tells of the git hooks, so they are likely to be installed. */
  mentionsHooks: boolean
}

const MAX_LISTS = 50

const holds = (outer: Range, { start }: Range): boolean => outer.start <= start && start < outer.end

export const checklists: Analysis<Checklists> = {
  name: 'checklists',
  run(document, text) {
    const commands = commandLines(document, text)
    const mentionsHooks = CHECKLIST_WORDS.hooks.test(text)
    if (commands.length === 0) return { lists: [], claims: [], delegated: [], mentionsHooks }
    const prose = MaskedText.of(document, text)
    const statements = document.statements.map((range) => ({ ...range, words: prose.of(range) }))
    const toList = ({ start, end, scope, words }: Trigger): Checklist => {
      const inside = statements.filter((each) => holds(scope, each))
      const isSkill = (span: Range & { text: string }): boolean =>
        holds(scope, span) && /^[/$][a-z][\w:-]+$/.test(span.text)
      return {
        start,
        end,
        commands: commands.filter(
          (each) =>
            holds(scope, each) &&
            (each.inBlock ||
              !hasCue(
                prose.around(
                  each,
                  statements.findIndex((range) => holds(range, each)),
                ),
                'forbidden',
              )),
        ),
        tasksInProse: inside.flatMap((each) => tasksIn(each.words)),
        isSection: document.headings.some((heading) => heading.start === start),
        isPartial:
          CHECKLIST_WORDS.conditional.test(words) ||
          CHECKLIST_WORDS.leftToCi.test(words) ||
          document.codeSpans.some(isSkill) ||
          inside.some((each) => CHECKLIST_WORDS.delegates.test(each.words)),
      }
    }
    const triggers = findTriggers(document, text, statements).slice(0, MAX_LISTS)
    // A list within a list is a part of it.
    const outermost = triggers.filter((each, at) => !triggers.slice(0, at).some(({ scope }) => holds(scope, each)))
    return {
      lists: outermost.map(toList).filter((list) => list.commands.length > 0),
      mentionsHooks,
      claims: findClaims(commands, text, statements),
      delegated: statements.flatMap(({ words }) => (CHECKLIST_WORDS.leftToCi.test(words) ? tasksIn(words) : [])),
    }
  },
}

interface Trigger extends Range {
  words: string
  /** The text that it speaks of. */
  scope: Range
}

type Sentence = Range & { passage: Index; words: string }

/** Headings first, then sentences, then the comments of blocks. */
function findTriggers(document: Document, text: string, sentences: readonly Sentence[]): Trigger[] {
  const { due } = CHECKLIST_WORDS
  const headings = document.headings.flatMap(({ start, end, sectionEnd, text: title, depth }) =>
    depth > 1 && due.test(title.toLowerCase())
      ? { start, end, words: title.toLowerCase(), scope: { start, end: sectionEnd } }
      : [],
  )
  const inProse = sentences.flatMap(({ start, end, passage, words }) =>
    due.test(words) ? { start, end, words, scope: passageScope(document, passage) } : [],
  )
  const comments = document.codeBlocks.flatMap(({ content }) =>
    [...text.slice(content.start, content.end).matchAll(/^([^#\n]*)#(.*)/gm)].flatMap(
      ({ 0: line, 1: code = '', 2: comment = '', index }) => {
        if (!due.test(comment.toLowerCase())) return []
        const [start, end] = [content.start + index, content.start + index + line.length]
        // A comment on a line of its own speaks of the lines up to the next gap.
        const rest = code.trim() === '' ? text.slice(end, content.end).search(/\n\s*\n|$/) : 0
        return { start, end, words: comment.toLowerCase(), scope: { start, end: end + rest } }
      },
    ),
  )
  return [...headings, ...inProse, ...comments]
}

/** A passage, with what is nested in it and the list or block that it leads into. */
function passageScope({ passages, codeBlocks }: Document, index: Index): Range {
  const { start = 0, end = 0 } = passages[index] ?? {}
  const members = new Set([index])
  const belongs = ({ parent, leadIn }: { parent: Index; leadIn: Index }): boolean =>
    members.has(parent) || members.has(leadIn)
  let last = end
  for (let at = index + 1, next = passages[at]; next && belongs(next); next = passages[++at]) {
    members.add(at)
    last = next.end
  }
  members.delete(NONE)
  return { start, end: Math.max(last, codeBlocks.findLast(belongs)?.end ?? 0) }
}

function findClaims(commands: readonly CommandLine[], text: string, sentences: readonly Sentence[]): JobClaim[] {
  const byUnit = groupBy(commands, (each) => (each.inBlock ? lineAround(text, each).start : each.unit))
  const labels = new Map(sentences.map(({ start, words }) => [start, words]))
  return [...byUnit].flatMap(([unit, own]) => {
    const [first] = own
    const label = first.inBlock
      ? /#.*/.exec(text.slice(first.end, lineAround(text, first).end))?.[0].toLowerCase()
      : labels.get(unit)
    const jobs = JOB_LABEL.exec(label ?? '')?.[1]
    return jobs
      ? { commands: own, tasks: unique([...tasksIn(jobs), ...tasksNamed(jobs.replace(/type /, 'type'))]) }
      : []
  })
}
