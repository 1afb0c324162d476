import { droppedFiles } from '../src/agents/context.ts'
import type { Analysis } from '../src/markdown/analysis.ts'
import type { Document } from '../src/markdown/document.ts'
import { problemReports } from './shared/problem-reports.ts'
import { defineRule, type Report } from '../src/rule/rule.ts'
import type { Source } from '../src/text/source.ts'
import { count } from '../src/util/wording.ts'

/** Cached apart, so that a warm run need not load every document. */
const unparsedRanges: Analysis<Document['unparsed']> = { name: 'unparsed', run: ({ unparsed }) => unparsed }

function garbled(source: Source): Report {
  const { path } = source
  const common = { key: 'encoding', wholeFile: true as const, causes: [`garbled:${path}`] }
  if (source.isUtf16) {
    // The mark of UTF-32LE starts with that of UTF-16LE.
    const isUtf32 = source.text.startsWith('\0')
    return {
      ...common,
      at: source.top,
      certain: true,
      message: `${path} is saved as ${isUtf32 ? 'UTF-32' : source.encoding.toUpperCase()}, not UTF-8, so tools get all of it garbled`,
      help: 'save it as UTF-8',
      fix: isUtf32
        ? undefined
        : { title: `re-encode ${path} as UTF-8`, safe: true, changes: [{ kind: 'reencode', path }] },
    }
  }
  const { offset, value, at } = source.firstBadByte
  const byte = `0x${value.toString(16).toUpperCase().padStart(2, '0')}`
  return {
    ...common,
    at,
    message: `${path} is not UTF-8 text, so tools get it garbled: the first bad byte is ${byte} at offset ${offset}`,
    help: 'reopen it in the encoding that it was saved in and save it as UTF-8, or convert it with `iconv -f ENCODING -t UTF-8`',
  }
}

export default defineRule({
  id: 'unreadable-file',
  severity: 'error',
  summary: 'A file has an encoding that tools garble, a tool config does not parse, or input is past our limits.',
  why: `Tools read every file as UTF-8, so UTF-16, GBK or Big5 reaches the model as noise. A config that does not parse loses all its settings. The rule also names what we skip for our own [limits](../performance.md#limits).`,
  fixes: 'Re-encodes UTF-16 that has a byte order mark.',
  examples: [
    {
      title: 'A file from Windows PowerShell',
      files: { 'AGENTS.md': new Uint8Array([0xff, 0xfe, 0x23, 0, 0x20, 0, 0x41, 0, 0x50, 0, 0x49, 0, 0x0a, 0]) },
      findings: ['AGENTS.md:1:1 AGENTS.md is saved as UTF-16LE, not UTF-8, so tools get all of it garbled'],
    },
    {
      title: 'A missing comma',
      files: { 'opencode.json': '{ "instructions": ["a.md" "b.md"] }\n' },
      findings: ['opencode.json:1:27 opencode.json cannot be read by OpenCode: comma expected'],
    },
  ],
  *check(repository) {
    const { tree, files, onDemandFiles, contexts } = repository
    const dropped = contexts.flatMap(droppedFiles).map(({ path }) => path)
    const others = dropped.flatMap((path) => tree.source(path) ?? [])
    for (const source of new Set([...[...files, ...onDemandFiles].map((file) => file.source), ...others])) {
      if (source.garbled && !source.partial) yield garbled(source)
      if (!source.partial) continue
      const message = `${source.path} has ${count(source.bytes, 'byte')}; a file over 4 MiB counts toward budgets, but is not linted`
      yield { at: source.top, message, help: 'split it, or list it under "ignore"', key: 'size', wholeFile: true }
    }
    for (const file of [...files, ...onDemandFiles]) {
      const { source } = file
      for (const range of repository.analyse(file, unparsedRanges)) {
        const at = source.place(range)
        const [lines, they] =
          at.line === at.endLine ? [`Line ${at.line}`, 'it is'] : [`Lines ${at.line} to ${at.endLine}`, 'they are']
        const message = `${lines} of ${source.path} would take too long to parse, so ${they} not linted`
        yield {
          at,
          message,
          // The agent reads it all the same, and the limit is ours.
          ...(repository.onDemandAt(source.path) && { severity: 'note' }),
          help: 'put long runs of markup in a code fence',
          key: 'unparsed',
          group: `unparsed ${source.path}`,
        }
      }
    }
    for (const [path, cause] of tree.failures) {
      const at = tree.topOf(path)
      yield {
        at,
        message: `${path} cannot be read (${cause})`,
        help: 'check its permissions',
        key: 'failure',
        wholeFile: true,
      }
    }
    yield* problemReports(repository, 'unreadable')
  },
})
