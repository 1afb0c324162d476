import {
  anyOf,
  Arguments,
  asking,
  bareName,
  optionSyntax,
  type Invocation,
  type AskedName,
  type Word,
} from '../../invocation.ts'

type Manager = 'npm' | 'pnpm' | 'yarn' | 'bun'

/** Subcommands that write the lock file or install from it. */
const MANAGES_PACKAGES = anyOf('install i ci add remove rm uninstall')

/** The commonest of the others, for which we need not ask history. */
const SUBCOMMAND = anyOf('exec dlx x create why update outdated audit list link publish pack deploy setup workspaces')

const OPTIONS = {
  npm: optionSyntax('-w --workspace --prefix -C --loglevel', '-s --silent --workspaces -ws'),
  pnpm: optionSyntax(
    '-F --filter -C --dir --reporter --loglevel --workspace-concurrency',
    '-s --silent --stream --parallel --no-bail -r --recursive -w --workspace-root',
  ),
  yarn: optionSyntax('--cwd', '-s --silent'),
  bun: optionSyntax('-F --filter --cwd --env-file', '--bun --silent --watch --hot'),
}

const isRun = (word: string): boolean => word === 'run' || word === 'run-script'

export const parserFor =
  (runner: Manager) =>
  (program: Word, rest: readonly Word[]): Invocation | undefined => {
    const workspace = runner === 'yarn' && rest[0]?.text === 'workspace' ? rest[1] : undefined
    // npm reads its own options after the script too; the others hand them to the script.
    const given = new Arguments(rest.slice(workspace ? 2 : 0), OPTIONS[runner], (operands) => {
      const first = operands[0]?.text ?? ''
      return runner !== 'npm' && !MANAGES_PACKAGES.test(first) && (operands.length === 2 || !isRun(first))
    })
    const [first, second] = given.operands
    if (!first || given.understood === 0 || given.has('-g', '--global', '--location')) return undefined
    const where = {
      folder: given.values('-C', '--dir', '--prefix', '--cwd')[0],
      filters: workspace ? [workspace] : given.values('--filter', '-F', '--workspace', '-w'),
      through: first,
    }
    if (MANAGES_PACKAGES.test(first.text)) {
      return { ...asking(program, [], where), installs: true, ...(second && { adds: second.text }) }
    }
    const script = given.allUnderstood ? scriptOf(runner, first, second) : undefined
    return script ? { ...asking(program, [script], where), ...mannerOf(runner, given) } : asking(program, [], where)
  }

function scriptOf(runner: Manager, first: Word, second: Word | undefined): AskedName | undefined {
  if (isRun(first.text)) return second && { ...second, kind: 'script' }
  if (SUBCOMMAND.test(first.text)) return undefined
  // npm runs only these two without `run`, and Bun has a test runner and a bundler of its own.
  if (runner === 'npm' ? !/^(?:test|start)$/.test(first.text) : runner === 'bun' && /^(?:test|build)$/.test(first.text))
    return undefined
  return bareName('script', first)
}

const mannerOf = (runner: Manager, given: Arguments): Partial<Invocation> => ({
  ...(given.has('-r', '--parallel', '--recursive', '--workspaces', '-ws', '--workspace-root') && { anyPackage: true }),
  ...(runner === 'pnpm' && given.has('-w') && { anyPackage: true }),
  ...(runner !== 'npm' && (runner !== 'pnpm' || given.operands.length === 1) && { orProgram: true }),
  ...(!isRun(given.operands[0]?.text ?? '') && { shorthand: true }),
  // Bun also serves as a mere runtime.
  ...(runner !== 'bun' && { usesInstall: true }),
})
