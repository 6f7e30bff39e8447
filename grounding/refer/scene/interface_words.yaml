# The words of which a control's hidden name may be made. A name with any other word may be someone's data, and is
# never used. So add no word that is often a person's name. Plurals and forms in -ed and -ing need no entry.

# A name that starts with one of these is a command.
verbs: [
  accept, activate, add, adjust, append, apply, approve, arrange, assign, attach, bring, browse, cancel, capitalize,
  center, change, check, choose, clear, close, collapse, compare, configure, confirm, connect, convert, copy, create,
  customize, cut, deactivate, decrease, delete, deploy, deselect, detach, disable, discard, disconnect, dismiss,
  distribute, download, draw, duplicate, edit, embed, enable, enlarge, enter, erase, execute, exit, expand, export,
  find, fit, flip, fold, freeze, generate, go, hide, import, increase, indent, insert, inspect, install, interrupt,
  invert, invite, jump, keep, launch, leave, load, lock, make, manage, maximize, merge, minimize, move, mute,
  navigate, open, paste, pause, pick, pin, publish, reduce, refresh, reject, reload, remove, rename, reopen, reorder,
  replace, reset, resize, restart, restore, resume, retry, reveal, revert, rotate, run, save, scroll, select, send,
  set, share, show, shrink, skip, sort, split, start, stop, submit, subscribe, swap, switch, sync, toggle, translate,
  turn, unfold, unfreeze, ungroup, uninstall, unlink, unlock, unmute, unpin, unpublish, unsubscribe, update, upload,
  use, validate, verify, view, wrap
]

# Words that take no article before them.
particles: [
  a, about, above, across, after, again, all, along, an, and, another, any, around, as, at, automatically, away, back,
  backward, backwards, before, behind, below, between, both, by, clockwise, counterclockwise, down, downward, each,
  every, everything, for, forward, forwards, from, here, horizontally, in, inside, into, it, its, left, less, more,
  my, 'no', none, not, now, of, 'off', 'on', one, only, onto, or, other, out, outside, over, per, right, some, than,
  that, the, then, these, this, through, to, under, up, upward, vertically, via, with, without, your
]

others: [
  access, accessibility, accordion, account, action, active, activity, actual, additional, address, admin, advance,
  advanced, ai, alert, align, alignment, analysis, analytics, anchor, angle, animation, annotation, api, app,
  appearance, application, arc, archive, area, arrow, article, ascending, aspect, asset, assistant, association,
  attachment, attribute, audio, auto, autofit, automatic, autosave, average, axis, background, backup, badge, bar,
  baseline, basic, bezier, bin, blank, blend, blinking, block, blockquote, blur, board, body, bold, bookmark, border,
  bottom, boundary, box, bracket, branch, breadcrumb, break, breakpoint, brightness, browser, brush, bucket, build,
  bullet, bulleted, button, cache, calculator, calendar, call, camera, canvas, caption, card, cart, case, catalog,
  category, cell, centre, channel, chapter, character, chart, chat, checkbox, checker, checklist, checkpoint, child,
  circle, citation, class, clip, clipboard, clock, clone, cloud, code, collaborator, collection, color, colour,
  column, command, comment, commit, compact, component, condition, conditional, configuration, connection, connector,
  console, contact, container, content, context, contrast, control, conversation, coordinate, corner, count, counter,
  crop, css, csv, currency, current, cursor, curve, curved, custom, dark, dash, dashboard, dashed, data, database,
  date, day, debug, debugger, decimal, default, definition, density, descending, description, design, desktop, detail,
  developer, device, diagram, dialog, diamond, diff, dimension, direction, directory, display, distance, divider,
  dock, docs, document, documentation, dot, dotted, double, draft, drag, drawer, drawing, drop, dropdown, dropper,
  edge, editor, effect, elbow, element, ellipse, email, emoji, empty, end, entire, entry, environment, equation,
  eraser, error, event, example, expanded, explorer, expression, extension, external, eyedropper, family, favorite,
  favourite, feature, feed, feedback, field, figure, file, fill, filter, finish, first, flag, float, flow, focus,
  folder, follow, font, footer, footnote, foreground, form, format, formatting, formula, frame, free, freehand, front,
  full, fullscreen, fullsize, function, fx, gallery, gateway, general, global, gradient, graph, grid, gridline, group,
  guide, guideline, hand, handle, hatch, header, heading, height, help, hexagon, hidden, highlight, highlighter, hint,
  history, home, horizontal, html, hyperlink, icon, image, inbox, indentation, index, info, information, inline,
  inner, input, inspector, interface, intermediate, internal, invisible, isometric, issue, italic, item, json,
  justify, kernel, key, keyboard, label, landscape, lane, language, large, larger, laser, lasso, last, latest,
  launcher, layer, layout, legend, length, letter, level, library, light, like, line, link, list, live, local, locate,
  location, log, login, logout, loop, lower, lowercase, macro, magic, magnifier, mail, main, manager, map, margin,
  markdown, marker, marquee, mask, match, math, matrix, maximum, measure, measurement, media, medium, member, menu,
  mesh, message, microphone, middle, minimap, minimum, mirror, mobile, mode, model, module, month, multiple, name,
  narrow, navigation, navigator, nested, network, new, next, node, nonbreaking, normal, note, notebook, notification,
  number, numbered, numeric, object, offline, offset, online, opacity, operation, option, orbit, order, ordered,
  orientation, origin, original, outdent, outer, outline, output, overflow, overlay, overview, package, padding, page,
  pagination, paint, painter, palette, pan, pane, panel, panning, paragraph, parameter, parent, participant, password,
  path, pattern, pdf, pen, pencil, percent, percentage, permalink, permission, perspective, phone, photo, picker,
  picture, pie, pivot, pixel, placeholder, plain, play, playback, playlist, plot, plugin, png, point, pointer,
  polygon, polyline, pool, popup, portrait, position, post, preference, preformatted, presentation, preset, preview,
  previous, print, private, problem, process, profile, progress, project, property, public, query, question, queue,
  quick, quote, radius, raise, random, range, ratio, raw, read, reader, reading, recent, recently, recognize, record,
  recording, rect, rectangle, redo, reference, region, regular, relative, repeat, reply, report, repository, request,
  resolution, resource, response, result, reverse, review, revision, rich, rotation, round, rounded, route, row, rule,
  ruler, running, sample, scale, scan, scene, schedule, schema, scheme, screen, screenshot, script, scrollbar, search,
  section, security, segment, selected, selection, selector, separator, sequence, server, session, setting, shadow,
  shape, sharp, sheet, shortcut, shuffle, side, sidebar, signature, simple, single, size, sketch, slide, slider,
  slideshow, small, smaller, snap, snapshot, snippet, solid, sound, source, space, spacing, special, speech, speed,
  spell, spellcheck, spelling, spline, spreadsheet, sql, square, stack, stamp, standard, star, state, statistic,
  status, step, sticker, sticky, storage, store, straight, strike, strikethrough, string, stroke, structure, style,
  sub, subprocess, subscript, subtitle, suggestion, sum, summary, superscript, support, svg, swatch, symbol, syntax,
  system, tab, table, tablet, tag, target, task, template, terminal, test, text, texture, theme, thick, thickness,
  thin, thread, throw, thumbnail, tile, time, timeline, timer, timestamp, tip, title, today, tool, toolbar, toolbox,
  tooltip, top, total, tour, trace, track, transform, transition, transparency, transparent, trash, tree, triangle,
  trim, tutorial, type, underline, undo, unit, unordered, unread, upper, uppercase, url, user, validation, value,
  variable, vector, version, vertical, video, viewer, viewport, visibility, visible, visual, voice, volume, wand,
  warning, watch, watermark, web, week, weight, whitespace, whole, wide, widget, width, window, wireframe, word, work,
  workflow, worksheet, workspace, xml, year, zoom
]

chinese: [
  一个, 一层, 一步, 一级, 三角形, 上, 上一, 上传, 上方, 下, 下一, 下方, 下载, 不可见, 不间断, 与, 中断, 中间, 为,
  主页, 主题, 之前, 之后, 书签, 事件, 从, 代码, 任务, 位数, 位置, 侧边栏, 保存, 保持, 信息, 修改, 停止, 元素, 全屏,
  全选, 全部, 公式, 共享, 关于, 关注, 关闭, 其他, 内容, 内核, 内部, 冻结, 减小, 减少, 函数, 分享, 分布, 分组, 分页,
  切换, 列, 列表, 创建, 删除, 到, 刷新, 前, 前景, 前进, 剪切, 剪贴板, 加载, 动画, 区, 区域, 升序, 单元格, 卸载,
  历史, 参数, 参考线, 反馈, 发布, 发送, 取消, 变量, 另存, 可见, 右, 右侧, 合并, 同步, 名称, 后, 后退, 向, 启用,
  命令, 和, 器, 回复, 回收站, 固定, 图, 图例, 图像, 图层, 图库, 图形, 图标, 图片, 图表, 圆形, 在, 地图, 块, 垂直,
  基本, 填充, 增加, 增大, 备注, 复制, 外部, 多边形, 大小, 大小写, 大纲, 套索, 媒体, 字体, 字号, 字数, 字段, 字符,
  安装, 宽度, 密码, 对话框, 对象, 对齐, 导入, 导出, 导航, 小数, 尺寸, 居中, 屏幕, 展开, 属性, 嵌入, 工作区, 工作表,
  工具, 工具栏, 左, 左侧, 布局, 帮助, 常规, 平移, 并, 幻灯片, 应用, 底层, 底端, 底部, 开始, 引用, 当前, 录制, 形状,
  快捷键, 恢复, 或, 截图, 所有, 所选, 打印, 打开, 执行, 扩展, 批注, 折叠, 拆分, 拖动, 拼写, 按, 换行, 排序, 控件,
  控制台, 描边, 提交, 插件, 插入, 搜索, 撤销, 播放, 擦除, 收藏, 收起, 放大, 效果, 数字, 数据, 数据库, 文件, 文件夹,
  文字, 文本, 文档, 断开, 新增, 新建, 方向, 方式, 旋转, 日历, 日志, 日期, 时间, 显示, 普通, 暂停, 曲线, 更多, 更改,
  更新, 替换, 最近, 权限, 条件, 查找, 查看, 查询, 标尺, 标签, 标记, 标题, 栏, 样式, 格, 格式, 框, 检查, 椭圆, 模式,
  模板, 橡皮, 正文, 段落, 比例, 比较, 水平, 求和, 注册, 注释, 流程, 浅色, 测量, 浏览, 消息, 深色, 添加, 清空, 清除,
  源代码, 演示, 激活, 版本, 特殊, 状态, 生成, 用户, 画布, 画笔, 登录, 百分比, 的, 目录, 直线, 矩形, 确定, 确认, 示例,
  禁用, 移动, 移除, 空格, 窗口, 笔记本, 符, 符号, 筛选, 管理, 箭头, 类型, 粘贴, 素材, 线, 线条, 组件, 组合, 终端,
  结果, 绘制, 统计, 继续, 编号, 编辑, 缩小, 缩放, 缩进, 网格, 翻转, 背景, 脚注, 自动, 自定义, 至, 节点, 范围, 草稿,
  菜单, 菱形, 行, 表, 表情, 表格, 裁剪, 规则, 视图, 视频, 角度, 解锁, 计算, 订阅, 记录, 设置, 评论, 详情, 语言,
  调整, 调试, 账户, 货币, 资源, 路径, 跳转, 转发, 转换, 输入, 输出, 边框, 边距, 过滤, 运行, 返回, 还原, 进入, 连接,
  退出, 适应, 选中, 选定, 选择, 选项, 选项卡, 透明度, 透视, 通知, 速度, 邮件, 部署, 配置, 重做, 重启, 重命名, 重新,
  重置, 钢笔, 铅笔, 链接, 锁定, 锚点, 键, 键盘, 间距, 阴影, 附件, 降序, 隐藏, 静音, 面板, 音量, 音频, 页, 页眉,
  页脚, 页面, 顶层, 顶端, 顶部, 项, 项目, 预览, 颜色, 首页, 验证, 高亮, 高度, 高级, 默认
]

# Chinese names that start with one of these are commands.
chinese_verbs: [
  保存, 关闭, 减少, 切换, 创建, 删除, 取消, 合并, 启用, 增加, 复制, 展开, 恢复, 打开, 拆分, 插入, 收起, 新建, 显示,
  更改, 查看, 添加, 清空, 清除, 禁用, 移除, 绘制, 调整, 退出, 重命名, 重置, 隐藏
]

# Two names that differ only by these mean the same.
fillers: [
  a, activate, add, an, button, change, choose, create, current, dialog, display, dropdown, for, go, icon, insert,
  menu, my, new, of, open, option, panel, pick, selected, selection, set, show, the, this, to, toggle, tool, use,
  view, your, 切换, 创建, 对话框, 工具, 当前, 所选, 打开, 插入, 新建, 显示, 更改, 查看, 添加, 的, 菜单, 选项, 面板
]

# Likewise for each of these and the word that it maps to.
same_words:
  remove: delete
  erase: delete
  discard: delete
  trash: delete
  clear: delete
  modify: edit
  find: search
  preference: setting
  configuration: setting
  configure: setting
  colour: color
  centre: center
  picture: image
  photo: image
  hyperlink: link
  reload: refresh
  dismiss: close
  exit: close
  execute: run
  clone: copy
  duplicate: copy
  favourite: favorite
  information: info
  detail: info
  alignment: align
  formatting: format
  style: format
  font: text
  alert: notification
  email: mail
  profile: account
  export: download
  import: upload
  document: file
  移除: 删除
  清除: 删除
  清空: 删除
  修改: 编辑
  查找: 搜索
  配置: 设置
  图像: 图片
  过滤: 筛选
  文字: 文本
  字体: 文本
  共享: 分享

# Alone, these describe a picture or a place, and not what a control does.
not_functions: [
  action, active, arrow, blank, bottom, button, circle, content, control, current, default, dot, down, dropdown,
  element, empty, example, handle, hidden, icon, image, item, label, large, left, link, logo, main, medium, name,
  none, normal, object, option, page, photo, picture, placeholder, right, sample, selected, small, solid, square,
  star, test, text, thumbnail, title, toggle, tool, tooltip, top, transparent, triangle, type, up, user, value,
  visible, 内容, 名称, 图标, 图片, 标题, 用户, 箭头, 默认
]

# A colour picker's name may end with its current colour.
colors: [black, white, gray, grey, red, orange, yellow, green, blue, purple, pink, brown, light, dark, 黑色, 白色, 红色, 黄色]

# What icons draw in ways that anyone knows. A name that is no known command must be about one of these.
depicted: [
  attachment, bookmark, border, calendar, camera, chart, circle, clipboard, comment, cut, download,
  emoji, eraser, favorite, filter, flag, folder, grid, gridline, help, history, image, keyboard,
  layer, link, lock, map, microphone, notification, pen, pin, print, refresh, ruler, save,
  search, shape, square, table, tag, undo, upload, video, zoom,
  上传, 下载, 书签, 保存, 刷新, 历史, 图像, 图层, 图片, 图表, 打印, 批注, 搜索, 文件夹, 日历,
  标尺, 画笔, 筛选, 网格, 表格, 评论, 边框, 通知, 链接, 锁定, 附件
]

# Besides that word, it may have a verb and these.
containers: [box, dialog, list, menu, new, panel, tool, 列表, 工具, 菜单, 面板]
