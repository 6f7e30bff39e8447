layouts: [index, posts, media, nothing]
skip_states: [scroll, drawer]

effects:
  add_to:
    icon: plus
    label: {en: Add, zh: 添加}
    intents:
      en: ["Add a new entry to {item}", "Create a new item in {item}"]
      zh: ["在{item}里新增一条", "往{item}里添加一条"]
  write:
    icon: plus
    label: {en: New post, zh: 写文章}
    intents: {en: [Write a new post, Start a new article], zh: [写一篇新文章, 新建文章]}
  edit:
    icon: pencil
    label: {en: Edit, zh: 编辑}
    intents: {en: ["Edit {item}", "Update {item}"], zh: ["编辑{item}", "修改{item}"]}
  bin:
    icon: trash
    label: {en: Trash, zh: 移至回收站}
    intents: {en: ["Move {item} to the trash", "Delete {item}"], zh: ["把{item}移到回收站", "删除{item}"]}
  upload:
    icon: upload
    label: {en: Upload, zh: 上传}
    intents: {en: [Upload a picture, Add a file from my computer], zh: [上传图片, 从电脑添加文件]}
  visit:
    icon: external-link
    label: {en: View site, zh: 查看站点}
    intents: {en: [See the public site, Open the live site], zh: [查看网站前台, 打开线上站点]}
  in_bulk:
    icon: list
    label: {en: Bulk actions, zh: 批量操作}
    intents:
      en: [Choose an action for the selected rows, Pick a bulk action]
      zh: [选择批量操作, 批量处理选中的内容]

nav:
  - {label: {en: Dashboard, zh: 仪表盘}, icon: gauge}
  - {label: {en: Posts, zh: 文章}, icon: pin}
  - {label: {en: Media, zh: 媒体}, icon: image}
  - {label: {en: Pages, zh: 页面}, icon: file}
  - {label: {en: Forms, zh: 表单}, icon: inbox}
  - {label: {en: Menus, zh: 菜单}, icon: list}
  - {label: {en: Appearance, zh: 外观}, icon: brush}
  - {label: {en: Extensions, zh: 扩展}, icon: puzzle}
  - {label: {en: Snippets, zh: 片段}, icon: code}
  - {label: {en: Translations, zh: 翻译}, icon: book-open}
  - {label: {en: Workflows, zh: 审核流程}, icon: git-branch}
  - {label: {en: SEO, zh: 搜索优化}, icon: chart-line}
  - {label: {en: Reports, zh: 报表}, icon: chart-column}
  - {label: {en: Backups, zh: 备份}, icon: archive}
  - {label: {en: Members, zh: 成员}, icon: users}

actions: [help, visit]

toasts: [{en: Draft saved, zh: 草稿已保存}]

dialogs:
  - heading: {en: Schedule publishing, zh: 定时发布}
    controls:
      - {kind: field, label: {en: Go live at, zh: 上线时间}, hint: YYYY-MM-DD}
      - {kind: field, label: {en: Expire at, zh: 下线时间}, hint: YYYY-MM-DD}
      - kind: checks
        label: {en: Afterwards, zh: 发布后}
        options: [{en: Email subscribers, zh: 邮件通知订阅者}, {en: Clear the cache, zh: 清除缓存}]
      - {kind: submit, label: {en: Set schedule, zh: 确定}}

tables:
  undoable: [{en: 1 item moved to the trash, zh: 已将1项移至回收站}]

  site_names:
    - {en: Pagewright, zh: 页匠CMS}
    - QuireCMS
    - {en: "{brand} Publisher", zh: "{brand}内容云"}
    - {en: Foliant, zh: 册府建站}
    - {en: InkMoth CMS, zh: 墨蛾CMS}

  models:
    - name: {en: Blog, zh: 博客}
      kinds: [{en: Articles, zh: 博文}, {en: Categories, zh: 分类}, {en: Tags, zh: 标签}, {en: Comments, zh: 评论}]
    - name: {en: Site, zh: 站点}
      kinds: [{en: Landing pages, zh: 专题页}, {en: Redirects, zh: 重定向}, {en: Banners, zh: 横幅}]
    - name: {en: Form entries, zh: 表单数据}
      kinds: [{en: Enquiries, zh: 咨询留言}, {en: Sign-ups, zh: 报名记录}, {en: Surveys, zh: 问卷}]
    - name: {en: Access, zh: 认证与授权}
      kinds: [{en: Authors, zh: 作者}, {en: Groups, zh: 用户组}, {en: Tokens, zh: 令牌}]

  absences:
    - {heading: {en: Redirects, zh: 重定向}, text: {en: No redirects have been added., zh: 还没有任何重定向。}}
    - heading: {en: Scheduled pages, zh: 定时发布}
      text: {en: Nothing is waiting to be published., zh: 没有等待发布的内容。}
    - heading: {en: Unpublished pages, zh: 未发布的页面}
      text: {en: No pages match these filters., zh: 没有符合条件的页面。}
    - {heading: {en: Locked pages, zh: 已锁定的页面}, text: {en: 0 results, zh: 共 0 条}}
    - {heading: {en: Expired pages, zh: 已过期的页面}, text: {en: Nothing found., zh: 未找到任何内容。}}
