layouts: [details, two_panes, thumbnails]

effects:
  last_place:
    icon: arrow-left
    label: {en: Back, zh: 后退}
    intents:
      en: [Go back to the previous folder, Navigate back]
      zh: [后退到之前的文件夹, 回到刚才的文件夹]
  next_place:
    icon: arrow-right
    label: {en: Forward, zh: 前进}
    intents:
      en: [Go forward in the folder history, Navigate forward]
      zh: [前进到下一个文件夹, 在浏览记录里前进一步]
  parent:
    icon: arrow-up
    label: {en: Up, zh: 向上}
    intents:
      en: [Go up one level, Open the parent folder]
      zh: [返回上级目录, 打开上一级文件夹]
  new_folder:
    icon: folder-plus
    label: {en: New folder, zh: 新建文件夹}
    intents:
      en: [Create a new folder, Make a folder here]
      zh: [新建文件夹, 在这里建个文件夹]
  rename:
    icon: pencil
    label: {en: Rename, zh: 重命名}
    intents:
      en: [Rename the selected file, Rename this file]
      zh: [重命名选中的文件, 给这个文件改名]
  bin:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: [Delete the selected file, Move the selection to the trash]
      zh: [删除选中的文件, 把选中的文件移到回收站]
  compress:
    icon: file-archive
    label: {en: Compress, zh: 压缩}
    intents:
      en: [Zip the selected files, Compress these files]
      zh: [压缩选中的文件, 把这些文件打成压缩包]
  reread:
    icon: refresh-cw
    label: {en: Refresh, zh: 刷新}
    intents:
      en: [Refresh this folder, Reload the file list]
      zh: [刷新当前文件夹, 刷新文件列表]
  hidden:
    icon: eye
    label: {en: Hidden files, zh: 隐藏的文件}
    intents:
      en: [Show hidden files, Reveal the hidden files]
      zh: [显示隐藏文件, 把隐藏的文件显示出来]
  a_to_z:
    icon: arrow-down-a-z
    label: {en: Sort ascending, zh: 升序排列}
    intents:
      en: [Sort the files A to Z, Sort in ascending order]
      zh: [按升序排列文件, 把文件从A到Z排序]
  z_to_a:
    icon: arrow-down-z-a
    label: {en: Sort descending, zh: 降序排列}
    intents:
      en: [Sort the files Z to A, Sort in descending order]
      zh: [按降序排列文件, 把文件从Z到A排序]
  narrow:
    icon: funnel
    label: {en: Filter, zh: 筛选}
    intents:
      en: [Filter the files, Filter the file list]
      zh: [筛选文件, 只显示某一类文件]
  shell:
    icon: terminal
    label: {en: Terminal, zh: 终端}
    intents:
      en: [Open a terminal here, Open this folder in a terminal]
      zh: [在这里打开终端, 用终端打开这个文件夹]
  to_cloud:
    icon: cloud
    label: {en: Back up, zh: 备份}
    intents:
      en: [Back up these files, Back up to the cloud]
      zh: [备份这些文件, 把文件备份到云端]
  encrypt:
    icon: lock
    label: {en: Encrypt, zh: 加密}
    intents:
      en: [Encrypt the selected file, Password-protect this file]
      zh: [加密选中的文件, 给这个文件加密]
  label:
    icon: tag
    label: {en: Tags, zh: 标签}
    intents:
      en: [Tag the selected file, Add a tag to this file]
      zh: [给选中的文件加标签, 为这个文件添加标签]
  list_view:
    icon: list
    label: {en: List, zh: 列表}
    intents:
      en: [Switch to list view, Show the files as a list]
      zh: [切换到列表视图, 以列表显示文件]
  icon_view:
    icon: grid-3x3
    label: {en: Thumbnails, zh: 缩略图}
    intents:
      en: [Switch to thumbnail view, Show the files as thumbnails]
      zh: [切换到缩略图视图, 以缩略图显示文件]
  star_file:
    icon: star
    label: {en: Star, zh: 星标}
    intents:
      en: ["Star {item}", "Add a star to {item}"]
      zh: ["给{item}加星标", "把{item}标上星"]
  pin_file:
    icon: pin
    label: {en: Pin, zh: 置顶}
    intents:
      en: ["Pin {item}", "Pin {item} to the top"]
      zh: ["置顶{item}", "把{item}置顶"]

tools:
  - {name: {en: Clipboard, zh: 剪贴板}, effects: [paste, cut, copy]}
  - {name: {en: New, zh: 新建}, effects: [new_folder, new_file]}
  - {name: {en: Organize, zh: 组织}, effects: [rename, bin, label, compress, undo, redo]}
  - {name: {en: Send, zh: 发送}, effects: [share, print, to_cloud, encrypt]}
  - {name: {en: Arrange, zh: 排列}, effects: [a_to_z, z_to_a, narrow, hidden]}
  - {name: {en: Folder, zh: 文件夹}, effects: [reread, shell]}

menus:
  - name: {en: File, zh: 文件}
    entries:
      - new_folder
      - new_file
      - {en: Recent, zh: 最近使用}
      - "-"
      - compress
      - print
      - "-"
      - {en: Connect to server…, zh: 连接服务器…}
  - {name: {en: Edit, zh: 编辑}, entries: [undo, redo, "-", cut, copy, paste, "-", rename, {en: Select, zh: 选择}]}
  - name: {en: View, zh: 视图}
    entries: [list_view, icon_view, "-", {en: Group by, zh: 分组依据}, hidden, {en: Choose columns…, zh: 选择列…}]
  - name: {en: Go, zh: 前往}
    entries: [last_place, next_place, parent, "-", {en: Recent, zh: 最近使用}, {en: Network shares, zh: 网络共享}]

submenus:
  - name: {en: Recent, zh: 最近使用}
    entries:
      - {en: Today, zh: 今天}
      - {en: Yesterday, zh: 昨天}
      - {en: Last week, zh: 上周}
      - "-"
      - {en: Forget history, zh: 清空记录}
  - name: {en: Select, zh: 选择}
    entries:
      - {en: Everything, zh: 全部}
      - {en: Nothing, zh: 取消全部}
      - {en: Invert, zh: 反选}
      - {en: By pattern…, zh: 按规则…}
  - name: {en: Group by, zh: 分组依据}
    entries:
      - {en: Month, zh: 月份}
      - {en: Extension, zh: 扩展名}
      - {en: First letter, zh: 首字母}
      - "-"
      - {en: No groups, zh: 不分组}
  - name: {en: Open with, zh: 打开方式}
    entries:
      - {en: Text editor, zh: 文本编辑器}
      - {en: Picture viewer, zh: 看图工具}
      - {en: Hex viewer, zh: 十六进制查看器}
      - "-"
      - {en: Another program…, zh: 其他程序…}
  - name: {en: Workspace, zh: 工作区}
    entries: [{en: Essentials, zh: 基本}, {en: Compact, zh: 紧凑}, {en: Reset workspace, zh: 重置工作区}]

context_menus:
  - entries:
      - {en: Open with, zh: 打开方式}
      - "-"
      - cut
      - copy
      - rename
      - "-"
      - compress
      - label
      - "-"
      - bin
      - {en: Properties, zh: 属性}
  - {entries: [new_folder, paste, "-", {en: Group by, zh: 分组依据}, {en: Select, zh: 选择}, "-", shell, reread]}

search_hints:
  - {en: Search this folder, zh: 搜索此文件夹}
  - {en: Name contains…, zh: 名称包含…}

properties:
  - heading: {en: Permissions, zh: 权限}
    controls:
      - {kind: select, label: {en: Me, zh: 本人}, options: [{en: Full, zh: 读写}]}
      - {kind: select, label: {en: My group, zh: 同组}, options: [{en: Full, zh: 读写}, {en: Read only, zh: 只读}]}
      - kind: select
        label: {en: Everyone, zh: 所有人}
        options: [{en: Read only, zh: 只读}, {en: No access, zh: 无权访问}]
      - {kind: check, label: {en: Inherited, zh: 继承上级}}
  - heading: {en: Versions, zh: 版本}
    controls:
      - {kind: check, label: {en: Keep versions, zh: 保留版本}, options: [1]}
      - {kind: number, label: {en: Most to keep, zh: 最多保留}, options: [5, 10, 20]}
      - {kind: number, label: {en: Days to keep, zh: 保留天数}, options: [7, 30, 90]}
  - heading: {en: Preview, zh: 预览}
    controls:
      - {kind: check, label: {en: Play videos, zh: 自动播放}}
      - {kind: check, label: {en: Large thumbnails, zh: 大缩略图}}
      - {kind: number, label: {en: Text lines, zh: 文本行数}, options: [20, 50, 100]}

dialogs:
  - heading: {en: File already exists, zh: 文件已存在}
    controls:
      - {kind: text, label: {en: The destination holds a file of the same name., zh: 目标位置已有同名文件。}}
      - kind: radios
        label: {en: What to do, zh: 处理方式}
        options: [{en: Overwrite, zh: 覆盖}, {en: Skip, zh: 跳过}, {en: Keep both, zh: 两者都保留}]
      - kind: checks
        label: {en: Others, zh: 其余文件}
        options: [{en: Do the same for all, zh: 全部照此处理}, {en: Compare dates first, zh: 先比较日期}]
      - {kind: submit, label: {en: Continue, zh: 继续}}
  - heading: {en: Connect to a server, zh: 连接到服务器}
    controls:
      - {kind: field, label: {en: Host, zh: 主机}, hint: files.example.com}
      - {kind: select, label: {en: Protocol, zh: 协议}, options: [SFTP, WebDAV, SMB]}
      - {kind: field, label: {en: User name, zh: 用户名}}
      - {kind: switch, label: {en: Reconnect at login, zh: 登录时重新连接}}
      - {kind: submit, label: {en: Connect, zh: 连接}}

toasts:
  - {en: Copy finished, zh: 复制完成}
  - {en: USB drive can be removed, zh: 可以安全移除U盘}

tables:
  program_names:
    - {en: Filewren, zh: 文雀文件管理器}
    - "TwinPane {version}"
    - {en: Burrow Files, zh: Burrow 文件}
    - {en: "{brand} Commander", zh: "{brand}文件大师"}

  status_notes:
    - {en: Read and write, zh: 可读写}
    - {en: Local disk, zh: 本地磁盘}
    - {en: "{m} hidden", zh: "{m} 个隐藏项"}
    - {en: Indexed, zh: 已建立索引}

  undoable:
    - {en: 3 items moved to the trash, zh: 已将3个项目移到回收站}
    - {en: Renamed 2 items, zh: 已重命名2项}

  # See `grounding/pages/folders.py` for what a pattern may hold.
  contents:
    - folder: {en: Documents, zh: 文档}
      series:
        - {en: "Invoice {day:%Y}-{n}.pdf", zh: "电子发票_{n}.pdf"}
        - {en: "statement_{day:%Y-%m}.pdf", zh: "对账单_{day:%Y%m}.pdf"}
        - {en: "Scan {day:%Y-%m-%d}.pdf", zh: "扫描件{day:%m%d}.pdf"}
        - {en: "{firm} quote {n}.docx", zh: "{firm}报价单{n}.docx"}
      singles:
        - {en: CV (1).pdf, zh: 个人简历(1).pdf}
        - {en: lease_signed.pdf, zh: 租房合同_已签.pdf}
        - {en: household budget.xlsx, zh: 家庭账本.xlsx}
        - {en: Untitled 2.docx, zh: 新建文档(2).docx}
        - {en: cover letter.docx, zh: 求职信.docx}
        - {en: contacts.csv, zh: 通讯录.csv}
        - {en: todo.txt, zh: 待办.txt}
        - {en: warranty - dishwasher.pdf, zh: 洗碗机保修卡.pdf}
        - {en: packing list.xlsx, zh: 行李清单.xlsx}
    - folder: {en: Pictures, zh: 图片库}
      series:
        - "IMG_{n}.jpg"
        - "DSC0{n}.jpg"
        - "IMG_{day:%Y%m%d}_{clock}.jpg"
        - "P100{n}.jpg"
      singles:
        - {en: wallpaper.jpg, zh: 壁纸.jpg}
        - {en: panorama_edit.png, zh: 全景_已调色.png}
        - {en: for printing.zip, zh: 待冲印.zip}
        - VID_0032.mp4
        - {en: timelapse.mp4, zh: 延时.mp4}
    - folder: {en: Projects, zh: 项目}
      series:
        - {en: "{subject} - status {day:%d %b}.pptx", zh: "{subject}周报{day:%m%d}.pptx"}
        - {en: "{subject} costs {day:%Y%m%d}.xlsx", zh: "{subject}预算{day:%m%d}.xlsx"}
        - {en: "CR-{n} {subject}.docx", zh: "变更单{n}_{subject}.docx"}
      singles:
        - README.md
        - {en: risk register.xlsx, zh: 风险清单.xlsx}
        - {en: timeline_v7.xlsx, zh: 排期_v7.xlsx}
        - {en: kickoff deck FINAL.pptx, zh: 启动会_终版.pptx}
        - {en: brand assets.zip, zh: 设计素材.zip}
        - {en: RACI.xlsx, zh: 分工表.xlsx}
        - {en: handover notes.docx, zh: 交接说明.docx}
    - folder: {en: Downloads, zh: 下载}
      series:
        - {en: "order-{n}.pdf", zh: "订单{n}.pdf"}
        - "export_{day:%Y%m%d}_{clock}.csv"
        - "driver_x64_{version}.zip"
        - {en: "attachments-{n}.zip", zh: "附件{n}.zip"}
        - "setup-{version}-x64.msi"
      singles:
        - {en: boarding-pass.pdf, zh: 登机牌.pdf}
        - {en: manual_EN_rev3.pdf, zh: 说明书_v3.pdf}
        - {en: export (3).csv, zh: 导出数据(3).csv}
        - {en: fonts.zip, zh: 字体包.zip}
        - {en: bookmarks.html, zh: 书签.html}
        - {en: menu (1).pdf, zh: 菜单(1).pdf}
        - unnamed.jpg
        - {en: tickets.pdf, zh: 电子票.pdf}
        - live-amd64.iso
        - {en: timetable.xlsx, zh: 课程表.xlsx}
        - download.png
    - folder: {en: Media, zh: 媒体}
      series:
        - "VID_{day:%Y%m%d}_{clock}.mp4"
        - {en: "Voice {n}.m4a", zh: "录音{n}.m4a"}
        - "REC{n}.wav"
        - {en: "episode-{day:%Y-%m-%d}.mp3", zh: "节目{day:%Y%m%d}.mp3"}
      singles:
        - {en: interview-part2.mp3, zh: 采访录音2.mp3}
        - {en: demo_final2.mp4, zh: 演示_最终版2.mp4}
        - {en: intro music.mp3, zh: 片头音乐.mp3}
        - {en: cover.jpg, zh: 封面.jpg}
        - {en: tracklist.txt, zh: 曲目.txt}
    - folder: {en: Team drive, zh: 团队盘}
      series:
        - {en: "{day:%Y-%m-%d} weekly minutes.docx", zh: "{day:%Y%m%d}周会纪要.docx"}
        - {en: "Rota {day:%b %Y}.xlsx", zh: "{day:%Y%m}值班表.xlsx"}
        - {en: "PO-{n} {firm}.pdf", zh: "采购单{n}_{firm}.pdf"}
      singles:
        - {en: Staff handbook.pdf, zh: 员工手册.pdf}
        - {en: Org chart.pptx, zh: 组织架构.pptx}
        - {en: Expenses template.xlsx, zh: 报销单模板.xlsx}
        - {en: DO NOT EDIT price list.xlsx, zh: 价目表（勿改）.xlsx}
        - {en: Onboarding.docx, zh: 入职指引.docx}
        - {en: Phone list.xlsx, zh: 内部通讯录.xlsx}
    - folder: {en: Backups, zh: 备份盘}
      series:
        - "home-{day:%Y%m%d}.tar.gz"
        - "db_{day:%Y-%m-%d}_{clock}.sql.gz"
        - "mail-{day:%Y%m%d}.7z"
        - "job-{n}.log"
      singles:
        - {en: backup-old-laptop.zip, zh: 旧电脑备份.zip}
        - checksums.txt
        - exclude.txt
        - {en: RESTORE.md, zh: 恢复步骤.md}
    - folder: {en: Personal, zh: 个人}
      series:
        - {en: "payslip_{day:%Y_%m}.pdf", zh: "工资条{day:%Y%m}.pdf"}
        - {en: "receipt {n}.pdf", zh: "收据{n}.pdf"}
        - {en: "Scan{n}.pdf", zh: "扫描件{n}.pdf"}
      singles:
        - {en: tax return DRAFT.pdf, zh: 个税申报（草稿）.pdf}
        - {en: car insurance.pdf, zh: 车险保单.pdf}
        - {en: running log.xlsx, zh: 跑步记录.xlsx}
        - {en: gift ideas.txt, zh: 礼物清单.txt}
        - {en: blood test.pdf, zh: 体检报告.pdf}
        - {en: mortgage.xlsx, zh: 房贷计算.xlsx}
    - folder: {en: Clients, zh: 客户}
      series:
        - {en: "{firm} - proposal {day:%b %Y}.pptx", zh: "{firm}方案{day:%m%d}.pptx"}
        - {en: "{firm} SOW-{n}.docx", zh: "{firm}合同{n}.docx"}
        - {en: "INV-{n} {firm}.pdf", zh: "{firm}发票{n}.pdf"}
      singles:
        - {en: pipeline.xlsx, zh: 商机跟进表.xlsx}
        - {en: NDA template.docx, zh: 保密协议模板.docx}
        - {en: rate card.pdf, zh: 报价标准.pdf}
        - {en: leads_raw.csv, zh: 线索_未清洗.csv}
    - folder: {en: Studies, zh: 学习}
      series:
        - {en: "lecture_{day:%m%d}.pdf", zh: "课件{day:%m%d}.pdf"}
        - {en: "notes {day:%Y-%m-%d}.md", zh: "笔记{day:%m%d}.md"}
        - {en: "lab_run{n}.csv", zh: "实验数据{n}.csv"}
      singles:
        - {en: thesis_v4_comments.docx, zh: 论文_导师批注v4.docx}
        - {en: syllabus.pdf, zh: 教学大纲.pdf}
        - {en: formula sheet.pdf, zh: 公式表.pdf}
        - {en: group talk.pptx, zh: 小组汇报.pptx}
        - analysis.ipynb
        - {en: references.txt, zh: 参考文献.txt}

  kinds:
    - {ending: pdf, name: {en: PDF document, zh: PDF 文档}, largest_kb: 4000}
    - {ending: docx, name: {en: Text document, zh: 文本文档}, largest_kb: 900}
    - {ending: xlsx, name: {en: Spreadsheet, zh: 电子表格}, largest_kb: 700}
    - {ending: pptx, name: {en: Presentation, zh: 演示文稿}, largest_kb: 18000}
    - {ending: jpg, name: {en: JPEG image, zh: JPEG 图片}, largest_kb: 9000}
    - {ending: png, name: {en: PNG image, zh: PNG 图片}, largest_kb: 6000}
    - {ending: csv, name: {en: CSV file, zh: CSV 文件}, largest_kb: 900}
    - {ending: txt, name: {en: Plain text, zh: 纯文本}, largest_kb: 12}
    - {ending: log, name: {en: Log file, zh: 日志文件}, largest_kb: 300}
    - {ending: md, name: {en: Markdown, zh: Markdown 文件}, largest_kb: 30}
    - {ending: mp3, name: {en: MP3 audio, zh: MP3 音频}, largest_kb: 60000}
    - {ending: m4a, name: {en: AAC audio, zh: AAC 音频}, largest_kb: 30000}
    - {ending: wav, name: {en: WAV audio, zh: WAV 音频}, largest_kb: 90000}
    - {ending: mp4, name: {en: MP4 video, zh: MP4 视频}, largest_kb: 600000}
    - {ending: zip, name: {en: ZIP archive, zh: ZIP 压缩包}, largest_kb: 90000}
    - {ending: gz, name: {en: Gzip archive, zh: Gzip 压缩包}, largest_kb: 800000}
    - {ending: 7z, name: {en: 7z archive, zh: 7z 压缩包}, largest_kb: 400000}
    - {ending: msi, name: {en: Installer, zh: 安装程序}, largest_kb: 150000}
    - {ending: iso, name: {en: Disk image, zh: 光盘映像}, largest_kb: 990000}
    - {ending: html, name: {en: Web page, zh: 网页}, largest_kb: 400}
    - {ending: ipynb, name: {en: Notebook, zh: 笔记本}, largest_kb: 800}

  folders:
    - name: {en: Documents, zh: 文档}
      children:
        - {en: Contracts, zh: 合同}
        - {en: Invoices, zh: 发票}
        - {en: Letters, zh: 信件}
        - {en: Manuals, zh: 手册}
        - {en: Receipts, zh: 收据}
    - name: {en: Pictures, zh: 图片库}
      children:
        - {en: Camera roll, zh: 相机胶卷}
        - {en: Scans, zh: 扫描件}
        - {en: Screenshots, zh: 截图}
        - {en: Wallpapers, zh: 壁纸}
    - name: {en: Projects, zh: 项目}
      children:
        - {en: Active, zh: 进行中}
        - {en: On hold, zh: 暂停}
        - {en: Finished, zh: 已完成}
        - {en: Proposals, zh: 提案}
        - {en: Templates, zh: 模板}
    - name: {en: Downloads, zh: 下载}
      children: [{en: Installers, zh: 安装包}, {en: Papers, zh: 论文}, {en: Unsorted, zh: 未整理}]
    - name: {en: Media, zh: 媒体}
      children:
        - {en: Podcasts, zh: 播客}
        - {en: Lectures, zh: 讲座}
        - {en: Interviews, zh: 访谈}
        - {en: Trailers, zh: 预告片}
    - name: {en: Team drive, zh: 团队盘}
      children:
        - {en: Marketing, zh: 市场}
        - {en: Research, zh: 研究}
        - {en: Training, zh: 培训}
        - {en: Policies, zh: 制度}
        - {en: Minutes, zh: 会议纪要}
    - name: {en: Backups, zh: 备份盘}
      children: [{en: Daily, zh: 每日}, {en: Weekly, zh: 每周}, {en: Monthly, zh: 每月}]
    - name: {en: Personal, zh: 个人}
      children:
        - {en: Recipes, zh: 菜谱}
        - {en: Taxes, zh: 税务}
        - {en: Travel, zh: 旅行}
        - {en: Insurance, zh: 保险}
        - {en: Health, zh: 健康}
    - name: {en: Clients, zh: 客户}
      children:
        - {en: Northern region, zh: 北区}
        - {en: Southern region, zh: 南区}
        - {en: Overseas, zh: 海外}
        - {en: Prospects, zh: 潜在客户}
    - name: {en: Studies, zh: 学习}
      children: [{en: Essays, zh: 作文}, {en: Reading list, zh: 书单}, {en: Past exams, zh: 历年试题}]
