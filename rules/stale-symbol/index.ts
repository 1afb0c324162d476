import { fileGroup, inPlaces } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { isOutside } from '../../src/tree/paths.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
import { count, listOf } from '../../src/util/wording.ts'
import { groupOnDemand, subjectOf } from '../shared/on-demand-group.ts'
import { goneAddOns } from '../shared/gone-add-ons.ts'
import { checkNames } from './check-names.ts'

/** A file with more stale names than this gets one finding. */
const FEW = 3

export default defineRule({
  id: 'stale-symbol',
  severity: 'warning',
  usesHistory: true,
  summary: 'The text names a function, type, variable or package that the repository no longer has.',
  why: `An agent takes a name in its instructions for a fact. When the function is gone, the agent calls it anyway, or
writes it again.

The rule reads functions, types, constants, environment variables, dependencies and workspace members in code spans,
code blocks and prose. It looks for all of them in one pass over the source. Documentation, lock files and comment lines
do not count as source.

Most names that occur nowhere are naming examples or other people's APIs, so absence alone is not reported. A name is
stale when [the history](../history.md) shows that the repository declared it while the text already named it. If the
text gives it as an example, forbids it or calls it deprecated, or it may be a framework's hook or a variable that only a test used, the finding is a note.

Without history, two forms are reported: a name in a list of workspace members whose other entries exist, and a call such as
\`store.OpenScratch()\` where \`store\` is one of the repository's Go packages.

In skills, subagents, commands and linked pages only the history counts, and a skill gets at most one finding. One that
was installed from elsewhere is not read.

A skill, subagent or command that the text calls by name is stale once its file has been removed.`,
  limits: [
    'A name passes if any source file still has the word, even a test or another package.',
    'Functions and types need a name of several parts, such as `openStore` or `open_store`, in ASCII.',
    'A name that was wrong from the start, or that first appeared after the text named it, is mostly missed.',
    'Files over 1 MB are not searched, and with over 256 MB of source the rule says so and checks nothing.',
  ],
  fixes: 'With `--unsafe`, writes the new name where a commit changed nothing but the name on the lines that had it.',
  examples: [
    {
      title: 'A package has left the workspace',
      files: {
        'AGENTS.md': 'The packages are `@kiln/core`, `@kiln/probe` and `@kiln/plot`.\n',
        'packages/core/package.json': '{ "name": "@kiln/core" }\n',
        'packages/probe/package.json': '{ "name": "@kiln/probe" }\n',
      },
      findings: ["AGENTS.md:1:51 @kiln/plot is listed among the workspace's packages, but none has that name"],
    },
    {
      title: "Naming examples and other people's names",
      files: {
        'AGENTS.md': '- Name types in PascalCase, as in `HarbourMaster`.\n- Never call `window.matchMedia`.\n',
        'src/kiln.ts': 'export class Kiln {}\n',
      },
      findings: [],
    },
  ],
  *check(repository) {
    const own = repository.files.filter(({ path }) => !isOutside(path))
    const all = checkNames(repository, [...own, ...repository.onDemandFiles.filter(({ installed }) => !installed)]).map(
      (report) => ({ ...report, group: `name ${report.key}` }),
    )
    const isOnDemand = ({ at }: Report): boolean => repository.onDemandAt(at.path) !== undefined
    for (const [path, reports] of groupBy(
      all.filter((report) => !isOnDemand(report)),
      ({ at }) => at.path,
    )) {
      const many = unique(reports.map(({ key }) => key)).length > FEW
      yield* many ? reports.map((report) => ({ ...report, group: fileGroup(path) })) : reports
    }
    yield* groupOnDemand(repository, all.filter(isOnDemand))
    yield* goneAddOns(repository)
  },
  collapse(reports) {
    const words = unique(reports.map(({ key = '' }) => key))
    if (words.length === 1) return inPlaces(reports)
    return {
      message: `${subjectOf(reports[0])} has ${count(words.length, 'name')} that the code no longer has: ${listOf(words, 3)}`,
      help: 'correct each name, or delete the text that describes the old code',
    }
  },
})
