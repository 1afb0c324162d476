import minVersion from 'semver/ranges/min-version.js'
import validRange from 'semver/ranges/valid.js'
import type { Project } from '../../src/project/project.ts'
import type { DeclaredVersion } from '../../src/project/versions.ts'
import { getOrInsert, groupBy, unique } from '../../src/util/collections.ts'

/** A declared version that can be compared. */
export interface ComparableVersion extends DeclaredVersion {
  folder: string
  /** In npm's notation. */
  range: string
  /** Its lowest version, as three numbers. */
  floor: number[]
}

const ALIASES: Readonly<Record<string, string>> = {
  golang: 'go',
  jdk: 'java',
  openjdk: 'java',
  msrv: 'rust',
  rustc: 'rust',
  cpython: 'python',
  tailwind: 'tailwindcss',
  antdesign: 'antd',
  springbootstarterparent: 'springboot',
  springbootdependencies: 'springboot',
  orgspringframeworkboot: 'springboot',
}

/** The same for "Next.js" and `next`, "Angular" and `@angular/core`, and "Gin" and `github.com/gin-gonic/gin`. */
export function subjectKey(name: string): string {
  const short = name.replace(/\/(?:core|framework)$/, '').replace(/^\w+\.\w+\/(?:.*?\/)*?([^/]+)(?:\/v\d+)?$/, '$1')
  const key = short
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .replace(/(?<=...)js$/, '')
  return Object.hasOwn(ALIASES, key) ? (ALIASES[key] ?? key) : key
}

type Placed = DeclaredVersion & { folder: string }

const indexes = new WeakMap<Project, { all: ReadonlyMap<string, Placed[]>; asked: Map<string, ComparableVersion[]> }>()

/** Only the ranges of the subjects that a text names are parsed. */
export function findDeclarations(project: Project, key: string): readonly ComparableVersion[] {
  const { all, asked } = getOrInsert(indexes, project, () => {
    const folders = unique(['', ...project.manifests.map(({ folder }) => folder)])
    const placed = folders.flatMap((folder) => project.versionsIn(folder).map((each) => ({ ...each, folder })))
    return { all: groupBy(placed, ({ subject }) => subjectKey(subject)), asked: new Map() }
  })
  return getOrInsert(asked, key, () => all.get(key)?.flatMap(comparable) ?? [])
}

/** Nothing for a range that we cannot read. */
export function comparable(declared: Placed): ComparableVersion[] {
  const range = validRange(npmRange(declared), { loose: true })
  const floor = range === null ? null : minVersion(range)
  return range && floor ? [{ ...declared, range, floor: [floor.major, floor.minor, floor.patch] }] : []
}

/** Java 1.8 is Java 8. */
export const modernVersion = (subject: string, version: string): string =>
  subject === 'java' ? version.replace(/^1\./, '') : version

/** From the notations of Python, Cargo, Composer and Maven. */
function npmRange({ subject, written, role }: DeclaredVersion): string {
  const range = modernVersion(subject, written)
    .replace(/!=[^,]*|(?<=\d)[.-]?[a-z]{2}[\w.-]*|(?<=\d)[ab]\d+|(?<=\.\d+)-\d[\w.-]*/gi, '')
    .replace(/~=\s*(\d+\.\d+)(\.\d+)?/, (_, start: string, patch?: string) =>
      patch ? `~${start}${patch}` : `^${start}`,
    )
    .replace(/=+/g, '=')
    .replace(/\|+/g, '||')
    .replaceAll(',', ' ')
  return role === 'minimum' ? `>=${range}` : range
}
