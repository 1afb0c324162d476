// https://cursor.com/docs/rules
import type { Source } from '../../text/source.ts'
import { disablesModel, SKILLS_AT_ANY_DEPTH } from '../add-ons/search.ts'
import { anyGlob, type Dialect } from '../glob-scope.ts'
import { loadLayout, type Step } from '../layout/loader.ts'
import { byAlwaysApply, onRequest, type RuleFormat } from '../layout/rule-formats.ts'
import { findFiles, rulesIn } from '../layout/steps.ts'
import { fieldsOf, foreignScopeKey, reportStrayFrontMatter, type Field } from '../rule-file.ts'
import type { Session } from '../session.ts'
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

const FORMAT: RuleFormat = (session, source) => {
  checkKeys(session, source)
  return byAlwaysApply(source, ['globs']) ?? onRequest(source)
}

const RULES = rulesIn(['.cursor/rules/**/*.mdc'], FORMAT, COMMA_LIST)

/** Of two files with the same text, only the first is sent. */
const agentFiles: Step = (loader, folder, details) => {
  const { session } = loader
  const isRoot = folder === (session.nearestWith(['.git']) ?? session.cwd)
  const texts = new Set<string>()
  for (const path of findFiles(session, folder, ['AGENTS.md', 'CLAUDE.md', ...(isRoot ? ['.cursorrules'] : [])])) {
    const source = session.withText(path)
    if (!source) continue
    if (texts.has(source.text)) session.hold(path, source, { ...details, reason: 'the same text is already loaded' })
    else loader.send(path, details)
    texts.add(source.text)
  }
}

export const cursor: Tool<'cursor'> = {
  id: 'cursor',
  name: 'Cursor',
  owns: /(?:^|\/)(?:\.cursorrules$|\.cursor\/rules(?:\/|$))/,
  places: ['.cursor'],
  ownFiles: ['.cursorrules'],
  loadsOnRead: true,
  readsAgentsMd: 'nested',
  load: loadLayout({ home: { folder: '', steps: [RULES] }, chain: [RULES, agentFiles], onRead: [RULES, agentFiles] }),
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
