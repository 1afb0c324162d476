// GitHub's REST API for one pull request. Only `comment` and `suggest` load this module.
import { setTimeout as sleep } from 'node:timers/promises'
import { getOctokit } from '@actions/github'
import { dig } from '../util/collections.ts'
import { messageOf } from '../util/wording.ts'

/** GitHub's limit for a comment, in characters. */
export const MAX_BODY_LENGTH = 65_536
const MAX_WAIT_SECONDS = 60
const TIMEOUT_MS = 30_000
const WORKFLOW_LOGIN = 'github-actions[bot]'

export interface PullRequestId {
  owner: string
  repo: string
  number: number
  /** The branch's last commit. */
  head: string
}

export interface PostedComment {
  id: number
  body?: string | undefined
  user: { login: string } | null
}

export interface LineComment {
  path: string
  line: number
  endLine: number
  body: string
}

const header = (error: unknown, name: string): unknown => dig(error, 'response', 'headers', name)

const isRateLimit = (error: unknown): boolean =>
  dig(error, 'status') === 429 || (dig(error, 'status') === 403 && /rate limit/i.test(messageOf(error)))

/** Why a request failed, and what to do. */
export function describeFailure(error: unknown): string {
  const status = dig(error, 'status')
  if (isRateLimit(error)) return "GitHub's rate limit is reached; the next run tries again"
  if (status === 401) return 'GitHub does not accept github-token'
  if (status === 403 || status === 404)
    return 'the token may not write to this pull request; a fork gets a read-only one, and other runs need "pull-requests: write" under permissions'
  return `the request failed (${messageOf(error).slice(0, 200)})`
}

export class PullRequest {
  readonly #octokit: ReturnType<typeof getOctokit>
  readonly #id: PullRequestId
  #login: Promise<string> | undefined
  #hasWaited = false

  constructor(token: string, id: PullRequestId) {
    this.#id = id
    this.#octokit = getOctokit(token)
    this.#octokit.hook.wrap('request', async (request, options) => {
      const send = () => {
        options.request = { ...options.request, signal: AbortSignal.timeout(TIMEOUT_MS) }
        return request(options)
      }
      try {
        return await send()
      } catch (error) {
        // One short wait a run; a longer one would hold up the check.
        const seconds = Number(header(error, 'retry-after'))
        if (!isRateLimit(error) || this.#hasWaited || !(seconds <= MAX_WAIT_SECONDS)) throw error
        this.#hasWaited = true
        await sleep(seconds * 1000)
        return send()
      }
    })
  }

  /** Ours among the comments in the conversation that start with `marker`. */
  async comments(marker: string): Promise<PostedComment[]> {
    const { paginate, rest } = this.#octokit
    return this.#own(await paginate(rest.issues.listComments, { ...this.#issue, per_page: 100 }), marker)
  }

  /** The same among those on lines of the diff. */
  async lineComments(marker: string): Promise<PostedComment[]> {
    const { paginate, rest } = this.#octokit
    return this.#own(await paginate(rest.pulls.listReviewComments, { ...this.#pull, per_page: 100 }), marker)
  }

  /** By path. GitHub gives none for a very large file. */
  async patches(): Promise<Map<string, string>> {
    const { paginate, rest } = this.#octokit
    const files = await paginate(rest.pulls.listFiles, { ...this.#pull, per_page: 100 })
    return new Map(files.map(({ filename, patch }) => [filename, patch ?? '']))
  }

  async addComment(body: string): Promise<void> {
    await this.#octokit.rest.issues.createComment({ ...this.#issue, body })
  }

  async editComment(id: number, body: string): Promise<void> {
    const { owner, repo } = this.#id
    await this.#octokit.rest.issues.updateComment({ owner, repo, comment_id: id, body })
  }

  /** One review, so that the author gets one notification. */
  async addReview(body: string, comments: readonly LineComment[]): Promise<void> {
    await this.#octokit.rest.pulls.createReview({
      ...this.#pull,
      commit_id: this.#id.head,
      event: 'COMMENT',
      body,
      comments: comments.map(({ line, endLine, ...comment }) => ({
        ...comment,
        line: endLine,
        side: 'RIGHT',
        ...(endLine > line && { start_line: line, start_side: 'RIGHT' }),
      })),
    })
  }

  get #issue() {
    const { owner, repo, number } = this.#id
    return { owner, repo, issue_number: number }
  }

  get #pull() {
    const { owner, repo, number } = this.#id
    return { owner, repo, pull_number: number }
  }

  /** Anyone can write our marker, so the author decides. */
  async #own(comments: readonly PostedComment[], marker: string): Promise<PostedComment[]> {
    const marked = comments.filter(({ body }) => body?.startsWith(marker))
    if (marked.length === 0) return []
    const login = await (this.#login ??= this.#findLogin())
    return marked.filter(({ user }) => user?.login === login)
  }

  async #findLogin(): Promise<string> {
    try {
      return (await this.#octokit.rest.users.getAuthenticated()).data.login
    } catch (error) {
      if (isRateLimit(error) || !(Number(dig(error, 'status')) < 500)) throw error
    }
    // The token of a workflow or an app is no user, and only GraphQL names it.
    const answer = await this.#octokit.graphql('{ viewer { login } }').catch(() => undefined)
    const login = dig(answer, 'viewer', 'login')
    return typeof login === 'string' ? login.replace(/(?:\[bot\])?$/, '[bot]') : WORKFLOW_LOGIN
  }
}
