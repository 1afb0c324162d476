import { readJson, tableOf } from '../data-file.ts'
import type { Ecosystem } from '../ecosystem.ts'
import { definedCommand, type TaskCommands } from '../tasks.ts'

const fixed = (manifest: RegExp, commands: TaskCommands): Ecosystem => ({
  manifest,
  commandFor: (task) => commands[task],
})

/** Where it is in use, it drives the languages' own toolchains. */
export const bazel = fixed(/^(?:MODULE|WORKSPACE)\.bazel$|^WORKSPACE$/, {
  test: 'bazel test //...',
  build: 'bazel build //...',
})

const GEMS: TaskCommands = { test: 'rspec', lint: 'rubocop' }

/** Of these we know only the usual commands. */
export const TOOLCHAINS: readonly Ecosystem[] = [
  {
    manifest: /^deno\.json$/,
    commandFor: (task, { path }, { tree }) =>
      definedCommand('deno task', task, { names: tableOf(readJson(tree, path).data?.tasks) }),
  },
  fixed(/\.slnx?$/, { test: 'dotnet test', build: 'dotnet build', format: 'dotnet format' }),
  fixed(/^mix\.exs$/, { test: 'mix test', build: 'mix compile', format: 'mix format' }),
  fixed(/^Package\.swift$/, { test: 'swift test', build: 'swift build' }),
  fixed(/^build\.zig$/, { build: 'zig build', format: 'zig fmt .' }),
  {
    manifest: /^pubspec\.yaml$/,
    commandFor(task, { path }, { tree }) {
      const text = tree.source(path)?.text ?? ''
      const sdk = /^ +flutter:/m.test(text) ? 'flutter' : 'dart'
      const commands: TaskCommands = { test: `${sdk} test`, lint: `${sdk} analyze`, format: 'dart format .' }
      return text ? commands[task] : undefined
    },
  },
  {
    manifest: /^Gemfile$/,
    commandFor(task, { path }, { tree }) {
      const gem = GEMS[task]
      return gem && tree.source(path)?.text.includes(gem) ? `bundle exec ${gem}` : undefined
    },
  },
]
