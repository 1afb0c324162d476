import { table, withFrontMatter } from '../support/table.ts'

const rule =
  (path) =>
  (keys, more = {}) => ({ [path]: withFrontMatter(keys), 'src/app/(shop)/[id]/page.ts': '', ...more })
const [claude, cursor, copilot] = [
  '.claude/rules/a.md',
  '.cursor/rules/a.mdc',
  '.github/instructions/a.instructions.md',
].map(rule)

table('dead-glob', [
  ['*.ts is any depth for Claude Code', claude('paths: "*.ts"'), []],
  ['and for Copilot', copilot('applyTo: "*.ts"'), []],
  ['but the root for Cursor', cursor('globs: *.ts'), ['warning .cursor/rules/a.mdc:2 no file matches *.ts']],
  ['a bare folder works for Claude Code', claude('paths: src/'), []],
  [
    'but not for Copilot',
    copilot('applyTo: src/'),
    ['warning .github/instructions/a.instructions.md:2 Copilot CLI never'],
  ],
  ['one live glob is enough', cursor('globs: **/*.py, **/*.{js,ts}'), []],
  ['route folders are names', cursor('globs: src/app/(shop)/[id]/*.ts'), []],
  ['globs do not matter where a rule is always on', cursor('globs: *.py\nalwaysApply: true'), []],
  ['generated files may exist', claude('paths: "dist/**"', { '.gitignore': 'dist/\n' }), []],
  [
    'a nested rule starts at its folder',
    rule('src/.claude/rules/a.md')('paths: src/app/**'),
    ['warning src/.claude/rules/a.md:2 src/app/**'],
  ],
  [
    'a comma string is one pattern for Continue',
    rule('.continue/rules/a.md')('globs: "**/*.ts,**/*.js"'),
    ['warning .continue/rules/a.md:2 Continue'],
  ],
])
