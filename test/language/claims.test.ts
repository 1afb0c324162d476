import { expect, test } from 'vitest'
import { claims } from '../../src/language/claims.ts'
import { parseDocument } from '../../src/markdown/parse.ts'

function lastClaim(text) {
  const { instruction, polarity, force } = claims.run(parseDocument(text), text).at(-1)
  return instruction ? `${polarity} ${force}` : 'none'
}

test.for([
  ['Sign the tag.', 'do should'],
  ['Tags must be signed.', 'do must'],
  ['Prefer signed tags.', 'do may'],
  ['Never move a tag.', 'dont must'],
  ['Moving a tag is forbidden.', 'dont must'],
  ['No unsigned tags.', 'dont must'],
  ['The release job never moves a tag.', 'none'],
  ['Test files use the same fixtures.', 'none'],
  ['Cache size adds to the bill.', 'none'],
  ['Should we sign the tag?', 'none'],
  ['"Never move a tag" is our motto.', 'none'],
  ['## Forbidden\n\n- Moving a tag', 'dont must'],
  ["## Don't\n\n- Always sign the tag", 'do must'],
  ["## Do's and don'ts\n\n- Sign the tag", 'do should'],
  ['## Never move a tag\n\n- Cut a new release', 'do should'],
  ['Things to avoid:\n\n- Moving a tag', 'dont must'],
  ['- Never:\n  - move a tag', 'dont must'],
  ['- ❌ Move a tag', 'dont must'],
  ["| Don't |\n| - |\n| Move a tag |", 'dont must'],
  ['## Examples\n\n- Move a tag', 'none'],
  ['不得移动标签。', 'dont must'],
  ['請勿移動標籤。', 'dont must'],
  ['别移动标签。', 'dont must'],
  ['使用不同的别名。', 'do should'],
  ['必须特别标注性别。', 'do must'],
  ['流水线会自动发布。', 'none'],
])('reads %j as %s', ([text, claim]) => {
  expect(lastClaim(text)).toBe(claim)
})
