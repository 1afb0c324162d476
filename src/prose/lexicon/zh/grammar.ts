// Chinese is written in Simplified characters. Each class is explained beside its English words.

/** `time` closes a condition. */
export const ROLES = {
  forbid: `不要 不得 禁止 严禁 勿 请勿 切勿 切忌 不许 不准 不允许 不可 不可以 不应 不应该 不应当 不该 不能 避免 杜绝
    绝不 决不 永不 别 不宜 禁 禁用 少用 慎用 不建议 不推荐 绝不能 绝不要 不再 拒绝 千万别`,
  not: `不 从不 没有 不会 不是`,
  banned: `被禁止 是禁止的 已废弃 已弃用`,
  needless: `无需 无须 不必 不需要 不需 不用 不强制 不要求`,
  must: `必须 务必 须 一定要 需要 需 要 强制 确保 保证 记得 必需 要求`,
  should: `应 应该 应当 请`,
  prefer: `优先 首选 倾向于 偏好`,
  may: `可以 可 允许 可选 也可`,
  usually: `默认 预设 通常 一般 尽量 尽可能 推荐 建议 原则上 最好 鼓励 否则 左右 主要`,
  always: `任何情况下 一律 始终 总是 永远 所有 全部 每个 每次 每 任何 任何时候 统一 均 都 一概 全都 每一 严格地`,
  only: `只 仅 只能 仅限 仅限于 只允许 唯一 只有 仅允许 只准`,
  if: `如果 若 当 假如 一旦 如需 若是 遇到 只要 如有 凡是 凡 每当`,
  time: `时 的时候 的话 情况下 的情况下 场景下 期间`,
  unless: `除非 除了 除 除外 例外 以外 之外 未经 非必要 如无必要`,
  instead: `而不是 而非 代替 替代 取代 优于 胜过`,
  without: `不经 不带`,
  because: `因为 以免 免得 方便 以便 以防 防止 从而 以确保 以保证 以避免 便于 由于 即使 哪怕 这样`,
  example: `例如 比如 如 譬如 诸如 参见 详见 见 包括`,
  be: `是 为 会 属于`,
  in: `在 对于 针对 用于`,
  and: `和 与 及 以及 或 或者 跟 并 并且 且 、`,
  but: `但 但是 不过 而是 所以 因此`,
  from: `从`,
  it: `它 它们`,
  most: `最多 至多 不超过 不得超过 不能超过 不要超过 不应超过 不可超过 禁止超过 不超出 上限 以内 之内 以下 最大 最长
    小于 少于 低于 不大于 不高于 不多于 限制 控制在`,
  least: `至少 最少 最低 不低于 不少于 不小于 不得低于 不能低于 不得少于 以上 及以上 或以上 或更高 下限 大于 高于
    超过 超出 达到 门槛 阈值`,
  filler: `的 地 得 了 着 过 吗 呢 吧 啊 把 被 将 给 让 对 向 往 到 于 以 由 按 之 其 该 此 这 那 这些 那些 这个 那个
    一个 个 条 份 种 些 一些 一下 一遍 一份 一条 一次 一并 张 进 之间 事先 另 另外 本次 一次性 顺手 就行 里 中 内 上 下
    里面 就 才 也 还 再 又 则 即 等 所 来 去 我 你 您 我们 他们 进行 加以 予以 通过 经由 基于 按照 根据 依据 作为 成
    相关 相应 对应 重要 提示 已 已经 仍 仍然 目前 现在 先 首先 然后 同时 一起 方式 形式 单个 各 各个 绝对 千万 一定 能
    能够 来说 本 起 而 为了`,
}

export const WORDS = {
  negatingPrefix: `非 未 无`,
  describingNegator: `不会 不是 没有`,
  ownNegator: `不`,
  need: `需要 要求`,
  permission: `可以 可 允许 可选 也可`,
  urging: `把`,
  restricting: `只能 只允许 只准 仅允许`,
  or: `或 或者`,
  placeEnding: `里 中 下 内 上 里面`,
  consequence: `就 则`,
  attributive: `的`,
  pointingOn: `以下 下列 如下`,
  condition: `如果 若`,
  exception: `例外`,
  example: `示例 反例 范例 举例`,
  exampleLabel: `示例 例子 例 反例 正例 原因 理由 现象 问题`,
  citing: `参见 详见 见 包括`,
  historical: `仍 仍然 目前 现有 存量 历史 遗留 旧 老 曾经 以前 部分 暂时 支持 兼容`,
  limiting: `这 那 此 该 这些 那些 这个 那个 这里`,
  instrument: `用 使用 通过`,
  disabling: `禁用`,
  resultative: `为`,
  faulty: `错误示例 错误做法`,
  confirm: `确认`,
}
