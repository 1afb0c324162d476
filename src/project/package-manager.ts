import { child } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'

const PACKAGE_MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'] as const

export type PackageManager = (typeof PACKAGE_MANAGERS)[number]

/** A package manager that a folder uses, and the file that shows it. */
export interface ManagerInUse {
  name: PackageManager
  evidence: string
}

const OWN_FILES: Record<PackageManager, readonly string[]> = {
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
}

/** The files that show a program to be in use as the package manager. */
export const filesOf = (program: string): readonly string[] =>
  PACKAGE_MANAGERS.flatMap((name) => (name === program ? OWN_FILES[name] : []))

/** The declared one first, then any other that has a lock file here. */
export function managersIn(tree: Tree, folder: string, declaration: string | undefined): ManagerInUse[] {
  const declared = PACKAGE_MANAGERS.find((name) => declaration?.split('@', 1)[0] === name)
  const names = tree.list(folder)
  const found = PACKAGE_MANAGERS.flatMap((name) => {
    const file = OWN_FILES[name].find((own) => names.includes(own))
    return file === undefined ? [] : [{ name, evidence: child(folder, file) }]
  })
  if (declared === undefined) return found
  const first = found.find(({ name }) => name === declared) ?? {
    name: declared,
    evidence: child(folder, 'package.json'),
  }
  return [first, ...found.filter((other) => other !== first)]
}

/** The shortest spelling that is sure to run the script: `bun test` and `bun build` are Bun's own commands. */
export const scriptCommand = (manager: PackageManager, script: string): string =>
  script === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${script}`
