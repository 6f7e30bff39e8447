layouts: [board, ranked, thread]
whole_texts: [discussions]

effects:
  upvote:
    icon: arrow-up
    label: {en: Upvote, zh: 顶}
    intents:
      en: ["Upvote {item}", "Vote {item} up"]
      zh: ["给{item}投一票", "顶一下{item}"]
  downvote:
    icon: arrow-down
    label: {en: Downvote, zh: 踩}
    intents:
      en: ["Downvote {item}", "Vote {item} down"]
      zh: ["给{item}点个踩", "踩一下{item}"]
  agree:
    icon: thumbs-up
    label: {en: Agree, zh: 赞同}
    intents:
      en: ["Upvote the answer by {item}", "Like the answer from {item}"]
      zh: ["赞同{item}的回答", "给{item}的回答点个赞"]
  disagree:
    icon: thumbs-down
    label: {en: Disagree, zh: 反对}
    intents:
      en: ["Downvote the answer by {item}", "Dislike the answer from {item}"]
      zh: ["踩一下{item}的回答", "给{item}的回答点个踩"]
  respond:
    icon: reply
    label: {en: Reply, zh: 回复}
    intents:
      en: ["Reply to {item}", "Reply to the answer by {item}"]
      zh: ["回复{item}", "回复{item}的回答"]
  keep:
    icon: bookmark
    label: {en: Bookmark, zh: 收藏}
    intents:
      en: ["Bookmark {item}", "Save {item} for later"]
      zh: ["收藏{item}", "把{item}加入收藏"]
  watch:
    icon: bell
    label: {en: Watch, zh: 订阅}
    intents:
      en: ["Watch the thread {item}", "Get notified of replies to {item}"]
      zh: ["关注话题{item}", "订阅{item}的新回复"]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share {item}", "Send {item} to a friend"]
      zh: ["分享{item}", "把{item}发给朋友"]
  report:
    icon: flag
    label: {en: Report, zh: 举报}
    intents:
      en: ["Report {item}", "Report {item} to the moderators"]
      zh: ["举报{item}", "向版主举报{item}"]
  new_thread:
    icon: plus
    label: {en: New topic, zh: 发新帖}
    intents:
      en: [Start a new topic, Post a new question]
      zh: [发个新帖, 发起新话题]
  sort:
    icon: funnel
    label: {en: Sort, zh: 排序}
    intents:
      en: [Sort the threads, Change the sort order]
      zh: [给帖子排序, 更改排序方式]
  join:
    icon: user-plus
    label: {en: Join, zh: 加入}
    intents:
      en: [Join this community, Become a member]
      zh: [加入社区, 加入这个论坛]
  mark_read:
    icon: check
    label: {en: Mark all read, zh: 全部标为已读}
    intents:
      en: [Mark all threads as read, Mark everything as read]
      zh: [全部标为已读, 把所有帖子标为已读]
  draft:
    icon: pencil
    label: {en: Answer, zh: 回答}
    intents:
      en: [Type my answer, Start writing an answer]
      zh: [输入我的回答, 在输入框里写回答]
  submit:
    icon: send
    label: {en: Post answer, zh: 发表回答}
    intents:
      en: [Post my answer, Submit my answer]
      zh: [发表回答, 提交我写好的回答]
  bold:
    icon: bold
    label: {en: Bold, zh: 加粗}
    intents:
      en: [Make the text bold, Bold my text]
      zh: [把文字加粗, 加粗选中的文字]
  italic:
    icon: italic
    label: {en: Italic, zh: 斜体}
    intents:
      en: [Make the text italic, Italicize my text]
      zh: [把文字设为斜体, 把选中的文字改成斜体]
  attach:
    icon: paperclip
    label: {en: Attach, zh: 附件}
    intents:
      en: [Attach a file to my answer, Add an attachment]
      zh: [给回答添加附件, 上传附件]
  rules:
    icon: shield
    label: {en: Guidelines, zh: 社区规范}
    intents:
      en: [Open the community guidelines, Check the forum rules]
      zh: [查看社区规范, 了解论坛规则]
  leaders:
    icon: trophy
    label: {en: Leaderboard, zh: 贡献榜}
    intents:
      en: [See the leaderboard, See the top contributors]
      zh: [查看贡献榜, 看看谁贡献最多]

nav:
  - {label: {en: Forums, zh: 论坛}, icon: message-circle}
  - {label: {en: Boards, zh: 版块}, icon: layout-grid}
  - {label: {en: Members, zh: 成员}, icon: users}
  - {label: {en: Wiki, zh: 百科}, icon: book-open}
  - {label: {en: Meetups, zh: 线下聚会}, icon: calendar}
  - {label: {en: Swap shop, zh: 闲置交换}, icon: package}
  - {label: {en: Gallery, zh: 作品展}, icon: image}
  - {label: {en: Guidelines, zh: 社区规范}, icon: shield, effect: rules}
  - {label: {en: Leaderboard, zh: 贡献榜}, icon: trophy, effect: leaders}

actions: [messages, settings, language]

menu: [profile, settings, messages, privacy, language, billing, sign_out]

search_hints:
  - {en: Search discussions, zh: 搜索帖子}
  - {en: "Topics, tags or members", zh: 话题、标签或成员}

toasts:
  - {en: Your vote was counted, zh: 投票成功}
  - {en: Thread bookmarked, zh: 已收藏该帖}
  - {en: Draft saved, zh: 草稿已保存}

dialogs:
  - heading: {en: Edit your signature, zh: 编辑签名}
    controls:
      - {kind: note, label: {en: Signature, zh: 签名内容}}
      - {kind: field, label: {en: Website, zh: 个人网站}, hint: example.org}
      - kind: radios
        label: {en: Show it, zh: 显示范围}
        options: [{en: Always, zh: 始终}, {en: Once a thread, zh: 每帖一次}, {en: Never, zh: 不显示}]
      - {kind: switch, label: {en: Show my badges, zh: 展示我的徽章}}
      - {kind: submit, label: {en: Save, zh: 保存}}

drawers:
  - heading: {en: Email digest, zh: 邮件摘要}
    controls:
      - kind: radios
        label: {en: Frequency, zh: 频率}
        options: [{en: Daily, zh: 每天}, {en: Weekly, zh: 每周}, {en: Monthly, zh: 每月}]
      - kind: checks
        label: {en: Include, zh: 包含内容}
        options: [{en: Mentions, zh: 提到我的}, {en: Announcements, zh: 公告}, {en: Accepted answers, zh: 被采纳的回答}]
      - {kind: switch, label: {en: Plain text only, zh: 仅纯文本}}
      - {kind: submit, label: {en: Save, zh: 保存}}

tables:
  discussions:
    - title: {en: Back brake squeals only when wet, zh: 后刹一沾水就尖叫}
      board: {en: Bikes, zh: 骑行}
      opening:
        en: >-
          New pads two weeks ago. Silent in the dry, but in rain it sounds like a goose. I have already cleaned the
          rotor with alcohol.
        zh: 两周前刚换的来令片。晴天没声音，一下雨就跟鹅叫一样。碟片已经用酒精擦过了。
      answers:
        - en: Sintered pads all do that. Resin ones are quieter but wear faster.
          zh: 金属片都这样，换树脂的会安静很多，就是不耐磨。
        - en: "Did you bed them in? Twenty hard stops from speed, without locking the wheel."
          zh: 磨合过没有？加速后重刹二十次，别抱死。
        - {en: mine did this and it was chain oil on the rotor, zh: 我之前也是，后来发现是链条油甩到碟片上了}
        - {en: Check that the caliper is centered as well., zh: 顺便看看卡钳有没有装正。}
        - {en: Think of it as a free bell., zh: 就当送了个铃铛吧。}
    - title: {en: "Loaf rises well, then collapses in the oven", zh: 吐司发得很好，一进烤箱就塌}
      board: {en: Kitchen, zh: 厨房}
      opening:
        en: >-
          Third time now. It doubles in the tin, looks lovely, and sinks in the middle after ten minutes at 220. Same
          flour as always.
        zh: 已经第三次了。二发满模，看着很漂亮，烤十分钟中间就塌下去。面粉一直没换过。
      answers:
        - en: "Overproofed. Bake it when a poke springs back slowly, not when it has doubled."
          zh: 发过头了。手指按下去慢慢回弹就可以烤，别等满模。
        - en: "Is your kitchen warmer than it was? Mine needs half an hour less in summer."
          zh: 是不是天热了？我夏天要少发半小时。
        - {en: Get an oven thermometer. Mine was 30 degrees out., zh: 买个烤箱温度计吧，我家的差了30度。}
        - {en: Try a bit less yeast, zh: 酵母减一点试试}
    - title: {en: Wi-Fi dies whenever the microwave is on, zh: 微波炉一开，无线就断}
      board: {en: Tech, zh: 数码}
      opening:
        en: >-
          I thought I was imagining it, but I can make it happen on demand. The router is on the other side of the
          kitchen wall.
        zh: 本来以为是错觉，结果每次都能复现。路由器就在厨房隔壁。
      answers:
        - en: "Normal, they share the 2.4 GHz band. Use 5 GHz if your devices can."
          zh: 正常，都在2.4G频段。设备支持的话连5G就行。
        - {en: Channel 1 is usually the least affected., zh: 改成1信道，受影响最小。}
        - {en: Moving the router two meters fixed it for us., zh: 我把路由器挪了两米就好了。}
        - {en: If the door seal is damaged I would replace the microwave., zh: 要是炉门密封条坏了，建议直接换一台。}
        - {en: cable. always cable, zh: 能插网线就插网线}
    - title: {en: "Black spots on tomato leaves, spreading upwards", zh: 番茄叶子长黑斑，还在往上蔓延}
      board: {en: Garden, zh: 园艺}
      opening:
        en: >-
          It began on the lowest leaves after a wet week. The spots have rings in them and a yellow edge. The fruit
          looks fine so far.
        zh: 连下一周雨之后从底下的叶子开始的。斑上有一圈圈的纹，边缘发黄，果子暂时没事。
      answers:
        - en: Rings mean early blight. Take off every marked leaf and do not compost them.
          zh: 有轮纹就是早疫病。病叶全部摘掉，别拿去堆肥。
        - {en: "Water the soil, never the leaves, and put down some straw.", zh: 浇水别淋到叶子，土面铺点稻草。}
        - {en: They look too close together to me., zh: 感觉种得太密了，不通风。}
        - {en: You will still get a crop. I have it every year., zh: 问题不大，我年年都有，照样结果。}
    - title: {en: One radiator stays cold at the top, zh: 有一组暖气片上面不热}
      board: {en: Home, zh: 家居}
      opening:
        en: >-
          The bottom gets hot, the top third stays cold. All the others in the flat are fine. It is the one furthest
          from the boiler.
        zh: 下面烫手，上面三分之一是凉的，其他房间都正常。这组离锅炉最远。
      answers:
        - en: "Air. Open the bleed valve until water comes out, and have a cloth ready."
          zh: 里面有气。拧开排气阀，放到出水为止，记得拿盆接着。
        - {en: "Check the boiler pressure afterwards, it may need topping up.", zh: 放完气看一下锅炉压力，可能要补水。}
        - {en: If it keeps coming back you have a small leak somewhere., zh: 要是反复出现，可能哪里有渗漏。}
        - {en: "Same here, took two minutes", zh: 同款问题，两分钟就搞定了}
    - title: {en: "Rear tire goes soft overnight, no hole to be found", zh: 后胎一夜就瘪，却找不到漏点}
      board: {en: Bikes, zh: 骑行}
      opening:
        en: "Fine for a whole ride, flat by morning. I have had the tube in a bucket twice and seen no bubbles."
        zh: 骑一整天没事，第二天早上就瘪了。内胎泡了两次水都没见气泡。
      answers:
        - {en: Pump it up much harder before you dunk it., zh: 泡水前多打点气，慢撒气压力小了看不出来。}
        - {en: Loose valve core. A quarter turn fixed mine., zh: 多半是气门芯松了，我的拧紧一点就好了。}
        - en: Run a cotton ball round the inside of the tire. It snags on wires.
          zh: 拿棉球在外胎内侧擦一圈，有细铁丝会挂住。
        - {en: a new tube costs less than the time you have spent, zh: 有这工夫都够换条新内胎了}
        - {en: Check the rim tape while it is off., zh: 顺便看看胎垫有没有移位。}
    - title: {en: Rice is wet on top and burnt underneath, zh: 米饭上面夹生，底下糊了}
      board: {en: Kitchen, zh: 厨房}
      opening:
        en: "New flat, first time with an electric hob. Same pan and same amount of water as I have always used."
        zh: 刚搬家，第一次用电陶炉。锅和水量都跟以前一样。
      answers:
        - en: The ring stays hot for ages. Move the pan to a second one set on low.
          zh: 炉面降温很慢，水开后挪到另一个小火的灶眼上。
        - {en: "Does the lid fit? A tea towel under it helps.", zh: 锅盖严不严？可以垫块布。}
        - {en: I turn it right off once it boils and wait twenty minutes., zh: 我都是水开直接关火，焖二十分钟。}
        - {en: Soak it for half an hour first., zh: 米先泡半小时。}
        - {en: This is how I came to own a rice cooker., zh: 我就是这么买了电饭锅的。}

  site_names:
    - {en: FixItHive, zh: 修修圈}
    - {en: Tinkerden, zh: 折腾社区}
    - {en: "{brand} Community", zh: "{brand}社区"}
    - {en: AskMarten, zh: 问貂}
    - {en: ShedTalk, zh: 工棚论坛}

  product_names: [{en: Community, zh: 社区}, {en: Forum, zh: 论坛}]

  guest_actions: [sign_in, sign_up]

  threads:
    - {title: {en: "Why are my basil leaves yellow?", zh: 罗勒叶子为什么发黄？}, board: {en: Garden, zh: 园艺}}
    - {title: {en: Slugs ate every seedling, zh: 幼苗全被蛞蝓吃了}, board: {en: Garden, zh: 园艺}}
    - {title: {en: Compost smells sour, zh: 堆肥有股酸味}, board: {en: Garden, zh: 园艺}}
    - {title: {en: Lemon tree drops its fruit, zh: 柠檬树总是落果}, board: {en: Garden, zh: 园艺}}
    - {title: {en: Moss is taking over the lawn, zh: 草坪快被苔藓占满了}, board: {en: Garden, zh: 园艺}}
    - {title: {en: Tomatoes split after rain, zh: 番茄雨后裂果}, board: {en: Garden, zh: 园艺}}
    - {title: {en: Roses with black spots, zh: 月季长了黑斑}, board: {en: Garden, zh: 园艺}}
    - {title: {en: Drip line keeps clogging, zh: 滴灌管老是堵}, board: {en: Garden, zh: 园艺}}
    - {title: {en: Bread is dense in the middle, zh: 面包中间发不起来}, board: {en: Kitchen, zh: 厨房}}
    - {title: {en: Rust on a cast iron pan, zh: 铸铁锅生锈了}, board: {en: Kitchen, zh: 厨房}}
    - {title: {en: Rice sticks every time, zh: 米饭每次都粘锅}, board: {en: Kitchen, zh: 厨房}}
    - {title: {en: My jam will not set, zh: 果酱总是不凝固}, board: {en: Kitchen, zh: 厨房}}
    - {title: {en: Oven runs hot on one side, zh: 烤箱一侧温度偏高}, board: {en: Kitchen, zh: 厨房}}
    - {title: {en: Espresso tastes bitter, zh: 浓缩咖啡太苦}, board: {en: Kitchen, zh: 厨房}}
    - {title: {en: Yogurt turns out runny, zh: 自制酸奶太稀}, board: {en: Kitchen, zh: 厨房}}
    - {title: {en: Cookies spread too thin, zh: 饼干烤得太塌}, board: {en: Kitchen, zh: 厨房}}
    - {title: {en: Chain skips on steep hills, zh: 爬陡坡时跳链}, board: {en: Bikes, zh: 骑行}}
    - {title: {en: Brakes squeal when wet, zh: 雨天刹车尖叫}, board: {en: Bikes, zh: 骑行}}
    - {title: {en: Third flat tire this month, zh: 这个月第三次爆胎}, board: {en: Bikes, zh: 骑行}}
    - {title: {en: Seat post is stuck, zh: 座管卡死了}, board: {en: Bikes, zh: 骑行}}
    - {title: {en: Clicking from the pedals, zh: 脚踏有异响}, board: {en: Bikes, zh: 骑行}}
    - {title: {en: Rear wheel wobbles, zh: 后轮左右晃}, board: {en: Bikes, zh: 骑行}}
    - {title: {en: Numb hands on long rides, zh: 长途骑行手发麻}, board: {en: Bikes, zh: 骑行}}
    - {title: {en: Dynamo light flickers, zh: 发电车灯闪个不停}, board: {en: Bikes, zh: 骑行}}
    - {title: {en: Door swells every summer, zh: 木门一到夏天就胀}, board: {en: Home, zh: 家装}}
    - {title: {en: Paint peels in the bathroom, zh: 浴室墙漆起皮}, board: {en: Home, zh: 家装}}
    - {title: {en: Radiator knocks at night, zh: 暖气片夜里响}, board: {en: Home, zh: 家装}}
    - {title: {en: Shelf sags under books, zh: 书架被压弯了}, board: {en: Home, zh: 家装}}
    - {title: {en: Faucet drips after repair, zh: 水龙头修完还滴水}, board: {en: Home, zh: 家装}}
    - {title: {en: Stairs creak loudly, zh: 楼梯嘎吱作响}, board: {en: Home, zh: 家装}}
    - {title: {en: Windows fog up inside, zh: 窗户内侧起雾}, board: {en: Home, zh: 家装}}
    - {title: {en: Tabletop has warped, zh: 桌面变形了}, board: {en: Home, zh: 家装}}
    - {title: {en: Wi-Fi drops in the bedroom, zh: 卧室无线网总断}, board: {en: Tech, zh: 数码}}
    - {title: {en: Laptop fan never stops, zh: 笔记本风扇转个不停}, board: {en: Tech, zh: 数码}}
    - {title: {en: Printer leaves streaks, zh: 打印出来有条纹}, board: {en: Tech, zh: 数码}}
    - {title: {en: Backup drive not detected, zh: 备份硬盘无法识别}, board: {en: Tech, zh: 数码}}
    - {title: {en: Speakers hum when idle, zh: 音箱待机有底噪}, board: {en: Tech, zh: 数码}}
    - {title: {en: One key types twice, zh: 有个按键会连击}, board: {en: Tech, zh: 数码}}
    - {title: {en: Photos look too dark, zh: 照片拍出来太暗}, board: {en: Tech, zh: 数码}}
    - {title: {en: Battery drains overnight, zh: 电池一夜就耗光}, board: {en: Tech, zh: 数码}}

  states:
    - {label: {en: Solved, zh: 已解决}, tone: good}
    - {label: {en: Unsolved, zh: 待解决}, tone: warn}
    - {label: {en: Closed, zh: 已关闭}, tone: muted}

  headings:
    - {en: All discussions, zh: 全部讨论}
    - {en: Help and advice, zh: 求助与答疑}
    - {en: Recent questions, zh: 近期问题}

  views:
    - {en: Everything, zh: 全部}
    - {en: Featured, zh: 精华}
    - {en: Following, zh: 我关注的}
    - {en: My posts, zh: 我的帖子}

  orders:
    - {en: Trending, zh: 综合热度}
    - {en: Recommended, zh: 推荐排序}
    - {en: Most relevant, zh: 最相关}

  tags:
    - {en: beginner, zh: 新手}
    - {en: tools, zh: 工具}
    - {en: budget, zh: 省钱}
    - {en: maintenance, zh: 保养}
    - {en: safety, zh: 安全}
    - {en: how-to, zh: 教程}
    - {en: seasonal, zh: 应季}
    - {en: quick-fix, zh: 速修}

composed:
  threads:
    - over: words_gear
      rows:
        - {title: {en: "{Thing} making a clicking noise", zh: "{thing}有咔哒声，正常吗"}, board: "{board}"}
        - {title: {en: "Which {thing} would you buy again?", zh: "哪款{thing}你会回购？"}, board: "{board}"}
        - {title: {en: "Is a used {thing} a bad idea?", zh: "二手{thing}能买吗"}, board: "{board}"}
        - {title: {en: "[Guide] Cleaning a {thing} properly", zh: "【教程】{thing}深度清洁"}, board: "{board}"}
        - {title: {en: "Repair or replace a 6-year-old {thing}?", zh: "用了六年的{thing}，修还是换"}, board: "{board}"}
        - {title: {en: "{Thing} stopped working after the move", zh: "搬家后{thing}不工作了"}, board: "{board}"}
        - {title: {en: "One year with my {thing}: a review", zh: "{thing}使用一年体验"}, board: "{board}"}
        - {title: {en: "Where to get parts for an old {thing}", zh: "老款{thing}配件哪里买"}, board: "{board}"}
        - {title: {en: "Help! New {thing} arrived damaged", zh: "求助！新买的{thing}到手就是坏的"}, board: "{board}"}
        - {title: {en: "How often do you service your {thing}?", zh: "大家的{thing}多久保养一次"}, board: "{board}"}
        - {title: {en: "Cheap {thing} vs name brand", zh: "{thing}买杂牌还是大牌"}, board: "{board}"}
        - {title: {en: "Warranty claim on {thing} refused, what now?", zh: "{thing}保修被拒怎么办"}, board: "{board}"}
        - {title: {en: "Show us your {thing}", zh: "来晒晒你的{thing}"}, board: "{board}"}
        - {title: {en: "Storing a {thing} over winter", zh: "{thing}长期不用怎么存放"}, board: "{board}"}
        - {title: {en: "First {thing}, what should I know?", zh: "第一次买{thing}要注意什么"}, board: "{board}"}
        - {title: {en: "Strange smell from {thing}", zh: "{thing}有异味"}, board: "{board}"}
        - {title: {en: "PSA: check your {thing} for recalls", zh: "提醒：查查你的{thing}在不在召回名单"}, board: "{board}"}
        - {title: {en: "Upgraded my {thing}, before and after", zh: "换了新{thing}，前后对比"}, board: "{board}"}
        - {title: {en: "Anyone else regret their {thing}?", zh: "有人后悔买{thing}吗"}, board: "{board}"}
        - {title: {en: "{Thing} buying advice megathread", zh: "{thing}选购问题集中帖"}, board: "{board}"}
