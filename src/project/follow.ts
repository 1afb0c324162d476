// Follows a command through scripts, targets and recipes down to the tools that it runs.
import { parseShell, type Word } from '../text/shell.ts'
import { isOutside, isWithin, nameOf } from '../tree/paths.ts'
import { memoizePer } from '../util/collections.ts'
import { findChecker } from './checkers.ts'
import { hookRunners } from './ci/index.ts'
import type { Manifest, Script } from './ecosystem.ts'
import { ecosystemOf, ECOSYSTEMS, parseInvocation } from './ecosystems/index.ts'
import { isScriptName, type Invocation } from './invocation.ts'
import type { Project } from './project.ts'
import { namesAllChecks, tasksNamed, type Task } from './tasks.ts'
import { folderAfter } from './working-directory.ts'

/** One program that a command ends up running. */
export interface ToolRun {
  /** A known checker, such as `cargo clippy`, or else the whole command. */
  tool: string
  /** We cannot see what it does. Its `tasks` are then a guess from its name and those of the scripts that call it. */
  opaque: boolean
  tasks: readonly Task[]
  /** It is opaque, and goes by a name such as `verify`. */
  mayDoAll?: boolean
  language?: string | undefined
  args: readonly string[]
  /** Each as `NAME=value`. */
  variables: readonly string[]
  folder: string
  /** Its failure does not fail the command. */
  optional: boolean
}

/** What a command passes down to those that it runs. */
interface Caller {
  folder: string
  variables: readonly string[]
  optional: boolean
  /** The scripts on the way, outermost first. */
  names: readonly string[]
}

/** Runs the rest of its line. */
const LAUNCHER =
  /^(?:(?:npx|bunx|uvx|bun x|(?:npm|pnpm|yarn|bundle|composer|mise) (?:exec|dlx|x)|(?:uv|uv tool|pipx|pipenv|rye|pixi|coverage) run|go tool)(?: (?:--(?:with|from|extra|group|only-group|python|package|source|env-file)|-p) \S+| -\S*)*|(?:\S*\/)?python[\d.]* -m|(?:dotenv|nix) .*? (?:--|--command|-c)|timeout \S+|xvfb-run(?: -\S+)*) /
/** Checks nothing. */
const HOUSEKEEPING =
  /^(?:echo|printf|cd|pushd|popd|set|export|unset|exit|return|true|false|:|\[|test|local|shift|trap|read|wait|command|which|type|rm|rimraf|cp|mv|ln|ls|cat|mkdir|mktemp|touch|chmod|sleep|tee|grep|sed|awk|sort|head|tail|wc|tr|cut|diff|jq|pwd|dirname|basename|date|git|gh|curl|wget|tar|apt|apt-get|brew|rustup|go (?:mod|list|env)|docker (?:build\w*|pull|push|login)|(?:(?:uv )?pip3? |go |cargo |uv tool |pre-commit |prek |lefthook )?install)(?: |$)/
const ONLY_INFORMS = /^--(?:version|help|list|collect-only)$/
const SHELL = /^(?:ba|z)?sh$|^source$|^\.$/
const MAX_DEPTH = 12
const MAX_COMMANDS = 5000

/** The packages of a workspace repeat their scripts, and CI's jobs call them again and again. */
const parsed = memoizePer((_: Project, script) => parseShell(script))

export function followCommand(project: Project, { script, folder }: Script): ToolRun[] {
  const runs: ToolRun[] = []
  const seen = new Set<string>()
  let commandsLeft = MAX_COMMANDS

  function runScript(text: string, caller: Caller): void {
    const key = `${caller.folder}\n${caller.optional}\n${text}`
    if (seen.has(key)) return
    seen.add(key)
    for (const command of parsed(project, text)) {
      runCommand(command.words, {
        ...caller,
        folder: folderAfter(project, caller.folder, command),
        variables: [...caller.variables, ...command.variables],
        optional: caller.optional || command.optional,
      })
    }
  }

  function runCommand(words: readonly Word[], caller: Caller): void {
    const texts = words.map(({ text }) => text)
    const line = texts.join(' ')
    const { names, ...context } = caller
    if (HOUSEKEEPING.test(line) || texts.some((text) => ONLY_INFORMS.test(text))) return
    const checker = findChecker(texts)
    if (checker) return void runs.push({ ...context, ...checker, opaque: false })
    const call = parseInvocation(words)
    if (call?.installs) return

    const count = runs.length
    if (names.length < MAX_DEPTH && commandsLeft-- > 0 && !isOutside(caller.folder)) {
      const file = shellFile(project, texts, caller.folder)
      const scripts = file ? [file] : scriptsCalledBy(project, words, caller.folder)
      for (const { script: text, folder: at, name = '' } of scripts)
        runScript(text, { ...caller, folder: at, names: [...names, name] })
      const inner = scripts.length === 0 ? launched(words, call) : undefined
      const at = project.tree.resolve(caller.folder, call?.folder ?? '.')
      if (inner) return runCommand(inner, { ...caller, folder: at, names: [...names, ''] })
      if (!file && scripts.length > 0) return
    }
    // A shell file has functions and helpers of its own, so all that we cannot see in it is one run.
    const inFile = runs.splice(count)
    runs.push(...inFile.filter(({ opaque }) => !opaque))
    if (inFile.length > 0 && inFile.every(({ opaque, optional }) => !opaque && !optional)) return
    runs.push({ ...context, ...guessByName(texts, names), tool: line, opaque: true, args: texts.slice(1) })
  }

  runScript(script, { folder, variables: [], optional: false, names: [] })
  return runs
}

/** What a program may do, by its own name, its plain arguments, and the names of the scripts that call it. */
function guessByName(words: readonly string[], callers: readonly string[]): Pick<ToolRun, 'tasks' | 'mayDoAll'> {
  const own = words.flatMap((word, index) => (index < 2 ? nameOf(word) : (/^\w[\w:,-]*$/.exec(word) ?? []))).join(' ')
  const names = [own, ...callers.toReversed()]
  const tasks = names.map(tasksNamed).find((found) => found.length > 0) ?? []
  return { tasks, mayDoAll: tasks.length === 0 && names.some(namesAllChecks) }
}

/** The command that this one starts. */
function launched(words: readonly Word[], call: Invocation | undefined): readonly Word[] | undefined {
  const texts = words.map(({ text }) => text)
  // A runner that finds no script of that name looks for a program.
  const name = call?.orProgram || call?.usesInstall ? call.names.findLast(({ text }) => !isScriptName(text)) : undefined
  const start =
    LAUNCHER.exec(texts.join(' '))?.[0].trimEnd().split(' ').length ??
    texts.findIndex((_, at) => words[at]?.start === name?.start || (at < 12 && findChecker(texts.slice(at))))
  return start > 0 && start < words.length ? words.slice(start) : undefined
}

function scriptsCalledBy(project: Project, words: readonly Word[], folder: string): Script[] {
  const [program = '', ...args] = words.map(({ text }) => text)
  if (Object.hasOwn(hookRunners, program)) return hookRunners[program]?.(args, project) ?? []
  const ecosystem = ECOSYSTEMS.find(({ delegates = {} }) => Object.hasOwn(delegates, program))
  const delegated = ecosystem?.delegates?.[program]?.(args, { project, ecosystem, folder })
  if (delegated?.length) return delegated
  return SHELL.test(program) && args[0] === '-c'
    ? [{ script: args[1] ?? '', folder }]
    : definedScripts(project, words, folder)
}

function shellFile(
  { tree }: Project,
  [program = '', first = '']: readonly string[],
  folder: string,
): Script | undefined {
  const name = SHELL.test(program) ? first : program
  if (!/[/.]/.test(name) || ecosystemOf(program)) return undefined
  const path = tree.resolve(folder, name)
  const script = isOutside(path) ? undefined : tree.source(path)?.text
  return script && (path.endsWith('.sh') || /^#!.*\b(?:ba|z)?sh\b/.test(script)) ? { script, folder, name } : undefined
}

/** The scripts, targets or recipes that a runner takes from its manifests. */
function definedScripts(project: Project, words: readonly Word[], from: string): Script[] {
  const call = parseInvocation(words.filter(({ text }) => text !== '--if-present'))
  const ecosystem = call && ecosystemOf(call.runner)
  if (!call || !ecosystem) return []
  const folder = project.tree.resolve(from, call.folder ?? '.')
  if (isOutside(folder)) return []
  const manifests = (): readonly Manifest[] => {
    if (!call.filters && !call.anyPackage) return project.manifestsAbove(ecosystem, folder)
    const packages = project.packages(ecosystem)
    const selected = call.filters?.flatMap(({ text }) => packages.named(text.replace(/^\.+\/?|\.{3}$/g, ''))) ?? []
    return selected.length > 0 ? selected : packages.all.filter((each) => isWithin(folder, each.folder))
  }
  const passed = words.filter(({ start, text }) => start >= call.end && text !== '--').map(({ text }) => text)
  return call.names.flatMap(({ kind, text: name }) => {
    const defining = manifests().filter(({ defines }) => defines[kind]?.script && defines[kind].names.has(name))
    return (call.filters || call.anyPackage ? defining : defining.slice(0, 1)).flatMap((manifest) => {
      const script = manifest.defines[kind]?.script?.(name, passed.join(' '))
      return script === undefined ? [] : { script, folder: manifest.folder, name }
    })
  })
}
