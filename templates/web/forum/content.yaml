layouts: [board, ranked, thread]

effects:
  upvote:
    icon: arrow-up
    label: {en: Upvote, zh: 顶}
    intents:
      en: ["Upvote {item}", "Give {item} an upvote"]
      zh: ["给{item}投赞成票", "顶一下{item}"]
  downvote:
    icon: arrow-down
    label: {en: Downvote, zh: 踩}
    intents:
      en: ["Downvote {item}", "Give {item} a downvote"]
      zh: ["给{item}投反对票", "踩一下{item}"]
  agree:
    icon: thumbs-up
    label: {en: Agree, zh: 赞同}
    intents:
      en: ["Upvote the answer by {item}", "Like the answer from {item}"]
      zh: ["赞同{item}的回答", "给{item}的回答点赞同"]
  disagree:
    icon: thumbs-down
    label: {en: Disagree, zh: 反对}
    intents:
      en: ["Downvote the answer by {item}", "Dislike the answer from {item}"]
      zh: ["反对{item}的回答", "给{item}的回答点反对"]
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
      zh: ["订阅话题{item}", "订阅{item}的新回复"]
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
      zh: [把文字加粗, 加粗所选文字]
  italic:
    icon: italic
    label: {en: Italic, zh: 斜体}
    intents:
      en: [Make the text italic, Italicize my text]
      zh: [把文字设为斜体, 把所选文字改成斜体]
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
      en: [Read the community guidelines, Check the forum rules]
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
  site_names:
    - {en: "Community", zh: "社区"}
    - {en: "DIY Forum", zh: "动手吧论坛"}
    - {en: "The Workshop", zh: "生活问答"}
    - {en: "Ask & Answer", zh: "爱好者社区"}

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

  openings:
    - en: >-
        This started about two weeks ago and I cannot work out why. I have tried the usual advice with no luck. What
        should I check next?
      zh: 大概两周前开始的，一直找不到原因。常见的办法都试过了，没有用。接下来该查什么？
    - en: >-
        I am new to all this, so I may be missing something obvious. It has happened three times now. Has anyone seen
        the same?
      zh: 我是新手，可能漏掉了很基础的东西。已经出现三次了，有人遇到过吗？

  answers:
    - en: I had the same trouble last year. Changing one thing at a time found the cause.
      zh: 我去年也遇到过，每次只改一处，最后找到了原因。
    - {en: "Could you post a photo? It is hard to judge from the description.", zh: 能发张照片吗？光看描述不好判断。}
    - {en: Start with the cheapest fix. It is usually the right one., zh: 先试最便宜的办法，往往就是它。}
    - {en: "Did anything change just before it began?", zh: 出问题之前有没有动过什么？}
    - {en: The wiki has a checklist for exactly this., zh: 百科里正好有一份排查清单。}
    - {en: Keep notes for a week and a pattern should show., zh: 连续记录一周，应该能看出规律。}
    - {en: I gave up and asked a professional. It took ten minutes., zh: 我最后请了行家，十分钟就搞定了。}
    - {en: Temperature matters more than people think., zh: 温度的影响比大家想的要大。}
    - {en: Same here. Let us know what works., zh: 同样的问题，解决了记得说一声。}
    - {en: Do not spend money until you have ruled out the basics., zh: 基础问题没排除之前，先别花钱。}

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
