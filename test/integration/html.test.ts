import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { TOOL_IDS } from '../../src/agents/tool-id.ts'
import { mapRepository } from '../../src/api/map.ts'
import { formatHtml } from '../../src/report/html/html.ts'
import { cli } from '../support/cli.ts'
import { read, repository, temporaryFolder, write } from '../support/folders.ts'

const TOKEN = ['ghp', 'Zx9Qm2Lp7Vt4Rk8Wn3Yb6Hs1Jd5Fg0Ca9Ue2'].join('_')
/** Persian spells with a non-joiner, which must stay as it is. */
const JOINED = 'می\u200cشود'
const rows = (count) => '| 10 | 450 |\n'.repeat(count)

const SHOP = {
  '.codex/config.toml': 'project_doc_max_bytes = 100\n',
  '.cursor/rules/style.mdc': '---\nalwaysApply: true\n---\nName components in PascalCase.\n',
  'AGENTS.md': `# Shop\n${rows(5)}`,
  'CLAUDE.md': '@AGENTS.md\n',
  'billing/AGENTS.md': '# 账单\n\n先对每一行取整，再求和。\n\n```\nopen\n',
  'web/AGENTS.md': '# Web\n',
}

let browser
beforeAll(async () => {
  const executablePath = process.env.PATH.split(path.delimiter)
    .map((folder) => path.join(folder, 'chromium'))
    .find((file) => fs.existsSync(file))
  if (!executablePath) throw new Error('these tests need chromium on PATH')
  browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
})
afterAll(() => browser?.close())

/** `trouble` gathers each further request, error, policy violation and dialog; the test fails unless it ends empty. */
async function openHtml(html, { fragment = '', ...settings } = {}) {
  const url = pathToFileURL(path.join(write(temporaryFolder(), { 'map.html': html }), 'map.html')).href
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 }, ...settings })
  const trouble = []
  page.on('request', (request) => request.url().startsWith(url) || trouble.push(request.url()))
  page.on('console', (message) => trouble.push(message.text()))
  for (const event of ['pageerror', 'dialog', 'popup']) page.on(event, (what) => trouble.push(`${event}: ${what}`))
  onTestFinished(async () => {
    await page.close()
    expect(trouble).toEqual([])
  })
  await page.goto(url + fragment)
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }
  return { page, press, trouble, texts: (selector) => page.locator(selector).allTextContents() }
}

const open = async (options, settings) => openHtml(formatHtml(await mapRepository(options)), settings)

/** Whether the element's middle is on the screen, and not beneath a sticky heading. */
const isInSight = (page, selector) =>
  page.locator(selector).evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
  })

test('opens at the first cut, and marks it between two characters', async () => {
  const { page, texts } = await open({ files: SHOP })
  expect(await texts('h2')).toEqual(['Codex started in billing/'])
  expect(await texts('.option .path')).toEqual(['AGENTS.md', 'billing/AGENTS.md'])
  expect(await texts('.line:not(.lost)')).toEqual(['# 账单', '', '先对每一行取'])
  expect(await texts('.cut')).toEqual(['Cut after 28 bytes: the model never sees the last 29 bytes'])
  expect(await texts('.lost')).toEqual(['整，再求和。', '', '```', 'open'])
  expect(await texts('.line[data-number="3"] + .card .tag')).toEqual(['error[byte-budget]'])
  expect(await texts('.line[data-number="5"] + .card .tag')).toEqual(['warning[unclosed-fence]'])
  const width = async (selector) => (await page.locator(`td.over ${selector}`).boundingBox()).width
  expect((await width('.excess')) / (await width('.used'))).toBeCloseTo(0.29, 1)
})

test('says what was passed over and why, and which tools were not recorded', async () => {
  const { page, texts } = await open({ files: SHOP })
  await page.getByRole('gridcell').first().click()
  expect(await page.getByRole('group', { name: 'Passed over' }).locator('.about').allTextContents()).toEqual([
    'billing/AGENTS.mdbelow the start folder, where Codex does not look',
    'web/AGENTS.mdbelow the start folder, where Codex does not look',
  ])
  expect(await page.getByRole('columnheader', { name: 'documented, not recorded' }).allTextContents()).toEqual([
    'Cursordocumented, not recorded',
  ])
  // The finding about billing/ points at the root file, but a start at the root has nothing to do with it.
  expect(await texts('.card .tag')).not.toContain('error[byte-budget]')
})

test('lists the findings of files that no tool loads', async () => {
  const { page, texts } = await open({ files: { 'AGENTS.md': '# Root\n', 'opencode.json': '{ "instructions": ' } })
  await page.getByRole('option', { name: 'about other files or tools' }).click()
  expect(await texts('.card .tag')).toContain('error[unreadable-file]')
})

test('works by keyboard alone', async () => {
  const { page, press, texts } = await open({ files: SHOP })
  await press('ArrowDown', 'ArrowRight', 'ArrowRight')
  expect(await texts('h2')).toEqual(['OpenCode started in web/'])
  await press('Home', 'ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft')
  expect(await texts('h2')).toEqual(['Codex started at the root'])
  await press('/')
  await page.keyboard.type('BILLing')
  expect(await texts('tbody th .path')).toEqual(['billing/'])
  await press('Enter', 'Enter', 'ArrowUp')
  expect(await texts('.option:focus .path')).toEqual(['AGENTS.md'])
  expect(await texts('.line')).toContain('# Shop')
  await press('ArrowDown', 'Enter', 'n', 'n')
  expect(await texts('.text:focus .current .tag')).toEqual(['warning[unclosed-fence]'])
  await press('p')
  expect(await texts('.current .tag')).toEqual(['error[byte-budget]'])
  await press('Escape')
  expect(await page.locator('td.over:focus').count()).toBe(1)
  await press('Tab')
  expect(await texts('.option:focus .path')).toEqual(['billing/AGENTS.md'])
})

test('keeps the chosen cell in the address', async () => {
  const { page, press, texts } = await open({ files: SHOP }, { fragment: '#tool=cursor&in=web' })
  expect(await texts('h2')).toEqual(['Cursor started in web/'])
  await press('ArrowUp')
  await expect.poll(() => page.url(), { timeout: 30_000 }).toMatch(/#tool=cursor&in=billing$/)
})

/** Runs in the page: its brightness, and the text whose contrast is below the 4.5 of WCAG AA. */
function measureColours() {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  const luminance = (colour) => {
    canvas.fillStyle = colour
    canvas.fillRect(0, 0, 1, 1)
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) =>
      value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
  }
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor
    return colour === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : luminance(colour)
  }
  const weak = [...document.querySelectorAll('body *:not(script, noscript)')].filter((element) => {
    if (element.closest(':disabled') || ![...element.childNodes].some((node) => node instanceof Text)) return false
    const pair = [luminance(getComputedStyle(element).color), behind(element)]
    return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05) < 4.5
  })
  return { scheme: behind(document.body) > 0.5 ? 'light' : 'dark', weak: weak.map((element) => element.outerHTML) }
}

test.for(['light', 'dark'])('is legible in the %s scheme', async (colorScheme) => {
  const { page } = await open({ files: SHOP }, { colorScheme })
  expect(await page.evaluate(measureColours)).toEqual({ scheme: colorScheme, weak: [] })
})

test('fits a narrow window', async () => {
  const files = { ...SHOP, [`${'long'.repeat(30)}/AGENTS.md`]: 'word'.repeat(300) }
  const { page, press } = await open({ files }, { viewport: { width: 360, height: 700 } })
  await press('ArrowDown', 'ArrowRight', 'ArrowRight')
  expect(await isInSight(page, 'td:focus')).toBe(true)
  for (const selector of ['html', '.detail', '.files', '.text'])
    expect(await page.locator(selector).evaluate((each) => each.scrollWidth - each.clientWidth), selector).toBe(0)
})

test('finds the few full cells among 500 folders and ten tools', async () => {
  const folder = (index) => `packages/a-name-that-is-long-enough-to-take-several-lines-of-its-narrow-column/p${index}`
  const files = { 'AGENTS.md': rows(1000) }
  for (let index = 100; index < 599; index++)
    files[`${folder(index)}/AGENTS.md`] = `# P${index}\n${rows(index % 200 === 50 ? 2000 : 3)}`
  const { page, press, texts } = await open({ files, tools: TOOL_IDS })
  const selectedIsInSight = () => expect.poll(() => isInSight(page, 'td:focus'), { timeout: 30_000 }).toBe(true)
  expect(await page.locator('td').count()).toBe(5000)
  await selectedIsInSight()
  expect(await isInSight(page, '.cut')).toBe(true)
  await press('End', ...Array(9).fill('ArrowRight'))
  expect(await texts('h2')).toEqual([`Windsurf started in ${folder(598)}/`])
  await selectedIsInSight()
  await press('PageUp', ...Array(5).fill('ArrowLeft'))
  await selectedIsInSight()
  await page.getByRole('button', { name: 'Over budget 2' }).click()
  expect(await texts('tbody th .path')).toEqual([`${folder(250)}/`, `${folder(450)}/`])
  expect(await texts('h2')).toEqual([`Codex started in ${folder(250)}/`])
  await page.getByRole('searchbox').fill('long p45')
  expect(await texts('.filter [role=status]')).toEqual(['1 of 500 folders'])
  await page.getByRole('searchbox').fill('nowhere')
  expect(await page.getByText('No start folder matches.').isVisible()).toBe(true)
})

test('draws the far lines of a long file on request', async () => {
  const { page, texts } = await open({ files: { 'CLAUDE.md': `${'line\n'.repeat(20_000)}last\n` }, tools: ['claude'] })
  expect(await page.locator('.line').count()).toBe(2000)
  await page.getByRole('button', { name: 'Show lines 20,001 to 20,001' }).click()
  expect(await texts('.line[data-number="20001"]')).toEqual(['last'])
})

test('shows hostile text as text, and masks secrets', async () => {
  const markup = ['</script><script>alert(1)</script>', '<!-- <script>', '<img src="x.png" onerror="alert(1)"> &amp;']
  const lines = [...markup, 'left \u202eright\u200d \u001b[2J', JOINED, `Use ${TOKEN}`]
  const folder = '<img src=x.png>\u202e'
  const files = { [`${folder}/AGENTS.md`]: lines.join('\n') }
  const { page, texts } = await open({ files, folder, tools: ['codex'] })
  expect(await texts('.line')).toEqual([
    ...markup,
    'left <U+202E>right<U+200D> <U+001B>[2J',
    JOINED,
    `Use ${'•'.repeat(TOKEN.length)}`,
  ])
  expect(await texts('tbody th .path')).toEqual(['<img src=x.png><U+202E>/'])
  expect(await page.locator('img').count()).toBe(0)
  expect(await page.content()).not.toMatch(new RegExp(`\u202e|${TOKEN}`))
})

test('is held to its policy by the browser', async () => {
  const html = formatHtml(await mapRepository({ files: SHOP }))
  const { page, trouble } = await openHtml(html.replace('<body>', '<body><script>window.ran = true</script>'))
  expect(await page.evaluate(() => window.ran)).toBeUndefined()
  expect(trouble.splice(0)).toEqual([expect.stringContaining('Content Security Policy')])
})

test('says so when no tool is in use', async () => {
  const { texts } = await open({ files: { 'README.md': '# Plain\n' } })
  expect(await texts('.empty')).toEqual([expect.stringContaining('No instruction files found')])
})

test('comes from the bundled command line too', async () => {
  const root = repository(SHOP)
  const run = cli(root, 'explain', 'billing', '--format', 'html', '--tool', 'codex', '--output', 'out/map.html')
  expect(run).toEqual({ status: 0, stdout: '', stderr: '' })
  const { texts } = await openHtml(read(root, 'out/map.html'))
  expect(await texts('td .verdict')).toEqual(['129%'])
  expect(cli(root, 'explain', '--format', 'html', '--print').status).toBe(2)
})
