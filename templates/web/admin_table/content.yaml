layouts: [console, filters, inspector, wide, query]

effects:
  view:
    icon: eye
    label: {en: View, zh: 查看}
    intents:
      en: ["Open the record for {item}", "View the details of {item}"]
      zh: ["查看{item}的记录", "查看{item}的详情"]
  edit:
    icon: pencil
    label: {en: Edit, zh: 编辑}
    intents:
      en: ["Edit {item}", "Edit the record for {item}"]
      zh: ["编辑{item}", "修改{item}的信息"]
  delete:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: ["Delete {item}", "Delete the record for {item}"]
      zh: ["删除{item}", "删掉{item}这条记录"]
  duplicate:
    icon: copy
    label: {en: Duplicate, zh: 复制}
    intents:
      en: ["Duplicate {item}", "Make a copy of the record for {item}"]
      zh: ["复制{item}这条记录", "给{item}创建副本"]
  write:
    icon: mail
    label: {en: Email, zh: 发邮件}
    intents:
      en: ["Email {item}", "Send an email to {item}"]
      zh: ["给{item}发邮件", "写邮件给{item}"]
  pick:
    icon: check
    label: {en: Select, zh: 选择}
    intents:
      en: ["Check the box for {item}", "Tick the {item} row"]
      zh: ["勾选{item}", "勾选{item}这一行"]
  unpick:
    icon: check
    label: {en: Deselect, zh: 取消选择}
    intents:
      en: ["Uncheck the box for {item}", "Deselect {item}"]
      zh: ["取消勾选{item}", "取消选中{item}这一行"]
  pick_all:
    icon: check
    label: {en: Select all, zh: 全选}
    intents:
      en: [Select all rows, Check every row]
      zh: [选中所有行, 勾选全部记录]
  delete_picked:
    icon: trash
    label: {en: Delete selected, zh: 删除所选}
    intents:
      en: [Delete the selected rows, Delete all checked records]
      zh: [删除选中的记录, 批量删除勾选的行]
  row_menu:
    icon: ellipsis
    label: {en: More, zh: 更多}
    intents:
      en: ["Show more actions for {item}", "Open the actions menu for {item}"]
      zh: ["查看{item}的更多操作", "打开{item}的操作菜单"]
  archive:
    icon: archive
    label: {en: Archive, zh: 归档}
    intents:
      en: [Archive this record, Move this record to the archive]
      zh: [归档这条记录, 把这条记录归档]
  link:
    icon: link
    label: {en: Copy link, zh: 复制链接}
    intents:
      en: [Copy the link to this record, Copy this record's link]
      zh: [复制这条记录的链接, 复制记录链接]
  flag:
    icon: flag
    label: {en: Flag for review, zh: 标记待复核}
    intents:
      en: [Flag this record for review, Mark this record for review]
      zh: [把这条记录标为待复核, 标记这条记录待复核]
  history:
    icon: clock
    label: {en: Change history, zh: 变更记录}
    intents:
      en: [View this record's change history, See who changed this record]
      zh: [查看这条记录的变更历史, 看看谁改过这条记录]
  create:
    icon: plus
    label: {en: New, zh: 新建}
    intents:
      en: [Create a new record, Add a record]
      zh: [新建记录, 添加一条新记录]
  import:
    icon: upload
    label: {en: Import, zh: 导入}
    intents:
      en: [Import records, Import rows from a file]
      zh: [导入记录, 从文件批量导入]
  export:
    icon: download
    label: {en: Export, zh: 导出}
    intents:
      en: [Export the table, Export these rows]
      zh: [导出表格, 把这张表导出]
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents:
      en: [Print the table, Print this list]
      zh: [打印表格, 把列表打印出来]
  columns:
    icon: sliders-horizontal
    label: {en: Table options, zh: 表格选项}
    intents:
      en: [Open the table options, Change how the table is displayed]
      zh: [打开表格选项, 调整表格的显示方式]
  by_status:
    icon: funnel
    label: {en: Status, zh: 状态}
    intents:
      en: [Filter by status, Filter the records by status]
      zh: [按状态筛选, 按状态筛选记录]
  page_size:
    icon: list
    label: {en: Page size, zh: 每页条数}
    intents:
      en: [Change the rows per page, Show more rows per page]
      zh: [修改每页条数, 让每页多显示几行]
  reset:
    icon: x
    label: {en: Reset, zh: 重置}
    intents:
      en: [Reset the filters, Clear all filters]
      zh: [重置筛选条件, 清除所有筛选]
  automations:
    icon: zap
    label: {en: Automations, zh: 自动化}
    intents:
      en: [Set up an automation, Open automations]
      zh: [设置自动化规则, 打开自动化]

nav:
  - {label: {en: Home, zh: 工作台}, icon: house}
  - {label: {en: Records, zh: 数据管理}, icon: table}
  - {label: {en: Approvals, zh: 审批}, icon: clipboard}
  - {label: {en: Reports, zh: 报表}, icon: chart-column}
  - {label: {en: Schedule, zh: 日程}, icon: calendar}
  - {label: {en: Documents, zh: 文档}, icon: folder}
  - {label: {en: Roles, zh: 角色权限}, icon: key}
  - {label: {en: Automations, zh: 自动化}, icon: zap, effect: automations}
  - {label: {en: Locations, zh: 网点}, icon: map-pin}

actions: [notifications, help, settings, language]

search_hints:
  - {en: Search this table, zh: 在表格中搜索}
  - {en: Name or number, zh: 名称或编号}
  - {en: Find a record, zh: 查找记录}

toasts:
  - {en: Record updated, zh: 记录已更新}
  - {en: Owner changed, zh: 负责人已变更}

dialogs:
  - heading: {en: Transfer ownership, zh: 移交负责人}
    controls:
      - {kind: field, label: {en: New owner, zh: 接手人}}
      - kind: select
        label: {en: Reason, zh: 原因}
        options: [{en: Reorganization, zh: 组织调整}, {en: Workload, zh: 工作量}, {en: Absence, zh: 休假}]
      - kind: checks
        label: {en: Also move, zh: 一并移交}
        options: [{en: Open tasks, zh: 未完成任务}, {en: Attachments, zh: 附件}, {en: Reminders, zh: 提醒}]
      - {kind: submit, label: {en: Transfer, zh: 移交}}
  - heading: {en: Save this view, zh: 保存视图}
    controls:
      - {kind: field, label: {en: View name, zh: 视图名称}}
      - kind: radios
        label: {en: Visible to, zh: 可见范围}
        options: [{en: Only me, zh: 仅自己}, {en: My team, zh: 本团队}, {en: Everyone, zh: 所有人}]
      - {kind: switch, label: {en: Open it by default, zh: 设为默认}}
      - {kind: switch, label: {en: Keep the sort order, zh: 保留排序}}
      - {kind: submit, label: {en: Save, zh: 保存}}

drawers:
  - heading: {en: Access rules, zh: 访问规则}
    controls:
      - kind: radios
        label: {en: Who may open it, zh: 谁可以访问}
        options: [{en: Admins, zh: 管理员}, {en: Managers, zh: 主管}, {en: All staff, zh: 全员}]
      - kind: checks
        label: {en: They may, zh: 允许}
        options: [{en: Comment, zh: 评论}, {en: Approve, zh: 审批}, {en: Reassign, zh: 转派}]
      - {kind: field, label: {en: Expires on, zh: 到期日}}
      - {kind: switch, label: {en: Mask sensitive fields, zh: 隐藏敏感字段}}
      - {kind: submit, label: {en: Apply rules, zh: 应用规则}}

tables:
  undoable:
    - {en: Two records were merged, zh: 已合并两条记录}

  site_names:
    - {en: Ledgerra, zh: 账拓ERP}
    - {en: "{brand} ERP", zh: "{brand}进销存"}
    - {en: OrdoDesk, zh: 序多后台}
    - {en: StockHeron, zh: 仓鹭云}
    - {en: Backlane Pro, zh: BacklanePro}
    - {en: TallyForge, zh: 数砧管理}
    - {en: "{who} Wholesale", zh: "{brand}商贸"}

  sub_pages:
    - {en: Current, zh: 当前记录}
    - {en: Pending review, zh: 待审核}
    - {en: By owner, zh: 按负责人}
    - {en: By branch, zh: 按网点}

  product_names: [{en: Admin, zh: 管理后台}, {en: Console, zh: 控制台}, {en: ERP, zh: ERP}, {en: Back Office, zh: 运营平台}]

  kinds:
    - heading: {en: Employees, zh: 员工管理}
      noun: person
      first_column: {en: Name, zh: 姓名}
      create_label: {en: Add employee, zh: 新增员工}
      kind: staff
    - heading: {en: Customers, zh: 客户管理}
      noun: account
      first_column: {en: Company, zh: 公司}
      create_label: {en: New customer, zh: 新建客户}
      kind: clients
    - heading: {en: Suppliers, zh: 供应商}
      noun: row
      first_column: {en: Supplier, zh: 名称}
      create_label: {en: Add supplier, zh: 新增供应商}
      kind: vendors
    - heading: {en: Sales orders, zh: 销售订单}
      noun: order
      first_column: {en: Order, zh: 订单号}
      create_label: {en: New order, zh: 新建订单}
      kind: orders

  # A column holds money, a count, a percent or a date from `low` to `high`, a person, or a row of the table that it
  # names. A record's `plan`, `units` (seats or items) and `worth` follow from each other.
  columns:
    - {heading: {en: Department, zh: 部门}, holds: departments, low: 0, high: 0, kind: staff}
    - {heading: {en: Start date, zh: 入职日期}, holds: date, low: -2400, high: -100, kind: staff}
    - {heading: {en: Monthly pay, zh: 月薪}, holds: money, low: 2400, high: 9000, kind: staff}
    - {heading: {en: Leave days, zh: 剩余假期}, holds: count, low: 2, high: 30, kind: staff}
    - {heading: {en: Utilization, zh: 工时利用率}, holds: percent, low: 45, high: 99, kind: staff}
    - {heading: {en: Hours logged, zh: 登记工时}, holds: count, low: 60, high: 190, kind: staff}
    - {heading: {en: Plan, zh: 套餐}, holds: plan, low: 0, high: 0, kind: clients}
    - {heading: {en: Seats, zh: 席位数}, holds: units, low: 0, high: 0, kind: clients}
    - {heading: {en: Contract value, zh: 合同额}, holds: worth, low: 0, high: 0, kind: clients}
    - {heading: {en: Renewal, zh: 续约日期}, holds: date, low: 5, high: 360, kind: clients}
    - {heading: {en: Owner, zh: 负责人}, holds: person, low: 0, high: 0, kind: clients}
    - {heading: {en: Usage, zh: 使用率}, holds: percent, low: 8, high: 99, kind: clients}
    - {heading: {en: Contact, zh: 联系人}, holds: person, low: 0, high: 0, kind: vendors}
    - {heading: {en: Payable, zh: 应付款}, holds: money, low: 200, high: 40000, kind: vendors}
    - {heading: {en: On-time rate, zh: 准时率}, holds: percent, low: 55, high: 99, kind: vendors}
    - {heading: {en: Last delivery, zh: 最近到货}, holds: date, low: -200, high: 0, kind: vendors}
    - {heading: {en: Shipments, zh: 供货批次}, holds: count, low: 3, high: 600, kind: vendors}
    - {heading: {en: Terms, zh: 账期}, holds: terms, low: 0, high: 0, kind: vendors}
    - {heading: {en: Customer, zh: 客户}, holds: person, low: 0, high: 0, kind: orders}
    - {heading: {en: Placed, zh: 下单日期}, holds: date, low: -90, high: 0, kind: orders}
    - {heading: {en: Amount, zh: 金额}, holds: worth, low: 0, high: 0, kind: orders}
    - {heading: {en: Items, zh: 件数}, holds: units, low: 0, high: 0, kind: orders}
    - {heading: {en: Channel, zh: 渠道}, holds: channels, low: 0, high: 0, kind: orders}
    - {heading: {en: Discount, zh: 折扣率}, holds: percent, low: 2, high: 40, kind: orders}

  # With `days`, the record's date lies between the two.
  statuses:
    - {label: {en: Active, zh: 在职}, tone: good, kind: staff, days: []}
    - {label: {en: On leave, zh: 休假}, tone: warn, kind: staff, days: []}
    - {label: {en: Probation, zh: 试用期}, tone: link, kind: staff, days: [-85, -3]}
    - {label: {en: Active, zh: 合作中}, tone: good, kind: clients, days: []}
    - {label: {en: Trial, zh: 试用}, tone: link, kind: clients, days: [2, 30]}
    - {label: {en: Overdue, zh: 欠费}, tone: bad, kind: clients, days: [-45, -2]}
    - {label: {en: Approved, zh: 已准入}, tone: good, kind: vendors, days: []}
    - {label: {en: Pending, zh: 待审核}, tone: warn, kind: vendors, days: []}
    - {label: {en: Suspended, zh: 已暂停}, tone: bad, kind: vendors, days: [-300, -60]}
    - {label: {en: Paid, zh: 已付款}, tone: good, kind: orders, days: [-3, 0]}
    - {label: {en: Packing, zh: 备货中}, tone: warn, kind: orders, days: [-4, -1]}
    - {label: {en: Shipped, zh: 已发货}, tone: link, kind: orders, days: [-60, -3]}
    - {label: {en: Refunded, zh: 已退款}, tone: bad, kind: orders, days: [-90, -10]}

  firms:
    - {en: Alder Freight, zh: 赤杨货运}
    - {en: Basalt Labs, zh: 玄岩实验室}
    - {en: Copperfen Foods, zh: 铜泽食品}
    - {en: Dunlin Media, zh: 滨鹬传媒}
    - {en: Elmshade Dental, zh: 榆荫口腔}
    - {en: Foxmoor Textiles, zh: 狐原纺织}
    - {en: Gullwick Marine, zh: 鸥湾船务}
    - {en: Hazelmere Print, zh: 榛湖印务}
    - {en: Inkwell Legal, zh: 墨池法务}
    - {en: Jadecliff Tea, zh: 翠崖茶业}
    - {en: Kestrel Optics, zh: 红隼光学}
    - {en: Larchway Timber, zh: 落松木业}
    - {en: Millrace Energy, zh: 水磨能源}
    - {en: Nettlebay Farms, zh: 荨湾农场}
    - {en: Osprey Tooling, zh: 鱼鹰模具}
    - {en: Plover Travel, zh: 金鸻旅行}
    - {en: Quarrydale Stone, zh: 石谷建材}
    - {en: Reedling Audio, zh: 苇莺音响}
    - {en: Saltgrass Dairy, zh: 盐草乳业}
    - {en: Ternfield Glass, zh: 燕野玻璃}
    - {en: Umberly Paints, zh: 赭色涂料}
    - {en: Vetchwood Paper, zh: 野豌纸业}
    - {en: Wagtail Cycles, zh: 鹡鸰车业}
    - {en: Yarrowby Health, zh: 蓍草健康}
    - {en: Zinnia Ceramics, zh: 百日菊陶瓷}
    - {en: Ashcombe Steel, zh: 梣谷钢铁}
    - {en: Birchlow Books, zh: 桦坡图书}
    - {en: Cloverby Bakery, zh: 苜蓿烘焙}
    - {en: Dewmoor Water, zh: 露原水务}
    - {en: Egret Packaging, zh: 白鹭包装}
    - {en: Flintlow Motors, zh: 燧石电机}
    - {en: Gorsehill Solar, zh: 荆丘光伏}
    - {en: Heronby Hotels, zh: 苍鹭酒店}
    - {en: Ivywell Design, zh: 藤泉设计}
    - {en: Jackdaw Games, zh: 寒鸦游戏}
    - {en: Kelpside Fishery, zh: 海藻渔业}
    - {en: Linnet Apparel, zh: 朱雀服饰}
    - {en: Marram Plastics, zh: 沙草塑业}
    - {en: Nuthatch Data, zh: 林雀数据}
    - {en: Orchid Vale Spa, zh: 兰谷养生}
    - {en: Pipit Robotics, zh: 云鹨机器人}
    - {en: Rowanby Cable, zh: 花楸线缆}

  branches:
    - {en: North, zh: 华北}
    - {en: South, zh: 华南}
    - {en: East, zh: 华东}
    - {en: West, zh: 西部}
    - {en: Central, zh: 华中}
    - {en: Northeast, zh: 东北}
    - {en: Southwest, zh: 西南}
    - {en: Northwest, zh: 西北}
    - {en: Harbor, zh: 港区}
    - {en: Uptown, zh: 新城}
    - {en: Downtown, zh: 老城}
    - {en: Valley, zh: 河谷}
    - {en: Coast, zh: 沿海}
    - {en: Overseas, zh: 海外}

  departments:
    - {en: Finance, zh: 财务部}
    - {en: Design, zh: 设计部}
    - {en: Sales, zh: 销售部}
    - {en: Support, zh: 客服部}
    - {en: Research, zh: 研发部}

  terms:
    - {en: Prepaid, zh: 预付}
    - {en: On receipt, zh: 货到付款}
    - {en: Monthly, zh: 月结}

  # A seat costs `price` dollars a year.
  plans:
    - {name: {en: Starter, zh: 入门版}, least_seats: 2, most_seats: 10, price: 60}
    - {name: {en: Team, zh: 团队版}, least_seats: 11, most_seats: 75, price: 108}
    - {name: {en: Business, zh: 商业版}, least_seats: 76, most_seats: 600, price: 144}

  channels:
    - {en: Website, zh: 官网}
    - {en: Phone, zh: 电话}
    - {en: Retail, zh: 门店}
    - {en: Reseller, zh: 经销商}

  labels:
    - {en: Priority, zh: 重点}
    - {en: Follow-up, zh: 待跟进}
    - {en: Verified, zh: 已核实}
    - {en: Incomplete, zh: 资料不全}
    - {en: Internal, zh: 内部}
    - {en: Legacy, zh: 历史数据}

  spans:
    - {en: Any time, zh: 不限}
    - {en: Today, zh: 今天}
    - {en: This week, zh: 本周}
    - {en: This month, zh: 本月}
    - {en: This year, zh: 今年}

  views:
    - {en: All, zh: 全部}
    - {en: Recent, zh: 最近更新}
    - {en: Mine, zh: 我负责的}
    - {en: Starred, zh: 已关注}
    - {en: Drafts, zh: 草稿}

  tallies:
    - {en: Added this month, zh: 本月新增}
    - {en: Awaiting review, zh: 等待审核}
    - {en: Changed this week, zh: 本周变更}
    - {en: Missing details, zh: 信息缺失}
    - {en: Assigned to me, zh: 分配给我}

composed:
  firms:
    - over: words_place_names
      rows:
        - {en: "{it} Logistics", zh: "{it}物流"}
        - {en: "{it} Dental", zh: "{it}口腔"}
        - {en: "{it} & Sons", zh: "{it}商行"}
        - {en: "{it} Foods Ltd", zh: "{it}食品"}
        - {en: "{it} Systems", zh: "{it}科技"}
        - {en: "{it} Capital", zh: "{it}资本"}
        - {en: "{it} Motors", zh: "{it}汽车"}
        - {en: "{it} Media LLC", zh: "{it}传媒"}
        - {en: "{it} Supply Co.", zh: "{it}供应链"}
        - {en: "{it} Engineering", zh: "{it}工程"}
        - {en: "{it} Academy", zh: "{it}教育"}
        - {en: "{it} Group", zh: "{it}集团"}
