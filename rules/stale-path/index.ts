import { projectOf } from '../../src/project/project.ts'
import { andMoreLikeIt, fileGroup, inPlaces } from '../../src/rule/grouping.ts'
import { groupOnDemand, subjectOf } from '../shared/on-demand-group.ts'
import { checkOneMachine } from './one-machine.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { folderOf, isOutside } from '../../src/tree/paths.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
import { count, listOf } from '../../src/util/wording.ts'
import { checkPaths } from './check-file.ts'
import { checkFragments } from './fragments.ts'
import { checkLeftBehind } from './left-behind.ts'
import { checkSiteLinks } from './site-links.ts'

/** A file with more missing paths than this gets one finding, and so does a folder with more such files. */
const FEW = 3

export default defineRule({
  id: 'stale-path',
  severity: 'warning',
  usesHistory: true,
  summary: 'The text names a file, a folder or a heading that the repository does not have.',
  why: `A path in the instructions is where the agent looks first. When the file has moved, the agent searches, or creates
it again in the old place.

The rule reads links with their \`#heading\` fragments, code spans, directory diagrams, lists and tables of files, the
arguments of commands, and paths in plain prose.

A path of any form is stale when [the history](../history.md) shows that it existed while the text already named it.
The finding then names the commit, and the new name where git saw a rename. So is a guide that is all that is left of
its folder; if it was rewritten since, that is a note.

Without that evidence, a path is reported only where its form leaves no doubt: a link, a full path, the script that a
command runs, or an entry of a listing whose other entries exist. It passes if it resolves from the file's folder, from
any folder above it, or as the end of any path in the repository. It also passes if git ignores it, if it lies in a
submodule or in a usual output folder, or if the text calls it generated, removed, optional, forbidden, an example or
part of another repository. Branch names, routes, package names and placeholders are not paths.

What is missing but often on purpose is a note: a quoted path that never existed, unless the reader is sent to it or the
repository has what it was meant to be; a diagram's folder that never existed; a removed file that the text gives as an example or forbids, or that the removing
change reworded and kept; a dead link within one page.

A path in one person's home folder, such as \`/Users/kim/shop/src\`, gets a note unless the file is personal too.

Skills, subagents, commands and linked pages are often written for other repositories, so there a path needs the history,
a link, a place in the skill's own folder, or three folders that exist. Paths resolve from the skill's folder first. A
skill that was installed from elsewhere, or that lies among the project's templates, is judged on its own files alone. Each skill gets at most one finding. In an installed skill, a skill's reference pages and linked pages, what never existed is a note; so it is in a subagent or a command, unless the repository has what it was meant to be.`,
  limits: [
    'A bare file name that never existed counts only in a listing, where the reader is sent to it ("see", "defined in"), or where a respelling of it exists.',
    'Words such as "example" and "removed" are known in English and Chinese only.',
    'Of a glob, only the folders before its first wildcard are checked, and only against the history. Line numbers are not checked.',
    'A file that the agent is to keep its notes in is reported until it exists, unless the text says to create it.',
  ],
  fixes:
    'With `--unsafe`, follows a rename that git saw, or takes the suggestion where exactly one path fits and it lies in the same package.',
  examples: [
    {
      title: 'A file has moved',
      files: { 'AGENTS.md': '- Keep rounding in `src/money.ts`.\n', 'src/billing/money.ts': '' },
      findings: ['AGENTS.md:1:21 src/money.ts does not exist'],
    },
    {
      title: 'A link leads nowhere',
      files: { 'AGENTS.md': 'See [the design](docs/design.md).\n' },
      findings: ['AGENTS.md:1:18 The link to docs/design.md leads nowhere'],
    },
    {
      title: 'A diagram shows a folder that is gone',
      files: {
        'AGENTS.md': '```\nsrc/\n├── billing/\n├── cart.ts\n└── timers/\n```\n',
        'src/billing/money.ts': '',
        'src/cart.ts': '',
      },
      findings: ['AGENTS.md:5:5 timers/ does not exist'],
    },
    {
      title: 'Ignored files and branch names',
      files: {
        'AGENTS.md': '- Keys are read from `config/keys.json`.\n- Rebase on `origin/main`.\n',
        '.gitignore': 'config/keys.json\n',
      },
      findings: [],
    },
  ],
  *check(repository) {
    const project = projectOf(repository.tree)
    const own = repository.files.filter(({ path }) => !isOutside(path))
    for (const file of own) {
      yield* checkLeftBehind(repository, file)
      yield* checkFragments(repository, file)
      yield* checkSiteLinks(project, file)
      yield* checkOneMachine(repository, project, file)
    }
    yield* grouped(own.flatMap((file) => checkPaths(repository, file)))
    const inOnDemand = repository.onDemandFiles.flatMap((file) => [
      ...checkPaths(repository, file),
      ...(file.installed ? [] : [...checkFragments(repository, file), ...checkOneMachine(repository, project, file)]),
    ])
    yield* groupOnDemand(repository, inOnDemand)
  },
  collapse(reports) {
    const paths = unique(reports.map(({ key = '' }) => key))
    // One file, written from two folders.
    const [shortest = ''] = paths.toSorted((a, b) => a.length - b.length)
    if (paths.every((path) => `/${path}`.endsWith(`/${shortest}`))) return inPlaces(reports)
    const { group = '' } = reports[0]
    if (/^(?:fragments|site links|one machine) /.test(group)) return andMoreLikeIt(reports)
    const subject = /^(?:path|folder) /.test(group) ? 'The instructions name' : `${subjectOf(reports[0])} names`
    return {
      message: `${subject} ${count(paths.length, 'path')} that the repository does not have: ${listOf(paths, 3)}`,
      help: 'correct each path, or delete the text that describes another layout',
    }
  },
})

function grouped(reports: readonly Report[]): Report[] {
  const byFile = groupBy(reports, ({ at }) => at.path)
  return [...groupBy([...byFile], ([path]) => folderOf(path))].flatMap(([folder, files]) =>
    files.flatMap(([path, own]) => {
      const ofFile = unique(own.map(({ key }) => key)).length > FEW ? fileGroup(path) : undefined
      const group = files.length > FEW ? `folder ${folder}` : ofFile
      return own.map((report) => ({ ...report, group: group ?? report.group }))
    }),
  )
}
