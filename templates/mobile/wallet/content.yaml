layouts: [overview, activity, accounts, payment]

effects:
  transfer:
    icon: send
    label: {en: Send, zh: 转账}
    intents:
      en: [Send money, Transfer money to a friend]
      zh: [给别人转账, 转一笔钱给朋友]
  request:
    icon: arrow-down
    label: {en: Request, zh: 收款}
    intents:
      en: [Request money, Request money from a friend]
      zh: [发起收款, 向朋友收款]
  top_up:
    icon: plus
    label: {en: Top up, zh: 充值}
    intents:
      en: [Top up my wallet, Add money to my balance]
      zh: [给钱包充值, 往余额里充钱]
  scan:
    icon: qr-code
    label: {en: Scan, zh: 扫一扫}
    intents:
      en: [Scan a QR code, Scan to pay]
      zh: [扫码付款, 打开扫一扫]
  exchange:
    icon: repeat
    label: {en: Exchange, zh: 换汇}
    intents:
      en: [Exchange currency, Convert money to yen]
      zh: [兑换外币, 换点日元]
  conceal:
    icon: eye-off
    label: {en: Hide, zh: 隐藏}
    intents:
      en: [Hide my balance, Hide the balance]
      zh: [隐藏余额, 把余额隐藏起来]
  split:
    icon: users
    label: {en: Split, zh: 分摊}
    intents:
      en: ["Split the {item} bill", "Split the cost of {item}"]
      zh: ["分摊{item}的费用", "和朋友平摊{item}这笔钱"]
  receipt:
    icon: file
    label: {en: Receipt, zh: 凭证}
    intents:
      en: ["View the receipt for {item}", "Open the {item} receipt"]
      zh: ["查看{item}的凭证", "打开{item}的付款凭证"]
  dispute:
    icon: flag
    label: {en: Dispute, zh: 申诉}
    intents:
      en: ["Dispute the {item} charge", "Dispute the payment to {item}"]
      zh: ["申诉{item}这笔扣款", "对{item}这笔交易发起申诉"]
  statement:
    icon: download
    label: {en: Statement, zh: 对账单}
    intents:
      en: [Download my statement, Get a statement]
      zh: [下载对账单, 导出对账单]
  filter:
    icon: funnel
    label: {en: Filter, zh: 筛选}
    intents:
      en: [Filter the transactions, Filter my spending]
      zh: [筛选交易记录, 只看某一类支出]
  add_card:
    icon: plus
    label: {en: Add account, zh: 添加账户}
    intents:
      en: [Add an account, Link another bank card]
      zh: [添加账户, 再绑一张银行卡]
  freeze:
    icon: lock
    label: {en: Freeze, zh: 冻结}
    intents:
      en: ["Freeze {item}", "Temporarily freeze {item}"]
      zh: ["冻结{item}", "把{item}冻结"]
  copy_number:
    icon: copy
    label: {en: Copy number, zh: 复制账号}
    intents:
      en: ["Copy the account number of {item}", "Copy the number for {item}"]
      zh: ["复制{item}的账号", "复制{item}的卡号"]
  abroad:
    icon: globe
    label: {en: Use abroad, zh: 境外交易}
    intents:
      en: [Toggle foreign payments, Turn foreign payments on or off]
      zh: [打开或关闭境外交易, 切换境外交易开关]
  online:
    icon: shopping-cart
    label: {en: Online payments, zh: 线上支付}
    intents:
      en: [Toggle online payments, Turn online payments on or off]
      zh: [打开或关闭线上支付, 切换线上支付开关]
  round_up:
    icon: dollar-sign
    label: {en: Round-ups, zh: 零钱自动攒}
    intents:
      en: [Change the round-ups setting, Turn round-ups on or off]
      zh: [打开或关闭零钱自动攒, 切换零钱自动攒开关]
  memo:
    icon: pencil
    label: {en: Memo, zh: 备注}
    intents:
      en: [Add a memo, Add a note to the payment]
      zh: [填写转账备注, 给这笔付款加备注]
  star_payee:
    icon: star
    label: {en: Favorite, zh: 常用}
    intents:
      en: ["Add {item} to my favorites", "Favorite {item}"]
      zh: ["把{item}设为常用", "将{item}标为常用收款人"]
  forget_payee:
    icon: trash
    label: {en: Remove, zh: 删除}
    intents:
      en: ["Remove {item} from my payees", "Remove {item} as a payee"]
      zh: ["删除收款人{item}", "把{item}从收款人里删掉"]

nav:
  - {label: {en: Home, zh: 首页}, icon: house}
  - {label: {en: Invest, zh: 理财}, icon: chart-line}
  - {label: {en: Budgets, zh: 预算}, icon: chart-pie}
  - {label: {en: Rewards, zh: 权益}, icon: gift}
  - {label: {en: Loans, zh: 借款}, icon: briefcase}
  - {label: {en: Travel, zh: 出行}, icon: plane}
  - {label: {en: Support, zh: 客服}, icon: headphones, effect: help}
  - {label: {en: Inbox, zh: 消息}, icon: mail, effect: messages}
  - {label: {en: Me, zh: 我的}, icon: user, effect: profile}

actions: [notifications, scan, help, settings]

menu: [statement, settings, privacy, language, help, sign_out]

search_hints:
  - {en: Search payments, zh: 搜索账单}
  - {en: Merchant or amount, zh: 商户或金额}

toasts:
  - {en: Budget updated, zh: 预算已更新}
  - {en: Category changed, zh: 分类已修改}

dialogs:
  - heading: {en: Spending cap, zh: 消费限额}
    controls:
      - {kind: field, label: {en: Limit, zh: 额度}}
      - kind: radios
        label: {en: Resets, zh: 周期}
        options: [{en: Daily, zh: 每天}, {en: Weekly, zh: 每周}, {en: Monthly, zh: 每月}]
      - kind: checks
        label: {en: When reached, zh: 达到后}
        options: [{en: Warn me, zh: 提醒我}, {en: Ask for my PIN, zh: 验证密码}]
      - {kind: submit, label: {en: Save, zh: 保存}}

drawers:
  - heading: {en: Savings goal, zh: 攒钱目标}
    controls:
      - {kind: field, label: {en: Goal name, zh: 目标名称}}
      - kind: chips
        label: {en: Purpose, zh: 用途}
        options: [{en: Wedding, zh: 婚礼}, {en: Gadget, zh: 数码}, {en: Pet, zh: 宠物}]
      - {kind: radios, label: {en: Deadline, zh: 期限}, options: [{en: Six months, zh: 半年}, {en: A year, zh: 一年}]}
      - {kind: switch, label: {en: Show progress, zh: 显示进度}}
      - {kind: submit, label: {en: Create, zh: 创建}}

tables:
  accounts:
    - {en: Everyday, zh: 日常账户}
    - {en: Rainy day, zh: 应急金}
    - {en: Vacation fund, zh: 旅行基金}
    - {en: Household, zh: 家庭共用}
    - {en: Salary, zh: 工资卡}
    - {en: Tuition, zh: 教育金}
    - {en: New car, zh: 购车储蓄}
    - {en: Side business, zh: 副业账户}

  payments:
    - {name: {en: Morning coffee, zh: 早间咖啡}, category: {en: Food, zh: 餐饮}, emoji: ☕, amount: 5}
    - {name: {en: Noodle bar, zh: 面馆}, category: {en: Food, zh: 餐饮}, emoji: 🍜, amount: 14}
    - {name: {en: Pizza night, zh: 披萨晚餐}, category: {en: Food, zh: 餐饮}, emoji: 🍕, amount: 28}
    - {name: {en: Corner bakery, zh: 街角面包房}, category: {en: Food, zh: 餐饮}, emoji: 🥐, amount: 8}
    - {name: {en: Fruit stand, zh: 水果摊}, category: {en: Food, zh: 餐饮}, emoji: 🍎, amount: 11}
    - {name: {en: Sushi lunch, zh: 寿司午餐}, category: {en: Food, zh: 餐饮}, emoji: 🍣, amount: 32}
    - {name: {en: Groceries, zh: 买菜}, category: {en: Food, zh: 餐饮}, emoji: 🥕, amount: 64}
    - {name: {en: Birthday cake, zh: 生日蛋糕}, category: {en: Food, zh: 餐饮}, emoji: 🎂, amount: 38}
    - {name: {en: Tea house, zh: 茶馆}, category: {en: Food, zh: 餐饮}, emoji: 🫖, amount: 17}
    - {name: {en: Ice cream, zh: 冰淇淋}, category: {en: Food, zh: 餐饮}, emoji: 🍦, amount: 6}
    - {name: {en: Taxi home, zh: 打车回家}, category: {en: Travel, zh: 交通}, emoji: 🚕, amount: 21}
    - {name: {en: Train ticket, zh: 火车票}, category: {en: Travel, zh: 交通}, emoji: 🚆, amount: 58}
    - {name: {en: Bus pass, zh: 公交月票}, category: {en: Travel, zh: 交通}, emoji: 🚌, amount: 45}
    - {name: {en: Gas station, zh: 加油站}, category: {en: Travel, zh: 交通}, emoji: ⛽, amount: 52}
    - {name: {en: Bike rental, zh: 租单车}, category: {en: Travel, zh: 交通}, emoji: 🚲, amount: 7}
    - {name: {en: Ferry fare, zh: 船票}, category: {en: Travel, zh: 交通}, emoji: ⛴, amount: 13}
    - {name: {en: Car rental, zh: 租车}, category: {en: Travel, zh: 交通}, emoji: 🚗, amount: 120}
    - {name: {en: Subway fare, zh: 地铁}, category: {en: Travel, zh: 交通}, emoji: 🚇, amount: 3}
    - {name: {en: Electricity, zh: 电费}, category: {en: Bills, zh: 缴费}, emoji: 🔌, amount: 76}
    - {name: {en: Water bill, zh: 水费}, category: {en: Bills, zh: 缴费}, emoji: 🚿, amount: 31}
    - {name: {en: Phone plan, zh: 话费}, category: {en: Bills, zh: 缴费}, emoji: 📱, amount: 25}
    - {name: {en: Broadband, zh: 宽带费}, category: {en: Bills, zh: 缴费}, emoji: 💻, amount: 42}
    - {name: {en: Heating, zh: 取暖费}, category: {en: Bills, zh: 缴费}, emoji: 🔥, amount: 88}
    - {name: {en: Laundry, zh: 洗衣费}, category: {en: Bills, zh: 缴费}, emoji: 🧺, amount: 12}
    - {name: {en: Dentist, zh: 牙科诊费}, category: {en: Bills, zh: 缴费}, emoji: 🦷, amount: 95}
    - {name: {en: Vet visit, zh: 宠物医院}, category: {en: Bills, zh: 缴费}, emoji: 🐕, amount: 70}
    - {name: {en: Running shoes, zh: 跑鞋}, category: {en: Shops, zh: 购物}, emoji: 👟, amount: 85}
    - {name: {en: Bookshop, zh: 书店}, category: {en: Shops, zh: 购物}, emoji: 📚, amount: 26}
    - {name: {en: Florist, zh: 花店}, category: {en: Shops, zh: 购物}, emoji: 💐, amount: 34}
    - {name: {en: Hardware store, zh: 五金店}, category: {en: Shops, zh: 购物}, emoji: 🔨, amount: 19}
    - {name: {en: Winter coat, zh: 冬季外套}, category: {en: Shops, zh: 购物}, emoji: 🧥, amount: 130}
    - {name: {en: Toy shop, zh: 玩具店}, category: {en: Shops, zh: 购物}, emoji: 🧸, amount: 22}
    - {name: {en: Pharmacy, zh: 药店}, category: {en: Shops, zh: 购物}, emoji: 💊, amount: 15}
    - {name: {en: Optician, zh: 眼镜店}, category: {en: Shops, zh: 购物}, emoji: 👓, amount: 110}
    - {name: {en: Cinema, zh: 电影院}, category: {en: Fun, zh: 娱乐}, emoji: 🍿, amount: 24}
    - {name: {en: Bowling, zh: 保龄球}, category: {en: Fun, zh: 娱乐}, emoji: 🎳, amount: 29}
    - {name: {en: Concert, zh: 演唱会}, category: {en: Fun, zh: 娱乐}, emoji: 🎸, amount: 68}
    - {name: {en: Campsite, zh: 露营地}, category: {en: Fun, zh: 娱乐}, emoji: ⛺, amount: 40}
    - {name: {en: Skating rink, zh: 溜冰场}, category: {en: Fun, zh: 娱乐}, emoji: ⛸, amount: 16}
    - {name: {en: Art class, zh: 绘画课}, category: {en: Fun, zh: 娱乐}, emoji: 🎨, amount: 48}

composed:
  payments:
    - over: words_place_names
      rows:
        - {name: {en: "{it} Market", zh: "{it}超市"}, category: {en: Shops, zh: 购物}, emoji: "🛒", amount: 46}
        - {name: {en: "{it} Coffee", zh: "{it}咖啡"}, category: {en: Food, zh: 餐饮}, emoji: "☕", amount: 6}
        - {name: {en: "{it} Pharmacy", zh: "{it}大药房"}, category: {en: Shops, zh: 购物}, emoji: "💊", amount: 18}
        - {name: {en: "{it} Parking", zh: "{it}停车场"}, category: {en: Travel, zh: 交通}, emoji: "🚗", amount: 9}
        - {name: {en: "{it} Cinema", zh: "{it}影城"}, category: {en: Fun, zh: 娱乐}, emoji: "🎬", amount: 24}
        - {name: {en: "{it} Energy", zh: "{it}燃气"}, category: {en: Bills, zh: 缴费}, emoji: "💡", amount: 82}
        - {name: {en: "{it} Grill", zh: "{it}烧烤"}, category: {en: Food, zh: 餐饮}, emoji: "🍖", amount: 38}
        - {name: {en: "{it} Fuel", zh: "{it}加油站"}, category: {en: Travel, zh: 交通}, emoji: "⛽", amount: 52}
        - {name: {en: "{it} Fitness", zh: "{it}健身"}, category: {en: Fun, zh: 娱乐}, emoji: "🏋", amount: 35}
        - {name: {en: "{it} Water", zh: "{it}水务"}, category: {en: Bills, zh: 缴费}, emoji: "🚰", amount: 28}
