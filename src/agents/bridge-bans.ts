import { getOrInsert, unique } from '../util/collections.ts'
import type { Source } from '../text/source.ts'
import { child, folderOf, foldersDownTo, nameOf } from '../tree/paths.ts'
import type { Tree } from '../tree/tree.ts'

/** A line that says not to import, or not to create, some file. */
interface Ban {
  against: 'import' | 'create'
  /** The file as written; empty for "this file". */
  written: string
  /** It covers the files of that name in every folder beneath. */
  nested: boolean
  line: number
}

const NEVER = String.raw`\b(?:do(?:es)? not|don['’]t|doesn['’]t|never|must not|should not|avoid|no need to)\s{1,9}(?:\w{1,20}\s{1,9})??`
const NEVER_ZH = '(?:不要|不得|不[应應]|不再|不能|禁止|勿|[严嚴]禁|[别別])(?:在[^，。；\\n]{1,30}?)?(?:直接|再)?'
const FILLER = String.raw`(?:\s{1,9}(?:or|and|through|route|inline|copy|load|an?|any|the|of|for|root|shared|new|more|separate|nested|other|line|file)\b){0,6}`
const FILLER_ZH = '(?:根目[录錄]|子目[录錄]|嵌套|任何|新|的|下|中){0,5}'
const FILE = String.raw`[\s\x60*@["“]{0,12}(?<file>[\w./*-]{0,200}\.md\b|this file|本文件)`
const IMPORT = String.raw`(?:@-?)?(?:import|inlin|includ|embed)(?:e|ing|ding)?\b`
const IMPORT_ZH = '(?:[导導匯]入|引入|引用|[内內][联聯嵌])'
/** "Do not read AGENTS.md twice" and "… files in vendor/" are no bans on the file. */
const CLAUSE_END = String.raw`(?=[\x60*"” ]{0,3}(?:[.,;:!。，；！\n]|$|any ?more))`

const PATTERNS: [Ban['against'], string][] = [
  ['import', `${NEVER}${IMPORT}${FILLER}${FILE}`],
  ['import', String.raw`${NEVER}(?:add|use|write|put)${FILLER}(?=[\s\x60]{1,9}@)${FILE}`],
  ['import', `${NEVER_ZH}(?:[用以]\\s?@\\s?)?${IMPORT_ZH}${FILLER_ZH}${FILE}`],
  ['import', `(?!no need)${NEVER}(?:read|load|follow)${FILLER}${FILE}${CLAUSE_END}`],
  ['import', `${NEVER_ZH}(?:[读讀]取?|[阅閱][读讀]|加[载載]|遵[循守])${FILLER_ZH}${FILE}${CLAUSE_END}`],
  [
    'import',
    String.raw`(?<![\w./*-])(?<file>[\w./*-]{0,200}\.md|this file|本文件)[\x60*\s]{0,9}(?:(?:(?:must|should) (?:not|never) be|is (?:deliberately|intentionally) not) (?:imported|inlined)|(?:不[应應得要能]|禁止)被${IMPORT_ZH})`,
  ],
  ['create', String.raw`${NEVER}(?:create|add|commit)\b${FILLER}${FILE}`],
  ['create', `${NEVER_ZH}(?:[创創]建|新[建增]|添加|提交)${FILLER_ZH}${FILE}`],
]

const found = new WeakMap<Source, Ban[]>()
let compiled: [Ban['against'], RegExp][] | undefined

function bansIn(source: Source): Ban[] {
  if (!/\.md\b|this file|本文件/i.test(source.text)) return []
  compiled ??= PATTERNS.map(([against, pattern]) => [against, new RegExp(pattern, 'gi')])
  return compiled.flatMap(([against, pattern]) =>
    [...source.text.matchAll(pattern)].map(({ 0: words, groups, index }) => ({
      against,
      written: groups?.file?.toLowerCase().endsWith('.md') ? groups.file : '',
      nested: /\bnested\b|\*\/|子目[录錄]|嵌套/i.test(words),
      line: source.lineOf(index),
    })),
  )
}

/** Why the maintainers do not want `importer`, which need not exist, to import `target`. */
export function banOnImport(tree: Tree, importer: string, target: string): string | undefined {
  const above = foldersDownTo(folderOf(target)).flatMap((folder) =>
    [nameOf(importer), 'AGENTS.md'].map((name) => child(folder, name)),
  )
  for (const source of unique([importer, target, ...above].flatMap((path) => tree.source(path) ?? []))) {
    const here = folderOf(source.path)
    const names = ({ written, nested }: Ban, path: string): boolean => {
      if (written === '') return source.path === path
      if (nested) return nameOf(written) === nameOf(path) && folderOf(path) !== here
      return [here, ''].some((base) => tree.resolve(base, written) === path)
    }
    // A root file that wants no CLAUDE.md wants none anywhere.
    const applies = (each: Ban): boolean =>
      each.against === 'import'
        ? names(each, target)
        : !tree.has(importer) && (names(each, importer) || (!each.nested && each.written === nameOf(importer)))
    const ban = getOrInsert(found, source, () => bansIn(source)).find(applies)
    if (ban) {
      const what = ban.against === 'import' ? `importing ${target}` : `creating ${importer}`
      return `${source.path}:${ban.line} forbids ${what}`
    }
  }
  return undefined
}
