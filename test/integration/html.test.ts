import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { TOOLS } from '../../src/agents/all-tools.ts'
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
  expect(await page.getByRole('columnheader', { name: 'documented' }).allTextContents()).toEqual(['Cursor *documented'])
  expect(await texts('.legend')).toEqual([expect.stringContaining('* Documented, not recorded')])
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
  expect(await texts('.current:focus .tag')).toEqual(['warning[unclosed-fence]'])
  await press('p')
  expect(await texts('.current .tag')).toEqual(['error[byte-budget]'])
  await press('Escape')
  expect(await page.locator('td.over:focus').count()).toBe(1)
  await press('Tab')
  expect(await texts('.option:focus .path')).toEqual(['billing/AGENTS.md'])
})

test('keeps the chosen cell and file in the address', async () => {
  const { page, press, texts } = await open({ files: SHOP }, { fragment: '#tool=codex&in=web' })
  await press('ArrowUp', 'Enter', 'ArrowUp')
  await expect.poll(() => page.url(), { timeout: 30_000 }).toMatch(/#tool=codex&in=billing&file=AGENTS.md$/)
  await page.reload()
  expect(await texts('h2, h3 .path')).toEqual(['Codex started in billing/', 'AGENTS.md'])
})

test('follows an address however it is written, and says what it names in vain', async () => {
  const files = { ...SHOP, 'web/c++/AGENTS.md': '# Plus\n', '账单 服务/AGENTS.md': '# Space\n' }
  const { page, texts } = await open({ files })
  for (const [fragment, heading, complaint] of [
    ['tool=claude&in=web/', 'Claude Code started in web/'],
    ['in=web%2Fc%2B%2B&tool=cursor', 'Cursor started in web/c++/'],
    ['tool=claude&in=.', 'Claude Code started at the root'],
    ['tool=opencode&in=./web/c++', 'OpenCode started in web/c++/'],
    ['tool=cursor&in=', 'Cursor started at the root'],
    ['tool=claude&in=账单+服务', 'Claude Code started in 账单 服务/'],
    ['tool=claude&in=web/gone', 'Claude Code started in web/', 'a start in web/gone/'],
    ['tool=cline&in=billing', 'Codex started in billing/', 'the tool "cline"'],
    ['tool=cursor&in=web&file=GONE.md', 'Cursor started in web/', 'GONE.md there'],
    ['tool=codex&in=web', 'Codex started in web/'],
  ]) {
    await page.evaluate((hash) => void (location.hash = hash), fragment)
    await expect.poll(() => texts('h2'), { timeout: 30_000 }).toEqual([heading])
    const alerts = await page.getByRole('alert').allTextContents()
    expect(alerts.map((text) => /names (.*), which/.exec(text)[1])).toEqual(complaint ? [complaint] : [])
  }
})

const RULES = ['Store money as integer cents in every table.', 'Name each migration after its ticket number.']
const listed = (rules) => rules.map((rule) => `- ${rule}\n`).join('')
const REPEATS = {
  'AGENTS.md': `# Shop\n\n${rows(60)}\n${listed(RULES)}- Tag releases on Fridays.\n`,
  'CLAUDE.md': { symlink: 'AGENTS.md' },
  'web/CLAUDE.md': `${listed(RULES.toReversed())}- Render labels at 300 dpi.\n`,
}

test('quotes the counterpart of each repeated rule, and links to it through a symlink and back', async () => {
  const { page, texts } = await open({ files: REPEATS, tools: ['claude'] }, { fragment: '#tool=claude&in=web' })
  expect(await texts('.card a')).toEqual(['AGENTS.md:65', 'AGENTS.md:64'])
  expect(await texts('.card code')).toEqual(RULES.toReversed().map((rule) => `- ${rule}`))
  await page.getByRole('link', { name: 'AGENTS.md:64' }).click()
  await expect.poll(() => texts('.target'), { timeout: 30_000 }).toEqual([`- ${RULES[0]}`])
  expect(await texts('h3 .path')).toEqual(['CLAUDE.md', 'AGENTS.md'])
  expect(await isInSight(page, '.target')).toBe(true)
  expect(await texts('.current a')).toEqual(['web/CLAUDE.md:2'])
  await page.goBack()
  await expect.poll(() => texts('.current a'), { timeout: 30_000 }).toEqual(['AGENTS.md:64'])
})

const TANGLED = {
  ...REPEATS,
  '.codex/config.toml': 'project_doc_max_bytes = 900\n',
  'web/AGENTS.md': `# Web\n\n${rows(20)}`,
  'api/AGENTS.md': `${listed(RULES)}- Run \`npm run gone\` and \`npm run lost\`.\n${rows(20)}`,
  'opencode.json': '{ "instructions": ',
  'package.json': '{ "scripts": { "test": "vitest" } }',
}

/** Runs in the page: follows each link of each file of each cell, and says where it and the way back landed. */
async function followEveryLink() {
  const all = (selector) => [...document.querySelectorAll(selector)]
  const arriving = (go) => new Promise((resolve) => (addEventListener('hashchange', resolve, { once: true }), go()))
  const current = () => document.querySelector('.card.current')
  const landings = []
  for (const cell of all('td')) {
    cell.click()
    for (const option of all('.option').keys()) {
      all('.option')[option].click()
      for (const index of all('.card a').keys()) {
        const link = all('.card a')[index]
        const from = link.closest('.card').dataset.mark
        link.dispatchEvent(new Event('pointerdown', { bubbles: true }))
        await arriving(() => link.click())
        const [finding, line] = [current()?.dataset.mark.split('.')[0], current()?.dataset.line]
        const there = finding === from.split('.')[0] && link.textContent.endsWith(`:${line}`)
        await arriving(() => history.back())
        const back = cell.ariaSelected === 'true' && current()?.dataset.mark === from
        landings.push({ link: link.hash, there, back })
      }
    }
  }
  return landings
}

test('lands every link of every cell on its own finding, and Back where it started', async () => {
  const { page } = await open({ files: TANGLED, tools: ['codex', 'claude', 'opencode'] })
  const landings = await page.evaluate(followEveryLink)
  expect(landings.length).toBeGreaterThan(20)
  expect(landings.filter(({ there, back }) => !there || !back)).toEqual([])
})

test('keeps the list of other findings, and each step, in the address', async () => {
  const { page, press, texts } = await open({ files: TANGLED, tools: ['codex', 'opencode'] })
  const survivesReload = async (address) => {
    await expect.poll(() => page.url(), { timeout: 30_000 }).toMatch(address)
    const shown = await texts('h2, h3, .steps [role=status]')
    await page.reload()
    expect(await texts('h2, h3, .steps [role=status]')).toEqual(shown)
  }
  await page.getByRole('gridcell').first().click()
  await page.getByRole('option', { name: 'about other files or tools' }).click()
  await survivesReload(/&show=others$/)
  await page.goto(`${page.url().split('#')[0]}#tool=opencode&in=api&file=api/AGENTS.md&line=3`)
  await expect.poll(() => texts('.current .tag'), { timeout: 30_000 }).toEqual(['warning[stale-command]'])
  await press('n')
  await survivesReload(/&line=3&finding=[\w.-]+$/)
})

test('chooses no mark on a line that has none, and says when a line or finding is missing', async () => {
  const fragment = '#tool=codex&in=billing&file=billing/AGENTS.md'
  const { page, press, texts } = await open({ files: SHOP }, { fragment: `${fragment}&line=4` })
  expect([await texts('.current'), await page.locator('.text:focus').count()]).toEqual([[], 1])
  await press('n')
  expect(await texts('.current .tag')).toEqual(['warning[unclosed-fence]'])
  for (const [part, missing] of [
    ['line=7', 'line 7 of billing/AGENTS.md'],
    ['line=1&finding=0123', 'a finding'],
  ]) {
    await page.evaluate((hash) => void (location.hash = hash), `${fragment}&${part}`)
    await expect.poll(() => texts('.notice'), { timeout: 30_000 }).toEqual([expect.stringContaining(missing)])
  }
})

test('types over the old filter, clears the details without a match, and chooses a folder by its name', async () => {
  const { page, press, texts } = await open({ files: SHOP }, { fragment: '#tool=claude&in=.' })
  await page.getByRole('rowheader', { name: 'web' }).click()
  expect(await texts('h2')).toEqual(['Claude Code started in web/'])
  await press('/', 'w', 'Enter', '/', 'z')
  expect([await page.getByRole('searchbox').inputValue(), await texts('.detail')]).toEqual([
    'z',
    ['No folder is chosen.'],
  ])
  await press('Backspace')
  expect(await texts('h2')).toEqual(['Claude Code started in web/'])
})

test('unfolds the current mark on Enter, and goes on from it on Tab', async () => {
  const fragment = '#tool=claude&in=web&file=CLAUDE.md'
  const { press, texts } = await open({ files: REPEATS, tools: ['claude'] }, { fragment })
  await press('n', 'Enter')
  expect(await texts('details[open] a')).toEqual(['web/CLAUDE.md:1'])
  await press('Tab')
  expect(await texts('a:focus')).toEqual(['web/CLAUDE.md:1'])
  await press('Enter')
  await expect.poll(() => texts('.target'), { timeout: 30_000 }).toEqual([`- ${RULES[1]}`])
})

test('takes a path as people type it, and leaves the filter on Esc', async () => {
  const { page, press, texts } = await open({ files: SHOP })
  for (const [typed, shown] of [
    ['root', ['./ root']],
    ['./', ['./ root']],
    ['/web', ['web/']],
    ['./billing/', ['billing/']],
  ]) {
    await page.getByRole('searchbox').fill(typed)
    expect(await texts('tbody th .path'), typed).toEqual(shown)
  }
  await press('Escape')
  expect([await page.locator('td:focus').count(), await texts('tbody th .path')]).toEqual([1, ['billing/']])
  await press('/', 'z', 'Escape')
  expect([await page.locator('td:focus').count(), await page.locator('tbody tr').count()]).toEqual([1, 3])
})

const LAPTOP = { width: 1280, height: 800 }
const UNBRIDGED = {
  'AGENTS.md': '# Root\n',
  'CLAUDE.md': '@AGENTS.md\n',
  ...Object.fromEntries(Array.from({ length: 21 }, (_, index) => [`packages/p${index}/AGENTS.md`, `# P${index}\n`])),
}

test('badges every folder of a finding, and counts it once', async () => {
  const { page, texts } = await open({ files: UNBRIDGED, rules: ['missing-bridge'] })
  expect(await texts('.masthead .badge')).toEqual(['✕ 1 error'])
  expect(await texts('tbody th .badge')).toEqual(Array(22).fill('✕ 1'))
  expect(await page.getByRole('button', { name: 'With findings 22' }).count()).toBe(1)
})

test.for([4, 7, 13])('fits %i tools on a laptop, with each path and reason whole', async (number) => {
  const deep = `packages/${'a-long-name/'.repeat(30)}end`
  const files = { ...UNBRIDGED, [`${deep}/AGENTS.md`]: '# Deep\n' }
  const tools = TOOL_IDS.slice(0, number)
  const { page } = await open({ files, tools }, { viewport: LAPTOP, fragment: '#tool=claude&in=.' })
  const clipped = await page
    .locator('.grid, th, td, .option, .about, .about > *')
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent))
  expect(clipped).toEqual([])
  await page.getByRole('rowheader', { name: 'a-long-name' }).click()
  await page.getByRole('option', { name: 'a-long-name' }).click()
  const { y, height } = await page.locator('.text').boundingBox()
  expect(height).toBeGreaterThanOrEqual(220)
  expect(y + height).toBeLessThan(LAPTOP.height)
})

test('shows skills, subagents and commands with their cost, and why one is dropped', async () => {
  const head = (name) => `---\nname: ${name}\ndescription: Does the ${name}.\n---\n`
  const files = {
    'CLAUDE.md': '# Shop\n',
    '.claude/skills/release/SKILL.md': `${head('release')}\n\`\`\`\nopen\n`,
    '.claude/agents/audit.md': head('audit'),
    '.claude/agents/bare.md': 'No front matter.\n',
    '.claude/commands/ship.md': head('ship'),
  }
  const { page, texts } = await open({ files, tools: ['claude'] })
  expect(await texts('td .small .wide')).toEqual(['+68, 3 add-ons'])
  expect(await texts('.group')).toEqual(
    expect.arrayContaining([
      expect.stringMatching(/^Skills \(1\) · 26 bytes at the start, about \d+ tokens$/),
      expect.stringMatching(/^Subagents \(2\) · 22 bytes/),
      expect.stringMatching(/^Commands \(1\) · 20 bytes/),
    ]),
  )
  expect(await texts('.option.passed .why')).toEqual(['it has no front matter'])
  await page.getByRole('option', { name: 'release' }).click()
  expect(await texts('.line')).toContain('description: Does the release.')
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

test('finds the few full cells among 500 folders and all tools', async () => {
  const folder = (index) => `packages/a-name-that-is-long-enough-to-take-several-lines-of-its-narrow-column/p${index}`
  const files = { 'AGENTS.md': rows(1000) }
  for (let index = 100; index < 599; index++)
    files[`${folder(index)}/AGENTS.md`] = `# P${index}\n${rows(index % 200 === 50 ? 2000 : 3)}`
  const { page, press, texts } = await open({ files, tools: TOOL_IDS })
  const selectedIsInSight = () => expect.poll(() => isInSight(page, 'td:focus'), { timeout: 30_000 }).toBe(true)
  expect(await page.locator('td').count()).toBe(500 * TOOL_IDS.length)
  await selectedIsInSight()
  expect(await isInSight(page, '.cut')).toBe(true)
  await press('End', ...Array(TOOL_IDS.length).fill('ArrowRight'))
  expect(await texts('h2')).toEqual([`${TOOLS.at(-1).name} started in ${folder(598)}/`])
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
