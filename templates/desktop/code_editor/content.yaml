layouts: [testing, split, review]

effects:
  run:
    icon: play
    label: {en: Run, zh: 运行}
    intents:
      en: [Run the program, Run the code without debugging]
      zh: [运行程序, 直接运行代码]
  debug:
    icon: bug
    label: {en: Debug, zh: 调试}
    intents:
      en: [Start debugging, Debug the program]
      zh: [开始调试, 调试程序]
  halt:
    icon: circle-stop
    label: {en: Stop, zh: 停止}
    intents:
      en: [Stop the running program, Stop execution]
      zh: [停止运行, 终止正在运行的程序]
  suspend:
    icon: pause
    label: {en: Pause, zh: 暂停}
    intents:
      en: [Pause the running program, Pause execution]
      zh: [暂停程序, 暂停执行]
  build:
    icon: hammer
    label: {en: Build, zh: 构建}
    intents:
      en: [Build the project, Compile the project]
      zh: [构建项目, 编译这个项目]
  profile_code:
    icon: gauge
    label: {en: Profile, zh: 性能分析}
    intents:
      en: [Profile the code, Find out which functions are slow]
      zh: [做性能分析, 分析哪些函数比较慢]
  shell:
    icon: terminal
    label: {en: Terminal, zh: 终端}
    intents:
      en: [Open a terminal, Bring up the terminal]
      zh: [打开终端, 调出命令行终端]
  tidy:
    icon: braces
    label: {en: Format code, zh: 格式化代码}
    intents:
      en: [Format the code, Auto-format this file]
      zh: [格式化代码, 格式化当前文件]
  commit:
    icon: git-commit-horizontal
    label: {en: Commit, zh: 提交}
    intents:
      en: [Commit my changes, Make a commit]
      zh: [提交改动, 把改动提交到版本库]
  push:
    icon: upload
    label: {en: Push, zh: 推送}
    intents:
      en: [Push to the remote, Push my commits]
      zh: [推送到远程仓库, 推送本地提交]
  pull:
    icon: download
    label: {en: Pull, zh: 拉取}
    intents:
      en: [Pull from the remote, Pull the latest changes]
      zh: [拉取最新代码, 从远程仓库拉取]
  split:
    icon: columns-2
    label: {en: Split editor, zh: 拆分编辑器}
    intents:
      en: [Split the editor, View two files side by side]
      zh: [拆分编辑器, 并排查看两个文件]
  sidebar:
    icon: panel-left
    label: {en: Side bar, zh: 侧栏}
    intents:
      en: [Toggle the side bar, Show or hide the side bar]
      zh: [显示或隐藏侧栏, 切换侧栏]
  wrap:
    icon: text-wrap
    label: {en: Word wrap, zh: 自动换行}
    intents:
      en: [Toggle word wrap, Wrap long lines]
      zh: [切换自动换行, 让长行自动换行]
  whitespace:
    icon: pilcrow
    label: {en: Whitespace, zh: 空白字符}
    intents:
      en: [Show whitespace characters, Show tabs and spaces]
      zh: [显示空白字符, 把空格和制表符显示出来]
  mark_line:
    icon: bookmark
    label: {en: Bookmark, zh: 书签}
    intents:
      en: [Bookmark this line, Add a bookmark here]
      zh: [给这一行加书签, 在这里添加书签]
  quick_fix:
    icon: lightbulb
    label: {en: Quick fix, zh: 快速修复}
    intents:
      en: [Apply a quick fix, See quick fixes for this error]
      zh: [快速修复这个错误, 查看快速修复建议]
  new_folder:
    icon: folder-plus
    label: {en: New folder, zh: 新建文件夹}
    intents:
      en: [Create a new folder, Add a folder to the project]
      zh: [新建文件夹, 在项目里建个文件夹]
  files_view:
    icon: folder
    label: {en: Explorer, zh: 资源管理器}
    intents:
      en: [Open the file explorer view, Show the project files in the side bar]
      zh: [打开资源管理器, 在侧栏显示项目文件]
  search_view:
    icon: search
    label: {en: Search, zh: 搜索}
    intents:
      en: [Search across all files, Search the whole project]
      zh: [在所有文件里搜索, 全局搜索]
  changes_view:
    icon: git-branch
    label: {en: Branches, zh: 分支}
    intents:
      en: [Switch branches, View the branches]
      zh: [切换分支, 查看仓库的分支]
  tests_view:
    icon: flask-conical
    label: {en: Testing, zh: 测试视图}
    intents:
      en: [Open the test explorer, Show my tests in the side bar]
      zh: [打开测试视图, 在侧栏查看单元测试]
  plugins_view:
    icon: puzzle
    label: {en: Extensions, zh: 扩展}
    intents:
      en: [Install an extension, Browse extensions]
      zh: [安装扩展, 给编辑器装个插件]
  data_view:
    icon: database
    label: {en: Databases, zh: 数据库}
    intents:
      en: [Open the database view, Browse my databases]
      zh: [打开数据库视图, 查看数据库里的表]
  drop_stop:
    icon: trash
    label: {en: Remove breakpoint, zh: 删除断点}
    intents:
      en: ["Remove the breakpoint at {item}", "Clear the breakpoint at {item}"]
      zh: ["删除{item}处的断点", "取消{item}处的断点"]
  stage:
    icon: plus
    label: {en: Stage, zh: 暂存}
    intents:
      en: ["Stage {item}", "Stage the changes in {item}"]
      zh: ["暂存{item}", "暂存{item}的更改"]
  revert:
    icon: undo-2
    label: {en: Discard, zh: 放弃更改}
    intents:
      en: ["Discard the changes to {item}", "Revert {item}"]
      zh: ["放弃对{item}的更改", "撤销对{item}的修改"]

tools:
  - {name: {en: File, zh: 文件}, effects: [open_file, save, print]}
  - {name: {en: Edit, zh: 编辑}, effects: [undo, redo, cut, copy, paste]}
  - {name: {en: Run, zh: 运行}, effects: [build, run, debug, suspend, halt, profile_code]}
  - {name: {en: Code, zh: 代码}, effects: [tidy, quick_fix, mark_line, outdent, indent]}
  - {name: {en: Versions, zh: 版本}, effects: [pull, commit, push]}
  - {name: {en: View, zh: 视图}, effects: [sidebar, split, wrap, whitespace, shell, zoom_in, zoom_out]}
  - {name: {en: Options, zh: 选项}, effects: [settings, help]}

menus:
  - name: {en: File, zh: 文件}
    entries: [new_file, open_file, {en: Recent, zh: 最近使用}, "-", save, {en: Line endings, zh: 行尾序列}, "-", print]
  - name: {en: Edit, zh: 编辑}
    entries: [undo, redo, "-", cut, copy, paste, "-", {en: Toggle comment, zh: 切换注释}, {en: Macros, zh: 宏}]
  - name: {en: View, zh: 视图}
    entries: [sidebar, split, wrap, whitespace, "-", {en: Minimap, zh: 缩略图}, {en: Folding, zh: 折叠区域}]
  - name: {en: Navigate, zh: 导航}
    entries: [{en: Go to, zh: 转到}, {en: Callers, zh: 调用方}, {en: Type hierarchy, zh: 类型层次}, "-", mark_line]
  - name: {en: Refactor, zh: 重构}
    entries:
      - {en: Rename symbol…, zh: 重命名符号…}
      - {en: Extract, zh: 提取}
      - {en: Inline, zh: 内联}
      - "-"
      - tidy
      - quick_fix
  - {name: {en: Run, zh: 运行}, entries: [run, debug, halt, "-", build, {en: Edit configurations…, zh: 编辑配置…}]}

submenus:
  - name: {en: Recent, zh: 最近使用}
    entries:
      - {en: Today, zh: 今天}
      - {en: Yesterday, zh: 昨天}
      - {en: Last week, zh: 上周}
      - "-"
      - {en: Forget history, zh: 清空记录}
  - {name: {en: Line endings, zh: 行尾序列}, entries: [LF, CRLF, CR]}
  - name: {en: Folding, zh: 折叠区域}
    entries: [{en: Fold all, zh: 全部折叠}, {en: Unfold all, zh: 全部展开}, {en: Fold comments, zh: 折叠注释}]
  - name: {en: Go to, zh: 转到}
    entries:
      - {en: Definition, zh: 定义}
      - {en: Declaration, zh: 声明}
      - {en: Implementation, zh: 实现}
      - "-"
      - {en: Line number…, zh: 行号…}
  - name: {en: Extract, zh: 提取}
    entries:
      - {en: Function…, zh: 函数…}
      - {en: Variable…, zh: 变量…}
      - {en: Constant…, zh: 常量…}
      - {en: Interface…, zh: 接口…}
  - {name: {en: Macros, zh: 宏}, entries: [{en: Record macro, zh: 录制宏}, {en: Play macro…, zh: 回放宏…}]}
  - name: {en: Workspace, zh: 工作区}
    entries: [{en: Essentials, zh: 基本}, {en: Compact, zh: 紧凑}, {en: Reset workspace, zh: 重置工作区}]

context_menus:
  - entries:
      - {en: Go to, zh: 转到}
      - {en: Callers, zh: 调用方}
      - "-"
      - {en: Rename symbol…, zh: 重命名符号…}
      - {en: Extract, zh: 提取}
      - tidy
      - "-"
      - cut
      - copy
      - paste

properties:
  - heading: {en: Launch, zh: 启动配置}
    controls:
      - kind: select
        label: {en: Environment, zh: 环境}
        options: [{en: Local, zh: 本地}, {en: Staging, zh: 预发布}, {en: Container, zh: 容器}]
      - {kind: number, label: {en: Port, zh: 端口号}, options: [3000, 5000, 8000, 8080]}
      - kind: select
        label: {en: Log level, zh: 日志级别}
        options: [{en: Errors, zh: 错误}, {en: Warnings, zh: 警告}, {en: Verbose, zh: 详细}]
      - {kind: check, label: {en: Reload on change, zh: 改动后重载}}
  - heading: {en: Break on, zh: 中断条件}
    controls:
      - {kind: check, label: {en: Raised errors, zh: 抛出的异常}}
      - {kind: check, label: {en: Uncaught errors, zh: 未捕获的异常}}
      - {kind: number, label: {en: Hit count, zh: 命中次数}, options: [1, 1, 5, 10]}
  - heading: {en: Editor, zh: 编辑器}
    controls:
      - {kind: number, label: {en: Tab width, zh: 制表宽度}, options: [4]}
      - {kind: number, label: {en: Guide column, zh: 参考线位置}, options: [80, 100, 120]}
      - {kind: check, label: {en: Ligatures, zh: 连字}}
      - {kind: select, label: {en: Cursor, zh: 光标}, options: [{en: Bar, zh: 竖线}, {en: Block, zh: 方块}]}
  - heading: {en: Suite, zh: 测试套件}
    controls:
      - {kind: number, label: {en: Processes, zh: 进程数}, options: [1, 2, 4, 8]}
      - {kind: number, label: {en: Time limit, zh: 超时}, options: [30, 60, 120, 300], unit: s}
      - {kind: check, label: {en: Random order, zh: 随机顺序}}
      - {kind: check, label: {en: Quit at first failure, zh: 首次失败即退出}}

dialogs:
  - heading: {en: Rename symbol, zh: 重命名符号}
    controls:
      - {kind: field, label: {en: New name, zh: 新名称}}
      - kind: radios
        label: {en: Within, zh: 范围}
        options: [{en: This file, zh: 当前文件}, {en: This package, zh: 当前包}, {en: Everywhere, zh: 全部}]
      - kind: checks
        label: {en: Also in, zh: 同时修改}
        options: [{en: Comments, zh: 注释}, {en: Strings, zh: 字符串}]
      - {kind: submit, label: {en: Refactor now, zh: 立即重构}}
  - heading: {en: Clone a repository, zh: 克隆仓库}
    controls:
      - {kind: field, label: {en: Address, zh: 仓库地址}, hint: git.example.com/team/app}
      - {kind: field, label: {en: Local folder, zh: 本地目录}}
      - {kind: switch, label: {en: With submodules, zh: 包含子模块}}
      - {kind: submit, label: {en: Clone, zh: 克隆}}

toasts:
  - {en: Language server restarted, zh: 语言服务已重启}
  - {en: "Fetched origin: already up to date", zh: 已获取 origin，没有新提交}
  - {en: 2 extensions were updated, zh: 已更新2个扩展}

tables:
  program_names:
    - Codewren
    - "Lathe IDE {year}.2"
    - {en: "{brand} Studio", zh: "{brand}开发工具"}
    - "Bracketeer {version}"

  status_notes:
    - {en: "Spaces: 4", zh: 空格：4}
    - {en: INS, zh: 插入}
    - {en: "Indexed {n} files", zh: "已索引 {n} 个文件"}
    - {en: "{n}4 MB of 2048 MB", zh: "{n}4 MB，共 2048 MB"}
    - {en: Autosave on, zh: 自动保存已开启}
    - {en: "{m} warnings", zh: "{m} 个警告"}

  undoable:
    - {en: Renamed a symbol in 3 files, zh: 已在3个文件中重命名符号}
    - {en: Imports reordered, zh: 已整理导入语句}

  consoles:
    - {en: Results, zh: 测试结果}
    - {en: Problems, zh: 问题}
    - {en: Output, zh: 输出}
    - {en: Ports, zh: 端口}
    - {en: Log, zh: 日志}
    - {en: To do, zh: 待办}
