import { chatCompletions } from '../protocols/chat-completions.ts'
import { type Driver, DUMMY_KEY, MODEL, PROMPT, textOf } from './driver.ts'

/** In V1's shape, which V2 accepts too. */
const config = (url: string): object => ({
  share: 'disabled',
  snapshot: false,
  enabled_providers: ['mock'],
  permission: { external_directory: 'allow' },
  provider: {
    mock: {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${url}/v1`, apiKey: DUMMY_KEY },
      // A large window keeps compaction away from the size cases.
      models: { [MODEL]: { tool_call: true, limit: { context: 10_000_000, output: 4096 } } },
    },
  },
})

const shared = (
  ask: (command?: string) => string[],
  pathParameter: string,
  prefix = 'OPENCODE',
): Omit<Driver, 'package' | 'program'> => ({
  protocol: chatCompletions,
  launch: ({ url, command }) => ({
    env: {
      [`${prefix}_CONFIG_CONTENT`]: JSON.stringify(config(url)),
      [`${prefix}_DISABLE_AUTOUPDATE`]: '1',
      [`${prefix}_DISABLE_MODELS_FETCH`]: '1',
      [`${prefix}_DISABLE_DEFAULT_PLUGINS`]: '1',
      [`${prefix}_DISABLE_LSP_DOWNLOAD`]: '1',
      // OpenCode installs its plugin package into config folders; this makes the attempt fail at once.
      npm_config_offline: 'true',
      npm_config_registry: url,
    },
    runs: [['run', '--model', `mock/${MODEL}`, '--title', 'case', ...ask(command)]],
  }),
  read: (target) => ({ name: 'read', input: { [pathParameter]: target } }),
  readSucceeded: (result) => /^(Read (file|directory) |<path>)/.test(textOf(result)),
  // Numbered lines are the file that was asked for, not instructions that came with it.
  clean: (text) => text.replace(/^\d+: .*$/gm, ''),
  verbatim: true,
})

/** Without its interface, it sends /name as it is, so a command cannot be recorded. */
export const opencode: Driver = {
  package: '@opencode/cli',
  program: `@opencode/cli-linux-${process.arch}/bin/opencode`,
  ...shared(() => ['--standalone', PROMPT], 'path'),
}

const askV1 = (command?: string): string[] => [...(command ? ['--command', command] : []), PROMPT]

export const opencodeV1: Driver = {
  package: 'opencode-ai',
  program: `opencode-linux-${process.arch}/bin/opencode`,
  ...shared(askV1, 'filePath'),
}

/** A fork of V1, with its own prefix on each variable. */
export const kilo: Driver = {
  package: `@kilocode/cli-linux-${process.arch}`,
  program: `@kilocode/cli-linux-${process.arch}/bin/kilo`,
  ...shared(askV1, 'filePath', 'KILO'),
}
