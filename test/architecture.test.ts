import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

const root = fileURLToPath(new URL('..', import.meta.url))

/** A folder may import from itself and from earlier rows. */
const LAYERS = [
  ['util'],
  ['text'],
  ['tree'],
  ['history', 'last-run'],
  ['markdown', 'project'],
  ['agents'],
  ['prose'],
  ['references'],
  ['repository'],
  ['rule'],
  ['engine'],
  ['explain', 'fix', 'review'],
  ['rules'],
  ['report'],
  ['api'],
  ['lsp', 'hooks'],
  ['index.ts', 'cli', 'action'],
]

const partOf = (file) => file.split(/[\\/]/).find((name) => name !== 'src')
const layerOf = (part) => LAYERS.findIndex((parts) => parts.includes(part))

const sourceFiles = ['src', 'rules']
  .flatMap((folder) =>
    fs.readdirSync(path.join(root, folder), { recursive: true }).map((name) => path.join(folder, name)),
  )
  .filter((file) => file.endsWith('.ts'))

test('imports run one way', () => {
  const backwards = sourceFiles.flatMap((file) => {
    const imports = [...fs.readFileSync(path.join(root, file), 'utf8').matchAll(/from '(\.[^']+\.ts)'/g)]
    const parts = imports.map(([, target]) => partOf(path.join(path.dirname(file), target)))
    return parts
      .filter((part) => part !== partOf(file) && layerOf(part) >= layerOf(partOf(file)))
      .map((part) => `${file} imports ${part}`)
  })
  expect([...new Set(backwards)]).toEqual([])
})
