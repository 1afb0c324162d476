// Edits a tool's JSON settings by insertion alone. jsonc-parser's own `modify` lays out the neighbouring lines anew.
import { findNodeAtLocation, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser'
import { UsageError } from '../util/usage-error.ts'
import { authorOf } from './command.ts'

/** The settings with one entry of ours for each event. Where there is one already, only its command is renewed. */
export function withHooks(before: string | undefined, entries: Readonly<Record<string, object>>): string {
  const text = before?.trim() ? before : '{}\n'
  return Object.entries(entries).reduce((edited, [event, entry]) => withHook(edited, event, entry), text)
}

function withHook(text: string, event: string, entry: object): string {
  const root = parse(text)
  const hooks = findNodeAtLocation(root, ['hooks'])
  if (!hooks) return append(text, root, { [event]: [entry] }, 'hooks')
  if (hooks.type !== 'object') throw new UsageError('its "hooks" is not an object')
  const list = findNodeAtLocation(hooks, [event])
  if (!list) return append(text, hooks, [entry], event)
  if (list.type !== 'array') throw new UsageError(`its "hooks.${event}" is not a list`)
  const wanted = String(commandsIn(parse(JSON.stringify(entry)))[0]?.value)
  const by = (author: string): Node | undefined =>
    commandsIn(list).find(({ value }) => authorOf(String(value), wanted) === author)
  const old = by('installer')
  if (!old) return by('edited') ? text : append(text, list, entry)
  if (old.value === wanted) return text
  return text.slice(0, old.offset) + JSON.stringify(wanted) + text.slice(old.offset + old.length)
}

function parse(text: string): Node {
  const errors: ParseError[] = []
  const root = parseTree(text.replace(/^\ufeff/, ' '), errors, { allowTrailingComma: true })
  const [first] = errors
  if (first) {
    const line = text.slice(0, first.offset).split('\n').length
    throw new UsageError(`it is not valid JSON at line ${line} (${printParseErrorCode(first.error)})`)
  }
  if (root?.type !== 'object') throw new UsageError('it does not hold a JSON object')
  return root
}

/** The values of the properties named "command", at any depth. */
function commandsIn({ type, children = [] }: Node): Node[] {
  const [key, value] = children
  return type === 'property' && key?.value === 'command' && value ? [value] : children.flatMap(commandsIn)
}

/** Adds a last item to a list, or with `key` a last property to an object, in the file's indentation and line ends. */
function append(text: string, container: Node, value: unknown, key?: string): string {
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n'
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const margin = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', container.offset) + 1))?.[0] ?? ''
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `
  const item = `\n${label}${JSON.stringify(value, undefined, step)}`.replaceAll('\n', lineEnd + margin + step)

  const close = container.offset + container.length - 1
  const last = container.children?.at(-1)
  const lastEnd = last ? last.offset + last.length : container.offset + 1
  // Comments after the last item stay with it.
  const comments = text.slice(lastEnd, close).trimEnd()
  const space = text.slice(lastEnd + comments.length, close)
  const comma = last && !comments.replace(/\/\*[^]*?\*\/|\/\/.*/g, '').includes(',') ? ',' : ''
  const tail = space.includes('\n') ? space : lineEnd + margin
  return text.slice(0, lastEnd) + comma + comments + item + tail + text.slice(close)
}
