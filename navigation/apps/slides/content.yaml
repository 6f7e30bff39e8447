references:
  Slide:
    - {by: [title], en: ["the slide “{title}”", "the “{title}” slide"], zh: ["幻灯片“{title}”", "“{title}”这张幻灯片"]}
    - {by: [title, part], en: ["the slide “{title}” in the {part} section"], zh: ["“{part}”一节里的幻灯片“{title}”"]}
    - {many: true, by: [part], en: ["every slide in the {part} section"], zh: ["“{part}”一节里的所有幻灯片"]}
    - {many: true, by: [layout], en: ["every slide with the “{layout}” layout"], zh: ["所有“{layout}”版式的幻灯片"]}
    - {many: true, where: {hidden: true}, en: [all the hidden slides], zh: [所有隐藏的幻灯片]}
  Section:
    - {by: [name], en: ["the “{name}” section of my slides"], zh: ["演示文稿里的“{name}”一节"]}

capabilities:
  new_slide: {en: ["add a slide titled “{title}” to the {part} section"], zh: ["在“{part}”一节里新建幻灯片“{title}”"]}
  new_slide_as: {command: new_slide, en: ["add a slide titled “{title}” to the {part} section, with the “{layout}” layout"], zh: ["在“{part}”一节里新建“{layout}”版式的幻灯片，标题写“{title}”"]}
  retitle: {en: ["retitle {it} as “{title}”", "give {it} the title “{title}”"], zh: ["把{it}的标题换成“{title}”"]}
  notes: {en: ["set the speaker notes of {it} to “{notes}”"], zh: ["把{it}的演讲备注设为“{notes}”"]}
  layout: {en: ["switch {it} to the “{layout}” layout", "use the “{layout}” layout for {it}"], zh: ["把{it}的版式改成“{layout}”"]}
  background: {en: ["give {it} the {background} background"], zh: ["把{it}的背景换成{background}"]}
  transition: {en: ["give {it} the {transition} transition", "set the transition of {it} to {transition}"], zh: ["给{it}设置“{transition}”切换效果"]}
  seconds: {en: ["set the timing of {it} to {seconds}"], zh: ["把{it}的放映时长设为 {seconds}"]}
  move: {en: ["move {it} to the {part} section", "put {it} in the {part} section"], zh: ["把{it}移到“{part}”一节"]}
  duplicate: {en: ["duplicate {it}", "make a duplicate of {it}"], zh: ["给{it}创建一个副本"]}
  hide: {en: ["hide {it}", "hide {it} from the show"], zh: ["隐藏{it}", "放映时隐藏{it}"]}
  show: {en: ["unhide {it}"], zh: ["取消隐藏{it}"]}
  delete: {en: ["delete {it}"], zh: ["删除{it}"]}
  new_part: {en: ["add a section called “{name}” to my slides"], zh: ["在演示文稿里新建一节，叫“{name}”"]}
  rename_part: {en: ["rename {it} to “{name}”"], zh: ["把{it}重命名为“{name}”"]}
  delete_part: {en: ["delete {it}"], zh: ["删除{it}"]}
  footer: {en: ["set the footer of my slides to “{footer}”"], zh: ["把幻灯片的页脚设为“{footer}”"]}
  numbered: {en: ["turn slide numbers {numbered}"], zh: ["{numbered}幻灯片编号"]}
  shape: {en: ["change the slide size to {shape}"], zh: ["把幻灯片大小改成“{shape}”"]}
  looping: {en: ["turn {looping} looping for the slide show"], zh: ["{looping}幻灯片的循环放映"]}

questions:
  presenter: {about: Slide, ask: presenter, en: ["Who presents {it}?"], zh: ["{it}由谁主讲？"]}
  which_transition: {about: Slide, ask: transition, en: ["Which transition does {it} have?"], zh: ["{it}用的是什么切换效果？"]}
  count_hidden:
    about: Slide
    tally: count
    target: {many: true, where: {hidden: true}}
    en: ["How many of my slides are hidden?"]
    zh: ["演示文稿里有几张幻灯片是隐藏的？"]

scenarios:
  start_a_section:
    split: validation
    steps:
      a: {do: slides.new_part}
      b: {do: slides.move, after: a, take: {part: a}}
    en: ["Add a section called “{a[name]}” to my slides, and move {b[it]} into it."]
    zh: ["在演示文稿里新建“{a[name]}”一节，把{b[it]}移进去。"]
  remind_presenter:
    steps:
      a: {read: slides.Slide, ask: presenter}
      b: {do: todo.assign, after: a, take: {assignee: a}}
    en: ["See who presents {a[it]}, and assign {b[it]} to that person."]
    zh: ["看看{a[it]}由谁主讲，把{b[it]}指派给这个人。"]
  credit_the_author:
    split: test
    steps:
      a: {read: files.Entry, ask: author, target: {by: [name], where: {is_file: true}, assume: {trashed: false}}}
      b: {do: slides.new_slide, after: a, take: {title: a}}
    en: ["Add a slide to the {b[part]} section, with the full name of the author of the file “{a[name]}” as its title."]
    zh: ["在“{b[part]}”一节里加一张幻灯片，标题写文件“{a[name]}”作者的姓名。"]

namesakes:
  Slide: {differ: [layout, presenter, transition], en: ["The one with the “{}” layout."], zh: ["版式是“{}”的那张。"]}

warnings:
  delete: {en: ["“{title}” holds the only copy of a recording that is {count} minutes long. It will be lost too."], zh: ["“{title}”里有一段 {count} 分钟的录音，没有其他备份，将一并丢失。"]}
  layout: {en: ["The new layout has no room for {count} objects on “{title}”. They will be deleted."], zh: ["新版式放不下“{title}”上的 {count} 个对象，它们将被删除。"]}

shared_tables: {subjects: desktop/slides}

tables:
  points:
    - {en: Bookings up by a fifth, zh: 预订量增长两成}
    - {en: Delivered a month early, zh: 提前一个月交付}
    - {en: Spending under the forecast, zh: 支出低于预测}
    - {en: Four new suppliers signed, zh: 新签四家供应商}
    - {en: Shorter waits on weekends, zh: 周末等候时间缩短}
    - {en: Members doubled since March, zh: 会员自三月起翻番}
    - {en: Third branch opens in autumn, zh: 第三家分店秋季开业}
    - {en: Returns at a record low, zh: 退货量降至新低}
  parts:
    - {en: Highlights, zh: 亮点}
    - {en: Under way, zh: 进行中}
    - {en: Proposals, zh: 提案}
    - {en: Finished, zh: 已结项}
    - {en: At risk, zh: 风险项}
    - {en: Next year, zh: 明年计划}
    - {en: Partners, zh: 合作项目}
    - {en: Pilots, zh: 试点}
  new_parts:
    - {en: Appendix, zh: 附录}
    - {en: Backup, zh: 备用页}
    - {en: Wrap-up, zh: 总结}
    - {en: Case studies, zh: 案例}
    - {en: Deep dive, zh: 专题}
    - {en: Decisions, zh: 待决事项}
    - {en: Warm-up, zh: 开场}
  new_titles:
    - {en: Any questions, zh: 问答环节}
    - {en: Thank you, zh: 感谢聆听}
    - {en: What we learned, zh: 经验教训}
    - {en: Next steps, zh: 下一步}
    - {en: Meet the team, zh: 团队介绍}
    - {en: The big picture, zh: 整体情况}
    - {en: Key dates, zh: 关键节点}
    - {en: Our request, zh: 需要的支持}
    - {en: In brief, zh: 要点回顾}
  cues:
    - {en: Pause for questions, zh: 停下来答疑}
    - {en: Keep this one short, zh: 这页简单带过}
    - {en: Thank the volunteers, zh: 感谢志愿者}
    - {en: Mention the budget, zh: 提一下预算}
    - {en: Show the prototype, zh: 展示样品}
    - {en: Ask for a show of hands, zh: 请大家举手表态}
    - {en: Skip if time is short, zh: 时间紧就跳过}
    - {en: Tell the customer story, zh: 讲讲客户的故事}
    - {en: Point to the handout, zh: 提醒大家看讲义}
    - {en: Speak slowly here, zh: 这里讲慢一点}
  footers:
    - {en: Internal use only, zh: 仅供内部使用}
    - {en: Annual review, zh: 年度回顾}
    - {en: Draft, zh: 草稿}
    - {en: Project office, zh: 项目办公室}
    - {en: Do not forward, zh: 请勿转发}
    - {en: Board meeting, zh: 董事会会议}
    - {en: Planning day, zh: 规划研讨会}
