import fc from 'fast-check'

const words = (text) => text.split(' ')
const join = (part, maxLength, separator = '') =>
  fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(separator))

const PROSE = [
  'a',
  'Run it',
  'Stop. Go',
  '. B',
  ' ',
  ' ',
  ' ',
  '  ',
  '\t',
  '中文',
  '。',
  '：',
  '（',
  '😀',
  '<a b="*" c>',
  '<a b />',
  'é',
  '1',
  '.',
]
const MARKUP = words(
  '* ** ** _ __ ` ` `x` **b** *e* _u_ [ ] [l](u) ![i](u) [`c`](a/b.md) [r] [R][] [t][r] @a @b/c.md | ( ) ! : - # " ' +
    '<b> </b> <n/> <br> <!--c--> \\* \\| \\\\',
)
const ODDITIES = words(
  '[![i](u)](v) ![![i](u)](v) ](u) ](u) <a\tb> ' +
    '*** `` ``` \\ \\` \\[ < > & &amp; &#42; &no; ]( ]: <!-- --> <a@b.c> <http://a.b> <a href="x"> <1 = ~ \ufeff \u2028 \f \0 \u3000',
)
const inline = join(
  fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...PROSE) },
    { weight: 6, arbitrary: fc.constantFrom(...MARKUP) },
    { weight: 1, arbitrary: fc.constantFrom(...ODDITIES) },
  ),
  7,
)

const PREFIXES = ['- ', '- ', '* ', '1. ', '2. ', '10) ', '> ', '  ', '  ', '   ', ' ', '    ']
const ODD_PREFIXES = ['\t', '>', '-\t', '+   ', '-     ', '01. ']
const prefix = join(
  fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...PREFIXES) },
    { weight: 1, arbitrary: fc.constantFrom(...ODD_PREFIXES) },
  ),
  2,
)

const WHOLE_LINES = [
  ...words(
    '``` ``` ```sh ```` ~~~ --- === *** - 1. # |-|-| |-| -|- :-: |a|b| a|b |a| | || <div> </div> <x> </x> <pre> </pre>',
  ),
  ...'<!--,-->,<!-- c --> @a,<a b=c>,<?x,?>,[r]: u,[r]:,[R]: <u> "t","t",| :- | -: |,* * *'.split(','),
]
const content = fc.oneof(
  { weight: 5, arbitrary: inline },
  { weight: 3, arbitrary: fc.constantFrom('', 'Text', 'More. Text') },
  { weight: 4, arbitrary: fc.constantFrom(...WHOLE_LINES) },
  { weight: 1, arbitrary: inline.map((text) => `## ${text}`) },
  { weight: 1, arbitrary: fc.tuple(inline, inline).map(([a, b]) => `| ${a} | ${b} |`) },
)
const line = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(prefix, content).map((parts) => parts.join('')) },
  { weight: 2, arbitrary: content },
  { weight: 2, arbitrary: fc.constant('') },
)

/** Lines of every kind in any order, to try the bounds between blocks. */
export const mixedBlocks = join(line, 9, '\n')

const SCRAPS = [...PREFIXES, ...MARKUP, '\n', '\n\n', '\t', '```', '---', '=', '|-|', '# ', '[r]: u', '<!--', '-->']

/** A few scraps of syntax over and over, so that they meet in every order. */
export const repeatedScraps = fc
  .array(fc.constantFrom(...SCRAPS), { minLength: 3, maxLength: 8 })
  .chain((scraps) => join(fc.constantFrom('\n', 'a', ...scraps), 22))

/** One paragraph, item, quote or table, dense with inline markup. */
export const denseInline = fc
  .tuple(
    fc.constantFrom(
      ['', '\n'],
      ['- ', '\n  '],
      ['> ', '\n> '],
      ['1. x', '\n'],
      ['a|b\n-|-\n|', '|'],
      ['[r]: u\n\n', '\n'],
    ),
    fc.array(inline, { minLength: 1, maxLength: 4 }),
  )
  .map(([[opening, separator], parts]) => opening + parts.join(separator))
