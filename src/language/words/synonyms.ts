// Words that mean the same in a rule, in both languages. ";" or a line break ends a group; its first word names it.
// Groups are tight on purpose: two words that a rule could tell apart never share one.

/** The Chinese words here can open an order. */
export const ACTIONS = `
use utilize utilise employ adopt leverage rely_on stick_to stick_with go_with go_through 使用 用 采用 利用 运用 选用 改用 改由 经过 走 交给 借助 沿用 采取
make made write wrote written author create add generate produce introduce include provide come_with ship_with 写 写出 编写 撰写 书写 写成 写入 写进 写上 写明 创建 建立 建 新建 新增 添加 增加 加 加上 加入 补充 补 生成 产生 产出 引入 提供 包含 附带 附上 带 带上 有 具备 配 撰
run ran execute invoke launch 运行 执行 跑; call 调用 呼叫; do perform 做; keep kept stay remain maintain preserve retain 保持 保有 维持 保留
put place live belong go reside locate sit 放 放在 放到 放入 放置 位于 置于 放进 存放; store save persist 存储 储存 保存 存
edit modify change alter touch modification 修改 改 改动 编辑 更改 变更 调整 碰 动 改完 变动
update refresh keep_up_to_date 更新 同步更新 同步修改 同步维护; delete remove strip drop erase removal deletion get_rid_of 删除 移除 删 删掉 去掉 去除 清除 刪
commit git_commit check_in check_into version_control source_control 提交 签入 版本控制 入库; push git_push 推送 推 推到; force_push git_push_force push_force 强推 强制推送
merge land 合并 合入 合进; rebase git_rebase 变基; squash 压缩合并 压缩成 压成; amend; revert rollback roll_back reversible 回滚 回退 还原
install installation 安装 装; build built compile compilation 构建 建置 编译 打包; deploy deployment 部署 布署 上线; release publish 发布 发版
format formatter 格式化 排版; lint linter 静态检查; typecheck type_check 类型检查 型别检查; test 测试 测
ask check_with confirm_with consult 向用户确认 与用户确认 和用户确认 跟用户确认 向我确认 询问 问 提问 咨询 请示 问清楚 征求 征得 征询
approve approval permission consent sign_off confirmation go_ahead 同意 批准 许可 授权 点头
check verify confirm 检查 确认 核对 核实 查验; validate validation 校验 验证; review 审查 评审 审核 审阅
reply respond answer communicate communication talk speak conversation chat 回复 回答 作答 答复 回应 沟通 交流 对话 说 回覆 交谈
read 读 读取 阅读; log logger 记日志; print 打印 列印; output 输出; return hand_back 返回 回传; throw thrown threw raise 抛出 抛
catch caught 捕获 捕捉; handle 处理 对待; ignore swallow 忽略 忽视 吞 吞掉; skip omit bypass 跳过 略过 省略 绕过; disable turn_off 关闭 停用 关掉
enable turn_on 启用 开启 打开; fix repair solve resolve 修复 修正 修 解决; refactor 重构; mock stub 模拟; import 导入 汇入; export 导出 汇出
hardcode hard_code 硬编码 写死; name 命名 取名; document documentation doc; comment
start begin 启动 开始; restart 重启 重新启动; stop halt pause 停止 停下 暂停; finish complete done 完成 结束 完 做完 写完
follow obey adhere conform comply 遵循 遵守 符合 遵照 依照; define declare declaration definition 定义 声明 宣告; implement implementation 实现 实作
serialize serialise serialization 序列化; pin lock 锁定 固定; upgrade bump 升级; wrap wrapper 封装 包装 包裹; split 拆分 拆 拆成; extract 抽取 提取 抽离; reuse 复用 重用
parse 解析; convert transform 转换; encrypt 加密; cache 缓存 快取; retry retried 重试; search 搜索 搜寻 查找; manage management manager 管理 管
indent indentation 缩进 缩排; sort 排序; rename 重命名; copy 复制 拷贝; move 移动; send sent 发送 发出 传送; expose leak 暴露 泄露 泄漏 外泄
explain describe 说明 解释 描述; record 记录 纪录; translate 翻译; pass 传 传入 传递; set configure 设置 设定 设 设为 定为; open 开 发起
leave left 留 留下 遗留 残留 留给; query 查询 查; access reach hit 访问 存取; get obtain 获取 取得 得到 获得; load 加载 载入; render 渲染
optimize optimise optimization 优化 最佳化; improve enhance improvement 改进 提升 提高 改善 增强; consider think_about 考虑 思考
understand 理解 了解; analyze analyse analysis 分析; design 设计; plan 计划 规划; develop development 开发; debug 调试 除错 侦错
guess 猜测 猜 臆测; assume 假设; wait 等待; choose select pick 选择; reduce minimize minimise 减少 降低; simplify 简化
cut branch_off 拉出 切出; target 指向; sanitize sanitise 清洗; regenerate 重新生成; mention reference cite 引用 提及 注明; submit 提; mark 标记 标注 标; listen 监听; injection inject 注入; clean_up cleanup 清理`

export const THINGS = `
name 名称 名 名字; document 文档 说明文档; comment 注释 注解; log 日志; test 用例 测试用例; plan 方案; container 容器; report 报告; step 步骤
code source source_code codebase 代码 程式码 源码 源代码 原始码 编码 程式; file filename 文件 档案 档; folder directory dir 目录 文件夹 资料夹
repository repo 仓库 代码库 储存库 版本库; project 项目 专案 工程; package 包 套件; module 模块 模组; library lib 库 函式库 类库
dependency dep 依赖 依赖项 相依 相依性 依赖包 相依套件; package_manager 包管理器 包管理 包管理工具 套件管理器 套件管理 套件管理工具; lockfile lock_file 锁文件
function func 函数 函式; method 方法; class 类 类别; variable var 变量 变数; constant 常量 常数; parameter param argument arg 参数
component 组件 元件; hook 钩子; interface 接口 介面; type 类型 型别; enum enumeration 枚举 列举; field 字段 栏位; column 列; table 表 数据表 资料表
property 属性; identifier 标识符 识别字; string 字符串 字串; statement 语句 陈述式; loop 循环 循环体 回圈; line 行; end 末尾 结尾 行尾 句末; character char 字符 字元 字
type_annotation type_hint type_annotate 类型注解 类型标注 类型提示 型别注记 型别提示; optional_chaining 可选链; decorator 装饰器; barrel_file barrel_export barrel 桶文件; docstring doc_comment 文档字符串 文档注释; error exception failure 错误 异常; bug defect 缺陷
fail 失败; warning 警告; message msg 信息 消息 讯息; subject title headline 标题 主题行; body 正文; description 简介; summary recap summarize summarise 总结 摘要 小结
branch 分支; pr pull_request merge_request mr 合并请求 拉取请求; issue ticket 工单; tag 标签; version 版本; changelog change_log 更新日志 变更日志
main 主分支 主干; feature 功能 特性; hotfix 紧急修复 热修复; ci pipeline continuous_integration 流水线 持续集成; production prod 生产 生产环境 线上 正式环境
staging 预发 预发布; local 本地 本机; remote 远程 远端; environment env 环境; environment_variable env_var env_variable 环境变量 环境变数
config configuration setting 配置 组态; secret credential 密钥 金钥 凭据 凭证 秘钥 机密; password 密码; token 令牌 权杖; sensitive 敏感
database db 数据库 资料库; migration 迁移; transaction 事务 交易; data 数据 资料; schema; index 索引; model 模型; entity 实体; object 对象 物件
server 服务器 伺服器; client 客户端 用户端; service 服务; controller 控制器; endpoint 端点; route 路由; request 请求; response 响应
frontend front_end 前端; backend back_end 后端 服务端; mobile 移动端; browser 浏览器; page screen 页面; ui 界面; style 样式 风格; color colour 颜色 色值
theme 主题; icon 图标 图示; image 图片 镜像; text 文本 文案 文字; state 状态; script 脚本 指令码; command 命令 指令; tool 工具; framework 框架; runner
unit 单元; unit_test 单元测试 单测; integration 集成 整合; e2e end_to_end 端到端 端对端; snapshot 快照; regression 回归; coverage 覆盖率 涵盖率; suite
user human 用户 使用者; task 任务; requirement 需求; business 业务; logic 逻辑; layer 层; input 输入; result 结果; value 值; path 路径
time 时间; timestamp 时间戳; date 日期; timeout time_out 超时 超时时间 逾时; port 端口 埠 连接埠; % percent; mode 模式; another other 其他 其它; second sec 秒 秒钟; minute 分钟; hour 小时; day 天; week 周; ms millisecond 毫秒; expire expiry expiration ttl 过期 有效期 过期时间; network 网络 网路; money amount 金额
new 新; existing established 现有 已有 既有; public exported 公共 公开; private 私有; internal 内部; external 外部; third_party 第三方; global 全局 全域; shared 共享 公用 共用
direct straight 直接; manual by_hand hand 手动 手工; automatic auto yourself on_your_own unprompted 自动 自己 自行 主动 擅自 私自; unused 不再使用 未使用 无用 没用; unrelated 无关; temporary temp 临时 暂存
async asynchronous 异步 非同步; synchronous sync 同步; blocking 阻塞; relative 相对; absolute 绝对路径; raw 原生 裸; inline 内联 行内; nested nesting 嵌套 巢状
unclear ambiguous unsure uncertain in_doubt 不清楚 不确定 不明确 含糊 模糊 拿不准 歧义 疑问 有疑问; unnecessary needless 不必要 多余; different 不同; special 特别 特殊
before prior_to ahead_of 前 之前 以前; after afterwards afterward 后 之后 以后; first; entire whole full 完整 全量 整个; exact 精确 确切
backward_compatible 兼容旧版本 兼容旧版 backwards_compatible backward_compatibility backwards_compatibility 向后兼容 向下兼容 向后相容 向下相容
breaking 破坏性; emoji 表情 表情符号; early_return return_early guard_clause 提前返回 卫语句; magic_number 魔法数字 魔法值 魔术数字
composition 组合; inheritance 继承; functional 函数式 函式式; immutable 不可变; mutable 可变; pure 纯; strict 严格; alias 别名; small tiny 小
length width long wide 长度 宽度; line_length line_width 行宽 行长 单行 每行 一行; space 空格 空白; tab 制表符; semicolon 分号; trailing_comma 尾逗号 尾随逗号
single_quote 单引号; double_quote 双引号; quote 引号; default_export export_default 默认导出 预设导出 预设汇出; named_export 具名导出 命名导出 具名汇出
co_author co_authored_by co_authored_by_line co_authored_by_trailer co_authored_by_footer 共同作者; merge_commit 合并提交; conventional_commit 约定式提交; imperative 祈使 祈使句; past_tense 过去式; language 语言; prefix 前缀; suffix 后缀
camel_case camelcase lower_camel_case lowercamelcase 小驼峰 驼峰 驼峰式; pascal_case pascalcase upper_camel_case uppercamelcase 大驼峰 帕斯卡
snake_case snakecase 蛇形 下划线 底线; kebab_case kebabcase dash_case 短横线 连字符 中划线 烤串 连字号
upper_snake_case screaming_snake_case upper_snake upper_case all_caps constant_case 全大写 大写下划线 大写蛇形
chinese simplified_chinese mandarin 中文 简体中文 汉语 简体 汉字; traditional_chinese 繁体中文 正体中文 繁体; english 英文 英语; japanese 日文 日语
korean 韩文 韩语; german 德语 德文; french 法语 法文; spanish 西班牙语; russian 俄语; portuguese 葡萄牙语
colocate co_locate beside next_to alongside same_directory same_folder 旁 同目录 同级 旁边 同一目录 就近; caret 插入符; range 范围
tdd test_driven test_first 测试驱动 测试先行; node node.js nodejs; java jdk; javascript js; typescript ts; golang go_version; csharp c#; dotnet .net; cpp c++
express express.js; vue vue.js; next.js nextjs; nestjs nest.js; tailwind tailwindcss tailwind_css; postgres postgresql; dayjs day.js; moment moment.js
css_module; styled_component; css_in_js cssinjs; react_query tanstack_query; options_api 选项式; composition_api 组合式; esm es_module; commonjs cjs
pep_8 pep8; wildcard star 通配符; plaintext plain_text cleartext 明文; date_fns; mybatis_plus; lucide_react; font_awesome; react_hook_form; rtk_query; app_router; pages_router; async_std; spring_boot springboot
github_actions; gitlab_ci; american_english; british_english; us_english; uk_english; restful rest_api; constructor 构造器 构造函数 建构子
same_line 同一行 不换行; own_line new_line next_line 另起一行 单独一行 独占一行; brace 大括号 花括号; singular 单数; plural 复数
soft_delete soft_deletion logical_delete 逻辑删除 软删除; hard_delete hard_deletion physical_delete 物理删除 硬删除
primary_key 主键; foreign_key 外键; auto_increment autoincrement 自增; snowflake 雪花; integer int 整数 整型; float floating_point 浮点 浮点数
parallel concurrently 并行 平行; serial sequential 串行 依序; arrow_function 箭头函数 箭头函式; function_declaration function_keyword 函数声明
user_facing user_visible 面向用户 用户可见; dead_code 死代码; root_cause 根因 根本原因; cursor 游标; upload 上传; download 下载; silent 静默 悄悄 默默
ant_design antd; material_ui mui; element_plus; google_style; numpy_style; local_time 本地时间; yaml yml; markdown md; shell bash; macos mac
alt_text 替代文字 替代文本; minsdk minimum_sdk min_sdk; naive_ui; expire lifetime expiry expiration 过期 有效期; network_access touch_the_network reach_the_network use_the_network hit_the_network access_the_network network_call 联网 访问网络; list 列表; per_page page_size 每页 分页大小; block_scoped; file_scoped; sentence_case; title_case
uppercase upper_case_letter 大写; lowercase lower_case 小写; semver semantic_versioning semantic_version 语义化版本; calver calendar_versioning 日历版本
swift_package_manager spm swiftpm; jetpack_compose; f_string; async_await; promise_chain; include_guard; solid_queue; factory_bot; docker_compose; git_flow gitflow; trunk_based 主干开发
working_tree working_directory worktree 工作区; commented_out 注释掉; machine_readable; human_readable; application app 应用 应用程序; performance 性能 效能; security 安全 安全性; level 级别; distinguish 区别 识别 分别 辨别; individual 个别
2 two 两 二; 3 three 三; 4 four 四; 5 five 五; 6 six 六; 7 seven 七; 8 eight 八; 9 nine 九; 10 ten 十; 12 twelve 十二; 20 twenty 二十; one single 一 单 单一`

/** Words that hold a function word's character without its meaning. */
export const COMPOUNDS = `定时 实时 即时 过时 平时 按时 延时 限时 计时 有时 次 次数 数量 个数 大小 即可 深度 层级 层数 耗时 运行时 时区 时序 时长 时机 随时 暂时 当前 提前 前置 前提 前台 后台 最后 后续 前后 后者 前者 不断 不仅
  不管 不论 无论 不足 不变 不然 不错 不少 不等 不止 不良 不当 别人 别的 性别 告别 差别 主要 次要 要素 需求 用法 用途 作用 通用 信用 费用 用量 中间件
  中心 中断 上传 下载 上游 下游 上层 下层 内置 内部 对比 对齐 对外 对称 为空 可见 可用 可能 可视化 会话 只读 未来 未知 无效 无法 非法 非常 适配
  绑定 鉴权 权限 并发 持久层 持久化 序列化 表单 图表 队列 分页 显示 展示 简短 详尽 情况 如何 请求体 应答 需要时 删除线 除法 排除 解除 清单 是否 开头 结尾 动手 额外 小写 大写 读写 重写 写法 深色 浅色`

/** English verbs that open an order, beside those in `ACTIONS`. */
export const VERBS = `accept access act adapt add address adhere adjust adopt aim alert align allow alter amend analyse analyze annotate answer
  append apply approach approve archive ask assert assess assign assume attach audit author automate await balance base batch be begin belong carry contain live reside
  benchmark bind branch break bring build bump bundle bypass cache call capitalize capture cast catch centralize change check
  choose cite clarify clean clear clone close collect colocate combine comment commit communicate compare compile complete comply
  compose configure confirm conform consider consolidate consult continue convert copy cover create cut deal debug decide declare
  decouple deduplicate defer define delegate delete deliver deploy deprecate derive describe design develop disable discuss
  display do document double download drop duplicate edit eliminate embed embrace emit emphasize employ enable encapsulate encode
  encrypt end enforce enhance erase escalate escape establish evaluate exclude execute exercise expect explain explore export
  expose express extend extract fail fetch fill filter find finish fix flag focus follow force fork format gate gather generate
  get give go group guard guess handle hardcode hash hide highlight hold honor identify ignore implement import improve include
  indent inject inline insert inspect install introduce invent investigate invoke isolate iterate justify keep know label land
  launch lead learn leave let leverage link lint list load lock log look maintain make manage map mark match materialize maximize measure
  mention merge migrate minimise minimize mirror mix mock model modify monitor move mutate name nest normalize notify obey obtain
  offer omit open optimise optimize order organise organize override overwrite parse pass patch pause pay perform persist pick
  pin place plan point practice prefix prepare present preserve prevent print prioritise prioritize proceed produce profile
  promote propagate propose protect provide publish pull push put query quote raise reach read rebase rebuild record redact
  reduce refactor refer reference reformat refresh regenerate register reject release rely remove rename render repair repeat
  replace reply report represent reproduce request require rerun reserve reset resolve respect respond restart restore restrict retain
  retry return reuse revert review rewrite rotate route run sanitize save scan scope search seed seek select send separate serialize set
  share ship show sign simplify skip solve sort speak specify spell split squash stage start state stay stick stop store strip
  strive structure stub style submit suggest summarize suppress surface swallow switch sync tag take talk target tell terminate
  test think throw touch trace track transform translate treat trigger trim trust try turn type understand update upgrade upload
  use utilise utilize validate value verify wait warn watch weigh work wrap write`
