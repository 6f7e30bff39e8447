is_tool: true
layouts: [month, gantt, board]
skip_states: [scroll, drawer]
whole_texts: [plans]

effects:
  earlier:
    icon: chevron-left
    label: {en: Previous, zh: 上一页}
    intents:
      en: [Go back to the previous period, Show earlier dates]
      zh: [回到上一个时间段, 查看更早的日期]
  later:
    icon: chevron-right
    label: {en: Next, zh: 下一页}
    intents:
      en: [Go to the next period, Show later dates]
      zh: [翻到下一个时间段, 查看之后的日期]
  today:
    icon: calendar
    label: {en: Today, zh: 今天}
    intents:
      en: [Jump to the current date, Go back to today]
      zh: [跳到当前日期, 回到今天]
  create:
    icon: plus
    label: {en: New task, zh: 新建任务}
    intents:
      en: [Add a task to the plan, Create a task]
      zh: [在计划里添加任务, 创建任务]
  edit_task:
    icon: pencil
    label: {en: Edit, zh: 编辑}
    intents:
      en: [Edit the selected task, Change the details of this task]
      zh: [编辑选中的任务, 修改任务详情]
  drop_task:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: [Delete the selected task, Remove this task from the plan]
      zh: [删除选中的任务, 把任务从计划里去掉]
  depend:
    icon: link
    label: {en: Link tasks, zh: 关联任务}
    intents:
      en: [Link two tasks, Add a dependency]
      zh: [给任务设置依赖, 添加依赖关系]
  detach:
    icon: unlink
    label: {en: Unlink tasks, zh: 取消关联}
    intents:
      en: [Remove the dependency, Unlink the tasks]
      zh: [删除依赖关系, 取消任务之间的关联]
  milestone:
    icon: diamond
    label: {en: Milestone, zh: 里程碑}
    intents:
      en: [Add a milestone, Mark a key date in the plan]
      zh: [添加里程碑, 标记一个关键节点]
  demote:
    icon: list-indent-increase
    label: {en: Indent, zh: 降级}
    intents:
      en: [Make this a subtask, Indent the task]
      zh: [把它设为子任务, 把任务降一级]
  promote:
    icon: list-indent-decrease
    label: {en: Outdent, zh: 升级}
    intents:
      en: [Promote this subtask, Outdent the task]
      zh: [把这个子任务改成独立任务, 把任务升一级]
  assign:
    icon: user-plus
    label: {en: Assign, zh: 分配}
    intents:
      en: [Assign the task to someone, Assign this task]
      zh: [分配这个任务, 指派负责人]
  narrow:
    icon: funnel
    label: {en: Filter, zh: 筛选}
    intents:
      en: [Filter the tasks, Filter the plan]
      zh: [筛选任务, 筛选计划]
  export:
    icon: download
    label: {en: Export, zh: 导出}
    intents:
      en: [Download the plan, Export the schedule]
      zh: [下载计划, 导出日程]
  full_screen:
    icon: maximize
    label: {en: Full screen, zh: 全屏}
    intents:
      en: [View the plan full screen, Go full screen]
      zh: [全屏查看计划, 进入全屏]
  add_card:
    icon: plus
    label: {en: Add card, zh: 添加卡片}
    intents:
      en: ["Add a card to {item}", "Create a card in the {item} column"]
      zh: ["在{item}里添加卡片", "往{item}一栏新增卡片"]

tools:
  - {name: {en: Task, zh: 任务}, effects: [create, edit_task, drop_task, assign]}
  - {name: {en: History, zh: 历史}, effects: [undo, redo]}
  - {name: {en: Outline, zh: 层级}, effects: [promote, demote, depend, detach, milestone]}
  - {name: {en: View, zh: 视图}, effects: [zoom_in, zoom_out, narrow, full_screen]}
  - {name: {en: File, zh: 文件}, effects: [export, print]}

context_menus: [{entries: [edit_task, assign, {en: Priority, zh: 优先级}, "-", cut, copy, paste, "-", drop_task]}]

submenus:
  - name: {en: Priority, zh: 优先级}
    entries: [{en: Urgent, zh: 紧急}, {en: High, zh: 高}, {en: Normal, zh: 普通}, {en: Low, zh: 低}]

dialogs:
  - heading: {en: Working time, zh: 工作时间}
    controls:
      - {kind: select, label: {en: Week starts on, zh: 每周起始日}, options: [{en: Monday, zh: 周一}, {en: Sunday, zh: 周日}]}
      - {kind: field, label: {en: Hours a day, zh: 每日工时}, hint: 8}
      - kind: checks
        label: {en: Skip, zh: 跳过}
        options: [{en: Weekends, zh: 周末}, {en: Public holidays, zh: 法定节假日}]
      - {kind: submit, label: {en: OK, zh: 确定}}

toasts: [{en: All changes saved, zh: 所有更改已保存}]

tables:
  undoable: [{en: Task rescheduled, zh: 任务已改期}, {en: Moved to next week, zh: 已移到下周}]

  toasts_in_board:
    - {en: Card moved, zh: 卡片已移动}
    - {en: Card archived, zh: 卡片已归档}

  site_names:
    - {en: Plannock, zh: 排舟}
    - {en: TaskHeron, zh: 鹭办}
    - {en: Gantry PM, zh: 横道协作}
    - {en: Sprintwell, zh: 迭泉项目}

  product_names: [{en: Projects, zh: 项目}, {en: Planner, zh: 计划}, {en: Teams, zh: 协作}]

  stages:
    - {en: Backlog, zh: 待规划}
    - {en: To do, zh: 待处理}
    - {en: In progress, zh: 进行中}
    - {en: In review, zh: 评审中}
    - {en: Done, zh: 已完成}

  # A plan has four tasks in each of its phases.
  plans:
    - name: {en: Office move, zh: 办公室搬迁}
      key: MOV
      phases: [{en: Planning, zh: 筹备}, {en: Fit-out, zh: 装修}, {en: Move, zh: 搬迁}]
      tasks:
        - {en: Sign the new lease, zh: 签订新租约}
        - {en: Measure the third floor, zh: 测量三楼面积}
        - {en: Seating plan, zh: 工位规划}
        - {en: Get three removal quotes, zh: 搬家公司比价}
        - {en: Partition walls, zh: 隔断施工}
        - {en: Network cabling, zh: 综合布线}
        - {en: Fire inspection, zh: 消防验收}
        - {en: Furniture delivery, zh: 家具进场}
        - {en: Label and pack, zh: 贴标打包}
        - {en: Move the server rack, zh: 机柜迁移}
        - {en: Issue door badges, zh: 发放门禁卡}
        - {en: Hand back old keys, zh: 旧址退租}
    - name: {en: Mobile app 3.0, zh: App 3.0 改版}
      key: APP
      phases: [{en: Design, zh: 设计}, {en: Build, zh: 开发}, {en: Release, zh: 发布}]
      tasks:
        - {en: User interviews, zh: 用户访谈}
        - {en: Onboarding wireframes, zh: 新手引导原型}
        - {en: Dark theme tokens, zh: 深色模式色板}
        - {en: Design sign-off, zh: 设计评审}
        - {en: Passkey login, zh: 免密登录}
        - {en: Offline cache, zh: 离线缓存}
        - {en: Push settings screen, zh: 推送设置页}
        - {en: Fix crash on rotate, zh: 修复横屏崩溃}
        - {en: Regression run, zh: 回归测试}
        - {en: "Beta to 5% of users", zh: "灰度5%用户"}
        - {en: Store screenshots, zh: 商店截图}
        - {en: Submit for review, zh: 提交审核}
    - name: {en: Autumn trade fair, zh: 秋季展会}
      key: EXP
      phases: [{en: Booking, zh: 订展}, {en: Materials, zh: 物料}, {en: On site, zh: 现场}]
      tasks:
        - {en: Reserve stand B14, zh: 预订B14展位}
        - {en: Pay the deposit, zh: 支付定金}
        - {en: Book hotel rooms, zh: 预订酒店}
        - {en: Order power and Wi-Fi, zh: 申请电力和网络}
        - {en: Stand artwork, zh: 展台画面}
        - {en: Print 500 brochures, zh: 印制500份画册}
        - {en: Demo video, zh: 演示视频}
        - {en: Ship the samples, zh: 寄送样品}
        - {en: Build the stand, zh: 搭建展台}
        - {en: Staff briefing, zh: 人员培训}
        - {en: Customer dinner, zh: 客户晚宴}
        - {en: Follow up leads, zh: 跟进线索}
    - name: {en: Warehouse system, zh: 仓储系统上线}
      key: WMS
      phases: [{en: Analysis, zh: 调研}, {en: Set-up, zh: 实施}, {en: Go-live, zh: 上线}]
      tasks:
        - {en: Map the picking routes, zh: 梳理拣货动线}
        - {en: Clean the SKU list, zh: 清洗商品编码}
        - {en: Choose scanners, zh: 扫码枪选型}
        - {en: Agree the scope, zh: 确认需求范围}
        - {en: Import bin locations, zh: 导入库位}
        - {en: Link to accounts, zh: 对接财务系统}
        - {en: Print shelf labels, zh: 打印货架标签}
        - {en: Load test, zh: 压力测试}
        - {en: Train the night shift, zh: 夜班培训}
        - {en: Full stock count, zh: 全仓盘点}
        - {en: Cut-over weekend, zh: 周末切换}
        - {en: Retire the old tool, zh: 旧系统下线}
    - name: {en: Cafe refit, zh: 门店翻新}
      key: CAF
      phases: [{en: Permits, zh: 报批}, {en: Works, zh: 施工}, {en: Opening, zh: 开业}]
      tasks:
        - {en: Survey the site, zh: 现场勘查}
        - {en: Landlord approval, zh: 物业审批}
        - {en: Final drawings, zh: 施工图定稿}
        - {en: Pick a contractor, zh: 确定施工队}
        - {en: Strip out the counter, zh: 拆除吧台}
        - {en: Plumbing and wiring, zh: 水电改造}
        - {en: Lay the floor, zh: 铺地砖}
        - {en: Paint and signs, zh: 涂刷和招牌}
        - {en: Install the machines, zh: 设备安装}
        - {en: Hygiene inspection, zh: 卫生检查}
        - {en: Soft opening, zh: 试营业}
        - {en: Launch weekend, zh: 开业活动}
    - name: {en: Annual report, zh: 年度报告}
      key: REP
      phases: [{en: Figures, zh: 数据}, {en: Writing, zh: 撰写}, {en: Publishing, zh: 发布}]
      tasks:
        - {en: Close the ledgers, zh: 年终结账}
        - {en: Collect team numbers, zh: 收集各部门数据}
        - {en: "Auditor's visit", zh: 审计进场}
        - {en: Restate Q2, zh: 调整二季度数据}
        - {en: "Chair's letter", zh: 董事长致辞}
        - {en: Case studies, zh: 案例整理}
        - {en: Charts and tables, zh: 图表制作}
        - {en: Legal read-through, zh: 法务审阅}
        - {en: Layout proof, zh: 排版校样}
        - {en: Translation, zh: 英文翻译}
        - {en: Board approval, zh: 董事会审议}
        - {en: Send to print, zh: 交付印刷}

  meetings:
    - {en: Team sync, zh: 周会}
    - {en: Steering group, zh: 项目例会}
    - {en: Budget review, zh: 预算评审}
    - {en: Supplier call, zh: 供应商沟通}
    - {en: Retro, zh: 复盘会}
