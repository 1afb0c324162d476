import { dig, isRecord, stringsOf } from '../../util/collections.ts'
import { asString, entriesOf, itemsOf } from '../data-file.ts'
import type { Project } from '../project.ts'
import { mayHold, readYamlFile, scalarText, type Step, type YamlFile } from './step.ts'

/** Tests that are false in the pipeline of a merge request, and in that of its branch. */
const NOT_FOR_MERGE_REQUESTS =
  /PIPELINE_SOURCE"? *(?:== *["'](?!merge_request_event|push)|!= *["']merge_request_event)|\$\{?CI_COMMIT_TAG\}?(?! *== *null)|_(?:COMMIT_BRANCH|REF_NAME)"? *==/
const MAX_FILES = 100
const MAX_NESTING = 11

export function gitlabSteps(project: Project): Step[] {
  const files = readWithIncludes(project)
  const definitions = new Map(
    files.flatMap((file) => entriesOf(file.value).map(([name, job]) => [name, { file, job }])),
  )

  /** A job's own value, or the one that it inherits. */
  function lookUp(name: string, key: string, depth = 0): { file: YamlFile; name: string; value: unknown } | undefined {
    const { file, job } = definitions.get(name) ?? {}
    if (!file || depth > MAX_NESTING) return undefined
    if (dig(job, key) !== undefined) return { file, name, value: dig(job, key) }
    const parents = stringsOf(dig(job, 'extends')).slice(-3)
    return parents.flatMap((parent) => lookUp(parent, key, depth + 1) ?? []).at(-1)
  }
  function linesOf(value: unknown, depth = 0): string[] {
    const [name = '', ...keys] = stringsOf(dig(value, '!reference'))
    if (depth > 3) return []
    if (isRecord(value)) return linesOf(dig(definitions.get(name)?.job, ...keys), depth + 1)
    return Array.isArray(value) ? value.flatMap((item) => linesOf(item, depth + 1)) : stringsOf(value)
  }

  return [...definitions.keys()].flatMap((name) => {
    const get = (key: string): unknown => lookUp(name, key)?.value
    const script = lookUp(name, 'script')
    if (name.startsWith('.') || !script || !mustPass(get)) return []
    const tables = [definitions.get('variables')?.job, get('variables')]
    const values = new Map(
      tables.flatMap(entriesOf).map(([key, value]) => [key, scalarText(dig(value, 'value') ?? value)]),
    )
    const before =
      get('before_script') ?? lookUp('default', 'before_script')?.value ?? definitions.get('before_script')?.job
    const text = [...linesOf(before), ...linesOf(script.value)].join('\n')
    return {
      source: script.file.source,
      offset: script.file.offsetOf([script.name]),
      folder: '',
      script: text.replace(/\$\{?(\w+)\}?/g, (all, key: string) =>
        key === 'CI_PROJECT_DIR' ? '.' : (values.get(key) ?? all),
      ),
      variables: [...values].map(([key, value]) => `${key}=${value}`),
    }
  })
}

/** Included files come first, since the including one overrides them. */
function readWithIncludes(project: Project): YamlFile[] {
  const paths = new Set(['.gitlab-ci.yml'])
  const files: YamlFile[] = []
  for (const path of paths) {
    const file = files.length < MAX_FILES ? readYamlFile(project, path) : undefined
    if (file) files.unshift(file)
    for (const entry of [dig(file?.value, 'include')].flat()) {
      const local = asString(dig(entry, 'local') ?? entry)
      if (local) paths.add(project.tree.resolve('', local.replace(/^\//, '')))
    }
  }
  return files
}

function mustPass(get: (key: string) => unknown): boolean {
  const isOptional = (when: unknown, mayFail: unknown): boolean =>
    mayFail === true || when === 'manual' || when === 'never' || when === 'on_failure'
  const refs = (key: string): string[] => stringsOf(dig(get(key), 'refs') ?? get(key))
  const isForBranches = (ref: string): boolean => ref === 'merge_requests' || ref === 'branches'
  if (isOptional(get('when'), get('allow_failure')) || refs('except').includes('merge_requests')) return false
  if (refs('only').length > 0) return refs('only').some(isForBranches)
  const rules = itemsOf(get('rules'))
  const rule = rules.find((each) => {
    const condition = asString(dig(each, 'if')) ?? ''
    // A rule that excludes by some other variable is taken not to match.
    const isAboutUs = dig(each, 'when') !== 'never' || /^$|merge_request/i.test(condition)
    return isAboutUs && mayHold(condition, (test) => NOT_FOR_MERGE_REQUESTS.test(test))
  })
  return rules.length === 0 || (rule !== undefined && !isOptional(dig(rule, 'when'), dig(rule, 'allow_failure')))
}
