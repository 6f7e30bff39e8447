layouts: [timeline, group, explore]
is_consumer: true

effects:
  like:
    icon: heart
    label: {en: Like, zh: 点赞}
    intents:
      en: ["Like the post by {item}", "Like what {item} posted"]
      zh: ["给{item}的帖子点赞", "赞一下{item}的动态"]
  comment:
    icon: message-circle
    label: {en: Comment, zh: 评论}
    intents:
      en: ["Comment on the post by {item}", "Leave a comment on the post from {item}"]
      zh: ["评论{item}的帖子", "在{item}的动态下留言"]
  repost:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share the post by {item}", "Repost what {item} posted"]
      zh: ["分享{item}的帖子", "转发{item}的动态"]
  keep:
    icon: bookmark
    label: {en: Save, zh: 收藏}
    intents:
      en: ["Save the post by {item}", "Bookmark the post from {item}"]
      zh: ["收藏{item}的帖子", "把{item}的动态加入收藏"]
  report:
    icon: flag
    label: {en: Report, zh: 举报}
    intents:
      en: ["Report the post by {item}", "Report what {item} posted"]
      zh: ["举报{item}的帖子", "举报{item}发的动态"]
  follow:
    icon: user-plus
    label: {en: Follow, zh: 关注}
    intents:
      en: ["Follow {item}", "Start following {item}"]
      zh: ["关注{item}", "关注一下{item}"]
  draft:
    icon: pencil
    label: {en: Write, zh: 撰写}
    intents:
      en: [Write a new post, Start writing a post]
      zh: [输入新动态, 在输入框里写动态]
  publish:
    icon: send
    label: {en: Post, zh: 发布}
    intents:
      en: [Publish my post, Post what I wrote]
      zh: [发布动态, 把写好的动态发出去]
  photo:
    icon: image
    label: {en: Add photo, zh: 添加图片}
    intents:
      en: [Add a photo to my post, Attach a picture]
      zh: [给动态添加图片, 给动态配张照片]
  emoji:
    icon: smile
    label: {en: Emoji, zh: 表情}
    intents:
      en: [Add an emoji to my post, Insert an emoji]
      zh: [插入表情, 在动态里加个表情]
  place:
    icon: map-pin
    label: {en: Location, zh: 位置}
    intents:
      en: [Add a location to my post, Tag my location]
      zh: [给动态添加位置, 标记我所在的位置]
  poll:
    icon: chart-column
    label: {en: Poll, zh: 投票}
    intents:
      en: [Create a poll, Add a poll to my post]
      zh: [发起投票, 在动态里加个投票]
  invite:
    icon: plus
    label: {en: Invite, zh: 邀请}
    intents:
      en: [Invite a friend to this group, Invite people to the group]
      zh: [邀请朋友加入小组, 拉朋友进这个小组]
  mute_group:
    icon: bell-off
    label: {en: Mute, zh: 免打扰}
    intents:
      en: [Mute this group, Turn off notifications from this group]
      zh: [把小组设为免打扰, 不再接收这个小组的提醒]
  leave:
    icon: x
    label: {en: Leave group, zh: 退出小组}
    intents:
      en: [Leave this group, Quit the group]
      zh: [退出小组, 退出这个小组]
  events:
    icon: calendar
    label: {en: Events, zh: 活动}
    intents:
      en: [See upcoming events, Browse events]
      zh: [看看最近有什么活动, 看看有什么活动]
  market:
    icon: shopping-bag
    label: {en: Marketplace, zh: 集市}
    intents:
      en: [Open the marketplace, Go to the marketplace]
      zh: [逛逛集市, 打开集市]

nav:
  - {label: {en: Home, zh: 首页}, icon: house}
  - {label: {en: Explore, zh: 发现}, icon: compass}
  - {label: {en: Friends, zh: 好友}, icon: users}
  - {label: {en: Clips, zh: 短视频}, icon: video}
  - {label: {en: Albums, zh: 相册}, icon: layers}
  - {label: {en: Memories, zh: 回忆}, icon: clock}
  - {label: {en: Games, zh: 游戏}, icon: trophy}
  - {label: {en: Events, zh: 活动}, icon: calendar, effect: events}
  - {label: {en: Marketplace, zh: 集市}, icon: shopping-bag, effect: market}

search_hints:
  - {en: Search people and posts, zh: 搜索用户和动态}
  - {en: Find friends or topics, zh: 找朋友或话题}

toasts:
  - {en: Your post is live, zh: 动态已发布}
  - {en: Post saved, zh: 已收藏该动态}
  - {en: Request sent, zh: 请求已发送}

dialogs:
  - heading: {en: New album, zh: 新建相册}
    controls:
      - {kind: field, label: {en: Title, zh: 标题}}
      - kind: radios
        label: {en: Audience, zh: 可见范围}
        options: [{en: Public, zh: 公开}, {en: Close friends, zh: 密友}, {en: Only me, zh: 仅自己}]
      - kind: checks
        label: {en: Others may, zh: 允许他人}
        options:
          - {en: Add captions, zh: 添加说明}
          - {en: Tag faces, zh: 标记人物}
          - {en: Download originals, zh: 下载原图}
      - {kind: submit, label: {en: Create, zh: 创建}}

drawers:
  - heading: {en: Feed preferences, zh: 信息流偏好}
    controls:
      - kind: radios
        label: {en: Show first, zh: 优先显示}
        options: [{en: Newest, zh: 最新}, {en: Popular, zh: 最热}]
      - kind: checks
        label: {en: Include, zh: 包含内容}
        options: [{en: Birthdays, zh: 生日提醒}, {en: Suggestions, zh: 推荐内容}, {en: Live streams, zh: 直播}]
      - {kind: field, label: {en: Muted words, zh: 屏蔽词}}
      - {kind: switch, label: {en: Blur spoilers, zh: 模糊剧透内容}}
      - {kind: submit, label: {en: Done, zh: 完成}}

tables:
  site_names:
    - {en: Porchly, zh: 邻廊}
    - {en: Quadlife, zh: 校圈圈}
    - {en: Mingla, zh: 聚啦}
    - {en: "{brand}", zh: "{brand}圈"}

  prompts:
    - {en: "What's new with you?", zh: 有什么新鲜事？}
    - {en: Tell your friends something, zh: 和朋友们说点什么}
    - {en: "How was your day?", zh: 今天过得怎么样？}

  posts:
    - text: {en: Up at five for this view. Worth every step., zh: 五点起床就为了这片景色，每一步都值。}
      picture: hills
    - {text: {en: First loaf that did not come out as a brick., zh: 第一次烤出不像砖头的面包。}, picture: ""}
    - {text: {en: The sea was perfectly flat this morning., zh: 今天早上的海面平得像镜子。}, picture: coast}
    - {text: {en: Finally unpacked the last moving box., zh: 搬家的最后一个箱子终于拆完了。}, picture: room}
    - {text: {en: "Adopted this little one on Saturday. Name ideas?", zh: 周六领养了这个小家伙，求起名。}, picture: ""}
    - {text: {en: Ten kilometers without stopping!, zh: 十公里，一步没停！}, picture: ""}
    - {text: {en: My balcony tomatoes have turned red., zh: 阳台上的番茄红了。}, picture: ""}
    - {text: {en: "New job, new skyline.", zh: 新工作，新的天际线。}, picture: city}
    - text: {en: Three chords in and the neighbors are still polite., zh: 学会了三个和弦，邻居还没来敲门。}
      picture: ""
    - {text: {en: Found the best noodles behind the station., zh: 在车站后面找到了最好吃的面。}, picture: ""}
    - {text: {en: The tent survived the storm. So did we., zh: 帐篷挺过了暴风雨，我们也是。}, picture: ""}
    - {text: {en: Got my first roll of film back today., zh: 第一卷胶卷今天冲出来了。}, picture: ""}
    - {text: {en: Biked to work all month and I feel great., zh: 骑车上班一整月，状态特别好。}, picture: ""}
    - {text: {en: Grandma turned ninety and ate two slices., zh: 奶奶九十大寿，吃了两块蛋糕。}, picture: ""}
    - {text: {en: This plant has outlived three apartments., zh: 这盆植物陪我搬了三次家。}, picture: ""}
    - {text: {en: Saw the rings of Saturn with my own eyes., zh: 亲眼看到了土星环。}, picture: ""}
    - {text: {en: We won in the last minute. No voice left., zh: 最后一分钟赢了，嗓子都喊哑了。}, picture: ""}
    - {text: {en: "Six weeks of knitting, just in time for summer.", zh: 织了六个星期，正好赶上夏天。}, picture: ""}
    - {text: {en: "Anyone have a good mystery to recommend?", zh: 有没有好看的推理小说推荐？}, picture: ""}
    - {text: {en: The corner cafe remembers my order now., zh: 街角咖啡店已经记得我点什么了。}, picture: ""}
    - {text: {en: "Caught nothing, enjoyed everything.", zh: 一条没钓到，但很开心。}, picture: ""}
    - {text: {en: Fixed the wobbly chair after only two years., zh: 才拖了两年，就把椅子修好了。}, picture: ""}
    - {text: {en: Perfect wind at the park today., zh: 今天公园的风刚刚好。}, picture: ""}
    - {text: {en: Bags packed. See you all in two weeks., zh: 行李收好了，两周后见。}, picture: ""}
    - {text: {en: "Family dumpling night: 140 and counting.", zh: 全家包饺子，已经一百四十个了。}, picture: ""}
    - {text: {en: Fog rolling over the valley at lunch., zh: 午饭时，雾漫过了山谷。}, picture: hills}
    - {text: {en: Took the long way home along the shore., zh: 沿着海边绕远路回家。}, picture: coast}
    - {text: {en: Painted the bedroom. No regrets so far., zh: 卧室刷了新漆，目前还没后悔。}, picture: room}
    - {text: {en: Downtown is so quiet on a Sunday., zh: 周日的市中心真安静。}, picture: city}
    - {text: {en: "Fell eleven times, landed it once.", zh: 摔了十一次，成了一次。}, picture: ""}
    - {text: {en: "Flea market find, and it still works.", zh: 旧货市场淘的，居然还能响。}, picture: ""}
    - {text: {en: "Picked far too many. Who wants some?", zh: 摘得太多了，谁要来点？}, picture: ""}
    - {text: {en: Passed my sailing test!, zh: 帆船考试通过啦！}, picture: ""}
    - {text: {en: Our hive made its first jar of honey., zh: 我们的蜂箱产出了第一罐蜜。}, picture: ""}
    - {text: {en: "Homemade pizza, slightly square.", zh: 自制披萨，形状有点方。}, picture: ""}
    - {text: {en: Recital tonight. Wish me luck., zh: 今晚演出，祝我好运。}, picture: ""}
    - {text: {en: He learned to sit. Staying is next., zh: 它学会坐下了，下一课是别动。}, picture: ""}
    - {text: {en: Made this in pottery class. It even pours., zh: 陶艺课的作品，还真能倒水。}, picture: ""}
    - {text: {en: "Lost to a nine-year-old, three games straight.", zh: 连输三局给一个九岁小孩。}, picture: ""}
    - {text: {en: "Power cut, so dinner by candlelight.", zh: 停电了，干脆来顿烛光晚餐。}, picture: ""}

  tags:
    - {en: WeekendPlans, zh: 周末去哪儿}
    - {en: HomeCooking, zh: 家常菜}
    - {en: SmallWins, zh: 小确幸}
    - {en: PetsAtWork, zh: 带宠上班}
    - {en: CityWalks, zh: 城市漫步}
    - {en: NowReading, zh: 最近在读}
    - {en: BalconyGarden, zh: 阳台花园}
    - {en: MorningRun, zh: 晨跑打卡}
    - {en: FilmPhotos, zh: 胶片摄影}

  groups:
    - {en: Riverside Neighbors, zh: 河畔邻里}
    - {en: Weekend Hobby Club, zh: 周末兴趣社}
    - {en: Everyday Good News, zh: 每日好消息}
    - {en: New in Town, zh: 新来这座城}

composed:
  posts:
    - over: words_trips
      rows:
        - text: {en: "Back from {place} and already planning the next trip.", zh: "刚从{place}回来，已经在计划下一趟了。"}
          picture: "{picture}"
        - {text: {en: "Up at five for {place}. Worth it.", zh: "五点起床去{place}，值了。"}, picture: "{picture}"}
        - text:
            en: "Anyone been to {place} in October? Trying to work out what to pack."
            zh: "有人十月去过{place}吗？不知道该带什么衣服。"
          picture: "{picture}"
        - text: {en: "No filter. That is just what {place} looks like.", zh: "没加滤镜，{place}就长这样。"}
          picture: "{picture}"
        - text: {en: "Three years ago today, {place}. Take me back.", zh: "三年前的今天在{place}，好想再去一次。"}
          picture: "{picture}"
        - text: {en: "Phone died halfway through {place}, so I just walked and looked.", zh: "逛{place}逛到一半手机没电，索性专心看风景。"}
          picture: "{picture}"
        - text: {en: "If you go to {place}, go on a weekday. Trust me.", zh: "去{place}一定要挑工作日，听我的。"}
          picture: "{picture}"
    - over: words_pastimes
      rows:
        - text: {en: "Week six of {thing} and something finally clicked.", zh: "学{thing}第六周，终于开窍了。"}
          picture: "{picture}"
        - {text: {en: "Nobody warned me how expensive {thing} gets.", zh: "没人告诉我{thing}这么烧钱。"}, picture: "{picture}"}
        - text:
            en: "Looking for people nearby who are into {thing}. Beginners welcome!"
            zh: "找同城喜欢{thing}的朋友，新手也欢迎！"
          picture: "{picture}"
        - text: {en: "Spent the whole Sunday on {thing}, no regrets.", zh: "整个周日都花在{thing}上了，不后悔。"}
          picture: "{picture}"
        - text: {en: "Honest question: is it too late to take up {thing} at 40?", zh: "认真问一句：四十岁开始学{thing}晚不晚？"}
          picture: "{picture}"
        - {text: {en: "Got back into {thing} after years away.", zh: "时隔多年，又把{thing}捡起来了。"}, picture: "{picture}"}
        - text: {en: "A short thread on what {thing} has taught me so far.", zh: "聊聊这段时间{thing}教会我的事。"}
          picture: "{picture}"
    - over: words_occasions
      rows:
        - {text: {en: "Thanks to everyone who came to {event}!", zh: "感谢每一位来{event}的朋友！"}, picture: "{picture}"}
        - {text: {en: "Still recovering from {event}.", zh: "{event}结束了，人还没缓过来。"}, picture: "{picture}"}
        - {text: {en: "Still thinking about {event}. Who else was there?", zh: "还在回味{event}，还有谁也去了？"}, picture: "{picture}"}
        - {text: {en: "Almost skipped {event}. So glad I went.", zh: "差点没去{event}，还好去了。"}, picture: "{picture}"}
        - {text: {en: "Same time next year for {event}?", zh: "明年的{event}还约吗？"}, picture: "{picture}"}
    - over: words_gear
      rows:
        - text: {en: "My {thing} broke two days after the warranty ran out. Of course.", zh: "{thing}过保第二天就坏了，真准时。"}
          picture: ""
        - {text: {en: "Any recommendations for a {thing}? Quiet matters most.", zh: "求推荐{thing}，安静最重要。"}, picture: ""}
