import type { Command } from 'commander'
import { RULES } from '../../rules/index.ts'
import { named } from '../api/workspace.ts'
import { formatRuleList, formatRulePage } from '../report/rule-page.ts'
import { emit } from './output.ts'

function run(id: string | undefined): void {
  const [wanted] = named(
    'rule',
    id === undefined ? [] : [id],
    RULES.map((rule) => rule.id),
  )
  const rule = RULES.find((each) => each.id === wanted)
  emit(rule ? formatRulePage(rule) : formatRuleList(RULES))
}

export function addRulesCommand(program: Command): void {
  program.command('rules').description('list the rules, or explain one').argument('[id]', 'a rule').action(run)
}
