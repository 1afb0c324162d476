import type { Project } from '../project.ts'
import type { Step } from './step.ts'

export const huskySteps = ({ tree }: Project): Step[] =>
  ['.husky/pre-commit', '.husky/pre-push'].flatMap((path) => {
    const source = tree.source(path)
    return source ? { source, offset: 0, folder: '', script: source.text } : []
  })
