import { Argument, type Command } from 'commander'
import { HOOKED_TOOLS, type HookedTool } from '../hooks/answers.ts'
import { HOOK_EVENTS, type HookEvent } from '../hooks/event.ts'
import type { InstallOptions } from '../hooks/install.ts'
import { showChanges } from './changes.ts'
import { emit } from './output.ts'

async function install(tools: HookedTool[], options: InstallOptions): Promise<void> {
  const { installHooks } = await import('../hooks/install.ts')
  showChanges(await installHooks(tools, options), options.dryRun ?? false)
}

async function run(tool: HookedTool, event: HookEvent): Promise<void> {
  const { runHook } = await import('../hooks/respond.ts')
  emit(await runHook(tool, event))
}

export function addHookCommand(program: Command): void {
  const hook = program.command('hook').description('give an agent its new findings while it works')
  hook.action(() => hook.outputHelp())
  hook
    .command('install')
    .description("add the hook to the project's settings for these tools, and a skill")
    .addArgument(new Argument('<tool...>', 'the tools').choices(HOOKED_TOOLS))
    .option('--command <command>', 'the shell command that starts agentsmd-check')
    .option('--no-skill', 'leave out the skill')
    .option('--dry-run', 'print a diff and write nothing')
    .action(install)
  hook
    .command('run')
    .description('what an installed hook calls, with the event as JSON on standard input')
    .addArgument(new Argument('<tool>', 'the calling tool').choices(HOOKED_TOOLS))
    .addArgument(new Argument('<moment>', 'the moment of its turn').choices(HOOK_EVENTS))
    .action(run)
}
