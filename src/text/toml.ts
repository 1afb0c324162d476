import { parse, TomlError } from 'smol-toml'

/** Never throws. */
export function parseToml(text: string): { value: unknown; error?: undefined } | { error: string; line: number } {
  try {
    return { value: parse(text, { integersAsBigInt: 'asNeeded' }) }
  } catch (error) {
    if (!(error instanceof TomlError)) return { error: 'it is nested too deeply', line: 1 }
    return { error: (error.message.split('\n')[0] ?? '').replace(/^Invalid TOML document: /, ''), line: error.line }
  }
}
