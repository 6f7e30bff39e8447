# The phrasings of instructions. A key is part of a record's `latent.pattern`, and one that is repeated is more common.
# They are in lower case and have no full stop; some instructions get those afterwards.

# Kinds of thing. Reasoning uses the first of each.
button: {en: [button], zh: [按钮]}
link: {en: [link], zh: [链接]}
tab: {en: [tab], zh: [标签页, 选项卡]}
option: {en: [option], zh: [选项]}
menu_item: {en: [menu item, option], zh: [菜单项, 选项]}
menu: {en: [menu], zh: [菜单]}
field: {en: [field, field, field, text box], zh: [输入框, 输入框, 文本框]}
dropdown: {en: [dropdown, dropdown, dropdown menu], zh: [下拉框, 下拉菜单]}
checkbox: {en: [checkbox], zh: [复选框]}
radio: {en: [radio button], zh: [单选按钮, 单选框]}
switch: {en: [switch, toggle], zh: [开关]}
slider: {en: [slider], zh: [滑块, 滑动条]}
heading: {en: [heading], zh: [标题]}
text: {en: [text], zh: [文字]}
cell: {en: [cell], zh: [单元格]}
icon: {en: [icon], zh: [图标]}
icon_control: {en: [icon, button], zh: [图标, 按钮]}
title: {en: [title], zh: [标题]}
name: {en: [name], zh: [名称]}
person_name: {en: [name], zh: [名字]}

# A thing, by its look.
labelled:
  en: ['{text} {noun}']
  zh: ['{text}{noun}']
quoted:
  en: ['{text} {noun}', '{text} {noun}', '{text} {noun}', '{noun} labeled {text}', '{noun} that says {text}']
  zh: ['{text}{noun}', '{text}{noun}', '{text}{noun}', '写着{text}的{noun}']
# For a label that ends in the noun.
reading:
  en: ['{noun} that says {text}']
  zh: ['写着{text}的{noun}']
written:
  en: ['{text} {noun}']
  zh: ['写着{text}的地方']
headed:
  en: ['{text} {noun}']
  zh: ['{text}这个{noun}']
value:
  en: ['{noun} that says {text}']
  zh: ['写着{text}的{noun}']
drawn:
  en: ['{icon} {noun}']
  zh: ['{icon}{noun}']
bearing:
  en: ['{noun} with the {icon} icon']
  zh: ['带{icon}图标的{noun}']
# Where nothing else shows that icon.
bearing_item:
  en: ['{noun} with the {icon} icon']
  zh: ['带{icon}图标的那一项', '有{icon}图标的那一项']
checked: {en: ['checked {noun}', "{noun} that's checked"], zh: ['已勾选的{noun}', '打了勾的{noun}']}
unchecked: {en: ['unchecked {noun}', "{noun} that isn't checked"], zh: ['未勾选的{noun}', '没打勾的{noun}']}
'on': {en: ["{noun} that's on", '{noun} that is turned on'], zh: ['开着的{noun}', '已开启的{noun}']}
'off': {en: ["{noun} that's off", '{noun} that is turned off'], zh: ['关着的{noun}', '未开启的{noun}']}
chosen: {en: ["{noun} that's selected", "{noun} that's already selected"], zh: ['已选中的{noun}']}
unchosen: {en: ['unselected {noun}', "{noun} that isn't selected"], zh: ['未选中的{noun}', '没选中的{noun}']}
selected: {en: ['active {noun}', 'selected {noun}', 'currently selected {noun}'], zh: ['当前选中的{noun}', '高亮的{noun}']}
round: {en: [round, circular], zh: [圆形]}

# Where it is.
place:
  en: ['{thing} {place}', '{thing} {place} of the screen']
  zh: ['屏幕{place}的{thing}', '页面{place}的{thing}', '{place}的{thing}']
region:
  en: ['{thing} in the {region}']
  zh: ['{region}里的{thing}', '{region}中的{thing}']
on_region:
  en: ['{thing} on the {region}']
  zh: ['{region}上的{thing}']
in_row:
  en: ['{thing} in the {entry} row', '{thing} in the row for {entry}', '{thing} for {entry}']
  zh: ['{entry}那一行的{thing}', '{entry}这一行的{thing}', '{entry}所在行的{thing}']
in_entry:
  en: ['{thing} for {entry}']
  zh: ['{entry}的{thing}']
# In a list whose entries are lines, one under another.
in_line:
  en: ['{thing} for {entry}', '{thing} next to {entry}']
  zh: ['{entry}那一行的{thing}', '{entry}旁边的{thing}']
in_window:
  en: ['{thing} in the {entry} window']
  zh: ['{entry}窗口里的{thing}', '{entry}窗口的{thing}']
column:
  en: ['{column} {noun}']
  zh: ['{column}{noun}']
in_column:
  en: ['{column} {noun}']
  zh: ['{column}列的{noun}']
left:
  en:
    - '{thing} just left of {anchor}'
    - '{thing} just to the left of {anchor}'
    - '{thing} directly to the left of {anchor}'
  zh: ['{anchor}左边的{thing}', '{anchor}左侧的{thing}']
right:
  en:
    - '{thing} just right of {anchor}'
    - '{thing} just to the right of {anchor}'
    - '{thing} directly to the right of {anchor}'
  zh: ['{anchor}右边的{thing}', '{anchor}右侧的{thing}']
# Where more of its kind lie further along.
first_left:
  en: ['{thing} just left of {anchor}', '{thing} directly to the left of {anchor}']
  zh: ['{anchor}左边那个{bare}', '{anchor}左边第一个{bare}']
first_right:
  en: ['{thing} just right of {anchor}', '{thing} directly to the right of {anchor}']
  zh: ['{anchor}右边那个{bare}', '{anchor}右边第一个{bare}']
above:
  en: ['{thing} just above {anchor}', '{thing} directly above {anchor}']
  zh: ['{anchor}正上方的{thing}']
below:
  en: ['{thing} just below {anchor}', '{thing} directly below {anchor}', '{thing} just under {anchor}']
  zh: ['{anchor}正下方的{thing}']
down:
  en: ['the {nth} {bare} from the top']
  zh: ['从上往下数{nth}{bare}', '从上往下{nth}{bare}']
across:
  en: ['the {nth} {bare} from the left']
  zh: ['从左往右数{nth}{bare}', '左起{nth}{bare}']
first_down:
  en: ['the topmost {bare}', 'the top {bare}']
  zh: ['最上面的{bare}', '最上面那个{bare}']
first_across:
  en: ['the leftmost {bare}']
  zh: ['最左边的{bare}', '最左边那个{bare}']
last_down:
  en: ['the bottom {bare}', 'the last {bare} on the screen']
  zh: ['屏幕上最下面的{bare}', '屏幕上最下面那个{bare}']
last_across:
  en: ['the rightmost {bare}']
  zh: ['最右边的{bare}', '最右侧的{bare}']

# An entry, by its values. `passes` comes from `measures.yaml`.
these: {en: ['these {nouns}'], zh: ['这些{nouns}里']}
these_rows: {en: [these rows], zh: [这张表里]}
these_of_author: {en: ['these {nouns} from {text}'], zh: ['{text}的这些{nouns}里']}
these_of_category: {en: ['these {text} {nouns}'], zh: ['这些{text}类{nouns}里']}
of_entry:
  en: ['the {bare} for {entry}']
  zh: ['{entry}的{bare}']
name_of:
  en: ['the {bare} of {entry}']
  zh: ['{entry}的{bare}']
of_row:
  en: ['the {bare} in {entry}', 'the {bare} in {entry}', 'the {bare} for {record}']
  zh: ['{entry}里的{bare}']
# The value itself is asked for.
value_most: {en: ['the highest value in the {field} column'], zh: ['{field}列里最大的数']}
value_least: {en: ['the lowest value in the {field} column'], zh: ['{field}列里最小的数']}
value_second_most: {en: ['the second-highest value in the {field} column'], zh: ['{field}列里第二大的数']}
value_second_least: {en: ['the second-lowest value in the {field} column'], zh: ['{field}列里第二小的数']}

# What to do with it. `short` is `it` without its article.
press:
  en:
    - '{click} {it}'
    - '{click} {it}'
    - '{click} {it}'
    - '{click} on {it}'
    - '{click} on {it}'
    - '{click} {it}'
    - '{short}'
    - '{short}'
    - '{it}'
    - 'select {it}'
    - 'find {it}'
    - 'where is {it}?'
    - "where's {it}?"
    - 'please {click} {it}'
    - 'can you {click} {it}?'
  zh:
    - '点击{it}'
    - '点击{it}'
    - '点击{it}'
    - '{click}{it}'
    - '点一下{it}'
    - '{it}'
    - '{it}'
    - '请点击{it}'
    - '帮我点一下{it}'
    - '找到{it}'
    - '{it}在哪？'
    - '{it}在哪里？'
by_label:
  en: ['{click} {it}', '{click} {it}', '{click} on {it}', '{click} on {it}', 'select {it}']
  zh: ['点击{it}', '点击{it}', '{click}{it}', '点一下{it}', '请点击{it}', '帮我点一下{it}']
alone:
  en: ['{it}']
  zh: ['{it}']
push:
  en: ['press {it}']
  zh: ['点一下{it}', '点下{it}']
follow:
  en: ['open {it}']
  zh: ['打开{it}', '点开{it}']
turn_to:
  en: ['switch to {it}', 'go to {it}', 'open {it}']
  zh: ['切换到{it}', '切到{it}', '打开{it}']
choose:
  en: ['choose {it}', 'select {it}', 'pick {it}']
  zh: ['选择{it}', '选中{it}']
enter:
  en: ['{click} in {it}', '{click} inside {it}', 'put the cursor in {it}']
  zh: ['把光标放到{it}里', '点进{it}']
open:
  en: ['open {it}']
  zh: ['打开{it}', '展开{it}']
check:
  en: ['check {it}', 'tick {it}']
  zh: ['勾选{it}', '勾上{it}']
uncheck:
  en: ['uncheck {it}', 'untick {it}']
  zh: ['取消勾选{it}']
turn_on:
  en: ['turn on {it}']
  zh: ['打开{it}', '开启{it}']
turn_off:
  en: ['turn off {it}']
  zh: ['关闭{it}', '关掉{it}']

# A goal. `it` is a command, `name` a noun, and `control` what sort of thing does it.
wish:
  en:
    - '{it}'
    - '{it}'
    - '{it}'
    - '{it}'
    - '{it}'
    - '{it}'
    - 'I want to {it}'
    - 'I need to {it}'
    - 'please {it}'
    - 'how do I {it}?'
    - 'where do I {click} to {it}?'
  zh: ['{it}', '{it}', '{it}', '{it}', '{it}', '我想{it}', '我要{it}', '帮我{it}', '怎么{it}？', '想{it}，该点哪里？']
# "How do I use the eraser?" would ask for a lesson.
use:
  en: ['{it}', '{it}', 'I want to {it}', 'I need to {it}']
  zh: ['{it}', '{it}', '我想{it}', '我要{it}']
# A goal with a comparison in it is long enough.
about_entry:
  en: ['{it}', '{it}', '{it}', '{it}', 'I want to {it}', 'please {it}']
  zh: ['{it}', '{it}', '{it}', '{it}', '我想{it}', '帮我{it}']
request:
  en: ['{it}']
  zh: ['{it}']
direct:
  en:
    - '{click} the {control} that lets me {it}'
    - 'which {control} lets me {it}?'
    - 'which {control} do I {click} to {it}?'
    - "where's the {control} to {it}?"
    - 'find the {control} to {it}'
    - "I'm looking for the {control} to {it}"
  zh: ['点一下用来{it}的{control}', '用来{it}的{control}', '点哪个{control}可以{it}？', '{it}的{control}在哪？', '要{it}，该点哪个{control}？']
# For a command that cannot stand before a noun.
direct_question:
  en: ['which {control} lets me {it}?']
  zh: ['点哪个{control}可以{it}？', '要{it}，该点哪个{control}？', '我想{it}，点哪个{control}？', '点哪个{control}能{it}？']
named:
  en: ['{name}']
  zh: ['{name}']
opens_menu:
  en: ['open the {name} menu', 'open the {name} menu', 'bring up the {name} menu']
  zh: ['打开{name}菜单', '展开{name}菜单']
opens_dialog:
  en: ['open the {name} dialog', 'bring up the {name} dialog']
  zh: ['打开{name}对话框', '调出{name}对话框']
opens_list:
  en: ['open the {name} dropdown', 'show the {name} options']
  zh: ['打开{name}下拉列表', '展开{name}下拉列表']
opens_panel:
  en: ['open the {name} panel', 'show the {name} panel']
  zh: ['打开{name}面板', '显示{name}面板']
