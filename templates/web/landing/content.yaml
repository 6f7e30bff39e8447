layouts: [photo, split, services, contact, pricing, project]
is_consumer: true
whole_texts: [businesses]
skip_states: [menu, dialog, drawer, toast]

effects:
  about:
    icon: info
    label: {en: About, zh: 关于我们}
    intents: {en: [Learn more about the company, Open the company's About page], zh: [了解这家公司, 看看公司介绍]}
  contact:
    icon: phone
    label: {en: Contact, zh: 联系我们}
    intents: {en: [Go to the contact page, Open the contact page], zh: [打开联系方式页面, 打开联系页面]}
  questions:
    icon: circle-question-mark
    label: {en: FAQ, zh: 常见问题}
    intents:
      en: [Open the FAQ, Check the FAQ]
      zh: [查看常见问题, 看看常见问题]
  jobs:
    icon: briefcase
    label: {en: Jobs, zh: 招聘}
    intents: {en: [Look at the job openings, See their job openings], zh: [查看招聘职位, 看看他们在招什么人]}
  pictures:
    icon: image
    label: {en: Gallery, zh: 相册}
    intents: {en: [Look at their photos, Browse the picture gallery], zh: [看看照片, 浏览相册]}
  send:
    icon: send
    label: {en: Send message, zh: 提交留言}
    intents: {en: [Submit the contact form, Send my message], zh: [提交这条留言, 提交填好的表单]}
  reserve:
    icon: calendar
    label: {en: Book, zh: 预约}
    intents: {en: ["Book {item}", "Make a booking for {item}"], zh: ["预约{item}", "预约一下{item}"]}
  choose:
    icon: check
    label: {en: Choose plan, zh: 立即开通}
    intents: {en: ["Choose the {item} plan", "Subscribe to {item}"], zh: ["开通{item}", "选择{item}"]}
  source:
    icon: code
    label: {en: Source, zh: 源码}
    intents: {en: [Look at the source code, Go to the code repository], zh: [查看源代码, 打开代码仓库]}
  manual:
    icon: book-open
    label: {en: Docs, zh: 文档}
    intents: {en: [Open the documentation, Open the manual], zh: [阅读文档, 打开使用手册]}
  copy_command:
    icon: copy
    label: {en: Copy, zh: 复制}
    intents: {en: [Copy the command, Copy the command to the clipboard], zh: [复制这条命令, 把命令复制到剪贴板]}

nav:
  - {label: {en: Home, zh: 首页}}
  - {label: {en: About, zh: 关于我们}, icon: info, effect: about}
  - {label: {en: Gallery, zh: 相册}, icon: image, effect: pictures}
  - {label: {en: News, zh: 新闻动态}}
  - {label: {en: FAQ, zh: 常见问题}, icon: info, effect: questions}
  - {label: {en: Jobs, zh: 招聘}, icon: briefcase, effect: jobs}
  - {label: {en: Contact, zh: 联系我们}, icon: phone, effect: contact}

tables:
  billing_questions:
    - question: {en: "Can I switch later?", zh: 以后能换版本吗？}
      answer:
        en: Yes. We charge or credit the difference for the rest of the month.
        zh: 可以，当月差价按剩余天数多退少补。
    - question: {en: "How can I pay?", zh: 支持哪些付款方式？}
      answer: {en: "By card, or by bank transfer for a whole year.", zh: 支持在线支付，按年购买可对公转账。}
    - question: {en: "Do I get an invoice?", zh: 可以开发票吗？}
      answer: {en: "One is sent after each payment, with your tax number on it.", zh: 每次付款后自动开具电子发票。}
    - question: {en: "What if I cancel?", zh: 取消后数据还在吗？}
      answer: {en: "Your data stays for 90 days, and you can export all of it.", zh: 数据保留90天，期间可随时导出。}
    - question: {en: "Is there a discount for schools?", zh: 学校有优惠吗？}
      answer: {en: Schools and charities pay half., zh: 学校和公益组织享半价。}
    - question: {en: "Who counts as a member?", zh: 成员数怎么算？}
      answer: {en: Anyone who can edit. Guests who only read are not counted., zh: 有编辑权限的才算，只读访客不计入。}
    - question: {en: "What happens at the storage limit?", zh: 空间用完了怎么办？}
      answer:
        en: "Nothing is deleted, but uploads pause until you make room."
        zh: 已有文件不受影响，清理后即可继续上传。

  businesses:
    - name: {en: "{who} Coffee", zh: 巷口咖啡}
      picture: cafe
      color: "#8a5a2b"
      headline: {en: "Roasted on Tuesdays, gone by Sunday", zh: 每周二烘豆，卖完为止}
      lead:
        en: "Espresso, filter and something from the oven, two minutes from the station."
        zh: 意式、手冲和现烤点心，出地铁步行两分钟。
      call: {en: Order ahead, zh: 提前点单}
      icons: [coffee, clock, wifi]
      points:
        - {en: Our own roast, zh: 自家烘焙}
        - {en: Open from seven, zh: 七点开门}
        - {en: Room to work, zh: 适合办公}
      notes:
        - {en: Small batches from three farms that we have visited., zh: 豆子来自我们走访过的三个庄园。}
        - {en: Every day except the first of January., zh: 除春节外全年无休。}
        - {en: Long tables and sockets upstairs., zh: 二楼有长桌和插座。}
      offers:
        - {en: Home brewing class, zh: 手冲体验课}
        - {en: Cupping morning, zh: 杯测分享会}
        - {en: Latte art for two, zh: 双人拉花课}
        - {en: "Upstairs room, half day", zh: 二楼包场半天}
      prices: [45, 18, 70, 160]
    - name: {en: "{who} Interiors", zh: 木白设计}
      picture: room
      color: "#5c6b4f"
      headline: {en: Rooms you will want to stay in, zh: 把家设计成想待着的样子}
      lead:
        en: "We plan, source and fit whole homes and single rooms, to a price agreed at the start."
        zh: 从量房到软装一站完成，签约价即结算价。
      call: {en: Start a project, zh: 开始设计}
      icons: [ruler, palette, hammer]
      points: [{en: Survey, zh: 上门量房}, {en: Design, zh: 方案设计}, {en: Build, zh: 施工交付}]
      notes:
        - {en: "We measure, photograph and ask how you really live.", zh: 先量尺寸，再聊生活习惯。}
        - {en: "Two layouts, with samples you can keep.", zh: 提供两套方案和材料小样。}
        - {en: "Our own joiners, and one person to call.", zh: 自有工队，专人全程跟进。}
      offers:
        - {en: First consultation, zh: 初次咨询}
        - {en: Color advice, zh: 配色建议}
        - {en: Lighting plan, zh: 灯光方案}
        - {en: Full room design, zh: 单空间全案}
      prices: [60, 140, 320, 900]
    - name: {en: "{who} & Partners", zh: 正衡会计}
      picture: city
      color: "#1f4e79"
      headline: {en: Accountants for small firms since 1994, zh: 专注小微企业财税三十年}
      lead:
        en: "Bookkeeping, payroll and year-end accounts for a fixed monthly fee."
        zh: 代理记账、工资社保、年度汇算，按月固定收费。
      call: {en: Switch to us, zh: 立即办理}
      icons: [calculator, users, shield]
      points: [{en: Accounts, zh: 代理记账}, {en: Payroll, zh: 工资社保}, {en: Tax, zh: 税务申报}]
      notes:
        - {en: Send us the receipts and we do the rest., zh: 票据寄来，其余交给我们。}
        - {en: From one employee to two hundred., zh: 一人到两百人的团队都适用。}
        - {en: "Filed on time, or we pay the penalty.", zh: 按期申报，逾期罚款由我们承担。}
      offers:
        - {en: Start-up review, zh: 创业咨询}
        - {en: Personal tax return, zh: 个税汇算}
        - {en: Records check, zh: 账务体检}
        - {en: Company formation, zh: 公司注册}
      prices: [90, 180, 250, 120]
    - name: {en: High Route Guides, zh: 远山户外}
      picture: mountain
      color: "#c2410c"
      headline: {en: Go further than you would alone, zh: 走到一个人到不了的地方}
      lead:
        en: "Guided day walks and hut tours, May to October, in groups of eight at most."
        zh: 5至10月，单日徒步与多日穿越，每团不超过8人。
      call: {en: Upcoming dates, zh: 近期排期}
      icons: [compass, users, bed]
      points: [{en: Local guides, zh: 本地向导}, {en: Small groups, zh: 小团出行}, {en: Huts arranged, zh: 住宿全包}]
      notes:
        - {en: "All certified, and all born within sight of the peaks.", zh: 全部持证，从小在山里长大。}
        - {en: Nobody is hurried and nobody is left behind., zh: 不赶路，也不落下任何人。}
        - {en: "Dinner, bed and breakfast are included.", zh: 含晚餐、床位和早餐。}
      offers:
        - {en: Sunrise walk, zh: 日出轻徒步}
        - {en: Three lakes circuit, zh: 三湖环线}
        - {en: Glacier day, zh: 冰川一日}
        - {en: Hut to hut weekend, zh: 周末两日穿越}
      prices: [35, 65, 130, 290]
    - name: {en: Second Floor, zh: 二楼联合办公}
      picture: office
      color: "#0f766e"
      headline: {en: "A desk, good light and people to have lunch with", zh: 有工位，有阳光，还有饭搭子}
      lead: {en: "Shared workspace by the day or the month, with no deposit.", zh: 可按天或按月租用，无需押金。}
      call: {en: Try a day for free, zh: 免费试用一天}
      icons: [key, printer, coffee]
      points:
        - {en: Always open, zh: 全天开放}
        - {en: Everything included, zh: 拎包入驻}
        - {en: Proper kitchen, zh: 共享厨房}
      notes:
        - {en: Members come and go with their own key., zh: 会员刷卡自由进出。}
        - {en: "Fast internet, printing and a postal address.", zh: 含宽带、打印和信件代收。}
        - {en: With a long table that fills up at one., zh: 中午的长桌总是坐满人。}
      offers:
        - {en: Day pass, zh: 单日工位}
        - {en: "Meeting room, 2 hours", zh: 会议室两小时}
        - {en: Podcast booth, zh: 录音间}
        - {en: Ten-day card, zh: 十次卡}
      prices: [22, 40, 30, 170]
    - name: {en: "{who} Repairs", zh: 快修工坊}
      picture: electronics
      color: "#b91c1c"
      headline: {en: Most things can be fixed, zh: 大多数东西都还能修}
      lead:
        en: "Phones, laptops and hi-fi. If we cannot repair it, you pay nothing."
        zh: 手机、电脑、音响维修，修不好不收费。
      call: {en: Track my repair, zh: 查询维修进度}
      icons: [search, timer, shield]
      points: [{en: Free diagnosis, zh: 免费检测}, {en: Same day, zh: 当天可取}, {en: Guaranteed, zh: 一年质保}]
      notes:
        - {en: You get a price before we touch anything., zh: 先报价，同意后再动手。}
        - {en: Screens and batteries while you wait., zh: 换屏换电池立等可取。}
        - {en: Twelve months on parts and labor., zh: 配件和人工均保修十二个月。}
      offers:
        - {en: Battery replacement, zh: 更换电池}
        - {en: New screen, zh: 更换屏幕}
        - {en: Data recovery, zh: 数据恢复}
        - {en: Clean and service, zh: 清灰保养}
      prices: [49, 119, 150, 39]
    - name: {en: The Old Ferry House, zh: 渡口民宿}
      picture: coast
      color: "#0e6491"
      headline: {en: Six rooms at the end of the road, zh: 路的尽头，六间看海的房}
      lead:
        en: "A small guesthouse above the beach. Breakfast is until ten, and dogs are welcome."
        zh: 沙滩边的小院，早餐供应到十点，可带宠物。
      call: {en: Check availability, zh: 查询空房}
      icons: [bed, utensils, bike]
      points: [{en: Sea views, zh: 海景客房}, {en: Breakfast, zh: 手作早餐}, {en: Bicycles, zh: 免费单车}]
      notes:
        - {en: Four rooms face the water and two the garden., zh: 四间朝海，两间朝向花园。}
        - {en: "Eggs from next door, and bread baked here.", zh: 鸡蛋是邻居家的，面包是自己烤的。}
        - {en: Borrow one and ride to the lighthouse., zh: 骑上二十分钟就到灯塔。}
      offers:
        - {en: Garden single, zh: 花园单人间}
        - {en: Sea view double, zh: 海景大床房}
        - {en: Attic suite, zh: 阁楼套房}
        - {en: Family room, zh: 家庭房}
      prices: [75, 125, 180, 155]
    - name: {en: "{who} Flowers", zh: 拾花}
      picture: flower
      color: "#a8325e"
      headline: {en: Whatever is best this week, zh: 只送这一周最好的花}
      lead:
        en: "Seasonal flowers from nearby growers, delivered across town by bicycle."
        zh: 应季鲜花，基地直采，同城当日送达。
      call: {en: "This week's bunch", zh: 本周花束}
      icons: [sun, truck, gift]
      points: [{en: In season, zh: 应季}, {en: Delivered today, zh: 当日达}, {en: Written by hand, zh: 手写卡片}]
      notes:
        - {en: Nothing is flown in., zh: 不用空运花材。}
        - {en: "Order by noon, Monday to Saturday.", zh: 周一至周六中午前下单即可。}
        - {en: Tell us what the card should say., zh: 把想说的话告诉我们。}
      offers:
        - {en: Bouquet workshop, zh: 花束体验课}
        - {en: Wreath evening, zh: 花环手作}
        - {en: Wedding consultation, zh: 婚礼花艺咨询}
        - {en: Table arrangement, zh: 桌花定制}
      prices: [55, 48, 30, 85]

  plans:
    - name: {en: Free, zh: 免费版}
      price: 0
      note: {en: For trying things out, zh: 适合个人试用}
      features: [{en: 1 user, zh: 1名成员}, {en: 3 projects, zh: 3个项目}, {en: 500 MB of storage, zh: 500MB存储空间}]
    - name: {en: Starter, zh: 基础版}
      price: 9
      note: {en: For freelancers, zh: 适合自由职业者}
      features:
        - {en: 3 users, zh: 3名成员}
        - {en: 20 projects, zh: 20个项目}
        - {en: 10 GB of storage, zh: 10GB存储空间}
        - {en: Email support, zh: 邮件支持}
    - name: {en: Team, zh: 团队版}
      price: 29
      note: {en: For growing teams, zh: 适合成长型团队}
      features:
        - {en: 15 users, zh: 15名成员}
        - {en: Unlimited projects, zh: 项目数量不限}
        - {en: 100 GB of storage, zh: 100GB存储空间}
        - {en: Roles and permissions, zh: 角色与权限}
    - name: {en: Business, zh: 企业版}
      price: 79
      note: {en: For whole companies, zh: 适合大中型企业}
      features:
        - {en: Unlimited users, zh: 成员数量不限}
        - {en: Audit log, zh: 审计日志}
        - {en: 1 TB of storage, zh: 1TB存储空间}
        - {en: Reply within 4 hours, zh: 4小时内响应}

  site_names:
    - {en: Hourlark, zh: 工时雀}
    - {en: Formwick, zh: 表匠}
    - {en: Billowby, zh: 票柳}
    - {en: "{brand}", zh: "{brand}云"}
