/**
 * - `start`: the user has sent a prompt.
 * - `edit`: a file was written. A rename may be half done, so only what concerns the edited instructions is said.
 * - `stop`: the turn is about to end.
 * - `step`: in place of `edit` and `stop`, for a tool whose hook does not hold back the end of a turn.
 */
export const HOOK_EVENTS = ['start', 'edit', 'stop', 'step'] as const
export type HookEvent = (typeof HOOK_EVENTS)[number]
