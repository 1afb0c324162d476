import type { Ecosystem } from '../../ecosystem.ts'
import {
  Arguments,
  asking,
  bareName,
  itemsIn,
  named,
  optionSyntax,
  unproven,
  type Invocation,
  type AskedName,
  type Word,
} from '../../invocation.ts'

const UV = optionSyntax(
  '--extra --group --only-group --package --directory --project -p --python --with --env-file',
  '--all-extras --all-groups --all-packages --dev --no-dev --frozen --locked --no-sync --isolated --active -q --quiet',
)
const POETRY = optionSyntax('-E --extras --with --without --only -C --directory -P --project')
const PDM = optionSyntax('-G --group --with -p --project')
const POE = optionSyntax('-C --directory', '-q -v')
const TOX = optionSyntax('-e')

/** What follows the operand of `run` belongs to that program. */
const isProgram = (operands: Word[]): boolean => operands.length === 2 && operands[0]?.text === 'run'

export const RUNNERS: NonNullable<Ecosystem['runners']> = {
  uv(program, rest) {
    const given = new Arguments(rest, UV, isProgram)
    const [subcommand, operand] = given.operands
    const folder = given.values('--directory', '--project')[0]
    if (subcommand?.text === 'pip' && operand?.text === 'install') return parsePip(program, rest.slice(1))
    if (!subcommand || given.understood === 0) return undefined
    const filters = given.values('--package')
    // `uv add --group` creates the group.
    if (/^(?:add|remove|lock)$/.test(subcommand.text)) {
      return installing(asking(program, [], { folder, filters, through: subcommand }), operand)
    }
    const extras = named('extra', given.values('--extra').flatMap(itemsIn))
    const names = [...extras, ...named('dependency group', given.values('--group', '--only-group'))]
    const call = asking(program, names, { folder, filters, through: subcommand })
    if (given.has('--all-packages')) call.anyPackage = true
    if (subcommand.text === 'sync') return installing(call)
    return subcommand.text === 'run' && given.allUnderstood ? running(call, operand, rest) : undefined
  },
  poetry(program, rest) {
    const given = new Arguments(rest, POETRY, isProgram)
    const groups = named('dependency group', given.values('--with', '--without', '--only').flatMap(itemsIn))
    const names = [...groups, ...named('extra', given.values('-E', '--extras').flatMap(itemsIn))]
    return managing(program, rest, given, names)
  },
  pdm(program, rest) {
    const given = new Arguments(rest, PDM, isProgram)
    const [first] = given.operands
    const groups = named('group', given.values('-G', '--group', '--with').flatMap(itemsIn))
    const call = managing(program, rest, given, groups)
    if (call && groups.length > 0) return { ...call, lenient: true }
    if (call || !first || given.understood === 0 || first.text === 'build') return call
    return {
      ...asking(program, [bareName('script', first)], { folder: given.values('-p', '--project')[0] }),
      shorthand: true,
    }
  },
  poe(program, rest) {
    const given = new Arguments(rest, POE, () => true)
    const folder = given.values('-C', '--directory')[0]
    return given.allUnderstood ? asking(program, named('task', given.operands), { folder }) : undefined
  },
  tox(program, rest) {
    const given = new Arguments(rest, TOX)
    if (given.has('-c', '--conf', '--root', '-x', '--override')) return undefined
    return asking(program, named('environment', given.values('-e').flatMap(itemsIn)))
  },
  pip: parsePip,
}

/** What Poetry and PDM have in common. */
function managing(program: Word, rest: readonly Word[], given: Arguments, names: AskedName[]): Invocation | undefined {
  const [subcommand, operand] = given.operands
  if (!subcommand || given.understood === 0) return undefined
  const where = { folder: given.values('-C', '--directory', '-P', '-p', '--project')[0], through: subcommand }
  if (/^(?:install|sync)$/.test(subcommand.text)) return installing(asking(program, names, where))
  if (/^(?:add|remove|lock)$/.test(subcommand.text)) return installing(asking(program, [], where), operand)
  if (subcommand.text !== 'run' || !given.allUnderstood) return undefined
  return running({ ...asking(program, [], where), usesInstall: true }, operand, rest)
}

const installing = (call: Invocation, adds?: Word): Invocation => ({
  ...call,
  installs: true,
  ...(adds && { adds: adds.text }),
})

/** `call` runs `program`, which is a task runner, one of the project's scripts, or anything that is installed. */
function running(call: Invocation, program: Word | undefined, words: readonly Word[]): Invocation {
  if (!program) return call
  const isRunner = program.text === 'poe' || program.text === 'tox'
  const inner = isRunner ? RUNNERS[program.text]?.(program, words.slice(words.indexOf(program) + 1)) : undefined
  const names = inner && inner.folder === undefined ? inner.names : unproven('script', [program])
  return { ...call, end: names.at(-1)?.end ?? program.end, names: [...call.names, ...names] }
}

/** Only `pip install .[extra]` concerns the project. */
function parsePip(program: Word, rest: readonly Word[]): Invocation | undefined {
  const target = rest.find(({ text }) => /^\.\[.+\]$/.test(text))
  if (rest[0]?.text !== 'install' || !target) return undefined
  const extras = itemsIn({ ...target, text: target.text.replace(/^\.\[/, '  ').replace(']', ' ') })
  return { ...asking(program, named('extra', extras), { through: target }), lenient: true }
}
