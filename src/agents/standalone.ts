import { TOOLS } from './all-tools.ts'

/** Why the file must keep its text, even where another file has the same. */
export function whyTextStays(path: string): string | undefined {
  const clients = TOOLS.find(({ standalone }) => standalone?.paths.test(path))?.standalone?.clients
  return clients && `${path} keeps its text, since ${clients} follow no link and may load no AGENTS.md`
}
