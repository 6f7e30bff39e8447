layouts: [home, watch, results, channel]

effects:
  later:
    icon: clock
    label: {en: Watch later, zh: 稍后再看}
    intents:
      en: ["Save {item} to watch later", "Add {item} to Watch Later"]
      zh: ["把{item}加入稍后再看", "将{item}设为稍后再看"]
  enqueue:
    icon: plus
    label: {en: Add to playlist, zh: 加入播放列表}
    intents:
      en: ["Add {item} to a playlist", "Put {item} in one of my playlists"]
      zh: ["把{item}加入播放列表", "把{item}加到播放列表里"]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share {item}", "Send {item} to a friend"]
      zh: ["分享{item}", "把{item}转给朋友"]
  fetch:
    icon: download
    label: {en: Download, zh: 下载}
    intents:
      en: ["Download {item}", "Download {item} to watch offline"]
      zh: ["下载{item}", "把{item}缓存到本地"]
  resume:
    icon: play
    label: {en: Play, zh: 播放}
    intents:
      en: [Resume the video, Keep playing the video]
      zh: [继续播放视频, 接着播放]
  pause:
    icon: pause
    label: {en: Pause, zh: 暂停}
    intents:
      en: [Pause the video, Pause playback]
      zh: [暂停视频, 暂停播放]
  skip:
    icon: skip-forward
    label: {en: Next, zh: 下一个}
    intents:
      en: [Skip to the next video, Play the next video]
      zh: [播放下一个视频, 切到下一个视频]
  mute:
    icon: volume-2
    label: {en: Volume, zh: 音量}
    intents:
      en: [Mute the video, Turn the sound off]
      zh: [把视频静音, 关掉声音]
  seek:
    icon: gauge
    label: {en: Seek, zh: 进度}
    intents:
      en: [Jump to another point in the video, Scrub through the video]
      zh: [跳到视频的其他时间点, 调整播放进度]
  subtitles:
    icon: captions
    label: {en: Captions, zh: 字幕}
    intents:
      en: [Turn on captions, Show subtitles]
      zh: [打开字幕, 显示字幕]
  fullscreen:
    icon: maximize
    label: {en: Full screen, zh: 全屏}
    intents:
      en: [Watch in full screen, Make the video full screen]
      zh: [全屏播放, 把视频切到全屏]
  like:
    icon: thumbs-up
    label: {en: Like, zh: 点赞}
    intents:
      en: [Like this video, Give this video a thumbs up]
      zh: [给这个视频点赞, 赞一下这个视频]
  dislike:
    icon: thumbs-down
    label: {en: Dislike, zh: 点踩}
    intents:
      en: [Dislike this video, Give this video a thumbs down]
      zh: [给这个视频点踩, 踩一下这个视频]
  report:
    icon: flag
    label: {en: Report, zh: 举报}
    intents:
      en: [Report this video, Report the video to the moderators]
      zh: [举报这个视频, 向管理员举报视频]
  subscribe:
    icon: user-plus
    label: {en: Subscribe, zh: 关注}
    intents:
      en: [Subscribe to this channel, Follow this creator]
      zh: [关注这位作者, 关注这个频道]
  comment:
    icon: message-circle
    label: {en: Comment, zh: 评论}
    intents:
      en: [Write a comment, Type a comment on this video]
      zh: [写评论, 给视频写评论]
  autoplay:
    icon: repeat
    label: {en: Autoplay, zh: 自动连播}
    intents:
      en: [Toggle autoplay, Turn autoplay on or off]
      zh: [打开或关闭自动连播, 切换自动连播]
  sort:
    icon: funnel
    label: {en: Sort, zh: 排序}
    intents:
      en: [Sort the videos, Change the sort order]
      zh: [给视频排序, 更改排序方式]
  publish:
    icon: upload
    label: {en: Upload, zh: 上传}
    intents:
      en: [Upload a video, Upload my own video]
      zh: [上传视频, 发布我自己的视频]
  history:
    icon: clock
    label: {en: History, zh: 观看记录}
    intents:
      en: [See my watch history, Find a video I watched yesterday]
      zh: [查看观看记录, 找昨天看过的视频]

nav:
  - {label: {en: Home, zh: 首页}, icon: house}
  - {label: {en: Explore, zh: 发现}, icon: compass}
  - {label: {en: Live, zh: 直播}, icon: video}
  - {label: {en: Movies, zh: 电影}, icon: star}
  - {label: {en: Learning, zh: 课堂}, icon: lightbulb}
  - {label: {en: Sports, zh: 体育}, icon: trophy}
  - {label: {en: Podcasts, zh: 播客}, icon: mic}
  - {label: {en: Kids, zh: 少儿}, icon: smile}
  - {label: {en: History, zh: 观看记录}, icon: clock, effect: history}

actions: [publish, notifications, messages, help]

search_hints:
  - {en: Search videos, zh: 搜索视频}
  - {en: "Videos, channels, topics", zh: 视频、频道或话题}
  - {en: "What do you want to watch?", zh: 想看点什么？}

toasts:
  - {en: Saved for later, zh: 已加入稍后再看}
  - {en: Link copied, zh: 链接已复制}

dialogs:
  - heading: {en: New playlist, zh: 新建片单}
    controls:
      - {kind: field, label: {en: Name, zh: 名称}}
      - {kind: note, label: {en: Description, zh: 简介}}
      - kind: radios
        label: {en: Visible to, zh: 可见范围}
        options: [{en: Everyone, zh: 所有人}, {en: Friends, zh: 好友}, {en: Only me, zh: 仅自己}]
      - {kind: switch, label: {en: Let friends add videos, zh: 允许好友添加视频}}
      - {kind: submit, label: {en: Create, zh: 创建}}

drawers:
  - heading: {en: Playback options, zh: 播放选项}
    controls:
      - kind: chips
        label: {en: Speed, zh: 倍速}
        options: [{en: Slow, zh: 慢速}, {en: Normal, zh: 正常}, {en: Fast, zh: 快速}]
      - {kind: radios, label: {en: Quality, zh: 清晰度}, options: [480p, 720p, 1080p]}
      - {kind: switch, label: {en: Skip intros, zh: 跳过片头}}
      - {kind: switch, label: {en: Save data, zh: 节省流量}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

tables:
  undoable:
    - {en: Added to your playlist, zh: 已加入播放列表}

  site_names:
    - {en: Reelmere, zh: 映泊}
    - {en: Clipora, zh: 片刻集}
    - {en: "{brand} TV", zh: "{brand}视频"}
    - {en: VidHeron, zh: 鹭映}

  guest_actions: [sign_in, sign_up]

  videos:
    - {title: {en: Three days on the ridge, zh: 山脊徒步三天}, picture: hills, genre: {en: Travel, zh: 旅行}}
    - {title: {en: Sunrise ferry to the islands, zh: 坐日出渡轮去海岛}, picture: coast, genre: {en: Travel, zh: 旅行}}
    - {title: {en: A walk through the old quarter, zh: 漫步老城区}, picture: city, genre: {en: Travel, zh: 旅行}}
    - {title: {en: The tiniest hotel room, zh: 住进最小的酒店房间}, picture: room, genre: {en: Travel, zh: 旅行}}
    - {title: {en: Rooftops after dark, zh: 入夜后的天台}, picture: city, genre: {en: Travel, zh: 旅行}}
    - {title: {en: What makes the tides, zh: 潮汐从哪里来}, picture: coast, genre: {en: Science, zh: 科普}}
    - {title: {en: How valleys are carved, zh: 峡谷是如何形成的}, picture: hills, genre: {en: Science, zh: 科普}}
    - {title: {en: Bedroom makeover on a budget, zh: 低成本改造卧室}, picture: room, genre: {en: Crafts, zh: 手工}}

  genres:
    - {en: All, zh: 全部}
    - {en: Cooking, zh: 烹饪}
    - {en: Outdoors, zh: 户外}
    - {en: Nature, zh: 自然}
    - {en: Woodwork, zh: 木工}
    - {en: Fitness, zh: 健身}
    - {en: Design, zh: 设计}
    - {en: Comedy, zh: 搞笑}
    - {en: Documentary, zh: 纪录片}

  orders:
    - {en: Recommended, zh: 综合排序}
    - {en: Most relevant, zh: 最相关}
    - {en: Editors' choice, zh: 编辑精选}

  blurbs:
    - en: You asked for this one for months, so here it is, mistakes and all.
      zh: 大家催了好几个月，这期终于来了，翻车片段也没剪。
    - {en: Filmed over two weekends with one camera and a lot of patience., zh: 一台相机，两个周末，慢慢拍完的一期。}
    - {en: "Everything I wish I had known at the start, in one place.", zh: 把我当初最想知道的都整理在这一期里了。}
    - {en: The second part of the series. No experience needed., zh: 系列第二期，零基础也能看懂。}

  comments:
    - {en: The clearest explanation I have found., zh: 这是我见过讲得最清楚的。}
    - {en: Watched it twice and took notes., zh: 看了两遍，还记了笔记。}
    - {en: Please make a second part!, zh: 求出第二期！}
    - {en: The editing gets better every time., zh: 剪辑一期比一期好。}
    - {en: Showed this to my dad and he loved it., zh: 给我爸看了，他特别喜欢。}
    - {en: "What camera do you use?", zh: 请问用的什么相机？}
    - {en: I did not expect that ending., zh: 没想到结尾是这样。}
    - {en: who else is here at 2am, zh: 凌晨两点还在看的举手}
    - {en: "The part at 4:12 got me", zh: 4分12秒那里绝了}
    - {en: Underrated channel tbh, zh: 宝藏博主，怎么还没火}
    - {en: Audio is a bit low on this one, zh: 这期声音有点小}
    - {en: "Came for the thumbnail, stayed for the whole thing", zh: 被封面骗进来，结果看完了}
    - {en: "What camera do you use?", zh: 请问用的什么相机}
    - {en: "Part 2 when??", zh: 催更第二期}
    - {en: I've sent this to everyone I know, zh: 已经转发给所有人了}
    - {en: "Not sure I agree, but well made", zh: 观点保留，但做得很用心}
    - {en: first, zh: 前排}
    - {en: This aged well, zh: 回来考古}
    - {en: "Thanks, this saved me hours", zh: 感谢，省了我好多时间}

composed:
  videos:
    - over: words_trips
      rows:
        - {title: {en: "48 hours in {place}", zh: "48小时玩转{place}"}, picture: "{picture}", genre: {en: Travel, zh: 旅行}}
        - title: {en: "I walked {place} alone (full film)", zh: "一个人徒步{place}（完整版）"}
          picture: "{picture}"
          genre: {en: Travel, zh: 旅行}
        - {title: {en: "{Place} in 4K", zh: "4K｜{place}"}, picture: "{picture}", genre: {en: Travel, zh: 旅行}}
        - title: {en: "Is {place} worth the trip?", zh: "{place}到底值不值得去？"}
          picture: "{picture}"
          genre: {en: Travel, zh: 旅行}
        - title: {en: "Sunrise over {place}, no talking", zh: "{place}日出，纯享版"}
          picture: "{picture}"
          genre: {en: Travel, zh: 旅行}
        - title: {en: "What nobody tells you about {place}", zh: "去{place}前没人告诉你的事"}
          picture: "{picture}"
          genre: {en: Travel, zh: 旅行}
        - title: {en: "{Place} on a budget - vlog #12", zh: "穷游{place} Vlog 12"}
          picture: "{picture}"
          genre: {en: Travel, zh: 旅行}
        - title: {en: "We got lost in {place}...", zh: "在{place}迷路了……"}
          picture: "{picture}"
          genre: {en: Travel, zh: 旅行}
        - {title: {en: "Drone tour: {place}", zh: "航拍{place}"}, picture: "{picture}", genre: {en: Travel, zh: 旅行}}
    - over: words_pastimes
      rows:
        - title: {en: "{Thing} for complete beginners", zh: "零基础学{thing}"}
          picture: "{picture}"
          genre: {en: Lessons, zh: 教学}
        - title: {en: "7 {thing} mistakes I still make", zh: "{thing}最容易踩的7个坑"}
          picture: "{picture}"
          genre: {en: Lessons, zh: 教学}
        - title: {en: "I tried {thing} for 30 days", zh: "坚持{thing}30天，结果……"}
          picture: "{picture}"
          genre: {en: Lessons, zh: 教学}
        - title: {en: "{Thing}, part 3: the tricky bits", zh: "{thing}第三课：难点精讲"}
          picture: "{picture}"
          genre: {en: Lessons, zh: 教学}
        - title: {en: "My whole {thing} setup (2026)", zh: "我的{thing}全套装备（2026）"}
          picture: "{picture}"
          genre: {en: Lessons, zh: 教学}
        - title: {en: "A pro reviews your {thing}", zh: "专业人士点评粉丝的{thing}"}
          picture: "{picture}"
          genre: {en: Lessons, zh: 教学}
        - title: {en: "{Thing} Q&A, live replay", zh: "{thing}答疑直播回放"}
          picture: "{picture}"
          genre: {en: Lessons, zh: 教学}
        - title: {en: "Cheap vs expensive {thing} gear", zh: "{thing}装备：平价和高端差在哪"}
          picture: "{picture}"
          genre: {en: Lessons, zh: 教学}
        - title: {en: "The only {thing} tutorial you need", zh: "{thing}看这一个视频就够了"}
          picture: "{picture}"
          genre: {en: Lessons, zh: 教学}
    - over: words_issues
      rows:
        - title: {en: "The truth about {issue}", zh: "{issue}的真相"}
          picture: "{picture}"
          genre: {en: Science, zh: 科普}
        - title: {en: "{Issue} in ten minutes", zh: "十分钟讲清{issue}"}
          picture: "{picture}"
          genre: {en: Science, zh: 科普}
        - title: {en: "Why {issue} matters more than you think", zh: "{issue}比你想的更重要"}
          picture: "{picture}"
          genre: {en: Science, zh: 科普}
    - over: words_occasions
      rows:
        - {title: {en: "Highlights from {event}", zh: "{event}精彩回顾"}, picture: "{picture}", genre: {en: Life, zh: 生活}}
        - title: {en: "Behind the scenes at {event}", zh: "{event}幕后花絮"}
          picture: "{picture}"
          genre: {en: Life, zh: 生活}
        - title: {en: "Get ready with me for {event}", zh: "陪我准备{event}"}
          picture: "{picture}"
          genre: {en: Life, zh: 生活}
