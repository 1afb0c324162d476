import { defineRule } from '../src/rule/rule.ts'

export default defineRule({
  id: 'unused-suppression',
  severity: 'warning',
  summary: 'A suppression comment or a baseline entry silences nothing.',
  why: `A comment that has outlived its finding hides the next one, and a misspelt one never worked. An unused baseline entry is a note.`,
  limits: ['A comment is judged only if its rule ran for all tools in use.'],
  examples: [
    {
      title: 'A misspelt rule',
      files: { 'AGENTS.md': '<!-- agentsmd-check-disable-next-line vague-advise -->\n- Be careful.\n' },
      findings: ['AGENTS.md:1:1 This comment names "vague-advise", which is no rule'],
    },
  ],
  *checkUnusedDirectives({ suppressions, baseline }) {
    for (const { at, rule, fault, meant } of suppressions) {
      const key = `${fault} ${rule}`
      if (fault === 'malformed')
        yield { at, key, message: 'This comment is no directive of ours', help: `did you mean ${meant}?` }
      else if (fault === 'unknown rule') {
        yield {
          at,
          key,
          message: `This comment names "${rule}", which is no rule`,
          help: `${meant ? `did you mean ${meant}?` : '"agentsmd-check rules" lists them.'} A reason goes after " -- "`,
        }
      } else yield { at, key, message: `This comment silences no ${rule ? `${rule} ` : ''}finding`, help: 'remove it' }
    }
    for (const { at, rule, path } of baseline) {
      const message = `The baseline accepts a ${rule} finding in ${path} that is gone`
      yield {
        at,
        severity: 'note',
        message,
        help: 'once nothing new is reported, run with --write-baseline to drop it',
        group: 'baseline',
        summary: `${rule} in ${path}`,
      }
    }
  },
  collapse: (reports) => ({
    message: `The baseline accepts ${reports.length} findings that are gone`,
    help: 'once nothing new is reported, run with --write-baseline to drop them',
  }),
})
