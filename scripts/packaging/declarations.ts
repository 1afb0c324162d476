import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, posix } from 'node:path'

const RELATIVE_IMPORT = /(from |import\()(['"])(\.[^'"]+)\.ts\2/g

/** Writes the declarations of `entry`, and of the modules that those import, to `outFolder`. */
export function writeDeclarations(entry: string, outFolder: string): void {
  const all = mkdtempSync(join(tmpdir(), 'agentsmd-check-types-'))
  try {
    const flags = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--newLine', 'lf']
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags, '--rootDir', '.', '--outDir', all], {
      stdio: 'inherit',
    })
    // The loop also visits what is added to the set on the way.
    const reached = new Set([entry.replace(/\.ts$/, '')])
    for (const module of reached) {
      const text = readFileSync(join(all, `${module}.d.ts`), 'utf8')
      for (const [, , , path = ''] of text.matchAll(RELATIVE_IMPORT)) reached.add(posix.join(module, '..', path))
      const file = join(outFolder, `${module}.d.ts`)
      mkdirSync(dirname(file), { recursive: true })
      writeFileSync(file, text.replace(RELATIVE_IMPORT, '$1$2$3.js$2'))
    }
  } finally {
    rmSync(all, { recursive: true, force: true })
  }
}
