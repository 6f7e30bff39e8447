# Instructions for what is finer than a control, and then their reasoning. None starts with a word from the screen.

# A caret.
between:
  en:
    - 'click between {left} and {right}'
    - 'put the cursor between {left} and {right}'
    - 'place the cursor between the words {left} and {right}'
    - 'cursor between {left} and {right}'
    - 'I need to add a word between {left} and {right}'
    - 'where do I click to type something between {left} and {right}?'
  zh:
    - '把光标放到{left}和{right}之间'
    - '点一下{left}和{right}中间'
    - '光标移到{left}与{right}之间'
    - '我想在{left}和{right}中间加几个字'
    - '在{left}和{right}之间插入光标'
    - '要在{left}和{right}之间补个词，该点哪里？'
before:
  en:
    - 'put the cursor right before {word}'
    - 'click at the very start of the word {word}'
    - 'caret at the start of the word {word}'
    - 'I want to type directly in front of the word {word}'
    - 'move the cursor to the beginning of the word {word}'
  zh: ['把光标放到{word}的开头', '光标定位到{word}的开头', '在{word}的第一个字符前点一下']
after:
  en:
    - 'put the cursor right after {word}'
    - 'click at the very end of the word {word}'
    - 'caret at the end of the word {word}'
    - 'I want to type directly after the word {word}'
    - 'move the cursor to the end of the word {word}'
  zh: ['把光标放到{word}的末尾', '光标定位到{word}的末尾', '在{word}的最后一个字符后点一下']

# A span.
word:
  en:
    - 'drag to select the word {word}'
    - 'highlight the word {word}'
    - 'drag over the word {word}'
    - 'select the word {word} so I can copy it'
  zh: ['拖动选中{word}这个词', '用鼠标把{word}选中', '只选中{word}', '划选{word}', '我要复制{word}，先把它选中']
phrase:
  en:
    - 'select the text {text}'
    - 'highlight {text}'
    - 'drag over {text}'
    - 'drag to select the words {text}'
    - 'select {text} so I can copy it'
  zh: ['选中{text}这段文字', '拖动鼠标选中{text}', '划选{text}', '把{text}这几个字选中', '我要复制{text}，先把它选中']
stretch:
  en:
    - 'select the text from {first} through {last}'
    - 'highlight from {first} up to and including {last}'
    - 'drag from the start of {first} to the end of {last}'
    - 'select the words starting with {first} and ending with {last}'
  zh: ['从{first}开始，一直选到{last}末尾', '选中从{first}到{last}的这段文字', '从{first}的开头拖到{last}的末尾']

# A slider.
lowest:
  en: ['set {slider} all the way to the left', 'click the far left end of {slider}', 'put {slider} at its minimum',
       'I want {slider} as low as it goes']
  zh: ['把{slider}调到最左边', '点{slider}轨道的最左端', '把{slider}调到最小', '我想把{slider}调到最低']
highest:
  en: ['set {slider} all the way to the right', 'click the far right end of {slider}', 'max out {slider}',
       'I want {slider} as high as it goes']
  zh: ['把{slider}调到最右边', '点{slider}轨道的最右端', '把{slider}调到最大', '我想把{slider}拉满']
middle:
  en: ['set {slider} to about halfway', 'click the middle of {slider}', 'put {slider} roughly in the middle',
       'I want {slider} at around half']
  zh: ['把{slider}调到一半左右', '点{slider}轨道的正中间', '把{slider}调到中间位置']
quarter:
  en: ['set {slider} to about a quarter', 'click a quarter of the way along {slider}',
       'put {slider} roughly a quarter of the way from the left']
  zh: ['把{slider}调到四分之一左右', '点{slider}轨道从左数四分之一的位置', '把{slider}调到大约四分之一处']
three_quarters:
  en: ['set {slider} to about three quarters', 'click three quarters of the way along {slider}',
       'put {slider} roughly three quarters of the way to the right']
  zh: ['把{slider}调到四分之三左右', '点{slider}轨道从左数四分之三的位置', '把{slider}调到大约四分之三处']
value:
  en: ['set {slider} to {value}', 'click {slider} at {value}', 'I want {slider} at {value}']
  zh: ['把{slider}调到 {value}', '在{slider}上点 {value} 的位置', '我想把{slider}设成 {value}']
rough:
  en: ['set {slider} to about {value}', 'click {slider} at roughly {value}', 'I want {slider} at around {value}']
  zh: ['把{slider}调到 {value} 左右', '在{slider}上点大约 {value} 的位置', '我想把{slider}设成 {value} 上下']

# A handle or an edge.
grip:
  en: ['grab the resize handle of the text box', 'the corner that resizes the text area',
       'where do I grab to resize the text box?', 'click the resize grip on the text area']
  zh: ['按住文本框的缩放角', '点文本框角上调整大小的手柄', '想调整文本框的大小，该按住哪里？']
named_grip:
  en: ['grab the resize handle of the {name} box', 'the corner that resizes the {name} field',
       'where do I grab to resize the {name} box?', 'click the resize grip on the {name} field']
  zh: ['按住{name}输入框的缩放角', '点{name}输入框上调整大小的手柄', '想调整{name}输入框的大小，该按住哪里？']
knob:
  en: ['grab the {place} handle of the selected object', 'the {place} resize handle of the selection',
       'click the {place} handle on the selection box', 'I want to resize the selected object by its {place} handle']
  zh: ['按住选中对象{place}的控制点', '点选框{place}的缩放手柄', '我要用{place}的控制点调整选中对象的大小']
column:
  en: ['grab the right edge of the {name} column header', 'the border on the right of the {name} header',
       'I want to widen the {name} column from the right edge of its header',
       'click the divider just after the {name} column heading']
  zh: ['按住{name}列表头的右边线', '点{name}表头右侧的分隔线', '我想拖表头的右边线，把{name}列拉宽']
pane:
  en: ['grab the {side} edge of the {name} panel', 'the {side} border of the panel headed {name}',
       'I want to drag the {side} edge of the {name} panel']
  zh: ['按住顶部写着{name}的面板的{side}边缘', '点{name}所在面板{side}侧的分隔线', '想从{side}边把{name}所在的面板拉宽，该按住哪里？']

# A sheet's cell.
cell:
  en: ['click cell {address}', 'select {address} in the sheet', 'go to cell {address}', 'cell {address}',
       'the cell in column {column}, row {row}', 'I want to type in cell {address}']
  zh: ['点击 {address} 单元格', '选中单元格 {address}', '定位到 {address} 单元格', '点 {column} 列第 {row} 行的格子',
       '我要在 {address} 单元格里输入内容']

# Reasoning about text.
found:
  en: ['{text} appears only once on the screen.']
  zh: ['屏幕上只有一处{text}。', '{text}只出现了一次。']
found_in:
  en: ['{text} appears once, in {line}.', 'The only {text} is in {line}.']
  zh: ['{text}只出现在{line}这一处。', '在{line}里能找到{text}，别处没有。']
found_stretch:
  en: ['From {first} to {last}, the text reads {text}.', 'The text to select is {text}.']
  zh: ['从{first}到{last}，这段文字是{text}。', '要选的是{text}这一段。']
pair_in:
  en:
    - '{first} and {last} are next to each other in {line}.'
    - 'The text reads {line}, with {last} right after {first}.'
  zh: ['在{line}里，{first}和{last}紧挨着。', '文中写着{line}，{first}后面就是{last}。']
pair_once:
  en: ['{repeated} turns up elsewhere too, but only here are the two together.']
  zh: ['别处也有{repeated}，但两个词连在一起的只有这里。']
in_space:
  en: ['Clicking the space puts the cursor between them.', 'I click the space between the two words.']
  zh: ['点在中间的空格上，光标就落在两者之间。', '光标应放在两个词之间的空格处。']
in_seam:
  en: ['There is no space, so the click goes where one ends and the other begins.']
  zh: ['点在两个词的交界处即可。', '光标应落在前一个词的末字和后一个词的首字之间。']
caret_before:
  en: ['The cursor goes just before its first character, {letter}.', 'So I click just left of the {letter}.']
  zh: ['光标要落在开头的{letter}左侧。', '紧贴着{letter}的左边点一下。']
caret_after:
  en: ['The cursor goes just after its last character, {letter}.', 'So I click just right of the final {letter}.']
  zh: ['光标要落在末尾的{letter}右侧。', '紧贴着最后的{letter}右边点一下。']
wraps:
  en: ['It wraps onto the next line, so the drag ends there.']
  zh: ['这段文字跨了行，终点在下一行。']
drag_word:
  en: ['I drag from its left edge to its right edge.', 'I drag from the start of the word to its end.']
  zh: ['从它的左边缘拖到右边缘。', '在词首按下，拖到词尾松开。']
drag_over:
  en: ['I press just before {first} and let go just after {last}.',
       'The drag runs from the left edge of {first} to the right edge of {last}.']
  zh: ['在{first}前按下，拖到{last}后松开。', '起点在{first}的左边缘，终点在{last}的右边缘。']

# About a slider.
slider_named:
  en: ['I need the slider labeled {caption}.', 'I can see a slider labeled {caption}.']
  zh: ['要调的是标着{caption}的滑块。', '{caption}旁边有一个滑块。']
slider_alone:
  en: ['There is only one slider on the screen.']
  zh: ['屏幕上只有一个滑块。']
thumb:
  en: ['Its handle is about {now} of the way along now.']
  zh: ['它现在停在轨道约 {now} 处。', '目前大约在 {now} 的位置。']
to_lowest:
  en: ['Clicking the left end of the track sets it to the minimum.']
  zh: ['点轨道最左端，就能调到最小。']
to_highest:
  en: ['Clicking the right end of the track sets it to the maximum.']
  zh: ['点轨道最右端，就能调到最大。']
to_middle:
  en: ['Halfway is the midpoint of the track.']
  zh: ['一半就是轨道的中点。']
to_quarter:
  en: ['The quarter mark is midway between the left end and the middle.']
  zh: ['四分之一处在左端和中点的正中间。']
to_three_quarters:
  en: ['The three-quarter mark is midway between the middle and the right end.']
  zh: ['四分之三处在中点和右端的正中间。']
to_value:
  en: ['The scale runs from {low} to {high}, so {value} lies {share} of the way along.']
  zh: ['刻度从 {low} 到 {high}，所以 {value} 在轨道的 {share} 处。']

# About a handle.
at_grip:
  en: ['Only one text box can be resized. Its grip is the small mark in its bottom right corner.']
  zh: ['只有一个文本框能调整大小，手柄就是它右下角的小标记。']
at_named_grip:
  en: ['The {name} box has a small mark in its bottom right corner, which is the grip that resizes it.']
  zh: ['{name}输入框的右下角有个小标记，按住它就能调整大小。']
at_knob:
  en: ['The selected object has {count} handles around it. I need the one at the {place}.']
  zh: ['选中的对象周围有 {count} 个控制点，要的是{place}那个。']
at_column:
  en: ['The {name} header ends at a thin line on its right. Dragging that line sets the width of the column.']
  zh: ['{name}表头的右侧有一条细线，拖动它可以调整列宽。']
at_pane:
  en: ['The panel with {name} at the top ends at a vertical line on its {side}. That line is what resizes it.']
  zh: ['顶部写着{name}的面板，{side}侧有一条竖线，拖动它就能调整宽度。']

# About a cell.
at_cell:
  en: ['{address} is where column {column} meets row {row}.', 'I follow column {column} down to row {row}.']
  zh: ['{address} 在 {column} 列与第 {row} 行的交叉处。', '沿着 {column} 列往下，找到第 {row} 行。']
cell_holds:
  en: ['That cell contains {content}.', 'It reads {content}.']
  zh: ['这一格的内容是{content}。', '格子里写着{content}。']
