import { check, lookAt, repositoryOf, type Setup } from '../engine/check.ts'
import { Policy } from '../engine/config.ts'
import { asKnown, subtract, type Occurrence } from '../engine/occurrence.ts'
import type { Repository } from '../agents/repository.ts'
import { unique } from '../text/collections.ts'
import type { Change } from '../text/fix.ts'
import type { Tree } from '../tree/tree.ts'
import { firstLoss } from './losses.ts'

/** Judges changes to one tree, with every rule and tool, whichever the user asked about. */
export class Guard {
  readonly #setup: Setup
  readonly #before: Repository
  #errors: Occurrence[] | undefined

  constructor(tree: Tree, setup: Setup) {
    this.#setup = { ...setup, policy: new Policy(setup.policy.config), onProgress: undefined }
    this.#before = repositoryOf(tree, this.#setupFor(tree, []))
  }

  /** The first rule that a tool would lose, in words. */
  loss(after: Tree, changes: readonly Change[]): string | undefined {
    return firstLoss(this.#before, repositoryOf(after, this.#setupFor(after, this.#before.inventory.tools)), changes)
  }

  /** The first error that would be new, in words. */
  newError(after: Tree): string | undefined {
    const errorsIn = (tree: Tree): Occurrence[] =>
      check(tree, this.#setupFor(tree, this.#before.inventory.tools)).occurrences.filter(
        ({ severity }) => severity === 'error',
      )
    this.#errors ??= errorsIn(this.#before.tree)
    const [fresh] = subtract(errorsIn(after), this.#errors.map(asKnown), after).fresh
    return fresh && `the fix would cause an error: ${fresh.message}`
  }

  #setupFor(tree: Tree, earlier: Repository['inventory']['tools']): Setup {
    const { tools } = lookAt(tree, { ...this.#setup, tools: this.#setup.policy.config.tools ?? undefined }).inventory
    return {
      ...this.#setup,
      tools: unique([...[...tools, ...earlier].map(({ id }) => id), ...(this.#setup.tools ?? [])]),
    }
  }
}
