// The choices and settings that `contradiction` knows. Words stand for their synonyms, in both languages.
// Add a topic only when real files disagree on it, or many state it.

/** What a choice and a setting have in common. */
export interface TopicEntry {
  /** As a message names it. */
  topic: string
  /** One of these must occur, where the answers also mean other things. "+" joins words that must all occur. */
  cues?: string
  /** Further words of the topic, which do not narrow a rule about it. */
  about?: string
  /** The scope tags that go without saying (see scope-tags.ts). */
  implies?: string
  /** Each language has its own answer. */
  perLanguage?: true
}

/** A question whose answers exclude each other. */
interface ChoiceEntry extends TopicEntry {
  /** "=" joins the spellings of one answer, and "+" words that must all occur. The first word is the answer's name. */
  answers: string
  /** None of these may occur. */
  shuns?: string
}

/** A number that a repository sets once. */
interface SettingEntry extends TopicEntry {
  cues: string
  /** The words that may follow the number. */
  units: string
  /** How to read a number that comes with no "at most" or "at least". */
  bound: 'most' | 'least' | 'exact'
  /** Nothing else in the sentence narrows it. */
  global?: true
}

const JS = 'language:javascript side:frontend side:backend'
const PYTHON = 'language:python side:backend'
const PACKAGES = 'package_manager package dependency install manage script command tool lockfile setup'
const TESTS = 'test unit_test runner framework suite library tool'
const FORMATTING = 'format lint file tool automatic style'
const LANGUAGES = 'chinese english japanese korean german french spanish russian portuguese traditional_chinese'

export const CHOICES: readonly ChoiceEntry[] = [
  { topic: 'package manager', answers: 'npm pnpm yarn bun', shuns: 'release registry', about: PACKAGES, implies: JS },
  {
    topic: 'Python package manager',
    answers: 'uv poetry pip pipenv pdm',
    about: `${PACKAGES} environment virtual`,
    implies: PYTHON,
  },
  { topic: 'test runner', answers: 'jest vitest mocha', about: TESTS, implies: `${JS} level:unit` },
  { topic: 'Python test runner', answers: 'pytest unittest', about: TESTS, implies: `${PYTHON} level:unit` },
  { topic: 'Ruby test framework', answers: 'rspec minitest', about: TESTS, implies: 'language:ruby level:unit' },
  {
    topic: 'formatter',
    answers: 'prettier biome dprint oxfmt',
    about: `${FORMATTING} eslint`,
    implies: `${JS} language:css`,
  },
  { topic: 'Python formatter', answers: 'black+format=black+python ruff+format', about: FORMATTING, implies: PYTHON },
  {
    topic: 'server framework',
    answers: 'express fastify koa hono',
    cues: 'server framework http api backend',
    about: 'web build route layer',
    implies: JS,
  },
  {
    topic: 'way of styling',
    answers: 'tailwind css_module styled_component css_in_js',
    about: 'style css class component utility element html solution plan solve',
    implies: `${JS} language:css language:html`,
  },
  {
    topic: 'kind of export',
    answers: 'named_export default_export',
    about: 'module file value main expose',
    implies: JS,
  },
  {
    topic: 'docstring style',
    answers: 'google numpy sphinx',
    cues: 'docstring',
    about: 'style format convention',
    implies: PYTHON,
  },
  {
    topic: 'JVM build tool',
    answers: 'gradle maven',
    cues: 'build',
    shuns: 'central publish',
    about: 'tool dependency',
  },
  {
    topic: 'indentation',
    perLanguage: true,
    answers: 'tab space',
    cues: 'indent 2 4',
    about: 'level file character length style',
  },
  {
    topic: 'quote style',
    perLanguage: true,
    answers: 'single_quote double_quote',
    about: 'string quote literal wrap style package',
  },
  { topic: 'semicolons', answers: 'semicolon', about: 'statement end line style trailing', implies: JS },
  { topic: 'reply language', answers: LANGUAGES, cues: 'reply response', about: 'user language ask output' },
  { topic: 'comment language', answers: LANGUAGES, cues: 'comment', about: 'language file' },
  { topic: 'commit language', answers: LANGUAGES, cues: 'commit', about: 'language message description' },
  {
    topic: 'co-author trailer',
    answers: 'co_author',
    about: 'commit message trailer footer line agent ai attribution',
  },
  {
    topic: 'merge strategy',
    answers: 'squash merge_commit rebase+merge',
    cues: 'merge merge_commit pr',
    shuns: 'before',
    about: 'one commit branch strategy history',
  },
  {
    topic: 'base branch',
    answers: 'main+branch=main+cut master+branch=master+cut develop+branch=develop+cut=dev+branch',
    cues: 'from off base cut 从 基于',
    shuns: 'keep rebase merge pr push commit update sync pull protect deploy release build',
    about: 'start work',
    implies: 'branch:feature',
  },
  {
    topic: 'target branch',
    answers: 'main master develop=dev',
    cues: 'pr',
    shuns: 'rebase update sync date from before after',
    about: 'branch target open merge submit base',
    implies: 'branch:feature',
  },
]

/** The first that fits is taken. */
export const SETTINGS: readonly SettingEntry[] = [
  {
    topic: 'length of a commit subject',
    cues: 'commit+subject commit+first+line subject+line subject+character',
    units: 'character',
    about: 'message length line_length',
    bound: 'most',
  },
  {
    topic: 'line length',
    perLanguage: true,
    cues: 'line_length line+character line+column',
    units: 'character column',
    about: 'length wrap',
    bound: 'most',
  },
  {
    topic: 'indent width',
    perLanguage: true,
    cues: 'indent',
    units: 'space',
    about: 'level length file',
    bound: 'exact',
  },
  {
    topic: 'test coverage',
    cues: 'coverage',
    units: '%',
    about: 'test unit_test line overall total check ci fail drop',
    implies: 'level:unit',
    bound: 'least',
  },
  { topic: 'length of a file', cues: 'file+line', units: 'line', about: 'length one small size', bound: 'most' },
  { topic: 'size of a change that calls for a plan', cues: 'plan+file', units: 'file', bound: 'least', global: true },
]

/** Any of these tools with any of these settings is a topic too, as in "PHPStan, level 5". */
export const TOOL_SETTINGS = {
  tools: 'phpstan larastan psalm ruff black flake8 prettier biome pytest jest vitest playwright vite storybook uvicorn',
  settings: 'level line_length port timeout worker retry',
}

/** Runtimes whose version follows their name, with how many of its parts count. */
export const RUNTIMES: Readonly<Record<string, number>> = { node: 1, java: 1, python: 2, golang: 2, ruby: 2, php: 2 }

/** Stands around a version and does not narrow it. */
export const ABOUT_VERSIONS = 'version runtime environment pin build test develop target install lts toolchain'

/** A command that stands for the tool that it runs. The groups are the words that it stands for. */
export const TOOL_COMMANDS = [
  /^(npm|pnpm|yarn|bun|uv|poetry|pip|pipenv|pdm) (?:install|i|ci|add|sync)\b(?!.* (?:-g|--global|uv|poetry)\b)/,
  /^(?:npx )?(ruff|prettier|biome|black|jest|vitest|pytest)(?: (format|check|lint))?(?: |$)/,
]
