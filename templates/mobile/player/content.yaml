layouts: [now_playing, playlist, library, queue]

effects:
  pause:
    icon: pause
    label: {en: Pause, zh: 暂停}
    intents:
      en: [Pause the music, Pause this song]
      zh: [暂停音乐, 暂停播放]
  resume:
    icon: play
    label: {en: Play, zh: 播放}
    intents:
      en: [Resume playback, Resume the song]
      zh: [继续播放, 接着放这首歌]
  next:
    icon: skip-forward
    label: {en: Next, zh: 下一首}
    intents:
      en: [Skip to the next song, Play the next track]
      zh: [切到下一首, 跳过这首歌]
  previous:
    icon: skip-back
    label: {en: Previous, zh: 上一首}
    intents:
      en: [Go back to the previous song, Play the previous track]
      zh: [切到上一首, 回到上一首歌]
  shuffle:
    icon: shuffle
    label: {en: Shuffle, zh: 随机播放}
    intents:
      en: [Shuffle the songs, Play in random order]
      zh: [随机播放, 打乱顺序播放]
  loop:
    icon: repeat
    label: {en: Repeat, zh: 循环}
    intents:
      en: [Put this on repeat, Loop the music]
      zh: [循环播放, 循环听这首歌]
  seek:
    icon: clock
    label: {en: Position, zh: 进度}
    intents:
      en: [Jump to the middle of the song, Scrub through the track]
      zh: [把进度拖到这首歌的一半, 调整播放进度]
  volume:
    icon: volume-2
    label: {en: Volume, zh: 音量}
    intents:
      en: [Turn the volume up, Adjust the volume]
      zh: [把音量调大, 调整音量]
  lyrics:
    icon: captions
    label: {en: Lyrics, zh: 歌词}
    intents:
      en: [Show the lyrics, See the lyrics of this song]
      zh: [查看歌词, 看这首歌的歌词]
  love:
    icon: heart
    label: {en: Like, zh: 喜欢}
    intents:
      en: ["Like {item}", "Add {item} to my favorites"]
      zh: ["把{item}标为喜欢", "给{item}点红心"]
  download:
    icon: download
    label: {en: Download, zh: 下载}
    intents:
      en: ["Download {item}", "Download {item} for offline listening"]
      zh: ["下载{item}", "把{item}下载到手机"]
  enqueue:
    icon: plus
    label: {en: Add, zh: 添加}
    intents:
      en: ["Add {item} to a playlist", "Put {item} in a playlist"]
      zh: ["把{item}加入歌单", "把{item}加到歌单里"]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share {item}", "Send {item} to a friend"]
      zh: ["分享{item}", "把{item}发给朋友"]
  dequeue:
    icon: x
    label: {en: Remove, zh: 移除}
    intents:
      en: ["Remove {item} from the queue", "Take {item} out of the queue"]
      zh: ["把{item}移出播放队列", "从队列里移除{item}"]
  raise:
    icon: arrow-up
    label: {en: Move up, zh: 上移}
    intents:
      en: ["Move {item} up in the queue", "Move {item} up"]
      zh: ["把{item}往前排", "把{item}往上移一位"]
  sleep:
    icon: moon
    label: {en: Sleep timer, zh: 定时关闭}
    intents:
      en: [Set a sleep timer, Stop the music in half an hour]
      zh: [设置定时关闭, 半小时后自动停止播放]
  equalizer:
    icon: sliders-horizontal
    label: {en: Equalizer, zh: 均衡器}
    intents:
      en: [Open the equalizer, Boost the bass]
      zh: [打开均衡器, 加强低音]
  output:
    icon: headphones
    label: {en: Devices, zh: 输出设备}
    intents:
      en: [Switch the audio to my earbuds, Change the playback device]
      zh: [把声音切到耳机, 更换播放设备]

nav:
  - {label: {en: Home, zh: 首页}, icon: house}
  - {label: {en: Browse, zh: 发现}, icon: compass}
  - {label: {en: Charts, zh: 排行}, icon: chart-column}
  - {label: {en: Podcasts, zh: 播客}, icon: mic}
  - {label: {en: Concerts, zh: 演出}, icon: calendar}
  - {label: {en: Friends, zh: 好友}, icon: users}
  - {label: {en: Videos, zh: 视频}, icon: video}
  - {label: {en: Settings, zh: 设置}, icon: settings, effect: settings}
  - {label: {en: Me, zh: 我的}, icon: user, effect: profile}

actions: [sleep, equalizer, output, notifications]

menu: [sleep, equalizer, output, settings, feedback, help]

search_hints:
  - {en: Songs or artists, zh: 歌曲或歌手}
  - {en: Search music, zh: 搜索音乐}

toasts:
  - {en: Playlist renamed, zh: 歌单已改名}
  - {en: Artist followed, zh: 已关注歌手}

dialogs:
  - heading: {en: Streaming quality, zh: 在线音质}
    controls:
      - kind: radios
        label: {en: On Wi-Fi, zh: 无线网络}
        options: [{en: Normal, zh: 标准}, {en: High, zh: 较高}, {en: Lossless, zh: 无损}]
      - kind: chips
        label: {en: On mobile data, zh: 移动网络}
        options: [{en: Low, zh: 省流}, {en: Auto, zh: 自动}, {en: Best, zh: 最佳}]
      - {kind: switch, label: {en: Warn about data use, zh: 流量提醒}}
      - {kind: submit, label: {en: Save, zh: 保存}}

drawers:
  - heading: {en: New playlist, zh: 新建歌单}
    controls:
      - {kind: field, label: {en: Name, zh: 名称}}
      - kind: chips
        label: {en: Mood, zh: 心情}
        options: [{en: Calm, zh: 平静}, {en: Happy, zh: 欢快}, {en: Moody, zh: 伤感}]
      - {kind: switch, label: {en: Keep private, zh: 设为私密}}
      - {kind: switch, label: {en: Friends can edit, zh: 好友可编辑}}
      - {kind: submit, label: {en: Create, zh: 创建}}

tables:
  genres:
    - {en: All, zh: 全部}
    - {en: Folk, zh: 民谣}
    - {en: Jazz, zh: 爵士}
    - {en: Rock, zh: 摇滚}
    - {en: Pop, zh: 流行}
    - {en: Ambient, zh: 氛围}

  playlists:
    - {en: Slow Sunday, zh: 慢悠悠的周日}
    - {en: Kitchen disco, zh: 厨房迪斯科}
    - {en: Deep focus, zh: 深度专注}
    - {en: Night drive, zh: 夜间兜风}
    - {en: Rainy windows, zh: 雨打窗台}
    - {en: Morning miles, zh: 晨跑节拍}
    - {en: Porch songs, zh: 门廊小调}
    - {en: Old favorites, zh: 老歌重温}

  albums:
    - {en: Tin Roof Summer, zh: 铁皮屋顶的夏天}
    - {en: Salt on the Stairs, zh: 台阶上的盐}
    - {en: A Map of Small Rivers, zh: 小河地图}
    - {en: Ninth Floor Weather, zh: 九楼的天气}
    - {en: The Orchard Tapes, zh: 果园磁带}
    - {en: Blue Hour Ferry, zh: 蓝调时刻的渡轮}
    - {en: Postcards to Nobody, zh: 无人收的明信片}
    - {en: Warm Static, zh: 温暖的杂音}

  tracks:
    - {en: Paper Harbor, zh: 纸港}
    - {en: Amber Tramline, zh: 琥珀电车线}
    - {en: Moth and Lamp, zh: 飞蛾与台灯}
    - {en: Late Plums, zh: 晚熟的李子}
    - {en: Gravel Waltz, zh: 碎石圆舞曲}
    - {en: Borrowed Coat, zh: 借来的外套}
    - {en: Quiet Arcade, zh: 安静的游戏厅}
    - {en: Low Tide Radio, zh: 退潮电台}
    - {en: Copper Morning, zh: 铜色清晨}
    - {en: Attic Weather, zh: 阁楼天气}
    - {en: Second Ferry, zh: 第二班渡轮}
    - {en: Wool and Wire, zh: 羊毛与铁丝}
    - {en: Half a Postcard, zh: 半张明信片}
    - {en: Neon Orchard, zh: 霓虹果园}
    - {en: Slow Elevator, zh: 慢电梯}
    - {en: Chalk Moon, zh: 粉笔月亮}
    - {en: Winter Laundry, zh: 冬日晾衣}
    - {en: Tangerine Static, zh: 橘色杂讯}
    - {en: North Stairwell, zh: 北楼梯间}
    - {en: Kettle Song, zh: 水壶之歌}
    - {en: Velvet Detour, zh: 丝绒弯路}
    - {en: Glass Meadow, zh: 玻璃草原}
    - {en: Pocket Thunder, zh: 口袋里的雷}
    - {en: Last Bus Lullaby, zh: 末班车摇篮曲}
    - {en: Fern Parade, zh: 蕨类游行}
    - {en: Rust Bouquet, zh: 铁锈花束}
    - {en: Tuesday Comet, zh: 周二的彗星}
    - {en: Harbor Fog Blues, zh: 港雾蓝调}
    - {en: Marble Rain, zh: 弹珠雨}
    - {en: Lantern Math, zh: 灯笼算术}
    - {en: Dust on the Dial, zh: 旋钮上的灰}
    - {en: Sleepy Viaduct, zh: 困倦的高架桥}
    - {en: Mint Horizon, zh: 薄荷地平线}
    - {en: Cardboard Crown, zh: 纸板王冠}
    - {en: Echo Pantry, zh: 回声储藏室}
    - {en: Two Blue Bicycles, zh: 两辆蓝单车}
    - {en: Sparrow Motel, zh: 麻雀旅馆}
    - {en: Linen Skies, zh: 亚麻天空}
    - {en: Clockwork Tide, zh: 发条潮汐}
    - {en: Far Porch Light, zh: 远处的门灯}

composed:
  tracks:
    - over: words_images
      rows:
        - {en: "{Image} Lights", zh: "{image}灯火"}
        - {en: "{Image} Blues", zh: "{image}蓝调"}
        - {en: "{Image} Girl", zh: "{image}女孩"}
        - {en: "{Image} Radio", zh: "{image}电台"}
        - {en: "Goodbye {Image}", zh: "再见{image}"}
        - {en: "{Image} Waltz", zh: "{image}圆舞曲"}
        - {en: "{Image} Dreams (Live)", zh: "{image}梦（现场版）"}
        - {en: "{Image} Heart", zh: "{image}之心"}
        - {en: "{Image} Letters", zh: "{image}来信"}
        - {en: "{Image} Rain", zh: "{image}雨"}
        - {en: "{Image} Song - Remastered", zh: "{image}之歌（重制版）"}
        - {en: "My {Image} Sky", zh: "我的{image}天空"}
        - {en: "{Image} Train", zh: "{image}列车"}
        - {en: "{Image} Ghosts", zh: "{image}幽灵"}
        - {en: "{Image} Interlude", zh: "{image}间奏"}
        - {en: "{Image} Fever", zh: "{image}热"}
        - {en: "Last {Image} Dance", zh: "最后的{image}舞"}
        - {en: "{Image} Lullaby", zh: "{image}摇篮曲"}
        - {en: "{Image} Kids (Acoustic)", zh: "{image}少年（不插电）"}
        - {en: "{Image} Echo", zh: "{image}回声"}
        - {en: "{Image} Diary", zh: "{image}日记"}
        - {en: "{Image} Parade", zh: "{image}巡游"}
  playlists:
    - over: words_images
      rows:
        - {en: "{Image} mix", zh: "{image}精选"}
        - {en: "{Image} moods", zh: "{image}心情"}
        - {en: "{Image} sessions", zh: "{image}现场"}
        - {en: "{Image} on repeat", zh: "{image}循环"}
        - {en: "{Image} drive", zh: "{image}兜风"}
        - {en: "{Image} classics", zh: "{image}金曲"}
  albums:
    - over: words_images
      rows:
        - {en: "{Image} Tapes", zh: "{image}录音带"}
        - {en: "The {Image} Years", zh: "{image}年代"}
        - {en: "{Image} Stories", zh: "{image}故事集"}
        - {en: "{Image} EP", zh: "{image}小辑"}
