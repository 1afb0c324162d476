import { extensionOf, isUrl } from '../tree/paths.ts'
import type { Via } from './context.ts'

const EXTENSIONS = new Set(['.md', '.mdc', '.mdx', '.markdown', '.txt', '.text', '.rst', '.adoc'])

export const hasProseExtension = (path: string): boolean => EXTENSIONS.has(extensionOf(path))

/** Whether a file holds text for people, and not code or data. */
export const isProse = (path: string): boolean =>
  hasProseExtension(path) || /(?:^|\/)\.\w+rules$|(?:^|\/)(?:README|CONTRIBUTING)$/.test(path) || isUrl(path)

/** A file that a tool finds by its name is prose whatever that name is. */
export const holdsProse = (via: Via, path: string): boolean => via === 'name' || isProse(path)
