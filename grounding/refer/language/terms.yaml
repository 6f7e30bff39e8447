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
  click, column, current, dropdown, empty, field, first, gray, green, grey, heading, here, i, icon, input, is, it, item,
  label, last, left, link, me, middle, 'no', none, not, 'off', 'on', one, option, orange, other, pink, purple, red,
  right, round, row, same, second, selected, slider, switch, tab, text, that, the, there, third, this, title, toggle,
  top, under, what, where, which, white, yellow, 'yes', you
]
misread_zh: 的左右第这那哪它我你个色是在把和与或了吗
misread_zh_words: [上方, 下方, 上面, 下面, 顶部, 底部, 中间, 按钮, 链接, 图标, 选项, 标题, 文字, 文本, 选中, 当前, 全部, 所有, 其他]
# One with one of these at least keeps its capitals, which show where it starts and ends.
joining: [
  all, and, as, at, back, by, down, for, from, in, into, more, my, new, next, of, or, our, out, previous, to, up, us,
  with, your
]
