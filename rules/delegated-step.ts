import type { Analysis } from '../src/markdown/analysis.ts'
import { findPhrase, says } from '../src/prose/tokenize/phrases.ts'
import { isCommandLine } from '../src/references/task-mentions.ts'
import { inPlaces } from '../src/rule/grouping.ts'
import { defineRule } from '../src/rule/rule.ts'
import type { Range } from '../src/text/position.ts'

/** The passages that insist on a procedure, offer a skill for it, and spell out none of it. */
const delegations: Analysis<(Range & { skill: string })[]> = {
  name: 'delegations',
  run: ({ passages, statements }) =>
    statements.flatMap(({ start, end, text, passage: index }) => {
      const [passage, skill] = [passages[index], findPhrase(text, 'offeredSkill')?.[1]]
      if (!skill || !passage || passage.followedBy || !says(text, 'mandatoryProcedure')) return []
      const givesCommand = [...passage.text.matchAll(/`([^`]+)`/g)].some(
        ([, code = '']) => code.includes(' ') && isCommandLine(code),
      )
      return givesCommand ? [] : { start, end, skill }
    }),
}

export default defineRule({
  id: 'delegated-step',
  severity: 'note',
  summary: 'A mandatory procedure is only named, with a skill offered as further reading.',
  why: `An agent decides for itself whether to open a skill, and "see the skill" does not tell it to. The rule reports a sentence that insists on a procedure and gives only such a reference. An order to use the skill passes.`,
  examples: [
    {
      title: 'The steps are only in a skill',
      files: {
        'AGENTS.md': '- You must follow the release procedure; see the `ship-it` skill.\n',
        '.agents/skills/ship-it/SKILL.md': '---\nname: ship-it\ndescription: Cut a release.\n---\n\nSign the tag.\n',
      },
      findings: ['AGENTS.md:1:3 A mandatory step is left to the ship-it skill, which is loaded only on demand'],
    },
    {
      title: 'The essential command is given in place',
      files: {
        'AGENTS.md': '- You must follow the release procedure with `./sign.sh --tag`; see the `ship-it` skill.\n',
        'sign.sh': '',
      },
      findings: [],
    },
  ],
  *check(repository) {
    // What arrives through an import may be written for people.
    for (const file of repository.files.filter(({ via }) => via === 'name')) {
      for (const { skill, ...range } of repository.analyse(file, delegations)) {
        yield {
          at: file.source.place(range),
          message: `A mandatory step is left to the ${skill} skill, which is loaded only on demand`,
          help: 'tell the agent to use the skill, or state the command or the essential points here',
          key: `the ${skill} skill`,
          group: skill,
        }
      }
    }
  },
  collapse: inPlaces,
})
