// https://qwenlm.github.io/qwen-code-docs/en/users/features/memory/
import { trimmedBody } from '../../markdown/front-matter.ts'
import type { Source } from '../../text/source.ts'
import { filesBeneath } from '../../tree/find-files.ts'
import { globMatcher } from '../../tree/glob.ts'
import { child, folderOf } from '../../tree/paths.ts'
import { dig, stringsOf, unique } from '../../util/collections.ts'
import { globScope, type Dialect } from '../glob-scope.ts'
import { inlineImports, type InlineDialect } from '../imports/inline-imports.ts'
import { fieldsOf, reportForeignScopeKey, reportStrayFrontMatter, yamlFrontMatter } from '../rule-file.ts'
import { ScopedRules } from '../scoped-rules.ts'
import { PERSONAL, folderScope, type Details, type Session } from '../session.ts'
import { peekSettings, readSettings } from '../settings.ts'
import type { Tool } from '../tool.ts'
import {
  disablesModel,
  NO_FRONT_MATTER,
  MARKDOWN_AT_ANY_DEPTH,
  MARKDOWN_ONE_DEEP,
  SKILLS_ONE_DEEP,
} from '../add-ons/search.ts'

const SETTINGS_FILE = '.qwen/settings.json'
const SYNTAX = 'JSON with comments'

const IMPORTS: InlineDialect = {
  codeIn(environment, source) {
    const { codeBlocks, codeSpans } = environment.documentOf(source)
    return [...codeBlocks, ...codeSpans].sort((a, b) => a.start - b.start)
  },
  tolerant: true,
}

const FROM_ROOT: Dialect = {
  hint: 'each pattern must match the whole path from the git root, so *.ts matches only there',
  matcher(globs) {
    const matchers = globs.map(globMatcher)
    return (path) => matchers.some((matches) => matches(path))
  },
}

/** The last layer of settings that names any files replaces the usual two. */
const namesIn = (layers: readonly unknown[]): string[] =>
  layers.map((layer) => stringsOf(dig(layer, 'context', 'fileName'))).findLast((names) => names.length > 0) ?? [
    'QWEN.md',
    'AGENTS.md',
  ]

function sendRule(session: Session, scoped: ScopedRules, path: string, source: Source, details: Details): void {
  reportStrayFrontMatter(session, source)
  reportForeignScopeKey(session, source, ['paths'])
  const field = fieldsOf(source).get('paths')
  const yaml = field && yamlFrontMatter(source)
  const globs = yaml?.error === undefined ? stringsOf(dig(yaml?.value, 'paths')) : (field?.items ?? [])
  if (!field || globs.length === 0) session.send(path, source, { ...details, reason: 'a rule without paths' })
  else
    scoped.add(path, source, {
      ...details,
      scope: globScope(session, details.scope.folder, globs, field.at, FROM_ROOT),
    })
}

function load(session: Session): void {
  const { tree, cwd, environment } = session
  const home = session.personal('.qwen', 'QWEN_HOME')
  const homes = home === undefined ? [] : [home]
  const settings = unique([...homes.map((folder) => child(folder, 'settings.json')), child(cwd, SETTINGS_FILE)])
  const root = session.nearestWith(['.git'])
  const loaded = new Set<string>()
  const send = (path: string, details: Details): void => {
    const source = session.withText(path)
    if (!source || loaded.has(source.path)) return
    loaded.add(source.path)
    const boundary = root !== undefined && tree.contains(root, path) ? root : folderOf(path)
    inlineImports(session, session.send(path, source, details), boundary, IMPORTS)
  }
  // The search goes one folder past the git root, or without one past the home folder.
  const above = session.upFrom(cwd)
  const last = above.indexOf(root ?? environment.home ?? '/')
  const folders = above.slice(0, last === -1 ? undefined : last + 2).reverse()
  for (const name of namesIn(settings.map((path) => readSettings(session, path, SYNTAX)?.value))) {
    for (const folder of homes) send(child(folder, name), PERSONAL)
    for (const folder of folders) {
      send(tree.resolve(folder, name), { reason: 'at or above the start folder', scope: folderScope(folder) })
    }
  }
  if (root !== undefined) send(child(root, '.qwen/QWEN.local.md'), { reason: 'local notes', scope: folderScope(root) })
  const scoped = new ScopedRules(session)
  for (const folder of unique([...homes, child(root ?? cwd, '.qwen')])) {
    for (const path of filesBeneath(tree, child(folder, 'rules'))
      .filter((each) => each.endsWith('.md'))
      .sort()) {
      const source = tree.source(path)
      if (tree.linkTarget(path) !== undefined) session.skip({ path, reason: 'a rule that is a symlink is not read' })
      else if (source && trimmedBody(source.text) !== '') {
        sendRule(
          session,
          scoped,
          path,
          source,
          folder === home ? PERSONAL : { reason: '', scope: folderScope(root ?? cwd) },
        )
      }
    }
  }
  for (const { path } of session.reads()) scoped.sendMatching(path)
}

export const qwen: Tool<'qwen'> = {
  id: 'qwen',
  name: 'Qwen Code',
  recorded: '0.24.4',
  owns: /(?:^|\/)(?:QWEN\.md$|\.qwen\/(?:settings\.json$|QWEN\.local\.md$|rules(?:\/|$)))/,
  places: ['.qwen'],
  extraNames: ({ tree }) => namesIn([peekSettings(tree, SETTINGS_FILE, SYNTAX)]),
  ownFiles: ['QWEN.md'],
  loadsOnRead: false,
  readsAgentsMd: 'nested',
  load,
  imports: 'in place',
  importsIn: ['QWEN.md', 'QWEN.local.md'],
  onConflict: 'sends each QWEN.md, then each AGENTS.md, the nearer file last',
  misplaced: [
    { pattern: /(^|\/)\.qwen\/QWEN\.md$/, because: 'looks for QWEN.md in the folder above', rename: '$1QWEN.md' },
  ],
  addOns: [
    {
      kind: 'skill',
      folders: ['.qwen/skills', '.agents/skills', '~/.qwen/skills', '~/.agents/skills'],
      from: 'start folder',
      files: SKILLS_ONE_DEEP,
      drops: [...NO_FRONT_MATTER, 'no-name', 'spaced-name', 'no-description'],
      isManual: disablesModel,
    },
    {
      kind: 'subagent',
      folders: ['.qwen/agents', '~/.qwen/agents'],
      from: 'start folder',
      files: MARKDOWN_ONE_DEEP,
      drops: [...NO_FRONT_MATTER, 'no-name', 'spaced-name', 'long-name', 'no-description'],
    },
    {
      kind: 'command',
      folders: ['.qwen/commands', '~/.qwen/commands'],
      from: 'start folder',
      files: MARKDOWN_AT_ANY_DEPTH,
      identity: 'path',
      drops: ['list-hint', 'list-description'],
      isManual: disablesModel,
    },
    {
      kind: 'command',
      folders: ['.qwen/commands', '~/.qwen/commands'],
      from: 'start folder',
      files: /\.toml$/,
      identity: 'path',
      drops: ['unparsed', 'no-prompt'],
    },
  ],
  homeVariables: { '.qwen': 'QWEN_HOME' },
  hooksIn: /(?:^|\/)\.qwen\/settings\.json$/,
  mentionedAs: /\bQwen\b|\bQWEN\.md|\.qwen\//,
}
