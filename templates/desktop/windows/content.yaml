layouts: [scattered, cascade, tiled]
sparse_share: 0.15

launchers: [start_mail, start_music, start_browser, start_camera, start_maps, start_store]

tools:
  - {name: {en: File, zh: 文件}, effects: [new_file, open_file, save, print]}
  - {name: {en: Clipboard, zh: 剪贴板}, effects: [cut, copy, paste]}
  - {name: {en: Font, zh: 字体}, effects: [bold, italic, underline, strike, highlight]}
  - {name: {en: Paragraph, zh: 段落}, effects: [left, center, right, bullets, numbering]}
  - {name: {en: Review, zh: 审阅}, effects: [find, spelling, hyperlink]}

menus:
  - name: {en: File, zh: 文件}
    entries: [new_file, open_file, {en: Recent, zh: 最近使用}, "-", save, {en: Export as, zh: 导出为}, "-", print]
  - name: {en: Edit, zh: 编辑}
    entries: [undo, redo, "-", cut, copy, paste, "-", {en: Select all, zh: 全选}, {en: Macros, zh: 宏}]

last_menus:
  - name: {en: View, zh: 视图}
    entries: [{en: Word wrap, zh: 自动换行}, {en: Line numbers, zh: 行号}, {en: Workspace, zh: 工作区}]
  - {name: {en: Help, zh: 帮助}, entries: [help, {en: About, zh: 关于}]}

context_menus:
  - entries:
      - {en: Change wallpaper…, zh: 更换壁纸…}
      - {en: Arrange icons, zh: 排列图标}
      - {en: Workspace, zh: 工作区}
      - "-"
      - {en: Display settings, zh: 显示设置}
      - {en: Show desktop, zh: 显示桌面}

dialogs:
  - heading: {en: Updates are ready, zh: 更新已就绪}
    controls:
      - kind: text
        label: {en: The computer has to restart to finish installing them., zh: 需要重启电脑才能完成安装。}
      - kind: radios
        label: {en: Restart, zh: 重启时间}
        options: [{en: Now, zh: 现在}, {en: Tonight, zh: 今晚}, {en: At the weekend, zh: 周末}]
      - kind: checks
        label: {en: Afterwards, zh: 重启之后}
        options: [{en: Reopen my windows, zh: 重新打开窗口}, {en: Show what changed, zh: 显示更新内容}]
      - {kind: submit, label: {en: Schedule, zh: 安排}}
  - heading: {en: Join a workgroup, zh: 加入工作组}
    controls:
      - {kind: field, label: {en: Group name, zh: 组名}}
      - {kind: field, label: {en: Computer name, zh: 计算机名}}
      - {kind: switch, label: {en: Let others find this computer, zh: 允许他人发现这台电脑}}
      - {kind: submit, label: {en: Join, zh: 加入}}

toasts:
  - {en: Screenshot saved to Pictures, zh: 截图已保存到图片库}
  - {en: Backup finished, zh: 备份完成}
  - {en: Updates are ready to install, zh: 更新已就绪，可以安装}
