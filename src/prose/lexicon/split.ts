// The words by which `split` ranks text, and the lines that it writes.

/** Headings over what an agent needs in every task. */
export const ESSENTIAL_HEADING =
  /\b(?:commands|must|mandatory|required|never|always|don['’]?ts?|do not|critical|important(?! (?:files|paths|directories|links))|golden|forbidden|prohibited|non-negotiables?|hard (?:rules|constraints)|safety|quick ?(?:start|reference)|before (?:you )?(?:commit|push)\w*|definition of done|tl;dr)\b|命令(?!行|系[统統])|不要|必[须須读讀]|禁止|[严嚴]禁|[强強]制|重要|[红紅][线線]|[铁鐵]律/i

export const COMMANDS_HEADING = /\bcommands\b|命令/i

/** Headings over what a project is. */
export const INTRODUCTION_HEADING =
  /^\W*(?:(?:project |repo\w* )?(?:overview|purpose)|about|what is .+)$|[项項]目(?:概[述览覽]|[简簡]介|目[标標])/i

/** Headings over rules, however these are worded. */
export const RULES_HEADING =
  /\b(?:rules?|conventions?|guidelines?|standards?|style|principles?|polic(?:y|ies)|constraints?|invariants?|contracts?|requirements?|boundaries|guardrails?|practices|gotchas?|pitfalls?|anti-?patterns?|checklist|workflow|philosophy|security|testing|commits?|pull requests?)\b|[规規][则則范範]|[约約][定束]|原[则則]|要求|注意|流程|安全/i

/** Headings over what is looked up. */
export const REFERENCE_HEADING =
  /\b(?:reference|architecture|structure|layout|map|tree|glossary|history|changelog|recent changes|examples?|samples?|appendix|schemas?|endpoints?|catalog(?:ue)?|inventory|index|internals|details|background|troubleshooting|faq|variables)\b|[参參]考|架[构構]|[结結][构構]|[术術][语語]|[历歷]史|示例|附[录錄]|[详詳][解情]|背景|索引|常[见見][问問][题題]/i

/** An order that its author stresses. */
export const EMPHASIS =
  /\b(?:MUST|NEVER|ALWAYS|DO NOT|DON['’]T|CRITICAL|IMPORTANT|REQUIRED|MANDATORY|FORBIDDEN)\b|(?:^\W*|\. )(?:Never|Always|Do not|Don['’]t|You must)\b|^\P{L}*(?:必[须須]|禁止|[严嚴]禁|不得|不要)/u

/** A name and what it does, as in "`glob` - Find files". Its verbs give no orders, unless with `OBLIGATION`. */
export const GLOSSARY_ENTRY = /^(?:`[^`]+`[\s/,]*)+(?:\([^()]*\)\s*)?[-–—:：|]/
export const OBLIGATION = /\b(?:must|never|always|should|do not|don['’]t)\b|必[须須]|禁止|不[得要]/i

/** A duty or a ban, also where it is worded as a fact: "The harness never imports the app". */
export const DUTY = /\b(?:must|never|do not|don['’]t|forbidden|prohibited|mandatory)\b|必[须須]|禁止|[严嚴]禁|不[得要]/i

/** Text that speaks to the agent, or of the person that it works for, is about conduct. */
export const CONDUCT = /\b(?:you|your|(?:if|unless|when|ask) the user)\b|你/i

/** References to nearby text. "Above 10" and "below the limit" compare. */
export const ABOVE = /\babove\b(?! +(?:\d|the |an? |`))|上[述文面表]/i
export const BELOW = /\bbelow\b(?! +(?:\d|the |an? |`))|下[述文]/i

/** A heading that says what kind of text follows, and not what it is about. */
export const GENERIC_HEADING =
  /^(?:(?:key|core|common|general|important|critical|known|other|additional|misc\w*|project|code|coding|development|engineering|best|and|&|rules?|conventions?|guidelines?|standards?|principles?|constraints?|invariants?|contracts?|practices|patterns|gotchas?|pitfalls?|tips|notes|related)(?:[ ,/]+|$))+$|^(?:核心|通用|重要|其他|[开開][发發]|工程)?(?:[规規][则則范範]|原[则則]|[约約][定束]|注意事[项項])$/i

/** A title with agents as its subject, and one that calls its file a guide for them. */
export const ABOUT_AGENTS = /agent|智能[体體]|代理|エージェント|에이전트/i
export const GUIDE_TITLE =
  /\.md|^\W*agents\W*$|instru|guid|rule|note|context|for |指[南引令示]|[规規][则則范範]|[说說]明|ガイド|지침|가이드/i
export const DOCS_FOLDER = /(?:^|\/)(?:docs?|documentation)\//i

export const SHELL_LANGUAGE = /^(?:(?:ba|z|fi)?sh|shell|console|powershell|pwsh|ps1|bat|cmd)$/i

/** The start of a command line, where no language marks it as one. */
export const COMMAND_LINE =
  /^(?:\$ |\.\/\S|(?:npm|npx|pnpm|yarn|bunx?|deno|make|just|task|mise|uv|poetry|pytest|python3?|cargo|go|mvn|gradle|dotnet|docker|git|gh|bundle|composer) \S)/m

/** What a page holds. */
export interface Contents {
  /** Never empty. */
  topics: readonly string[]
  subtopics: readonly string[]
  /** Some of its section stays in the guide. */
  partial: boolean
}

export interface Wording {
  /** For a page without orders, which is read at need. */
  reference(link: string, contents: Contents): string
  /** For a page with orders, which is read before the work. */
  orders(link: string, contents: Contents): string
  /** For orders whose heading names no subject. `folder` is empty for the root. */
  general(link: string, folder: string): string
  /** For a heading that stays because other files link to it. */
  redirect(link: string): string
  /** Takes the link to the guide, and the guide's folder. */
  opening(link: string, folder: string): string
  untitled: string
}

const english = ({ topics, subtopics }: Contents): string =>
  topics.map((each) => `"${each}"`).join(' or ') + (subtopics.length > 0 ? ` (${subtopics.join(', ')})` : '')

const cjk = ({ topics, subtopics }: Contents, [open, close] = ['「', '」']): string =>
  topics.map((each) => open + each + close).join('、') + (subtopics.length > 0 ? `（${subtopics.join('、')}）` : '')

const place = (folder: string, root: string): string => (folder ? `\`${folder}/\`` : root)

export const WORDINGS = {
  en: {
    reference: (link, about) =>
      `When a task needs ${about.partial ? 'more ' : ''}details on ${english(about)}, read ${link}.`,
    orders: (link, about) =>
      `Before a task that involves ${english(about)}, read and follow ${about.partial ? 'the rest of this section in ' : ''}${link}.`,
    general: (link, folder) =>
      `Before you change files in ${place(folder, 'this repository')}, read and follow ${link}.`,
    redirect: (link) => `Moved to ${link}.`,
    opening: (link, folder) =>
      `Part of ${link}. Read paths outside links as if written there, in ${place(folder, 'the repository root')}.`,
    untitled: 'this guide',
  },
  zh: {
    reference: (link, about) =>
      `任务需要${cjk(about, ['“', '”'])}的${about.partial ? '更多' : ''}细节时，请阅读 ${link}。`,
    orders: (link, about) =>
      `任务涉及${cjk(about, ['“', '”'])}时，须先阅读并遵守${about.partial ? '本节的其余内容：' : ' '}${link}。`,
    general: (link, folder) => `修改${folder ? ` \`${folder}/\` ` : '本仓库'}中的文件前，须先阅读并遵守 ${link}。`,
    redirect: (link) => `已移至 ${link}。`,
    opening: (link, folder) =>
      `本页属于 ${link}。链接以外的路径沿用该文件的写法，该文件位于${folder ? ` \`${folder}/\`` : '仓库根目录'}。`,
    untitled: '本指南',
  },
  'zh-Hant': {
    reference: (link, about) => `任務需要${cjk(about)}的${about.partial ? '更多' : ''}細節時，請閱讀 ${link}。`,
    orders: (link, about) =>
      `任務涉及${cjk(about)}時，須先閱讀並遵守${about.partial ? '本節的其餘內容：' : ' '}${link}。`,
    general: (link, folder) => `修改${folder ? ` \`${folder}/\` ` : '本倉庫'}中的檔案前，須先閱讀並遵守 ${link}。`,
    redirect: (link) => `已移至 ${link}。`,
    opening: (link, folder) =>
      `本頁屬於 ${link}。連結以外的路徑沿用該檔案的寫法，該檔案位於${folder ? ` \`${folder}/\`` : '倉庫根目錄'}。`,
    untitled: '本指南',
  },
  // Orders are not recognised in the languages below, so every page is to be read before the work.
  ja: {
    reference: japanesePointer,
    orders: japanesePointer,
    general: (link, folder) => `${place(folder, 'このリポジトリ')}のファイルを変更する前に必ず読むこと: ${link}。`,
    redirect: (link) => `移動先: ${link}。`,
    opening: (link, folder) =>
      `元の文書: ${link}。リンク以外のパスは、元の文書（場所: ${place(folder, 'リポジトリのルート')}）に書かれたものとして読むこと。`,
    untitled: 'このガイド',
  },
  ko: {
    reference: koreanPointer,
    orders: koreanPointer,
    general: (link, folder) => `${place(folder, '이 저장소')}의 파일을 변경하기 전에 반드시 읽을 것: ${link}.`,
    redirect: (link) => `옮긴 위치: ${link}.`,
    opening: (link, folder) =>
      `원본 문서: ${link}. 링크가 아닌 경로는 원본 문서(위치: ${place(folder, '저장소 루트')})에 적힌 것으로 읽을 것.`,
    untitled: '이 가이드',
  },
} satisfies Record<string, Wording>

function japanesePointer(link: string, about: Contents): string {
  return `${cjk(about)}に関わる作業の前に${about.partial ? '続きも' : ''}必ず読むこと: ${link}。`
}

function koreanPointer(link: string, about: Contents): string {
  return `${cjk(about, ['"', '"'])} 관련 작업 전에 ${about.partial ? '나머지 내용도 ' : ''}반드시 읽을 것: ${link}.`
}

/** A line that links to a page, without markup. */
export const POINTER =
  /^(?:(?:Before a task that involves|Before you change files in|When a task needs) .+ read |Moved to |(?:任[务務](?:涉及|需要)|修改).+[阅閱][读讀]|已移至 |.+(?:必ず読むこと|반드시 읽을 것): |移動先: |옮긴 위치: ).+\.md[.。]$/

/** A line from `opening`, with the destination of its link. Pages that users keep have it, so it must go on matching. */
export const PAGE_OPENING =
  /^(?:Part of|本[页頁][属屬][于於]|元の文書:|원본 문서:) \[(?:\\.|[^\\\]\n])+\]\(([^\s()]+)\)/
