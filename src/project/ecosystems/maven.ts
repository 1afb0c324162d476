import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml'
import { dig, groupBy, stringsOf } from '../../util/collections.ts'
import { child } from '../../tree/paths.ts'
import { dataReader, namesOnly, readIni, asString, type Table } from '../data-file.ts'
import type { Ecosystem } from '../ecosystem.ts'
import { Arguments, asking, itemsIn, optionSyntax, unproven, type Invocation, type Word } from '../invocation.ts'
import type { TaskCommands } from '../tasks.ts'
import { declared, pinnedIn } from '../versions.ts'

const OPTIONS = optionSyntax('-pl --projects -P --activate-profiles')
const GOALS: TaskCommands = { test: 'test', build: 'package' }
const JAVA_PROPERTIES = ['maven.compiler.release', 'maven.compiler.source', 'java.version']

export const maven: Ecosystem = {
  manifest: /^pom\.xml$/,
  openKinds: ['package'],
  read(tree, path) {
    const { data, unreadable } = readPom(tree, path)
    if (!data) return { unreadable }
    const artifacts = [
      ...listAt(data, 'parent'),
      ...listAt(data, 'dependencyManagement', 'dependencies', 'dependency'),
      ...listAt(data, 'dependencies', 'dependency'),
      ...listAt(data, 'build', 'plugins', 'plugin'),
    ].map((each): [string, string] => [valueOf(data, dig(each, 'artifactId')), valueOf(data, dig(each, 'version'))])
    const profiles = listAt(data, 'profiles', 'profile').flatMap((profile) => stringsOf(dig(profile, 'id')))
    return {
      name: asString(data.artifactId),
      // An entry without a version leaves the managed one in force.
      dependencies: new Map([...artifacts, ...artifacts.filter(([, version]) => version !== '')]),
      defines: { profile: { names: namesOnly(profiles) } },
    }
  },
  runners: { mvn: parseMaven, './mvnw': parseMaven },
  versions(tree, folder) {
    const [path, wrapper] = [child(folder, 'pom.xml'), child(folder, '.mvn/wrapper/maven-wrapper.properties')]
    const { data = {} } = readPom(tree, path)
    const key = JAVA_PROPERTIES.find((name) => /^\d/.test(asString(dig(data, 'properties', name)) ?? ''))
    const url = asString(dig(readIni(tree, wrapper).data, '', 'distributionUrl')) ?? ''
    return [
      ...(key ? declared({ subject: 'java', role: 'minimum', path, key }, dig(data, 'properties', key)) : []),
      ...declared(
        { subject: 'maven', role: 'pinned', path: wrapper, key: 'distributionUrl' },
        /maven-([\d.]+)-bin/.exec(url)?.[1],
      ),
      ...pinnedIn(tree, folder, 'java', '.java-version'),
    ]
  },
  commandFor: (task, { folder }, project) =>
    GOALS[task] && `${project.has(child(folder, 'mvnw')) ? './mvnw' : 'mvn'} ${GOALS[task]}`,
}

function parseMaven(program: Word, rest: readonly Word[]): Invocation | undefined {
  const given = new Arguments(rest, OPTIONS)
  if (given.has('-f', '--file')) return undefined
  // A module is given by its folder, or as [group]:artifact.
  const filters = given
    .values('-pl', '--projects')
    .flatMap(itemsIn)
    .map((word) => after(word, word.text.lastIndexOf(':') + 1))
  const attached = rest.filter(({ text }) => /^-P./.test(text)).map((word) => after(word, 2))
  // A profile may come from a parent or from the user's settings.
  const profiles = unproven('profile', [...attached, ...given.values('-P', '--activate-profiles')].flatMap(itemsIn))
  return { ...asking(program, profiles, { filters }), anyPackage: true, lenient: true }
}

const after = (word: Word, length: number): Word => ({
  ...word,
  start: word.start + length,
  text: word.text.slice(length),
})

const readPom = dataReader(({ text }) => {
  try {
    const { root } = parseXml(text, { ignoreUndefinedEntities: true })
    return { data: root ? childrenOf(root) : {} }
  } catch (error) {
    return { unreadable: error instanceof XmlError ? `invalid XML on line ${error.line}` : 'it is nested too deeply' }
  }
})

/** An element's children by name: text for a leaf, and a list where the name repeats. */
function childrenOf({ children }: XmlElement): Table {
  const elements = children.filter((node) => node instanceof XmlElement)
  const contentOf = (element: XmlElement): unknown =>
    element.children.some((node) => node instanceof XmlElement) ? childrenOf(element) : element.text.trim()
  const byName = [...groupBy(elements, ({ name }) => name)]
  return Object.fromEntries(
    byName.map(([name, all]) => [name, all.length > 1 ? all.map(contentOf) : contentOf(all[0])]),
  )
}

const listAt = (pom: Table, ...keys: string[]): unknown[] => [dig(pom, ...keys) ?? []].flat()

/** With the file's own properties filled in. */
const valueOf = (pom: Table, value: unknown): string =>
  (asString(value) ?? '').replace(
    /\$\{([\w.-]+)\}/g,
    (whole, name: string) => asString(dig(pom, 'properties', name)) ?? whole,
  )
