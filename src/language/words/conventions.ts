import { JS, PYTHON, type Choice } from './choice.ts'

const LANGUAGES = 'chinese english japanese korean german french spanish russian portuguese traditional_chinese'
const BRANCHES =
  'main+branch=main+cut master+branch=master+cut develop+branch=dev+branch=develop+cut trunk+branch=trunk+cut'

/** Ways of writing and working, of which a repository takes one. */
export const CONVENTIONS: readonly Choice[] = [
  { topic: 'module system', answers: 'esm commonjs', about: 'module syntax import system', implies: JS },
  {
    topic: 'export style',
    answers: 'default_export named_export',
    about: 'export module file expose',
    implies: JS,
    perSubject: true,
  },
  { topic: 'import style', answers: 'relative+import absolute+import=alias+import', about: 'path module' },
  { topic: 'indentation', answers: 'tab space', cues: 'indent tab 2 4', about: 'level file character width style' },
  { topic: 'quote style', answers: 'single_quote double_quote', about: 'string quote literal wrap style package' },
  {
    topic: 'semicolons',
    answers: 'semicolon non-semicolon',
    about: 'statement end line terminate style trailing 尾',
    implies: JS,
  },
  {
    topic: 'co-author trailer',
    answers: 'co_author',
    about: 'commit message trailer footer line end name agent ai attribution',
  },
  { topic: 'trailing commas', answers: 'trailing_comma', about: 'style multi line' },
  { topic: 'backward compatibility', answers: 'backward_compatible', about: 'edit api interface public' },
  {
    topic: 'closing summary',
    answers: 'summary',
    cues: 'reply response turn',
    about: 'end close finish edit final 最后',
  },
  {
    topic: 'order of tests and code',
    answers:
      'tdd=test+make+before+implement=test+make+before+code=test+fail+implement test+make+after+code=test+make+after+implement=implement+first+test=test+make+last',
    about: 'develop work start finish feature production',
  },
  {
    topic: 'state of a new pull request',
    answers: 'draft=草稿 ready+review',
    cues: 'pr',
    about: 'open start mode state',
  },
  { topic: 'line ending', answers: 'lf crlf', about: 'line end file 换行符 换行' },
  {
    topic: 'naming style',
    answers: 'camel_case pascal_case snake_case kebab_case upper_snake_case',
    about: 'name convention style case format lowercase 小写 命名法 法',
    perSubject: true,
  },
  {
    topic: 'docstring style',
    answers: 'google_style=google numpy_style=numpy sphinx=restructuredtext=rest',
    cues: 'docstring',
    about: 'style format',
    implies: PYTHON,
  },
  { topic: 'reply language', answers: LANGUAGES, cues: 'reply response', about: 'user language ask 问题 output' },
  { topic: 'comment language', answers: LANGUAGES, cues: 'comment', about: 'language file' },
  { topic: 'commit language', answers: LANGUAGES, cues: 'commit', about: 'language message git description' },
  { topic: 'documentation language', answers: LANGUAGES, cues: 'document', about: 'language' },
  { topic: 'log language', answers: LANGUAGES, cues: 'log', about: 'language message output' },
  {
    topic: 'mood of commit messages',
    answers: 'imperative past_tense',
    cues: 'commit',
    about: 'subject message mood line 语气',
  },
  {
    topic: 'merge strategy',
    answers: 'squash merge_commit rebase+merge+!before+!onto',
    cues: 'merge merge_commit pr',
    about: 'commit branch strategy git main history preserve 策略',
  },
  {
    topic: 'base branch',
    answers: BRANCHES,
    cues: 'from off base cut 从 基于',
    shuns: 'keep rebase merge pr push commit update sync pull protect deploy release build',
    about: 'branch start work',
    implies: 'branch:feature',
  },
  {
    topic: 'default branch',
    answers: BRANCHES,
    cues: 'default 默认',
    shuns: 'pr push merge from',
    about: 'branch git',
  },
  {
    topic: 'target branch',
    answers: 'main master develop=dev trunk',
    cues: 'pr',
    shuns: 'rebase update sync',
    about: 'branch target open merge submit base commit 目标',
    implies: 'branch:feature',
  },
  {
    topic: 'place of tests',
    answers: 'colocate test+folder=tests/=__tests__',
    cues: 'test unit_test',
    about: 'file cover top level root folder separate 根 被 顶层',
    implies: 'level:unit',
  },
  {
    topic: 'test file suffix',
    answers: '.test .spec',
    about: 'test file name suffix end',
    implies: `${JS} level:unit`,
  },
  {
    topic: 'dependency versions',
    answers: 'exact=pin+version caret=range',
    cues: 'dependency package package.json',
    about: 'version pin define package.json 号',
  },
  {
    topic: 'time zone',
    answers: 'utc local_time',
    shuns: 'display show render convert 显示 展示',
    about: 'store time timestamp date zone server 时区',
    perSubject: true,
  },
  {
    topic: 'way to report errors',
    answers: 'throw return+result',
    cues: 'error throw',
    about: 'signal report type function',
    perSubject: true,
  },
  {
    topic: 'commit format',
    answers: 'conventional_commit gitmoji',
    about: 'commit message format style convention standard specification spec git 规范 格式',
  },
  {
    topic: 'spelling',
    answers: 'american=american_english=us_english british=british_english=uk_english',
    about: 'english spelling spell 拼写',
    perSubject: true,
  },
  { topic: 'place of an opening brace', answers: 'same_line own_line', cues: 'brace', about: 'open curly style' },
  { topic: 'grammatical number', answers: 'singular plural', about: 'name form noun 名词', perSubject: true },
  { topic: 'way to delete', answers: 'soft_delete hard_delete', about: 'delete data record row', perSubject: true },
  {
    topic: 'kind of primary key',
    answers: 'uuid ulid auto_increment snowflake',
    cues: 'primary_key',
    about: 'type integer generate column table 算法',
  },
  {
    topic: 'type for money',
    answers: 'integer=cent decimal=bigdecimal float',
    cues: 'money',
    shuns: 'display show render format 显示 展示',
    about: 'store type field value number point represent 单位',
  },
  {
    topic: 'kind of injection',
    answers: 'constructor+injection field+injection setter+injection',
    about: 'dependency spring bean',
  },
  { topic: 'way to run tests', answers: 'parallel serial', cues: 'test', about: 'suite' },
  {
    topic: 'way to declare functions',
    answers: 'arrow_function function_declaration',
    about: 'define function syntax style',
    perSubject: true,
  },
  {
    topic: 'way to catch up with a branch',
    answers: 'rebase+update=rebase+sync=rebase+upstream merge+update=merge+sync=merge+upstream',
    about: 'branch main master edit choose git',
    implies: 'branch:feature',
  },
  {
    topic: 'prefix of feature branches',
    answers: 'feat/ feature/',
    cues: 'branch',
    about: 'name prefix start',
    implies: 'branch:feature',
  },
  {
    topic: 'length of replies',
    answers: 'concise=short=brief=terse=简洁=简短 detailed=verbose=lengthy=详细=详尽',
    cues: 'reply',
    about: 'user explain explanation',
  },
  {
    topic: 'API style',
    answers: 'restful graphql grpc trpc',
    cues: 'api interface endpoint',
    about: 'style design build expose',
    perSubject: true,
  },
  {
    topic: 'pagination',
    answers: 'cursor offset',
    cues: 'pagination paginate 分页',
    about: 'base style list api endpoint interface 偏移',
  },
  { topic: 'versioning scheme', answers: 'semver calver', about: 'release version number tag scheme' },
  { topic: 'branching model', answers: 'git_flow trunk_based', about: 'branch develop model workflow strategy' },
  { topic: 'capitalisation', answers: 'sentence_case title_case', about: 'capitalize style', perSubject: true },
  {
    topic: 'letter case',
    answers: 'uppercase lowercase',
    cues: 'keyword hex header',
    about: 'letter',
    perSubject: true,
  },
  {
    topic: 'kind of namespace',
    answers: 'file_scoped block_scoped',
    cues: 'namespace',
    about: 'define',
    implies: 'language:csharp',
  },
  {
    topic: 'header guard',
    answers: 'pragma include_guard',
    about: 'header guard file macro protect',
    implies: 'language:cpp',
  },
  {
    topic: 'unit of length',
    answers: 'px rem rpx',
    cues: 'unit size 尺寸 单位',
    about: 'css length',
    perSubject: true,
  },
  { topic: 'asynchronous style', answers: 'async_await promise_chain', about: 'async style handle', implies: JS },
  {
    topic: 'way to handle paths',
    answers: 'pathlib os.path',
    about: 'path file handle join manipulation operation 拼接 操作',
    implies: PYTHON,
  },
]

/** Kinds of thing that may well have an answer of their own, so that naming one narrows a choice. */
export const PARTS = `document markdown readme test script config component page route api endpoint database table column query
  log comment docstring commit message subject body pr issue changelog fixture example template migration schema service worker
  plugin package module library application site server hook style email error ui text user legacy old generated external
  internal public private global shared temporary attribute key header url folder class function method variable constant type
  interface enum import export across 跨 notebook image container 旧 老`
