import { table } from '../support/table.ts'

const row = (name, text, ...findings) => [name, { 'AGENTS.md': text }, findings]

table('unclosed-fence', [
  row('tildes do not close backticks', '```sh\nmake\n~~~\ntext\n', 'warning AGENTS.md:1 never closed'),
  row('a shorter fence does not close a longer', '````\nmake\n```\n', 'warning AGENTS.md:1 add a line of ````'),
  row(
    'the next block does not close it',
    '```sh\nmake\n\n## Next\n\n```js\nrun()\n```\n',
    'warning AGENTS.md:1 starts on line 6',
  ),
  row('a heredoc may hold a fence', '```sh\ncat <<END\n```js\nEND\n```\n'),
  row('a closer without a final line break', '```sh\nmake\n```'),
  row('a fence that its list item ends', '- a\n  ```\n  make\n- b\n'),
])
