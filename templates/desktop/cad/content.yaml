layouts: [plan, drafting, model]

effects:
  spline:
    icon: spline
    label: {en: Spline, zh: 样条曲线}
    intents:
      en: [Draw a spline, Draw a smooth curve through points]
      zh: [画样条曲线, 画一条平滑的曲线]
  arc:
    icon: drafting-compass
    label: {en: Arc, zh: 圆弧}
    intents:
      en: [Draw an arc, Use the arc tool]
      zh: [画一段圆弧, 切换到圆弧工具]
  measure:
    icon: ruler
    label: {en: Measure, zh: 测量}
    intents:
      en: [Measure a distance, Measure this edge]
      zh: [测量距离, 量一下这条边的长度]
  trim:
    icon: scissors
    label: {en: Trim, zh: 修剪}
    intents:
      en: [Trim a line, Trim the extra length off this line]
      zh: [修剪线段, 把多出来的线修剪掉]
  rub_out:
    icon: eraser
    label: {en: Erase, zh: 删除对象}
    intents:
      en: [Erase part of the drawing, Erase these lines]
      zh: [擦除图上的对象, 擦掉这几条线]
  cube:
    icon: package
    label: {en: Box, zh: 长方体}
    intents:
      en: [Create a box, Add a cube]
      zh: [创建长方体, 建一个立方体]
  cylinder:
    icon: cylinder
    label: {en: Cylinder, zh: 圆柱体}
    intents:
      en: [Create a cylinder, Add a cylinder]
      zh: [创建圆柱体, 建一个圆柱]
  cone:
    icon: cone
    label: {en: Cone, zh: 圆锥体}
    intents:
      en: [Create a cone, Add a cone]
      zh: [创建圆锥体, 建一个圆锥]
  pyramid:
    icon: pyramid
    label: {en: Pyramid, zh: 棱锥体}
    intents:
      en: [Create a pyramid, Add a pyramid]
      zh: [创建棱锥体, 建一个棱锥]
  torus:
    icon: torus
    label: {en: Torus, zh: 圆环体}
    intents:
      en: [Create a torus, Add a torus]
      zh: [创建圆环体, 建一个圆环体]
  orbit:
    icon: rotate-3d
    label: {en: Orbit, zh: 动态观察}
    intents:
      en: [Orbit around the model, Rotate the 3D view]
      zh: [旋转查看模型, 旋转三维视角]
  home_view:
    icon: house
    label: {en: Home view, zh: 主视图}
    intents:
      en: [Return to the home view, Reset the camera]
      zh: [回到主视图, 恢复初始视角]
  lighting:
    icon: sun
    label: {en: Lighting, zh: 光照}
    intents:
      en: [Adjust the lighting, Set up the lighting]
      zh: [调整光照, 设置光照方向]
  origin:
    icon: axis-3d
    label: {en: Coordinate system, zh: 坐标系}
    intents:
      en: [Set the coordinate system, Redefine the origin]
      zh: [设置坐标系, 重新定义坐标原点]
  isolate:
    icon: eye
    label: {en: Visibility, zh: 可见性}
    intents:
      en: ["Hide the {item} part", "Hide {item} in the view"]
      zh: ["隐藏零件{item}", "把{item}隐藏起来"]
  locate:
    icon: locate-fixed
    label: {en: Locate, zh: 定位}
    intents:
      en: ["Locate {item} in the view", "Center the view on {item}"]
      zh: ["在图上找到{item}", "把视图对准{item}"]
  drop_part:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: ["Delete the {item} part", "Remove {item} from the assembly"]
      zh: ["删除零件{item}", "把{item}从装配体里删掉"]
  command:
    icon: terminal
    label: {en: Command line, zh: 命令行}
    intents:
      en: [Type a command, Type in some coordinates]
      zh: [输入命令, 在命令行里输入坐标]

tools:
  - {name: {en: Draw, zh: 绘图}, effects: [line, spline, arc, ellipse, rectangle, polygon, text_tool, fill, measure]}
  - {name: {en: Modify, zh: 修改}, effects: [move, scale, turn_left, turn_right, flip_across, flip_down, trim, rub_out]}
  - {name: {en: File, zh: 文件}, effects: [new_file, open_file, print, share]}
  - {name: {en: Solids, zh: 实体}, effects: [cube, cylinder, cone, pyramid, torus]}
  - {name: {en: Navigate, zh: 导航}, effects: [pointer, pan, orbit, home_view, lighting]}
  - {name: {en: Align, zh: 对齐}, effects: [edges_left, edges_right, edges_top, edges_bottom]}
  - {name: {en: Insert, zh: 插入}, effects: [table, picture, symbol, comment]}
  - {name: {en: Clipboard, zh: 剪贴板}, effects: [paste, copy, painter]}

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
      - {en: Purge unused, zh: 清理未用项}
      - print
  - name: {en: Edit, zh: 编辑}
    entries: [undo, redo, "-", copy, paste, rub_out, "-", {en: Select similar, zh: 选择类似对象}, {en: Macros, zh: 宏}]
  - name: {en: View, zh: 视图}
    entries: [{en: Viewpoint, zh: 视点}, {en: Shading, zh: 着色}, "-", orbit, pan, {en: Regenerate, zh: 重生成}]
  - name: {en: Draw, zh: 绘图}
    entries: [line, spline, arc, ellipse, rectangle, polygon, "-", {en: Construction point, zh: 构造点}]
  - name: {en: Modify, zh: 修改}
    entries:
      - move
      - scale
      - trim
      - "-"
      - {en: Array, zh: 阵列}
      - {en: Offset…, zh: 偏移…}
      - {en: Fillet…, zh: 圆角…}
      - {en: Chamfer…, zh: 倒角…}
      - {en: Explode, zh: 分解}

submenus:
  - name: {en: Recent, zh: 最近使用}
    entries:
      - {en: Today, zh: 今天}
      - {en: Yesterday, zh: 昨天}
      - {en: Last week, zh: 上周}
      - "-"
      - {en: Forget history, zh: 清空记录}
  - {name: {en: Export as, zh: 导出为}, entries: [DXF, STEP, STL, PDF, "-", {en: Other format…, zh: 其他格式…}]}
  - name: {en: Viewpoint, zh: 视点}
    entries:
      - {en: From above, zh: 俯视}
      - {en: From the front, zh: 前视}
      - {en: From the left, zh: 左视}
      - {en: Isometric, zh: 等轴测}
  - name: {en: Shading, zh: 着色}
    entries: [{en: Wireframe, zh: 线框}, {en: Hidden lines, zh: 消隐}, {en: Shaded, zh: 着色面}, {en: X-ray, zh: 透视}]
  - name: {en: Array, zh: 阵列}
    entries: [{en: In rows…, zh: 矩形阵列…}, {en: Round a center…, zh: 环形阵列…}, {en: Along a path…, zh: 路径阵列…}]
  - {name: {en: Macros, zh: 宏}, entries: [{en: Record macro, zh: 录制宏}, {en: Run macro…, zh: 运行宏…}]}
  - name: {en: Workspace, zh: 工作区}
    entries: [{en: Essentials, zh: 基本}, {en: Compact, zh: 紧凑}, {en: Reset workspace, zh: 重置工作区}]

context_menus:
  - entries:
      - {en: Repeat last, zh: 重复上次}
      - "-"
      - move
      - scale
      - copy
      - rub_out
      - "-"
      - {en: Array, zh: 阵列}
      - {en: Select similar, zh: 选择类似对象}
      - {en: Viewpoint, zh: 视点}

properties:
  - heading: {en: General, zh: 常规}
    controls:
      - {kind: select, label: {en: Line type, zh: 线型}, options: [{en: Continuous, zh: 连续}]}
      - {kind: select, label: {en: Line weight, zh: 线宽}, options: [0.18 mm, 0.35 mm, 0.50 mm]}
      - {kind: slider, label: {en: Transparency, zh: 透明度}, options: [0]}
  - heading: {en: Drawing limits, zh: 图形界限}
    controls:
      - {kind: number, label: {en: Start X, zh: 起点 X}, options: [0]}
      - {kind: number, label: {en: Start Y, zh: 起点 Y}, options: [0]}
      - {kind: number, label: {en: End X, zh: 终点 X}, key: right}
      - {kind: number, label: {en: End Y, zh: 终点 Y}, key: top}
      - {kind: number, label: {en: Elevation, zh: 标高}, options: [0], unit: mm}
  - heading: {en: Constraints, zh: 约束}
    controls:
      - {kind: check, label: {en: Parallel, zh: 平行}}
      - {kind: check, label: {en: Tangent, zh: 相切}}
      - {kind: check, label: {en: Equal, zh: 相等}}
  - heading: {en: Dimension style, zh: 标注样式}
    controls:
      - {kind: select, label: {en: Arrowheads, zh: 箭头}, options: [{en: Ticks, zh: 斜线}]}
      - {kind: select, label: {en: Precision, zh: 精度}, options: [1]}
      - {kind: number, label: {en: Figure height, zh: 字高}, options: [2.5, 3.5, 5], unit: mm}
  - heading: {en: Plotting, zh: 出图}
    controls:
      - {kind: select, label: {en: Sheet, zh: 图幅}, options: [A1, A2]}
      - {kind: select, label: {en: Ratio, zh: 比例}, key: ratio}
      - {kind: check, label: {en: In black only, zh: 单色输出}}

dialogs:
  - heading: {en: Circular array, zh: 环形阵列}
    controls:
      - {kind: field, label: {en: Copies, zh: 项目数}}
      - {kind: field, label: {en: Angle to cover, zh: 填充角度}, hint: 360}
      - kind: checks
        label: {en: Options, zh: 选项}
        options: [{en: Keep upright, zh: 保持方向}, {en: Stay associated, zh: 保持关联}]
      - {kind: submit, label: {en: Create, zh: 创建}}
  - heading: {en: Drawing units, zh: 图形单位}
    controls:
      - kind: select
        label: {en: Length, zh: 长度}
        options: [{en: Meters, zh: 米}, {en: Inches, zh: 英寸}, {en: Feet, zh: 英尺}]
      - kind: radios
        label: {en: Angles, zh: 角度}
        options: [{en: Degrees, zh: 度}, {en: Radians, zh: 弧度}, {en: Grads, zh: 百分度}]
      - {kind: switch, label: {en: Convert existing objects, zh: 换算已有对象}}
      - {kind: submit, label: {en: Apply, zh: 应用}}

toasts:
  - {en: Drawing regenerated, zh: 图形已重生成}
  - {en: Audit found 0 errors, zh: 核查完成，发现0个错误}
  - {en: Plot job sent to the queue, zh: 打印作业已提交}

tables:
  program_names:
    - {en: "{brand} CAD {year}", zh: "{brand}CAD {year}"}
    - {en: "DraftMarten Pro {year}", zh: "绘貂CAD {year} 专业版"}
    - {en: "Solidra {version} (64-bit)", zh: "Solidra {version}（64位）"}
    - {en: "Axonix Designer {year}", zh: "轴测设计 {year} 教育版"}

  status_notes:
    - {en: ORTHO, zh: 正交}
    - {en: POLAR, zh: 极轴}
    - {en: OSNAP, zh: 对象捕捉}
    - {en: "{n} entities", zh: "{n} 个图元"}
    - {en: "UCS: World", zh: UCS：世界}

  undoable:
    - {en: 14 unused layers purged, zh: 已清理14个未使用的图层}
    - {en: 3 duplicate lines removed, zh: 已删除3条重复线段}

  # The layers that a drawing uses: its colour variable, its name and its colour.
  plan_pens:
    - {variable: outlines, name: {en: Walls, zh: 墙体}, color: currentColor}
    - {variable: dimensions, name: {en: Dimensions, zh: 尺寸标注}, color: "#d9534f"}
    - {variable: openings, name: {en: Openings, zh: 洞口}, color: "#d9822b"}
    - {variable: furniture, name: {en: Furniture, zh: 家具}, color: "#1f9bb3"}

  part_pens:
    - {variable: outlines, name: {en: Outlines, zh: 轮廓线}, color: currentColor}
    - {variable: dimensions, name: {en: Dimensions, zh: 尺寸标注}, color: "#2f8fdc"}
    - {variable: centers, name: {en: Center lines, zh: 中心线}, color: "#d9534f"}
    - {variable: hidden, name: {en: Hidden edges, zh: 隐藏线}, color: "#d9822b"}
    - {variable: construction, name: {en: Construction, zh: 辅助线}, color: "#2f9e6e"}

  layers:
    - {en: Hatching, zh: 剖面线}
    - {en: Title block, zh: 标题栏}
    - {en: Annotations, zh: 注释}
    - {en: Section cuts, zh: 剖切线}
    - {en: Fixings, zh: 紧固件}
    - {en: Revisions, zh: 修订云线}
    - {en: Clearances, zh: 净空}
    - {en: Viewports, zh: 视口}
    - {en: Border, zh: 图框}
    - {en: Datums, zh: 基准}

  plan_layers:
    - {en: Services, zh: 管线}
    - {en: Wiring, zh: 电气}
    - {en: Drainage, zh: 排水}
    - {en: Insulation, zh: 保温层}
    - {en: Steelwork, zh: 钢结构}
    - {en: Finishes, zh: 饰面}
    - {en: Survey points, zh: 测量点}
    - {en: Existing work, zh: 原有部分}
    - {en: Demolition, zh: 拆除部分}
    - {en: Ceilings, zh: 吊顶}
    - {en: Sprinklers, zh: 喷淋}
    - {en: Ductwork, zh: 风管}

  part_layers:
    - {en: Tolerances, zh: 公差}
    - {en: Threads, zh: 螺纹}
    - {en: Welds, zh: 焊缝}
    - {en: Surface finish, zh: 表面粗糙度}
    - {en: Balloons, zh: 零件序号}
    - {en: Tool paths, zh: 刀路}
    - {en: Stock outline, zh: 毛坯轮廓}
    - {en: Fixtures, zh: 夹具}
    - {en: Inspection, zh: 检验标记}
    - {en: Heat treatment, zh: 热处理}
    - {en: Detail views, zh: 局部放大图}

  buildings:
    - {en: Library annex, zh: 图书馆新馆}
    - {en: Clinic extension, zh: 诊所扩建}
    - {en: "Town hall, level 2", zh: 市政厅二层}
    - {en: Riverside offices, zh: 滨河办公楼}
    - {en: Language school, zh: 语言学校}
    - {en: Community center, zh: 社区中心}
    - {en: Research wing, zh: 科研楼}
    - {en: Harbor office, zh: 港务楼}

  rooms:
    - {en: Reception, zh: 接待室}
    - {en: Meeting room, zh: 会议室}
    - {en: Office, zh: 办公室}
    - {en: Studio, zh: 工作室}
    - {en: Lounge, zh: 休息室}
    - {en: Archive, zh: 档案室}
    - {en: Pantry, zh: 茶水间}
    - {en: Reading room, zh: 阅览室}
    - {en: Classroom, zh: 教室}
    - {en: Mail room, zh: 收发室}
    - {en: Workroom, zh: 操作间}
    - {en: Accounts, zh: 财务室}
    - {en: Manager, zh: 经理室}
    - {en: Interviews, zh: 洽谈室}
    - {en: Quiet room, zh: 静音室}
    - {en: Staff room, zh: 员工室}
    - {en: Print room, zh: 文印室}
    - {en: Waiting area, zh: 等候区}

  features:
    - name: {en: Drive gear, zh: 主动齿轮}
      children:
        - {en: Blank sketch, zh: 毛坯草图}
        - {en: Tooth profile, zh: 齿形}
        - {en: Tooth pattern, zh: 齿阵列}
        - {en: Center bore, zh: 中心孔}
        - {en: Bolt circle, zh: 螺栓圆}
    - name: {en: Main shaft, zh: 主轴}
      children:
        - {en: Revolve, zh: 旋转体}
        - {en: Keyway, zh: 键槽}
        - {en: End thread, zh: 端部螺纹}
        - {en: Relief groove, zh: 退刀槽}
    - name: {en: Housing, zh: 箱体}
      children:
        - {en: Base plate, zh: 底板}
        - {en: Shell, zh: 抽壳}
        - {en: Ribs, zh: 加强筋}
        - {en: Drain hole, zh: 放油孔}
        - {en: Draft, zh: 拔模}
    - name: {en: Cover, zh: 端盖}
      children: [{en: Flange, zh: 法兰}, {en: Seal seat, zh: 密封槽}, {en: Counterbores, zh: 沉头孔}]
    - name: {en: Bracket, zh: 支架}
      children: [{en: Web, zh: 腹板}, {en: Bend, zh: 折弯}, {en: Slots, zh: 长圆孔}, {en: Gusset, zh: 角撑}]
    - name: {en: References, zh: 参考几何}
      children:
        - {en: Top plane, zh: 上视基准面}
        - {en: Front plane, zh: 前视基准面}
        - {en: Side plane, zh: 侧视基准面}
        - {en: Main axis, zh: 主轴线}
    - name: {en: Mates, zh: 配合}
      children:
        - {en: Concentric, zh: 同心}
        - {en: Flush faces, zh: 面平齐}
        - {en: Gear ratio, zh: 传动比}
        - {en: End float, zh: 轴向间隙}

  blocks:
    - name: {en: Seating, zh: 座椅}
      children: [{en: Armchair, zh: 扶手椅}, {en: Sofa, zh: 沙发}, {en: Stool, zh: 凳子}, {en: Bench, zh: 长椅}]
    - {name: {en: Kitchen, zh: 厨房}, children: [{en: Sink, zh: 水槽}, {en: Cooker, zh: 灶台}, {en: Fridge, zh: 冰箱}]}
    - name: {en: Bathroom, zh: 卫浴}
      children: [{en: Shower, zh: 淋浴间}, {en: Basin, zh: 洗手盆}, {en: Bathtub, zh: 浴缸}]
    - name: {en: Doors, zh: 门}
      children: [{en: Single leaf, zh: 单开门}, {en: Sliding, zh: 推拉门}, {en: Revolving, zh: 旋转门}]
    - name: {en: Planting, zh: 绿植}
      children: [{en: Shrub, zh: 灌木}, {en: Hedge, zh: 绿篱}, {en: Planter, zh: 花箱}]

  parts:
    - {name: {en: Hex bolt, zh: 六角螺栓}, material: {en: Steel, zh: 钢}, grams: 24, price: 0.35, most: 32}
    - {name: {en: Lock washer, zh: 防松垫圈}, material: {en: Steel, zh: 钢}, grams: 1.6, price: 0.08, most: 32}
    - name: {en: Ball bearing, zh: 滚珠轴承}
      material: {en: Chrome steel, zh: 轴承钢}
      grams: 110
      price: 6
      most: 4
    - {name: {en: Spacer, zh: 隔套}, material: {en: Aluminum, zh: 铝}, grams: 14, price: 1.2, most: 8}
    - {name: {en: Dowel pin, zh: 定位销}, material: {en: Steel, zh: 钢}, grams: 7, price: 0.4, most: 6}
    - {name: {en: Circlip, zh: 卡簧}, material: {en: Spring steel, zh: 弹簧钢}, grams: 2, price: 0.15, most: 6}
    - {name: {en: Oil seal, zh: 油封}, material: {en: Nitrile, zh: 丁腈橡胶}, grams: 12, price: 2.4, most: 4}
    - {name: {en: Shaft key, zh: 平键}, material: {en: Steel, zh: 钢}, grams: 13, price: 0.6, most: 3}
    - name: {en: Grub screw, zh: 紧定螺钉}
      material: {en: Stainless, zh: 不锈钢}
      grams: 1.4
      price: 0.12
      most: 8
    - {name: {en: Bushing, zh: 衬套}, material: {en: Bronze, zh: 青铜}, grams: 38, price: 3.5, most: 6}
    - {name: {en: Shim, zh: 调整垫片}, material: {en: Brass, zh: 黄铜}, grams: 0.9, price: 0.3, most: 10}
    - {name: {en: Housing, zh: 壳体}, material: {en: Cast iron, zh: 铸铁}, grams: 2600, price: 48, most: 1}
    - {name: {en: End cap, zh: 端盖}, material: {en: Aluminum, zh: 铝}, grams: 180, price: 9, most: 2}
    - {name: {en: Drive shaft, zh: 传动轴}, material: {en: Steel, zh: 钢}, grams: 870, price: 22, most: 2}
    - {name: {en: O-ring, zh: O形圈}, material: {en: Nitrile, zh: 丁腈橡胶}, grams: 0.8, price: 0.1, most: 8}
    - {name: {en: Grease nipple, zh: 油嘴}, material: {en: Brass, zh: 黄铜}, grams: 5, price: 0.5, most: 4}
    - {name: {en: Lock nut, zh: 锁紧螺母}, material: {en: Steel, zh: 钢}, grams: 6, price: 0.14, most: 24}
    - {name: {en: Wear strip, zh: 耐磨条}, material: {en: Nylon, zh: 尼龙}, grams: 46, price: 2.8, most: 6}

  assemblies:
    - {en: Gearbox, zh: 齿轮箱}
    - {en: Winch, zh: 绞盘}
    - {en: Pump drive, zh: 泵传动}
    - {en: Hoist, zh: 起重机构}
    - {en: Turntable, zh: 转台}
    - {en: Conveyor, zh: 输送机}

