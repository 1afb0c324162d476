import fs from 'node:fs'
import { expect, test } from 'vitest'
import { cli } from './support/cli.ts'
import { repository } from './support/folders.ts'

const page = (name) => fs.readFileSync(new URL(`../${name}`, import.meta.url), 'utf8')
const blocks = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\`$`, 'gm'))].map((match) => match[1])
const README = page('README.md')

test('the example shows real output', () => {
  const [agents, claude, web] = blocks(README, 'markdown')
  const root = repository({
    'package.json': JSON.stringify({ scripts: { test: 'vitest', typecheck: 'tsc' } }),
    'AGENTS.md': agents,
    'CLAUDE.md': claude,
    'web/AGENTS.md': web,
  })
  expect([cli(root).stdout]).toEqual(blocks(README, 'text'))
})

test('its recipes are those of the manual, which the integration tests run', () => {
  const recipes = blocks(README, 'yaml')
  expect(recipes).toHaveLength(2)
  expect(blocks(page('docs/ci.md'), 'yaml')).toEqual(expect.arrayContaining(recipes))
})
