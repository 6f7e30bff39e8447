is_tool: true
layouts: [query, browse, structure]
skip_states: [scroll, drawer]

effects:
  execute:
    icon: play
    label: {en: Run, zh: 运行}
    intents:
      en: [Run the query, Execute this SQL]
      zh: [运行这条查询, 执行这段SQL]
  halt:
    icon: circle-stop
    label: {en: Stop, zh: 停止}
    intents:
      en: [Cancel the running query, Stop the query]
      zh: [取消正在运行的查询, 停止执行]
  explain:
    icon: gauge
    label: {en: Explain, zh: 执行计划}
    intents:
      en: [Show the query plan, Find out why the query is slow]
      zh: [查看执行计划, 分析查询为什么慢]
  tidy:
    icon: wand-sparkles
    label: {en: Format SQL, zh: 格式化}
    intents:
      en: [Tidy up the SQL, Format the statement]
      zh: [整理SQL的格式, 把语句格式化]
  commit:
    icon: check
    label: {en: Commit, zh: 提交}
    intents:
      en: [Commit the transaction, Commit my pending changes]
      zh: [提交事务, 提交这些修改]
  roll_back:
    icon: rotate-ccw
    label: {en: Roll back, zh: 回滚}
    intents:
      en: [Roll back the transaction, Discard the uncommitted changes]
      zh: [回滚事务, 撤销未提交的修改]
  past:
    icon: clock
    label: {en: History, zh: 历史记录}
    intents:
      en: [See the queries I ran earlier, Open the query history]
      zh: [查看以前运行过的查询, 打开查询历史]
  connect:
    icon: database
    label: {en: New connection, zh: 新建连接}
    intents:
      en: [Connect to another database, Add a connection]
      zh: [连接另一个数据库, 添加数据库连接]
  reread:
    icon: refresh-cw
    label: {en: Refresh, zh: 刷新}
    intents:
      en: [Reload the data, Fetch the latest rows]
      zh: [重新加载数据, 获取最新的数据]
  add_row:
    icon: plus
    label: {en: Add row, zh: 添加行}
    intents:
      en: [Insert a new row, Add a row to the grid]
      zh: [插入一行, 在表格里新增一行]
  drop_row:
    icon: minus
    label: {en: Delete row, zh: 删除行}
    intents:
      en: [Delete the selected row, Remove the current row]
      zh: [删除选中的行, 删掉当前行]
  narrow:
    icon: funnel
    label: {en: Filter, zh: 筛选}
    intents:
      en: [Filter the rows, Add a filter to the rows]
      zh: [筛选数据行, 只看符合条件的行]
  ascending:
    icon: arrow-down-a-z
    label: {en: Sort ascending, zh: 升序}
    intents:
      en: [Sort from lowest to highest, Sort the rows in ascending order]
      zh: [从小到大排序, 按升序排列]
  descending:
    icon: arrow-down-z-a
    label: {en: Sort descending, zh: 降序}
    intents:
      en: [Sort from highest to lowest, Sort the rows in descending order]
      zh: [从大到小排序, 按降序排列]
  export:
    icon: download
    label: {en: Export, zh: 导出}
    intents:
      en: [Download the rows as a file, Export the data]
      zh: [把数据下载成文件, 导出数据]
  import:
    icon: upload
    label: {en: Import, zh: 导入}
    intents:
      en: [Load rows from a CSV file, Import data into the table]
      zh: [从CSV文件导入数据, 往表里导入数据]
  plot:
    icon: chart-column
    label: {en: Chart, zh: 图表}
    intents:
      en: [Plot the results, See the data as a chart]
      zh: [把结果画成图表, 把数据切换成图表]
  console:
    icon: terminal
    label: {en: Console, zh: 命令行}
    intents:
      en: [Open a command line, Open a database shell]
      zh: [打开命令行, 启动数据库终端]
  primary_key:
    icon: key
    label: {en: Primary key, zh: 主键}
    intents:
      en: [Make this column the primary key, Set the primary key]
      zh: [把这一列设为主键, 设置主键]
  edit_column:
    icon: pencil
    label: {en: Edit, zh: 编辑}
    intents:
      en: ["Edit the {item} column", "Change the definition of {item}"]
      zh: ["编辑{item}字段", "修改{item}的定义"]
  drop_column:
    icon: trash
    label: {en: Drop, zh: 删除}
    intents:
      en: ["Drop the {item} column", "Remove {item} from the table"]
      zh: ["删除{item}字段", "把{item}从表里去掉"]

tools:
  - {name: {en: File, zh: 文件}, effects: [connect, new_file, open_file, save]}
  - {name: {en: Run, zh: 运行}, effects: [execute, halt, explain, tidy]}
  - {name: {en: Transaction, zh: 事务}, effects: [commit, roll_back]}
  - {name: {en: More, zh: 更多}, effects: [find, past, console]}
  - {name: {en: Rows, zh: 行}, effects: [reread, add_row, drop_row, copy]}
  - {name: {en: Order, zh: 排序}, effects: [narrow, ascending, descending]}
  - {name: {en: Transfer, zh: 传输}, effects: [import, export, plot]}

menus:
  - name: {en: File, zh: 文件}
    entries: [connect, new_file, open_file, {en: Recent, zh: 最近使用}, "-", save, "-", {en: Disconnect, zh: 断开连接}]
  - {name: {en: Edit, zh: 编辑}, entries: [undo, redo, "-", cut, copy, paste, "-", {en: Select all, zh: 全选}, find]}
  - name: {en: Query, zh: 查询}
    entries: [execute, explain, halt, "-", tidy, {en: Auto-commit, zh: 自动提交}, {en: Row limit, zh: 行数上限}]
  - name: {en: Tools, zh: 工具}
    entries:
      - import
      - export
      - "-"
      - {en: Back up…, zh: 备份…}
      - {en: Restore…, zh: 还原…}
      - {en: Compare schemas…, zh: 结构对比…}
      - "-"
      - {en: Active sessions, zh: 活动会话}

last_menus:
  - name: {en: View, zh: 视图}
    entries: [{en: Compact mode, zh: 紧凑模式}, {en: Show status bar, zh: 显示状态栏}, "-", {en: Reset layout, zh: 重置布局}]
  - name: {en: Help, zh: 帮助}
    entries: [help, {en: Keyboard shortcuts, zh: 快捷键}, {en: Release notes, zh: 版本说明}, "-", {en: About, zh: 关于}]

submenus:
  - {name: {en: Recent, zh: 最近使用}, entries: [monthly.sql, cleanup.sql, scratch.sql]}
  - name: {en: Row limit, zh: 行数上限}
    entries: [{en: 100 rows, zh: 100 行}, {en: 1000 rows, zh: 1000 行}, {en: No limit, zh: 不限}]
  - {name: {en: Generate SQL, zh: 生成SQL}, entries: [SELECT, INSERT, UPDATE, DDL]}

context_menus:
  - entries:
      - copy
      - paste
      - {en: Set to NULL, zh: 设为NULL}
      - "-"
      - narrow
      - ascending
      - descending
      - "-"
      - {en: Generate SQL, zh: 生成SQL}
      - export

dialogs:
  - heading: {en: Connection settings, zh: 连接设置}
    controls:
      - {kind: field, label: {en: Host, zh: 主机}, hint: localhost}
      - {kind: field, label: {en: Port, zh: 端口}, hint: 5432}
      - {kind: field, label: {en: User, zh: 用户名}}
      - {kind: checks, label: {en: Security, zh: 安全}, options: [{en: Use SSL, zh: 使用SSL}, {en: Read only, zh: 只读}]}
      - {kind: submit, label: {en: Connect, zh: 连接}}
  - heading: {en: Create index, zh: 新建索引}
    controls:
      - {kind: field, label: {en: Index name, zh: 索引名}}
      - {kind: select, label: {en: Method, zh: 索引类型}, options: [btree, hash, gin]}
      - {kind: switch, label: {en: Unique, zh: 唯一}}
      - {kind: submit, label: {en: Create, zh: 创建}}

toasts: [{en: 1 row updated, zh: 已更新 1 行}, {en: Copied 12 cells, zh: 已复制 12 个单元格}]

tables:
  status_notes:
    - {en: Auto-commit, zh: 自动提交}
    - {en: Read committed, zh: 读已提交}
    - SSL
    - "PID {n}417"
    - UTC

  toasts_in_query:
    - {en: Query saved, zh: 查询已保存}
    - {en: Copied 12 cells, zh: 已复制12个单元格}

  toasts_in_structure:
    - {en: Column added, zh: 字段已添加}
    - {en: Index rebuilt, zh: 索引已重建}

  site_names:
    - QueryLoft
    - {en: Tuplo Studio, zh: TuploStudio}
    - SqlMarten
    - {en: Rowdeck, zh: 行舱数据库}
    - dbLantern

  product_names: [{en: SQL, zh: SQL}, {en: Data Studio, zh: 数据工作台}, {en: DB, zh: 数据库}]
