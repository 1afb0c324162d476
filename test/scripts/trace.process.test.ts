import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder, write } from '../support/folders.ts'

test('says how each path resolved, which exemption decided, and where a remedy belongs', () => {
  const text = '- See `src/cart.ts`.\n- See `src/stock.ts`.\n- `src/old.ts` was removed.\n'
  const root = write(temporaryFolder(), { 'AGENTS.md': text, 'src/cart.ts': '' })
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'scripts/trace.ts', join(root, 'AGENTS.md')], {
    encoding: 'utf8',
  })
  const remedy =
    '  remedy   rules/stale-path/exemptions.ts; for a missing or false cue, CUE_WORDS in src/prose/lexicon/code.ts'
  expect(output.slice(output.indexOf('AGENTS.md:1  stale-path')).trimEnd().split('\n')).toEqual([
    'AGENTS.md:1  stale-path  src/cart.ts',
    '  found    it exists',
    '',
    'AGENTS.md:2  stale-path  src/stock.ts',
    '  found    src/stock.ts has not existed since the text named it (form: code, existing folders: 1)',
    '  cues     cited',
    '  verdict  fires, as no exemption applies',
    remedy,
    '',
    'AGENTS.md:3  stale-path  src/old.ts',
    '  found    src/old.ts has not existed since the text named it (form: code, existing folders: 1)',
    '  cues     past',
    '  verdict  quiet, by about-the-past',
    remedy,
  ])
})
