layouts: [stream, classic, cards, post]
is_consumer: true
skip_states: [menu, dialog, drawer, toast]

effects:
  read:
    icon: arrow-right
    label: {en: Continue reading, zh: 阅读全文}
    intents: {en: ["Open the full post {item}", "Keep reading {item}"], zh: ["看{item}的全文", "打开{item}的全文"]}
  older:
    icon: chevron-left
    label: {en: Older posts, zh: 更早的文章}
    intents: {en: [Load more posts, Go to the next page of posts], zh: [查看更多文章, 翻到下一页文章]}
  follow:
    icon: wifi
    label: {en: RSS, zh: RSS 订阅}
    intents:
      en: [Get the RSS feed, Subscribe to this blog by RSS]
      zh: [用阅读器订阅这个博客, 获取订阅源]
  about:
    icon: info
    label: {en: About, zh: 关于}
    intents:
      en: [Open the author's bio, Find out what this blog is about]
      zh: [打开博主的介绍页, 了解这个博客]
  respond:
    icon: send
    label: {en: Post comment, zh: 发表评论}
    intents: {en: [Submit my comment, Publish the comment I wrote], zh: [提交我的评论, 把写好的评论发出去]}
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents: {en: [Print this page, Print a copy], zh: [打印这个页面, 打印一份]}

nav:
  - {label: {en: Home, zh: 首页}}
  - {label: {en: Archive, zh: 归档}}
  - {label: {en: Photos, zh: 相册}}
  - {label: {en: Links, zh: 友链}}
  - {label: {en: About, zh: 关于}, icon: info, effect: about}
  - {label: {en: RSS, zh: RSS 订阅}, icon: wifi, effect: follow}

tables:
  site_names:
    - {en: "{who}'s notebook", zh: 半亩札记}
    - {en: "Marginalia by {who}", zh: "老{who}的自留地"}
    - {en: The Slow Kettle, zh: 慢壶笔记}
    - {en: half-baked, zh: 半熟集}
    - {en: "{who} at large", zh: "{who}同学在路上"}
    - {en: "Field & Footnote", zh: 田野与脚注}

  mottos:
    - {en: Mostly weekends, zh: 记录生活}
    - {en: Updated when I remember, zh: 想起来才更新}
    - {en: "Things made, places walked", zh: 做点东西，走点路}
    - {en: A personal site, zh: 一个普通人的小站}
