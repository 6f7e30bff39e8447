layouts: [panels, containers, logs, status]
skip_states: [dialog, drawer]

effects:
  span:
    icon: clock
    label: {en: Time range, zh: 时间范围}
    intents: {en: [Change the time range, Look at a longer period], zh: [更改时间范围, 查看更长时间段的数据]}
  reread:
    icon: refresh-cw
    label: {en: Refresh, zh: 刷新}
    intents: {en: [Fetch the latest data, Refresh the data], zh: [获取最新数据, 刷新一下]}
  add_panel:
    icon: plus
    label: {en: Add panel, zh: 添加面板}
    intents: {en: [Add another graph, Add a panel to the dashboard], zh: [再加一张图表, 新增一个面板]}
  start:
    icon: play
    label: {en: Start, zh: 启动}
    intents: {en: ["Start {item}", "Start up {item}"], zh: ["启动{item}", "把{item}跑起来"]}
  halt:
    icon: circle-stop
    label: {en: Stop, zh: 停止}
    intents: {en: ["Stop {item}", "Shut {item} down"], zh: ["停止{item}", "把{item}停掉"]}
  shell:
    icon: terminal
    label: {en: Console, zh: 终端}
    intents:
      en: ["Open a shell in {item}", "Open a terminal in {item}"]
      zh: ["进入{item}的终端", "打开{item}的命令行"]
  drop:
    icon: trash
    label: {en: Remove, zh: 删除}
    intents: {en: ["Remove {item}", "Delete {item}"], zh: ["删除{item}", "移除{item}"]}
  level:
    icon: funnel
    label: {en: Level, zh: 级别}
    intents: {en: [Filter the log by severity, Show only errors], zh: [按级别筛选日志, 筛出错误日志]}
  save_log:
    icon: download
    label: {en: Download, zh: 下载}
    intents: {en: [Download the log, Save these lines to a file], zh: [下载日志, 把日志存成文件]}
  subscribe:
    icon: mail
    label: {en: Get updates, zh: 订阅通知}
    intents: {en: [Get notified about outages, Subscribe to incident updates], zh: [有故障时通知我, 订阅故障通知]}

nav:
  - {label: {en: Overview, zh: 概览}, icon: gauge}
  - {label: {en: Workloads, zh: 工作负载}, icon: package}
  - {label: {en: Volumes, zh: 存储卷}, icon: hard-drive}
  - {label: {en: Networks, zh: 网络}, icon: globe}
  - {label: {en: Images, zh: 镜像}, icon: layers}
  - {label: {en: Rules, zh: 告警规则}, icon: triangle-alert}
  - {label: {en: Logs, zh: 日志}, icon: list}
  - {label: {en: Users, zh: 用户}, icon: users}

actions: [help, settings]

toasts: [{en: Link to this view copied, zh: 已复制当前视图的链接}, {en: Data refreshed, zh: 数据已刷新}]

tables:
  site_names:
    - {en: Monitoring, zh: 监控中心}
    - {en: ops, zh: 运维平台}
    - {en: Cluster, zh: 容器管理}
    - {en: homelab, zh: 服务器面板}

  graphs:
    - {title: {en: CPU usage, zh: CPU 使用率}, unit: "%", step: 25}
    - {title: {en: Memory, zh: 内存}, unit: G, step: 4}
    - {title: {en: Requests per second, zh: 每秒请求数}, unit: "", step: 150}
    - {title: {en: Latency p95, zh: P95 延迟}, unit: ms, step: 200}
    - {title: {en: Disk writes, zh: 磁盘写入}, unit: M, step: 20}
    - {title: {en: Open connections, zh: 连接数}, unit: "", step: 50}
    - {title: {en: Network in, zh: 入站流量}, unit: M, step: 30}
    - {title: {en: Queue depth, zh: 队列长度}, unit: "", step: 10}
    - {title: {en: Load average, zh: 系统负载}, unit: "", step: 1}

  containers:
    - {name: proxy, image: "edge/proxy:1.27", port: 443}
    - {name: api-1, image: "shop/api:4.11.0", port: 8080}
    - {name: api-2, image: "shop/api:4.11.0", port: 8081}
    - {name: worker, image: "shop/worker:4.10.2", port: ""}
    - {name: db, image: "base/sql:16", port: 5432}
    - {name: cache, image: "base/kv:7-slim", port: 6379}
    - {name: mailer, image: "tools/smtp:latest", port: 1025}
    - {name: nightly-backup, image: "tools/backup:2.3", port: ""}
    - {name: search, image: "base/index:8.14", port: 9200}
    - {name: wiki, image: "apps/wiki:stable", port: 3000}
    - {name: old_test_2, image: "shop/api:dev", port: 8099}
    - {name: metrics, image: "ops/collector:0.98", port: 9090}

  services:
    - {en: Website, zh: 官网}
    - {en: Public API, zh: 开放接口}
    - {en: Login, zh: 登录服务}
    - {en: File uploads, zh: 文件上传}
    - {en: Email delivery, zh: 邮件发送}
    - {en: Payments, zh: 支付}
    - {en: Search, zh: 搜索}

  log_lines:
    - {level: INFO, source: http, text: "GET /health 200 {n}ms"}
    - {level: INFO, source: http, text: "GET /api/orders?page=2 200 {n}ms"}
    - {level: INFO, source: http, text: "POST /api/cart/items 201 {n}ms"}
    - {level: INFO, source: http, text: "GET /api/orders/{id} 200 {n}ms"}
    - {level: INFO, source: worker, text: "job {id} send_receipt done in {n}ms"}
    - {level: DEBUG, source: cache, text: "miss key=user:{id}"}
    - {level: DEBUG, source: db, text: pool size=12 idle=9 waiting=0}
    - {level: INFO, source: auth, text: "token refreshed uid={id}"}
    - {level: WARN, source: db, text: "slow query (1{n}ms): SELECT * FROM order_lines WHERE sku LIKE $1"}
    - {level: WARN, source: http, text: GET /favicon.ico 404 1ms}
    - {level: ERROR, source: worker, text: "job {id} failed: connection reset by peer, retry 1/5"}
