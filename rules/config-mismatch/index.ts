import { andMoreLikeIt, inPlaces } from '../../src/rule/grouping.ts'
import { defineRule } from '../../src/rule/rule.ts'
import { onDemandGroup } from '../shared/on-demand-group.ts'
import { judgedTexts } from '../shared/judged-texts.ts'
import { outsideLogs } from '../shared/log-entries.ts'
import { checkStyle } from './style.ts'
import { checkTools } from './tools.ts'
import { checkVersions } from './versions.ts'

export default defineRule({
  id: 'config-mismatch',
  severity: 'warning',
  summary: 'The text gives a version, a tool or a setting that a manifest or a config file contradicts.',
  why: `An agent believes the text over the files that it has not opened. It writes for the old version of a framework, runs a
formatter that the project has left, or wraps lines at a width that the formatter undoes.

| The text gives | It is held to |
| --- | --- |
| The version of a language, a runtime or a package manager | The limits in the manifest, such as \`engines\` or \`requires-python\`; without any, the pinned version |
| The version of a dependency | Its range in the manifest. A difference after the major version is a note, and so is a later major version that the project never had. |
| A formatter, linter, test runner, type checker or build tool | The tool that the project has for that job, if it does not have the named one |
| Line width, indentation, quotes, semicolons | The configs of formatters and linters, then \`.editorconfig\` |
| A coverage threshold | The configs of Jest, Vitest, coverage.py and pytest-cov |

The nearest file at or above the instructions decides, and is shown as a related place. A statement passes if a package below
that the text may mean bears it out. So does one that is looser or compatible: "React 18+" beside React 19, or a coverage goal
above the threshold. "Go 1.22+" beside \`go 1.26\` is reported, because it admits versions that the project refuses. Lists of
options, examples and sentences about the past choose nothing. A version that may only date a feature, as in "Java 21 records",
is reported only if history shows that the project declared it while the line stood. [Ecosystems](../ecosystems.md) lists the files that are read.

Skills, subagents and commands are often written for any repository, so in them only a version or a tool that history shows the
project to have left is reported. A linked page is also held to the settings, and to the lowest version that the project takes.`,
  limits: [
    'Patch levels are not compared, and lock files are not read.',
    'Of a config that is a program, only literal values are read. Presets from packages and ESLint rules are not.',
    'A style rule that names no language must contradict the settings of every main language in its scope.',
  ],
  fixes: 'With `--unsafe`, replaces a version with the declared one.',
  examples: [
    {
      title: 'The module needs a newer Go',
      files: { 'AGENTS.md': '- Requires Go 1.22+.\n', 'go.mod': 'module example.com/till\n\ngo 1.26.0\n' },
      findings: ['AGENTS.md:1:12 The text says "Go 1.22+", but go.mod requires at least go 1.26.0'],
    },
    {
      title: 'The project has changed its formatter',
      files: { 'AGENTS.md': '- Format with Prettier.\n', 'biome.json': '{}\n' },
      findings: ['AGENTS.md:1:15 The text names Prettier, but biome.json shows that the project uses Biome'],
    },
    {
      title: 'The formatter wraps at another width',
      files: { 'AGENTS.md': '- Python line length: 96.\n', 'ruff.toml': 'line-length = 120\n' },
      findings: ['AGENTS.md:1:10 The text asks for a line width of 96, but ruff.toml sets a line width of 120'],
    },
    {
      title: 'The text is looser than the manifest',
      files: {
        'AGENTS.md': '- Built with React 18+.\n',
        'package.json': '{ "dependencies": { "react": "^19.1.0" } }\n',
      },
      findings: [],
    },
  ],
  usesHistory: true,
  *check(repository) {
    for (const text of judgedTexts(repository)) {
      const { onDemand } = text
      const all = [checkVersions, checkTools, checkStyle].flatMap((check) => [...check(repository, text)])
      const reports = outsideLogs(repository, text.file, all)
      if (!onDemand) yield* reports
      else
        yield* reports.flatMap((report) =>
          report.severity === 'note' ? [] : { ...report, group: onDemandGroup(onDemand) },
        )
    }
  },
  collapse: (reports) => (reports.every(({ key }) => key === reports[0].key) ? inPlaces : andMoreLikeIt)(reports),
})
