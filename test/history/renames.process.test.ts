import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fix } from '../../src/index.ts'
import { git, read } from '../support/folders.ts'
import { code, historyOf, messages, RULES, run } from './support.ts'

async function fixed(root) {
  await fix({ cwd: root, rules: RULES, unsafe: true })
  return read(root, 'AGENTS.md')
}

const declaration = (name, body = 'scratch') => `export function ${name}() {\n  return open("${body}")\n}\n`

/** What happens to a thing in one commit. With `reuse`, something else takes the name that it last gave up. */
const steps = fc.array(fc.constantFrom('rename', 'rename', 'move', 'reuse', 'idle', 'delete'), { maxLength: 5 })

/** Plays `rename` and then the steps. `filesFor` gives the repository for the thing and its namesakes. */
function play(later, filesFor) {
  let state = { thing: { name: 0, place: 0 }, others: [] }
  const states = [state]
  for (const step of ['rename', ...later]) {
    const { thing, others } = state
    // The name in the text stays free, or the text would resolve.
    const free = thing?.name > 1 && !others.some(({ name }) => name === thing.name - 1)
    if (step === 'rename' && thing) state = { others, thing: { ...thing, name: thing.name + 1 } }
    if (step === 'move' && thing) state = { others, thing: { ...thing, place: thing.place + 1 } }
    if (step === 'reuse' && free) state = { thing, others: [...others, { ...thing, name: thing.name - 1 }] }
    if (step === 'delete') state = { others, thing: undefined }
    states.push(state)
  }
  const trees = states.map(filesFor)
  const gone = (index) => Object.fromEntries(Object.keys(trees[index - 1] ?? {}).map((path) => [path, null]))
  return { thing: state.thing, commits: trees.map((tree, index) => ({ ...gone(index), ...tree })) }
}

const holds = (property) =>
  fc.assert(fc.asyncProperty(steps, property), {
    numRuns: 12,
    examples: [[['rename', 'reuse']], [['move', 'rename']], [['rename', 'reuse', 'delete']]],
  })

test.for([
  ['file', ({ name, place }) => `src${place}/part${name}.ts`, ''],
  ['folder', ({ name, place }) => `src${place}/part${name}/`, 'main.ts'],
])('a fix gives a %s the name that it has today, or none', ([, pathOf, inner]) =>
  holds(async (later) => {
    const text = `Edit \`${pathOf({ name: 0, place: 0 })}\`.\n`
    const { thing, commits } = play(later, ({ thing: own, others }) => ({
      'AGENTS.md': text,
      ...(own && { [pathOf(own) + inner]: code('thing') }),
      ...Object.fromEntries(others.map((other) => [pathOf(other) + inner, `other ${other.name}\n`])),
    }))
    const root = historyOf(...commits)
    git(root, 'clean', '-fdq')
    expect(await fixed(root)).toBe(thing ? `Edit \`${pathOf(thing)}\`.\n` : text)
  }),
)

test('a fix gives a function the name that it has today, or none', () =>
  holds(async (later) => {
    const text = 'Call `openDb0()`.\n'
    const { thing, commits } = play(later, ({ thing: own, others }) => {
      const files = { 'AGENTS.md': text }
      for (const each of [...others, ...(own ? [own] : [])]) {
        const path = `db${each.place}.ts`
        files[path] = (files[path] ?? '') + declaration(`openDb${each.name}`, each === own ? 'thing' : 'other')
      }
      return files
    })
    expect(await fixed(historyOf(...commits))).toBe(thing ? `Call \`openDb${thing.name}()\`.\n` : text)
  }))

const boilerplate = (name) => `${code('licence')}${code(name).slice(0, 70)}`

test.for([
  [
    'a sibling of a similar name',
    'Run `scripts/unpublish.sh`.',
    { 'scripts/unpublish.sh': 'npm unpublish\n', 'scripts/publish.sh': 'npm publish\n' },
    { 'scripts/unpublish.sh': null },
    'scripts/publish.sh',
  ],
  [
    'a sibling with another ending',
    'Add tables to `db/schema.sql`.',
    { 'db/schema.sql': 'create table a();\n', 'db/schema.png': 'png' },
    { 'db/schema.sql': null },
    'db/schema.png',
  ],
  [
    'a file that shares its boilerplate',
    'Edit `src/stripe.ts`.',
    { 'src/stripe.ts': boilerplate('stripe') },
    { 'src/stripe.ts': null, 'src/sentry.ts': boilerplate('sentry') },
    'src/sentry.ts',
  ],
  [
    'a folder that took in the files',
    'Edit `libs/auth/`.',
    { 'libs/auth/token.ts': code('token'), 'libs/shared/log.ts': '' },
    { 'libs/auth/token.ts': null, 'libs/shared/token.ts': code('token') },
    'libs/shared/',
  ],
  [
    'a variable on the same line',
    'Set `STRIPE_KEY`.',
    { '.env.example': 'PORT=\nSTRIPE_KEY=\nHOST=\n' },
    { '.env.example': 'PORT=\nSENTRY_DSN=\nHOST=\n' },
    'SENTRY_DSN',
  ],
  [
    'a constant of the same value',
    'Raise `MAX_RETRIES`.',
    { 'a.ts': 'export const MAX_RETRIES = 3\n' },
    { 'a.ts': 'export const POOL_SIZE = 3\n' },
    'POOL_SIZE',
  ],
  [
    'a function with another body',
    'Call `sendMail()`.',
    { 'a.py': 'def sendMail():\n    check()\n    smtp()\n' },
    { 'a.py': 'def sendText():\n    check()\n    sms()\n' },
    'sendText',
  ],
])('%s is only a guess', async ([, text, before, change, guess]) => {
  const root = historyOf({ 'AGENTS.md': text, ...before }, change)
  git(root, 'clean', '-fdq')
  expect((await run(root)).findings).toMatchObject([{ help: expect.stringContaining(guess), fixes: [] }])
})

test('a constant whose uses follow it was renamed', async () => {
  const source = (name) => ({ 'a.ts': `export const ${name} = 3\nretry(${name})\n` })
  const root = historyOf({ 'AGENTS.md': 'Raise `MAX_RETRIES`.', ...source('MAX_RETRIES') }, source('MAX_TRIES'))
  expect(await fixed(root)).toBe('Raise `MAX_TRIES`.')
})

test.for([
  'Use `fetchUser()`, never the deprecated `getUser()`.',
  'Prefer `fetchUser()` to `getUser()`.',
  'Do not call `getUser()`.',
  '不要调用 `getUser()`。',
  'Call `getUser()`.\n\n```ts\nfunction getUser() {}\n```',
  'Code is moving from `src/old.ts` to `src/new.ts`.',
  'Never use `src/old.ts`.',
  '`src/old.ts` is deprecated.',
  'Never import `src/old.ts`, which is the old location.',
  '`src/old.ts` 已更名，请勿重新创建。',
  'Some code still calls `getUser()`. Call `fetchUser()` there.',
  '```ts\n// Bad\ngetUser(1)\n// Good\nfetchUser(1)\n```',
])('leaves text that is about the old name: %s', async (text) => {
  const root = historyOf(
    { 'AGENTS.md': text, 'user.ts': declaration('getUser'), 'src/old.ts': code('old') },
    { 'user.ts': declaration('fetchUser'), 'src/old.ts': null, 'src/new.ts': code('old') },
  )
  expect(await messages(root)).toHaveLength(1)
  expect(await fixed(root)).toBe(text)
})

test.for([
  ['See [src/old.ts](src/old.ts#L1).', 'See [src/new.ts](src/new.ts#L1).'],
  ['See [`src/old.ts`](src/old.ts).', 'See [`src/new.ts`](src/new.ts).'],
  ['See [old.ts](./src/old.ts).', 'See [new.ts](./src/new.ts).'],
  ['See [the routes](src/old.ts).', 'See [the routes](src/new.ts).'],
])("a link's text follows where it is the path: %s", async ([text, expected]) => {
  const root = historyOf(
    { 'AGENTS.md': text, 'src/old.ts': code('old') },
    { 'src/old.ts': null, 'src/new.ts': code('old') },
  )
  expect(await fixed(root)).toBe(expected)
})

test('a script is followed past a name that another script has taken since', async () => {
  const manifest = (scripts) => ({ 'package.json': JSON.stringify({ scripts }) })
  const root = historyOf(
    { 'AGENTS.md': 'Run `npm run docs:make`.', ...manifest({ 'docs:make': 'typedoc' }) },
    manifest({ docs: 'typedoc' }),
    manifest({ 'docs:api': 'typedoc' }),
    manifest({ 'docs:api': 'typedoc', docs: 'vitepress build' }),
  )
  await fix({ cwd: root, rules: ['stale-command'], unsafe: true })
  expect(read(root, 'AGENTS.md')).toBe('Run `npm run docs:api`.')
})

test('a name with a space is not written into a command', async () => {
  const text = 'Run `bash scripts/up.sh`.'
  const root = historyOf(
    { 'AGENTS.md': text, 'scripts/up.sh': code('up') },
    { 'scripts/up.sh': null, 'scripts/go up.sh': code('up') },
  )
  expect(await messages(root)).toHaveLength(1)
  expect(await fixed(root)).toBe(text)
})

test('a broken link that split has moved is mended from its page', async () => {
  const page = (url) =>
    `Part of [AGENTS.md](../AGENTS.md). Read paths outside links as if written there, in the repository root.\n\n# Docks\n\nSee [the routes](${url}).\n`
  const root = historyOf(
    {
      'AGENTS.md': 'When a task needs details on "Docks", read [agent-docs/docks.md](agent-docs/docks.md).\n',
      'agent-docs/docks.md': page('src/old.ts'),
      'src/old.ts': code('old'),
    },
    { 'src/old.ts': null, 'src/new.ts': code('old') },
  )
  await fixed(root)
  expect(read(root, 'agent-docs/docks.md')).toBe(page('../src/new.ts'))
})
