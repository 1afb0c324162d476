import { review } from '../../src/api/review.ts'
import { lint } from '../../src/index.ts'

export const STORED = '.agentsmd-check-review.json'
export const SILENT = 'Finish each task without a word until it is done.'
export const CHATTY = 'Tell the user how far you are after every step.'
export const SHOP = { 'AGENTS.md': `# Shop\n\n- ${SILENT}\n`, 'api/AGENTS.md': `- ${CHATTY}\n` }

export const side = (path, line, quote) => ({ path, line, quote })
export const CLAIM = {
  why: 'Silence against progress reports.',
  a: side('AGENTS.md', 3, 'without a word'),
  b: side('api/AGENTS.md', 1, 'after every step'),
}
export const answerOf = (...contradictions) => JSON.stringify({ contradictions })

export const QUEUE = {
  'AGENTS.md': '# Shop\n\n- `src/queue.ts` gives a job up after three attempts.\n',
  'src/queue.ts': 'export const MAX_ATTEMPTS = 8\nexport const isSpent = (attempts) => attempts >= MAX_ATTEMPTS\n',
}
export const UNTRUE = {
  why: 'The limit is eight.',
  statement: side('AGENTS.md', 3, 'three attempts'),
  evidence: side('src/queue.ts', 1, 'MAX_ATTEMPTS = 8'),
  replacement: 'eight attempts',
}
export const untrueAnswer = (...untrue) => JSON.stringify({ contradictions: [], untrue })

/** What the packets of a review of the code hold under "Evidence". */
export const evidenceIn = (packets) =>
  packets.map(({ text }) => /\n# Evidence\n([^]*)\n# Answer\n/.exec(text)?.[1] ?? '').join('')

/** A review in memory. `files` has the stored file too, and `lines` what was said on the way. */
export async function reviewed(files, options) {
  const lines = []
  const result = await review({ files, ...options, onMessage: (line) => lines.push(line) })
  return { ...result, lines, files: { ...files, [STORED]: result.file } }
}

/** Each contradiction that a lint reports, as its two places. */
export const pairsIn = async (files) =>
  (await lint({ files, rules: ['contradiction'] })).findings.map(
    ({ path, line, related: [other] }) => `${other.path}:${other.line} ${path}:${line}`,
  )

export const completion = (content, finish_reason = 'stop') => ({ choices: [{ finish_reason, message: { content } }] })

/** About `count` times 60 bytes of rules, no two alike, in sections of ten. */
export const rules = (name, count) =>
  Array.from(
    { length: count },
    (_, index) =>
      `${index % 10 ? '' : `\n## ${name} ${index}\n\n`}- Parcel ${name}-${index}-x leaves from its own dock before noon.\n`,
  ).join('')
