import type { Clause } from './clause.ts'
import { termOf, termSet } from './lexicon.ts'
import { namesBranch, termsOf } from './terms.ts'
import type { Token } from './tokens.ts'

// What an order has the agent do, in terms that another wording of it would share.

export const writingVerbs = termSet('make put record update store document append list')
export const MANNERS = new Set(['manual', 'direct', 'automatic'])

/** To open a pull request is to make one. */
export const opensPullRequest = ({ verb, words }: Clause): boolean =>
  verb?.term === 'open' && words.some(({ term }) => term === 'pr')

export function termsOfAction(clause: Clause): string[] {
  const { words, where, verb, negative } = clause
  const path = words.find(({ kind, word }) => kind === 'code' && !word.includes(' ') && /\/|\.[a-z]{2,4}$/.test(word))
  const isEmpty = (term: string): boolean =>
    term === 'automatic' ||
    term === 'as_needed' ||
    (term === 'agent' && words[0]?.term === term && verb !== undefined) ||
    (term === 'import' && negative && verb?.term === term && words.length === 2 && words[1]?.kind === 'code') ||
    (term === 'field' && words.at(-1)?.term === term && words.at(-2)?.kind === 'code') ||
    // The agent always works locally.
    (negative && term === 'local' && verb?.term === 'run') ||
    (term === 'open' && opensPullRequest(clause)) ||
    (term === 'remote' && verb?.term === 'push') ||
    (term === 'branch' && namesBranch(words)) ||
    (path && (term === 'file' || term === 'folder')) ||
    (term === 'workspac' && where.some((token) => token.term === term)) ||
    (term === 'pass' && verb?.term === term && words[1]?.word[0] === '-')
  const terms = termsOf(words).filter((term) => !isEmpty(term))
  if (terms.length === 0) return terms
  // Whoever updates a file, or writes into it, edits it.
  const writes =
    verb?.term === 'update' ||
    (path && path === words.findLast(({ term }) => term !== 'manual') && writingVerbs().has(verb?.term ?? ''))
  if (!negative && writes && !terms.includes('edit')) terms.push('edit')
  // Light words, but a prohibition hinges on them: "variables in use", "write endpoints", "directly".
  if (negative && where.some(({ term }) => term === 'use')) terms.push('use')
  if (negative && verb && words[0] !== verb && words[0]?.term === 'make' && words[0].word !== verb.word)
    terms.push('make')
  if (words.some(({ term }) => term === 'direct') && !terms.includes('manual'))
    terms.push(terms.includes('edit') ? 'manual' : 'direct')
  for (const token of negative ? [] : words) if (token.kind === 'code') terms.push(...impliedBy(token))
  return terms
}

/** Whoever runs a command passes its options, and whoever calls `os.path.join` uses `os.path`. */
function impliedBy({ word }: Token): string[] {
  if (word.includes(' --')) return word.match(/(?<= )--[\w-]+/g) ?? []
  const owner = /^(\w+(?=::\w)|\w+\.\w+(?=\.\w{4}))/.exec(word)?.[1]
  return owner === undefined ? [] : [owner.includes('.') ? owner : termOf(owner)]
}

/** The terms of the order that undoes "disable X". */
export const switchedOn = (terms: readonly string[]): string[] =>
  terms.map((term) => (term === 'disable' ? 'enable' : term))
