// The oracle's own reading of context, straight from remark's tree. It shares no code with src/.
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { toString } from 'mdast-util-to-string'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'

const parser = unified()
  .use(remarkParse)
  .data({ micromarkExtensions: [gfmTable()], fromMarkdownExtensions: [gfmTableFromMarkdown()] })
const POINTS_BACK = /\b(?:that|this|the previous) (?:step|rule)\b|^(?:otherwise|however|except|unless|否则|但)/i
const IS_BRIDGE = /^(?:@\S+\s*)+$|^[\w./]+\.md$|^(?:The shared instructions are in|共用的说明见) /
/** The words with which a title says whose instructions these are. */
const FILE_WORDS =
  /[\w.-]+\.md|\.\w+rules|\b(?:claude(?: code)?|gemini|cli|copilot|cursor|windsurf|cline|ai|agents?|project|repository|development|instructions|rules|guidelines|guide|context|configuration|for)\b|项目|开发|指南|指令|规则|规范|说明|配置|[^\p{L}\p{N}]/giu

const isBlank = (node) => node.type === 'thematicBreak'

/** `placed`: each block as "context > text". `empty`: the headings over nothing. */
function read(text, reworded) {
  const words = (node) => {
    if (reworded && node.type === 'inlineCode') return '`'
    return node.children ? node.children.map(words).join('') : toString(node)
  }
  const flat = (node) =>
    words(node)
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/[.。]$/, '')
  const [placed, empty, headings, tags] = [[], [], [], []]
  let last

  function say(node, over) {
    const said = flat(node)
    if (IS_BRIDGE.test(said)) return
    const place = [...headings.filter(Boolean), ...tags, ...over, said].join(' > ')
    placed.push(place)
    if (last && POINTS_BACK.test(said) && !over.includes(last)) placed.push(`${place} (after ${last})`)
    last = said
  }

  function enterHtml({ value }) {
    for (const [, slash, name, rest] of value.replace(/<!--[^]*?-->/g, '').matchAll(/<(\/?)([a-z][\w-]*)([^<>]*)>/gi)) {
      const open = tags.findLastIndex((tag) => tag.startsWith(`<${name}`))
      if (slash && open !== -1) tags.splice(open, 1)
      else if (!slash && text.includes(`</${name}>`)) tags.push(`<${name}${rest}>`)
    }
  }

  function enterHeading(node, next) {
    headings.length = node.depth - 1
    headings.push(node.depth === 1 ? flat(node).replace(FILE_WORDS, '').toLowerCase() : flat(node).toLowerCase())
    if (!next || (next.type === 'heading' && next.depth <= node.depth)) empty.push(headings.at(-1))
    last = undefined
  }

  function walk(nodes, over) {
    nodes.forEach((node, index) => {
      const before = nodes.slice(0, index).findLast(({ type }) => type !== 'html')
      const lead = before?.type === 'paragraph' && !IS_BRIDGE.test(flat(before)) ? [flat(before)] : []
      if (node.type === 'heading')
        enterHeading(
          node,
          nodes.slice(index + 1).find((each) => !isBlank(each)),
        )
      else if (node.type === 'html') enterHtml(node)
      else if (node.type === 'thematicBreak') last = undefined
      else if (node.type === 'blockquote') walk(node.children, [...over, 'quote'])
      else if (node.type === 'paragraph') say(node, [...over, ...lead.filter((each) => /[:：]$/.test(each))])
      else if (node.type === 'code') say(node, [...over, ...lead])
      else if (node.type === 'table')
        for (const row of node.children.slice(1)) say(row, [...over, ...lead, flat(node.children[0])])
      else if (node.type === 'list') walkList(node, [...over, ...lead])
    })
  }

  function walkList({ ordered, children: items }, over) {
    const openings = items.map(({ children: [first] }) => (first ? flat(first) : ''))
    const isProcedure =
      ordered ||
      /in order|步骤/i.test(`${over.at(-1)} ${headings.at(-1)}`) ||
      openings.some((each) => each.startsWith('[ ]'))
    items.forEach(({ children }, index) => {
      const step = isProcedure ? [`step ${index + 1} after ${openings[index - 1] ?? 'none'}`] : []
      walk(children.slice(0, 1), [...over, ...step])
      walk(children.slice(1), [...over, ...step, openings[index]])
    })
  }

  walk(parser.parse(text.replace(/^---\n[^]*?\n---\n/, '')).children, [])
  return { placed, empty }
}

const known = new Map()

export function outlineOf(text, reworded) {
  const key = `${reworded} ${text}`
  if (!known.has(key)) known.set(key, read(text, reworded))
  return known.get(key)
}
