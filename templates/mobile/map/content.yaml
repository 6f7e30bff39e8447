layouts: [explore, results, directions, place]

effects:
  navigate:
    icon: car
    label: {en: Directions, zh: 去这里}
    intents:
      en: ["Get directions to {item}", "Navigate to {item}"]
      zh: ["导航到{item}", "查去{item}的路线"]
  call:
    icon: phone
    label: {en: Call, zh: 电话}
    intents:
      en: ["Call {item}", "Give {item} a call"]
      zh: ["给{item}打电话", "电话联系{item}"]
  keep:
    icon: bookmark
    label: {en: Save, zh: 收藏}
    intents:
      en: ["Save {item}", "Add {item} to my saved places"]
      zh: ["收藏{item}", "把{item}加入收藏"]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share {item}", "Send {item} to a friend"]
      zh: ["分享{item}", "把{item}发给朋友"]
  start:
    icon: play
    label: {en: Start, zh: 出发}
    intents:
      en: ["Start the {item} route", "Take the {item} route"]
      zh: ["走{item}这条路线", "选{item}这条路线开始导航"]
  helpful:
    icon: thumbs-up
    label: {en: Helpful, zh: 有用}
    intents:
      en: ["Mark the review by {item} as helpful", "Upvote the review from {item}"]
      zh: ["给{item}的评价点赞", "把{item}的评价标为有用"]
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
  locate:
    icon: locate-fixed
    label: {en: My location, zh: 定位}
    intents:
      en: [Center the map on my location, Show my current location]
      zh: [定位到我的位置, 回到当前位置]
  layers:
    icon: layers
    label: {en: Layers, zh: 图层}
    intents:
      en: [Switch to satellite view, Change the map layers]
      zh: [切换到卫星图, 切换地图图层]
  north:
    icon: compass
    label: {en: Compass, zh: 指南针}
    intents:
      en: [Point the map north, Reset the map's rotation]
      zh: [让地图正北朝上, 把地图方向转回正北]
  dictate:
    icon: mic
    label: {en: Voice, zh: 语音}
    intents:
      en: [Search by voice, Use voice search]
      zh: [用语音搜索, 用语音输入地点]
  swap:
    icon: repeat
    label: {en: Swap, zh: 互换}
    intents:
      en: [Swap the start and destination, Reverse the route]
      zh: [互换起点和终点, 把起点终点对调]
  origin:
    icon: map-pin
    label: {en: From, zh: 起点}
    intents:
      en: [Change the starting point, Enter a different starting point]
      zh: [修改起点, 输入别的出发地]
  destination:
    icon: map-pin
    label: {en: To, zh: 终点}
    intents:
      en: [Change the destination, Enter a different destination]
      zh: [修改终点, 输入别的目的地]
  drive:
    icon: car
    label: {en: Drive, zh: 驾车}
    intents:
      en: [Show driving routes, Switch to driving directions]
      zh: [查看驾车路线, 切换到驾车]
  cycle:
    icon: bike
    label: {en: Cycle, zh: 骑行}
    intents:
      en: [Show cycling routes, Switch to bike directions]
      zh: [查看骑行路线, 切换到骑行]
  offline:
    icon: download
    label: {en: Offline maps, zh: 离线地图}
    intents:
      en: [Download an offline map, Open offline maps]
      zh: [下载离线地图, 打开离线地图]
  incident:
    icon: triangle-alert
    label: {en: Report incident, zh: 上报路况}
    intents:
      en: [Report an accident, Report a road closure]
      zh: [上报路况, 上报前方事故]
  history:
    icon: clock
    label: {en: Timeline, zh: 足迹}
    intents:
      en: [See where I've been, Open my timeline]
      zh: [看看我去过哪里, 查看我的足迹]

nav:
  - {label: {en: Explore, zh: 探索}, icon: map}
  - {label: {en: Commute, zh: 通勤}, icon: briefcase}
  - {label: {en: Hotels, zh: 酒店}, icon: bed}
  - {label: {en: Flights, zh: 机票}, icon: plane}
  - {label: {en: Guides, zh: 攻略}, icon: book-open}
  - {label: {en: Deals, zh: 优惠}, icon: tag}
  - {label: {en: Timeline, zh: 足迹}, icon: clock, effect: history}
  - {label: {en: Updates, zh: 消息}, icon: bell, effect: notifications}
  - {label: {en: Me, zh: 我的}, icon: user, effect: profile}

actions: [offline, incident, settings]

menu: [offline, history, incident, settings, privacy, help]

search_hints:
  - {en: Search here, zh: 搜索地点}
  - {en: Place or address, zh: 地点或地址}

toasts:
  - {en: Avoiding toll roads, zh: 已避开收费路段}

dialogs:
  - heading: {en: Trip options, zh: 出行选项}
    controls:
      - kind: checks
        label: {en: Avoid, zh: 避开}
        options: [{en: Tolls, zh: 收费}, {en: Highways, zh: 高速}, {en: Ferries, zh: 轮渡}]
      - {kind: radios, label: {en: Units, zh: 单位}, options: [{en: Miles, zh: 英里}, {en: Kilometers, zh: 公里}]}
      - {kind: switch, label: {en: Show speed limits, zh: 显示限速}}
      - {kind: submit, label: {en: Done, zh: 完成}}

drawers:
  - heading: {en: Add a missing place, zh: 新增地点}
    controls:
      - {kind: field, label: {en: Name, zh: 名称}}
      - kind: chips
        label: {en: Type, zh: 类型}
        options: [{en: Clinic, zh: 诊所}, {en: School, zh: 学校}, {en: Bank, zh: 银行}]
      - kind: checks
        label: {en: Facilities, zh: 设施}
        options: [{en: Step-free entry, zh: 无障碍入口}, {en: Restrooms, zh: 洗手间}]
      - {kind: submit, label: {en: Submit, zh: 提交}}

tables:
  undoable:
    - {en: Marker removed, zh: 标记已移除}

  kinds:
    - {en: All, zh: 全部}
    - {en: Food, zh: 美食}
    - {en: Shops, zh: 购物}
    - {en: Parks, zh: 公园}
    - {en: Culture, zh: 文化}
    - {en: Sports, zh: 运动}

  roads:
    - {en: Ring Road, zh: 环城路}
    - {en: Harbor Tunnel, zh: 港湾隧道}
    - {en: Mill Street, zh: 磨坊街}
    - {en: River Parkway, zh: 滨江大道}
    - {en: North Bridge, zh: 北大桥}
    - {en: Station Avenue, zh: 站前大街}
    - {en: Orchard Lane, zh: 果园路}
    - {en: Old Canal Road, zh: 老运河路}
    - {en: College Hill, zh: 学院路}

  remarks:
    - {en: Friendly staff and no wait, zh: 服务热情，不用排队}
    - {en: Crowded on weekends, zh: 周末人比较多}
    - {en: Easy to find from the station, zh: 出站就能找到}
    - {en: Parking is tricky, zh: 停车不太方便}
    - {en: Clean and well kept, zh: 干净整洁}
    - {en: Worth the detour, zh: 值得绕路来一趟}
    - {en: Quiet in the morning, zh: 早上很安静}
    - {en: Our kids loved it, zh: 孩子们很喜欢}
    - {en: Smaller than I expected, zh: 比想象的小}
    - {en: We will be back, zh: 下次还会来}
    - {en: "Card only, no cash", zh: 只能刷卡，不收现金}
    - {en: Went twice in one week, zh: 一周去了两次}
    - {en: Smaller than it looks in photos, zh: 比照片上看着小}
    - {en: Staff were lovely, zh: 工作人员很热情}
    - {en: Closed when we got there, zh: 到了才发现没开门}
    - {en: Bit pricey but fine, zh: 有点贵，还行吧}
    - {en: Step-free entrance round the side, zh: 侧门有无障碍通道}
    - {en: Go early, zh: 建议早点去}

  places:
    - {name: {en: Lantern Noodles, zh: 灯笼面馆}, category: {en: Food, zh: 美食}, picture: cafe}
    - {name: {en: Copper Kettle, zh: 铜壶茶室}, category: {en: Food, zh: 美食}, picture: cafe}
    - {name: {en: Dawn Bakery, zh: 晨光面包}, category: {en: Food, zh: 美食}, picture: cafe}
    - {name: {en: Ember Oven, zh: 炭火窑披萨}, category: {en: Food, zh: 美食}, picture: cafe}
    - {name: {en: Wren Coffee, zh: 鹪鹩咖啡}, category: {en: Food, zh: 美食}, picture: cafe}
    - {name: {en: Tide & Rice, zh: 潮与米寿司}, category: {en: Food, zh: 美食}, picture: cafe}
    - {name: {en: Frost Spoon, zh: 霜勺冰品}, category: {en: Food, zh: 美食}, picture: cafe}
    - {name: {en: Pleat House, zh: 十八褶饺子}, category: {en: Food, zh: 美食}, picture: cafe}
    - {name: {en: Attic Books, zh: 阁楼书店}, category: {en: Shops, zh: 购物}, picture: ""}
    - {name: {en: Stem & Petal, zh: 枝与瓣花店}, category: {en: Shops, zh: 购物}, picture: ""}
    - {name: {en: Bolt Hardware, zh: 螺栓五金}, category: {en: Shops, zh: 购物}, picture: ""}
    - {name: {en: Spoke Cycles, zh: 辐条车行}, category: {en: Shops, zh: 购物}, picture: ""}
    - {name: {en: Button Toys, zh: 纽扣玩具}, category: {en: Shops, zh: 购物}, picture: ""}
    - {name: {en: Quay Market, zh: 码头市集}, category: {en: Shops, zh: 购物}, picture: ""}
    - {name: {en: Sole Street, zh: 步履鞋店}, category: {en: Shops, zh: 购物}, picture: ""}
    - {name: {en: Purl Corner, zh: 毛线角}, category: {en: Shops, zh: 购物}, picture: ""}
    - {name: {en: Heron Wetland, zh: 苍鹭湿地}, category: {en: Parks, zh: 公园}, picture: park}
    - {name: {en: Maple Commons, zh: 枫林公园}, category: {en: Parks, zh: 公园}, picture: park}
    - {name: {en: Tulip Terrace, zh: 郁金香台}, category: {en: Parks, zh: 公园}, picture: park}
    - {name: {en: Kite Hill, zh: 风筝坡}, category: {en: Parks, zh: 公园}, picture: park}
    - {name: {en: Pine Hollow, zh: 松谷营地}, category: {en: Parks, zh: 公园}, picture: park}
    - {name: {en: Cactus House, zh: 仙人掌温室}, category: {en: Parks, zh: 公园}, picture: park}
    - {name: {en: Swan Pond, zh: 天鹅塘}, category: {en: Parks, zh: 公园}, picture: park}
    - {name: {en: Old Oak Green, zh: 老橡树绿地}, category: {en: Parks, zh: 公园}, picture: park}
    - {name: {en: Fossil Hall, zh: 化石馆}, category: {en: Culture, zh: 文化}, picture: ""}
    - {name: {en: Dome Observatory, zh: 穹顶天文台}, category: {en: Culture, zh: 文化}, picture: ""}
    - {name: {en: Reel Cinema, zh: 胶片影院}, category: {en: Culture, zh: 文化}, picture: ""}
    - {name: {en: Easel Gallery, zh: 画架美术馆}, category: {en: Culture, zh: 文化}, picture: ""}
    - {name: {en: Velvet Theater, zh: 丝绒剧场}, category: {en: Culture, zh: 文化}, picture: ""}
    - {name: {en: Bow Concert Hall, zh: 琴弓音乐厅}, category: {en: Culture, zh: 文化}, picture: ""}
    - {name: {en: Steam Museum, zh: 蒸汽博物馆}, category: {en: Culture, zh: 文化}, picture: ""}
    - {name: {en: Reef Aquarium, zh: 珊瑚水族馆}, category: {en: Culture, zh: 文化}, picture: ""}
    - {name: {en: Tenpin Lanes, zh: 十瓶球馆}, category: {en: Sports, zh: 运动}, picture: ""}
    - {name: {en: Glacier Rink, zh: 冰川溜冰场}, category: {en: Sports, zh: 运动}, picture: ""}
    - {name: {en: Eastside Courts, zh: 东区篮球场}, category: {en: Sports, zh: 运动}, picture: ""}
    - {name: {en: Corner Boxing, zh: 拳台健身}, category: {en: Sports, zh: 运动}, picture: ""}
    - {name: {en: Ramp Yard, zh: 坡道滑板场}, category: {en: Sports, zh: 运动}, picture: ""}
    - {name: {en: Shuttle Club, zh: 飞羽球馆}, category: {en: Sports, zh: 运动}, picture: ""}
    - {name: {en: Meadow Pitch, zh: 草甸足球场}, category: {en: Sports, zh: 运动}, picture: ""}
    - {name: {en: Angler's Pier, zh: 垂钓码头}, category: {en: Sports, zh: 运动}, picture: ""}

composed:
  places:
    - over: words_place_names
      rows:
        - {name: {en: "{it} Park", zh: "{it}公园"}, category: {en: Parks, zh: 公园}, picture: park}
        - {name: {en: "{it} Gardens", zh: "{it}花园"}, category: {en: Parks, zh: 公园}, picture: flower}
        - {name: {en: "{it} Café", zh: "{it}咖啡馆"}, category: {en: Food, zh: 美食}, picture: cafe}
        - {name: {en: "{it} Bistro", zh: "{it}小馆"}, category: {en: Food, zh: 美食}, picture: cafe}
        - {name: {en: "{it} Gallery", zh: "{it}美术馆"}, category: {en: Culture, zh: 文化}, picture: craft}
        - {name: {en: "{it} Music Hall", zh: "{it}音乐厅"}, category: {en: Culture, zh: 文化}, picture: concert}
        - {name: {en: "{it} Fabrics", zh: "{it}布艺"}, category: {en: Shops, zh: 购物}, picture: fabric}
        - {name: {en: "{it} Interiors", zh: "{it}家居"}, category: {en: Shops, zh: 购物}, picture: room}
        - {name: {en: "{it} Stadium", zh: "{it}体育场"}, category: {en: Sports, zh: 运动}, picture: crowd}
        - {name: {en: "{it} Trail", zh: "{it}登山步道"}, category: {en: Sports, zh: 运动}, picture: mountain}
        - {name: {en: "{it} Nature Reserve", zh: "{it}湿地"}, category: {en: Parks, zh: 公园}, picture: wildlife}
