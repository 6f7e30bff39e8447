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
next_to_it: {en: [next to it], zh: [它旁边]}
icon_with: {en: ['icon with {drawn}'], zh: ['{drawn}图标']}
showing: {en: ['{noun} showing {text}'], zh: ['显示{text}的{noun}']}

found:
  en: ['{thing} is {where}.', '{thing} is {where}.', 'I can see {thing} {where}.']
  zh: ['{thing}在{where}。', '{thing}就在{where}。', '可以看到{thing}在{where}。']
it_is:
  en: ['It is {where}.', "It's {where}."]
  zh: ['它在{where}。', '位置在{where}。']
carries:
  en: ['The {icon} icon is on {thing}, {where}.']
  zh: ['带{icon}图标的是{thing}，在{where}。']

# What a picture means.
stands_for:
  en: ['{thing} {where} is the {name} button.']
  zh: ['{where}的{thing}就是{name}按钮。', '{where}有个{thing}，它就是{name}按钮。']
means:
  en: ['{thing} is the {name} button{but}.']
  zh: ['{thing}就是{name}按钮{but}。', '{thing}表示{name}{but}。']
does_that:
  en: ['This is done with {thing}{but}.', 'The control for this is {thing}{but}.']
  zh: ['这个操作要用{thing}{but}。', '这一步要点{thing}{but}。']
but_many:
  en: [', but there is more than one']
  zh: [，但屏幕上不止一个]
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
longer_label:
  en: ['{other} {where} is close, but not an exact match.']
  zh: ['{where}的{other}多了几个字，不是要找的。']
other_kind:
  en: ['The same words also appear {where}, but that is {kind}.']
  zh: ['{where}也有同样的字，但那是{kind}。']
similar:
  en: ['{other} {where} is similar, but not what was asked for.', "It shouldn't be confused with {other} {where}."]
  zh: ['{where}的{other}容易混淆，但不是要找的。', '注意别点成{where}的{other}。']
does_else:
  en: ['{other} next to it is the {name} button.']
  zh: ['旁边的{other}是{name}按钮，别点错。']
has_color:
  en: ['{thing} {where} is {color}.']
  zh: ['{where}的{thing}是{color}的。']
other_color:
  en: ['{other} {where} is {color}, so it does not fit.']
  zh: ['{where}的{other}是{color}的，不符合。']
has_state:
  en: ['{thing} {where} is {state}.']
  zh: ['{where}的{thing}{state}。']
other_state:
  en: ['{other}, by contrast, is {state}.']
  zh: ['而{other}{state}。']
checked: {en: [checked], zh: [已经勾选]}
unchecked: {en: [unchecked], zh: [没有勾选]}
'on': {en: [turned on], zh: [是开着的]}
'off': {en: [turned off], zh: [是关着的]}
chosen: {en: [selected], zh: [已被选中]}
unchosen: {en: [unselected], zh: [没有选中]}
selected: {en: [highlighted as the active one], zh: [处于选中状态]}
inactive:
  en: ['not']
  zh: ['没有选中']
repeated:
  en: ['{thing} appears {times}.', 'I see {thing} {times}.']
  zh: ['{thing}一共有{times}。', '屏幕上有{times}{thing}。']
many:
  en: ['{thing} appears more than once.', 'There is more than one {asked}.']
  zh: ['屏幕上有多个{thing}。', '{thing}不止一个。']

# Going by a row, a neighbour, a count or a place.
entry_is:
  en: ['{entry} is {where}.', 'I can see {entry} {where}.']
  zh: ['{entry}在{where}。', '先找到{entry}，它在{where}。']
window_is:
  en: ['The {entry} window is {where}, so I click {thing} in that window.']
  zh: ['{entry}窗口在{where}，点这个窗口里的{thing}。']
row_has:
  en: ['{entry} is {where}, so I click the one in that row{other}.']
  zh: ['{entry}在{where}，点这一行的那个{other}。', '先找到{where}的{entry}，再点同一行的那个{other}。']
entry_has:
  en: ['{entry} is {where}, so I click its {bare}{other}.']
  zh: ['{entry}在{where}，点它对应的{thing}{other}。', '先找到{where}的{entry}，再点它对应的{thing}{other}。']
entry_has_one:
  en: ['{entry} is {where}, so I click the one that belongs to it{other}.']
  zh: ['{entry}在{where}，点它对应的那个{other}。', '先找到{where}的{entry}，再点它对应的那个{other}。']
not_that_of:
  en: [', not the one for {entry}']
  zh: ['，别点成{entry}的']
only_in_row:
  en: ['{entry} is {where}, and I click {thing} in that row.']
  zh: ['{entry}在{where}，点这一行的{thing}。']
under_column:
  en: ['Following that row to the {column} column, I get {text}.', 'In that row, the {column} column shows {text}.']
  zh: ['顺着这一行看到{column}列，内容是{text}。', '这一行的{column}列写的是{text}。']
neighbour:
  en: ['{side} it is {thing}.', '{side} it I can see {thing}.']
  zh: ['紧挨在它{side}的是{thing}。', '它的{side}就是{thing}。']
the_one_beside:
  en: ['I click the one {side} it.']
  zh: ['点紧挨在它{side}的那个。']
other_side:
  en: ['{other} is in the opposite direction.']
  zh: ['{other}在相反的方向。']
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
  en: ['Counting from the {start}, the {nth} {asked} is {where}.']
  zh: ['{start}数，{nth}{asked}在{where}。']
one_lies:
  en: ['The one I want is {where}.']
  zh: ['要找的那个在{where}。']
another_lies:
  en: ['The one {where} is not in the right place.']
  zh: ['另一个在{where}，位置不对。']

# Comparing. `group` and `passes` are as in the instruction.
with_value: {en: ['{entry} ({value})'], zh: ['{entry}（{value}）']}
row_of: {en: ['the {value} row'], zh: ['{value}那一行']}
another_with: {en: ['another one ({value})'], zh: ['另一{counter}（{value}）']}
just_one: {en: [one], zh: [一行]}
for_entry: {en: ['for {entry}'], zh: ['{entry}']}
in_that_one: {en: [in that row], zh: [这一行]}
extreme:
  en: ['Of {group}, {first} {passes}, followed by {second}.', 'Among {group}, {first} {passes}, and {second} comes next.']
  zh: ['{group}，{passes}的是{first}，其次是{second}。']
runner_up:
  en: ['Of {group}, {first} {passes}, and {second} comes next.']
  zh: ['{group}，{passes}的是{first}，排第二的是{second}。']
only_beyond:
  en: ['Of {group}, only {first} {passes}; the next closest is {second}.']
  zh: ['{group}，{passes}的只有{first}，最接近的{second}也不符合。']
only_passes: {en: ['Of {group}, only {first} {passes}.'], zh: ['{group}，{passes}的只有{first}。']}
none_comes_up:
  en: ['None of {group} {passes}; the closest is {first}.']
  zh: ['{group}没有{passes}的，最接近的是{first}。']
none_passes: {en: ['None of {group} {passes}.'], zh: ['{group}没有{passes}的。']}
so_click: {en: ['So I click {thing}.'], zh: ['所以点{thing}。']}
so_click_in: {en: ['So I click {thing} {where}.'], zh: ['所以点{where}的{thing}。', '要点的就是{where}的{thing}。']}
so_column:
  en: ['{where}, the {column} column shows {text}, so I click that.']
  zh: ['{where}的{column}列是{text}，点这一格。']

# Refusing.
only_elsewhere:
  en: ['There is {a_thing} {where}, but that is not the one I need.']
  zh: ['{where}倒是有{thing}，但位置不对。']
has_instead:
  en: ['{where} I see {things}, but no {asked}.']
  zh: ['{where}有{things}，但没有{asked}。']
has_none:
  en: ['There is no {asked} {where}.']
  zh: ['{where}没有{asked}。']
there: {en: [there], zh: [那里]}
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
  zh: ['{where}没有能{goal}的按钮。']
closest_label:
  en: ['The closest match is {other} {where}, which is something else.']
  zh: ['最接近的是{where}的{other}，但不是一回事。']
seen_instead:
  en: ['I can see {things}, among others, but no {asked}.', 'This screen has {things}, but I see no {asked}.']
  zh: ['能看到{things}等，但没有{asked}。', '屏幕上有{things}等，但找不到{asked}。']
others_do_else:
  en: ['I can see {things}, but nothing that would {goal}.', 'There are controls such as {things}, but none to {goal}.']
  zh: ['能看到{things}等，但都不能用来{goal}。', '屏幕上有{things}等，没有一个是用来{goal}的。']
nothing_does:
  en: ['Nothing I can see would {goal}.']
  zh: ['没看到能{goal}的按钮。']
entry_cannot:
  en: ['{where} I see {things}, but nothing to {goal}.']
  zh: ['{where}有{things}，但都不能用来{goal}。']
no_entry:
  en: ['I can see {entries} in the list, but not {entry}.']
  zh: ['列表里能看到{entries}等，但没有{entry}。']
no_column:
  en: ['The table has columns such as {columns}, but no {column} column.']
  zh: ['表里有{columns}等列，但没有{column}列。']
too_few:
  en: ['The {asked} appears only {times}, so there is no {nth} one.']
  zh: ['{asked}只有{times}，没有{nth}。']
not_so_many:
  en: ['There is no {nth} {asked} on this screen.']
  zh: ['屏幕上没有{nth}{asked}。']
refuse:
  en: ['So there is nothing to click.', "So this can't be done on this screen."]
  zh: ['所以没有可以点的地方。', '因此无法完成这个操作。']
