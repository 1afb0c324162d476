// https://kilo.ai/docs/customize/custom-rules
import { nameOf } from '../../tree/paths.ts'
import { groupBy } from '../../util/collections.ts'
import { Loader, type Step } from '../layout/loader.ts'
import { eachOf, findFiles, firstOf } from '../layout/steps.ts'
import { folderScope, PERSONAL, type Session } from '../session.ts'
import { warnOfHidden } from '../shadow.ts'
import type { Tool } from '../tool.ts'
import { CONFIG_NAMES } from './opencode/entries.ts'
import { loadV1 } from './opencode/v1.ts'

const FOLDERS = ['.kilo', '.kilocode']
/** The rules of each built-in mode are sent in every mode. */
const SUFFIXES = ['', '-code', '-architect', '-ask', '-debug', '-orchestrator']

const onHidden = warnOfHidden(() => 'rename one of the two')

/** Of two rules with one file name, that in `.kilo` wins. */
const rules =
  (suffix: string): Step =>
  (loader, folder, details) => {
    const specs = FOLDERS.map((each) => `${each}/rules${suffix}/*.md`)
    for (const paths of groupBy(findFiles(loader.session, folder, specs), nameOf).values()) {
      firstOf([() => paths], onHidden)(loader, folder, details)
    }
  }

const IN_START_FOLDER = SUFFIXES.flatMap((suffix) => [rules(suffix), eachOf(`.kilocoderules${suffix}`)])

function afterStart(session: Session): void {
  const loader = new Loader(session)
  const home = session.personal('')
  if (home !== undefined) loader.run([rules('')], home, PERSONAL)
  loader.run(IN_START_FOLDER, session.cwd, { reason: 'a rule of the start folder', scope: folderScope(session.cwd) })
}

const configNames = ['kilo.json', 'kilo.jsonc', ...CONFIG_NAMES]

export const kilo: Tool<'kilo'> = {
  id: 'kilo',
  name: 'Kilo Code',
  recorded: '7.7.9',
  owns: /(?:^|\/)(?:kilo\.jsonc?$|\.kilocoderules[\w-]*$|\.kilo(?:code)?\/rules[\w-]*(?:\/|$))/,
  places: FOLDERS,
  ownFiles: ['.kilocoderules'],
  loadsOnRead: true,
  rulesAtStartOnly: true,
  readsAgentsMd: 'nested',
  load: (session) => loadV1(session, { app: 'kilo', configNames, configFolders: FOLDERS, afterStart }),
  onConflict: 'only concatenates them',
  misplaced: [
    {
      pattern: /(^|\/)(\.kilo(?:code)?\/rules)\/.+\/([^/]+\.md)$/,
      because: 'does not look into subfolders since version 7',
      rename: '$1$2/$3',
    },
    {
      pattern: /(^|\/)(\.kilo(?:code)?\/rules\/[^/]+)\.(?:mdc|txt)$/,
      because: 'reads only .md rules',
      rename: '$1$2.md',
    },
  ],
  mentionedAs: /\bKilo ?Code\b|\.kilo(?:code)?\//,
}
