layouts: [horizontal, cards, wizard]
skip_states: [scroll]

effects:
  save:
    icon: save
    label: {en: Save, zh: 保存}
    intents:
      en: [Save this record, Submit the form]
      zh: [保存这条记录, 提交表单]
  save_another:
    icon: plus
    label: {en: Save and add another, zh: 保存并继续添加}
    intents:
      en: [Save this one and start a new record, "Save this record and add another"]
      zh: [保存后接着录入下一条, 保存后再建一条]
  abandon:
    icon: x
    label: {en: Cancel, zh: 取消}
    intents:
      en: [Leave without saving, Cancel this form]
      zh: [不保存就离开, 取消这次填写]
  delete:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: [Delete this record, Permanently delete the record]
      zh: [删除这条记录, 彻底删掉该记录]
  changes:
    icon: clock
    label: {en: History, zh: 修改记录}
    intents:
      en: [See who changed this record, View the change log]
      zh: [看看谁改过这条记录, 查看修改历史]
  duplicate:
    icon: copy
    label: {en: Duplicate, zh: 复制}
    intents:
      en: [Make a copy of this record, Clone the record]
      zh: [复制这条记录, 给这条记录建个副本]
  next_step:
    icon: arrow-right
    label: {en: Next, zh: 下一步}
    intents:
      en: [Go to the next step, Continue to the next step]
      zh: [进入下一步, 继续填写后面的内容]
  last_step:
    icon: arrow-left
    label: {en: Back, zh: 上一步}
    intents:
      en: [Return to the previous step, Go back one step]
      zh: [返回上一步, 退回前一步]
  attach:
    icon: paperclip
    label: {en: Choose file, zh: 选择文件}
    intents:
      en: [Attach a document, Upload a file]
      zh: [添加附件, 上传文件]

nav:
  - {label: {en: Dashboard, zh: 工作台}, icon: gauge}
  - {label: {en: Master data, zh: 基础资料}, icon: database}
  - {label: {en: Sales, zh: 销售}, icon: shopping-cart}
  - {label: {en: Inventory, zh: 库存}, icon: package}
  - {label: {en: Finance, zh: 财务}, icon: wallet}
  - {label: {en: People, zh: 人事}, icon: users}
  - {label: {en: Reports, zh: 报表}, icon: chart-column}
  - {label: {en: Workflows, zh: 流程}, icon: git-branch}
  - {label: {en: System, zh: 系统管理}, icon: wrench}

actions: [notifications, messages, help, settings]

tables:
  site_names:
    - {en: Clientra, zh: 客拓CRM}
    - {en: "{brand} CRM", zh: "{brand}客户通"}
    - {en: OrdoDesk, zh: 序多后台}
    - {en: Staffloom, zh: 织人事}
    - {en: Backlane Pro, zh: BacklanePro}

  product_names: [{en: Admin, zh: 管理后台}, {en: Portal, zh: 门户}, {en: Manager, zh: 管理系统}, {en: CRM, zh: CRM}]

  sub_pages:
    - {en: All records, zh: 全部记录}
    - {en: Imports, zh: 导入任务}
    - {en: Categories, zh: 分类}
    - {en: Custom fields, zh: 自定义字段}

  forms:
    - {form: supplier, one: {en: supplier, zh: 供应商}, many: {en: Suppliers, zh: 供应商管理}}
    - {form: employee, one: {en: employee, zh: 员工}, many: {en: Employees, zh: 员工管理}}
    - {form: coupon, one: {en: coupon, zh: 优惠券}, many: {en: Coupons, zh: 优惠券管理}}
    - {form: vehicle, one: {en: vehicle, zh: 车辆}, many: {en: Vehicles, zh: 车辆管理}}
    - {form: webhook, one: {en: webhook, zh: 回调}, many: {en: Webhooks, zh: 回调管理}}
    - {form: room, one: {en: meeting room, zh: 会议室}, many: {en: Meeting rooms, zh: 会议室管理}}
    - {form: contract, one: {en: contract, zh: 合同}, many: {en: Contracts, zh: 合同管理}}
    - {form: course, one: {en: course, zh: 课程}, many: {en: Courses, zh: 课程管理}}

  fields:
    - {form: supplier, label: {en: Company name, zh: 公司名称}, kind: brand, values: [""], help: ""}
    - {form: supplier, label: {en: Contact person, zh: 联系人}, kind: person, values: [""], help: ""}
    - form: supplier
      label: {en: Tax number, zh: 税号}
      kind: code
      values: [""]
      help: {en: As printed on their invoices., zh: 须与发票上的一致。}
    - {form: supplier, label: {en: Street address, zh: 地址}, kind: address, values: [""], help: ""}
    - form: supplier
      label: {en: Payment terms, zh: 账期}
      kind: select
      values: [{en: Net 30, zh: 月结30天}, {en: Net 60, zh: 月结60天}, {en: Prepaid, zh: 预付}]
      help: ""
    - form: supplier
      label: {en: Rating, zh: 评级}
      kind: radios
      values: [{en: Preferred, zh: 优选}, {en: Approved, zh: 合格}, {en: On trial, zh: 试用}]
      help: ""
    - {form: supplier, label: {en: Accepts returns, zh: 接受退货}, kind: check, values: [""], help: ""}
    - {form: supplier, label: {en: Remarks, zh: 备注}, kind: note, values: [""], help: ""}
    - {form: employee, label: {en: Full name, zh: 姓名}, kind: person, values: [""], help: ""}
    - form: employee
      label: {en: Staff number, zh: 工号}
      kind: code
      values: [""]
      help: {en: Cannot be changed later., zh: 保存后不可修改。}
    - form: employee
      label: {en: Department, zh: 部门}
      kind: select
      values: [{en: Finance, zh: 财务部}, {en: Operations, zh: 运营部}, {en: Support, zh: 客服部}]
      help: ""
    - {form: employee, label: {en: Start date, zh: 入职日期}, kind: date, values: [""], help: ""}
    - {form: employee, label: {en: Reports to, zh: 直属上级}, kind: person, values: [""], help: ""}
    - form: employee
      label: {en: Contract, zh: 用工形式}
      kind: radios
      values: [{en: Full time, zh: 全职}, {en: Part time, zh: 兼职}, {en: Intern, zh: 实习}]
      help: ""
    - {form: employee, label: {en: Can approve expenses, zh: 可审批报销}, kind: check, values: [""], help: ""}
    - {form: employee, label: {en: Notes, zh: 备注}, kind: note, values: [""], help: ""}
    - form: coupon
      label: {en: Code, zh: 券码}
      kind: code
      values: [""]
      help: {en: Letters and digits only., zh: 仅限字母和数字。}
    - form: coupon
      label: {en: Discount type, zh: 优惠方式}
      kind: radios
      values: [{en: Fixed amount, zh: 立减}, {en: Percentage, zh: 折扣}]
      help: ""
    - {form: coupon, label: {en: Minimum spend, zh: 使用门槛}, kind: money, values: [""], help: ""}
    - {form: coupon, label: {en: Valid until, zh: 有效期至}, kind: date, values: [""], help: ""}
    - form: coupon
      label: {en: Usage limit, zh: 发放数量}
      kind: number
      values: [""]
      help: {en: Leave empty for no limit., zh: 留空表示不限。}
    - form: coupon
      label: {en: Applies to, zh: 适用范围}
      kind: select
      values: [{en: All products, zh: 全部商品}, {en: Sale items, zh: 特价商品}]
      help: ""
    - {form: coupon, label: {en: New customers only, zh: 仅限新用户}, kind: check, values: [""], help: ""}
    - {form: coupon, label: {en: Terms, zh: 使用说明}, kind: note, values: [""], help: ""}
    - {form: vehicle, label: {en: Fleet number, zh: 车辆编号}, kind: code, values: [""], help: ""}
    - form: vehicle
      label: {en: Type, zh: 车型}
      kind: select
      values: [{en: Van, zh: 厢式货车}, {en: Truck, zh: 卡车}, {en: Car, zh: 轿车}]
      help: ""
    - {form: vehicle, label: {en: Usual driver, zh: 常用司机}, kind: person, values: [""], help: ""}
    - form: vehicle
      label: {en: Fuel, zh: 能源类型}
      kind: radios
      values: [{en: Diesel, zh: 柴油}, {en: Petrol, zh: 汽油}, {en: Electric, zh: 纯电}]
      help: ""
    - form: vehicle
      label: {en: Next inspection, zh: 下次年检}
      kind: date
      values: [""]
      help: {en: A reminder goes out 30 days before., zh: 到期前30天提醒。}
    - {form: vehicle, label: {en: Depot address, zh: 停放地点}, kind: address, values: [""], help: ""}
    - {form: vehicle, label: {en: Refrigerated, zh: 冷藏车}, kind: check, values: [""], help: ""}
    - {form: vehicle, label: {en: Known faults, zh: 已知故障}, kind: note, values: [""], help: ""}
    - {form: webhook, label: {en: Reference, zh: 标识}, kind: code, values: [""], help: ""}
    - form: webhook
      label: {en: Owner, zh: 负责人}
      kind: person
      values: [""]
      help: {en: Is told when deliveries fail., zh: 推送失败时会收到通知。}
    - form: webhook
      label: {en: Content type, zh: 内容类型}
      kind: select
      values: [application/json, text/xml]
      help: ""
    - form: webhook
      label: {en: Events, zh: 触发事件}
      kind: radios
      values: [{en: All, zh: 全部}, {en: Orders only, zh: 仅订单}, {en: Payments only, zh: 仅支付}]
      help: ""
    - {form: webhook, label: {en: Timeout (s), zh: 超时（秒）}, kind: number, values: [""], help: ""}
    - {form: webhook, label: {en: Expires, zh: 过期时间}, kind: date, values: [""], help: ""}
    - {form: webhook, label: {en: Verify certificate, zh: 校验证书}, kind: check, values: [""], help: ""}
    - {form: webhook, label: {en: Description, zh: 描述}, kind: note, values: [""], help: ""}
    - {form: room, label: {en: Room number, zh: 房间编号}, kind: code, values: [""], help: ""}
    - {form: room, label: {en: Building, zh: 所在楼宇}, kind: address, values: [""], help: ""}
    - form: room
      label: {en: Seats, zh: 容纳人数}
      kind: number
      values: [""]
      help: {en: Not counting standing room., zh: 不含站席。}
    - form: room
      label: {en: Layout, zh: 布置}
      kind: radios
      values: [{en: Boardroom, zh: 会议桌}, {en: Classroom, zh: 课桌式}, {en: Theatre, zh: 剧院式}]
      help: ""
    - {form: room, label: {en: Looked after by, zh: 管理员}, kind: person, values: [""], help: ""}
    - form: room
      label: {en: Who may book, zh: 预订权限}
      kind: select
      values: [{en: Everyone, zh: 所有人}, {en: Managers, zh: 仅主管}]
      help: ""
    - {form: room, label: {en: Has video link, zh: 支持视频会议}, kind: check, values: [""], help: ""}
    - {form: room, label: {en: Directions, zh: 位置说明}, kind: note, values: [""], help: ""}
    - {form: contract, label: {en: Contract number, zh: 合同编号}, kind: code, values: [""], help: ""}
    - {form: contract, label: {en: Other party, zh: 对方单位}, kind: brand, values: [""], help: ""}
    - {form: contract, label: {en: Value, zh: 合同金额}, kind: money, values: [""], help: {en: Before tax., zh: 不含税。}}
    - {form: contract, label: {en: Ends on, zh: 到期日}, kind: date, values: [""], help: ""}
    - form: contract
      label: {en: Kind, zh: 合同类型}
      kind: select
      values: [{en: Service, zh: 服务}, {en: Purchase, zh: 采购}, {en: Lease, zh: 租赁}]
      help: ""
    - form: contract
      label: {en: Billing, zh: 结算周期}
      kind: radios
      values: [{en: Monthly, zh: 按月}, {en: Quarterly, zh: 按季}, {en: Yearly, zh: 按年}]
      help: ""
    - {form: contract, label: {en: Renews automatically, zh: 自动续约}, kind: check, values: [""], help: ""}
    - {form: contract, label: {en: Special terms, zh: 特别条款}, kind: note, values: [""], help: ""}
    - {form: course, label: {en: Course code, zh: 课程编号}, kind: code, values: [""], help: ""}
    - {form: course, label: {en: Teacher, zh: 授课教师}, kind: person, values: [""], help: ""}
    - {form: course, label: {en: First session, zh: 开课日期}, kind: date, values: [""], help: ""}
    - form: course
      label: {en: Places, zh: 名额}
      kind: number
      values: [""]
      help: {en: Later applicants join a waiting list., zh: 超出后进入候补名单。}
    - {form: course, label: {en: Fee, zh: 学费}, kind: money, values: [""], help: ""}
    - form: course
      label: {en: Level, zh: 难度}
      kind: radios
      values: [{en: Beginner, zh: 入门}, {en: Intermediate, zh: 进阶}, {en: Advanced, zh: 高级}]
      help: ""
    - {form: course, label: {en: Gives a certificate, zh: 颁发证书}, kind: check, values: [""], help: ""}
    - {form: course, label: {en: Outline, zh: 课程简介}, kind: note, values: [""], help: ""}

shared_between_splits: [fields]
