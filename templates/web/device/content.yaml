layouts: [status, wireless, clients, forwarding]
skip_states: [scroll, menu, drawer, toast]

effects:
  apply:
    icon: save
    label: {en: Apply, zh: 保存并应用}
    intents: {en: [Save these settings, Apply the changes], zh: [保存这些设置, 让修改生效]}
  reboot:
    icon: power
    label: {en: Reboot, zh: 重启}
    intents: {en: [Restart the router, Reboot the device], zh: [重启路由器, 重新启动设备]}
  hang_up:
    icon: unlink
    label: {en: Disconnect, zh: 断开连接}
    intents: {en: [Disconnect from the internet, Disconnect from my ISP], zh: [断开宽带连接, 断开外网]}
  block:
    icon: lock
    label: {en: Block, zh: 禁止上网}
    intents: {en: ["Block {item} from the network", "Block {item}"], zh: ["禁止{item}上网", "把{item}拉黑"]}
  reserve:
    icon: pin
    label: {en: Reserve, zh: 绑定}
    intents:
      en: ["Give {item} a static IP", "Reserve an IP address for {item}"]
      zh: ["给{item}绑定固定地址", "固定{item}的IP"]
  add_rule:
    icon: plus
    label: {en: Add rule, zh: 添加规则}
    intents: {en: [Forward another port, Create a new rule], zh: [再转发一个端口, 新建一条规则]}
  edit_rule:
    icon: pencil
    label: {en: Edit, zh: 编辑}
    intents: {en: ["Edit the {item} rule", "Edit {item}"], zh: ["修改{item}这条规则", "编辑{item}"]}
  drop_rule:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents: {en: ["Delete the {item} rule", "Remove {item}"], zh: ["删除{item}这条规则", "移除{item}"]}
  hide_name:
    icon: eye-off
    label: {en: Hide SSID, zh: 隐藏 SSID}
    intents:
      en: ["Stop broadcasting the SSID", Hide the network]
      zh: [关闭SSID广播, 隐藏无线网络]

nav:
  - {label: {en: Status, zh: 运行状态}}
  - {label: {en: Wireless, zh: 无线设置}}
  - {label: {en: Clients, zh: 已连设备}}
  - {label: {en: Forwarding, zh: 端口转发}}
  - {label: {en: LAN, zh: 局域网}}
  - {label: {en: Dynamic DNS, zh: 动态域名}}
  - {label: {en: Diagnostics, zh: 网络诊断}}
  - {label: {en: Firmware, zh: 固件升级}}
  - {label: {en: System log, zh: 系统日志}}

dialogs:
  - heading: {en: Change login password, zh: 修改管理员密码}
    controls:
      - {kind: field, label: {en: Old password, zh: 原密码}}
      - {kind: field, label: {en: New password, zh: 新密码}}
      - {kind: field, label: {en: Repeat new password, zh: 确认新密码}}
      - kind: checks
        label: {en: Options, zh: 选项}
        options: [{en: Sign out other sessions, zh: 退出其他会话}, {en: Allow remote access, zh: 允许远程管理}]
      - {kind: submit, label: {en: OK, zh: 确定}}

tables:
  models:
    - {en: "{brand} WR-840", zh: "{brand} WR840 无线路由器"}
    - {en: "{brand} HG-212 Gateway", zh: "{brand} HG212 家庭网关"}
    - {en: NetWren AX3000, zh: 网鹪 AX3000}
    - {en: LinkMarten R7, zh: 貂联 R7 双频路由}
    - {en: "{brand} AP-5 Pro", zh: "{brand} AP5 无线接入点"}

  hosts: [DESKTOP-7K2Q9LM, living-room-tv, android-5f1c, printer, nas, ESP_3A41F0, laptop-anna, doorbell, tablet,
      thermostat]

  rules:
    - {name: ssh, port: 22, protocol: TCP}
    - {name: {en: web, zh: 网站}, port: 443, protocol: TCP}
    - {name: {en: game server, zh: 游戏联机}, port: 27015, protocol: UDP}
    - {name: {en: camera, zh: 摄像头}, port: 554, protocol: TCP}
    - {name: vpn, port: 51820, protocol: UDP}
    - {name: {en: remote desktop, zh: 远程桌面}, port: 3389, protocol: TCP}

  choices:
    - {label: {en: Security, zh: 加密方式}, options: [WPA2-PSK, WPA3-SAE]}
    - {label: {en: Mode, zh: 模式}, options: [802.11b/g/n, 802.11ax]}
    - {label: {en: Channel, zh: 信道}, options: [{en: Auto, zh: 自动}, 6, 11]}
    - {label: {en: Width, zh: 频宽}, options: [20 MHz, 40 MHz]}
    - {label: {en: Transmit power, zh: 发射功率}, options: [{en: High, zh: 高}, {en: Medium, zh: 中}]}
