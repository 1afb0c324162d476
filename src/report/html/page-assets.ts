// Only source that runs unbundled comes here: the bundler calls this once and puts the result in its place.
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'

function compile(name: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`page/${name}`, import.meta.url))],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2023',
    mainFields: ['module', 'main'],
    write: false,
  })
  return outputFiles.map(({ text }) => text.trim()).join('')
}

/** The page's script and style sheet, ready to be inlined. */
export const pageAssets = (): { script: string; style: string } => ({
  script: compile('main.ts'),
  style: compile('page.css'),
})
