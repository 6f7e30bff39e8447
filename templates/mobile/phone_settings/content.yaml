layouts: [index, storage, battery, networks]

effects:
  flight:
    icon: plane
    label: {en: Airplane mode, zh: 飞行模式}
    intents:
      en: [Toggle airplane mode, Turn airplane mode on or off]
      zh: [打开或关闭飞行模式, 切换飞行模式]
  wireless:
    icon: wifi
    label: {en: Wi-Fi, zh: 无线局域网}
    intents:
      en: [Toggle Wi-Fi, Turn Wi-Fi on or off]
      zh: [打开或关闭Wi-Fi, 切换无线局域网开关]
  dark:
    icon: moon
    label: {en: Dark theme, zh: 深色主题}
    intents:
      en: [Toggle the dark theme, Turn dark mode on or off]
      zh: [打开或关闭深色主题, 切换深色主题]
  quiet:
    icon: bell-off
    label: {en: Do not disturb, zh: 勿扰模式}
    intents:
      en: [Toggle do not disturb, Turn do not disturb on or off]
      zh: [打开或关闭勿扰模式, 切换勿扰模式]
  location:
    icon: map-pin
    label: {en: Location, zh: 定位服务}
    intents:
      en: [Toggle location services, Turn location on or off]
      zh: [打开或关闭定位服务, 切换定位开关]
  saver:
    icon: zap
    label: {en: Battery saver, zh: 省电模式}
    intents:
      en: [Toggle battery saver, Turn battery saver on or off]
      zh: [打开或关闭省电模式, 切换省电模式]
  sound:
    icon: volume-2
    label: {en: Sounds, zh: 声音}
    intents:
      en: [Change my ringtone, Open the sound settings]
      zh: [换个铃声, 打开声音设置]
  wallpaper:
    icon: palette
    label: {en: Wallpaper, zh: 壁纸}
    intents:
      en: [Change the wallpaper, Set a new wallpaper]
      zh: [更换壁纸, 换张壁纸]
  passcode:
    icon: lock
    label: {en: Screen lock, zh: 锁屏密码}
    intents:
      en: [Change my screen lock, Change my PIN]
      zh: [修改锁屏密码, 设置锁屏密码]
  update:
    icon: download
    label: {en: System update, zh: 系统更新}
    intents:
      en: [Check for system updates, Update the system]
      zh: [检查系统更新, 升级手机系统]
  backup:
    icon: cloud
    label: {en: Backup, zh: 云备份}
    intents:
      en: [Back up my phone, Back up my data to the cloud]
      zh: [备份手机数据, 打开云备份设置]
  about:
    icon: file
    label: {en: About phone, zh: 关于本机}
    intents:
      en: [Find my serial number, See which phone model this is]
      zh: [查看手机序列号, 查看本机型号]
  app_info:
    icon: info
    label: {en: App info, zh: 应用信息}
    intents:
      en: ["Open the app info for {item}", "See the app details for {item}"]
      zh: ["查看{item}的应用信息", "查看{item}这个应用的详情"]
  uninstall:
    icon: trash
    label: {en: Uninstall, zh: 卸载}
    intents:
      en: ["Uninstall {item}", "Remove {item} from this phone"]
      zh: ["卸载{item}", "把{item}卸载掉"]
  background:
    icon: refresh-cw
    label: {en: Background, zh: 后台}
    intents:
      en: ["Change background activity for {item}", "Choose whether {item} runs in the background"]
      zh: ["设置{item}能否后台运行", "切换{item}的后台运行开关"]
  forget:
    icon: trash
    label: {en: Forget, zh: 删除}
    intents:
      en: ["Forget the {item} network", "Forget {item}"]
      zh: ["删掉{item}这个Wi-Fi", "忽略{item}这个网络"]
  share_network:
    icon: qr-code
    label: {en: Share, zh: 分享}
    intents:
      en: ["Share the {item} network", "Show the QR code for {item}"]
      zh: ["分享网络{item}", "出示{item}的二维码"]
  restart:
    icon: power
    label: {en: Restart, zh: 重启}
    intents:
      en: [Restart the phone, Reboot my phone]
      zh: [重启手机, 把手机重启一下]
  reset:
    icon: undo-2
    label: {en: Reset options, zh: 还原选项}
    intents:
      en: [Reset to factory settings, Open the reset options]
      zh: [恢复出厂设置, 打开还原选项]

nav:
  - {label: {en: General, zh: 通用}, icon: sliders-horizontal}
  - {label: {en: Devices, zh: 设备}, icon: headphones}
  - {label: {en: Apps, zh: 应用}, icon: layout-grid}
  - {label: {en: Family, zh: 家人}, icon: users}
  - {label: {en: Usage, zh: 用量}, icon: chart-pie}
  - {label: {en: Tips, zh: 技巧}, icon: lightbulb}
  - {label: {en: Care, zh: 维护}, icon: wrench}
  - {label: {en: Privacy, zh: 隐私}, icon: shield, effect: privacy}
  - {label: {en: Account, zh: 账户}, icon: user, effect: profile}

actions: [help, restart, feedback]

menu: [reset, restart, help, feedback, language]

search_hints:
  - {en: Search settings, zh: 搜索设置项}
  - {en: Find an option, zh: 查找选项}

toasts:
  - {en: Setting changed, zh: 设置已更改}
  - {en: Cache cleared, zh: 缓存已清除}

dialogs:
  - heading: {en: Screen timeout, zh: 自动息屏}
    controls:
      - kind: radios
        label: {en: Turn off after, zh: 等待时间}
        options: [{en: 30 seconds, zh: 30秒}, {en: 2 minutes, zh: 2分钟}, {en: 5 minutes, zh: 5分钟}]
      - kind: checks
        label: {en: Stay on while, zh: 保持亮屏}
        options: [{en: Charging, zh: 充电时}, {en: Reading, zh: 阅读时}]
      - {kind: switch, label: {en: Raise to wake, zh: 抬起唤醒}}
      - {kind: submit, label: {en: OK, zh: 确定}}

drawers:
  - heading: {en: Text and display, zh: 文字与显示}
    controls:
      - kind: chips
        label: {en: Text size, zh: 字号}
        options: [{en: Small, zh: 小}, {en: Default, zh: 标准}, {en: Large, zh: 大}]
      - kind: radios
        label: {en: Refresh rate, zh: 刷新率}
        options: [{en: Standard, zh: 普通}, {en: Smooth, zh: 流畅}]
      - {kind: switch, label: {en: Bold text, zh: 粗体文字}}
      - {kind: switch, label: {en: Reduce motion, zh: 减弱动效}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

tables:
  networks:
    - {en: Maple House, zh: 枫叶之家}
    - {en: Office Guest, zh: 公司访客}
    - {en: Library Public, zh: 图书馆公共网}
    - {en: Wren Coffee, zh: 鹪鹩咖啡}
    - {en: Attic Extender, zh: 阁楼扩展器}
    - {en: Station Free, zh: 车站免费网}
    - {en: Studio North, zh: 北区工作室}
    - {en: Garden Shed, zh: 花园小屋}
    - {en: Hotel Lobby, zh: 酒店大堂}
    - {en: Campus Net, zh: 校园网}
    - {en: Gym Members, zh: 健身房会员}
    - {en: Grandma's Place, zh: 奶奶家}
    - {en: Clinic Visitors, zh: 诊所访客}
    - {en: Workshop, zh: 车间}

  apps:
    - {en: Trailnote, zh: 山野笔记}
    - {en: Seedbox, zh: 种子盒}
    - {en: Barkly, zh: 汪汪圈}
    - {en: Roastery, zh: 烘豆日记}
    - {en: Pinfall, zh: 保龄之星}
    - {en: Orbiter, zh: 环绕者}
    - {en: Whisk It, zh: 搅一搅}
    - {en: Strumly, zh: 弹弹琴}
    - {en: Sketchy Pad, zh: 涂鸦板}
    - {en: Railhop, zh: 跳上火车}
    - {en: Snoozer, zh: 好梦}
    - {en: Piggy Plan, zh: 小猪记账}
    - {en: Lingo Parrot, zh: 鹦鹉学语}
    - {en: Castle Tap, zh: 点点城堡}
    - {en: Sudsy, zh: 洗衣帮}
    - {en: Pedalo, zh: 踏踏骑}
    - {en: Brolly, zh: 带伞吗}
    - {en: Shelfie Log, zh: 书架志}
    - {en: Drumkit Go, zh: 口袋鼓}
    - {en: Turtle Dash, zh: 乌龟冲冲}
    - {en: Carrot Cart, zh: 萝卜菜篮}
    - {en: Packlist, zh: 行李单}
    - {en: Popcorner, zh: 爆米花}
    - {en: Smilecare, zh: 护牙}
    - {en: Anchorly, zh: 锚点}
    - {en: Mushroomer, zh: 识菇}
    - {en: Bullseye Pro, zh: 神射手}
    - {en: Crab Tower, zh: 螃蟹塔}
    - {en: Lemon Notes, zh: 柠檬便签}
    - {en: Sailaway, zh: 扬帆}
    - {en: Keysmith, zh: 琴键匠}
    - {en: Birdcall, zh: 听鸟}
    - {en: Magnetix Lab, zh: 磁力课}
    - {en: Cabby, zh: 叫车宝}
    - {en: Snowline, zh: 雪线}
    - {en: Honeydo, zh: 蜜罐清单}
    - {en: Frogleap, zh: 青蛙过河}
    - {en: Partyline, zh: 派对帮}
    - {en: Threadly, zh: 针线活}
    - {en: Volcano Run, zh: 火山逃亡}

composed:
  apps:
    - over: words_stems
      rows:
        - {en: "{it}fit", zh: "{it}动"}
        - {en: "{it}lingo", zh: "{it}语"}
        - {en: "{it} Quest", zh: "{it}之旅"}
        - {en: "{it}eats", zh: "{it}食记"}
        - {en: "{it} Home", zh: "{it}家"}
        - {en: "{it} Run", zh: "{it}跑"}
        - {en: "{it} Cards", zh: "{it}单词"}
        - {en: "{it}craft", zh: "{it}工坊"}
        - {en: "{it} Chef", zh: "{it}厨房"}
        - {en: "{it}note", zh: "{it}记"}
        - {en: "{it} Puzzle", zh: "{it}消除"}
        - {en: "{it}cast", zh: "{it}听"}
        - {en: "{it} Reader", zh: "{it}阅读"}
        - {en: "{it}ride", zh: "{it}行"}
