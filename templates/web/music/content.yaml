layouts: [playlist, discover, listening]
is_consumer: true

effects:
  start:
    icon: play
    label: {en: Play, zh: 播放}
    intents:
      en: ["Play {item}", "Listen to {item}"]
      zh: ["播放{item}", "放一下{item}"]
  love:
    icon: heart
    label: {en: Like, zh: 喜欢}
    intents:
      en: ["Like {item}", "Add {item} to my liked songs"]
      zh: ["把{item}标为喜欢", "给{item}点红心"]
  collect:
    icon: plus
    label: {en: Add to playlist, zh: 加入歌单}
    intents:
      en: ["Add {item} to a playlist", "Put {item} in one of my playlists"]
      zh: ["把{item}加入歌单", "把{item}加到歌单里"]
  fetch:
    icon: download
    label: {en: Download, zh: 下载}
    intents:
      en: ["Download {item}", "Download {item} for offline listening"]
      zh: ["下载{item}", "把{item}下载到本地"]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share {item}", "Send {item} to a friend"]
      zh: ["分享{item}", "把{item}发给朋友"]
  pause:
    icon: pause
    label: {en: Pause, zh: 暂停}
    intents:
      en: [Pause the music, Pause this song]
      zh: [暂停音乐, 暂停播放]
  skip:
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
    icon: gauge
    label: {en: Seek, zh: 进度}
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
    icon: mic
    label: {en: Lyrics, zh: 歌词}
    intents:
      en: [Show the lyrics, See the lyrics of this song]
      zh: [查看歌词, 看这首歌的歌词]
  equalizer:
    icon: sliders-horizontal
    label: {en: Equalizer, zh: 均衡器}
    intents:
      en: [Open the equalizer, Boost the bass]
      zh: [打开均衡器, 加强低音]
  new_playlist:
    icon: plus
    label: {en: New playlist, zh: 新建歌单}
    intents:
      en: [Create a new playlist, Start a playlist]
      zh: [新建歌单, 创建一个歌单]
  rename:
    icon: pencil
    label: {en: Edit details, zh: 编辑信息}
    intents:
      en: [Edit the playlist details, Rename this playlist]
      zh: [编辑歌单信息, 给这个歌单改名]
  invite:
    icon: users
    label: {en: Collaborators, zh: 协作者}
    intents:
      en: [Add collaborators to this playlist, Manage the playlist's collaborators]
      zh: [邀请歌单协作者, 管理歌单的协作者]
  follow:
    icon: user-plus
    label: {en: Follow, zh: 关注}
    intents:
      en: ["Follow {item}", "Start following {item}"]
      zh: ["关注{item}", "关注一下{item}"]
  clear_queue:
    icon: trash
    label: {en: Clear, zh: 清空}
    intents:
      en: [Clear the queue, Empty the play queue]
      zh: [清空播放队列, 清空待播歌曲]
  concerts:
    icon: calendar
    label: {en: Concerts, zh: 演出}
    intents:
      en: [Find concerts near me, Browse upcoming concerts]
      zh: [找附近的演出, 查看演出信息]

nav:
  - {label: {en: Home, zh: 首页}, icon: house}
  - {label: {en: Browse, zh: 发现}, icon: compass}
  - {label: {en: Radio, zh: 电台}, icon: wifi}
  - {label: {en: Charts, zh: 排行榜}, icon: chart-column}
  - {label: {en: Albums, zh: 专辑}, icon: layers}
  - {label: {en: Podcasts, zh: 播客}, icon: headphones}
  - {label: {en: Audiobooks, zh: 有声书}, icon: book-open}
  - {label: {en: Genres, zh: 曲风}, icon: music}
  - {label: {en: Concerts, zh: 演出}, icon: calendar, effect: concerts}

actions: [notifications, help, messages, language]

search_hints:
  - {en: "Songs, artists, albums", zh: 歌曲、歌手或专辑}
  - {en: Search music, zh: 搜索音乐}
  - {en: "What do you want to hear?", zh: 想听点什么？}

toasts:
  - {en: Playlist updated, zh: 歌单已更新}

dialogs:
  - heading: {en: Sleep timer, zh: 定时关闭}
    controls:
      - kind: radios
        label: {en: Stop after, zh: 停止时间}
        options: [{en: 15 minutes, zh: 15分钟}, {en: 30 minutes, zh: 30分钟}, {en: One hour, zh: 一小时}]
      - kind: checks
        label: {en: When time is up, zh: 时间到后}
        options:
          - {en: Finish the song, zh: 播完当前歌曲}
          - {en: Fade out, zh: 声音渐弱}
          - {en: Dim the screen, zh: 调暗屏幕}
      - {kind: switch, label: {en: Use every night, zh: 每晚启用}}
      - {kind: submit, label: {en: Start timer, zh: 开始计时}}

drawers:
  - heading: {en: Streaming quality, zh: 在线音质}
    controls:
      - kind: radios
        label: {en: On Wi-Fi, zh: 无线网络下}
        options: [{en: Standard, zh: 标准}, {en: High, zh: 较高}, {en: Lossless, zh: 无损}]
      - kind: select
        label: {en: Output, zh: 输出设备}
        options: [{en: Speakers, zh: 扬声器}, {en: Headset, zh: 耳机}]
      - {kind: switch, label: {en: Crossfade, zh: 淡入淡出}}
      - {kind: switch, label: {en: Gapless playback, zh: 无缝衔接}}
      - {kind: switch, label: {en: Mono audio, zh: 单声道}}
      - {kind: submit, label: {en: Save, zh: 保存}}

tables:
  undoable:
    - {en: Added to your liked songs, zh: 已加入我喜欢的音乐}
    - {en: Removed from the queue, zh: 已移出队列}

  site_names:
    - {en: Tunemere, zh: 泊音}
    - {en: Chordly, zh: 和弦岛}
    - {en: "{brand} Music", zh: "{brand}音乐"}
    - {en: Hummo, zh: 哼哼FM}

  tracks:
    - {title: {en: Porch Light Waltz, zh: 门廊灯圆舞曲}, genre: {en: Folk, zh: 民谣}}
    - {title: {en: Barley and Rain, zh: 麦子与雨}, genre: {en: Folk, zh: 民谣}}
    - {title: {en: Letters to the Ferry, zh: 写给渡船的信}, genre: {en: Folk, zh: 民谣}}
    - {title: {en: Two Miles of Orchard, zh: 两里果园}, genre: {en: Folk, zh: 民谣}}
    - {title: {en: Grandmother's Kettle, zh: 外婆的水壶}, genre: {en: Folk, zh: 民谣}}
    - {title: {en: The Slow Road North, zh: 慢慢向北的路}, genre: {en: Folk, zh: 民谣}}
    - {title: {en: Wool Coat Weather, zh: 穿呢大衣的天气}, genre: {en: Folk, zh: 民谣}}
    - {title: {en: Creekbed Lullaby, zh: 溪床摇篮曲}, genre: {en: Folk, zh: 民谣}}
    - {title: {en: Tin Roof Tuesday, zh: 铁皮屋顶的周二}, genre: {en: Folk, zh: 民谣}}
    - {title: {en: Maps We Never Used, zh: 没用过的地图}, genre: {en: Folk, zh: 民谣}}
    - {title: {en: Neon Laundromat, zh: 霓虹洗衣房}, genre: {en: Electronic, zh: 电子}}
    - {title: {en: Signal in the Fog, zh: 雾中信号}, genre: {en: Electronic, zh: 电子}}
    - {title: {en: Glass Escalator, zh: 玻璃扶梯}, genre: {en: Electronic, zh: 电子}}
    - {title: {en: Low Battery Heart, zh: 低电量的心}, genre: {en: Electronic, zh: 电子}}
    - {title: {en: Orbit Parking, zh: 轨道停车场}, genre: {en: Electronic, zh: 电子}}
    - {title: {en: Pixel Monsoon, zh: 像素季风}, genre: {en: Electronic, zh: 电子}}
    - {title: {en: Chrome Tide Pools, zh: 铬色潮池}, genre: {en: Electronic, zh: 电子}}
    - {title: {en: Afterimage Avenue, zh: 残影大道}, genre: {en: Electronic, zh: 电子}}
    - {title: {en: Soft Voltage, zh: 温柔电压}, genre: {en: Electronic, zh: 电子}}
    - {title: {en: Midnight Firmware, zh: 午夜固件}, genre: {en: Electronic, zh: 电子}}
    - {title: {en: Blue Umbrella Stomp, zh: 蓝伞踏步}, genre: {en: Jazz, zh: 爵士}}
    - {title: {en: Last Tram Shuffle, zh: 末班电车摇摆}, genre: {en: Jazz, zh: 爵士}}
    - {title: {en: Cardamom at Nine, zh: 九点的豆蔻}, genre: {en: Jazz, zh: 爵士}}
    - {title: {en: Velvet Stairwell, zh: 丝绒楼梯间}, genre: {en: Jazz, zh: 爵士}}
    - {title: {en: A Table by the Piano, zh: 钢琴旁的桌子}, genre: {en: Jazz, zh: 爵士}}
    - {title: {en: Brass in the Attic, zh: 阁楼里的铜管}, genre: {en: Jazz, zh: 爵士}}
    - {title: {en: Half-Past Amber, zh: 琥珀色的半点}, genre: {en: Jazz, zh: 爵士}}
    - {title: {en: Doorman's Bossa, zh: 门童的波萨}, genre: {en: Jazz, zh: 爵士}}
    - {title: {en: Smoke and Marmalade, zh: 烟与橘子酱}, genre: {en: Jazz, zh: 爵士}}
    - {title: {en: Wet Pavement Suite, zh: 湿路面组曲}, genre: {en: Jazz, zh: 爵士}}
    - {title: {en: Gravel Crown, zh: 碎石王冠}, genre: {en: Rock, zh: 摇滚}}
    - {title: {en: Borrowed Engines, zh: 借来的引擎}, genre: {en: Rock, zh: 摇滚}}
    - {title: {en: Louder Than the Dam, zh: 比水坝更响}, genre: {en: Rock, zh: 摇滚}}
    - {title: {en: Rust Parade, zh: 铁锈游行}, genre: {en: Rock, zh: 摇滚}}
    - {title: {en: No Brakes on Elm, zh: 榆树街不刹车}, genre: {en: Rock, zh: 摇滚}}
    - {title: {en: Static Wolves, zh: 静电狼群}, genre: {en: Rock, zh: 摇滚}}
    - {title: {en: Burn the Timetable, zh: 烧掉时刻表}, genre: {en: Rock, zh: 摇滚}}
    - {title: {en: Quarry Kids, zh: 采石场少年}, genre: {en: Rock, zh: 摇滚}}
    - {title: {en: Thunder for Rent, zh: 出租雷声}, genre: {en: Rock, zh: 摇滚}}
    - {title: {en: Concrete Kites, zh: 水泥风筝}, genre: {en: Rock, zh: 摇滚}}
    - {title: {en: Peach Soda Summer, zh: 桃子汽水的夏天}, genre: {en: Pop, zh: 流行}}
    - {title: {en: Call Me from the Pier, zh: 在码头打给我}, genre: {en: Pop, zh: 流行}}
    - {title: {en: Confetti Forecast, zh: 彩纸天气预报}, genre: {en: Pop, zh: 流行}}
    - {title: {en: Your Side of the Bus, zh: 你那侧的车窗}, genre: {en: Pop, zh: 流行}}
    - {title: {en: Almost Saturday Again, zh: 又快到周六}, genre: {en: Pop, zh: 流行}}
    - {title: {en: Lemon Postcards, zh: 柠檬明信片}, genre: {en: Pop, zh: 流行}}
    - {title: {en: Rooftop Alibi, zh: 天台借口}, genre: {en: Pop, zh: 流行}}
    - {title: {en: Dizzy in Daylight, zh: 白日微醺}, genre: {en: Pop, zh: 流行}}
    - {title: {en: One More Carousel, zh: 再坐一圈木马}, genre: {en: Pop, zh: 流行}}
    - {title: {en: Pocketful of June Bugs, zh: 一口袋金龟子}, genre: {en: Pop, zh: 流行}}

  playlists:
    - {en: Slow mornings, zh: 慢悠悠的早晨}
    - {en: Deep work, zh: 专注时刻}
    - {en: Kitchen dancing, zh: 厨房舞会}
    - {en: Night drive, zh: 夜间兜风}
    - {en: Rainy windows, zh: 雨打窗台}
    - {en: Long run, zh: 长跑节拍}
    - {en: Sunday chores, zh: 周日做家务}
    - {en: Campfire, zh: 篝火旁}
    - {en: Train ride, zh: 火车上}
    - {en: Dinner party, zh: 晚餐聚会}
    - {en: Golden hour, zh: 黄昏时分}
    - {en: Hidden gems, zh: 冷门好歌}

  moods:
    - {en: All, zh: 全部}
    - {en: Relaxed, zh: 放松}
    - {en: Upbeat, zh: 欢快}
    - {en: Workout, zh: 运动}
    - {en: Sleep, zh: 助眠}
    - {en: Romantic, zh: 浪漫}
    - {en: Commute, zh: 通勤}
    - {en: Nostalgic, zh: 怀旧}

composed:
  tracks:
    - over: words_images
      rows:
        - {title: {en: "{Image} Lights", zh: "{image}灯火"}, genre: "{genre}"}
        - {title: {en: "{Image} Blues", zh: "{image}蓝调"}, genre: "{genre}"}
        - {title: {en: "{Image} Girl", zh: "{image}女孩"}, genre: "{genre}"}
        - {title: {en: "{Image} Radio", zh: "{image}电台"}, genre: "{genre}"}
        - {title: {en: "Goodbye {Image}", zh: "再见{image}"}, genre: "{genre}"}
        - {title: {en: "{Image} Waltz", zh: "{image}圆舞曲"}, genre: "{genre}"}
        - {title: {en: "{Image} Dreams (Live)", zh: "{image}梦（现场版）"}, genre: "{genre}"}
        - {title: {en: "{Image} Heart", zh: "{image}之心"}, genre: "{genre}"}
        - {title: {en: "{Image} Letters", zh: "{image}来信"}, genre: "{genre}"}
        - {title: {en: "{Image} Rain", zh: "{image}雨"}, genre: "{genre}"}
        - {title: {en: "{Image} Song - Remastered", zh: "{image}之歌（重制版）"}, genre: "{genre}"}
        - {title: {en: "My {Image} Sky", zh: "我的{image}天空"}, genre: "{genre}"}
        - {title: {en: "{Image} Train", zh: "{image}列车"}, genre: "{genre}"}
        - {title: {en: "{Image} Ghosts", zh: "{image}幽灵"}, genre: "{genre}"}
        - {title: {en: "{Image} Interlude", zh: "{image}间奏"}, genre: "{genre}"}
        - {title: {en: "{Image} Fever", zh: "{image}热"}, genre: "{genre}"}
        - {title: {en: "Last {Image} Dance", zh: "最后的{image}舞"}, genre: "{genre}"}
        - {title: {en: "{Image} Lullaby", zh: "{image}摇篮曲"}, genre: "{genre}"}
        - {title: {en: "{Image} Kids (Acoustic)", zh: "{image}少年（不插电）"}, genre: "{genre}"}
        - {title: {en: "{Image} Echo", zh: "{image}回声"}, genre: "{genre}"}
        - {title: {en: "{Image} Diary", zh: "{image}日记"}, genre: "{genre}"}
        - {title: {en: "{Image} Parade", zh: "{image}巡游"}, genre: "{genre}"}
  playlists:
    - over: words_images
      rows:
        - {en: "{Image} mix", zh: "{image}精选"}
        - {en: "{Image} moods", zh: "{image}心情"}
        - {en: "{Image} sessions", zh: "{image}现场"}
        - {en: "{Image} on repeat", zh: "{image}循环"}
        - {en: "{Image} drive", zh: "{image}兜风"}
        - {en: "{Image} classics", zh: "{image}金曲"}
