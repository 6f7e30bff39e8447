# Content that every archetype has, unless its own file has a section or table of the same name.

effects:
  previous_page:
    icon: chevron-left
    label: {en: Previous page, zh: 上一页}
    intents:
      en: [Go to the previous page of results, Show the previous page of the list]
      zh: [翻到上一页, 回到上一页]
  next_page:
    icon: chevron-right
    label: {en: Next page, zh: 下一页}
    intents:
      en: [Go to the next page of results, Show the next page of the list]
      zh: [翻到下一页, 看看下一页]
  search_box:
    icon: search
    label: {en: Search, zh: 搜索}
    intents:
      en: [Type in the search box, Enter a search term]
      zh: [在搜索框里输入关键词, 输入搜索关键词]
  run_search:
    icon: search
    label: {en: Run search, zh: 提交搜索}
    intents:
      en: [Search for what I typed, Run the search]
      zh: [提交搜索, 执行搜索]
  open_search:
    icon: search
    label: {en: Search, zh: 搜索}
    intents:
      en: [Search by keyword, Start a search]
      zh: [按关键词搜索, 打开搜索]
  close_panel:
    icon: x
    label: {en: Close, zh: 关闭}
    intents:
      en: [Close this pop-up, Dismiss the pop-up]
      zh: [关闭这个弹窗, 关掉弹出的面板]
  undo:
    icon: undo-2
    label: {en: Undo, zh: 撤销}
    intents:
      en: [Undo my last action, Undo what I just did]
      zh: [撤销刚才的操作, 撤销上一步]
  dismiss_toast:
    icon: x
    label: {en: Dismiss, zh: 知道了}
    intents:
      en: [Dismiss the pop-up message, Close the notification that popped up]
      zh: [关掉弹出的提示条, 关闭这条提示消息]
  dismiss_banner:
    icon: x
    label: {en: Hide notice, zh: 关闭提示}
    intents:
      en: [Get rid of the banner at the top, Close the banner at the top, Dismiss the banner at the top]
      zh: [关掉顶部的横幅, 把最上面那条通知收起来, 去掉顶部的横幅]
  toggle_sidebar:
    icon: menu
    label: {en: Menu, zh: 菜单}
    intents:
      en: [Toggle the sidebar, Toggle the side navigation]
      zh: [切换侧边栏, 显示或隐藏侧边栏]
  open_navigation:
    icon: menu
    label: {en: Menu, zh: 菜单}
    intents:
      en: [Open the navigation menu, Show the navigation menu]
      zh: [打开导航菜单, 打开主菜单]
  account_menu:
    icon: user
    label: {en: Account, zh: 账户}
    intents:
      en: [Open or close the account menu, Open or close my profile menu]
      zh: [展开或收起账户菜单, 打开或收起我的账号菜单]
  more_menu:
    icon: ellipsis-vertical
    label: {en: More, zh: 更多}
    intents:
      en: [Show more options at the top, Open the options menu at the top]
      zh: [看看顶部还有哪些选项, 查看本页的更多选项]
  go_back:
    icon: arrow-left
    label: {en: Back, zh: 返回}
    intents:
      en: [Go back to the previous screen, Return to the previous screen]
      zh: [返回上一个界面, 退回上一级页面]
  notifications:
    icon: bell
    label: {en: Notifications, zh: 通知}
    intents:
      en: [Check my notifications, See my new notifications]
      zh: [查看通知, 看看有什么新通知]
  help:
    icon: circle-question-mark
    label: {en: Help, zh: 帮助}
    intents:
      en: [Get help, Open the help page]
      zh: [查看帮助, 打开帮助中心]
  settings:
    icon: settings
    label: {en: Settings, zh: 设置}
    intents:
      en: [Open the settings, Go to settings]
      zh: [打开设置, 进入设置页面]
  language:
    icon: globe
    label: {en: Language, zh: 语言}
    intents:
      en: [Change the language, Switch the interface to French]
      zh: [切换语言, 把界面换成法语]
  messages:
    icon: mail
    label: {en: Messages, zh: 私信}
    intents:
      en: [Check my messages, Open my direct messages]
      zh: [查看私信, 看看谁给我发了私信]
  profile:
    icon: user
    label: {en: My profile, zh: 个人资料}
    intents:
      en: [View my profile, Go to my profile page]
      zh: [查看个人资料, 进入我的个人主页]
  billing:
    icon: credit-card
    label: {en: Billing, zh: 账单}
    intents:
      en: [Open my billing details, Manage my billing]
      zh: [查看账单, 管理账单和付款方式]
  privacy:
    icon: shield
    label: {en: Privacy, zh: 隐私}
    intents:
      en: [Review my privacy options, Change my privacy settings]
      zh: [查看隐私选项, 设置谁能看到我的数据]
  feedback:
    icon: message-circle
    label: {en: Send feedback, zh: 意见反馈}
    intents:
      en: [Send feedback, Give the developers feedback]
      zh: [提交意见反馈, 给开发者提建议]
  sign_out:
    icon: log-out
    label: {en: Sign out, zh: 退出登录}
    intents:
      en: [Sign out, Log out of my account]
      zh: [退出登录, 退出当前账号]
  browser_back:
    icon: arrow-left
    label: {en: Back, zh: 后退}
    intents:
      en: [Go back in the browser, Go back one page in the browser history]
      zh: [让浏览器后退一页, 在浏览器里退回上一页]
  browser_forward:
    icon: arrow-right
    label: {en: Forward, zh: 前进}
    intents:
      en: [Go forward in the browser, Go forward one page in the browser history]
      zh: [让浏览器前进一页, 在浏览器里前进一页]
  reload:
    icon: refresh-cw
    label: {en: Reload, zh: 重新加载}
    intents:
      en: [Reload the page in the browser, Refresh this browser tab]
      zh: [刷新浏览器页面, 重新加载这个网页]
  address:
    icon: globe
    label: {en: Address, zh: 地址栏}
    intents:
      en: [Type a new URL, Edit the web address]
      zh: [输入新网址, 修改地址栏里的网址]
  new_tab:
    icon: plus
    label: {en: New tab, zh: 新标签页}
    intents:
      en: [Open a new browser tab, Add a tab in the browser]
      zh: [新建浏览器标签页, 在浏览器里新开一个标签页]
  close_this_tab:
    icon: x
    label: {en: Close tab, zh: 关闭标签页}
    intents:
      en: [Close this browser tab, Close the current tab in the browser]
      zh: [关闭当前浏览器标签页, 关掉这个网页的标签页]
  browser_menu:
    icon: ellipsis-vertical
    label: {en: Browser menu, zh: 浏览器菜单}
    intents:
      en: [Open the browser menu, Show the browser's main menu]
      zh: [打开浏览器菜单, 调出浏览器的主菜单]
  shift_key:
    icon: arrow-up
    label: {en: Shift, zh: 上档}
    intents:
      en: [Switch the keyboard's case, Toggle shift on the keyboard]
      zh: [切换大小写, 切换键盘的大小写]
  backspace_key:
    icon: delete
    label: {en: Backspace, zh: 退格}
    intents:
      en: [Delete the last character, Erase the last letter I typed]
      zh: [删掉刚输入的字, 删掉前一个字]
  digits_key:
    icon: calculator
    label: {en: Numbers, zh: 数字}
    intents:
      en: [Switch to the number keyboard, Bring up the number keys]
      zh: [切换到数字键盘, 调出数字键盘]
  sign_in:
    icon: key
    label: {en: Sign in, zh: 登录}
    intents:
      en: [Log in to my account, Sign in to the site]
      zh: [登录我的账号, 登录这个网站]
  sign_up:
    icon: user-plus
    label: {en: Sign up, zh: 注册}
    intents:
      en: [Create an account, Register as a new user]
      zh: [注册一个新账号, 创建账号]

nav:
  - {label: {en: Home, zh: 首页}, icon: house}
  - {label: {en: Explore, zh: 发现}, icon: compass}
  - {label: {en: Saved, zh: 收藏夹}, icon: bookmark}
  - {label: {en: Activity, zh: 动态}, icon: clock}
  - {label: {en: My profile, zh: 个人资料}, icon: user, effect: profile}

actions: [notifications, help, settings, messages, language]

menu: [profile, settings, billing, privacy, language, feedback, help, sign_out]

search_hints:
  - {en: Search, zh: 搜索}
  - {en: Search…, zh: 搜索…}
  - {en: Type to search, zh: 输入关键词}
  - {en: "What are you looking for?", zh: 你想找什么？}

toasts:
  - {en: Your changes were saved, zh: 更改已保存}
  - {en: Link copied, zh: 链接已复制}

dialogs:
  - heading: {en: Tell us how we did, zh: 给我们提点意见}
    controls:
      - kind: radios
        label: {en: Overall, zh: 总体感受}
        options: [{en: Great, zh: 很好}, {en: Okay, zh: 一般}, {en: Poor, zh: 较差}]
      - kind: select
        label: {en: Topic, zh: 主题}
        options: [{en: Speed, zh: 速度}, {en: Design, zh: 设计}, {en: Content, zh: 内容}]
      - {kind: note, label: {en: Comments, zh: 详细说明}}
      - kind: checks
        label: {en: Follow-up, zh: 后续联系}
        options: [{en: Reply by email, zh: 邮件回复我}, {en: Attach a screenshot, zh: 附上截图}]
      - {kind: submit, label: {en: Send, zh: 提交}}

drawers:
  - heading: {en: Cookie choices, zh: Cookie 选项}
    controls:
      - {kind: text, label: {en: Choose what may be stored on this device., zh: 选择允许在本设备上保存的内容。}}
      - {kind: switch, label: {en: Analytics, zh: 统计分析}}
      - {kind: switch, label: {en: Personalized content, zh: 个性化内容}}
      - {kind: switch, label: {en: Advertising, zh: 广告}}
      - {kind: switch, label: {en: Social media, zh: 社交媒体}}
      - kind: radios
        label: {en: Remember for, zh: 保留时间}
        options: [{en: One month, zh: 一个月}, {en: One year, zh: 一年}]
      - {kind: submit, label: {en: Confirm choices, zh: 确认选择}}

tables:
  visitor_notices:
    - tone: warn
      text:
        en: "Parts of the site will be unavailable on Sunday from 02:00 to 04:00."
        zh: "周日02:00至04:00网站维护，部分功能暂停。"
    - {tone: link, text: {en: Our privacy notice changes on the first of next month., zh: 隐私政策将于下月1日更新。}}
    - {tone: link, text: {en: You are using a preview of the new design., zh: 您正在体验新版界面。}}
    - {tone: link, text: {en: Replies may be slower over the holidays., zh: 节假日期间回复可能较慢。}}
    - {tone: warn, text: {en: Some pictures are loading slowly. We are looking into it., zh: 部分图片加载较慢，正在排查。}}
    - tone: good
      text: {en: This morning's outage is over. Thank you for bearing with us., zh: 今天上午的故障已排除，感谢理解。}
    - tone: warn
      text:
        en: Beware of messages that claim to be from us and ask for a password.
        zh: 谨防冒充客服的诈骗信息，我们不会索要密码。

  inbox_notices:
    - {en: Your export is ready to download, zh: 导出任务已完成，可以下载了}
    - {en: New sign-in from another browser, zh: 账号在新设备上登录}
    - {en: You were mentioned in a comment, zh: 有人在评论中提到了你}
    - {en: Password changed, zh: 密码已修改}
    - {en: Your weekly summary is here, zh: 本周周报已生成}
    - {en: 2 requests are waiting for you, zh: 有2条申请等待处理}
    - {en: "Storage is 90% full", zh: "存储空间已使用90%"}
    - {en: Welcome aboard, zh: 欢迎使用}

  member_notices:
    - {en: New sign-in from another browser, zh: 账号在新设备上登录}
    - {en: Password changed, zh: 密码已修改}
    - {en: Your email address is confirmed, zh: 邮箱验证成功}
    - {en: See what is new this week, zh: 本周上新，快来看看}
    - {en: Support has answered your question, zh: 客服已回复你的问题}
    - {en: "It has been a year since you joined", zh: 今天是你加入一周年}

  # Where someone lives who pays in the page's currency. # is a digit and ? a letter. No telephone number is anybody's.
  home_towns:
    - {name: Portland, currency: $, postcode: "9721#", phone: "(503) 555-01##"}
    - {name: Austin, currency: $, postcode: "7874#", phone: "(512) 555-01##"}
    - {name: Denver, currency: $, postcode: "8021#", phone: "(303) 555-01##"}
    - {name: Columbus, currency: $, postcode: "4321#", phone: "(614) 555-01##"}
    - {name: Leeds, currency: £, postcode: "LS1# #??", phone: "07700 900###"}
    - {name: Bristol, currency: £, postcode: "BS1# #??", phone: "07700 900###"}
    - {name: Dublin, currency: €, postcode: "D08 ?#?#", phone: "089 *** ####"}
    - {name: Cork, currency: €, postcode: "T12 ?#?#", phone: "087 *** ####"}
    - {name: 苏州市, currency: ¥, postcode: "2150##", phone: "139****####"}
    - {name: 成都市, currency: ¥, postcode: "6100##", phone: "186****####"}
    - {name: 青岛市, currency: ¥, postcode: "2660##", phone: "158****####"}
    - {name: 武汉市, currency: ¥, postcode: "4300##", phone: "137****####"}

  town_names:
    - {en: Leeds, zh: 苏州}
    - {en: Portland, zh: 成都}
    - {en: Dublin, zh: 青岛}
    - {en: Austin, zh: 武汉}
    - {en: Halifax, zh: 厦门}
    - {en: Bristol, zh: 西安}
    - {en: Denver, zh: 长沙}
    - {en: Perth, zh: 昆明}

  street_names:
    - {en: Station Road, zh: 人民路}
    - {en: Mill Lane, zh: 解放路}
    - {en: Oak Street, zh: 中山路}
    - {en: Park Avenue, zh: 建设大道}
    - {en: Church Street, zh: 文化路}
    - {en: 2nd Avenue, zh: 长江路}
    - {en: Harbor Way, zh: 滨海大道}
    - {en: Elm Drive, zh: 学院路}
    - {en: Market Street, zh: 和平街}
    - {en: Lakeview Road, zh: 环湖东路}
    - {en: King Street, zh: 新华路}
    - {en: Cedar Court, zh: 朝阳街}

  nav_captions: [{en: Main, zh: 主菜单}, {en: More, zh: 更多}, {en: Other, zh: 其他}]

  logins: [admin, admin, demo, jsmith, m.chen, ops@example.com, test01]

  cookie_notes:
    - {en: We use cookies to run this site and to see how it is used., zh: 我们使用 Cookie 来保障网站运行并分析访问情况。}
    - en: This site stores data on your device. Some of it is shared with our partners.
      zh: 本网站会在您的设备上存储数据，部分数据将与合作方共享。
    - {en: "By carrying on, you agree to our use of cookies.", zh: 继续浏览即表示您同意我们使用 Cookie。}

  field_errors:
    - {en: This field is required, zh: 此项为必填项}
    - {en: Please fill this in, zh: 请填写此项}
    - {en: Cannot be blank, zh: 不能为空}

  page_notices:
    - {tone: warn, text: {en: "Maintenance is planned for Sunday, 02:00 to 04:00 UTC.", zh: "系统将于周日02:00至04:00维护。"}}
    - {tone: bad, text: {en: We could not reach the server. Some data may be out of date., zh: 无法连接服务器，部分数据可能不是最新的。}}
    - {tone: warn, text: {en: Your email address has not been confirmed yet., zh: 您的邮箱尚未验证。}}
    - {tone: link, text: {en: Our terms are changing on the first of next month., zh: 用户协议将于下月1日更新。}}
    - {tone: warn, text: {en: Your trial ends in 3 days., zh: 试用期还剩3天。}}
    - {tone: bad, text: {en: Your last payment did not go through., zh: 上一笔扣款未成功。}}
    - {tone: good, text: {en: Your account is now verified., zh: 账号已通过认证。}}
    - {tone: link, text: {en: You are using a preview of the new design., zh: 您正在体验新版界面。}}
    - {tone: warn, text: {en: Slow connection. Showing a saved copy., zh: 网络不佳，当前显示的是缓存内容。}}
    - {tone: link, text: {en: Replies may be slower over the holidays., zh: 节假日期间回复可能较慢。}}
    - {tone: bad, text: {en: Something went wrong (error 503)., zh: 出错了（错误码 503）。}}
    - {tone: warn, text: {en: Your session will expire in 5 minutes., zh: 登录状态将在5分钟后失效。}}
    - {tone: good, text: {en: All systems are back to normal., zh: 各项服务已恢复正常。}}
    - {tone: link, text: {en: A newer version is available., zh: 有新版本可用。}}

  brands:
    - {en: Northwick, zh: 北辰}
    - {en: Lumora, zh: 萤川}
    - {en: Fernleaf, zh: 蕨叶}
    - {en: Quillo, zh: 青羽}
    - {en: Harborly, zh: 港湾里}
    - {en: Tandemo, zh: 同舟}
    - {en: Oakbright, zh: 橡光}
    - {en: Veloria, zh: 微澜}
    - {en: Pinewell, zh: 松泉}
    - {en: Marlow & Finch, zh: 木与雀}
    - {en: Solvane, zh: 晴帆}
    - {en: Kitewood, zh: 纸鸢林}
    - {en: Brindle, zh: 花斑}
    - {en: Cobaltine, zh: 钴蓝}
    - {en: Larkspan, zh: 云雀桥}
    - {en: Emberly, zh: 暖烬}
    - {en: Willowby, zh: 柳岸}
    - {en: Zephyra, zh: 和风里}
    - {en: Tidemark, zh: 潮痕}
    - {en: Junipero, zh: 杜松}
    - {en: Halcyra, zh: 翠鸟湾}
    - {en: Mossgate, zh: 苔门}
    - {en: Novello, zh: 新叶集}
    - {en: Driftwell, zh: 漂石}
    - {en: Amberlane, zh: 琥珀巷}
    - {en: Skylarke, zh: 天籁谷}
    - {en: Cindero, zh: 灰原}
    - {en: Meadowin, zh: 原野间}
    - {en: Rookery Row, zh: 鸦巢街}
    - {en: Pebblo, zh: 卵石滩}
    - {en: Thistledown, zh: 蓟绒}
    - {en: Wrenfield, zh: 鹪鹩田}

  footer:
    - {en: About us, zh: 关于我们}
    - {en: Careers, zh: 加入我们}
    - {en: Press, zh: 媒体报道}
    - {en: Terms of use, zh: 使用条款}
    - {en: Cookie policy, zh: Cookie 政策}
    - {en: Accessibility, zh: 无障碍}
    - {en: Site map, zh: 网站地图}
    - {en: Partners, zh: 合作伙伴}
    - {en: Status, zh: 服务状态}
    - {en: Developers, zh: 开发者}

  office_footer:
    - {en: Terms of service, zh: 服务条款}
    - {en: Licenses, zh: 开源许可}
    - {en: Release notes, zh: 更新说明}
    - {en: Status, zh: 服务状态}

  other_tabs:
    - {en: Banana bread recipe, zh: 香蕉面包做法}
    - {en: Knitting basics, zh: 编织入门}
    - {en: History of tea, zh: 茶的历史}
    - {en: Bird songs, zh: 鸟鸣图鉴}
    - {en: Origami crane, zh: 千纸鹤折法}
    - {en: Growing tomatoes, zh: 种番茄}

composed:
  brands:
    - over: words_stems
      rows:
        - {en: "{it}ora", zh: "{it}澜"}
        - {en: "{it}ix", zh: "{it}讯"}
        - {en: "{it}wick", zh: "{it}维"}
        - {en: "{it}ana", zh: "{it}纳"}
        - {en: "{it}io", zh: "{it}优"}
        - {en: "{it}mont", zh: "{it}峰"}
        - {en: "{it}ette", zh: "{it}特"}
        - {en: "{it}beam", zh: "{it}光"}
        - {en: "{it}dale", zh: "{it}谷"}
        - {en: "{it}ify", zh: "{it}飞"}
        - {en: "{it}ware", zh: "{it}联"}
        - {en: "{it}net", zh: "{it}云"}
        - {en: "{it}ley", zh: "{it}莱"}
  other_tabs:
    - over: words_trips
      rows:
        - {en: "{Place}: a travel guide", zh: "{place}旅行攻略"}
        - {en: "Weather for {place}", zh: "{place}天气"}
    - over: words_pastimes
      rows:
        - {en: "{Thing} for beginners", zh: "{thing}入门"}
    - over: words_gear
      rows:
        - {en: "Best {thing} this year", zh: "{thing}选购指南"}
