// Installs a tool, then tries our hook against it in the recorder's isolation: TOOL [FOLDER that has it installed [WORDS of a scenario's name]].
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { oneOf } from '../../src/util/usage-error.ts'
import { driverFor } from '../record/drivers/index.ts'
import { exitWith } from '../record/exit.ts'
import { install } from '../record/install.ts'
import { assertCanIsolate, assertNothingInherited, runIsolated } from '../record/isolation.ts'
import { WRITERS } from './writers.ts'

await exitWith(async () => {
  const [name = '', installed, only = ''] = process.argv.slice(2)
  const tool = oneOf('tool', name, Object.keys(WRITERS))
  assertCanIsolate()
  const temporary = fs.realpathSync(os.tmpdir())
  assertNothingInherited(temporary)

  const workspace = fs.mkdtempSync(path.join(temporary, 'try-hooks-'))
  try {
    const prefix = path.resolve(installed ?? path.join(workspace, 'tool'))
    if (installed === undefined) install(driverFor(tool), 'latest', prefix)
    const trial = fileURLToPath(new URL('trial.ts', import.meta.url))
    const node = [process.execPath, '--import', import.meta.resolve('tsx')]
    return await runIsolated([...node, trial, workspace, prefix, tool, only], workspace)
  } finally {
    fs.rmSync(workspace, { recursive: true, force: true, maxRetries: 3 })
  }
})
