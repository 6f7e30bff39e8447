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
  toasts_in_status:
    - {en: Check your inbox to confirm, zh: 请查收确认邮件}

  toasts_in_logs:
    - {en: Log stream reconnected, zh: 日志流已重新连接}
    - {en: Line copied, zh: 已复制该行日志}

  toasts_in_containers:
    - {en: Container restarted, zh: 容器已重启}
    - {en: Image pulled, zh: 镜像拉取完成}

  site_names:
    - {en: Watchmoth, zh: 夜蛾监控}
    - {en: NodeLantern, zh: 灯节点}
    - {en: Uptrel, zh: 稳哨运维}
    - {en: PodWarden, zh: 舱卫}
    - {en: "{brand} Ops", zh: "{brand}运维"}

  graphs:
    - {title: {en: CPU usage, zh: CPU 使用率}, unit: "%", step: 25, shape: drifting}
    - {title: {en: Memory, zh: 内存}, unit: G, step: 4, shape: sawtooth}
    - {title: {en: Requests per second, zh: 每秒请求数}, unit: "", step: 150, shape: swell}
    - {title: {en: Latency p95, zh: P95 延迟}, unit: ms, step: 200, shape: spiky}
    - {title: {en: Disk writes, zh: 磁盘写入}, unit: M, step: 20, shape: bursts}
    - {title: {en: Open connections, zh: 连接数}, unit: "", step: 50, shape: steps}
    - {title: {en: Network in, zh: 入站流量}, unit: M, step: 30, shape: swell}
    - {title: {en: Queue depth, zh: 队列长度}, unit: "", step: 10, shape: bursts}
    - {title: {en: Load average, zh: 系统负载}, unit: "", step: 1, shape: drifting}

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

  log_sources: [api, mailer, search, db]

  log_lines:
    - {service: db, level: INFO, source: checkpointer, text: "checkpoint complete: wrote {n} buffers"}
    - {service: db, level: INFO, source: vacuum, text: "table public.events: removed {id} dead rows"}
    - {service: db, level: INFO, source: conn, text: "authorized: user=app database=shop pid={id}"}
    - {service: db, level: DEBUG, source: wal, text: "archived 0000000100000A{id}"}
    - {service: db, level: WARN, source: lock, text: "process {id} still waiting for ShareLock after 1000 ms"}
    - {service: db, level: ERROR, source: exec, text: "duplicate key value violates unique constraint users_email_key"}
    - {service: search, level: INFO, source: index, text: "flushed segment _{id} with {n} docs"}
    - {service: search, level: INFO, source: query, text: "took={n}ms hits={id} index=products_v7"}
    - {service: search, level: INFO, source: merge, text: "merged 6 segments in {n}ms"}
    - {service: search, level: DEBUG, source: gc, text: "young collection freed {n}mb"}
    - {service: search, level: WARN, source: disk, text: "low watermark [85%] exceeded on node-02"}
    - {service: search, level: ERROR, source: bulk, text: "doc {id} rejected: mapper_parsing_exception [price]"}
    - {service: mailer, level: INFO, source: smtpd, text: "connect from relay-2.corp.internal[10.2.0.14]"}
    - {service: mailer, level: INFO, source: qmgr, text: "{id}F: from=<billing@example.com>, size={n}12, nrcpt=1"}
    - {service: mailer, level: INFO, source: smtp, text: "{id}F: status=sent (250 2.0.0 queued), delay=0.{n}"}
    - {service: mailer, level: INFO, source: qmgr, text: "{id}F: removed"}
    - {service: mailer, level: WARN, source: smtp, text: "{id}A: status=deferred (451 4.7.1 greylisted)"}
    - {service: mailer, level: DEBUG, source: dkim, text: "signed d=example.com s=mail2"}
    - {service: api, level: INFO, source: http, text: "GET /health 200 {n}ms"}
    - {service: api, level: INFO, source: http, text: "GET /api/orders?page=2 200 {n}ms"}
    - {service: api, level: INFO, source: http, text: "POST /api/cart/items 201 {n}ms"}
    - {service: api, level: INFO, source: http, text: "GET /api/orders/{id} 200 {n}ms"}
    - {service: api, level: INFO, source: worker, text: "job {id} send_receipt done in {n}ms"}
    - {service: api, level: DEBUG, source: cache, text: "miss key=user:{id}"}
    - {service: api, level: DEBUG, source: db, text: pool size=12 idle=9 waiting=0}
    - {service: api, level: INFO, source: auth, text: "token refreshed uid={id}"}
    - {service: api, level: WARN, source: db, text: "slow query (1{n}ms): SELECT * FROM order_lines WHERE sku LIKE $1"}
    - {service: api, level: WARN, source: http, text: GET /favicon.ico 404 1ms}
    - {service: api, level: ERROR, source: worker, text: "job {id} failed: connection reset by peer, retry 1/5"}
