layouts: [single, facing, signing]
sparse_share: 1

effects:
  page_before:
    icon: chevron-up
    label: {en: Previous page, zh: 上一页}
    intents: {en: [Go back one page, Go to the previous page], zh: [往前翻一页, 回到上一页]}
  page_after:
    icon: chevron-down
    label: {en: Next page, zh: 下一页}
    intents: {en: [Go forward one page, Go to the next page], zh: [往后翻一页, 翻到下一页]}
  page_number:
    icon: file
    label: {en: Page, zh: 页码}
    intents: {en: [Jump to a specific page, Enter a page number], zh: [输入要跳转的页码, 填写页码]}
  fit:
    icon: maximize
    label: {en: Fit to window, zh: 适合窗口}
    intents:
      en: [Make the page fit the window, Scale the page to the window]
      zh: [让页面适合窗口大小, 按窗口缩放页面]
  sign:
    icon: signature
    label: {en: Sign, zh: 签名}
    intents: {en: [Add my signature, Sign the document], zh: [加上我的签名, 签署这份文档]}
  stamp:
    icon: stamp
    label: {en: Stamp, zh: 图章}
    intents: {en: [Put a stamp on the page, Add a stamp to the document], zh: [在页面上盖章, 给文档盖章]}
  mark_page:
    icon: bookmark
    label: {en: Bookmark, zh: 书签}
    intents: {en: [Bookmark this page, Bookmark my place], zh: [给这一页加书签, 在这里加个书签]}

tools:
  - {name: {en: File, zh: 文件}, effects: [open_file, save, print]}
  - {name: {en: View, zh: 视图}, effects: [zoom_out, zoom_in, fit, turn_right]}
  - {name: {en: Select, zh: 选择}, effects: [pointer, pan, find]}
  - {name: {en: Markup, zh: 批注}, effects: [highlight, comment, sign, stamp, mark_page]}

menus:
  - name: {en: File, zh: 文件}
    entries: [open_file, {en: Recent, zh: 最近使用}, "-", save, print, "-", {en: Properties…, zh: 属性…}]
  - {name: {en: Edit, zh: 编辑}, entries: [undo, copy, "-", {en: Select all, zh: 全选}, find]}
  - name: {en: View, zh: 视图}
    entries: [zoom_in, zoom_out, fit, "-", turn_left, turn_right, "-", {en: Continuous, zh: 连续滚动}]
  - {name: {en: Go, zh: 转到}, entries: [page_before, page_after, "-", mark_page]}

context_menus: [{entries: [copy, highlight, comment, "-", mark_page, print]}]

dialogs:
  - heading: {en: Print options, zh: 打印选项}
    controls:
      - kind: select
        label: {en: Printer, zh: 打印机}
        options: [{en: Office 2F, zh: 二楼打印机}, {en: Save as file, zh: 另存为文件}]
      - kind: radios
        label: {en: Range, zh: 范围}
        options: [{en: Everything, zh: 全部}, {en: This sheet, zh: 当前页}]
      - {kind: field, label: {en: Copies, zh: 份数}, hint: 1}
      - {kind: checks, label: {en: Layout, zh: 版式}, options: [{en: Both sides, zh: 双面}, {en: Grayscale, zh: 灰度}]}
      - {kind: submit, label: {en: OK, zh: 确定}}

toasts:
  - {en: Text copied, zh: 文本已复制}
  - {en: Sent to the printer, zh: 已发送到打印机}

tables:
  program_names:
    - {en: Foliant Reader, zh: 册府阅读器}
    - "LeafPDF {version}"
    - {en: "{brand} PDF", zh: "{brand}PDF阅读器"}

  undoable:
    - {en: Highlight removed, zh: 已删除高亮}
