import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { materialise, parseRecording } from '../../scripts/record/cases.ts'
import { explain } from '../../src/index.ts'
import { temporaryFolder } from '../support/folders.ts'

const folder = new URL('../recordings/', import.meta.url)
const recordings = fs
  .readdirSync(folder)
  .map((name) => parseRecording(fs.readFileSync(new URL(name, folder), 'utf8')))
  .map((recording) => ({ ...recording, cases: recording.cases.filter(({ name }) => /^(?:add-on|skill)-/.test(name)) }))
  .filter(({ cases }) => cases.length > 0)

/** Which of two files with one name survives depends on the order of the file system. */
const eitherOne = (probe) => probe.replace(/^(In \w+) (?:one|two)\.$/, '$1')

/** V1 drops a subagent whose YAML it fails to repair, and lists it bare where it has nothing to try. We take both for the second. */
const NOT_MODELLED = ['opencode-v1 ag-run-on']

// The cases were recorded on Linux, and some need a file system that tells letter case apart.
describe.runIf(process.platform === 'linux').for(recordings)('$tool $version', ({ tool, cases }) => {
  test.for(cases)('$name', async (recorded) => {
    const root = temporaryFolder()
    materialise(root, recorded)
    const { contexts } = await explain({
      cwd: path.join(root, recorded.cwd),
      tools: [tool],
      home: true,
      env: { HOME: path.join(root, recorded.home) },
      reads: recorded.read?.map((read) => path.join(root, read)),
    })
    const shown = contexts[0].addOns.flatMap(({ name, state, path: found }) => {
      const text = fs.readFileSync(path.resolve(root, recorded.gitRoots[0], found), 'utf8')
      if (recorded.command) return name === recorded.command && state !== 'dropped' ? [text] : []
      if (state === 'listed') return [name, text]
      return state === 'name-only' ? [name, tool === 'codex' ? found : ''] : []
    })
    const seen = recorded.probes.filter(
      (probe) => !NOT_MODELLED.includes(`${tool} ${probe}`) && shown.some((text) => text.includes(probe)),
    )
    expect(seen.map(eitherOne)).toEqual(recorded.expect.probesSeen.map(eitherOne))
  })
})
