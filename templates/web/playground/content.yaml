is_tool: true
layouts: [sandbox, converter, pattern]
skip_states: [scroll, drawer, dialog, toast]

effects:
  execute:
    icon: play
    label: {en: Run, zh: 运行}
    intents: {en: [Run the code, Execute this program], zh: [运行代码, 执行这段程序]}
  tidy:
    icon: wand-sparkles
    label: {en: Format, zh: 格式化}
    intents: {en: [Fix the indentation, Format the text], zh: [整理缩进, 把内容格式化]}
  wipe:
    icon: eraser
    label: {en: Clear, zh: 清空}
    intents: {en: [Clear the editor, Clear what I entered], zh: [清空编辑区, 清除输入的内容]}
  copy_result:
    icon: copy
    label: {en: Copy result, zh: 复制结果}
    intents: {en: [Copy the output, Copy the result to the clipboard], zh: [复制输出内容, 把结果复制到剪贴板]}
  save_result:
    icon: download
    label: {en: Download, zh: 下载}
    intents: {en: [Save it as a file, Download it], zh: [保存成文件, 把它下载下来]}
  load:
    icon: upload
    label: {en: Load file, zh: 导入文件}
    intents: {en: [Load a file from my computer, Upload an input file], zh: [从电脑导入文件, 上传要处理的文件]}
  swap:
    icon: repeat
    label: {en: Swap, zh: 互换}
    intents: {en: [Reverse the conversion, Swap input and output], zh: [反过来转换, 互换输入和输出]}
  night:
    icon: moon
    label: {en: Theme, zh: 主题}
    intents: {en: [Switch the color theme, Toggle between light and dark], zh: [切换配色主题, 切换深浅色]}

tools: [{name: {en: Edit, zh: 编辑}, effects: [tidy, wipe, load]}]

menus: [{name: {en: Edit, zh: 编辑}, entries: [undo, redo, "-", cut, copy, paste]}]

context_menus: [{entries: [undo, redo, "-", cut, copy, paste, "-", tidy]}]

tables:
  site_names:
    - Snippit
    - CodeSkiff
    - devnook
    - {en: TryBench, zh: 试码台}

  utilities:
    - Base64
    - {en: URL encode, zh: URL 编码}
    - {en: Timestamps, zh: 时间戳}
    - {en: Text diff, zh: 文本对比}
    - {en: Hashes, zh: 哈希计算}
    - UUID
    - Cron
    - {en: Colors, zh: 颜色转换}
    - {en: Word count, zh: 字数统计}

  patterns:
    - pattern: |
        \d{4}-\d\d-\d\d
      text: |
        Opened 2025-11-03, due 2025-12-01.
        Reminder sent 28/11/2025 (no reply)
        Closed 2026-01-15
    - pattern: |
        [\w.]+@[\w.]+
      text: |
        From: anna.k@example.com
        To: ops@example.org, bob at example dot com
        Cc: billing@mail.example.net
    - pattern: |
        \b[45]\d\d\b
      text: |
        GET /index.html 200 12ms
        GET /old-page 404 3ms
        POST /api/pay 502 30011ms
        GET /health 200 1ms
