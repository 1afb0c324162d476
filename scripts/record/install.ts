import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import * as v from 'valibot'
import { UsageError } from '../../src/util/usage-error.ts'
import type { Driver } from './drivers/driver.ts'

interface Registry {
  /** Install scripts and source builds stay off, so that none of the tool's code runs while there is a network. */
  commands(name: string, version: string, prefix: string): [string, ...string[]][]
  /** The folder in the prefix from which `Driver.program` starts. */
  base: string
  version(name: string, prefix: string): string | undefined
}

const NPM_FLAGS = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error']

const REGISTRIES: Record<NonNullable<Driver['registry']>, Registry> = {
  npm: {
    commands: (name, version, prefix) => [['npm', 'install', ...NPM_FLAGS, '--prefix', prefix, `${name}@${version}`]],
    base: 'node_modules',
    version(name, prefix) {
      const manifest = fs.readFileSync(path.join(prefix, 'node_modules', name, 'package.json'), 'utf8')
      return v.parse(v.object({ version: v.string() }), JSON.parse(manifest)).version
    },
  },
  PyPI: {
    commands: (name, version, prefix) => [
      ['python3', '-m', 'venv', prefix],
      [`${prefix}/bin/pip`, 'install', '--only-binary=:all:', version === 'latest' ? name : `${name}==${version}`],
    ],
    base: '',
    version(name, prefix) {
      const [python = ''] = fs.readdirSync(path.join(prefix, 'lib'))
      const installed = fs.readdirSync(path.join(prefix, 'lib', python, 'site-packages')).join('\n')
      return new RegExp(`^${name.replaceAll('-', '_')}-(.+)\\.dist-info$`, 'm').exec(installed)?.[1]
    },
  },
}

export function install({ package: name, registry = 'npm' }: Driver, version: string, prefix: string): void {
  console.error(`Installing ${name}@${version}`)
  for (const [program, ...args] of REGISTRIES[registry].commands(name, version, prefix)) {
    const { status } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'inherit'] })
    if (status !== 0) throw new UsageError(`Could not install ${name}@${version} from ${registry}.`)
  }
}

export function findInstalled(driver: Driver, prefix: string): { program: string; version: string } {
  const registry = REGISTRIES[driver.registry ?? 'npm']
  const program = path.join(prefix, registry.base, driver.program)
  const version = fs.existsSync(program) ? registry.version(driver.package, prefix) : undefined
  if (version === undefined) throw new UsageError(`The program of ${driver.package} is not at ${program}.`)
  return { program, version }
}
