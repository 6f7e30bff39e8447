# The sentences of a worked reasoning. `thing` is named with its article, and `asked` without one.

# Where something is. In Chinese these follow 在.
in_area: {en: ['{area}'], zh: ['屏幕{area}']}
in_region: {en: ['in the {region}'], zh: ['{region}里']}
on_region: {en: ['on the {region}'], zh: ['{region}上']}
in_row: {en: ['in the {entry} row'], zh: ['{entry}那一行']}
in_window: {en: ['in the {entry} window'], zh: ['{entry}窗口里']}
in_entry:
  en: ['under {entry}']
  zh: ['{entry}下面']
and_beside:
  en: ['{where}, {side} {other}']
  zh: ['{where}，{other}的{side}']
and_next_to:
  en: ['{where}, next to {other}']
  zh: ['{where}，紧挨着{other}']
and_near:
  en: ['{where}, near {other}']
  zh: ['{where}，靠近{other}']
and_between:
  en: ['{where}, between {pair}']
  zh: ['{where}，位于{pair}之间', '{where}，夹在{pair}中间']
next_to_it:
  en: ['next to it']
  zh: ['旁边']
just_below_it:
  en: ['just below it']
  zh: ['它下面']
just_above_it:
  en: ['just above it']
  zh: ['它上面']
further_right:
  en: ['further right']
  zh: ['它右边']
further_left:
  en: ['further left']
  zh: ['它左边']
further_down:
  en: ['further down']
  zh: ['它下面']
further_up:
  en: ['higher up']
  zh: ['它上面']
icon_with: {en: ['icon with {drawn}'], zh: ['{drawn}图标']}
showing:
  en: ['{noun} showing {text}']
  zh: ['显示{text}的{noun}']
button_to:
  en: ['{name} button']
  zh: ['用来{name}的按钮']

found:
  en: ['{thing} is {where}.', '{thing} is {where}.', 'I can see {thing} {where}.']
  zh: ['{thing}在{where}。', '{thing}在{where}。', '{thing}就在{where}。']
found_alone:
  en: ["There's only one {bare} on the screen, and it is {where}."]
  zh: ['屏幕上只有一个{bare}，就在{where}。']
and_area:
  en: ['{where}, {area}']
  zh: ['{where}，位于{area}']
found_unnamed:
  en: ['There is {thing} {where}.']
  zh: ['{where}有{thing}。']
it_is:
  en: ['It is {where}.', "It's {where}."]
  zh: ['它在{where}。', '它就在{where}。']
carries:
  en: ['The {icon} icon is on {thing}, {where}.', 'The one with the {icon} icon is {thing}, {where}.']
  zh: ['带{icon}图标的是{thing}，在{where}。']
that_is:
  en: ['That would be {thing}, {where}.', "That's {thing}, {where}."]
  zh: ['应该是{thing}，在{where}。']

# What a picture means.
stands_for:
  en: ['{thing} {where} is the {name} button.']
  zh: ['{where}的{thing}就是{name}按钮。']
drawing_stands_for:
  en: ['{where}, {thing} is the {name} button.']
  zh: ['{where}那个{thing}就是{name}按钮。']
usually:
  en: ["I'm looking for the {name} button, which usually shows {drawn}."]
  zh: ['要找的是{name}按钮，图标一般是{drawn}。']
serves:
  en:
    - 'I should use {thing} {where}.'
    - 'That would be {thing}, {where}.'
    - "I'll use {thing}, which is {where}."
  zh: ['要用的是{thing}，在{where}。', '应该点{thing}，它在{where}。', '点{thing}就行，它在{where}。']
sheet_cell:
  en: ['Cell {column}{row} is where column {column} meets row {row}.']
  zh: ['{column}{row}是{column}列和第{row}行相交的单元格。']
cell_shows:
  en: ['It shows {text}.']
  zh: ['这一格的内容是{text}。']
sheet_row:
  en: ['Clicking a row number selects the whole row, and {text} is {where}.']
  zh: ['点行号可以选中整行，行号{text}在{where}。']
sheet_column:
  en: ['Clicking a column letter selects the whole column, and {text} is {where}.']
  zh: ['点列标可以选中整列，列标{text}在{where}。']

# Look-alikes.
other_kind:
  en: ['The same text appears {where}, but that one is {kind}.']
  zh: ['{where}也有同样的字，但那是{kind}。']
plain_text:
  en: ['plain text']
  zh: ['普通文字']
menu_item:
  en: ['a menu item']
  zh: ['菜单项']
not_similar:
  en: ['I should click {thing} {where}, not {other} {there}.']
  zh: ['应该点{where}的{thing}，而不是{there}的{other}。']
button_for:
  en: ['the {name} button']
  zh: ['{name}按钮']
named_button:
  en: ['{name} button']
  zh: ['{name}按钮']
rival:
  en: ["It's easy to confuse with {other} {where}.", "It shouldn't be confused with {other} {where}."]
  zh: ['注意别点成{where}的{other}。', '别和{where}的{other}弄混了。']
has_color:
  en: ['The {color} one is {thing}, {where}.']
  zh: ['{color}的那个是{thing}，在{where}。']
other_color:
  en: ["There's another one {where}, but it's {color}."]
  zh: ['{where}还有一个，不过是{color}的。']
has_state:
  en: ['{thing} {where} is {state}.']
  zh: ['{where}的{thing}{state}。']
state_at:
  en: ["{thing} is {state}. It's {where}."]
  zh: ['{thing}{state}，位置在{where}。']
one_has_state:
  en: ['There is {thing} {where}, and it is {state}.']
  zh: ['{where}有{thing}，{state}。']
checked: {en: [checked], zh: [已经勾选]}
unchecked: {en: [unchecked], zh: [没有勾选]}
'on': {en: [turned on], zh: [是开着的]}
'off': {en: [turned off], zh: [是关着的]}
chosen: {en: [selected], zh: [已被选中]}
unchosen: {en: [unselected], zh: [没有选中]}
selected:
  en: ['currently selected']
  zh: ['处于选中状态']
repeated:
  en: ['There are {count} {things}.', 'I can see {count} {things}.']
  zh: ['屏幕上有{count}{things}。', '{things}一共有{count}。']
needed_repeated:
  en: ['That would be {thing}, but there are {count} of them.']
  zh: ['要用的是{thing}，屏幕上一共有{count}。']
many:
  en: ['There are several {things}.']
  zh: ['屏幕上有好几个{things}。', '{things}不止一个。']
needed_many:
  en: ['That would be {thing}, and there are several of them.']
  zh: ['要用的是{thing}，屏幕上有好几个。']
repeated_text:
  en: ['{thing} appears more than once.']
  zh: ['{thing}出现了不止一次。']

# Going by a row, a neighbour, a count or a place.
entry_is:
  en: ['{entry} is {where}.', 'I can see {entry} {where}.']
  zh: ['{entry}在{where}。', '先找到{where}的{entry}。']
entry_has:
  en: ['{entry} is {where}, and its {bare} is {there}.']
  zh: ['{entry}在{where}，{bare}在{there}。']
entry_has_it:
  en: ['{thing} {whose} is {where}.']
  zh: ['{whose}的{thing}在{where}。']
entry_has_one:
  en: ['I need the one {whose}, {where}.', 'The one {whose} is {where}.']
  zh: ['{whose}的那个在{where}。', '应该点{whose}的那个，在{where}。']
row_has_one:
  en: ['I need the one {whose}, {where}.', 'I want the one {whose}, {where}.']
  zh: ['应该点{whose}的，在{where}。', '要找的是{whose}的，在{where}。']
of_row:
  en: ['in the {entry} row']
  zh: ['{entry}这一行']
not_rival:
  en: ['I need {thing} {whose}, not the one for {rival}.']
  zh: ['应该点{whose}的{thing}，别和{rival}弄混了。']
that_one:
  en: ['the one']
  zh: ['那个']
of_entry:
  en: ['for {entry}']
  zh: ['{entry}对应']
under_column:
  en: ['In that row, the {column} column shows {text}.', 'The {column} cell in that row shows {text}.']
  zh: ['这一行的{column}列是{text}。', '同一行的{column}列写着{text}。']
neighbour:
  en: ['{thing} is {side} it.']
  zh: ['它{side}紧挨着的是{thing}。', '它{side}就是{thing}。']
some_neighbour:
  en: ["There is {thing} {side} it, so that's the one."]
  zh: ['它{side}正好有{thing}，点它就行。']
the_one_beside:
  en: ['I want {thing} {side} {anchor}, {where}.']
  zh: ['要找的是{anchor}{side}{thing}，在{where}。']
just_beside:
  en: ['I want {thing} {side} {anchor}.']
  zh: ['要找的是{anchor}{side}{thing}。']
in_order:
  en: ['Counting from the {start}, {thing} is the {nth}, after {things}.']
  zh: ['{start}数，前面是{things}，{nth}就是{thing}。']
second_is:
  en: ['The first {kind} from the {start} is {first}, and the second is {thing}.']
  zh: ['{start}数，第一个{kind}是{first}，第二个是{thing}。']
first_down:
  en: ['The top one is {thing}, {where}.']
  zh: ['最上面的是{thing}，在{where}。']
first_across:
  en: ['The leftmost one is {thing}, {where}.']
  zh: ['最左边的是{thing}，在{where}。']
end_down:
  en: ['The last one I can see is {thing}, {where}.']
  zh: ['能看到的最后一个是{thing}，在{where}。']
end_across:
  en: ['The rightmost one is {thing}, {where}.']
  zh: ['最右边的是{thing}，在{where}。']
nth_lies:
  en: ['The {nth} {asked} from the {start} is {where}.']
  zh: ['{start}数，{nth}{asked}在{where}。']
top_lies:
  en: ['The top {asked} is {where}.']
  zh: ['最上面那个{asked}在{where}。']
leftmost_lies:
  en: ['The leftmost {asked} is {where}.']
  zh: ['最左边那个{asked}在{where}。']
last_across:
  en: ['The rightmost {asked} is {where}.']
  zh: ['最右边那个{asked}在{where}。']
last_down:
  en: ['The last visible {asked} is {where}.']
  zh: ['能看到的最后一个{asked}在{where}。']
by_author:
  en: ['the one from {entry}']
  zh: ['{entry}发的那条']
one_lies:
  en: ['The one I want is {where}.']
  zh: ['要找的那个在{where}。']

# Comparing. `group` and `passes` are as in the instruction.
with_value: {en: ['{entry} ({value})'], zh: ['{entry}（{value}）']}
row_of: {en: ['the {value} row'], zh: ['{value}那一行']}
another_with: {en: ['another one ({value})'], zh: ['另一{counter}（{value}）']}
for_entry: {en: ['for {entry}'], zh: ['{entry}']}
extreme:
  en: ['Of {group}, {first} {passes}, followed by {second}.', 'Among {group}, {first} {passes}, and {second} comes next.']
  zh: ['{group}，{passes}的是{first}，其次是{second}。']
runner_up:
  en: ['Of {group}, {first} {passes}, and {second} is second.']
  zh: ['{group}，{passes}的是{first}，排第二的是{second}。']
only_passes:
  en: ['Of {group}, only {first} {passes}.']
  zh: ['{group}，{passes}的只有{first}。']
only_of_with:
  en: ['Of {group}, only {first} {passes}{value}.']
  zh: ['{group}，{passes}的只有{first}{value}。']
with_count:
  en: [', with {value}']
  zh: ['（{value}）']
at_value:
  en: [', at {value}']
  zh: ['（{value}）']
only_with:
  en: ['Only {first} {passes}{value}.']
  zh: ['{passes}的只有{first}{value}。']
none_comes_up:
  en: ['None of {group} {passes}; the closest is {first}.']
  zh: ['{group}没有{passes}的，最接近的是{first}。']
none_passes: {en: ['None of {group} {passes}.'], zh: ['{group}没有{passes}的。']}
so_click:
  en: ['So I click {thing}.']
  zh: ['所以点{thing}。']
that_row:
  en: ['in that row']
  zh: ['这一行']
so_its:
  en: ['So I click its {bare}.']
  zh: ['所以点它的{bare}。', '点它的{bare}就行。']
so_this:
  en: ["So that's the one to click."]
  zh: ['点它就行。', '所以点它。']
so_click_in:
  en: ['So I click {thing} {where}.']
  zh: ['所以点{where}的{thing}。', '点{where}的{thing}就行。']
so_column:
  en: ['So I click the {column} cell {where}, which shows {text}.', '{where}, the {column} cell shows {text}.']
  zh: ['{where}的{column}是{text}，点这一格。']

# Refusing.
only_elsewhere:
  en: ["There is one {where}, but that's the wrong {place}."]
  zh: ['{where}倒是有一个，但位置不对。']
text_elsewhere:
  en: ["It does appear {where}, but that's the wrong {place}."]
  zh: ['{where}倒是有，但位置不对。']
wrong_color:
  en: ['{thing} {where} is {color}, not {asked}.']
  zh: ['{where}的{thing}是{color}的，不是{asked}的。']
entry_lacks:
  en: ['{entry} is {where}, but there is no {asked} there.']
  zh: ['{entry}在{where}，但那里没有{asked}。']
has_instead:
  en: ['{where} I see {things}, but {missing}.']
  zh: ['{where}有{things}，但没有{missing}。']
none_showing:
  en: ['none showing {text}']
  zh: ['显示{text}的']
none_labelled:
  en: ['none labeled {text}']
  zh: ['叫{text}的']
not_text:
  en: ['not {text}']
  zh: ['{text}']
no_such:
  en: ['no {asked}']
  zh: ['{asked}']
control_to:
  en: ['{noun} to {goal}']
  zh: ['能{goal}的{noun}']
suitable:
  en: ['{noun} that fits the request']
  zh: ['符合要求的{noun}']
has_none:
  en: ['There is no {asked} {where}.']
  zh: ['{where}没有{asked}。']
anywhere: {en: [on the screen, anywhere on this screen], zh: [屏幕上, 整个界面上]}
neighbour_instead:
  en: ['{side} it is {thing}, not {an_asked}.']
  zh: ['它{side}是{thing}，不是{asked}。']
no_neighbour:
  en: ['There is no {asked} {side} it.']
  zh: ['它{side}没有{asked}。']
none_in_state:
  en: ['No {asked} is {state}.']
  zh: ['屏幕上找不到{in_state}。']
closest_label:
  en: ["The closest match is {other} {where}, but that isn't {text}.", 'I can see {other} {where}, but {missing}.']
  zh: ['最接近的是{where}的{other}，但它不是{text}。', '{where}有{other}，但没有{missing}。']
seen_instead:
  en: ['I can see {things}, but {missing}.', 'This screen has {things}, but {missing}.']
  zh: ['能看到{things}，但没找到{missing}。', '屏幕上有{things}，但找不到{missing}。']
none_like_it:
  en: ['I can see {things}, but nothing like that.']
  zh: ['这里有{things}，但都不是。']
not_seen:
  en: ["I don't see that anywhere on this screen.", 'Nothing here looks like that.']
  zh: ['屏幕上没有这样的图标。', '这里找不到这样的图标。']
entry_has_no_such:
  en: ["I'd need {thing}, but there isn't one {where}.", "I'm looking for {thing}, but I don't see one {where}."]
  zh: ['需要点{thing}，但{where}没有。']
no_entry:
  en: ['I can see {entries}, but not {entry}.']
  zh: ['能看到{entries}，但没有{entry}。']
no_text:
  en: ["I can't find {entry} on this screen."]
  zh: ['屏幕上找不到{entry}。']
no_column:
  en: ["The table's columns include {columns}, but there is no {column} column."]
  zh: ['表头里有{columns}，但没有{column}这一列。']
too_few:
  en: ['I can only see {count} {things}.']
  zh: ['屏幕上只有{count}{things}。']
nearest_function:
  en: ['I can see {other} {where}, but {missing}.']
  zh: ['{where}有{other}，但没有{missing}。']
appears:
  en: ['{text} appears only {count} times.']
  zh: ['{text}只出现了{count}次。']
appears_twice:
  en: ['{text} appears only twice.']
  zh: ['{text}只出现了两次。']
appears_once:
  en: ['{text} appears only once.']
  zh: ['{text}只出现了一次。']
not_so_many:
  en: ['There is no {nth} {asked} on this screen.']
  zh: ['屏幕上没有{nth}{asked}。']
refuse:
  en: ["So there's nothing to click.", "So I won't click anything.", "So there's nothing for me to click here."]
  zh: ['所以没法点击。', '因此无法完成这个操作。', '所以这一步做不了。']
