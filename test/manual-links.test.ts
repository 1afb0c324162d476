import fs from 'node:fs'
import path from 'node:path'
import { slug } from 'github-slugger'
import { expect, test } from 'vitest'
import { PROJECT } from './support/programs.ts'

const pages = [
  ...fs.readdirSync(PROJECT),
  ...fs.readdirSync(path.join(PROJECT, 'docs'), { recursive: true, encoding: 'utf8' }).map((name) => `docs/${name}`),
].filter((name) => name.endsWith('.md'))

const withoutBlocks = (file) => fs.readFileSync(file, 'utf8').replace(/^(`{3,})\w*\n.*?^\1$/gms, '')
const anchors = (file) => [...withoutBlocks(file).matchAll(/^#+ (.+)/gm)].map(([, heading]) => slug(heading))

test.for(pages)('the links of %s land', (page) => {
  const from = path.join(PROJECT, page)
  const prose = withoutBlocks(from).replace(/(`+).+?\1/g, '')
  const links = [...prose.matchAll(/\]\((?!https:)([^)]+)\)/g)].map(([, link]) => link)
  const broken = links.filter((link) => {
    const [name, anchor] = link.split('#')
    const target = name ? path.resolve(path.dirname(from), name) : from
    return !fs.existsSync(target) || (anchor !== undefined && !anchors(target).includes(anchor))
  })
  expect(broken).toEqual([])
})
