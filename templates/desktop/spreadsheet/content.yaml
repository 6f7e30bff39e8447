layouts: [ribbon, sidebar, charts]
shared_between_splits: [columns]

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
      - {kind: number, label: {en: Row height, zh: 行高}, key: height, unit: px}
      - {kind: number, label: {en: Column width, zh: 列宽}, key: width, unit: px}
      - {kind: check, label: {en: Shrink to fit, zh: 缩小以适应}}
  - heading: {en: Placement, zh: 位置}
    controls:
      - {kind: select, label: {en: Vertical, zh: 垂直}, options: [{en: Middle, zh: 居中}]}
      - {kind: number, label: {en: Text angle, zh: 文字角度}, options: [0], unit: °}
      - {kind: slider, label: {en: Padding, zh: 内边距}, options: [10, 15]}
  - heading: {en: Digits, zh: 数位}
    controls:
      - {kind: number, label: {en: Leading zeros, zh: 前导零}, options: [0]}
      - {kind: check, label: {en: Thousands mark, zh: 千位分隔}, options: [1]}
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

toasts:
  - {en: Recalculated 3 sheets, zh: 已重新计算3个工作表}
  - {en: Links to other workbooks updated, zh: 外部链接已更新}

tables:
  program_names:
    - {en: "Gridwell {year}", zh: "格泉表格 {year}"}
    - {en: "{brand} Sheets", zh: "{brand}表格"}
    - "Tabulon {version}"
    - {en: Cellwright Pro, zh: 格匠表格 专业版}

  status_notes:
    - {en: NUM, zh: 数字}
    - {en: Default style, zh: 默认样式}
    - {en: Saved, zh: 已保存}
    - {en: English (US), zh: 中文（简体）}
    - {en: Macros off, zh: 宏已禁用}

  undoable:
    - {en: 4 duplicate rows removed, zh: 已删除4行重复值}
    - {en: 12 cells replaced, zh: 已替换12个单元格}

  # The rows of a workbook are people, or numbers that begin with its `prefix`.
  workbooks:
    - book: sales
      name: {en: "{} sales by owner", zh: "{}个人业绩"}
      first: {en: Owner, zh: 负责人}
      prefix: ""
      sheets:
        - {en: Summary, zh: 汇总}
        - {en: Pipeline, zh: 商机}
        - {en: Forecast, zh: 预测}
        - {en: Q1, zh: 一季度}
        - {en: Q2, zh: 二季度}
        - {en: Lookups, zh: 对照表}
    - book: stock
      name: {en: "{} stock count", zh: "{}库存盘点表"}
      first: {en: SKU, zh: 货号}
      prefix: "A"
      sheets:
        - {en: Count, zh: 盘点}
        - {en: Reorders, zh: 补货}
        - {en: Suppliers, zh: 供应商}
        - {en: Write-offs, zh: 报损}
        - {en: Bins, zh: 库位}
        - Sheet3
    - book: payroll
      name: {en: "{} payroll (draft)", zh: "{}工资表（待核）"}
      first: {en: Employee, zh: 姓名}
      prefix: ""
      sheets:
        - {en: Payroll, zh: 工资}
        - {en: Overtime, zh: 加班}
        - {en: Leavers, zh: 离职}
        - {en: Rates, zh: 标准}
        - {en: Bank file, zh: 代发}
        - {en: Notes, zh: 备注}
    - book: orders
      name: {en: "{} orders export", zh: "{}订单导出"}
      first: {en: Order, zh: 订单号}
      prefix: "SO"
      sheets:
        - {en: Orders, zh: 订单}
        - {en: Refunds, zh: 退款}
        - {en: Pivot, zh: 透视表}
        - {en: Carriers, zh: 物流}
        - Sheet1
        - {en: Old, zh: 旧数据}
    - book: marks
      name: {en: Year 9 marks, zh: 九年级期中成绩}
      first: {en: Student, zh: 学生}
      prefix: ""
      sheets:
        - {en: Autumn, zh: 期中}
        - {en: Spring, zh: 期末}
        - {en: Absences, zh: 考勤}
        - {en: Resits, zh: 补考}
        - {en: Averages, zh: 平均分}
        - {en: Seating, zh: 座位表}
    - book: fleet
      name: {en: "{} fleet costs", zh: "{}车辆费用台账"}
      first: {en: Vehicle, zh: 车辆编号}
      prefix: "V"
      sheets:
        - {en: Fleet, zh: 车辆}
        - {en: Fuel, zh: 加油}
        - {en: Repairs, zh: 维修}
        - {en: Drivers, zh: 司机}
        - {en: Insurance, zh: 保险}
        - {en: Tolls, zh: 过路费}

  # `values` is a typical amount for money, the lowest and highest for a count, and the choices for a word.
  columns:
    - book: sales
      heading: {en: Region, zh: 地区}
      kind: word
      values: [{en: North, zh: 华北}, {en: South, zh: 华南}, {en: East, zh: 华东}, {en: West, zh: 西部}]
    - book: sales
      heading: {en: Channel, zh: 渠道}
      kind: word
      values: [{en: Online, zh: 线上}, {en: Retail, zh: 门店}, {en: Partner, zh: 代理}]
    - {book: sales, heading: {en: Leads, zh: 线索数}, kind: count, values: [80, 400]}
    - {book: sales, heading: {en: Deals won, zh: 成交数}, kind: count, values: [4, 70]}
    - {book: sales, heading: {en: Revenue, zh: 收入}, kind: money, values: [9000]}
    - {book: sales, heading: {en: Target, zh: 目标}, kind: money, values: [12000]}
    - {book: sales, heading: {en: Commission, zh: 提成}, kind: money, values: [500]}
    - {book: sales, heading: {en: Margin, zh: 毛利率}, kind: share, values: []}
    - {book: sales, heading: {en: Last contact, zh: 最近联系}, kind: date, values: []}
    - book: stock
      heading: {en: Category, zh: 类别}
      kind: word
      values: [{en: Fixings, zh: 紧固件}, {en: Cable, zh: 线缆}, {en: Paint, zh: 涂料}, {en: Tools, zh: 工具}]
    - {book: stock, heading: {en: Aisle, zh: 库区}, kind: word, values: [A1, A2, B1, B4, C2]}
    - book: stock
      heading: {en: Unit, zh: 单位}
      kind: word
      values: [{en: each, zh: 个}, {en: box, zh: 箱}, {en: pack, zh: 包}]
    - {book: stock, heading: {en: On hand, zh: 结存}, kind: count, values: [0, 900]}
    - {book: stock, heading: {en: Reserved, zh: 已锁定}, kind: count, values: [0, 40]}
    - {book: stock, heading: {en: Reorder at, zh: 安全库存}, kind: count, values: [20, 150]}
    - {book: stock, heading: {en: Unit cost, zh: 单价}, kind: money, values: [24]}
    - {book: stock, heading: {en: Sell-through, zh: 动销率}, kind: share, values: []}
    - {book: stock, heading: {en: Counted on, zh: 盘点日期}, kind: date, values: []}
    - book: payroll
      heading: {en: Team, zh: 部门}
      kind: word
      values: [{en: Support, zh: 客服}, {en: Finance, zh: 财务}, {en: Stores, zh: 仓储}, {en: Sales, zh: 销售}]
    - {book: payroll, heading: {en: Grade, zh: 职级}, kind: word, values: [P3, P4, P5, M1]}
    - {book: payroll, heading: {en: Days worked, zh: 出勤天数}, kind: count, values: [17, 23]}
    - {book: payroll, heading: {en: Overtime (h), zh: 加班小时}, kind: count, values: [0, 26]}
    - {book: payroll, heading: {en: Base pay, zh: 基本工资}, kind: money, values: [2600]}
    - {book: payroll, heading: {en: Allowance, zh: 补贴}, kind: money, values: [180]}
    - {book: payroll, heading: {en: Pension, zh: 社保}, kind: money, values: [210]}
    - {book: payroll, heading: {en: Tax, zh: 个税}, kind: money, values: [260]}
    - {book: payroll, heading: {en: Reviewed, zh: 调薪日期}, kind: date, values: []}
    - {book: orders, heading: {en: Placed, zh: 下单日期}, kind: date, values: []}
    - book: orders
      heading: {en: Status, zh: 状态}
      kind: word
      values: [{en: Shipped, zh: 已发货}, {en: Shipped, zh: 已发货}, {en: Packing, zh: 待发货}, {en: Refunded, zh: 已退款}]
    - book: orders
      heading: {en: Payment, zh: 支付方式}
      kind: word
      values: [{en: Card, zh: 银行卡}, {en: Transfer, zh: 转账}, {en: Voucher, zh: 代金券}]
    - book: orders
      heading: {en: Service, zh: 配送}
      kind: word
      values: [{en: Standard, zh: 普通}, {en: Express, zh: 加急}, {en: Pickup, zh: 自提}]
    - {book: orders, heading: {en: Items, zh: 件数}, kind: count, values: [1, 12]}
    - {book: orders, heading: {en: Weight (g), zh: 重量（克）}, kind: count, values: [120, 9000]}
    - {book: orders, heading: {en: Subtotal, zh: 商品金额}, kind: money, values: [140]}
    - {book: orders, heading: {en: Postage, zh: 运费}, kind: money, values: [6]}
    - {book: orders, heading: {en: VAT, zh: 税额}, kind: money, values: [14]}
    - book: marks
      heading: {en: Class, zh: 班级}
      kind: word
      values: [{en: 9A, zh: 1班}, {en: 9B, zh: 2班}, {en: 9C, zh: 3班}]
    - {book: marks, heading: {en: English, zh: 语文}, kind: count, values: [48, 98]}
    - {book: marks, heading: {en: Maths, zh: 数学}, kind: count, values: [35, 100]}
    - {book: marks, heading: {en: French, zh: 英语}, kind: count, values: [40, 99]}
    - {book: marks, heading: {en: Physics, zh: 物理}, kind: count, values: [38, 98]}
    - {book: marks, heading: {en: Chemistry, zh: 化学}, kind: count, values: [42, 99]}
    - {book: marks, heading: {en: History, zh: 历史}, kind: count, values: [50, 96]}
    - {book: marks, heading: {en: Days absent, zh: 缺勤天数}, kind: count, values: [0, 6]}
    - {book: marks, heading: {en: Homework, zh: 作业}, kind: word, values: [A, A, B, B, C]}
    - book: fleet
      heading: {en: Type, zh: 车型}
      kind: word
      values: [{en: Van, zh: 面包车}, {en: Car, zh: 轿车}, {en: Truck, zh: 货车}]
    - book: fleet
      heading: {en: Depot, zh: 车队}
      kind: word
      values: [{en: Central, zh: 总部}, {en: Airport, zh: 机场}, {en: Docks, zh: 港区}]
    - {book: fleet, heading: {en: Odometer, zh: 总里程}, kind: count, values: [9000, 190000]}
    - {book: fleet, heading: {en: Trips, zh: 出车次数}, kind: count, values: [6, 120]}
    - {book: fleet, heading: {en: Fuel, zh: 油费}, kind: money, values: [420]}
    - {book: fleet, heading: {en: Repairs, zh: 维修费}, kind: money, values: [260]}
    - {book: fleet, heading: {en: Insurance, zh: 保险费}, kind: money, values: [90]}
    - {book: fleet, heading: {en: Utilisation, zh: 利用率}, kind: share, values: []}
    - {book: fleet, heading: {en: Last service, zh: 上次保养}, kind: date, values: []}
