import { projectOf, type Project } from '../../src/project/project.ts'
import { LANGUAGE_FILES, toolSettings, type Language, type ToolSetting } from '../../src/project/style-settings.ts'
import { addTags } from '../../src/prose/parse/scope-tags.ts'
import { tokenize } from '../../src/prose/tokenize/tokens.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { JudgedText } from '../shared/judged-texts.ts'
import { inScope } from './deciding-files.ts'
import type { SettingClaim } from './extract.ts'
import { wordsAround } from './lines.ts'
import type { Mismatch, Resolved } from './mismatch.ts'

export interface SettingMismatch extends Mismatch<SettingClaim> {
  against: ToolSetting
}

const LANGUAGES = Object.keys(LANGUAGE_FILES) as Language[]
const OTHER_SOURCE = /\.(?:go|java|kt|c|cc|cpp|cs|rb|swift|dart|sh)$/
/** A language with a smaller share of the source files is not what a text means unless it says so. */
const MAIN_SHARE = 0.2

/** The settings of every language that the claim may mean must contradict it. */
export function resolveSetting(
  { tree }: Repository,
  text: JudgedText,
  claim: SettingClaim,
): Resolved<SettingMismatch> | undefined {
  const project = projectOf(tree)
  const verdicts = languagesMeant(project, text, claim).map((language) => {
    if (!language) return undefined
    const { nearest, below } = inScope(text.home, toolSettings(project, claim.aspect, language))
    const settings = [...nearest, ...below]
    return settings.some(({ value = claim.value }) => value === claim.value) ? undefined : settings[0]
  })
  const [against] = verdicts
  return against && !verdicts.includes(undefined)
    ? { claim, against, isRequirement: true, wasTrue: () => false }
    : undefined
}

/** Those that its sentence, its lead-in or its heading names; else the main ones. `undefined` stands for one that we do not read. */
function languagesMeant({ tree }: Project, { file, home }: JudgedText, claim: SettingClaim): (Language | undefined)[] {
  if (claim.aspect === 'level') return ['PHP']
  const { introduction, heading } = wordsAround(file, claim)
  const named = [claim.line.text, introduction, heading]
    .map((words) => addTags([], tokenize(words)).filter((tag) => tag.startsWith('language:')))
    .find((tags) => tags.length > 0)
  if (named) return named.map((tag) => LANGUAGES.find((language) => tag === `language:${language.toLowerCase()}`))
  const sources = tree.filesIn(home).flatMap((path) => {
    const language = LANGUAGES.find((each) => LANGUAGE_FILES[each].test(path))
    return (language ?? OTHER_SOURCE.test(path)) && (file.scope.pattern?.matches(path) ?? true) ? [language] : []
  })
  return [...LANGUAGES, undefined].filter(
    (language) => sources.filter((each) => each === language).length > sources.length * MAIN_SHARE,
  )
}
