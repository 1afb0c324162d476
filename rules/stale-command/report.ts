import { describeWhen } from '../../src/history/history.ts'
import type { Ecosystem } from '../../src/project/ecosystem.ts'
import { parseInvocation } from '../../src/project/ecosystems/index.ts'
import type { AskedName, Word } from '../../src/project/invocation.ts'
import type { Project } from '../../src/project/project.ts'
import { similarNames } from '../../src/project/similar-names.ts'
import { TASK_NAMES, TASKS } from '../../src/project/tasks.ts'
import { parseShell } from '../../src/text/shell.ts'
import type { InstructionFile } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import { folderLabel } from '../../src/tree/paths.ts'
import { listOf } from '../../src/util/wording.ts'
import type { CommandFault } from './check.ts'
import type { CommandReference } from './commands.ts'
import type { NameLoss } from './evidence.ts'

interface Subject {
  project: Project
  ecosystem: Ecosystem
  file: InstructionFile
  call: CommandReference
}

interface Description {
  /** Follows the command in the message. */
  problem: string
  cause: string
  /** Whole commands. */
  suggestions: string[]
  /** The only suggestion is surely what was meant. */
  clear?: boolean
  /** The help where there is no suggestion. */
  advice: string
}

export function reportFault(subject: Subject, fault: CommandFault): Report {
  const { file, call } = subject
  const { problem, cause, suggestions, clear, advice } = describe(subject, fault)
  const at = file.source.place(call)
  const written = file.source.textAt(at).replace(/\s+/g, ' ')
  const quoted = suggestions.map((command) => `\`${command.replace(/\s+/g, ' ')}\``)
  const help = quoted.length > 0 ? `did you mean ${listOf(quoted, 3, 'or')}?` : advice
  const report: Report = { at, message: `\`${written}\` ${problem}`, help, key: written, group: cause }
  if (quoted.length > 0) report.summary = `\`${written}\`: ${help}`
  const [text] = clear ? suggestions : []
  const title = `Replace \`${written}\` with ${quoted.join('')}`
  return text ? { ...report, fix: { title, safe: false, changes: [{ kind: 'edit', at, text }] } } : report
}

function describe(subject: Subject, found: CommandFault): Description {
  const { project, ecosystem, file, call } = subject
  const fails = call.lenient ? 'will not work' : 'cannot run'
  switch (found.fault) {
    case 'package':
      return {
        problem: `cannot run: no package is named "${found.name.text}"`,
        cause: `package ${found.name.text}`,
        ...respell(subject, found.name, similarNames(found.name.text, project.packages(ecosystem).names)),
        advice: 'use the name that the package has in its manifest',
      }
    case 'manifest': {
      const task = TASKS.find((candidate) => TASK_NAMES[candidate].includes(found.name.text))
      const instead = task && project.commandFor(task, file.scope.folder)
      return {
        problem: `${fails}: the repository has no ${found.file}${story(found.loss)}`,
        cause: `manifest ${found.file}`,
        suggestions: instead ? [instead.command] : [],
        advice: 'correct the command, or delete it',
      }
    }
    case 'name': {
      const { name, manifest, elsewhere, loss } = found
      const entry = `"${name.text}" ${name.kind}`
      const moved = elsewhere.length > 0
      const anywhere = call.anyPackage && call.selectors.length === 0 && project.packages(ecosystem).names.length > 1
      const known = moved ? [] : [...(manifest.defines[name.kind]?.names.keys() ?? [])]
      return {
        problem: `${fails}: ${anywhere ? `no package has the ${entry}` : `${manifest.path} has no ${entry}`}${story(loss)}`,
        cause: `name ${manifest.path} ${name.text}`,
        ...respell(subject, name, successorsOf(name, loss, known)),
        advice: moved
          ? `say that it runs in ${listOf(elsewhere.map(folderLabel), 2, 'or')}`
          : `add the ${name.kind}, or correct the command`,
      }
    }
    case 'manager': {
      const { name, evidence } = found.inUse
      // Never clear, since the sentence around it may be about that very package manager.
      const instead = ecosystem.translate?.(file.source.text.slice(call.start, call.end), call, name, project)
      return {
        problem: `uses ${call.runner}, but ${evidence} shows that the project uses ${name}`,
        cause: `manager ${call.runner} ${evidence}`,
        suggestions: instead ? [instead] : [],
        advice: `use ${name}`,
      }
    }
  }
}

const story = (loss: NameLoss | undefined): string =>
  loss ? ` (${loss.renamedTo ? `renamed to "${loss.renamedTo}"` : 'removed'} ${describeWhen(loss)})` : ''

type Successors = ReturnType<typeof similarNames>

function successorsOf(name: AskedName, loss: NameLoss | undefined, known: readonly string[]): Successors {
  if (loss?.renamedTo) return { names: [loss.renamedTo], clear: true }
  const { names, clear } = similarNames(name.text, known)
  // A subcommand that we do not know is not ours to rewrite.
  return { names, clear: clear && (loss !== undefined || !name.unproven) }
}

function respell(
  { file, call }: Subject,
  name: Word,
  { names, clear }: Successors,
): Pick<Description, 'suggestions' | 'clear'> {
  const { text } = file.source
  const [head, tail] = [text.slice(call.start, name.start), text.slice(name.end, call.end)]
  const asksFor = (command: string, other: string): boolean =>
    parseInvocation(parseShell(command)[0]?.words ?? [])?.names.some((asked) => asked.text === other) === true
  // Without `run`, the new name could be a subcommand of the runner, or one that it refuses.
  const suggestions = names.map((other) => {
    const [plain, withRun] = [head + other + tail, `${head}run ${other}${tail}`]
    return tail === '' && !asksFor(plain, other) && asksFor(withRun, other) ? withRun : plain
  })
  // A quoted or marked word is not ours to rewrite.
  return { suggestions, clear: clear && text.slice(name.start, name.end) === name.text }
}
