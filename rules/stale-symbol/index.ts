import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { inPlaces } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { isOutside } from '../../src/tree/paths.ts'
import { unique } from '../../src/util/collections.ts'
import { thousands } from '../../src/util/wording.ts'
import { applyExemptions } from '../shared/exemptions.ts'
import { describeGroup, groupByFile } from '../shared/on-demand-group.ts'
import { goneAddOns } from './add-ons.ts'
import { MISPLACED_EXEMPTIONS, REMOVED_EXEMPTIONS } from './exemptions.ts'
import { MAX_NAMES, symbolNames } from './extract.ts'
import { reportMisplaced, reportRemoved } from './report.ts'
import { resolveNames, type Mention, type MisplacedName, type RemovedName } from './resolve.ts'
import { findSuccessor } from './successor.ts'

export default defineRule({
  id: 'stale-symbol',
  severity: 'warning',
  usesHistory: true,
  summary: 'The text names a function, type, variable, package or test that the repository does not have.',
  why: `An agent calls a function that is gone, or writes it again. Most unknown names are examples or other people's APIs, so the rule reports only:

- a name that [history](../history.md) shows to have been declared while the text had it;
- a name beside its file, as in "\`loadCart\` in \`cart.ts\`", that no source file has;
- a test id, such as \`test_cart.py::test_total\`, whose file lacks the test;
- a skill, subagent or command whose file is gone.

A name in a diagram's comment, or one that a sample uses without importing it, is a note.`,
  limits: [
    'A name passes while any source file has the word outside a comment line.',
    'Functions and types need an ASCII name of several parts, such as `openStore`.',
  ],
  fixes: 'With `--unsafe`, follows the renames that history proves.',
  examples: [
    {
      title: 'A file does not have the type that the text places there',
      files: {
        'AGENTS.md': 'Firings are ordered by `KilnPlanner` in `src/kiln.ts`.\n',
        'src/kiln.ts': 'export class Kiln {}\n',
      },
      findings: ['AGENTS.md:1:25 src/kiln.ts has no KilnPlanner'],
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
  check(repository) {
    const files = [
      ...repository.files.filter(({ path }) => !isOutside(path)),
      ...repository.onDemandFiles.filter(({ installed }) => !installed),
    ]
    const stale = resolveNames(
      repository,
      files.flatMap((file) => mentionsIn(repository, file)),
    )
    const reports = stale.flatMap((each) => judge(each) ?? [])
    return [...groupByFile(repository, reports), ...goneAddOns(repository, files)]
  },
  collapse(reports) {
    const words = unique(reports.map(({ key = '' }) => key))
    if (words.length === 1) return inPlaces(reports)
    return {
      message: describeGroup(reports, words, 'symbol'),
      help: 'correct each name, or delete the text that describes the old code',
    }
  },
})

function mentionsIn(repository: Repository, file: InstructionFile): Mention[] {
  const { names, cutShort } = repository.analyse(file, symbolNames)
  if (cutShort)
    repository.tree.notices.add(
      `${file.path} has over ${thousands(MAX_NAMES)} names, and the later ones are not checked.`,
    )
  // The blocks of a skill or a command are mostly templates for the agent's answer, and its prose names products.
  const kind = repository.onDemandAt(file.path)?.kind ?? 'page'
  return names.filter(({ form }) => kind === 'page' || form === 'quoted').map((name) => ({ repository, file, name }))
}

function judge(stale: RemovedName | MisplacedName): Report | undefined {
  const { repository, file, name } = stale
  const place = { source: file.source, range: name }
  if (!('removal' in stale)) return applyExemptions(MISPLACED_EXEMPTIONS, stale, place, () => reportMisplaced(stale))
  const successor = findSuccessor(repository, stale.removal, name.word)
  return applyExemptions(REMOVED_EXEMPTIONS, { ...stale, successor }, place, () => reportRemoved(stale, successor))
}
