import { expect, test } from 'vitest'
import { parseShell } from '../../src/text/shell.ts'

const texts = (words) => words.map(({ text }) => text).join(' ')

test.for<[string, string[]]>([
  ['CI=1 \\\n  npm run \\\n  verify', ['npm run verify']],
  ['if npm run a; then make b; fi', ['npm run a', 'make b']],
  ['echo "$(npm run a)"', ['echo $(npm run a)', 'npm run a']],
  ['$ sudo env A=1 make a > log 2>&1', ['make a']],
  ['pnpm --filter <package name> test', ['pnpm --filter <package name> test']],
  ['go test ${{ matrix.flags }} ./...', ['go test ${{ matrix.flags }} ./...']],
  ['npm\u00a0run\u202fa', ['npm run a']],
  ['  cat <<EOF\n  make a\n  EOF\n  make b', ['cat', 'make b']],
  ["make a\nIt isn't done\nmake b", ['make a', 'It isnt done', 'make b']],
])('reads %j', ([script, commands]) => {
  expect(parseShell(script).map(({ words }) => texts(words))).toEqual(commands)
})

test('endless nesting does not throw', () => {
  expect(texts(parseShell(`make a\n${'$('.repeat(3000)}`)[0].words)).toBe('make a')
})

test('a change of folder ends with its subshell', () => {
  const commands = parseShell('cd a\n(cd b && make)\nmake\npushd c; popd; make')
  const runs = commands.filter(({ words }) => words[0].text === 'make')
  expect(runs.map(({ directories }) => texts(directories))).toEqual(['a b', 'a', 'a'])
})

test.for<[string, boolean]>([
  ['make', false],
  ['make || true', true],
  ['make || { echo no; exit 1; }', false],
  ['test -f a || make', true],
  ['if make; then echo yes; fi', true],
  ['if ! make; then exit 1; fi', false],
])('in %j, make is optional: %s', ([script, optional]) => {
  expect(parseShell(script).find(({ words }) => words[0].text === 'make').optional).toBe(optional)
})
