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
  zh: ['{where}，{other}旁边']
and_near:
  en: ['{where}, near {other}']
  zh: ['{where}，{other}附近']
and_between:
  en: ['{where}, between {pair}']
  zh: ['{where}，{pair}之间']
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
showing:
  en: ['{noun} that says {text}']
  zh: ['写着{text}的{noun}']
button_to:
  en: ['{name} button']
  zh: ['用来{name}的按钮']

found:
  en: ['{thing} is {where}.']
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
  en: ["It's {where}."]
  zh: ['它在{where}。', '它就在{where}。']
carries:
  en: ["{thing} is the one with the {icon} icon. It's {where}.", "The one with the {icon} icon is {thing}, {where}."]
  zh: ['带{icon}图标的是{thing}，它在{where}。']
that_is:
  en: ["That's {thing}, {where}."]
  zh: ['要找的就是{thing}，它在{where}。']

# What a picture means.
stands_for:
  en: ["The {name} button is {thing}. It's {where}.", "Here {thing} is the {name} button. It's {where}."]
  zh: ['{name}按钮是那个{thing}，它在{where}。']
drawing_stands_for:
  en: ["The {name} button shows {drawn}. It's {where}."]
  zh: ['{name}按钮的图标是{drawn}，它在{where}。']
usually:
  en: ['The {name} button usually shows {drawn}.']
  zh: ['{name}按钮的图标一般是{drawn}。']
serves:
  en: ["That's what {thing} is for. It's {where}.", "That's done with {thing}, which is {where}."]
  zh: ['点{thing}就行，它在{where}。', '点{thing}就可以，它在{where}。']
serves_showing:
  en: ["That's done with {thing}. It's {where}."]
  zh: ['点{thing}就行，它在{where}。']
opens_it:
  en: ["Clicking the title opens it, and {text} is {where}."]
  zh: ['点标题就能打开，{text}在{where}。']
sheet_cell:
  en: ['{column}{row} is in column {column}, row {row}, which is {where}.']
  zh: ['找到{column}列第{row}行那一格，它在{where}。']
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
  zh: ['{where}也有同样的字，不过那是{kind}。']
plain_text:
  en: ['plain text']
  zh: ['普通文字']
menu_item:
  en: ['a menu item']
  zh: ['菜单项']
not_similar:
  en: ["That's {thing} {where}, not {other} {there}."]
  zh: ['要找的是{where}的{thing}，不是{there}的{other}。']
button_for:
  en: ['the {name} button']
  zh: ['{name}按钮']
named_button:
  en: ['{name} button']
  zh: ['{name}按钮']
rival:
  en: ["{other} {where} has a similar name, but it's not the one."]
  zh: ['{where}的{other}名字很像，但不是要找的。']
other_function:
  en: ['Take care not to hit {other} {where}.']
  zh: ['注意别点成{where}的{other}。']
has_color:
  en: ["{thing} is {color}. It's {where}."]
  zh: ['{thing}是{color}的，它在{where}。']
other_color:
  en: ["There's another one {where}, but it's {color}."]
  zh: ['{where}还有一个，不过是{color}的。']
has_state:
  en: ['{thing} {where} is {state}.']
  zh: ['{where}的{thing}{state}。']
state_at:
  en: ["{thing} is {state}. It's {where}."]
  zh: ['{thing}{state}，它在{where}。']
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
  en: ['There are {count} {things}.']
  zh: ['屏幕上有{count}{things}。', '{things}一共有{count}。']
many:
  en: ['There are several {things}.']
  zh: ['屏幕上有好几个{things}。', '{things}不止一个。']
needed:
  en: ["That's done with {thing}."]
  zh: ['点{thing}就行。']
needed_many:
  en: ["That's what the {things} are for."]
  zh: ['要点的是{thing}，不过屏幕上不止一个。']
each_has:
  en: ['Each {noun} has its own {bare}.']
  zh: ['每{noun}都有{bare}。']
needed_each_has:
  en: ["That's done with the {bare}, and each {noun} has its own.", "Each {noun} has its own {bare} for that."]
  zh: ['点{bare}就行，每{noun}都有一个。']
repeated_text:
  en: ['{thing} appears more than once.']
  zh: ['{thing}出现了不止一次。']

# Going by a row, a neighbour, a count or a place.
entry_is:
  en: ['{entry} is {where}.']
  zh: ['{entry}在{where}。', '先找到{where}的{entry}。']
entry_has:
  en: ['{entry} is {where}, and its {bare} is {there}.']
  zh: ['{entry}在{where}，{bare}就在{there}。']
entry_has_it:
  en: ['{thing} {whose} is {where}.']
  zh: ['{whose}的{thing}在{where}。']
entry_has_one:
  en: ['The one {whose} is {where}.']
  zh: ['{whose}的{thing}在{where}。']
of_row:
  en: ['in the {entry} row']
  zh: ['{entry}这一行']
not_rival:
  en: ["It's {thing} {whose}, not the one for {rival} {there}."]
  zh: ['要找的是{whose}的{thing}，不是{there}{rival}的。']
that_one:
  en: ['the one']
  zh: ['那个']
of_entry:
  en: ['for {entry}']
  zh: ['{entry}']
of_line:
  en: ['for {entry}']
  zh: ['{entry}那一行']
at_entry:
  en: ['for {entry}']
  zh: ['{entry}那里']
under_column:
  en: ['In that row, the {column} column shows {text}.', 'The {column} cell in that row shows {text}.']
  zh: ['这一行的{column}列是{text}。', '同一行的{column}列写着{text}。']
neighbour:
  en: ['{thing} is {side} it.']
  zh: ['它{side}紧挨着的是{thing}。', '它{side}就是{thing}。']
some_neighbour:
  en: ['There is {thing} {side} it.']
  zh: ['它{side}正好有{thing}。']
the_one_beside:
  en: ['There are several {things}, and one of them is {side} it.']
  zh: ['{things}不止一个，紧挨在它{side}的那个才是。']
in_order:
  en: ['Counting from the {start}, {thing} is the {nth}, after {things}.']
  zh: ['{start}数，前面是{things}，{nth}就是{thing}。']
second_is:
  en: ['The first {kind} from the {start} is {first}, and the second is {thing}.']
  zh: ['{start}数，第一个{kind}是{first}，第二个是{thing}。']
first_down:
  en: ["{thing} is the top one. It's {where}."]
  zh: ['排在最上面的是{thing}，它在{where}。']
first_across:
  en: ["{thing} is the leftmost one. It's {where}."]
  zh: ['其中最靠左的是{thing}，它在{where}。']
end_down:
  en: ["{thing} is the last one on the screen. It's {where}."]
  zh: ['能看到的最后一个是{thing}，它在{where}。']
end_across:
  en: ["{thing} is the last one in the row. It's {where}."]
  zh: ['其中最靠右的是{thing}，它在{where}。']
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
  en: ['The last {asked} on the screen is {where}.']
  zh: ['能看到的最后一个{asked}在{where}。']
by_author:
  en: ['the {noun} by {entry}']
  zh: ['{entry}那条{noun}']
one_lies:
  en: ['The one that fits is {where}.']
  zh: ['要找的那个在{where}。']

# Comparing. `group` and `passes` are as in the instruction.
with_value: {en: ['{entry} ({value})'], zh: ['{entry}（{value}）']}
row_of: {en: ['the {value} row'], zh: ['{value}那一行']}
another_with: {en: ['another one ({value})'], zh: ['另一{counter}（{value}）']}
for_entry: {en: ['for {entry}'], zh: ['{entry}']}
among: {en: ['Of {group}, '], zh: ['{group}，']}
among_named: {en: [''], zh: ['{group}，']}
extreme:
  en:
    - '{among}{first} {passes} ({value}), compared with {next} {for_second}.'
    - '{among}{first} {passes}: {value}, against {next} {for_second}.'
  zh: ['{among}{passes}的是{first}（{value}），其次是{second}（{next}）。']
extreme_value:
  en: ['{among}{first} {passes} ({value}), and the closest of the others is {next}.']
  zh: ['{among}{passes}的是{first}（{value}），最接近它的数值是{next}。']
extreme_unnamed:
  en: ['{among}the one with {value} {passes}, and the closest of the others is {next}.']
  zh: ['{among}{passes}的是{value}，其次是{next}。']
runner_up:
  en: ['{among}{first} {passes}, and {second} is second.']
  zh: ['{among}{passes}的是{first}，排第二的是{second}。']
only_passes:
  en: ['{among}only {first} {passes}.']
  zh: ['{among}{passes}的只有{first}。']
only_of_with:
  en: ['{among}only {first} {passes} ({value}).']
  zh: ['{among}{passes}的只有{first}（{value}）。']
only_with:
  en: ['Only {first} {passes} ({value}).']
  zh: ['{passes}的只有{first}（{value}）。']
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
  en: ["There is one {where}, but it isn't where you said."]
  zh: ['{where}倒是有一个，但不在你说的位置。']
text_elsewhere:
  en: ["It does appear {where}, but not where you said."]
  zh: ['{where}倒是有，但不在你说的位置。']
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
  en: ['none that says {text}']
  zh: ['写着{text}的']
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
  en: ['{noun} for that']
  zh: ['对应的{noun}']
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
  en: ["There's no {in_state} on the screen."]
  zh: ['屏幕上找不到{in_state}。']
closest_label:
  en: ["The closest match is {other} {where}, but that isn't {text}.", 'I can see {other} {where}, but {missing}.']
  zh: ['最接近的是{where}的{other}，但它不是{text}。', '{where}有{other}，但没有{missing}。']
seen_instead:
  en: ['I can see {things}, but {missing}.']
  zh: ['屏幕上有{things}，但没有{missing}。']
looked_through:
  en:
    - "I checked {region} and the rest of the screen, and there's no {asked}."
    - "I looked in {region} and elsewhere on the screen, but I don't see {an_asked}."
  zh: ['{region}和屏幕上其他地方都看过了，没有{asked}。', '{region}里没有{asked}，别的地方也没有。']
looked_everywhere:
  en: ["I don't see {an_asked} anywhere on the screen.", "I looked over the whole screen, and there's no {asked}."]
  zh: ['屏幕上找了一遍，没有{asked}。', '整个界面上都没看到{asked}。']
not_seen:
  en: ["I don't see that anywhere on this screen.", 'Nothing here looks like that.']
  zh: ['屏幕上没有这样的图标。', '这里找不到这样的图标。']
entry_has_no_such:
  en: ["That would take {thing}, but there isn't one {where}."]
  zh: ['这要用到{thing}，但{where}没有。']
no_entry:
  en: ["The list includes {entries}, but I don't see {entry}."]
  zh: ['列表里有{entries}，但没看到{entry}。']
no_window:
  en: ["The open windows include {entries}, but I don't see {entry}."]
  zh: ['开着的窗口有{entries}，但没看到{entry}。']
no_text:
  en: ["I can't find {entry} on this screen.", "{entry} doesn't appear anywhere on the screen."]
  zh: ['屏幕上找不到{entry}。', '屏幕上找了一遍，没有{entry}。']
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
  en: ["So there's nothing to click.", "So I won't click anything.", "So I can't do that here."]
  zh: ['所以点不了。', '所以没法点。', '所以这一步做不了。']
refuse_question:
  en: ["So I can't point to it.", "So there's nothing I can point you to."]
  zh: ['所以没法告诉你在哪。', '所以没有可以点的地方。']
