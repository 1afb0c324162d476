import fc from 'fast-check'
import { expect, test } from 'vitest'
import { PathIndex } from '../../src/project/path-index.ts'
import { foldersDownTo } from '../../src/tree/paths.ts'

const path = fc
  .array(fc.constantFrom('a', 'b', 'ab', '文'), { minLength: 1, maxLength: 4 })
  .map((names) => names.join('/'))

test('finds what a scan of every file and folder finds', () => {
  fc.assert(
    fc.property(fc.uniqueArray(path), path, fc.constantFrom('', '.ts'), (stems, stem, ending) => {
      const files = stems.map((name) => `${name}.ts`).sort()
      const all = new Set(files.flatMap((file) => foldersDownTo(file)))
      const expected = [...all].filter((other) => `/${other}`.endsWith(`/${stem}${ending}`))
      expect(new PathIndex(files).endingWith(stem + ending).toSorted()).toEqual(expected.sort())
    }),
    { seed: 4, numRuns: 300 },
  )
})
