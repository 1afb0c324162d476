import { expect, test } from 'vitest'
import { parseDocument } from '../../src/markdown/parse.ts'

function parse(text) {
  const { statements, unparsed } = parseDocument(text)
  return {
    statements: statements.map((statement) => statement.text),
    unparsed: unparsed.map(({ start, end }) => text.slice(start, end)),
  }
}

test.for<[string, string]>([
  ['stray stars', '*a_ '.repeat(5000).trim()],
  ['nested emphasis', `${'*'.repeat(5000)}a${'*'.repeat(5000)}`],
  ['unfinished links', '[a]('.repeat(5000)],
  ['nested images', `${'!['.repeat(3000)}a${'](b)'.repeat(3000)}`],
  ['unclosed comments', 'a<!--'.repeat(5000)],
  ['unmatched backticks', Array.from({ length: 600 }, (_, index) => `a${'`'.repeat(index + 1)}`).join('')],
  ['nested quotes', `${'>'.repeat(20_000)} a`],
  ['quotes that are cheap but too deep', `${'>'.repeat(120)} a`],
  ['nested lists', `${'- '.repeat(10_000)}a`],
  ['a staircase of lists', Array.from({ length: 300 }, (_, depth) => `${'  '.repeat(depth)}- a`).join('\n')],
  ['a run of empty items', '-\n'.repeat(10_000).trim()],
  ['a header that every row would carry', `${'a'.repeat(100_000)}|b\n-|-${'\nc|d'.repeat(1000)}`],
  ['a paragraph of 600 KB', 'word '.repeat(120_000).trim()],
])('skips %s and nothing else', ([, costly]) => {
  expect(parse(`Before.\n\n${costly}\n\nAfter &amp; last.`)).toEqual({
    statements: ['Before.', 'After & last.'],
    unparsed: [costly],
  })
})

test('skips one cell and keeps its row', () => {
  const costly = '[a]('.repeat(5000)
  expect(parse(`a|b\n-|-\nKept|${costly}`)).toEqual({ statements: ['Kept | '], unparsed: [costly] })
})

test.for<[string, string, number]>([
  ['list', '- Run `make` **first**.\n'.repeat(10_000), 10_000],
  ['nested list', `- Top\n${'  1. See [a](b).\n'.repeat(10_000)}`, 10_001],
  ['table', `| a | b |\n| - | - |\n${'| `x` | *y* |\n'.repeat(10_000)}`, 10_000],
  ['fence', `\`\`\`\n${'*[>- `\n'.repeat(100_000)}\`\`\`\nText`, 1],
  ['list of definitions', Array.from({ length: 5000 }, (_, index) => `[v${index}]: a/${index}\n`).join(''), 0],
])('reads all of a long %s', ([, text, statements]) => {
  const document = parse(text)
  expect(document.unparsed).toEqual([])
  expect(document.statements).toHaveLength(statements)
})

test('many affordable pieces share one allowance, and plain text is read after it is spent', () => {
  const { statements, unparsed } = parse(`${'- a &amp; b\n'.repeat(20_000)}\nThe end.`)
  expect(statements.length).toBeGreaterThan(500)
  expect(statements.at(-1)).toBe('The end.')
  expect(unparsed.map((text) => text.split('\n').length)).toEqual([20_001 - statements.length])
})

test('stops after 300,000 lines', () => {
  expect(parse(`First.${'\n'.repeat(300_000)}Last.`)).toEqual({ statements: ['First.'], unparsed: ['Last.'] })
})
