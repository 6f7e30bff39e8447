layouts: [channel, direct, support]
whole_texts: [talks]
skip_states: [scroll, drawer, toast]

effects:
  draft:
    icon: pencil
    label: {en: Message, zh: 消息}
    intents: {en: [Type a message, Start writing a reply], zh: [输入消息, 写一条回复]}
  send:
    icon: send
    label: {en: Send, zh: 发送}
    intents: {en: [Send the message, Send my message], zh: [发送消息, 把输入的内容发出去]}
  attach:
    icon: paperclip
    label: {en: Attach, zh: 附件}
    intents: {en: [Attach a file, Share a file in the chat], zh: [添加附件, 在聊天里发个文件]}
  emoji:
    icon: smile
    label: {en: Emoji, zh: 表情}
    intents: {en: [Insert an emoji, Pick an emoji], zh: [插入表情, 选个表情]}
  mention:
    icon: at-sign
    label: {en: Mention, zh: 提及}
    intents: {en: [Mention someone, Tag a colleague in my message], zh: [在消息里提及同事, 艾特一位同事]}
  call:
    icon: phone
    label: {en: Call, zh: 语音通话}
    intents: {en: [Start a voice call, Make an audio call], zh: [发起语音通话, 改用语音聊]}
  pinned:
    icon: pin
    label: {en: Pinned, zh: 置顶消息}
    intents: {en: [See the pinned messages, Show the pinned items], zh: [查看置顶消息, 看看置顶了什么]}
  members:
    icon: users
    label: {en: Members, zh: 成员}
    intents: {en: [See who is in this chat, Show the member list], zh: [看看群里有谁, 显示成员列表]}
  find:
    icon: search
    label: {en: Search, zh: 搜索}
    intents: {en: [Search the messages, Find an earlier message], zh: [搜索聊天记录, 查找以前的消息]}
  resolve:
    icon: check
    label: {en: Resolve, zh: 结束会话}
    intents: {en: [Mark the conversation as solved, Close this case], zh: [把会话标为已解决, 结束这次咨询]}

menu: [profile, settings, help, sign_out]

dialogs:
  - heading: {en: Create a channel, zh: 创建频道}
    controls:
      - {kind: field, label: {en: Name, zh: 名称}}
      - {kind: field, label: {en: Purpose, zh: 用途}}
      - kind: radios
        label: {en: Who can join, zh: 谁可以加入}
        options: [{en: Anyone, zh: 所有人}, {en: By invitation, zh: 仅限邀请}]
      - {kind: submit, label: {en: Create, zh: 创建}}

tables:
  site_names:
    - {en: "{who} Labs", zh: "{brand}科技"}
    - {en: "{brand}", zh: "{brand}协作"}
    - {en: Huddlo, zh: 围炉}
    - {en: Chatterwell, zh: 言泉}

  channels:
    - {en: general, zh: 全员群}
    - {en: random, zh: 闲聊}
    - {en: design, zh: 设计组}
    - {en: releases, zh: 版本发布}
    - {en: sales, zh: 销售部}
    - {en: hiring, zh: 招聘}
    - {en: lunch, zh: 约饭}
    - {en: on-call, zh: 值班群}
    - {en: office, zh: 行政通知}

  talks:
    - kind: channel
      channel: {en: on-call, zh: 值班群}
      speakers: 0112021
      lines:
        - {en: "anyone else getting 502s on staging?", zh: 测试环境是不是挂了？我这边一直502}
        - {en: "yep, since about ten", zh: 对，十点左右开始的}
        - {en: disk is full again. logs, zh: 磁盘又满了，日志}
        - {en: I thought we fixed the rotation, zh: 不是加了日志切割吗}
        - {en: only on prod, zh: 只加了生产环境}
        - {en: "ok adding it now, give me 5", zh: 行，我现在加，等我五分钟}
        - {en: "back up for me, thanks", zh: 好了，可以访问了}
    - kind: channel
      channel: {en: office, zh: 行政通知}
      speakers: 001202
      lines:
        - {en: Reminder that the carpets are being cleaned on Friday evening., zh: 提醒一下，周五晚上清洗地毯。}
        - {en: Please leave nothing on the floor under your desk., zh: 请大家不要在工位地上放东西。}
        - {en: does that include the bike, zh: 自行车算吗}
        - {en: it especially includes the bike, zh: 说的就是你的自行车}
        - en: The store room will be unlocked from 4 if anyone needs it.
          zh: 储物间四点以后开放，有需要的可以放过去。
        - {en: "thanks!", zh: 收到}
    - kind: channel
      channel: {en: design, zh: 设计组}
      speakers: 0102110
      lines:
        - {en: "new version of the checkout is up, comments welcome", zh: 结算页新稿传上去了，大家有空看看}
        - {en: "much cleaner. where did the voucher field go?", zh: 清爽多了。优惠券入口去哪了？}
        - {en: behind the link under the total, zh: 收到合计下面的链接里了}
        - {en: support will get calls about that, zh: 估计客服要接不少电话}
        - {en: "could we test both?", zh: 要不两版都测一下？}
        - {en: we have the traffic for it, zh: 流量应该够}
        - {en: "fine by me, I'll keep the old frame", zh: 可以，那旧稿我先留着}
    - kind: channel
      channel: {en: lunch, zh: 约饭}
      speakers: 012102
      lines:
        - {en: "noodles?", zh: 吃面吗}
        - {en: had that yesterday, zh: 昨天刚吃过}
        - {en: the new place by the bank has a lunch deal, zh: 银行旁边新开那家有午市套餐}
        - {en: queue was out the door on monday, zh: 周一路过排老长了}
        - {en: "leave at 11:50 then", zh: 那就11点50下楼}
        - {en: in, zh: +1}
    - kind: direct
      channel: ""
      speakers: 0110100
      lines:
        - {en: "Have you got the signed copy of the lease?", zh: 租赁合同的盖章件在你那儿吗？}
        - {en: scanned it last week, zh: 上周扫描过了}
        - {en: should be in the shared drive under Legal, zh: 应该在共享盘的法务文件夹里}
        - {en: I only see the draft there, zh: 我只看到草稿}
        - {en: "oh. it's still on my desktop, sorry. moving it now", zh: 啊，还在我桌面上，不好意思，马上传}
        - {en: Got it, zh: 看到了}
        - {en: Thanks, zh: 谢谢}
    - kind: direct
      channel: ""
      speakers: 101001
      lines:
        - {en: "can we push our 2pm? dentist ran over", zh: 两点的会能往后推吗？看牙还没结束}
        - {en: "sure, 3:30?", zh: 可以，三点半？}
        - {en: perfect, zh: 好的}
        - {en: I put the numbers in the doc so you can read on the way, zh: 数据我先贴到文档里了，你路上可以看}
        - {en: "march looks odd but I think it's the refund batch", zh: 三月的数有点怪，应该是那批退款}
        - {en: will look, zh: 好，我看看}
    - kind: support
      channel: ""
      speakers: 101011
      lines:
        - {en: "Hi, my parcel says delivered but it isn't here", zh: 你好，快递显示已签收，但我没收到}
        - {en: "Sorry about that. Could you give me the order number?", zh: 抱歉给您添麻烦了，麻烦提供一下订单号。}
        - {en: 48213, zh: 48213}
        - {en: "Thanks. The driver's note says it was left at number 14.", zh: 好的，快递员备注说放在14号门卫处了。}
        - {en: one sec, zh: 稍等我去看看}
        - {en: "found it, thank you", zh: 找到了，谢谢}
    - kind: support
      channel: ""
      speakers: 10100
      lines:
        - {en: I was charged twice this month, zh: 这个月扣了我两次费}
        - {en: "Let me check. Were both charges on the same day?", zh: 我帮您查一下，两笔是同一天扣的吗？}
        - {en: yes the 3rd, zh: 对，都是3号}
        - en: I can see it. One was a retry that should not have gone through.
          zh: 查到了，其中一笔是系统重试导致的重复扣款。
        - {en: "I've refunded it. It can take up to five days to show.", zh: 已为您原路退回，预计五个工作日内到账。}
    - kind: direct
      channel: ""
      speakers: 1001101
      lines:
        - {en: "are you in on Thursday?", zh: 周四你来公司吗？}
        - {en: morning only, zh: 只有上午在}
        - {en: dentist at two, zh: 下午两点看牙}
        - {en: could you show the new intern the label printer, zh: 能不能教一下新来的实习生用标签打印机}
        - {en: I'm at the warehouse all day, zh: 我那天全天在仓库}
        - {en: "sure, send her over at ten", zh: 行，让她十点来找我}
        - {en: you're a star, zh: 太感谢了}
    - kind: direct
      channel: ""
      speakers: 0110101
      lines:
        - {en: Slide 14 still has last year's figures, zh: 第14页还是去年的数据}
        - {en: ugh, zh: 啊}
        - {en: "which ones, the chart or the table?", zh: 图还是表？}
        - {en: The table. The chart is fine, zh: 表，图没问题}
        - {en: "fixed, have another look", zh: 改好了，你再看看}
        - {en: Good now. Sending it to the board, zh: 可以了，我发给董事会}
        - {en: fingers crossed, zh: 但愿顺利}
    - kind: direct
      channel: ""
      speakers: 1101001
      lines:
        - {en: the courier left a box for you at reception, zh: 前台有你一个快递}
        - {en: it's enormous, zh: 特别大一箱}
        - {en: That will be the banners for the fair, zh: 应该是展会的易拉宝}
        - {en: "want me to bring it up?", zh: 要我帮你搬上来吗？}
        - {en: "No, leave it there", zh: 不用，先放那儿}
        - {en: It goes straight into the van tomorrow, zh: 明天直接装车}
        - {en: "ok, I'll tell them", zh: 好，我跟前台说一声}
    - kind: support
      channel: ""
      speakers: 101010
      lines:
        - {en: I was charged twice this month., zh: 这个月扣了我两次钱。}
        - {en: "Sorry about that. Are both payments dated the 3rd?", zh: 非常抱歉，请问两笔都是3号扣的吗？}
        - {en: "Yes, a minute apart.", zh: 对，就隔了一分钟。}
        - en: "I see them. I have refunded the second, which takes about three days."
          zh: 查到了，第二笔已经退回，三天左右到账。
        - {en: "Do I need to do anything?", zh: 我还需要操作什么吗？}
        - {en: Nothing at all. A receipt is on its way., zh: 不需要，退款凭证稍后发给您。}
    - kind: support
      channel: ""
      speakers: 1101010
      lines:
        - {en: "Hi, the shelf came without screws", zh: 你好，收到的置物架没有螺丝}
        - {en: I checked the box twice, zh: 箱子翻了两遍了}
        - {en: "They are sometimes taped inside a leg. Could you look there?", zh: 螺丝有时贴在支腿内侧，麻烦您看一下。}
        - {en: Found four. The leaflet says eight, zh: 找到四颗，说明书上是八颗}
        - {en: "Then I will post a full set today. Same address?", zh: 那我今天给您补发一整套，地址不变吧？}
        - {en: Yes please, zh: 不变}
        - {en: Done. It should reach you by Friday., zh: 已安排，预计周五前送到。}
    - kind: support
      channel: ""
      speakers: 101010
      lines:
        - {en: "Can I move my booking to the following weekend?", zh: 我的预约能改到下个周末吗？}
        - {en: "Saturday is full, but Sunday has 11:00 and 15:30.", zh: "周六约满了，周日还有11:00和15:30。"}
        - {en: "The later one, please. Is there a fee?", zh: 要下午的。改期收费吗？}
        - {en: Not for the first change., zh: 首次改期免费。}
        - {en: "Great, go ahead.", zh: 好的，帮我改吧。}
        - {en: All set. Your old code still works at the door., zh: 已改好，到店出示原来的预约码即可。}
