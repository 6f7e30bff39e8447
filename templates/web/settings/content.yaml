layouts: [sidebar, tabs, banner, board]
is_consumer: true
sparse_share: 0.7

effects:
  dark:
    icon: moon
    label: {en: Dark theme, zh: 深色主题}
    intents:
      en: [Toggle the dark theme, Turn dark mode on or off]
      zh: [打开或关闭深色主题, 切换深色主题]
  long_clock:
    icon: clock
    label: {en: 24-hour time, zh: 24小时制}
    intents:
      en: [Switch to 24-hour time, Use the 24-hour clock]
      zh: [改用24小时制, 开启24小时制]
  short_clock:
    icon: clock
    label: {en: 24-hour time, zh: 24小时制}
    intents:
      en: [Turn off 24-hour time, Go back to the 12-hour clock]
      zh: [关闭24小时制, 改回12小时制]
  photo:
    icon: camera
    label: {en: Change photo, zh: 更换头像}
    intents:
      en: [Change my profile photo, Replace my avatar]
      zh: [更换头像, 换个头像]
  rename:
    icon: user
    label: {en: Display name, zh: 昵称}
    intents:
      en: [Change my display name, Edit my display name]
      zh: [修改昵称, 改个昵称]
  zone:
    icon: clock
    label: {en: Time zone, zh: 时区}
    intents:
      en: [Change the time zone, Set my time zone]
      zh: [更改时区, 设置所在时区]
  save:
    icon: save
    label: {en: Save changes, zh: 保存修改}
    intents:
      en: [Save my changes, Save my profile changes]
      zh: [保存修改, 保存对资料的改动]
  discard:
    icon: x
    label: {en: Discard, zh: 放弃}
    intents:
      en: [Discard my changes, Discard my profile changes]
      zh: [放弃修改, 放弃对资料的改动]
  rename_device:
    icon: pencil
    label: {en: Rename, zh: 重命名}
    intents:
      en: ["Rename {item}", "Change the name of {item}"]
      zh: ["重命名{item}", "给{item}改名"]
  find_device:
    icon: map-pin
    label: {en: Locate, zh: 定位}
    intents:
      en: ["Locate {item} on a map", "Find out where {item} is"]
      zh: ["查看{item}的位置", "在地图上找到{item}"]
  remove_device:
    icon: log-out
    label: {en: Sign out, zh: 下线}
    intents:
      en: ["Sign out of {item}", "Log out on {item}"]
      zh: ["让{item}下线", "退出{item}上的登录"]
  pair:
    icon: plus
    label: {en: Add device, zh: 添加设备}
    intents:
      en: [Add a device, Link my new phone]
      zh: [添加设备, 绑定新手机]
  back_up:
    icon: download
    label: {en: Download, zh: 下载}
    intents:
      en: ["Download {item}", "Download a copy of {item}"]
      zh: ["下载{item}", "把{item}下载到电脑"]
  wipe:
    icon: trash
    label: {en: Clear, zh: 清理}
    intents:
      en: ["Clear {item}", "Free up the space used by {item}"]
      zh: ["清理{item}", "释放{item}占用的空间"]
  upgrade:
    icon: zap
    label: {en: Get more space, zh: 扩容}
    intents:
      en: [Get more storage, Upgrade my storage]
      zh: [扩容存储空间, 购买更多空间]
  text_size:
    icon: zoom-in
    label: {en: Text size, zh: 字号}
    intents:
      en: [Change the text size, Make the text bigger]
      zh: [调整字号, 把文字调大]
  week:
    icon: calendar
    label: {en: Week starts on, zh: 每周起始日}
    intents:
      en: [Change the first day of the week, Choose which day the week starts on]
      zh: [修改每周起始日, 设置一周从哪天开始]
  password:
    icon: key
    label: {en: Change password, zh: 修改密码}
    intents:
      en: [Change my password, Set a new password]
      zh: [修改密码, 换个登录密码]
  close_account:
    icon: triangle-alert
    label: {en: Delete account, zh: 永久删除账号}
    intents:
      en: [Delete my account, Close my account permanently]
      zh: [永久删除账号, 注销并删除我的账号]
  defaults:
    icon: undo-2
    label: {en: Restore defaults, zh: 恢复默认}
    intents:
      en: [Restore the defaults, Reset all settings to default]
      zh: [恢复默认设置, 把所有选项恢复默认]
  apps:
    icon: link
    label: {en: Connected apps, zh: 已连接应用}
    intents:
      en: [See my connected apps, Review third-party access]
      zh: [查看已连接的应用, 管理第三方应用授权]
  family:
    icon: users
    label: {en: Family, zh: 家庭成员}
    intents:
      en: [Manage my family members, Add a family member]
      zh: [管理家庭成员, 添加家庭成员]
  developer:
    icon: code
    label: {en: Developer, zh: 开发者}
    intents:
      en: [Get an API token, Open the developer settings]
      zh: [获取API令牌, 打开开发者设置]
  referrals:
    icon: gift
    label: {en: Referrals, zh: 邀请有礼}
    intents:
      en: [Refer a friend, Get my referral code]
      zh: [邀请好友领奖励, 获取我的邀请码]

nav:
  - {label: {en: General, zh: 通用}, icon: sliders-horizontal}
  - {label: {en: Billing, zh: 账单}, icon: credit-card, effect: billing}
  - {label: {en: Family, zh: 家庭成员}, icon: users, effect: family}
  - {label: {en: Connected apps, zh: 已连接应用}, icon: link, effect: apps}
  - {label: {en: Developer, zh: 开发者}, icon: code, effect: developer}
  - {label: {en: Referrals, zh: 邀请有礼}, icon: gift, effect: referrals}
  - {label: {en: Labs, zh: 实验室}, icon: lightbulb}
  - {label: {en: Legal, zh: 法律条款}, icon: file}
  - {label: {en: About, zh: 关于}, icon: info}

actions: [help, messages, language]

menu: [billing, messages, language, feedback, help, apps, referrals, sign_out]

search_hints:
  - {en: Search settings, zh: 搜索设置}
  - {en: Find an option, zh: 查找选项}
  - {en: "What do you want to change?", zh: 想调整什么？}

toasts:
  - {en: Setting updated, zh: 设置已更新}
  - {en: Your details were saved, zh: 资料已保存}
  - {en: Device signed out, zh: 设备已下线}

dialogs:
  - heading: {en: Recovery contact, zh: 紧急联系人}
    controls:
      - {kind: field, label: {en: Their name, zh: 对方姓名}}
      - {kind: field, label: {en: Their number, zh: 对方电话}}
      - kind: radios
        label: {en: Relationship, zh: 关系}
        options: [{en: Partner, zh: 伴侣}, {en: Relative, zh: 亲属}, {en: Friend, zh: 朋友}]
      - {kind: switch, label: {en: Let them know, zh: 告知对方}}
      - {kind: submit, label: {en: Confirm, zh: 确认}}
  - heading: {en: Take a break, zh: 暂停使用}
    controls:
      - kind: radios
        label: {en: For how long, zh: 时长}
        options: [{en: A day, zh: 一天}, {en: A week, zh: 一周}, {en: A month, zh: 一个月}]
      - kind: checks
        label: {en: Meanwhile, zh: 暂停期间}
        options: [{en: Hide my posts, zh: 隐藏我的内容}, {en: Show an away note, zh: 显示离开说明}]
      - {kind: note, label: {en: Reason, zh: 原因}}
      - {kind: submit, label: {en: Start break, zh: 开始暂停}}

drawers:
  - heading: {en: Units and formats, zh: 单位与格式}
    controls:
      - kind: radios
        label: {en: Temperature, zh: 温度}
        options: [{en: Celsius, zh: 摄氏度}, {en: Fahrenheit, zh: 华氏度}]
      - {kind: chips, label: {en: Distance, zh: 距离}, options: [{en: Kilometers, zh: 公里}, {en: Miles, zh: 英里}]}
      - kind: select
        label: {en: Currency, zh: 货币}
        options: [{en: Dollar, zh: 美元}, {en: Euro, zh: 欧元}, {en: Yuan, zh: 人民币}]
      - {kind: switch, label: {en: Group thousands, zh: 使用千位分隔符}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

shared_between_splits: [options]

tables:
  site_names:
    - {en: "{brand}", zh: "{brand}云"}
    - {en: VaultNook, zh: 匣云}
    - {en: Syncora, zh: 同珂}
    - {en: "{brand} One", zh: "{brand}账号"}

  groups:
    - {heading: {en: Alerts, zh: 消息提醒}, key: alerts}
    - {heading: {en: Privacy and safety, zh: 隐私与安全}, key: safety}
    - {heading: {en: Reading and playback, zh: 阅读与播放}, key: media}
    - {heading: {en: Sync and data, zh: 同步与数据}, key: data}

  options:
    - name: {en: Weekly summary, zh: 每周摘要}
      note: {en: A recap every Monday morning., zh: 每周一早上发送回顾。}
      icon: calendar
      group: alerts
    - name: {en: Mention alerts, zh: 提及提醒}
      note: {en: When someone names you., zh: 有人提到你时告知。}
      icon: at-sign
      group: alerts
    - name: {en: Comment alerts, zh: 评论提醒}
      note: {en: When your posts get a response., zh: 你的内容收到回应时告知。}
      icon: message-circle
      group: alerts
    - name: {en: Quiet hours, zh: 夜间免打扰}
      note: {en: Hold everything until morning., zh: 所有提醒留到早上。}
      icon: moon
      group: alerts
    - name: {en: Alert sounds, zh: 提示音}
      note: {en: Play a short chime., zh: 播放简短的铃声。}
      icon: volume-2
      group: alerts
    - name: {en: Product news, zh: 产品动态}
      note: {en: Hear about new features., zh: 了解新功能。}
      icon: lightbulb
      group: alerts
    - name: {en: Special offers, zh: 优惠活动}
      note: {en: Occasional deals by email., zh: 偶尔通过邮件发送优惠。}
      icon: tag
      group: alerts
    - name: {en: Follower alerts, zh: 新粉丝提醒}
      note: {en: When someone follows you., zh: 有人关注你时告知。}
      icon: user-plus
      group: alerts
    - name: {en: Text reminders, zh: 短信提醒}
      note: {en: For urgent matters only., zh: 仅用于紧急事项。}
      icon: phone
      group: alerts
    - name: {en: Desktop banners, zh: 桌面横幅}
      note: {en: Pop up in the screen's corner., zh: 在屏幕角落弹出。}
      icon: bell
      group: alerts
    - name: {en: Deadline nudges, zh: 到期提醒}
      note: {en: A day before things are due., zh: 到期前一天告知。}
      icon: flag
      group: alerts
    - name: {en: Two-step login, zh: 两步验证}
      note: {en: Ask for a code each time., zh: 每次登录都要验证码。}
      icon: shield
      group: safety
    - name: {en: Online status, zh: 在线状态}
      note: {en: Others see when you are here., zh: 别人能看到你是否在线。}
      icon: eye
      group: safety
    - name: {en: Read receipts, zh: 已读回执}
      note: {en: Senders know that you looked., zh: 对方知道你已查看。}
      icon: check
      group: safety
    - name: {en: Public profile, zh: 公开主页}
      note: {en: Anyone can find your page., zh: 任何人都能找到你的主页。}
      icon: globe
      group: safety
    - name: {en: Location tags, zh: 位置标记}
      note: {en: Add a place to your posts., zh: 给发布的内容加上地点。}
      icon: compass
      group: safety
    - name: {en: Tailored ads, zh: 个性化广告}
      note: {en: Based on your activity., zh: 根据你的使用情况推荐。}
      icon: tag
      group: safety
    - name: {en: Auto-lock, zh: 自动锁定}
      note: {en: After ten idle minutes., zh: 闲置十分钟后锁定。}
      icon: lock
      group: safety
    - name: {en: Login warnings, zh: 异常登录警告}
      note: {en: For unfamiliar places., zh: 在陌生地点登录时警告。}
      icon: flag
      group: safety
    - name: {en: Contact matching, zh: 通讯录匹配}
      note: {en: Friends can find you by number., zh: 朋友可通过号码找到你。}
      icon: phone
      group: safety
    - name: {en: Link checking, zh: 链接检测}
      note: {en: Scan addresses before opening., zh: 打开前先扫描网址。}
      icon: shield
      group: safety
    - name: {en: Search history, zh: 搜索记录}
      note: {en: Remember recent queries., zh: 记住最近搜过的词。}
      icon: clock
      group: safety
    - name: {en: Autoplay, zh: 自动播放}
      note: {en: Videos start by themselves., zh: 视频会自己开始。}
      icon: play
      group: media
    - name: {en: Subtitles, zh: 字幕}
      note: {en: Shown whenever available., zh: 有字幕时始终显示。}
      icon: captions
      group: media
    - name: {en: High contrast, zh: 高对比度}
      note: {en: Stronger edges and colors., zh: 边缘和颜色更分明。}
      icon: sun
      group: media
    - name: {en: Reduced motion, zh: 减弱动效}
      note: {en: Fewer animations., zh: 减少动画。}
      icon: pause
      group: media
    - name: {en: Link previews, zh: 链接预览}
      note: {en: Show a card for each address., zh: 为网址显示卡片。}
      icon: image
      group: media
    - name: {en: Auto-translate, zh: 自动翻译}
      note: {en: For posts in other languages., zh: 用于外语内容。}
      icon: book-open
      group: media
    - name: {en: Volume leveling, zh: 音量均衡}
      note: {en: Even out loud and soft tracks., zh: 让各曲目响度一致。}
      icon: volume-2
      group: media
    - name: {en: Spell check, zh: 拼写检查}
      note: {en: Underline likely typos., zh: 标出可能的错字。}
      icon: underline
      group: media
    - name: {en: Loop clips, zh: 循环播放}
      note: {en: Repeat short videos., zh: 短视频重复播放。}
      icon: repeat
      group: media
    - name: {en: Spatial audio, zh: 空间音频}
      note: {en: With supported headphones., zh: 需要耳机支持。}
      icon: headphones
      group: media
    - name: {en: Resume playback, zh: 断点续播}
      note: {en: Pick up where you stopped., zh: 从上次停下的地方继续。}
      icon: skip-forward
      group: media
    - name: {en: Nightly backup, zh: 夜间备份}
      note: {en: Runs while you sleep., zh: 在你休息时运行。}
      icon: cloud
      group: data
    - name: {en: Wi-Fi only, zh: 仅限无线网络}
      note: {en: Never use mobile data., zh: 不消耗移动流量。}
      icon: wifi
      group: data
    - name: {en: Offline access, zh: 离线访问}
      note: {en: Keep recent items at hand., zh: 最近的内容随时可用。}
      icon: folder
      group: data
    - name: {en: Crash reports, zh: 崩溃报告}
      note: {en: Help us to fix faults., zh: 帮助我们修复故障。}
      icon: wrench
      group: data
    - name: {en: Usage statistics, zh: 使用统计}
      note: {en: Anonymous counts only., zh: 仅收集匿名数据。}
      icon: chart-line
      group: data
    - name: {en: Auto-update, zh: 自动更新}
      note: {en: Install new versions quietly., zh: 在后台安装新版本。}
      icon: arrow-up
      group: data
    - name: {en: Version history, zh: 历史版本}
      note: {en: Keep edits for 30 days., zh: 改动保留30天。}
      icon: layers
      group: data
    - name: {en: Shared clipboard, zh: 跨设备剪贴板}
      note: {en: Copy here and paste there., zh: 这边复制，那边粘贴。}
      icon: clipboard
      group: data
    - name: {en: Original quality, zh: 原图上传}
      note: {en: Skip image compression., zh: 不压缩图片。}
      icon: image
      group: data
    - name: {en: Bookmark sync, zh: 书签同步}
      note: {en: The same list everywhere., zh: 各处的列表保持一致。}
      icon: bookmark
      group: data
    - name: {en: Beta features, zh: 抢先体验}
      note: {en: Try things before release., zh: 提前试用未发布的功能。}
      icon: flame
      group: data

  devices:
    - {en: Work laptop, zh: 工作笔记本}
    - {en: Kitchen tablet, zh: 厨房平板}
    - {en: Old phone, zh: 旧手机}
    - {en: Living room TV, zh: 客厅电视}
    - {en: Studio desktop, zh: 书房台式机}
    - {en: Travel e-reader, zh: 旅行阅读器}
    - {en: Running watch, zh: 跑步手表}
    - {en: Game console, zh: 游戏主机}
    - {en: Car display, zh: 车载屏幕}

  stores:
    - {name: {en: Pictures, zh: 图片}, icon: image}
    - {name: {en: Videos, zh: 视频}, icon: video}
    - {name: {en: Documents, zh: 文档}, icon: file}
    - {name: {en: Voice notes, zh: 语音}, icon: mic}
    - {name: {en: Music, zh: 音乐}, icon: music}
    - {name: {en: Attachments, zh: 附件}, icon: paperclip}
    - {name: {en: Cached data, zh: 缓存}, icon: archive}

  jobs:
    - {en: Product designer, zh: 产品设计师}
    - {en: Teacher, zh: 教师}
    - {en: Accountant, zh: 会计}
    - {en: Field engineer, zh: 现场工程师}
    - {en: Translator, zh: 译者}

  homes:
    - {town: {en: Leeds, zh: 苏州}, zone: {en: "UTC+00:00", zh: "UTC+08:00"}}
    - {town: {en: Portland, zh: 成都}, zone: {en: "UTC-08:00", zh: "UTC+08:00"}}
    - {town: {en: Austin, zh: 武汉}, zone: {en: "UTC-06:00", zh: "UTC+08:00"}}
    - {town: {en: Halifax, zh: 厦门}, zone: {en: "UTC-04:00", zh: "UTC+08:00"}}
    - {town: {en: Denver, zh: 东京}, zone: {en: "UTC-07:00", zh: "UTC+09:00"}}
    - {town: {en: Perth, zh: 昆明}, zone: {en: "UTC+08:00", zh: "UTC+08:00"}}

  spacings:
    - {en: Tight, zh: 紧凑}
    - {en: Normal, zh: 标准}
    - {en: Airy, zh: 宽松}

  weekdays:
    - {en: Monday, zh: 周一}
    - {en: Sunday, zh: 周日}
    - {en: Saturday, zh: 周六}
