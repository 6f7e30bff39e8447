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
and_between:
  en: ['{where}, between {pair}']
  zh: ['{where}，{pair}之间', '{where}，夹在{pair}中间']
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
found_unnamed:
  en: ['There is {thing} {where}.']
  zh: ['{where}有{thing}。']
it_is:
  en: ['It is {where}.', "It's {where}."]
  zh: ['它在{where}。', '它就在{where}。']
carries:
  en: ['The {icon} icon is on {thing}, {where}.', '{thing} {where} has the {icon} icon.']
  zh: ['带{icon}图标的是{thing}，在{where}。']
that_is:
  en: ['That would be {thing}, {where}.', "That's {thing}, {where}."]
  zh: ['说的是{thing}，它在{where}。']

# What a picture means.
stands_for:
  en: ['{thing} {where} is the {name} button.']
  zh: ['{where}的{thing}就是{name}按钮。']
drawing_stands_for:
  en: ['{where}, {thing} is the {name} button.']
  zh: ['{where}那个{thing}就是{name}按钮。']
means:
  en: ['{thing} is the {name} button.', 'Here {thing} is the {name} button.']
  zh: ['这里的{thing}就是{name}按钮。', '{thing}是{name}按钮。']
usually:
  en: ['The {name} button usually shows {drawn}.', 'The usual symbol for {name} is {drawn}.']
  zh: ['{name}按钮一般用{drawn}表示。', '{name}按钮上通常画着{drawn}。']
there_is_one:
  en: ['I can see it {where}.', "Here it's {where}."]
  zh: ['它就在{where}。']
serves:
  en: ["That's what {thing} is for.", '{thing} should do that.', 'That would be {thing}.']
  zh: ['要用的是{thing}。', '应该点{thing}。', '点{thing}就可以。']
takes:
  en: ["That's what {thing} does.", '{thing} should do that.']
  zh: ['这个操作要用{thing}。', '用{thing}就能做到。']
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
similar:
  en: ["{other} {where} has a similar name, but isn't the one I want.", "I shouldn't mix it up with {other} {where}."]
  zh: ['注意别点成{where}的{other}。', '别和{where}的{other}弄混了。']
not_similar:
  en: ['I want {thing} {where}, not {other} {there}.']
  zh: ['要点的是{where}的{thing}，不是{there}的{other}。']
does_else:
  en: ["The {name} button {where} looks similar, but isn't the one I want.", "It's easy to confuse with the {name} button {where}."]
  zh: ['{where}的{name}按钮长得很像，别点错。', '注意别点成{where}的{name}按钮。']
button_for:
  en: ['the {name} button']
  zh: ['{name}按钮']
named_button:
  en: ['{name} button']
  zh: ['{name}按钮']
rival:
  en: ["I shouldn't mix it up with {other} {where}.", "It's easy to confuse with {other} {where}."]
  zh: ['注意别点成{where}的{other}。', '别和{where}的{other}弄混了。']
has_color:
  en: ['{thing} {where} is {color}.']
  zh: ['{where}的{thing}是{color}的。']
other_color:
  en: ['The one {where} is {color}.']
  zh: ['{where}那个是{color}的。']
has_state:
  en: ['{thing} {where} is {state}.']
  zh: ['{where}的{thing}{state}。']
one_has_state:
  en: ['There is {thing} {where}, and it is {state}.']
  zh: ['{where}有{thing}{state}。']
checked: {en: [checked], zh: [已经勾选]}
unchecked: {en: [unchecked], zh: [没有勾选]}
'on': {en: [turned on], zh: [是开着的]}
'off': {en: [turned off], zh: [是关着的]}
chosen: {en: [selected], zh: [已被选中]}
unchosen: {en: [unselected], zh: [没有选中]}
selected: {en: [highlighted as the active one], zh: [处于选中状态]}
repeated:
  en: ['There are {count} {things}.', 'I can see {count} {things}.']
  zh: ['屏幕上有{count}{things}。', '{things}一共有{count}。']
many:
  en: ['There are several {things}.']
  zh: ['屏幕上有好几个{things}。', '{things}不止一个。']
repeated_text:
  en: ['{thing} appears more than once.']
  zh: ['{thing}出现了不止一次。']

# Going by a row, a neighbour, a count or a place.
entry_is:
  en: ['{entry} is {where}.', 'I can see {entry} {where}.']
  zh: ['{entry}在{where}。', '先找到{where}的{entry}。']
entry_has:
  en: ['I need {thing} {whose}, {where}.', 'I want {thing} {whose}, {where}.']
  zh: ['要点的是{whose}的{thing}，在{where}。', '{whose}的{thing}在{where}。']
entry_has_one:
  en: ['I need the one {whose}, {where}.', 'I want the one {whose}, {where}.']
  zh: ['{whose}的那个在{where}。', '该点{whose}的那个，在{where}。']
row_has_one:
  en: ['I need the one {whose}, {where}.', 'I want the one {whose}, {where}.']
  zh: ['要点的是{whose}的，在{where}。', '点{whose}的就行，它在{where}。']
of_row:
  en: ['in the {entry} row']
  zh: ['{entry}这一行']
not_rival:
  en: ['I need {thing} {whose}, not the one for {rival}.']
  zh: ['该点{whose}的{thing}，别和{rival}弄混了。']
row_is:
  en: ['The {entry} row is {where}.', 'I can see the {entry} row {where}.']
  zh: ['{entry}这一行在{where}。']
that_one:
  en: ['the one']
  zh: ['那个']
of_entry:
  en: ['for {entry}']
  zh: ['{entry}对应']
under_column:
  en: ['Following it across to the {column} column, I get {text}.', 'Its {column} cell shows {text}.']
  zh: ['它的{column}列写的是{text}。', '对应到{column}列，内容是{text}。']
neighbour:
  en: ['{side} it is {thing}.']
  zh: ['紧挨在它{side}的是{thing}。', '它{side}就是{thing}。']
some_neighbour:
  en: ["There is {thing} {side} it, so that's the one."]
  zh: ['它{side}正好有{thing}，点它就行。']
the_one_beside:
  en: ['I want {thing} {side} {anchor}, {where}.']
  zh: ['要点的是{anchor}{side}的{thing}，在{where}。']
just_beside:
  en: ['I want {thing} {side} {anchor}.']
  zh: ['要点的是{anchor}{side}的{thing}。']
in_order:
  en: ['Counting from the {start}, {things} come first, which makes {thing} the {nth}.', 'From the {start} I pass {things}, so the {nth} is {thing}.']
  zh: ['{start}数，前面是{things}，{nth}就是{thing}。']
second_is:
  en: ['The first {kind} from the {start} is {first}, and the second is {thing}.']
  zh: ['{start}数，第一个{kind}是{first}，第二个是{thing}。']
first_is:
  en: ['The first one from the {start} is {thing}, {where}.']
  zh: ['{start}第一个是{thing}，在{where}。']
end_down:
  en: ['The last one I can see is {thing}, {where}.']
  zh: ['能看到的最后一个是{thing}，在{where}。']
end_across:
  en: ['The rightmost one is {thing}, {where}.']
  zh: ['最右边的是{thing}，在{where}。']
nth_lies:
  en: ['The {nth} {asked} from the {start} is {where}.']
  zh: ['{start}数，{nth}{asked}在{where}。']
last_across:
  en: ['The rightmost {asked} is {where}.']
  zh: ['最右边那个{asked}在{where}。']
last_down:
  en: ['The last visible {asked} is {where}.']
  zh: ['能看到的最后一个{asked}在{where}。']
by_author:
  en: ['the one from {entry}']
  zh: ['{entry}发的那条']
by_title:
  en: ['the {entry} {noun}']
  zh: ['{entry}那条']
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
  en: ['Of {group}, {first} {passes}, and {second} comes next.']
  zh: ['{group}，{passes}的是{first}，排第二的是{second}。']
only_passes:
  en: ['Of {group}, only {first} {passes}.']
  zh: ['{group}，{passes}的只有{first}。']
only_of_with:
  en: ['Of {group}, only {first} {passes}{value}.']
  zh: ['{group}，{passes}的只有{first}{value}。']
it_has:
  en: [' (it has {value})']
  zh: ['（{value}）']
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
  en: ['So I click its {bare}.', 'I need its {bare}.']
  zh: ['所以点它的{bare}。', '点它的{bare}就行。']
so_this:
  en: ["So that's the one to click.", "That's the one I want."]
  zh: ['点它就行。', '要点的就是它。']
so_click_in: {en: ['So I click {thing} {where}.'], zh: ['所以点{where}的{thing}。', '要点的就是{where}的{thing}。']}
so_column:
  en: ['So I want the {column} cell {where}, which shows {text}.', '{where}, the {column} cell shows {text}.']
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
entry_does_not:
  en: ['{entry} is {where}, but nothing there would {goal}.']
  zh: ['{entry}在{where}，但那里没有能{goal}的按钮。']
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
do_that:
  en: ['do that']
  zh: ['做这件事']
none_in_state:
  en: ['No {asked} is {state}.']
  zh: ['没有哪个{asked}{state}。']
nothing_there_does:
  en: ['Nothing {where} would {goal}.']
  zh: ['{where}没有能{goal}的按钮。']
closest_label:
  en: ['The closest match is {other} {where}, but that is not the same as {text}.', 'I can see {other} {where}, but {missing}.']
  zh: ['最接近的是{where}的{other}，但它不是{text}。', '{where}有{other}，但没有{missing}。']
closest_function:
  en: ["{other} {where} looks related, but it wouldn't {goal}."]
  zh: ['{where}有{other}，但它不能{goal}。']
seen_instead:
  en: ['I can see {things}, but {missing}.', 'This screen has {things}, but {missing}.']
  zh: ['能看到{things}，但没找到{missing}。', '屏幕上有{things}，但找不到{missing}。']
others_do_else:
  en: ['I can see {things}, but no button to {goal}.', 'This screen has {things}, but no button to {goal}.']
  zh: ['能看到{things}，但没有能{goal}的按钮。', '屏幕上有{things}，但找不到能{goal}的按钮。']
none_like_it:
  en: ['I can see {things}, but nothing like that.', 'This screen has {things}, but not that one.']
  zh: ['这里有{things}，但都不是。', '能看到{things}，但没有一个对得上。']
not_seen:
  en: ["I don't see that anywhere on this screen.", 'Nothing here looks like that.']
  zh: ['屏幕上没有这样的图标。', '这里找不到这样的图标。']
nothing_does:
  en: ['Nothing I can see would {goal}.']
  zh: ['没看到能{goal}的按钮。']
entry_cannot:
  en: ['{where} I see {things}, but no button to {goal}.']
  zh: ['{where}有{things}，但没有能{goal}的按钮。']
entry_has_no_such:
  en: ["That takes {thing}, but there isn't one {where}.", "I'd need {thing} for that, but I don't see one {where}."]
  zh: ['这个操作要用{thing}，但{where}没有。']
no_entry:
  en: ['I can see {entries} in the list, but not {entry}.']
  zh: ['列表里能看到{entries}，但没有{entry}。']
no_column:
  en: ['The table has columns such as {columns}, but none called {column}.']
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
  en: ['So I have nothing to click.', "So there's nothing for me to click."]
  zh: ['所以没法点击。', '因此无法完成这个操作。', '所以这一步做不了。']
give_up:
  en: ["So this can't be done here.", "So I can't do it from this screen."]
  zh: ['所以在这个界面上做不了。', '因此无法完成这个操作。']
