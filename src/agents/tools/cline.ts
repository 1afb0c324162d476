// https://docs.cline.bot/customization/cline-rules
import { frontMatterOf } from '../../markdown/front-matter.ts'
import { dig } from '../../util/collections.ts'
import type { Place } from '../../text/position.ts'
import type { Source } from '../../text/source.ts'
import { child, nameOf } from '../../tree/paths.ts'
import { fieldsOf, reportStrayFrontMatter, yamlFrontMatter } from '../rule-file.ts'
import { folderScope, type Session } from '../session.ts'
import { reportIgnored } from '../settings.ts'
import type { Tool } from '../tool.ts'
import { SKILLS_ONE_DEEP } from '../add-ons/search.ts'

const EXTENSION = /(?<=[^/])\.(?:md|markdown|txt)$/i
const PERSONAL_FOLDERS = ['.cline/rules', 'Cline/Rules', 'Documents/Cline/Rules']

interface Candidate {
  path: string
  name: string
  personal: boolean
}

interface Rule extends Candidate {
  source: Source
  /** Its front matter turns it off. */
  off: boolean
}

/** In the order in which a rule replaces an earlier one of the same name. */
function candidates(session: Session): Candidate[] {
  const { tree, cwd } = session
  const rulesAt = (place: string | undefined, personal: boolean): Candidate[] => {
    if (place === undefined) return []
    const inside = tree.list(place).flatMap((name) => (EXTENSION.test(name) ? [child(place, name)] : []))
    const paths = tree.isFile(place) ? [place] : inside
    return paths.map((path) => ({ path, name: nameOf(path).replace(EXTENSION, ''), personal }))
  }
  const global = session.personal('.agents/AGENTS.md')
  return [
    { path: child(cwd, 'AGENTS.md'), name: 'Workspace AGENTS.md', personal: false },
    ...['.clinerules', '.cline/rules'].flatMap((place) => rulesAt(child(cwd, place), false)),
    ...(global === undefined ? [] : [{ path: global, name: 'Global AGENTS.md', personal: true }]),
    ...PERSONAL_FOLDERS.flatMap((place) => rulesAt(session.personal(place), true)),
  ]
}

/** The front matter's keys, or nothing where Cline drops the file because of them. */
function readKeys(session: Session, path: string, source: Source): { value: unknown } | undefined {
  const drop = (at: Place, why: string, help: string): undefined => {
    const describe = (tools: string): string => `${path} is dropped by ${tools}: ${why}`
    session.report({ kind: 'front-matter', at, fault: 'dropped', describe, help })
    session.skip({ path, reason: why })
    return undefined
  }
  reportStrayFrontMatter(session, source)
  const yaml = yamlFrontMatter(source) ?? { value: {} }
  if (yaml.error !== undefined) {
    const help = 'put quotes around values that start with * or hold a colon'
    return drop(yaml.at, `its front matter is not valid YAML (${yaml.error})`, help)
  }
  const fields = fieldsOf(source)
  if (typeof (dig(yaml.value, 'name') ?? '') !== 'string') {
    return drop(fields.get('name')?.at ?? source.top, 'its name is not a string', 'put the name in quotes')
  }
  const notBoolean = ['disabled', 'enabled'].find((key) => typeof (dig(yaml.value, key) ?? false) !== 'boolean')
  if (notBoolean) {
    const why = `${notBoolean} is neither true nor false`
    return drop(fields.get(notBoolean)?.at ?? source.top, why, 'remove the quotes')
  }
  const paths = fields.get('paths')
  if (paths && /(?:^|\/)\.cline/.test(source.path)) {
    const help = 'say in the text which files the rule is for'
    reportIgnored(session, paths.at, 'paths', 'every rule is sent at the start', help)
  }
  return yaml
}

function readRule(session: Session, candidate: Candidate): Rule | undefined {
  const source = session.withText(candidate.path)
  const keys = source && readKeys(session, candidate.path, source)
  if (!source || !keys || !/\S/.test(source.text.slice(frontMatterOf(source.text)?.end))) return undefined
  const given = dig(keys.value, 'name')
  const name = typeof given === 'string' && given.trim() ? given.trim() : candidate.name
  const off = dig(keys.value, 'disabled') === true || dig(keys.value, 'enabled') === false
  return { ...candidate, name, source, off }
}

function reportReplaced(session: Session, replaced: Rule, { path, source }: Rule): void {
  session.skip({ path: replaced.path, reason: `${path} has the same name and replaces it`, cause: 'chosen', by: path })
  session.report({
    kind: 'shadow',
    at: replaced.source.top,
    fault: 'same name',
    describe: (tools) => `${replaced.path} is replaced in ${tools} by ${path}, which has the same name`,
    help: 'rename one of the two',
    severity: 'warning',
    related: [{ at: source.top, label: 'loaded instead' }],
  })
}

function load(session: Session): void {
  const byName = new Map<string, Rule>()
  for (const candidate of candidates(session)) {
    const rule = readRule(session, candidate)
    if (!rule) continue
    const replaced = byName.get(rule.name.toLowerCase())
    if (replaced && replaced.source.text !== rule.source.text) reportReplaced(session, replaced, rule)
    byName.set(rule.name.toLowerCase(), rule)
  }
  const rules = [...byName.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'))
  for (const { path, source, personal, off } of rules) {
    const rewrites = () => [{ start: 0, end: frontMatterOf(source.text)?.end ?? 0, text: '' }]
    const reason = personal ? "the user's own rule" : 'in the start folder'
    if (off) session.skip({ path, reason: 'its front matter turns it off', cause: 'chosen' })
    else session.send(path, source, { reason, scope: folderScope(personal ? '' : session.cwd), personal, rewrites })
  }
}

export const cline: Tool<'cline'> = {
  id: 'cline',
  name: 'Cline CLI',
  recorded: '3.0.76',
  owns: /(?:^|\/)(?:\.clinerules|\.cline\/rules)(?:\/|$)/,
  places: ['.cline', '.clinerules'],
  ownFiles: ['.clinerules'],
  loadsOnRead: false,
  readsAgentsMd: 'root',
  load,
  onConflict: 'concatenates them in the order of their names',
  misplaced: [
    {
      pattern: /(^|\/)((?:\.clinerules|\.cline\/rules)\/[^/]+)\.mdc$/,
      because: 'reads only .md, .markdown and .txt rules',
      rename: '$1$2.md',
    },
    {
      pattern: /(^|\/)(\.clinerules|\.cline\/rules)\/(?!workflows\/|hooks\/|skills\/).+\/([^/]+\.md)$/,
      because: 'does not look into subfolders',
      rename: '$1$2/$3',
    },
    { pattern: /^\.clinerules\.(?:md|txt)$/, because: 'knows only the name .clinerules', rename: '.clinerules' },
  ],
  addOns: [
    {
      kind: 'skill',
      folders: ['~/.cline', '~/.agents', '.cline', '.clinerules', '.agents', '.claude'].map(
        (folder) => `${folder}/skills`,
      ),
      from: 'git root',
      files: SKILLS_ONE_DEEP,
      drops: ['unparsed', 'list-description'],
      lists: 'name',
    },
  ],
  mentionedAs: /\bCline\b|\.clinerules/,
}
