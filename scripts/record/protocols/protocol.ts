import { dig } from '../../../src/util/collections.ts'

export interface ToolCall {
  name: string
  /** The group that the tool is listed in, where the API has groups. */
  namespace?: string
  input: Record<string, unknown>
}

/** One model API, as far as the mock speaks it. Requests are parsed JSON of unknown shape. */
export interface Protocol {
  endpoint: RegExp
  /** False for a side request, such as one for a session title. */
  isTurn(request: unknown): boolean
  /** The strings that the model is shown, in order. */
  shown(request: unknown): string[]
  /** The outcome of the latest tool call, as the API encodes it. */
  latestResult(request: unknown): unknown
  /** The server-sent events of an answer: the call, or else a closing word. */
  reply(id: string, call?: ToolCall): string
}

/** Every string inside a JSON value, in document order. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : []
}

export function listAt(value: unknown, key: string): unknown[] {
  const list = dig(value, key)
  return Array.isArray(list) ? list : []
}

export const dataEvent = (data: object): string => `data: ${JSON.stringify(data)}\n\n`
