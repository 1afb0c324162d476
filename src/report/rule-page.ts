import type { Example, Rule } from '../rule/rule.ts'
import { compareText } from '../text/position.ts'
import { thousands } from '../util/wording.ts'
import { codeBlock } from './markdown-parts.ts'
import { visible } from './plain.ts'

export function formatRuleList(rules: readonly Rule[]): string {
  const width = Math.max(...rules.map(({ id }) => id.length))
  return rules
    .toSorted((a, b) => compareText(a.id, b.id))
    .map(({ id, severity, summary }) => `${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}\n`)
    .join('')
}

const fenced = (text: string): string => codeBlock(text.replace(/\n$/, '').split('\n').map(visible), 'text')

function formatFile(path: string, content: Example['files'][string]): string {
  if (typeof content === 'string')
    return content.trim() ? `\`${path}\`:\n\n${fenced(content)}` : `\`${path}\` is blank.`
  if (content instanceof Uint8Array)
    return `\`${path}\` holds the bytes \`${Buffer.from(content.subarray(0, 12)).toString('hex').replace(/..\B/g, '$& ')}\` and so on.`
  if ('symlink' in content) return `\`${path}\` is a link to \`${content.symlink}\`.`
  return `\`${path}\`, with its end repeated ${thousands(content.times)} times:\n\n${fenced(content.text + content.repeat)}`
}

const formatExample = ({ files, home = {}, findings }: Example): string[] => [
  ...Object.entries(home).map(([path, text]) => formatFile(`~/${path}`, text)),
  ...Object.entries(files).map(([path, content]) => formatFile(path, content)),
  findings.length > 0 ? `Reported:\n\n${fenced(findings.join('\n'))}` : 'Nothing is reported.',
]

/** A rule's page, as Markdown. */
export function formatRulePage(rule: Rule): string {
  const section = (title: string, parts: readonly string[]): string[] =>
    parts.some(Boolean) ? [`## ${title}`, ...parts] : []
  const options = Object.entries(rule.options ?? {}).map(([name, text]) => `- \`${name}: true\`: ${text}`)
  const numbers = Object.entries(rule.numericOptions ?? {}).map(([name, text]) => `- \`${name}\`: ${text}`)
  const parts = [
    `# ${rule.id}`,
    `${rule.summary} Default level: ${rule.severity}.`,
    rule.why,
    ...section('Fix', [rule.fixes ?? '']),
    ...section('Options', [[...options, ...numbers].join('\n')]),
    ...section('Limits', [(rule.limits ?? []).map((limit) => `- ${limit}`).join('\n')]),
    ...section('Example', (rule.examples ?? []).slice(0, 1).flatMap(formatExample)),
  ]
  return `${parts.join('\n\n')}\n`
}
