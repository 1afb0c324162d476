import type { Analysis } from '../markdown/analysis.ts'
import { unique } from '../util/collections.ts'

const PAGE = /(?<![\p{L}\d_./:*<>{}~$-])[\p{L}\d_./-]{1,200}\.mdx?(?![\w/*-]|\.\w)/gu
/** A sentence that has the agent write the page, not follow it. */
const WRITES =
  /\b(?:updat(?:e|ing)|edit(?:ing)?|creat(?:e|ing)|append|regenerate|generate[sd]?|write|modify|delete)\b|更新|修改|写入|记录|生成|创建/i
const READS =
  /\b(?:read|see|refer|follow|consult|check|per|according)\b|[阅閱]?[读讀]|[见見]|[参參][考照阅閱]|遵[循守照]|按照/i

/** The Markdown pages that a text sends its reader to, as they are written. */
export const linkedPages: Analysis<string[]> = {
  name: 'pages',
  run({ statements, links }) {
    const linked = links.flatMap(({ url }) => /^(?![a-z]+:)[^#?]+\.mdx?(?=$|[#?])/i.exec(url)?.[0] ?? [])
    const named = statements.flatMap(({ text }) =>
      !text.includes('.md') || (WRITES.test(text) && !READS.test(text)) ? [] : (text.match(PAGE) ?? []),
    )
    return unique([...linked.map((url) => url.replaceAll('%20', ' ')), ...named])
  },
}

const RECORD_NAMES =
  'change-?logs?|changes|changesets?|history|release-?notes|releases|news|plans?|planning|roadmap|vision|todos?|tasks?|tickets?|issues|epics?|future|backlog|proposals?|rfcs?|adrs?|decisions?|specs|archived?|legacy|deprecated|post-?mortems?|incidents?|retros?|retrospectives?|journal|logs?|progress|status|handoffs?|audits?|reports?|research|migrations?|migrating|upgrad(?:e|ing)|ledger|lessons|learnings|prds?|memory'
const RECORD_WORDS =
  '[变變]更|更新日[志誌]|[计計规規][划劃畫]|路[线線][图圖]|待[办辦]|[进進]度|方案|[报報]告|[调調]研|[决決]策|交接|[归歸][档檔]|[复復][盘盤]|[记記][录錄]\\.'
const RECORD = new RegExp(
  String.raw`(?:^|[/_.-])(?:${RECORD_NAMES})(?:/|\.mdx?$)|(?:^|/)(?:changelog|plan|adr|rfc|prd|bugs)[_.-]|(?:^|[/-])future-|(?:^|/)(?:issue|task|story)-\d|\w-(?:design|spec)\.mdx?$|(?:^|/)designs?/|(?:19|20)\d\d-?[01]\d-?[0-3]\d|${RECORD_WORDS}`,
  'i',
)

/** Whether a page is a changelog, plan or other dated record, and so may name what the repository does not have. */
export const isHistoricalPath = (path: string): boolean => RECORD.test(path.replaceAll('_', '-'))

const RECORD_TITLE = new RegExp(
  String.raw`^# .*(?:\b(?:plan|proposal|roadmap|report|log|retrospective)|${RECORD_WORDS})\s*$`,
  'i',
)
const UNFINISHED = /^[>\s*_-]*(?:status|[状狀][态態])[*_]*[:：][*_\s"']*(?:draft|propos|plann|草[稿案])/im
const OPENING = 600

/** The same, where the page says so in its title or its status. */
export function hasHistoricalTitle(text: string): boolean {
  const opening = text.slice(0, OPENING)
  return RECORD_TITLE.test(/^# .*/m.exec(opening)?.[0] ?? '') || UNFINISHED.test(opening)
}
