/** Words that belong to a class of meanings and have no English synonym there. */
export const TERMS = {
  lightVerb: `打 出现 接受`,
  stopWord: `即可 情况 内容 本次 时候 问题 当前 立即`,
  remedy: `替换 改为 改成 迁移`,
  adverb: `随意 立即 及时 定期 合理 适当 充分 仔细 认真 谨慎 妥善 持续 正确 时刻 灵活 审慎 视情况 酌情 适度 积极 多`,
  presupposing: `忘 忘记`,
  proper: `合理 合适 适当 恰当 妥善 做好 最佳实践`,
  consent: `明确 允许`,
  aroundAsking: `明确`,
  part: `跨 旧 老`,
  exhibit: `示例 例子 范例 样例 反例 正例 案例 模板`,
  warning: `反模式 禁忌 禁区 红线 误区 陷阱 禁止项 禁令 坏味道 反面`,
  framing: `事项 行为 做法 规范 约定 准则 守则 原则 要点 总则 通用 基本 核心 概述 概览 约束 流程 技术栈 常用 其他
    下列 如下 这样 注意 注意事项 操作 内容 清单`,
  subject: `规则 指南 说明 标准 质量 格式 策略 关键 常见 快速 上手 入门 组织 参考 最佳实践 习惯 交付 底线 提醒 须知
    背景 协作 贡献 偏好 结构 架构 工作流 工作`,
}
