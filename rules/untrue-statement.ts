import type { Repository } from '../src/repository/repository.ts'
import { cleanReason } from '../src/review/citations.ts'
import { codebaseFor } from '../src/review/evidence/codebase.ts'
import { absentNames } from '../src/review/evidence/facts.ts'
import { REVIEW_NAME, storedForLint } from '../src/review/stored.ts'
import { locateClaim, type Located, type UntrueClaim } from '../src/review/untrue/claims.ts'
import { whyRefused } from '../src/review/untrue/replacement.ts'
import { defineRule, type Report } from '../src/rule/rule.ts'
import type { Fix } from '../src/text/fix.ts'
import { quote } from '../src/util/wording.ts'

const EXAMPLE = {
  'AGENTS.md': '- `src/queue.ts` gives a job up after three attempts.\n',
  [REVIEW_NAME]: `{ "version": 2, "untrue": [{
  "why": "The limit is eight.",
  "statement": { "path": "AGENTS.md", "line": 1, "quote": "\`src/queue.ts\` gives a job up after three attempts.", "words": "three attempts" },
  "evidence": { "path": "src/queue.ts", "line": 1, "quote": "export const MAX_ATTEMPTS = 8", "hash": "e940497dcea9" },
  "replacement": "eight attempts"
}] }
`,
}

export default defineRule({
  id: 'untrue-statement',
  severity: 'warning',
  summary: "The code disproves a statement, in a model's reading.",
  why: `An agent believes a default, a count or a description that was true when it was written. The rule reports what [\`review --code\`](../guides/review.md) has stored, for as long as both the statement and its evidence stand. It calls no model.`,
  limits: ['The quotes are checked, but the reasoning is not.'],
  fixes: "With `--unsafe`, writes the model's replacement.",
  confirms: ['stale-command', 'stale-path', 'stale-symbol', 'config-mismatch', 'ci-mismatch', 'broken-import'],
  examples: [
    {
      title: 'A limit that was raised',
      files: { ...EXAMPLE, 'src/queue.ts': 'export const MAX_ATTEMPTS = 8\n' },
      findings: [`AGENTS.md:1:39 "three attempts" is untrue, in a model's reading: The limit is eight`],
    },
    {
      title: 'The evidence has changed since',
      files: { ...EXAMPLE, 'src/queue.ts': 'export const MAX_ATTEMPTS = 3\n' },
      findings: [],
    },
  ],
  *check(repository) {
    const { untrue } = storedForLint(repository.tree)
    // One pass over the source answers for all.
    const names = untrue.flatMap(({ evidence }) => /^grep:(.+)/.exec(evidence.path)?.[1] ?? [])
    if (names.length > 0) absentNames(codebaseFor(repository), names)
    for (const entry of untrue) {
      const located = locateClaim(repository, entry)
      if (located) yield toReport(entry, located)
    }
  },
})

function toFix({ replacement }: UntrueClaim, { statement, words }: Located): Fix | undefined {
  if (!replacement || !words || whyRefused(statement, words, replacement) !== undefined) return undefined
  const edit = { kind: 'edit', at: statement.file.source.place(words), text: replacement } as const
  return { title: `Write ${quote(replacement, 60)}, as the model proposes`, safe: false, changes: [edit] }
}

function toReport(entry: UntrueClaim, located: Located): Report {
  const { statement, words, evidence } = located
  const { source } = statement.file
  const at = words ? source.place(words) : statement.at
  const reason = cleanReason(entry.why).replace(/[.。]$/, '')
  const fix = toFix(entry, located)
  const action = fix ? `write ${quote(entry.replacement ?? '', 120)}` : 'correct it'
  return {
    at,
    message: `${quote(source.textAt(at), 60)} is untrue, in a model's reading${reason && `: ${reason}`}`,
    help: `${action}; if the model is wrong, delete the entry in ${REVIEW_NAME}`,
    ...(evidence.at
      ? { related: [{ at: evidence.at, label: `the evidence: ${quote(evidence.stored.quote)}` }] }
      : { notes: [`the evidence: ${evidence.stored.path} gives ${quote(evidence.stored.quote, 160)}`] }),
    key: `${statement.text}\n${entry.statement.words ?? ''}`,
    fix,
    // A change is to blame for writing the statement or the evidence, not for having them reviewed.
    isNew: (base: Repository) => !locateClaim(base, entry),
  }
}
