// The words by which `split` ranks text, and the lines that it writes.

/** Headings over what an agent needs in every task. */
export const ESSENTIAL_HEADING =
  /\b(?:commands|must|mandatory|required|never|always|don['’]?ts?|do not|critical|important|golden|forbidden|prohibited|non-negotiables?|hard (?:rules|constraints)|safety|quick ?(?:start|reference)|before (?:you )?(?:commit|push)\w*|definition of done|tl;dr)\b|命令(?!行|系[统統])|不要|必[须須读讀]|禁止|[严嚴]禁|[强強]制|重要|[红紅][线線]|[铁鐵]律/i

/** Headings over what a project is. */
export const INTRODUCTION_HEADING =
  /^\W*(?:(?:project |repo\w* )?(?:overview|purpose)|about|what is .+)$|[项項]目(?:概[述览覽]|[简簡]介|目[标標])/i

/** Headings over rules, however these are worded. */
export const RULES_HEADING =
  /\b(?:rules?|conventions?|guidelines?|standards?|style|principles?|polic(?:y|ies)|constraints?|invariants?|requirements?|boundaries|guardrails?|practices|gotchas?|pitfalls?|anti-?patterns?|checklist|workflow|security|testing|commits?|pull requests?)\b|[规規][则則范範]|[约約][定束]|原[则則]|要求|注意|流程|安全/i

/** Headings over what is looked up. */
export const REFERENCE_HEADING =
  /\b(?:reference|architecture|structure|layout|map|tree|glossary|history|changelog|recent changes|examples?|samples?|appendix|schemas?|endpoints?|catalog(?:ue)?|inventory|index|internals|details|background|troubleshooting|faq|variables)\b|[参參]考|架[构構]|[结結][构構]|[术術][语語]|[历歷]史|示例|附[录錄]|[详詳][解情]|背景|索引|常[见見][问問][题題]/i

/** An order that its author stresses. */
export const EMPHASIS =
  /\b(?:MUST|NEVER|ALWAYS|DO NOT|DON['’]T|CRITICAL|IMPORTANT|REQUIRED|MANDATORY|FORBIDDEN)\b|^\W*(?:Never|Always|Do not|Don['’]t|You must)\b|^\P{L}*(?:必[须須]|禁止|[严嚴]禁|不得|不要)/u

/** A name and what it does, as in "`glob` - Find files". Its verbs give no orders, unless with `OBLIGATION`. */
export const GLOSSARY_ENTRY = /^(?:`[^`]+`[\s/,]*)+(?:\([^()]*\)\s*)?[-–—:：|]/
export const OBLIGATION = /\b(?:must|never|always|should|do not|don['’]t)\b|必[须須]|禁止|不[得要]/i

export const SHELL_LANGUAGE = /^(?:(?:ba|z|fi)?sh|shell|console|powershell|pwsh|ps1|bat|cmd)$/i

/** The start of a command line, where no language marks it as one. */
export const COMMAND_LINE =
  /^(?:\$ |\.\/\S|(?:npm|npx|pnpm|yarn|bunx?|deno|make|just|task|mise|uv|poetry|pytest|python3?|cargo|go|mvn|gradle|dotnet|docker|git|gh|bundle|composer) \S)/m

/** What a page holds. */
export interface Contents {
  topic: string
  subtopics: readonly string[]
  /** Some of its section stays in the guide. */
  partial: boolean
  /** It holds orders, so the agent must read it before the work and not only at need. */
  orders: boolean
}

export interface Wording {
  pointer(link: string, contents: Contents): string
  /** For a heading that stays because other files link to it. */
  redirect(link: string): string
  /** Takes the link to the guide, and the guide's folder. */
  opening(link: string, folder: string): string
  untitled: string
}

const aside = (subtopics: readonly string[]): string => (subtopics.length > 0 ? `（${subtopics.join('、')}）` : '')

export const WORDINGS = {
  en: {
    pointer(link, { topic, subtopics, partial, orders }) {
      const about = `"${topic}"${subtopics.length > 0 ? ` (${subtopics.join(', ')})` : ''}`
      return orders
        ? `Before a task that involves ${about}, ${partial ? 'also ' : ''}read ${link}.`
        : `When a task needs ${partial ? 'more ' : ''}details on ${about}, read ${link}.`
    },
    redirect: (link) => `Moved to ${link}.`,
    opening: (link, folder) =>
      `Part of ${link}. Read paths outside links as if written there, in ${folder ? `\`${folder}/\`` : 'the repository root'}.`,
    untitled: 'this folder',
  },
  zh: {
    pointer: (link, { topic, subtopics, partial, orders }) =>
      orders
        ? `任务涉及“${topic}”${aside(subtopics)}时，${partial ? '还' : ''}须先阅读 ${link}。`
        : `任务需要“${topic}”${aside(subtopics)}的${partial ? '更多' : ''}细节时，请阅读 ${link}。`,
    redirect: (link) => `已移至 ${link}。`,
    opening: (link, folder) =>
      `本页属于 ${link}。链接以外的路径沿用该文件的写法，该文件位于${folder ? ` \`${folder}/\`` : '仓库根目录'}。`,
    untitled: '本目录',
  },
  'zh-Hant': {
    pointer: (link, { topic, subtopics, partial, orders }) =>
      orders
        ? `任務涉及「${topic}」${aside(subtopics)}時，${partial ? '還' : ''}須先閱讀 ${link}。`
        : `任務需要「${topic}」${aside(subtopics)}的${partial ? '更多' : ''}細節時，請閱讀 ${link}。`,
    redirect: (link) => `已移至 ${link}。`,
    opening: (link, folder) =>
      `本頁屬於 ${link}。連結以外的路徑沿用該檔案的寫法，該檔案位於${folder ? ` \`${folder}/\`` : '倉庫根目錄'}。`,
    untitled: '本目錄',
  },
} satisfies Record<string, Wording>

/** A line from `pointer` or `redirect`, without markup. */
export const POINTER =
  /^(?:(?:Before a task that involves|When a task needs) .+ read|Moved to|任[务務](?:涉及|需要).+[阅閱][读讀]|已移至) .+\.md[.。]$/

/** A line from `opening`, with the destination of its link. Pages that users keep have it, so it must go on matching. */
export const PAGE_OPENING = /^(?:Part of|本[页頁][属屬][于於]) \[(?:\\.|[^\\\]\n])+\]\(([^\s()]+)\)/
