is_tool: true
layouts: [classic, post, markdown, builder]
skip_states: [scroll, drawer]

effects:
  block_style:
    icon: type
    label: {en: Block style, zh: 段落格式}
    intents:
      en: [Turn this line into a heading, Change the paragraph style]
      zh: [把这一行设成标题, 更改段落样式]
  source:
    icon: code
    label: {en: Source, zh: 源代码}
    intents:
      en: [Edit the raw HTML, Switch to the source view]
      zh: [直接编辑HTML, 切换到源代码视图]
  code_block:
    icon: braces
    label: {en: Code block, zh: 代码块}
    intents:
      en: [Insert a code block, Add a code sample]
      zh: [插入代码块, 加一段示例代码]
  quotation:
    icon: quote
    label: {en: Quote, zh: 引用}
    intents:
      en: [Format this paragraph as a quote, Turn this into a block quote]
      zh: [把这段设为引用, 插入引用块]
  checklist:
    icon: list-todo
    label: {en: Task list, zh: 任务列表}
    intents:
      en: [Add a checklist, Start a to-do list]
      zh: [插入任务列表, 新建待办清单]
  unlink:
    icon: unlink
    label: {en: Remove link, zh: 取消链接}
    intents:
      en: [Remove the link from this text, Remove the hyperlink]
      zh: [去掉这段文字的链接, 取消超链接]
  embed:
    icon: video
    label: {en: Video, zh: 视频}
    intents:
      en: [Embed a video, Insert a video clip]
      zh: [嵌入一段视频, 在正文里插入视频]
  attach:
    icon: paperclip
    label: {en: Attachment, zh: 附件}
    intents:
      en: [Attach a file, Add an attachment]
      zh: [添加附件, 附上一个文件]
  emoji:
    icon: smile
    label: {en: Emoji, zh: 表情}
    intents:
      en: [Insert an emoji, Add an emoji]
      zh: [插入表情, 加一个表情符号]
  rule:
    icon: minus
    label: {en: Horizontal line, zh: 分隔线}
    intents:
      en: [Insert a divider, Add a horizontal rule]
      zh: [插入分隔线, 加一条水平线]
  mention:
    icon: at-sign
    label: {en: Mention, zh: 提及}
    intents:
      en: [Mention a colleague, Tag someone in the text]
      zh: [提及一位同事, 在正文里艾特同事]
  marks:
    icon: pilcrow
    label: {en: Show invisibles, zh: 显示格式标记}
    intents:
      en: [Show the paragraph marks, Reveal hidden formatting characters]
      zh: [显示段落标记, 显示隐藏的格式符号]
  preview:
    icon: eye
    label: {en: Preview, zh: 预览}
    intents:
      en: [Preview the page, See a preview of the page]
      zh: [预览页面, 看看发布后的效果]
  full_screen:
    icon: maximize
    label: {en: Full screen, zh: 全屏}
    intents:
      en: [Make the editor full screen, Edit in full screen]
      zh: [让编辑器全屏, 进入全屏编辑]
  publish:
    icon: send
    label: {en: Publish, zh: 发布}
    intents:
      en: [Make the page public, Publish the page]
      zh: [公开这个页面, 把内容发布上线]
  export:
    icon: download
    label: {en: Export, zh: 导出}
    intents:
      en: [Download a copy of the document, Export this document]
      zh: [下载一份文档副本, 导出这篇文档]
  wide_view:
    icon: monitor
    label: {en: Desktop, zh: 桌面端}
    intents:
      en: [Preview the desktop layout, Switch to desktop view]
      zh: [查看大屏下的布局, 切换到桌面端宽度]
  outlines:
    icon: square-dashed
    label: {en: Show outlines, zh: 显示边框}
    intents:
      en: [Outline every element, Show the block outlines]
      zh: [显示所有元素的轮廓, 显示各区块的边界]
  clear_page:
    icon: trash
    label: {en: Clear canvas, zh: 清空画布}
    intents:
      en: [Remove everything from the page, Clear the canvas]
      zh: [删掉页面上的所有内容, 把画布清空]
  structure:
    icon: layers
    label: {en: Structure, zh: 页面结构}
    intents:
      en: [Open the element tree, Show the block hierarchy]
      zh: [打开元素树, 查看区块的层级]
  add_block:
    icon: plus
    label: {en: Add block, zh: 添加区块}
    intents:
      en: [Add a new block to the page, Open the block library]
      zh: [给页面添加区块, 打开区块库]

tools:
  - {name: {en: History, zh: 历史}, effects: [undo, redo]}
  - {name: {en: Style, zh: 样式}, effects: [block_style, font, font_size]}
  - {name: {en: Text, zh: 文字}, effects: [bold, italic, underline, strike, subscript, superscript]}
  - {name: {en: Color, zh: 颜色}, effects: [text_color, highlight, plain, painter]}
  - {name: {en: Alignment, zh: 对齐}, effects: [left, center, right, justify]}
  - {name: {en: Lists, zh: 列表}, effects: [bullets, numbering, checklist, outdent, indent]}
  - {name: {en: Links, zh: 链接}, effects: [hyperlink, unlink, picture, embed, table]}
  - {name: {en: Insert, zh: 插入}, effects: [quotation, code_block, rule, emoji, symbol, attach, mention]}
  - {name: {en: View, zh: 视图}, effects: [find, marks, source, preview, print, full_screen]}
  - {name: {en: Marks, zh: 标记}, effects: [bold, italic, strike, hyperlink]}

menus:
  - name: {en: File, zh: 文件}
    entries: [new_file, {en: Restore last draft, zh: 恢复上次草稿}, "-", preview, {en: Export as, zh: 导出为}, "-", print]
  - {name: {en: Edit, zh: 编辑}, entries: [undo, redo, "-", cut, copy, paste, "-", {en: Select all, zh: 全选}, find]}
  - name: {en: Insert, zh: 插入}
    entries:
      - picture
      - hyperlink
      - embed
      - table
      - "-"
      - symbol
      - emoji
      - rule
      - "-"
      - {en: Page break, zh: 分页符}
      - {en: Anchor…, zh: 锚点…}
      - {en: Table of contents, zh: 目录}
  - name: {en: Format, zh: 格式}
    entries:
      - bold
      - italic
      - underline
      - strike
      - "-"
      - {en: Line height, zh: 行高}
      - {en: Letter case, zh: 大小写}
      - "-"
      - plain
  - name: {en: Tools, zh: 工具}
    entries: [spelling, source, {en: Word count, zh: 字数统计}, {en: Accessibility check, zh: 无障碍检查}]

last_menus:
  - name: {en: View, zh: 视图}
    entries: [{en: Compact mode, zh: 紧凑模式}, {en: Show status bar, zh: 显示状态栏}, "-", {en: Reset layout, zh: 重置布局}]
  - name: {en: Help, zh: 帮助}
    entries: [help, {en: Keyboard shortcuts, zh: 快捷键}, {en: Release notes, zh: 版本说明}, "-", {en: About, zh: 关于}]

submenus:
  - {name: {en: Export as, zh: 导出为}, entries: [PDF, HTML, Markdown, DOCX]}
  - name: {en: Line height, zh: 行高}
    entries: [{en: Single, zh: 单倍}, {en: One and a half, zh: 1.5 倍}, {en: Double, zh: 双倍}]
  - name: {en: Letter case, zh: 大小写}
    entries: [{en: UPPERCASE, zh: 全部大写}, {en: lowercase, zh: 全部小写}, {en: Title Case, zh: 首字母大写}]

context_menus:
  - {entries: [cut, copy, paste, "-", hyperlink, comment, {en: Letter case, zh: 大小写}, "-", {en: Select all, zh: 全选}]}

properties:
  - heading: {en: Dimension, zh: 尺寸}
    controls:
      - {kind: number, label: {en: Width, zh: 宽度}, options: [100], unit: "%"}
      - {kind: number, label: {en: Min height, zh: 最小高度}, options: [0, 20], unit: px}
      - {kind: number, label: {en: Margin, zh: 外边距}, options: [0], unit: px}
      - {kind: number, label: {en: Padding, zh: 内边距}, options: [0], unit: px}
  - heading: {en: Layout, zh: 布局}
    controls:
      - {kind: select, label: {en: Display, zh: 显示方式}, options: [block]}
      - {kind: select, label: {en: Position, zh: 定位}, options: [static, relative]}
      - {kind: check, label: {en: Clip content, zh: 裁剪内容}}
  - heading: {en: Decoration, zh: 装饰}
    controls:
      - {kind: slider, label: {en: Opacity, zh: 不透明度}, options: [100]}
      - {kind: number, label: {en: Corner radius, zh: 圆角}, options: [0], unit: px}
      - {kind: select, label: {en: Border, zh: 边框}, options: [none]}

dialogs:
  - heading: {en: Table properties, zh: 表格属性}
    controls:
      - {kind: field, label: {en: Width, zh: 宽度}, hint: 100%}
      - {kind: field, label: {en: Cell padding, zh: 单元格边距}}
      - kind: checks
        label: {en: Options, zh: 选项}
        options: [{en: Header row, zh: 标题行}, {en: Show caption, zh: 显示表格标题}]
      - {kind: submit, label: {en: OK, zh: 确定}}
  - heading: {en: Page details, zh: 页面信息}
    controls:
      - {kind: field, label: {en: Slug, zh: 路径名}}
      - {kind: note, label: {en: Description, zh: 描述}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

toasts: [{en: Draft saved, zh: 草稿已保存}, {en: Pasted as plain text, zh: 已粘贴为纯文本}]

tables:
  site_names:
    - {en: Draftmere, zh: 稿泊}
    - {en: Wikora, zh: 维格拉知识库}
    - {en: Pagewright, zh: 页匠}
    - {en: InkMoth, zh: 墨蛾文档}

  block_style: [{en: Paragraph, zh: 正文}, {en: Heading 2, zh: 标题 2}, {en: Normal, zh: 普通文本}]

  product_names: [{en: Pages, zh: 文档}, {en: CMS, zh: 内容平台}, {en: Wiki, zh: 知识库}, {en: Notes, zh: 笔记}]

  categories:
    - {en: Announcements, zh: 公告}
    - {en: Projects, zh: 项目}
    - {en: How-to, zh: 操作指南}
    - {en: Policies, zh: 制度}
    - {en: Meeting notes, zh: 会议纪要}
    - {en: Uncategorized, zh: 未分类}
