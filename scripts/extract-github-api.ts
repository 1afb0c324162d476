// Writes test/support/github-api.json: the operations that the Action uses, from GitHub's OpenAPI description.
// Usage: tsx scripts/extract-github-api.ts FILE, where FILE is generated/api.github.com.json of @octokit/openapi.
import { readFileSync, writeFileSync } from 'node:fs'
import { dig } from '../src/util/collections.ts'

const OPERATIONS = [
  'users/get-authenticated',
  'issues/list-comments',
  'issues/create-comment',
  'issues/update-comment',
  'pulls/list-files',
  'pulls/list-review-comments',
  'pulls/create-review',
]

interface Description {
  info: { version: string }
  paths: Record<string, Record<string, { operationId?: string }>>
}

const { info, paths } = JSON.parse(readFileSync(process.argv[2] ?? '', 'utf8')) as Description
const operations = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods)
    .filter(([, { operationId = '' }]) => OPERATIONS.includes(operationId))
    .map(([method, operation]) => ({
      id: operation.operationId,
      method: method.toUpperCase(),
      path,
      forApps: dig(operation, 'x-github', 'enabledForGitHubApps'),
      status: Number(Object.keys(dig(operation, 'responses') ?? {})[0]),
      body: dig(operation, 'requestBody', 'content', 'application/json', 'schema'),
    })),
)
const source = `GitHub's OpenAPI description, @octokit/openapi ${info.version}, MIT licence`
const withoutProse = (key: string, value: unknown): unknown =>
  /^(?:description|example)$/.test(key) ? undefined : value
writeFileSync('test/support/github-api.json', `${JSON.stringify({ source, operations }, withoutProse, 2)}\n`)
