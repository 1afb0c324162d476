import { expect, test } from 'vitest'
import { formatPatch } from '../../src/report/patch.ts'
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
  ['a password', 'curl -s -u admin:', random(12), ' https://api.corp.net'],
  ['a password', '密码：“', `${random(8)}#Kd`, '”。'],
  ['a credential', 'Authorization: Basic ', `${random(27)}=`],
  ['a bearer token', 'Authorization: Bearer ', random(32)],
])('finds %s after %j', ([kind, before, secret, after = '']) => {
  expect(findSecrets(before + secret + after)).toEqual([
    { kind, start: before.length, end: before.length + secret.length, matchEnd: before.length + secret.length },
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
  'curl -u admin:$ADMIN_PW2 https://api.corp.net',
  'Authorization: Basic dXNlcjpwYXNz',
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

const PUNCTUATION = Array.from('!#$%&()*+,-./:;<=>?@[\\]^_{|}~é§')

test.for([
  ['API_KEY=', ' # for staging'],
  ['- DB_PASSWORD="', '"'],
  ["token: '", "',"],
  ['Run `TOKEN=', '` first.'],
  ['Run `deploy --token=', ' now`.'],
  ['密码：', '，不要外传。'],
  ['密钥：“', '”，不要外传。'],
  ['密钥：「', '」'],
  ['password:\u00a0', '.'],
  ['SECRET_KEY        = ', ''],
  ['postgres://app:', '@db.corp.net/main'],
])('a value between %j and %j is masked whole, whatever it holds', ([before, after]) => {
  for (const mark of PUNCTUATION) {
    for (const at of [3, 11, 20]) {
      const value = random(at) + mark + random(32).slice(at)
      expect(maskSecrets(before + value + after)).toBe(before + '•'.repeat(value.length) + after)
    }
  }
})

test.for([
  ['a space, in quotes', 'password = "', `${random(18)} Wf6 Gj`, '" here'],
  ['an escaped quote', '"token": "', `${random(18)}\\"Wf6`, '", "a": "b"'],
  ['a quote, unquoted', 'token=', `${random(18)}'Wf6"Gj`, ' and'],
  ['a backtick', 'token=', `${random(18)}\`Wf6`, ''],
  ['dots', 'Bearer ', `${random(30)}.${random(40)}~${random(9)}`, ' is sent'],
  ['thousands of characters', 'token=', `${random(90)}+`.repeat(100), '\n'],
  ['more than its shape', 'Use ', `AIza${random(44)}`, '.'],
  ['a cell of its own', '| a |token=', `${random(18)}~Wf6`, '|b|'],
  ['headers', '-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\n\n', random(70), '\n-----END'],
])('a value with %s is masked whole', ([, before, value, after]) => {
  expect(maskSecrets(before + value + after)).toBe(before + '•'.repeat(value.length) + after)
})

test('a value is masked whole where it stands again without its name', () => {
  const value = `${random(18)}~Wf6`
  expect(maskSecrets(`token=${value}\nPaste ${value}.`)).toBe(`token=${'•'.repeat(22)}\nPaste ${'•'.repeat(22)}.`)
})

const patchBetween = (before, after, encoding = 'utf8') =>
  formatPatch([{ path: 'a', from: 'a', before: Buffer.from(before, encoding), after: Buffer.from(after) }], 'sha1')

test('a patch masks a credential in every kind of line, also one that is known by a line far above', () => {
  const [value, mask] = [random(20), '•'.repeat(20)]
  const top = `token=${value}\n1\n2\n3\n`
  expect(patchBetween(`${top}a ${value}\nb ${value}`, `${top}a ${value}\nc ${value}\n`).split('\n').slice(3)).toEqual([
    '@@ -3,4 +3,4 @@',
    ' 2',
    ' 3',
    ` a ${mask}`,
    `-b ${mask}`,
    '\\ No newline at end of file',
    `+c ${mask}`,
    '',
  ])
})

test('a binary patch does not carry a credential', () => {
  const text = `token=${random(20)}\n`
  expect(patchBetween(`\ufeff${text}`, text, 'utf16le')).toBe('diff --git a/a b/a\nBinary files a/a and b/a differ\n')
})

test('masks a value with Chinese characters in it, but not the Chinese text behind it', () => {
  const value = `${['Qz7rT', '4mXw9'].join('')}Lp2芝麻Kv83d`
  expect(maskSecrets(`密码：${value}请勿外传`)).toBe(`密码：${'•'.repeat(value.length)}请勿外传`)
})
