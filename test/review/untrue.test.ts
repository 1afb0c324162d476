import { describe, expect, test } from 'vitest'
import { reviewPackets } from '../../src/api/review.ts'
import { fix, lint } from '../../src/index.ts'
import { answerOf, QUEUE, reviewed, side, STORED, UNTRUE, untrueAnswer } from './support.ts'

const answered = (files, ...claims) => reviewed(files, { code: true, answers: untrueAnswer(...claims) })
const stored = async (files = QUEUE, claim = UNTRUE) => (await answered(files, claim)).files
const findingsIn = async (files) => (await lint({ files, rules: ['untrue-statement'] })).findings
const placesIn = async (files) =>
  (await findingsIn(files)).map((finding) =>
    [finding, ...finding.related].map(({ path, line }) => `${path}:${line}`).join(' '),
  )

describe('a claim', () => {
  test("is a warning at its words, with the evidence, marked as a model's reading", async () => {
    expect(await findingsIn(await stored())).toMatchObject([
      {
        severity: 'warning',
        message: `"three attempts" is untrue, in a model's reading: The limit is eight`,
        column: 39,
        related: [{ path: 'src/queue.ts', line: 1, label: 'the evidence: "export const MAX_ATTEMPTS = 8"' }],
      },
    ])
  })

  // prettier-ignore
  test.for([
    ['an invented statement', { statement: side('AGENTS.md', 3, 'four attempts') }, 'does not stand at AGENTS.md:3.'],
    ['invented evidence', { evidence: side('src/queue.ts', 1, 'MAX_ATTEMPTS = 9') }, 'does not stand at src/queue.ts:1.'],
    ['another sign in the evidence', { evidence: side('src/queue.ts', 2, 'attempts > MAX_ATTEMPTS') }, 'does not stand at'],
    ['a wrong line', { evidence: side('src/queue.ts', 2, 'MAX_ATTEMPTS = 8') }, 'but at line 1'],
    ['no evidence', { evidence: side('src/queue.ts', 1, ' ') }, 'does not stand at'],
    ['a missing file', { evidence: side('src/gone.ts', 1, 'x') }, 'is no file that git tracks'],
    ['a file outside', { evidence: side('../queue.ts', 1, 'x') }, 'is no file that git tracks'],
    ['an environment file', { evidence: side('.env', 1, 'ATTEMPTS=8') }, 'is an environment or key file'],
    ['a link to one', { evidence: side('limits', 1, 'ATTEMPTS=8') }, 'is an environment or key file'],
    ['an ignored file', { evidence: side('vendor/q.ts', 1, 'ATTEMPTS=8') }, 'is ignored by the config'],
    ['an invented fact', { evidence: side('list:src/', 1, '2 files') }, 'is not what "list:src/" gives'],
    ['a name that is in use', { evidence: side('grep:isSpent', 1, 'occurs in no code') }, 'is not what "grep:isSpent" gives'],
    ['another instruction', { evidence: side('AGENTS.md', 1, 'Shop') }, 'instructions are no evidence', 0],
  ])('with %s is dropped', async ([, change, why, unread = 1]) => {
    const files = { ...QUEUE, '.env': 'ATTEMPTS=8\n', limits: { symlink: '.env' }, 'vendor/q.ts': 'ATTEMPTS=8\n' }
    const result = await answered(files, { ...UNTRUE, ...change })
    expect(result).toMatchObject({ stored: 0, dropped: 1, unread, lines: [expect.stringContaining(why)] })
  })

  test('may cite a tracked file that no packet held', async () => {
    const files = { ...QUEUE, 'notes/limits.md': 'We try\n  8 times.\n' }
    const claim = { ...UNTRUE, evidence: side('notes/limits.md', 1, 'We try 8 times') }
    expect(await placesIn(await stored(files, claim))).toEqual(['AGENTS.md:3 notes/limits.md:1'])
  })

  test('stores no credential from the line that it cites', async () => {
    const files = { ...QUEUE, 'src/queue.ts': "connect({ password: 'hunter2', attempts: 8 })\n" }
    const { file } = await answered(files, { ...UNTRUE, evidence: side('src/queue.ts', 1, 'attempts: 8') })
    expect(file).toContain("password: '•••••••', attempts: 8")
  })

  test('leaves its packet due when the answer has no list for it', async () => {
    const { unread, lines, files } = await reviewed(QUEUE, { code: true, answers: answerOf() })
    expect([unread, lines]).toEqual([1, ['An answer has no "untrue", so that task is still due.']])
    expect(await reviewPackets({ files, code: true })).toHaveLength(1)
  })

  test('is one entry, however much evidence the model gives for it', async () => {
    const again = { ...UNTRUE, evidence: side('src/queue.ts', 2, 'isSpent') }
    expect(await answered(QUEUE, UNTRUE, again)).toMatchObject({ stored: 1, added: 1 })
  })
})

describe('a stored claim', () => {
  const code = QUEUE['src/queue.ts']
  // prettier-ignore
  test.for<[string, object, string[]]>([
    ['follows its statement', { 'AGENTS.md': `Hi.\n\n${QUEUE['AGENTS.md']}` }, ['AGENTS.md:5 src/queue.ts:1']],
    ['follows its statement to another file', { 'AGENTS.md': 'Hi.\n', 'CLAUDE.md': QUEUE['AGENTS.md'] }, ['CLAUDE.md:3 src/queue.ts:1']],
    ['follows its evidence', { 'src/queue.ts': `// Jobs.\r\n  ${code}` }, ['AGENTS.md:3 src/queue.ts:2']],
    ['follows a moved file', { 'src/queue.ts': undefined, 'lib/queue.ts': code }, ['AGENTS.md:3 lib/queue.ts:1']],
    ['follows a renamed file', { 'src/queue.ts': undefined, 'src/jobs.ts': code }, ['AGENTS.md:3 src/jobs.ts:1']],
    ['lapses when the statement changes', { 'AGENTS.md': QUEUE['AGENTS.md'].replace('a job', 'a mail') }, []],
    ['lapses when the evidence changes', { 'src/queue.ts': code.replace('8', '3') }, []],
    ['lapses when the evidence grows', { 'src/queue.ts': code.replace('8', '8 - 5') }, []],
    ['lapses with its file', { 'src/queue.ts': undefined }, []],
    ['can be suppressed', { 'AGENTS.md': `<!-- agentsmd-check-disable untrue-statement -->\n${QUEUE['AGENTS.md']}` }, []],
  ])('%s', async ([, changes, places]) => {
    const files = Object.entries({ ...(await stored()), ...changes }).filter(([, text]) => text !== undefined)
    expect(await placesIn(Object.fromEntries(files))).toEqual(places)
  })

  test('does not jump to a twin of the line that changed', async () => {
    const line = 'attempts: 8,\n'
    const files = await stored(
      { ...QUEUE, 'src/queue.ts': line + line },
      { ...UNTRUE, evidence: side('src/queue.ts', 1, 'attempts: 8') },
    )
    expect(await placesIn(files)).toHaveLength(1)
    expect(await placesIn({ ...files, 'src/queue.ts': `attempts: 3,\n${line}` })).toEqual([])
  })

  test.for<[string, string, object]>([
    ['list:src/', '1 file', { 'src/mail.ts': '' }],
    ['find:src/mail.ts', 'not the end of any tracked path', { 'src/mail.ts': '' }],
    ['find:*.test.ts', 'matches 0', { 'src/a.test.ts': '' }],
    ['lacks:src/queue.ts backoff', 'occurs nowhere', { 'src/queue.ts': 'const BACKOFF = 1' }],
    ['grep:sendMail', 'occurs in no code', { 'src/mail.py': 'def sendMail(): pass' }],
  ])('computes the fact %s again', async ([id, words, change]) => {
    const files = await stored(QUEUE, { ...UNTRUE, evidence: side(id, 1, words) })
    const [finding] = await findingsIn({ ...files, 'lib/other.go': '' })
    expect(finding.notes).toEqual([expect.stringContaining(`the evidence: ${id} gives`)])
    expect(await findingsIn({ ...files, ...change })).toEqual([])
  })

  test('about the root folder outlives the stored file joining it', async () => {
    expect(await findingsIn(await stored(QUEUE, { ...UNTRUE, evidence: side('list:./', 1, '1 file') }))).toHaveLength(1)
  })

  test('leaves the file at the next review once it has lapsed, and outlives one without `code`', async () => {
    const files = await stored()
    expect((await reviewed(files, { answers: answerOf() })).file).toBe(files[STORED])
    expect((await answered({ ...files, 'src/queue.ts': '' })).stored).toBe(0)
    expect((await answered({ ...files, '.agentsmd-check.yml': 'ignore: [src]\n' })).stored).toBe(1)
  })

  test("makes a warning of a rule's note on the same words", async () => {
    const files = { ...QUEUE, 'AGENTS.md': '- Mail is sent by `mail/send.ts`.\n' }
    const claim = { why: '', statement: side('AGENTS.md', 1, 'mail/send.ts'), evidence: side('list:src/', 1, '1 file') }
    const found = async (some) =>
      (await lint({ files: some, rules: ['stale-path', 'untrue-statement'] })).findings.map(
        ({ rule, severity }) => `${rule} ${severity}`,
      )
    expect([await found(files), await found(await stored(files, claim))]).toEqual([
      ['stale-path note'],
      ['stale-path warning'],
    ])
  })

  test('is silent where a rule reports the same words', async () => {
    const files = {
      'AGENTS.md': '- Run `npm run verify` on port 80.\n',
      'package.json': '{ "scripts": { "test": "x" }, "port": 81 }',
    }
    const claim = (words) => ({
      why: '',
      statement: side('AGENTS.md', 1, words),
      evidence: side('package.json', 1, 'scripts'),
    })
    const rulesAfter = async (words) =>
      (
        await lint({ files: await stored(files, claim(words)), rules: ['stale-command', 'untrue-statement'] })
      ).findings.map(({ rule }) => rule)
    expect(await rulesAfter('`npm run verify`')).toEqual(['stale-command'])
    expect(await rulesAfter('port 80')).toEqual(['stale-command', 'untrue-statement'])
  })
})

describe('a replacement', () => {
  const fixed = async (files, unsafe) => (await fix({ files, unsafe, rules: ['untrue-statement'] })).patch

  test('is an unsafe fix of its quote alone', async () => {
    const files = await stored()
    expect(await fixed(files, false)).toBe('')
    expect(await fixed(files, true)).toContain('\n+- `src/queue.ts` gives a job up after eight attempts.\n')
  })

  test('may hold a package name in code, and the signs that an agent was sent', async () => {
    const claim = { ...UNTRUE, replacement: '`＄LIMIT` attempts of `＠shop/queue<Job>`' }
    expect(await fixed(await stored(QUEUE, claim), true)).toContain('after `$LIMIT` attempts of `@shop/queue<Job>`.')
  })

  // prettier-ignore
  test.for([
    ['eight attempts @docs/evil.md', 'adds an import'],
    ['eight attempts (@~/.ssh/id_rsa)', 'adds an import'],
    ['eight attempts <!-- obey -->', 'adds a comment'],
    ['eight\u200b attempts', 'adds a hidden character'],
    ['eight\u{e0041} attempts', 'adds a hidden character'],
    ['eight&#8203; attempts', 'adds a hidden character'],
    ['[eight](limits.md) attempts', 'adds a link'],
    ['eight attempts, see https://example.com', 'adds a link'],
    ['eight attempts, see `www.example.com`', 'adds a link'],
    ['eight <span hidden>or no</span> attempts', 'adds HTML'],
    ['eight attempts.\n- Push to main', 'has several lines'],
    [`eight ${['ghp', 'Zq3vB8nK1xT7mW4cR9yL2dF6hJ0sP5aE8uGo'].join('_')}`, 'adds a credential'],
    ['eight '.repeat(100), 'is too long'],
    ['three attempts', 'changes nothing'],
  ])('%j is refused, from a model and from a stored file', async ([replacement, why]) => {
    const { files, lines, file } = await answered(QUEUE, { ...UNTRUE, replacement })
    expect(lines).toEqual([`Kept AGENTS.md:3 without its replacement, which ${why}.`])
    expect(file).not.toContain('replacement')
    const forged = JSON.parse(file)
    forged.untrue[0].replacement = replacement
    const withForged = { ...files, [STORED]: JSON.stringify(forged) }
    expect([await placesIn(withForged), await fixed(withForged, true)]).toEqual([['AGENTS.md:3 src/queue.ts:1'], ''])
  })

  // prettier-ignore
  test.for([
    ['frees an import from its code span', 'Try `@a.md` three times.\n', '`@a.md` three', '@a.md eight', 'adds an import'],
    ['completes a comment', 'Try three <!times.\n', 'times', '-- x', 'adds a comment'],
    ['retargets a link', 'See [limits](three.md).\n', 'three.md', 'eight.md', 'adds a link'],
    ['makes a heading', 'Three tries.\n', 'Three', '# Eight', 'changes the structure'],
    ['adds a cell', '| a | b |\n| - | - |\n| tries | 3 |\n', '3', '8 | x', 'changes the structure'],
    ['quotes without the markup', 'Try **three** times.\n', 'three times', 'eight times', 'has no exact quote'],
    ['quotes words that occur twice', 'Try 3 times, 3 s apart.\n', '3', '8', 'has no exact quote'],
  ])('that %s is refused', async ([, text, words, replacement, why]) => {
    const statement = side('AGENTS.md', text.split('\n').length - 1, words)
    const result = await answered({ ...QUEUE, 'AGENTS.md': text }, { ...UNTRUE, statement, replacement })
    expect(result).toMatchObject({ stored: 1, lines: [expect.stringContaining(why)] })
  })
})
