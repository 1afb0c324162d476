import { child } from '../../../tree/paths.ts'
import type { Session } from '../../session.ts'

export function personalFolder(session: Session, app = 'opencode'): string | undefined {
  const base = session.personal('.config', 'XDG_CONFIG_HOME')
  if (base === undefined) return undefined
  const moved = session.environment.env[`${app.toUpperCase()}_CONFIG_DIR`]
  return moved ? session.pathFromEnvironment(moved) : child(base, app)
}

/** The nearest folder with one of `markers` or a real git repository: a `.git` folder without a HEAD is none. */
export function projectRoot(session: Session, markers: readonly string[] = []): string | undefined {
  const { tree } = session
  const isReal = (folder: string): boolean =>
    session.existing(folder, ['.git']).every((git) => !tree.isFolder(git) || tree.has(child(git, 'HEAD')))
  return session
    .upFrom(session.cwd)
    .find((folder) => session.isMarked(folder, isReal(folder) ? ['.git', ...markers] : markers))
}

export const isSet = (value: string | undefined): boolean => value === '1' || value?.toLowerCase() === 'true'
