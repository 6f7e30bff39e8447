is_tool: true
layouts: [whiteboard, flow, process]
skip_states: [scroll, drawer]

effects:
  decision:
    icon: diamond
    label: {en: Decision, zh: 判断}
    intents:
      en: [Draw a diamond, Add a decision shape]
      zh: [画一个菱形, 添加判断节点]
  connect:
    icon: arrow-right
    label: {en: Connector, zh: 连接线}
    intents:
      en: [Connect two shapes with an arrow, Draw an arrow between two shapes]
      zh: [用箭头连接两个图形, 画一条带箭头的连接线]
  freehand:
    icon: pencil
    label: {en: Draw, zh: 画笔}
    intents:
      en: [Draw freehand, Do a freehand sketch]
      zh: [手绘线条, 切换到手绘工具]
  erase:
    icon: eraser
    label: {en: Eraser, zh: 橡皮擦}
    intents:
      en: [Erase a stroke, Erase part of the drawing]
      zh: [擦掉一笔, 擦除画错的地方]
  sticky:
    icon: sticky-note
    label: {en: Sticky note, zh: 便签}
    intents:
      en: [Put a sticky note on the board, Add a sticky note]
      zh: [在画布上贴一张便签, 添加便签]
  lasso:
    icon: lasso
    label: {en: Lasso, zh: 套索}
    intents:
      en: [Select shapes with the lasso, Lasso a few shapes]
      zh: [用套索圈出几个图形, 用套索选择]
  store:
    icon: database
    label: {en: Data store, zh: 数据存储}
    intents:
      en: [Add a database shape, Add a database to the diagram]
      zh: [添加数据库图形, 在图里加一个数据库]
  fit:
    icon: maximize
    label: {en: Fit to screen, zh: 适应屏幕}
    intents:
      en: [Fit the whole diagram in view, Zoom to fit]
      zh: [让整张图都显示出来, 缩放到适合屏幕的大小]
  remove:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: [Delete the selected shape, Remove the selection]
      zh: [删除选中的图形, 删掉选中的内容]
  lock_shape:
    icon: lock
    label: {en: Lock, zh: 锁定}
    intents:
      en: [Lock the selected shape, Lock the shape in place]
      zh: [锁定选中的图形, 固定图形的位置]
  export:
    icon: download
    label: {en: Export, zh: 导出}
    intents:
      en: [Download the diagram, Export this as a file]
      zh: [下载这张图, 把图导出为文件]
  import:
    icon: upload
    label: {en: Import, zh: 导入}
    intents:
      en: [Load a diagram from my computer, Import a file]
      zh: [从电脑导入一张图, 导入文件]
  arrange:
    icon: wand-sparkles
    label: {en: Auto layout, zh: 自动布局}
    intents:
      en: [Clean up the layout automatically, Auto-arrange the shapes]
      zh: [自动整理布局, 让图形自动排列]
  overview:
    icon: map
    label: {en: Minimap, zh: 缩略图}
    intents:
      en: [Show the minimap, Open the minimap]
      zh: [显示缩略图, 打开画布的小地图]
  activate:
    icon: zap
    label: {en: Activate, zh: 启用}
    intents:
      en: [Activate this flow, Turn the workflow on]
      zh: [启用这个流程, 启用工作流]
  trial:
    icon: play
    label: {en: Test run, zh: 试运行}
    intents:
      en: [Test the flow, Do a test run of the workflow]
      zh: [把流程试跑一遍, 测试运行工作流]
  trace:
    icon: bug
    label: {en: Debug, zh: 调试}
    intents:
      en: [Open the debug messages, Debug the flow]
      zh: [查看调试信息, 调试这个流程]

tools:
  - {name: {en: File, zh: 文件}, effects: [open_file, save, export, print]}
  - {name: {en: History, zh: 历史}, effects: [undo, redo]}
  - {name: {en: Clipboard, zh: 剪贴板}, effects: [cut, copy, paste, remove]}
  - {name: {en: Zoom, zh: 缩放}, effects: [zoom_in, zoom_out, fit]}
  - {name: {en: Align, zh: 对齐}, effects: [edges_left, edges_right, edges_top, edges_bottom, arrange]}
  - {name: {en: Style, zh: 样式}, effects: [fill, bold, italic, text_color]}
  - {name: {en: Canvas, zh: 画布}, effects: [grid, snap, rulers, overview, lock_shape]}

menus:
  - name: {en: File, zh: 文件}
    entries:
      - new_file
      - open_file
      - {en: Recent, zh: 最近使用}
      - "-"
      - save
      - {en: Make a copy…, zh: 创建副本…}
      - "-"
      - {en: Page setup…, zh: 页面设置…}
      - print
  - {name: {en: Edit, zh: 编辑}, entries: [undo, redo, "-", cut, copy, paste, "-", {en: Select all, zh: 全选}, find]}
  - name: {en: Arrange, zh: 排列}
    entries:
      - {en: Bring to front, zh: 置于顶层}
      - {en: Send to back, zh: 置于底层}
      - "-"
      - {en: Distribute, zh: 分布}
      - turn_right
      - flip_across
      - "-"
      - {en: Group, zh: 组合}
      - {en: Ungroup, zh: 取消组合}
      - lock_shape

last_menus:
  - name: {en: View, zh: 视图}
    entries: [{en: Compact mode, zh: 紧凑模式}, {en: Show status bar, zh: 显示状态栏}, "-", {en: Reset layout, zh: 重置布局}]
  - name: {en: Help, zh: 帮助}
    entries: [help, {en: Keyboard shortcuts, zh: 快捷键}, {en: Release notes, zh: 版本说明}, "-", {en: About, zh: 关于}]

submenus:
  - name: {en: Recent, zh: 最近使用}
    entries: [{en: Today, zh: 今天}, {en: Last week, zh: 上周}, "-", {en: Forget history, zh: 清空记录}]
  - {name: {en: Distribute, zh: 分布}, entries: [{en: Horizontally, zh: 水平分布}, {en: Vertically, zh: 垂直分布}]}

context_menus:
  - entries:
      - cut
      - copy
      - paste
      - "-"
      - {en: Bring to front, zh: 置于顶层}
      - {en: Send to back, zh: 置于底层}
      - {en: Distribute, zh: 分布}
      - "-"
      - lock_shape
      - remove

properties:
  - heading: {en: Geometry, zh: 位置和大小}
    controls:
      - {kind: number, label: X, key: x}
      - {kind: number, label: Y, key: y}
      - {kind: number, label: {en: Width, zh: 宽度}, key: width}
      - {kind: number, label: {en: Height, zh: 高度}, key: height}
      - {kind: number, label: {en: Angle, zh: 角度}, low: 0, high: 0, unit: °}
  - heading: {en: Stroke, zh: 描边}
    controls:
      - {kind: number, label: {en: Thickness, zh: 粗细}, key: thickness, unit: px}
      - {kind: select, label: {en: Pattern, zh: 线型}, key: pattern}
      - {kind: slider, label: {en: Opacity, zh: 不透明度}, options: [100]}
      - {kind: check, label: {en: Shadow, zh: 阴影}, key: shadow}
  - heading: {en: Execution, zh: 执行}
    controls:
      - {kind: number, label: {en: Retries, zh: 重试次数}, low: 0, high: 5}
      - {kind: number, label: {en: Timeout, zh: 超时}, options: [10, 30, 60, 120], unit: s}
      - {kind: check, label: {en: Async, zh: 后台执行}}

dialogs:
  - heading: {en: Page setup, zh: 页面设置}
    controls:
      - {kind: select, label: {en: Paper size, zh: 纸张大小}, options: [A4, A3, Letter]}
      - {kind: radios, label: {en: Orientation, zh: 方向}, options: [{en: Portrait, zh: 纵向}, {en: Landscape, zh: 横向}]}
      - {kind: submit, label: {en: Apply, zh: 应用}}

toasts: [{en: All changes saved, zh: 所有更改已保存}]

tables:
  undoable: [{en: 2 shapes moved, zh: 已移动 2 个图形}, {en: Connection removed, zh: 已删除连线}]

  site_names:
    - {en: Flowmere, zh: 流陌绘图}
    - NodeQuilt
    - {en: Boxline, zh: 框线白板}
    - {en: Sketchloom, zh: 织图}

  product_names: [{en: Flow, zh: 流程}, {en: Board, zh: 白板}, {en: Studio, zh: 设计器}]

  node_kinds:
    - name: {en: Triggers, zh: 触发器}
      kinds: [{en: schedule, zh: 定时}, {en: webhook, zh: 回调}, {en: form entry, zh: 表单提交}, {en: new file, zh: 文件到达}]
    - name: {en: Logic, zh: 逻辑}
      kinds:
        - {en: condition, zh: 条件}
        - {en: loop, zh: 循环}
        - {en: wait, zh: 等待}
        - {en: merge, zh: 合并}
        - {en: map fields, zh: 字段映射}
    - name: {en: Data, zh: 数据}
      kinds: [{en: query, zh: 查询}, {en: parse CSV, zh: 解析CSV}, {en: deduplicate, zh: 去重}, {en: aggregate, zh: 聚合}]
    - name: {en: Output, zh: 输出}
      kinds:
        - {en: email, zh: 邮件}
        - {en: HTTP call, zh: HTTP请求}
        - {en: write log, zh: 写日志}
        - {en: chat message, zh: 群消息}

  processes:
    - name: {en: Expense approval, zh: 费用报销}
      steps:
        - {en: Submit claim, zh: 提交申请}
        - {en: Check receipts, zh: 核对票据}
        - {en: Manager review, zh: 主管审批}
        - {en: Book the cost, zh: 入账}
        - {en: Pay employee, zh: 打款}
        - {en: Ask for details, zh: 补充材料}
        - {en: Reject claim, zh: 驳回}
    - name: {en: New hire, zh: 新人入职}
      steps:
        - {en: Sign contract, zh: 签订合同}
        - {en: Create accounts, zh: 开通账号}
        - {en: Order laptop, zh: 申领电脑}
        - {en: First-day tour, zh: 入职引导}
        - {en: 30-day review, zh: 满月面谈}
        - {en: Chase documents, zh: 催交材料}
        - {en: Assign mentor, zh: 指定导师}
    - name: {en: Refund request, zh: 退款处理}
      steps:
        - {en: Log request, zh: 登记申请}
        - {en: Find order, zh: 查找订单}
        - {en: Inspect goods, zh: 验货}
        - {en: Issue refund, zh: 发起退款}
        - {en: Notify buyer, zh: 通知买家}
        - {en: Offer exchange, zh: 建议换货}
        - {en: Close case, zh: 结案}
    - name: {en: Release process, zh: 发布流程}
      steps:
        - {en: Merge branch, zh: 合并分支}
        - {en: Run tests, zh: 运行测试}
        - {en: Build image, zh: 构建镜像}
        - {en: Stage rollout, zh: 灰度发布}
        - {en: Announce, zh: 发布公告}
        - {en: Fix failures, zh: 修复问题}
        - {en: Roll back, zh: 回滚}
    - name: {en: Lead intake, zh: 线索跟进}
      steps:
        - {en: Capture form, zh: 收集表单}
        - {en: Score lead, zh: 线索评分}
        - {en: Assign rep, zh: 分配销售}
        - {en: Book demo, zh: 预约演示}
        - {en: Send offer, zh: 发送报价}
        - {en: Add to mailing, zh: 加入邮件列表}
        - {en: Mark as lost, zh: 标记流失}
    - name: {en: Incident response, zh: 故障响应}
      steps:
        - {en: Alert fires, zh: 触发告警}
        - {en: Page on-call, zh: 通知值班}
        - {en: Assess impact, zh: 评估影响}
        - {en: Apply fix, zh: 实施修复}
        - {en: Write review, zh: 复盘}
        - {en: Escalate, zh: 升级处理}
        - {en: Update status, zh: 更新公告}
    - name: {en: Purchasing, zh: 采购流程}
      steps:
        - {en: Raise request, zh: 提出需求}
        - {en: Get quotes, zh: 询价}
        - {en: Choose vendor, zh: 选定供应商}
        - {en: Place order, zh: 下单}
        - {en: Receive goods, zh: 收货}
        - {en: Revise budget, zh: 调整预算}
        - {en: Cancel request, zh: 撤销申请}
    - name: {en: Nightly import, zh: 夜间同步}
      steps:
        - {en: Fetch files, zh: 拉取文件}
        - {en: Validate rows, zh: 校验数据}
        - {en: Convert units, zh: 单位换算}
        - {en: Load table, zh: 写入数据表}
        - {en: Send report, zh: 发送报告}
        - {en: Quarantine, zh: 隔离异常}
        - {en: Alert owner, zh: 通知负责人}
    - name: {en: Article review, zh: 稿件审核}
      steps:
        - {en: Draft text, zh: 撰写初稿}
        - {en: Check facts, zh: 事实核查}
        - {en: Copy-edit, zh: 文字编辑}
        - {en: Pick images, zh: 配图}
        - {en: Schedule post, zh: 排期发布}
        - {en: Return to author, zh: 退回作者}
        - {en: Shelve, zh: 暂缓}
    - name: {en: Leave request, zh: 请假审批}
      steps:
        - {en: Pick dates, zh: 选择日期}
        - {en: Check balance, zh: 核对余额}
        - {en: Team lead signs, zh: 组长审批}
        - {en: Update rota, zh: 更新排班}
        - {en: Confirm, zh: 通知本人}
        - {en: Suggest dates, zh: 建议改期}
        - {en: Decline, zh: 不予批准}
    - name: {en: Repair job, zh: 维修工单}
      steps:
        - {en: Take in device, zh: 接收设备}
        - {en: Diagnose, zh: 检测故障}
        - {en: Quote price, zh: 报价}
        - {en: Replace part, zh: 更换零件}
        - {en: Hand back, zh: 交还客户}
        - {en: Order spares, zh: 订购备件}
        - {en: Recycle, zh: 报废回收}
    - name: {en: Loan application, zh: 贷款审批}
      steps:
        - {en: Apply online, zh: 在线申请}
        - {en: Verify identity, zh: 核验身份}
        - {en: Credit check, zh: 征信查询}
        - {en: Draw up terms, zh: 拟定合同}
        - {en: Pay out, zh: 放款}
        - {en: Manual review, zh: 人工复核}
        - {en: Refuse, zh: 拒绝}
