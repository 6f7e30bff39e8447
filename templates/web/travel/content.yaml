layouts: [hotels, flights, map, showcase]

effects:
  book:
    icon: check
    label: {en: Reserve, zh: 预订}
    intents:
      en: ["Book {item}", "Make a booking for {item}"]
      zh: ["预订{item}", "订一下{item}"]
  wish:
    icon: heart
    label: {en: Save, zh: 收藏}
    intents:
      en: ["Save {item}", "Add {item} to my favorites"]
      zh: ["收藏{item}", "把{item}加入收藏"]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share {item}", "Send {item} to a friend"]
      zh: ["分享{item}", "把{item}发给同行的人"]
  locate:
    icon: map-pin
    label: {en: Show on map, zh: 地图位置}
    intents:
      en: ["Show {item} on the map", "See where {item} is on the map"]
      zh: ["在地图上查看{item}", "查看{item}的地图位置"]
  origin:
    icon: plane
    label: {en: From, zh: 出发地}
    intents:
      en: [Change the departure city, Leave from a different city]
      zh: [修改出发地, 换个出发城市]
  destination:
    icon: compass
    label: {en: Destination, zh: 目的地}
    intents:
      en: [Change the destination, Pick a different destination]
      zh: [修改目的地, 换个目的地]
  swap:
    icon: repeat
    label: {en: Swap, zh: 互换}
    intents:
      en: [Swap the origin and destination, Reverse the route]
      zh: [互换出发地和目的地, 把出发地和目的地对调]
  start_day:
    icon: calendar
    label: {en: Start date, zh: 开始日期}
    intents:
      en: [Change the start date, Start my trip on a different day]
      zh: [修改开始日期, 换一天出发]
  end_day:
    icon: calendar
    label: {en: End date, zh: 结束日期}
    intents:
      en: [Change the end date, End my trip on a different day]
      zh: [修改结束日期, 换一天结束行程]
  party:
    icon: users
    label: {en: Travelers, zh: 出行人数}
    intents:
      en: [Change the number of travelers, Add another traveler]
      zh: [修改出行人数, 增加一位出行人]
  find:
    icon: search
    label: {en: Search, zh: 搜索}
    intents:
      en: [Search for these dates, Search for this trip]
      zh: [按这些日期搜索, 搜索这趟行程]
  budget:
    icon: dollar-sign
    label: {en: Budget, zh: 预算}
    intents:
      en: [Set my budget, Set a maximum price]
      zh: [设置预算, 设定价格上限]
  reset:
    icon: x
    label: {en: Reset filters, zh: 清除筛选}
    intents:
      en: [Reset the filters, Clear all filters]
      zh: [清除筛选, 清空所有筛选条件]
  sort:
    icon: funnel
    label: {en: Sort, zh: 排序}
    intents:
      en: [Sort the results, Change the sort order]
      zh: [给结果排序, 更改排序方式]
  zoom_in:
    icon: plus
    label: {en: Zoom in, zh: 放大}
    intents:
      en: [Zoom in on the map, Zoom in on this area]
      zh: [放大地图, 把地图放大一点]
  zoom_out:
    icon: minus
    label: {en: Zoom out, zh: 缩小}
    intents:
      en: [Zoom out on the map, Zoom out a bit on the map]
      zh: [缩小地图, 把地图缩小一点]
  my_place:
    icon: locate-fixed
    label: {en: My location, zh: 我的位置}
    intents:
      en: [Center the map on my location, Show my current location]
      zh: [定位到我的位置, 在地图上显示我的位置]
  cars:
    icon: car
    label: {en: Car rental, zh: 租车}
    intents:
      en: [Rent a car, Find a rental car]
      zh: [租一辆车, 查看租车服务]
  trips:
    icon: briefcase
    label: {en: My trips, zh: 我的行程}
    intents:
      en: [See my trips, Check my existing bookings]
      zh: [查看我的行程, 查看已预订的行程]

nav:
  - {label: {en: Discover, zh: 发现}, icon: compass}
  - {label: {en: Packages, zh: 度假套餐}, icon: package}
  - {label: {en: Cruises, zh: 邮轮}, icon: globe}
  - {label: {en: Attractions, zh: 景点门票}, icon: camera}
  - {label: {en: Guides, zh: 攻略}, icon: book-open}
  - {label: {en: Deals, zh: 特惠}, icon: tag}
  - {label: {en: Rewards, zh: 会员权益}, icon: gift}
  - {label: {en: Car rental, zh: 租车}, icon: car, effect: cars}
  - {label: {en: My trips, zh: 我的行程}, icon: briefcase, effect: trips}

toasts:
  - {en: Saved to your shortlist, zh: 已加入备选}
  - {en: Price alert created, zh: 已创建降价提醒}
  - {en: Dates updated, zh: 日期已更新}

dialogs:
  - heading: {en: Watch prices, zh: 价格提醒}
    controls:
      - {kind: field, label: {en: Email, zh: 邮箱}, hint: name@example.com}
      - kind: radios
        label: {en: How often, zh: 提醒频率}
        options: [{en: Instantly, zh: 即时}, {en: Daily, zh: 每天}, {en: Weekly, zh: 每周}]
      - kind: checks
        label: {en: Also watch, zh: 同时关注}
        options: [{en: Nearby dates, zh: 相邻日期}, {en: Nearby cities, zh: 周边城市}]
      - {kind: submit, label: {en: Create alert, zh: 创建提醒}}

drawers:
  - heading: {en: Passport details, zh: 证件信息}
    controls:
      - {kind: field, label: {en: Full name, zh: 姓名}}
      - {kind: field, label: {en: Document number, zh: 证件号码}}
      - kind: radios
        label: {en: Document, zh: 证件类型}
        options: [{en: Passport, zh: 护照}, {en: ID card, zh: 身份证}]
      - kind: checks
        label: {en: Assistance, zh: 特殊需求}
        options: [{en: Wheelchair, zh: 轮椅}, {en: Infant cot, zh: 婴儿床}]
      - {kind: switch, label: {en: Remember for next time, zh: 下次自动填写}}
      - {kind: submit, label: {en: Continue, zh: 继续}}

tables:
  site_names:
    - {en: "{who} Travel", zh: "{brand}旅行"}
    - {en: Roamlark, zh: 游雀}
    - {en: Farewing, zh: 翼程网}
    - {en: "{brand} Holidays", zh: "{brand}假期"}

  guest_actions: [sign_in, sign_up]

  hotels:
    - {name: {en: Gullwing Harbor Inn, zh: 鸥翼港湾客栈}, scene: coast, price: 120}
    - {name: {en: The Saltgrass, zh: 盐草酒店}, scene: coast, price: 180}
    - {name: {en: Driftwood Cove Resort, zh: 浮木湾度假村}, scene: coast, price: 260}
    - {name: {en: Blue Shutter House, zh: 蓝窗小筑}, scene: coast, price: 95}
    - {name: {en: Lantern Pier Hotel, zh: 灯笼码头酒店}, scene: coast, price: 150}
    - {name: {en: Low Tide Cabins, zh: 退潮木屋}, scene: coast, price: 85}
    - {name: {en: Coral Steps Villa, zh: 珊瑚阶别墅}, scene: coast, price: 310}
    - {name: {en: Dune Path Lodge, zh: 沙丘小径旅舍}, scene: coast, price: 110}
    - {name: {en: Sailmaker's Rest, zh: 帆匠之家}, scene: coast, price: 130}
    - {name: {en: Pearl Jetty Suites, zh: 珍珠堤套房}, scene: coast, price: 220}
    - {name: {en: Larch Ridge Lodge, zh: 落叶松岭山庄}, scene: hills, price: 140}
    - {name: {en: Cloudline Chalet, zh: 云际木屋}, scene: hills, price: 200}
    - {name: {en: Fern Hollow Farm, zh: 蕨谷农庄}, scene: hills, price: 75}
    - {name: {en: Stone Kettle Inn, zh: 石壶客栈}, scene: hills, price: 90}
    - {name: {en: High Meadow Retreat, zh: 高山草甸别院}, scene: hills, price: 240}
    - {name: {en: Foxglove Cottages, zh: 毛地黄小院}, scene: hills, price: 115}
    - {name: {en: Tea Terrace House, zh: 茶田人家}, scene: hills, price: 80}
    - {name: {en: Echo Valley Springs, zh: 回声谷温泉}, scene: hills, price: 280}
    - {name: {en: Shepherd's Gate, zh: 牧人之门}, scene: hills, price: 100}
    - {name: {en: Pinecone Camp, zh: 松果营地}, scene: hills, price: 55}
    - {name: {en: Clocktower Court, zh: 钟楼庭院酒店}, scene: room, price: 170}
    - {name: {en: The Printworks, zh: 印厂酒店}, scene: room, price: 190}
    - {name: {en: Tramline Hostel, zh: 电车青年旅舍}, scene: room, price: 40}
    - {name: {en: Ninth Floor Suites, zh: 九层公寓}, scene: room, price: 210}
    - {name: {en: Copper Dome Hotel, zh: 铜顶大饭店}, scene: room, price: 250}
    - {name: {en: Market Row Rooms, zh: 集市街客房}, scene: room, price: 88}
    - {name: {en: The Old Exchange, zh: 老交易所酒店}, scene: room, price: 230}
    - {name: {en: Canal Corner Hotel, zh: 运河角酒店}, scene: room, price: 145}
    - {name: {en: Platform Two Inn, zh: 二号站台旅馆}, scene: room, price: 70}
    - {name: {en: Skybridge Tower, zh: 天桥大厦酒店}, scene: room, price: 290}
    - {name: {en: Linen and Oak, zh: 亚麻与橡木}, scene: room, price: 160}
    - {name: {en: The Quiet Attic, zh: 静阁民宿}, scene: room, price: 78}
    - {name: {en: Marigold Guesthouse, zh: 金盏花民宿}, scene: room, price: 65}
    - {name: {en: Bookbinder's Loft, zh: 书匠阁楼}, scene: room, price: 125}
    - {name: {en: Little Plum Hotel, zh: 小梅酒店}, scene: room, price: 105}
    - {name: {en: Paper Crane Studios, zh: 纸鹤公寓}, scene: room, price: 98}
    - {name: {en: The Velvet Key, zh: 丝绒钥匙酒店}, scene: room, price: 205}
    - {name: {en: Morning Bell House, zh: 晨钟小舍}, scene: room, price: 82}
    - {name: {en: Indigo Courtyard, zh: 靛蓝庭院}, scene: room, price: 135}
    - {name: {en: Nightjar Rooms, zh: 夜鹰客舍}, scene: room, price: 92}

  cities:
    - {en: Lisbon, zh: 厦门}
    - {en: Barcelona, zh: 青岛}
    - {en: Naples, zh: 大连}
    - {en: Dublin, zh: 宁波}
    - {en: Marseille, zh: 珠海}
    - {en: Oslo, zh: 三亚}
    - {en: Copenhagen, zh: 福州}
    - {en: Porto, zh: 烟台}

  airlines:
    - {en: Petrel Air, zh: 海燕航空}
    - {en: Bluewren, zh: 蓝鹪航空}
    - {en: Cirrava, zh: 卷云航空}
    - {en: Tern Jet, zh: 燕鸥航空}
    - {en: Altovia, zh: 高途航空}
    - {en: Sunlark, zh: 晴雀航空}

  parties:
    - {en: 1 adult, zh: 1位成人}
    - {en: 2 adults, zh: 2位成人}
    - {en: 3 adults, zh: 3位成人}
    - {en: Family of 4, zh: 一家四口}

  orders:
    - {en: Recommended, zh: 推荐排序}
    - {en: Most booked, zh: 预订最多}
    - {en: Best match, zh: 最匹配}

  styles:
    - {en: Beachfront, zh: 海景}
    - {en: Boutique, zh: 精品}
    - {en: Family friendly, zh: 亲子}
    - {en: Countryside, zh: 乡村}
    - {en: Historic, zh: 历史建筑}
    - {en: Romantic, zh: 情侣}
    - {en: Business, zh: 商务}

  slogans:
    - {en: Wake up somewhere new, zh: 在新的地方醒来}
    - {en: "Your next weekend, sorted", zh: 下个周末，安排好了}
    - {en: Stay a little longer, zh: 不妨多住几天}

  hotel_filters:
    - heading: {en: Amenities, zh: 设施}
      options:
        - {en: Pool, zh: 泳池}
        - {en: Parking, zh: 停车场}
        - {en: Gym, zh: 健身房}
        - {en: Pets allowed, zh: 可带宠物}
    - heading: {en: Meals, zh: 餐食}
      options: [{en: Breakfast, zh: 含早餐}, {en: Dinner, zh: 含晚餐}, {en: Own kitchen, zh: 自带厨房}]
    - heading: {en: Property type, zh: 住宿类型}
      options: [{en: Hotel, zh: 酒店}, {en: Apartment, zh: 公寓}, {en: Guesthouse, zh: 民宿}]

  flight_filters:
    - {heading: {en: Stops, zh: 中转}, options: [{en: Nonstop, zh: 直飞}, {en: One stop, zh: 中转一次}]}
    - heading: {en: Cabin, zh: 舱位}
      options: [{en: Economy, zh: 经济舱}, {en: Premium, zh: 超级经济舱}, {en: Business, zh: 公务舱}]
    - heading: {en: Included, zh: 包含服务}
      options:
        - {en: Checked bag, zh: 托运行李}
        - {en: Seat choice, zh: 选座}
        - {en: Meal, zh: 餐食}
        - {en: Wi-Fi, zh: 机上网络}

composed:
  hotels:
    - over: words_place_names
      rows:
        - {name: {en: "The {it} Hotel", zh: "{it}大酒店"}, scene: room, price: 150}
        - {name: {en: "{it} Lodge", zh: "{it}山庄"}, scene: hills, price: 120}
        - {name: {en: "{it} Suites", zh: "{it}套房酒店"}, scene: room, price: 190}
        - {name: {en: "{it} Bay Resort", zh: "{it}湾度假村"}, scene: coast, price: 260}
        - {name: {en: "{it} Inn", zh: "{it}客栈"}, scene: room, price: 85}
        - {name: {en: "{it} Tower Hotel", zh: "{it}国际酒店"}, scene: room, price: 210}
        - {name: {en: "{it} Guesthouse", zh: "{it}民宿"}, scene: room, price: 70}
        - {name: {en: "{it} Cabins", zh: "{it}木屋"}, scene: hills, price: 130}
        - {name: {en: "{it} Apartments", zh: "{it}公寓"}, scene: room, price: 110}
        - {name: {en: "{it} Beach House", zh: "{it}海景别墅"}, scene: coast, price: 230}
        - {name: {en: "{it} House B&B", zh: "{it}小院"}, scene: room, price: 95}
