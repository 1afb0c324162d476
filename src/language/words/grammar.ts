// In every word list "_" joins the words of a phrase, and Chinese is written in Simplified characters.

/** Function words by the part that they play in a sentence. English ones match as written, not by stem. */
export const GRAMMAR = {
  /** Forbids wherever it stands. */
  forbid: `must_not mustn't must_never should_not shouldn't should_never shall_not may_not avoid refrain_from do_not_ever
    under_no_circumstances stay_away_from steer_clear_of stop_using not_allowed_to not_permitted_to forbidden_to
    none_of_them_may 不要 不得 禁止 严禁 勿 请勿 切勿 切忌 不许 不准 不允许 不可 不可以 不应 不应该 不应当 不该 不能 避免 杜绝 绝不 决不 永不 别 不宜
    禁 禁用 少用 慎用 不建议 不推荐 绝不能 绝不要 不再 拒绝 千万别`,
  /** Forbids at the start of a clause; after a subject it may only describe. */
  not: `never nothing don't dont do_not not no nor neither doesn't does_not cannot can't won't isn't aren't 不 从不 没有 不会 不是`,
  /** Forbids what stands before it. */
  banned: `forbidden prohibited banned disallowed not_allowed not_permitted never_allowed off_limits discouraged
    not_acceptable not_accepted unacceptable 被禁止 是禁止的 deprecated 已废弃 已弃用`,
  needless: `no_need_to no_need need_not needn't don't_need_to do_not_need_to don't_have_to do_not_have_to not_required
    not_needed not_necessary is_optional are_optional 无需 无须 不必 不需要 不需 不用 不强制 不要求`,
  must: `must shall have_to has_to need_to needs_to need needs required mandatory make_sure ensure be_sure_to remember_to
    必须 务必 须 一定要 需要 需 要 强制 确保 保证 记得 必需 要求`,
  should: `should ought_to please expected_to 应 应该 应当 请`,
  prefer: `prefer prefers preferred preferably favor favour 优先 首选 倾向于 偏好`,
  may: `may can could would might allowed permitted acceptable optional optionally okay ok is_fine are_fine feel_free_to 可以 可 允许 可选 也可`,
  /** Leaves room for other cases. */
  usually: `by_default default_to defaults_to usually normally generally typically ideally ideal encouraged recommended recommend
    aim_for aim_to try_to strive_to strive_for where_possible when_possible whenever_possible if_possible wherever_possible
    where_you_can as_a_rule in_general mostly primarily fall_back fallback otherwise alternatively roughly approximately
    默认 预设 通常 一般 尽量 尽可能 推荐 建议 原则上 最好 鼓励 否则 左右 主要`,
  always: `always all every each everything everywhere anything any ever whatever at_all_times throughout strictly
    across_the_board across_the_repo across_the_repository across_the_project across_the_codebase anywhere entirely altogether at_all without_exception no_exception under_any_circumstances in_any_environment 任何情况下 in_all_cases wherever at_any_time 一律 始终 总是 永远 所有 全部 每个 每次 每 任何 任何时候 统一 均 都 一概 全都 每一 严格地`,
  only: `only solely exclusively sole nothing_else alone 只 仅 只能 仅限 仅限于 只允许 唯一 只有 仅允许 只准`,
  if: `if when whenever once while where until in_case as_long_as as_soon_as upon during whether how why
    如果 若 当 假如 一旦 如需 若是 遇到 只要 如有 凡是 凡 每当`,
  /** Closes a Chinese condition. */
  time: `时 的时候 的话 情况下 的情况下 场景下 期间`,
  unless: `unless except except_for excepting other_than apart_from outside outside_of aside_from
    除非 除了 除 除外 例外 以外 之外 未经 非必要 如无必要`,
  instead: `instead_of rather_than in_place_of in_preference_to as_opposed_to 而不是 而非 代替 替代 取代 优于 胜过`,
  without: `without 不经 不带`,
  because: `because since so so_that in_order_to to_avoid to_prevent to_ensure to_keep to_make to_improve to_reduce to_help to_aid to_simplify to_match to_mirror to_save to_stay to_speed which as_it as_they as_this even
    因为 以免 免得 方便 以便 以防 防止 从而 以确保 以保证 以避免 便于 由于 即使 哪怕 这样`,
  example: `e.g e.g. eg i.e i.e. such_as for_example for_instance like including see 例如 比如 如 譬如 诸如 参见 详见 见 包括`,
  be: `is are was were has have had does will gets it's that's there's they're 是 为 会 属于`,
  /** Opens a place or a purpose. */
  in: `in for on inside within 在 对于 针对 用于`,
  and: `and or & / plus 和 与 及 以及 或 或者 跟 并 并且 且 、`,
  but: `but however whereas therefore 但 但是 不过 而是 所以 因此`,
  from: `from 从`,
  /** Stands for something said before. */
  it: `it them 它 它们`,
  that: `that who whose what`,
  most: `at_most no_more_than not_more_than up_to max maximum limit limits limited_to capped cap caps no_longer_than
    not_exceed never_exceed must_not_exceed should_not_exceed do_not_exceed cannot_exceed may_not_exceed less_than
    fewer_than shorter_than or_less or_fewer < <= ≤ 最多 至多 不超过 不得超过 不能超过 不要超过 不应超过 不可超过 禁止超过 不超出 上限
    以内 之内 以下 最大 最长 小于 少于 低于 不大于 不高于 不多于 限制 控制在`,
  least: `at_least minimum min no_less_than or_more or_higher or_later or_newer or_above at_or_above more_than greater_than
    longer_than above exceeds exceed exceeding threshold > >= ≥ 至少 最少 最低 不低于 不少于 不小于 不得低于 不能低于 不得少于 以上 及以上
    或以上 或更高 下限 大于 高于 超过 超出 达到 门槛 阈值`,
  filler: `a an the this these those its their they you your yours we our us i me my of to with by at as into
    onto via through behind be been being there here then also just simply very really too some such own as_well as_well_as up out about per
    important critical warning tip rule remember again already still yet now currently right instead etc
    you're we're you've let's against around along together way actually absolutely explicitly strongly
    的 地 得 了 着 过 吗 呢 吧 啊 把 被 将 给 让 对 向 往 到 于 以 由 按 之 其 该 此 这 那 这些 那些 这个 那个 一个 个 条 份 种 些 一些 一下
    一份 一条 一次 一并 张 进 之间 事先 另 另外 本次 一次性 顺手 就行 里 中 内 上 下 里面 就 才 也 还 再 又 则 即 等 所 来 去 我 你 您 我们 他们 进行 加以 予以 通过 经由 基于 按照 根据 依据 作为
    成 相关 相应 对应 重要 提示 已 已经 仍 仍然 目前 现在 先 首先 然后 同时 一起 方式 形式 单个 各 各个 绝对 千万 一定 能 能够 来说 本 起 而 为了`,
} as const

export type Role = keyof typeof GRAMMAR

/** Marks what is, not what should be. */
export const HISTORICAL = `still currently existing legacy old older formerly previously historically used_to was were some few
  migrated migrating temporarily supports supported support works compatible 仍 仍然 目前 现有 存量 历史 遗留 旧 老 曾经 以前 部分 暂时 支持 兼容`

/** Says that a rule holds for its own part of the repository, or replaces another. */
export const LOCAL =
  /\b(?:this|that) (?:package|folder|directory|module|service|app|crate|workspace|subproject|sub-project|library|component|subtree)\b|\boverrid(?:es?|ing)\b|\bhere\b|这里|此处|\bunlike\b|\btakes? precedence\b|\bsupersedes?\b|(?:本|此|该|当前|这个)(?:目录|包|模块|模组|服务|子项目|子包|文件夹|资料夹|应用|套件)|覆盖(?:根|上[层级]|全局)|优先于|以本文件?为准/i

/** Says that the files of folders further down have the last word. */
export const YIELDING =
  /\b(?:may|can) (?:be )?overrid|\b(?:nested|nearest|closest|closer|deeper|more specific)\b[^.]{0,60}\b(?:wins?|precedence|overrid)|就近(?:优先|原则)|以(?:子目录|更近|最近|更深)[^。]{0,30}为准/i

/** A heading or a lead-in with one of these holds examples, history or other people's words. */
export const EXHIBITS = `example sample template bad good wrong incorrect correct counterexample changelog history glossary faq
  troubleshooting option alternative symptom roadmap todo 示例 例子 范例 样例 反例 正例 案例 模板`

/** A heading or a lead-in that names things to stay away from. */
export const WARNINGS = `anti_pattern antipattern don'ts donts pitfall mistake red_flag smell no_go non_goal violation
  反模式 禁忌 禁区 红线 误区 陷阱 禁止项 禁令 坏味道 反面`

/** Words of a heading or a lead-in that do not narrow what follows. */
export const FRAMING = `rule guideline guide guidance convention standard practice best_practice principle policy instruction
  note general global common core key basic overview summary requirement constraint limit boundary workflow process
  style code project repository agent ai assistant claude codex copilot cursor gemini development setup getting started
  quick start reference command tool tooling toolchain stack tech technology environment thing item action operation behavior
  pattern following follow below do list hard other misc additional quality checklist work first time task use make
  事项 行为 做法 规范 约定 准则 守则 原则 要点 总则 通用 基本 核心 概述 概览 约束 流程 技术栈 常用 其他 下列 如下 这样 注意 注意事项 操作 内容 清单`

/** Headings that sort rules by subject. Any other word may name a part of the repository, such as "Billing". */
export const SUBJECTS = `git version control commit pr branch merge review test format lint name dependency install build run plan step
  communication reply language output response security performance architecture design structure organization maintenance
  contribution contribute ground house gotcha preference expectation etiquette hygiene essential etc before after finish edit
  manage implement document file folder config check error handle specific verification validation usage comment github scope layout
  strategy definition finish decision current available gate goal safety prerequisite priority known tip reminder philosophy
  discipline information detail advanced primary main concept ship housekeeping know responsibility
  coverage type import package_manager package tooling technical working approach assurance make writing guardrail
  essentials basics context organize interaction tone submit deliver delivery  local unit_test
  规则 指南 说明 标准 质量 格式 策略 关键 常见 快速 上手 入门 组织 参考 最佳实践 习惯 交付 底线 提醒 须知 背景 协作 贡献 偏好 结构 架构 工作流 工作`

/** With one of these a ban leaves no room for an exception elsewhere. */
export const EMPHATIC = `without_exception no_exception under_no_circumstances under_any_circumstanc in_any_environment anywhere
  everywhere 任何情况下 任何时候 一律 一概`
