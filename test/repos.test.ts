import fs from 'node:fs'
import { expect, test } from 'vitest'
import { bytesOf } from '../scripts/record/cases.ts'
import { findingsOf } from './support/lint.ts'

const cases = JSON.parse(fs.readFileSync(new URL('cases/repos.json', import.meta.url), 'utf8'))

test.for(cases)('$name', async ({ files, symlinks = {}, expect: expected, forbid, allowNotes }) => {
  const findings = await findingsOf(undefined, {
    ...Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content, '')])),
    ...Object.fromEntries(Object.entries(symlinks).map(([path, symlink]) => [path, { symlink }])),
  })
  const isFound = ({ rule, path, severity }) =>
    findings.some(
      (each) =>
        each.rule === rule &&
        each.severity === (severity ?? each.severity) &&
        (path === null || [each, ...each.related].some((place) => place.path === path)),
    )
  const isForbidden = ({ rule, severity }) =>
    (forbid.includes(rule) || forbid.includes('*')) && !(allowNotes && severity === 'note')
  expect({ missing: expected.filter((each) => !isFound(each)), forbidden: findings.filter(isForbidden) }).toEqual({
    missing: [],
    forbidden: [],
  })
})
