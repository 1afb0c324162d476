import { dig } from '../../util/collections.ts'
import { child, nameOf } from '../../tree/paths.ts'
import type { Tree } from '../../tree/tree.ts'
import { entriesOf, namesOnly, readIni, readToml, readWhole, asString } from '../data-file.ts'
import type { Contents, Definitions, Ecosystem } from '../ecosystem.ts'
import { Arguments, asking, optionSyntax, type Invocation, type Word } from '../invocation.ts'
import { declared, type DeclaredVersion } from '../versions.ts'

// Build scripts are programs. We read only their literal statements.

const OPTIONS = optionSyntax('--tests -x --exclude-task --args')
const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|\/\/.*|\/\*[^]*?(?:\*\/|$)/g
const LITERAL_INCLUDE = /\binclude[\s(]+((?:["'][\w:./-]+["'][\s,]*)+)(?![\s,]*[+.])/g
/** Whatever else may add or rename a project, apart from the common plugins that do not. */
const COMPUTES =
  /\binclude(?:Build|Flat)?\b|(?<!rootProject)\.name\s*=|\bapply\b(?! false)|\bid[\s(]+["'](?!(?:org|com)\.gradle\.)|\balias\(/
const JAVA =
  /(JavaLanguageVersion\.of|jvmToolchain|sourceCompatibility)[\s(=]+(?:JavaVersion\.VERSION_|["'])?(\d+(?:[._]\d+)?)/g
/** The JVM that one task runs on, such as the daemon's or the tests', is not the project's. */
const OF_A_TASK = /\b(?:[Uu]pdateDaemonJvm|launcherFor)\b[^{}]{0,60}\{[^{}]*\}/g
const COORDINATES =
  /["'][\w.-]+:([\w.-]+)(?::([\w.-]+))?["']|\bid[\s(]+["']([\w.-]+)["'][\s)]+version[\s(]+["']([\w.-]+)/g

export const gradle: Ecosystem = {
  manifest: /.\.gradle(?:\.kts)?$/,
  nested: ['gradle/libs.versions.toml'],
  openKinds: ['project'],
  read: (tree, path) => (path.endsWith('.toml') ? readCatalog(tree, path) : readScript(tree, path)),
  runners: { gradle: parseGradle, './gradlew': parseGradle },
  versions(tree, folder) {
    const path = child(folder, 'gradle/wrapper/gradle-wrapper.properties')
    const url = asString(dig(readIni(tree, path).data, '', 'distributionUrl')) ?? ''
    const scripts = tree.list(folder).filter((name) => gradle.manifest.test(name))
    return [
      ...declared(
        { subject: 'gradle', role: 'pinned', path, key: 'distributionUrl' },
        /gradle-([\d.]+)-/.exec(url)?.[1],
      ),
      ...scripts.flatMap((name) => javaVersions(tree, child(folder, name))),
    ]
  },
  commandFor(task, { path, folder }, project) {
    if ((task !== 'test' && task !== 'build') || !/^(?:build|settings)\./.test(nameOf(path))) return undefined
    if (project.has(child(folder, 'gradlew'))) return `./gradlew ${task}`
    // A subproject is built through the wrapper of a folder above.
    return project.inherits(folder, 'gradlew') ? undefined : `gradle ${task}`
  },
}

/** Plugins define the tasks, so only the project in `:project:task` can be checked. */
function parseGradle(program: Word, rest: readonly Word[]): Invocation | undefined {
  const given = new Arguments(rest, OPTIONS)
  if (given.has('-p', '--project-dir', '-c', '--settings-file', '--include-build')) return undefined
  const tasks = given.operands.filter(({ text }) => /^:.+:\w+$/.test(text))
  const projects = tasks.map(({ text, start }) => {
    const path = text.slice(1, text.lastIndexOf(':'))
    return { kind: 'project', text: path, start: start + 1, end: start + 1 + path.length }
  })
  return asking(program, projects, { through: tasks.at(-1) })
}

const codeOf = (text: string): string => text.replace(STRING_OR_COMMENT, '$1')

function readScript(tree: Tree, path: string): Contents {
  const source = readWhole(tree, path)
  if (typeof source === 'string') return {}
  const code = codeOf(source.text)
  if (nameOf(path).startsWith('settings.')) return { defines: { project: projectsOf(code) } }
  const found = [...code.matchAll(COORDINATES)]
  return { dependencies: new Map(found.map((match) => [match[1] ?? match[3] ?? '', match[2] ?? match[4] ?? ''])) }
}

function projectsOf(settings: string): Definitions {
  const literals = [...settings.matchAll(LITERAL_INCLUDE)].flatMap(([, list = '']) => list.match(/\w[\w:./-]*/g) ?? [])
  const open = COMPUTES.test(settings.replace(LITERAL_INCLUDE, ''))
  // A project's parents exist too.
  const admits = (path: string): boolean => open || literals.some((literal) => literal.startsWith(`${path}:`))
  return { names: namesOnly(literals), admits }
}

function readCatalog(tree: Tree, path: string): Contents {
  const { data } = readToml(tree, path)
  const entries = [...entriesOf(data?.libraries), ...entriesOf(data?.plugins)].map(
    ([alias, entry]): [string, string] => {
      const coordinates = (
        asString(dig(entry, 'module') ?? dig(entry, 'id') ?? dig(entry, 'name') ?? entry) ?? alias
      ).split(':')
      const version = dig(data, 'versions', asString(dig(entry, 'version', 'ref')) ?? '') ?? dig(entry, 'version')
      return [coordinates[1] ?? coordinates[0] ?? alias, asString(version) ?? coordinates[2] ?? '']
    },
  )
  return { dependencies: new Map(entries) }
}

const javaVersions = (tree: Tree, path: string): DeclaredVersion[] =>
  [
    ...codeOf(tree.source(path)?.text ?? '')
      .replace(OF_A_TASK, '')
      .matchAll(JAVA),
  ].flatMap(([, key, version]) => declared({ subject: 'java', role: 'minimum', path, key }, version?.replace('_', '.')))
