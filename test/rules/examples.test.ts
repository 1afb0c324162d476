import { describe, expect, test } from 'vitest'
import { RULES } from '../../rules/index.ts'
import { lintWith } from '../support/lint.ts'

const expand = (content) =>
  content.repeat && content.times ? content.text + content.repeat.repeat(content.times) : content

describe.for(RULES)('$id', (rule) => {
  test('documents an example that it reports', () => {
    expect(rule.examples.some(({ findings }) => findings.length > 0)).toBe(true)
  })

  test.for(rule.examples)('$title', async ({ files, home, findings }) => {
    const inHome = Object.entries(home ?? {}).map(([path, text]) => [`/home/user/${path}`, text])
    const all = Object.fromEntries([
      ...Object.entries(files).map(([path, content]) => [path, expand(content)]),
      ...inHome,
    ])
    expect(await lintWith(rule, all, { home: home !== undefined })).toEqual(findings)
  })
})
