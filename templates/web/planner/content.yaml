is_tool: true
layouts: [month, gantt, board]
skip_states: [scroll, drawer]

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

toasts: [{en: Task rescheduled, zh: 任务已改期}, {en: Moved to next week, zh: 已移到下周}]

tables:
  site_names:
    - {en: "Projects", zh: "项目管理"}
    - {en: "Team Planner", zh: "团队协作"}
    - {en: "Schedule", zh: "工作计划"}

  product_names: [{en: Projects, zh: 项目}, {en: Planner, zh: 计划}, {en: Teams, zh: 协作}]

  stages:
    - {en: Backlog, zh: 待规划}
    - {en: To do, zh: 待处理}
    - {en: In progress, zh: 进行中}
    - {en: In review, zh: 评审中}
    - {en: Done, zh: 已完成}

  jobs:
    - {en: Risk review, zh: 风险评审}
    - {en: Budget review, zh: 预算评审}
    - {en: Site visit, zh: 现场勘查}
    - {en: Supplier call, zh: 供应商沟通}

composed:
  jobs:
    - over: words_topics_of_work
      rows:
        - {en: "{It} audit", zh: "{it}审计"}
        - {en: "{It} workshop", zh: "{it}研讨会"}
        - {en: "Draft {it} brief", zh: "起草{it}方案"}
        - {en: "{It} survey", zh: "{it}调研"}
        - {en: "Review {it} costs", zh: "核算{it}成本"}
        - {en: "{It} sync", zh: "{it}周会"}
        - {en: "Update {it} guide", zh: "更新{it}手册"}
        - {en: "{It} training", zh: "{it}培训"}
