import { describeWhen } from '../../src/history/history.ts'
import { definitionOf } from '../../src/agents/add-ons/definition.ts'
import type { Analysis } from '../../src/markdown/analysis.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { Range } from '../../src/text/position.ts'
import { groupBy } from '../../src/util/collections.ts'
import { lazy } from '../../src/util/lazy.ts'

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
const PAST_OR_ELSEWHERE =
  /\b(?:former(?:ly)?|old|replace[sd]|removed|retired|renamed|no longer|deprecated|was|used to|bundled|plugins?|built-in)\b|已[删移废]|[原旧]/i

/** The text allows for an agent that does not have it. */
const HEDGED =
  /\b(?:if|when|where)\b[^.;]{0,120}\b(?:available|installed|present|exists?)\b|如果?(?:可用|已安装|存在)|若(?:可用|有)/i

const addOnCalls: Analysis<(Range & { name: string })[]> = {
  name: 'add-on calls',
  run: ({ statements }, text) =>
    statements.flatMap(({ start, end }) => {
      const sentence = text.slice(start, end)
      if (sentence.length > 2000 || PAST_OR_ELSEWHERE.test(sentence) || HEDGED.test(sentence)) return []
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

/** Names of skills, subagents and commands that the repository had while the text named them. Any other may be the user's own. */
export function* goneAddOns(repository: Repository): Iterable<Report> {
  const { tree, history, files, onDemandFiles } = repository
  const present = lazy(() => presentNames(repository))
  const gone = lazy(() =>
    groupBy(
      history.goneFiles(tree).filter((path) => IN_TOOL_FOLDER.test(path)),
      nameAt,
    ),
  )
  for (const file of [...files, ...onDemandFiles.filter(({ installed }) => !installed)]) {
    for (const { name, ...range } of repository.analyse(file, addOnCalls)) {
      const paths = present().has(bare(name)) ? [] : (gone().get(name) ?? [])
      // What git ignores now may still be installed by a script.
      if (paths.some((path) => tree.isIgnored(path))) continue
      const [removal] = paths.flatMap((path) => history.lostPath(tree, { path: file.path, text: name }, path) ?? [])
      if (!removal) continue
      const kind = removal.path.endsWith('SKILL.md')
        ? 'skill'
        : /\/agents?\//.test(removal.path)
          ? 'subagent'
          : 'command'
      const successor = nameAt(history.successorOf(tree, removal.path) ?? '')
      yield {
        at: file.source.place(range),
        message: `The ${kind} ${name} no longer exists: ${removal.path} was ${successor ? 'renamed' : 'removed'} ${describeWhen(removal)}`,
        help: successor ? `write ${successor}` : `name the ${kind} that took its place, or delete the mention`,
        // It may have left for a plugin or the users' own folders.
        severity: successor || files.includes(file) ? undefined : 'note',
        key: name,
        group: `add-on ${name}`,
      }
    }
  }
}
