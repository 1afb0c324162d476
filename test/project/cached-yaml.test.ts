import { afterEach, expect, test, vi } from 'vitest'
import { Parser } from 'yaml'
import { parseCachedYaml } from '../../src/project/ci/cached-yaml.ts'
import { parseYamlFile } from '../../src/text/yaml.ts'
import { Tree } from '../../src/tree/tree.ts'
import { temporaryFolder } from '../support/folders.ts'

afterEach(() => vi.restoreAllMocks())

/** What the second of two runs reads, and whether it parsed. */
function secondRun(text, path = 'ci.yml') {
  const folder = temporaryFolder()
  // Unit tests share loaded modules, so a module mock would miss one that an earlier file has loaded.
  const parse = vi.spyOn(Parser.prototype, 'parse')
  const run = () => {
    parse.mockClear()
    const tree = Tree.inMemory({})
    tree.cache.open(folder, 'test')
    const yaml = parseCachedYaml(tree, path, text)
    const offset = yaml.offsetOf?.(['steps', 1])
    tree.cache.close()
    return { value: yaml.value, error: yaml.error, offset, parsed: parse.mock.calls.length > 0 }
  }
  run()
  return run()
}

test('a workflow and its offsets are parsed once', () => {
  const text = 'steps:\n  - make\n  - make lint && make test\n'
  expect(secondRun(text)).toEqual({ value: { steps: ['make', 'make lint && make test'] }, offset: 20, parsed: false })
})

test.each(['limit: .inf\n', 'a: &self [*self]\n', 'a: [\n', ''])(
  '%j, which JSON does not hold, stays as it is',
  (text) => {
    const { value, error } = parseYamlFile(text)
    expect(secondRun(text)).toMatchObject({ error })
    expect(secondRun(text).value).toEqual(value)
  },
)

test('an environment file is never stored', () => {
  expect(secondRun('password: hunter2\n', '.env').parsed).toBe(true)
})
