import { TOOLS } from './all-tools.ts'
import type { ToolId } from './tool-id.ts'
import { namesOf } from './tool.ts'

/** How sure a claim about the loaders of these tools is. Without any recording, it is at most a warning. */
export function loaderEvidence(ids: readonly ToolId[] = []): { unrecorded: boolean; notes: string[] } {
  const documented = ids.length === 0 ? [] : TOOLS.filter(({ id, recorded }) => !recorded && ids.includes(id))
  if (documented.length === 0) return { unrecorded: false, notes: [] }
  return {
    unrecorded: documented.length === ids.length,
    notes: [`the behaviour of ${namesOf(documented)} is documented, not recorded`],
  }
}
