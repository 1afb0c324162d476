import fs from 'node:fs'
import { expect, test } from 'vitest'
import { bytesOf } from '../scripts/record/cases.ts'
import { findingsOf } from './support/lint.ts'

const folder = new URL('cases/', import.meta.url)
const cases = fs
  .readdirSync(folder)
  .filter((name) => name.endsWith('.json'))
  .flatMap((name) => JSON.parse(fs.readFileSync(new URL(name, folder), 'utf8')))

// A case says what it is about. The snapshot holds all that is reported, so that a stray finding fails too.
test.for(cases)('$name', async ({ files, symlinks = {}, expect: expected, forbid, allowNotes, allowWarnings }) => {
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
  const allowed = allowWarnings ? ['note', 'warning'] : allowNotes ? ['note'] : []
  const isForbidden = ({ rule, severity }) =>
    (forbid.includes(rule) || forbid.includes('*')) && !allowed.includes(severity)
  expect({ missing: expected.filter((each) => !isFound(each)), forbidden: findings.filter(isForbidden) }).toEqual({
    missing: [],
    forbidden: [],
  })
  expect(
    findings.map(
      ({ severity, rule, path, line, column, message }) => `${severity} ${rule} ${path}:${line}:${column} ${message}`,
    ),
  ).toMatchSnapshot()
})
