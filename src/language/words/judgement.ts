/** Words that stand in for the rule itself: "proper caching" says nothing of caching. */
export const PLACEHOLDERS = `proper appropriate suitable sensible reasonable adequate best_practice good_practice industry_standard
  make_sense mindful efficient effective optimal careful wise judicious robust good elegant optimize 合理 合适 适当 恰当 妥善 最佳实践 良好 优雅 高效 完善 谨慎`

/** Words that leave the judgement to the reader: nobody could say for sure whether they were met. */
export const QUALITIES = `logical organized organised make_sense well
  focused manageable lean pythonic minimalist trustworthy resilient stable accessible actionable valuable
  engaging compelling natural precise constructive collaborative continuously cleaner clearer simpler better sustainable
  well_defined well_formatted separation_of_concerns loosely_coupled loose_coupling high_cohesion user_experience edge_case
  cleanly nicely decent respectable adequately satisfactory impeccable flawless exceptional outstanding superb stellar
  world_class top_notch first_rate enterprise_grade production_grade bulletproof rock_solid future_proof state_of_the_art
  cutting_edge delightful pleasant enjoyable appealing attractive sleek snappy expressive succinct legible comprehensible
  digestible approachable dependable sturdy durable adaptable versatile principled disciplined prudent meticulous attentive
  conscientious vigilant methodical systematic strategic holistic tasteful sophisticated wisdom discretion intuition
  convoluted bloated brittle fragile clunky kludgy spaghetti confusing cryptic obscure fancy sloppiness cleanliness
  elegantly usable well_architected well_crafted well_factored well_behaved high_performance high_standard cut_corner
  due_diligence senior seasoned seriously deeply mediocre dogmatic overboard half_hearted big_picture front_of_mind top_of_mind
  take_ownership take_pride right_tool right_thing right_abstraction developer_experience accordingly extra_mile high_bar
  资深 死板 分寸 弹性 生产级 企业级 不良 长远 经得起考验 一看就懂 举一反三 恰到好处 深思熟虑 三思 全局观 大局 责任心 匠心 高标准 靠谱
  优质 出色 卓越 极致 一流 精致 精美 漂亮 大方 顺畅 丝滑 舒服 人性化 通俗 通顺 条理 井然 规整 稳妥 周到 细致 严密 审慎 留心 尽责 得体 科学
  巧妙 明智 成熟 完备 健全 高级 臃肿 晦涩 混乱 花哨 炫技 糟糕 丑陋 见名知意 一目了然 因地制宜 必要时
  短小 精悍 有价值 可操作 简约 美感 舒适 自然 清爽 分明 扎实 高可用 用户体验 最优 最佳 良好地 正常 务必认真
  clean clear readable readability maintainable maintainability elegant elegance good great excellent nice
  high_quality quality proper appropriate suitable sensible reasonable adequate sufficient meaningful descriptive concise
  simple simplicity robust robustness reliable reliability efficient efficiency performant scalable scalability extensible
  extensibility flexible modular modularity reusable reusability testable testability idiomatic modern professional
  careful care cautious caution mindful thoughtful thorough comprehensive diligent wise judicious graceful smart intelligent
  consistent consistency coherent cohesive intuitive understandable user_friendly friendly helpful useful tidy neat sane
  best_practice good_practice industry_standard common_sense judgment judgement well_structured well_organized well_written
  well_designed well_documented well_tested well_named self_documenting self_explanatory production_ready easy clarity
  correctly correctness accurate accuracy effective optimal pragmatic proactive regularly frequently
  polished beautiful seamless smooth solid sound safely securely secure responsibly honest respectful polite brevity
  over_engineer overengineer overcomplicate overly excessive clever complexity complicated messy sloppy ugly hacky obvious
  premature technical_debt tech_debt code_smell your_best in_mind straightforward informative
  as_needed as_necessary where_necessary when_necessary sparingly quickly excellence craftsmanship dry kiss yagni rigorous
  清晰 清楚 整洁 干净 简洁 简单 简明 精简 简练 优雅 美观 可读 可读性 易读 易懂 易于 易用 易用性 可维护 可维护性 易维护 可扩展 可扩展性 扩展性
  可测试性 可复用 复用性 健壮 健壮性 稳健 鲁棒性 可靠 可靠性 稳定 稳定性 高效 效率 高质量 高品质 质量 品质 高性能 良好 好 优秀 合理 合理性 合适
  适当 恰当 适度 适量 适时 酌情 妥善 完善 充分 充足 足够 全面 周全 仔细 认真 谨慎 小心 慎重 细心 严谨 用心 专业 友好 友善 直观 灵活 定期
  最佳实践 最佳实务 最佳做法 有意义 一致性 正确性 准确 模块化 模组化 高内聚 低耦合 现代 现代化 地道 得当 到位 流畅 实用 务实 实用主义 实际 完美
  过度 过多 过早 过于 复杂度 复杂性 明显 逻辑性 技术债 深入 积极 尽力 精益求精 工整 规范化 明了 自解释 视情况 至上`

/** Goals and degrees. They make an order vague only where nothing else in it is specific. */
export const ABSTRACTIONS = `performance security accessibility usability standard principle practice thing better best bad poor short
  small minimal fast safe right matter unnecessary duplication anti_pattern 惯例 规范 原则 习惯 烂 差 正确 体验`

/** Verbs that name a wish, not a step. They judge only where they open the order. */
export const WISHES = `optimize improve consider prioritize prioritise focus strive think balance embrace emphasize value respect
  understand simplify maximize promote uphold foster cultivate pursue watch_out_for beware 做到 警惕 崇尚 奉行 践行 注意 注重 关注 重视 追求 兼顾 权衡 平衡 留意 记住 牢记 做好 写好 pay_attention keep_in_mind take_care 坚持 力求 讲究 秉持 保障 养成 把握`

/** Words so general that they give a reader nothing to check. */
export const GENERALITIES = `code software system solution approach project application program product work thing stuff task problem
  issue feature functionality logic design architecture structure pattern principle practice standard convention guideline style
  format name comment document test error bug edge case situation scenario performance security accessibility usability
  experience user developer people team other reader reviewer future change implement develop behavior intent purpose goal need
  requirement detail context decision choice trade off tradeoff impact risk effort idea concept abstraction concern separation
  responsibility resource memory speed data information content language word text message reply response output explanation
  explain feedback function method variable class module component api interface file dependency library tool technology commit
  pr log input state ui overall whole entire general possible necessary relevant important right correct safe fast small short
  large big high low more less most much many better best enough minimal complex unnecessary existing new current real over
  use make keep do handle follow apply treat take give get try want help ensure exercise deliver act organize manage review check
  update refactor fix read solve reduce plan analyze assume choose finish strategy process step time level way mind attention
  mechanism technique measure method manner aspect area part piece element factor implication consideration matter value outcome
  result handling management organization throughout overall base basic fundamental core key various multiple ongoing constant
  naming variable coupling duplication repetition hierarchy layout flow operation usage workflow algorithm efficiency health
  set custom extend build produce craft deal engineer engineering professional programming programmer coding industry
  kind app thinking mindset attitude spirit habit level degree balance priority
  trade_off concern interaction visual appearance outcome product foundation growth grow scale scaling
  safety stability everyone anyone someone something people teammate member communication question
  across related opportunity reveal underlying hygiene job shape thought deserve demand extra lot settle hold put find leave ownership pride bar shortcut stakeholder customer colleague collaborator contributor maintainer audience tone manner writing written up date
  think understand learn monitor support allow enable avoid long term short than not truth cleverness simple modern established
  sense quantity found break high edit coverage one first before after look feel done run complete explicit lean light lightweight focused
  时刻 惯例 一样 像 工程师 地方 写法 角度 站在 出发 把握 造成 评估 交付 拿出 找到 动手 麻烦 添 后人 免得 看 懂 对待 次 业界 行业 项目 品味 心态 精神 水平 水准 程度 外观 视觉 层面 搞 出 写出 得 起来 编排 安排 运用 发挥 打造 体现 做法 想法 逻辑 难以
  系统 软件 软体 程序 产品 工作 事情 问题 架构 结构 模式 原则 规范 标准 约定 习惯 格式 边界 情况 场景 体验 团队 他人 未来 行为 意图 目的 目标 细节
  上下文 决策 影响 风险 思路 思维 概念 抽象 职责 资源 内存 记忆体 速度 内容 表达 反馈 技术 整体 总体 必要 正确 一致 复杂 快速 更 很 最 太 高 低 多 少
  大 短 策略 流程 过程 机制 维护 扩展 组织 划分 理论 实践 经验 能力 意识 态度 明确 详细 有效 统一性 层次 常用 比 需 性 度 化 好的 交互 操作 尽早 事 编程 及时 持续 深度 学习 探索 现实 想 人 自己 东西 方面 因素 措施 手段 保障 工程 关键 核心 基本 潜在 各种 使 具有 变 便 易 难 点 力`

/** A line without a verb that holds one of these names a fault, as in a list of what reviewers look for. */
export const FAULTS = `poor bad missing lack excessive inconsistent unclear messy ugly hacky complexity complicated premature overly
  over_engineer technical_debt code_smell not 过度 过多 过早 过于 不足 缺乏 缺少 难以 复杂度 问题`

/** Under a heading with one of these, a line needs no verb to be advice. */
export const ADVISORY = `rule guideline principle standard convention practice best_practice requirement checklist quality style
  philosophy expectation 规范 原则 准则 标准 约定 守则 最佳实践 质量 清单 理念 哲学`

/** Named styles, which anyone can check. */
export const STYLES = `camel_case pascal_case snake_case kebab_case upper_snake_case conventional_commit imperative semicolon tab
  single_quote double_quote default_export named_export english chinese utc tdd squash`
