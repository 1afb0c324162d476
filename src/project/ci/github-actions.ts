import type { KeyPath } from '../../text/yaml.ts'
import { child } from '../../tree/paths.ts'
import { dig, isRecord, stringsOf, unique } from '../../util/collections.ts'
import { asString, entriesOf, itemsOf } from '../data-file.ts'
import type { Project } from '../project.ts'
import { parseCachedYaml } from './cached-yaml.ts'
import { mayHold, readFirst, readYamlFile, scalarText, type Step, type YamlFile } from './step.ts'

/** The values that an expression such as `matrix.os` or `env.CI` may have. */
type Context = ReadonlyMap<string, readonly string[]>
type Inputs = Partial<Record<string, string>>

const WORKFLOWS = '.github/workflows'
const TRIGGERS = /^on:.*(?:\n(?:[ #-].*)?$)*/m
const LOCAL = /^[.$]\//
const EXPRESSION = /\$\{\{\s*([\w.-]+)\s*\}\}/
/** Tests that are false for an ordinary pull request. */
const NOT_FOR_PULL_REQUESTS =
  /event_name *!= *'pull_request'|event_name *== *'(?!pull_request'|merge_group')|github\.ref(?:_name|_type)? *== |(?<!! *)(?:startsWith\((?:github\.(?:head_)?ref)|contains\(github\.event\.pull_request\.labels|failure\(\))|\.(?:merged|label\.name|actor|login) *== |^[\s(${]*false[\s)}]*$/
const MAX_NESTING = 4
const MAX_VARIANTS = 32

const cargo = ({ command = '', args = '' }: Inputs): string => `cargo ${command} ${args}`
const clippy = ({ args = '' }: Inputs): string => `cargo clippy ${args}`
const ruff = ({ args = 'check', src = '' }: Inputs): string => `ruff ${args} ${src}`
const retry = ({ command = '' }: Inputs): string => command

/** Actions that run a check by themselves, each with the command that does the same. */
const ACTIONS = new Map<string, (inputs: Inputs) => string>([
  ['golangci/golangci-lint-action', ({ args = '' }) => `golangci-lint run ${args}`],
  ['dominikh/staticcheck-action', () => 'staticcheck ./...'],
  ['astral-sh/ruff-action', ruff],
  ['chartboost/ruff-action', ruff],
  ['psf/black', ({ options = '--check', src = '.' }) => `black ${options} ${src}`],
  ['jakebailey/pyright-action', () => 'pyright'],
  ['pre-commit/action', ({ extra_args: args = '--all-files' }) => `pre-commit run ${args}`],
  ['j178/prek-action', ({ 'extra-args': args = '--all-files' }) => `prek run ${args}`],
  ['actions-rs/cargo', cargo],
  ['actions-rs/clippy-check', clippy],
  ['actions-rust-lang/rustfmt', () => 'cargo fmt --all --check'],
  ['gradle/gradle-build-action', ({ arguments: args }) => (args ? `./gradlew ${args}` : '')],
  ['ludeeus/action-shellcheck', () => 'shellcheck'],
  ['davidanson/markdownlint-cli2-action', ({ globs = '' }) => `markdownlint-cli2 ${globs}`],
  ['nick-fields/retry', retry],
])

export function githubSteps(project: Project): Step[] {
  const { tree } = project
  return tree.list(WORKFLOWS).flatMap((name) => {
    const path = child(WORKFLOWS, name)
    const text = /\.ya?ml$/.test(name) ? (tree.source(path)?.text ?? '') : ''
    // Parsing is the costly part, and most workflows of a large repository serve other events.
    if (!/\b(?:pull_request|merge_group|push)\b/.test(text)) return []
    const on = dig(parseCachedYaml(tree, tree.realPath(path) ?? path, TRIGGERS.exec(text)?.[0] ?? '').value, 'on')
    const file = on === undefined || runsForPullRequests(on) ? readYamlFile(project, path) : undefined
    return file && runsForPullRequests(dig(file.value, 'on')) ? workflowSteps(project, file, new Map(), 0) : []
  })
}

function runsForPullRequests(on: unknown): boolean {
  const events = isRecord(on) ? Object.keys(on) : stringsOf(on)
  const filter = (event: string, key: string): string[] => stringsOf(dig(on, event, key))
  // Some workflows run only when they are edited themselves.
  const runsOn = (event: string): boolean =>
    events.includes(event) &&
    (filter(event, 'paths').length === 0 || filter(event, 'paths').some((glob) => !glob.startsWith('.github/')))
  const types = filter('pull_request', 'types')
  const branches = filter('push', 'branches')
  // A push to any branch includes that of a pull request.
  const onAnyBranch = branches.length > 0 ? branches.some((glob) => /^\*+$/.test(glob)) : !dig(on, 'push', 'tags')
  return (
    (runsOn('pull_request') && (types.length === 0 || types.includes('synchronize') || types.includes('opened'))) ||
    runsOn('merge_group') ||
    (runsOn('push') && onAnyBranch)
  )
}

function workflowSteps(project: Project, file: YamlFile, inputs: Context, depth: number): Step[] {
  const workflow = file.value
  return entriesOf(dig(workflow, 'jobs')).flatMap(([id, job]) => {
    const matrix = withMatrix(inputs, dig(job, 'strategy', 'matrix'))
    const context = extend(extend(matrix, 'env', dig(workflow, 'env')), 'env', dig(job, 'env'))
    if (!mustPass(job, context)) return []
    const uses = asString(dig(job, 'uses'))
    if (uses === undefined) {
      const [folder] = [job, workflow].flatMap((each) => stringsOf(dig(each, 'defaults', 'run', 'working-directory')))
      return listSteps(project, file, ['jobs', id, 'steps'], dig(job, 'steps'), { context, folder, depth })
    }
    const called = LOCAL.test(uses) && depth < MAX_NESTING ? readYamlFile(project, uses.slice(2)) : undefined
    const declared = dig(called?.value, 'on', 'workflow_call', 'inputs')
    return called ? workflowSteps(project, called, withInputs(matrix, declared, job), depth + 1) : []
  })
}

function listSteps(
  project: Project,
  file: YamlFile,
  keys: KeyPath,
  steps: unknown,
  job: { context: Context; folder?: string | undefined; depth: number },
): Step[] {
  return itemsOf(steps).flatMap((step, index) => {
    const context = extend(job.context, 'env', dig(step, 'env'))
    if (!mustPass(step, context)) return []
    const uses = asString(dig(step, 'uses'))
    if (uses && LOCAL.test(uses)) {
      const paths = ['yml', 'yaml'].map((ending) => project.tree.resolve('', `./${uses.slice(2)}/action.${ending}`))
      const action = job.depth < MAX_NESTING ? readFirst(project, paths) : undefined
      const inner = { context: withInputs(context, dig(action?.value, 'inputs'), step), depth: job.depth + 1 }
      return action ? listSteps(project, action, ['runs', 'steps'], dig(action.value, 'runs', 'steps'), inner) : []
    }
    const inputs: Inputs = Object.fromEntries(
      entriesOf(dig(step, 'with')).map(([key, value]) => [key, scalarText(value)]),
    )
    const script = uses ? ACTIONS.get(uses.replace(/@.*/, '').toLowerCase())?.(inputs) : asString(dig(step, 'run'))
    if (!script || /^(?:python|node)/.test(asString(dig(step, 'shell')) ?? '')) return []
    const folder =
      (uses ? inputs['working-directory'] : (asString(dig(step, 'working-directory')) ?? job.folder)) ?? '.'
    const variables = [...context].flatMap(([key, [value]]) =>
      key.startsWith('env.') ? `${key.slice(4)}=${value}` : [],
    )
    const offset = file.offsetOf([...keys, index, uses ? 'uses' : 'run'])
    // The folder and the script are filled in together, so that both take the same value of a matrix.
    return fillIn(`${folder}\n${script}`, new Map([...context, ['github.workspace', ['.']]])).map((text) => ({
      source: file.source,
      offset,
      variables,
      folder: project.tree.resolve('', text.slice(0, text.indexOf('\n'))),
      // PowerShell continues a line with a backtick.
      script: text.slice(text.indexOf('\n') + 1).replaceAll(' `\n', ' \\\n'),
    }))
  })
}

function mustPass(jobOrStep: unknown, context: Context): boolean {
  const mayFail = fillIn(scalarText(dig(jobOrStep, 'continue-on-error')) ?? 'false', context)
  const isFalse = (test: string): boolean => {
    const input = /^[\s(${]*(inputs\.[\w-]+)(?: *== *'?true'?)?[\s)}]*$/.exec(test)?.[1]
    return input
      ? (context.get(input) ?? []).every((value) => /^(?:false)?$/.test(value))
      : NOT_FOR_PULL_REQUESTS.test(test)
  }
  return mayFail.includes('false') && mayHold(scalarText(dig(jobOrStep, 'if')) ?? '', isFalse)
}

/** One text for each value of the expressions that we know. The others stay as written. */
function fillIn(text: string, context: Context): string[] {
  const names = unique([...text.matchAll(new RegExp(EXPRESSION, 'g'))].map(([, name = '']) => name))
  return names.reduce(
    (texts, name) =>
      texts
        .flatMap(
          (each) =>
            context
              .get(name)
              ?.map((value) => each.replace(new RegExp(EXPRESSION, 'g'), (all, key) => (key === name ? value : all))) ??
            each,
        )
        .slice(0, MAX_VARIANTS),
    [text],
  )
}

function extend(context: Context, prefix: string, table: unknown): Context {
  const added = entriesOf(table).flatMap(([key, value]): [string, string[]][] => {
    const text = scalarText(value)
    return text === undefined ? [] : [[`${prefix}.${key}`, fillIn(text, context)]]
  })
  return new Map([...context, ...added])
}

function withInputs(context: Context, declared: unknown, caller: unknown): Context {
  const defaults = Object.fromEntries(entriesOf(declared).map(([name, input]) => [name, dig(input, 'default') ?? '']))
  return extend(context, 'inputs', { ...defaults, ...Object.fromEntries(entriesOf(dig(caller, 'with'))) })
}

function withMatrix(context: Context, matrix: unknown): Context {
  const values = new Map<string, string[]>()
  const add = (key: string, value: unknown): void => {
    const text = scalarText(value)
    if (text !== undefined) values.set(key, unique([...(values.get(key) ?? []), text]))
    for (const [name, inner] of entriesOf(value)) add(`${key}.${name}`, inner)
  }
  for (const [name, list] of entriesOf(matrix))
    for (const value of itemsOf(list)) add(name === 'include' ? 'matrix' : `matrix.${name}`, value)
  return new Map([...context, ...values])
}
