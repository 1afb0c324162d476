/** Words around commands. Sentences are in lower case, with "§" for each code span. */
export const COMMAND_WORDS = {
  /** Stands where the name of a script or a package would. */
  placeholder:
    /(?:^|\/)(?:script|target|recipe|command|task|cmd|feature\d?|extra|group|env|module|(?:sub)?project|package|pkg|workspace|crate|[A-Z_]+)$/,
  /** Follows "make" or "just" in a sentence. */
  afterVerb: /^(?:sure|a|an|the|it|this|that|them|your|changes|use|one|do|like|is|to|and|or)$/,
  /** A comment that calls the lines below it examples. */
  exampleComment: /^#.*(?:\bexamples?\b|[示范範]例)/m,
  /** Leads up to an install that the reader is to run. */
  ordersInstall:
    /\b(?:use|run|with|using|add|install|set ?up)\b|\b(?:first|then),? $|^\W*$|[:：|] ?$|先|用|[运運执執]行|安[装裝]|添加/,
}

const MILESTONE = String.raw`commit(?:s|ting)?|push(?:es|ing)?|prs?|pull requests?|merge requests?|submit\w*|merg(?:e|ing)|finish\w*|complet\w+|done|hand(?:ing)?[ -]?(?:off|over)`

/** Words around a list of checks. */
export const CHECKLIST_WORDS = {
  /** Says that what stands with it is due before a change leaves the machine. */
  due: new RegExp(
    String.raw`\b(?:before|prior to) (?:[\w'/-]+ ){0,4}(?:${MILESTONE})\b|\bpre-(?:commit|push|pr|merge|submi\w+) (?:checks?|checklist|workflow|validation|verification|quality|gates?|steps|requirements)\b|\b(?:pr|pull request|commit) checklist\b|\bquality gates?\b|\bdefinition of done\b|\bafter (?:making |finishing )?(?:any |every |each |all |your )?(?:code )?(?:changes?|edits?)\b(?! (?:to|in|under|that)\b)|§.{0,40}\bmust (?:all )?(?:pass|be green)\b|(?:提交|推送|合[并併]|pr ?)(?:代[码碼])?之?前|改完|(?:修改|改[动動]|[变變]更|完成)(?:代[码碼])?之?[后後]`,
  ),
  /** Limits the list to some changes. */
  conditional: /^\W*(?:if|when|for)\b|\b(?:if|when) (?:you|the|touching|changing)\b|\b(?:focused|targeted)\b|如果|涉及/,
  hooks: /\b(?:husky|lefthook|prek|lint-staged|pre-commit (?:install|hooks?)|git hooks?|pre-push (?:hooks?|checks))\b/i,
  /** Hands a part of the list to a skill or another page. */
  delegates: /\bskills?\b|技能/,
  /** Leaves a check to CI or to a hook. */
  leftToCi:
    /\b(?:leave|left|defer\w*|rely|reserved?)\b.{0,60}\b(?:ci|hooks?)\b|\bci[- ]only\b|\bonly\b.{0,20}\b(?:in|on|by) ci\b|\b(?:in|on) ci only\b|\b(?:ci|hooks?) (?:will )?(?:handles?|takes? care|covers?)\b|\bautomatically\b|\bauto-?format|(?:交[给給由]|留[给給]|只在|[仅僅]在|由) ?ci|自[动動]/,
}

const JOB = String.raw`(?:format(?:ter|ting)?|lint(?:er|ing)?|type[- ]?check(?:s|er|ing)?|tests?|格式化|[类類]型[检檢]查|[测測][试試])`

/** A label that says no more than which jobs a command does. The group holds them. */
export const JOB_LABEL = new RegExp(
  String.raw`^[\s§#|:：()—–-]*(?:\d\. )?(?:(?:to|runs?|check|all|the) |[运運执執]行|[用§ ]|代[码碼])*(${JOB}(?:(?:,? and |,? ?[,+&/、和与與] ?)${JOB})*)(?: (?:the|your|all|code|files|checks?)\b|代[码碼])*(?= (?:with|using|via|before)\b|[\s§|:：().。—–-]*$)`,
)
