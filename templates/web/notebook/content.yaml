is_tool: true
layouts: [plain, files, inspector]
skip_states: [scroll, drawer]

effects:
  run_cell:
    icon: play
    label: {en: Run cell, zh: 运行单元格}
    intents:
      en: [Run the selected cell, Execute this cell]
      zh: [运行选中的单元格, 执行当前单元格]
  run_all:
    icon: fast-forward
    label: {en: Run all, zh: 全部运行}
    intents:
      en: [Run every cell, Execute the whole notebook]
      zh: [运行所有单元格, 把整个笔记本跑一遍]
  halt:
    icon: circle-stop
    label: {en: Interrupt, zh: 中断}
    intents:
      en: [Stop the running code, Interrupt the kernel]
      zh: [停止正在运行的代码, 中断内核]
  restart:
    icon: refresh-cw
    label: {en: Restart kernel, zh: 重启内核}
    intents:
      en: [Restart the kernel, Restart the session]
      zh: [重启内核, 重新开始会话]
  add_cell:
    icon: plus
    label: {en: Insert cell, zh: 插入单元格}
    intents:
      en: [Add a new cell, Insert a cell below]
      zh: [新增一个单元格, 在下方插入单元格]
  drop_cell:
    icon: trash
    label: {en: Delete cell, zh: 删除单元格}
    intents:
      en: [Delete the selected cell, Remove this cell]
      zh: [删除选中的单元格, 删掉当前单元格]
  raise_cell:
    icon: arrow-up
    label: {en: Move up, zh: 上移}
    intents:
      en: [Move the cell up, Move this cell up one]
      zh: [把单元格上移, 把当前单元格往前挪]
  lower_cell:
    icon: arrow-down
    label: {en: Move down, zh: 下移}
    intents:
      en: [Move the cell down, Move this cell down one]
      zh: [把单元格下移, 把当前单元格往后挪]
  wipe:
    icon: eraser
    label: {en: Clear outputs, zh: 清除输出}
    intents:
      en: [Clear all the outputs, Clear the cell outputs]
      zh: [清除所有输出, 清空单元格的运行结果]
  cell_type:
    icon: type
    label: {en: Cell type, zh: 单元格类型}
    intents:
      en: [Turn the cell into Markdown, Change the type of this cell]
      zh: [把单元格改成Markdown, 更改单元格类型]
  debug:
    icon: bug
    label: {en: Debugger, zh: 调试器}
    intents:
      en: [Turn on the debugger, Step through the code]
      zh: [打开调试器, 单步调试代码]
  shell:
    icon: terminal
    label: {en: Terminal, zh: 终端}
    intents:
      en: [Open a terminal, Open a terminal window]
      zh: [打开终端, 打开命令行]
  new_folder:
    icon: folder-plus
    label: {en: New folder, zh: 新建文件夹}
    intents:
      en: [Create a folder, Make a new directory]
      zh: [新建文件夹, 创建一个目录]
  upload:
    icon: upload
    label: {en: Upload, zh: 上传}
    intents:
      en: [Upload a file, Add a file from my computer]
      zh: [上传文件, 从电脑添加文件]
  files_view:
    icon: folder
    label: {en: Files, zh: 文件}
    intents:
      en: [Switch to the file browser, Show my files in the sidebar]
      zh: [切换到文件浏览器, 在侧栏显示文件]
  outline_view:
    icon: list
    label: {en: Outline, zh: 大纲}
    intents:
      en: [Show the table of contents, Show the notebook outline]
      zh: [显示目录, 查看笔记本的大纲]
  changes_view:
    icon: git-branch
    label: {en: Version control, zh: 版本控制}
    intents:
      en: [Open version control, See my uncommitted changes]
      zh: [打开版本控制, 查看未提交的修改]
  plugins_view:
    icon: puzzle
    label: {en: Extensions, zh: 扩展}
    intents:
      en: [Manage the extensions, Install a plug-in]
      zh: [管理扩展, 安装插件]

tools:
  - {name: {en: File, zh: 文件}, effects: [save, add_cell]}
  - {name: {en: Clipboard, zh: 剪贴板}, effects: [cut, copy, paste]}
  - {name: {en: Run, zh: 运行}, effects: [run_cell, halt, restart, run_all, wipe]}
  - {name: {en: Cell, zh: 单元格}, effects: [cell_type]}

menus:
  - name: {en: File, zh: 文件}
    entries:
      - new_file
      - open_file
      - "-"
      - save
      - {en: Rename…, zh: 重命名…}
      - {en: Revert to checkpoint, zh: 恢复到检查点}
      - {en: Export as, zh: 导出为}
      - "-"
      - print
  - {name: {en: Edit, zh: 编辑}, entries: [undo, redo, "-", cut, copy, paste, "-", {en: Select all, zh: 全选}, find]}
  - {name: {en: Run, zh: 运行}, entries: [run_cell, run_all, {en: Run cells above, zh: 运行上方单元格}, "-", wipe]}
  - name: {en: Kernel, zh: 内核}
    entries:
      - halt
      - restart
      - {en: Reconnect, zh: 重新连接}
      - "-"
      - {en: Shut down, zh: 关闭内核}
      - {en: Change kernel…, zh: 更换内核…}

last_menus:
  - name: {en: View, zh: 视图}
    entries: [{en: Compact mode, zh: 紧凑模式}, {en: Show status bar, zh: 显示状态栏}, "-", {en: Reset layout, zh: 重置布局}]
  - name: {en: Help, zh: 帮助}
    entries: [help, {en: Keyboard shortcuts, zh: 快捷键}, {en: Release notes, zh: 版本说明}, "-", {en: About, zh: 关于}]

submenus: [{name: {en: Export as, zh: 导出为}, entries: [HTML, PDF, Markdown, {en: Python script, zh: Python 脚本}]}]

context_menus:
  - entries:
      - cut
      - copy
      - paste
      - "-"
      - {en: Split cell, zh: 拆分单元格}
      - {en: Merge with next, zh: 与下方合并}
      - drop_cell
      - "-"
      - wipe
      - restart

dialogs:
  - heading: {en: Select kernel, zh: 选择内核}
    controls:
      - {kind: select, label: {en: Environment, zh: 运行环境}, options: [Python 3.12, Python 3.11, R 4.4]}
      - {kind: checks, label: {en: Options, zh: 选项}, options: [{en: Use for new notebooks, zh: 用于新建的笔记本}]}
      - {kind: submit, label: {en: Select, zh: 选择}}

toasts: [{en: Checkpoint created, zh: 已创建检查点}]

tables:
  undoable: [{en: Cell deleted, zh: 单元格已删除}]

  status_notes:
    - {en: "Mem: {n}2.{m} MB", zh: "内存：{n}2.{m} MB"}
    - {en: "Mode: Command", zh: 模式：命令}
    - {en: "Ln 1, Col {n}", zh: "行 1，列 {n}"}
    - {en: Trusted, zh: 已信任}

  site_names:
    - Cellbook
    - KernelDeck
    - {en: "{brand} Lab", zh: "{brand}实验室"}
    - {en: Numora, zh: 数墨笔记}

  introductions:
    - heading: {en: "A first look at {}", zh: "{} 数据初探"}
      purpose: {en: "What is in {}.csv, before we build anything on it.", zh: "正式分析之前，先看看 {}.csv 里有什么。"}
    - heading: {en: "Checks on {}", zh: "{} 数据检查"}
      purpose: {en: "Run these after each new export of {}.csv.", zh: "每次重新导出 {}.csv 后都要运行一遍。"}
    - heading: {en: "Exploring {}", zh: "{} 探索性分析"}
      purpose: {en: "One row of {}.csv is one record. Nothing is cleaned yet.", zh: "{}.csv 每行一条记录，尚未清洗。"}

  cell_type: [{en: Code, zh: 代码}]

  product_names: [{en: Lab, zh: 实验室}, {en: Notebooks, zh: 笔记本}]
