/** A question with answers that exclude each other. Words stand for their synonyms too. */
export interface Choice {
  /** As a message names it. */
  topic: string
  /** "=" joins names of one answer; "+" joins words that must all occur, and "!" marks one that must not. */
  answers: string
  /** One of these must occur too, where the answers also mean other things. */
  cues?: string
  /** None of these may occur. */
  shuns?: string
  /** Further words of the topic, which do not narrow the rule. */
  about?: string
  /** The parts of a repository that the topic implies (see facets.ts). */
  implies?: string
  /** The answer differs from one thing to the next, so two rules must name the same thing. */
  perSubject?: true
}

const JS = 'language:javascript side:frontend side:backend'
const PYTHON = 'language:python side:backend'
const PACKAGES = 'package_manager package dependency install manage script command tool lockfile setup'
const TESTS = 'test unit_test runner framework suite library tool'
const FORMATTING = 'format file tool automatic style'
const LANGUAGES = 'chinese english japanese korean german french spanish russian portuguese traditional_chinese'
const UI = 'ui component library framework page build frontend'

export const CHOICES: readonly Choice[] = [
  { topic: 'package manager', answers: 'npm pnpm yarn bun', about: PACKAGES, implies: JS },
  {
    topic: 'Python package manager',
    answers: 'uv poetry pip pipenv pdm conda',
    about: `${PACKAGES} environment virtual`,
    implies: PYTHON,
  },
  { topic: 'build tool', answers: 'maven=mvn gradle', about: 'build tool dependency manage', implies: 'language:java' },
  {
    topic: 'bundler',
    answers: 'vite webpack parcel rspack turbopack',
    about: 'build bundle bundler tool application',
    implies: JS,
  },
  { topic: 'test runner', answers: 'jest vitest mocha jasmine ava', about: TESTS, implies: `${JS} level:unit` },
  { topic: 'Python test runner', answers: 'pytest unittest nose', about: TESTS, implies: `${PYTHON} level:unit` },
  { topic: 'Java test framework', answers: 'junit testng spock', about: TESTS, implies: 'language:java level:unit' },
  { topic: '.NET test framework', answers: 'xunit nunit mstest', about: TESTS, implies: 'language:csharp level:unit' },
  { topic: 'Ruby test framework', answers: 'rspec minitest', about: TESTS, implies: 'language:ruby level:unit' },
  {
    topic: 'browser test runner',
    answers: 'playwright cypress selenium puppeteer',
    about: TESTS,
    implies: `${JS} level:e2e`,
  },
  { topic: 'formatter', answers: 'prettier biome dprint oxfmt', about: FORMATTING, implies: JS },
  {
    topic: 'Python formatter',
    answers: 'black+format=black+python ruff+format yapf autopep8',
    about: FORMATTING,
    implies: PYTHON,
  },
  { topic: 'linter', answers: 'eslint biome tslint', cues: 'lint', about: 'tool check', implies: JS },
  { topic: 'Python linter', answers: 'ruff flake8 pylint', cues: 'lint', about: 'tool check', implies: PYTHON },
  {
    topic: 'type checker',
    answers: 'mypy pyright',
    about: 'typecheck type check checker tool static',
    implies: PYTHON,
  },
  {
    topic: 'server framework',
    answers: 'express fastify koa hono hapi',
    cues: 'server framework http api backend',
    about: 'web build route',
    implies: JS,
  },
  {
    topic: 'Python web framework',
    answers: 'django flask fastapi',
    about: 'server framework http api web build',
    implies: PYTHON,
  },
  {
    topic: 'Go web framework',
    answers: 'gin echo fiber chi',
    cues: 'framework router http',
    about: 'web server',
    implies: 'language:golang',
  },
  { topic: 'UI framework', answers: 'react vue svelte angular', cues: 'framework frontend ui', about: UI, implies: JS },
  {
    topic: 'component library',
    answers: 'ant_design material_ui element_plus chakra mantine shadcn vuetify',
    about: UI,
    implies: JS,
  },
  {
    topic: 'way of styling',
    answers: 'tailwind css_module styled_component css_in_js',
    about: 'style css class component utility element html solution plan solve file sibling colocate',
    implies: JS,
  },
  {
    topic: 'state library',
    answers: 'redux zustand mobx jotai recoil',
    about: 'state manage global library store',
    implies: JS,
  },
  { topic: 'Vue state library', answers: 'pinia vuex', about: 'state manage global library store', implies: JS },
  {
    topic: 'Flutter state library',
    answers: 'riverpod bloc getx',
    about: 'state manage provider',
    implies: 'language:dart',
  },
  {
    topic: 'Vue API',
    answers: 'options_api composition_api=composition+api',
    about: 'component vue api style',
    implies: JS,
  },
  {
    topic: 'kind of component',
    answers: 'class+component function+component=functional+component',
    about: 'react hook',
    implies: JS,
  },
  { topic: 'logging library', answers: 'winston pino bunyan', about: 'log library output', implies: JS },
  { topic: 'Python logging library', answers: 'loguru structlog', about: 'log library output', implies: PYTHON },
  {
    topic: 'Go logging library',
    answers: 'zap logrus zerolog slog',
    cues: 'log',
    about: 'library structured',
    implies: 'language:golang',
  },
  { topic: 'ORM', answers: 'prisma drizzle typeorm sequelize', about: 'orm database access query layer', implies: JS },
  {
    topic: 'database',
    answers: 'postgres mysql mongodb',
    cues: 'database',
    about: 'store data',
    implies: 'side:backend',
  },
  {
    topic: 'HTTP client',
    answers: 'axios fetch ky',
    cues: 'http request client',
    about: 'network api library send',
    implies: JS,
  },
  {
    topic: 'date library',
    answers: 'dayjs moment luxon date_fns',
    cues: 'date time',
    about: 'handle library format',
    implies: JS,
  },
  { topic: 'validation library', answers: 'zod yup joi valibot', about: 'validate schema library input', implies: JS },
  { topic: 'module system', answers: 'esm commonjs', about: 'module syntax import system', implies: JS },
  {
    topic: 'export style',
    answers: 'default_export named_export',
    about: 'export module file expose',
    implies: JS,
    perSubject: true,
  },
  { topic: 'import style', answers: 'relative+import absolute+import=alias+import', about: 'path module' },
  { topic: 'indentation', answers: 'tab space', cues: 'indent tab', about: 'level file character width style' },
  { topic: 'quote style', answers: 'single_quote double_quote', about: 'string quote literal wrap style package' },
  {
    topic: 'semicolons',
    answers: 'semicolon',
    about: 'statement end line terminate style trailing 尾',
    implies: JS,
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
    answers: 'google_style=google numpy_style=numpy sphinx=restructuredtext',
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
    answers: 'main master develop=dev trunk',
    cues: 'branch cut',
    shuns: 'keep rebase merge pr push commit update sync pull protect',
    about: 'base off start work',
    implies: 'branch:feature',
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
    cues: 'dependency package',
    about: 'version pin define package.json 号',
  },
  { topic: 'time zone', answers: 'utc local_time', about: 'store time timestamp date zone 时区', perSubject: true },
  {
    topic: 'way to report errors',
    answers: 'throw return+result',
    cues: 'error throw',
    about: 'signal report type function',
    perSubject: true,
  },
]

/** Kinds of thing that may well have an answer of their own, so that naming one narrows a choice. */
export const PARTS = `document markdown readme test script config component page route api endpoint database table column query
  log comment docstring commit message subject body pr issue changelog fixture example template migration schema service worker
  plugin package module library application site server hook style email error ui text user legacy old generated external
  internal public private global shared temporary attribute key header url folder class function method variable constant type
  interface enum import export notebook image container 旧 老`
