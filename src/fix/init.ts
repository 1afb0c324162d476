import { linkedAsText } from '../agents/bridges.ts'
import type { Repository } from '../repository/repository.ts'
import { reduceToBridge } from './bridge.ts'
import { isGenerated } from '../repository/copies.ts'
import { joinBlocks, type MovableBlock } from './movable-blocks.ts'
import { projectOf } from '../project/project.ts'
import { TASKS, type Task } from '../project/tasks.ts'
import type { Change, Fix } from '../text/fix.ts'
import { listOf } from '../util/wording.ts'
import { child } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'
import { lineEndsLike } from './draft.ts'
import { distinctLabels } from './relink.ts'
import { mergeBlocks } from './merge.ts'
import { separateSharedText, type OwnFile } from './shared-text.ts'

const TASK_WORDS: Record<Task, string> = {
  build: 'Build',
  test: 'Test',
  lint: 'Lint',
  format: 'Format',
  typecheck: 'Type-check',
}

/** `like`: a file whose line ends a new one takes. */
function write(tree: Tree, path: string, text: string, like?: string): Change {
  const blank = tree.source(path)
  if (blank) return { kind: 'edit', at: blank.place({ start: 0, end: blank.text.length }), text }
  return { kind: 'create', path, text: like === undefined ? text : lineEndsLike(tree, like, text) }
}

function move(tree: Tree, folder: string, owned: readonly OwnFile[]): Fix | undefined {
  const agentsFile = child(folder, 'AGENTS.md')
  let merged: MovableBlock[] = []
  const labels = distinctLabels(
    tree,
    owned.map(({ file }) => file),
  )
  const reduced = owned.flatMap((own, index) => {
    const { shared, rest } = separateSharedText(tree, own, folder, labels[index] ?? new Map())
    merged = mergeBlocks(merged, shared)
    return shared.length > 0 ? [reduceToBridge(own.file, agentsFile, rest)] : []
  })
  if (reduced.length === 0) return undefined
  const paths = reduced.map(({ at }) => at.path)
  const changes = [write(tree, agentsFile, joinBlocks(merged), paths[0]), ...reduced]
  return { title: `move the shared text of ${listOf(paths)} to ${agentsFile}`, safe: true, changes }
}

function starter(tree: Tree): Fix {
  const commands = TASKS.flatMap((task) => {
    const found = projectOf(tree).commandFor(task, '')
    return found ? [`- ${TASK_WORDS[task]}: \`${found.command}\`\n`] : []
  })
  const body =
    commands.length > 0
      ? `Run these from the repository root.\n\n${commands.join('')}`
      : '<!-- No manifest at the root defines a command. List here how to build and test. -->\n'
  const title =
    commands.length > 0
      ? 'write AGENTS.md from the commands that the manifests define'
      : 'write an outline of AGENTS.md'
  return { title, safe: true, changes: [write(tree, 'AGENTS.md', `# AGENTS.md\n\n## Commands\n\n${body}`)] }
}

/**
 * For each folder that has only tools' own files, the move to an AGENTS.md. Without one at the root, a first AGENTS.md.
 * `skipped` says which files stay as they are, and why.
 */
export function initFixes(repository: Repository): { fixes: Fix[]; skipped: string[] } {
  const { tree, inventory } = repository
  const skipped: string[] = []
  // A hidden folder belongs to some tool, which may expect its files as they are.
  const folders = inventory.startFolders.filter((folder) => !/(?:^|\/)\.(?!github\b)/.test(folder))
  const fixes = folders.flatMap((folder) => {
    const hasText = (name: string): boolean => tree.source(child(folder, name))?.blank !== true
    if (tree.list(folder).some((name) => /^agents\.md$/i.test(name) && hasText(name))) return []
    const named = inventory.tools.flatMap((tool) =>
      (tool.ownFiles ?? []).map((name) => ({ tool, path: child(folder, name) })),
    )
    const owned = named.flatMap(({ tool, path }) => {
      const file = repository.fileAt(path)
      if (!file) return []
      const target = file.path === path ? linkedAsText(tree, file.source) : file.path
      if (target === undefined && !isGenerated(repository, file)) return [{ file, tool }]
      if (target === undefined) skipped.push(`${path} is generated, so change its source`)
      else if (!named.some((other) => other.path === target)) skipped.push(`${path} is a link to ${target}`)
      return []
    })
    // A first AGENTS.md would stand beside the instructions that could not be moved, and rival them.
    return move(tree, folder, owned) ?? (folder === '' && skipped.length === 0 ? starter(tree) : [])
  })
  return { fixes, skipped }
}
