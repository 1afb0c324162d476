// src/core/prompts/sections/custom-instructions.ts in https://github.com/RooCodeInc/Roo-Code
import { child } from '../../tree/paths.ts'
import { waitingFor } from '../context.ts'
import { loadLayout, type Step } from '../layout/loader.ts'
import { eachOf, findFiles, firstGroupOf } from '../layout/steps.ts'
import { warnOfHidden } from '../shadow.ts'
import type { Tool } from '../tool.ts'

/** It sends files of any type, such as XML. Only prose is modelled. */
const PROSE = '**/*.{md,mdc,txt}'

/** `.roo/rules-MODE/` and `.roorules-MODE` are sent in that mode alone. */
const modeRules: Step = ({ session }, folder, details) => {
  const { tree } = session
  const specs = [
    ...tree.list(child(folder, '.roo')).flatMap((name) => (name.startsWith('rules-') ? `.roo/${name}/${PROSE}` : [])),
    ...tree.list(folder).filter((name) => name.startsWith('.roorules-')),
  ]
  for (const spec of specs) {
    const waiting = waitingFor(`the mode ${/rules-([^/]*)/.exec(spec)?.[1]}`)
    for (const path of findFiles(session, folder, [spec])) {
      const source = session.withText(path)
      if (source) session.hold(path, source, { ...details, ...waiting, scope: { ...details.scope, onRequest: true } })
    }
  }
}

const onHidden = warnOfHidden((_, hidden) => `move ${hidden} into .roo/rules/`, /\.roorules$/)

export const roo: Tool<'roo'> = {
  id: 'roo',
  name: 'Roo Code',
  owns: /(?:^|\/)(?:\.roorules[\w-]*$|\.roomodes$|\.roo\/rules[\w-]*(?:\/|$))/,
  places: ['.roo'],
  ownFiles: ['.roorules'],
  loadsOnRead: false,
  readsAgentsMd: 'root',
  load: loadLayout({
    home: { folder: '', steps: [modeRules, eachOf(`.roo/rules/${PROSE}`)] },
    start: [
      modeRules,
      firstGroupOf([['AGENTS.md'], ['AGENT.md']]),
      eachOf('AGENTS.local.md'),
      firstGroupOf([[`.roo/rules/${PROSE}`], ['.roorules'], ['.clinerules']], onHidden),
    ],
  }),
  onConflict: 'concatenates them, AGENTS.md before its rules',
  mentionedAs: /\bRoo(?: ?Code)?\b|\.roo(?:rules|\/)/,
}
