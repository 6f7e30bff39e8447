layouts: [classic, review, spread]

effects:
  marks:
    icon: pilcrow
    label: {en: Formatting marks, zh: 编辑标记}
    intents:
      en: [Show formatting marks, Show the paragraph marks]
      zh: [显示编辑标记, 显示段落标记]
  columns:
    icon: columns-2
    label: {en: Columns, zh: 分栏}
    intents:
      en: [Split the text into columns, Use a two-column layout]
      zh: [设置分栏, 把文字分成两栏]
  citation:
    icon: quote
    label: {en: Citation, zh: 引文}
    intents:
      en: [Insert a citation, Cite a source]
      zh: [插入引文, 为这段话注明出处]
  checklist:
    icon: list-todo
    label: {en: Checklist, zh: 核对清单}
    intents:
      en: [Make a checklist, Turn these lines into a checklist]
      zh: [创建待办清单, 把这几行改成可勾选的清单]
  case:
    icon: case-sensitive
    label: {en: Change case, zh: 更改大小写}
    intents:
      en: [Change the case, Make the selection uppercase]
      zh: [更改大小写, 把选中的字母改成大写]
  dictate:
    icon: mic
    label: {en: Dictate, zh: 听写}
    intents:
      en: [Start dictation, Type with my voice]
      zh: [开始听写, 用语音输入文字]
  read_aloud:
    icon: headphones
    label: {en: Read aloud, zh: 朗读}
    intents:
      en: [Read the document aloud, Read the text out loud]
      zh: [朗读文档, 把文档读出来]
  sign:
    icon: signature
    label: {en: Signature, zh: 签名}
    intents:
      en: [Add my signature, Sign the document]
      zh: [添加签名, 给文档签名]
  bookmark:
    icon: bookmark
    label: {en: Bookmark, zh: 书签}
    intents:
      en: [Insert a bookmark, Bookmark this spot]
      zh: [插入书签, 在这里加个书签]
  date:
    icon: calendar
    label: {en: Date, zh: 日期}
    intents:
      en: [Insert the date, Add today's date]
      zh: [插入日期, 插入今天的日期]
  raise:
    icon: arrow-up
    label: {en: Move up, zh: 上移}
    intents:
      en: ["Move the {item} section up", "Move {item} up"]
      zh: ["把{item}这一节上移", "把{item}往上移一位"]
  lower:
    icon: arrow-down
    label: {en: Move down, zh: 下移}
    intents:
      en: ["Move the {item} section down", "Move {item} down"]
      zh: ["把{item}这一节下移", "把{item}往下移一位"]
  edit_source:
    icon: pencil
    label: {en: Edit, zh: 编辑}
    intents:
      en: ["Edit the citation for {item}", "Edit the reference to {item}"]
      zh: ["编辑文献{item}", "修改{item}的信息"]
  answer:
    icon: reply
    label: {en: Reply, zh: 答复}
    intents:
      en: ["Reply to the comment by {item}", "Reply to {item}"]
      zh: ["回复{item}的批注", "答复{item}"]
  resolve:
    icon: check
    label: {en: Resolve, zh: 解决}
    intents:
      en: ["Resolve the comment by {item}", "Mark the comment from {item} as resolved"]
      zh: ["把{item}的批注设为已解决", "把{item}的批注标为已解决"]
  drop_remark:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: ["Delete the comment by {item}", "Remove the comment from {item}"]
      zh: ["删除{item}的批注", "把{item}的批注删掉"]

launchers: [start_mail, start_calculator, start_browser, start_camera, start_maps, start_store]

tools:
  - {name: {en: File, zh: 文件}, effects: [save, new_file, open_file, print, share]}
  - {name: {en: Clipboard, zh: 剪贴板}, effects: [paste, cut, copy, painter]}
  - name: {en: Font, zh: 字体}
    effects:
      - font
      - font_size
      - grow_font
      - shrink_font
      - case
      - plain
      - bold
      - italic
      - underline
      - strike
      - subscript
      - superscript
      - highlight
      - text_color
  - name: {en: Paragraph, zh: 段落}
    effects: [bullets, numbering, checklist, outdent, indent, marks, left, center, right, justify, columns]
  - {name: {en: Insert, zh: 插入}, effects: [table, picture, shapes, bar_chart, hyperlink, symbol, equation, date]}
  - {name: {en: References, zh: 引用}, effects: [citation, bookmark, sign]}
  - {name: {en: Review, zh: 审阅}, effects: [spelling, find, comment, translate, dictate, read_aloud]}

menus:
  - name: {en: File, zh: 文件}
    entries:
      - new_file
      - open_file
      - {en: Recent, zh: 最近使用}
      - "-"
      - save
      - {en: Export as, zh: 导出为}
      - "-"
      - {en: Page setup…, zh: 页面设置…}
      - print
  - name: {en: Edit, zh: 编辑}
    entries: [undo, redo, "-", cut, copy, paste, "-", {en: Select all, zh: 全选}, {en: Go to page…, zh: 转到页…}]
  - name: {en: Insert, zh: 插入}
    entries:
      - {en: Break, zh: 分隔符}
      - table
      - picture
      - "-"
      - {en: Footnote, zh: 脚注}
      - {en: Page number, zh: 页码}
      - symbol
      - equation
  - name: {en: Format, zh: 格式}
    entries:
      - bold
      - italic
      - underline
      - "-"
      - {en: Line spacing, zh: 行距}
      - {en: Drop cap…, zh: 首字下沉…}
      - {en: Watermark…, zh: 水印…}
      - columns
  - name: {en: Tools, zh: 工具}
    entries:
      - spelling
      - translate
      - {en: Word count, zh: 字数统计}
      - "-"
      - {en: Track changes, zh: 修订}
      - {en: Mail merge…, zh: 邮件合并…}
      - {en: Macros, zh: 宏}

submenus:
  - name: {en: Recent, zh: 最近使用}
    entries:
      - {en: Today, zh: 今天}
      - {en: Yesterday, zh: 昨天}
      - {en: Last week, zh: 上周}
      - "-"
      - {en: Forget history, zh: 清空记录}
  - {name: {en: Export as, zh: 导出为}, entries: [PDF, EPUB, RTF, HTML, "-", {en: Other format…, zh: 其他格式…}]}
  - name: {en: Break, zh: 分隔符}
    entries: [{en: Page break, zh: 分页符}, {en: Section break, zh: 分节符}, {en: Line break, zh: 换行符}]
  - name: {en: Page number, zh: 页码}
    entries:
      - {en: Top of page, zh: 页面顶端}
      - {en: Foot of page, zh: 页面底端}
      - {en: Outer margin, zh: 外侧页边}
      - "-"
      - {en: Start at…, zh: 起始页码…}
  - name: {en: Line spacing, zh: 行距}
    entries:
      - {en: Single, zh: 单倍}
      - {en: One and a half, zh: 1.5 倍}
      - {en: Double, zh: 双倍}
      - "-"
      - {en: Exactly…, zh: 固定值…}
  - {name: {en: Macros, zh: 宏}, entries: [{en: Record macro, zh: 录制宏}, {en: Run macro…, zh: 运行宏…}]}
  - name: {en: Workspace, zh: 工作区}
    entries: [{en: Essentials, zh: 基本}, {en: Compact, zh: 紧凑}, {en: Reset workspace, zh: 重置工作区}]

context_menus:
  - entries:
      - cut
      - copy
      - paste
      - "-"
      - {en: Synonyms…, zh: 同义词…}
      - translate
      - {en: Line spacing, zh: 行距}
      - "-"
      - hyperlink
      - comment

properties:
  - heading: {en: Spacing, zh: 间距}
    controls:
      - {kind: number, label: {en: Before, zh: 段前}, options: [0, 6], unit: pt}
      - {kind: number, label: {en: After, zh: 段后}, options: [6, 8, 10], unit: pt}
      - {kind: slider, label: {en: Between letters, zh: 字符间距}, options: [50]}
      - {kind: check, label: {en: Hyphenate, zh: 断字}}
  - heading: {en: Flow, zh: 换页}
    controls:
      - {kind: check, label: {en: Keep with next, zh: 与下段同页}}
      - {kind: check, label: {en: Keep lines together, zh: 段中不分页}}
      - {kind: number, label: {en: Widow lines, zh: 孤行控制}, options: [2]}
  - heading: {en: Sheet, zh: 纸张}
    controls:
      - {kind: select, label: {en: Paper size, zh: 纸张大小}, options: [A4]}
      - {kind: select, label: {en: Orientation, zh: 方向}, options: [{en: Portrait, zh: 纵向}]}
      - {kind: number, label: {en: Top margin, zh: 上边距}, options: [20, 25], unit: mm}
      - {kind: number, label: {en: Bottom margin, zh: 下边距}, options: [20, 25], unit: mm}
      - {kind: number, label: {en: Gutter, zh: 装订线}, options: [0], unit: mm}
  - heading: {en: Running text, zh: 页眉页脚}
    controls:
      - {kind: check, label: {en: Different first page, zh: 首页不同}}
      - {kind: check, label: {en: Odd and even, zh: 奇偶页不同}}
      - {kind: number, label: {en: Distance from edge, zh: 距边界}, options: [10, 12.5, 15], unit: mm}

dialogs:
  - heading: {en: Watermark, zh: 水印}
    controls:
      - {kind: field, label: {en: Wording, zh: 水印文字}, hint: {en: Draft, zh: 草稿}}
      - {kind: radios, label: {en: Direction, zh: 版式}, options: [{en: Diagonal, zh: 斜式}, {en: Level, zh: 水平}]}
      - {kind: switch, label: {en: Semi-transparent, zh: 半透明}}
      - {kind: submit, label: {en: Apply, zh: 应用}}
  - heading: {en: Table of contents, zh: 目录}
    controls:
      - kind: select
        label: {en: Levels shown, zh: 显示级别}
        options: [{en: Two, zh: 两级}, {en: Three, zh: 三级}, {en: Four, zh: 四级}]
      - kind: radios
        label: {en: Leader, zh: 前导符}
        options: [{en: Dots, zh: 圆点}, {en: Dashes, zh: 短线}, {en: None, zh: 无}]
      - kind: checks
        label: {en: Include, zh: 包含}
        options: [{en: Page numbers, zh: 页码}, {en: Appendices, zh: 各附录}]
      - {kind: submit, label: {en: Build, zh: 生成}}

toasts:
  - {en: Spelling check complete, zh: 拼写检查完成}
  - {en: Restored from the autosave, zh: 已从自动保存中恢复}

tables:
  program_names:
    - {en: "Scrivan {year}", zh: "文翰 {year}"}
    - {en: "{brand} Write", zh: "{brand}文字"}
    - {en: "Draftmere {version}", zh: "稿泊文字 {version}"}
    - {en: Quirewright Pro, zh: 册匠文字 专业版}

  status_notes:
    - {en: Insert, zh: 插入}
    - {en: Section 1, zh: 第 1 节}
    - {en: "Track changes: off", zh: 修订：关闭}
    - {en: "Ln {m}, Col {n}", zh: "行 {m}，列 {n}"}
    - {en: Saved, zh: 已保存}
    - A4

  undoable:
    - {en: Pasted without formatting, zh: 已按纯文本粘贴}
    - {en: 6 replacements made, zh: 已完成6处替换}

  styles:
    - name: {en: Headings, zh: 标题类}
      children:
        - {en: Document title, zh: 文档标题}
        - {en: Subtitle, zh: 副标题}
        - {en: Heading 1, zh: 标题 1}
        - {en: Heading 2, zh: 标题 2}
        - {en: Heading 3, zh: 标题 3}
        - {en: Heading 4, zh: 标题 4}
    - name: {en: Body, zh: 正文类}
      children:
        - {en: Normal, zh: 正文}
        - {en: First paragraph, zh: 首段}
        - {en: Abstract, zh: 摘要}
        - {en: Epigraph, zh: 题记}
        - {en: Verse, zh: 诗行}
        - {en: Preformatted, zh: 预设格式}
    - name: {en: Margins, zh: 页边类}
      children:
        - {en: Running head, zh: 页眉}
        - {en: Running foot, zh: 页脚}
        - {en: Sidenote, zh: 旁注}
        - {en: Endnote, zh: 尾注}
    - name: {en: Figures, zh: 图表类}
      children:
        - {en: Caption, zh: 题注}
        - {en: Legend, zh: 图例}
        - {en: Credit line, zh: 来源行}
        - {en: Frame contents, zh: 框内文字}
    - name: {en: Contents, zh: 目录类}
      children:
        - {en: Contents 1, zh: 目录 1}
        - {en: Contents 2, zh: 目录 2}
        - {en: Contents 3, zh: 目录 3}
        - {en: Glossary entry, zh: 术语条目}
    - name: {en: Letters, zh: 信函类}
      children:
        - {en: Sender, zh: 寄件人}
        - {en: Addressee, zh: 收件人}
        - {en: Salutation, zh: 称呼}
        - {en: Closing, zh: 结束语}
        - {en: Postscript, zh: 附言}
    - name: {en: Pages, zh: 页面类}
      children:
        - {en: Cover, zh: 封面}
        - {en: Left page, zh: 左页}
        - {en: Right page, zh: 右页}
        - {en: Envelope, zh: 信封}
        - {en: Appendix, zh: 附录}

  sources:
    - {en: Visitor survey 2024, zh: 2024 年访客调查}
    - {en: Site inspection notes, zh: 现场勘察记录}
    - {en: "Council minutes, March", zh: 三月议会纪要}
    - {en: Supplier price list, zh: 供应商价目表}
    - {en: Fire safety handbook, zh: 消防安全手册}
    - {en: Regional census, zh: 地区人口普查}
    - {en: Traffic count, zh: 车流统计}
    - {en: Audit letter, zh: 审计函}
    - {en: Rainfall records, zh: 降雨记录}
    - {en: Volunteer guide, zh: 志愿者指南}

  remarks:
    - {en: "Can we back this up with a figure?", zh: 这里能补一个数字吗？}
    - {en: This repeats the section above., zh: 这和上一节重复了。}
    - {en: I would move this to the start., zh: 建议把这段挪到开头。}
    - {en: Check the date with the venue., zh: 请和场地方核对日期。}
    - {en: Too long; one sentence would do., zh: 太长了，一句话就够。}
    - {en: "Who signs this off?", zh: 这件事由谁拍板？}
    - {en: "Good point, keep it.", zh: 说得好，保留。}
    - {en: The total differs from the table., zh: 总数和表里的对不上。}
    - {en: "Is this still true after May?", zh: 五月之后还是这样吗？}
    - {en: Legal wants softer wording here., zh: 法务希望这里措辞缓和些。}
    - {en: Add the supplier's name., zh: 请加上供应商的名字。}
    - {en: Readers will not know this term., zh: 读者不会懂这个术语。}
