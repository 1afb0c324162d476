import type { WordMatch } from './words.ts'
import { extensionOf, nameOf } from '../tree/paths.ts'

/** Text for people, locks, recordings and media: a name may outlive its code in any of them. */
const NO_SOURCE =
  /\.(?:md[cx]?|markdown|rst|adoc|lockb?|sum|log|snap|map|min\.[cm]?js|min\.css|patch|diff|jsonl|[ct]sv|pot?|svg|png|jpe?g|gif|webp|avif|ico|icns|pdf|woff2?|[ot]tf|eot|mp[34]|wav|mov|webm|zip|t?gz|jar|wasm|node|so|dll|exe|bin|db|sqlite3?)$|[.-]lock\.(?:json|yaml)$|^(?:\.\w+rules|llms.*\.txt|change.*\.txt|\.agentsmd-check.*)$/i
const CODE =
  /^\.(?:[cm]?[jt]sx?|vue|svelte|pyi?|rs|go|java|kts?|scala|rb|php|cs|vb|swift|[ch](?:pp|xx)?|cc|dart|exs?|zig|lua|proto)$/
const COMMENT_LINE = /^\s*(?:\/\/|\/\*|\* |# )/
const DECLARED_AFTER =
  /\b(?:func(?: \([^)]*\))?|[Ff]unction\*?|Sub|def|fn|fun|[Cc]lass|interface|type|struct|enum|trait|record|protocol|object|macro_rules!|export (?:const|let|var)|pub(?:\(\w+\))? (?:const|static)) $|^(?:const|var) $/
const MEMBER_START = /^\s*(?:(?:public|private|protected|internal|static|async|override)\s+)+(?:[\w<>[\],.?]+ )*$/

export const isSource = (path: string): boolean => !NO_SOURCE.test(nameOf(path)) && !/(?:^|\/)node_modules\//.test(path)

export const isCode = (path: string): boolean => CODE.test(extensionOf(path))

/** A comment often keeps a name that the code has dropped. */
export const isInUse = ({ before }: WordMatch, path: string): boolean => !(isCode(path) && COMMENT_LINE.test(before))

/** Whether the line gives a function, a type or a constant its name. */
export function declares({ word, before, after }: WordMatch): boolean {
  if (DECLARED_AFTER.test(before)) return true
  if (MEMBER_START.test(before)) return /^\s*[(<=]/.test(after)
  if (!/^\s*$/.test(before)) return false
  // A method, a constant of a module, or one in a group.
  return /^\(.*\)(?::.*)? \{$/.test(after) || (/^[A-Z_]/.test(word) && /^(?:\s+\w+|:[^=]+)?\s+= /.test(after))
}

export const isTest = (path: string): boolean => /(?:^|[/_.])(?:tests?|specs?)[/_.]/i.test(path)
