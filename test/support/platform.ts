import { cleanEnv, temporaryFolder } from './folders.ts'

/** For tests that need links, or file names that Windows forbids. */
export const ON_WINDOWS = process.platform === 'win32'

/** Variables under which no program is found. Windows spells the name in either case. */
export const withoutPrograms = () =>
  Object.fromEntries(Object.keys(cleanEnv).flatMap((name) => (/^path$/i.test(name) ? [[name, temporaryFolder()]] : [])))
