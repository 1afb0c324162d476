import { expect, test } from 'vitest'
import { findSecrets, maskSecrets } from '../../src/text/secrets.ts'

// Made here, so that no scanner takes this file for a leak.
const ALPHABET = 'q7Zp2Lx9Vb4Nc8Rt1Hm5Kd3Wf6Gj0YsAeUoBiCnDrEuFv'
const random = (length) => ALPHABET.repeat(3).slice(0, length)

test.for<[kind: string, before: string, secret: string, after?: string]>([
  ['a GitHub token', 'GITHUB_TOKEN=', `ghp_${random(36)}`],
  ['a GitLab token', '令牌：', `glpat-${random(20)}`, '。'],
  ['an AWS access key', '`', `AKIA${random(16).toUpperCase()}`, '`'],
  ['an Anthropic API key', '', `sk-ant-api03-${random(60)}`],
  ['an API key', 'Bearer ', `sk-proj-${random(48)}`],
  ['a Stripe key', '', `sk_live_${random(24)}`],
  ['a Slack token', '', `xoxb-9081726-${random(24)}`],
  ['a Slack webhook', 'https://hooks.slack.com/services/', `T0Q7ZP2L/B0X9VB4N/${random(24)}`],
  ['a Google API key', '?key=', `AIza${random(35)}`],
  ['an npm token', '', `npm_${random(36)}`],
  ['a PyPI token', '', `pypi-AgE${random(60)}`],
  ['a Hugging Face token', '', `hf_${random(34)}`],
  ['a SendGrid key', '', `SG.${random(22)}.${random(43)}`],
  ['a private key', '-----BEGIN RSA PRIVATE KEY-----\n', `${random(64)}\n${random(30)}==`, '\n-----END'],
  ['a password in a URL', 'postgres://app:', random(12), '@db.corp.net/main'],
  ['a credential', '"api_key": "', random(24), '"'],
  ['a credential', '**密码**：', random(16)],
  ['a credential', 'Log in with password: ', random(24), '. Then go on.'],
  ['a password', 'DB password: `', `${random(8)}!$Wf`, '`'],
  ['a password', '数据库密码：', `${random(8)}#Kd`, '。'],
  ['a password', '`mysql -h db.corp.net -u app -p', random(10), ' main`'],
  ['a password', "sshpass -p '", random(10), "' ssh app@host"],
  ['a bearer token', 'Authorization: Bearer ', random(32)],
])('finds %s after %j', ([kind, before, secret, after = '']) => {
  expect(findSecrets(before + secret + after)).toEqual([
    { kind, start: before.length, end: before.length + secret.length },
  ])
})

test.for([
  `ghp_${'x'.repeat(36)}`,
  'AKIAIOSFODNN7EXAMPLE',
  'sk-ant-your-key-goes-here-and-nowhere-else',
  'API_KEY=${OPENAI_API_KEY_FOR_STAGING}',
  'token = credentials_provider2.refresh()',
  `token = ${random(20)}.value`,
  'secret: kubernetes-dashboard-certs-v2',
  `postgres://app:${random(12)}@localhost:5432/dev`,
  'postgres://user:password@db.corp.net/main',
  'Authorization: Bearer <token>',
  'Seeded login, password: Admin@2024!',
  'password: base64EncodedValue',
  'password = Argon2idHasher',
  'password: $DbPass4u2Use',
  'mysql -u root -p main_db2',
  'mysql -u root -p"$MYSQL_ROOT_PW"',
  '-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----',
  `Pinned to commit ${random(40)} by key.`,
])('leaves %j alone', (text) => {
  expect(findSecrets(text)).toEqual([])
})

test('masking keeps the length and the line breaks', () => {
  const opening = '-----BEGIN PRIVATE KEY-----\n'
  expect(maskSecrets(`${opening}${random(64)}\n${random(8)}\n-----END`)).toBe(
    `${opening}${'•'.repeat(64)}\n${'•'.repeat(8)}\n-----END`,
  )
})

test('masks each of many credentials', () => {
  expect(maskSecrets(`token=${random(16)}\n`.repeat(20_000))).toBe(`token=${'•'.repeat(16)}\n`.repeat(20_000))
})
