import { dig, getOrInsert } from '../util/collections.ts'
import { child, nameOf } from '../tree/paths.ts'
import { readToml } from './data-file.ts'
import type { Manifest } from './ecosystem.ts'
import type { Project } from './project.ts'

/** A program that developers choose among others for the same job. */
export interface DevTool {
  /** As its makers write it. In lower case it is the program and its package. */
  name: string
  jobs: readonly string[]
  /** Where the package has another name. */
  packages?: readonly string[]
  /** The names of its own files, where they do not start with its name. */
  files?: RegExp
  /** Scripts call it whether or not the project has chosen it. */
  ubiquitous?: true
}

const doing = (job: string, ...tools: (string | Omit<DevTool, 'jobs'>)[]): DevTool[] =>
  tools.map((tool) => ({ ...(typeof tool === 'string' ? { name: tool } : tool), jobs: [job] }))

export const DEV_TOOLS: readonly DevTool[] = [
  { name: 'Biome', jobs: ['format JavaScript', 'lint JavaScript'], packages: ['@biomejs/biome', 'ultracite'] },
  { name: 'Ruff', jobs: ['format Python', 'lint Python'] },
  ...doing('format JavaScript', 'Prettier', 'oxfmt', 'dprint'),
  ...doing('lint JavaScript', 'ESLint', 'oxlint', 'TSLint'),
  ...doing('test JavaScript', { name: 'Jest', packages: ['react-scripts', 'jest-expo'] }, 'Vitest', 'Mocha', 'Karma'),
  ...doing('test in browsers', 'Cypress', { name: 'Playwright', packages: ['@playwright/test'] }),
  ...doing('bundle libraries', 'tsup', 'tsdown', 'unbuild'),
  ...doing('run git hooks', 'Husky', 'Lefthook', 'simple-git-hooks'),
  ...doing('format Python', 'Black', 'YAPF', 'autopep8'),
  ...doing('lint Python', 'Flake8', { name: 'Pylint', files: /^\.?pylintrc/ }),
  ...doing('check Python types', 'mypy', { name: 'Pyright', packages: ['basedpyright'] }, 'Pyrefly', 'ty'),
  ...doing('manage Python packages', 'Poetry', 'PDM', 'uv', { name: 'Pipenv', files: /^Pipfile/ }),
  ...doing(
    'manage JavaScript packages',
    { name: 'npm', files: /^(?:package-lock|npm-shrinkwrap)\.json$/, ubiquitous: true },
    { name: 'pnpm', files: /^pnpm-(?:lock|workspace)\.yaml$/ },
    { name: 'Yarn', files: /^yarn\.lock$/ },
    { name: 'Bun', files: /^bun\.lockb?$/ },
  ),
  ...doing(
    'build Java',
    { name: 'Maven', files: /^pom\.xml$/ },
    { name: 'Gradle', files: /\.gradle(?:\.kts)?$|^gradlew$/ },
  ),
]

export const areRivals = (a: DevTool, b: DevTool): boolean => a !== b && a.jobs.some((job) => b.jobs.includes(job))

/** A file that shows a tool to be in use in a folder, and the word in it that does. */
export interface ToolEvidence {
  folder: string
  path: string
  key?: string
}

const configFilePattern = ({ name, files }: DevTool): RegExp =>
  files ?? new RegExp(`^\\.?${name}(?:rc|config|ignore)?(?:\\.(?!mdc?$)|$)`, 'i')

export const dependencyOn = ({ name, packages = [] }: DevTool, { dependencies }: Manifest): string | undefined =>
  [name.toLowerCase(), ...packages].find((each) => dependencies.has(each))

const evidence = new WeakMap<Project, Map<DevTool, ToolEvidence[]>>()

/** The manifests that depend on the tool or configure it, and its own files. */
export const findToolEvidence = (project: Project, tool: DevTool): ToolEvidence[] =>
  getOrInsert(
    getOrInsert(evidence, project, () => new Map<DevTool, ToolEvidence[]>()),
    tool,
    () => collectEvidence(project, tool),
  )

function collectEvidence(project: Project, tool: DevTool): ToolEvidence[] {
  const { tree } = project
  const program = tool.name.toLowerCase()
  const declared = project.manifests.flatMap((manifest) => {
    const { path, folder } = manifest
    const isConfigured = nameOf(path) === 'pyproject.toml' && dig(readToml(tree, path).data, 'tool', program)
    const chosen = manifest.managers?.find((manager) => manager === program)
    const key = isConfigured ? `tool.${program}` : (chosen ?? dependencyOn(tool, manifest))
    return key === undefined ? [] : [{ folder, path, key }]
  })
  const pattern = configFilePattern(tool)
  const own = project
    .foldersWith(pattern)
    .map((folder) => ({ folder, path: child(folder, tree.list(folder).find((name) => pattern.test(name)) ?? '') }))
  return [
    ...declared,
    ...own.filter(({ path }) => !/\.(?:[jt]sx?|py|rs|go|svg|png)$/.test(path) || /rc\.|config\./.test(path)),
  ]
}

const AUTOMATION =
  /^\.github\/workflows\/.*\.ya?ml$|^\.husky\/|^scripts\/[^/]+\.sh$|^\.?(?:pre-commit-config|gitlab-ci|lefthook|lintstagedrc|lint-staged|noxfile|tox|setup|tool-versions|mise|flake)\b/

/** Whether a script, a hook or a workflow may run the tool, or a dependency bring it along. */
export function mayRun(project: Project, tool: DevTool, manifests: readonly Manifest[]): boolean {
  const { tree } = project
  const word = new RegExp(`^[^#\\n]*\\b${tool.name}\\b`, 'im')
  const texts = [
    ...manifests.flatMap(({ defines }) => Object.values(defines).flatMap(({ names }) => [...names.values()])),
    ...manifests.flatMap(({ dependencies }) =>
      [...dependencies.keys()].filter((name) => !name.startsWith('@types/') && !name.includes('jest-dom')),
    ),
    ...tree.filesMatching(AUTOMATION).map((path) => tree.source(path)?.text ?? ''),
  ]
  return !tool.ubiquitous && texts.some((text) => word.test(text))
}
