import { nameOf } from '../../tree/paths.ts'

const TEST =
  /(?:^|\/)(?:_*tests?_*|specs?|e2e|examples?|samples?|_*mocks?_*|benchmarks?|\w+\.Tests?)\/|[._-](?:test|spec|stories)\.\w+$|(?:^|\/)test_[^/]*$|Tests?\.\w+$/
const MANIFEST =
  /^(?:package\.json|deno\.jsonc?|pnpm-workspace\.yaml|pyproject\.toml|requirements[\w-]*\.txt|setup\.cfg|tox\.ini|Cargo\.toml|go\.mod|composer\.json|Gemfile|pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|build\.sbt|mix\.exs|pubspec\.yaml|Package\.swift|CMakeLists\.txt|.*\.(?:sln|\w\wproj)|(?:GNUm|M|m)akefile|[Jj]ustfile|Taskfile\.ya?ml|\.?mise\.toml|\.nvmrc|\.[\w-]+-versions?)$/
const CONFIG =
  /^\.|^Dockerfile|\.(?:ya?ml|toml|ini|cfg|conf|neon|properties|gradle(?:\.kts)?|xml\.dist)$|config(?:\.\w+)*\.(?:jsonc?|[cm]?[jt]s)$/

/** Tests and samples repeat the names of the code, and seldom define what it does. */
export const isTest = (path: string): boolean => TEST.test(path)

/** Translations and licences share words with any sentence. */
export const isWording = (path: string): boolean =>
  /(?:^|\/)(?:(?:locales?|i18n|translations)\/|LICEN[CS]E|NOTICE|COPYING)/.test(path)

/** It declares dependencies, versions or tasks. */
export const isManifest = (path: string): boolean => MANIFEST.test(nameOf(path))

/** A manifest, a workflow or the settings of a tool. */
export const isConfig = (path: string): boolean => isManifest(path) || CONFIG.test(nameOf(path))

/** The tool that a config is for, such as "eslint" for `.eslintrc.json`. */
export const toolName = (path: string): string =>
  /^\.?([\w-]*?)(?:rc|file|config)?(?:\.|$)/.exec(nameOf(path))?.[1]?.toLowerCase() ?? ''
