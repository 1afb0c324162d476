import type { Repository } from '../../src/repository/repository.ts'
import { andMoreLikeIt, inPlaces } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { lazy } from '../../src/util/lazy.ts'
import { applyExemptions, type Exemption } from '../shared/exemptions.ts'
import { judgedTexts, type JudgedText } from '../shared/judged-texts.ts'
import { onDemandGroup } from '../shared/on-demand-group.ts'
import { OWN_VERSION_EXEMPTIONS, SETTING_EXEMPTIONS, TOOL_EXEMPTIONS, VERSION_EXEMPTIONS } from './exemptions.ts'
import { configClaims } from './extract.ts'
import { wordsAround, type Claim } from './lines.ts'
import type { Mismatch } from './mismatch.ts'
import { reportOwnVersion, reportSetting, reportTool, reportVersion } from './report.ts'
import { resolveSetting } from './resolve-settings.ts'
import { resolveTool } from './resolve-tools.ts'
import { resolveOwnVersion, resolveVersion } from './resolve-versions.ts'

export default defineRule({
  id: 'config-mismatch',
  severity: 'warning',
  summary: 'The text gives a version, a tool or a setting that a manifest or a config file contradicts.',
  why: `An agent believes the text over files that it has not opened. The rule holds these to the nearest [manifest or config](../ecosystems.md#versions):

- the version of a language, a package manager, a dependency or the project;
- a named formatter, linter, test runner, type checker or build tool;
- line width, indentation and PHPStan's level.

"React 18+" passes beside React 19. "Go 1.22+" beside \`go 1.26\` does not, since it admits versions that the project refuses.`,
  limits: ['Lock files, patch levels of dependencies and inherited configs are not read.'],
  fixes: 'With `--unsafe`, replaces an outdated version with the declared one.',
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
  check: (repository) => judgedTexts(repository).flatMap((text) => reportsIn(repository, text)),
  collapse: (reports) => (reports.every(({ key }) => key === reports[0].key) ? inPlaces : andMoreLikeIt)(reports),
})

function reportsIn(repository: Repository, text: JudgedText): Report[] {
  const { file, onDemand } = text
  const check = <C extends Claim, R extends { claim: C; wasTrue: () => boolean }>(
    claims: readonly C[],
    resolve: (repository: Repository, text: JudgedText, claim: C) => R | undefined,
    exemptions: readonly Exemption<R & Mismatch<C>>[],
    report: (mismatch: R & Mismatch<C>) => Report,
  ): Report[] =>
    claims.flatMap((claim) => {
      const resolved = resolve(repository, text, claim)
      if (!resolved) return []
      const mismatch = { ...text, repository, context: lazy(() => wordsAround(file, claim)), ...resolved }
      return applyExemptions(exemptions, mismatch, { source: file.source, range: claim }, () => report(mismatch)) ?? []
    })
  const { versions, ownVersions, tools, settings } = repository.analyse(file, configClaims)
  const reports = [
    ...check(versions, resolveVersion, VERSION_EXEMPTIONS, reportVersion),
    ...check(ownVersions, resolveOwnVersion, OWN_VERSION_EXEMPTIONS, reportOwnVersion),
    ...check(tools, resolveTool, TOOL_EXEMPTIONS, reportTool),
    ...check(settings, resolveSetting, SETTING_EXEMPTIONS, reportSetting),
  ]
  if (!onDemand) return reports
  return reports
    .filter(({ severity }) => severity !== 'note')
    .map((report) => ({ ...report, group: onDemandGroup(onDemand) }))
}
