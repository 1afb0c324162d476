// Words a first AGENTS.md.
import type { LoaderEnvironment } from '../../agents/tool.ts'
import type { Fix } from '../../text/fix.ts'
import { groupBy } from '../../util/collections.ts'
import { listOf } from '../../util/wording.ts'
import { languageOf } from '../language.ts'
import type { Purpose } from './candidate.ts'
import type { ListedCommand } from './commands.ts'
import { writeWhole } from './target.ts'

type Wording = Record<
  Purpose | 'setUpTitle' | 'ciTitle' | 'manifestTitle' | 'where' | 'none' | 'colon' | 'secrets',
  string
>

const ENGLISH: Wording = {
  setUpTitle: 'Set-up',
  ciTitle: 'Checks that CI runs on a pull request',
  manifestTitle: 'Commands from the manifests',
  where: 'Each command starts at the repository root.',
  none: 'agentsmd-check could read no command from CI or a manifest. List here how to build and test.',
  colon: ': ',
  secrets: 'CI sets',
  setUp: 'Install',
  format: 'Format',
  lint: 'Lint',
  typecheck: 'Type-check',
  check: 'Check',
  build: 'Build',
  test: 'Test',
}

const CHINESE: Wording = {
  setUpTitle: '环境准备',
  ciTitle: 'CI 对拉取请求运行的检查',
  manifestTitle: '项目清单中的命令',
  where: '每条命令都从仓库根目录开始执行。',
  none: 'agentsmd-check 未能从 CI 或项目清单中读出命令。请在此列出构建和测试的方法。',
  colon: '：',
  secrets: 'CI 会设置',
  setUp: '安装',
  format: '格式',
  lint: '代码检查',
  typecheck: '类型检查',
  check: '检查',
  build: '构建',
  test: '测试',
}

export const STARTER_NOTICE =
  'AGENTS.md lists only the checks that could be read. Commands inside actions or shell logic are missed, so compare it with your CI.'

/** In the language of the README. */
function chooseWording(environment: LoaderEnvironment): Wording {
  const readme = environment.tree.source('README.md')
  return readme && languageOf(environment.documentOf(readme)) === 'zh' ? CHINESE : ENGLISH
}

const shellWord = (path: string): string =>
  /^[\p{L}\d_./@+-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`

function starterLines(environment: LoaderEnvironment, commands: readonly ListedCommand[]): string[] {
  const words = chooseWording(environment)
  const block = (text: string): string[] => ['', text]
  const list = (entries: readonly ListedCommand[]): string[] => [
    '',
    ...entries.map((entry) => {
      const cd = entry.folder === '' ? '' : `cd ${shellWord(entry.folder)} && `
      const secrets = (entry.secrets ?? []).map((name) => `\`${name}\``).join(', ')
      const notes = [entry.system, secrets && `${words.secrets} ${secrets}`].filter(Boolean).join('; ')
      return `- ${words[entry.purpose]}${words.colon}\`${cd}${entry.command}\`${notes && ` (${notes})`}`
    }),
  ]
  const byFolder = (entries: readonly ListedCommand[]): string[] =>
    [...groupBy(entries, ({ folder }) => folder)].flatMap(([folder, own]) => [
      ...(folder === '' ? [] : block(`### \`${folder}/\``)),
      ...list(own),
    ])
  const section = (title: string, entries: readonly ListedCommand[], layout = byFolder): string[] =>
    entries.length > 0 ? [...block(`## ${title}`), ...layout(entries)] : []
  const setUp = commands.filter(({ purpose }) => purpose === 'setUp')
  const inCi = commands.filter(({ purpose, fromManifest }) => purpose !== 'setUp' && !fromManifest)
  const inManifests = commands.filter(({ fromManifest }) => fromManifest)
  return [
    '# AGENTS.md',
    ...block(commands.length > 0 ? words.where : `<!-- ${words.none} -->`),
    ...section(words.setUpTitle, setUp, list),
    ...section(words.ciTitle, inCi),
    ...section(words.manifestTitle, inManifests),
  ]
}

export function starterFix(environment: LoaderEnvironment, commands: readonly ListedCommand[]): Fix {
  const checks = commands.filter(({ purpose }) => purpose !== 'setUp')
  const origins = [
    ...(checks.some(({ fromManifest }) => !fromManifest) ? ['CI'] : []),
    ...(checks.some(({ fromManifest }) => fromManifest) ? ['the manifests'] : []),
  ]
  const title =
    origins.length > 0 ? `write AGENTS.md from the commands in ${listOf(origins)}` : 'write an outline of AGENTS.md'
  const text = `${starterLines(environment, commands).join('\n')}\n`
  return { title, safe: true, changes: [writeWhole(environment.tree, 'AGENTS.md', text)] }
}
