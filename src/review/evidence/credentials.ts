// `Source` masks what is surely a credential. Source that leaves the machine also loses whatever may be one.
import type { Range } from '../../text/position.ts'
import { maskSecrets } from '../../text/secrets.ts'

const NAME = String.raw`(?:passw(?:or)?d|passphrase|pwd|[_.-]pass|secret|token|credentials?|(?:api|access|app|auth|secret|private|signing|encryption|master|license)[_.-]?key|key[_-]?base|salt|密码|密碼|密钥|密鑰)`
const TYPE = String.raw`(?:\s{0,4}:\s{0,4}[\w&']{1,12}| As String| string)?`
const VALUE = String.raw`(?:"([^"\n]{1,2000})"|'([^'\n]{1,2000})'|\x60([^\x60\n]{1,2000})\x60)`

const pattern = (source: string): RegExp => new RegExp(source, 'dgim')

const IN_ANY_FILE = [
  pattern(String.raw`${NAME}["'\]]{0,2}${TYPE}[ \t]{0,40}(?::=|=>|[:=：]|\|\||\?\?|\bor\b)[ \t]{0,40}[a-z@]?${VALUE}`),
  // A setter, or the default of a variable: setPassword("…"), getenv("DB_PASSWORD", "…").
  pattern(String.raw`(?:set\w{0,20}${NAME}\(|${NAME}["'],) {0,4}${VALUE}`),
  pattern(String.raw`${NAME}" value=${VALUE}|${NAME}>([^<\n]{1,2000})</`),
  pattern(String.raw`${NAME}(?::-|=)(?![=>$'"{<])([^\s;&"'}),]{1,2000})(?=[;&"'}])`),
  pattern(String.raw`://[^\s:/@]{0,64}:([^\s/@$]{1,128})@`),
  pattern(String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,8}-----([^]{1,20000}?)-----END`),
]
/** Generated keys switch between letters and digits all the time, whatever they are called. */
const GENERATED = /[\w+/=-]{24,}/g
const MIN_SWITCHES = 6
/** Outside code a value needs no quotes. */
const BARE_VALUE = pattern(String.raw`${NAME}[ \t]{0,40}[:=][ \t]{0,40}(?![$"'{<\s]|[|>]-?$)(.{1,2000})`)
const NO_QUOTES_NEEDED =
  /\.(?:ya?ml|properties|ini|cfg|conf|cnf|toml|sh|bash|ps1|bat|mk|mdx?|txt)$|(?:^|[/.])env\b[^/]*$|(?:^|\/)(?:Dockerfile[^/]*|[^./]+)$/i
const NO_CREDENTIAL = /^(?:true|false|null|none|write|read|inherit)$|^\$\{?[\w{ .]+\}*$/i

/** Masks each literal that is given to a name such as `password`, and whatever looks generated. Positions stay as they are. */
export function maskCredentials(path: string, text: string): string {
  const patterns = NO_QUOTES_NEEDED.test(path) ? [...IN_ANY_FILE, BARE_VALUE] : IN_ANY_FILE
  const withoutKeys = text.replace(GENERATED, (run) =>
    (run.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0) >= MIN_SWITCHES ? '•'.repeat(run.length) : run,
  )
  return patterns.reduce((masked, each) => {
    const values = [...masked.matchAll(each)].flatMap(({ indices = [] }): Range[] => {
      const [start, end] = indices.findLast(Boolean) ?? [0, 0]
      return NO_CREDENTIAL.test(masked.slice(start, end)) ? [] : [{ start, end }]
    })
    return maskSecrets(masked, values)
  }, withoutKeys)
}
