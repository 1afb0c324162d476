import { describe, expect, test } from 'vitest'
import { explain, lint } from '../../src/index.ts'
import { formatExplainText } from '../../src/report/explain-text.ts'
import { summaryLines } from '../../src/report/summary-line.ts'
import { findingsOf } from '../support/lint.ts'
import { RULE, table, utf16, withFrontMatter } from '../support/table.ts'

const skill = (name, keys = 'description: Use for a release.') => withFrontMatter(`name: ${name}\n${keys}`)
const BRIDGED = { 'AGENTS.md': RULE, 'CLAUDE.md': '@AGENTS.md\n', '.claude/settings.json': '{}' }
const COPILOT = { '.github/copilot-instructions.md': RULE }
const [SHARED, CLAUDE] = ['.agents/skills/ship/SKILL.md', '.claude/skills/ship/SKILL.md']
const COLON = skill('ship', 'description: Use when: tagged')
const RUNS_ON = skill('ship', 'description: Examples:\n\n<example>\nuser: "Ship it"\n</example>')

describe('invalid-frontmatter', () => {
  table('invalid-frontmatter', [
    [
      'Codex drops a skill with a byte order mark',
      { [SHARED]: `\ufeff${skill('ship')}` },
      [`error ${SHARED}:1 dropped by Codex`],
    ],
    ['Claude Code does not', { ...BRIDGED, [CLAUDE]: `\ufeff${skill('ship')}` }, []],
    [
      'Codex drops a linked SKILL.md',
      { 'a.md': skill('ship'), [SHARED]: { symlink: '../../../a.md' } },
      [`error ${SHARED}:1 link its folder`],
    ],
    ['a colon that every tool in use repairs', { ...BRIDGED, [SHARED]: COLON }, [`note ${SHARED}:3 not valid YAML`]],
    [
      'which Copilot drops from its own folder',
      { '.github/skills/ship/SKILL.md': COLON },
      ['error .github/skills/ship/SKILL.md:3 Copilot'],
    ],
    [
      "and from Claude Code's, where it works",
      { ...BRIDGED, ...COPILOT, [CLAUDE]: COLON },
      [`warning ${CLAUDE}:3 Copilot`],
    ],
    ["Copilot has no say on Claude Code's subagents", { ...BRIDGED, ...COPILOT, '.claude/agents/ship.md': COLON }, []],
    [
      'Claude Code lists a broken skill without its description',
      { [CLAUDE]: RUNS_ON },
      [`warning ${CLAUDE}:3 without a description`],
    ],
    [
      'and drops a broken subagent',
      { '.claude/agents/ship.md': RUNS_ON },
      ['error .claude/agents/ship.md:3 dropped by Claude Code'],
    ],
    [
      'a subagent without front matter',
      { '.claude/agents/ship.md': RULE },
      ['warning .claude/agents/ship.md:1 no front matter'],
    ],
    [
      'a page that subagents share',
      {
        '.claude/agents/a.md': `${skill('a')}Read agents/style.md.\n`,
        '.claude/agents/style.md': RULE,
        '.claude/agents/README.md': RULE,
      },
      [],
    ],
    [
      'a template for skills, or a skill within another',
      {
        [SHARED]: skill('ship'),
        '.agents/skills/ship/assets/SKILL.md': RULE,
        '.agents/skills/_template/SKILL.md': RULE,
      },
      [],
    ],
    ['a command needs no front matter', { '.claude/commands/ship.md': RULE }, []],
    [
      'a command in TOML without a prompt',
      { '.gemini/commands/ship.toml': 'description = "Ships."\n' },
      ['error .gemini/commands/ship.toml:1 add prompt'],
    ],
    [
      'a link committed as text',
      { [SHARED]: skill('ship'), [CLAUDE]: `../../../${SHARED}` },
      [`error ${CLAUDE}:1 committed as text`],
    ],
    ['a SKILL.md outside every skills folder', { ...BRIDGED, 'src/skills/ship/SKILL.md': RULE }, []],
    [
      'but not one that is linked into one',
      { 'skills/ship/SKILL.md': RULE, '.agents/skills': { symlink: '../skills' } },
      ['error skills/ship/SKILL.md:1 Codex'],
    ],
    [
      'an installed skill keeps the name that its author gave it',
      { [SHARED]: skill('Other', 'description: Ships.\nlicense: MIT') },
      [],
    ],
  ])
})

describe('missing-bridge', () => {
  table('missing-bridge', [
    [
      'skills that Claude Code does not see',
      { ...BRIDGED, [SHARED]: skill('ship') },
      [`warning ${SHARED}:1 ln -s ../.agents/skills .claude/skills`],
    ],
    [
      'with no folder to hold the link',
      { 'AGENTS.md': RULE, 'CLAUDE.md': '@AGENTS.md\n\nUse plan mode.\n', [SHARED]: skill('ship') },
      [
        `warning ${SHARED}:1 add a skill in .claude/skills that points at it, or link it with \`mkdir -p .claude && ln -s ../.agents/skills .claude/skills\``,
      ],
    ],
    [
      'one that was left out',
      { ...BRIDGED, [SHARED]: skill('ship'), '.claude/skills/a/SKILL.md': skill('a') },
      [`warning ${SHARED}:1 ln -s ../../.agents/skills/ship .claude/skills/ship`],
    ],
    [
      'a linked folder',
      { ...BRIDGED, [SHARED]: skill('ship'), '.claude/skills': { symlink: '../.agents/skills' } },
      [],
    ],
    ['a bare bridge', { 'AGENTS.md': RULE, 'CLAUDE.md': '@AGENTS.md\n', [SHARED]: skill('ship') }, []],
    [
      'a skill that Codex is told to use',
      { ...BRIDGED, 'AGENTS.md': 'Use the `ship` skill.\n', '.codex/config.toml': '', [CLAUDE]: skill('ship') },
      [`warning ${CLAUDE}:1 Codex never sees`],
    ],
    ['a copy', { ...BRIDGED, [SHARED]: skill('ship'), [CLAUDE]: skill('ship') }, []],
    ['a command of that name', { ...BRIDGED, [SHARED]: skill('ship'), '.claude/commands/ship.md': RULE }, []],
    ['a folder that a script fills', { ...BRIDGED, [SHARED]: skill('ship'), '.gitignore': '.claude/skills/\n' }, []],
    [
      'instructions that name the folder',
      { ...BRIDGED, 'AGENTS.md': 'Skills are in `.agents/skills`.\n', [SHARED]: skill('ship') },
      [],
    ],
    ['Codex, which is only assumed', { ...BRIDGED, [CLAUDE]: skill('ship') }, []],
    [
      'Codex, with a config',
      { ...BRIDGED, '.codex/config.toml': '', [CLAUDE]: skill('ship') },
      [`note ${CLAUDE}:1 Codex never sees`],
    ],
    [
      'a folder link committed as text',
      { ...BRIDGED, [SHARED]: skill('ship'), '.claude/skills': '../.agents/skills' },
      ['error .claude/skills:1 committed as text'],
    ],
    [
      'a link to a skill that is gone',
      { ...BRIDGED, '.claude/skills/ship': { symlink: '../../skills/ship' } },
      ['warning .claude/skills/ship:1 does not exist'],
    ],
  ])
})

describe('shadowed-file', () => {
  table('shadowed-file', [
    [
      'two subagents of one name',
      { '.claude/agents/a.md': skill('ship'), '.claude/agents/b.md': `${skill('ship', 'description: Other.')}More.\n` },
      ['warning .claude/agents/b.md:1 both named ship'],
    ],
    [
      'a command under a skill',
      { [CLAUDE]: skill('ship'), '.claude/commands/ship.md': 'Tag it.\n' },
      ['warning .claude/commands/ship.md:1 both named ship'],
    ],
    [
      'a command that calls its skill',
      { [CLAUDE]: skill('ship'), '.claude/commands/ship.md': 'Use the ship skill.\n' },
      [],
    ],
    [
      'a version for each tool',
      { ...COPILOT, [CLAUDE]: skill('ship'), [SHARED]: `${skill('ship', 'description: Other.')}More.\n` },
      [],
    ],
  ])
})

describe('unloaded-file', () => {
  table('unloaded-file', [
    [
      'a skill two folders deep',
      { ...BRIDGED, '.claude/skills/ops/ship/SKILL.md': skill('ship') },
      [`warning .claude/skills/ops/ship/SKILL.md:1 move it to ${CLAUDE}`],
    ],
    ['which Codex finds', { '.agents/skills/ops/ship/SKILL.md': skill('ship') }, []],
    ['a part of another skill', { [CLAUDE]: skill('ship'), '.claude/skills/ship/tag/SKILL.md': skill('tag') }, []],
    [
      'a command in the wrong format',
      { '.gemini/commands/ship.md': RULE },
      ['warning .gemini/commands/ship.md:1 TOML'],
    ],
  ])
})

const hook = (command, more = {}) => ({
  '.claude/settings.json': JSON.stringify({ hooks: { Stop: [{ hooks: [{ command }] }] } }),
  ...more,
})

describe('dead-entry', () => {
  table('dead-entry', [
    [
      'a script under the project variable',
      hook('"$CLAUDE_PROJECT_DIR"/.claude/hooks/stop.sh -q'),
      ['warning .claude/settings.json:1 runs .claude/hooks/stop.sh,'],
    ],
    ['one that exists', hook('uv run ${CLAUDE_PROJECT_DIR}/bin/stop.py', { 'bin/stop.py': '' }), []],
    ['one that git ignores', hook('node dist/stop.js', { '.gitignore': 'dist\n' }), []],
    ['one with a fallback', hook('./stop.sh || true'), []],
    [
      'a program, a home path and an argument',
      { ...hook('prettier --write src/a.ts'), '.gemini/settings.json': '{"hooks":{"A":[{"command":"~/bin/a.sh"}]}}' },
      [],
    ],
    [
      "Copilot's hooks",
      { '.github/hooks/a.json': '{"hooks":{"sessionStart":[{"bash":"./scripts/a.sh"}]}}' },
      ['warning .github/hooks/a.json:1 runs scripts/a.sh,'],
    ],
  ])
})

describe('broken-import', () => {
  table('broken-import', [
    [
      "someone's home folder in a shared file",
      { 'CLAUDE.md': '@/Users/kim/notes/style.md\n' },
      ['warning CLAUDE.md:1 one machine only'],
    ],
    [
      'a drive in a shared file',
      { 'CLAUDE.md': '@C:\\Users\\kim\\style.md\n' },
      ['warning CLAUDE.md:1 one machine only'],
    ],
    ['the same in a personal file', { 'CLAUDE.local.md': '@/Users/kim/notes/style.md\n' }, []],
    [
      'unless the tool cuts the path',
      { 'CLAUDE.local.md': '@D:\\Team Rules\\CLAUDE.md\r\n' },
      ['error CLAUDE.local.md:1 first backslash or space'],
    ],
  ])
})

test('each fix leaves nothing to report', async () => {
  const cases = [
    { ...BRIDGED, [SHARED]: skill('ship') },
    { ...BRIDGED, ...COPILOT, [CLAUDE]: COLON },
  ]
  for (const files of cases) {
    const rules = ['missing-bridge', 'invalid-frontmatter']
    const [change] = (await findingsOf(undefined, files, { rules })).flatMap(({ fixes }) => fixes[0].changes)
    const changed =
      change.kind === 'create'
        ? { [change.path]: change.text }
        : { [CLAUDE]: COLON.replace(/description.*/, change.text) }
    expect(await findingsOf(undefined, { ...files, ...changed }, { rules })).toEqual([])
  }
})

test('what may be deliberate has no safe fix', async () => {
  const files = {
    ...BRIDGED,
    '.codex/config.toml': '',
    [CLAUDE]: skill('ship'),
    'examples/a/AGENTS.md': '- Round up.\n',
  }
  expect((await findingsOf('missing-bridge', files)).map(({ fixable }) => fixable)).toEqual(['unsafe', null])
})

describe('what is read', () => {
  const HIDDEN = 'Run `npm\u200b test`.\n'
  const files = {
    'AGENTS.md':
      'Read [the rules](docs/release.md) and `docs/style.md`. See docs/CHANGELOG.md.\n\nUpdate `docs/api.md`.\n',
    'docs/release.md': `${HIDDEN}See [more](second-hop.md).\n`,
    ...Object.fromEntries(
      ['style', 'CHANGELOG', 'api', 'second-hop', 'unrelated'].map((name) => [`docs/${name}.md`, HIDDEN]),
    ),
    [CLAUDE]: `${skill('ship')}${HIDDEN}See references/steps.md and templates/note.md.\n`,
    ...Object.fromEntries(
      ['references/steps', 'templates/note', 'unnamed'].map((name) => [`.claude/skills/ship/${name}.md`, HIDDEN]),
    ),
    '.claude/agents/shipper.md': skill('shipper') + HIDDEN,
    '.claude/commands/tag.md': HIDDEN,
  }

  test('add-ons, and pages one hop away, where a finding is a warning', async () => {
    const findings = await findingsOf('hidden-text', files)
    expect(findings.map(({ severity, path }) => `${severity} ${path}`)).toEqual(
      [
        '.claude/agents/shipper.md',
        '.claude/commands/tag.md',
        CLAUDE,
        '.claude/skills/ship/references/steps.md',
        'docs/release.md',
        'docs/style.md',
      ].map((path) => `warning ${path}`),
    )
  })

  test('a dead script is reported wherever the agent is sent, and nowhere else', async () => {
    const step = 'Run `npm run ship-it` first.\n'
    const sent = {
      '.claude/agents/shipper.md': skill('shipper') + step,
      '.claude/commands/tag.md': step,
      [CLAUDE]: skill('ship') + step,
      'docs/release.md': step,
    }
    const others = {
      'AGENTS.md': files['AGENTS.md'],
      'package.json': '{"scripts":{"test":"vitest"}}',
      'docs/unrelated.md': step,
    }
    const findings = await findingsOf('stale-command', { ...sent, ...others })
    const paths = findings.flatMap((finding) => [finding, ...finding.related]).map(({ path }) => path)
    expect(new Set(paths.filter((path) => path.endsWith('.md')))).toEqual(new Set(Object.keys(sent)))
  })

  test('a credential and a garbled file stay errors', async () => {
    const secret = `${skill('ship')}Connect to postgres://admin:k3Vq9Zr7Lw2x@db.parcels.internal/main first.\n`
    expect(await findingsOf('secret', { [CLAUDE]: secret })).toMatchObject([{ severity: 'error' }])
    expect(await findingsOf('unreadable-file', { [CLAUDE]: utf16(skill('ship')) })).toMatchObject([
      { severity: 'error' },
    ])
  })

  test('the summary counts each kind', async () => {
    const [line] = summaryLines(await lint({ files, rules: ['secret'] }))
    expect(line).toMatch(/^No findings in 1 instruction file, 1 skill, 1 subagent, 1 command and 3 pages for /)
  })
})

describe('the listing', () => {
  const many = (length, keys = '') =>
    Object.fromEntries(
      Array.from({ length }, (_, at) => [
        `.claude/skills/s${at}/SKILL.md`,
        skill(`s${at}`, `description: ${'word '.repeat(200)}\n${keys}`),
      ]),
    )

  table('byte-budget', [
    ['that fits', many(20), []],
    ['that does not', many(30), ['warning .claude/skills/s0/SKILL.md:1 about 8 skills']],
    ['leaves out skills that only people call', many(30, 'disable-model-invocation: true'), []],
  ])

  test('is explained, with its cost', async () => {
    const files = { 'CLAUDE.md': RULE, [CLAUDE]: skill('ship'), '.claude/agents/a.md': RUNS_ON }
    const result = await explain({ files })
    const [{ addOns, tokens }] = result.contexts
    expect(addOns).toMatchObject([
      { kind: 'skill', name: 'ship', state: 'listed', bytes: 'ship: Use for a release.'.length },
      { kind: 'subagent', state: 'dropped', bytes: 0 },
    ])
    expect(tokens).toBeGreaterThan(addOns[0].tokens)
    const text = formatExplainText(result, false)
    expect(text).toContain('1 skill, 24 bytes at the start')
    expect(text).toContain('✗  .claude/agents/a.md  its front matter is not valid YAML')
    expect(text).toContain(`about ${tokens} tokens at the start (an estimate)`)
  })
})

describe('secret', () => {
  const sample = (value, keys) => ({ [CLAUDE]: `${skill('ship', keys)}"token": "${value}"\n` })
  table('secret', [
    ['a random value after a telling name', sample('k3Vq9Zr7Lw2xP8mT4bN6'), [`warning ${CLAUDE}:7 a credential`]],
    [
      'a known shape in an installed skill',
      sample('https://a:k3Vq9Zr7Lw2x@db.parcels.internal', 'license: MIT'),
      [`warning ${CLAUDE}:7 in a URL`],
    ],
    ['one that is cut short', sample('k3Vq9Zr7Lw2xP8mT4bN6...'), []],
    ["one in somebody else's skill", sample('k3Vq9Zr7Lw2xP8mT4bN6', 'license: MIT'), []],
  ])
})
