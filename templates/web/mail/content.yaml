layouts: [three_panes, list, stacked, composing]
is_consumer: true

effects:
  compose:
    icon: pencil
    label: {en: Compose, zh: 写邮件}
    intents:
      en: [Write a new email, Compose an email]
      zh: [写一封新邮件, 新建邮件]
  star:
    icon: star
    label: {en: Star, zh: 星标}
    intents:
      en: ["Star the email {item}", "Add a star to {item}"]
      zh: ["给邮件{item}加星标", "给{item}标星"]
  flag:
    icon: flag
    label: {en: Flag, zh: 旗标}
    intents:
      en: ["Flag the email {item}", "Flag {item} for follow-up"]
      zh: ["给邮件{item}标个小旗", "用小旗标记{item}"]
  pin:
    icon: pin
    label: {en: Pin, zh: 置顶}
    intents:
      en: ["Pin the email {item}", "Pin {item} to the top"]
      zh: ["置顶邮件{item}", "把{item}置顶"]
  snooze:
    icon: clock
    label: {en: Snooze, zh: 稍后提醒}
    intents:
      en: ["Snooze the email {item}", "Snooze {item} until tomorrow"]
      zh: ["把邮件{item}设为稍后提醒", "把{item}推迟到明天处理"]
  archive_row:
    icon: archive
    label: {en: Archive, zh: 归档}
    intents:
      en: ["Archive the email {item}", "Archive {item}"]
      zh: ["归档邮件{item}", "把{item}归档"]
  delete_row:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: ["Delete the email {item}", "Delete {item}"]
      zh: ["删除邮件{item}", "把{item}删掉"]
  pick:
    icon: check
    label: {en: Select, zh: 选择}
    intents:
      en: ["Check the box for {item}", "Select the email {item}"]
      zh: ["勾选邮件{item}", "勾选{item}"]
  pick_all:
    icon: check
    label: {en: Select all, zh: 全选}
    intents:
      en: [Select all emails, Check every email in the list]
      zh: [全选邮件, 勾选所有邮件]
  all_read:
    icon: check
    label: {en: Mark all as read, zh: 全部标为已读}
    intents:
      en: [Mark all emails as read, Mark everything as read]
      zh: [全部标为已读, 把所有邮件标为已读]
  reply:
    icon: reply
    label: {en: Reply, zh: 回复}
    intents:
      en: [Reply to the open email, Reply to the email I'm reading]
      zh: [回复当前邮件, 回复正在看的这封邮件]
  forward:
    icon: forward
    label: {en: Forward, zh: 转发}
    intents:
      en: [Forward the open email, Forward the email I'm reading]
      zh: [转发当前邮件, 转发正在看的这封邮件]
  archive:
    icon: archive
    label: {en: Archive, zh: 归档}
    intents:
      en: [Archive the open email, Archive the email I'm reading]
      zh: [归档当前打开的邮件, 把正在看的邮件归档]
  delete:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: [Delete the open email, Delete the email I'm reading]
      zh: [删除当前打开的邮件, 把正在看的邮件删掉]
  junk:
    icon: triangle-alert
    label: {en: Report spam, zh: 举报垃圾邮件}
    intents:
      en: [Report the open email as spam, Mark the email I'm reading as spam]
      zh: [举报当前邮件为垃圾邮件, 把正在看的邮件标为垃圾邮件]
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents:
      en: [Print the open email, Print this message]
      zh: [打印当前邮件, 把这封邮件打印出来]
  save_file:
    icon: download
    label: {en: Download, zh: 下载}
    intents:
      en: ["Download {item}", "Download the attachment {item}"]
      zh: ["下载{item}", "下载附件{item}"]
  filter:
    icon: funnel
    label: {en: Filter, zh: 筛选}
    intents:
      en: [Filter the emails, Filter the message list]
      zh: [筛选邮件, 按条件筛选邮件]
  new_folder:
    icon: plus
    label: {en: New folder, zh: 新建文件夹}
    intents:
      en: [Create a new folder, Add a mail folder]
      zh: [新建文件夹, 新建一个邮件文件夹]
  send:
    icon: send
    label: {en: Send, zh: 发送}
    intents:
      en: [Send my draft, Send the email I wrote]
      zh: [发送邮件, 把写好的邮件发出去]
  attach:
    icon: paperclip
    label: {en: Attach, zh: 添加附件}
    intents:
      en: [Attach a file, Add an attachment to my draft]
      zh: [添加附件, 给草稿添加附件]
  bold:
    icon: bold
    label: {en: Bold, zh: 加粗}
    intents:
      en: [Make the text bold, Bold my text]
      zh: [把文字加粗, 加粗选中的文字]
  emoji:
    icon: smile
    label: {en: Emoji, zh: 表情}
    intents:
      en: [Insert an emoji, Add an emoji to my draft]
      zh: [插入表情, 在草稿里加个表情]
  enlarge:
    icon: maximize
    label: {en: Full screen, zh: 全屏}
    intents:
      en: [Make the draft full screen, Enlarge the compose window]
      zh: [全屏写邮件, 把写信窗口放大]
  recipient:
    icon: user
    label: {en: To, zh: 收件人}
    intents:
      en: [Enter the recipient, Type the recipient's address]
      zh: [填写收件人, 输入收件人地址]
  sent:
    icon: send
    label: {en: Sent, zh: 已发送}
    intents:
      en: [See my sent mail, Open the sent folder]
      zh: [查看已发送的邮件, 打开已发送]
  contacts:
    icon: users
    label: {en: Contacts, zh: 通讯录}
    intents:
      en: [Open my contacts, Open the address book]
      zh: [打开通讯录, 查看联系人]
  calendar:
    icon: calendar
    label: {en: Calendar, zh: 日历}
    intents:
      en: [Open my calendar, Check my upcoming meetings]
      zh: [打开日历, 看看接下来的会议]

nav:
  - {label: {en: Inbox, zh: 收件箱}, icon: inbox}
  - {label: {en: Sent, zh: 已发送}, icon: send, effect: sent}
  - {label: {en: Drafts, zh: 草稿箱}, icon: file}
  - {label: {en: Spam, zh: 垃圾邮件}, icon: shield}
  - {label: {en: Trash, zh: 已删除}, icon: trash}
  - {label: {en: Mentions, zh: 提到我的}, icon: at-sign}
  - {label: {en: Newsletters, zh: 订阅邮件}, icon: book-open}
  - {label: {en: Contacts, zh: 通讯录}, icon: users, effect: contacts}
  - {label: {en: Calendar, zh: 日历}, icon: calendar, effect: calendar}

actions: [help, settings, notifications, language]

search_hints:
  - {en: Search mail, zh: 搜索邮件}
  - {en: "Sender, subject or keyword", zh: 发件人、主题或关键词}
  - {en: Search all folders, zh: 在所有文件夹中搜索}

toasts:
  - {en: Message sent, zh: 邮件已发出}
  - {en: Draft saved, zh: 草稿已保存}

dialogs:
  - heading: {en: Automatic reply, zh: 自动回复}
    controls:
      - {kind: field, label: {en: Last day away, zh: 结束日期}}
      - {kind: note, label: {en: Away message, zh: 回复内容}}
      - kind: radios
        label: {en: Goes to, zh: 回复对象}
        options: [{en: Everyone, zh: 所有人}, {en: Coworkers, zh: 同事}, {en: Known senders, zh: 熟人}]
      - {kind: switch, label: {en: Decline invitations, zh: 自动拒绝邀请}}
      - {kind: submit, label: {en: Turn on, zh: 开启}}
  - heading: {en: Signature, zh: 签名}
    controls:
      - {kind: field, label: {en: Signature name, zh: 签名名称}}
      - {kind: note, label: {en: Text, zh: 签名内容}}
      - kind: checks
        label: {en: Use it for, zh: 用于}
        options: [{en: First messages, zh: 首封邮件}, {en: Responses, zh: 回信}, {en: Invitations, zh: 会议邀请}]
      - {kind: submit, label: {en: Save, zh: 保存}}

drawers:
  - heading: {en: Appearance, zh: 界面外观}
    controls:
      - kind: radios
        label: {en: Density, zh: 行距}
        options: [{en: Compact, zh: 紧凑}, {en: Cozy, zh: 适中}, {en: Roomy, zh: 宽松}]
      - kind: chips
        label: {en: Background, zh: 背景}
        options: [{en: Plain, zh: 纯色}, {en: Forest, zh: 森林}, {en: Ocean, zh: 海洋}]
      - {kind: switch, label: {en: Group into conversations, zh: 按会话分组}}
      - {kind: switch, label: {en: Compact rows, zh: 紧凑行距}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

tables:
  undoable:
    - {en: Conversation moved, zh: 会话已移动}

  site_names:
    - {en: Postwren, zh: 鹪信邮箱}
    - {en: "{brand} Mail", zh: "{brand}企业邮"}
    - {en: MailMarten, zh: 貂邮}
    - {en: Inboxa, zh: 函匣邮箱}

  product_names: [{en: Mail, zh: 邮箱}, {en: Webmail, zh: 企业邮}]

  letters:
    - subject: {en: Budget for next quarter, zh: 下季度预算}
      text: {en: I have trimmed the travel line and left the rest as it was., zh: 差旅一项压缩了些，其余保持不变。}
    - subject: {en: "Lunch on Thursday?", zh: 周四一起吃午饭？}
      text: {en: The noodle place on the corner has finally opened., zh: 街角那家面馆终于开业了。}
    - subject: {en: Contract ready to sign, zh: 合同可以签了}
      text: {en: Legal had no further comments on the last version., zh: 法务对最后一版没有其他意见。}
    - subject: {en: Photos from the hike, zh: 徒步的照片}
      text: {en: The ones from the ridge came out best., zh: 山脊上拍的那几张最好看。}
    - subject: {en: Office move update, zh: 办公室搬迁进展}
      text: {en: "Crates arrive on Monday, so please label your things.", zh: 周一送来周转箱，请给物品贴好标签。}
    - subject: {en: Interview schedule, zh: 面试安排}
      text: {en: We have three candidates on Wednesday morning., zh: 周三上午一共有三位候选人。}
    - subject: {en: Invoice question, zh: 发票的问题}
      text: {en: The second line seems to have been billed twice., zh: 第二项好像重复计费了。}
    - subject: {en: Workshop slides, zh: 工作坊课件}
      text: {en: "Here is the deck, with the exercises at the end.", zh: 课件整理好了，练习题在最后。}
    - subject: {en: Lease renewal, zh: 租约续签}
      text: {en: The owner is happy to keep the same terms., zh: 房东同意按原来的条件续租。}
    - subject: {en: Book club pick, zh: 读书会选书}
      text: {en: "The vote was close, but the mystery won.", zh: 票数很接近，最后是悬疑小说胜出。}
    - subject: {en: Weekend maintenance, zh: 周末系统维护}
      text: {en: Expect about two hours of downtime on Saturday., zh: 周六预计停机两小时左右。}
    - subject: {en: New logo options, zh: 新标志方案}
      text: {en: I lean toward the simplest of the three., zh: 三个方案里我更倾向最简洁的那个。}
    - subject: {en: Train tickets booked, zh: 火车票订好了}
      text: {en: We leave at eight and have seats together., zh: 八点出发，座位是挨着的。}
    - subject: {en: Survey results, zh: 问卷结果}
      text: {en: More people answered than we had hoped., zh: 参与人数比预期的多。}
    - subject: {en: Piano lesson moved, zh: 钢琴课改期}
      text: {en: "Could we do four o'clock instead this week?", zh: 这周能改到下午四点吗？}
    - subject: {en: Samples have shipped, zh: 样品已寄出}
      text: {en: They should reach you by the end of the week., zh: 预计本周内能送到。}
    - subject: {en: Volunteer shifts, zh: 志愿者排班}
      text: {en: We still need two people for Sunday afternoon., zh: 周日下午还缺两个人。}
    - subject: {en: Kitchen estimate, zh: 厨房装修报价}
      text: {en: The price includes tiling and waste removal., zh: 报价含贴砖和垃圾清运。}
    - subject: {en: Welcome aboard, zh: 欢迎加入}
      text: {en: Your badge will be waiting at the front desk., zh: 工牌已经放在前台了。}
    - subject: {en: Launch checklist, zh: 上线检查清单}
      text: {en: Only the translations are still open., zh: 现在只剩翻译还没完成。}
    - subject: {en: Surprise for Dad, zh: 给爸爸的惊喜}
      text: {en: I found a restaurant with a private room., zh: 我找到一家有包间的餐厅。}
    - subject: {en: Expense report, zh: 报销单}
      text: {en: One taxi receipt is missing from March., zh: 三月份还缺一张打车票。}
    - subject: {en: Conference talk, zh: 大会演讲}
      text: {en: Your proposal has been accepted for day two., zh: 你的议题已入选，排在第二天。}
    - subject: {en: Garden watering schedule, zh: 菜园值日表}
      text: {en: It is our turn to water next week., zh: 下周轮到我们浇水。}
    - subject: {en: Customer visit notes, zh: 客户拜访纪要}
      text: {en: They liked the demo and asked about training., zh: 对方对演示很满意，还问了培训的事。}
    - subject: {en: Parking permits, zh: 停车证办理}
      text: {en: The old ones expire at the end of the month., zh: 旧证月底到期。}
    - subject: {en: Chapter three edits, zh: 第三章修改意见}
      text: {en: The opening reads much better now., zh: 开头现在顺畅多了。}
    - subject: {en: Team outing ideas, zh: 团建点子}
      text: {en: So far it is kayaking against a cooking class., zh: 目前是皮划艇和烹饪课二选一。}
    - subject: {en: Insurance paperwork, zh: 保险材料}
      text: {en: They need one more signature from you., zh: 还差你的一个签名。}
    - subject: {en: Stock count, zh: 库存盘点}
      text: {en: Two shelves did not match the system., zh: 有两个货架和系统数据对不上。}
    - subject: {en: Class reunion, zh: 同学聚会}
      text: {en: Eighteen people have said yes so far., zh: 目前已有十八个人报名。}
    - subject: {en: Podcast invitation, zh: 播客邀约}
      text: {en: We would love to have you on in June., zh: 想请你六月来录一期节目。}
    - subject: {en: Laptop replacement, zh: 电脑换新}
      text: {en: Please back up your files before Friday., zh: 请在周五前备份好文件。}
    - subject: {en: Match postponed, zh: 比赛延期}
      text: {en: The field is still under water., zh: 球场的积水还没退。}
    - subject: {en: Grant application, zh: 基金申请}
      text: {en: The deadline has been extended by a week., zh: 截止日期延后了一周。}
    - subject: {en: Cat sitting, zh: 帮忙照看猫}
      text: {en: "Are you around during the long weekend?", zh: 小长假你在家吗？}
    - subject: {en: Press release text, zh: 新闻稿文案}
      text: {en: "Could you check the figures in paragraph two?", zh: 能帮忙核对第二段的数字吗？}
    - subject: {en: Fire drill, zh: 消防演练}
      text: {en: We meet at the east gate at half past ten., zh: 十点半在东门集合。}
    - subject: {en: That soup recipe, zh: 那道汤的做法}
      text: {en: The trick is to roast the tomatoes first., zh: 诀窍是先把番茄烤一下。}
    - subject: {en: Hiring plan, zh: 招聘计划}
      text: {en: Two more roles were approved this morning., zh: 今天上午又批了两个名额。}
    - subject: {en: Warranty claim, zh: 保修申请}
      text: {en: The repair shop can take it on Tuesday., zh: 维修点周二可以收件。}
    - subject: {en: Choir rehearsal, zh: 合唱排练}
      text: {en: We start with the new piece this time., zh: 这次先练新曲目。}

  replies:
    - {en: "That works for me, thank you.", zh: 我这边没问题，谢谢。}
    - {en: Let me check and get back to you., zh: 我确认一下再答复你。}
    - {en: "Could we talk it over tomorrow?", zh: 明天当面聊聊可以吗？}
    - {en: I have added a few comments., zh: 我补充了几点意见。}
    - {en: "Good news, thanks for the update.", zh: 好消息，谢谢告知。}
    - {en: Sorry for the slow answer., zh: 抱歉回得晚了。}
    - {en: "Sounds good, thanks!", zh: 好的，谢谢！}
    - {en: "+1", zh: 同意}
    - {en: Adding Finance for visibility., zh: 抄送财务同事知悉。}
    - {en: I am out until Monday with limited access to email., zh: 我周一前休假，邮件回复可能不及时。}
    - {en: "Can we talk about this tomorrow?", zh: 这个明天聊可以吗？}
    - {en: Done., zh: 已处理。}

  paragraphs:
    - en: >-
        There is no rush, but it would help to hear from you before the end of the week so that I can let the others
        know.
      zh: 这事不急，不过最好本周内给我个答复，我好通知其他人。
    - en: >-
        I have put the details together in one place. If anything looks wrong or is missing, tell me and I will sort it
        out.
      zh: 相关细节我都整理到一起了。如果有不对或者遗漏的地方，告诉我，我来处理。
    - en: I will be away from my desk for most of tomorrow, so a call after five is the surest way to reach me.
      zh: 明天大部分时间我都不在座位上，五点以后打电话最容易找到我。
    - en: Thanks again for your help last time. It saved us a lot of back and forth, and everyone noticed.
      zh: 再次感谢你上次帮忙，省了很多来回沟通，大家都很感激。
    - en: If it is easier to talk it through, pick any time that suits you and I will make it work.
      zh: 如果当面聊更方便，你挑个合适的时间，我来配合。

  files:
    - {en: Details.pdf, zh: 详细说明.pdf}
    - {en: Notes.txt, zh: 备忘.txt}
    - {en: Timeline.csv, zh: 时间表.csv}
    - {en: Scan.jpg, zh: 扫描件.jpg}
    - {en: Overview.pdf, zh: 概要.pdf}

  folders:
    - {en: Work, zh: 工作}
    - {en: Family, zh: 家人}
    - {en: Receipts, zh: 票据}
    - {en: Travel, zh: 出行}
    - {en: Projects, zh: 项目}
    - {en: Clubs, zh: 社团}
    - {en: House, zh: 房子}

  kinds:
    - {en: Primary, zh: 主要}
    - {en: Updates, zh: 动态}
    - {en: Social, zh: 社交}
    - {en: Offers, zh: 推广}
    - {en: Forums, zh: 论坛}

composed:
  letters:
    - over: words_projects
      rows:
        - subject: {en: "Notes on {it}", zh: "{it}会议纪要"}
          text:
            en: "Thanks for joining. Action items are at the bottom, shout if I missed any."
            zh: 感谢参会，待办列在文末，有遗漏请补充。
        - subject: {en: "Re: {it}", zh: "回复：{it}"}
          text: {en: Works for me. I will move the other call., zh: 我这边可以，另一个会我改期。}
        - subject: {en: "Fwd: quote for {it}", zh: "转发：{it}报价"}
          text: {en: "See below. About 8% more than last time, which I expected.", zh: 见下文，比上次高了约8%，在预期内。}
        - subject: {en: "{It} is slipping a week", zh: "{it}要延后一周"}
          text: {en: We are still waiting on sign-off from legal., zh: 法务那边还没批下来。}
        - subject: {en: "Who owns {it} now?", zh: "{it}现在谁负责？"}
          text: {en: I have three people asking and no name to give them., zh: 好几个人来问了，我不知道该找谁。}
        - subject: {en: "[Action required] Approve spend for {it}", zh: "【待审批】{it}费用申请"}
          text: {en: This request expires in 48 hours., zh: 该申请将在48小时后失效。}
        - subject: {en: "Quick question about {it}", zh: "关于{it}的一个小问题"}
          text: {en: "Do we have a date yet, even a rough one?", zh: 时间定了吗？大概的也行。}
        - subject: {en: "Invitation: review of {it}", zh: "会议邀请：{it}评审"}
          text: {en: "Thursday 14:30, room 4B or dial in.", zh: "周四14:30，4B会议室，也可线上参加。"}
        - subject: {en: "Final draft: {it}", zh: "{it}终稿"}
          text: {en: "Comments by Friday please, after that it goes out.", zh: 请周五前反馈，之后就发出了。}
        - subject: {en: "Weekly update on {it} and next steps", zh: "{it}本周进展及下一步安排"}
          text: {en: "Two items done, one blocked, details inside.", zh: 完成两项，一项受阻，详见正文。}
        - subject: {en: "Re: Re: numbers for {it}", zh: "回复：回复：{it}的数据"}
          text: {en: "Sorry, wrong attachment. Use this one.", zh: 抱歉附件发错了，以这份为准。}
    - over: words_gear
      rows:
        - subject: {en: "Your {thing} has shipped", zh: "您购买的{thing}已发货"}
          text: {en: It should arrive in 2-4 working days., zh: 预计2至4个工作日送达。}
        - subject: {en: "Receipt for your {thing}", zh: "{thing}的电子发票"}
          text: {en: Keep this email for your warranty., zh: 请妥善保存，可作保修凭证。}
        - subject: {en: "How is your new {thing}?", zh: "新买的{thing}用得怎么样？"}
          text: {en: "Leave a review, it only takes a minute.", zh: 花一分钟写个评价吧。}
        - subject: {en: "Price drop on a {thing} you viewed", zh: "您看过的{thing}降价了"}
          text: {en: Only while stocks last., zh: 数量有限，售完即止。}
    - over: words_trips
      rows:
        - subject: {en: "Photos from {place}", zh: "{place}的照片"}
          text: {en: "Finally sorted through them, the good ones are in the album.", zh: 终于整理完了，好看的都在相册里。}
        - subject: {en: "Trip to {place}?", zh: "去{place}玩吗？"}
          text: {en: I can drive if someone else books the rooms., zh: 我可以开车，住宿你们来订。}
    - over: words_outings
      rows:
        - subject: {en: "Up for {it} this weekend?", zh: "周末{it}去不去？"}
          text: {en: Saturday is better for me but either works., zh: 我周六更方便，周日也行。}
