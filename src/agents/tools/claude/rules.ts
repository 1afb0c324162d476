import { frontMatterOf } from '../../../markdown/front-matter.ts'
import { dig, stringsOf } from '../../../util/collections.ts'
import type { Source } from '../../../text/source.ts'
import { parseYaml } from '../../../text/yaml.ts'
import { splitAtCommas } from '../../../tree/glob.ts'
import { withoutRepeats } from '../../add-ons/repairs.ts'
import type { Scope } from '../../context.ts'
import { gitignoreStyle, globScope, withoutFinalStars } from '../../glob-scope.ts'
import {
  fieldsOf,
  reportAlwaysOn,
  reportForeignScopeKey,
  reportStrayFrontMatter,
  yamlFrontMatter,
} from '../../rule-file.ts'
import { folderScope, type Session } from '../../session.ts'

const GITIGNORE_STYLE = gitignoreStyle('the folder that holds .claude')

/** After a parse error Claude Code tries again, with one-line values quoted and tabs turned into spaces. Of a key that comes twice, the last counts. */
export const repaired = (body: string): string =>
  withoutRepeats(body)
    .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length))
    .replace(/^([\w-]+):[ \t]+(.+)$/gm, (line, key: string, value: string) =>
      /[{}[\]*&#!|>%@`]|: /.test(value) && !/^(["']).*\1$/.test(value) ? `${key}: ${JSON.stringify(value)}` : line,
    )

/** The scope of a file in the `.claude/rules` of `folder`. Without globs, it is always on. */
export function claudeRuleScope(session: Session, source: Source, folder: string): Scope {
  reportStrayFrontMatter(session, source)
  reportForeignScopeKey(session, source, ['paths'])
  const field = fieldsOf(source).get('paths')
  const strict = field && yamlFrontMatter(source)
  if (!field || !strict) return folderScope(folder)
  const yaml = strict.error === undefined ? strict : parseYaml(repaired(frontMatterOf(source.text)?.body ?? ''))
  if (strict.error !== undefined && yaml.error !== undefined) {
    const why = `its front matter is not valid YAML (${strict.error})`
    reportAlwaysOn(session, strict.at, why, 'put each pattern in quotes, and indent the items alike')
  }
  const globs = stringsOf(dig(yaml.value, 'paths')).flatMap(splitAtCommas)
  const always = globs.map(withoutFinalStars).every((glob) => glob === '' || glob === '**')
  return always ? folderScope(folder) : globScope(session, folder, globs, field.at, GITIGNORE_STYLE)
}
