import { expect, test } from 'vitest'
import { cli } from '../support/cli.ts'
import { git, repository, temporaryFolder } from '../support/folders.ts'
import { CLEAN } from '../support/samples.ts'

test('a folder that only holds repositories says so', () => {
  const folder = temporaryFolder()
  for (const name of ['shop', 'tools']) git(folder, 'clone', '--quiet', repository(CLEAN), name)
  expect(cli(folder).stdout).toMatch(
    /^This folder holds 2 repositories \(shop and tools\) and no instructions of its own; run agentsmd-check in each\.\nNothing was checked\.\n/,
  )
})
