import { lint } from '../../src/index.ts'

/** Every finding of one rule, or of all, on a repository in memory. A value is text, bytes or `{ symlink }`. */
export const findingsOf = async (rule, files, options = {}) =>
  (await lint({ files, rules: rule ? [rule.id ?? rule] : [], ...options })).findings

/** The same, each as `path:line:column message`. */
export const lintWith = async (rule, files, options = {}) =>
  (await findingsOf(rule, files, options)).map(
    ({ path, line, column, message }) => `${path}:${line}:${column} ${message}`,
  )
