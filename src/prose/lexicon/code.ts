/** Words joined by slashes are alternatives, but for a path that starts with one of these. */
export const TOP_FOLDER = /^(?:src|lib|apps?|packages|tests?|docs|bin|cmd|pkg)\//

/** Stands for a name of the reader's choosing. */
export const PLACEHOLDERS = [
  /[<>{}$%*?…]|\.{3}|某|(?:^|\/)(?:test_)?(?:path|file|filename|module|script|example|x)(?:[._](?:test|spec))?\.\w+$/,
  /(?:^|[/_.:@-])(?:foo|bar|baz|qux|x{2,}|y{3,}|xyz|abc|my|your|some|n{3,}|name)(?:$|[/_.:-])/i,
  /(?:^|[/:])(?:my|your|some|xxx|foo|My|Your|Some|Xxx|Foo)[A-Z]|[a-z](?:Name|Xxx)(?:Here)?(?:$|[/.])|YYYY|\bpath\/to\b/,
]

/** The same for a function, a type or a test, where "name" and "file" are ordinary words. */
export const SYMBOL_PLACEHOLDERS = [
  /xxx|Xxx|XXX|(?:^(?:my|your|foo)|My|Your|Foo)[A-Z]|(?:^|_)(?:my|your|foo|MY|YOUR|FOO)_/,
  /^test(?:_?(?:a|the|one|single|specific|some(?:thing)?|example|function|func|method|class|case|feature|name))+$/i,
]

/** The name of a way to spell names. It is a word of the sentence, even in a code span. */
export const NAMING_STYLE = /^(?:[a-z]+_?)?(?:camel|pascal|snake|kebab)[-_]?case(?:\.\w+)?$/i

/** What the words around a name say of it. */
export type Cue =
  // The text may name it without claiming that the repository has it:
  | 'example'
  | 'forbidden'
  | 'past'
  | 'change'
  | 'optional'
  | 'generated'
  | 'elsewhere'
  | 'branch'
  | 'alternative'
  | 'built-in'
  // The reader is sent to it, makes something from it, or puts something in it:
  | 'cited'
  | 'source'
  | 'container'

/** Where words count. `sentence` is both `before` and `after`, and `clause` is the part of `before` that leads up to the name. */
export type CuePosition = 'sentence' | 'before' | 'clause' | 'after' | 'introduction' | 'heading'

const BRANCH = [
  /\b(?:on|in|from) (?:the )?(?:§|[\w./-]*\d[\w.]*|another|a (?:separate|different)) branch\b|\bon branch §/,
  /(?:§|其他|另一个) ?分支/,
]
const PAST = [
  /\b(?:removed|deleted|dropped|retired|deprecated|obsolete|no longer|formerly|previously|used to (?:be|live)|(?:is|are) gone|does(?: not|n't) exist|do(?: not|n't) exist|not yet|planned|upcoming|future|todo)\b/,
  /已(?:经|被)?(?:删|移除|废|弃|下线)|不再|不存在|废弃|弃用|曾经|原[来先]|以前|尚未|计划中|待[创建实添补]/,
]
const OPTIONAL = [
  /\b(?:if|when|where|unless|whether)\b[^,;]{0,60}\b(?:exists?|present|available|missing|absent|defined|found|applicable|there is|has one)\b|\boptional(?:ly)?\b|\b(?:git-?ignored|untracked|not (?:committed|tracked|checked in)|local[- ]only|or (?:the )?(?:equivalent|similar))\b/,
  /(?:如果?|若)[^，。]{0,30}存在|(?:如果?|若)有(?:的话)? ?(?:$|[)）§])|可选|不提交|不入库/,
]
const MODEL_LAYOUT = [
  /\b(?:recommended|suggested|typical|proposed) (?:\w+ )?(?:layout|structure)\b/,
  /(?:推荐|建议|典型)的?.{0,4}结构/,
]
const ELSEWHERE = [
  /\b(?:upstream|downstream|(?:other|another|separate|sibling|that|those|cloned|external|target|consumer|consuming|user's|their|your own) (?:[\w-]+ )?(?:repo|repos|repository|repositories|projects?|workspace)|(?:inside|in) the (?:container|image|archive|bundle|tarball))\b|§ repo(?:sitory)?\b/,
  /§ ?仓库|上游仓|(?:其他|其它|另一个|外部|目标|用户)的?(?:仓库|项目|专案)/,
]

/** Matched against lower case and Simplified characters, with "§" for each code span. Add a word only when two repositories need it. */
export const CUE_WORDS: Record<Cue, Partial<Record<CuePosition, readonly RegExp[]>>> = {
  example: {
    before: [
      /\b(?:examples?(?: usage)? ?[:|]|say|suppose|imagine|hypothetical|ex:|patterns?:|format:|(?:each|every) (?:\w+ ){1,2}(?:has|have|contains?|gets?|needs?|includes?)|becomes|maps? to|^name (?:the|each|every|an?))(?!\w)/,
      /[示举范]例|例[:：]|假设|形如|类似/,
      /(?:camel|pascal|snake|kebab)-?case(?:\.\w+)?[ §,、:：(（→=>-]*$/,
    ],
    after: [/^[^,;]{0,20}\b(?:for (?:example|instance)|is an example)|^ ?(?:→|->|=>)/],
    introduction: MODEL_LAYOUT,
    heading: [/\b(?:samples?|templates?)\b/, /模板/, ...MODEL_LAYOUT],
  },
  forbidden: {
    after: [
      /^[ §,、]*(?:(?:is|are) (?:not|never|forbidden|prohibited|banned)|(?:will|would|does) ?(?:not|n't|fail)|won't|fails|(?:will |would )?(?:breaks?|corrupts?))\b/,
      /^ ?会(?:破坏|报错|失败)/,
    ],
  },
  past: {
    sentence: PAST,
    clause: [
      /\b(?:old|legacy|former|was|were|replac(?:es|ed|ing)|supersedes|(?:moved|migrated|renamed|ported|split|extracted)(?: \w+)? (?:from|off)|(?:\w+ed|split)(?: \w+)? out of|renam(?:e|ed)|delete|remove)\b[^§]{0,24}(?:§,? (?:or |and )?)*$/,
      /[旧原]的?[^§]{0,6}$|(?:取代|替代|删除|移除)[^§，。；]{0,4}$/,
    ],
    after: [
      /^[^§]{0,24}\b(?:(?:was|were|been|got|is|now) (?:moved|renamed|replaced|merged|split|folded|superseded)|moved to|became)\b/,
      /^[^§]{0,8}[已被](?:迁移|移[到至动]|改|重命名|合并|拆分|替|取代)/,
    ],
    introduction: PAST,
    heading: [
      /\b(?:removed|deprecated|planned|roadmap|future|history|changelog|proposed|recent changes)\b/,
      /已[删移]|废弃|[规计]划|历史|变更记/,
    ],
  },
  change: {
    sentence: [
      /\b(?:migrat\w+|upgrad\w+|bump\w*|switch\w*|replac\w+|renam\w+|since|until|introduc\w+|legacy|old(?:er)?|former|stale|outdated|versus|vs)\b/,
      /迁移|升级|替[换代]|旧|[改更]名|重命名/,
    ],
  },
  optional: {
    after: [/^ (?:exists?|is (?:present|available))\b/],
    sentence: OPTIONAL,
    clause: [/\b(?:if|any)\b[^§]{0,20}$/],
    introduction: OPTIONAL,
  },
  generated: {
    before: [
      /\b(?:creat(?:e|es|ed|ing)|(?:auto-?|re)?generat(?:e|es|ed|ing)|scaffold\w*|produc(?:es?|ed)|emit(?:s|ted)?|outputs?|artifacts?|writes|written|saved?|saves|download(?:s|ed)?|cached|installs|installed|copied|at runtime|temporary|scratch)\b/,
      /创建|新建|建立|生成|产[出物生]|输出|保存|写入|下载|缓存|临时/,
    ],
    clause: [
      /\b(?:add|write|make|start|introduce|keep|maintain) (?:an?|one|new)\b(?:(?! (?:to|in|into|under|inside) )[^§]){0,30}$|\b(?:add|new)(?: file| folder| directory)?:? $|\b(?:copy|move|rename|extract|write|log|dump|export|clone)\b.{0,80} (?:to|as|into) $/,
      /(?:新增|添加|(?:复制|重命名|命名).{0,20}[为到成]) ?$/,
    ],
    after: [
      /^[^§]{0,60}\b(?:created?|(?:auto-?|re)?generated|produced|written|built|downloaded|output|artifacts?|at runtime)\b/,
      /^[^§]{0,20}(?:创建|新建|生成|产物)/,
    ],
    introduction: [
      /\b(?:create[sd]?|generate[sd]|outputs?|produces|writes|artifacts)\b/,
      /创建|新建|生成|输出|产[出物]/,
    ],
    heading: [/\b(?:generated|outputs?|artifacts)\b/, /生成|输出|产[出物]/],
  },
  elsewhere: { sentence: ELSEWHERE, introduction: ELSEWHERE },
  branch: { sentence: BRANCH, introduction: BRANCH, heading: [/^(?:the )?(?:§|[\w./-]*\d[\w.]*) branch\b/] },
  'built-in': { sentence: [/\b(?:bundled|plugins?|built-in)\b/, /内置|插件/] },
  alternative: { before: [/§,? ?(?:or|或者?) ?$/], after: [/^(?:[,、] ?§)*,? ?(?:or|或者?) ?§/] },
  cited: {
    before: [
      /\b(?:see|read|consult|follow|refer to|(?:documented|described|defined|listed|explained|configured|located|lives?|is|are) (?:in|under))(?: the)?:? $/,
      /(?:位于|(?:定义|集中|记录)在|参[见考阅照]|阅读|查看|遵循|见)[:：]? ?$/,
    ],
  },
  source: {
    before: [
      /\b(?:from|by|via|using|edit|(?<!create(?:\/| or ))update|modify|run)(?: the)? $/,
      /(?:根据|[从由]|修改|更新|编辑) ?$/,
    ],
  },
  container: { before: [/\b(?:in|under|inside) $/, /在 ?$/] },
}

/** Folders that a build, an installer or a person makes, and that a fresh clone is expected to lack. */
export const OUTPUT_DIRECTORY =
  /^(?:node_modules|vendor|dist|build|out|output|target|bin|obj|coverage|htmlcov|_build|gen|_*generated_*|te?mp|logs?|venv|__pycache__|[\da-f]{32,}|\.(?:git|venv|next|nuxt|cache|turbo|output|tmp|idea|worktrees))$|[.-](?:generated|gen)\./

/** Scratch directories may be empty, and git cannot hold an empty folder. */
export const SCRATCH_DIRECTORY =
  /(?:^|\/)\.?(?:specs|plans|drafts|notes|tasks|reports|results|uploads|backups|archive|data|changes(?:et)?|active|pending|inbox)\/?$|(?:^|\/)\.?(?:notes|plans|drafts|scratch)\/[^.]*$/

/** A file that was put away, is filed under its day, or is a plan that an editor saved. */
export const ARCHIVED_PATH = /(?:^|\/)(?:[._]?archived?\/.+\/|20\d\d-\d\d-\d\d)|\.plan\.md$/

/** A file in one of these is a sample or somebody else's. */
export const SAMPLE_DIRECTORY =
  /(?:^|\/)(?:tests?|fixtures?|testdata|templates?|examples?|skills|vendor|third[-_]party)\//

/** A path that starts with one of these is a path, even where the repository has no such folder. */
export const USUAL_TOP_DIRECTORY =
  /^(?:\.\/)?(?:src|lib|apps?|packages|crates|cmd|pkg|internal|docs?|scripts?|tools|tests?|e2e|config|db|backend|frontend|\.github)\//
