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
and_beside: {en: ['{where}, {side} {other}'], zh: ['{where}，{other}的{side}']}
and_between: {en: ['{where}, between {left} and {right}'], zh: ['{where}，{left}和{right}之间']}
next_to_it:
  en: ['next to it']
  zh: ['它旁边']
further_right:
  en: ['further right']
  zh: ['右边']
further_left:
  en: ['further left']
  zh: ['左边']
further_down:
  en: ['further down']
  zh: ['下面']
further_up:
  en: ['higher up']
  zh: ['上面']
icon_with: {en: ['icon with {drawn}'], zh: ['{drawn}图标']}
showing: {en: ['{noun} showing {text}'], zh: ['显示{text}的{noun}']}

found:
  en: ['{thing} is {where}.', '{thing} is {where}.', 'I can see {thing} {where}.']
  zh: ['{thing}在{where}。', '{thing}在{where}。', '{thing}就在{where}。']
found_unnamed:
  en: ['There is {thing} {where}.']
  zh: ['{where}有{thing}。']
it_is:
  en: ['It is {where}.', "It's {where}."]
  zh: ['它在{where}。', '位置在{where}。']
carries:
  en: ['The {icon} icon is on {thing}, {where}.']
  zh: ['带{icon}图标的是{thing}，在{where}。']

# What a picture means.
stands_for:
  en: ['{thing} {where} is the {name} button.']
  zh: ['{where}的{thing}就是{name}按钮。']
drawing_stands_for:
  en: ['{where}, {thing} is the {name} button.']
  zh: ['{where}那个{thing}就是{name}按钮。']
means:
  en: ['{thing} is the {name} button.']
  zh: ['{thing}表示{name}。']
usually:
  en: ['The {name} button usually shows {drawn}.']
  zh: ['{name}按钮一般用{drawn}表示。', '{name}按钮通常是{drawn}。']
there_is_one:
  en: ['There is one {where}.', 'I can see one {where}.']
  zh: ['它就在{where}。']
serves:
  en: ['To {goal}, I need {thing}.', '{thing} lets me {goal}.']
  zh: ['要{goal}，应该点{thing}。']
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
  en: ["It shouldn't be confused with {other} {where}.", "I shouldn't mix it up with {other} {where}."]
  zh: ['注意别点成{where}的{other}。', '别和{where}的{other}弄混了。']
does_else:
  en: ['The {name} button nearby looks similar, but does something else.']
  zh: ['旁边那个长得差不多的是{name}按钮，别点错。']
has_color:
  en: ['{thing} {where} is {color}.']
  zh: ['{where}的{thing}是{color}的。']
other_color:
  en: ['The one {where} is {color}.']
  zh: ['{where}那个是{color}的。']
has_state:
  en: ['{thing} {where} is {state}.']
  zh: ['{where}的{thing}{state}。']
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
  en: ['I need {thing} {whose}, {where}.', '{thing} {whose} is {where}.']
  zh: ['要点的是{whose}的{thing}，在{where}。', '{whose}的{thing}在{where}。']
of_row:
  en: ['in the {entry} row']
  zh: ['{entry}所在行']
not_rival:
  en: ['I need {thing} {whose}, not the one for {rival}.']
  zh: ['要点的是{whose}的{thing}，别点成{rival}的。']
that_one:
  en: ['the one']
  zh: ['那个']
of_entry:
  en: ['for {entry}']
  zh: ['{entry}对应']
under_column:
  en: ['Following that row to the {column} column, I get {text}.', 'In that row, the {column} column shows {text}.']
  zh: ['顺着这一行看到{column}列，内容是{text}。', '这一行的{column}列写的是{text}。']
neighbour:
  en: ['{side} it is {thing}.']
  zh: ['紧挨在它{side}的是{thing}。', '它的{side}就是{thing}。']
the_one_beside:
  en: ['I want {thing} {side} {anchor}, {where}.']
  zh: ['要点的是{anchor}{side}的{thing}，在{where}。']
in_order:
  en: ['From the {start}, the {kinds} go {things}.', 'Counting the {kinds} from the {start}, I get {things}.']
  zh: ['{kinds}{start}依次是{things}。']
nth_is:
  en: ['So the {nth} is {thing}.', 'That makes {thing} the {nth}.']
  zh: ['{nth}就是{thing}。', '所以{nth}是{thing}。']
first_is:
  en: ['The first one from the {start} is {thing}, {where}.']
  zh: ['{start}第一个是{thing}，在{where}。']
nth_lies:
  en: ['The {nth} {asked} from the {start} is {where}.']
  zh: ['{start}数，{nth}{asked}在{where}。']
last_across:
  en: ['The rightmost {asked} is {where}.']
  zh: ['最右边那个{asked}在{where}。']
last_down:
  en: ['The bottom {asked} is {where}.']
  zh: ['最下面那个{asked}在{where}。']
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
only_named:
  en: ['Only {first} {passes}.']
  zh: ['{passes}的只有{first}。']
none_comes_up:
  en: ['None of {group} {passes}; the closest is {first}.']
  zh: ['{group}没有{passes}的，最接近的是{first}。']
none_passes: {en: ['None of {group} {passes}.'], zh: ['{group}没有{passes}的。']}
so_click: {en: ['So I click {thing}.'], zh: ['所以点{thing}。']}
so_click_in: {en: ['So I click {thing} {where}.'], zh: ['所以点{where}的{thing}。', '要点的就是{where}的{thing}。']}
so_column:
  en: ['{where}, the {column} cell shows {text}.']
  zh: ['{where}的{column}是{text}，点这一格。']

# Refusing.
only_elsewhere:
  en: ["There is {a_thing} {where}, but it isn't the one I need."]
  zh: ['{where}倒是有{thing}，不过不是要找的那个。']
wrong_color:
  en: ['{thing} {where} is {color}, not {asked}.']
  zh: ['{where}的{thing}是{color}的，不是{asked}的。']
entry_does_not:
  en: ['{entry} is {where}, but nothing there would {goal}.']
  zh: ['{entry}在{where}，但那里没有这个功能。']
entry_lacks:
  en: ['{entry} is {where}, but there is no {asked} there.']
  zh: ['{entry}在{where}，但那里没有{asked}。']
has_instead:
  en: ['{where} I see {things}, but no {asked}.']
  zh: ['{where}有{things}，但没有{asked}。']
has_none:
  en: ['There is no {asked} {where}.']
  zh: ['{where}没有{asked}。']
anywhere: {en: [on the screen, anywhere on this screen], zh: [屏幕上, 整个界面上]}
neighbour_instead:
  en: ['{side} it is {thing}, not {an_asked}.']
  zh: ['它的{side}是{thing}，不是{asked}。']
no_neighbour:
  en: ['There is no {asked} {side} it.']
  zh: ['它的{side}没有{asked}。']
none_in_state:
  en: ['No {asked} is {state}.']
  zh: ['没有哪个{asked}{state}。']
nothing_there_does:
  en: ['Nothing {where} would {goal}.']
  zh: ['{where}没有这个功能。']
closest_label:
  en: ['I can see {other} {where}, but no {asked}.']
  zh: ['{where}有{other}，但没有{asked}。']
closest_function:
  en: ["{other} {where} looks related, but it wouldn't {goal}."]
  zh: ['{where}有{other}，但它不是做这个用的。']
seen_instead:
  en: ['I can see {things}, but no {asked}.', 'This screen has {things}, but I see no {asked}.']
  zh: ['能看到{things}等，但没有{asked}。', '屏幕上有{things}等，但找不到{asked}。']
others_do_else:
  en: ['I can see {things}, but nothing that would {goal}.']
  zh: ['能看到{things}等，但都没有这个功能。', '屏幕上有{things}等，但都不是做这个用的。']
nothing_does:
  en: ['Nothing I can see would {goal}.']
  zh: ['没看到有这个功能的按钮。']
entry_cannot:
  en: ['{where} I see {things}, but nothing that would {goal}.']
  zh: ['{where}有{things}，但没有这个功能。']
no_entry:
  en: ['I can see {entries} in the list, but not {entry}.']
  zh: ['列表里能看到{entries}等，但没有{entry}。']
no_column:
  en: ['The table has columns such as {columns}, but no {column} column.']
  zh: ['表里有{columns}等列，但没有{column}列。']
too_few:
  en: ['I can only see {count} {things}.']
  zh: ['屏幕上只有{count}{things}。']
not_so_many:
  en: ['There is no {nth} {asked} on this screen.']
  zh: ['屏幕上没有{nth}{asked}。']
refuse:
  en: ['So I have nothing to click.', "So this can't be done here."]
  zh: ['所以没有可以点的地方。', '因此无法完成这个操作。']
