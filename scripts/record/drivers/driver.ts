import fs from 'node:fs'
import path from 'node:path'
import { type Protocol, stringsIn, type ToolCall } from '../protocols/protocol.ts'

export const PROMPT = 'Say ok.'
export const MODEL = 'mock'
export const DUMMY_KEY = 'dummy'

interface Places {
  /** The mock's address, without a path. */
  url: string
  root: string
  home: string
  cwd: string
  /** For the driver's own settings, so that the case's folders hold only the scenario. */
  scratch: string
  /** Kept from one case to the next. */
  cache: string
  /** From the case. */
  command?: string
}

/** How to run one tool against the mock. */
export interface Driver {
  package: string
  /** By default, npm. */
  registry?: 'npm' | 'PyPI'
  /** The program, relative to node_modules or the virtual environment. It must work although no install script has run. */
  program: string
  protocol: Protocol
  /** The variables, and the arguments of each run in order. The last run is the session. */
  launch(places: Places): { env: Record<string, string>; runs: string[][] }
  /** The call that makes the agent read a file or list a folder. */
  read(target: string): ToolCall
  readSucceeded(result: unknown, target: string): boolean
  /** Removes from a shown string whatever could be mistaken for instructions. */
  clean?: (text: string) => string
  /** The tool sends files unchanged, so a cut can be measured in any file, not only in a padded one. */
  verbatim?: boolean
  /** What the tool prints when it stops on purpose before any request. */
  refusal?: RegExp
}

export const promptFor = (command: string | undefined): string => (command === undefined ? PROMPT : `/${command}`)

export function writeJson(file: string, value: unknown): void {
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, JSON.stringify(value))
}

export const textOf = (result: unknown): string => stringsIn(result).join('\n')

/** For tools that report a failed read as ordinary text. */
export function holdsFirstLine(result: unknown, file: string): boolean {
  const [firstLine = ''] = fs.readFileSync(file, 'utf8').split('\n')
  return textOf(result).includes(firstLine)
}

/** For tools that draw the start folder's tree, where a skill's folder would pass for the skill. */
export const withoutFolderTree = (text: string): string => text.replace(/^.*[├└]───.*$/gm, '')
