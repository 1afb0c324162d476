// https://cursor.com/docs/rules
import type { Source } from '../../text/source.ts'
import { filesBeneath } from '../../tree/find-files.ts'
import { child } from '../../tree/paths.ts'
import { waitingFor } from '../context.ts'
import { anyGlob, fromFolderOrRoot, globScope, type Dialect } from '../glob-scope.ts'
import { fieldsOf, foreignScopeKey, isAlwaysApply, reportStrayFrontMatter, type Field } from '../rule-file.ts'
import { ScopedRules } from '../scoped-rules.ts'
import { folderScope, type Details, type Session } from '../session.ts'
import type { Tool } from '../tool.ts'
import { visitAtStart, visitOnReads } from '../walk.ts'
import { disablesModel, SKILLS_AT_ANY_DEPTH } from '../add-ons/search.ts'

const COMMA_LIST: Dialect = {
  hint: 'patterns are separated by commas; *.ts matches only at the root, and **/*.ts at any depth',
  // Whether a bare folder name matches its files is not documented, so it gets the benefit of the doubt.
  matcher: (globs) => anyGlob(globs.flatMap((glob) => [glob, `${glob.replace(/\/$/, '')}/**`])),
}

function checkKeys(session: Session, source: Source): void {
  const warn = ({ at, key }: Field, why: string, help: string): void => {
    const describe = (tools: string): string => `${source.path} is not attached by ${tools}: ${why}`
    session.report({ kind: 'front-matter', at, fault: key, describe, help, severity: 'warning' })
  }
  reportStrayFrontMatter(session, source)
  const always = fieldsOf(source).get('alwaysApply')
  if (always && /^["']true["']$/.test(always.raw)) warn(always, 'a quoted "true" is not true', 'remove the quotes')
  const foreign = foreignScopeKey(source, ['globs'])
  if (foreign) warn(foreign, `"${foreign.key}" does not scope it`, 'rename the key to "globs"')
}

function sendRules(session: Session, scoped: ScopedRules, rulesFolder: string, folder: string, personal = false): void {
  for (const path of filesBeneath(session.tree, rulesFolder)) {
    const source = path.endsWith('.mdc') ? session.withText(path) : undefined
    if (!source) continue
    checkKeys(session, source)
    const fields = fieldsOf(source)
    const globs = fields.get('globs')
    if (isAlwaysApply(source)) {
      session.send(path, source, { reason: 'alwaysApply is true', scope: folderScope(folder), personal })
    } else if (globs?.items.length) {
      const scope = globScope(session, folder, globs.items, globs.at, fromFolderOrRoot(folder, COMMA_LIST))
      scoped.add(path, source, { scope, personal })
    } else {
      const described = fields.get('description')?.items.length
      const waiting = waitingFor(described ? 'the model to ask for it by its description' : 'the user to name it')
      session.hold(path, source, { ...waiting, scope: { ...folderScope(folder), onRequest: true }, personal })
    }
  }
}

function load(session: Session): void {
  const root = session.nearestWith(['.git']) ?? session.cwd
  const scoped = new ScopedRules(session)
  const visit = (folder: string, details: Details): void => {
    sendRules(session, scoped, child(folder, '.cursor/rules'), folder)
    const texts = new Set<string>()
    const names = ['AGENTS.md', 'CLAUDE.md', ...(folder === root ? ['.cursorrules'] : [])]
    for (const path of names.map((name) => child(folder, name))) {
      const source = session.withText(path)
      if (!source || session.hasSent(source.path)) continue
      if (texts.has(source.text)) session.hold(path, source, { ...details, reason: 'the same text is already loaded' })
      else session.send(path, source, details)
      texts.add(source.text)
    }
  }
  visitAtStart(session, root, visit)
  const personal = session.personal('.cursor/rules')
  if (personal !== undefined) sendRules(session, scoped, personal, root, true)
  visitOnReads(session, scoped, visit)
}

export const cursor: Tool<'cursor'> = {
  id: 'cursor',
  name: 'Cursor',
  owns: /(?:^|\/)(?:\.cursorrules$|\.cursor\/rules(?:\/|$))/,
  places: ['.cursor'],
  ownFiles: ['.cursorrules'],
  loadsOnRead: true,
  load,
  onConflict: 'lets the deeper AGENTS.md win, and gives its rules no order',
  advice: { lines: 500 },
  misplaced: [
    {
      pattern: /(^|\/)(\.cursor\/rules\/.+)\.(?:md|txt)$/,
      because: 'reads only .mdc files from .cursor/rules',
      rename: '$1$2.mdc',
    },
    {
      pattern: /(^|\/)\.cursor\/(?:rule\/)?([^/]+\.mdc)$/,
      because: 'reads rules only from .cursor/rules',
      rename: '$1.cursor/rules/$2',
    },
    {
      pattern: /^(?:\.cursorrules\.(?:md|txt)|\.cursor-rules)$/,
      because: 'knows only the name .cursorrules',
      rename: '.cursorrules',
    },
  ],
  addOns: [
    {
      kind: 'skill',
      folders: ['', '~/'].flatMap((base) =>
        ['.cursor', '.agents', '.claude', '.codex'].map((folder) => `${base}${folder}/skills`),
      ),
      files: SKILLS_AT_ANY_DEPTH,
      isManual: disablesModel,
    },
  ],
  hooksIn: /(?:^|\/)\.cursor\/hooks\.json$/,
  mentionedAs: /\bCursor\b|\.cursor(?:rules|\/)/,
}
