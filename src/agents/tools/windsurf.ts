// https://docs.devin.ai/desktop/cascade/memories
import type { Source } from '../../text/source.ts'
import { thousands } from '../../util/wording.ts'
import { filesBeneath } from '../../tree/find-files.ts'
import { child } from '../../tree/paths.ts'
import { inAnyCase } from '../find-names.ts'
import { waitingFor, type LoadedFile } from '../context.ts'
import { fromFolderOrRoot, globScope, PATH_OR_NAME } from '../glob-scope.ts'
import { fieldsOf, reportStrayFrontMatter } from '../rule-file.ts'
import { ScopedRules } from '../scoped-rules.ts'
import { PERSONAL, folderScope, type Details, type Session } from '../session.ts'
import type { Tool } from '../tool.ts'
import { visitAtStart, visitOnReads } from '../walk.ts'
import { SKILLS_ONE_DEEP } from '../add-ons/search.ts'

const ADVISED_TRIGGERS = ['always_on', 'glob', 'model_decision', 'manual']
const TRIGGERS = [...ADVISED_TRIGGERS, 'agent']
const RULE_FOLDERS = ['.devin/rules', '.windsurf/rules']
const DEVIN_ONLY = ['AGENT.md', 'AGENTS.local.md', 'CLAUDE.md', '.windsurf/global_rules.md']
const RULE_CHARACTERS = 12_000
const GLOBAL_CHARACTERS = 6000

function limited(source: Source, characters: number): Pick<LoadedFile, 'cutAt' | 'limit'> {
  const kept = Array.from(source.text.slice(0, characters * 2))
    .slice(0, characters)
    .join('')
  if (kept.length === source.text.length) return { cutAt: null }
  const lineStart = source.lineRange(source.lineOf(kept.length)).start
  const cutAt = source.byteOfLineAt(kept.length) + Buffer.byteLength(kept.slice(lineStart))
  return { cutAt, limit: `this file may hold ${thousands(characters)} characters` }
}

function sendRule(session: Session, scoped: ScopedRules, path: string, source: Source, folder: string): void {
  reportStrayFrontMatter(session, source)
  const fields = fieldsOf(source)
  const [field, globs] = [fields.get('trigger'), fields.get('globs')]
  const trigger = field?.items[0] ?? (globs?.items.length ? 'glob' : 'manual')
  const details = { scope: folderScope(folder), ...limited(source, RULE_CHARACTERS) }
  const warn = (why: string, help: string): void => {
    const describe = (tools: string): string => `${path} is never triggered in ${tools}: ${why}`
    session.report({
      kind: 'front-matter',
      at: field?.at ?? source.top,
      fault: 'trigger',
      describe,
      help,
      severity: 'warning',
    })
  }
  if (trigger === 'always_on') session.send(path, source, { ...details, reason: 'its trigger is always_on' })
  else if (trigger === 'glob' && globs?.items.length) {
    const scope = globScope(session, folder, globs.items, globs.at, fromFolderOrRoot(folder, PATH_OR_NAME))
    scoped.add(path, source, { ...details, scope })
  } else {
    if (trigger === 'glob') warn('its trigger is glob, but it has no globs', 'add a globs key')
    if (!TRIGGERS.includes(trigger)) warn(`"${trigger}" is no trigger`, `use one of ${ADVISED_TRIGGERS.join(', ')}`)
    session.hold(path, source, {
      ...details,
      ...waitingFor('a request'),
      scope: { ...details.scope, onRequest: true },
    })
  }
}

function load(session: Session): void {
  const { tree, cwd } = session
  const root = session.nearestWith(['.git']) ?? cwd
  const scoped = new ScopedRules(session)
  const personalPath = session.personal('.codeium/windsurf/memories/global_rules.md')
  const personal = personalPath === undefined ? undefined : session.withText(personalPath)
  if (personalPath && personal) {
    session.send(personalPath, personal, { ...PERSONAL, ...limited(personal, GLOBAL_CHARACTERS) })
  }
  const visit = (folder: string, details: Details): void => {
    for (const path of RULE_FOLDERS.flatMap((rules) => filesBeneath(tree, child(folder, rules)))) {
      const source = path.endsWith('.md') ? session.withText(path) : undefined
      if (source && !session.hasSent(source.path)) sendRule(session, scoped, path, source, folder)
    }
    const legacy = folder === root ? [child(root, '.windsurfrules')] : []
    for (const path of [...legacy, ...inAnyCase(tree, folder, 'AGENTS.md')]) {
      const source = session.withText(path)
      if (source && !session.hasSent(source.path)) session.send(path, source, details)
    }
    session.holdAll(folder, DEVIN_ONLY, 'read by Devin Local, not by Cascade')
  }
  visitAtStart(session, root, visit)
  visitOnReads(session, scoped, visit)
}

export const windsurf: Tool<'windsurf'> = {
  id: 'windsurf',
  name: 'Windsurf',
  owns: /(?:^|\/)(?:\.windsurfrules$|\.(?:windsurf|devin)\/(?:rules(?:\/|$)|global_rules\.md$))/,
  places: ['.windsurf', '.devin'],
  ownFiles: ['.windsurfrules'],
  loadsOnRead: true,
  load,
  onConflict: 'gives them no order',
  misplaced: [
    {
      pattern: /(^|\/)(\.(?:windsurf|devin)\/rules\/.+)\.(?:mdc|txt)$/,
      because: 'reads only .md rules',
      rename: '$1$2.md',
    },
  ],
  addOns: [
    {
      kind: 'skill',
      folders: ['.devin', '.windsurf', '.agents', '~/.codeium/windsurf', '~/.config/devin', '~/.agents'].map(
        (folder) => `${folder}/skills`,
      ),
      files: SKILLS_ONE_DEEP,
    },
  ],
  mentionedAs: /\bWindsurf\b|\bCascade\b|\.windsurf/,
}
