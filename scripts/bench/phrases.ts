const words = (text: string): string[] => text.split(' ')

export const TOPICS = words(
  'account audit basket billing booking catalog checkout coupon courier dispatch export forecast gateway inbox invoice ' +
    'ledger locale metering notice order partner payout pricing profile quota receipt refund report review roster ' +
    'search shipment stock tariff tenant ticket upload voucher wallet warranty',
)
export const PARTS = words(
  'adapter cache client codec handler importer index job mapper model parser policy queue reader router schema ' +
    'serializer store validator view worker writer',
)
export const SCRIPTS = words('build test lint typecheck format dev test:e2e generate migrate')

/** In a template, `{name}` is filled in from the package that the file describes. */
export interface Language {
  headings: readonly string[]
  labels: readonly string[]
  leadIns: readonly string[]
  rules: readonly string[]
  facts: readonly string[]
  columns: readonly (readonly string[])[]
  /** Between two sentences. */
  space: string
  colon: string
}

export const ENGLISH: Language = {
  headings: [
    ...words('Overview Commands Testing Layout Conventions Errors Releases Security Performance Migrations Logging'),
    'The {thing}',
    'Adding a {part}',
    'Before you open a pull request',
    'Working on `{folder}`',
  ],
  labels: [...words('Naming Retries Ownership Important Fixtures Imports Timeouts Note'), 'The {thing}'],
  leadIns: [
    'When you change the {thing}:',
    'To add a {topic} {part}:',
    'Rules for `{folder}`:',
    '**Checks for the {thing}:**',
  ],
  rules: [
    'Run `{command}` after you change the {thing}.',
    'Never call `{symbol}()` from the {thing}; go through the {thing} instead.',
    'Keep each {thing} under {number} lines',
    'Do not edit `{path}` by hand, because `{command}` rewrites it.',
    'Prefer `{symbol}` over `{symbol}` in the {thing}.',
    'Always pass the {topic} id to the {thing} (it cannot look one up).',
    'Put tests for the {thing} next to `{path}`.',
    'The {thing} **must** time out after {number} seconds.',
    'Log a {topic} failure once, in the {part}, with the {topic} id',
    'Read {link} before you touch the {thing}.',
    'If the {thing} rejects a {topic} record, return the error to the {part} rather than retrying.',
    'Avoid *shared* state between the {thing} and the {thing}.',
    'Name a new {part} after its {topic} table',
    'One {part} per {topic} type',
    'Set `{variable}` to {number} when the {thing} runs locally.',
    'Ask the {topic} team before you remove a field from the {thing}.',
  ],
  facts: [
    'The {thing} turns each {topic} event into a row that the {thing} reads later.',
    '`{path}` holds the {thing} — everything else in `{folder}` is private to it.',
    'Requests flow {part} → {part} → {part}, and only the last step writes {topic} data.',
    'A {topic} record is kept for {number} days, after which the {thing} moves it to cold storage.',
    'The {thing} predates the {thing}, so the two disagree about how {topic} dates are rounded.',
    'Background on the {thing} is in {link}.',
    'In staging, the {thing} talks to a stub (see `{path}`), which answers within {number} ms.',
    'Most {topic} bugs come from a stale {part}, e.g. after a branch switch.',
  ],
  columns: [words('Area File Notes'), words('Part Source Rule')],
  space: ' ',
  colon: ': ',
}

export const CHINESE: Language = {
  headings: [...words('概述 常用命令 测试 目录结构 代码规范 错误处理 发布流程 注意事项'), '{topic} 模块'],
  labels: words('命名 重试 重要 依赖 超时 注意'),
  leadIns: ['修改 {thing} 时：', '新增 {part} 的步骤：', '`{folder}` 下的约定：'],
  rules: [
    '修改 {thing} 之后必须运行 `{command}`。',
    '不要手动编辑 `{path}`，它由 `{command}` 生成。',
    '禁止在 {thing} 中直接调用 `{symbol}()`。',
    '每个 {thing} 不超过 {number} 行',
    '在 {thing} 中优先使用 `{symbol}`，而不是 `{symbol}`。',
    '{thing} 的请求 **必须** 在 {number} 秒内超时。',
    '改动 {thing} 之前先阅读 {link}。',
    '{thing} 出错时只记录一次日志（带上 {topic} 编号）',
  ],
  facts: [
    '{thing} 把每个事件写成一行记录，之后由 {thing} 读取。',
    '`{path}` 是 {thing} 的入口，其余文件仅供内部使用。',
    '{topic} 记录保留 {number} 天，过期后由 {part} 归档。',
  ],
  columns: [words('模块 文件 说明')],
  space: '',
  colon: '：',
}

/** Markup that real files hold now and then, and that only remark reads. */
export const RARITIES = [
  'The {thing} belongs to R&amp;D, and takes &lt;{number} ms.',
  '***Never*** restart the {thing} during a {topic} run.',
  'Reply with <name of the {part}> and a fence (```) around the log.',
  '- > The {thing} is being replaced.',
]
