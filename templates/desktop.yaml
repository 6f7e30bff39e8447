# Content that every desktop archetype has, unless its own file has a section or table of the same name.

effects:
  minimize:
    icon: minus
    label: {en: Minimize, zh: 最小化}
    intents:
      en: [Minimize the window, Minimize this app]
      zh: [最小化窗口, 把窗口最小化]
  resize_window:
    icon: square
    label: {en: Maximize, zh: 最大化}
    intents:
      en: [Maximize the window, Maximize this app]
      zh: [最大化窗口, 把窗口最大化]
  close_window:
    icon: x
    label: {en: Quit, zh: 退出程序}
    intents:
      en: [Quit the application, Exit this program]
      zh: [退出程序, 关闭整个应用]
  minimize_named:
    icon: minus
    label: {en: Minimize, zh: 最小化}
    intents:
      en: ["Minimize the {item} window", "Minimize {item}"]
      zh: ["最小化{item}窗口", "把{item}窗口最小化"]
  resize_named:
    icon: square
    label: {en: Maximize, zh: 最大化}
    intents:
      en: ["Maximize the {item} window", "Maximize {item}"]
      zh: ["最大化{item}窗口", "把{item}窗口最大化"]
  close_named:
    icon: x
    label: {en: Close window, zh: 关闭窗口}
    intents:
      en: ["Close the {item} window", "Close {item}"]
      zh: ["关闭{item}窗口", "把{item}窗口关掉"]
  launcher:
    icon: layout-grid
    label: {en: Applications, zh: 应用程序}
    intents:
      en: [Open the app launcher, Show all installed apps]
      zh: [打开应用启动器, 查看电脑上的所有应用]
  start_mail:
    icon: mail
    label: {en: Mail, zh: 邮件}
    intents:
      en: [Open the mail app, Launch my email client]
      zh: [打开邮件应用, 打开邮箱]
  start_calendar:
    icon: calendar
    label: {en: Calendar, zh: 日历}
    intents:
      en: [Open the calendar app, Launch the calendar]
      zh: [打开日历应用, 启动日历]
  start_music:
    icon: headphones
    label: {en: Listen, zh: 听歌}
    intents:
      en: [Open the music app, Launch the music player]
      zh: [打开音乐应用, 启动音乐播放器]
  start_calculator:
    icon: calculator
    label: {en: Calculator, zh: 计算器}
    intents:
      en: [Open the calculator app, Launch the calculator]
      zh: [打开计算器, 启动计算器应用]
  start_browser:
    icon: globe
    label: {en: Browser, zh: 浏览器}
    intents:
      en: [Open the web browser, Launch the browser]
      zh: [打开浏览器, 启动浏览器]
  start_camera:
    icon: camera
    label: {en: Camera, zh: 相机}
    intents:
      en: [Open the camera app, Launch the webcam app]
      zh: [打开相机应用, 打开摄像头]
  start_maps:
    icon: map
    label: {en: Maps, zh: 地图}
    intents:
      en: [Open the maps app, Launch Maps]
      zh: [打开地图应用, 启动地图]
  start_store:
    icon: shopping-bag
    label: {en: Store, zh: 商店}
    intents:
      en: [Open the app store, Launch the app store]
      zh: [打开应用商店, 启动软件商店]
  tray_network:
    icon: wifi
    label: {en: Network, zh: 网络}
    intents:
      en: [Check the network from the system tray, Open Wi-Fi from the tray]
      zh: [在系统托盘里查看网络状态, 打开任务栏的网络设置]
  tray_sound:
    icon: volume-2
    label: {en: Volume, zh: 音量}
    intents:
      en: [Adjust the volume from the system tray, Open the volume control in the tray]
      zh: [调一下系统音量, 打开任务栏的音量控制]
  tray_battery:
    icon: battery-medium
    label: {en: Battery, zh: 电池}
    intents:
      en: [Check the battery level in the system tray, Open the battery status in the tray]
      zh: [在系统托盘里查看电量, 看看还剩多少电]
  new_file:
    icon: file-plus
    label: {en: New, zh: 新建}
    intents:
      en: [Create a new file, Start a blank file]
      zh: [新建文件, 新建一个空白文件]
  open_file:
    icon: folder-open
    label: {en: Open, zh: 打开}
    intents:
      en: [Open an existing file, Open a file from disk]
      zh: [打开已有文件, 从磁盘打开文件]
  save:
    icon: save
    label: {en: Save, zh: 保存}
    intents:
      en: [Save my changes, Save the file]
      zh: [保存修改, 保存当前文件]
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents:
      en: [Print this file, Send this to the printer]
      zh: [打印这个文件, 把内容打印出来]
  share:
    icon: share-2
    label: {en: Share, zh: 共享}
    intents:
      en: [Share this file, Share this with a colleague]
      zh: [共享这个文件, 把文件共享给同事]
  redo:
    icon: redo-2
    label: {en: Redo, zh: 重做}
    intents:
      en: [Redo the last change, Redo what I just undid]
      zh: [重做刚才撤销的那一步, 恢复刚才撤销的操作]
  cut:
    icon: scissors
    label: {en: Cut, zh: 剪切}
    intents:
      en: [Cut the selection, Cut this to the clipboard]
      zh: [剪切选中的内容, 剪切到剪贴板]
  copy:
    icon: copy
    label: {en: Copy, zh: 复制}
    intents:
      en: [Copy the selection, Copy this to the clipboard]
      zh: [复制选中的内容, 复制到剪贴板]
  paste:
    icon: clipboard
    label: {en: Paste, zh: 粘贴}
    intents:
      en: [Paste from the clipboard, Paste what I copied]
      zh: [粘贴剪贴板内容, 粘贴刚才复制的内容]
  find:
    icon: search
    label: {en: Find, zh: 查找}
    intents:
      en: [Find a word in this file, Search within this file]
      zh: [在文件里查找, 查找一段文字]
  zoom_in:
    icon: zoom-in
    label: {en: Zoom in, zh: 放大}
    intents:
      en: [Zoom in, Zoom in a bit]
      zh: [放大画面, 把画面放大一点]
  zoom_out:
    icon: zoom-out
    label: {en: Zoom out, zh: 缩小}
    intents:
      en: [Zoom out, Zoom out a bit]
      zh: [缩小画面, 把画面缩小一点]
  font:
    icon: type
    label: {en: Font, zh: 字体}
    intents:
      en: [Change the font, Pick a different font]
      zh: [更改字体, 换一种字体]
  font_size:
    icon: type
    label: {en: Font size, zh: 字号}
    intents:
      en: [Set the font size to 36, Pick a font size from the list]
      zh: [把字号设为36, 从列表里选字号]
  bold:
    icon: bold
    label: {en: Bold, zh: 加粗}
    intents:
      en: [Make the text bold, Bold the selection]
      zh: [把文字加粗, 加粗选中的文字]
  italic:
    icon: italic
    label: {en: Italic, zh: 倾斜}
    intents:
      en: [Make the text italic, Italicize the selection]
      zh: [把文字设为斜体, 把选中的文字改成斜体]
  underline:
    icon: underline
    label: {en: Underline, zh: 下划线}
    intents:
      en: [Underline the text, Underline the selection]
      zh: [给文字加下划线, 给选中的文字加下划线]
  strike:
    icon: strikethrough
    label: {en: Strikethrough, zh: 删除线}
    intents:
      en: [Strike through the text, Cross out the selected text]
      zh: [给文字加删除线, 给选中的文字加删除线]
  subscript:
    icon: subscript
    label: {en: Subscript, zh: 下标}
    intents:
      en: [Make the text subscript, Change this to subscript]
      zh: [设为下标, 把选中的文字改成下标]
  superscript:
    icon: superscript
    label: {en: Superscript, zh: 上标}
    intents:
      en: [Make the text superscript, Change this to superscript]
      zh: [设为上标, 把选中的文字改成上标]
  text_color:
    icon: baseline
    label: {en: Font color, zh: 字体颜色}
    intents:
      en: [Change the font color, Make the text red]
      zh: [更改字体颜色, 把文字改成红色]
  highlight:
    icon: highlighter
    label: {en: Highlight, zh: 突出显示}
    intents:
      en: [Highlight the selected text, Highlight this passage in yellow]
      zh: [高亮选中的文字, 用荧光笔标出这段话]
  plain:
    icon: remove-formatting
    label: {en: Clear formatting, zh: 清除格式}
    intents:
      en: [Clear the formatting, Remove the formatting from the selection]
      zh: [清除格式, 去掉选中的文字的格式]
  grow_font:
    icon: a-arrow-up
    label: {en: Grow font, zh: 增大字号}
    intents:
      en: [Bump up the font size, Make the text one size bigger]
      zh: [把字号调大一级, 增大字号]
  shrink_font:
    icon: a-arrow-down
    label: {en: Shrink font, zh: 减小字号}
    intents:
      en: [Shrink the font a bit, Make the text one size smaller]
      zh: [把字号调小一级, 减小字号]
  left:
    icon: text-align-start
    label: {en: Align text left, zh: 文本左对齐}
    intents:
      en: [Left-align the text, Align the text to the left]
      zh: [让文字左对齐, 把文本设为左对齐]
  center:
    icon: text-align-center
    label: {en: Center text, zh: 文本居中}
    intents:
      en: [Center the text, Center-align the text]
      zh: [让文字居中, 把文本设为居中对齐]
  right:
    icon: text-align-end
    label: {en: Align text right, zh: 文本右对齐}
    intents:
      en: [Right-align the text, Align the text to the right]
      zh: [让文字右对齐, 把文本设为右对齐]
  justify:
    icon: text-align-justify
    label: {en: Justify, zh: 两端对齐}
    intents:
      en: [Justify the text, Justify the paragraph]
      zh: [让文字两端对齐, 把段落设为两端对齐]
  bullets:
    icon: list
    label: {en: Bullets, zh: 项目符号}
    intents:
      en: [Make a bulleted list, Add bullet points]
      zh: [添加项目符号, 把这几行改成无序列表]
  numbering:
    icon: list-ordered
    label: {en: Numbering, zh: 编号}
    intents:
      en: [Make a numbered list, Number these lines]
      zh: [添加编号, 把这几行改成编号列表]
  indent:
    icon: list-indent-increase
    label: {en: Increase indent, zh: 增加缩进}
    intents:
      en: [Increase the indent, Indent the paragraph]
      zh: [增加缩进, 增加段落缩进]
  outdent:
    icon: list-indent-decrease
    label: {en: Decrease indent, zh: 减少缩进}
    intents:
      en: [Decrease the indent, Reduce the paragraph indent]
      zh: [减少缩进, 减少段落缩进]
  painter:
    icon: paint-roller
    label: {en: Format painter, zh: 格式刷}
    intents:
      en: [Use the format painter, Copy this formatting]
      zh: [使用格式刷, 把格式复制到别处]
  fill:
    icon: paint-bucket
    label: {en: Fill, zh: 填充}
    intents:
      en: [Fill an area with color, Fill the selection with a color]
      zh: [填充颜色, 给选中的区域填色]
  picture:
    icon: image
    label: {en: Picture, zh: 图片}
    intents:
      en: [Insert a picture, Add an image]
      zh: [插入图片, 添加一张图片]
  table:
    icon: table
    label: {en: Table, zh: 表格}
    intents:
      en: [Insert a table, Add a table]
      zh: [插入表格, 添加一个表格]
  bar_chart:
    icon: chart-column
    label: {en: Column chart, zh: 柱形图}
    intents:
      en: [Insert a column chart, Plot the data as a bar chart]
      zh: [插入柱形图, 把数据做成柱状图]
  line_chart:
    icon: chart-line
    label: {en: Line chart, zh: 折线图}
    intents:
      en: [Insert a line chart, Plot the data as a line chart]
      zh: [插入折线图, 把数据做成折线图]
  pie_chart:
    icon: chart-pie
    label: {en: Pie chart, zh: 饼图}
    intents:
      en: [Insert a pie chart, Plot the data as a pie chart]
      zh: [插入饼图, 把数据做成饼图]
  hyperlink:
    icon: link
    label: {en: Link, zh: 链接}
    intents:
      en: [Insert a link, Add a hyperlink]
      zh: [插入链接, 添加超链接]
  comment:
    icon: message-circle
    label: {en: Comment, zh: 批注}
    intents:
      en: [Add a comment, Comment on the selection]
      zh: [添加批注, 给选中的内容加批注]
  symbol:
    icon: omega
    label: {en: Symbol, zh: 符号}
    intents:
      en: [Insert a special character, Insert a symbol]
      zh: [插入特殊字符, 插入符号]
  equation:
    icon: radical
    label: {en: Equation, zh: 公式}
    intents:
      en: [Insert an equation, Add a math equation]
      zh: [插入数学公式, 添加一个数学公式]
  shapes:
    icon: shapes
    label: {en: Shapes, zh: 形状}
    intents:
      en: [Open the shape gallery, Browse the shapes]
      zh: [打开形状库, 从形状库里选图形]
  text_tool:
    icon: type
    label: {en: Text, zh: 文字}
    intents:
      en: [Add a text box, Use the text tool]
      zh: [添加文本框, 切换到文字工具]
  spelling:
    icon: spell-check
    label: {en: Spelling, zh: 拼写检查}
    intents:
      en: [Check the spelling, Run a spell check]
      zh: [检查拼写, 查一下有没有错别字]
  translate:
    icon: languages
    label: {en: Translate, zh: 翻译}
    intents:
      en: [Translate the selection, Translate this into French]
      zh: [翻译选中的内容, 把这段翻译成法语]
  pointer:
    icon: mouse-pointer-2
    label: {en: Select, zh: 选择}
    intents:
      en: [Switch to the arrow tool, Go back to the normal pointer]
      zh: [切换到箭头工具, 换回普通指针]
  pan:
    icon: hand
    label: {en: Pan, zh: 抓手}
    intents:
      en: [Pan the view, Switch to the hand tool]
      zh: [平移视图, 切换到抓手工具]
  move:
    icon: move
    label: {en: Move, zh: 移动}
    intents:
      en: [Move the selected object, Switch to the move tool]
      zh: [移动选中的对象, 切换到移动工具]
  scale:
    icon: scaling
    label: {en: Scale, zh: 缩放对象}
    intents:
      en: [Scale the selected object, Resize the selected object]
      zh: [缩放选中的对象, 调整选中的对象的大小]
  rectangle:
    icon: rectangle-horizontal
    label: {en: Rectangle, zh: 矩形}
    intents:
      en: [Draw a rectangle, Use the rectangle tool]
      zh: [画一个矩形, 切换到矩形工具]
  ellipse:
    icon: circle
    label: {en: Circle, zh: 圆}
    intents:
      en: [Draw a circle, Use the circle tool]
      zh: [画一个圆, 切换到圆形工具]
  line:
    icon: slash
    label: {en: Line, zh: 直线}
    intents:
      en: [Draw a straight line, Use the line tool]
      zh: [画一条直线, 切换到直线工具]
  polygon:
    icon: pentagon
    label: {en: Polygon, zh: 多边形}
    intents:
      en: [Draw a polygon, Draw a hexagon]
      zh: [画一个多边形, 画一个六边形]
  pen:
    icon: pen-tool
    label: {en: Pen, zh: 钢笔}
    intents:
      en: [Draw a path with the pen tool, Switch to the pen tool]
      zh: [用钢笔工具画路径, 切换到钢笔工具]
  crop:
    icon: crop
    label: {en: Crop, zh: 裁剪}
    intents:
      en: [Crop the image, Use the crop tool]
      zh: [裁剪画面, 切换到裁剪工具]
  turn_right:
    icon: rotate-cw
    label: {en: Rotate right, zh: 向右旋转}
    intents:
      en: [Rotate the selection clockwise, Rotate it right]
      zh: [顺时针旋转, 把选中的内容向右旋转]
  turn_left:
    icon: rotate-ccw
    label: {en: Rotate left, zh: 向左旋转}
    intents:
      en: [Rotate the selection counterclockwise, Rotate it left]
      zh: [逆时针旋转, 把选中的内容向左旋转]
  flip_across:
    icon: flip-horizontal-2
    label: {en: Flip horizontal, zh: 水平翻转}
    intents:
      en: [Flip horizontally, Mirror the selection left to right]
      zh: [水平翻转, 把选中的内容左右翻转]
  flip_down:
    icon: flip-vertical-2
    label: {en: Flip vertical, zh: 垂直翻转}
    intents:
      en: [Flip vertically, Flip the selection upside down]
      zh: [垂直翻转, 把选中的内容上下翻转]
  edges_left:
    icon: align-start-vertical
    label: {en: Align left edges, zh: 左边缘对齐}
    intents:
      en: [Align the objects' left edges, Line up the selected objects on the left]
      zh: [让选中的对象左对齐, 让几个对象靠左对齐]
  edges_right:
    icon: align-end-vertical
    label: {en: Align right edges, zh: 右边缘对齐}
    intents:
      en: [Align the objects' right edges, Line up the selected objects on the right]
      zh: [让选中的对象右对齐, 让几个对象靠右对齐]
  edges_top:
    icon: align-start-horizontal
    label: {en: Align tops, zh: 顶端对齐}
    intents:
      en: [Align the objects' top edges, Line up the selected objects at the top]
      zh: [让选中的对象顶端对齐, 让几个对象靠上对齐]
  edges_bottom:
    icon: align-end-horizontal
    label: {en: Align bottoms, zh: 底端对齐}
    intents:
      en: [Align the objects' bottom edges, Line up the selected objects at the bottom]
      zh: [让选中的对象底端对齐, 让几个对象靠下对齐]
  grid:
    icon: grid-3x3
    label: {en: Grid, zh: 网格}
    intents:
      en: [Toggle the grid, Show or hide the grid]
      zh: [显示或隐藏网格, 切换网格显示]
  snap:
    icon: magnet
    label: {en: Snap, zh: 吸附}
    intents:
      en: [Toggle snapping, Turn snapping on or off]
      zh: [打开或关闭吸附, 切换自动吸附]
  rulers:
    icon: ruler
    label: {en: Rulers, zh: 标尺}
    intents:
      en: [Toggle the rulers, Show or hide the rulers]
      zh: [显示或隐藏标尺, 切换标尺显示]
  hide_layer:
    icon: eye
    label: {en: Visibility, zh: 可见性}
    intents:
      en: ["Hide the {item} layer", "Turn off the {item} layer"]
      zh: ["隐藏{item}图层", "把{item}图层隐藏起来"]
  show_layer:
    icon: eye-off
    label: {en: Visibility, zh: 可见性}
    intents:
      en: ["Show the {item} layer", "Unhide the {item} layer"]
      zh: ["显示{item}图层", "取消隐藏{item}图层"]
  lock_layer:
    icon: lock-open
    label: {en: Lock, zh: 锁定}
    intents:
      en: ["Lock {item}", "Lock {item} so it can't be changed"]
      zh: ["锁定{item}", "把{item}锁定"]
  unlock_layer:
    icon: lock
    label: {en: Lock, zh: 锁定}
    intents:
      en: ["Unlock {item}", "Unlock {item} so I can edit it"]
      zh: ["解锁{item}", "解除{item}的锁定"]
  new_layer:
    icon: plus
    label: {en: New layer, zh: 新建图层}
    intents:
      en: [Add a new layer, Create a layer]
      zh: [新建图层, 添加一个空白图层]
  delete_layer:
    icon: trash
    label: {en: Delete layer, zh: 删除图层}
    intents:
      en: [Delete the current layer, Remove the active layer]
      zh: [删除当前图层, 把当前图层删掉]
  expand:
    icon: chevron-right
    label: {en: Expand or collapse, zh: 展开或折叠}
    intents:
      en: ["Open up {item}", "Expand {item}"]
      zh: ["展开{item}节点", "在目录树里展开{item}"]
  collapse:
    icon: chevron-down
    label: {en: Expand or collapse, zh: 展开或折叠}
    intents:
      en: ["Hide what's under {item}", "Collapse {item}"]
      zh: ["折叠{item}节点", "在目录树里收起{item}"]
  close_tab:
    icon: x
    label: {en: Close tab, zh: 关闭标签页}
    intents:
      en: ["Close the {item} tab", "Close the tab for {item}"]
      zh: ["关闭{item}标签页", "把{item}标签页关掉"]
  drop_chore:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: ["Delete the task {item}", "Remove {item} from my list"]
      zh: ["删除任务{item}", "把{item}从清单里删掉"]
  flag_chore:
    icon: flag
    label: {en: Flag, zh: 旗标}
    intents:
      en: ["Flag the task {item}", "Flag {item} as urgent"]
      zh: ["给任务{item}标个小旗", "把{item}标为紧急"]
  write_to:
    icon: mail
    label: {en: Email, zh: 发邮件}
    intents:
      en: ["Email {item}", "Send an email to {item}"]
      zh: ["给{item}发邮件", "写邮件给{item}"]
  ring_up:
    icon: phone
    label: {en: Call, zh: 呼叫}
    intents:
      en: ["Call {item}", "Give {item} a call"]
      zh: ["给{item}打电话", "呼叫{item}"]
  kill:
    icon: circle-stop
    label: {en: End process, zh: 结束进程}
    intents:
      en: ["End the {item} process", "Force quit {item}"]
      zh: ["结束{item}进程", "强制停止{item}"]

launchers:
  - start_mail
  - start_calendar
  - start_music
  - start_calculator
  - start_browser
  - start_camera
  - start_maps
  - start_store

submenus:
  - name: {en: Recent, zh: 最近使用}
    entries:
      - {en: Today, zh: 今天}
      - {en: Yesterday, zh: 昨天}
      - {en: Last week, zh: 上周}
      - {en: Last month, zh: 上个月}
      - "-"
      - {en: Forget history, zh: 清空记录}
  - {name: {en: Export as, zh: 导出为}, entries: [PDF, PNG, JPEG, SVG, HTML, "-", {en: Other format…, zh: 其他格式…}]}
  - name: {en: Workspace, zh: 工作区}
    entries:
      - {en: Essentials, zh: 基本}
      - {en: Compact, zh: 紧凑}
      - {en: Two monitors, zh: 双显示器}
      - "-"
      - {en: Reset workspace, zh: 重置工作区}
  - name: {en: Macros, zh: 宏}
    entries: [{en: Record macro, zh: 录制宏}, {en: Run macro…, zh: 运行宏…}, {en: Organize macros…, zh: 管理宏…}]

last_menus:
  - name: {en: Window, zh: 窗口}
    entries:
      - {en: Cascade, zh: 层叠}
      - {en: Tile side by side, zh: 并排平铺}
      - "-"
      - {en: Workspace, zh: 工作区}
      - {en: Always on top, zh: 总在最前}
  - name: {en: Help, zh: 帮助}
    entries:
      - help
      - {en: Release notes, zh: 版本说明}
      - {en: Report a problem, zh: 报告问题}
      - "-"
      - {en: Check for updates, zh: 检查更新}
      - {en: License, zh: 许可证}
      - {en: About, zh: 关于}

toasts:
  - {en: Restored from the autosave, zh: 已从自动保存中恢复}
  - {en: Copied to the clipboard, zh: 已复制到剪贴板}

drawers: []

tables:
  revisions:
    - {en: First draft, zh: 初稿}
    - {en: Comments worked in, zh: 按意见修改}
    - {en: Figures checked, zh: 核对数据}
    - {en: Wording made plainer, zh: 调整措辞}
    - {en: Typing errors corrected, zh: 订正错别字}
    - {en: Sections renumbered, zh: 调整章节编号}
    - {en: Agreed for issue, zh: 定稿}

  dated_titles:
    - {en: "Project update, {}", zh: "项目周报（{}）"}
    - {en: "Steering meeting notes, {}", zh: "项目例会纪要（{}）"}
    - {en: "Status report of {}", zh: "{} 进展汇报"}
    - {en: "Handover notes, {}", zh: "工作交接记录（{}）"}

  note_points:
    - {en: Confirm the dates, zh: 确认日期}
    - {en: Get a second quote, zh: 再要一份报价}
    - {en: Share the draft, zh: 分享初稿}
    - {en: Update the budget sheet, zh: 更新预算表}
    - {en: Brief the support team, zh: 向客服团队说明}
    - {en: Collect feedback, zh: 收集反馈}
    - {en: Agree on the scope, zh: 确定范围}
    - {en: Check the contract, zh: 核对合同}
    - {en: Write the announcement, zh: 撰写通知}
    - {en: Set up a trial, zh: 安排试用}
    - {en: List the risks, zh: 梳理风险}
    - {en: Name an owner, zh: 指定负责人}
    - {en: Book the review, zh: 预约评审}
    - {en: Archive the old files, zh: 归档旧文件}
    - {en: Order samples, zh: 订购样品}
    - {en: Ask for sign-off, zh: 提请审批}
    - {en: Measure the baseline, zh: 测量基线数据}
    - {en: Plan the handover, zh: 制定交接计划}

  schemas:
    - name: orders
      columns: [customer, status, total, item_count, ship_city, placed_at, is_gift]
      statuses: [paid, packed, shipped, refunded]
    - name: invoices
      columns: [invoice_code, status, amount, client_id, issued_on, due_on, approver]
      statuses: [draft, sent, paid, overdue]
    - name: shipments
      columns: [tracking_code, status, weight_kg, to_city, order_id, driver, sent_at]
      statuses: [booked, in_transit, delivered, lost]
    - name: tickets
      columns: [reporter, status, reply_count, assignee, opened_at, is_urgent, queue_id]
      statuses: [open, pending, solved, closed]
    - name: bookings
      columns: [guest, status, total, stay_days, room_id, arrives_on, is_prepaid]
      statuses: [held, confirmed, cancelled]
    - name: payments
      columns: [ref_code, status, amount, payer, invoice_id, settled_at, is_recurring]
      statuses: [pending, settled, failed]
    - name: members
      columns: [full_name, status, visit_count, home_city, joined_on, plan_id, is_student]
      statuses: [active, paused, expired]
    - name: stock_items
      columns: [sku_code, status, unit_price, qty, supplier_id, counted_on, is_fragile]
      statuses: [in_stock, low, backorder]
    - name: rentals
      columns: [renter, status, day_price, rental_days, vehicle_id, pickup_city, starts_on]
      statuses: [reserved, out, returned, late]
    - name: claims
      columns: [claim_code, status, amount, claimant, handler, filed_on, policy_id]
      statuses: [new, assessed, approved, denied]
    - name: enrolments
      columns: [student, status, fee_amount, course_id, tutor, starts_on, is_remote]
      statuses: [applied, enrolled, withdrawn]
    - name: repairs
      columns: [job_code, status, parts_total, labour_days, technician, device_id, received_on]
      statuses: [waiting, in_repair, ready]
    - name: donations
      columns: [donor, status, amount, campaign_id, donor_city, given_on, is_monthly]
      statuses: [pledged, received, refunded]
    - name: expenses
      columns: [employee, status, amount, receipt_count, approver, spent_on, project_id]
      statuses: [submitted, approved, rejected]
    - name: subscriptions
      columns: [owner, status, seat_price, seat_count, plan_id, renews_on, is_trial]
      statuses: [active, past_due, cancelled]
    - name: returns
      columns: [rma_code, status, refund_amount, qty, order_id, inspector, opened_on]
      statuses: [requested, received, credited]
    - name: appointments
      columns: [patient, status, fee_amount, doctor, clinic_id, booked_on, is_followup]
      statuses: [booked, seen, missed]
    - name: loans
      columns: [borrower, status, renewal_count, copy_id, branch_city, due_on, is_reserved]
      statuses: [on_loan, returned, overdue]
    - name: applications
      columns: [candidate, status, interview_count, recruiter, opening_id, applied_on, is_referred]
      statuses: [screening, offer, hired, declined]
    - name: inspections
      columns: [site_code, status, defect_count, inspector, site_city, visited_on, permit_id]
      statuses: [scheduled, passed, failed]
    - name: purchases
      columns: [po_code, status, total, buyer, vendor_id, ordered_on, is_urgent]
      statuses: [raised, approved, received]
    - name: harvests
      columns: [lot_code, status, yield_kg, grower, field_id, picked_on, is_organic]
      statuses: [picked, graded, sold]
    - name: samples
      columns: [sample_code, status, test_count, analyst, batch_id, taken_at, is_control]
      statuses: [queued, running, reported]
    - name: leave_requests
      columns: [employee, status, leave_days, approver, team_id, starts_on, is_paid]
      statuses: [pending, approved, declined]
    - name: leases
      columns: [tenant, status, rent_amount, unit_id, agent, signed_on, is_furnished]
      statuses: [active, notice, ended]
    - name: trips
      columns: [driver, status, fare_total, stop_count, from_city, started_at, vehicle_id]
      statuses: [assigned, completed, cancelled]
    - name: vouchers
      columns: [voucher_code, status, amount, holder, campaign_id, issued_on, is_reusable]
      statuses: [issued, redeemed, expired]
    - name: assets
      columns: [tag_code, status, purchase_price, keeper, room_id, bought_on, is_insured]
      statuses: [in_use, stored, retired]
    - name: registrations
      columns: [attendee, status, ticket_price, event_id, home_city, paid_on, is_speaker]
      statuses: [waitlist, confirmed, attended]
    - name: manuscripts
      columns: [author, status, page_count, editor, journal_id, received_on, is_revised]
      statuses: [in_review, accepted, rejected]
    - name: work_orders
      columns: [order_code, status, qty, operator, line_id, started_on, is_rework]
      statuses: [planned, running, finished]
    - name: quotes
      columns: [quote_code, status, total, sales_rep, account_id, sent_on, valid_days]
      statuses: [draft, sent, won, lost]

  shortcuts:
    - {effect: new_file, keys: Ctrl+N}
    - {effect: open_file, keys: Ctrl+O}
    - {effect: save, keys: Ctrl+S}
    - {effect: print, keys: Ctrl+P}
    - {effect: undo, keys: Ctrl+Z}
    - {effect: redo, keys: Ctrl+Y}
    - {effect: cut, keys: Ctrl+X}
    - {effect: copy, keys: Ctrl+C}
    - {effect: paste, keys: Ctrl+V}
    - {effect: find, keys: Ctrl+F}
    - {effect: bold, keys: Ctrl+B}
    - {effect: italic, keys: Ctrl+I}
    - {effect: underline, keys: Ctrl+U}
    - {effect: hyperlink, keys: Ctrl+K}
    - {effect: zoom_in, keys: Ctrl+=}
    - {effect: zoom_out, keys: Ctrl+-}
    - {effect: spelling, keys: F7}
    - {effect: help, keys: F1}
    - {effect: rename, keys: F2}
    - {effect: run, keys: Ctrl+F5}
    - {effect: debug, keys: F5}
    - {effect: build, keys: Ctrl+Shift+B}
    - {effect: full_screen, keys: F11}
    - {effect: run_cell, keys: Shift+Enter}
    - {effect: execute, keys: Ctrl+Enter}
    - {effect: close_tab, keys: Ctrl+W}
    - {effect: left, keys: Ctrl+L}
    - {effect: center, keys: Ctrl+E}
    - {effect: right, keys: Ctrl+R}
    - {effect: justify, keys: Ctrl+J}
    - {effect: new_folder, keys: Ctrl+Shift+N}
    - {effect: new_layer, keys: Ctrl+Shift+N}
    - {effect: recalculate, keys: F9}
    - {effect: present, keys: F5}
    - {effect: fit, keys: Ctrl+0}
    - {effect: play, keys: Space}
    - {effect: last_place, keys: Alt+Left}
    - {effect: next_place, keys: Alt+Right}
    - {effect: parent, keys: Alt+Up}

  # Over a note's lists and its table.
  note_headings:
    - {tag: ul, heading: {en: Still to do, zh: 待办事项}}
    - {tag: table, heading: {en: Who does what, zh: 分工}}
    - {tag: ol, heading: {en: Next steps, zh: 下一步}}

  note_titles:
    - {en: "{} project plan", zh: "{}项目方案"}
    - {en: "{} progress report", zh: "{}进展报告"}
    - {en: "{} working notes", zh: "{}工作纪要"}
    - {en: "{} briefing", zh: "{}情况简报"}

  note_openings:
    - {en: "This is where the project stood on {past}, as {who} reported it.", zh: "以下是{who}汇报的截至{past}的项目情况。"}
    - {en: "{who} wrote this up after the project meeting of {past}.", zh: "本文由{who}根据{past}的项目会议整理。"}
    - {en: "Please read this before we meet, and send corrections to {who}.", zh: "请在开会前阅读本文，如有出入请告知{who}。"}

  # In the order in which they are read.
  note_sentences:
    - text: {en: "About {n}% of the work is done.", zh: "整体进度约为{n}%。"}
      heading: {en: Where we are, zh: 当前进展}
    - text: {en: Two of the three sites have confirmed., zh: 三个网点中已有两个确认。}
      heading: {en: Where we are, zh: 当前进展}
    - text: {en: "The backlog is down to {n} items.", zh: "积压事项已降到{n}项。"}
      heading: {en: Where we are, zh: 当前进展}
    - text: {en: We still need a name for it., zh: 名称还没有确定。}
      heading: {en: Where we are, zh: 当前进展}
    - text: {en: "We have {n} replies so far, which is more than last year.", zh: "目前收到{n}份回复，比去年多。"}
      heading: {en: Feedback, zh: 各方反馈}
    - text: {en: Feedback from the first group was mostly positive., zh: 第一批用户的反馈总体不错。}
      heading: {en: Feedback, zh: 各方反馈}
    - text: {en: Most complaints were about waiting times., zh: 投诉主要集中在等待时间上。}
      heading: {en: Feedback, zh: 各方反馈}
    - text: {en: The pilot showed that the form is too long., zh: 试点发现表单太长。}
      heading: {en: Feedback, zh: 各方反馈}
    - text: {en: "{who} has asked for a dry run first.", zh: "{who}建议先演练一次。"}
      heading: {en: Trials, zh: 试用情况}
    - text: {en: "{who} and the support team tested it on {past}.", zh: "{who}和客服团队已于{past}完成测试。"}
      heading: {en: Trials, zh: 试用情况}
    - text: {en: "We tried this in {n} cases and found no errors.", zh: "已在{n}个案例上试用，没有发现错误。"}
      heading: {en: Trials, zh: 试用情况}
    - text: {en: "This saves roughly {n} hours a month.", zh: "这样每月大约能节省{n}个工时。"}
      heading: {en: Trials, zh: 试用情况}
    - text: {en: "The quote came in at {sum}, not counting delivery.", zh: "报价为{sum}，不含运费。"}
      heading: {en: Costs, zh: 费用}
    - text: {en: "The second supplier is cheaper, but needs {n} days more.", zh: "第二家供应商更便宜，但交期要多{n}天。"}
      heading: {en: Costs, zh: 费用}
    - text: {en: "We set aside {sum} for anything unforeseen.", zh: "另预留{sum}作为机动费用。"}
      heading: {en: Costs, zh: 费用}
    - text: {en: "Last time we spent {sum} and ran a week over.", zh: "上一次花了{sum}，还超期了一周。"}
      heading: {en: Costs, zh: 费用}
    - text: {en: Nothing can be ordered until finance has approved it., zh: 财务批准之前不能下单。}
      heading: {en: Spending rules, zh: 支出规定}
    - text: {en: "Anything over {sum} needs a second signature.", zh: "超过{sum}的支出需要两人签字。"}
      heading: {en: Spending rules, zh: 支出规定}
    - text: {en: "If the date slips, the budget stays the same.", zh: 即使延期，预算也不再追加。}
      heading: {en: Spending rules, zh: 支出规定}
    - text: {en: "Keep the receipts, including small ones.", zh: 所有票据都要保留，小额的也不例外。}
      heading: {en: Spending rules, zh: 支出规定}
    - text: {en: "The room is booked from {day}.", zh: "场地已从{day}起预订。"}
      heading: {en: Schedule, zh: 时间安排}
    - text: {en: "{who} is away that week, so we need cover.", zh: "{who}那周休假，需要安排人顶班。"}
      heading: {en: Schedule, zh: 时间安排}
    - text: {en: Weekend work should not be needed., zh: 预计不需要周末加班。}
      heading: {en: Schedule, zh: 时间安排}
    - text: {en: "We agreed to review this again on {day}.", zh: "大家同意在{day}再评审一次。"}
      heading: {en: Schedule, zh: 时间安排}
    - text: {en: The main risk is that the parts arrive late., zh: 最大的风险是零件不能按时到货。}
      heading: {en: Risks, zh: 风险}
    - text: {en: "The contract runs out on {day} and does not renew by itself.", zh: "合同于{day}到期，不会自动续约。"}
      heading: {en: Risks, zh: 风险}
    - text: {en: It is not yet clear who pays for the repairs., zh: 维修费由谁承担还没有定论。}
      heading: {en: Risks, zh: 风险}
    - text: {en: Customers will be told two weeks ahead., zh: 我们会提前两周通知客户。}
      heading: {en: Launch, zh: 上线安排}
    - text: {en: A short guide will go out before the launch., zh: 上线前会发一份简短的操作说明。}
      heading: {en: Launch, zh: 上线安排}
    - text: {en: Training takes half a day and can be done remotely., zh: 培训需要半天，可以远程参加。}
      heading: {en: Launch, zh: 上线安排}
    - text: {en: The old process stays in place until the end of the quarter., zh: 原流程保留到本季度末。}
      heading: {en: Launch, zh: 上线安排}
    - text: {en: We will not change the prices this year., zh: 今年不调整价格。}
      heading: {en: Launch, zh: 上线安排}
    - text: {en: "This replaces the version of {past}.", zh: "本文取代{past}的版本。"}
      heading: {en: Paperwork, zh: 相关文件}
    - text: {en: Legal had no objections to the wording., zh: 法务对措辞没有异议。}
      heading: {en: Paperwork, zh: 相关文件}
    - text: {en: The drawings are in the shared folder., zh: 图纸已放在共享文件夹里。}
      heading: {en: Paperwork, zh: 相关文件}
    - text: {en: "{who} will send the revised figures by {day}.", zh: "{who}将在{day}前发出修订后的数据。"}
      heading: {en: Paperwork, zh: 相关文件}
    - text: {en: "Questions about access go to {who}.", zh: "权限问题请联系{who}。"}
      heading: {en: Contacts, zh: 联系方式}
    - text: {en: Please add comments here rather than by email., zh: 请直接在本文批注，不要另发邮件。}
      heading: {en: Contacts, zh: 联系方式}
    - text: {en: The numbers below are estimates and will change., zh: 以下数字为估算，后续还会调整。}
      heading: {en: Contacts, zh: 联系方式}
    - text: {en: "Thanks to {who} for pulling this together.", zh: "感谢{who}整理材料。"}
      heading: {en: Contacts, zh: 联系方式}

  font:
    - Inter
    - Roboto
    - Open Sans
    - Lora
    - Public Sans
    - Domine

  font_size:
    - 10
    - 11
    - 12
    - 14
    - 18

  accessories:
    - {kind: tasks, title: {en: To-do list, zh: 待办事项}}
    - {kind: clocks, title: {en: World clocks, zh: 世界时钟}}
    - {kind: monitor, title: {en: Activity, zh: 活动监视}}
    - {kind: contacts, title: {en: Staff directory, zh: 员工名录}}
    - {kind: calculator, title: {en: Sums, zh: 算数}}
    - {kind: notes, title: {en: Notebook, zh: 记事本}}
    - {kind: paint, title: {en: Sketchpad, zh: 涂鸦板}}
    - {kind: month, title: {en: Month planner, zh: 月历}}

  chores:
    - {en: Book the meeting room, zh: 预订会议室}
    - {en: Renew the parking permit, zh: 续办停车证}
    - {en: Return the borrowed charger, zh: 归还借来的充电器}
    - {en: Order printer toner, zh: 订购硒鼓}
    - {en: Call the dentist, zh: 给牙医打电话}
    - {en: Water the office plants, zh: 给办公室的绿植浇水}
    - {en: Submit March expenses, zh: 提交三月报销单}
    - {en: Pick up the parcel, zh: 去取快递}
    - {en: Reply to the landlord, zh: 回复房东}
    - {en: Plan Friday lunch, zh: 安排周五聚餐}
    - {en: Sign the supplier contract, zh: 签供应商合同}
    - {en: Update the holiday rota, zh: 更新假期值班表}
    - {en: Buy train tickets, zh: 买火车票}
    - {en: Prepare interview questions, zh: 准备面试题}
    - {en: Pay the gas bill, zh: 交燃气费}
    - {en: Thank the caterers, zh: 答谢餐饮公司}
    - {en: Test the fire alarm, zh: 测试火警铃}
    - {en: Collect the dry cleaning, zh: 取干洗的衣服}

  zones:
    - {city: {en: Reykjavik, zh: 雷克雅未克}, utc_offset: 0}
    - {city: {en: Lagos, zh: 拉各斯}, utc_offset: 1}
    - {city: {en: Johannesburg, zh: 约翰内斯堡}, utc_offset: 2}
    - {city: {en: Nairobi, zh: 内罗毕}, utc_offset: 3}
    - {city: {en: Dubai, zh: 迪拜}, utc_offset: 4}
    - {city: {en: Karachi, zh: 卡拉奇}, utc_offset: 5}
    - {city: {en: Bangkok, zh: 曼谷}, utc_offset: 7}
    - {city: {en: Singapore, zh: 新加坡}, utc_offset: 8}
    - {city: {en: Tokyo, zh: 东京}, utc_offset: 9}
    - {city: {en: Brisbane, zh: 布里斯班}, utc_offset: 10}
    - {city: {en: Honolulu, zh: 檀香山}, utc_offset: -10}
    - {city: {en: Lima, zh: 利马}, utc_offset: -5}

  processes:
    - compositor
    - audio-mixer
    - file-indexer
    - print-spooler
    - net-manager
    - font-cache
    - backup-agent
    - update-checker
    - thumbnailer
    - session-bus
    - input-method
    - power-daemon
    - log-rotator
    - clip-history
    - keyring
    - time-sync
    - mail-fetcher
    - disk-monitor
    - crash-reporter
    - sync-client

  teams:
    - {en: Finance, zh: 财务部}
    - {en: Design, zh: 设计部}
    - {en: Sales, zh: 销售部}
    - {en: Support, zh: 客服部}
    - {en: Legal, zh: 法务部}

  subjects:
    - {en: Harbor bridge, zh: 港口大桥}
    - {en: Spring campaign, zh: 春季推广}
    - {en: Annual report, zh: 年度报告}
    - {en: Garden center, zh: 园艺中心}
    - {en: Team offsite, zh: 团队出游}
    - {en: Solar roof, zh: 光伏屋顶}
    - {en: City marathon, zh: 城市马拉松}
    - {en: Coffee roastery, zh: 咖啡烘焙坊}
    - {en: Library annex, zh: 图书馆新馆}
    - {en: Night market, zh: 夜市}
    - {en: Ferry terminal, zh: 轮渡码头}
    - {en: Science fair, zh: 科学展}
    - {en: Winter catalog, zh: 冬季目录}
    - {en: Bike share, zh: 共享单车}
    - {en: Museum tour, zh: 博物馆导览}
    - {en: Orchard survey, zh: 果园调查}
    - {en: Clinic remodel, zh: 诊所改造}
    - {en: Jazz festival, zh: 爵士音乐节}
    - {en: River cleanup, zh: 河道清理}
    - {en: Bakery launch, zh: 面包店开业}
    - {en: School canteen, zh: 学校食堂}
    - {en: Mountain lodge, zh: 山间旅舍}
    - {en: Warehouse move, zh: 仓库搬迁}
    - {en: Film club, zh: 电影社}
    - {en: Tea house, zh: 茶馆}
    - {en: Wind farm, zh: 风电场}
    - {en: Charity gala, zh: 慈善晚宴}
    - {en: Pottery class, zh: 陶艺课}
    - {en: Airport shuttle, zh: 机场班车}
    - {en: Book fair, zh: 书展}
    - {en: Canal walk, zh: 运河步道}
    - {en: Robot contest, zh: 机器人大赛}
    - {en: Ski school, zh: 滑雪学校}
    - {en: Flower show, zh: 花卉展}
    - {en: Rooftop cinema, zh: 天台影院}
    - {en: Fish market, zh: 水产市场}
    - {en: Chess league, zh: 象棋联赛}
    - {en: Desert trek, zh: 沙漠徒步}
    - {en: Puppet theater, zh: 木偶剧场}
    - {en: Island ferry, zh: 海岛渡轮}

composed:
  subjects:
    - over: words_topics_of_work
      rows:
        - {en: "{It} budget", zh: "{it}预算"}
        - {en: "{It} plan", zh: "{it}方案"}
        - {en: "{It} review", zh: "{it}复盘"}
        - {en: "{It} schedule", zh: "{it}排期"}
        - {en: "{It} proposal", zh: "{it}提案"}
        - {en: "{It} notes", zh: "{it}纪要"}
        - {en: "{It} checklist", zh: "{it}检查表"}
        - {en: "{It} figures Q2", zh: "二季度{it}数据"}
        - {en: "2025 {it} summary", zh: "2025{it}总结"}
        - {en: "{It} survey", zh: "{it}调研"}
        - {en: "Draft {it} policy", zh: "{it}制度草案"}
        - {en: "{It} handover", zh: "{it}交接"}
        - {en: "{It} forecast", zh: "{it}预测"}
        - {en: "New {it} guide", zh: "新版{it}手册"}
  chores:
    - over: words_projects
      rows:
        - {en: "Send notes on {it}", zh: "发{it}的纪要"}
        - {en: "Book a room for {it}", zh: "订{it}的会议室"}
        - {en: "Check costs of {it}", zh: "核对{it}费用"}
        - {en: "Follow up on {it}", zh: "跟进{it}"}
    - over: words_belongings
      rows:
        - {en: "Return {it}", zh: "还{it}"}
        - {en: "Find {it}", zh: "找{it}"}
