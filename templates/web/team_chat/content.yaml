layouts: [channel, direct, support]
skip_states: [scroll, drawer, toast]

effects:
  draft:
    icon: pencil
    label: {en: Message, zh: 消息}
    intents: {en: [Type a message, Start writing a reply], zh: [输入消息, 开始写回复]}
  send:
    icon: send
    label: {en: Send, zh: 发送}
    intents: {en: [Send the message, Send what I typed], zh: [发送消息, 把输入的内容发出去]}
  attach:
    icon: paperclip
    label: {en: Attach, zh: 附件}
    intents: {en: [Attach a file, Share a file in the chat], zh: [添加附件, 在聊天里发个文件]}
  emoji:
    icon: smile
    label: {en: Emoji, zh: 表情}
    intents: {en: [Insert an emoji, Pick a smiley], zh: [插入表情, 选个表情]}
  mention:
    icon: at-sign
    label: {en: Mention, zh: 提及}
    intents: {en: [Mention someone, Tag a colleague in my message], zh: [在消息里提到某人, 艾特一位同事]}
  call:
    icon: phone
    label: {en: Call, zh: 语音通话}
    intents: {en: [Start a voice call, Talk by voice instead], zh: [发起语音通话, 改用语音聊]}
  pinned:
    icon: pin
    label: {en: Pinned, zh: 置顶消息}
    intents: {en: [See the pinned messages, Show what has been pinned], zh: [查看置顶消息, 看看置顶了什么]}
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
  site_names: [{en: "{who} Labs", zh: 研发中心}, {en: Head office, zh: 总部}, {en: Studio, zh: 工作室}]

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
