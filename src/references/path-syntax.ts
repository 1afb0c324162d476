import type { Range } from '../text/position.ts'
import { extensionOf, nameOf } from '../tree/paths.ts'
import { isPlaceholder } from '../prose/extract/exemption-cues.ts'
import { decodeUrl } from '../util/url.ts'

/** A path within some text. The range leaves out what follows it, such as a line number or a fragment. */
export interface WrittenPath extends Range {
  /** Decoded, in NFC and with "/". */
  path: string
}

const MAX_PATH_LENGTH = 300
const FILE_EXTENSION =
  /^\.(?:[cm]?[jt]sx?|vue|svelte|astro|md[cx]?|rst|adoc|txt|json[c5l]?|ya?ml|toml|ini|cfg|conf|xml|properties|gradle|pyi?|ipynb|rs|go|mod|java|kts?|scala|groovy|clj|rb|erb|rake|php|cs|csproj|sln|fs|swift|mm?|[ch](?:pp|xx)?|cc|zig|dart|exs?|erl|hs|ml|lua|pl|r|jl|sh|bash|zsh|ps1|bat|sql|prisma|proto|graphql|gql|tf|hcl|nix|bzl|bazel|cmake|mk|html?|s?css|sass|less|svg|png|jpe?g|gif|pdf|csv|tex|tpl|tmpl|j2|hbs|sol|example|sample|template)$/
const FILE_NAME = /^(?:Makefile|Dockerfile|[Jj]ustfile|Gemfile|Rakefile|CODEOWNERS|LICENSE)$/
const HOST = /^(?:[\w-]+\.)+(?:com|org|net|io|dev|ai|app|cn|co|in|me|sh|rs)\//

/** `System.Text.Json` is a namespace. */
export const looksLikeFile = (path: string): boolean =>
  (FILE_EXTENSION.test(extensionOf(path)) && !/\.[A-Z][a-z]+$/.test(path)) || FILE_NAME.test(nameOf(path))

/** The path that a code span or a command's argument consists of, if it could be one in the repository. */
export function pathInCode(code: string): WrittenPath | undefined {
  if (code.length > MAX_PATH_LENGTH) return undefined
  const written = /^[^:#]+?(?=$|#|::?[\p{L}\d_])/u.exec(code)?.[0]
  if (written === undefined || /^[/\\~@-]|[|=,;"'`!^&，。、：（）]|\/\/|\(\)|\s[-./]|\/\s|\s$/.test(written))
    return undefined
  const path = written.replaceAll('\\', '/').normalize('NFC')
  if (HOST.test(path) || isPlaceholder(path) || /[[\]]/.test(path)) return undefined
  // With a space, it is a command unless the space lies within a name in a folder.
  if (/\s/.test(path) && !(/^[^\s/]+\//.test(path) && /^[^.]+\.\w+$|\/$/.test(path.replace(/^[./]+/, ''))))
    return undefined
  // `_test.go` and `.spec.ts` are endings, and `Node.js` is a product.
  if (!path.includes('/') && (!looksLikeFile(path) || /^[_.]|^[A-Z]\w*\.js$/.test(path))) return undefined
  // `.ts/.tsx` and `a.ts/b.ts` are lists.
  const folders = path.split('/').slice(0, -1)
  if (folders.some((name) => looksLikeFile(`x${name}`))) return undefined
  return /[\p{L}\d]/u.test(path) ? { start: 0, end: written.length, path } : undefined
}

/** The path that a link's address leads to. */
export function pathInLink(url: string): WrittenPath | undefined {
  const start = url.startsWith('mdc:') ? 4 : 0
  const written = /^[^#?]*?(?=$|[#?]|:\d+(?:[-:]\d+)?$)/.exec(url.slice(start, start + MAX_PATH_LENGTH + 1))?.[0]
  if (!written || written.length > MAX_PATH_LENGTH || /^(?:\/\/|~|@|www\.)|:/.test(written)) return undefined
  const path = decodeUrl(written).replaceAll('\\', '/').normalize('NFC')
  if (HOST.test(path) || isPlaceholder(path) || /\p{Cc}/u.test(path)) return undefined
  // `[text](url)` shows the syntax, and `/pricing` is a page of some site.
  if (!looksLikeFile(path) && (!path.includes('/') || path.startsWith('/'))) return undefined
  return { start, end: start + written.length, path }
}
