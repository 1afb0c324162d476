import { projectOf } from '../../src/project/project.ts'
import { MAX_MENTIONS } from '../../src/prose/extract/mention-context.ts'
import type { InstructionFile, Repository } from '../../src/repository/repository.ts'
import { inPlaces } from '../../src/rule/grouping.ts'
import { defineRule, type Report } from '../../src/rule/rule.ts'
import { folderOf, isOutside } from '../../src/tree/paths.ts'
import { groupBy, unique } from '../../src/util/collections.ts'
import { thousands } from '../../src/util/wording.ts'
import { applyExemptions } from '../shared/exemptions.ts'
import { describeGroup, FEW, groupByFile } from '../shared/on-demand-group.ts'
import { DELETED_EXEMPTIONS, MISSING_EXEMPTIONS } from './exemptions.ts'
import { pathReferences } from './extract.ts'
import { checkFragments } from './fragments.ts'
import { reportDeleted, reportMissing } from './report.ts'
import { resolvePaths, unresolvedIn, type DeletedMention, type Mention, type MissingMention } from './resolve.ts'
import { checkSiteLinks } from './site-links.ts'

export default defineRule({
  id: 'stale-path',
  severity: 'warning',
  usesHistory: true,
  summary: 'The text names a file, a folder or a heading that the repository does not have.',
  why: `An agent searches for a moved file, or creates it again in the old place. The rule reads links, code spans, directory diagrams, commands' arguments and prose.

It warns where [history](../history.md) shows that the path existed while the text named it, and of a missing link target, script, listing entry or file that the reader is sent to. Other missing paths are at most notes. A path passes if git ignores it, or the text calls it generated, optional or an example.`,
  limits: ['Line numbers, and a glob past its first wildcard, are not checked.'],
  fixes: 'With `--unsafe`, follows the renames that git proves, or corrects case and punctuation.',
  examples: [
    {
      title: 'A file has moved',
      files: { 'AGENTS.md': '- Keep rounding in `src/money.ts`.\n', 'src/billing/money.ts': '' },
      findings: ['AGENTS.md:1:21 src/money.ts does not exist'],
    },
    {
      title: 'A link is broken',
      files: { 'AGENTS.md': 'See [the design](docs/design.md).\n' },
      findings: ['AGENTS.md:1:18 The link to docs/design.md is broken'],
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
  check(repository) {
    const guides = repository.files.filter(({ path }) => !isOutside(path))
    const mentions = [...guides, ...repository.onDemandFiles].flatMap((file) => mentionsIn(repository, file))
    const paths = resolvePaths(repository, mentions).flatMap((each) => judge(each) ?? [])
    const links = guides.flatMap((file) => [
      ...checkFragments(repository, file),
      ...checkSiteLinks(projectOf(repository.tree), file),
    ])
    return groupByFolder(repository, groupByFile(repository, [...paths, ...links]))
  },
  collapse(reports) {
    const paths = unique(reports.map(({ key = '' }) => key))
    // One file, written from two folders.
    const [shortest = ''] = paths.toSorted((a, b) => a.length - b.length)
    if (paths.every((path) => `/${path}`.endsWith(`/${shortest}`))) return inPlaces(reports)
    return {
      message: describeGroup(reports, paths, 'path'),
      help: 'correct each path, or delete the text that describes another layout',
    }
  },
})

function mentionsIn(repository: Repository, file: InstructionFile): Mention[] {
  const { references, cutShort } = repository.analyse(file, pathReferences)
  if (cutShort)
    repository.tree.notices.add(
      `${file.path} has over ${thousands(MAX_MENTIONS)} links, paths or commands, and the later ones are not checked.`,
    )
  return unresolvedIn(repository, file, references)
}

function judge(mention: DeletedMention | MissingMention): Report | undefined {
  const place = { source: mention.file.source, range: mention.reference }
  if ('deleted' in mention)
    return applyExemptions(DELETED_EXEMPTIONS, mention, place, () =>
      reportDeleted(mention, mention.deleted, mention.missing),
    )
  return applyExemptions(MISSING_EXEMPTIONS, mention, place, () => {
    const earlier = mention.earlier()
    return earlier ? reportDeleted(mention, earlier, mention) : reportMissing(mention, mention)
  })
}

/** A folder in which many rule files are stale was written for another layout, and gets one finding. */
function groupByFolder({ onDemandAt }: Repository, reports: readonly Report[]): Report[] {
  return [...groupBy(reports, ({ at }) => (onDemandAt(at.path) ? undefined : folderOf(at.path)))].flatMap(
    ([folder, own]) =>
      folder !== undefined && unique(own.map(({ at }) => at.path)).length > FEW
        ? own.map((report) => ({ ...report, group: `folder ${folder}`, groupName: undefined }))
        : own,
  )
}
