import * as v from 'valibot'
import { maskSecrets } from '../text/secrets.ts'
import { quote } from '../util/wording.ts'
import { contradictionTask } from './contradictions/task.ts'
import { requestTask } from './untrue/requests.ts'
import { untrueTask } from './untrue/task.ts'

const Answer = v.object({
  packet: v.optional(v.unknown()),
  contradictions: v.optional(v.array(contradictionTask.schema)),
  untrue: v.optional(v.array(untrueTask.schema)),
  requests: v.optional(v.array(requestTask.schema), []),
})
export type Answer = v.InferOutput<typeof Answer>

/** Its message completes "the answer …". */
export class BadAnswer extends Error {}

/** The outermost JSON objects of a text, which may stand in an array, in code fences or among remarks. */
function* objectsIn(text: string): Iterable<string> {
  const opening = /\{\s*"/g
  const token = /"(?:[^"\\]|\\.)*(?:"|$)|[{}]/g
  for (let start; (start = opening.exec(text)?.index) !== undefined; opening.lastIndex = token.lastIndex) {
    token.lastIndex = start + 1
    for (let depth = 1; depth > 0;) {
      const found = token.exec(text)?.[0]
      if (found === undefined) throw new BadAnswer('is cut off')
      depth += Number(found === '{') - Number(found === '}')
    }
    yield text.slice(start, token.lastIndex)
  }
}

function parseObject(json: string): Answer {
  let data: unknown
  try {
    data = JSON.parse(json)
  } catch {
    throw new BadAnswer('is not valid JSON')
  }
  const { success, output, issues } = v.safeParse(Answer, data)
  if (!success) throw new BadAnswer(`has no valid "${v.getDotPath(issues[0])}"`)
  if (!output.contradictions && !output.untrue) throw new BadAnswer('has no valid "contradictions" or "untrue"')
  return output
}

/** What follows a model's reasoning, which may hold drafts. Some chat templates leave out the opening tag. */
function withoutReasoning(text: string): string {
  // A tag that a claim quotes is followed by the end of its string.
  const end = /(?:<\/think(?:ing)?>|\[\/THINK\])(?!(?:[^"\\\n]|\\.)*"\s*[,}])/.exec(text)
  if (end) return text.slice(end.index + end[0].length)
  if (/^\s*(?:<think(?:ing)?>|\[THINK\])/.test(text)) throw new BadAnswer('is cut off')
  return text
}

/** One or more answers. */
export function parseAnswers(text: string): Answer[] {
  const reply = withoutReasoning(text)
  const answers = [...objectsIn(reply)].map(parseObject)
  if (answers.length === 0)
    throw new BadAnswer(/\S/.test(reply) ? `holds no JSON: ${quote(maskSecrets(reply))}` : 'is empty')
  return answers
}
