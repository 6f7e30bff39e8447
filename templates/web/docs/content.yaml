layouts: [guide, reference, portal, manual, man_page]
whole_texts: [manuals]

effects:
  copy_code:
    icon: copy
    label: {en: Copy code, zh: 复制代码}
    intents:
      en: [Copy the code sample, Copy this snippet]
      zh: [复制示例代码, 复制这段代码]
  run_code:
    icon: play
    label: {en: Run, zh: 运行}
    intents:
      en: [Run the code sample, Run this snippet]
      zh: [运行示例代码, 运行这段代码]
  copy_option:
    icon: clipboard
    label: {en: Copy name, zh: 复制名称}
    intents:
      en: ["Copy {item}", "Copy {item} to the clipboard"]
      zh: ["复制{item}这个名称", "把{item}复制到剪贴板"]
  helpful:
    icon: thumbs-up
    label: {en: "Yes", zh: 有帮助}
    intents:
      en: [Mark this page as helpful, Rate this page as helpful]
      zh: [把本页标为有帮助, 给本页好评]
  unhelpful:
    icon: thumbs-down
    label: {en: "No", zh: 没帮助}
    intents:
      en: [Mark this page as not helpful, Rate this page as unhelpful]
      zh: [把本页标为没帮助, 给本页差评]
  edit:
    icon: pencil
    label: {en: Edit page, zh: 编辑本页}
    intents:
      en: [Edit this page, Fix a typo on this page]
      zh: [编辑本页, 改掉文中的错别字]
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents:
      en: [Print this page, Print the article]
      zh: [打印本页, 把这页打印出来]
  permalink:
    icon: link
    label: {en: Copy link, zh: 复制链接}
    intents:
      en: [Copy the link to this page, Copy this page's permalink]
      zh: [复制本页链接, 复制本页的永久链接]
  pdf:
    icon: download
    label: {en: Download, zh: 下载}
    intents:
      en: [Download this page, Download the page to read offline]
      zh: [下载本页, 把本页下载成文件]
  version:
    icon: tag
    label: {en: Version, zh: 版本}
    intents:
      en: [Change the docs version, See the docs for another version]
      zh: [切换文档版本, 查看其他版本的文档]
  keep:
    icon: bookmark
    label: {en: Save, zh: 收藏}
    intents:
      en: ["Save {item} for later", "Bookmark {item}"]
      zh: ["收藏{item}", "把{item}加入收藏"]
  share_guide:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share {item}", "Send {item} to a teammate"]
      zh: ["分享{item}", "把{item}发给同事"]
  theme:
    icon: moon
    label: {en: Theme, zh: 主题}
    intents:
      en: [Switch between light and dark mode, Change the site theme]
      zh: [切换深浅主题, 切换网站主题]
  changes:
    icon: clock
    label: {en: Changelog, zh: 更新日志}
    intents:
      en: [Open the changelog, See what's new in the latest release]
      zh: [查看更新日志, 看看新版本改了什么]
  pricing:
    icon: dollar-sign
    label: {en: Pricing, zh: 价格}
    intents:
      en: [See the pricing, Find out what it costs]
      zh: [查看价格, 了解收费标准]

nav:
  - {label: {en: Overview, zh: 概览}, icon: house}
  - {label: {en: Quickstart, zh: 快速开始}, icon: zap}
  - {label: {en: Concepts, zh: 核心概念}, icon: lightbulb}
  - {label: {en: SDKs, zh: 开发工具包}, icon: package}
  - {label: {en: Integrations, zh: 集成}, icon: layers}
  - {label: {en: Glossary, zh: 术语表}, icon: book-open}
  - {label: {en: Community, zh: 社区}, icon: users}
  - {label: {en: Changelog, zh: 更新日志}, icon: clock, effect: changes}
  - {label: {en: Pricing, zh: 价格}, icon: dollar-sign, effect: pricing}

actions: [theme, language, notifications, settings]

menu: [profile, settings, privacy, language, theme, messages, sign_out]

search_hints:
  - {en: Search the docs, zh: 搜索文档}
  - {en: Find a guide or option, zh: 查找指南或参数}

toasts:
  - {en: Copied to the clipboard, zh: 已复制到剪贴板}
  - {en: Thanks for rating this page, zh: 感谢你的评价}

dialogs:
  - heading: {en: Report a problem with this page, zh: 反馈本页问题}
    controls:
      - {kind: field, label: {en: What went wrong, zh: 问题描述}}
      - kind: select
        label: {en: Your version, zh: 所用版本}
        options: [{en: Latest release, zh: 最新版}, {en: An older release, zh: 旧版本}]
      - kind: checks
        label: {en: Kind of problem, zh: 问题类型}
        options: [{en: Out of date, zh: 内容过时}, {en: Hard to follow, zh: 难以理解}, {en: Broken link, zh: 链接失效}]
      - {kind: switch, label: {en: Tell me when it is fixed, zh: 修复后通知我}}
      - {kind: submit, label: {en: Send report, zh: 提交反馈}}

tables:
  # The manuals say "relay" for whichever of these they are about.
  programs: [spoold, ferrymq, hopwire, quayd, tidebus, postern, skiffq, weirgate, runnel, sluiced]

  manuals:
    - title: {en: Installation, zh: 安装}
      headings:
        - {en: Requirements, zh: 环境要求}
        - {en: From a package, zh: 通过安装包安装}
        - {en: Checking the result, zh: 验证安装}
      paragraphs:
        - en: >-
            You need a 64-bit system with at least 2 GB of memory. Version 3 no longer runs on older kernels, so check
            yours first.
          zh: 需要64位系统和至少2GB内存。从第3版起不再支持旧内核，请先确认内核版本。
        - en: Unpack the archive anywhere and put the binary on your path. Nothing else is written until the first run.
          zh: 将压缩包解压到任意目录，并把可执行文件加入 PATH。首次运行前不会写入其他文件。
        - en: "If the command is not found, open a new terminal so that the change to your path takes effect."
          zh: 如果提示找不到命令，请重新打开终端，使环境变量生效。
      samples:
        - |
          $ uname -rm
          6.1.0-18 x86_64
        - |
          $ tar xzf relay-3.2.1-linux.tar.gz
          $ sudo install relay /usr/local/bin/
        - |
          $ relay --version
          relay 3.2.1
    - title: {en: Configuration, zh: 配置}
      headings:
        - {en: The settings file, zh: 配置文件}
        - {en: Environment variables, zh: 环境变量}
        - {en: Reloading, zh: 重新加载}
      paragraphs:
        - en: >-
            Settings are read from relay.toml in the working directory. Every key is optional, and an unknown key is
            an error.
          zh: 程序从工作目录下的 relay.toml 读取配置。所有配置项均可省略，出现未知的配置项会报错。
        - en: >-
            A variable overrides the file. Its name is the section and the key in capitals, joined by an underscore.
          zh: 环境变量的优先级高于配置文件，变量名由大写的节名和键名以下划线连接而成。
        - en: Most changes apply without a restart. The listening address is the exception.
          zh: 除监听地址外，大多数修改无需重启即可生效。
      samples:
        - |
          [server]
          listen = "127.0.0.1:7400"
          workers = 4

          [log]
          level = "info"
        - |
          $ RELAY_LOG_LEVEL=debug relay serve
        - |
          $ relay reload
          reloaded 2 changed keys
    - title: {en: Backup and restore, zh: 备份与恢复}
      headings: [{en: Taking a snapshot, zh: 创建快照}, {en: On a schedule, zh: 定时备份}, {en: Restoring, zh: 恢复}]
      paragraphs:
        - en: A snapshot is consistent even while the server is taking writes. Do not copy the data folder by hand.
          zh: 即使服务正在写入，快照也能保证数据一致。请勿直接复制数据目录。
        - en: There is no built-in scheduler. This line takes a snapshot each night and keeps the last fourteen.
          zh: 程序不自带定时功能。下面的配置会每晚备份一次，并保留最近14份。
        - en: Stop the server first. Restoring replaces all current data and cannot be undone.
          zh: 请先停止服务。恢复会覆盖现有的全部数据，且无法撤销。
      samples:
        - |
          $ relay snapshot /backups
          wrote /backups/0412.snap (184 MB)
        - |
          30 2 * * *  relay snapshot /backups --keep 14
        - |
          $ relay stop
          $ relay restore /backups/0412.snap
    - title: {en: Upgrading from 2.x, zh: 从 2.x 升级}
      headings:
        - {en: Before you begin, zh: 升级之前}
        - {en: Renamed options, zh: 更名的选项}
        - {en: Migrating the data, zh: 迁移数据}
      paragraphs:
        - en: >-
            Upgrade to the last 2.x release and fix any warnings that it prints. Each of them is an error in version
            3.
          zh: 请先升级到 2.x 的最后一个版本，并处理所有警告。这些警告在第3版中都会变成错误。
        - en: Durations now need a unit. A bare number used to mean seconds in some places and milliseconds in others.
          zh: 时长现在必须带单位。此前不带单位的数字有时表示秒，有时表示毫秒。
        - en: The migration takes about a minute for each gigabyte. It is safe to interrupt and run again.
          zh: 迁移每GB数据约需一分钟，中断后可以重新执行。
      samples:
        - |
          $ relay check --strict
        - |
          - timeout = 30
          + request_timeout = "30s"
        - |
          $ relay migrate
          3 of 3 steps done
    - title: {en: Logging, zh: 日志}
      headings:
        - {en: Where logs go, zh: 输出位置}
        - {en: Rotation, zh: 日志切割}
        - {en: Following one request, zh: 跟踪单个请求}
      paragraphs:
        - en: Logs are written to standard error unless you name a file. The folder must already exist.
          zh: 日志默认输出到标准错误，也可以指定文件，所在目录需事先创建。
        - en: A new file is started when the current one reaches the limit. The oldest is then deleted.
          zh: 当前文件达到上限后会新建文件，并删除最旧的一个。
        - en: "Each line carries the id of its request, which is also sent back in a header."
          zh: 每行日志都带有请求编号，该编号也会通过响应头返回。
      samples:
        - |
          [log]
          file = "/var/log/relay/main.log"
        - |
          [log.rotate]
          max_mb = 100
          keep = 7
        - |
          $ relay logs --request 7f3a9c
          10:41:07 accepted
          10:41:08 delivered
    - title: {en: Access tokens, zh: 访问令牌}
      headings:
        - {en: Creating a token, zh: 创建令牌}
        - {en: Expiry, zh: 有效期}
        - {en: Revoking, zh: 吊销}
      paragraphs:
        - en: A token is shown once and only its hash is stored. Give each client its own.
          zh: 令牌只显示一次，服务端仅保存其哈希值。建议每个客户端单独创建。
        - en: Tokens last for ninety days by default. A warning is logged during the last week.
          zh: 令牌默认90天后过期，最后一周会在日志中提醒。
        - en: "Revoking takes effect at once, and closes any connection that uses the token."
          zh: 吊销立即生效，使用该令牌的连接会被断开。
      samples:
        - |
          $ relay token add billing --scope publish
        - |
          $ relay token list
          billing   publish   61 days left
        - |
          $ relay token revoke billing
          closed 2 connections
    - title: {en: Retries, zh: 失败重试}
      headings:
        - {en: How often, zh: 重试间隔}
        - {en: When it gives up, zh: 放弃之后}
        - {en: Sending again, zh: 重新投递}
      paragraphs:
        - en: "A failed delivery is tried again after one second, and the wait doubles each time."
          zh: 投递失败后1秒重试，之后每次等待时间加倍。
        - en: "After the last attempt the message is set aside, with the error that it met."
          zh: 最后一次仍失败的消息会连同错误信息一起转存。
        - en: "Once the cause is fixed, put them back in the queue. They keep their order."
          zh: 排除故障后可将其放回队列，顺序保持不变。
      samples:
        - |
          [retry]
          attempts = 8
          longest_wait = "5m"
        - |
          $ relay failed
          3 messages, oldest 2h
        - |
          $ relay failed --requeue
          queued 3 messages

  chapters:
    - {en: Introduction, zh: 简介}
    - {en: First steps, zh: 快速上手}
    - {en: Command line, zh: 命令行}
    - {en: Plugins, zh: 插件}
    - {en: Security, zh: 安全}
    - {en: Performance, zh: 性能调优}
    - {en: Known issues, zh: 已知问题}
    - {en: Contributing, zh: 参与贡献}

  site_names:
    - {en: "{brand} Docs", zh: "{brand}开放平台"}
    - {en: Ferrule Docs, zh: FerruleDocs}
    - {en: "{brand} Dev", zh: "{brand}开发者"}
    - {en: Paylark API, zh: 付雀文档}

  product_names: [{en: Docs, zh: 文档}, {en: Developers, zh: 开放平台}]

  guest_actions: [sign_in, sign_up]

  guides:
    - {title: {en: Create a project, zh: 创建项目}, resource: projects, area: {en: Basics, zh: 基础}}
    - {title: {en: Invite your team, zh: 邀请团队成员}, resource: members, area: {en: Basics, zh: 基础}}
    - {title: {en: Send a first request, zh: 发送第一个请求}, resource: requests, area: {en: Basics, zh: 基础}}
    - {title: {en: Page through results, zh: 分页获取结果}, resource: pages, area: {en: Basics, zh: 基础}}
    - {title: {en: Handle errors, zh: 处理错误}, resource: errors, area: {en: Basics, zh: 基础}}
    - {title: {en: Use the sandbox, zh: 使用沙箱}, resource: sandboxes, area: {en: Basics, zh: 基础}}
    - {title: {en: Label resources, zh: 给资源打标签}, resource: labels, area: {en: Basics, zh: 基础}}
    - {title: {en: Choose a region, zh: 选择地域}, resource: regions, area: {en: Basics, zh: 基础}}
    - {title: {en: Rotate access keys, zh: 轮换访问密钥}, resource: keys, area: {en: Security, zh: 安全}}
    - {title: {en: Define roles, zh: 定义角色}, resource: roles, area: {en: Security, zh: 安全}}
    - {title: {en: Set up single sign-on, zh: 配置单点登录}, resource: logins, area: {en: Security, zh: 安全}}
    - {title: {en: Read the audit trail, zh: 查看审计记录}, resource: audits, area: {en: Security, zh: 安全}}
    - {title: {en: Restrict by network, zh: 按网络限制访问}, resource: networks, area: {en: Security, zh: 安全}}
    - {title: {en: Verify signatures, zh: 校验签名}, resource: signatures, area: {en: Security, zh: 安全}}
    - {title: {en: Renew certificates, zh: 续期证书}, resource: certs, area: {en: Security, zh: 安全}}
    - {title: {en: Expire idle sessions, zh: 让闲置会话过期}, resource: sessions, area: {en: Security, zh: 安全}}
    - {title: {en: Upload large files, zh: 上传大文件}, resource: uploads, area: {en: Storage, zh: 存储}}
    - {title: {en: Schedule backups, zh: 定时备份}, resource: backups, area: {en: Storage, zh: 存储}}
    - {title: {en: Restore a snapshot, zh: 恢复快照}, resource: snapshots, area: {en: Storage, zh: 存储}}
    - {title: {en: Migrate a schema, zh: 迁移表结构}, resource: schemas, area: {en: Storage, zh: 存储}}
    - {title: {en: Build an index, zh: 建立索引}, resource: indexes, area: {en: Storage, zh: 存储}}
    - {title: {en: Export to CSV, zh: 导出为 CSV}, resource: exports, area: {en: Storage, zh: 存储}}
    - {title: {en: Add a read replica, zh: 添加只读副本}, resource: replicas, area: {en: Storage, zh: 存储}}
    - {title: {en: Archive cold data, zh: 归档冷数据}, resource: archives, area: {en: Storage, zh: 存储}}
    - {title: {en: Deploy from a branch, zh: 从分支部署}, resource: deploys, area: {en: Hosting, zh: 托管}}
    - {title: {en: Roll back a release, zh: 回滚发布}, resource: releases, area: {en: Hosting, zh: 托管}}
    - {title: {en: Attach a domain, zh: 绑定域名}, resource: domains, area: {en: Hosting, zh: 托管}}
    - {title: {en: Scale on demand, zh: 按需扩容}, resource: instances, area: {en: Hosting, zh: 托管}}
    - {title: {en: Cache at the edge, zh: 边缘缓存}, resource: caches, area: {en: Hosting, zh: 托管}}
    - {title: {en: Run nightly jobs, zh: 运行夜间任务}, resource: jobs, area: {en: Hosting, zh: 托管}}
    - {title: {en: Redirect old paths, zh: 重定向旧路径}, resource: redirects, area: {en: Hosting, zh: 托管}}
    - {title: {en: Split traffic, zh: 分配流量}, resource: routes, area: {en: Hosting, zh: 托管}}
    - {title: {en: Receive webhooks, zh: 接收回调}, resource: webhooks, area: {en: Events, zh: 事件}}
    - {title: {en: Retry failed deliveries, zh: 重试失败的投递}, resource: deliveries, area: {en: Events, zh: 事件}}
    - {title: {en: Drain a queue, zh: 排空队列}, resource: queues, area: {en: Events, zh: 事件}}
    - {title: {en: Stream logs, zh: 实时读取日志}, resource: logs, area: {en: Events, zh: 事件}}
    - {title: {en: Alert on slow calls, zh: 慢调用告警}, resource: alerts, area: {en: Events, zh: 事件}}
    - {title: {en: Trace a request, zh: 追踪请求链路}, resource: traces, area: {en: Events, zh: 事件}}
    - {title: {en: Chart custom metrics, zh: 绘制自定义指标}, resource: metrics, area: {en: Events, zh: 事件}}
    - {title: {en: Replay past messages, zh: 重放历史消息}, resource: messages, area: {en: Events, zh: 事件}}

  options:
    - {name: page_size, description: {en: Results in each page, zh: 每页结果数}, usual: 20, most: 100}
    - {name: timeout_s, description: {en: Seconds to wait, zh: 等待的秒数}, usual: 30, most: 600}
    - {name: max_retries, description: {en: Tries after a failure, zh: 失败后重试次数}, usual: 3, most: 10}
    - {name: backoff_ms, description: {en: Pause between tries, zh: 重试间隔}, usual: 250, most: 60000}
    - {name: batch_size, description: {en: Entries sent together, zh: 每批条目数}, usual: 100, most: 1000}
    - {name: cache_ttl, description: {en: Life of a cached reply, zh: 缓存有效期}, usual: 300, most: 86400}
    - {name: pool_size, description: {en: Open connections, zh: 连接池大小}, usual: 10, most: 200}
    - {name: max_depth, description: {en: Levels to expand, zh: 展开的层数}, usual: 1, most: 4}
    - {name: rate_limit, description: {en: Calls each second, zh: 每秒调用次数}, usual: 50, most: 500}
    - {name: idle_s, description: {en: Time before closing, zh: 空闲关闭时间}, usual: 60, most: 3600}
    - {name: workers, description: {en: Parallel tasks, zh: 并行任务数}, usual: 4, most: 64}
    - {name: keep_days, description: {en: Days of history, zh: 历史保留天数}, usual: 90, most: 365}
    - {name: chunk_kb, description: {en: Size of each part, zh: 分块大小}, usual: 512, most: 8192}
    - {name: prefetch, description: {en: Pages loaded ahead, zh: 预取页数}, usual: 0, most: 5}
    - {name: max_fields, description: {en: Fields in each entry, zh: 每条的字段数}, usual: 25, most: 250}
    - {name: jitter_ms, description: {en: Random extra delay, zh: 随机附加延迟}, usual: 80, most: 5000}

  areas:
    - {en: All topics, zh: 全部主题}
    - {en: Accounts, zh: 账号}
    - {en: Databases, zh: 数据库}
    - {en: Networking, zh: 网络}
    - {en: Monitoring, zh: 监控}
    - {en: Automation, zh: 自动化}
    - {en: Testing, zh: 测试}

  intros:
    - en: >-
        This guide takes you from an empty project to a working setup. You need an account and a recent client library.
      zh: 本指南带你从空项目开始，一步步完成配置。你需要一个账号和较新的客户端库。
    - en: You can do this from the console or from code. The steps below use code, so that they are easy to repeat.
      zh: 这项操作可以在控制台完成，也可以通过代码完成。下文使用代码，便于重复执行。
    - en: The defaults suit most teams. Read on to learn what happens behind the scenes and when to change them.
      zh: 默认配置适合大多数团队。下文说明其工作原理，以及何时需要调整。

  notes:
    - {en: Changes can take a minute to reach every region., zh: 更改可能需要一分钟才能同步到所有地域。}
    - {en: Only project owners can do this in production., zh: 只有项目所有者能在生产环境执行此操作。}
    - {en: Sandbox data is cleared every Sunday., zh: 沙箱数据每周日清空。}

  steps:
    - {en: Test in the sandbox, zh: 在沙箱中测试}
    - {en: Review who has access, zh: 检查访问权限}
    - {en: Set a spending limit, zh: 设置费用上限}
    - {en: Write down a way back, zh: 准备回退方案}
    - {en: Tell your on-call team, zh: 通知值班同事}

  advice:
    - en: If a call is refused, check that the key belongs to the same project and has not expired.
      zh: 如果调用被拒绝，请确认密钥属于同一项目且尚未过期。
    - en: Slow replies usually mean that a page is too large. Ask for fewer entries and follow the cursor.
      zh: 响应缓慢通常是因为单页过大。请减少条目数，并使用游标翻页。
    - en: Every reply carries a request number. Quote it when you write to support.
      zh: 每个响应都带有请求编号，联系技术支持时请附上。
    - en: Calls over the limit are not queued. Wait for the stated time, then try again.
      zh: 超出限额的调用不会排队，请等待提示的时间后重试。

composed:
  guides:
    - over: words_resources
      rows:
        - {title: {en: "About {things}", zh: "{things}概述"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Create {things}", zh: "创建{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "List and filter {things}", zh: "查询{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Update {things}", zh: "修改{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Delete {things}", zh: "删除{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Import {things}", zh: "导入{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Troubleshoot {things}", zh: "{things}故障排查"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Limits on {things}", zh: "{things}使用限制"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Monitor {things}", zh: "监控{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Migrate {things}", zh: "迁移{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Share {things}", zh: "共享{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Restore {things}", zh: "恢复{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Audit {things}", zh: "{things}审计"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Naming {things}", zh: "{things}命名规范"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Pricing for {things}", zh: "{things}计费说明"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "{Things} FAQ", zh: "{things}常见问题"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "{Things} in the CLI", zh: "用命令行管理{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Tag {things}", zh: "为{things}分组"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Copy {things}", zh: "复制{things}"}, resource: "{resource}", area: "{area}"}
        - {title: {en: "Test {things}", zh: "调试{things}"}, resource: "{resource}", area: "{area}"}
