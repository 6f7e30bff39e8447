# Commands that many apps have. They let a control's name be said in other words, and in the other language.
#   names:    what apps call it, in lower case. The first in each language is the usual one.
#   editor:   `text` or `drawing`, if it belongs to that kind of editor
#   short:    names that mean it only in that kind of editor
#   icons:    how it is drawn, the usual way first. An icon that is known to be something else is not asked for by it.
#   like:     commands that might also be what its intents ask for
#   broad:    any command with its words might be meant, as "delete row" for "delete"
#   implicit: a control may do it without saying so, as a logo goes home and "12pt" sets the size. Never refused.
#   obscure:  apps draw it in many ways, so an icon that is not known is not asked for by it
#   rivals:   words that make another icon as likely, if its name has one
#   weight:   how often refusals try it. It is higher the more often true instructions of real applications ask for it,
#             and the more seldom it can be proved absent. One without is not tried: a rare one would give them away.
#   en, zh:   intents that ask for it. They fit "I want to ..." and "Click the icon to ...".
undo:
  names: [undo, 撤销, 撤消, 复原]
  icons: [undo-2, rotate-ccw, reply]
  weight: 16
  en: [undo the last change, undo the last action, undo my last edit]
  zh: [撤销上一步操作, 撤销刚才的修改]
redo:
  names: [redo, 重做]
  icons: [redo-2, rotate-cw, forward, repeat, refresh-cw]
  weight: 6
  en: [redo the last change, redo what I just undid]
  zh: [重做刚才撤销的那一步, 恢复刚才撤销的操作]
cut:
  names: [cut, 剪切]
  icons: [scissors]
  en: [cut the selection, cut the selection to the clipboard]
  zh: [剪切选中的内容, 把选中的内容剪切下来]
copy:
  names: [copy, copy to clipboard, 复制, 拷贝]
  icons: [copy, clipboard, file]
  like: [duplicate]
  broad: true
  weight: 3
  en: [copy this item]  # Apps also call duplicating so, and it would be wrong to speak of the clipboard.
  zh: [复制这一项]
paste:
  names: [paste, paste from clipboard, 粘贴]
  icons: [clipboard]
  en: [paste from the clipboard, paste what I copied]
  zh: [粘贴剪贴板里的内容, 粘贴刚才复制的内容]
duplicate:
  names: [duplicate, clone, 创建副本, 克隆]
  icons: [copy]
  like: [copy]
  broad: true
  en: [make a duplicate]
  zh: [创建副本]
select_all:
  names: [select all, 全选]
  icons: [square-dashed, check]
  obscure: true
  en: [select everything]
  zh: [全部选中, 选中所有内容]
delete:
  names: [delete, remove, 删除, 移除]
  icons: [trash, x, minus, delete, eraser]
  broad: true
  en: [delete this item]
  zh: [删除这一项]
edit:
  names: [edit, modify, 编辑, 修改]
  icons: [pencil]
  broad: true
  implicit: true
  rivals: [draw, pen, rename, compose, annotat, 画, 笔, 重命名]
  en: [edit the item]
  zh: [编辑这一项]
add:
  names: [add, add new, create, 添加, 新增]
  icons: [plus, file-plus]
  like: [new_file]
  broad: true
  implicit: true
  rivals: [new, insert, zoom, expand, 新建, 插入, 放大]
  en: [add a new one]
  zh: [新增一项]
rename:
  names: [rename, 重命名]
  icons: [pencil, type]
  en: [rename the item, change the name]
  zh: [重命名这一项, 修改名称]
save:
  names: [save, save changes, 保存]
  icons: [save, check, download]
  obscure: true
  en: [save the changes, save my work]
  zh: [保存更改, 保存当前内容]
save_as:
  names: [save as, 另存为]
  icons: [save]
  obscure: true
  en: [save under a different name, save as a new file]
  zh: [另存为新文件, 换个名字保存]
new_file:
  names: [new file, new document, 新建文件, 新建文档]
  icons: [file-plus, file, plus]
  en: [start a new document, create a new file]
  zh: [新建一个文件, 新建一份空白文档]
new_folder:
  names: [new folder, create folder, 新建文件夹]
  icons: [folder-plus, folder, plus]
  en: [create a new folder, make a new folder]
  zh: [新建一个文件夹, 创建文件夹]
open_file:
  names: [open file, 打开文件]
  icons: [folder-open, folder, file]
  en: [open a file, open an existing file]
  zh: [打开一个文件, 打开已有的文件]
print:
  names: [print, 打印]
  icons: [printer]
  weight: 1
  en: [print the page, print a copy]
  zh: [打印文档, 打印当前内容]
preview:
  names: [preview, 预览]
  icons: [eye, search, play, monitor]
  weight: 20
  en: [preview the result, see a preview]
  zh: [预览效果, 查看预览]
download:
  names: [download, 下载]
  icons: [download, arrow-down, save, cloud]
  like: [export]
  broad: true
  en: [download a copy]
  zh: [下载到本地]
upload:
  names: [upload, upload file, upload files, 上传, 上传文件]
  icons: [upload, arrow-up, cloud, paperclip]
  like: [import]
  broad: true
  en: [upload a file, upload something from my computer]
  zh: [上传文件, 从本地上传]
export:
  names: [export, 导出]
  icons: [download, upload, external-link, share-2]
  like: [download]
  broad: true
  obscure: true
  en: [export a copy]
  zh: [导出文件]
import:
  names: [import, 导入]
  icons: [upload, download]
  like: [upload]
  broad: true
  obscure: true
  en: [import a file]
  zh: [导入文件]
share:
  names: [share, 分享, 共享]
  icons: [share-2, forward, upload, external-link, users]
  broad: true
  en: [share this with someone]
  zh: [分享给别人]
send:
  names: [send, 发送]
  icons: [send, arrow-up, arrow-right, mail]
  broad: true
  en: [send the message]
  zh: [发送出去]
attach:
  names: [attach, attach file, attach files, add attachment, 添加附件]
  icons: [paperclip]
  like: [upload]
  en: [attach a file, add an attachment]
  zh: [添加附件, 附上一个文件]
reply:
  names: [reply, 回复]
  icons: [reply, message-circle]
  en: [write a reply]
  zh: [写一条回复]
archive:
  names: [archive, 归档]
  icons: [archive, inbox]
  obscure: true
  en: [archive the item]
  zh: [归档这一项]
search:
  names: [search, find, 搜索, 查找]
  icons: [search]
  like: [replace]
  broad: true
  implicit: true
  en: [start a search, run a search]
  zh: [搜索一下, 查找内容]
replace:
  names: [find and replace, search and replace, find & replace, 查找和替换, 查找替换]
  icons: [search, repeat]
  weight: 15
  en: [find and replace text]
  zh: [查找并替换文字]
filter:
  names: [filter, filters, 筛选, 过滤]
  icons: [funnel, sliders-horizontal]
  broad: true
  implicit: true
  en: [apply a filter]
  zh: [设置筛选条件]
sort_up:
  names: [sort ascending, 升序, 升序排序]
  icons: [arrow-down-a-z, arrow-up, arrow-down, chevron-up]
  implicit: true
  en: [sort in ascending order, sort from lowest to highest]
  zh: [按升序排列, 从小到大排序]
sort_down:
  names: [sort descending, 降序, 降序排序]
  icons: [arrow-down-z-a, arrow-down, arrow-up, chevron-down]
  implicit: true
  en: [sort in descending order, sort from highest to lowest]
  zh: [按降序排列, 从大到小排序]
refresh:
  names: [refresh, reload, 刷新, 重新加载]
  icons: [refresh-cw, rotate-cw, repeat]
  broad: true
  weight: 2
  en: [refresh the view, reload the content]
  zh: [刷新内容, 重新加载]
close:
  names: [close, dismiss, 关闭]
  icons: [x]
  broad: true
  implicit: true
  en: [close what is open]
  zh: [关掉当前打开的内容]
back:
  names: [back, go back, 返回, 后退]
  icons: [arrow-left, chevron-left, undo-2]
  like: [previous_page]
  implicit: true
  en: [go back, go back one step]
  zh: [返回上一步, 往回退一步]
previous_page:
  names: [previous page, go to previous page, 上一页]
  icons: [chevron-left, arrow-left, chevron-up, arrow-up]
  like: [back]
  implicit: true
  en: [go to the previous page, go back a page]
  zh: [翻到上一页, 回到前一页]
next_page:
  names: [next page, go to next page, 下一页]
  icons: [chevron-right, arrow-right, chevron-down, arrow-down]
  implicit: true
  en: [go to the next page, go forward a page]
  zh: [翻到下一页, 查看后一页]
first_page:
  names: [first page, go to first page, 第一页]
  icons: [skip-back, chevron-left]
  implicit: true
  en: [go to the first page, jump to the first page]
  zh: [跳到第一页, 回到第一页]
last_page:
  names: [last page, go to last page, 最后一页, 末页]
  icons: [skip-forward, chevron-right]
  implicit: true
  en: [go to the last page, jump to the last page]
  zh: [跳到最后一页, 翻到末页]
to_top:
  names: [back to top, scroll to top, go to top, 回到顶部, 返回顶部]
  icons: [chevron-up, arrow-up]
  en: [go back to the top, scroll up to the top]
  zh: [回到顶部, 滚动到最上面]
home:
  names: [home, home page, homepage, go home, 首页, 主页]
  icons: [house]
  implicit: true
  en: [go to the home page, go back to the home page]
  zh: [回到首页, 打开主页]
settings:
  names: [settings, preferences, 设置, 偏好设置, 首选项]
  icons: [settings, wrench, sliders-horizontal]
  broad: true
  implicit: true
  rivals: [option, control, property, panel, 选项, 属性]
  en: [open the settings, change the settings]
  zh: [打开设置, 修改设置]
help:
  names: [help, 帮助]
  icons: [circle-question-mark, info, book-open]
  implicit: true
  rivals: [documentation, docs, info]
  en: [get help, open the help page]
  zh: [查看帮助, 获取帮助]
shortcuts:
  names: [keyboard shortcuts, shortcuts, 快捷键, 键盘快捷键]
  icons: [keyboard]
  en: [see the keyboard shortcuts, look up a keyboard shortcut]
  zh: [查看快捷键, 查看键盘快捷键]
more:
  names: [more, more options, more actions, show more, reveal or hide additional toolbar items, 更多, 更多选项, 更多操作]
  icons: [ellipsis, ellipsis-vertical, menu, chevron-down, chevron-right, plus]
  like: [menu]
  implicit: true
  obscure: true
  rivals: [option, action, more, 选项, 更多]
  en: [see more options, show more options]
  zh: [查看更多选项, 显示更多选项]
menu:
  names: [menu, main menu, open menu, toggle navigation, toggle menu, 菜单, 主菜单]
  icons: [menu, ellipsis, ellipsis-vertical, list]
  like: [more, sidebar]
  implicit: true
  en: [open or close the menu]
  zh: [打开或收起菜单]
sidebar:
  names: [toggle sidebar, toggle side bar, 切换侧边栏]
  icons: [panel-left, menu, chevron-left, chevron-right]
  like: [menu]
  implicit: true
  obscure: true
  en: [toggle the sidebar]
  zh: [切换侧边栏]
notifications:
  names: [notifications, alerts, 通知]
  icons: [bell]
  implicit: true
  en: [check my notifications, see my notifications]
  zh: [查看通知, 看看有哪些通知]
mail:
  names: [mail, email, 邮件]
  icons: [mail, inbox]
  implicit: true
  en: [open my mail]
  zh: [打开邮箱]
account:
  names: [account, my account, profile, my profile, user menu, 账户, 个人资料]
  icons: [user]
  implicit: true
  en: [go to my account, see my profile]
  zh: [查看我的账户, 查看个人资料]
log_out:
  names: [log out, logout, sign out, 退出登录, 登出]
  icons: [log-out, power]
  en: [log out, sign out of my account]
  zh: [退出登录, 登出当前账号]
log_in:
  names: [log in, login, sign in, 登录]
  icons: [user, key, lock]
  en: [log in, sign in to my account]
  zh: [登录账号]
cart:
  names: [cart, shopping cart, view cart, 购物车]
  icons: [shopping-cart, shopping-bag]
  implicit: true
  en: [see my shopping cart, open my cart]
  zh: [查看购物车, 看看购物车里有什么]
add_to_cart:
  names: [add to cart, add to basket, 加入购物车]
  icons: [shopping-cart, shopping-bag, plus]
  en: [add to my cart, add to the shopping cart]
  zh: [加入购物车, 放进购物车]
language:
  names: [language, change language, switch language, 语言, 切换语言]
  icons: [languages, globe]
  implicit: true
  en: [change the language, pick another language]
  zh: [切换语言, 换一种语言]
theme:
  names: [toggle theme, switch theme, change theme, 切换主题]
  icons: [moon, sun, palette, contrast]
  implicit: true
  obscure: true
  en: [switch the theme, change to another theme]
  zh: [切换主题, 换一个主题]
fullscreen:
  names: [fullscreen, full screen, enter fullscreen, enter full screen, toggle fullscreen, open in fullsize, 全屏, 全屏显示]
  icons: [maximize, move, scaling]
  like: [maximize]
  rivals: [expand, viewport]
  weight: 6
  en: [go full screen, switch to full-screen view]
  zh: [进入全屏, 切换到全屏显示]
maximize:
  names: [maximize, maximise, 最大化]
  icons: [maximize, square]
  like: [fullscreen]
  en: [maximize the view]
  zh: [最大化]
minimize:
  names: [minimize, minimise, 最小化]
  icons: [minus]
  en: [minimize the view]
  zh: [最小化]
zoom_in:
  names: [zoom in, 放大]
  icons: [zoom-in, plus, search]
  weight: 11
  en: [zoom in]
  zh: [放大画面, 把画面放大一点]
zoom_out:
  names: [zoom out, 缩小]
  icons: [zoom-out, minus, search]
  weight: 20
  en: [zoom out]
  zh: [缩小画面, 把画面缩小一点]
zoom_reset:
  names: [reset zoom, 重置缩放]
  icons: [search, locate-fixed, maximize, refresh-cw]
  like: [zoom_fit]
  implicit: true
  obscure: true
  en: [reset the zoom, go back to the default zoom level]
  zh: [重置缩放比例, 恢复默认的缩放]
zoom_fit:
  names: [zoom to fit, fit to screen, fit to window, fit view, 适应屏幕, 适应窗口]
  icons: [maximize, scaling]
  like: [zoom_reset]
  implicit: true
  obscure: true
  en: [fit everything in the view, zoom to fit the window]
  zh: [缩放到适合窗口的大小, 让内容适应窗口]
rotate_left:
  names: [rotate left, rotate counterclockwise, 向左旋转, 逆时针旋转]
  icons: [rotate-ccw, undo-2]
  en: [rotate left, rotate counterclockwise]
  zh: [向左旋转, 逆时针旋转]
rotate_right:
  names: [rotate right, rotate clockwise, 向右旋转, 顺时针旋转]
  icons: [rotate-cw, redo-2]
  en: [rotate right, rotate clockwise]
  zh: [向右旋转, 顺时针旋转]
flip_across:
  names: [flip horizontal, flip horizontally, 水平翻转]
  icons: [flip-horizontal-2]
  en: [flip horizontally, mirror left to right]
  zh: [水平翻转, 左右镜像翻转]
flip_down:
  names: [flip vertical, flip vertically, 垂直翻转]
  icons: [flip-vertical-2]
  en: [flip vertically, mirror top to bottom]
  zh: [垂直翻转, 上下镜像翻转]
crop:
  names: [crop, 裁剪]
  icons: [crop, scissors]
  en: [crop the image]
  zh: [裁剪画面]
play:
  names: [play, 播放]
  icons: [play]
  weight: 2
  en: [start playback]
  zh: [开始播放]
pause:
  names: [pause, 暂停]
  icons: [pause]
  en: [pause playback]
  zh: [暂停播放]
stop:
  names: [stop, 停止]
  icons: [square, circle-stop]
  broad: true
  en: [stop the current run]
  zh: [停止当前操作]
run:
  names: [run, execute, 运行, 执行]
  icons: [play]
  broad: true
  obscure: true
  en: [start a run]
  zh: [开始运行]
mute:
  names: [mute, 静音]
  icons: [volume-2, mic]
  en: [mute the sound]
  zh: [设为静音]
expand_all:
  names: [expand all, 全部展开]
  icons: [chevron-down, plus]
  en: [expand everything]
  zh: [全部展开]
collapse_all:
  names: [collapse all, 全部折叠, 全部收起]
  icons: [chevron-up, minus]
  en: [collapse everything]
  zh: [全部折叠, 全部收起]
move_up:
  names: [move up, 上移]
  icons: [arrow-up, chevron-up]
  en: [move the item up]
  zh: [向上移动, 往上挪一位]
move_down:
  names: [move down, 下移]
  icons: [arrow-down, chevron-down]
  en: [move the item down]
  zh: [向下移动, 往下挪一位]
comment:
  names: [add comment, insert comment, 添加评论, 添加批注]
  icons: [message-circle]
  en: [add a comment, leave a comment]
  zh: [添加一条评论, 写一条评论]
merge_cells:
  names: [merge cells, 合并单元格]
  icons: [table-cells-merge, table]
  weight: 6
  en: [merge the cells, merge the selected cells]
  zh: [合并单元格, 合并选中的单元格]
split_cell:
  names: [split cell, split cells, 拆分单元格]
  icons: [table, columns-2]
  en: [split the cell, split this cell]
  zh: [拆分单元格, 把单元格拆开]
row_above:
  names: [insert row before, insert row above, 在上方插入行]
  icons: [table]
  en: [insert a row above, add a row before this one]
  zh: [在上方插入一行, 在当前行前面加一行]
row_below:
  names: [insert row after, insert row below, 在下方插入行]
  icons: [table]
  en: [insert a row below, add a row after this one]
  zh: [在下方插入一行, 在当前行后面加一行]
column_left:
  names: [insert column before, insert column left, 在左侧插入列]
  icons: [table]
  en: [insert a column to the left, add a column before this one]
  zh: [在左侧插入一列, 在当前列前面加一列]
column_right:
  names: [insert column after, insert column right, 在右侧插入列]
  icons: [table]
  en: [insert a column to the right, add a column after this one]
  zh: [在右侧插入一列, 在当前列后面加一列]
delete_row:
  names: [delete row, remove row, 删除行]
  icons: [trash, table, x, minus]
  en: [delete the row, remove this row]
  zh: [删除这一行, 删掉当前行]
delete_column:
  names: [delete column, remove column, 删除列]
  icons: [trash, table, x, minus]
  en: [delete the column, remove this column]
  zh: [删除这一列, 删掉当前列]
delete_table:
  names: [delete table, remove table, 删除表格]
  icons: [trash, table, x]
  en: [delete the table, remove the whole table]
  zh: [删除表格, 删掉整个表格]
bold:
  names: [bold, 加粗, 粗体]
  editor: text
  icons: [bold]
  weight: 7
  en: [make the text bold, bold the selected text]
  zh: [把文字加粗, 加粗选中的文字]
italic:
  names: [italic, italics, 斜体, 倾斜]
  editor: text
  icons: [italic]
  weight: 6
  en: [make the text italic, italicize the selected text]
  zh: [把文字设为斜体, 把选中的文字改成斜体]
underline:
  names: [underline, 下划线]
  editor: text
  icons: [underline]
  weight: 6
  en: [underline the text, underline the selection]
  zh: [给文字加下划线, 给选中的文字加下划线]
strikethrough:
  names: [strikethrough, strike through, strike-through, 删除线]
  editor: text
  short: [strike]
  icons: [strikethrough]
  weight: 10
  en: [strike through the text, cross out the selected text]
  zh: [给文字加删除线, 给选中的文字加删除线]
subscript:
  names: [subscript, 下标]
  editor: text
  icons: [subscript]
  weight: 6
  en: [make the text subscript, change the text to subscript]
  zh: [把文字设为下标, 把选中的文字改成下标]
superscript:
  names: [superscript, 上标]
  editor: text
  icons: [superscript]
  weight: 10
  en: [make the text superscript, change the text to superscript]
  zh: [把文字设为上标, 把选中的文字改成上标]
text_color:
  names: [text color, font color, text colour, font colour, 文字颜色, 字体颜色, 文本颜色]
  editor: text
  icons: [baseline, palette, type, droplet]
  weight: 6
  en: [change the text color, change the font color]
  zh: [更改文字颜色, 给文字换个颜色]
background_color:
  names: [background color, background colour, 背景颜色, 背景色]
  editor: text
  icons: [paint-bucket, highlighter, palette, droplet]
  like: [highlight, fill_color]
  weight: 1
  en: [change the background color, pick a background color]
  zh: [更改背景颜色, 选择背景色]
fill_color:
  names: [fill color, fill colour, 填充颜色, 填充色]
  editor: text
  icons: [paint-bucket, palette, droplet]
  like: [background_color]
  weight: 2
  en: [change the fill color, pick a fill color]
  zh: [更改填充颜色, 选择填充色]
highlight:
  names: [highlight color, text highlight color, 突出显示, 高亮]
  editor: text
  short: [highlight, marker]
  icons: [highlighter, pencil, brush]
  like: [background_color]
  weight: 5
  en: [highlight the text, highlight the selection]
  zh: [把文字标成高亮, 给文字加高亮]
font:
  names: [font family, 字体]
  editor: text
  short: [font, fonts]
  icons: [type, case-sensitive]
  implicit: true
  obscure: true
  en: [change the font, pick a different font]
  zh: [更改字体, 换一种字体]
font_size:
  names: [font size, font sizes, text size, 字号, 字体大小]
  editor: text
  icons: [type, case-sensitive, a-arrow-up]
  like: [font_larger, font_smaller]
  implicit: true
  en: [change the font size, pick a text size]
  zh: [更改字号, 调整文字大小]
font_larger:
  names: [increase font size, 增大字号]
  editor: text
  icons: [a-arrow-up, plus]
  en: [make the text larger, increase the font size]
  zh: [增大字号, 把文字调大]
font_smaller:
  names: [decrease font size, 减小字号]
  editor: text
  icons: [a-arrow-down, minus]
  en: [make the text smaller, decrease the font size]
  zh: [减小字号, 把文字调小]
clear_formatting:
  names: [clear formatting, remove formatting, remove format, clear format, 清除格式]
  editor: text
  icons: [remove-formatting, eraser]
  weight: 9
  en: [clear the formatting, remove the text formatting]
  zh: [清除文字格式, 去掉文字的格式]
format_painter:
  names: [format painter, paint format, copy formatting, 格式刷]
  editor: text
  icons: [paint-roller, brush]
  weight: 2
  en: [copy the formatting to other text, use the format painter]
  zh: [使用格式刷, 把格式复制到别处]
align_left:
  names: [align left, left align, align text left, 左对齐, 居左]
  editor: text
  icons: [text-align-start, align-start-vertical]
  weight: 1
  en: [left-align the text, align the text to the left]
  zh: [设置左对齐, 让文字靠左对齐]
align_center:
  names: [align center, align centre, center align, align text center, 居中对齐, 居中]
  editor: text
  short: [center]
  icons: [text-align-center]
  weight: 3
  en: [center the text, center-align the text]
  zh: [设置居中对齐, 让文字居中]
align_right:
  names: [align right, right align, align text right, 右对齐, 居右]
  editor: text
  icons: [text-align-end, align-end-vertical]
  weight: 4
  en: [right-align the text, align the text to the right]
  zh: [设置右对齐, 让文字靠右对齐]
justify:
  names: [justify, align justify, justify text, 两端对齐]
  editor: text
  icons: [text-align-justify, menu]
  weight: 3
  en: [justify the text, justify the paragraph]
  zh: [设置两端对齐, 让文字两端对齐]
align:
  names: [text alignment, 对齐方式]
  editor: text
  short: [align, alignment]
  icons: [text-align-start, text-align-center, text-align-end, text-align-justify]
  like: [align_left, align_center, align_right, justify]
  weight: 5
  en: [change the alignment, choose how the text is aligned]
  zh: [更改对齐方式, 选择文字的对齐方式]
bullets:
  names: [bullet list, bulleted list, unordered list, insert unordered list, 项目符号, 无序列表, 项目符号列表]
  editor: text
  short: [bullets]
  icons: [list]
  weight: 8
  en: [start a bulleted list, turn the lines into bullet points]
  zh: [插入无序列表, 给段落加上项目符号]
numbers:
  names: [numbered list, ordered list, insert ordered list, 编号列表, 有序列表]
  editor: text
  short: [numbering]
  icons: [list-ordered]
  weight: 6
  en: [start a numbered list, turn the lines into a numbered list]
  zh: [插入有序列表, 给段落加上编号]
checklist:
  names: [checklist, to-do list, todo list, task list, 任务列表, 待办列表]
  editor: text
  icons: [list-todo, check]
  weight: 3
  en: [start a checklist, make a checklist]
  zh: [插入任务列表, 建一个待办清单]
indent:
  names: [increase indent, indent, 增加缩进]
  editor: text
  icons: [list-indent-increase]
  weight: 7
  en: [increase the indent, indent the paragraph]
  zh: [增加缩进, 增加段落缩进]
outdent:
  names: [decrease indent, outdent, 减少缩进]
  editor: text
  icons: [list-indent-decrease]
  weight: 2
  en: [decrease the indent, reduce the paragraph indent]
  zh: [减少缩进, 减少段落缩进]
line_height:
  names: [line height, line spacing, 行高, 行距, 行间距]
  editor: text
  implicit: true
  en: [change the line spacing, adjust the line height]
  zh: [调整行距, 更改行间距]
quote:
  names: [blockquote, block quote, 块引用]
  editor: text
  short: [quote, 引用]
  icons: [quote]
  weight: 6
  en: [format the paragraph as a quote, insert a block quote]
  zh: [把段落设为引用, 插入一段引用]
link:
  names: [insert link, insert/edit link, add link, insert hyperlink, 插入链接, 插入/编辑链接]
  editor: text
  short: [link, hyperlink, 链接, 超链接]
  icons: [link]
  weight: 19
  en: [insert a link, add a hyperlink]
  zh: [插入链接, 添加超链接]
unlink:
  names: [remove link, unlink, 取消链接, 移除链接, 删除链接]
  editor: text
  icons: [unlink]
  en: [remove the link, remove the hyperlink]
  zh: [取消链接, 去掉超链接]
image:
  names: [insert image, insert/edit image, add image, insert picture, 插入图片, 插入/编辑图片]
  editor: text
  short: [image, picture, 图片, 图像]
  icons: [image, camera]
  weight: 11
  en: [insert an image, add a picture]
  zh: [插入图片, 添加图片]
video:
  names: [insert video, insert youtube/vimeo video, 插入视频]
  editor: text
  short: [video, 视频]
  icons: [video, film, play]
  like: [media]
  weight: 3
  en: [insert a video, embed a video]
  zh: [插入视频, 嵌入一段视频]
media:
  names: [insert media, insert/edit media, 插入媒体, 插入/编辑媒体]
  editor: text
  short: [media]
  icons: [film, video, play]
  like: [video]
  weight: 1
  en: [insert media, embed media]
  zh: [插入媒体, 嵌入媒体]
audio:
  names: [insert audio, 插入音频]
  editor: text
  short: [audio, 音频, 音讯]
  icons: [music, volume-2, audio-waveform]
  like: [media]
  en: [insert an audio clip, add an audio file]
  zh: [插入音频, 嵌入一段音频]
table:
  names: [insert table, add table, 插入表格]
  editor: text
  short: [table, 表格]
  icons: [table, grid-3x3, layout-grid]
  weight: 3
  en: [insert a table, add a table]
  zh: [插入表格, 添加一个表格]
rule:
  names: [horizontal line, horizontal rule, insert horizontal line, insert horizontal rule, 水平线, 分割线, 水平分割线]
  editor: text
  short: [divider]
  icons: [minus]
  weight: 5
  en: [insert a horizontal line, add a divider]
  zh: [插入水平线, 添加一条分割线]
page_break:
  names: [page break, insert page break, 分页符]
  editor: text
  weight: 6
  en: [insert a page break, add a page break]
  zh: [插入分页符, 添加分页符]
symbol:
  names: [special character, special characters, insert special character, insert special characters, insert symbol, 特殊字符, 特殊符号]
  editor: text
  icons: [omega]
  weight: 5
  en: [insert a special character, insert a symbol]
  zh: [插入特殊字符, 添加特殊符号]
emoji:
  names: [insert emoji, emoji, emojis, emoticons, 表情, 表情符号]
  editor: text
  icons: [smile]
  weight: 1
  en: [insert an emoji, pick an emoji]
  zh: [插入表情, 添加表情]
formula:
  names: [insert formula, insert equation, 插入公式]
  editor: text
  short: [math, formula, equation, 公式]
  icons: [radical, sigma, square-function]
  en: [insert a formula, add a math equation]
  zh: [插入公式, 添加数学公式]
date:
  names: [insert date/time, insert date and time, 插入日期/时间]
  editor: text
  icons: [clock, calendar]
  en: [insert the date or time, add the current date or time]
  zh: [插入日期或时间, 添加当前的日期或时间]
anchor:
  names: [insert anchor, 锚点]
  editor: text
  short: [anchor]
  icons: [bookmark, flag]
  en: [insert an anchor, add an anchor]
  zh: [插入锚点, 添加一个锚点]
code_block:
  names: [code block, insert code block, insert/edit code sample, code sample, 代码块, 插入/编辑代码示例]
  editor: text
  icons: [braces, code, file-code]
  weight: 8
  en: [insert a code block, add a code sample]
  zh: [插入代码块, 添加一段代码示例]
source:
  names: [source code, view source, 源代码, 源码]
  editor: text
  short: [source, code view, html, 代码视图]
  icons: [code, file-code]
  weight: 1
  en: [view the source code, edit the source code]
  zh: [查看源代码, 编辑源码]
paste_text:
  names: [paste as text, paste as plain text, 粘贴为文本, 粘贴为纯文本]
  editor: text
  icons: [clipboard]
  en: [paste as plain text, paste without formatting]
  zh: [粘贴为纯文本, 无格式粘贴]
spelling:
  names: [spell check, spellcheck, check spelling, 拼写检查]
  editor: text
  icons: [spell-check]
  en: [check the spelling, look for spelling mistakes]
  zh: [检查拼写, 查找拼写错误]
word_count:
  names: [word count, 字数统计, 字数]
  editor: text
  implicit: true
  en: [count the words, see the word count]
  zh: [统计字数, 查看有多少字]
left_to_right:
  names: [left to right, 从左到右]
  editor: text
  icons: [pilcrow]
  en: [make the text run left to right, set left-to-right text direction]
  zh: [把文字方向设为从左到右, 让文字从左向右排]
right_to_left:
  names: [right to left, 从右到左]
  editor: text
  icons: [pilcrow]
  en: [make the text run right to left, set right-to-left text direction]
  zh: [把文字方向设为从右到左, 让文字从右向左排]
rectangle:
  names: [draw rectangle, 绘制矩形]
  editor: drawing
  short: [rectangle, 矩形]
  icons: [square, rectangle-horizontal]
  weight: 1
  en: [draw a rectangle, switch to the rectangle tool]
  zh: [画一个矩形, 切换到矩形工具]
ellipse:
  names: [draw ellipse, 绘制椭圆]
  editor: drawing
  short: [ellipse, oval, 椭圆]
  icons: [circle]
  weight: 1
  en: [draw an ellipse, switch to the ellipse tool]
  zh: [画一个椭圆, 切换到椭圆工具]
diamond:
  names: [draw diamond, 绘制菱形]
  editor: drawing
  short: [diamond, 菱形]
  icons: [diamond]
  weight: 1
  en: [draw a diamond, switch to the diamond tool]
  zh: [画一个菱形, 切换到菱形工具]
polygon:
  names: [draw polygon, 绘制多边形]
  editor: drawing
  short: [polygon, 多边形]
  icons: [pentagon]
  en: [draw a polygon, switch to the polygon tool]
  zh: [画一个多边形, 切换到多边形工具]
line:
  names: [draw line, 绘制直线]
  editor: drawing
  short: [line, 直线, 线条]
  icons: [slash, minus]
  weight: 1
  en: [draw a straight line, switch to the line tool]
  zh: [画一条直线, 切换到直线工具]
arrow:
  names: [draw arrow, 绘制箭头]
  editor: drawing
  short: [arrow, 箭头]
  icons: [arrow-right]
  weight: 1
  en: [draw an arrow, switch to the arrow tool]
  zh: [画一个箭头, 切换到箭头工具]
freehand:
  names: [freehand, free draw, 自由绘制]
  editor: drawing
  short: [pencil, draw, 铅笔]
  icons: [pencil, brush]
  weight: 1
  en: [draw freehand]
  zh: [切换到自由绘制工具]
text_tool:
  names: [insert text, add text, 插入文本]
  editor: drawing
  short: [text, 文本, 文字]
  icons: [type]
  weight: 4
  en: [add some text, switch to the text tool]
  zh: [添加文字, 切换到文字工具]
eraser:
  names: [erase, 擦除]
  editor: drawing
  short: [eraser, 橡皮, 橡皮擦]
  icons: [eraser]
  weight: 4
  en: [use the eraser, switch to the eraser]
  zh: [擦除内容, 使用橡皮擦]
pointer:
  names: [select objects, 选择对象]
  editor: drawing
  short: [select, selection, 选择]
  icons: [mouse-pointer-2, square-dashed]
  implicit: true
  en: [select objects, switch to the selection tool]
  zh: [选择对象, 切换到选择工具]
pan:
  names: [pan, hand tool, activate hand tool, 平移]
  editor: drawing
  short: [hand, 抓手]
  icons: [hand, move]
  implicit: true
  en: [pan the view, pan around the canvas]
  zh: [平移视图, 拖动画布]
eyedropper:
  names: [eyedropper, eye dropper, 吸管, 取色器]
  editor: drawing
  icons: [pipette]
  en: [pick a color from the picture, use the eyedropper]
  zh: [吸取颜色, 使用吸管取色]
to_front:
  names: [bring to front, move to front, 置于顶层]
  editor: drawing
  icons: [layers]
  obscure: true
  weight: 1
  en: [bring the selection to the front]
  zh: [置于顶层, 移到最上层]
to_back:
  names: [send to back, move to back, 置于底层]
  editor: drawing
  icons: [layers]
  obscure: true
  weight: 1
  en: [send the selection to the back]
  zh: [置于底层, 移到最下层]
ungroup:
  names: [ungroup, 取消组合]
  editor: drawing
  obscure: true
  en: [ungroup the selection, break the group apart]
  zh: [取消组合, 把组合拆开]
to_forward:
  names: [bring forward, 上移一层]
  editor: drawing
  obscure: true
  en: [bring the selection forward one step]
  zh: [上移一层, 把选中的对象上移一层]
to_backward:
  names: [send backward, 下移一层]
  editor: drawing
  obscure: true
  en: [send the selection backward one step]
  zh: [下移一层, 把选中的对象下移一层]
lasso:
  names: [lasso, activate lasso tool, 套索]
  editor: drawing
  icons: [lasso, square-dashed]
  like: [pointer]
  obscure: true
  en: [use the lasso tool, switch to the lasso tool]
  zh: [用套索圈出一块, 切换到套索工具]
more_decimals:
  names: [increase decimal places, increase decimal, 增加小数位数]
  icons: [decimals-arrow-right]
  obscure: true
  en: [add a decimal place, show more decimal places]
  zh: [增加小数位数, 多显示一位小数]
fewer_decimals:
  names: [decrease decimal places, decrease decimal, 减少小数位数]
  icons: [decimals-arrow-left]
  obscure: true
  en: [remove a decimal place, show fewer decimal places]
  zh: [减少小数位数, 少显示一位小数]
currency:
  names: [currency format, format as currency, 货币格式]
  icons: [dollar-sign]
  weight: 2
  en: [format the number as currency]
  zh: [设为货币格式, 把数字显示成金额]
percent:
  names: [percent format, format as percent, 百分比格式]
  icons: [percent]
  weight: 2
  en: [format the number as a percentage]
  zh: [设为百分比格式, 把数字显示成百分比]
match_case:
  names: [match case, 区分大小写]
  icons: [case-sensitive]
  en: [make the search case-sensitive]
  zh: [搜索时区分大小写]
regex:
  names: [regular expression, use regular expression, 正则表达式, 使用正则表达式]
  en: [search with a regular expression]
  zh: [用正则表达式搜索]
