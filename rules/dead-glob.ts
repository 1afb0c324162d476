import type { Scope } from '../src/agents/context.ts'
import { andMoreLikeIt } from '../src/rule/grouping.ts'
import { defineRule } from '../src/rule/rule.ts'
import { listOf } from '../src/util/wording.ts'
import { isGlob } from '../src/tree/glob.ts'
import { isOutside, isWithin } from '../src/tree/paths.ts'
import type { Tree } from '../src/tree/tree.ts'

/** Whether the globs aim at what a checkout may have but the repository does not: build output or a submodule. */
function targetsUntrackedFiles(tree: Tree, { folder, globs = [] }: Scope): boolean {
  const samples = globs.map((glob) =>
    glob
      .replace(/^\.?\//, '')
      .replace(/\{([^,}]*)[^}]*\}/g, '$1')
      .replace(/\*\*\//g, '')
      .replace(/[*?]+/g, 'x'),
  )
  const reaches = (submodule: string, glob: string): boolean => {
    const names = glob.replace(/^\.?\//, '').split('/')
    const wild = names.findIndex(isGlob)
    return wild !== -1 && isWithin(tree.resolve(folder, names.slice(0, wild).join('/')), submodule)
  }
  const mayLieInSubmodule = tree.store.nestedRepositories().some((each) => globs.some((glob) => reaches(each, glob)))
  return mayLieInSubmodule || samples.some((sample) => tree.isBeyondSight(tree.resolve(folder, sample)))
}

const rule = (glob: string): string => `---\npaths: "${glob}"\n---\n\n- Round half up.\n`

export default defineRule({
  id: 'dead-glob',
  severity: 'warning',
  summary: "A scoped rule matches no file, in its tool's glob dialect.",
  why: `Such a rule is never attached. The files have moved, or the dialect is another tool's: \`*.ts\` means any depth to Claude Code, but only the root to Cursor.`,
  limits: ["All of a rule's globs must be dead, and none may aim at ignored files or a submodule."],
  examples: [
    {
      title: 'A leading ./ in a rule for Claude Code',
      files: { '.claude/rules/money.md': rule('./src/**'), 'src/money.ts': 'export {}\n' },
      findings: [
        '.claude/rules/money.md:2:1 Claude Code never attaches .claude/rules/money.md: no file matches ./src/**',
      ],
    },
    {
      title: 'The same glob without it',
      files: { '.claude/rules/money.md': rule('src/**'), 'src/money.ts': 'export {}\n' },
      findings: [],
    },
  ],
  *check({ tree, contexts }) {
    const seen = new Set<string>()
    for (const { tool, files } of contexts) {
      for (const { path, source, scope, when } of files) {
        const { pattern, globs = [] } = scope
        // A rule that another tool also reads is judged in the dialect that it was written for.
        if (!pattern || when !== 'later' || !tool.owns?.test(path) || isOutside(path) || seen.has(source.path)) continue
        seen.add(source.path)
        const isAlive = tree.hasFileIn(scope.folder, (each) => pattern.matches(each))
        if (isAlive || targetsUntrackedFiles(tree, scope)) continue
        const { editor } = pattern
        const inEditor = editor && tree.files.find(editor.matcher(globs))
        yield {
          at: pattern.at,
          message: `${tool.name} never attaches ${path}: no file matches ${listOf(globs, 3, 'or')}`,
          severity: inEditor ? 'note' : undefined,
          notes: [pattern.dialect, ...(inEditor ? [`it works in ${editor.name}, where it matches ${inEditor}`] : [])],
          help: inEditor
            ? 'write the pattern from the root or after **/, in the letter case of the files, so that it works in both'
            : 'correct the pattern, or delete the rule if its files are gone',
          tools: [tool.id],
          key: globs.join(','),
          group: `${tool.id} ${scope.folder} ${Boolean(inEditor)}`,
          summary: listOf(globs, 3, 'or'),
        }
      }
    }
  },
  collapse: andMoreLikeIt,
})
