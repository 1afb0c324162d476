/** 不 and a character with which it forms no negator of its own. */
export const LOOSE_NEGATION = /^不[^要得可应该能用必再]/

/** Each is explained beside its English form. The text is turned into Simplified characters first. */
export const PHRASES = {
  local:
    /这里|此处|(?:本|此|该|当前|这个)(?:目录|包|模块|模组|服务|子项目|子包|文件夹|资料夹|应用|套件)|覆盖(?:根|上[层级]|全局)|优先于|以本文件?为准/,
  yielding: /就近(?:优先|原则)|以(?:子目录|更近|最近|更深)[^。]{0,30}为准/,
  pointer: /^(?:详见|参见|参考|详情|详细.{0,8}(?:查看|见)|本文件|本文档|此文件)/,
  routing: /技能/,
  unfinishedLeadIn: /(?:包括|包含|涵盖|为了|用于|情况|场景|目的是?|好处|优点|以便|从而|这样做?(?:可以|能))[:：]$/,
  showcase: /(?:特性|特点|功能|优势|期目标|计划|待办(?:事项)?)[:：]?$/,
  recap: /清单|检查项|自[检查]|总结|小结|速查|提醒|叮嘱|要点|回顾/,
  generated: /自动(?:生成|产生).{0,30}(?:勿|不要)|[本此]文件由.{1,60}生成/,
  thisFile: /[本此]文件/,
  mandatoryProcedure: /(?:必须|务必|一定要)(?:遵[循守照]|按照?|执行|完成|走)[^，。；]{0,10}(?:流程|步骤|清单)/,
  offeredSkill: /(?:见|参[考照阅]) ?`?([a-z][\w:-]*)`? ?(?:skill\b|技能)/i,

  clauseBreak: /[；。]|，(?! ?(?:§|$))/,

  supposing: /如果|若(?!干)/,
  avoiding: /(?:跳过|忽略|避免|避开|排除)[^，。；]*$/,
  featuresAfter: /^ ?(?:的|才有的|专属的?)? ?(?:新 ?(?:API|功能)|新?(?:特性|写法|语法))/i,
  otherEnvironment: /兼容|镜像|输出/,
  compatibilityAfter: /^.{0,8}兼容/,
  ownVersion: /(?:当前|项目) ?版本/,
  alternatives: /或|等|兼容|风格|支持/,
  supporting: /支持/,
  notCode: /提交|注释|文[档案]|中文/,
}
