# The names that a page may declare, with their Chinese.
regions:
  dialog: 对话框
  sidebar: 侧边栏
  top bar: 顶栏
  footer: 页脚
  toolbar: 工具栏
  open menu: 弹出菜单
  bottom bar: 底栏
  menu bar: 菜单栏
  status bar: 状态栏
  side panel: 侧边栏
  drawer: 侧边弹窗
  notification: 提示条
  keyboard: 键盘
  taskbar: 任务栏
  browser bar: 浏览器工具栏
  player bar: 播放栏
  dock: 程序坞
  ribbon: 功能区
  tool palette: 工具箱
  timeline: 时间线

# What people call a region in English, where that is not its name.
spoken_regions:
  drawer: slide-out panel
  open menu: pop-up menu
  tool palette: tool panel

# Regions that people call by each other's names.
like_regions:
  - [menu bar, ribbon, toolbar, top bar]
  - [bottom bar, dock, footer, player bar, status bar, taskbar]
  - [drawer, side panel, sidebar, tool palette]
  - [tool palette, toolbar]

nouns:
  item: 项目
  row: 行
  product: 商品
  message: 消息
  email: 邮件
  article: 文章
  video: 视频
  track: 歌曲
  post: 帖子
  hotel: 酒店
  flight: 航班
  thread: 话题
  file: 文件
  chat: 聊天
  restaurant: 餐厅
  dish: 菜品
  transaction: 交易
  event: 日程
  place: 地点
  person: 联系人
  order: 订单
  card: 卡片
  comment: 评论
  setting: 设置项
  layer: 图层
  task: 任务
  plan: 方案
  album: 专辑
  device: 设备
  review: 评价
  invoice: 发票
  app: 应用
  room: 房型
  route: 路线
  playlist: 歌单
  episode: 单集
  channel: 频道
  account: 账户
  metric: 指标
  window: 窗口
  folder: 文件夹
  tab: 标签页
  lane: 轨道
  slide: 幻灯片
  part: 零件
  section: 章节
  call: 通话

# The word by which Chinese counts each, where that is not 个.
counters:
  条: [message, post, comment, review, route, lane, metric]
  件: [product]
  封: [email]
  篇: [article]
  首: [track]
  家: [hotel, restaurant]
  趟: [flight]
  道: [dish]
  笔: [transaction, order]
  位: [person]
  张: [card, album, invoice, slide]
  台: [device]
  项: [task]
  次: [call]

# `measures.yaml` has the words that compare them.
fields: [
  price, amount, rating, percentage, date, duration, size, distance, delivery time, quantity, view count, like count,
  reply count, vote count, unread count, reading time, delivery fee, start time, balance, author, status, category
]
