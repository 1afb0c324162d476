// Shows how the rules about prose and about stale text read a file, and each verdict with its reason.
import { Command, InvalidArgumentError } from 'commander'
import { dirname, resolve } from 'node:path'
import { lint } from '../src/index.ts'
import { defineRule } from '../src/rule/rule.ts'
import { traceFile } from './trace-file.ts'
import { traceReferences } from './trace-references.ts'

const command = new Command('npm run trace --')
  .argument('<file>', 'an instruction file, skill or linked page that some tool loads')
  .argument('[line]', 'only what stands on this line', (text) => {
    if (/^\d+$/.test(text)) return Number(text)
    throw new InvalidArgumentError('It is no line number.')
  })
  .parse()
const [path, line] = command.processedArgs as [string, number | undefined]

const tracer = defineRule({
  id: 'trace',
  severity: 'note',
  summary: 'Prints how a file is read.',
  why: 'A rule is the way to see the repository as the other rules do.',
  check(repository) {
    const file = [...repository.files, ...repository.onDemandFiles]
      .filter((each) => resolve(path).replaceAll('\\', '/').endsWith(`/${each.path}`))
      .toSorted((a, b) => b.path.length - a.path.length)[0]
    if (!file) return command.error(`No tool loads ${path}, so the rules do not read it.`)
    const prose = repository.files.includes(file) ? traceFile(repository, file, line) : []
    console.log([...prose, ...traceReferences(repository, file, line)].join('\n'))
    return []
  },
})

await lint({ cwd: dirname(resolve(path)), rules: [tracer.id], customRules: [tracer], cache: false })
