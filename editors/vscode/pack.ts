// Packs the extension with the linter of dist/: `npm run vsix [-- FILE]`.
import { execFileSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { build } from 'esbuild'
import project from '../../package.json' with { type: 'json' }
import { licenceNotices } from '../../scripts/packaging/licences.ts'
import manifest from './manifest.json' with { type: 'json' }

/** Fetched when it is needed, as it would triple the size of every install. Later versions need Node 22. */
const VSCE = '@vscode/vsce@3.9.2'

const { name, version, description, license } = project
const output = resolve(process.argv[2] ?? `${name}-${version}.vsix`)
const stage = mkdtempSync(join(tmpdir(), 'agentsmd-vsix-'))
const put = (file: string, text: string): void => writeFileSync(join(stage, file), text)

try {
  const { metafile } = await build({
    entryPoints: ['editors/vscode/extension.ts'],
    outdir: stage,
    bundle: true,
    minify: true,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
    metafile: true,
  })
  cpSync('dist', join(stage, 'server/dist'), { recursive: true })
  cpSync('LICENSE', join(stage, 'LICENSE'))
  cpSync('editors/vscode/README.md', join(stage, 'README.md'))
  put('server/package.json', JSON.stringify({ type: 'module' }))
  put('package.json', JSON.stringify({ name, version, description, license, ...manifest }))
  put('THIRD-PARTY-LICENSES.txt', licenceNotices([metafile], []))
  put('.vscodeignore', 'server/dist/{action.js,index.js,lib/actions-*,types/**}\n')
  const flags = ['--no-dependencies', '--allow-missing-repository', '--out', output]
  // npm names its own script, so no shell is needed on Windows.
  const npm = process.env.npm_execpath ?? ''
  execFileSync(process.execPath, [npm, 'exec', '--yes', '--', VSCE, 'package', ...flags], {
    cwd: stage,
    stdio: 'inherit',
  })
} finally {
  rmSync(stage, { recursive: true, force: true })
}
