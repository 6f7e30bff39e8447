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
    intents: {en: [Record a payment, Enter a payment], zh: [记录已收款, 登记一笔付款]}
  edit:
    icon: pencil
    label: {en: Edit, zh: 编辑}
    intents: {en: [Edit this record, Correct the details], zh: [编辑这条记录, 修改信息]}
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
  site_names:
    - {en: Back Office, zh: 综合管理平台}
    - {en: "{who} Services", zh: 企业服务台}
    - {en: Intranet, zh: 办公系统}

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
