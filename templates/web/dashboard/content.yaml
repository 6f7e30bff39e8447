layouts: [overview, columns, wall, report, single]

effects:
  expand:
    icon: maximize
    label: {en: Full screen, zh: 全屏}
    intents:
      en: ["View the {item} chart full screen", "Enlarge the {item} chart"]
      zh: ["全屏查看{item}图表", "把{item}图表放大"]
  save_chart:
    icon: download
    label: {en: Download, zh: 下载}
    intents:
      en: ["Download the {item} chart", "Save the {item} chart as a file"]
      zh: ["下载{item}图表", "把{item}图表下载下来"]
  hide_chart:
    icon: eye-off
    label: {en: Hide, zh: 隐藏}
    intents:
      en: ["Hide the {item} chart", "Stop showing the {item} chart"]
      zh: ["隐藏{item}图表", "把{item}图表隐藏起来"]
  pin:
    icon: pin
    label: {en: Pin, zh: 置顶}
    intents:
      en: ["Pin {item}", "Pin {item} to the top"]
      zh: ["置顶{item}", "把{item}置顶"]
  watch:
    icon: bell
    label: {en: Watch, zh: 订阅提醒}
    intents:
      en: ["Get alerts for {item}", "Turn on alerts for {item}"]
      zh: ["订阅{item}的提醒", "给{item}开启变动提醒"]
  open_report:
    icon: external-link
    label: {en: Open, zh: 打开}
    intents:
      en: ["Open {item} in a new window", "Open {item} in a new tab"]
      zh: ["在新窗口打开{item}", "用新标签页打开{item}"]
  finish:
    icon: check
    label: {en: Complete, zh: 完成}
    intents:
      en: ["Mark {item} as done", "Complete the task {item}"]
      zh: ["把{item}标为已完成", "把{item}这条待办勾掉"]
  drop_task:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: ["Delete the task {item}", "Remove {item} from my tasks"]
      zh: ["删除待办{item}", "把{item}这项待办删掉"]
  write:
    icon: message-circle
    label: {en: Message, zh: 发消息}
    intents:
      en: ["Message {item}", "Send a message to {item}"]
      zh: ["给{item}发消息", "发条消息给{item}"]
  call:
    icon: phone
    label: {en: Call, zh: 打电话}
    intents:
      en: ["Call {item}", "Give {item} a call"]
      zh: ["给{item}打电话", "电话联系{item}"]
  period:
    icon: calendar
    label: {en: Date range, zh: 时间范围}
    intents:
      en: [Change the date range, Pick a different time period]
      zh: [修改时间范围, 看另一个时间段的数据]
  filter:
    icon: funnel
    label: {en: Filter, zh: 筛选}
    intents:
      en: [Filter the data, Add a filter to the dashboard]
      zh: [筛选数据, 给看板加筛选条件]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: [Share this dashboard, Share the dashboard with a colleague]
      zh: [分享看板, 把看板分享给同事]
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents:
      en: [Print the dashboard, Print this page]
      zh: [打印看板, 把看板打印出来]
  add_widget:
    icon: plus
    label: {en: Add widget, zh: 添加组件}
    intents:
      en: [Add a widget, Add another chart to the dashboard]
      zh: [添加组件, 在看板上加一个图表]
  integrations:
    icon: link
    label: {en: Integrations, zh: 集成}
    intents:
      en: [Set up an integration, Connect another tool]
      zh: [设置集成, 接入第三方工具]
  members:
    icon: users
    label: {en: Members, zh: 成员}
    intents:
      en: [Manage the members, See who is in this workspace]
      zh: [管理成员, 查看工作区成员]
  api:
    icon: code
    label: {en: API, zh: 开发接口}
    intents:
      en: [Open the API page, Find the developer API]
      zh: [查看开发接口, 打开API页面]

nav:
  - {label: {en: Overview, zh: 概览}, icon: gauge}
  - {label: {en: Trends, zh: 趋势}, icon: chart-line}
  - {label: {en: Goals, zh: 目标}, icon: flag}
  - {label: {en: Forecasts, zh: 预测}, icon: chart-pie}
  - {label: {en: Experiments, zh: 实验}, icon: lightbulb}
  - {label: {en: Library, zh: 资料库}, icon: folder}
  - {label: {en: Members, zh: 成员}, icon: users, effect: members}
  - {label: {en: Integrations, zh: 集成}, icon: link, effect: integrations}
  - {label: {en: API, zh: 开发接口}, icon: code, effect: api}

actions: [help, settings, language, messages]

search_hints:
  - {en: Search metrics, zh: 搜索指标}
  - {en: Find a report, zh: 查找报表}
  - {en: Jump to…, zh: 快速跳转…}

toasts:
  - {en: Board layout saved, zh: 看板布局已保存}
  - {en: Target updated, zh: 目标已更新}

dialogs:
  - heading: {en: Set a target, zh: 设定目标}
    controls:
      - {kind: field, label: {en: Target name, zh: 目标名称}}
      - {kind: field, label: {en: Value to reach, zh: 目标值}}
      - kind: radios
        label: {en: Measured, zh: 考核周期}
        options: [{en: Weekly, zh: 每周}, {en: Monthly, zh: 每月}, {en: Quarterly, zh: 每季度}]
      - {kind: switch, label: {en: Carry over any shortfall, zh: 未完成部分顺延}}
      - {kind: submit, label: {en: Save target, zh: 保存目标}}
  - heading: {en: Annotate the timeline, zh: 添加批注}
    controls:
      - {kind: field, label: {en: Headline, zh: 标题}}
      - kind: chips
        label: {en: Kind, zh: 类型}
        options: [{en: Launch, zh: 上线}, {en: Outage, zh: 故障}, {en: Holiday, zh: 节假日}]
      - {kind: note, label: {en: What happened, zh: 事件说明}}
      - {kind: switch, label: {en: Highlight it, zh: 突出显示}}
      - {kind: submit, label: {en: Save note, zh: 保存批注}}

drawers:
  - heading: {en: Chart style, zh: 图表样式}
    controls:
      - kind: chips
        label: {en: Shape, zh: 图形}
        options: [{en: Lines, zh: 折线}, {en: Bars, zh: 柱状}, {en: Areas, zh: 面积}]
      - kind: checks
        label: {en: Show, zh: 显示}
        options: [{en: Legend, zh: 图例}, {en: Gridlines, zh: 网格线}, {en: Data labels, zh: 数据标签}]
      - {kind: select, label: {en: Scale, zh: 刻度}, options: [{en: Linear, zh: 线性}, {en: Logarithmic, zh: 对数}]}
      - {kind: switch, label: {en: Smooth curves, zh: 平滑曲线}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

tables:
  deeds:
    - {en: "{who} set an alert on {what}", zh: "{who}为{what}设置了告警"}
    - {en: "{who} exported {what}", zh: "{who}导出了{what}"}
    - {en: "{who} left a note on {what}", zh: "{who}评论了{what}"}
    - {en: "Backfill finished for {what}", zh: "{what}的历史数据已补齐"}
    - {en: "{who} changed the goal for {what}", zh: "{who}调整了{what}的目标值"}

  undoable:
    - {en: Widget removed, zh: 组件已移除}

  site_names:
    - {en: Metrivo, zh: 数沃BI}
    - {en: ChartHeron, zh: 图鹭分析}
    - {en: "{brand} Insights", zh: "{brand}数据台"}
    - {en: PulseGrid, zh: 脉格看板}
    - {en: Statlane, zh: 数巷统计}
    - {en: Gaugewren, zh: 指南数}
    - {en: "{who} Group", zh: "{brand}集团"}

  sub_pages: [{en: Summary, zh: 总览}, {en: Real time, zh: 实时}, {en: By channel, zh: 按渠道}, {en: By team, zh: 按团队}]

  product_names: [{en: Analytics, zh: 数据中心}, {en: Insights, zh: 分析平台}, {en: BI, zh: BI}, {en: Admin, zh: 管理后台}]

  themes:
    - heading: {en: Site traffic, zh: 网站流量}
      table_title: {en: Top pages, zh: 热门页面}
      name_column: {en: Page, zh: 页面}
      first_measure: {en: Views, zh: 浏览量}
      second_measure: {en: Sign-ups, zh: 注册数}
      theme: web
    - heading: {en: Marketing results, zh: 营销效果}
      table_title: {en: Campaigns, zh: 推广活动}
      name_column: {en: Campaign, zh: 活动}
      first_measure: {en: Clicks, zh: 点击量}
      second_measure: {en: Leads, zh: 线索数}
      theme: ads
    - heading: {en: Store performance, zh: 店铺经营}
      table_title: {en: Best-selling lines, zh: 热销品类}
      name_column: {en: Category, zh: 品类}
      first_measure: {en: Units, zh: 销量}
      second_measure: {en: Returns, zh: 退货数}
      theme: shop
    - heading: {en: Service health, zh: 服务监控}
      table_title: {en: Services, zh: 服务列表}
      name_column: {en: Service, zh: 服务}
      first_measure: {en: Requests, zh: 请求数}
      second_measure: {en: Errors, zh: 错误数}
      theme: ops

  sources:
    - {name: {en: Landing page, zh: 落地页}, theme: web}
    - {name: {en: Pricing plans, zh: 套餐价格}, theme: web}
    - {name: {en: Getting started, zh: 新手入门}, theme: web}
    - {name: {en: Release notes, zh: 版本说明}, theme: web}
    - {name: {en: Case studies, zh: 客户案例}, theme: web}
    - {name: {en: Job openings, zh: 招聘职位}, theme: web}
    - {name: {en: Product tour, zh: 产品导览}, theme: web}
    - {name: {en: Contact form, zh: 联系表单}, theme: web}
    - {name: {en: Template gallery, zh: 模板中心}, theme: web}
    - {name: {en: Webinar replay, zh: 直播回放}, theme: web}
    - {name: {en: Company story, zh: 品牌故事}, theme: web}
    - {name: {en: Spring launch, zh: 春季首发}, theme: ads}
    - {name: {en: Back to school, zh: 开学季}, theme: ads}
    - {name: {en: Refer a friend, zh: 老带新}, theme: ads}
    - {name: {en: Holiday countdown, zh: 节日倒计时}, theme: ads}
    - {name: {en: Welcome series, zh: 新客欢迎}, theme: ads}
    - {name: {en: Win-back emails, zh: 沉睡召回}, theme: ads}
    - {name: {en: Podcast spots, zh: 播客口播}, theme: ads}
    - {name: {en: Student offer, zh: 学生优惠}, theme: ads}
    - {name: {en: Flash weekend, zh: 周末闪购}, theme: ads}
    - {name: {en: Anniversary sale, zh: 周年庆}, theme: ads}
    - {name: {en: Creator program, zh: 达人合作}, theme: ads}
    - {name: {en: Cookware, zh: 锅具}, theme: shop}
    - {name: {en: Bedding, zh: 床品}, theme: shop}
    - {name: {en: Footwear, zh: 鞋靴}, theme: shop}
    - {name: {en: Garden tools, zh: 园艺工具}, theme: shop}
    - {name: {en: Pet supplies, zh: 宠物用品}, theme: shop}
    - {name: {en: Stationery, zh: 文具}, theme: shop}
    - {name: {en: Skin care, zh: 护肤}, theme: shop}
    - {name: {en: Board games, zh: 桌游}, theme: shop}
    - {name: {en: Lighting, zh: 灯具}, theme: shop}
    - {name: {en: Camping gear, zh: 露营装备}, theme: shop}
    - {name: {en: Snacks, zh: 零食}, theme: shop}
    - {name: {en: Login gateway, zh: 登录网关}, theme: ops}
    - {name: {en: Image resizer, zh: 图片处理}, theme: ops}
    - {name: {en: Payment queue, zh: 支付队列}, theme: ops}
    - {name: {en: Query indexer, zh: 索引服务}, theme: ops}
    - {name: {en: Mail relay, zh: 邮件中继}, theme: ops}
    - {name: {en: Session cache, zh: 会话缓存}, theme: ops}
    - {name: {en: File storage, zh: 文件存储}, theme: ops}
    - {name: {en: Job scheduler, zh: 任务调度}, theme: ops}
    - {name: {en: Edge proxy, zh: 边缘代理}, theme: ops}
    - {name: {en: Log collector, zh: 日志采集}, theme: ops}
    - {name: {en: Video encoder, zh: 视频转码}, theme: ops}

  metrics:
    - {label: {en: Visitors, zh: 访客数}, icon: users, unit: count, typical: 48000, theme: web}
    - {label: {en: Sessions, zh: 会话数}, icon: globe, unit: count, typical: 71000, theme: web}
    - {label: {en: Return rate, zh: 回访率}, icon: repeat, unit: "%", typical: 38, theme: web}
    - {label: {en: Time on page, zh: 平均停留}, icon: clock, unit: s, typical: 64, theme: web}
    - {label: {en: Subscribers, zh: 订阅人数}, icon: user-plus, unit: count, typical: 2900, theme: web}
    - {label: {en: Scroll depth, zh: 阅读深度}, icon: book-open, unit: "%", typical: 58, theme: web}
    - {label: {en: Impressions, zh: 曝光量}, icon: eye, unit: count, typical: 410000, theme: ads}
    - {label: {en: Attributed sales, zh: 转化金额}, icon: wallet, unit: money, typical: 56000, theme: ads}
    - {label: {en: Open rate, zh: 打开率}, icon: inbox, unit: "%", typical: 31, theme: ads}
    - {label: {en: New customers, zh: 新客数}, icon: user-plus, unit: count, typical: 1400, theme: ads}
    - {label: {en: Conversion, zh: 转化率}, icon: zap, unit: "%", typical: 4, theme: ads}
    - {label: {en: Reach, zh: 触达人数}, icon: users, unit: count, typical: 92000, theme: ads}
    - {label: {en: Revenue, zh: 营业额}, icon: wallet, unit: money, typical: 94000, theme: shop}
    - {label: {en: Orders, zh: 订单量}, icon: package, unit: count, typical: 2100, theme: shop}
    - {label: {en: Basket size, zh: 客单价}, icon: shopping-bag, unit: money, typical: 72, theme: shop}
    - {label: {en: Gross margin, zh: 毛利率}, icon: tag, unit: "%", typical: 42, theme: shop}
    - {label: {en: Repeat buyers, zh: 复购人数}, icon: users, unit: count, typical: 760, theme: shop}
    - {label: {en: Shipped, zh: 已发货}, icon: truck, unit: count, typical: 1800, theme: shop}
    - {label: {en: Jobs done, zh: 完成任务数}, icon: check, unit: count, typical: 83000, theme: ops}
    - {label: {en: Cache hits, zh: 缓存命中率}, icon: zap, unit: "%", typical: 72, theme: ops}
    - {label: {en: Healthy nodes, zh: 健康节点}, icon: cloud, unit: count, typical: 140, theme: ops}
    - {label: {en: Free storage, zh: 剩余存储}, icon: archive, unit: "%", typical: 44, theme: ops}
    - {label: {en: Deployments, zh: 发布次数}, icon: layers, unit: count, typical: 56, theme: ops}
    - {label: {en: Connections, zh: 连接数}, icon: wifi, unit: count, typical: 9400, theme: ops}

  charts:
    - {title: {en: Daily readers, zh: 日均读者}, theme: web}
    - {title: {en: Organic visits, zh: 自然流量}, theme: web}
    - {title: {en: Mobile visits, zh: 移动端访问}, theme: web}
    - {title: {en: Referrals, zh: 外链引流}, theme: web}
    - {title: {en: Ad spend, zh: 广告花费}, theme: ads}
    - {title: {en: Cost per lead, zh: 线索成本}, theme: ads}
    - {title: {en: Trial starts, zh: 试用开通}, theme: ads}
    - {title: {en: Brand mentions, zh: 品牌声量}, theme: ads}
    - {title: {en: Net sales, zh: 净销售额}, theme: shop}
    - {title: {en: Refund volume, zh: 退款量}, theme: shop}
    - {title: {en: Foot traffic, zh: 到店客流}, theme: shop}
    - {title: {en: Stock turnover, zh: 库存周转}, theme: shop}
    - {title: {en: Response time, zh: 响应时间}, theme: ops}
    - {title: {en: Memory use, zh: 内存占用}, theme: ops}
    - {title: {en: Queue depth, zh: 队列长度}, theme: ops}
    - {title: {en: Bandwidth, zh: 带宽}, theme: ops}

  regions:
    - {en: North, zh: 华北}
    - {en: South, zh: 华南}
    - {en: East, zh: 华东}
    - {en: West, zh: 西部}
    - {en: Central, zh: 华中}
    - {en: Coast, zh: 沿海}
    - {en: Metro, zh: 城区}
    - {en: Overseas, zh: 海外}

  # The growth that goes with each state is in percent.
  states:
    - {label: {en: Rising, zh: 上升}, tone: good, least_growth: 6, most_growth: 40}
    - {label: {en: Flat, zh: 持平}, tone: warn, least_growth: -2, most_growth: 2}
    - {label: {en: Falling, zh: 下降}, tone: bad, least_growth: -20, most_growth: -4}
    - {label: {en: Surging, zh: 激增}, tone: link, least_growth: 41, most_growth: 90}

  tasks:
    - {en: Approve the budget, zh: 审批预算}
    - {en: Draft the monthly recap, zh: 起草月度总结}
    - {en: Check last week's dip, zh: 排查上周的下滑}
    - {en: Renew the data contract, zh: 续签数据合同}
    - {en: Brief the new analyst, zh: 给新分析师做介绍}
    - {en: Clean up old tags, zh: 清理旧标签}
    - {en: Plan the next quarter, zh: 规划下季度}
    - {en: Book the review meeting, zh: 预约复盘会}
    - {en: Audit the tracking, zh: 核查埋点}
    - {en: Collect survey answers, zh: 汇总问卷}
    - {en: Update the slides, zh: 更新汇报材料}

  periods:
    - {label: {en: Last 6 months, zh: 近6个月}, unit: month}
    - {label: {en: Last 4 weeks, zh: 近4周}, unit: week}
    - {label: {en: Last 7 days, zh: 近7天}, unit: day}

  views:
    - {en: Summary, zh: 汇总}
    - {en: Audience, zh: 受众}
    - {en: Channels, zh: 渠道}
    - {en: Retention, zh: 留存}
    - {en: Devices, zh: 设备}

composed:
  sources:
    - over: words_topics_of_work
      rows:
        - {name: {en: "{It} landing page", zh: "{it}落地页"}, theme: web}
        - {name: {en: "{It} case study", zh: "{it}案例页"}, theme: web}
        - {name: {en: "{It} FAQ", zh: "{it}问答页"}, theme: web}
        - {name: {en: "{It} guide", zh: "{it}指南"}, theme: web}
        - {name: {en: "{It} retargeting", zh: "{it}再营销"}, theme: ads}
        - {name: {en: "{It} search ads", zh: "{it}搜索推广"}, theme: ads}
        - {name: {en: "{It} newsletter", zh: "{it}邮件推广"}, theme: ads}
        - {name: {en: "{It} API", zh: "{it}接口"}, theme: ops}
        - {name: {en: "{It} worker", zh: "{it}后台任务"}, theme: ops}
        - {name: {en: "{It} database", zh: "{it}数据库"}, theme: ops}
    - over: words_gear
      rows:
        - {name: {en: "{Thing} parts", zh: "{thing}配件"}, theme: shop}
        - {name: {en: "{Thing} bundles", zh: "{thing}套装"}, theme: shop}
        - {name: {en: "{Thing} clearance", zh: "{thing}清仓"}, theme: shop}
