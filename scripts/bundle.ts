// Builds dist/. The result depends on nothing but the source and the lock file, so CI can compare it.
//
//   cli.js             answers what needs no lint, and loads the core for the rest
//   index.js action.js a few lines each, over the core
//   lib/core.cjs       all our code; a module is evaluated when an entry first needs it
//   lib/*.cjs          heavy dependencies, each read on first use
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, join, posix, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild'
import { pageAssets } from '../src/report/html/page-assets.ts'
import { digest } from '../src/util/digest.ts'
import { TYPE_PACKAGES, writeDeclarations } from './packaging/declarations.ts'
import { licenceNotices } from './packaging/licences.ts'

/** Wrappers of the heavy parsers, and the HTML page. Each exports only functions, and is loaded when one is first called. */
const LAZY = [
  'src/markdown/remark.ts',
  'src/text/shell.ts',
  'src/text/yaml.ts',
  'src/text/toml.ts',
  'src/engine/config-pattern.ts',
  'src/report/html/page-assets.ts',
]

/** Packages that a lint never needs, each with its file. One is loaded along with the module that imports it. */
const PACKAGES: Readonly<Record<string, string>> = {
  '@actions/core': 'actions-core',
  '@actions/github': 'actions-github',
  undici: 'undici',
  'vscode-languageserver': 'language-server',
  'vscode-languageserver/node': 'language-server',
}

const CHUNKS = ['./lib/core.cjs', ...LAZY.map((path) => `./${basename(path, '.ts')}.cjs`)]
const LIBRARY = 'src/index.ts'
const ACTION = 'src/action/main.ts'

const exportsOf = async (path: string): Promise<string[]> =>
  Object.keys((await import(pathToFileURL(path).href)) as object)

const lazyModules: Plugin = {
  name: 'lazy-modules',
  setup(bundler) {
    bundler.onLoad({ filter: new RegExp(LAZY.map((path) => basename(path)).join('|')) }, async ({ path }) => {
      if (!LAZY.some((each) => resolve(each) === path)) return undefined
      const stubs = (await exportsOf(path)).map((name) => `export const ${name} = (...args) => load().${name}(...args)`)
      const loader = `let chunk\nconst load = () => (chunk ??= require('./${basename(path, '.ts')}.cjs'))`
      return { contents: [loader, ...stubs].join('\n') }
    })
  },
}

/** Leaves `PACKAGES` out of a build, and notes in `used` the specifier to build each file from. */
const separatePackages = (used: Map<string, string>): Plugin => ({
  name: 'separate-packages',
  setup(bundler) {
    bundler.onResolve({ filter: new RegExp(`^(?:${Object.keys(PACKAGES).join('|')})$`) }, ({ path, kind }) => {
      const name = PACKAGES[path]
      if (name === undefined || kind === 'entry-point') return undefined
      used.set(name, Object.keys(PACKAGES).findLast((each) => PACKAGES[each] === name) ?? path)
      return { path: `./${name}.cjs`, external: true }
    })
  },
})

/** Importing a built-in module evaluates all its lazy getters, such as `fs.promises`; requiring it does not. */
const requiredBuiltIns: Plugin = {
  name: 'required-built-ins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path, kind }) =>
      kind === 'import-statement' ? { path, namespace: 'built-in' } : undefined,
    )
    bundler.onLoad({ filter: /^/, namespace: 'built-in' }, ({ path }) => ({
      contents: `module.exports = require('${path}')`,
    }))
  },
}

/**
 * What cli.js imports dynamically comes from the core, and is noted in `modules`. The two have their own copies of the
 * modules that both import, so only plain data may pass between them.
 */
const importsFromCore = (modules: Set<string>): Plugin => ({
  name: 'imports-from-core',
  setup(bundler) {
    bundler.onResolve({ filter: /\.ts$/ }, ({ path, kind, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined
      const folder = resolveDir.slice(process.cwd().length + 1).replaceAll('\\', '/')
      return { path: posix.join(folder, path), namespace: 'core' }
    })
    bundler.onLoad({ filter: /^/, namespace: 'core' }, ({ path }) => {
      modules.add(path)
      const load = `require('./src/cli/code-cache.ts').requireCompiled(require.resolve('./lib/core.cjs'))`
      return { contents: `module.exports = ${load}['${path}']()`, resolveDir: '.' }
    })
  },
})

/** The bundle has neither the page's source nor a compiler, so it carries the result. */
const compiledPage: Plugin = {
  name: 'compiled-page',
  setup(bundler) {
    bundler.onLoad({ filter: /page-assets\.ts$/ }, () => ({
      contents: `export const pageAssets = () => (${JSON.stringify(pageAssets())})`,
    }))
  },
}

function sourceId(): string {
  const files = ['src', 'rules'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  )
  const hashes = [...files, 'package-lock.json']
    .filter((path) => statSync(path).isFile())
    .map((path) => digest(readFileSync(path)))
  return digest(hashes.sort().join(''))
}

const bundles: Metafile[] = []
const define = { BUNDLE_ID: JSON.stringify(sourceId()) }

async function bundle(options: BuildOptions): Promise<void> {
  const { metafile } = await build({
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'cjs',
    mainFields: ['module', 'main'],
    external: CHUNKS,
    // A script that is compiled from the code cache has no `import()`.
    supported: { 'dynamic-import': false },
    // Node scans all of a file that it loads, so its size is time.
    minify: true,
    lineLimit: 200,
    logLevel: 'warning',
    define,
    ...options,
    metafile: true,
  })
  bundles.push(metafile)
}

const DEFINE_REQUIRE = `import { createRequire } from 'node:module'\nconst require = createRequire(import.meta.url)`
const IN_LIB = { outdir: 'dist/lib', outExtension: { '.js': '.cjs' } }

rmSync('dist', { recursive: true, force: true })

const modules = new Set([LIBRARY, ACTION])
await bundle({
  entryPoints: ['src/cli/main.ts'],
  outfile: 'dist/cli.js',
  format: 'esm',
  banner: { js: DEFINE_REQUIRE },
  plugins: [requiredBuiltIns, importsFromCore(modules)],
})
chmodSync('dist/cli.js', 0o755)

const packages = new Map<string, string>()
const loaders = [...modules].sort().map((path) => `exports['${path}'] = () => require('./${path}')`)
await bundle({
  stdin: { contents: [`'use strict'`, ...loaders].join('\n'), resolveDir: '.' },
  outfile: 'dist/lib/core.cjs',
  plugins: [lazyModules, separatePackages(packages)],
})
const entryPoints = Object.fromEntries(LAZY.map((path) => [basename(path, '.ts'), path]))
await bundle({ ...IN_LIB, entryPoints, plugins: [compiledPage] })
// The loop also visits the packages that these import.
for (const [name, specifier] of packages) {
  await bundle({ ...IN_LIB, entryPoints: { [name]: specifier }, plugins: [separatePackages(packages)] })
}

const names = (await exportsOf(resolve(LIBRARY))).join(', ')
writeFileSync('dist/index.js', `import core from './lib/core.cjs'\nexport const { ${names} } = core['${LIBRARY}']()\n`)
// An import would first scan the whole core for the names of its exports.
writeFileSync('dist/action.js', `${DEFINE_REQUIRE}\nrequire('./lib/core.cjs')['${ACTION}']()\n`)
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licenceNotices(bundles, TYPE_PACKAGES))
writeDeclarations(LIBRARY, 'dist/types')
