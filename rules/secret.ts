import type { Repository } from '../src/repository/repository.ts'
import { defineRule } from '../src/rule/rule.ts'
import { valueHash, type Secret } from '../src/text/secrets.ts'
import type { Source } from '../src/text/source.ts'
import { getOrInsert, groupBy } from '../src/util/collections.ts'

const sourcesOf = ({ files, onDemandFiles }: Repository): Source[] =>
  [...files, ...onDemandFiles].map(({ source }) => source)

/** The kinds that are told by a name before the value, and not by the value's own shape. Samples abound in skills and pages. */
const GUESSED = ['a credential', 'a password', 'a bearer token']

const byValue = new WeakMap<Repository, Map<string | undefined, Secret[]>>()

function timesHeld(repository: Repository, secret: Secret): number {
  const all = (): Secret[] => sourcesOf(repository).flatMap(({ secrets }) => secrets)
  return getOrInsert(byValue, repository, () => groupBy(all(), valueHash)).get(valueHash(secret))?.length ?? 0
}

export default defineRule({
  id: 'secret',
  severity: 'error',
  summary: 'An instruction file holds a credential.',
  why: `Instruction files go to a model provider with every request. The rule reports common tokens, private keys, passwords in URLs and commands, and random values given to names such as \`token\`. Every output masks the value, and a different value is a new finding.`,
  limits: [
    'It reads only what agents load, and misses a password that looks like a word.',
    'Until a baseline is committed, or where a shallow clone lacks that commit, an entry accepts any value of its kind and length.',
  ],
  examples: [
    {
      title: 'A password in a URL',
      files: { 'AGENTS.md': 'Connect to postgres://admin:k3Vq9Zr7Lw2x@db.parcels.internal/main first.\n' },
      findings: ['AGENTS.md:1:29 AGENTS.md holds what looks like a password in a URL'],
    },
    {
      title: 'A sample that is cut short',
      files: { 'AGENTS.md': 'The reply has `"token": "k3Vq9Zr7Lw2xB8nT5m..."`.\n' },
      findings: [],
    },
    {
      title: 'A variable in its place',
      files: { 'AGENTS.md': 'Connect to postgres://admin:${DB_PASSWORD}@db.parcels.internal/main first.\n' },
      findings: [],
    },
  ],
  *check(repository) {
    for (const source of sourcesOf(repository)) {
      const installed = repository.onDemandAt(source.path)?.installed
      for (const secret of source.secrets) {
        const isGuess = GUESSED.includes(secret.kind)
        if (secret.isCutShort || (isGuess && installed)) continue
        yield {
          at: source.place(secret),
          message: `${source.path} holds what looks like ${secret.kind}`,
          help: 'revoke it, since git keeps it, and name an environment variable instead',
          // A hash of the value would let anyone test a guess against the baseline.
          key: `${secret.kind} ${secret.matchEnd - secret.start}`,
          hidesValue: true,
          certain: isGuess || installed ? undefined : true,
          isNew(base, knownAt) {
            const before = timesHeld(base, secret)
            return before === 0 || (knownAt === undefined && timesHeld(repository, secret) > before)
          },
        }
      }
    }
  },
})
