// Each group is a term of ../en/synonyms.ts and the Chinese words for it. ";" or a line break ends a group.

/** These can open an order. */
export const ACTIONS = `
use 使用 用 采用 利用 运用 选用 改用 改由 经过 走 交给 借助 沿用 采取
make 写 写出 编写 撰写 书写 写成 写入 写进 写上 写明 创建 建立 建 新建 新增 添加 增加 加 加上 加入 补充 补 生成 产生 产出 引入 提供 包含 附带 附上 带 带上 有 具备 配 撰
run 运行 执行 跑; call 调用 呼叫; do 做; keep 保持 保有 维持 保留; put 放 放在 放到 放入 放置 位于 置于 放进 存放
store 存储 储存 保存 存; edit 修改 改 改动 编辑 更改 变更 调整 碰 动 改完 变动; update 更新 同步更新 同步修改 同步维护
delete 删除 移除 删 删掉 去掉 去除 清除 刪; commit 提交 签入 版本控制 入库; push 推送 推 推到
force_push 强推 强制推送; merge 合并 合入 合进; rebase 变基; squash 压缩合并 压缩成 压成; revert 回滚 回退 还原
install 安装 装; build 构建 建置 编译 打包; deploy 部署 布署 上线; release 发布 发版; format 格式化 排版
lint 静态检查; typecheck 类型检查 型别检查; test 测试 测
ask 向用户确认 与用户确认 和用户确认 跟用户确认 向我确认 询问 问 提问 咨询 请示 问清楚 征求 征得 征询
approve 同意 批准 许可 授权 点头; check 检查 确认 核对 核实 查验; validate 校验 验证; review 审查 评审 审核 审阅
reply 回复 回答 作答 答复 回应 沟通 交流 对话 说 回覆 交谈; read 读 读取 阅读; log 记日志; print 打印 列印
output 输出; return 返回 回传; throw 抛出 抛; catch 捕获 捕捉; handle 处理 对待; ignore 忽略 忽视 吞 吞掉
skip 跳过 略过 省略 绕过; disable 关闭 停用 关掉; enable 启用 开启 打开; fix 修复 修正 修 解决; refactor 重构
mock 模拟; import 导入 汇入; export 导出 汇出; hardcode 硬编码 写死; name 命名 取名; start 启动 开始
restart 重启 重新启动; stop 停止 停下 暂停; finish 完成 结束 完 做完 写完; follow 遵循 遵守 符合 遵照 依照
define 定义 声明 宣告; implement 实现 实作; serialize 序列化; pin 锁定 固定; upgrade 升级; wrap 封装 包装 包裹
split 拆分 拆 拆成; extract 抽取 提取 抽离; reuse 复用 重用; parse 解析; convert 转换; encrypt 加密; cache 缓存 快取
retry 重试; search 搜索 搜寻 查找; manage 管理 管; indent 缩进 缩排; sort 排序; rename 重命名; copy 复制 拷贝
move 移动; send 发送 发出 传送; expose 暴露 泄露 泄漏 外泄; explain 说明 解释 描述; record 记录 纪录; translate 翻译
pass 传 传入 传递; set 设置 设定 设 设为 定为; open 开 发起; leave 留 留下 遗留 残留 留给; query 查询 查
access 访问 存取; get 获取 取得 得到 获得; load 加载 载入; render 渲染; optimize 优化 最佳化
improve 改进 提升 提高 改善 增强; consider 考虑 思考; understand 理解 了解; analyze 分析; design 设计; plan 计划 规划
develop 开发; debug 调试 除错 侦错; guess 猜测 猜 臆测; assume 假设; wait 等待; choose 选择; reduce 减少 降低
simplify 简化; cut 拉出 切出; target 指向; sanitize 清洗; regenerate 重新生成; mention 引用 提及 注明; submit 提
mark 标记 标注 标; listen 监听; injection 注入; clean_up 清理`

export const THINGS = `
name 名称 名 名字; document 文档 说明文档; comment 注释 注解; log 日志; test 用例 测试用例; plan 方案; container 容器
report 报告; step 步骤; code 代码 程式码 源码 源代码 原始码 编码 程式; file 文件 档案 档; folder 目录 文件夹 资料夹
repository 仓库 代码库 储存库 版本库; project 项目 专案 工程; package 包 套件; module 模块 模组; library 库 函式库 类库
dependency 依赖 依赖项 相依 相依性 依赖包 相依套件
package_manager 包管理器 包管理 包管理工具 套件管理器 套件管理 套件管理工具; lockfile 锁文件; function 函数 函式
method 方法; class 类 类别; variable 变量 变数; constant 常量 常数; parameter 参数; component 组件 元件; hook 钩子
interface 接口 介面; type 类型 型别; enum 枚举 列举; field 字段 栏位; column 列; table 表 数据表 资料表; property 属性
identifier 标识符 识别字; string 字符串 字串; statement 语句 陈述式; loop 循环 循环体 回圈; line 行
end 末尾 结尾 行尾 句末; character 字符 字元 字; type_annotation 类型注解 类型标注 类型提示 型别注记 型别提示
optional_chaining 可选链; decorator 装饰器; barrel_file 桶文件; docstring 文档字符串 文档注释; error 错误 异常
bug 缺陷; fail 失败; warning 警告; message 信息 消息 讯息; subject 标题 主题行; body 正文; description 简介
summary 总结 摘要 小结; branch 分支; pr 合并请求 拉取请求; issue 工单; tag 标签; version 版本
changelog 更新日志 变更日志; main 主分支 主干; feature 功能 特性; hotfix 紧急修复 热修复; ci 流水线 持续集成
production 生产 生产环境 线上 正式环境; staging 预发 预发布; local 本地 本机; remote 远程 远端; environment 环境
environment_variable 环境变量 环境变数; config 配置 组态; secret 密钥 金钥 凭据 凭证 秘钥 机密; password 密码
token 令牌 权杖; sensitive 敏感; database 数据库 资料库; migration 迁移; transaction 事务 交易; data 数据 资料
index 索引; model 模型; entity 实体; object 对象 物件; server 服务器 伺服器; client 客户端 用户端; service 服务
controller 控制器; endpoint 端点; route 路由; request 请求; response 响应; frontend 前端; backend 后端 服务端
mobile 移动端; browser 浏览器; page 页面; ui 界面; style 样式 风格; color 颜色 色值; theme 主题; icon 图标 图示
image 图片 镜像; text 文本 文案 文字; state 状态; script 脚本 指令码; command 命令 指令; tool 工具; framework 框架
unit 单元; unit_test 单元测试 单测; integration 集成 整合; e2e 端到端 端对端; snapshot 快照; regression 回归
coverage 覆盖率 涵盖率; user 用户 使用者; task 任务; requirement 需求; business 业务; logic 逻辑; layer 层; input 输入
result 结果; value 值; path 路径; time 时间; timestamp 时间戳; date 日期; timeout 超时 超时时间 逾时
port 端口 埠 连接埠; mode 模式; another 其他 其它; second 秒 秒钟; minute 分钟; hour 小时; day 天; week 周; ms 毫秒
expire 过期 有效期 过期时间; network 网络 网路; money 金额; new 新; existing 现有 已有 既有; public 公共 公开
private 私有; internal 内部; external 外部; third_party 第三方; global 全局 全域; shared 共享 公用 共用; direct 直接
manual 手动 手工; automatic 自动 自己 自行 主动 擅自 私自; unused 不再使用 未使用 无用 没用; unrelated 无关
temporary 临时 暂存; async 异步 非同步; synchronous 同步; blocking 阻塞; relative 相对; absolute 绝对路径; raw 原生 裸
inline 内联 行内; nested 嵌套 巢状; unclear 不清楚 不确定 不明确 含糊 模糊 拿不准 歧义 疑问 有疑问
unnecessary 不必要 多余; different 不同; special 特别 特殊; before 前 之前 以前; after 后 之后 以后
entire 完整 全量 整个; exact 精确 确切; backward_compatible 兼容旧版本 兼容旧版 向后兼容 向下兼容 向后相容 向下相容
breaking 破坏性; emoji 表情 表情符号; early_return 提前返回 卫语句; magic_number 魔法数字 魔法值 魔术数字
composition 组合; inheritance 继承; functional 函数式 函式式; immutable 不可变; mutable 可变; pure 纯; strict 严格
alias 别名; small 小; length 长度 宽度; line_length 行宽 行长 单行 每行 一行; space 空格 空白; tab 制表符
semicolon 分号; trailing_comma 尾逗号 尾随逗号; single_quote 单引号; double_quote 双引号; quote 引号
default_export 默认导出 预设导出 预设汇出; named_export 具名导出 命名导出 具名汇出; co_author 共同作者
merge_commit 合并提交; conventional_commit 约定式提交; imperative 祈使 祈使句; language 语言; prefix 前缀; suffix 后缀
camel_case 小驼峰 驼峰 驼峰式; pascal_case 大驼峰 帕斯卡; snake_case 蛇形 下划线 底线
kebab_case 短横线 连字符 中划线 烤串 连字号; upper_snake_case 全大写 大写下划线 大写蛇形
chinese 中文 简体中文 汉语 简体 汉字; traditional_chinese 繁体中文 正体中文 繁体; english 英文 英语; japanese 日文 日语
korean 韩文 韩语; german 德语 德文; french 法语 法文; spanish 西班牙语; russian 俄语; portuguese 葡萄牙语
colocate 旁 同目录 同级 旁边 同一目录 就近; range 范围; tdd 测试驱动 测试先行; options_api 选项式
composition_api 组合式; wildcard 通配符; plaintext 明文; constructor 构造器 构造函数 建构子
soft_delete 逻辑删除 软删除; primary_key 主键; foreign_key 外键; integer 整数 整型; float 浮点 浮点数
parallel 并行 平行; serial 串行 依序; arrow_function 箭头函数 箭头函式; function_declaration 函数声明
user_facing 面向用户 用户可见; dead_code 死代码; root_cause 根因 根本原因; cursor 游标; upload 上传; download 下载
silent 静默 悄悄 默默; alt_text 替代文字 替代文本; expire 过期 有效期; network_access 联网 访问网络; list 列表
uppercase 大写; lowercase 小写; semver 语义化版本; working_tree 工作区; commented_out 注释掉; application 应用 应用程序
performance 性能 效能; security 安全 安全性; level 级别; distinguish 区别 识别 分别 辨别; individual 个别; 2 两 二
3 三; 4 四; 5 五; 6 六; 7 七; 8 八; 9 九; 10 十; 12 十二; 20 二十; one 一 单 单一; draft 草稿`

/** Words that hold a function word's character without its meaning. */
export const COMPOUNDS = `定时 实时 即时 过时 平时 按时 延时 限时 计时 有时 次 次数 数量 个数 大小 即可 深度 层级
  层数 耗时 运行时 时区 时序 时长 时机 随时 暂时 当前 提前 前置 前提 前台 后台 最后 后续 前后 后者 前者 不断 不仅 不管
  不论 无论 不足 不变 不然 不错 不少 不等 不止 不良 不当 别人 别的 性别 告别 差别 主要 次要 要素 需求 用法 用途 作用
  通用 信用 费用 用量 中间件 中心 中断 上传 下载 上游 下游 上层 下层 内置 内部 对比 对齐 对外 对称 为空 可见 可用 可能
  可视化 会话 只读 未来 未知 无效 无法 非法 非常 适配 绑定 鉴权 权限 并发 持久层 持久化 序列化 表单 图表 队列 分页
  显示 展示 简短 详尽 情况 如何 请求体 应答 需要时 删除线 除法 排除 解除 清单 是否 开头 结尾 动手 额外 小写 大写 读写
  重写 写法 深色 浅色`
