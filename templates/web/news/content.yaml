layouts: [front, wire, story]

effects:
  keep:
    icon: bookmark
    label: {en: Save, zh: 收藏}
    intents:
      en: ["Save {item} for later", "Bookmark {item}"]
      zh: ["收藏{item}", "把{item}加入收藏"]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share {item}", "Send {item} to a friend"]
      zh: ["分享{item}", "把{item}转给朋友"]
  listen:
    icon: headphones
    label: {en: Listen, zh: 收听}
    intents:
      en: ["Listen to {item}", "Play the audio version of {item}"]
      zh: ["收听{item}", "听{item}的语音版"]
  mute_story:
    icon: eye-off
    label: {en: Hide, zh: 隐藏}
    intents:
      en: ["Hide {item}", "Hide {item} from my feed"]
      zh: ["隐藏{item}", "屏蔽{item}"]
  subscribe:
    icon: credit-card
    label: {en: Subscribe, zh: 付费订阅}
    intents:
      en: [Buy a subscription, Get a paid subscription]
      zh: [付费订阅, 开通付费订阅]
  newsletter:
    icon: send
    label: {en: Sign me up, zh: 立即登记}
    intents:
      en: [Submit the newsletter sign-up, Confirm my newsletter sign-up]
      zh: [订阅邮件简报, 确认订阅邮件简报]
  vote:
    icon: check
    label: {en: Vote, zh: 投票}
    intents:
      en: [Submit my vote, Cast my vote in the poll]
      zh: [提交投票, 把票投出去]
  edition:
    icon: map
    label: {en: Edition, zh: 版本}
    intents:
      en: [Switch to another edition, Change the regional edition]
      zh: [切换地区版本, 改看其他地区的新闻]
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents:
      en: [Print this article, Print the story]
      zh: [打印这篇报道, 把文章打印出来]
  zoom_text:
    icon: zoom-in
    label: {en: Larger text, zh: 放大字号}
    intents:
      en: [Make the text larger, Increase the text size]
      zh: [放大字号, 把字调大一点]
  discuss:
    icon: message-circle
    label: {en: Comments, zh: 评论}
    intents:
      en: [Open the comments, See the comments on this article]
      zh: [查看评论, 看看这篇报道的评论]
  gift:
    icon: gift
    label: {en: Gift article, zh: 赠阅}
    intents:
      en: [Gift this article, Give a friend free access to this story]
      zh: [把这篇文章送给朋友看, 把这篇报道赠送给朋友]
  classifieds:
    icon: tag
    label: {en: Classifieds, zh: 分类广告}
    intents:
      en: [Browse the classifieds, Place a classified ad]
      zh: [查看分类广告, 登一则分类广告]
  puzzles:
    icon: lightbulb
    label: {en: Puzzles, zh: 益智游戏}
    intents:
      en: [Do today's crossword, Do a puzzle]
      zh: [做今天的填字游戏, 打开益智游戏]
  archive:
    icon: archive
    label: {en: Archive, zh: 往期}
    intents:
      en: [Browse past issues, Open the archive]
      zh: [查看往期, 翻看以前的报纸]

nav:
  - {label: {en: Front page, zh: 首页}, icon: house}
  - {label: {en: World, zh: 国际}, icon: globe}
  - {label: {en: Economy, zh: 经济}, icon: briefcase}
  - {label: {en: Opinion, zh: 观点}, icon: pencil}
  - {label: {en: Photos, zh: 图片}, icon: camera}
  - {label: {en: Books, zh: 读书}, icon: book-open}
  - {label: {en: Classifieds, zh: 分类广告}, icon: tag, effect: classifieds}
  - {label: {en: Puzzles, zh: 益智游戏}, icon: lightbulb, effect: puzzles}
  - {label: {en: Archive, zh: 往期}, icon: archive, effect: archive}

actions: [notifications, help, settings, language]

menu: [profile, settings, privacy, language, feedback, help, sign_out]

search_hints:
  - {en: Search the news, zh: 搜索新闻}
  - {en: "Topics, places, reporters", zh: 话题、地点或记者}
  - {en: Find a story, zh: 查找报道}

toasts:
  - {en: Link copied, zh: 链接已复制}

drawers:
  - heading: {en: Reading preferences, zh: 阅读偏好}
    controls:
      - {kind: radios, label: {en: Typeface, zh: 字体}, options: [{en: Serif, zh: 宋体}, {en: Sans serif, zh: 黑体}]}
      - kind: chips
        label: {en: Line spacing, zh: 行距}
        options: [{en: Tight, zh: 紧凑}, {en: Normal, zh: 标准}, {en: Loose, zh: 宽松}]
      - kind: checks
        label: {en: Show with stories, zh: 随文显示}
        options: [{en: Captions, zh: 图注}, {en: Summaries, zh: 摘要}, {en: Corrections, zh: 更正说明}]
      - {kind: switch, label: {en: Remember my place, zh: 记住阅读位置}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

tables:
  undoable:
    - {en: Added to your reading list, zh: 已加入待读清单}
    - {en: Story hidden, zh: 已隐藏该报道}

  site_names:
    - {en: "The {who} County Times", zh: 江洲晚报}
    - {en: Harlow Bulletin, zh: 临川时报}
    - {en: Valley Courier, zh: 澄江新闻网}
    - {en: MetroWire, zh: 城讯快报}
    - {en: "The {brand} Post", zh: "{brand}观察"}

  product_names: [{en: Herald, zh: 日报}, {en: Post, zh: 晚报}, {en: Journal, zh: 新闻网}, {en: Daily, zh: 时报}]

  guest_actions: [sign_in, sign_up]

  stories:
    - headline: {en: Night buses return to the east side, zh: 东城夜班公交恢复运行}
      picture: ""
      section: {en: City, zh: 城市}
    - headline: {en: Council backs a car-free old town, zh: 老城步行区方案获通过}
      picture: city
      section: {en: City, zh: 城市}
    - headline: {en: Harbor bridge reopens a month early, zh: 港湾大桥提前一月通车}
      picture: coast
      section: {en: City, zh: 城市}
    - headline: {en: Libraries will stay open until ten, zh: 图书馆延长开放至十点}
      picture: ""
      section: {en: City, zh: 城市}
    - headline: {en: Rents level off after three years, zh: 房租三年来首次走平}
      picture: room
      section: {en: City, zh: 城市}
    - headline: {en: Bike lanes double in the center, zh: 市中心自行车道翻倍}
      picture: ""
      section: {en: City, zh: 城市}
    - headline: {en: Old mill to become 200 apartments, zh: 旧厂房将改建两百套公寓}
      picture: city
      section: {en: City, zh: 城市}
    - headline: {en: Volunteers plant a riverside forest, zh: 志愿者沿河种下一片林}
      picture: ""
      section: {en: City, zh: 城市}
    - headline: {en: Fire crews get electric engines, zh: 消防队换装电动消防车}
      picture: ""
      section: {en: City, zh: 城市}
    - headline: {en: Coffee prices hit a ten-year high, zh: 咖啡价格创十年新高}
      picture: ""
      section: {en: Business, zh: 财经}
    - headline: {en: Small bakeries band together, zh: 小面包房抱团采购}
      picture: ""
      section: {en: Business, zh: 财经}
    - headline: {en: Port traffic climbs for a fifth month, zh: 港口吞吐量五连涨}
      picture: ""
      section: {en: Business, zh: 财经}
    - headline: {en: Four-day week passes its first test, zh: 四天工作制通过首轮试点}
      picture: city
      section: {en: Business, zh: 财经}
    - headline: {en: Apple growers expect a record crop, zh: 苹果产区有望迎来丰收}
      picture: ""
      section: {en: Business, zh: 财经}
    - headline: {en: Repair shops see a quiet boom, zh: 维修小店悄然走红}
      picture: ""
      section: {en: Business, zh: 财经}
    - headline: {en: Regional airline adds six routes, zh: 支线航空新增六条航线}
      picture: ""
      section: {en: Business, zh: 财经}
    - headline: {en: Seaside hotels fill up early, zh: 海滨酒店提前订满}
      picture: coast
      section: {en: Business, zh: 财经}
    - headline: {en: Tractor maker hires 800 workers, zh: 农机厂扩招八百人}
      picture: ""
      section: {en: Business, zh: 财经}
    - headline: {en: Students spot a new comet, zh: 中学生发现一颗新彗星}
      picture: ""
      section: {en: Science, zh: 科学}
    - headline: {en: "Bees remember faces, study finds", zh: 研究发现蜜蜂能记住人脸}
      picture: ""
      section: {en: Science, zh: 科学}
    - headline: {en: Sea turtles return to the cape, zh: 海龟重返南岬产卵}
      picture: ""
      section: {en: Science, zh: 科学}
    - headline: {en: A cheaper battery made from salt, zh: 用盐造出更便宜的电池}
      picture: ""
      section: {en: Science, zh: 科学}
    - headline: {en: Mountain snow is melting sooner, zh: 高山积雪融化提前}
      picture: hills
      section: {en: Science, zh: 科学}
    - headline: {en: Survey satellite sends first images, zh: 勘测卫星传回首批图像}
      picture: ""
      section: {en: Science, zh: 科学}
    - headline: {en: Owls move into city parks, zh: 猫头鹰在城市公园安家}
      picture: ""
      section: {en: Science, zh: 科学}
    - headline: {en: Reef shows signs of recovery, zh: 珊瑚礁出现恢复迹象}
      picture: ""
      section: {en: Science, zh: 科学}
    - headline: {en: Late goal settles the derby, zh: 补时进球决定德比胜负}
      picture: ""
      section: {en: Sports, zh: 体育}
    - headline: {en: Rookie scores 41 in her debut, zh: 新秀首战砍下41分}
      picture: ""
      section: {en: Sports, zh: 体育}
    - headline: {en: Marathon takes a coastal route, zh: 马拉松改走沿海赛道}
      picture: coast
      section: {en: Sports, zh: 体育}
    - headline: {en: Veteran wins a five-set final, zh: 老将苦战五局夺冠}
      picture: ""
      section: {en: Sports, zh: 体育}
    - headline: {en: Sailors brace for a windy regatta, zh: 帆船赛将迎大风考验}
      picture: ""
      section: {en: Sports, zh: 体育}
    - headline: {en: Skate park draws national tour, zh: 滑板公园迎来全国巡回赛}
      picture: ""
      section: {en: Sports, zh: 体育}
    - headline: {en: Hill stage shakes up the cycling race, zh: 山地赛段改写车赛排名}
      picture: hills
      section: {en: Sports, zh: 体育}
    - headline: {en: Volleyball side ends losing run, zh: 排球队终结连败}
      picture: ""
      section: {en: Sports, zh: 体育}
    - headline: {en: Lost violin turns up in an attic, zh: 失踪名琴现身阁楼}
      picture: ""
      section: {en: Culture, zh: 文化}
    - headline: {en: Film festival moves outdoors, zh: 电影节搬到露天举办}
      picture: ""
      section: {en: Culture, zh: 文化}
    - headline: {en: The potter reviving a blue glaze, zh: 复原古法青釉的陶艺师}
      picture: ""
      section: {en: Culture, zh: 文化}
    - headline: {en: Radio drama finds young fans, zh: 广播剧赢得年轻听众}
      picture: ""
      section: {en: Culture, zh: 文化}
    - headline: {en: Kite makers open their workshops, zh: 风筝匠人开放工坊}
      picture: ""
      section: {en: Culture, zh: 文化}
    - headline: {en: Night market gets its own museum, zh: 夜市有了自己的博物馆}
      picture: ""
      section: {en: Culture, zh: 文化}
    - {headline: {en: Village drummers go on tour, zh: 乡村鼓队开启巡演}, picture: "", section: {en: Culture, zh: 文化}}
    - {headline: {en: Why film cameras are back, zh: 胶片相机为何回潮}, picture: "", section: {en: Culture, zh: 文化}}

  # In the order of a report: what happened, its past, figures, voices, doubts, and what comes next.
  newsletters:
    - name: {en: The morning briefing, zh: 每日早报}
      pitch: {en: "Five stories, sent at seven.", zh: 每天七点，五条要闻。}
    - name: {en: The week in review, zh: 一周回顾}
      pitch: {en: "What mattered, every Saturday.", zh: 每周六送达，只讲要紧的事。}
    - name: {en: News by email, zh: 邮件订阅}
      pitch: {en: Free. Unsubscribe at any time., zh: 免费订阅，随时可退。}
    - name: {en: From the editor, zh: 主编来信}
      pitch: {en: How this week's stories came about., zh: 讲讲本周报道背后的故事。}

  polls:
    - question: {en: "How do you get to work?", zh: 你平时怎么上班？}
      answers: [{en: On foot, zh: 步行}, {en: By bus, zh: 坐公交}, {en: By car, zh: 开车}]
    - question: {en: "When do you read the news?", zh: 你什么时候看新闻？}
      answers: [{en: At breakfast, zh: 早餐时}, {en: On my commute, zh: 通勤路上}, {en: Before bed, zh: 睡前}]
    - question: {en: "Should parks open all night?", zh: 公园该通宵开放吗？}
      answers: [{en: "Yes", zh: 应该}, {en: "No", zh: 不应该}, {en: Only in summer, zh: 仅限夏季}]

  topics:
    - {en: Housing, zh: 住房}
    - {en: Transit, zh: 交通}
    - {en: Schools, zh: 教育}
    - {en: Oceans, zh: 海洋}
    - {en: Jobs, zh: 就业}
    - {en: Space, zh: 航天}
    - {en: Farming, zh: 农业}
    - {en: Health, zh: 健康}

  editions:
    - {en: National edition, zh: 全国版}
    - {en: Northern edition, zh: 北方版}
    - {en: Coastal edition, zh: 沿海版}
    - {en: Capital edition, zh: 首都版}

composed:
  stories:
    - over: words_issues
      rows:
        - headline: {en: "What the new rules on {issue} mean for you", zh: "{issue}新规出台，对你有何影响"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Lawmakers split over {issue}", zh: "{issue}引发各方争议"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Report raises fresh questions about {issue}", zh: "最新报告再度聚焦{issue}"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "{Issue}: five things to know", zh: "关于{issue}，你该知道的五件事"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Talks on {issue} stall for a second week", zh: "{issue}磋商连续两周未有进展"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Opinion: we are getting {issue} wrong", zh: "评论：别再误读{issue}"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Inside the long fight over {issue}", zh: "深度：{issue}背后的十年博弈"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Vote on {issue} delayed until autumn", zh: "{issue}相关表决推迟至秋季"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Poll finds most people want action on {issue}", zh: "调查：多数受访者关注{issue}"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "How {issue} became an election issue", zh: "{issue}为何成了热门话题"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Officials promise review of {issue} after complaints", zh: "回应公众关切，有关部门将评估{issue}"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "{Issue}, explained in six charts", zh: "六张图看懂{issue}"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Experts urge caution on {issue}", zh: "专家：{issue}不宜操之过急"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Readers respond: {issue}", zh: "读者来信：也谈{issue}"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Live updates: hearing on {issue}", zh: "直播：{issue}听证会"}
          picture: "{picture}"
          section: "{section}"
        - {headline: {en: "The numbers behind {issue}", zh: "数说{issue}"}, picture: "{picture}", section: "{section}"}
        - headline: {en: "Deal reached on {issue} after late-night session", zh: "连夜协商，{issue}终获共识"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Why nobody agrees about {issue}", zh: "{issue}，分歧究竟在哪里"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "A year on, little has changed on {issue}", zh: "一年过去，{issue}进展如何"}
          picture: "{picture}"
          section: "{section}"
        - headline: {en: "Your questions about {issue}, answered", zh: "{issue}热点问答"}
          picture: "{picture}"
          section: "{section}"
