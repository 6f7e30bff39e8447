layouts: [nearby, menu, basket, tracking]

effects:
  add:
    icon: plus
    label: {en: Add, zh: 添加}
    intents:
      en: ["Add one {item}", "Add {item} to my order"]
      zh: ["加一份{item}", "点一份{item}"]
  fewer:
    icon: minus
    label: {en: Remove one, zh: 减少}
    intents:
      en: ["Take one {item} off my order", "Reduce the quantity of {item}"]
      zh: ["减一份{item}", "少要一份{item}"]
  favorite:
    icon: heart
    label: {en: Favorite, zh: 收藏}
    intents:
      en: ["Favorite {item}", "Add {item} to my favorites"]
      zh: ["收藏{item}", "把{item}加入收藏"]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share {item}", "Share {item} with a friend"]
      zh: ["分享{item}", "把{item}分享给朋友"]
  reorder:
    icon: refresh-cw
    label: {en: Reorder, zh: 再来一单}
    intents:
      en: ["Buy {item} again", "Order {item} again"]
      zh: ["再来一单{item}", "再点一次{item}"]
  address:
    icon: map-pin
    label: {en: Address, zh: 地址}
    intents:
      en: [Change the delivery address, Deliver to a different address]
      zh: [修改收货地址, 换个配送地址]
  filter:
    icon: sliders-horizontal
    label: {en: Filter, zh: 筛选}
    intents:
      en: [Filter the restaurants, Filter the results]
      zh: [筛选商家, 按条件筛选商家]
  basket:
    icon: shopping-cart
    label: {en: View basket, zh: 去结算}
    intents:
      en: [View my basket, Go to my basket]
      zh: [去结算, 查看购物车]
  place_order:
    icon: check
    label: {en: Place order, zh: 提交订单}
    intents:
      en: [Place the order, Confirm and pay]
      zh: [提交订单, 确认下单]
  empty:
    icon: trash
    label: {en: Empty, zh: 清空}
    intents:
      en: [Empty my basket, Clear the basket]
      zh: [清空购物车, 把选的菜全部清空]
  note:
    icon: pencil
    label: {en: Note, zh: 备注}
    intents:
      en: [Add a note for the kitchen, Ask for no onions]
      zh: [填写订单备注, 备注不要葱]
  cutlery:
    icon: utensils
    label: {en: Cutlery, zh: 餐具}
    intents:
      en: [Change the cutlery option, Choose whether to include cutlery]
      zh: [选择是否需要餐具, 修改餐具选项]
  doorstep:
    icon: house
    label: {en: Doorstep, zh: 门口}
    intents:
      en: [Change the drop-off option, Turn contactless delivery on or off]
      zh: [选择是否放在门口, 打开或关闭无接触配送]
  call_courier:
    icon: phone
    label: {en: Call, zh: 致电}
    intents:
      en: [Call the driver, Phone the courier]
      zh: [给骑手打电话, 电话联系骑手]
  text_courier:
    icon: message-circle
    label: {en: Message, zh: 发消息}
    intents:
      en: [Message the driver, Text the courier]
      zh: [给骑手发消息, 发消息联系骑手]
  coupons:
    icon: tag
    label: {en: Coupons, zh: 优惠券}
    intents:
      en: [See my coupons, Check my vouchers]
      zh: [查看优惠券, 看看我有哪些优惠券]
  shop_info:
    icon: info
    label: {en: About, zh: 商家信息}
    intents:
      en: [See the restaurant's info, Check the opening hours]
      zh: [查看商家信息, 查看这家店的营业时间]
  group_order:
    icon: users
    label: {en: Group order, zh: 拼单}
    intents:
      en: [Start a group order, Order together with friends]
      zh: [发起拼单, 和同事一起拼单]
  invite:
    icon: gift
    label: {en: Refer a friend, zh: 邀请有礼}
    intents:
      en: [Refer a friend, Invite a friend for a reward]
      zh: [邀请好友领奖励, 参加邀请有礼]

nav:
  - {label: {en: Food, zh: 外卖}, icon: utensils}
  - {label: {en: Grocery, zh: 超市}, icon: package}
  - {label: {en: Drinks, zh: 饮品}, icon: coffee}
  - {label: {en: Pickup, zh: 自取}, icon: bike}
  - {label: {en: Browse, zh: 发现}, icon: compass}
  - {label: {en: Top rated, zh: 榜单}, icon: trophy}
  - {label: {en: Coupons, zh: 优惠券}, icon: tag, effect: coupons}
  - {label: {en: Inbox, zh: 消息}, icon: mail, effect: messages}
  - {label: {en: Me, zh: 我的}, icon: user, effect: profile}

actions: [coupons, notifications, help, invite]

menu: [coupons, invite, settings, language, feedback, help]

search_hints:
  - {en: Dishes or restaurants, zh: 搜菜品或商家}
  - {en: "What are you craving?", zh: 今天想吃什么？}

toasts:
  - {en: Discount applied, zh: 优惠已生效}
  - {en: Preferences saved, zh: 口味偏好已保存}

dialogs:
  - heading: {en: Delivery time, zh: 送达时间}
    controls:
      - {kind: radios, label: {en: Day, zh: 日期}, options: [{en: Today, zh: 今天}, {en: Tomorrow, zh: 明天}]}
      - kind: chips
        label: {en: Meal, zh: 时段}
        options: [{en: Breakfast, zh: 早餐}, {en: Lunch, zh: 午餐}, {en: Dinner, zh: 晚餐}]
      - {kind: switch, label: {en: Repeat weekly, zh: 每周重复}}
      - {kind: submit, label: {en: Schedule, zh: 预约}}

drawers:
  - heading: {en: Your taste, zh: 口味偏好}
    controls:
      - kind: radios
        label: {en: Spice, zh: 辣度}
        options: [{en: Mild, zh: 微辣}, {en: Medium, zh: 中辣}, {en: Hot, zh: 特辣}]
      - kind: chips
        label: {en: Portion, zh: 份量}
        options: [{en: Small, zh: 小份}, {en: Regular, zh: 标准}, {en: Large, zh: 大份}]
      - kind: checks
        label: {en: Go easy on, zh: 少放}
        options: [{en: Salt, zh: 盐}, {en: Oil, zh: 油}, {en: Sugar, zh: 糖}]
      - {kind: submit, label: {en: Save, zh: 保存}}

tables:
  shop_actions:
    - shop_info
    - group_order
    - coupons

  cuisines:
    - {name: {en: Pizza, zh: 披萨}, emoji: 🍕}
    - {name: {en: Burgers, zh: 汉堡}, emoji: 🍔}
    - {name: {en: Sushi, zh: 寿司}, emoji: 🍣}
    - {name: {en: Noodles, zh: 面食}, emoji: 🍜}
    - {name: {en: Salads, zh: 轻食}, emoji: 🥗}
    - {name: {en: Dessert, zh: 甜品}, emoji: 🍰}
    - {name: {en: Bakery, zh: 烘焙}, emoji: 🥐}

  courses:
    - {en: Popular, zh: 热销}
    - {en: Mains, zh: 主食}
    - {en: Sides, zh: 小吃}
    - {en: Sweets, zh: 甜点}
    - {en: Combos, zh: 套餐}
    - {en: Kids, zh: 儿童餐}
    - {en: Seasonal, zh: 时令}

  offers:
    - {en: Open now, zh: 营业中}
    - {en: New here, zh: 新店}
    - {en: Vegetarian, zh: 素食}
    - {en: Late night, zh: 夜宵}
    - {en: Family size, zh: 多人餐}

  banners:
    - {heading: {en: Lunch for less, zh: 午餐特惠}, note: {en: A fifth off until 14:00, zh: 下午两点前八折}}
    - {heading: {en: Rainy day treat, zh: 雨天福利}, note: {en: Free dessert with dinner, zh: 晚餐送甜品}}
    - {heading: {en: Weekend feast, zh: 周末大餐}, note: {en: Double points on Sunday, zh: 周日双倍积分}}

  kitchens:
    - {en: Corner Canteen, zh: 街角食堂}
    - {en: The Long Table, zh: 长桌餐厅}
    - {en: Market Hall Eats, zh: 市集美食汇}
    - {en: All Day Diner, zh: 全日小馆}
    - {en: Five Lanterns, zh: 五盏灯}
    - {en: Auntie's Kitchen, zh: 阿姨厨房}

  dish_notes:
    - {en: Made to order, zh: 现点现做}
    - {en: "Comes with a side of slaw, pickles and house sauce", zh: 附赠小菜一份，酱料可备注另放}
    - {en: Serves one, zh: 一人份}
    - {en: May contain nuts and sesame, zh: 含花生、芝麻，过敏者慎点}
    - {en: A favorite with regulars, zh: 回头客最爱}
    - {en: Mild unless you ask otherwise, zh: 默认微辣}
    - {en: New this month, zh: 本月新品}
    - {en: "Large portion, good for sharing between two", zh: 分量足，两个人吃也够}

  restaurants:
    - {en: Ember Oven, zh: 炭火窑}
    - {en: Crust Corner, zh: 饼角小馆}
    - {en: Patty Lane, zh: 肉饼巷}
    - {en: Stack House, zh: 叠叠堡}
    - {en: Reef Rolls, zh: 礁石寿司}
    - {en: Little Maki, zh: 小卷屋}
    - {en: Slurp Alley, zh: 嗦面巷}
    - {en: Broth Works, zh: 老汤坊}
    - {en: Leaf & Grain, zh: 叶与谷}
    - {en: Crisp Garden, zh: 脆绿园}
    - {en: Sugar Attic, zh: 糖阁楼}
    - {en: Dawn Bakery, zh: 晨光面包}
    - {en: Taco Porch, zh: 塔可门廊}
    - {en: Wrap Wagon, zh: 卷饼车}
    - {en: Pleat House, zh: 十八褶}
    - {en: Steam Lane, zh: 蒸汽里}
    - {en: Saffron Pot, zh: 藏红锅}
    - {en: Curry Cabin, zh: 咖喱小屋}
    - {en: Golden Coop, zh: 金鸡舍}
    - {en: Char & Salt, zh: 炭与盐}
    - {en: Twirl Kitchen, zh: 卷叉厨房}
    - {en: Bento Post, zh: 便当驿站}
    - {en: Frost Spoon, zh: 霜勺}
    - {en: Pearl Stop, zh: 珍珠站}
    - {en: Griddle Club, zh: 煎盘会}
    - {en: Rye Counter, zh: 黑麦柜台}
    - {en: Simmer Room, zh: 慢炖屋}
    - {en: Harbor Catch, zh: 港湾鲜捕}

  dishes:
    - {name: {en: Margherita, zh: 玛格丽特披萨}, price: 12}
    - {name: {en: Cheeseburger, zh: 芝士汉堡}, price: 9}
    - {name: {en: Salmon nigiri, zh: 三文鱼寿司}, price: 13.5}
    - {name: {en: Miso ramen, zh: 味噌拉面}, price: 11}
    - {name: {en: Garden salad, zh: 田园沙拉}, price: 7.5}
    - {name: {en: Berry shortcake, zh: 草莓蛋糕}, price: 6}
    - {name: {en: Butter croissant, zh: 黄油可颂}, price: 3.5}
    - {name: {en: Beef tacos, zh: 牛肉塔可}, price: 8.5}
    - {name: {en: Bean burrito, zh: 豆泥卷饼}, price: 8}
    - {name: {en: Pork dumplings, zh: 猪肉水饺}, price: 7}
    - {name: {en: Chicken curry, zh: 咖喱鸡饭}, price: 10.5}
    - {name: {en: Crispy drumstick, zh: 脆皮鸡腿}, price: 5.5}
    - {name: {en: Sirloin steak, zh: 西冷牛排}, price: 22}
    - {name: {en: Tomato pasta, zh: 番茄意面}, price: 10}
    - {name: {en: Teriyaki bento, zh: 照烧便当}, price: 12.5}
    - {name: {en: Vanilla cone, zh: 香草甜筒}, price: 3}
    - {name: {en: Bubble tea, zh: 珍珠奶茶}, price: 4.5}
    - {name: {en: Maple pancakes, zh: 枫糖松饼}, price: 7.25}
    - {name: {en: Club sandwich, zh: 总汇三明治}, price: 8.25}
    - {name: {en: Winter stew, zh: 暖冬炖菜}, price: 11.5}
    - {name: {en: Steamed crab, zh: 清蒸蟹}, price: 24}
    - {name: {en: Salted fries, zh: 薯条}, price: 3.75}
    - {name: {en: Hot dog, zh: 热狗}, price: 5}
    - {name: {en: Prawn tempura, zh: 炸虾天妇罗}, price: 9.5}
    - {name: {en: Rice ball, zh: 海苔饭团}, price: 2.75}
    - {name: {en: Glazed donut, zh: 甜甜圈}, price: 2.5}
    - {name: {en: Oat cookie, zh: 燕麦曲奇}, price: 2}
    - {name: {en: Apple pie, zh: 苹果派}, price: 5.25}
    - {name: {en: Crème caramel, zh: 焦糖布丁}, price: 4.25}
    - {name: {en: Falafel plate, zh: 炸豆丸子}, price: 9.25}
    - {name: {en: Stuffed pita, zh: 口袋饼}, price: 7.75}
    - {name: {en: Seafood paella, zh: 海鲜饭}, price: 17}
    - {name: {en: Plain bagel, zh: 原味贝果}, price: 3.25}
    - {name: {en: Honey waffle, zh: 蜂蜜华夫饼}, price: 6.25}
    - {name: {en: Soft pretzel, zh: 碱水面包}, price: 4}
    - {name: {en: Grilled corn, zh: 烤玉米}, price: 3.5}
    - {name: {en: Baked yam, zh: 烤红薯}, price: 4.75}
    - {name: {en: Flat white, zh: 白咖啡}, price: 4}
    - {name: {en: Shaved ice, zh: 刨冰}, price: 5.75}
    - {name: {en: Smoky ribs, zh: 烟熏排骨}, price: 18}

composed:
  restaurants:
    - over: words_place_names
      rows:
        - {en: "{it} Pizza", zh: "{it}披萨"}
        - {en: "{it} Noodle Bar", zh: "{it}面馆"}
        - {en: "{it} Burgers", zh: "{it}汉堡"}
        - {en: "{it} Sushi", zh: "{it}寿司"}
        - {en: "{it} Kitchen", zh: "{it}小厨"}
        - {en: "{it} Bakery", zh: "{it}烘焙"}
        - {en: "{it} Deli", zh: "{it}简餐"}
        - {en: "{it} Dumplings", zh: "{it}饺子馆"}
        - {en: "{it} Tea House", zh: "{it}茶餐厅"}
  dishes:
    - over: words_proteins
      rows:
        - {name: {en: "{Name} fried rice", zh: "{name}炒饭"}, price: "{price}"}
        - {name: {en: "{Name} curry", zh: "咖喱{name}"}, price: "{price}"}
        - {name: {en: "{Name} wrap", zh: "{name}卷饼"}, price: "{price}"}
        - {name: {en: "Spicy {name} noodles", zh: "香辣{name}面"}, price: "{price}"}
        - {name: {en: "{Name} dumplings (8)", zh: "{name}水饺（8只）"}, price: "{price}"}
        - {name: {en: "Grilled {name}", zh: "炭烤{name}"}, price: "{price}"}
        - {name: {en: "{Name} salad", zh: "{name}沙拉"}, price: "{price}"}
        - {name: {en: "{Name} rice bowl", zh: "{name}盖饭"}, price: "{price}"}
        - {name: {en: "Crispy {name}", zh: "香酥{name}"}, price: "{price}"}
        - {name: {en: "{Name} soup", zh: "{name}汤"}, price: "{price}"}
        - {name: {en: "Teriyaki {name}", zh: "照烧{name}"}, price: "{price}"}
        - {name: {en: "{Name} pasta", zh: "{name}意面"}, price: "{price}"}
        - {name: {en: "Garlic {name}", zh: "蒜香{name}"}, price: "{price}"}
        - {name: {en: "{Name} hot pot", zh: "{name}砂锅"}, price: "{price}"}
        - {name: {en: "Black pepper {name}", zh: "黑椒{name}"}, price: "{price}"}
        - {name: {en: "{Name} skewers", zh: "{name}串"}, price: "{price}"}
        - {name: {en: "{Name} bento", zh: "{name}便当"}, price: "{price}"}
        - {name: {en: "{Name} pizza", zh: "{name}披萨"}, price: "{price}"}
        - {name: {en: "{Name} congee", zh: "{name}粥"}, price: "{price}"}
        - {name: {en: "{Name} sandwich", zh: "{name}三明治"}, price: "{price}"}
