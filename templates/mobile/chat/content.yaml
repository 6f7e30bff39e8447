layouts: [conversation, inbox, calls]

effects:
  send:
    icon: send
    label: {en: Send, zh: 发送}
    intents:
      en: [Send the message, Send my message]
      zh: [发送消息, 把消息发出去]
  draft:
    icon: pencil
    label: {en: Message, zh: 消息}
    intents:
      en: [Type a message, Write a message in this chat]
      zh: [输入消息, 在聊天框里输入消息]
  attach:
    icon: paperclip
    label: {en: Attach, zh: 附件}
    intents:
      en: [Attach a file, Send a document in this chat]
      zh: [添加附件, 发个文件]
  snap:
    icon: camera
    label: {en: Camera, zh: 拍摄}
    intents:
      en: [Take a photo to send, Open the camera]
      zh: [拍张照片发过去, 打开相机拍照]
  emoji:
    icon: smile
    label: {en: Emoji, zh: 表情}
    intents:
      en: [Insert an emoji, Pick an emoji]
      zh: [插入表情, 选个表情]
  voice_note:
    icon: mic
    label: {en: Voice note, zh: 语音}
    intents:
      en: [Record a voice message, Send a voice note]
      zh: [发一条语音, 录一段语音]
  voice_call:
    icon: phone
    label: {en: Call, zh: 通话}
    intents:
      en: [Start a voice call, Make an audio call]
      zh: [发起语音通话, 给对方打语音电话]
  video_call:
    icon: video
    label: {en: Video call, zh: 视频通话}
    intents:
      en: [Start a video call, Video call this person]
      zh: [发起视频通话, 和对方视频]
  quote:
    icon: reply
    label: {en: Reply, zh: 回复}
    intents:
      en: ["Reply to {item}", "Quote {item} in a reply"]
      zh: ["回复{item}", "引用并回复{item}"]
  react:
    icon: heart
    label: {en: Love, zh: 喜欢}
    intents:
      en: ["React to {item} with a heart", "Like {item}"]
      zh: ["给{item}点个赞", "给{item}点爱心"]
  mute:
    icon: bell-off
    label: {en: Mute, zh: 免打扰}
    intents:
      en: ["Mute {item}", "Mute notifications from {item}"]
      zh: ["把{item}设为免打扰", "屏蔽{item}的消息提醒"]
  pin_chat:
    icon: pin
    label: {en: Pin, zh: 置顶}
    intents:
      en: ["Pin the chat with {item}", "Pin {item} to the top"]
      zh: ["置顶和{item}的聊天", "把{item}置顶"]
  archive:
    icon: archive
    label: {en: Archive, zh: 归档}
    intents:
      en: ["Archive the chat with {item}", "Archive my conversation with {item}"]
      zh: ["归档和{item}的聊天", "把和{item}的对话归档"]
  delete_chat:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: ["Delete the chat with {item}", "Delete my conversation with {item}"]
      zh: ["删除和{item}的聊天", "把和{item}的对话删掉"]
  ring:
    icon: phone
    label: {en: Call, zh: 呼叫}
    intents:
      en: ["Start a voice call with {item}", "Make an audio call to {item}"]
      zh: ["给{item}打语音电话", "和{item}语音通话"]
  ring_video:
    icon: video
    label: {en: Video, zh: 视频}
    intents:
      en: ["Video call {item}", "Start a video call with {item}"]
      zh: ["给{item}打视频电话", "和{item}视频通话"]
  text:
    icon: message-circle
    label: {en: Message, zh: 发消息}
    intents:
      en: ["Message {item}", "Send a message to {item}"]
      zh: ["给{item}发消息", "发条消息给{item}"]
  new_chat:
    icon: pencil
    label: {en: New chat, zh: 新对话}
    intents:
      en: [Start a new chat, Start a new conversation]
      zh: [发起新对话, 新建一个单聊]
  add_friend:
    icon: user-plus
    label: {en: Add friend, zh: 加好友}
    intents:
      en: [Add a friend, Add a new contact]
      zh: [添加好友, 加个新朋友]
  new_group:
    icon: users
    label: {en: New group, zh: 发起群聊}
    intents:
      en: [Create a group chat, Start a new group]
      zh: [发起群聊, 建个群]
  my_code:
    icon: qr-code
    label: {en: My code, zh: 我的名片}
    intents:
      en: [Show my QR code, Open my QR code]
      zh: [出示我的二维码, 打开我的二维码名片]
  starred:
    icon: star
    label: {en: Starred, zh: 收藏夹}
    intents:
      en: [See my starred messages, Open starred messages]
      zh: [查看收藏的消息, 打开收藏夹]
  block:
    icon: shield
    label: {en: Block, zh: 拉黑}
    intents:
      en: [Block this person, Block this contact]
      zh: [拉黑对方, 把这个人加入黑名单]
  backdrop:
    icon: palette
    label: {en: Wallpaper, zh: 聊天背景}
    intents:
      en: [Change the chat wallpaper, Set a new chat background]
      zh: [更换聊天背景, 换张聊天背景图]
  export:
    icon: download
    label: {en: Export chat, zh: 导出记录}
    intents:
      en: [Export this chat, Export the chat history]
      zh: [导出聊天记录, 把聊天记录导出成文件]

nav:
  - {label: {en: Chats, zh: 消息}, icon: message-circle}
  - {label: {en: Channels, zh: 频道}, icon: at-sign}
  - {label: {en: Discover, zh: 发现}, icon: compass}
  - {label: {en: Moments, zh: 动态}, icon: zap}
  - {label: {en: Files, zh: 文件}, icon: folder}
  - {label: {en: Wallet, zh: 钱包}, icon: wallet}
  - {label: {en: Starred, zh: 收藏夹}, icon: star, effect: starred}
  - {label: {en: Settings, zh: 设置}, icon: settings, effect: settings}
  - {label: {en: Me, zh: 我}, icon: user, effect: profile}

actions: [add_friend, my_code, help]

menu: [new_group, starred, my_code, settings, privacy, feedback, sign_out]

search_hints:
  - {en: Search people, zh: 搜索联系人}
  - {en: Name or number, zh: 姓名或号码}

toasts:
  - {en: Marked as read, zh: 已标为已读}
  - {en: Draft discarded, zh: 草稿已丢弃}

dialogs:
  - heading: {en: Disappearing messages, zh: 限时消息}
    controls:
      - kind: radios
        label: {en: Keep for, zh: 保留时长}
        options: [{en: A day, zh: 一天}, {en: A week, zh: 一周}, {en: A month, zh: 一个月}]
      - kind: checks
        label: {en: Applies to, zh: 适用于}
        options: [{en: Text, zh: 文字}, {en: Pictures, zh: 图片}, {en: Links, zh: 链接}]
      - {kind: submit, label: {en: Turn on, zh: 开启}}

drawers:
  - heading: {en: Set your status, zh: 设置状态}
    controls:
      - kind: chips
        label: {en: Mood, zh: 状态}
        options: [{en: Busy, zh: 忙碌}, {en: Traveling, zh: 旅行中}, {en: Studying, zh: 学习中}]
      - {kind: field, label: {en: Tagline, zh: 签名}}
      - kind: radios
        label: {en: Clear after, zh: 有效期}
        options: [{en: An hour, zh: 一小时}, {en: Today, zh: 今天}, {en: Never, zh: 一直}]
      - {kind: switch, label: {en: Show last seen, zh: 显示最近上线}}
      - {kind: submit, label: {en: Done, zh: 完成}}

tables:
  chat_menu:
    - block
    - backdrop
    - export
    - starred
    - help

  small_talk:
    - {question: {en: "Got a minute?", zh: 有空吗？}, answer: {en: "Sure, go ahead", zh: 有，你说}}
    - {question: {en: Good morning!, zh: 早上好！}, answer: {en: Barely awake, zh: 还没睡醒呢}}
    - {question: {en: "Home yet?", zh: 到家了吗？}, answer: {en: Five more minutes, zh: 还有五分钟}}
    - {question: {en: "How was your day?", zh: 今天过得怎么样？}, answer: {en: "Long, but good", zh: 有点累，但还不错}}
    - {question: {en: Thanks again, zh: 再次感谢}, answer: {en: Any time, zh: 别客气}}
    - {question: {en: Guess who I ran into, zh: 猜我碰见谁了}, answer: {en: Tell me!, zh: 快说！}}
    - {question: {en: "Sorry, I was driving", zh: 抱歉，刚在开车}, answer: {en: No worries, zh: 没关系}}
    - {question: {en: "Same place as before?", zh: 还是老地方？}, answer: {en: Sounds good, zh: 好啊}}

  exchanges:
    - question: {en: "Are we still on for lunch?", zh: 中午还一起吃吗？}
      answer: {en: "Yes, see you at noon", zh: 吃，十二点见}
    - {question: {en: "Did the parcel arrive?", zh: 快递到了吗？}, answer: {en: It came this morning, zh: 早上就到了}}
    - question: {en: "Which gate are you at?", zh: 你在哪个登机口？}
      answer: {en: The one by the café, zh: 咖啡店旁边那个}
    - {question: {en: "Can you feed the cat?", zh: 能帮忙喂下猫吗？}, answer: {en: Already done, zh: 已经喂过了}}
    - {question: {en: "How was the interview?", zh: 面试怎么样？}, answer: {en: Better than I feared, zh: 比想的顺利}}
    - {question: {en: I left my keys at yours, zh: 钥匙落你家了}, answer: {en: I'll bring them over, zh: 我给你带过去}}
    - {question: {en: "Movie on Friday?", zh: 周五看电影吗？}, answer: {en: Count me in, zh: 算我一个}}
    - {question: {en: We're out of milk, zh: 家里没牛奶了}, answer: {en: I'll grab some, zh: 我顺路买}}
    - {question: {en: "Is it raining there?", zh: 你那边下雨了吗？}, answer: {en: Pouring, zh: 下得可大了}}
    - {question: {en: The train is late again, zh: 火车又晚点了}, answer: {en: Take your time, zh: 不着急}}
    - {question: {en: Happy birthday!, zh: 生日快乐！}, answer: {en: You remembered!, zh: 你还记得！}}
    - {question: {en: "Who has the tickets?", zh: 票在谁那儿？}, answer: {en: They're in my bag, zh: 在我包里}}
    - {question: {en: "Any plans this weekend?", zh: 周末有安排吗？}, answer: {en: Mostly sleeping, zh: 主要是补觉}}
    - {question: {en: I passed my driving test, zh: 我驾照考过了}, answer: {en: Congratulations!, zh: 恭喜恭喜！}}
    - question: {en: "Did you book the table?", zh: 位子订好了吗？}
      answer: {en: "For four, at seven", zh: 七点，四个人}
    - {question: {en: The slides look great, zh: 幻灯片做得真好}, answer: {en: Took me all night, zh: 熬了一晚上}}
    - {question: {en: "Can I borrow your drill?", zh: 电钻借我用用？}, answer: {en: Come by any time, zh: 随时来拿}}
    - {question: {en: "Where did you park?", zh: 车停哪儿了？}, answer: {en: Behind the library, zh: 图书馆后面}}
    - {question: {en: "Feeling any better?", zh: 身体好点了吗？}, answer: {en: "Much, thanks", zh: 好多了，谢谢}}
    - {question: {en: "Gym tonight?", zh: 今晚去健身吗？}, answer: {en: My legs say no, zh: 腿还酸着呢}}
    - {question: {en: The plumber is here, zh: 水管师傅到了}, answer: {en: On my way home, zh: 我马上到家}}
    - {question: {en: "How much do I owe you?", zh: 我该给你多少钱？}, answer: {en: It's on me, zh: 这次我请}}
    - {question: {en: I finished that novel, zh: 那本小说看完了}, answer: {en: No spoilers!, zh: 别剧透！}}
    - {question: {en: Just landed, zh: 刚落地}, answer: {en: Welcome back, zh: 欢迎回来}}
    - {question: {en: "Tea or coffee?", zh: 喝茶还是咖啡？}, answer: {en: "Tea, no sugar", zh: 茶，不加糖}}
    - {question: {en: The meeting moved to three, zh: 会议改到三点了}, answer: {en: Works for me, zh: 我没问题}}
    - {question: {en: "Did you lock the door?", zh: 门锁了吗？}, answer: {en: Checked it twice, zh: 确认了两遍}}
    - {question: {en: Mom says hello, zh: 我妈向你问好}, answer: {en: Give her my best, zh: 也替我问好}}
    - {question: {en: Bring a warm jacket, zh: 带件厚外套}, answer: {en: Good call, zh: 幸亏你提醒}}
    - {question: {en: We won the match, zh: 比赛我们赢了}, answer: {en: What a comeback, zh: 逆转太精彩了}}
    - {question: {en: "Need a ride tomorrow?", zh: 明天要搭车吗？}, answer: {en: That would help a lot, zh: 那太好了}}
    - {question: {en: The tomatoes are ripe, zh: 番茄熟了}, answer: {en: Save me a few, zh: 给我留几个}}
    - {question: {en: I got the apartment, zh: 房子租下来了}, answer: {en: "When do you move?", zh: 什么时候搬？}}
    - {question: {en: "Is the shop still open?", zh: 店还开着吗？}, answer: {en: Until nine, zh: 开到九点}}
    - {question: {en: Dinner is in the oven, zh: 晚饭在锅里}, answer: {en: You're the best, zh: 你最好了}}
    - {question: {en: "Seen my blue scarf?", zh: 看见我的蓝围巾没？}, answer: {en: On the hall chair, zh: 在门口椅子上}}
    - {question: {en: Practice is canceled, zh: 训练取消了}, answer: {en: "Free evening, then", zh: 那晚上自由了}}
    - {question: {en: "What size do you wear?", zh: 你穿多大码？}, answer: {en: "Medium, usually", zh: 一般穿中码}}
    - {question: {en: The printer jammed, zh: 打印机卡纸了}, answer: {en: Try the side tray, zh: 试试侧边纸盒}}
    - {question: {en: "Shall we hike on Sunday?", zh: 周日去爬山吧？}, answer: {en: If it stays dry, zh: 不下雨就去}}

composed:
  exchanges:
    - over: words_belongings
      rows:
        - {question: {en: "Have you seen {it}?", zh: "看见{it}了吗？"}, answer: {en: Check the hallway, zh: 玄关找找}}
        - question: {en: "Can I borrow {it} tomorrow?", zh: "明天借{it}用一下？"}
          answer: {en: "Sure, come by after 6", zh: 行，六点后来拿}
        - {question: {en: "did you pack {it}", zh: "{it}带了没"}, answer: {en: "...turning around", zh: ……我掉头}}
        - {question: {en: "I left {it} at yours", zh: "{it}落你家了"}, answer: {en: I'll bring it Monday, zh: 周一带给你}}
        - {question: {en: "Found {it}!!", zh: "{it}找到了！！"}, answer: {en: "Where was it?", zh: 在哪找到的？}}
        - {question: {en: "Don't forget {it}", zh: "别忘了{it}"}, answer: {en: Already in the car, zh: 已经放车上了}}
        - {question: {en: "Who has {it}?", zh: "{it}在谁那儿？"}, answer: {en: Not me, zh: 不在我这}}
    - over: words_outings
      rows:
        - {question: {en: "Up for {it} tonight?", zh: "今晚{it}吗？"}, answer: {en: "Can't, working late", zh: 不行，要加班}}
        - {question: {en: "What time is {it}?", zh: "几点去{it}？"}, answer: {en: 7ish I think, zh: 七点左右吧}}
        - question: {en: "Thanks for {it} yesterday", zh: "昨天一起{it}真开心"}
          answer: {en: We should do it more often, zh: 以后常约}
        - {question: {en: "running late for {it}, sorry", zh: "{it}我晚点到，抱歉"}, answer: {en: no rush, zh: 不急}}
        - question: {en: "Can I bring a friend to {it}?", zh: "{it}能带个朋友吗？"}
          answer: {en: The more the merrier, zh: 来呗，人多热闹}
        - {question: {en: "Move {it} to Sunday?", zh: "{it}改周日行吗？"}, answer: {en: Even better, zh: 那更好}}
    - over: words_projects
      rows:
        - {question: {en: "Any news on {it}?", zh: "{it}有消息了吗？"}, answer: {en: Should hear by Friday, zh: 周五应该有结果}}
        - {question: {en: "Got 5 min for {it}?", zh: "有空聊下{it}吗？"}, answer: {en: Call you in ten, zh: 十分钟后打给你}}
        - question: {en: "Sent you the doc for {it}", zh: "{it}的文档发你了"}
          answer: {en: "Got it, reading now", zh: 收到，在看}
        - {question: {en: "They approved {it}", zh: "{it}批了"}, answer: {en: Finally!, zh: 终于！}}
        - {question: {en: "Who's presenting {it}?", zh: "{it}谁来汇报？"}, answer: {en: "You are, sorry", zh: 你，辛苦了}}
        - {question: {en: "Is {it} still on?", zh: "{it}还做吗？"}, answer: {en: Paused till next month, zh: 下个月再说}}
    - over: words_trips
      rows:
        - {question: {en: "How was {place}?", zh: "{place}好玩吗？"}, answer: {en: "Amazing, photos later", zh: 太棒了，回头发照片}}
        - {question: {en: "Just got to {place}", zh: "刚到{place}"}, answer: {en: Have fun!, zh: 玩得开心}}
