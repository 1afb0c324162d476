import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { checkOut, parseList } from '../../scripts/compare/list.ts'
import { commit, git, read, repository, temporaryFolder, write } from '../support/folders.ts'

test('clones a listed repository at its commit, and refuses a checkout that has moved', () => {
  const origin = repository({ 'AGENTS.md': 'first\n' })
  const [first, second] = [git(origin, 'rev-parse', 'HEAD'), commit(origin, { 'AGENTS.md': 'second\n' })]
  const remote = write(temporaryFolder(), { 'acme/shop': { symlink: origin }, 'list.tsv': `acme/shop\t${first}\n` })
  const [list, folder] = [path.join(remote, 'list.tsv'), temporaryFolder()]
  expect(checkOut(list, folder, remote)).toEqual([path.join(folder, 'acme+shop')])
  expect(read(folder, 'acme+shop/AGENTS.md')).toBe('first\n')
  git(path.join(folder, 'acme+shop'), 'checkout', '--quiet', second)
  expect(() => checkOut(list, folder, remote)).toThrow(`is not at ${first}`)
})

test('names the line of a list that is malformed', () => {
  expect(() => parseList(`acme/shop\t${'0'.repeat(40)}\nacme/till main\n`)).toThrow('line 2 of the list')
})

test('no repository is on two lists', () => {
  const folder = new URL('../../scripts/compare/repositories/', import.meta.url)
  const names = fs
    .readdirSync(folder)
    .flatMap((list) => parseList(fs.readFileSync(new URL(list, folder), 'utf8')).map(({ name }) => name))
  expect(names.length).toBeGreaterThan(120)
  expect(names.filter((name, index) => names.indexOf(name) < index)).toEqual([])
})
