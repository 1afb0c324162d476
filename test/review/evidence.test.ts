import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { reviewPackets } from '../../src/api/review.ts'
import { evidenceIn, QUEUE, reviewed, rules, UNTRUE, untrueAnswer } from './support.ts'

const packetsFor = (files, options = {}) => reviewPackets({ files, code: true, ...options })
const evidenceFor = async (guide, files) => evidenceIn(await packetsFor({ 'AGENTS.md': guide, ...files }))
const padding = (count) => Array.from({ length: count }, (_, index) => `int filler${index} = 0;\n`).join('')
const nothingIn = (packets) => JSON.stringify(packets.map(({ id }) => ({ packet: id, contradictions: [], untrue: [] })))
const afterReading = async (files, options = {}) =>
  (await reviewed(files, { ...options, code: true, answers: nothingIn(await packetsFor(files, options)) })).files

test('no source is sent without `code`', async () => {
  expect(await reviewPackets({ files: QUEUE })).toMatchObject([
    { sourcePaths: [], text: expect.not.stringContaining('MAX_') },
  ])
})

// prettier-ignore
test.for<[string, string, object, string[]]>([
  ['a small named file, whole', '`src/queue.ts` tries thrice.', { 'src/queue.ts': 'const a = 8\n' }, ['=== src/queue.ts (whole) ===\n1| const a = 8\n']],
  ['the matching lines of a large one', '`q.c` makes three attempts.', { 'src/q.c': `${padding(99)}#define MAX_ATTEMPTS 8\n${padding(99)}` }, ['=== src/q.c (parts of 199 lines) ===', '100| #define MAX_ATTEMPTS 8']],
  ['a cited line', 'See `q.c:50`.', { 'q.c': padding(200) }, ['50| int filler49']],
  ['a whole declaration', '`Scope` is read or write.', { 'a.rs': `${padding(99)}pub enum Scope {\n    Read,\n    Delete,\n}\n` }, ['100| pub enum Scope {\n101|   Read,\n102|   Delete,']],
  ['an absent name, and the nearest', 'Use `RetryManager`.', { 'a.py': `${padding(9)}class RetryPolicyManager:\n` }, ['grep:RetryManager | occurs in no code', 'class RetryPolicyManager']],
  ['a name that its file lacks', '`retry()` is in `a.py`.', { 'a.py': 'def send(): pass', 'b.py': 'def retry(): pass' }, ['lacks:a.py retry | occurs nowhere']],
  ['the files of a counted folder', '`e2e/` has 2 specs.', Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`e2e/${n}.spec.ts`, ''])), ['list:e2e/ | 5 files (5 .spec.ts): 1.spec.ts, ']],
  ['where a missing file is now', 'See `src/db.py`.', { 'lib/db.py': '' }, ['find:src/db.py | is not the end of any tracked path; the same name is at lib/db.py']],
  ['that git ignores one, and its template', 'Edit `conf/app.yml`.', { '.gitignore': 'app.yml\n', 'conf/app.yml.example': '' }, ['.gitignore matches it, so it may exist locally; it has a tracked template']],
  ['the fixed part of a placeholder', 'Tests go in `tests/<name>.ts`.', { 'e2e/a.ts': '' }, ['find:tests/*.ts | matches 0 tracked files']],
  ['the matches of braces', '`src/*.{ts,tsx}` are 3 files.', { 'src/a.ts': '', 'src/b.tsx': '' }, ['find:src/*.{ts,tsx} | matches 2 tracked files']],
  ['the entries of a tree', '```\nshop/\n├── api/\n│   └── old.go  # gone\n└── web/\n```', { 'api/new.go': '', 'web/a.go': '' }, ['find:api/old.go | is not', 'list:api/ | 1 file: new.go']],
  ['the config of a named tool', 'We run Vitest with jsdom.', { 'vitest.config.ts': "export default { environment: 'node' }\n" }, ["environment: 'node'"]],
  ['code that shares its words', 'Sessions expire after one hour.', { 'lib/a.ex': `${padding(60)}@session_expiry_hours 24\n` }, ['@session_expiry_hours 24']],
  ['code that shares its Chinese words', '订单超时时间为十分钟。', { 'a.java': `${padding(60)}// 订单超时时间\nint t = 30;\n` }, ['int t = 30;']],
  ['source saved as UTF-16', 'Sessions expire after one hour.', { 'a.vb': Buffer.from('\ufeffDim SessionExpiryHours = 24\r\n', 'utf16le') }, ['1| Dim SessionExpiryHours = 24\n']],
  ['the manifest and the checks of CI', 'Be kind.', { 'package.json': '{ "scripts": { "lint": "eslint ." } }', '.github/workflows/ci.yml': 'on: pull_request\njobs:\n  a:\n    steps:\n      - run: npm run lint\n' }, ['"lint": "eslint ."', '- run: npm run lint']],
])('the evidence has %s', async ([, guide, files, parts]) => {
  const evidence = await evidenceFor(`${guide}\n`, files)
  for (const part of parts) expect(evidence).toContain(part)
})

test('the names of an invented sample are no evidence, and those of a real one are', async () => {
  const guide = '```js\naddUser(userName, userRole, userMail, userCity)\n```\n'
  expect(await evidenceFor(guide, { 'a.js': 'x' })).not.toContain('grep:')
  expect(await evidenceFor(guide, { 'a.js': 'addUser(userName, userRole, userMail)' })).toContain('grep:userCity')
})

describe('what stays on the machine', () => {
  const MARK = 'tangerine'

  test.for([
    '.env',
    '.env.production',
    'api/prod.env',
    '.envrc',
    '.dev.vars',
    'prod.tfvars',
    'tls.key',
    'cert.pem',
    'id_rsa',
    '.npmrc',
    'config/secrets.yml',
    'credentials.json',
    '.aws/config',
    'vendor/lib.go',
    'private/plan.go',
  ])('%s, even where it is named, linked and imported', async (path) => {
    const guide = `The orchard size is in \`${path}\`, [here](${path}) and in \`link.go\`.\n\n@${path}\n`
    const files = {
      'CLAUDE.md': guide,
      [path]: `orchard_size = ${MARK}\n`,
      'link.go': { symlink: path },
      '.agentsmd-check.yml': 'ignore: [private]\n',
    }
    expect(JSON.stringify(await packetsFor(files))).not.toContain(MARK)
  })

  test.for(['.env.example', 'src/secrets.ts', 'src/env.ts', 'src/app.env.ts'])('but not %s', async (path) => {
    expect(await evidenceFor(`See \`${path}\`.\n`, { [path]: `size = ${MARK}\n` })).toContain(MARK)
  })

  test('the names of files that the config ignores', async () => {
    const files = { '.agentsmd-check.yml': `ignore: ['*.secret.ts']\n`, [`src/${MARK}.secret.ts`]: '', 'src/a.ts': '' }
    expect(await evidenceFor('`src/` has 3 files.\n', files)).toContain('list:src/ | 2 files: a.ts, 1 not shown')
  })

  // prettier-ignore
  test.for([
    ['a.ts', `const password = '${MARK}'`],
    ['a.ts', `const key = process.env.API_KEY ?? "${MARK}"`],
    ['a.py', `client_secret: str = "${MARK}"`],
    ['a.py', `os.getenv("DB_PASSWORD", "${MARK}")`],
    ['a.go', `authToken := \`${MARK}\``],
    ['a.java', `source.setPassword("${MARK}");`],
    ['a.php', `'secret' => '${MARK}',`],
    ['a.json', `{ "apiKey": "${MARK}" }`],
    ['a.yml', `  password: ${MARK} tree`],
    ['a.yml', `  - DB_PASS=\${DB_PASSWORD:-${MARK}}`],
    ['a.properties', `spring.datasource.password=${MARK}`],
    ['a.xml', `<password>${MARK}</password>`],
    ['a.config', `<add key="SmtpPassword" value="${MARK}" />`],
    ['a.cs', `var db = "Server=db;Password=${MARK};Port=1";`],
    ['a.rb', `DB = "postgres://shop:${MARK}@localhost/shop"`],
    ['a.go', `var signer = New("${MARK}3f9a1c7e5b2d8f4a6c0e")`],
    ['Dockerfile', `ENV JWT_SECRET=${MARK}`],
    ['a.js', `const k = \`-----BEGIN RSA PRIVATE KEY-----\n${MARK}\n-----END RSA PRIVATE KEY-----\``],
  ])('a credential in %s: %s', async ([path, line]) => {
    const evidence = await evidenceFor(`See \`${path}\`.\n`, { [path]: `${line}\n` })
    expect(evidence).toContain('•••••••')
    expect(evidence).not.toContain(MARK)
  })

  test.for(['max_tokens: 4096', 'token_ttl: 3600', 'password: ${{ secrets.DB }}', 'id-token: write'])(
    'but not %s',
    async (line) => {
      expect(await evidenceFor('See `a.yml`.\n', { 'a.yml': `${line}\n` })).toContain(line)
    },
  )
})

describe('the follow-up round', () => {
  const FILES = {
    ...QUEUE,
    'lib/a.go': 'var Backoff = 2\nvar password = "tangerine"\n',
    'lib/b.go': `${padding(500)}limit := backoff * attempts\n`,
    '.env': 'BACKOFF=tangerine\n',
    'vendor/c.go': 'backoff tangerine\n',
  }
  const asking = (request) =>
    reviewed(FILES, {
      code: true,
      answers: JSON.stringify({
        contradictions: [],
        untrue: [],
        requests: [{ statement: UNTRUE.statement, ...request }],
      }),
    })

  test.for<[object, string]>([
    [{ file: './lib/a.go' }, '=== lib/a.go (whole) ==='],
    [{ file: 'lib/b.go' }, '501| limit := backoff'],
    [{ file: 'lib/' }, 'list:lib/ | 2 files'],
    [{ file: 'lib/gone.go' }, 'find:lib/gone.go | is not'],
    [{ file: '.env' }, 'list:./'],
    [{ file: 'vendor/c.go' }, '1 not shown'],
    [{ search: 'backoff' }, '2 lines in 2 files'],
    [{ search: 'jitter' }, 'grep:jitter | occurs in no code'],
    [{ search: '"tanger' }, '0 lines in 0 files'],
  ])('answers %o, and with nothing private', async ([request, expected]) => {
    const packets = await packetsFor((await asking(request)).files)
    expect(packets).toMatchObject([{ text: expect.stringContaining('three attempts') }])
    expect(evidenceIn(packets)).toContain(expected)
    expect(packets[0].text).not.toMatch(/tangerine|"requests"/)
  })

  test('keeps the review incomplete until it is answered, or the statement changes', async () => {
    const { files, summary } = await asking({ search: 'backoff' })
    expect(summary).toMatch(/^The review is incomplete, with 1 packet unread\. The model has asked for more/)
    const done = await reviewed(files, { code: true, answers: untrueAnswer(UNTRUE) })
    expect([done.stored, done.unread, await packetsFor(done.files)]).toEqual([1, 0, []])
    const reworded = await afterReading({ ...files, 'AGENTS.md': 'Be kind.\n' })
    expect(await packetsFor(reworded)).toEqual([])
  })
})

describe('a later review', () => {
  const FILES = {
    ...QUEUE,
    'AGENTS.md': `${QUEUE['AGENTS.md']}\n## Mail\n\n- \`src/mail.ts\` sends on port 2525.\n`,
    'src/mail.ts': 'export const SMTP_PORT = 2525\n',
  }

  test.for<[string, object]>([
    ['nothing changed', {}],
    ['other code changed', { 'lib/logo.ts': 'export const LOGO = 1\n' }],
    ['the evidence only moved', { 'src/mail.ts': `\r\n\r\n${FILES['src/mail.ts']}` }],
  ])('sends nothing where %s', async ([, change]) => {
    expect(await packetsFor({ ...(await afterReading(FILES)), ...change })).toEqual([])
  })

  test('sends only the section whose evidence changed', async () => {
    const changed = { ...(await afterReading(FILES)), 'src/mail.ts': 'export const SMTP_PORT = 25\n' }
    const [{ text }, ...others] = await packetsFor(changed)
    expect([others, text.includes('port 2525'), text.includes('attempts'), text.includes('"contradictions"')]).toEqual([
      [],
      true,
      false,
      false,
    ])
    expect(await packetsFor(await afterReading(changed))).toEqual([])
  })

  test('sends the evidence of only the section whose text changed', async () => {
    const files = await afterReading(FILES)
    const packets = await packetsFor({ ...files, 'AGENTS.md': FILES['AGENTS.md'].replace('2525', '25') })
    expect(packets.map(({ sourcePaths }) => sourcePaths)).toEqual([['src/mail.ts']])
  })
})

test('every line is checked once, in packets that keep to their size and can be answered one by one', async () => {
  const property = async (count, packetSize) => {
    let files = {
      'AGENTS.md': rules('a', count),
      'api/AGENTS.md': rules('b', 10),
      'dock.c': 'int parcel_dock_noon = 1;\n'.repeat(50),
    }
    const packets = await packetsFor(files, { packetSize })
    for (const { text } of packets) expect(Buffer.byteLength(text)).toBeLessThanOrEqual(packetSize)
    const checked = new Set(
      packets.flatMap(({ text }) => (text.includes('# Evidence') ? text.match(/[ab]-\d+-x/g) : [])),
    )
    expect(checked.size).toBe(count + 10)
    for (const [index, packet] of packets.entries()) {
      const result = await reviewed(files, { code: true, packetSize, answers: nothingIn([packet]) })
      expect(result.unread).toBe(packets.length - index - 1)
      files = result.files
    }
  }
  await fc.assert(fc.asyncProperty(fc.integer({ min: 1, max: 80 }), fc.integer({ min: 6000, max: 20_000 }), property), {
    seed: 1,
    numRuns: 8,
  })
})
