import path from 'node:path'
import { CHINESE, ENGLISH, PARTS, RARITIES, SCRIPTS, TOPICS, type Language } from './phrases.ts'
import type { Random } from './random.ts'

/** In public repositories, about one file in 150 KB holds such markup. */
const BLOCKS_PER_RARITY = 450

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)

/** An instruction file of about `bytes` bytes. `paths` are the files that it may name, relative to its folder. */
export function instructionFile(random: Random, title: string, paths: readonly string[], bytes: number): string {
  const writer = new Writer(random, random.oneIn(8) ? CHINESE : ENGLISH, paths)
  let text = `# ${title}\n\n${writer.paragraph()}\n`
  for (let blocks = 0; Buffer.byteLength(text) < bytes - 150; blocks++) {
    if (blocks === 0 || !random.oneIn(3)) text += `\n${writer.heading(blocks === 0)}\n`
    text += `\n${writer.block()}\n`
  }
  return text
}

class Writer {
  readonly #random: Random
  readonly #language: Language
  readonly #paths: readonly string[]
  readonly #wraps: boolean

  constructor(random: Random, language: Language, paths: readonly string[]) {
    this.#random = random
    this.#language = language
    this.#paths = paths
    this.#wraps = language === ENGLISH && random.oneIn(4)
  }

  heading(top: boolean): string {
    return `${top || this.#random.oneIn(2) ? '##' : '###'} ${this.#any(this.#language.headings)}`
  }

  block(): string {
    if (this.#random.oneIn(BLOCKS_PER_RARITY)) return this.#any(RARITIES)
    const roll = this.#random.between(1, 100)
    if (roll <= 25) return this.paragraph()
    if (roll <= 47) return this.#list('')
    if (roll <= 65) return `${this.#any(this.#language.leadIns)}\n\n${this.#list('')}`
    if (roll <= 87) return this.#fence()
    if (roll <= 94) return this.#table()
    if (roll <= 98) return `> **${this.#any(this.#language.labels)}**${this.#language.colon}${this.#rule()}`
    return this.#fill('<!-- Checked against the {thing}. -->')
  }

  paragraph(): string {
    const text = this.#random.several(1, 3, () => this.#any(this.#language.facts)).join(this.#language.space)
    return this.#wrap(text, '')
  }

  #list(indent: string): string {
    const ordered = this.#random.oneIn(4)
    const labelled = this.#random.oneIn(3)
    const items = this.#random.several(2, indent === '' ? 6 : 3, (index) => {
      const marker = ordered ? `${index + 1}. ` : '- '
      const inner = indent + ' '.repeat(marker.length)
      const label = labelled ? `**${this.#any(this.#language.labels)}**${this.#language.colon}` : ''
      const item = indent + marker + this.#wrap(label + this.#rule(), inner)
      return indent.length < 4 && this.#random.oneIn(12) ? `${item}\n${this.#list(inner)}` : item
    })
    return items.join('\n')
  }

  #fence(): string {
    const [language, template] = this.#random.pick([
      ['bash', '# Check the {thing}\n{command}'],
      ['bash', '{variable}={number} {command}'],
      ['ts', 'const {symbol} = await {symbol}({ limit: {number} })\nif (!{topic}.ok) throw new Error("No {thing}")'],
      ['', '{path}    # the {thing}'],
    ] as const)
    return ['```' + language, ...this.#random.several(2, 6, () => this.#fill(template)), '```'].join('\n')
  }

  #table(): string {
    const header = this.#random.pick(this.#language.columns)
    const rows = this.#random.several(3, 7, () => [this.#fill('{thing}'), this.#fill('`{path}`'), this.#rule()])
    return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
  }

  #wrap(text: string, indent: string): string {
    return this.#wraps ? text.replace(/(.{70,}?) (?=[a-z])/g, `$1\n${indent}`) : text
  }

  #rule(): string {
    return this.#any(this.#language.rules)
  }

  #any(templates: readonly string[]): string {
    return this.#fill(this.#random.pick(templates))
  }

  #fill(template: string): string {
    return template.replace(/\{(\w+)\}/g, (_, slot: string) => this.#value(slot))
  }

  #value(slot: string): string {
    const random = this.#random
    const [topic, part] = [random.pick(TOPICS), random.pick(PARTS)]
    const file = random.pick(this.#paths)
    const values: Record<string, string> = {
      topic,
      part,
      thing: `${topic} ${part}`,
      symbol: topic + capital(part),
      variable: `${topic}_${part}_limit`.toUpperCase(),
      number: String(random.between(2, 60) * 5),
      command: `npm run ${random.pick(SCRIPTS)}`,
      path: file,
      folder: `${path.posix.dirname(file)}/`,
      link: `[the ${topic} ${part}](${random.oneIn(2) ? file : `https://example.com/${topic}/${part}`})`,
    }
    const value = values[slot]
    if (value === undefined) throw new RangeError(`No template slot is named ${slot}.`)
    return value
  }
}
