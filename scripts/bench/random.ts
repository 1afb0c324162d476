import { createHash } from 'node:crypto'

/** The same sequence for the same seed, on every machine. */
export class Random {
  #state: Buffer
  #used = 0

  constructor(seed: string) {
    this.#state = createHash('sha512').update(seed).digest()
  }

  /** From `low` to `high`, both included. */
  between(low: number, high: number): number {
    if (this.#used === this.#state.length)
      [this.#state, this.#used] = [createHash('sha512').update(this.#state).digest(), 0]
    const fraction = this.#state.readUInt32LE(this.#used) / 2 ** 32
    this.#used += 4
    return low + Math.floor(fraction * (high - low + 1))
  }

  oneIn(chances: number): boolean {
    return this.between(1, chances) === 1
  }

  pick<T>(items: readonly T[]): T {
    const item = items[this.between(0, items.length - 1)]
    if (item === undefined) throw new RangeError('There is nothing to pick from.')
    return item
  }

  /** Between `low` and `high` results of `make`. */
  several<T>(low: number, high: number, make: (index: number) => T): T[] {
    return Array.from({ length: this.between(low, high) }, (_, index) => make(index))
  }
}
