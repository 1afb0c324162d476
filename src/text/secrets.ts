import { createHmac, randomBytes } from 'node:crypto'
import { lazy } from '../util/lazy.ts'
import type { Range } from './position.ts'
import { endOfValue } from './value-end.ts'

/** The range is that of the whole value. */
export interface Secret extends Range {
  /** What it looks like, such as "a GitHub token". */
  kind: string
  /** The end of the part by which it was recognised. */
  matchEnd: number
  /** It is cut short there, as samples are. */
  isCutShort?: true
}

/** Never stored, so that no hash can be used to test a guess. */
const processKey = lazy(() => randomBytes(32))
const hashes = new WeakMap<Secret, string>()
/** Each takes a pass over the text. */
const MAX_VALUES_SOUGHT = 64

/** Equal for equal credentials, within this process only. */
export const valueHash = (secret: Secret): string | undefined => hashes.get(secret)

/** The first group of each pattern is the credential. Every repetition is bounded, so scanning stays linear. */
const SHAPES: readonly (readonly [kind: string, pattern: RegExp])[] = [
  ['a GitHub token', /\b(gh[pousr]_[A-Za-z0-9]{36,255}|github_pat_\w{60,255})/dg],
  ['a GitLab token', /\b(glpat-[\w-]{20,255})/dg],
  ['an AWS access key', /\b((?:AKIA|ASIA)[A-Z0-9]{16})\b/dg],
  ['an Anthropic API key', /\b(sk-ant-[\w-]{32,255})/dg],
  ['an API key', /\b(sk-(?:(?:proj|svcacct|admin|or-v1)-[\w-]{32,255}|[A-Za-z0-9]{32,255}))/dg],
  ['a Stripe key', /\b([sr]k_live_[A-Za-z0-9]{20,255})/dg],
  ['a Slack token', /\b(xox[abeprs]-\d{1,20}-[\w-]{16,255})/dg],
  ['a Slack webhook', /hooks\.slack\.com\/services\/(T\w{6,16}\/B\w{6,16}\/\w{20,64})/dg],
  ['a Google API key', /\b(AIza[\w-]{35})/dg],
  ['an npm token', /\b(npm_[A-Za-z0-9]{36})\b/dg],
  ['a PyPI token', /\b(pypi-AgE[\w-]{50,400})/dg],
  ['a Hugging Face token', /\b(hf_[A-Za-z0-9]{34,40})\b/dg],
  ['a SendGrid key', /\b(SG\.[\w-]{22}\.[\w-]{43})/dg],
]
const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\n|>|^[\w-]{1,16}: .{1,80}$){1,24}([A-Za-z0-9+/]{40}[\w+/=\s\\]{20,20000})/dgm
const URL_PASSWORD = /:\/\/[^\s:/@]{0,64}:([^\s/@]{6,128})@([\w.-]{1,255})/dg
const ASSIGNMENT =
  /(?:api[_-]?key|secret(?:[_-]?(?:access[_-]?)?key)?|token|passw(?:or)?d|密码|密碼|密钥|密鑰)["'`*]{0,3} {0,4}[:=：][ *]{0,4}["'`“‘「]?([\w+/=!@#%^&-]{16,255})(?![\w(]|\.\w)/dgi
/** People choose these, so they are shorter than keys, and hold punctuation. */
const PASSWORD =
  /(?:passw(?:or)?d|密码|密碼)["'`*]{0,3} {0,4}[:=：][ *]{0,4}["'`“‘「]?([\w+/=!@#%^&*?~$-]{10,64})(?=["'`”’」\s,;，。；]|\.(?!\w)|$)/dgi
const PASSWORD_FLAG =
  /\b(?:(?:mysql|mysqldump|mariadb)\b[^\n`]{0,120}? -p|sshpass -p ?|curl\b[^\n`]{0,120}? (?:-u|--user) ["']?[\w.@-]{1,64}:)["']?([^\s"'`]{8,64})/dg
const BEARER = /\bBearer ([\w+/=.-]{24,2000})/dg
const AUTHORIZATION = /\bAuthorization["']?: ["']?(?:Basic|token) ([\w+/=.-]{16,2000})/dgi
/** These end where a value of any characters begins. */
const BEFORE_VALUE =
  /(?:api[_-]?key|secret(?:[_-]?(?:access[_-]?)?key)?|token|passw(?:or)?d|密码|密碼|密钥|密鑰)["'`*]{0,3}[^\S\n]{0,32}[:=：](?:[^\S\n]|\*){0,32}["'`“‘「]?/gi
const ANY_URL_PASSWORD = /:\/\/[^\s:/@]{0,64}:([^\s`"]{6,128})@([\w.-]{1,255})/dg
const HINT =
  /gh[pousr]_|github_pat_|glpat-|A[KS]IA|sk-|k_live_|xox|hooks\.slack|AIza|npm_|pypi-|hf_|SG\.|PRIVATE KEY|:\/\/|key|secret|token|passw|密|Bearer|Authorization|curl|mysql|mariadb|sshpass/i
const PLACEHOLDER =
  /example|sample|your|placeholder|change.?(?:me|this)|dummy|fake|redacted|test|passw|secret|xxxx|\*\*\*|\.\.\.|[<>{}$…]|12345|abcde|(.)\1{5}/i
/** A variable, a template, an address, or a word such as the member in `x.value`. */
const NOT_LITERAL = /^[$<{[%]|\$[{(]|\{\{|:\/\/|\.\.\.|…|\*\*\*|(?<![A-Za-z0-9])[a-z]{5,}(?![A-Za-z0-9])/
const HARMLESS_HOST = /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|[^.]+)$|(?:^|\.)example\.\w+$|\.(?:test|invalid|example)$/

/** Credentials in `text`, in order and without overlaps. Placeholders and local defaults are left alone. */
export function findSecrets(text: string): Secret[] {
  if (!HINT.test(text)) return []
  const found: Secret[] = []
  const scan = (
    kind: string,
    pattern: RegExp,
    isReal: (value: string, match: RegExpExecArray) => boolean,
    endOf: (text: string, start: number) => number = endOfValue,
  ): void => {
    let end = 0
    for (const match of text.matchAll(pattern)) {
      const [start = 0] = match.indices?.[1] ?? []
      const value = (match[1] ?? '').trimEnd()
      if (!isReal(value, match)) continue
      const matchEnd = start + value.length
      end = Math.max(matchEnd, start < end ? end : endOf(text, start))
      found.push({ kind, start, end, matchEnd })
    }
  }
  const isRemote = (match: RegExpExecArray): boolean => !HARMLESS_HOST.test(match[2] ?? '')
  for (const [kind, pattern] of SHAPES)
    scan(kind, pattern, (value) => !PLACEHOLDER.test(value) && entropy(value) > 3, endOfRun(/[\w.-]*\w/y))
  scan(
    'a private key',
    PRIVATE_KEY,
    (value) => entropy(value) > 4,
    endOfRun(/[^-]{0,20000}[\w+/=](?=[^-]{0,16}-----END)/y),
  )
  const endOfUrlPassword = endOfRun(/[^\s/`"]{1,512}(?=@)/y)
  scan('a password in a URL', URL_PASSWORD, (value, match) => isRemote(match) && isChosen(value), endOfUrlPassword)
  scan('a credential', ASSIGNMENT, isRandom)
  scan('a credential', AUTHORIZATION, isRandom)
  scan('a password', PASSWORD, isStrong)
  scan('a password', PASSWORD_FLAG, isStrong)
  scan('a bearer token', BEARER, isRandom)
  scan(
    'a password in a URL',
    ANY_URL_PASSWORD,
    (value, match) => isRemote(match) && isGenerated(value),
    () => 0,
  )
  const all = [...found, ...generatedValues(text)]
  const secrets = mergeOverlaps([...all, ...repeatsOf(all, text)])
  for (const secret of secrets) {
    const value = text.slice(secret.start, secret.end).replace(/\s|\\n/g, '')
    if (/^(?:\.\.\.|…|\*\*\*\*)/.test(text.slice(secret.matchEnd, secret.matchEnd + 4))) secret.isCutShort = true
    hashes.set(secret, createHmac('sha256', processKey()).update(value).digest('base64'))
  }
  return secrets
}

const endOfRun =
  (run: RegExp) =>
  (text: string, start: number): number => {
    run.lastIndex = start
    return start + (run.exec(text)?.[0].length ?? 0)
  }

/** Assigned values with punctuation that the narrower patterns stop at. */
function* generatedValues(text: string): Iterable<Secret> {
  let end = 0
  for (const { index, 0: name } of text.matchAll(BEFORE_VALUE)) {
    const start = index + name.length
    if (start < end) continue
    end = endOfValue(text, start)
    if (isGenerated(text.slice(start, end))) yield { kind: 'a credential', start, end, matchEnd: end }
  }
}

/** A password that is known by the word before it is still a password where it stands alone. */
function* repeatsOf(secrets: readonly Secret[], text: string): Iterable<Secret> {
  const values = new Map(
    secrets.flatMap((secret) => [secret.end, secret.matchEnd].map((end) => [text.slice(secret.start, end), secret])),
  )
  for (const [value, first] of [...values].slice(0, MAX_VALUES_SOUGHT)) {
    for (let start = text.indexOf(value); start !== -1; start = text.indexOf(value, start + value.length))
      yield { kind: first.kind, start, end: start + value.length, matchEnd: start + first.matchEnd - first.start }
  }
}

/** The first of several that overlap names the kind, and grows to cover the rest. */
function mergeOverlaps(secrets: Secret[]): Secret[] {
  const merged: Secret[] = []
  for (const secret of secrets.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1)
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end)
    else merged.push(secret)
  }
  return merged
}

/** Keeps the length and the line breaks, so that every position stays right. */
export function maskSecrets(text: string, secrets: readonly Range[] = findSecrets(text), mask = '•'): string {
  let masked = ''
  for (const { start, end } of secrets)
    masked += text.slice(masked.length, start) + text.slice(start, end).replace(/./g, mask)
  return masked + text.slice(masked.length)
}

/** Such text is no longer what its file says, so it must not be copied into another. */
export const isMasked = (text: string): boolean => text.includes('••••••')

const isChosen = (value: string): boolean =>
  !PLACEHOLDER.test(value) && /\d/.test(value) && /[a-z]/i.test(value) && entropy(value) >= 3

/** Generated values switch between letters and digits all the time; names and phrases do not. */
const isRandom = (value: string): boolean => isChosen(value) && switchesIn(value) >= Math.min(4, value.length / 6)

/** As from a password generator, which may put punctuation anywhere. */
function isGenerated(value: string): boolean {
  if (NOT_LITERAL.test(value) || (value.match(/\s/g)?.length ?? 0) > 2) return false
  const letters = value.replace(/[^A-Za-z0-9]/g, '')
  const isMixed = /[A-Z]/.test(letters) && /[a-z]/.test(letters)
  return letters.length >= 12 && isMixed && isChosen(letters) && switchesIn(letters) >= Math.min(12, letters.length / 4)
}

/** Not a variable, a name such as base64Value, or a published default such as Admin@2024. */
function isStrong(value: string): boolean {
  const mixed = /[A-Z]/.test(value) && /[a-z]/.test(value) && switchesIn(value) >= (/[^\w-]/.test(value) ? 2 : 3)
  return mixed && !value.startsWith('$') && isChosen(value.replaceAll('$', '#'))
}

const switchesIn = (value: string): number => value.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0

/** Bits per character. */
function entropy(value: string): number {
  const counts = new Map<string, number>()
  for (const character of value) counts.set(character, (counts.get(character) ?? 0) + 1)
  let bits = 0
  for (const seen of counts.values()) bits -= (seen / value.length) * Math.log2(seen / value.length)
  return bits
}
