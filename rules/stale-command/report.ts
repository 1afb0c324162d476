import { describeWhen } from '../../src/history/history.ts'
import type { Word } from '../../src/project/invocation.ts'
import type { ManagerInUse } from '../../src/project/project.ts'
import { similarNames } from '../../src/project/similar-names.ts'
import { isAboutOldName } from '../../src/prose/extract/exemption-cues.ts'
import type { Report } from '../../src/rule/rule.ts'
import { folderLabel } from '../../src/tree/paths.ts'
import { listOf } from '../../src/util/wording.ts'
import { isForbidden } from '../shared/forbidden-commands.ts'
import type { Subject } from './exemptions.ts'
import { knowsAllNames, type MissingName } from './resolve.ts'

interface Description {
  /** Follows the command in the message. */
  problem: string
  group: string
  /** Whole commands. */
  suggestions: string[]
  /** The only suggestion is what the name has become. */
  proven?: boolean
  /** The help where there is no suggestion. */
  advice: string
}

const letters = (name: string): string => name.toLowerCase().replace(/[_:.-]/g, '')

export function reportFault(subject: Subject): Report {
  const { repository, file, call, fault } = subject
  const { problem, group, suggestions, proven, advice } = fault.name
    ? describeName(subject, fault)
    : describeManager(subject, fault.inUse)
  const at = file.source.place(call)
  const written = file.source.textAt(at).replace(/\s+/g, ' ')
  const allowed = suggestions.filter((command) => !isForbidden(repository, file, command))
  const quoted = allowed.map((command) => `\`${command.replace(/\s+/g, ' ')}\``)
  const help = quoted.length > 0 ? `did you mean ${listOf(quoted, 3, 'or')}?` : advice
  const report: Report = { at, message: `\`${written}\` ${problem}`, help, key: written, group }
  if (quoted.length > 0) report.summary = `\`${written}\`: ${help}`
  const path = fault.name && (subject.removal()?.path ?? fault.manifest?.path)
  if (path) report.dependsOn = [{ path, name: fault.name.text }]
  const [text] = proven ? allowed : []
  const title = `Replace \`${written}\` with ${quoted.join('')}`
  return text ? { ...report, fix: { title, safe: false, changes: [{ kind: 'edit', at, text }] } } : report
}

function describeManager({ project, ecosystem, file, call }: Subject, { name, evidence }: ManagerInUse): Description {
  const instead = ecosystem.translate?.(file.source.text.slice(call.start, call.end), call, name, project)
  return {
    problem: `uses ${call.runner}, but ${evidence} shows that the project uses ${name}`,
    group: `manager ${call.runner} ${evidence}`,
    suggestions: instead ? [instead] : [],
    advice: `use ${name}`,
  }
}

function describeName(subject: Subject, { name, manifest, elsewhere }: MissingName): Description {
  const { project, ecosystem, call } = subject
  const removal = subject.removal()
  const isSure = removal !== undefined || knowsAllNames(subject, name)
  const fails = isSure ? (call.lenient ? 'will not work' : 'cannot run') : 'may not run'
  const change = removal?.renamedTo ? `renamed to "${removal.renamedTo}"` : 'removed'
  const since = removal ? ` (${change} ${describeWhen(removal)})` : ''
  if (name.kind === 'package') {
    return {
      problem: `${fails}: no package is named "${name.text}"${since}`,
      group: `package ${name.text}`,
      ...respell(subject, name, project.packages(ecosystem).names, isSure),
      advice: 'use the name that the package has in its manifest',
    }
  }
  if (!manifest) {
    return {
      problem: `${fails}: the repository has no ${ecosystem.usualFile}${since}`,
      group: `manifest ${ecosystem.usualFile}`,
      suggestions: [],
      advice: 'correct the command, or delete it',
    }
  }
  const entry = `"${name.text}" ${name.kind}`
  const anywhere = call.anyPackage && call.selectors.length === 0 && project.packages(ecosystem).names.length > 1
  const known = elsewhere.length > 0 ? [] : [...(manifest.defines[name.kind]?.names.keys() ?? [])]
  return {
    problem: `${fails}: ${anywhere ? `no package has the ${entry}` : `${manifest.path} has no ${entry}`}${since}`,
    group: `name ${manifest.path} ${name.text}`,
    ...respell(subject, name, known, isSure),
    advice:
      elsewhere.length > 0
        ? `say that it runs in ${listOf(elsewhere.map(folderLabel), 2, 'or')}`
        : `add the ${name.kind}, or correct the command`,
  }
}

function respell(
  {
    file: {
      source: { text },
      document,
    },
    call,
    removal,
  }: Subject,
  name: Word,
  known: readonly string[],
  isSure: boolean,
): Pick<Description, 'suggestions' | 'proven'> {
  const renamedTo = removal()?.renamedTo
  const same = renamedTo ? [renamedTo] : known.filter((other) => letters(other) === letters(name.text))
  const [head, tail] = [text.slice(call.start, name.start), text.slice(name.end, call.end)]
  // Without `run`, the new name could be a subcommand of the runner.
  const run = (other: string): string => (call.shorthand && name.end === call.end && !other.includes(':') ? 'run ' : '')
  // A quoted or marked word is not ours to rewrite.
  const isPlain = text.slice(name.start, name.end) === name.text
  const suggestions = (same.length > 0 ? same : similarNames(name.text, known)).map(
    (other) => head + run(other) + other + tail,
  )
  const proven = isSure && isPlain && same.length === 1 && !isAboutOldName(document, text, call, suggestions.join(''))
  return { suggestions, proven }
}
