import type { Clause } from './clause.ts'
import { isHan } from './lexicon.ts'
import { isLight } from './terms.ts'
import type { Token } from './tokens.ts'

/** These may stand inside a phrase. */
const INSIDE = new Set('a an the its their your our all any each every 的 一个 个 所有 任何'.split(' '))
/** After these comes a purpose or an owner, not the thing that an order acts on or with. */
const ASIDE = new Set('for of about from against per that who what 对于 针对 用于 从'.split(' '))

/**
 * The things that a clause acts on or with, each as its terms joined by "+". "Use theme colors for icons" has one,
 * `theme+color`.
 */
export function objectsOf(tokens: readonly Token[], { words, verb }: Clause): string[] {
  const objects: string[] = []
  let [phrase, next, isAside] = ['', 0, false]
  const close = (): void => {
    if (phrase !== '' && !isAside) objects.push(phrase)
    phrase = ''
  }
  for (let at = 0, token = tokens[0]; token && next < words.length; token = tokens[++at]) {
    const word = words[next]
    if (word?.word === token.word) {
      next++
      if (word === verb || word.term === 'use' || (word.verb && isHan(word.word) && tokens[at - 1]?.word !== '的')) {
        close()
        isAside = false
      }
      if (word !== verb && !isLight(word)) phrase += phrase === '' ? word.term : `+${word.term}`
    } else if (next > 0 && !INSIDE.has(token.word)) {
      close()
      if (token.kind !== 'and' && token.kind !== 'comma')
        isAside = ASIDE.has(token.word) || (token.word === 'to' && tokens[at + 1]?.verb === 'base')
    }
  }
  close()
  return objects
}

/** The tokens of a clause with the function words around them, as far as the punctuation on either side. */
export function extentOf(tokens: readonly Token[], { words }: Clause): readonly Token[] {
  const isEdge = (token?: Token): boolean => !token || token.kind === 'stop' || token.kind === 'comma'
  let start = Math.max(
    0,
    tokens.findIndex(({ word }) => word === words[0]?.word),
  )
  let end = tokens.findLastIndex(({ word }) => word === words.at(-1)?.word) + 1
  while (!isEdge(tokens[start - 1])) start--
  while (!isEdge(tokens[end])) end++
  return tokens.slice(start, end)
}

const MEANS = new Set(
  'with using via through by in on from as against into under 使用 用 采用 通过 在 从 以'.split(' '),
)
const EVERY = new Set('each every all any 每 每个 每次 所有'.split(' '))

/** "With pnpm" and "in English" say how. "In every change" says when. */
export function saysHow(tokens: readonly Token[], clause: Clause): boolean {
  const { words, verb } = clause
  const [first, last] = [words[0]?.word, words.at(-1)?.word]
  const extent = extentOf(tokens, clause)
  const said = extent.slice(
    0,
    extent.findLastIndex(({ word }) => word === last),
  )
  return said.some(({ word }, at) => {
    const leadsOn = word === 'to' && said[at - 1]?.word === verb?.word
    const isMeans = MEANS.has(word) && !(word === first && words.length <= 2)
    return (isMeans || leadsOn) && !EVERY.has(extent[at + 1]?.word ?? '')
  })
}
