// https://docs.github.com/en/copilot/how-tos/copilot-cli/customize-copilot/add-custom-instructions
import { unique } from '../../../util/collections.ts'
import { filesBeneath } from '../../../tree/find-files.ts'
import { globMatcher } from '../../../tree/glob.ts'
import { child, nameOf } from '../../../tree/paths.ts'
import { inAnyCase } from '../../find-names.ts'
import type { LoadedFile } from '../../context.ts'
import { globScope, type Dialect } from '../../glob-scope.ts'
import { expandCopilotImports } from './imports.ts'
import { fieldsOf, matchesEverything, reportForeignScopeKey, reportStrayFrontMatter } from '../../rule-file.ts'
import { ScopedRules } from '../../scoped-rules.ts'
import { joinOpenValues } from '../../add-ons/repairs.ts'
import { afterReadIn, PERSONAL, folderScope, type Details, type Session } from '../../session.ts'
import type { Tool } from '../../tool.ts'
import { editorMatcher, filesInSettings, holdEditorFiles, reportUnattached } from './vscode.ts'
import {
  disablesModel,
  MARKDOWN_AT_ANY_DEPTH,
  MARKDOWN_ONE_DEEP,
  SKILLS_AT_ANY_DEPTH,
  NO_DESCRIPTION,
} from '../../add-ons/search.ts'

const AGENT_NAMES = ['AGENTS.md', 'CLAUDE.md', 'GEMINI.md']
const MODULAR = /\.instructions\.md$/i

const APPLY_TO: Dialect = {
  editor: { name: 'VS Code', matcher: editorMatcher },
  hint: 'for the CLI a pattern with a slash starts at the root, letter case matters, and a folder is written folder/**',
  matcher(globs) {
    const matchers = globs.map((glob) => {
      const pattern = glob.replace(/^!?(?:\.\/)?/, '')
      const matches = globMatcher(pattern)
      return (path: string) => matches(pattern.includes('/') ? path : nameOf(path)) !== glob.startsWith('!')
    })
    return (path) => matchers.some((matches) => matches(path))
  },
}

class CopilotLoader {
  readonly #session: Session
  readonly #root: string
  readonly #scoped: ScopedRules
  readonly #texts = new Set<string>()

  constructor(session: Session) {
    this.#session = session
    this.#root = session.nearestWith(['.git']) ?? session.cwd
    this.#scoped = new ScopedRules(session)
  }

  start(): void {
    const session = this.#session
    const { cwd } = session
    const ends = unique([this.#root, cwd])
    const between = session.upFrom(cwd, this.#root).slice(1, -1).reverse()
    const reason = 'between the root and the start folder'
    const personal = session.personal('.copilot', 'COPILOT_HOME')
    if (personal !== undefined) this.#send(child(personal, 'copilot-instructions.md'), PERSONAL)
    holdEditorFiles(session)
    for (const folder of ends) this.#sendOwnFile(folder, reason)
    for (const folder of ends) this.#sendAgentFiles(folder, reason)
    for (const folder of between) {
      this.#sendOwnFile(folder, reason)
      this.#sendAgentFiles(folder, reason)
    }
    if (personal !== undefined) this.#sendModular(child(personal, 'instructions'), MODULAR, this.#root, true)
    for (const folder of ends) this.#sendModular(child(folder, '.github/instructions'), MODULAR, folder)
    for (const folder of ends) this.#sendModular(child(folder, '.claude/rules'), /\.md$/i, folder)
    for (const extra of session.environment.env.COPILOT_CUSTOM_INSTRUCTIONS_DIRS?.split(',') ?? []) {
      if (extra.trim()) this.#sendModular(session.pathFromEnvironment(extra.trim()), MODULAR, this.#root, true)
    }
  }

  read(path: string, folder: string): void {
    for (const each of this.#session.enter(folder).reverse()) {
      const { reason } = afterReadIn(each)
      this.#sendOwnFile(each, reason)
      this.#sendAgentFiles(each, reason)
      this.#sendModular(child(each, '.github/instructions'), MODULAR, each)
    }
    this.#scoped.sendMatching(path)
  }

  /** At the start, a link or an identical copy is sent once. */
  #send(path: string, details: Details): LoadedFile | undefined {
    const source = this.#session.withText(path)
    if (!source) return undefined
    // Bridges in different folders have the same text, yet they import different files.
    const identity =
      source.text.includes('@') || this.#session.reading ? `${details.scope.folder}\0${source.text}` : source.text
    if (this.#texts.has(identity)) {
      this.#session.hold(path, source, { ...details, reason: 'the same text is already loaded' })
      return undefined
    }
    this.#texts.add(identity)
    return this.#session.send(path, source, details)
  }

  #sendOwnFile(folder: string, reason: string): void {
    for (const path of inAnyCase(this.#session.tree, child(folder, '.github'), 'copilot-instructions.md')) {
      const sent = this.#send(path, { reason, scope: folderScope(folder) })
      if (sent) expandCopilotImports(this.#session, sent, this.#root)
    }
  }

  #sendAgentFiles(folder: string, reason: string): void {
    for (const name of AGENT_NAMES) {
      for (const path of inAnyCase(this.#session.tree, folder, name)) {
        const sent = this.#send(path, { reason, scope: folderScope(folder) })
        if (sent && name !== 'GEMINI.md') expandCopilotImports(this.#session, sent, this.#root)
      }
    }
  }

  #sendModular(rulesFolder: string, name: RegExp, folder: string, personal = false): void {
    const session = this.#session
    for (const path of filesBeneath(session.tree, rulesFolder).sort()) {
      const source = name.test(path) ? session.withText(path) : undefined
      if (!source) continue
      if (name === MODULAR) {
        reportStrayFrontMatter(session, source)
        reportForeignScopeKey(session, source, ['applyTo', 'paths'])
        if (!personal) reportUnattached(session, source)
      }
      const fields = fieldsOf(source)
      const field = fields.get('applyTo') ?? fields.get('paths')
      const scope =
        field && !matchesEverything(field.items)
          ? { ...globScope(session, this.#root, field.items, field.at, APPLY_TO), ...folderScope(folder) }
          : folderScope(folder)
      if (fields.get('excludeAgent')?.items.some((agent) => /^(?:coding|cloud)-agent$/.test(agent))) {
        session.hold(path, source, { reason: 'excludeAgent hides it from the CLI', scope, personal })
      } else if (scope.globs) this.#scoped.add(path, source, { scope, personal })
      else this.#send(path, { reason: 'it applies to all files', scope, personal })
    }
  }
}

/** What drops a skill or a command. */
const FATAL = [
  'not-first',
  'unclosed',
  'unparsed',
  'list-description',
  'long-description',
  'long-name',
  'list-hint',
] as const

export const copilot: Tool<'copilot'> = {
  id: 'copilot',
  name: 'Copilot CLI',
  recorded: '1.0.102',
  owns: /(?:^|\/)\.github\/(?:copilot-instructions\.md$|instructions(?:\/|$))/i,
  places: [
    '.copilot',
    ...['copilot-instructions.md', 'instructions', 'agents', 'prompts', 'skills'].map((name) => `.github/${name}`),
  ],
  isConfigured: ({ tree }) => filesInSettings(tree, '').length > 0,
  ownFiles: ['.github/copilot-instructions.md'],
  standalone: {
    paths: /^\.github\/(?:copilot-instructions|instructions\/.+\.instructions)\.md$/i,
    clients: "Copilot's code review and its chat outside VS Code",
  },
  loadsOnRead: true,
  readsAgentsMd: 'nested',
  load(session) {
    const loader = new CopilotLoader(session)
    loader.start()
    for (const { path, folder } of session.reads()) loader.read(path, folder)
  },
  imports: 'in place',
  importsIn: ['CLAUDE.md'],
  onConflict: 'sends both and ranks neither',
  misplaced: [
    {
      pattern:
        /^(?:\.github\/(?:instructions\/|copilot\/|workflows\/)?|\.vscode\/|\.copilot\/|\.)?copilot[-_.]instructions?\.md$/i,
      because: 'reads only .github/copilot-instructions.md',
      rename: '.github/copilot-instructions.md',
    },
    {
      pattern: /(^|\/)(\.github\/instructions\/.+?)(?:[-_.]instructions?)?\.mdc?$/,
      because: 'reads only names that end in .instructions.md from that folder',
      rename: '$1$2.instructions.md',
    },
    {
      pattern: /(^|\/)\.github\/([^/]+\.instructions\.md)$/,
      because: 'reads such files only from .github/instructions',
      rename: '$1.github/instructions/$2',
    },
  ],
  addOns: [
    {
      kind: 'skill',
      folders: ['.github/skills', '.agents/skills', '.claude/skills', '~/.copilot/skills', '~/.agents/skills'],
      files: SKILLS_AT_ANY_DEPTH,
      repair: joinOpenValues,
      drops: ['no-front-matter', ...FATAL],
      isManual: disablesModel,
    },
    {
      kind: 'subagent',
      folders: ['~/.copilot/agents', '.github/agents', '.claude/agents'],
      files: MARKDOWN_AT_ANY_DEPTH,
      identity: 'path',
      repair: joinOpenValues,
      drops: NO_DESCRIPTION,
      isManual: disablesModel,
    },
    {
      kind: 'command',
      folders: ['.claude/commands'],
      files: MARKDOWN_ONE_DEEP,
      repair: joinOpenValues,
      drops: FATAL,
      identity: 'path',
      isManual: disablesModel,
    },
  ],
  listingRoom: 13_500,
  hooksIn: /^\.github\/hooks\/[^/]+\.json$/,
  mentionedAs: /\bCopilot\b|copilot-instructions/,
}
