layouts: [grid, widgets, controls, library]

effects:
  call:
    icon: phone
    label: {en: Phone, zh: 电话}
    intents:
      en: [Make a phone call, Open the phone app]
      zh: [打个电话, 打开电话应用]
  photo:
    icon: camera
    label: {en: Camera, zh: 相机}
    intents:
      en: [Take a photo, Open the camera]
      zh: [拍张照片, 打开相机]
  write_mail:
    icon: mail
    label: {en: Mail, zh: 邮件}
    intents:
      en: [Check my email, Open the mail app]
      zh: [查看邮件, 打开邮箱]
  browse:
    icon: globe
    label: {en: Browser, zh: 浏览器}
    intents:
      en: [Browse the web, Open the browser]
      zh: [浏览网页, 打开浏览器]
  directions:
    icon: map
    label: {en: Maps, zh: 地图}
    intents:
      en: [Get directions to the station, Open the maps app]
      zh: [导航去火车站, 打开地图]
  listen:
    icon: music
    label: {en: Music, zh: 音乐}
    intents:
      en: [Listen to music, Open the music app]
      zh: [听会儿歌, 打开音乐应用]
  reckon:
    icon: calculator
    label: {en: Calculator, zh: 计算器}
    intents:
      en: [Calculate a tip, Open the calculator]
      zh: [算一笔账, 打开计算器]
  alarm:
    icon: clock
    label: {en: Clock, zh: 时钟}
    intents:
      en: [Set an alarm, Open the clock app]
      zh: [定个闹钟, 打开时钟]
  agenda:
    icon: calendar
    label: {en: Calendar, zh: 日历}
    intents:
      en: [Check next week's schedule, Open the calendar]
      zh: [查看下周的安排, 打开日历]
  gallery:
    icon: image
    label: {en: Photos, zh: 相册}
    intents:
      en: [Look through my photos, Open the photo gallery]
      zh: [翻看照片, 打开相册]
  files:
    icon: folder
    label: {en: Files, zh: 文件}
    intents:
      en: [Find a downloaded PDF, Open the file manager]
      zh: [找一下我下载过的PDF, 打开文件管理]
  pay:
    icon: wallet
    label: {en: Wallet, zh: 钱包}
    intents:
      en: [See my bank cards, Open the wallet app]
      zh: [查看我的银行卡, 打开钱包]
  record:
    icon: mic
    label: {en: Recorder, zh: 录音机}
    intents:
      en: [Record a voice memo, Open the voice recorder]
      zh: [录一段音, 打开录音机]
  read:
    icon: book-open
    label: {en: Books, zh: 图书}
    intents:
      en: [Open an e-book, Open the books app]
      zh: [看电子书, 打开图书应用]
  contacts:
    icon: users
    label: {en: Contacts, zh: 通讯录}
    intents:
      en: [Look up a contact, Open my contacts]
      zh: [查找联系人, 打开通讯录]
  limit:
    icon: clock
    label: {en: Set limit, zh: 限时}
    intents:
      en: ["Set a time limit for {item}", "Limit my daily use of {item}"]
      zh: ["给{item}设置使用时限", "限制{item}的使用时长"]
  uninstall:
    icon: trash
    label: {en: Uninstall, zh: 卸载}
    intents:
      en: ["Uninstall {item}", "Remove {item} from this phone"]
      zh: ["卸载{item}", "把{item}卸载掉"]
  pin_app:
    icon: pin
    label: {en: Pin, zh: 固定}
    intents:
      en: ["Pin {item}", "Pin {item} to the top"]
      zh: ["置顶{item}", "把{item}置顶"]
  app_info:
    icon: info
    label: {en: App info, zh: 应用信息}
    intents:
      en: ["Open the app info for {item}", "See the app details for {item}"]
      zh: ["查看{item}的应用信息", "查看{item}这个应用的详情"]
  wireless:
    icon: wifi
    label: {en: Wi-Fi, zh: 无线网}
    intents:
      en: [Toggle Wi-Fi, Turn Wi-Fi on or off]
      zh: [打开或关闭无线网, 切换Wi-Fi开关]
  flight:
    icon: plane
    label: {en: Airplane mode, zh: 飞行模式}
    intents:
      en: [Toggle airplane mode, Turn airplane mode on or off]
      zh: [打开或关闭飞行模式, 切换飞行模式]
  torch:
    icon: lightbulb
    label: {en: Flashlight, zh: 手电筒}
    intents:
      en: [Toggle the flashlight, Turn the flashlight on or off]
      zh: [打开或关闭手电筒, 切换手电筒开关]
  brightness:
    icon: sun
    label: {en: Brightness, zh: 亮度}
    intents:
      en: [Dim the screen, Adjust the brightness]
      zh: [把屏幕调暗, 调整屏幕亮度]
  night:
    icon: moon
    label: {en: Night mode, zh: 夜间模式}
    intents:
      en: [Toggle night mode, Turn night mode on or off]
      zh: [打开或关闭夜间模式, 切换夜间模式]
  silence:
    icon: bell-off
    label: {en: Silent, zh: 静音}
    intents:
      en: [Toggle silent mode, Turn silent mode on or off]
      zh: [打开或关闭静音, 切换静音模式]
  scan:
    icon: qr-code
    label: {en: Scan, zh: 扫一扫}
    intents:
      en: [Scan a QR code, Open the QR scanner]
      zh: [扫个二维码, 打开扫一扫]
  wallpaper:
    icon: palette
    label: {en: Wallpaper, zh: 壁纸}
    intents:
      en: [Change the wallpaper, Set a new wallpaper]
      zh: [更换壁纸, 换张壁纸]
  widgets:
    icon: layout-grid
    label: {en: Widgets, zh: 小组件}
    intents:
      en: [Add a widget, Browse the widgets]
      zh: [添加小组件, 往桌面加个小组件]
  lock_layout:
    icon: lock
    label: {en: Lock layout, zh: 锁定布局}
    intents:
      en: [Lock the home screen layout, Stop my icons from being moved]
      zh: [锁定桌面布局, 防止图标被挪动]

menu: [wallpaper, widgets, lock_layout, feedback, language]

search_hints:
  - {en: Search apps, zh: 搜索应用}
  - {en: Find an app, zh: 查找应用}

toasts:
  - {en: App updated, zh: 应用已更新}
  - {en: Shortcut added, zh: 已添加快捷方式}

dialogs:
  - heading: {en: New app group, zh: 新建应用分组}
    controls:
      - {kind: field, label: {en: Group name, zh: 分组名称}}
      - kind: chips
        label: {en: Suggestions, zh: 推荐}
        options: [{en: Work, zh: 工作}, {en: Fun, zh: 娱乐}, {en: Daily, zh: 日常}]
      - {kind: radios, label: {en: Size, zh: 大小}, options: [{en: Small, zh: 小}, {en: Large, zh: 大}]}
      - {kind: switch, label: {en: Show badges, zh: 显示角标}}
      - {kind: submit, label: {en: Create, zh: 创建}}

drawers:
  - heading: {en: Icon style, zh: 图标样式}
    controls:
      - kind: chips
        label: {en: Columns, zh: 每行个数}
        options: [{en: Three, zh: 三个}, {en: Four, zh: 四个}, {en: Five, zh: 五个}]
      - kind: radios
        label: {en: Shape, zh: 形状}
        options: [{en: Circle, zh: 圆形}, {en: Square, zh: 方形}, {en: Pebble, zh: 卵石}]
      - {kind: switch, label: {en: Show names, zh: 显示名称}}
      - {kind: switch, label: {en: Show badges, zh: 显示角标}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

tables:
  undoable:
    - {en: Icon moved, zh: 图标已移动}

  apps:
    - {name: {en: Sproutly, zh: 小芽}, category: {en: Lifestyle, zh: 生活}}
    - {name: {en: Pawpal, zh: 爪爪}, category: {en: Lifestyle, zh: 生活}}
    - {name: {en: Brewlog, zh: 煮咖记}, category: {en: Food, zh: 美食}}
    - {name: {en: Stepwise, zh: 步步}, category: {en: Sports, zh: 运动}}
    - {name: {en: Dicey, zh: 骰子屋}, category: {en: Games, zh: 游戏}}
    - {name: {en: Rocketeer, zh: 小火箭}, category: {en: Games, zh: 游戏}}
    - {name: {en: Panfry, zh: 下锅啦}, category: {en: Food, zh: 美食}}
    - {name: {en: Hoopla Jam, zh: 投篮王}, category: {en: Sports, zh: 运动}}
    - {name: {en: Knitwit, zh: 织趣}, category: {en: Lifestyle, zh: 生活}}
    - {name: {en: Starpeek, zh: 观星台}, category: {en: Learning, zh: 学习}}
    - {name: {en: Campora, zh: 露营家}, category: {en: Sports, zh: 运动}}
    - {name: {en: Foxtrail, zh: 狐狸快跑}, category: {en: Games, zh: 游戏}}
    - {name: {en: Owlet Quiz, zh: 夜枭答题}, category: {en: Learning, zh: 学习}}
    - {name: {en: Slicery, zh: 披萨铺}, category: {en: Food, zh: 美食}}
    - {name: {en: Kickabout, zh: 约球}, category: {en: Sports, zh: 运动}}
    - {name: {en: Tidyup, zh: 扫扫净}, category: {en: Lifestyle, zh: 生活}}
    - {name: {en: Jigsy, zh: 拼拼图}, category: {en: Games, zh: 游戏}}
    - {name: {en: Beehaven, zh: 蜂巢物语}, category: {en: Games, zh: 游戏}}
    - {name: {en: Steeply, zh: 一壶茶}, category: {en: Food, zh: 美食}}
    - {name: {en: Reelcast, zh: 钓友}, category: {en: Sports, zh: 运动}}
    - {name: {en: Fixit Kit, zh: 修修补补}, category: {en: Lifestyle, zh: 生活}}
    - {name: {en: Dinodig, zh: 恐龙百科}, category: {en: Learning, zh: 学习}}
    - {name: {en: Crumbly, zh: 烘焙坊}, category: {en: Food, zh: 美食}}
    - {name: {en: Ollie Park, zh: 滑板公园}, category: {en: Sports, zh: 运动}}
    - {name: {en: Closetly, zh: 衣橱}, category: {en: Lifestyle, zh: 生活}}
    - {name: {en: Penguin Hop, zh: 企鹅跳跳}, category: {en: Games, zh: 游戏}}
    - {name: {en: Labmate, zh: 实验室}, category: {en: Learning, zh: 学习}}
    - {name: {en: Greenbowl, zh: 轻食碗}, category: {en: Food, zh: 美食}}
    - {name: {en: Rally Up, zh: 乒乓圈}, category: {en: Sports, zh: 运动}}
    - {name: {en: Purrfect, zh: 喵星}, category: {en: Lifestyle, zh: 生活}}
    - {name: {en: Melon Pop, zh: 西瓜爆爆}, category: {en: Games, zh: 游戏}}
    - {name: {en: Inkling, zh: 练字}, category: {en: Learning, zh: 学习}}
    - {name: {en: Noodlery, zh: 面馆}, category: {en: Food, zh: 美食}}
    - {name: {en: Jabfit, zh: 拳力}, category: {en: Sports, zh: 运动}}
    - {name: {en: Bloomday, zh: 花期}, category: {en: Lifestyle, zh: 生活}}
    - {name: {en: Kite Rush, zh: 追风筝}, category: {en: Games, zh: 游戏}}
    - {name: {en: Reefwiki, zh: 海洋课堂}, category: {en: Learning, zh: 学习}}
    - {name: {en: Scoopy, zh: 冰淇淋站}, category: {en: Food, zh: 美食}}
    - {name: {en: Glidr, zh: 冰上飞}, category: {en: Sports, zh: 运动}}
    - {name: {en: Roomly, zh: 布置家}, category: {en: Lifestyle, zh: 生活}}

composed:
  apps:
    - over: words_stems
      rows:
        - {name: {en: "{it}fit", zh: "{it}动"}, category: {en: Sports, zh: 运动}}
        - {name: {en: "{it}lingo", zh: "{it}语"}, category: {en: Learning, zh: 学习}}
        - {name: {en: "{it} Quest", zh: "{it}之旅"}, category: {en: Games, zh: 游戏}}
        - {name: {en: "{it}eats", zh: "{it}食记"}, category: {en: Food, zh: 美食}}
        - {name: {en: "{it} Home", zh: "{it}家"}, category: {en: Lifestyle, zh: 生活}}
        - {name: {en: "{it} Run", zh: "{it}跑"}, category: {en: Sports, zh: 运动}}
        - {name: {en: "{it} Cards", zh: "{it}单词"}, category: {en: Learning, zh: 学习}}
        - {name: {en: "{it}craft", zh: "{it}工坊"}, category: {en: Games, zh: 游戏}}
        - {name: {en: "{it} Chef", zh: "{it}厨房"}, category: {en: Food, zh: 美食}}
        - {name: {en: "{it}note", zh: "{it}记"}, category: {en: Lifestyle, zh: 生活}}
        - {name: {en: "{it} Puzzle", zh: "{it}消除"}, category: {en: Games, zh: 游戏}}
        - {name: {en: "{it}cast", zh: "{it}听"}, category: {en: Lifestyle, zh: 生活}}
        - {name: {en: "{it} Reader", zh: "{it}阅读"}, category: {en: Learning, zh: 学习}}
        - {name: {en: "{it}ride", zh: "{it}行"}, category: {en: Lifestyle, zh: 生活}}
