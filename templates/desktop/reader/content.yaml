layouts: [single, facing, signing]
sparse_share: 1

effects:
  page_before:
    icon: chevron-up
    label: {en: Previous page, zh: 上一页}
    intents: {en: [Go back one page, Turn to the page before], zh: [往前翻一页, 回到上一页]}
  page_after:
    icon: chevron-down
    label: {en: Next page, zh: 下一页}
    intents: {en: [Go forward one page, Turn to the following page], zh: [往后翻一页, 翻到下一页]}
  page_number:
    icon: file
    label: {en: Page, zh: 页码}
    intents: {en: [Type the page to jump to, Enter a page number], zh: [输入要跳转的页码, 填写页码]}
  fit:
    icon: maximize
    label: {en: Fit to window, zh: 适合窗口}
    intents:
      en: [Make the page fit the window, Scale the page to the window]
      zh: [让页面适合窗口大小, 按窗口缩放页面]
  sign:
    icon: signature
    label: {en: Sign, zh: 签名}
    intents: {en: [Add my signature, Sign the document], zh: [加上我的签名, 签署这份文档]}
  stamp:
    icon: stamp
    label: {en: Stamp, zh: 图章}
    intents: {en: [Put a stamp on the page, Stamp the document], zh: [在页面上盖章, 给文档加图章]}
  mark_page:
    icon: bookmark
    label: {en: Bookmark, zh: 书签}
    intents: {en: [Bookmark this page, Remember where I am in the document], zh: [给这一页加书签, 记住读到的位置]}

tools:
  - {name: {en: File, zh: 文件}, effects: [open_file, save, print]}
  - {name: {en: View, zh: 视图}, effects: [zoom_out, zoom_in, fit, turn_right]}
  - {name: {en: Select, zh: 选择}, effects: [pointer, pan, find]}
  - {name: {en: Markup, zh: 批注}, effects: [highlight, comment, sign, stamp, mark_page]}

menus:
  - name: {en: File, zh: 文件}
    entries: [open_file, {en: Recent, zh: 最近使用}, "-", save, print, "-", {en: Properties…, zh: 属性…}]
  - {name: {en: Edit, zh: 编辑}, entries: [undo, copy, "-", {en: Select all, zh: 全选}, find]}
  - name: {en: View, zh: 视图}
    entries: [zoom_in, zoom_out, fit, "-", turn_left, turn_right, "-", {en: Continuous, zh: 连续滚动}]
  - {name: {en: Go, zh: 转到}, entries: [page_before, page_after, "-", mark_page]}

context_menus: [{entries: [copy, highlight, comment, "-", mark_page, print]}]

dialogs:
  - heading: {en: Print options, zh: 打印选项}
    controls:
      - kind: select
        label: {en: Printer, zh: 打印机}
        options: [{en: Office 2F, zh: 二楼打印机}, {en: Save as file, zh: 另存为文件}]
      - kind: radios
        label: {en: Range, zh: 范围}
        options: [{en: Everything, zh: 全部}, {en: This sheet, zh: 当前页}]
      - {kind: field, label: {en: Copies, zh: 份数}, hint: 1}
      - {kind: checks, label: {en: Layout, zh: 版式}, options: [{en: Both sides, zh: 双面}, {en: Grayscale, zh: 灰度}]}
      - {kind: submit, label: {en: OK, zh: 确定}}

tables:
  papers:
    - file: {en: lease_signed.pdf, zh: 租房合同_已签.pdf}
      title: {en: Residential Tenancy Agreement, zh: 房屋租赁合同}
      headings:
        - {en: Term, zh: 租赁期限}
        - {en: Rent, zh: 租金}
        - {en: Deposit, zh: 押金}
        - {en: Repairs, zh: 维修}
        - {en: Ending the tenancy, zh: 合同解除}
      paragraphs:
        - en: >-
            The tenancy is for twelve months from the date on which the keys are handed over. It then continues from
            month to month unless either party gives notice.
          zh: 租赁期为十二个月，自交付钥匙之日起计算。期满后双方均未提出异议的，按月续租。
        - en: >-
            Rent is payable in advance on the first day of each month, by bank transfer. It includes water but not
            electricity, heating or internet.
          zh: 租金应于每月1日前通过银行转账预付。租金含水费，不含电费、取暖费及网络费。
        - en: >-
            The Tenant shall pay a deposit equal to one month's rent. It will be returned within fourteen days of the
            end of the tenancy, less the cost of any damage beyond fair wear.
          zh: 乙方应支付相当于一个月租金的押金。租赁结束后十四日内，甲方扣除非正常损耗的费用后予以退还。
        - en: >-
            The Landlord is responsible for the structure, plumbing and wiring. The Tenant shall report faults
            promptly and allow access on one day's notice.
          zh: 房屋主体、给排水及电路由甲方负责维修。乙方发现故障应及时告知，并在提前一日通知后配合上门。
        - en: >-
            Either party may end the tenancy by giving thirty days' notice in writing. The premises shall be left
            clean and empty.
          zh: 任何一方提前三十日书面通知即可解除本合同。乙方退租时应清空并打扫房屋。
    - file: {en: manual_rev3.pdf, zh: 说明书_v3.pdf}
      title: {en: "Dehumidifier: Operating Instructions", zh: 除湿机使用说明书}
      headings:
        - {en: Before first use, zh: 使用前准备}
        - {en: Placement, zh: 摆放位置}
        - {en: Emptying the tank, zh: 清空水箱}
        - {en: Cleaning, zh: 清洁保养}
        - {en: Troubleshooting, zh: 故障排除}
      paragraphs:
        - en: >-
            Stand the unit upright for four hours after transport. Remove the tape from the water tank and check that
            the float moves freely.
          zh: 运输后请将机器直立静置4小时。撕下水箱上的胶带，并确认浮子活动自如。
        - en: >-
            Leave at least 20 cm of free space on all sides. Keep doors and windows closed, and do not use the unit
            below 5 degrees Celsius.
          zh: 机身四周应留出20厘米以上的空间。使用时请关闭门窗，环境温度低于5摄氏度时请勿开机。
        - en: >-
            When the tank is full, the unit stops and the red lamp flashes. Pull the tank straight out with both
            hands. Do not drink the water.
          zh: 水箱满时机器自动停止，红色指示灯闪烁。请双手水平拉出水箱。收集的水不可饮用。
        - en: >-
            Unplug the unit. Rinse the filter every two weeks in lukewarm water, and let it dry completely before
            refitting.
          zh: 请先拔下电源插头。滤网每两周用温水冲洗一次，完全晾干后再装回。
        - en: >-
            If the display shows E1, the humidity sensor is faulty. If it shows P2, the tank is not seated correctly.
          zh: 显示E1表示湿度传感器故障，显示P2表示水箱未安装到位。
    - file: {en: travel-policy.pdf, zh: 差旅管理办法.pdf}
      title: {en: Travel and Expenses Policy, zh: 差旅费管理办法}
      headings:
        - {en: Scope, zh: 适用范围}
        - {en: Approval, zh: 出差审批}
        - {en: Transport, zh: 交通}
        - {en: Accommodation, zh: 住宿}
        - {en: Claims, zh: 报销}
      paragraphs:
        - en: >-
            This policy applies to all staff, including those on fixed-term contracts. It replaces the version issued
            two years ago.
          zh: 本办法适用于全体员工（含劳务派遣人员），原有规定同时废止。
        - en: >-
            Trips must be approved by a line manager before anything is booked. Travel abroad also needs the approval
            of a director.
          zh: 出差前须经直属上级批准方可预订。出境出差还须报分管领导审批。
        - en: >-
            Take the train for journeys under four hours. Flights are in economy class. Taxis may be used late at
            night or with heavy equipment.
          zh: 四小时以内的行程应乘坐火车，飞机限经济舱。夜间或携带大件设备时可乘出租车。
        - en: >-
            Book through the approved agent, within the nightly limits in Annex B. Minibar and laundry charges are not
            refunded.
          zh: 住宿应通过协议平台预订，标准见附件二。房间内的个人消费不予报销。
        - en: "Submit claims within thirty days, with a receipt for every item. Payment is made with the next salary."
          zh: 返回后三十日内提交报销单并附全部票据，款项随下月工资发放。
