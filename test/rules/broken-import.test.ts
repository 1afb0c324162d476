import { expect, test } from 'vitest'
import { findingsOf } from '../support/lint.ts'
import { RULE, table } from '../support/table.ts'

const claude = (text, more = {}) => ({ 'CLAUDE.md': `${text}\n`, 'docs/a.md': RULE, ...more })
const chain = (length) =>
  Object.fromEntries(Array.from({ length }, (_, at) => [`${at + 1}.md`, at + 1 < length ? `@./${at + 2}.md\n` : RULE]))

table('broken-import', [
  ['accepts a full stop after .md', claude('See @docs/a.md.'), []],
  ['reports a missing page', claude('@docs/gone.md'), ['error CLAUDE.md:1 docs/gone.md does not exist']],
  ['reports a missing file that stands alone', claude('- @src/api.ts'), ['error CLAUDE.md:1 does not exist']],
  ['reports Chinese text before', claude('参见@docs/a.md'), ['error CLAUDE.md:1 "见" touches the @']],
  [
    'reports Chinese punctuation after',
    claude('参见 @docs/a.md。'),
    ['error CLAUDE.md:1 "。" is read as part of the path'],
  ],
  ['reports Chinese text after', claude('参见 @docs/a.md文件'), ['error CLAUDE.md:1 "文" is read as part of the path']],
  ['reports a name that needs ./', claude('@规范.md', { '规范.md': RULE }), ['error CLAUDE.md:1 write @./规范.md']],
  ['reports a backslash', claude('@docs\\a.md'), ['error CLAUDE.md:1 write @docs/a.md']],
  ['reports a space', claude('@my docs/a.md', { 'my docs/a.md': RULE }), ['error CLAUDE.md:1 ends at the first space']],
  [
    'reports a path from the root',
    { '.claude/CLAUDE.md': '@docs/a.md\n', 'docs/a.md': RULE },
    ['error .claude/CLAUDE.md:1 write @../docs/a.md'],
  ],
  ['reports a leading slash', claude('@/docs/a.md'), ['error CLAUDE.md:1 write @docs/a.md']],
  [
    'reports an extension that does not load',
    claude('@a.mdc', { 'a.mdc': RULE }),
    ['error CLAUDE.md:1 does not load .mdc'],
  ],
  ['accepts four hops', claude('@1.md', chain(4)), []],
  ['reports five hops', claude('@1.md', chain(5)), ['error 4.md:1 imports stop after 4 hops']],
  ['accepts five hops for Gemini', { 'GEMINI.md': '@./1.md\n', ...chain(5) }, []],
  ['reports six', { 'GEMINI.md': '@./1.md\n', ...chain(6) }, ['error 5.md:1 imports stop after 5 hops']],
  [
    'reports a full stop for Gemini',
    { 'GEMINI.md': 'See @a.md.\n', 'a.md': RULE },
    ['error GEMINI.md:1 by Gemini CLI: "."'],
  ],
  ['warns of a cycle', claude('@b.md', { 'b.md': '@CLAUDE.md\n' }), ['warning b.md:1 which already imports it']],
  [
    'names all tools in one finding',
    claude('@b.md', { 'GEMINI.md': '@b.md\n', 'b.md': '@gone.md\n' }),
    ['error b.md:1 Claude Code and Gemini CLI'],
  ],
  ['accepts a slip whose file arrives anyway', claude('@docs/a.md\n\nAs said (@docs/a.md).'), []],
  [
    'ignores packages, handles and addresses',
    claude('- @types/node\n- Ask @alice or me@example.md, use @Override and @vue/test-utils.'),
    [],
  ],
  [
    'ignores a pointer to source',
    {
      'AGENTS.md': 'The model (@db/a.ts), @db/schema.prisma and @db/gone.ts matter.\n',
      'db/schema.prisma': 'x',
      'db/a.ts': 'x',
    },
    [],
  ],
  [
    'reports a full stop after a manifest',
    claude('See @package.json.', { 'package.json': '{}' }),
    ['error CLAUDE.md:1 "." is read as part of the path'],
  ],
  [
    'reports a schema that does not load',
    claude('See @db/a.prisma for it.', { 'db/a.prisma': 'x' }),
    ['error CLAUDE.md:1 does not load .prisma'],
  ],
  [
    'reports missing source in a folder that exists',
    claude('See @docs/gone.ts for it.'),
    ['error CLAUDE.md:1 docs/gone.ts does not exist'],
  ],
  ['ignores a file of a package', claude('Load @acme/ui/style.css and @/docs/b.ts first.'), []],
  ['reports a folder', claude('@docs/'), ['error CLAUDE.md:1 not a folder or a glob']],
  ['reports a glob', claude('@docs/*.md'), ['error CLAUDE.md:1 not a folder or a glob']],
  [
    'ignores a folder that is pointed at',
    claude('Pages live in @docs/ and @docs/*.md for now.\n\n- @docs/\n\n@types/*'),
    [],
  ],
  [
    'reports a missing .md',
    claude('See @README for more.', { 'README.md': RULE }),
    ['error CLAUDE.md:1 write @README.md'],
  ],
  ['ignores a team that has a page', claude('Ask @security first.', { 'security.md': RULE }), []],
  [
    'warns of a link to an absolute path',
    { 'AGENTS.md': RULE, 'CLAUDE.md': { symlink: '/srv/shop/AGENTS.md' } },
    ['warning CLAUDE.md:1 its target is an absolute path'],
  ],
  [
    'ignores code, aliases and placeholders',
    claude('`@gone.md`\n\n```\n@gone.md\n```\n\n@/lib/utils\n\n@path/to/file.md'),
    [],
  ],
  [
    'ignores what another machine may have',
    claude('@notes.local.md\n@~/mine.md\n@../other/a.md\n@node_modules/x/a.md', { '.gitignore': '*.local.md\n' }),
    [],
  ],
  ['reports a dangling link', { 'AGENTS.md': { symlink: 'gone.md' } }, ['error AGENTS.md:1 gone.md does not exist']],
  [
    'reports a loop once',
    { 'AGENTS.md': { symlink: 'CLAUDE.md' }, 'CLAUDE.md': { symlink: 'AGENTS.md' } },
    ['error AGENTS.md:1 in a circle'],
  ],
  ['cannot judge a link that leaves the repository', { 'AGENTS.md': { symlink: '../shared.md' } }, []],
])

test('yields to missing-bridge', async () => {
  const findings = await findingsOf(undefined, { 'AGENTS.md': RULE, 'CLAUDE.md': '参见@AGENTS.md\n' })
  expect(findings.map(({ rule }) => rule)).toEqual(['missing-bridge'])
})
