import { dig, stringsOf } from '../../util/collections.ts'
import { child } from '../../tree/paths.ts'
import { entriesOf, readJson, tableOf, asString } from '../data-file.ts'
import type { Ecosystem } from '../ecosystem.ts'
import { Arguments, asking, bareName, named, optionSyntax } from '../invocation.ts'
import { definedCommand } from '../tasks.ts'
import { declared } from '../versions.ts'

const OPTIONS = optionSyntax('-d --working-dir --timeout', '-n -q --no-interaction --quiet')
const isRun = (word = ''): boolean => word === 'run' || word === 'run-script'

export const composer: Ecosystem = {
  manifest: /^composer\.json$/,
  usualFile: 'composer.json',
  read(tree, path) {
    const { data, unreadable } = readJson(tree, path)
    if (!data) return { unreadable }
    const names = tableOf(data.scripts)
    const spellings = [...names.keys(), ...entriesOf(data['scripts-aliases']).flatMap(([, list]) => stringsOf(list))]
    // Any command may be shortened, but a namespace such as the "test" of "test:unit" is no command.
    const admits = (name: string): boolean =>
      spellings.some((full) => full.startsWith(name) && !full.includes(':', name.length))
    // `@` calls another script, or the PHP that runs Composer.
    const script = (name: string): string | undefined =>
      names
        .get(name)
        ?.replace(/^@(?=php )/gm, '')
        .replace(/^@/gm, 'composer run ')
    return {
      name: asString(data.name),
      defines: { script: { names, admits, script } },
      dependencies: tableOf(data['require-dev'], data.require),
    }
  },
  runners: {
    composer(program, rest) {
      const given = new Arguments(rest, OPTIONS, (operands) => operands.length === 2 || !isRun(operands[0]?.text))
      const [first, ...others] = given.operands
      if (!first || !given.allUnderstood) return undefined
      const names = isRun(first.text) ? named('script', others) : [bareName('script', first)]
      const call = asking(program, names, { folder: given.values('-d', '--working-dir')[0] })
      return isRun(first.text) ? call : { ...call, shorthand: true }
    },
  },
  versions(tree, folder) {
    const path = child(folder, 'composer.json')
    return declared(
      { subject: 'php', role: 'required', path, key: 'php' },
      dig(readJson(tree, path).data, 'require', 'php'),
    )
  },
  commandFor: (task, { defines }) => definedCommand('composer run', task, defines.script),
}
