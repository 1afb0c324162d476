/** The names that a Makefile or a justfile lets one run. */
export interface Targets {
  manifest: string
  names: { has(name: string): boolean; keys(): Iterable<string> }
  /** False only where `name` is certainly not defined: a pattern rule or a file that we cannot read may define it. */
  mayHave(name: string): boolean
}
