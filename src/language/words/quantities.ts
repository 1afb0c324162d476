/** A number that a repository sets once. */
interface Quantity {
  topic: string
  /** Alternatives, each of words joined by "+" that must all occur. */
  cues: string
  /** The words that may follow the number, where it has any. */
  units: string
  about?: string
  implies?: string
  /** Whatever else a statement says, it sets the same number. */
  single?: true
  /** How to read a number that comes with no "at most" or "at least". */
  bound: 'most' | 'least' | 'exact'
}

/** The first that fits is taken. */
export const QUANTITIES: readonly Quantity[] = [
  {
    topic: 'length of a commit subject',
    cues: 'commit+subject commit+first+line commit+summary',
    units: 'character',
    about: 'line message length line_length git',
    bound: 'most',
  },
  {
    topic: 'line length',
    cues: 'line_length line+character line+column wrap+character wrap+column',
    units: 'character column',
    about: 'length line wrap',
    bound: 'most',
  },
  { topic: 'indent width', cues: 'indent', units: 'space', about: 'level length file', bound: 'exact' },
  {
    topic: 'test coverage',
    cues: 'coverage',
    units: '%',
    about: 'test unit_test line overall total check ci fail reach drop fall 整体',
    implies: 'level:unit',
    bound: 'least',
  },
  {
    topic: 'length of a function',
    cues: 'function method',
    units: 'line',
    about: 'length one body small short size',
    bound: 'most',
  },
  {
    topic: 'length of a component',
    cues: 'component',
    units: 'line',
    about: 'length one file small size',
    bound: 'most',
  },
  { topic: 'length of a file', cues: 'file', units: 'line', about: 'length one small size', bound: 'most' },
  { topic: 'size of a pull request', cues: 'pr', units: 'line', about: 'one edit diff small size', bound: 'most' },
  {
    topic: 'size of a change that calls for a plan',
    cues: 'plan',
    units: 'file',
    single: true,
    bound: 'least',
  },
]

/** Runtimes and frameworks whose version follows their name, with how many of its parts count. */
export const VERSIONED =
  'node:1 java:1 python:2 golang:2 rust:2 swift:1 kotlin:2 dart:2 typescript:2 django:2 rails:1 ruby:2 php:2 dotnet:1 react:1 vue:1 angular:1 next.js:1 tailwind:1 postgres:1'

/** Words around a version that do not narrow it. */
export const ABOUT_VERSIONS =
  'version runtime environment pin build test develop target require install lts toolchain compile'

/** A bare number with one of these is a setting, not a step's number or a status code. */
export const MEASURES =
  'second minute hour day ms s px kb mb gb line character file space level time attempt retry parameter approve reviewer % 次 天 毫秒 小时 层'
