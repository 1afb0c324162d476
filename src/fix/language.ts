import type { Document } from '../markdown/document.ts'

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0

/** The language in which to write into a file. Any other gets English. */
export function languageOf({ passages, headings }: Document): 'en' | 'zh' | 'zh-Hant' | 'ja' | 'ko' {
  const prose = [...headings, ...passages].map(({ text }) => text.replace(/`[^`]*`/g, '')).join(' ')
  const han = count(prose, /\p{sc=Han}/gu)
  const kana = count(prose, /[\p{sc=Hiragana}\p{sc=Katakana}]/gu)
  if (count(prose, /\p{sc=Hangul}/gu) > prose.length / 10) return 'ko'
  if (han + kana <= prose.length / 10) return 'en'
  if (kana > han / 10) return 'ja'
  return count(prose, /[這個為時請與檔設應務數]/g) > count(prose, /[这个为时请与档设应务数]/g) ? 'zh-Hant' : 'zh'
}
