import { ownerOf } from '../../src/agents/inventory.ts'
import { settingsIn, type Settings } from '../../src/agents/settings.ts'
import type { Repository } from '../../src/repository/repository.ts'
import type { Report } from '../../src/rule/rule.ts'
import type { KeyPath } from '../../src/text/yaml.ts'
import { folderOf } from '../../src/tree/paths.ts'
import { isRecord } from '../../src/util/collections.ts'

const PROJECT = /\$\{?\w+_PROJECT_DIR(?::-\.)?\}?|\$\(git rev-parse --show-toplevel\)/g
const INTERPRETER = String.raw`(?:(?:ba|z)?sh|node|bun|tsx|python3?|ruby|pwsh|uv run|npx tsx|(?:bun|deno) run)(?: -[\w-]+)* `
/** The file that a command runs first. A bare word is a program on the PATH. */
const SCRIPT = new RegExp(
  String.raw`^(?:\w+=\S+ )*(?:${INTERPRETER})?(?!/)([\p{L}\d_.-]+(?:/[\p{L}\d_.-]+)+)(?= |$)`,
  'u',
)

function* commandsIn(value: unknown, keys: KeyPath): Iterable<{ command: string; keys: KeyPath }> {
  if (Array.isArray(value)) for (const [index, item] of value.entries()) yield* commandsIn(item, [...keys, index])
  if (!isRecord(value) || 'cwd' in value) return
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner !== 'string') yield* commandsIn(inner, [...keys, key])
    else if (key === 'command' || key === 'bash') yield { command: inner, keys: [...keys, key] }
  }
}

function* missingScripts({ tree }: Repository, settings: Settings): Iterable<{ script: string; keys: KeyPath }> {
  const project = ownerOf(settings.path).replace(/^\.github\/hooks$/, '')
  for (const { command, keys } of commandsIn(settings.value.hooks, ['hooks'])) {
    const written = SCRIPT.exec(command.replace(PROJECT, '.').replace(/["']/g, '').trim())?.[1]
    // With a fallback, its author allows for a script that is not there.
    if (written === undefined || command.includes('||')) continue
    const paths = [project, '', folderOf(settings.path)].map((folder) => tree.resolve(folder, written))
    if (!paths.some((path) => tree.has(path) || tree.isBeyondSight(path))) yield { script: paths[0] ?? written, keys }
  }
}

/** Hooks in tools' settings that run a script which the repository does not have. */
export function* deadHooks(repository: Repository): Iterable<Report> {
  const { tree, inventory } = repository
  for (const tool of inventory.considered) {
    for (const path of inventory.candidates.filter((each) => tool.hooksIn?.test(each))) {
      const settings = settingsIn(tree, path, 'JSONC')
      for (const { script, keys } of settings ? missingScripts(repository, settings) : []) {
        yield {
          at: settings?.placeOf(...keys) ?? tree.topOf(path),
          message: `A hook of ${tool.name} in ${path} runs ${script}, which does not exist`,
          help: 'restore the script, correct its path, or remove the hook',
          tools: [tool.id],
          key: `hook ${script}`,
          group: `hooks ${path}`,
          summary: script,
        }
      }
    }
  }
}
