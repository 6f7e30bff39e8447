layouts: [month, agenda, day, editor]

effects:
  create:
    icon: plus
    label: {en: New event, zh: 新建日程}
    intents:
      en: [Create a new event, Add an event]
      zh: [新建日程, 添加一个日程]
  remind:
    icon: bell
    label: {en: Remind, zh: 提醒}
    intents:
      en: ["Set a reminder for {item}", "Add a reminder to {item}"]
      zh: ["给{item}设置提醒", "为{item}添加提醒"]
  edit:
    icon: pencil
    label: {en: Edit, zh: 编辑}
    intents:
      en: ["Edit {item}", "Change the details of {item}"]
      zh: ["编辑{item}", "修改{item}的详情"]
  invite:
    icon: user-plus
    label: {en: Invite, zh: 邀请}
    intents:
      en: ["Invite someone to {item}", "Add a guest to {item}"]
      zh: ["邀请别人加入{item}这个日程", "给{item}添加参与者"]
  cancel:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: ["Delete {item}", "Remove {item} from my calendar"]
      zh: ["删除日程{item}", "把{item}从日历里删掉"]
  finish:
    icon: check
    label: {en: Done, zh: 完成}
    intents:
      en: ["Mark {item} as done", "Check off {item}"]
      zh: ["把{item}标为已完成", "勾掉{item}"]
  last_month:
    icon: chevron-left
    label: {en: Previous month, zh: 上个月}
    intents:
      en: [Go to the previous month, See last month]
      zh: [切到上个月, 查看上个月]
  next_month:
    icon: chevron-right
    label: {en: Next month, zh: 下个月}
    intents:
      en: [Go to the next month, See next month]
      zh: [切到下个月, 查看下个月]
  save:
    icon: check
    label: {en: Save, zh: 保存}
    intents:
      en: [Save the event, Save my changes]
      zh: [保存日程, 保存修改]
  rename:
    icon: pencil
    label: {en: Title, zh: 标题}
    intents:
      en: [Edit the event title, Rename this event]
      zh: [修改日程标题, 给日程改个名字]
  venue:
    icon: map-pin
    label: {en: Location, zh: 地点}
    intents:
      en: [Enter the location, Set where the event takes place]
      zh: [填写地点, 填一下日程地点]
  all_day:
    icon: sun
    label: {en: All day, zh: 全天}
    intents:
      en: [Make this an all-day event, Set the event to all day]
      zh: [设为全天日程, 把日程改成全天]
  recur:
    icon: repeat
    label: {en: Repeat, zh: 重复}
    intents:
      en: [Set how often the event repeats, Change the repeat setting]
      zh: [设置重复频率, 修改日程的重复方式]
  uninvite:
    icon: x
    label: {en: Remove, zh: 移除}
    intents:
      en: ["Remove {item} from the guest list", "Uninvite {item}"]
      zh: ["把{item}从参与人里移除", "取消对{item}的邀请"]
  sync:
    icon: refresh-cw
    label: {en: Sync, zh: 同步}
    intents:
      en: [Sync the calendar, Sync with my other devices]
      zh: [同步日历, 同步其他设备上的日程]
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents:
      en: [Print my schedule, Print the calendar]
      zh: [打印日程, 把日历打印出来]
  share:
    icon: share-2
    label: {en: Share calendar, zh: 共享日历}
    intents:
      en: [Share my calendar, Share the calendar with my family]
      zh: [共享日历, 把日历共享给家人]
  import:
    icon: download
    label: {en: Import, zh: 导入}
    intents:
      en: [Import events, Import a calendar file]
      zh: [导入日程, 从文件导入日历]

nav:
  - {label: {en: Calendar, zh: 日历}, icon: calendar}
  - {label: {en: Tasks, zh: 待办}, icon: list}
  - {label: {en: Notes, zh: 笔记}, icon: file}
  - {label: {en: Habits, zh: 习惯}, icon: flame}
  - {label: {en: Focus, zh: 专注}, icon: clock}
  - {label: {en: Insights, zh: 统计}, icon: chart-pie}
  - {label: {en: Inbox, zh: 收件箱}, icon: inbox, effect: messages}
  - {label: {en: Settings, zh: 设置}, icon: settings, effect: settings}
  - {label: {en: Me, zh: 我的}, icon: user, effect: profile}

actions: [sync, share, help]

menu: [sync, import, print, share, settings, feedback]

search_hints:
  - {en: Search events, zh: 搜索日程}
  - {en: Find an appointment, zh: 查找安排}

toasts:
  - {en: Invitation accepted, zh: 已接受邀请}

dialogs:
  - heading: {en: Working hours, zh: 工作时间}
    controls:
      - kind: chips
        label: {en: Shift, zh: 班次}
        options: [{en: Early, zh: 早班}, {en: Regular, zh: 常规}, {en: Late, zh: 晚班}]
      - kind: checks
        label: {en: Outside them, zh: 非工作时间}
        options: [{en: Decline meetings, zh: 拒绝会议}, {en: Show as away, zh: 显示为离开}]
      - {kind: switch, label: {en: Include weekends, zh: 包含周末}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

drawers:
  - heading: {en: View options, zh: 显示选项}
    controls:
      - kind: checks
        label: {en: Show, zh: 显示}
        options: [{en: Holidays, zh: 节假日}, {en: Birthdays, zh: 生日}, {en: Week numbers, zh: 周数}]
      - {kind: radios, label: {en: Density, zh: 密度}, options: [{en: Compact, zh: 紧凑}, {en: Roomy, zh: 宽松}]}
      - {kind: switch, label: {en: Dim past events, zh: 淡化过去的日程}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

tables:
  undoable:
    - {en: Event moved, zh: 日程已移动}

  # `first_weekday` counts from Monday as 0.
  months:
    - {name: {en: March 2026, zh: 2026年3月}, days: 31, first_weekday: 6}
    - {name: {en: April 2026, zh: 2026年4月}, days: 30, first_weekday: 2}
    - {name: {en: May 2026, zh: 2026年5月}, days: 31, first_weekday: 4}
    - {name: {en: June 2026, zh: 2026年6月}, days: 30, first_weekday: 0}
    - {name: {en: July 2026, zh: 2026年7月}, days: 31, first_weekday: 2}
    - {name: {en: September 2026, zh: 2026年9月}, days: 30, first_weekday: 1}
    - {name: {en: October 2026, zh: 2026年10月}, days: 31, first_weekday: 3}

  repeats:
    - {en: Never, zh: 不重复}
    - {en: Weekly, zh: 每周}
    - {en: Monthly, zh: 每月}
    - {en: Yearly, zh: 每年}

  events:
    - {name: {en: Team stand-up, zh: 团队站会}, category: {en: Work, zh: 工作}}
    - {name: {en: Budget review, zh: 预算评审}, category: {en: Work, zh: 工作}}
    - {name: {en: Design critique, zh: 设计评议}, category: {en: Work, zh: 工作}}
    - {name: {en: Client demo, zh: 客户演示}, category: {en: Work, zh: 工作}}
    - {name: {en: Hiring interview, zh: 招聘面试}, category: {en: Work, zh: 工作}}
    - {name: {en: Sprint planning, zh: 迭代规划}, category: {en: Work, zh: 工作}}
    - {name: {en: Vendor call, zh: 供应商沟通}, category: {en: Work, zh: 工作}}
    - {name: {en: Safety training, zh: 安全培训}, category: {en: Work, zh: 工作}}
    - {name: {en: Sales forecast, zh: 销售预测会}, category: {en: Work, zh: 工作}}
    - {name: {en: Contract signing, zh: 合同签署}, category: {en: Work, zh: 工作}}
    - {name: {en: Launch rehearsal, zh: 发布彩排}, category: {en: Work, zh: 工作}}
    - {name: {en: Mentor chat, zh: 导师面谈}, category: {en: Work, zh: 工作}}
    - {name: {en: School meeting, zh: 家长会}, category: {en: Family, zh: 家庭}}
    - {name: {en: Grocery run, zh: 超市采购}, category: {en: Family, zh: 家庭}}
    - {name: {en: Call Grandma, zh: 问候奶奶}, category: {en: Family, zh: 家庭}}
    - {name: {en: Piano lesson, zh: 钢琴课}, category: {en: Family, zh: 家庭}}
    - {name: {en: Plumber visit, zh: 水管维修}, category: {en: Family, zh: 家庭}}
    - {name: {en: Walk the dog, zh: 遛狗}, category: {en: Family, zh: 家庭}}
    - {name: {en: Car service, zh: 汽车保养}, category: {en: Family, zh: 家庭}}
    - {name: {en: Family portrait, zh: 拍全家福}, category: {en: Family, zh: 家庭}}
    - {name: {en: Airport pickup, zh: 机场接人}, category: {en: Family, zh: 家庭}}
    - {name: {en: Garden work, zh: 打理花园}, category: {en: Family, zh: 家庭}}
    - {name: {en: Dentist, zh: 看牙医}, category: {en: Health, zh: 健康}}
    - {name: {en: Yoga class, zh: 瑜伽课}, category: {en: Health, zh: 健康}}
    - {name: {en: Eye exam, zh: 视力检查}, category: {en: Health, zh: 健康}}
    - {name: {en: Swim laps, zh: 游泳}, category: {en: Health, zh: 健康}}
    - {name: {en: Flu shot, zh: 流感疫苗}, category: {en: Health, zh: 健康}}
    - {name: {en: Physical therapy, zh: 理疗}, category: {en: Health, zh: 健康}}
    - {name: {en: Park run, zh: 公园跑步}, category: {en: Health, zh: 健康}}
    - {name: {en: Meditation, zh: 冥想}, category: {en: Health, zh: 健康}}
    - {name: {en: Spin class, zh: 动感单车}, category: {en: Health, zh: 健康}}
    - {name: {en: Book club, zh: 读书会}, category: {en: Social, zh: 社交}}
    - {name: {en: Coffee catch-up, zh: 咖啡小聚}, category: {en: Social, zh: 社交}}
    - {name: {en: Board games, zh: 桌游局}, category: {en: Social, zh: 社交}}
    - {name: {en: Choir practice, zh: 合唱排练}, category: {en: Social, zh: 社交}}
    - {name: {en: Gallery opening, zh: 画展开幕}, category: {en: Social, zh: 社交}}
    - {name: {en: Housewarming, zh: 乔迁聚会}, category: {en: Social, zh: 社交}}
    - {name: {en: Trivia contest, zh: 知识竞赛}, category: {en: Social, zh: 社交}}
    - {name: {en: Pottery workshop, zh: 陶艺体验}, category: {en: Social, zh: 社交}}
    - {name: {en: Class reunion, zh: 同学会}, category: {en: Social, zh: 社交}}

composed:
  events:
    - over: words_topics_of_work
      rows:
        - {name: {en: "{It} sync", zh: "{it}同步会"}, category: {en: Work, zh: 工作}}
        - {name: {en: "{It} review", zh: "{it}评审"}, category: {en: Work, zh: 工作}}
        - {name: {en: "{It} kickoff", zh: "{it}启动会"}, category: {en: Work, zh: 工作}}
        - {name: {en: "{It} retro", zh: "{it}复盘会"}, category: {en: Work, zh: 工作}}
        - {name: {en: "Prep: {it} deck", zh: "准备{it}材料"}, category: {en: Work, zh: 工作}}
        - {name: {en: "{It} weekly", zh: "{it}周会"}, category: {en: Work, zh: 工作}}
        - {name: {en: "{It} check-in", zh: "{it}沟通"}, category: {en: Work, zh: 工作}}
    - over: words_place_names
      rows:
        - {name: {en: "{it} Dental", zh: "{it}口腔复诊"}, category: {en: Health, zh: 健康}}
        - {name: {en: "Gym at {it}", zh: "{it}健身房"}, category: {en: Health, zh: 健康}}
        - {name: {en: "{it} School pickup", zh: "{it}小学接娃"}, category: {en: Family, zh: 家庭}}
        - {name: {en: "Drinks at {it}", zh: "{it}酒馆小聚"}, category: {en: Social, zh: 社交}}
        - {name: {en: "{it} flat viewing", zh: "{it}小区看房"}, category: {en: Family, zh: 家庭}}
