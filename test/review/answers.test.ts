import { describe, expect, test } from 'vitest'
import { lint } from '../../src/index.ts'
import { answerOf, CHATTY, CLAIM, pairsIn, reviewed, SHOP, side, SILENT, STORED } from './support.ts'

const ANSWER = answerOf(CLAIM)
const stored = async (files = SHOP, answers = ANSWER) => (await reviewed(files, { answers })).files

describe('an answer', () => {
  test.for([
    ['alone', ANSWER],
    ['in a code fence, among remarks', `Here {it} is:\n\`\`\`json\n${ANSWER}\n\`\`\`\nThat's "all".`],
    ['in a list', `[${answerOf()}, ${ANSWER}]`],
    ['twice', `${ANSWER}\n${answerOf({ ...CLAIM, a: CLAIM.b, b: CLAIM.a })}`],
    ['after thinking', `<think>{"perhaps</think>${ANSWER}`],
    ['after thinking that lacks its opening tag', `Say {"contradictions": [...]}.\n</think>\n\n${ANSWER}`],
    ['with a closing tag in a quote', answerOf({ ...CLAIM, why: 'Not after </think> tags.' })],
    ['with further keys and braces in a string', answerOf({ ...CLAIM, why: 'a "}" b', confidence: 0.9 })],
  ])('is stored %s', async ([, answers]) => {
    expect(await pairsIn(await stored(SHOP, answers))).toEqual(['AGENTS.md:3 api/AGENTS.md:1'])
  })

  test.for([
    ['', 'is empty'],
    ['I cannot help with that.', 'holds no JSON: "I cannot help with that."'],
    [ANSWER.slice(0, -20), 'is cut off'],
    [ANSWER.slice(0, -2), 'is cut off'],
    ['{"contradictions": [,]}', 'is not valid JSON'],
    [`<think>Perhaps ${ANSWER}`, 'is cut off'],
    ['{"issues": []}', 'has no valid "contradictions" or "untrue"'],
    [answerOf({ ...CLAIM, b: { path: 'a' } }), 'has no valid "contradictions.0.b.line"'],
  ])('%j is refused', async ([answers, why]) => {
    await expect(reviewed(SHOP, { answers })).rejects.toThrow(`the answer ${why}; nothing was stored`)
  })

  test('that the model withdrew while it reasoned is not stored', async () => {
    const answers = `A draft: ${ANSWER}\nNo, both can hold.\n</think>\n${answerOf()}`
    expect(await reviewed(SHOP, { answers })).toMatchObject({ stored: 0, unread: 0 })
  })
})

describe('a claim', () => {
  // prettier-ignore
  test.for([
    ['an invented quote', side('AGENTS.md', 3, 'never speak'), '"never speak" does not stand at AGENTS.md:3.'],
    ['a wrong line', side('AGENTS.md', 1, 'without a word'), 'does not stand at AGENTS.md:1, but at line 3'],
    ['a quote without words', side('AGENTS.md', 3, '- '), 'does not stand at'],
    ['a file that no tool loads', side('README.md', 1, 'Hush'), '"README.md" is no instruction file'],
    ['scopes that are apart', side('web/AGENTS.md', 1, 'Hush'), 'the two files never apply to the same path', 0],
    ['one statement twice', side('api/AGENTS.md', 1, 'Tell the user'), 'both quotes are of one statement', 0],
  ])('with %s is dropped', async ([, a, why, unread = 1]) => {
    const files = { ...SHOP, 'README.md': 'Hush.\n', 'web/AGENTS.md': 'Hush.\n' }
    const result = await reviewed(files, { answers: answerOf({ ...CLAIM, a }) })
    expect(result).toMatchObject({ stored: 0, dropped: 1, unread, lines: [expect.stringContaining(why)] })
  })

  test.for([
    ['markup left out', '- Be **silent** in [CI](ci.md).\n', 1, 'Be silent in CI', 'Be silent in CI.'],
    ['markup kept', '1. Be **silent** in [CI](ci.md).\n', 1, '1. Be **silent** in [CI](ci.md)', 'Be silent in CI.'],
    ['a wrapped line', 'Sign tags. Be\r\nsilent now.\r\n', 2, 'Be silent', 'Be silent now.'],
    ['two sentences', 'Work. Be silent. Rest.\n', 1, 'Work. Be', 'Work. Be silent.'],
    ['a line of code', '```sh\n  make --quiet\n```\n', 2, '--quiet', 'make --quiet'],
    ['a heading', '## Never report\n\nText.\n', 1, 'Never report', '## Never report'],
    ['a row', '| a | b |\n| - | - |\n| Reports | none |\n', 3, '| Reports | none |', 'Reports | none'],
    ['Chinese', '先测试。完成之前不要汇报。\n', 1, '不要汇报', '完成之前不要汇报。'],
  ])('may quote %s', async ([, text, line, quote, statement]) => {
    const files = await stored(
      { ...SHOP, 'AGENTS.md': text },
      answerOf({ ...CLAIM, a: side('./AGENTS.md', line, quote) }),
    )
    expect(JSON.parse(files[STORED]).contradictions[0].a.quote).toBe(statement)
    expect(await pairsIn(files)).toHaveLength(1)
  })

  test('has its reason kept to one short line, without credentials', async () => {
    const why = `One.\n\n${['ghp', 'Zq3vB8nK1xT7mW4cR9yL2dF6hJ0sP5aE8uGo'].join('_')} ${'long '.repeat(200)}`
    const [entry] = JSON.parse((await stored(SHOP, answerOf({ ...CLAIM, why })))[STORED]).contradictions
    expect(entry.why).toMatch(/^One\. •+ long .{1,360}…$/)
  })
})

describe('a stored entry', () => {
  test("is a warning with the reason, marked as a model's reading", async () => {
    const files = await stored()
    expect(JSON.parse(files[STORED])).toMatchObject({
      version: 2,
      contradictions: [{ a: side('AGENTS.md', 3, SILENT) }],
    })
    const [finding] = (await lint({ files, rules: ['contradiction'] })).findings
    expect(finding).toMatchObject({
      severity: 'warning',
      message: `"${CHATTY}" contradicts "${SILENT}" in AGENTS.md, in a model's reading`,
      notes: expect.arrayContaining([`the model's reason: ${CLAIM.why}`]),
    })
  })

  // prettier-ignore
  test.for<[string, object, string[]]>([
    ['follows its line', { 'AGENTS.md': `# Shop\n\nIntro.\n\n- ${SILENT}\n` }, ['AGENTS.md:5 api/AGENTS.md:1']],
    ['outlives new markup and wrapping', { 'AGENTS.md': SILENT.replace(' a word ', '\n**a word** ') }, ['AGENTS.md:1 api/AGENTS.md:1']],
    ['follows its text to another file', { 'AGENTS.md': '# Shop\n', 'CLAUDE.md': SILENT }, ['CLAUDE.md:1 api/AGENTS.md:1']],
    ['lapses when a word outside the quote changes', { 'AGENTS.md': SILENT.replace('each', 'one') }, []],
    ['lapses when the statement gains a condition', { 'api/AGENTS.md': `If asked: ${CHATTY}` }, []],
    ['lapses when the scopes part', { 'AGENTS.md': '# Shop\n', 'web/AGENTS.md': SILENT }, []],
    ['can be suppressed', { 'api/AGENTS.md': `<!-- agentsmd-check-disable-next-line contradiction -->\n- ${CHATTY}\n` }, []],
  ])('%s', async ([, changes, pairs]) => {
    expect(await pairsIn({ ...(await stored()), ...changes })).toEqual(pairs)
  })

  test.for<[string, string, object]>([
    ['broader', 'web/AGENTS.md', CLAIM.a],
    ['narrower', 'CLAUDE.md', CLAIM.b],
  ])('joins the others that share its %s statement, and each keeps its reason', async ([, path, a]) => {
    const other = { why: 'Another reason.', a, b: side(path, 1, 'Sign') }
    const files = await stored({ ...SHOP, [path]: 'Sign tags.\n' }, answerOf(CLAIM, other))
    const { findings } = await lint({ files, rules: ['contradiction'] })
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining("model's reading, with 1 more")])
    for (const { why } of [CLAIM, other]) expect(JSON.stringify(findings)).toContain(why)
  })

  test('does not jump to the same words in a file that was read with it', async () => {
    const files = await stored({ ...SHOP, 'web/AGENTS.md': `## If asked\n\n- ${CHATTY}\n` })
    expect(await pairsIn({ ...files, 'api/AGENTS.md': '- Sign tags.\n' })).toEqual([])
  })

  test('is not reported beside the same finding of the rule', async () => {
    const files = { 'AGENTS.md': '- Indent with tabs.\n- Indent with spaces.\n' }
    const claim = { why: '', a: side('AGENTS.md', 1, 'tabs'), b: side('AGENTS.md', 2, 'spaces') }
    const { findings } = await lint({ files: await stored(files, answerOf(claim)), rules: ['contradiction'] })
    expect(findings.map(({ message }) => message)).toEqual(['"Indent with spaces." contradicts "Indent with tabs."'])
  })

  test('outlives a review that does not repeat it, and leaves the file once it has lapsed', async () => {
    const files = await stored()
    expect((await reviewed(files, { answers: answerOf(), all: true })).file).toBe(files[STORED])
    expect((await reviewed({ ...files, 'AGENTS.md': 'Hi.\n' }, { answers: answerOf() })).stored).toBe(0)
  })

  test('outlives a review that does not see its file', async () => {
    const files = { ...(await stored()), '.agentsmd-check.yml': 'ignore: [api]\n' }
    expect((await reviewed(files, { answers: answerOf() })).stored).toBe(1)
  })
})

test.for([
  ['{', 'it is not valid JSON'],
  ['<<<<<<< ours\n{}\n', 'it holds a merge conflict'],
  ['{"version": 3}', 'it comes from a newer release'],
  ['null', 'it has no valid "version"'],
  ['{"version": 1, "contradictions": [{}]}', 'it has no valid "contradictions.0.why"'],
])('the stored file %j gets a notice from a lint, and no review overwrites it', async ([text, why]) => {
  const files = { ...SHOP, [STORED]: text }
  expect((await lint({ files })).notices).toEqual([expect.stringContaining(`${STORED} are not reported: ${why}`)])
  await expect(reviewed(files, { answers: ANSWER })).rejects.toThrow(why)
})
