is_tool: true
layouts: [request, reference, json]
skip_states: [scroll, drawer]

effects:
  send:
    icon: send
    label: {en: Send, zh: 发送}
    intents:
      en: [Send the request, Call the endpoint]
      zh: [发送请求, 调用这个接口]
  address_field:
    icon: link
    label: {en: Request URL, zh: 请求地址}
    intents:
      en: [Change the URL of the request, Enter a different endpoint URL]
      zh: [修改请求地址, 输入另一个接口地址]
  add_request:
    icon: plus
    label: {en: New request, zh: 新建请求}
    intents:
      en: [Create a new request, Add a request to the collection]
      zh: [新建一个请求, 往集合里添加请求]
  import:
    icon: upload
    label: {en: Import, zh: 导入}
    intents:
      en: [Import a file, Import a file from my computer]
      zh: [导入文件, 从电脑导入一个文件]
  export:
    icon: download
    label: {en: Download, zh: 下载}
    intents:
      en: [Download the JSON as a file, Save the data to disk]
      zh: [下载JSON文件, 把数据存到本地]
  tidy:
    icon: braces
    label: {en: Format, zh: 格式化}
    intents:
      en: [Pretty-print the JSON, Format the JSON]
      zh: [格式化JSON, 美化JSON]
  wrap:
    icon: text-wrap
    label: {en: Wrap lines, zh: 自动换行}
    intents:
      en: [Wrap the long lines, Turn line wrapping on or off]
      zh: [让长行自动换行, 切换自动换行]
  snippet:
    icon: code
    label: {en: Code snippet, zh: 生成代码}
    intents:
      en: [Generate code for this request, Generate a cURL command]
      zh: [为这个请求生成代码, 生成cURL命令]
  past:
    icon: clock
    label: {en: History, zh: 历史记录}
    intents:
      en: [See my earlier requests, Open the history]
      zh: [查看以前的请求, 打开历史记录]
  environments:
    icon: layers
    label: {en: Environments, zh: 环境}
    intents:
      en: [Manage the environment variables, Set up another environment]
      zh: [管理环境变量, 配置另一套环境]
  collections:
    icon: folder
    label: {en: Collections, zh: 集合}
    intents:
      en: [Show my collections, Browse the saved requests]
      zh: [显示我的集合, 浏览保存的请求]
  authorize:
    icon: lock
    label: {en: Authorize, zh: 授权}
    intents:
      en: [Enter my API key, Type in my API key]
      zh: [填写API密钥, 输入我的API密钥]
  sort_keys:
    icon: arrow-down-a-z
    label: {en: Sort keys, zh: 按键排序}
    intents:
      en: [Sort the keys alphabetically, Sort the fields by name]
      zh: [按字母顺序排列键, 按名称给字段排序]
  narrow:
    icon: funnel
    label: {en: Filter, zh: 筛选}
    intents:
      en: [Filter the data with a query, Filter the entries]
      zh: [用条件筛选数据, 筛选一下数据]
  repair:
    icon: wrench
    label: {en: Repair, zh: 修复}
    intents:
      en: [Fix the broken JSON, Repair the syntax errors]
      zh: [修复有问题的JSON, 自动修正语法错误]
  drop_param:
    icon: trash
    label: {en: Remove, zh: 移除}
    intents:
      en: ["Remove the {item} parameter", "Delete {item} from the query"]
      zh: ["移除{item}参数", "把{item}从查询里删掉"]
  open_operation:
    icon: chevron-down
    label: {en: Show details, zh: 展开详情}
    intents:
      en: ["See the details for {item}", "Expand {item}"]
      zh: ["查看{item}的详情", "展开{item}"]

tools:
  - {name: {en: File, zh: 文件}, effects: [new_file, open_file, save, export]}
  - {name: {en: Text, zh: 文本}, effects: [tidy, wrap, repair]}
  - {name: {en: Data, zh: 数据}, effects: [sort_keys, narrow, find, copy]}
  - {name: {en: History, zh: 历史}, effects: [undo, redo]}

context_menus:
  - entries:
      - cut
      - copy
      - paste
      - "-"
      - {en: Set as variable, zh: 设为变量}
      - {en: Encode as URL, zh: URL编码}
      - "-"
      - {en: Select all, zh: 全选}

dialogs:
  - heading: {en: New variable, zh: 新建变量}
    controls:
      - {kind: field, label: {en: Name, zh: 变量名}}
      - {kind: field, label: {en: Initial value, zh: 初始值}}
      - {kind: switch, label: {en: Secret, zh: 加密保存}}
      - {kind: submit, label: {en: Add, zh: 添加}}
  - heading: {en: Proxy, zh: 代理}
    controls:
      - kind: radios
        label: {en: Mode, zh: 模式}
        options: [{en: None, zh: 不使用}, {en: System, zh: 系统代理}, {en: Manual, zh: 手动}]
      - {kind: field, label: {en: Server, zh: 服务器}}
      - {kind: submit, label: {en: OK, zh: 确定}}

toasts: [{en: Request saved, zh: 请求已保存}, {en: Copied to clipboard, zh: 已复制到剪贴板}]

tables:
  site_names:
    - ReqPilot
    - {en: Curlew API, zh: CurlewAPI}
    - Endpointer
    - HttpWren
    - {en: RestLoom, zh: 织口调试}

  product_names: [{en: API, zh: API}, {en: Dev Tools, zh: 开发工具}]

  housekeeping: [users, webhooks, api_keys, attachments, comments, tags, exports, roles]

  operations:
    - {method: GET, path: "", summary: {en: "List {many}", zh: "查询 {one} 列表"}}
    - {method: POST, path: "", summary: {en: "Create {one}", zh: "新增 {one}"}}
    - {method: GET, path: "/{id}", summary: {en: "Get {one} by ID", zh: "按 ID 获取 {one}"}}
    - {method: PATCH, path: "/{id}", summary: {en: "Update {one}", zh: "修改 {one}"}}
    - {method: DELETE, path: "/{id}", summary: {en: "Delete {one}", zh: "删除 {one}"}}
    - {method: GET, path: /stats, summary: {en: "Count {many} by status", zh: "按状态统计 {one}"}}
