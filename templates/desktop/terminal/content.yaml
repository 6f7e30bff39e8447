layouts: [tabs, split, sessions]
sparse_share: 1

effects:
  new_shell:
    icon: plus
    label: {en: New session, zh: 新建会话}
    intents: {en: [Open another shell, Start a new terminal session], zh: [再开一个终端, 新建一个会话]}
  divide:
    icon: columns-2
    label: {en: Split, zh: 分屏}
    intents: {en: [Split the terminal, Show two panes side by side], zh: [拆分终端, 左右分屏]}
  wipe:
    icon: eraser
    label: {en: Clear, zh: 清屏}
    intents: {en: [Clear the screen, Clear the output], zh: [清屏, 清除输出内容]}
  hang_up:
    icon: unlink
    label: {en: Disconnect, zh: 断开}
    intents: {en: [Disconnect from the server, Close the connection], zh: [断开与服务器的连接, 断开当前连接]}
  send_file:
    icon: upload
    label: {en: Send file, zh: 上传文件}
    intents: {en: [Upload a file to the server, Upload a file], zh: [把文件传到服务器, 上传一个文件]}
  fetch_file:
    icon: download
    label: {en: Receive file, zh: 下载文件}
    intents: {en: [Download a file from the server, Download a remote file], zh: [从服务器下载文件, 下载远程文件]}
  keys:
    icon: key
    label: {en: Keys, zh: 密钥}
    intents: {en: [Manage my SSH keys, Open the key manager], zh: [管理SSH密钥, 打开密钥管理]}

tools:
  - {name: {en: Session, zh: 会话}, effects: [new_shell, hang_up, divide]}
  - {name: {en: Edit, zh: 编辑}, effects: [copy, paste, find, wipe]}
  - {name: {en: Transfer, zh: 传输}, effects: [send_file, fetch_file]}
  - {name: {en: Options, zh: 选项}, effects: [keys, settings]}

menus:
  - name: {en: Session, zh: 会话}
    entries: [new_shell, {en: Recent, zh: 最近使用}, "-", hang_up, "-", {en: Log to file…, zh: 记录日志…}]
  - {name: {en: Edit, zh: 编辑}, entries: [copy, paste, "-", {en: Select all, zh: 全选}, find, wipe]}
  - {name: {en: View, zh: 视图}, entries: [divide, "-", zoom_in, zoom_out, "-", {en: Read only, zh: 只读}]}
  - {name: {en: Transfer, zh: 传输}, entries: [send_file, fetch_file, "-", keys]}

context_menus: [{entries: [copy, paste, "-", find, wipe, "-", divide]}]

dialogs:
  - heading: {en: Quick connect, zh: 快速连接}
    controls:
      - {kind: field, label: {en: Host, zh: 主机}, hint: 10.0.0.12}
      - {kind: field, label: {en: Login, zh: 用户名}, hint: root}
      - kind: radios
        label: {en: Method, zh: 认证方式}
        options: [{en: Password, zh: 密码}, {en: Public key, zh: 公钥}]
      - {kind: submit, label: {en: Connect, zh: 连接}}

toasts:
  - {en: Copied to the clipboard, zh: 已复制到剪贴板}
  - {en: Session reconnected, zh: 会话已重新连接}

tables:
  program_names:
    - Shellwren
    - "TermSkiff {version}"
    - Ptyx
    - {en: "{brand} SSH", zh: "{brand}终端"}

  servers:
    - {name: {en: Production, zh: 生产环境}, hosts: [web-01, web-02, db-primary, db-replica]}
    - {name: {en: Staging, zh: 测试环境}, hosts: [stage-app, stage-db]}
    - {name: {en: Office, zh: 办公室}, hosts: [nas, build-box, pi]}

