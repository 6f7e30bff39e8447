layouts: [sidebar, tree, icons]
sparse_share: 0.15

effects:
  glow:
    icon: sun
    label: {en: Brightness, zh: 亮度}
    intents:
      en: [Adjust the screen brightness, Make the screen brighter]
      zh: [调整屏幕亮度, 把屏幕调亮一点]
  warm:
    icon: moon
    label: {en: Night light, zh: 夜间护眼}
    intents:
      en: [Toggle night light, Turn night light on or off]
      zh: [打开或关闭夜间护眼, 切换夜间护眼开关]
  pixels:
    icon: monitor
    label: {en: Resolution, zh: 分辨率}
    intents:
      en: [Change the resolution, Set the resolution to 1280x720]
      zh: [更改分辨率, 把分辨率改成1280x720]
  hertz:
    icon: monitor
    label: {en: Refresh rate, zh: 刷新率}
    intents:
      en: [Change the refresh rate, Set the display to 75 Hz]
      zh: [更改刷新率, 把刷新率设为75Hz]
  input_level:
    icon: mic
    label: {en: Microphone level, zh: 麦克风音量}
    intents:
      en: [Adjust the microphone level, Turn up my mic]
      zh: [调整麦克风音量, 把麦克风音量调大]
  output:
    icon: headphones
    label: {en: Output device, zh: 输出设备}
    intents:
      en: [Change the sound output device, Choose which speakers to use]
      zh: [更换声音输出设备, 选择用哪个设备播放声音]
  pointer_pace:
    icon: mouse
    label: {en: Pointer speed, zh: 指针速度}
    intents:
      en: [Adjust the pointer speed, Slow the mouse down]
      zh: [调整指针速度, 把鼠标速度调慢]
  lefty:
    icon: mouse
    label: {en: Swap buttons, zh: 交换左右键}
    intents:
      en: [Swap the mouse buttons, Switch the left and right mouse buttons]
      zh: [交换鼠标左右键, 把鼠标左右键对调]
  keys:
    icon: keyboard
    label: {en: Key layout, zh: 键盘布局}
    intents:
      en: [Change the keyboard layout, Switch to a French keyboard layout]
      zh: [更改键盘布局, 换成法语键盘布局]
  flight:
    icon: plane
    label: {en: Airplane mode, zh: 飞行模式}
    intents:
      en: [Toggle airplane mode, Turn airplane mode on or off]
      zh: [打开或关闭飞行模式, 切换飞行模式]
  pairing:
    icon: bluetooth
    label: {en: Bluetooth, zh: 蓝牙}
    intents:
      en: [Toggle Bluetooth, Turn Bluetooth on or off]
      zh: [打开或关闭蓝牙, 切换蓝牙开关]
  doze:
    icon: moon
    label: {en: Sleep after, zh: 睡眠等待}
    intents:
      en: [Change when the computer goes to sleep, Set the sleep timeout]
      zh: [设置多久后睡眠, 修改睡眠等待时间]
  lid:
    icon: power
    label: {en: Closing the lid, zh: 合上盖子时}
    intents:
      en: [Choose what closing the lid does, Keep the laptop running with the lid closed]
      zh: [设置合上盖子时的操作, 让笔记本合盖后继续运行]
  whereabouts:
    icon: map-pin
    label: {en: Location, zh: 定位}
    intents:
      en: [Toggle location access, Turn location on or off]
      zh: [打开或关闭定位, 切换定位开关]
  wall:
    icon: shield
    label: {en: Firewall, zh: 防火墙}
    intents:
      en: [Toggle the firewall, Turn the firewall on or off]
      zh: [打开或关闭防火墙, 切换防火墙开关]
  quiet:
    icon: bell-off
    label: {en: Do not disturb, zh: 勿扰模式}
    intents:
      en: [Toggle do not disturb, Turn do not disturb on or off]
      zh: [打开或关闭勿扰模式, 切换勿扰模式]
  zone:
    icon: globe
    label: {en: Time zone, zh: 时区}
    intents:
      en: [Change the time zone, Switch to Tokyo time]
      zh: [更改时区, 把时区改成东京]
  narrator:
    icon: accessibility
    label: {en: Screen reader, zh: 屏幕阅读器}
    intents:
      en: [Toggle the screen reader, Turn the screen reader on or off]
      zh: [打开或关闭屏幕阅读器, 切换屏幕阅读器开关]
  restart:
    icon: refresh-cw
    label: {en: Restart, zh: 重启}
    intents:
      en: ["Restart {item}", "Restart the {item} service"]
      zh: ["重启{item}", "把{item}重启一下"]
  uninstall:
    icon: trash
    label: {en: Uninstall, zh: 卸载}
    intents:
      en: ["Uninstall {item}", "Remove {item} from this computer"]
      zh: ["卸载{item}", "把{item}卸载掉"]

menus:
  - name: {en: File, zh: 文件}
    entries: [{en: Import profile…, zh: 导入配置…}, {en: Export as, zh: 导出为}, {en: Recent, zh: 最近使用}, "-", print]
  - name: {en: Edit, zh: 编辑}
    entries: [undo, redo, "-", {en: Restore defaults, zh: 恢复默认值}, {en: Copy system details, zh: 复制系统信息}]
  - name: {en: View, zh: 视图}
    entries:
      - {en: Show advanced options, zh: 显示高级选项}
      - {en: Mark changed values, zh: 标出已改动项}
      - {en: Workspace, zh: 工作区}

context_menus:
  - entries:
      - {en: Restore defaults, zh: 恢复默认值}
      - {en: Copy value, zh: 复制值}
      - {en: Add to favorites, zh: 加入收藏}
      - "-"
      - {en: Export as, zh: 导出为}
      - help

search_hints:
  - {en: Find a setting, zh: 查找设置}
  - {en: Search settings, zh: 搜索设置}

dialogs:
  - heading: {en: Add a user, zh: 添加用户}
    controls:
      - {kind: field, label: {en: Full name, zh: 全名}}
      - {kind: field, label: {en: Login name, zh: 登录名}}
      - kind: radios
        label: {en: Account type, zh: 账户类型}
        options: [{en: Standard, zh: 标准}, {en: Administrator, zh: 管理员}]
      - {kind: submit, label: {en: Create, zh: 创建}}
  - heading: {en: Add a printer, zh: 添加打印机}
    controls:
      - {kind: field, label: {en: Address, zh: 地址}, hint: printer.example.com}
      - {kind: select, label: {en: Protocol, zh: 协议}, options: [IPP, LPD, Socket]}
      - kind: checks
        label: {en: Defaults, zh: 默认选项}
        options: [{en: Two-sided, zh: 双面}, {en: Black and white, zh: 黑白}]
      - {kind: submit, label: {en: Add, zh: 添加}}

properties:
  - heading: {en: Display, zh: 显示}
    controls:
      - {kind: slider, label: glow}
      - {kind: switch, label: warm}
      - {kind: select, label: pixels, options: [1920 x 1080, 2560 x 1440, 3840 x 2160]}
      - {kind: select, label: hertz, options: [60 Hz, 120 Hz, 144 Hz]}
      - kind: select
        label: {en: Orientation, zh: 方向}
        options: [{en: Landscape, zh: 横向}, {en: Portrait, zh: 纵向}]
      - {kind: switch, label: {en: High dynamic range, zh: 高动态范围}}
  - heading: {en: Sound, zh: 声音}
    controls:
      - kind: select
        label: output
        options: [{en: Built-in speakers, zh: 内置扬声器}, {en: USB headset, zh: USB 耳麦}]
      - {kind: slider, label: input_level}
      - {kind: slider, label: {en: Balance, zh: 左右平衡}}
      - {kind: switch, label: {en: Startup chime, zh: 开机提示音}}
      - {kind: switch, label: {en: Mono audio, zh: 单声道}}
  - heading: {en: Mouse, zh: 鼠标}
    controls:
      - {kind: slider, label: pointer_pace}
      - {kind: switch, label: lefty}
      - {kind: switch, label: {en: Natural scrolling, zh: 自然滚动}}
      - {kind: slider, label: {en: Double-click delay, zh: 双击间隔}}
      - {kind: switch, label: {en: Tap to click, zh: 轻触点击}}
  - heading: {en: Keyboard, zh: 键盘}
    controls:
      - {kind: select, label: keys, options: [QWERTY, Dvorak, Colemak]}
      - {kind: slider, label: {en: Repeat rate, zh: 重复速率}}
      - {kind: switch, label: {en: Num Lock at startup, zh: 开机启用数字键}}
      - {kind: switch, label: {en: Autocorrect, zh: 自动更正}}
      - kind: select
        label: {en: Compose key, zh: 组合键}
        options: [{en: Right Alt, zh: 右 Alt}, {en: Caps Lock, zh: 大写锁定}]
  - heading: {en: Connections, zh: 连接}
    controls:
      - {kind: switch, label: flight}
      - {kind: switch, label: pairing}
      - {kind: switch, label: {en: Metered connection, zh: 按流量计费}}
      - kind: select
        label: {en: Proxy, zh: 代理}
        options: [{en: "Off", zh: 不使用}, {en: Automatic, zh: 自动}, {en: Manual, zh: 手动}]
      - {kind: switch, label: IPv6}
  - heading: {en: Power, zh: 电源}
    controls:
      - kind: select
        label: doze
        options: [{en: 15 minutes, zh: 15 分钟}, {en: 1 hour, zh: 1 小时}, {en: Never, zh: 从不}]
      - {kind: select, label: lid, options: [{en: Hibernate, zh: 休眠}, {en: Shut down, zh: 关机}]}
      - kind: select
        label: {en: Performance, zh: 性能}
        options: [{en: Balanced, zh: 均衡}, {en: Economy, zh: 节能}, {en: Fastest, zh: 最佳}]
      - {kind: switch, label: {en: Limit charging to 80%, zh: 充电上限 80%}}
  - heading: {en: Security, zh: 安全}
    controls:
      - {kind: switch, label: whereabouts}
      - {kind: switch, label: wall}
      - {kind: switch, label: {en: Send crash reports, zh: 发送崩溃报告}}
      - {kind: switch, label: {en: Automatic login, zh: 自动登录}}
      - {kind: switch, label: {en: Encrypt new drives, zh: 加密新磁盘}}
  - heading: {en: Alerts, zh: 提醒}
    controls:
      - {kind: switch, label: quiet}
      - kind: select
        label: {en: Banner corner, zh: 横幅位置}
        options: [{en: Top right, zh: 右上角}, {en: Bottom right, zh: 右下角}]
      - {kind: switch, label: {en: Badges on icons, zh: 图标角标}}
      - {kind: switch, label: {en: Previews when locked, zh: 锁屏时显示预览}}
  - heading: {en: Date and time, zh: 日期与时间}
    controls:
      - {kind: select, label: zone, options: [UTC+1, UTC+8, UTC-5]}
      - {kind: switch, label: {en: 24-hour clock, zh: 24 小时制}}
      - {kind: switch, label: {en: Show seconds, zh: 显示秒数}}
      - kind: select
        label: {en: Week begins on, zh: 每周第一天}
        options: [{en: Monday, zh: 星期一}, {en: Sunday, zh: 星期日}]
  - heading: {en: Assistance, zh: 辅助功能}
    controls:
      - {kind: switch, label: narrator}
      - {kind: slider, label: {en: Text size, zh: 文字大小}}
      - {kind: switch, label: {en: High contrast, zh: 高对比度}}
      - {kind: switch, label: {en: Sticky keys, zh: 粘滞键}}
      - {kind: switch, label: {en: Reduce motion, zh: 减弱动态效果}}
  - heading: {en: Updates, zh: 更新}
    controls:
      - kind: select
        label: {en: Check every, zh: 检查频率}
        options: [{en: Day, zh: 每天}, {en: Week, zh: 每周}, {en: Month, zh: 每月}]
      - {kind: switch, label: {en: Install overnight, zh: 夜间安装}}
      - {kind: switch, label: {en: Include test releases, zh: 包含测试版}}
      - {kind: slider, label: {en: Download limit, zh: 下载限速}}
  - heading: {en: Desktop, zh: 桌面}
    controls:
      - {kind: switch, label: {en: Hot corners, zh: 触发角}}
      - kind: select
        label: {en: Virtual desktops, zh: 虚拟桌面数}
        options: [{en: Two, zh: 两个}, {en: Four, zh: 四个}, {en: Six, zh: 六个}]
      - {kind: switch, label: {en: Focus follows mouse, zh: 焦点跟随鼠标}}
      - {kind: slider, label: {en: Window transparency, zh: 窗口透明度}}
      - {kind: switch, label: {en: Icons on the desktop, zh: 显示桌面图标}}
  - heading: {en: Sharing, zh: 共享}
    controls:
      - {kind: switch, label: {en: Remote login, zh: 远程登录}}
      - {kind: switch, label: {en: Screen sharing, zh: 屏幕共享}}
      - {kind: switch, label: {en: Public folder, zh: 公共文件夹}}
      - kind: select
        label: {en: Visible to, zh: 可见范围}
        options: [{en: Contacts, zh: 联系人}, {en: Everyone, zh: 所有人}]
  - heading: {en: Housekeeping, zh: 清理}
    controls:
      - kind: select
        label: {en: Empty the bin after, zh: 清空回收站}
        options: [{en: 7 days, zh: 7 天}, {en: 30 days, zh: 30 天}]
      - {kind: switch, label: {en: Clear temporary files, zh: 清除临时文件}}
      - {kind: switch, label: {en: Index file contents, zh: 索引文件内容}}
      - {kind: slider, label: {en: Cache size, zh: 缓存大小}}

toasts:
  - {en: Updates are ready to install, zh: 更新已就绪，可以安装}
  - {en: Display profile applied, zh: 已应用显示配置}

tables:
  undoable:
    - {en: Shortcut reassigned, zh: 快捷键已重新分配}

  in_tray: [{en: Sound, zh: 声音}, {en: Connections, zh: 连接}, {en: Power, zh: 电源}]

  starts:
    - {en: At boot, zh: 开机时}
    - {en: At login, zh: 登录时}
    - {en: On demand, zh: 按需}

  pages:
    - {label: {en: Overview, zh: 总览}, icon: sliders-horizontal}
    - {label: {en: Accounts, zh: 账户}, icon: users}
    - {label: {en: Printers, zh: 打印机}, icon: printer}
    - {label: {en: Storage, zh: 存储}, icon: hard-drive}
    - {label: {en: Wallpaper, zh: 壁纸}, icon: image}
    - {label: {en: Fonts, zh: 字体}, icon: type}
    - {label: {en: Languages, zh: 语言}, icon: languages}
    - {label: {en: Backup, zh: 备份}, icon: archive}
    - {label: {en: Passwords, zh: 密码}, icon: key}
    - {label: {en: Webcam, zh: 摄像头}, icon: video}
    - {label: {en: Extensions, zh: 扩展}, icon: puzzle}
    - {label: {en: Developer, zh: 开发者}, icon: code}
    - {label: {en: Payments, zh: 支付}, icon: credit-card}
    - {label: {en: Screen time, zh: 使用时长}, icon: timer}
    - {label: {en: Recovery, zh: 恢复}, icon: wrench}
    - {label: {en: About this computer, zh: 关于本机}, icon: info}

  branches:
    - name: {en: People, zh: 用户}
      children:
        - {en: Accounts, zh: 账户}
        - {en: Groups, zh: 用户组}
        - {en: Guests, zh: 访客}
        - {en: Parental controls, zh: 家长控制}
    - name: {en: Peripherals, zh: 外设}
      children:
        - {en: Printers, zh: 打印机}
        - {en: Scanners, zh: 扫描仪}
        - {en: Webcam, zh: 摄像头}
        - {en: Game controllers, zh: 游戏手柄}
        - {en: Drawing tablet, zh: 数位板}
    - name: {en: Disks, zh: 磁盘}
      children:
        - {en: Storage, zh: 存储}
        - {en: Partitions, zh: 分区}
        - {en: Backup, zh: 备份}
        - {en: Removable media, zh: 可移动介质}
    - name: {en: Personalization, zh: 个性化}
      children:
        - {en: Wallpaper, zh: 壁纸}
        - {en: Fonts, zh: 字体}
        - {en: Icon sets, zh: 图标集}
        - {en: Splash screen, zh: 启动画面}
    - name: {en: Software, zh: 软件}
      children:
        - {en: Default programs, zh: 默认程序}
        - {en: File types, zh: 文件类型}
        - {en: Extensions, zh: 扩展}
        - {en: Repositories, zh: 软件源}
    - name: {en: Credentials, zh: 凭据}
      children: [{en: Passwords, zh: 密码}, {en: Certificates, zh: 证书}, {en: Fingerprints, zh: 指纹}]
    - name: {en: Administration, zh: 管理}
      children:
        - {en: Scheduled tasks, zh: 计划任务}
        - {en: Event log, zh: 事件日志}
        - {en: Recovery, zh: 恢复}
        - {en: Environment, zh: 环境变量}
        - {en: Drivers, zh: 驱动程序}
    - name: {en: Regional, zh: 区域}
      children: [{en: Languages, zh: 语言}, {en: Number formats, zh: 数字格式}, {en: Dictionaries, zh: 词典}]
