import fs from 'node:fs'
import { expect, test } from 'vitest'
import { TOOLS } from '../../src/agents/all-tools.ts'

const manual = fs.readFileSync(new URL('../../docs/tools.md', import.meta.url), 'utf8')

const rowsOf = (text) =>
  text.split('\n').map((line) =>
    line
      .split('|')
      .map((cell) => cell.trim())
      .slice(1),
  )

const [loading, , addOnRows] = manual.split('\n## ').map(rowsOf)

test.for(TOOLS)('the manual names the evidence for $name', ({ id, name, recorded = 'Documented' }) => {
  expect(loading.find(([tool]) => tool === `\`${id}\` ${name}`)[1]).toContain(`[${recorded}](https://`)
})

test.for(TOOLS.filter(({ addOns }) => addOns))(
  'the manual lists the folders that $name searches',
  ({ name, addOns }) => {
    const cells = addOnRows.find(([tool]) => tool === name).slice(1, 4)
    const searched = ['skill', 'subagent', 'command'].map((wanted) =>
      addOns.flatMap(({ kind, folders }) => (kind === wanted ? folders.filter((each) => !each.startsWith('~')) : [])),
    )
    expect(cells.map((cell) => new Set(cell.match(/\.[^`]+/g)))).toEqual(searched.map((folders) => new Set(folders)))
  },
)
