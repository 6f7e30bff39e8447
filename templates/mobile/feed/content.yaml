layouts: [timeline, photos, discover, digest]

effects:
  like:
    icon: heart
    label: {en: Like, zh: 点赞}
    intents:
      en: ["Like {item}", "Give {item} a like"]
      zh: ["给{item}点赞", "赞一下{item}"]
  comment:
    icon: message-circle
    label: {en: Comment, zh: 评论}
    intents:
      en: ["Comment on {item}", "Leave a comment on {item}"]
      zh: ["评论{item}", "在{item}下面留言"]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share {item}", "Share a link to {item}"]
      zh: ["把{item}分享到其他应用", "分享{item}的链接"]
  keep:
    icon: bookmark
    label: {en: Save, zh: 收藏}
    intents:
      en: ["Save {item} for later", "Bookmark {item}"]
      zh: ["收藏{item}", "把{item}加入收藏"]
  repost:
    icon: repeat
    label: {en: Repost, zh: 转发}
    intents:
      en: ["Repost {item}", "Repost {item} to my followers"]
      zh: ["转发{item}", "把{item}转发到我的主页"]
  follow:
    icon: user-plus
    label: {en: Follow, zh: 关注}
    intents:
      en: ["Follow the author of {item}", "Follow the person who posted {item}"]
      zh: ["关注{item}的作者", "关注发{item}的人"]
  report:
    icon: flag
    label: {en: Report, zh: 举报}
    intents:
      en: ["Report {item}", "Report {item} to the moderators"]
      zh: ["举报{item}", "向管理员举报{item}"]
  compose:
    icon: pencil
    label: {en: New post, zh: 发帖}
    intents:
      en: [Write a new post, Create a post]
      zh: [发个新帖子, 发一条动态]
  live:
    icon: video
    label: {en: Go live, zh: 开直播}
    intents:
      en: [Go live, Start a live stream]
      zh: [开直播, 开始直播]
  insights:
    icon: chart-line
    label: {en: Insights, zh: 数据中心}
    intents:
      en: [See how my posts are doing, Open my insights]
      zh: [查看我的内容数据, 打开数据中心]
  history:
    icon: clock
    label: {en: History, zh: 浏览记录}
    intents:
      en: [See my viewing history, Find a post I saw yesterday]
      zh: [查看浏览记录, 找昨天刷到的帖子]
  theme:
    icon: moon
    label: {en: Theme, zh: 深浅模式}
    intents:
      en: [Switch between light and dark mode, Change the theme]
      zh: [切换深浅模式, 在深色和浅色模式之间切换]
  my_code:
    icon: qr-code
    label: {en: My code, zh: 我的名片}
    intents:
      en: [Show my QR code, Open my QR code]
      zh: [出示我的二维码, 打开我的二维码名片]

nav:
  - {label: {en: Home, zh: 首页}, icon: house}
  - {label: {en: Explore, zh: 发现}, icon: compass}
  - {label: {en: Groups, zh: 小组}, icon: users}
  - {label: {en: Clips, zh: 短片}, icon: play}
  - {label: {en: Market, zh: 集市}, icon: shopping-bag}
  - {label: {en: Events, zh: 活动}, icon: calendar}
  - {label: {en: Alerts, zh: 通知}, icon: bell, effect: notifications}
  - {label: {en: Inbox, zh: 私信}, icon: mail, effect: messages}
  - {label: {en: Me, zh: 我}, icon: user, effect: profile}

actions: [notifications, messages, live, my_code]

menu: [history, insights, theme, settings, privacy, help, sign_out]

search_hints:
  - {en: Search posts, zh: 搜索帖子}
  - {en: Topics and people, zh: 话题或用户}

toasts:
  - {en: Draft discarded, zh: 草稿已丢弃}

dialogs:
  - heading: {en: Muted words, zh: 屏蔽词}
    controls:
      - {kind: field, label: {en: Word or phrase, zh: 词语}}
      - {kind: checks, label: {en: Hide in, zh: 屏蔽范围}, options: [{en: Titles, zh: 标题}, {en: Tags, zh: 标签}]}
      - kind: radios
        label: {en: For, zh: 时长}
        options: [{en: A day, zh: 一天}, {en: A week, zh: 一周}, {en: Always, zh: 永久}]
      - {kind: submit, label: {en: Add, zh: 添加}}

drawers:
  - heading: {en: Tune your feed, zh: 调整推荐}
    controls:
      - kind: chips
        label: {en: More of, zh: 多看些}
        options: [{en: Science, zh: 科学}, {en: Art, zh: 艺术}, {en: Sports, zh: 体育}, {en: Cars, zh: 汽车}]
      - {kind: radios, label: {en: Order, zh: 排序}, options: [{en: Popular, zh: 最热}, {en: Recent, zh: 最近}]}
      - {kind: switch, label: {en: Autoplay clips, zh: 自动播放短片}}
      - {kind: switch, label: {en: Blur spoilers, zh: 模糊剧透内容}}
      - {kind: submit, label: {en: Apply, zh: 确定}}

tables:
  undoable:
    - {en: Post hidden, zh: 已隐藏该帖子}

  streams:
    - {en: For you, zh: 推荐}
    - {en: Friends, zh: 好友}
    - {en: Nearby, zh: 同城}
    - {en: Trending, zh: 热门}
    - {en: Latest, zh: 最新}

  topics:
    - {en: Everything, zh: 全部}
    - {en: Travel, zh: 旅行}
    - {en: Food, zh: 美食}
    - {en: Home, zh: 家居}
    - {en: Hobbies, zh: 爱好}
    - {en: Pets, zh: 宠物}

  posts:
    - {text: {en: Above the clouds by seven, zh: 七点已在云海之上}, picture: hills, topic: {en: Travel, zh: 旅行}}
    - {text: {en: The ridge was worth it, zh: 这道山脊没白爬}, picture: hills, topic: {en: Travel, zh: 旅行}}
    - {text: {en: Three days without signal, zh: 没有信号的三天}, picture: hills, topic: {en: Travel, zh: 旅行}}
    - {text: {en: First light in the valley, zh: 山谷里的第一缕光}, picture: hills, topic: {en: Travel, zh: 旅行}}
    - {text: {en: "A wrong turn, a great view", zh: 走错路遇见好风景}, picture: hills, topic: {en: Travel, zh: 旅行}}
    - {text: {en: Had the beach to ourselves, zh: 包场了整片海滩}, picture: coast, topic: {en: Travel, zh: 旅行}}
    - {text: {en: Low tide treasures, zh: 退潮后的宝藏}, picture: coast, topic: {en: Travel, zh: 旅行}}
    - {text: {en: Ferry day, zh: 今天坐渡轮}, picture: coast, topic: {en: Travel, zh: 旅行}}
    - {text: {en: "Cold swim, no regrets", zh: 海水很冷但不后悔}, picture: coast, topic: {en: Travel, zh: 旅行}}
    - {text: {en: Rooftop season is back, zh: 又到了天台的季节}, picture: city, topic: {en: Travel, zh: 旅行}}
    - {text: {en: One day downtown, zh: 市中心一日漫步}, picture: city, topic: {en: Travel, zh: 旅行}}
    - {text: {en: My new commute, zh: 我的新通勤路}, picture: city, topic: {en: Travel, zh: 旅行}}
    - {text: {en: Skyline from the bridge, zh: 桥上看天际线}, picture: city, topic: {en: Travel, zh: 旅行}}
    - {text: {en: Bedroom makeover done, zh: 卧室改造完成}, picture: room, topic: {en: Home, zh: 家居}}
    - {text: {en: "Small room, big window", zh: 小房间大窗户}, picture: room, topic: {en: Home, zh: 家居}}
    - {text: {en: Finally hung the curtains, zh: 窗帘终于挂上了}, picture: room, topic: {en: Home, zh: 家居}}
    - {text: {en: It grew a new leaf, zh: 它长新叶子了}, picture: "", topic: {en: Home, zh: 家居}}
    - {text: {en: Flea market chair, zh: 旧货市场淘的椅子}, picture: "", topic: {en: Home, zh: 家居}}
    - {text: {en: I poured my own candle, zh: 自己做了蜡烛}, picture: "", topic: {en: Home, zh: 家居}}
    - {text: {en: Tulips from the balcony, zh: 阳台上的郁金香}, picture: "", topic: {en: Home, zh: 家居}}
    - {text: {en: "Croissants, attempt five", zh: 第五次烤可颂}, picture: "", topic: {en: Food, zh: 美食}}
    - {text: {en: Best noodles on our street, zh: 整条街最好吃的面}, picture: "", topic: {en: Food, zh: 美食}}
    - {text: {en: Pizza night at home, zh: 在家的披萨之夜}, picture: "", topic: {en: Food, zh: 美食}}
    - {text: {en: Grandma's dumplings, zh: 外婆包的饺子}, picture: "", topic: {en: Food, zh: 美食}}
    - {text: {en: A slow pot of tea, zh: 慢慢泡一壶茶}, picture: "", topic: {en: Food, zh: 美食}}
    - {text: {en: First melon of the year, zh: 今年第一个西瓜}, picture: "", topic: {en: Food, zh: 美食}}
    - {text: {en: Ten-minute lunch salad, zh: 十分钟午餐沙拉}, picture: "", topic: {en: Food, zh: 美食}}
    - {text: {en: Cake for no reason, zh: 没理由也要吃蛋糕}, picture: "", topic: {en: Food, zh: 美食}}
    - {text: {en: Meet our new puppy, zh: 家里来了小狗}, picture: "", topic: {en: Pets, zh: 宠物}}
    - {text: {en: She owns the sofa now, zh: 沙发现在归她了}, picture: "", topic: {en: Pets, zh: 宠物}}
    - {text: {en: New fish in the tank, zh: 鱼缸添了新成员}, picture: "", topic: {en: Pets, zh: 宠物}}
    - {text: {en: He ate my homework, zh: 作业被兔子啃了}, picture: "", topic: {en: Pets, zh: 宠物}}
    - {text: {en: Our turtle turns ten, zh: 乌龟十岁啦}, picture: "", topic: {en: Pets, zh: 宠物}}
    - {text: {en: A month of guitar, zh: 学吉他满一个月}, picture: "", topic: {en: Hobbies, zh: 爱好}}
    - {text: {en: Knitting my first sweater, zh: 在织第一件毛衣}, picture: "", topic: {en: Hobbies, zh: 爱好}}
    - {text: {en: Saw Saturn's rings, zh: 看到土星环了}, picture: "", topic: {en: Hobbies, zh: 爱好}}
    - {text: {en: Landed a kickflip, zh: 滑板新动作成了}, picture: "", topic: {en: Hobbies, zh: 爱好}}
    - {text: {en: Perfect kite weather, zh: 正适合放风筝}, picture: "", topic: {en: Hobbies, zh: 爱好}}
    - {text: {en: My first half marathon, zh: 第一次跑半马}, picture: "", topic: {en: Hobbies, zh: 爱好}}
    - {text: {en: The tent survived the storm, zh: 帐篷扛住了暴雨}, picture: "", topic: {en: Hobbies, zh: 爱好}}

composed:
  posts:
    - over: words_trips
      rows:
        - {text: {en: "Morning in {place}", zh: "{place}的清晨"}, picture: "{picture}", topic: {en: Travel, zh: 旅行}}
        - {text: {en: "Two days in {place}", zh: "{place}两日游"}, picture: "{picture}", topic: {en: Travel, zh: 旅行}}
        - {text: {en: "{Place}, off season", zh: "淡季的{place}"}, picture: "{picture}", topic: {en: Travel, zh: 旅行}}
        - text: {en: "Found this spot in {place}", zh: "在{place}发现的机位"}
          picture: "{picture}"
          topic: {en: Travel, zh: 旅行}
        - text: {en: "Last light over {place}", zh: "{place}的最后一缕光"}
          picture: "{picture}"
          topic: {en: Travel, zh: 旅行}
        - text: {en: "Still thinking about {place}", zh: "还在想念{place}"}
          picture: "{picture}"
          topic: {en: Travel, zh: 旅行}
        - text: {en: "My route through {place}", zh: "我的{place}路线"}
          picture: "{picture}"
          topic: {en: Travel, zh: 旅行}
    - over: words_pastimes
      rows:
        - {text: {en: "Day 12 of {thing}", zh: "{thing}打卡第12天"}, picture: "{picture}", topic: {en: Hobbies, zh: 爱好}}
        - {text: {en: "First go at {thing}", zh: "第一次尝试{thing}"}, picture: "{picture}", topic: {en: Hobbies, zh: 爱好}}
        - {text: {en: "{Thing} on a budget", zh: "低成本入坑{thing}"}, picture: "{picture}", topic: {en: Hobbies, zh: 爱好}}
        - {text: {en: "A year of {thing}", zh: "{thing}一周年"}, picture: "{picture}", topic: {en: Hobbies, zh: 爱好}}
        - {text: {en: "Rainy day {thing}", zh: "雨天宜{thing}"}, picture: "{picture}", topic: {en: Hobbies, zh: 爱好}}
        - {text: {en: "Tips for {thing}?", zh: "{thing}求指点"}, picture: "{picture}", topic: {en: Hobbies, zh: 爱好}}
        - {text: {en: "My {thing} notes", zh: "我的{thing}笔记"}, picture: "{picture}", topic: {en: Hobbies, zh: 爱好}}
    - over: words_occasions
      rows:
        - {text: {en: "About {event}", zh: "关于{event}"}, picture: "{picture}", topic: {en: Friends, zh: 朋友}}
        - {text: {en: "Best bits of {event}", zh: "{event}名场面"}, picture: "{picture}", topic: {en: Friends, zh: 朋友}}
        - {text: {en: "See you at {event}", zh: "{event}见"}, picture: "{picture}", topic: {en: Friends, zh: 朋友}}
        - {text: {en: "Made it to {event}", zh: "赶上了{event}"}, picture: "{picture}", topic: {en: Friends, zh: 朋友}}
