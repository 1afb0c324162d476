// The inputs `comment` and `suggest`. Whatever goes wrong here is a notice, and never changes the verdict.
import { fix } from '../api/fix.ts'
import type { LintOptions } from '../api/lint.ts'
import { fails, type LintResult } from '../engine/result.ts'
import { describeFix } from '../fix/plan.ts'
import { formatMarkdown, type MarkdownOptions } from '../report/markdown.ts'
import { Checkout } from '../tree/checkout.ts'
import { quietly } from '../tree/disk.ts'
import { digest } from '../util/digest.ts'
import { count, listOf } from '../util/wording.ts'
import type { Inputs } from './inputs.ts'
import { describeFailure, MAX_BODY_LENGTH, PullRequest, type PullRequestId } from './pull-request.ts'
import { placeInDiff, SUGGESTION_MARKER, suggestionsFor } from './suggestions.ts'

/** Nobody reads more in one review, and GitHub times out on very large ones. */
const MAX_SUGGESTIONS = 30

export interface Run {
  inputs: Inputs
  root: string
  id: PullRequestId
  /** Those that gave `result`. */
  options: LintOptions
  result: LintResult
  summary: MarkdownOptions
}

async function comment(pull: PullRequest, { inputs, result, summary }: Run): Promise<string[]> {
  const { paths, config, tools, failOn } = inputs
  // Steps that lint different things each keep a comment of their own.
  const marker = `<!-- agentsmd-check comment ${digest(JSON.stringify([paths, config, tools])).slice(0, 8)} -->`
  const whole = `${marker}\n\n${formatMarkdown(result, summary)}`
  const fits = whole.length <= MAX_BODY_LENGTH
  const ending = '\nThe job summary has the rest.\n'
  const mostBytes = MAX_BODY_LENGTH - marker.length - ending.length
  const body = fits ? whole : `${marker}\n\n${formatMarkdown(result, { ...summary, mostBytes })}${ending}`
  const [own] = await pull.comments(marker)
  const isWorthPosting = fails(result, 'warning') || fails(result, failOn) || result.silenced.length > 0
  if (!own && !isWorthPosting) return []
  if (!own) await pull.addComment(body)
  else if (own.body?.trim() !== body.trim()) await pull.editComment(own.id, body)
  return fits ? [] : ['The comment is cut to the length that GitHub allows; the job summary has the rest.']
}

async function suggest(pull: PullRequest, { root, id, options, result }: Run): Promise<string[]> {
  if (!result.findings.some(({ fixable }) => fixable)) return []
  // A dry run holds back the fixes by which a tool would lose a rule.
  const { applied } = await fix({ ...options, unsafe: true, dryRun: true })
  const checkout = new Checkout(root)
  const tree = await checkout.workingTree(false)
  const suggestions = suggestionsFor(result.findings, tree, (each) => applied.includes(describeFix(each)))
  if (suggestions.length === 0) return []

  const head = quietly(() => checkout.commit(id.head))
  const patches = await pull.patches()
  const placed = suggestions.map((each) =>
    placeInDiff(each, patches.get(each.path) ?? '', head?.source(each.path), tree.source(each.path)),
  )
  const outside = suggestions.filter((_, index) => !placed[index]).map(({ path, line }) => `${path}:${line}`)
  const inDiff = placed.filter((each) => each !== undefined)
  const posted = inDiff.length > 0 ? await pull.lineComments(SUGGESTION_MARKER) : []
  const markers = new Set(posted.map(({ body }) => body?.split('-->')[0]))
  const due = inDiff.filter(({ body }) => !markers.has(body.split('-->')[0]))
  const sent = due.filter(({ body }) => body.length <= MAX_BODY_LENGTH).slice(0, MAX_SUGGESTIONS)
  if (sent.length > 0) await pull.addReview(`agentsmd-check suggests ${count(sent.length, 'change')}.`, sent)

  const byHand = 'run agentsmd-check --fix --unsafe'
  const unsent = due.length - sent.length
  return [
    outside.length > 0 && `No change is suggested for ${listOf(outside, 3)}, outside the diff; ${byHand}.`,
    unsent > 0 && `${count(unsent, 'suggestion')} did not fit into this review; ${byHand}.`,
  ].filter((notice) => notice !== false)
}

/** Returns the notices. */
export async function giveFeedback(run: Run): Promise<string[]> {
  const { inputs, id } = run
  const pull = new PullRequest(inputs.token, id)
  const attempt = (what: string, step: typeof comment): Promise<string[]> =>
    step(pull, run).catch((error: unknown) => [`${what} not posted: ${describeFailure(error)}.`])
  return [
    ...(inputs.comment ? await attempt('The comment was', comment) : []),
    ...(inputs.suggest ? await attempt('Suggested changes were', suggest) : []),
  ]
}
