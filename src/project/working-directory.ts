import type { SimpleCommand } from '../text/shell.ts'
import type { Project } from './project.ts'

/** The folder that `cd` commands lead to. One that hangs on a variable is taken to stay, as in `cd "$ROOT"`. */
export const folderAfter = (project: Project, folder: string, { directories }: SimpleCommand): string =>
  directories.reduce((from, { text }) => (/[$~]/.test(text) ? from : project.tree.resolve(from, text)), folder)
