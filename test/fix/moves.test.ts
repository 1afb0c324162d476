import { expect, test } from 'vitest'
import { defineRule, fix } from '../../src/index.ts'

const STEP = '- Weigh [the crate](crate.md).\n'
const GUIDE = `## Docks\n\nOn Fridays:\n\n${STEP}`
const LINKED = '## Docks\n\nRead [the page](docs/page.md).\n'
const PAGE = GUIDE.replace('crate.md', '../crate.md')

/** Why the guard refuses to replace AGENTS.md and write a page. */
async function objection(guide, page, moves = [{ from: 'AGENTS.md', to: 'docs/page.md' }]) {
  const rule = defineRule({
    id: 'mover',
    severity: 'warning',
    summary: '',
    why: '',
    *check({ tree }) {
      const source = tree.source('AGENTS.md')
      if (source.text !== GUIDE) return
      const at = source.place({ start: 0, end: GUIDE.length })
      const changes = [
        { kind: 'edit', at, text: guide },
        { kind: 'create', path: 'docs/page.md', text: page },
      ]
      yield { at, message: 'Long', help: 'move it', fix: { title: 'move', safe: true, changes, moves } }
    },
  })
  const files = { 'AGENTS.md': GUIDE, 'crate.md': '' }
  return (await fix({ files, customRules: [rule], rules: ['mover'] })).remaining.findings[0]?.notes[0]
}

test('the guard accepts a move only where it is declared', async () => {
  expect(await objection(LINKED, PAGE)).toBeUndefined()
  expect(await objection(LINKED, PAGE, [])).toContain('would lose')
})

test.for([
  ['loses a line', LINKED, '## Docks\n\nOn Fridays:\n\n- Rest.\n'],
  ['loses the heading', LINKED, PAGE.replace('## Docks\n\n', '')],
  ['loses the lead-in', `${LINKED}\nOn Fridays:\n\n- Rest.\n`, PAGE.replace('On Fridays:\n\n', '')],
  ['breaks a link', LINKED, GUIDE],
  ['leaves no link to the page', '## Docks\n\nRead the page.\n', PAGE],
])('the guard refuses a move that %s', async ([, guide, page]) => {
  expect(await objection(guide, page)).toMatch(/would (?:lose|get) ".*" \(AGENTS\.md:\d\)/)
})
