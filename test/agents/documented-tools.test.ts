import { describe, expect, test } from 'vitest'
import { explain } from '../../src/index.ts'
import { filler, RULE, table, withFrontMatter } from '../support/table.ts'

const OTHER = '- Round half up.\n'
const ZED = { 'AGENTS.md': RULE, '.zed/settings.json': '{}' }
const ALWAYS = { '.agents/rules/a.md': withFrontMatter('trigger: always_on') }

const toolsOf = async (files) => (await explain({ files })).contexts.map(({ tool }) => tool)

test.for([
  ['zed', { '.rules': RULE }],
  ['antigravity', ALWAYS],
  ['antigravity', { '.agent/rules/a.md': RULE }],
  ['qwen', { 'QWEN.md': RULE }],
  ['pi', { '.pi/settings.json': '{}' }],
])('%s is in use with a file of its own', async ([tool, files]) => {
  expect(await toolsOf(files)).toEqual([tool])
})

test('shared files put none of them in use', async () => {
  const files = { 'AGENTS.md': RULE, 'GEMINI.md': RULE, '.cursorrules': RULE, '.agents/rules/a.md': RULE }
  expect(await toolsOf(files)).toEqual(['codex', 'claude', 'opencode', 'gemini', 'cursor'])
})

describe('Zed', () => {
  table('shadowed-file', [
    [
      'an earlier name hides AGENTS.md',
      { ...ZED, '.cursorrules': OTHER },
      ['warning .cursorrules:1 hides AGENTS.md from Zed'],
    ],
    ['a later one does not', { ...ZED, 'CLAUDE.md': OTHER }, []],
    ['nor a folder of that name', { ...ZED, '.clinerules/a.md': OTHER }, []],
    ['nor a link', { ...ZED, '.rules': { symlink: 'AGENTS.md' } }, []],
    ['nor a pointer', { ...ZED, '.rules': 'Read AGENTS.md first.\n' }, []],
  ])
})

describe('Antigravity', () => {
  table('byte-budget', [
    ['a file that fits', { ...ALWAYS, 'AGENTS.md': filler(24_000) }, []],
    [
      'one that is cut',
      { ...ALWAYS, 'AGENTS.md': filler(24_100) },
      ['warning AGENTS.md:1847 loses the last 100 bytes'],
    ],
    [
      'what a file includes counts',
      { ...ALWAYS, 'AGENTS.md': filler(20_000, '@[rates](rates.md)\n'), 'rates.md': filler(5000) },
      ['warning AGENTS.md:1462 loses the last 1,000 bytes'],
    ],
  ])
  table('invalid-frontmatter', [
    [
      'a rule without a trigger',
      { ...ALWAYS, '.agents/rules/b.md': OTHER },
      ['warning .agents/rules/b.md:1 it has no trigger'],
    ],
    [
      'a misspelt trigger',
      { '.agents/rules/b.md': withFrontMatter('trigger: always') },
      ['warning .agents/rules/b.md:2 "always" is no trigger'],
    ],
  ])
})
