import { NAMES_AGENTS_FILE } from '../../src/agents/content.ts'
import { headingsAbove, type Document, type Passage } from '../../src/markdown/document.ts'
import type { Source } from '../../src/text/source.ts'
import { folderOf } from '../../src/tree/paths.ts'
import type { Tree } from '../../src/tree/tree.ts'

const ORDER =
  /\b(?:read|see|open|consult|check|follow|load|refer|review|look|obey|respect)\b|阅读|閱讀|[先必请請应應需要须須]读|[先必请請应應需要须須]讀|[读讀]取|[参參详詳][见見考阅閱]|查[看阅閱]|遵[循守]|加[载載]/i
const ALL_NESTED =
  /\b(?:nested|nearest|closest|(?:each|every|any|all)(?! (?:changes?|tasks?|times?|sessions?|edits?|commits?|work)\b)|their(?= own| `?AGENTS)|its(?= own| `?AGENTS)|relevant|applicable|corresponding|respective|deeper|child|local|scoped|sub-?(?:director|folder|project|package|tree)\w*|(?:per|directory|folder|package|module|area)-\w+)\b|\*\/AGENTS|>\/AGENTS|子目[录錄]|子[项項]目|就近|最近|各|每[个個](?!任[务務]|[会會][话話])|[对對][应應]|所在|嵌套/i
/** The AGENTS.md of whichever folder the agent comes to work in. */
const WHERE_IT_WORKS =
  /AGENTS\.md`?(?: files?)? (?:inside|in|within|under|of|for) (?:it|them|(?:that|those|whichever) \w+|the \w+ (?:(?:that|which|where) )?(?:you|being))\b|\bthat \w+['’]s `?AGENTS|[该該其那][个個]?(?:目[录錄]|文件[夹夾]|模[块塊組]|包)|其(?:中|下)?的? ?`?AGENTS/i
const DO_NOT_READ =
  /\b(?:do not|don['’]t|never|no need to) (?:read|open|load|consult)\b|(?:不要|不必|[无無]需|禁止|勿)(?:[阅閱]?[读讀]|加[载載])/i

/** How some files speak of the AGENTS.md files beneath them. */
export interface NestedMentions {
  /** The text names this file, or speaks of nested files as a whole. */
  mentions(path: string): boolean
  /** It also tells the agent to open it. */
  orders(path: string): boolean
}

function surroundings(document: Document, passage: Passage): string {
  const [heading] = headingsAbove(document, passage.heading)
  const near = [document.passages[passage.leadIn], document.passages[passage.parent], heading]
  return [passage.text, ...near.map((each) => each?.text), ...(passage.header ?? [])].join(' ')
}

export function nestedMentions(
  tree: Tree,
  files: readonly { source: Source; document: Document }[],
  name = 'AGENTS.md',
): NestedMentions {
  // The patterns are written for AGENTS.md, which therefore stands in for another name.
  const renamed = (text: string): string =>
    name === 'AGENTS.md' ? text : text.replaceAll('AGENTS.md', '').replaceAll(name, 'AGENTS.md')
  const named = new Map<string, boolean>()
  const general = { mentioned: false, ordered: false }
  for (const { source, document } of files) {
    if (!source.text.includes(name)) continue
    const note = (raw: string, ordered: boolean): void => {
      for (const [word] of raw.matchAll(/[^\s`'"()<>[\]|*@：，、（）]+/g)) {
        const end = word.indexOf('/AGENTS.md')
        const written = word.slice(0, end + '/AGENTS.md'.length).replace(/^\//, '')
        const paths = end === -1 ? [] : ['', folderOf(source.path)].map((base) => tree.resolve(base, written))
        for (const path of paths) named.set(path, ordered || (named.get(path) ?? false))
      }
    }
    note(renamed(source.text), false)
    for (const passage of document.passages) {
      const raw = renamed(source.text.slice(passage.start, passage.end))
      if (!raw.includes('AGENTS.md')) continue
      const ordered = ORDER.test(surroundings(document, passage)) && !DO_NOT_READ.test(passage.text)
      note(raw, ordered)
      // The name on its own, not as part of one file's path.
      const sentences = renamed(passage.text)
        .split(/[.。;；]\s|[。；]/)
        .filter((each) => NAMES_AGENTS_FILE.test(each))
      if (!sentences.some((sentence) => ALL_NESTED.test(sentence) || WHERE_IT_WORKS.test(sentence))) continue
      general.mentioned = true
      general.ordered ||= ordered
    }
  }
  return {
    mentions: (path) => general.mentioned || named.has(renamed(path)),
    orders: (path) => general.ordered || named.get(renamed(path)) === true,
  }
}
