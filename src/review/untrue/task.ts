import { isUnseen, toQuotation } from '../citations.ts'
import { QUOTATION_EXAMPLE } from '../quotes.ts'
import type { Task } from '../task.ts'
import { checkClaim, locateClaim, UntrueClaim } from './claims.ts'
import { planPackets } from './plan.ts'

const PROMPT = `# Task: find statements that the repository disproves

Under "Evidence" are lines of the repository's own files, chosen by a search, each file marked "whole" or "parts". A line marked "-|" was removed by the change under review. Before them come facts that we computed from all tracked files: "list:" is a folder's content, "find:" a search for a path, "grep:" a name that is no whole word of any code, comments aside, and "lacks:" a word that one file does not have.

Go through the files line by line. Report each statement about this repository that the evidence shows to be untrue today: a path, a name, a signature, a command, a dependency, a version, a default, a port, a count, a list that claims to be complete, an entry of a directory tree, or what some code does. Report it at every line that says it.

Leave a statement out if:

- The evidence is only silent. Parts of a file do not show what it lacks.
- It is a rule, a goal, a plan or an account of the past, or the code merely breaks the rule.
- The name is a placeholder, an invented example, something to create or to avoid, made by a build or at run time, ignored by git, or belongs to a library, a tool or another repository.
- It is true from another folder or in another environment, is a fair short form, a round figure or a list of examples, or only leaves something out.
- An agent that believed it would still do the right thing: a loose description whose point holds, an equivalent command or address, a name spelled a little differently in prose, or a line number that is slightly off.

Report only what the maintainer would correct on seeing the evidence. Do not report repeated or vague lines. An empty list is a good answer.
`

export const untrueTask: Task<UntrueClaim> = {
  id: 'untrue',
  version: 1,
  noun: 'untrue statement',
  prompt: PROMPT,
  example: { statement: QUOTATION_EXAMPLE, evidence: QUOTATION_EXAMPLE, why: '', replacement: '' },
  legend: `In "untrue", each "path" is from a header, and each "quote" is copied exactly, with its markup, from the line numbered "line". The statement's quote is just the words that must change, long enough to occur once in the line. The evidence is the one line that best disproves it, never another instruction, and not a "-|" line but what took its place or the fact of its loss; for a fact, give its id, such as "list:src/", as the path, line 1, and words from it. "why" is one sentence, in the language of the file, on what is true instead. "replacement" stands in place of the statement's quote and leaves the whole line true, in the same language and markup, on one line and with no new link. Leave it empty unless the evidence shows the right words.`,
  schema: UntrueClaim,
  plan(request) {
    return planPackets(this, request)
  },
  check: checkClaim,
  follow(repository, entry) {
    const { tree } = repository
    const found = locateClaim(repository, entry)
    if (found) {
      const statement = { ...entry.statement, ...toQuotation(found.statement) }
      return { ...entry, statement, evidence: found.evidence.stored }
    }
    const { path } = entry.evidence
    const isHidden = tree.failures.has(path) || (tree.isFile(path) && repository.skips(path))
    return isHidden || isUnseen(repository, entry.statement) ? entry : undefined
  },
  // Other evidence against the same words is the same fault.
  identity: ({ statement: { path, line, quote, words } }) => JSON.stringify([path, line, quote, words]),
  sides: ({ statement, evidence }) => [statement, evidence],
}
