// https://docs.continue.dev/customize/deep-dives/rules
import { frontMatterOf } from '../../markdown/front-matter.ts'
import { dig, isRecord, stringsOf } from '../../util/collections.ts'
import type { Source } from '../../text/source.ts'
import { parseYaml } from '../../text/yaml.ts'
import { filesBeneath } from '../../tree/find-files.ts'
import { child } from '../../tree/paths.ts'
import { anyGlob, globScope, type Dialect } from '../glob-scope.ts'
import {
  fieldsOf,
  isAlwaysApply,
  reportAlwaysOn,
  reportForeignScopeKey,
  reportStrayFrontMatter,
  yamlFrontMatter,
  type YamlFrontMatter,
} from '../rule-file.ts'
import { folderScope, type Details, type Session } from '../session.ts'
import { reportShadowed } from '../shadow.ts'
import type { Tool } from '../tool.ts'
import { SKILLS_ONE_DEEP } from '../add-ons/search.ts'

const AGENT_NAMES = ['AGENTS.md', 'AGENT.md', 'CLAUDE.md', 'CODEX.md']
const EDITOR_ONLY = ['rules.md', '.continuerules']
const EDITOR_REASON = 'read by the editor extension, not by the CLI'
const SCOPE_KEYS = ['globs', 'regex', 'alwaysApply'] as const

const MINIMATCH: Dialect = {
  hint: 'for the editor extension *.ts matches only at the root, and several patterns need a YAML list',
  matcher: anyGlob,
}

/** The parser takes any two `---` lines for front matter, and drops all up to the second. */
function betweenThematicBreaks(session: Session, source: Source): { value: unknown; end: number } | undefined {
  const [first, second] = frontMatterOf(source.text) ? [] : source.text.matchAll(/^---[ \t]*$/gm)
  if (!first || !second) return undefined
  const between = parseYaml(source.text.slice(first.index + first[0].length, second.index))
  if (between.error !== undefined) return undefined
  if (/\S/.test(source.text.slice(0, first.index)) || !isRecord(between.value)) {
    const line = source.lineOf(second.index)
    session.report({
      kind: 'front-matter',
      at: source.place(source.lineRange(line)),
      fault: 'rulers',
      describe: (tools) =>
        `The first ${line} lines of ${source.path} are lost in ${tools}, as if they were front matter`,
      help: 'write horizontal rules as ***, or start the file with real front matter',
    })
  }
  return { value: between.value, end: second.index + second[0].length }
}

/** Reports a scope that the tool does not see. `yaml` is the front matter as the tool reads it. */
function checkScope(session: Session, source: Source, yaml: YamlFrontMatter | undefined): void {
  if (isAlwaysApply(source)) return
  const fields = fieldsOf(source)
  const scoping = fields.get('globs') ?? fields.get('regex')
  if (source.bom && scoping) {
    reportAlwaysOn(session, scoping.at, 'a byte order mark hides its front matter', 'save it without the mark')
  }
  if (yaml?.error !== undefined && SCOPE_KEYS.some((key) => fields.has(key))) {
    reportAlwaysOn(session, yaml.at, `its front matter is not valid YAML (${yaml.error})`, 'put each glob in quotes')
  }
  reportForeignScopeKey(session, source, SCOPE_KEYS)
}

function sendRule(session: Session, path: string, source: Source, personal: boolean): void {
  const { cwd } = session
  const fields = fieldsOf(source)
  const yaml = source.bom ? undefined : yamlFrontMatter(source)
  const breaks = betweenThematicBreaks(session, source)
  if (!breaks) reportStrayFrontMatter(session, source)
  checkScope(session, source, yaml)
  const [globs, regex, always] = SCOPE_KEYS.map((key) => dig((yaml ?? breaks)?.value, key))
  const removed = yaml && yaml.error === undefined ? frontMatterOf(source.text) : breaks
  const details: Omit<Details, 'reason'> = {
    scope: folderScope(personal ? '' : cwd),
    personal,
    rewrites: () => [{ start: 0, end: removed?.end ?? 0, text: '' }],
  }
  const globsAt = fields.get('globs')?.at
  if (dig(yaml?.value, 'invokable') === true) session.skip({ path, reason: 'a prompt to invoke', cause: 'chosen' })
  else if (always === true || (always === undefined && !globs && !regex)) {
    session.send(path, source, { ...details, reason: 'it is always on' })
  } else if (globsAt && stringsOf(globs).length > 0) {
    const scope = globScope(session, cwd, stringsOf(globs), globsAt, MINIMATCH)
    session.hold(path, source, { ...details, scope, reason: 'only the editor extension sends a rule with globs' })
  } else {
    const scope = { ...details.scope, onRequest: true }
    session.hold(path, source, { ...details, scope, reason: 'only the editor extension sends it, on request' })
  }
  if (always === 'true' || (always === null && !globs)) {
    session.report({
      kind: 'front-matter',
      at: fields.get('alwaysApply')?.at ?? source.top,
      fault: 'alwaysApply',
      describe: (tools) => `${path} is never sent by ${tools}: alwaysApply is neither true nor false`,
      help: 'write alwaysApply: true, without quotes',
    })
  }
}

function load(session: Session): void {
  const { tree, cwd } = session
  const [chosen, ...others] = AGENT_NAMES.map((name) => child(cwd, name)).filter((path) => tree.isFile(path))
  const agentFile = chosen === undefined ? undefined : tree.source(chosen)
  if (chosen !== undefined && agentFile) {
    reportShadowed(session, chosen, agentFile, others)
    if (!agentFile.blank) session.send(chosen, agentFile, { reason: 'in the start folder', scope: folderScope(cwd) })
  }
  const projectRules = child(cwd, '.continue/rules')
  for (const folder of [projectRules, session.personal('.continue/rules') ?? []].flat()) {
    for (const path of filesBeneath(tree, folder)) {
      const source = /\.(?:md|ya?ml)$/.test(path) ? session.withText(path) : undefined
      const personal = folder !== projectRules
      if (!source) continue
      if (path.endsWith('.md')) sendRule(session, path, source, personal)
      else
        session.hold(path, source, { reason: EDITOR_REASON, scope: { ...folderScope(cwd), onRequest: true }, personal })
    }
  }
  session.holdAll(cwd, EDITOR_ONLY, EDITOR_REASON)
}

export const continueDev: Tool<'continue'> = {
  id: 'continue',
  name: 'Continue CLI',
  recorded: '1.5.47',
  owns: /(?:^|\/)(?:\.continuerules$|\.continue\/(?:rules(?:\/|$)|config\.(?:ya?ml|json)$))/,
  places: ['.continue'],
  extraNames: () => ['rules.md'],
  loadsOnRead: false,
  readsAgentsMd: 'root',
  load,
  onConflict: 'concatenates them, the agent file first',
  misplaced: [
    {
      pattern: /(^|\/)(\.continue\/rules\/.+)\.(?:mdc|txt|MD)$/,
      because: 'reads only .md rules',
      rename: '$1$2.md',
    },
  ],
  addOns: [
    {
      kind: 'skill',
      folders: ['.continue/skills', '.claude/skills', '~/.continue/skills'],
      from: 'start folder',
      files: SKILLS_ONE_DEEP,
      identity: 'none',
      drops: [
        'bom',
        'no-front-matter',
        'unclosed',
        'unparsed',
        'no-name',
        'no-description',
        'list-description',
        'linked-folder',
      ],
    },
  ],
  mentionedAs: /\.continue\/|\bContinue (?:CLI|extension)\b/,
}
