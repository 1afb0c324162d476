// Keeps V8's compiled code between runs. V8 runs it unchecked, so it lives in the user's cache folder and never in a repository.
import { createHash } from 'node:crypto'
import { lstatSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { Script } from 'node:vm'
import { removeOldFiles, writeAtomically } from '../tree/cache-files.ts'
import { quietly, withSlashes } from '../tree/disk.ts'
import { repositoryAround } from '../tree/git.ts'
import { isWithin } from '../tree/paths.ts'
import { getOrInsert } from '../util/collections.ts'
import { digest } from '../util/digest.ts'

type Wrapper = (module: { exports: unknown }, exports: unknown, require: (id: string) => unknown) => void

/** A file holds a checksum, the CPU time of the run that wrote it, and the code. */
const CHECKSUM_BYTES = 20
const HEADER_BYTES = CHECKSUM_BYTES + 8
/** V8 compiles a function at its first call, so a run that is this much longer has more code to offer. */
const LONGER = 2
/** In a long-lived process V8 discards the code that has not run lately. */
const MAX_UPTIME_S = 30

/** Node 20 optimises more eagerly than a run of a few seconds repays, and compiles each pattern twice. */
const SHORT_RUN_FLAGS = ['--no-turbo-inlining', '--interrupt-budget=1500000', '--no-regexp-tier-up']

const modules = new Map<string, unknown>()
let folder: string | undefined

/** Nothing where the variables point into a checkout, as in some CI jobs: a commit could then supply the files. */
function userCacheFolder(): string | undefined {
  const { NODE_DISABLE_COMPILE_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  const base = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache')
  const own = join(base, 'agentsmd-check')
  if (NODE_DISABLE_COMPILE_CACHE || !isAbsolute(own)) return undefined
  const path = withSlashes(own)
  return isWithin(withSlashes(process.cwd()), path) || repositoryAround(path) !== undefined ? undefined : own
}

/** It covers the inode and time of this very installation of `source`, so a file from elsewhere never passes. */
function checksummer(source: string): (data: Uint8Array) => Buffer {
  const { ino, ctimeNs, size } = statSync(source, { bigint: true })
  return (data) => createHash('sha1').update(`${ino} ${ctimeNs} ${size}`).update(data).digest()
}

function readPrivate(file: string): Buffer | undefined {
  const stats = lstatSync(file)
  const isPrivate = !process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0)
  return stats.isFile() && isPrivate ? readFileSync(file) : undefined
}

function compile(source: string): Script {
  const checksum = checksummer(source)
  const code = `(function (module, exports, require) {${readFileSync(source, 'utf8')}\n})`
  if (folder === undefined) return new Script(code, { filename: source })
  const file = join(folder, `${basename(source, '.cjs')}-${digest(`${source} ${process.version} ${process.arch}`)}`)
  const stored = quietly(() => readPrivate(file))
  const isIntact = stored && checksum(stored.subarray(CHECKSUM_BYTES)).equals(stored.subarray(0, CHECKSUM_BYTES))
  const script = new Script(code, {
    filename: source,
    cachedData: isIntact ? stored.subarray(HEADER_BYTES) : undefined,
  })
  const storedTime = isIntact && !script.cachedDataRejected ? stored.readDoubleLE(CHECKSUM_BYTES) : 0

  process.once('exit', () => {
    const time = process.cpuUsage().user
    if (time < storedTime * LONGER || process.uptime() > MAX_UPTIME_S || process.argv.includes('--no-cache')) return
    quietly(() => {
      const body = Buffer.concat([Buffer.alloc(HEADER_BYTES - CHECKSUM_BYTES), script.createCachedData()])
      body.writeDoubleLE(time)
      writeAtomically(file, Buffer.concat([checksum(body), body]))
      removeOldFiles(file)
    })
  })
  return script
}

function load(source: string): unknown {
  return getOrInsert(modules, source, () => {
    const module = { exports: {} }
    const builtIn = createRequire(source)
    const wrapper = compile(source).runInThisContext() as Wrapper
    wrapper(module, module.exports, (id) => (id.startsWith('./') ? load(join(dirname(source), id)) : builtIn(id)))
    return module.exports
  })
}

/** `require` for the CommonJS files of the bundle. The bundler routes the entry's dynamic imports through it. */
export function requireCompiled(source: string): unknown {
  if (modules.size === 0) {
    folder = quietly(userCacheFolder)
    // Stored code is valid for one set of flags.
    if (process.versions.node.startsWith('20.')) setFlagsFromString(SHORT_RUN_FLAGS.join(' '))
  }
  return load(source)
}
