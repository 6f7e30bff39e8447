layouts: [normal, filmstrip, sorter]

effects:
  present:
    icon: play
    label: {en: Start show, zh: 开始放映}
    intents:
      en: [Start the slide show, Present the slides]
      zh: [开始放映, 播放幻灯片]
  animate:
    icon: sparkles
    label: {en: Animation, zh: 动画}
    intents:
      en: [Add an animation, Animate the selected object]
      zh: [添加动画, 给选中的对象加动画]
  transition:
    icon: blend
    label: {en: Transition, zh: 切换效果}
    intents:
      en: [Add a slide transition, Change the transition between slides]
      zh: [添加切换效果, 设置幻灯片的切换效果]
  rehearse:
    icon: timer
    label: {en: Rehearse, zh: 排练计时}
    intents:
      en: [Rehearse the timings, Rehearse with a timer]
      zh: [开始排练计时, 计时排练一遍]
  theme:
    icon: palette
    label: {en: Theme, zh: 主题}
    intents:
      en: [Change the theme, Apply a different theme]
      zh: [更换主题, 给演示文稿换个主题]
  movie:
    icon: film
    label: {en: Video, zh: 视频}
    intents:
      en: [Insert a video, Add a video to this slide]
      zh: [插入视频, 在这一页加个视频]
  sound:
    icon: music
    label: {en: Audio, zh: 音频}
    intents:
      en: [Insert audio, Add background music]
      zh: [插入音频, 加一段背景音乐]
  narrate:
    icon: mic
    label: {en: Narrate, zh: 录制旁白}
    intents:
      en: [Record a narration, Narrate the slides]
      zh: [录制旁白, 给幻灯片录旁白]
  script:
    icon: sticky-note
    label: {en: Speaker's script, zh: 讲稿}
    intents:
      en: [Edit the speaker notes, Add notes for this slide]
      zh: [编辑演讲者备注, 给这一页写备注]
  skip_slide:
    icon: eye
    label: {en: Skip, zh: 跳过}
    intents:
      en: ["Skip the {item} slide", "Hide the {item} slide"]
      zh: ["跳过幻灯片{item}", "在放映时跳过{item}这一页"]
  repeat_slide:
    icon: copy
    label: {en: Duplicate, zh: 创建副本}
    intents:
      en: ["Duplicate the {item} slide", "Make a copy of the {item} slide"]
      zh: ["复制幻灯片{item}", "给{item}这一页创建副本"]
  drop_slide:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: ["Delete the {item} slide", "Remove {item} from the deck"]
      zh: ["删除幻灯片{item}", "删掉{item}这一页"]

tools:
  - {name: {en: File, zh: 文件}, effects: [save, new_file, open_file, print, share]}
  - {name: {en: Clipboard, zh: 剪贴板}, effects: [paste, cut, copy, painter]}
  - name: {en: Font, zh: 字体}
    effects: [font, font_size, grow_font, shrink_font, bold, italic, underline, text_color]
  - {name: {en: Paragraph, zh: 段落}, effects: [bullets, numbering, outdent, indent, left, center, right]}
  - {name: {en: Insert, zh: 插入}, effects: [picture, text_tool, table, bar_chart, pie_chart, movie, sound, hyperlink]}
  - name: {en: Arrange, zh: 排列}
    effects: [edges_left, edges_right, edges_top, edges_bottom, turn_right, flip_across, flip_down, crop]
  - {name: {en: Drawing, zh: 绘图}, effects: [rectangle, ellipse, line, fill]}
  - {name: {en: Show, zh: 放映}, effects: [theme, animate, transition, rehearse, narrate]}

menus:
  - name: {en: File, zh: 文件}
    entries: [new_file, open_file, {en: Recent, zh: 最近使用}, "-", save, {en: Export as, zh: 导出为}, "-", print]
  - name: {en: Edit, zh: 编辑}
    entries: [undo, redo, "-", cut, copy, paste, "-", {en: Select all, zh: 全选}, {en: Macros, zh: 宏}]
  - name: {en: Insert, zh: 插入}
    entries: [picture, table, bar_chart, movie, "-", {en: Slide number, zh: 幻灯片编号}, {en: Footer…, zh: 页脚…}]
  - name: {en: Slide, zh: 幻灯片}
    entries:
      - {en: Add slide, zh: 添加幻灯片}
      - {en: Layout, zh: 版式}
      - {en: Edit master, zh: 编辑母版}
      - "-"
      - transition
      - theme
  - name: {en: Object, zh: 对象}
    entries:
      - {en: Order, zh: 叠放次序}
      - {en: Group, zh: 组合}
      - {en: Ungroup, zh: 取消组合}
      - "-"
      - edges_left
      - edges_top
      - flip_across

submenus:
  - name: {en: Recent, zh: 最近使用}
    entries:
      - {en: Today, zh: 今天}
      - {en: Yesterday, zh: 昨天}
      - {en: Last week, zh: 上周}
      - "-"
      - {en: Forget history, zh: 清空记录}
  - {name: {en: Export as, zh: 导出为}, entries: [PDF, PNG, SVG, "-", {en: Other format…, zh: 其他格式…}]}
  - name: {en: Layout, zh: 版式}
    entries:
      - {en: Title only, zh: 仅标题}
      - {en: Two halves, zh: 两栏内容}
      - {en: Comparison, zh: 比较}
      - {en: Blank, zh: 空白}
  - name: {en: Order, zh: 叠放次序}
    entries:
      - {en: To the front, zh: 置于顶层}
      - {en: One forward, zh: 上移一层}
      - {en: One back, zh: 下移一层}
      - {en: To the back, zh: 置于底层}
  - {name: {en: Macros, zh: 宏}, entries: [{en: Record macro, zh: 录制宏}, {en: Run macro…, zh: 运行宏…}]}
  - name: {en: Workspace, zh: 工作区}
    entries: [{en: Essentials, zh: 基本}, {en: Compact, zh: 紧凑}, {en: Reset workspace, zh: 重置工作区}]

context_menus:
  - entries:
      - cut
      - copy
      - paste
      - "-"
      - {en: Order, zh: 叠放次序}
      - {en: Group, zh: 组合}
      - {en: Layout, zh: 版式}
      - "-"
      - animate
      - hyperlink
      - {en: Alt text…, zh: 替代文字…}

properties:
  - heading: {en: Geometry, zh: 几何}
    controls:
      - {kind: number, label: {en: Width, zh: 宽度}, key: width, unit: px}
      - {kind: number, label: {en: Height, zh: 高度}, key: height, unit: px}
      - {kind: number, label: {en: From left, zh: 距左}, key: left, unit: px}
      - {kind: number, label: {en: From top, zh: 距顶}, key: top, unit: px}
      - {kind: check, label: {en: Keep ratio, zh: 锁定比例}}
  - heading: {en: Outline, zh: 轮廓}
    controls:
      - {kind: number, label: {en: Thickness, zh: 粗细}, options: [0], unit: pt}
      - {kind: select, label: {en: Dashes, zh: 线型}, options: [{en: None, zh: 无}]}
      - {kind: slider, label: {en: Corner radius, zh: 圆角}, options: [0]}
  - heading: {en: Shadow, zh: 阴影}
    controls:
      - {kind: check, label: {en: Cast a shadow, zh: 投下阴影}, options: [0]}
      - {kind: slider, label: {en: Softness, zh: 柔和度}, options: [0]}
      - {kind: number, label: {en: Offset, zh: 偏移}, options: [0], unit: px}
  - heading: {en: Advance, zh: 换片}
    controls:
      - {kind: check, label: {en: On click, zh: 单击时}}
      - {kind: number, label: {en: After, zh: 自动间隔}, options: [5, 10, 15, 30], unit: s}

dialogs:
  - heading: {en: Slide size, zh: 幻灯片大小}
    controls:
      - {kind: select, label: {en: Shape, zh: 比例}, options: ["16:9", "4:3", "16:10"]}
      - kind: radios
        label: {en: Existing content, zh: 现有内容}
        options: [{en: Fit inside, zh: 确保适合}, {en: Leave alone, zh: 保持不变}]
      - {kind: field, label: {en: First number, zh: 起始编号}}
      - {kind: submit, label: {en: Apply, zh: 应用}}
  - heading: {en: Footer, zh: 页脚}
    controls:
      - {kind: field, label: {en: Wording, zh: 页脚文字}}
      - kind: checks
        label: {en: Also show, zh: 同时显示}
        options: [{en: Slide number, zh: 幻灯片编号}, {en: Author, zh: 作者}, {en: Confidential mark, zh: 保密标记}]
      - {kind: switch, label: {en: Not on the cover, zh: 封面不显示}}
      - {kind: submit, label: {en: Apply to all, zh: 全部应用}}

toasts:
  - {en: Pictures compressed, zh: 图片已压缩}
  - {en: Exported as PDF, zh: 已导出为 PDF}

tables:
  program_names:
    - {en: "Deckwright {year}", zh: "幻匠演示 {year}"}
    - {en: "{brand} Present", zh: "{brand}演示"}
    - "Podiam {version}"

  status_notes:
    - {en: English (UK), zh: 中文（简体）}
    - {en: "Widescreen 16:9", zh: "宽屏 16:9"}
    - {en: "Theme: Slate", zh: 主题：岩板}
    - {en: Saved, zh: 已保存}
    - {en: "Missing fonts: 1", zh: 缺失字体：1}

  undoable:
    - {en: Slide deleted, zh: 已删除幻灯片}
    - {en: Layout applied to 4 slides, zh: 版式已应用到4张幻灯片}

  topics:
    - name: {en: Background, zh: 背景}
      headline: {en: How we got here, zh: 事情的由来}
      points:
        - {en: First raised two years ago, zh: 两年前首次提出}
        - {en: Demand has since doubled, zh: 此后需求翻了一番}
        - {en: The old setup is at its limit, zh: 原有做法已到极限}
    - name: {en: Goals, zh: 目标}
      headline: {en: What success looks like, zh: 怎样才算做成}
      points:
        - {en: Halve the waiting time, zh: 等待时间减半}
        - {en: "Reach 2,000 more people", zh: 多覆盖两千人}
        - {en: Break even in year two, zh: 第二年收支平衡}
    - name: {en: Scope, zh: 范围}
      headline: {en: What is in and out, zh: 做什么，不做什么}
      points:
        - {en: Two sites to begin with, zh: 先做两个点}
        - {en: No change to contracts, zh: 现有合同不变}
        - {en: Branches follow next year, zh: 分部明年跟进}
    - name: {en: Timetable, zh: 进度安排}
      headline: {en: Three stages, zh: 分三步走}
      points:
        - {en: "Design: six weeks", zh: 设计：六周}
        - {en: "Trial: three months", zh: 试行：三个月}
        - {en: Launch after the review, zh: 评审通过后上线}
    - name: {en: Costs, zh: 费用}
      headline: {en: Where the money goes, zh: 钱花在哪里}
      points:
        - {en: "People: 55%", zh: 人力：55%}
        - {en: "Equipment: 30%", zh: 设备：30%}
        - {en: "Reserve: 15%", zh: 预留：15%}
    - name: {en: Risks, zh: 风险}
      headline: {en: What could go wrong, zh: 可能出的问题}
      points:
        - {en: Late deliveries, zh: 供货延迟}
        - {en: Key people leaving, zh: 骨干流失}
        - {en: Slow take-up, zh: 推广不及预期}
    - name: {en: Staffing, zh: 人员}
      headline: {en: Who does what, zh: 谁来做}
      points:
        - {en: "One lead, full time", zh: 专职负责人一名}
        - {en: Four seconded for the trial, zh: 试行期借调四人}
        - {en: Outside help for training, zh: 培训外聘}
    - name: {en: Findings, zh: 主要发现}
      headline: {en: What we learned, zh: 我们看到了什么}
      points:
        - {en: Mornings are busiest, zh: 上午最忙}
        - {en: Most return within a month, zh: 多数人一个月内再来}
        - {en: Price matters less than time, zh: 比起价格更在意时间}
    - name: {en: Feedback, zh: 各方意见}
      headline: {en: What people told us, zh: 大家怎么说}
      points:
        - {en: Easier than expected, zh: 比想象中简单}
        - {en: Signs could be clearer, zh: 指引不够清楚}
        - {en: "Longer hours, please", zh: 希望延长时间}
    - name: {en: Safety, zh: 安全}
      headline: {en: No one gets hurt, zh: 守住底线}
      points:
        - {en: Weekly walk-round, zh: 每周巡查}
        - {en: Two first-aiders a shift, zh: 每班两名急救员}
        - {en: Report near misses, zh: 险情必报}
    - name: {en: Publicity, zh: 宣传}
      headline: {en: Spreading the word, zh: 让更多人知道}
      points:
        - {en: Posters from week four, zh: 第四周起张贴海报}
        - {en: Local press at launch, zh: 上线当天请媒体}
        - {en: A monthly newsletter, zh: 每月一期简报}
    - name: {en: Alternatives, zh: 备选方案}
      headline: {en: Other ways to do it, zh: 还有哪些路}
      points:
        - {en: Carry on as we are, zh: 维持现状}
        - {en: Buy a ready-made service, zh: 采购现成服务}
        - {en: Share with a partner, zh: 与伙伴共建}
    - name: {en: Maintenance, zh: 维护}
      headline: {en: Keeping it running, zh: 建成之后}
      points:
        - {en: Checks every quarter, zh: 每季度检查}
        - {en: Spares kept on site, zh: 现场常备配件}
        - {en: A review each spring, zh: 每年春季评估}
    - name: {en: Next steps, zh: 后续工作}
      headline: {en: Before we meet again, zh: 下次开会之前}
      points:
        - {en: Confirm the budget, zh: 敲定预算}
        - {en: Name an owner, zh: 明确负责人}
        - {en: Book the kick-off, zh: 定下启动会}

  # For the first slide.
  openings:
    - name: {en: Highlights, zh: 亮点}
      script: {en: "Start with the good news, and leave the details for later.", zh: 先讲好消息，细节留到后面再说。}
      headline: {en: What went well, zh: 这一年的收获}
      points:
        - {en: Finished two weeks early, zh: 提前两周完成}
        - {en: Costs held within budget, zh: 费用未超预算}
        - {en: Three new partners on board, zh: 新增三家合作方}
        - {en: Complaints at a record low, zh: 投诉量降至新低}
    - name: {en: Overview, zh: 概览}
      script: {en: Give the whole story in one minute., zh: 用一分钟讲清全貌。}
      headline: {en: The year in brief, zh: 一页看懂全年}
      points:
        - {en: "Spring: plan approved", zh: 春季：方案获批}
        - {en: "Summer: first trial", zh: 夏季：首次试行}
        - {en: "Autumn: open to everyone", zh: 秋季：全面推开}
        - {en: "Winter: review and handover", zh: 冬季：复盘与移交}
    - name: {en: Progress, zh: 进展}
      script: {en: "Thank the team first, then take the points in order.", zh: 先感谢团队，再逐条说明。}
      headline: {en: Where we stand, zh: 目前走到哪一步}
      points:
        - {en: Stage one is signed off, zh: 第一阶段已验收}
        - {en: Stage two is half done, zh: 第二阶段完成过半}
        - {en: Two posts still to fill, zh: 还有两个岗位待招}
        - {en: On course for the deadline, zh: 预计可按期完成}
    - name: {en: Results, zh: 成效}
      script: {en: "Say what was measured, and over how long.", zh: 说明统计口径和时间范围。}
      headline: {en: What the numbers say, zh: 用数据说话}
      points:
        - {en: Demand rose every quarter, zh: 需求逐季上升}
        - {en: Waiting times fell by a third, zh: 等待时间缩短三成}
        - {en: Four in five would return, zh: 八成用户愿意再来}
        - {en: Unit costs are level, zh: 单位成本保持平稳}
    - name: {en: Request, zh: 申请}
      script: {en: Pause here. This is the decision we need today., zh: 这里停一下，今天要定的就是这件事。}
      headline: {en: What we are asking for, zh: 需要的支持}
      points:
        - {en: Funding for six more months, zh: 追加六个月经费}
        - {en: One full-time coordinator, zh: 一名专职协调人}
        - {en: A sponsor on the board, zh: 一位分管领导牵头}
        - {en: A decision by month end, zh: 月底前给出答复}
    - name: {en: Lessons, zh: 经验}
      script: {en: "Keep this frank, and name no one.", zh: 实事求是，对事不对人。}
      headline: {en: What we would change, zh: 下次怎么改进}
      points:
        - {en: Ask users before designing, zh: 先调研再设计}
        - {en: Order long-lead items first, zh: 周期长的物资先订}
        - {en: Keep one shared schedule, zh: 只维护一份进度表}
        - {en: Leave time for training, zh: 留出培训时间}

  measures:
    - {en: Visitors a day, zh: 日均到访人数}
    - {en: Bookings, zh: 预约数量}
    - {en: Members, zh: 会员人数}
    - {en: Hours of service, zh: 服务时长}

  origins:
    - {en: "Source: our own records", zh: 数据来源：内部记录}
    - {en: "Source: quarterly survey", zh: 数据来源：季度调查}

  credits:
    - {en: Artwork by the design team, zh: 配图：设计部}
    - {en: Picture used with permission, zh: 图片已获授权}

  objects:
    - {key: headline, name: {en: Headline, zh: 大标题}}
    - {key: subtitle, name: {en: Subtitle, zh: 副标题}}
    - {key: body, name: {en: Body copy, zh: 正文框}}
    - {key: photo, name: {en: Hero image, zh: 主图}}
    - {key: chart, name: {en: Graph, zh: 数据图}}
    - {key: caption, name: {en: Graph title, zh: 图题}}
    - {key: backdrop, name: {en: Backdrop, zh: 底图}}
    - {key: strip, name: {en: Footer strip, zh: 页脚条}}
    - {key: corner, name: {en: Corner flash, zh: 角标}}
    - {key: divider, name: {en: Divider, zh: 分隔线}}
    - {key: source, name: {en: Source note, zh: 来源说明}}
    - {key: presenter, name: {en: Byline, zh: 署名}}
    - {key: date, name: {en: Dateline, zh: 日期栏}}
    - {key: number, name: {en: Page count, zh: 页数}}
    - {key: logo, name: {en: Logo, zh: 标志}}
    - {key: callout, name: {en: Callout, zh: 标注}}

  library:
    - name: {en: Openers, zh: 开场页}
      children:
        - {en: Big statement, zh: 一句话开场}
        - {en: Photo cover, zh: 照片封面}
        - {en: Agenda, zh: 议程}
        - {en: Welcome, zh: 欢迎页}
    - name: {en: Diagrams, zh: 图示}
      children:
        - {en: Cycle, zh: 循环}
        - {en: Pyramid, zh: 金字塔}
        - {en: Funnel, zh: 漏斗}
        - {en: Road map, zh: 路线图}
        - {en: Org chart, zh: 组织结构}
        - {en: Matrix, zh: 矩阵}
    - name: {en: People, zh: 人物页}
      children: [{en: Speaker bio, zh: 讲者简介}, {en: Meet the team, zh: 团队介绍}, {en: Testimonial, zh: 用户评价}]
    - name: {en: Numbers, zh: 数据页}
      children:
        - {en: Key figure, zh: 关键数字}
        - {en: Before and after, zh: 前后对比}
        - {en: Scorecard, zh: 记分卡}
        - {en: Price list, zh: 价目表}
    - name: {en: Stories, zh: 叙事页}
      children:
        - {en: Problem, zh: 问题}
        - {en: Solution, zh: 对策}
        - {en: Case study, zh: 案例}
        - {en: Milestones, zh: 里程碑}
        - {en: Lessons, zh: 经验}
    - name: {en: Closers, zh: 结尾页}
      children:
        - {en: Recap, zh: 回顾}
        - {en: Questions, zh: 提问环节}
        - {en: Thank you, zh: 致谢}
        - {en: Contact details, zh: 联系方式}
    - name: {en: Handouts, zh: 讲义}
      children: [{en: Two to a page, zh: 每页两张}, {en: Six to a page, zh: 每页六张}, {en: With lines, zh: 带横线}]
