import fc from 'fast-check'
import { expect, test } from 'vitest'
import { commandReferences } from '../../rules/stale-command/extract.ts'
import { parseInvocation } from '../../src/project/ecosystems/index.ts'
import { pathInCode, pathInLink } from '../../src/references/path-syntax.ts'
import { pathReferences } from '../../rules/stale-path/extract.ts'
import { parseShell } from '../../src/text/shell.ts'
import { taskMentions } from '../../src/references/task-mentions.ts'
import { parseDocument } from '../../src/markdown/parse.ts'
import { runsOf } from '../support/runs.ts'

const RUNS = { seed: 4, numRuns: Number(process.env.FUZZ_RUNS ?? runsOf(300)) }

const joined = (pieces, maxLength) =>
  fc
    .array(
      fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'grapheme', maxLength: 2 })),
      {
        maxLength,
        size: 'max',
      },
    )
    .map((parts) => parts.join(''))

const path = joined(
  ['src/', 'a', '.ts', '.md', '/', '../', './', '文档', ' ', '%20', '%', '#', ':1', '\\', 'mdc:', 'e\u0301'],
  6,
)
const command = fc
  .tuple(
    fc.constantFrom('npm ', 'pnpm ', 'yarn ', 'bun ', 'make ', 'just ', 'cd ', 'node ', '$ A=1 npm '),
    joined(
      [
        'run ',
        'seed ',
        'install ',
        '--filter ',
        '--filter=',
        '-C ',
        'workspace ',
        '&& ',
        'make ',
        '"',
        '# ',
        '\\\n',
        '\n',
        'a/b.js ',
      ],
      6,
    ),
  )
  .map((parts) => parts.join(''))
const markdown = fc
  .array(
    fc.oneof(
      fc.oneof(path, command).map((code) => `\`${code}\``),
      path.map((url) => `[a](${url})`),
      path.map((url) => `\n\n[a]: <${url}>\n`),
      command.map((line) => `\n\`\`\`sh\n${line}\n\`\`\`\n`),
      joined(
        [
          '\n- ',
          '\n> ',
          '\n\n',
          '\n# ',
          '|a|\n|-|\n|',
          'You must follow ',
          'the a-b skill',
          'Run the tests. ',
          '必须',
          ' ',
        ],
        3,
      ),
    ),
    { maxLength: 8 },
  )
  .map((parts) => parts.join('').replaceAll('\r', ''))

function expectInside({ start, end }, text) {
  expect(0 <= start && start < end && end <= text.length, `${start}-${end} of ${text.length}`).toBe(true)
}

test('shell words are the text that they point at, and a call holds its names', () => {
  fc.assert(
    fc.property(command, (line) => {
      for (const { words } of parseShell(line)) {
        for (const word of words) expect(line.slice(word.start, word.end).replace(/["']/g, '')).toBe(word.text)
        const call = parseInvocation(words)
        if (call) expectInside(call, line)
        for (const name of call?.names ?? []) expect(call.start < name.start && name.end <= call.end).toBe(true)
      }
    }),
    RUNS,
  )
})

test('a path lies inside its text and is in NFC', () => {
  fc.assert(
    fc.property(path, (text) => {
      for (const found of [pathInCode(text), pathInLink(text)].filter(Boolean)) {
        expectInside(found, text)
        expect(found.path).toBe(found.path.normalize('NFC'))
      }
    }),
    RUNS,
  )
})

test('every analysis is plain data that points inside the document', () => {
  fc.assert(
    fc.property(markdown, (text) => {
      const document = parseDocument(text)
      const [paths, commands] = [pathReferences.run(document, text).references, commandReferences.run(document, text)]
      const found = [...paths, ...commands, ...taskMentions.run(document, text).demands]
      expect(JSON.parse(JSON.stringify(found))).toStrictEqual(found)
      for (const range of found) expectInside(range, text)
      for (const { start, end, runner, selectors } of commands) {
        expect(text.slice(start, end).replace(/["']/g, '').startsWith(runner)).toBe(true)
        for (const selector of selectors) expect(start < selector.start && selector.end <= end).toBe(true)
      }
      // A fix replaces this range, so it must hold the path and nothing else.
      for (const { start, end, path: named } of paths.filter(({ inexact }) => !inexact)) {
        const written = text.slice(start, end)
        const read = [pathInCode(written), pathInCode(`${written}/`), pathInLink(written)]
        expect([written, ...read.map((candidate) => candidate?.path)]).toContain(named)
      }
    }),
    RUNS,
  )
})
