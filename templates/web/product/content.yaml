layouts: [showcase, buy_box, compare, halves]

effects:
  buy:
    icon: shopping-cart
    label: {en: Add to cart, zh: 加入购物车}
    intents:
      en: [Add this product to my cart, Put this item in my cart]
      zh: [把这件商品加入购物车, 将当前商品放进购物车]
  buy_now:
    icon: zap
    label: {en: Buy now, zh: 立即购买}
    intents:
      en: [Buy this now, Buy it right away]
      zh: [立即购买, 直接下单购买]
  wish:
    icon: heart
    label: {en: Save to wishlist, zh: 收藏}
    intents:
      en: [Add this to my wishlist, Save this product to my wishlist]
      zh: [收藏这件商品, 把这件商品加入收藏]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: [Share this product, Send this product to a friend]
      zh: [分享这件商品, 把商品发给朋友]
  compare:
    icon: chart-column
    label: {en: Compare, zh: 对比}
    intents:
      en: [Compare this with other models, Compare this product]
      zh: [对比这件商品, 和其他型号做对比]
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents:
      en: [Print the product details, Print this page]
      zh: [打印商品信息, 把商品页打印出来]
  zoom:
    icon: zoom-in
    label: {en: Zoom, zh: 放大}
    intents:
      en: [Zoom in on the photo, Enlarge the product photo]
      zh: [放大商品图片, 查看商品大图]
  previous_photo:
    icon: chevron-left
    label: {en: Previous photo, zh: 上一张}
    intents:
      en: [Go to the previous photo, Show the previous product photo]
      zh: [看上一张图片, 切到上一张商品图]
  next_photo:
    icon: chevron-right
    label: {en: Next photo, zh: 下一张}
    intents:
      en: [Go to the next photo, Show the next product photo]
      zh: [看下一张图片, 切到下一张商品图]
  more:
    icon: plus
    label: {en: Increase, zh: 增加}
    intents:
      en: [Increase the quantity, Increase the quantity by one]
      zh: [增加购买数量, 把数量加一]
  fewer:
    icon: minus
    label: {en: Decrease, zh: 减少}
    intents:
      en: [Decrease the quantity, Lower the quantity by one]
      zh: [减少购买数量, 把数量减一]
  take_offer:
    icon: shopping-cart
    label: {en: Choose, zh: 选购}
    intents:
      en: ["Buy from {item}", "Order it from {item}"]
      zh: ["在{item}这家店买", "买{item}这家的"]
  ask_seller:
    icon: message-circle
    label: {en: Contact, zh: 联系商家}
    intents:
      en: ["Contact {item}", "Ask {item} a question"]
      zh: ["联系商家{item}", "咨询{item}"]
  helpful:
    icon: thumbs-up
    label: {en: Helpful, zh: 有用}
    intents:
      en: ["Mark the review {item} as helpful", "Upvote the review {item}"]
      zh: ["把评价{item}标为有用", "给评价{item}点赞"]
  unhelpful:
    icon: thumbs-down
    label: {en: Not helpful, zh: 没用}
    intents:
      en: ["Mark the review {item} as not helpful", "Downvote the review {item}"]
      zh: ["把评价{item}标为没用", "给评价{item}点踩"]
  report:
    icon: flag
    label: {en: Report, zh: 举报}
    intents:
      en: ["Report the review {item}", "Report the review {item} as abusive"]
      zh: ["举报评价{item}", "举报{item}这条评价"]
  answer:
    icon: reply
    label: {en: Reply, zh: 回复}
    intents:
      en: ["Reply to the review {item}", "Respond to the review {item}"]
      zh: ["回复评价{item}", "回复{item}这条评价"]
  write_review:
    icon: pencil
    label: {en: Write a review, zh: 写评价}
    intents:
      en: [Write a review, Review this product]
      zh: [写评价, 评价这件商品]
  price_alert:
    icon: bell
    label: {en: Set alert, zh: 降价提醒}
    intents:
      en: [Set a price alert, Get notified when the price drops]
      zh: [设置降价提醒, 开启降价通知]
  warranty:
    icon: shield
    label: {en: Add a protection plan, zh: 加购延保服务}
    intents:
      en: [Toggle the protection plan, Add or remove the extended warranty]
      zh: [选择是否加购延保, 修改延保选项]
  cart:
    icon: shopping-bag
    label: {en: My bag, zh: 购物袋}
    intents:
      en: [View my shopping bag, Open my cart]
      zh: [查看购物袋, 打开购物车]
  stores:
    icon: map-pin
    label: {en: Find a store, zh: 附近门店}
    intents:
      en: [Find a store near me, Locate the nearest store]
      zh: [查找附近门店, 看看附近有哪些门店]
  gift_cards:
    icon: gift
    label: {en: Gift cards, zh: 礼品卡}
    intents:
      en: [Buy a gift card, Browse gift cards]
      zh: [购买礼品卡, 查看礼品卡]

nav:
  - {label: {en: Store, zh: 商城}, icon: house}
  - {label: {en: Just in, zh: 上新}, icon: flame}
  - {label: {en: Top picks, zh: 精选}, icon: trophy}
  - {label: {en: Outlet, zh: 折扣区}, icon: tag}
  - {label: {en: Collections, zh: 系列}, icon: layers}
  - {label: {en: Guides, zh: 选购指南}, icon: book-open}
  - {label: {en: Gift cards, zh: 礼品卡}, icon: gift, effect: gift_cards}
  - {label: {en: Find a store, zh: 附近门店}, icon: map-pin, effect: stores}
  - {label: {en: Ideas, zh: 灵感}, icon: lightbulb}

actions: [cart, help, language, settings]

search_hints:
  - {en: Search all products, zh: 搜索全部商品}
  - {en: Find a product or brand, zh: 找商品、找品牌}
  - {en: Model or keyword, zh: 型号或关键词}

toasts:
  - {en: Thanks for your vote, zh: 感谢你的投票}
  - {en: Link copied, zh: 链接已复制}

dialogs:
  - heading: {en: Delivery estimate, zh: 配送时效}
    controls:
      - {kind: field, label: {en: Postal code, zh: 邮政编码}}
      - kind: select
        label: {en: Building, zh: 住宅类型}
        options: [{en: House, zh: 独栋}, {en: Apartment, zh: 公寓}, {en: Office, zh: 写字楼}]
      - kind: radios
        label: {en: Time of day, zh: 时段}
        options: [{en: Morning, zh: 上午}, {en: Afternoon, zh: 下午}, {en: Evening, zh: 晚上}]
      - {kind: switch, label: {en: Include weekends, zh: 包含周末}}
      - {kind: submit, label: {en: Check dates, zh: 查询}}
  - heading: {en: Pay in installments, zh: 分期付款}
    controls:
      - kind: radios
        label: {en: Term, zh: 期数}
        options: [{en: 3 months, zh: 3期}, {en: 6 months, zh: 6期}, {en: 12 months, zh: 12期}]
      - {kind: field, label: {en: Down payment, zh: 首付金额}}
      - kind: checks
        label: {en: Options, zh: 选项}
        options: [{en: Pay automatically, zh: 自动还款}, {en: Email statements, zh: 邮件账单}]
      - {kind: submit, label: {en: Calculate, zh: 试算}}

drawers:
  - heading: {en: Personalize it, zh: 个性定制}
    controls:
      - {kind: field, label: {en: Your text, zh: 定制文字}}
      - kind: chips
        label: {en: Lettering, zh: 字体}
        options: [{en: Classic, zh: 经典}, {en: Script, zh: 手写}, {en: Block, zh: 方正}]
      - kind: radios
        label: {en: Position, zh: 位置}
        options: [{en: Front, zh: 正面}, {en: Back, zh: 背面}, {en: Side, zh: 侧面}]
      - {kind: switch, label: {en: Send me a proof, zh: 先发效果图}}
      - {kind: submit, label: {en: Use this design, zh: 使用此设计}}

tables:
  undoable:
    - {en: Added to your bag, zh: 已放入购物袋}

  site_names:
    - {en: "{brand}", zh: "{brand}优选"}
    - {en: "{who} & {brand}", zh: "{who}记百货"}
    - {en: Haldenby, zh: 禾邸生活}
    - {en: MarloMart, zh: 麦洛商城}
    - {en: Ostrel Supply, zh: 欧仕得}
    - {en: kinhaus, zh: 亲屋严选}
    - {en: "{brand} Outlet", zh: "{brand}折扣店"}
    - {en: Dunmarrow, zh: 敦茂百货}

  taglines:
    - {en: Free delivery on your first order, zh: 新用户首单包邮}
    - {en: "Order by 15:00 for dispatch today", zh: "15:00前下单，当天发货"}
    - {en: Members earn double points this week, zh: 本周会员双倍积分}

  guest_actions: [sign_in, sign_up]

  kinds:
    - department: {en: Clothing and shoes, zh: 服装鞋履}
      option_label: {en: Size, zh: 尺码}
      options: [S, M, L, XL]
      blurb:
        en: Cut for everyday comfort and stitched to last, in materials that soften with wear.
        zh: 日常穿着舒适，做工扎实，面料越穿越贴合。
      kind: wear
    - department: {en: Electronics, zh: 数码电器}
      option_label: {en: Edition, zh: 版本}
      options: [{en: Basic, zh: 标准版}, {en: Plus, zh: 增强版}, {en: Pro, zh: 专业版}]
      blurb:
        en: Ready within minutes of unboxing, with simple controls and low power use.
        zh: 开箱几分钟即可上手，操作简单，功耗更低。
      kind: tech
    - department: {en: Home and kitchen, zh: 家居厨房}
      option_label: {en: Size, zh: 规格}
      options: [{en: Small, zh: 小号}, {en: Medium, zh: 中号}, {en: Large, zh: 大号}]
      blurb:
        en: A simple shape that suits most homes, finished by hand and easy to keep clean.
        zh: 造型简洁百搭，手工打磨，清洁打理都省心。
      kind: home
    - department: {en: Beauty, zh: 美妆个护}
      option_label: {en: Size, zh: 容量}
      options: [30 ml, 50 ml, 100 ml]
      blurb:
        en: A light, unscented formula that sinks in quickly and suits sensitive skin.
        zh: 质地清爽无香精，吸收快，敏感肌也能用。
      kind: care
    - department: {en: Garden and outdoors, zh: 园艺户外}
      option_label: {en: Level, zh: 级别}
      options: [{en: Starter, zh: 入门款}, {en: Club, zh: 进阶款}, {en: Expert, zh: 专业款}]
      blurb:
        en: Forgiving for a first try, and sturdy enough for years of weekends.
        zh: 新手容易上手，结实耐用，陪你度过每个周末。
      kind: play

  finishes:
    - {en: Graphite, zh: 石墨}
    - {en: Sand, zh: 沙丘}
    - {en: Ivory, zh: 象牙}
    - {en: Moss, zh: 苔藓}
    - {en: Slate, zh: 岩板}
    - {en: Clay, zh: 陶土}
    - {en: Midnight, zh: 午夜}

  ribbons:
    - {en: In stock, zh: 现货}
    - {en: Best seller, zh: 热销}
    - {en: Only a few left, zh: 库存紧张}
    - {en: Staff pick, zh: 店长推荐}

  promises:
    - {text: {en: Free delivery in two to four days, zh: 免运费，2至4天送达}, icon: truck}
    - {text: {en: Returns accepted for 30 days, zh: 30天无理由退货}, icon: undo-2}
    - {text: {en: Encrypted payment, zh: 加密支付}, icon: lock}
    - {text: {en: Plastic-free packaging, zh: 无塑包装}, icon: package}
    - {text: {en: Support seven days a week, zh: 全周客服在线}, icon: headphones}

  sellers:
    - {en: Maple Depot, zh: 枫叶仓}
    - {en: Corner Trader, zh: 街角商行}
    - {en: Bluebell Goods, zh: 风铃百货}
    - {en: Hilltop Supply, zh: 山顶供销}
    - {en: Otter Outlet, zh: 水獭折扣店}
    - {en: Juniper Mart, zh: 杜松商城}
    - {en: Penny Lantern, zh: 小灯笼铺}
    - {en: Brook & Barn, zh: 溪畔杂货}
    - {en: Swift Crate, zh: 快箱优选}
    - {en: Tall Pine Co., zh: 高松商贸}
    - {en: Dockside Deals, zh: 码头好物}

  conditions:
    - {en: New, zh: 全新}
    - {en: Like new, zh: 几乎全新}
    - {en: Open box, zh: 已拆封}
    - {en: Used, zh: 二手}

  facts:
    - {label: {en: Guarantee, zh: 保修}, value: {en: Two years, zh: 两年}}
    - {label: {en: Made in, zh: 产地}, value: {en: Portugal, zh: 葡萄牙}}
    - {label: {en: Care, zh: 保养}, value: {en: Keep dry, zh: 保持干燥}}
    - {label: {en: Packaging, zh: 包装}, value: {en: Recycled card, zh: 再生纸盒}}
    - {label: {en: Ships from, zh: 发货地}, value: {en: Central depot, zh: 中心仓}}

  reviews:
    - headline: {en: Pleasant surprise, zh: 超出预期}
      text: {en: Better than I expected at this price., zh: 这个价位，比预想的好。}
      score: 4.5
      kind: any
    - headline: {en: Quick to arrive, zh: 物流很快}
      text: {en: Arrived a day early and well packed., zh: 提前一天到了，包装很严实。}
      score: 4.5
      kind: any
    - headline: {en: Came back for more, zh: 回购了}
      text: {en: "Ordered again, for my sister this time.", zh: 又给姐姐买了一份。}
      score: 5.0
      kind: any
    - headline: {en: Just okay, zh: 中规中矩}
      text: {en: "Does the job, though nothing special.", zh: 还行，没什么惊喜。}
      score: 3.5
      kind: any
    - headline: {en: Worth waiting for a deal, zh: 性价比不错}
      text: {en: Good value when it is on sale., zh: 活动价入手很划算。}
      score: 4.0
      kind: any
    - headline: {en: Slow service, zh: 售后太慢}
      text: {en: The exchange took far too long., zh: 换货等得太久了。}
      score: 2.5
      kind: any
    - headline: {en: Crushed box, zh: 包装压坏了}
      text: {en: The parcel looked as if it had been sat on., zh: 收到时外箱都瘪了。}
      score: 2.0
      kind: any
    - headline: {en: Runs small, zh: 尺码偏小}
      text: {en: Go one size up from your usual., zh: 建议比平时拍大一码。}
      score: 3.5
      kind: wear
    - headline: {en: So comfortable, zh: 很舒服}
      text: {en: Wore it all day and forgot I had it on., zh: 上身一整天都没负担。}
      score: 5.0
      kind: wear
    - headline: {en: Not quite as pictured, zh: 有点色差}
      text: {en: The color is duller than in the photos., zh: 颜色比图片上暗一些。}
      score: 3.0
      kind: wear
    - headline: {en: Goes with everything, zh: 百搭}
      text: {en: Two people have asked where I got it., zh: 已经有两个同事来要链接了。}
      score: 4.5
      kind: wear
    - headline: {en: Worked straight away, zh: 到手即用}
      text: {en: "No fiddling, and no need for the leaflet.", zh: 不用折腾，说明书都没看。}
      score: 5.0
      kind: tech
    - headline: {en: Gets warm, zh: 有点发热}
      text: {en: "Noticeable after an hour, but it keeps going.", zh: 用一小时就温温的，倒不影响使用。}
      score: 3.5
      kind: tech
    - headline: {en: Died in a month, zh: 一个月就坏了}
      text: {en: Replaced under warranty without a fuss., zh: 好在保修期内给换了新的。}
      score: 2.0
      kind: tech
    - headline: {en: Solid upgrade, zh: 升级明显}
      text: {en: Clearly better than my five-year-old one., zh: 比我五年前那个强多了。}
      score: 4.5
      kind: tech
    - headline: {en: Gentle, zh: 很温和}
      text: {en: "No reaction, and my skin is fussy.", zh: 敏感肌用着也没问题。}
      score: 5.0
      kind: care
    - headline: {en: Lasts well, zh: 很经用}
      text: {en: Six weeks of daily use so far., zh: 天天用，已经一个半月了。}
      score: 4.5
      kind: care
    - headline: {en: Strong smell, zh: 味道有点重}
      text: {en: "It fades, but I noticed it on opening.", zh: 刚打开时比较明显，过会儿就淡了。}
      score: 3.0
      kind: care
    - headline: {en: Handy for travel, zh: 方便携带}
      text: {en: Fits in my wash bag., zh: 放洗漱包里正好。}
      score: 4.0
      kind: care
    - headline: {en: Suits the room, zh: 和家里很搭}
      text: {en: Looks more expensive than it was., zh: 摆出来比实际价格显档次。}
      score: 5.0
      kind: home
    - headline: {en: Measure first, zh: 先量尺寸}
      text: {en: A little smaller than I pictured., zh: 比想象中小一点。}
      score: 3.5
      kind: home
    - headline: {en: Flawed finish, zh: 有瑕疵}
      text: {en: Mine came with a mark on one side., zh: 收到时侧面有一道痕迹。}
      score: 2.0
      kind: home
    - headline: {en: Easy to look after, zh: 好打理}
      text: {en: Still looks new after three months., zh: 三个月了还跟新的一样。}
      score: 4.5
      kind: home
    - headline: {en: Good for weekends, zh: 周末常用}
      text: {en: It has been outside most of the summer., zh: 一个夏天基本都在户外用。}
      score: 4.5
      kind: play
    - headline: {en: Survived the rain, zh: 不怕淋雨}
      text: {en: Left out overnight with no harm done., zh: 在外面放了一夜也没事。}
      score: 4.0
      kind: play
    - headline: {en: Heavier than it looks, zh: 比看着沉}
      text: {en: "Fine at home, less so to carry far.", zh: 在家用还行，带远了有点累。}
      score: 3.0
      kind: play
    - headline: {en: Fine for a beginner, zh: 适合入门}
      text: {en: All I need for now., zh: 新手用足够了。}
      score: 4.0
      kind: play
