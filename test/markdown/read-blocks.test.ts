import fc from 'fast-check'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { parseDocument } from '../../src/markdown/parse.ts'
import { remark } from '../../src/markdown/remark.ts'
import { denseInline, mixedBlocks, repeatedScraps } from './arbitrary-markdown.ts'
import { remarkOnly } from './remark-only.ts'

vi.mock('../../src/markdown/remark.ts', { spy: true })
beforeEach(() => {
  vi.mocked(remark).mockClear()
})

// For a longer search: FUZZ_RUNS=100000 FUZZ_SEED=2 npx vitest run test/markdown/read-blocks
const runs = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 1000),
  unbiased: true,
}

function expectAsRemark(text) {
  expect(parseDocument(text)).toStrictEqual(remarkOnly(text))
}

describe('everyday Markdown needs no remark', () => {
  test.for([
    '# Title\n\nUnderlined\n---\n\nOne line,\nand its end.\n\n***\n',
    'Steps:\n1. **Build** with `make`.\n   - _first_ clean\n\t- tabs too\n2. Test\nlazily\n\n   ```sh\n   make test\n   ```',
    '> **Note**\n> - quoted [link](docs/a.md) and ![logo](a.png)\n\n[![CI](ci.svg)](ci) <https://example.com>',
    'Commands:\n| Task | Run |\n| :-- | --: |\n| Find | `ls \\| wc` |\n| Empty ||',
    '<!-- one\n\ntwo -->\n<details>\n<summary>More</summary>\n\nUse <name>, <a href="x">this</a>, 1 < 2, snake_case, 2 * 3.',
    '**注意：**不要修改 `dist/`。\n\n    indented code\n\n- [ ] task\n\n[unused]: https://example.com',
  ])('%j', (text) => {
    const document = parseDocument(text)
    expect(remark).not.toHaveBeenCalled()
    expect(document).toStrictEqual(remarkOnly(text))
  })
})

test('remark sees only the paragraph or the list item in doubt', () => {
  parseDocument('# Title\n\n- - twice\n- plain\n\nThis &amp; that.\n\nThe end.')
  expect(vi.mocked(remark).mock.calls.map(([text]) => text.trim())).toEqual(['- - twice', 'x\nThis &amp; that.'])
})

describe('the document is the one that remark alone gives', () => {
  test.for<[string, string]>([
    ['an indented fence runs past a heading', 'Text\n ```\n# no heading\n\nno paragraph\n```\nText'],
    ['a fence ends with its item', '- a\n  ```\n\n# Heading'],
    ['HTML runs past a list', 'Text\n <!--\n- no item\n-->\n- item'],
    ['a doubtful tag runs to a blank line', '<a b=c>\n# no heading\n\n# Heading'],
    ['only 1 interrupts a paragraph', '1. a\n***\nText\n2. more text'],
    ['a number after indented code', '    code\n\n2. text'],
    ['a number in a quote that interrupts', 'Text\n> 2. quoted'],
    ['a definition after its use', '[Guide] and - - [guide][]\n\n- - ![GUIDE]\n\n> [guide]: <a b.md> "Title"'],
    ['a wrapped code span with padding', '- ` a \n  `'],
    ['an indented line above a delimiter row', 'Text\n    a\n|-'],
    ['an indented definition after another', '[a]: b\n    [c]: d'],
    ['a quote marker that is text, before a hard break', 'Text\n    >  \nMore'],
    ['an open fence that ends in quote markers', '> ```\n> >\n>'],
    ['a byte order mark that starts a stretch', 'Text\n\n\ufeffa &amp; `b`\n-\n'],
  ])('%s', ([, text]) => expectAsRemark(text))

  for (const [name, texts] of Object.entries({ mixedBlocks, denseInline, repeatedScraps })) {
    test(`for any ${name}`, { timeout: 0 }, () => {
      expect.hasAssertions()
      fc.assert(fc.property(texts, expectAsRemark), runs)
    })
  }
})

test('every range lies inside the text, and statements keep their order', { timeout: 0 }, () => {
  const property = fc.property(fc.oneof(mixedBlocks, denseInline), (text) => {
    const document = parseDocument(text)
    const ranges = [...Object.values(document).flat(), ...document.codeBlocks.map((block) => block.content)]
    expect(ranges.filter(({ start, end }) => !(0 <= start && start <= end && end <= text.length))).toEqual([])
    const bounds = document.statements.flatMap(({ start, end }) => [start, end])
    expect(bounds).toEqual(bounds.toSorted((a, b) => a - b))
  })
  fc.assert(property, runs)
})
