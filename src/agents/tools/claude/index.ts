// https://code.claude.com/docs/en/memory
import type { Source } from '../../../text/source.ts'
import { filesBeneath } from '../../../tree/find-files.ts'
import { child, folderOf } from '../../../tree/paths.ts'
import type { LoadedFile } from '../../context.ts'
import { claudeImports } from './imports.ts'
import { MAX_IMPORTS, tooManyImports } from '../../imports/limits.ts'
import { ScopedRules } from '../../scoped-rules.ts'
import { afterReadIn, PERSONAL, folderScope, type Details, type Session } from '../../session.ts'
import type { Tool } from '../../tool.ts'
import { claudeRuleScope, repaired } from './rules.ts'
import { claudeSettings, type ClaudeSettings } from './settings.ts'
import { cutOnRead, hasTextForClaude, removedByClaude } from './text.ts'
import { disablesModel, MARKDOWN_AT_ANY_DEPTH, SKILLS_ONE_DEEP, NO_DESCRIPTION } from '../../add-ons/search.ts'

const SHARED_NAMES = ['CLAUDE.md', '.claude/CLAUDE.md']
const LOCAL_NAMES = ['CLAUDE.local.md']
const OWN_NAMES = [...SHARED_NAMES, ...LOCAL_NAMES]
const RULES = ['.claude/rules']
const AGENTS_NAMES = ['AGENTS.md', '.claude/AGENTS.md']
const MAX_FILE_SIZE = 4 * 1024 * 1024

/** How a file was reached: the files that import it, and the owner of the rules folder in which that chain starts. */
interface Route {
  chain: readonly Source[]
  rulesOf?: string
}

class ClaudeLoader {
  readonly #session: Session
  readonly #userFolder: string | undefined
  readonly #settings: ClaudeSettings
  readonly #scoped: ScopedRules
  readonly #textsAtStart = new Set<string>()
  /** Links are resolved within the start and within one read; from one to the next, paths are compared as written. */
  readonly #sentPaths = new Set<string>()
  readonly #sentInThisStep = new Set<string>()
  /** The first file at the start that turns the AGENTS.md fallback off. */
  #hiddenBy: string | undefined
  #imports = 0

  constructor(session: Session) {
    this.#session = session
    this.#userFolder = session.personal('.claude', 'CLAUDE_CONFIG_DIR')
    this.#settings = claudeSettings(session, this.#userFolder)
    this.#scoped = new ScopedRules(session)
  }

  start(): void {
    const session = this.#session
    const folders = session.upFrom(session.cwd).reverse()
    for (const folder of folders) this.#hiddenBy ??= this.#ownFileIn(folder)
    if (this.#settings.mode === 'managed-only') return
    if (this.#userFolder !== undefined) {
      this.#sendFile(child(this.#userFolder, 'CLAUDE.md'), PERSONAL)
      this.#sendRules(child(this.#userFolder, 'rules'), session.cwd, PERSONAL)
    }
    for (const folder of folders) {
      const details = {
        reason: folder === session.cwd ? 'in the start folder' : 'above the start folder',
        scope: folderScope(folder),
      }
      for (const path of session.existing(folder, SHARED_NAMES)) this.#sendFile(path, details)
      for (const path of session.existing(folder, RULES)) this.#sendRules(path, folder, details)
      for (const path of session.existing(folder, LOCAL_NAMES)) this.#sendFile(path, details)
      this.#sendAgentsFiles(folder)
    }
  }

  read(path: string, folder: string): void {
    const session = this.#session
    if (!session.tree.contains(session.cwd, path)) return
    this.#sentInThisStep.clear()
    const folders = session.enter(folder)
    for (const each of folders) {
      const details = afterReadIn(each)
      for (const own of session.existing(each, OWN_NAMES)) this.#sendFile(own, details)
      for (const rules of session.existing(each, RULES)) this.#sendRules(rules, each, details)
    }
    for (const rule of this.#scoped.take(path)) this.#sendFile(rule.path, rule.details)
    for (const each of folders) this.#sendAgentsFiles(each)
  }

  /** Where the tool passes the file over, the session is told why. */
  #loadable(path: string): Source | undefined {
    const session = this.#session
    const source = session.tree.source(path)
    if (!source) return undefined
    if (this.#settings.excludes(path)) session.skip({ path, reason: 'matched by claudeMdExcludes', cause: 'chosen' })
    else if (source.bytes > MAX_FILE_SIZE) session.skip({ path, reason: 'it is larger than 4 MiB', cause: 'budget' })
    else if (!hasTextForClaude(session.environment, source)) session.skip({ path, reason: 'it has no text to send' })
    else return source
    return undefined
  }

  #ownFileIn(folder: string): string | undefined {
    const paths = this.#session.existing(folder, OWN_NAMES)
    return paths.find((path) => folderOf(path) !== this.#userFolder && this.#loadable(path))
  }

  #sendAgentsFiles(folder: string): void {
    const { mode, agentsOffIn } = this.#settings
    const both = mode === 'claude-md-and-agents-md'
    for (const path of this.#session.existing(folder, AGENTS_NAMES)) {
      const source = this.#loadable(path)
      if (!source) continue
      const by = (both ? undefined : (this.#ownFileIn(folder) ?? this.#hiddenBy)) ?? agentsOffIn
      if (by !== undefined) {
        const reason = by === agentsOffIn ? `turned off in ${by}` : `hidden by ${by}`
        const line = `@${path.slice(child(folder, '').length)}`
        const help = folderOf(by) === folder ? `add ${line} to it` : `add ${child(folder, 'CLAUDE.md')} with ${line}`
        this.#session.skip({ path, reason: `${reason}; ${help}`, cause: 'hidden', by })
      } else if ((both || this.#session.reading) && this.#textsAtStart.has(source.text)) {
        this.#session.skip({ path, reason: 'the same text is already loaded', cause: 'chosen' })
      } else {
        const reason = both ? "the user's settings ask for both kinds of file" : 'no CLAUDE.md hides it'
        const cut = this.#session.reading ? cutOnRead(this.#session.environment, source, true) : {}
        if (this.#session.reading) this.#sentPaths.delete(path)
        this.#sendFile(path, { reason, scope: folderScope(folder), ...cut })
      }
    }
  }

  #sendRules(rulesFolder: string, owner: string, details: Details): void {
    const session = this.#session
    const { tree } = session
    for (const path of filesBeneath(tree, rulesFolder)) {
      const source = path.endsWith('.md') ? this.#loadable(path) : undefined
      if (!source) continue
      if (source.path !== path && !details.personal && !tree.contains(session.cwd, source.path)) {
        session.skip({ path, reason: 'a link that leaves the start folder' })
      } else this.#sendFile(path, { ...details, reason: 'a rule without paths' }, { chain: [], rulesOf: owner })
    }
  }

  #sendFile(path: string, details: Details, { chain, rulesOf }: Route = { chain: [] }): void {
    const session = this.#session
    const source = this.#loadable(path)
    if (!source || this.#sentPaths.has(path) || this.#sentInThisStep.has(source.path)) return
    if (chain.length === 0) this.#imports = 0
    const route = { chain: [...chain, source], rulesOf }
    const scope = rulesOf === undefined ? undefined : claudeRuleScope(session, source, rulesOf)
    if (scope?.globs) {
      this.#scoped.add(path, source, { ...details, scope })
      // What a scoped rule imports does not wait with it.
      return this.#sendImports(route, undefined, details)
    }
    const cut = session.reading ? cutOnRead(session.environment, source, false) : {}
    const rewrites = () =>
      removedByClaude(session.environment, source).map(({ start, end }) => ({ start, end, text: '' }))
    if (!session.reading) this.#textsAtStart.add(source.text)
    this.#sentPaths.add(path)
    this.#sentInThisStep.add(source.path)
    this.#sendImports(route, session.send(path, source, Object.assign(cut, details, { rewrites })), details)
  }

  #sendImports(route: Route, by: LoadedFile | undefined, { scope, personal = false }: Details): void {
    const { chain } = route
    const [top, importer] = [chain[0], chain.at(-1)]
    if (!top || !importer) return
    for (const { path, attempt } of claudeImports(this.#session, chain, personal)) {
      if (++this.#imports > MAX_IMPORTS) return this.#session.report(tooManyImports(top))
      const [broughtBy, imported] = [importer.place(attempt), by && { by, range: attempt }]
      const reason = `imported by ${by?.path ?? importer.path}`
      this.#sendFile(path, { reason, scope, personal, via: 'import', broughtBy, imported }, route)
    }
  }
}

const CALLABLE = { identity: 'path', repair: repaired, isManual: disablesModel, keeps: 1536 } as const

export const claude: Tool<'claude'> = {
  id: 'claude',
  name: 'Claude Code',
  recorded: '2.1.358',
  owns: /(?:^|\/)(?:CLAUDE(?:\.local)?\.md$|\.claude(?:$|\/(?:AGENTS\.md$|settings(?:\.local)?\.json$|rules(?:\/|$))))/,
  places: ['.claude'],
  assumed: true,
  ownFiles: SHARED_NAMES,
  loadsOnRead: true,
  load(session) {
    const loader = new ClaudeLoader(session)
    loader.start()
    for (const { path, folder } of session.reads()) loader.read(path, folder)
  },
  imports: 'after',
  importsIn: ['CLAUDE.md', ...LOCAL_NAMES],
  onConflict: 'sends both, the nearer file last',
  bridge: {
    name: 'CLAUDE.md',
    alsoAt: '.claude/CLAUDE.md',
    fallback: "versions before 2.1.281 miss it, and a user's own CLAUDE.local.md hides it",
    caveat: 'Claude Code, started in a subfolder, asks before it follows an import from a CLAUDE.md above that folder.',
  },
  advice: { lines: 200, characters: 40_000 },
  misplaced: [
    {
      pattern: /(^|\/)(\.claude\/rules\/.+)\.(?:mdc|txt|markdown|MD)$/,
      because: 'reads only .md files from .claude/rules',
      rename: '$1$2.md',
    },
    {
      pattern: /(^|\/)\.claude\/CLAUDE\.local\.md$/,
      because: 'looks for CLAUDE.local.md in the folder above',
      rename: '$1CLAUDE.local.md',
    },
    { pattern: /(^|\/)\.claude\/skills\/[^/]+\.md$/, because: 'takes a skill only from a folder with a SKILL.md' },
    { pattern: /(^|\/)\.claude\/AGENTS\.md$/, because: 'reads it only while there is no CLAUDE.md' },
  ],
  addOns: [
    {
      ...CALLABLE,
      kind: 'skill',
      folders: ['~/.claude/skills', '.claude/skills'],
      onRead: true,
      files: SKILLS_ONE_DEEP,
      hidesDescription: NO_DESCRIPTION,
    },
    {
      ...CALLABLE,
      kind: 'command',
      folders: ['~/.claude/commands', '.claude/commands'],
      files: MARKDOWN_AT_ANY_DEPTH,
      hidesDescription: ['not-first', 'unclosed', 'unparsed', 'list-description'],
    },
    {
      kind: 'subagent',
      folders: ['.claude/agents', '~/.claude/agents'],
      files: MARKDOWN_AT_ANY_DEPTH,
      repair: repaired,
      drops: [...NO_DESCRIPTION, 'no-name'],
    },
  ],
  listingRoom: 23_000,
  homeVariables: { '.claude': 'CLAUDE_CONFIG_DIR' },
  hooksIn: /(?:^|\/)\.claude\/settings(?:\.local)?\.json$/,
  mentionedAs: /\bClaude\b|\bCLAUDE\.md|\.claude\/|\bplan mode\b|\bTodoWrite\b|\bultrathink\b/,
}
