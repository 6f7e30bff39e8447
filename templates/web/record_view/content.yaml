layouts: [invoice, ticket, person]
whole_texts: [tickets]
skip_states: [scroll, drawer]

effects:
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents: {en: [Print this, Print a copy], zh: [打印出来, 打印一份]}
  as_pdf:
    icon: download
    label: {en: Download PDF, zh: 下载 PDF}
    intents: {en: [Save it as a PDF, Download a copy], zh: [保存为PDF, 下载一份]}
  paid:
    icon: credit-card
    label: {en: Record payment, zh: 登记收款}
    intents: {en: [Record a payment, Log a payment], zh: [记录已收款, 登记一笔付款]}
  edit:
    icon: pencil
    label: {en: Edit, zh: 编辑}
    intents: {en: [Edit this record, Edit the details], zh: [编辑这条记录, 修改信息]}
  comment:
    icon: send
    label: {en: Add comment, zh: 发表回复}
    intents: {en: [Post my comment, Submit the reply I wrote], zh: [提交我的回复, 把写好的回复发出去]}
  assign:
    icon: user
    label: {en: Assignee, zh: 处理人}
    intents: {en: [Reassign this, Change the assignee], zh: [转给别人处理, 更换处理人]}
  urgency:
    icon: flag
    label: {en: Priority, zh: 优先级}
    intents: {en: [Raise the priority, Change the priority], zh: [调高优先级, 修改优先级]}
  deactivate:
    icon: lock
    label: {en: Deactivate, zh: 停用账号}
    intents: {en: ["Disable this person's account", Revoke their access], zh: [停用此人的账号, 取消其访问权限]}

nav:
  - {label: {en: Dashboard, zh: 工作台}, icon: gauge}
  - {label: {en: Customers, zh: 客户}, icon: briefcase}
  - {label: {en: Invoices, zh: 账单}, icon: file}
  - {label: {en: Tickets, zh: 工单}, icon: inbox}
  - {label: {en: People, zh: 人员}, icon: users}
  - {label: {en: Assets, zh: 资产}, icon: package}
  - {label: {en: Reports, zh: 报表}, icon: chart-column}
  - {label: {en: Calendar, zh: 日程}, icon: calendar}

tables:
  toasts_in_person:
    - {en: Staff record updated, zh: 员工档案已更新}
    - {en: Equipment return recorded, zh: 已登记资产归还}

  toasts_in_ticket:
    - {en: Reply posted, zh: 回复已发表}
    - {en: Ticket reassigned, zh: 工单已转派}

  toasts_in_invoice:
    - {en: Invoice sent to the customer, zh: 账单已发送给客户}
    - {en: Payment terms updated, zh: 付款期限已更新}

  requests:
    - {en: Second monitor flickers, zh: 副屏闪烁}
    - {en: Locked out after the holidays, zh: 假期回来账号被锁}
    - {en: Headset for the support desk, zh: 申请一副客服耳机}
    - {en: Shared calendar not syncing, zh: 共享日历不同步}
    - {en: Badge does not open the side door, zh: 门禁卡刷不开侧门}
    - {en: Laptop battery is swollen, zh: 笔记本电池鼓包}
    - {en: Mailbox is nearly full, zh: 邮箱快满了}
    - {en: Guest wifi for a workshop, zh: 培训需要访客网络}
    - {en: Restore a deleted folder, zh: 恢复误删的文件夹}
    - {en: Desk phone has no dial tone, zh: 座机没有拨号音}

  site_names:
    - {en: DeskOtter, zh: 獭答服务台}
    - {en: "{brand} Suite", zh: "{brand}办公"}
    - {en: Staffloom, zh: 织人事}
    - {en: Opsmere, zh: 事泊OA}

  charges:
    - {name: {en: Site survey, zh: 现场勘查}, price: 180}
    - {name: {en: "Network cabling, per point", zh: 网络布线（每点位）}, price: 45}
    - {name: {en: "Access point, ceiling mounted", zh: 吸顶式无线AP}, price: 129}
    - {name: {en: "Switch, 24 ports", zh: 24口交换机}, price: 310}
    - {name: {en: "Labor, per hour", zh: 人工费（每小时）}, price: 65}
    - {name: {en: Travel, zh: 差旅费}, price: 38}
    - {name: {en: Annual support, zh: 年度维保}, price: 540}

  tickets:
    - title: {en: Second floor printer prints blank pages, zh: 二楼打印机打出来是白纸}
      lines:
        - en: "Started this morning. Copying works, printing from a laptop does not."
          zh: 今天早上开始的。复印正常，用电脑打印不行。
        - {en: "Is it every laptop or only yours?", zh: 是所有电脑都这样，还是只有你的？}
        - {en: Mine and one other. Both updated last night., zh: 我和另一位同事的，昨晚都更新过系统。}
        - {en: "That will be the driver. I'll come up after lunch.", zh: 那应该是驱动的问题，我午饭后上来看。}
    - title: {en: Access to the finance folder for a new starter, zh: 新同事申请财务共享文件夹权限}
      lines:
        - en: She starts on Monday and needs read access to last year too.
          zh: 她下周一入职，去年的资料也需要只读权限。
        - {en: "I need her manager's approval first. Copied in.", zh: 需要部门负责人先审批，已抄送。}
        - {en: Approved., zh: 同意。}
    - title: {en: VPN drops every ten minutes, zh: VPN 每十分钟掉一次线}
      lines:
        - en: Only at home. It reconnects by itself but I lose my session each time.
          zh: 只有在家会这样。能自动重连，但每次都得重新登录。
        - en: "Could you try a cable instead of Wi-Fi, to rule that out?"
          zh: 能不能先插网线试试，排除一下无线的问题？
        - {en: Same on a cable. Log attached., zh: 插网线也一样，日志已上传。}
    - title: {en: Meeting room screen shows no signal, zh: 会议室电视显示无信号}
      lines:
        - {en: The small room. We tried both cables., zh: 小会议室，两根线都试过了。}
        - en: It was on the wrong input. I have put a label on the remote.
          zh: 是信号源选错了，我在遥控器上贴了说明。
    - title: {en: Meeting room screen shows no signal, zh: 会议室大屏显示无信号}
      lines:
        - en: "Room 4B. We tried two laptops, and have a client at three."
          zh: "4B会议室，换了两台电脑都不行，三点有客户来。"
        - {en: "Is the small box under the table lit?", zh: 桌子下面的小盒子指示灯亮吗？}
        - {en: No. Someone had unplugged it for a charger., zh: 不亮，插头被人拔了充手机了。}
        - {en: I will label the socket., zh: 我去给插座贴个标签。}
    - title: {en: Scanner sends to the wrong address, zh: 扫描件发到了别人的邮箱}
      lines:
        - {en: My scans have been going to a colleague all week., zh: 这一周我的扫描件都发到同事那儿了。}
        - {en: "Do you pick your name from the list, or use your badge?", zh: 你是在列表里选名字，还是刷工牌？}
        - {en: Badge. I got a new one on Monday., zh: 刷工牌，周一刚换的新卡。}
        - {en: It was still registered to its last owner. Try now., zh: 这张卡还绑在上一个人名下，现在再试试。}

  roles:
    - {en: Account manager, zh: 客户经理}
    - {en: Payroll clerk, zh: 薪酬专员}
    - {en: Site engineer, zh: 现场工程师}
    - {en: Buyer, zh: 采购专员}

  equipment:
    - {en: "Laptop, 14 inch", zh: 14英寸笔记本}
    - {en: Monitor, zh: 显示器}
    - {en: Door badge, zh: 门禁卡}
    - {en: Headset, zh: 耳麦}
    - {en: Phone, zh: 工作手机}
    - {en: Docking station, zh: 扩展坞}
