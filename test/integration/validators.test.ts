import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { cli } from '../support/cli.ts'
import { read, repository, temporaryFolder, write } from '../support/folders.ts'
import { PROJECT, recipeWith, run, succeed } from '../support/programs.ts'
import { CLEAN, MANY_KINDS } from '../support/samples.ts'

/** The program exits 0 whatever it finds, so its own log is read. */
function githubObjections(sarif) {
  const folder = write(temporaryFolder(), { 'in.sarif': sarif })
  succeed(folder, ['sarif-multitool', 'validate', 'in.sarif', '--rule-kind', 'Gh', '-o', 'out.sarif'])
  const [{ results, invocations }] = JSON.parse(read(folder, 'out.sarif').replace(/^\ufeff/, '')).runs
  expect(invocations).toMatchObject([{ executionSuccessful: true }])
  return results.map(({ ruleId, message }) => `${ruleId} ${message.arguments?.join(' ')}`)
}

test("sarif-multitool's GitHub rules accept our SARIF, and do refuse a result without a place", () => {
  const [many, none] = [MANY_KINDS, CLEAN].map((files) => cli(repository(files), '--format', 'sarif').stdout)
  expect(githubObjections(many)).toEqual([])
  expect(githubObjections(none)).toEqual([])
  const log = JSON.parse(many)
  delete log.runs[0].results[0].locations
  expect(githubObjections(JSON.stringify(log))).not.toEqual([])
})

test('actionlint accepts our workflows', () => {
  expect(run(PROJECT, ['actionlint'])).toMatchObject({ status: 0, output: '' })
})

test('actionlint accepts the workflow in the docs, and checks it against action.yml', () => {
  const lintAsLocal = (workflow) =>
    run(
      repository({
        '.github/workflows/agents.yml': workflow.replace('OWNER/agentsmd-check@COMMIT', './'),
        'action.yml': fs.readFileSync(path.join(PROJECT, 'action.yml')),
        'dist/action.js': '',
      }),
      ['actionlint'],
    )
  for (const words of ['review-endpoint', 'suggest: true'])
    expect(lintAsLocal(recipeWith(words))).toMatchObject({ status: 0, output: '' })
  const workflow = recipeWith('upload-sarif')
  expect(lintAsLocal(workflow)).toMatchObject({ status: 0, output: '' })
  expect(lintAsLocal(workflow.replaceAll('outputs.sarif-file', 'outputs.sarif')).output).toContain(
    '"sarif" is not defined',
  )
})
