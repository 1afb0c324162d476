import { describe, expect, test } from 'vitest'
import { findingsOf } from '../support/lint.ts'
import { RUNNER_CASES } from './runner-cases.ts'

describe.for(RUNNER_CASES)('$program', ({ files, runs, fails }) => {
  const check = (command) => findingsOf('stale-command', { ...files, 'AGENTS.md': `Run \`${command}\`.\n` })

  test.for(runs)('does not warn of %s', async (command) => {
    expect((await check(command)).filter(({ severity }) => severity !== 'note')).toEqual([])
  })

  test.for(fails)('reports %s', async (command) => {
    const found = (await check(command)).map(({ severity, message }) => `${severity} ${message}`)
    expect(found).toEqual([expect.stringMatching(/^warning .*(?:cannot run|will not work)|^note .*may not run/)])
  })
})
