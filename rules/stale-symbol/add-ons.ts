import { describeWhen } from '../../src/history/history.ts'
import { definitionOf } from '../../src/agents/add-ons/definition.ts'
import type { Analysis } from '../../src/markdown/analysis.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Range } from '../../src/text/position.ts'
import { groupBy } from '../../src/util/collections.ts'
import { lazy } from '../../src/util/lazy.ts'
import { applyExemptions, trace } from '../shared/exemptions.ts'
import { ADD_ON_EXEMPTIONS } from './exemptions.ts'

const NAME = String.raw`([a-z][a-z\d]*(?:[-:_][a-z\d]+)*)`
const NOUN = String.raw`(?:skills?|(?:sub-?)?agents?|技能|子?代理)`
/** `/ship`, `$ship`, "the `ship` skill", "skill `ship`" and "the ship-it skill". */
const CALL = new RegExp(
  [
    String.raw`(?:(?<=[\x60(*])[/$]|(?<=^|\s)/(?=\w+[-:]))${NAME}(?![\w/:-]|\.\w)`,
    String.raw`(?<=[\x60*])${NAME}(?=[\x60*]+ ?${NOUN}(?![a-z]))`,
    String.raw`(?<=${NOUN}:? ?[\x60*]+)${NAME}(?=[\x60*])`,
    String.raw`(?<= )(?=\w+-)${NAME}(?= ${NOUN}(?![a-z]))`,
  ].join('|'),
  'gi',
)
/** Spares most sentences the slow pattern. */
const MAY_CALL = new RegExp(`[/$]|${NOUN}`, 'i')

const addOnCalls: Analysis<(Range & { name: string })[]> = {
  name: 'add-on calls',
  run: ({ statements }, text) =>
    statements.flatMap(({ start, end }) => {
      const sentence = text.slice(start, end)
      if (sentence.length > 2000 || !MAY_CALL.test(sentence)) return []
      return [...sentence.matchAll(CALL)].map(({ 0: call, index }) => ({
        start: start + index,
        end: start + index + call.length,
        name: call.replace(/^[/$]/, ''),
      }))
    }),
}

const IN_TOOL_FOLDER =
  /(?:^|\/)\.\w+\/(?:skills?\/(?:.+\/)?([^/]+)\/SKILL|(agents?|commands?|prompts)\/(.+?)(?:\.agent|\.prompt)?)\.(?:md|toml)$/
/** Plugins and packages keep add-ons outside tools' folders. */
const ANYWHERE =
  /([^/]+)\/SKILL\.md$|(?:^|\/)(?:agents?|commands?|prompts)\/(?:.+\/)?([^/.]+)(?:\.\w+)?\.(?:md|toml)$|(?:^|\/)skills\/([^/.]+)$/

/** Without the prefix that a subfolder or a plugin gives it. */
const bare = (name: string): string => name.replace(/.*[:/]/, '')

function nameAt(path: string): string | undefined {
  const [, skill, , other] = IN_TOOL_FOLDER.exec(path) ?? []
  return skill ?? other?.replaceAll('/', ':')
}

function presentNames({ tree, onDemandFiles }: Repository): Set<string | undefined> {
  const byPath = tree
    .filesMatching(/skill|agent|command|prompt/i)
    .flatMap((path) => ANYWHERE.exec(path)?.slice(1) ?? [])
  return new Set([
    ...byPath,
    ...onDemandFiles.flatMap(({ kind, source }) => (kind.endsWith('page') ? [] : bare(definitionOf(source).name))),
  ])
}

/** A call of a skill, a subagent or a command whose file was removed while the text named it. */
export interface GoneAddOn {
  repository: Repository
  file: InstructionFile
  range: Range
  successor: string | undefined
}

/** Any other name may be the user's own, or a plugin's. */
export function* goneAddOns(repository: Repository, files: readonly InstructionFile[]): Iterable<Report> {
  const { tree, history } = repository
  const present = lazy(() => presentNames(repository))
  const gone = lazy(() =>
    groupBy(
      history.goneFiles(tree).filter((path) => IN_TOOL_FOLDER.test(path)),
      nameAt,
    ),
  )
  for (const file of files) {
    for (const { name, ...range } of repository.analyse(file, addOnCalls)) {
      const paths = present().has(bare(name)) ? [] : (gone().get(name) ?? [])
      const removal = paths
        .flatMap((path) => history.removalOf(tree, path) ?? [])
        .find((each) => history.predates(tree, { path: file.path, text: name }, each))
      // What git ignores now may still be installed by a script.
      if (!removal || paths.some((path) => tree.isIgnored(path))) continue
      trace(file.source, range, () => `${removal.path} was removed ${describeWhen(removal)}`)
      const kind = removal.path.endsWith('SKILL.md')
        ? 'skill'
        : /\/agents?\//.test(removal.path)
          ? 'subagent'
          : 'command'
      const successor = nameAt(history.successorOf(tree, removal.path)?.path ?? '')
      const subject = { repository, file, range, successor }
      const report = applyExemptions(ADD_ON_EXEMPTIONS, subject, { source: file.source, range }, () => ({
        at: file.source.place(range),
        message: `The ${kind} ${name} was ${successor ? `renamed to ${successor}` : 'removed'} ${describeWhen(removal)}`,
        help: successor ? `write ${successor}` : `name the ${kind} that took its place, or delete the mention`,
        notes: [`Its file was ${removal.path}.`],
        key: name,
        group: `add-on ${name}`,
      }))
      if (report) yield report
    }
  }
}
