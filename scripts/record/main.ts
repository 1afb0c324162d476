// The half of the recorder that has a network: it installs the tool, then hands over to replay.ts in isolation.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { exitWith } from './exit.ts'
import { install } from './install.ts'
import { assertCanIsolate, assertNothingInherited, runIsolated } from './isolation.ts'
import { readOptions } from './options.ts'

await exitWith(async () => {
  const args = process.argv.slice(2)
  const { driver, version, installed } = readOptions(args)
  assertCanIsolate()
  const temporary = fs.realpathSync(os.tmpdir())
  assertNothingInherited(temporary)

  const workspace = fs.mkdtempSync(path.join(temporary, 'record-'))
  try {
    const prefix = path.resolve(installed ?? path.join(workspace, 'tool'))
    if (installed === undefined) install(driver, version, prefix)
    const replay = fileURLToPath(new URL('replay.ts', import.meta.url))
    const node = [process.execPath, '--import', import.meta.resolve('tsx')]
    return await runIsolated([...node, replay, workspace, prefix, ...args], workspace)
  } finally {
    fs.rmSync(workspace, { recursive: true, force: true, maxRetries: 3 })
  }
})
