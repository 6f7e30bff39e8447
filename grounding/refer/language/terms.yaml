# Single words that instructions use.
places:
  top: [at the top, 顶部]
  bottom: [at the bottom, 底部]
  left: [on the left side, 左侧]
  right: [on the right side, 右侧]
  top_left: [at the top left, 左上角]
  top_right: [at the top right, 右上角]
  bottom_left: [at the bottom left, 左下角]
  bottom_right: [at the bottom right, 右下角]
  middle: [in the middle, 中部]
# The same places, where only the ninth of the screen is known.
areas:
  top: [toward the top, 上方]
  bottom: [toward the bottom, 下方]
  left: [on the left, 左侧]
  right: [on the right, 右侧]
  top_left: [in the upper left, 左上方]
  top_right: [in the upper right, 右上方]
  bottom_left: [in the lower left, 左下方]
  bottom_right: [in the lower right, 右下方]
  middle: [in the middle of the screen, 中部]
sides:
  left: [just left of, 左边]
  right: [just right of, 右边]
  above: [just above, 上面]
  below: [just below, 下面]
# Of a neighbour that is further off.
far_sides:
  left: [to the left of, 左边]
  right: [to the right of, 右边]
  above: [above, 上面]
  below: [below, 下面]
ordinals:
  first: 第一个
  second: 第二个
  third: 第三个
  fourth: 第四个
  fifth: 第五个
  sixth: 第六个
  seventh: 第七个
  eighth: 第八个
colors:
  red: 红色
  orange: 橙色
  yellow: 黄色
  green: 绿色
  blue: 蓝色
  purple: 紫色
  pink: 粉色
  gray: 灰色
  black: 黑色

# A label with one of these could be read as saying where or what a thing is, so it keeps its quotation marks.
misread: [
  a, above, active, an, any, below, beside, black, blue, bottom, box, button, cell, center, centre, checkbox, checked,
  click, column, current, depart, dropdown, empty, ends, field, first, gray, green, grey, heading, here, i, icon, input,
  is, it, item, label, last, leave, left, link, me, middle, 'no', none, not, 'off', 'on', one, option, orange, other,
  pink, purple, red, right, round, row, same, second, selected, slider, starts, switch, tab, text, that, the, there,
  third, this, three, title, today, toggle, top, two, under, what, where, which, white, yellow, 'yes', you
]
misread_zh: 的左右第这那哪它我你个色是在把和与或了吗
misread_zh_words: [上方, 下方, 上面, 下面, 顶部, 底部, 中间, 按钮, 链接, 图标, 选项, 标题, 文字, 文本, 选中, 当前, 全部, 所有, 其他]
# One with one of these needs them too, unless its capitals show where it starts and ends.
joining: [
  all, and, as, at, back, by, down, for, from, in, into, more, my, new, next, of, or, our, out, previous, their, to, up,
  us, when, with, your, allow, follow, get, pick, place, receive, repeat, write
]
# Labels that make one word with 按钮 or 输入框. Any other would run into its sentence, as in 点击打开按钮.
compounding_zh: [
  保存, 取消, 确定, 确认, 提交, 登录, 注册, 搜索, 删除, 编辑, 发送, 分享, 下载, 上传, 导出, 导入, 打印, 刷新, 重置, 返回, 关闭, 播放, 暂停, 收藏,
  关注, 订阅, 回复, 评论, 转发, 复制, 粘贴, 撤销, 筛选, 预览, 发布, 购买, 支付, 结算, 预订, 设置, 新建, 添加, 查询, 运行, 下一步, 上一步, 下一页,
  上一页, 密码, 用户名, 账号, 邮箱, 手机号, 验证码, 昵称, 姓名, 地址, 电话, 备注, 金额, 日期, 名称, 收件人, 主题
]
