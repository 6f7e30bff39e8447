# How people compare entries by a value. The first that suits is used, and what has no words here is not asked.
#   field:    a field that a list declares
#   of:       the nouns of the lists for which these words make sense, if not all
#   heading:  for a table's column instead, a pattern that its heading must have
#   sorts:    and what its values must be: price, '%', number, count, bytes, date, clock or text
#   prose:    whether such a heading is an ordinary word, which an instruction writes in lower case
#   says:     for each test, what is said of the entry that passes it. `{field}` is a column's heading.
# The English follows "the product that", and the Chinese stands in …的那件.

- field: price
  says:
    most: [is the most expensive, 最贵]
    least: [is the cheapest, 最便宜]
    second_most: [is the second most expensive, 第二贵]
    second_least: [is the second cheapest, 第二便宜]
    over: ['costs more than {value}', '价格超过{value}']
    under: ['costs less than {value}', '价格不到{value}']
- field: amount
  of: [transaction, order, invoice]
  says:
    most: [is the largest, 金额最大]
    least: [is the smallest, 金额最小]
    second_most: [is the second largest, 金额第二大]
    over: ['is over {value}', '金额超过{value}']
    under: ['is under {value}', '金额不到{value}']
- field: amount
  of: [dish, product]
  says:
    most: [has the highest total, 总价最高]
    least: [has the lowest total, 总价最低]
- field: balance
  says:
    most: [has the highest balance, 余额最多]
    least: [has the lowest balance, 余额最少]
    second_most: [has the second-highest balance, 余额第二多]
    over: ['has a balance over {value}', '余额超过{value}']
    under: ['has a balance under {value}', '余额不到{value}']
- field: rating
  says:
    most: [has the highest rating, 评分最高]
    least: [has the lowest rating, 评分最低]
    second_most: [has the second-highest rating, 评分第二高]
    over: ['is rated above {value}', '评分高于{value}']
    under: ['is rated below {value}', '评分低于{value}']
- field: date
  of: [article, post, comment, review, email, message, thread, video, episode, transaction, order, invoice, file, call]
  says:
    most: [is the most recent, 最新]
    least: [is the oldest, 最早]
- field: date
  of: [item, task]
  says:
    most: [has the latest date, 日期最晚]
    least: [has the earliest date, 日期最早]
- field: duration
  of: [route, flight]
  says:
    most: [has the longest travel time, 用时最长]
    least: [is the fastest, 用时最短]
    over: ['takes more than {value}', '用时超过{value}']
    under: ['takes less than {value}', '用时不到{value}']
- field: duration
  of: [track, video, episode, album, playlist]
  says:
    most: [is the longest, 时长最长]
    least: [is the shortest, 时长最短]
    second_most: [is the second longest, 时长第二长]
    second_least: [is the second shortest, 时长第二短]
    over: ['is longer than {value}', '时长超过{value}']
    under: ['is shorter than {value}', '时长不到{value}']
- field: duration
  of: [call, event]
  says:
    most: [is the longest, 时长最长]
    least: [is the shortest, 时长最短]
    over: ['lasts more than {value}', '时长超过{value}']
    under: ['lasts less than {value}', '时长不到{value}']
- field: size
  of: [file, item, app, video, layer]
  says:
    most: [is the largest, 占用空间最大]
    least: [is the smallest, 占用空间最小]
- field: distance
  of: [route]
  says:
    most: [is the longest, 距离最长]
    least: [is the shortest, 距离最短]
    over: ['is longer than {value}', '距离超过{value}']
    under: ['is shorter than {value}', '距离不到{value}']
- field: distance
  says:
    most: [is farthest away, 距离最远]
    least: [is the closest, 距离最近]
    second_least: [is the second closest, 第二近]
    over: ['is more than {value} away', '距离超过{value}']
    under: ['is less than {value} away', '距离不到{value}']
- field: delivery time
  says:
    most: [has the slowest delivery, 送得最慢]
    least: [has the fastest delivery, 送得最快]
    over: ['takes more than {value} to deliver', '配送时间超过{value}']
    under: ['delivers in under {value}', '配送时间不到{value}']
- field: delivery fee
  says:
    most: [has the highest delivery fee, 配送费最高]
    least: [has the lowest delivery fee, 配送费最低]
    over: ['charges more than {value} for delivery', '配送费超过{value}']
    under: ['charges less than {value} for delivery', '配送费不到{value}']
- field: quantity
  says:
    most: [has the highest quantity, 数量最多]
    least: [has the lowest quantity, 数量最少]
- field: view count
  of: [video, episode]
  says:
    most: [has the most views, 播放量最高]
    least: [has the fewest views, 播放量最低]
    second_most: [has the second-most views, 播放量第二高]
    over: ['has more than {value} views', '播放量超过{value}']
    under: ['has fewer than {value} views', '播放量不到{value}']
- field: view count
  says:
    most: [has the most views, 浏览量最高]
    least: [has the fewest views, 浏览量最低]
    second_most: [has the second-most views, 浏览量第二高]
    over: ['has more than {value} views', '浏览量超过{value}']
    under: ['has fewer than {value} views', '浏览量不到{value}']
- field: like count
  says:
    most: [has the most likes, 获赞最多]
    least: [has the fewest likes, 获赞最少]
    second_most: [has the second-most likes, 获赞第二多]
    over: ['has more than {value} likes', '获赞超过{value}个']
    under: ['has fewer than {value} likes', '获赞不到{value}个']
- field: reply count
  says:
    most: [has the most replies, 回复最多]
    least: [has the fewest replies, 回复最少]
    second_most: [has the second-most replies, 回复第二多]
    over: ['has more than {value} replies', '回复数超过{value}']
    under: ['has fewer than {value} replies', '回复数不到{value}']
- field: vote count
  says:
    most: [has the most votes, 票数最高]
    least: [has the fewest votes, 票数最低]
    second_most: [has the second-most votes, 票数第二高]
    over: ['has more than {value} votes', '票数超过{value}']
    under: ['has fewer than {value} votes', '票数不到{value}']
- field: unread count
  says:
    most: [has the most unread messages, 未读消息最多]
    over: ['has more than {value} unread messages', '未读消息超过{value}条']
- field: reading time
  says:
    most: [has the longest read time, 阅读时长最长]
    least: [has the shortest read time, 阅读时长最短]
    over: ['takes more than {value} to read', '阅读时长超过{value}']
    under: ['takes less than {value} to read', '阅读时长不到{value}']
- field: start time
  of: [flight]
  says:
    most: [leaves last, 起飞最晚]
    least: [leaves first, 起飞最早]
- field: start time
  says:
    most: [starts last, 最晚开始]
    least: [starts first, 最早开始]

- heading: date$|日期$|时间$
  prose: true
  sorts: [date]
  says:
    most: ['has the latest {field}', '{field}最晚']
    least: ['has the earliest {field}', '{field}最早']
- heading: .
  sorts: [date]
  says:
    most: ['has the latest {field} date', '{field}日期最晚']
    least: ['has the earliest {field} date', '{field}日期最早']
- heading: size|disk|大小|磁盘|空间
  sorts: [bytes]
  says:
    most: [takes up the most space, 占用空间最大]
    least: [takes up the least space, 占用空间最小]
- heading: duration|length|时长
  sorts: [clock]
  says:
    most: [has the longest duration, 时长最长]
    least: [has the shortest duration, 时长最短]
- heading: '[^su]s( sold| logged)?$|数量?$|工时$'
  prose: true
  sorts: [count]
  says:
    most: ['has the most {field}', '{field}最多']
    least: ['has the fewest {field}', '{field}最少']
    second_most: ['has the second-most {field}', '{field}第二多']
    over: ['has more than {value} {field}', '{field}超过{value}']
    under: ['has fewer than {value} {field}', '{field}不到{value}']
- heading: >-
    (?x)(price|cost|amount|total|budget|revenue|pay|salary|balance|estimate|discount|margin|growth|coverage|utilization|
    score|rating|\bage|年龄|quantity|count|价格?|薪|额|率|[销问击览]量|分|成本|收入|预算|增幅)$
  prose: true
  sorts: [price, '%', number, count]
  says:
    most: ['has the highest {field}', '{field}最高']
    least: ['has the lowest {field}', '{field}最低']
    second_most: ['has the second-highest {field}', '{field}第二高']
    second_least: ['has the second-lowest {field}', '{field}第二低']
    over: ['has a {field} over {value}', '{field}超过{value}']
    under: ['has a {field} under {value}', '{field}低于{value}']
- heading: .
  sorts: [price, '%', count]
  says:
    most: ['has the highest {field}', '{field}最大']
    least: ['has the lowest {field}', '{field}最小']
    over: ['has a {field} over {value}', '{field}超过{value}']
    under: ['has a {field} under {value}', '{field}小于{value}']
