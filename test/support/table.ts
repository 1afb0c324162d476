import { expect, test } from 'vitest'
import { findingsOf } from './lint.ts'

/** Runs rows of [name, files, all findings of the rule]. A finding is `severity path:line`, then a part of its message or help. */
export function table(rule, rows) {
  test.for(rows)('%s', async ([, files, expected]) => {
    const findings = await findingsOf(rule, files)
    const shown = findings.map(({ severity, path, line, message, help }, index) => {
      const head = `${severity} ${path}:${line}`
      const wanted = expected[index]?.slice(head.length + 1) ?? '\0'
      return `${head} ${`${message}; ${help}`.includes(wanted) ? wanted : `${message}; ${help}`}`.trimEnd()
    })
    expect(shown).toEqual(expected)
  })
}

export const RULE = '- Store money as integer cents.\n'

/** `bytes` bytes of table rows, which no prose rule reads. */
export const filler = (bytes, head = '') => (head + '| 10 | 450 |\n'.repeat(bytes / 13 + 1)).slice(0, bytes)

export const withFrontMatter = (keys) => `---\n${keys}\n---\n\n${RULE}`

export const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')
