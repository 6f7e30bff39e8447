layouts: [ribbon, sidebar, charts]

effects:
  pick_cell:
    icon: table
    label: {en: Cell, zh: 单元格}
    intents:
      en: ["Select cell {at}", "Go to cell {at}"]
      zh: ["选中单元格{at}", "定位到{at}单元格"]
  pick_column:
    icon: table
    label: {en: Column, zh: 列}
    intents:
      en: ["Select column {at}", "Select all of column {at}"]
      zh: ["选中{at}列", "选中整个{at}列"]
  pick_row:
    icon: table
    label: {en: Row, zh: 行}
    intents:
      en: ["Select row {at}", "Select all of row {at}"]
      zh: ["选中第{at}行", "把第{at}行整行选中"]
  formula_bar:
    icon: square-function
    label: {en: Formula bar, zh: 编辑栏}
    intents:
      en: [Type in the formula bar, Edit the cell in the formula bar]
      zh: [在编辑栏里输入公式, 在编辑栏修改单元格内容]
  function:
    icon: square-function
    label: {en: Insert function, zh: 插入函数}
    intents:
      en: [Insert a function, Browse the list of functions]
      zh: [插入函数, 从函数列表里选一个]
  sum:
    icon: sigma
    label: {en: AutoSum, zh: 自动求和}
    intents:
      en: [Sum the selected numbers, AutoSum this column]
      zh: [对选中的数字求和, 给这一列自动求和]
  currency:
    icon: dollar-sign
    label: {en: Currency, zh: 货币}
    intents:
      en: [Format as currency, Show the numbers as currency]
      zh: [设为货币格式, 把数字显示成金额]
  percent:
    icon: percent
    label: {en: Percent, zh: 百分比}
    intents:
      en: [Format as a percentage, Show the numbers as percentages]
      zh: [设为百分比格式, 把数字显示成百分比]
  more_places:
    icon: decimals-arrow-right
    label: {en: More decimals, zh: 增加小数位}
    intents:
      en: [Add a decimal place, Show more decimal places]
      zh: [增加小数位数, 多显示一位小数]
  fewer_places:
    icon: decimals-arrow-left
    label: {en: Fewer decimals, zh: 减少小数位}
    intents:
      en: [Remove a decimal place, Show fewer decimal places]
      zh: [减少小数位数, 少显示一位小数]
  merge:
    icon: table-cells-merge
    label: {en: Merge cells, zh: 合并单元格}
    intents:
      en: [Merge the selected cells, Merge these cells into one]
      zh: [合并单元格, 把选中的单元格合并]
  wrap:
    icon: text-wrap
    label: {en: Wrap text, zh: 自动换行}
    intents:
      en: [Wrap the text in the cell, Turn on text wrapping]
      zh: [设置自动换行, 让单元格里的文字自动换行]
  borders:
    icon: grid-3x3
    label: {en: Borders, zh: 边框}
    intents:
      en: [Add borders to the cells, Set the cell borders]
      zh: [给单元格加边框, 设置单元格边框]
  ascending:
    icon: arrow-down-a-z
    label: {en: Sort ascending, zh: 升序}
    intents:
      en: [Sort ascending, Sort from smallest to largest]
      zh: [按升序排序, 从小到大排序]
  descending:
    icon: arrow-down-z-a
    label: {en: Sort descending, zh: 降序}
    intents:
      en: [Sort descending, Sort from largest to smallest]
      zh: [按降序排序, 从大到小排序]
  filter:
    icon: funnel
    label: {en: Filter, zh: 筛选}
    intents:
      en: [Filter the data, Add a filter]
      zh: [筛选数据, 添加筛选]
  freeze:
    icon: snowflake
    label: {en: Freeze panes, zh: 冻结窗格}
    intents:
      en: [Freeze the top row, Freeze the panes]
      zh: [冻结首行, 冻结窗格]
  protect:
    icon: lock
    label: {en: Protect sheet, zh: 保护工作表}
    intents:
      en: [Protect this sheet, Password-protect the sheet]
      zh: [保护工作表, 给工作表设置保护]
  recalculate:
    icon: refresh-cw
    label: {en: Recalculate, zh: 重新计算}
    intents:
      en: [Recalculate the formulas, Recalculate the sheet]
      zh: [重新计算公式, 把工作表重新算一遍]
  import:
    icon: database
    label: {en: External data, zh: 外部数据}
    intents:
      en: [Import external data, Get data from a database]
      zh: [导入外部数据, 从数据库获取数据]
  new_sheet:
    icon: plus
    label: {en: New sheet, zh: 新工作表}
    intents:
      en: [Add a new sheet, Insert a worksheet]
      zh: [新建工作表, 添加一个工作表]

tools:
  - {name: {en: File, zh: 文件}, effects: [save, open_file, new_file, print, share]}
  - {name: {en: Clipboard, zh: 剪贴板}, effects: [paste, cut, copy, painter]}
  - {name: {en: Font, zh: 字体}, effects: [font, font_size, bold, italic, underline, strike, text_color, fill, borders]}
  - {name: {en: Alignment, zh: 对齐}, effects: [left, center, right, wrap, merge]}
  - {name: {en: Number, zh: 数字}, effects: [currency, percent, more_places, fewer_places]}
  - {name: {en: Data, zh: 数据}, effects: [sum, filter, ascending, descending, recalculate, import]}
  - {name: {en: Insert, zh: 插入}, effects: [bar_chart, line_chart, pie_chart, picture, hyperlink, symbol]}
  - {name: {en: Review, zh: 审阅}, effects: [find, comment, spelling, freeze, protect]}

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
  - {name: {en: Edit, zh: 编辑}, entries: [undo, redo, "-", cut, copy, paste, "-", {en: Clear, zh: 清除}, find]}
  - name: {en: Insert, zh: 插入}
    entries:
      - {en: Cells, zh: 单元格}
      - "-"
      - bar_chart
      - line_chart
      - pie_chart
      - picture
      - "-"
      - function
      - {en: Named range…, zh: 命名区域…}
  - name: {en: Format, zh: 格式}
    entries:
      - bold
      - italic
      - "-"
      - {en: Conditional rules, zh: 条件规则}
      - {en: Row height…, zh: 行高…}
      - {en: Column width…, zh: 列宽…}
      - merge
  - name: {en: Data, zh: 数据}
    entries:
      - ascending
      - descending
      - filter
      - "-"
      - {en: Remove duplicates, zh: 删除重复项}
      - {en: Validation…, zh: 数据验证…}
      - {en: Pivot table…, zh: 数据透视表…}
      - {en: Macros, zh: 宏}

submenus:
  - name: {en: Recent, zh: 最近使用}
    entries:
      - {en: Today, zh: 今天}
      - {en: Yesterday, zh: 昨天}
      - {en: Last week, zh: 上周}
      - "-"
      - {en: Forget history, zh: 清空记录}
  - {name: {en: Export as, zh: 导出为}, entries: [PDF, CSV, TSV, HTML, "-", {en: Other format…, zh: 其他格式…}]}
  - name: {en: Clear, zh: 清除}
    entries: [{en: Contents, zh: 内容}, {en: Remarks, zh: 备注}, {en: Everything, zh: 全部}]
  - name: {en: Cells, zh: 单元格}
    entries:
      - {en: Row above, zh: 上方插入行}
      - {en: Row below, zh: 下方插入行}
      - {en: Column before, zh: 左侧插入列}
      - {en: Column after, zh: 右侧插入列}
  - name: {en: Conditional rules, zh: 条件规则}
    entries:
      - {en: Greater than…, zh: 大于…}
      - {en: Between…, zh: 介于…}
      - {en: Top ten, zh: 前十项}
      - {en: Color scale, zh: 色阶}
      - "-"
      - {en: Manage rules…, zh: 管理规则…}
  - {name: {en: Macros, zh: 宏}, entries: [{en: Record macro, zh: 录制宏}, {en: Run macro…, zh: 运行宏…}]}
  - name: {en: Workspace, zh: 工作区}
    entries: [{en: Essentials, zh: 基本}, {en: Compact, zh: 紧凑}, {en: Reset workspace, zh: 重置工作区}]

context_menus:
  - entries:
      - cut
      - copy
      - paste
      - "-"
      - {en: Cells, zh: 单元格}
      - {en: Clear, zh: 清除}
      - "-"
      - comment
      - hyperlink
      - {en: Define name…, zh: 定义名称…}

properties:
  - heading: {en: Cell size, zh: 单元格尺寸}
    controls:
      - {kind: number, label: {en: Row height, zh: 行高}, low: 16, high: 40, unit: px}
      - {kind: number, label: {en: Column width, zh: 列宽}, low: 60, high: 180, unit: px}
      - {kind: check, label: {en: Shrink to fit, zh: 缩小以适应}}
  - heading: {en: Placement, zh: 位置}
    controls:
      - kind: select
        label: {en: Vertical, zh: 垂直}
        options: [{en: Top, zh: 靠上}, {en: Middle, zh: 居中}, {en: Bottom, zh: 靠下}]
      - {kind: number, label: {en: Text angle, zh: 文字角度}, low: 0, high: 90, unit: °}
      - {kind: slider, label: {en: Padding, zh: 内边距}}
  - heading: {en: Digits, zh: 数位}
    controls:
      - {kind: number, label: {en: Leading zeros, zh: 前导零}, low: 0, high: 4}
      - {kind: check, label: {en: Thousands mark, zh: 千位分隔}}
      - kind: select
        label: {en: Negatives, zh: 负数}
        options: [{en: In red, zh: 红色}, {en: In brackets, zh: 加括号}, {en: With a sign, zh: 带负号}]
  - heading: {en: Pages, zh: 分页}
    controls:
      - {kind: select, label: {en: Paper, zh: 纸张}, options: [A4, A3, Letter]}
      - kind: select
        label: {en: Orientation, zh: 方向}
        options: [{en: Portrait, zh: 纵向}, {en: Landscape, zh: 横向}]
      - {kind: check, label: {en: Repeat headings, zh: 重复标题行}}

dialogs:
  - heading: {en: Data validation, zh: 数据验证}
    controls:
      - kind: select
        label: {en: Allow, zh: 允许}
        options: [{en: Whole numbers, zh: 整数}, {en: Dates, zh: 日期}, {en: A list, zh: 序列}]
      - {kind: field, label: {en: Minimum, zh: 最小值}}
      - {kind: field, label: {en: Maximum, zh: 最大值}}
      - kind: checks
        label: {en: Options, zh: 选项}
        options: [{en: Ignore blanks, zh: 忽略空值}, {en: Warn on bad input, zh: 输入无效时警告}]
      - {kind: submit, label: {en: Apply rule, zh: 应用规则}}
  - heading: {en: Split into columns, zh: 分列}
    controls:
      - kind: radios
        label: {en: Separator, zh: 分隔符}
        options: [{en: Comma, zh: 逗号}, {en: Semicolon, zh: 分号}, {en: Space, zh: 空格}, {en: Tab, zh: 制表符}]
      - {kind: field, label: {en: Destination, zh: 目标区域}}
      - {kind: switch, label: {en: Trim spaces, zh: 去除首尾空格}}
      - {kind: submit, label: {en: Split, zh: 拆分}}

tables:
  # `values` is a typical amount for money, the lowest and highest for a count, and the choices for a word.
  columns:
    - {heading: {en: Revenue, zh: 收入}, kind: money, values: [9000]}
    - {heading: {en: Cost, zh: 成本}, kind: money, values: [4000]}
    - {heading: {en: Unit price, zh: 单价}, kind: money, values: [60]}
    - {heading: {en: Budget, zh: 预算}, kind: money, values: [20000]}
    - {heading: {en: Units sold, zh: 销量}, kind: count, values: [20, 9000]}
    - {heading: {en: Visits, zh: 访问量}, kind: count, values: [100, 90000]}
    - {heading: {en: Hours, zh: 工时}, kind: count, values: [8, 900]}
    - {heading: {en: Returns, zh: 退货数}, kind: count, values: [2, 400]}
    - {heading: {en: Margin, zh: 毛利率}, kind: share, values: []}
    - {heading: {en: Progress, zh: 完成率}, kind: share, values: []}
    - {heading: {en: Due date, zh: 截止日期}, kind: date, values: []}
    - {heading: {en: Last contact, zh: 最近联系}, kind: date, values: []}
    - heading: {en: Region, zh: 地区}
      kind: word
      values: [{en: North, zh: 华北}, {en: South, zh: 华南}, {en: East, zh: 华东}, {en: West, zh: 西部}]
    - heading: {en: Stage, zh: 阶段}
      kind: word
      values: [{en: Lead, zh: 线索}, {en: Quoted, zh: 已报价}, {en: Won, zh: 已成交}, {en: Lost, zh: 已流失}]
    - heading: {en: Channel, zh: 渠道}
      kind: word
      values: [{en: Online, zh: 线上}, {en: Retail, zh: 门店}, {en: Partner, zh: 代理}]
    - heading: {en: Priority, zh: 优先级}
      kind: word
      values: [{en: High, zh: 高}, {en: Medium, zh: 中}, {en: Low, zh: 低}]

  workbooks:
    - {en: "{} sales", zh: "{}销售台账"}
    - {en: "{} sales by owner", zh: "{}个人业绩"}
    - {en: "{} account tracker", zh: "{}客户跟进表"}
    - {en: "{} sales review", zh: "{}销售复盘"}

  sheets:
    - {en: Summary, zh: 汇总}
    - {en: Pipeline, zh: 商机}
    - {en: Forecast, zh: 预测}
    - {en: Raw figures, zh: 原始数字}
    - {en: First quarter, zh: 一季度}
    - {en: Second quarter, zh: 二季度}
    - {en: Lookup lists, zh: 对照表}
    - {en: Assumptions, zh: 假设}

  # `series` names the lines of a chart, or the parts of a ring.
