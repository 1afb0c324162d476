// https://cursor.com/docs/rules
import type { Source } from '../../text/source.ts'
import { filesBeneath } from '../../tree/glob.ts'
import { child, folderLabel } from '../../tree/paths.ts'
import {
  anyGlob,
  fieldsOf,
  foreignScopeKey,
  fromFolderOrRoot,
  globScope,
  reportStrayFrontMatter,
  type Dialect,
  type Field,
} from '../rule-file.ts'
import { ScopedRules } from '../scoped-rules.ts'
import { scopeOf, type Session } from '../session.ts'
import type { Tool } from '../tool.ts'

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

function load(session: Session): void {
  const { tree, cwd } = session
  const root = session.nearestWith(['.git']) ?? cwd
  const scoped = new ScopedRules(session)
  const sendRules = (rulesFolder: string, folder: string, personal: boolean): void => {
    for (const path of filesBeneath(tree, rulesFolder)) {
      const source = path.endsWith('.mdc') ? session.withText(path) : undefined
      if (!source) continue
      checkKeys(session, source)
      const fields = fieldsOf(source)
      const globs = fields.get('globs')
      if (fields.get('alwaysApply')?.raw === 'true') {
        session.send(path, source, { reason: 'alwaysApply is true', scope: scopeOf(folder), personal })
      } else if (globs?.items.length) {
        const scope = globScope(session, folder, globs.items, globs.at, fromFolderOrRoot(folder, COMMA_LIST))
        scoped.add(path, source, { scope, personal })
      } else {
        const described = fields.get('description')?.items.length
        const reason = described
          ? 'waits for the model to ask for it by its description'
          : 'waits for the user to name it'
        session.hold(path, source, { reason, scope: { ...scopeOf(folder), onRequest: true }, personal })
      }
    }
  }
  const visited = new Set<string>()
  const visit = (folder: string, reason: string): void => {
    if (visited.has(folder)) return
    visited.add(folder)
    sendRules(child(folder, '.cursor/rules'), folder, false)
    const texts = new Set<string>()
    for (const name of ['AGENTS.md', 'CLAUDE.md', ...(folder === root ? ['.cursorrules'] : [])]) {
      const source = session.withText(child(folder, name))
      if (!source || session.hasSent(source.path)) continue
      const details = { reason, scope: scopeOf(folder) }
      if (texts.has(source.text))
        session.hold(child(folder, name), source, { ...details, reason: 'the same text is already loaded' })
      else session.send(child(folder, name), source, details)
      texts.add(source.text)
    }
  }
  for (const folder of session.upFrom(cwd, root).reverse()) visit(folder, 'at or above the start folder')
  const personal = session.personal('.cursor/rules')
  if (personal !== undefined) sendRules(personal, root, true)
  for (const read of session.reads()) {
    for (const folder of session.belowStart(read.folder)) visit(folder, `a file in ${folderLabel(folder)} was read`)
    scoped.sendMatching(read.path)
  }
}

export const cursor: Tool = {
  id: 'cursor',
  name: 'Cursor',
  owns: /(?:^|\/)(?:\.cursorrules$|\.cursor\/rules(?:\/|$))/,
  ownFiles: ['.cursorrules'],
  loadsOnRead: true,
  load,
  onConflict: 'lets the deeper AGENTS.md win, and gives its rules no order',
  advice: { lines: 500 },
  strays: [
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
  mentionedAs: /\bCursor\b|\.cursor(?:rules|\/)/,
}
