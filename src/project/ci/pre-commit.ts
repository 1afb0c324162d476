import { dig, stringsOf } from '../../util/collections.ts'
import { asString, itemsOf } from '../data-file.ts'
import type { Project } from '../project.ts'
import { readFirst, type Step } from './step.ts'

/** The commands of published hooks whose id is not one. */
const COMMANDS = new Map([
  ['ruff', 'ruff check'],
  ['ruff-check', 'ruff check'],
  ['ruff-format', 'ruff format'],
  ['black-jupyter', 'black'],
  ['fmt', 'cargo fmt'],
  ['clippy', 'cargo clippy'],
  ['cargo-check', 'cargo check'],
  ['go-fmt', 'gofmt'],
  ['go-vet', 'go vet'],
  ['golangci-lint', 'golangci-lint run'],
  ['golangci-lint-full', 'golangci-lint run'],
  ['biome-check', 'biome check'],
  ['biome-format', 'biome format'],
])

/** The hooks that run before a commit or a push, each with its id as its name. */
export function preCommitSteps(project: Project): Step[] {
  const file = readFirst(project, ['.pre-commit-config.yaml'])
  if (!file) return []
  return itemsOf(dig(file.value, 'repos')).flatMap((repository, at) =>
    itemsOf(dig(repository, 'hooks')).flatMap((hook, index) => {
      const stages = stringsOf(dig(hook, 'stages') ?? dig(file.value, 'default_stages'))
      if (stages.length > 0 && !stages.some((stage) => /^(?:pre-)?(?:commit|push)$/.test(stage))) return []
      const name = asString(dig(hook, 'id')) ?? ''
      const script = [asString(dig(hook, 'entry')) ?? COMMANDS.get(name) ?? name, ...stringsOf(dig(hook, 'args'))]
      const offset = file.offsetOf(['repos', at, 'hooks', index, 'id'])
      return { source: file.source, offset, name, folder: '', script: script.join(' ') }
    }),
  )
}
