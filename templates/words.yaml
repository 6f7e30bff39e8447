# Words that the `composed` sections fill their patterns from, and the goods that the shops sell.

# Goods follow their photographs into a split, and composed rows are shared out once they are whole.
shared_between_splits: [photographed_goods, words_projects, words_place_names]

tables:
  words_projects:
    - {en: the warehouse move, zh: 仓库搬迁}
    - {en: the billing migration, zh: 计费系统迁移}
    - {en: the partner portal, zh: 合作伙伴门户}
    - {en: the Q3 roadmap, zh: 三季度规划}
    - {en: the spring catalog, zh: 春季画册}
    - {en: the pricing page, zh: 定价页改版}
    - {en: the security audit, zh: 安全审计}
    - {en: the onboarding flow, zh: 新手引导}
    - {en: the customer survey, zh: 客户调研}
    - {en: the trade show booth, zh: 展会展位}
    - {en: the Android release, zh: 安卓发版}
    - {en: the lease renewal, zh: 办公室续租}
    - {en: the loyalty program, zh: 会员积分}
    - {en: the payroll switch, zh: 薪资系统切换}
    - {en: the brand refresh, zh: 品牌升级}
    - {en: the data cleanup, zh: 数据清洗}
    - {en: the supplier tender, zh: 供应商招标}
    - {en: the help center, zh: 帮助中心}
    - {en: the intern program, zh: 实习生计划}
    - {en: the sales kickoff, zh: 销售启动会}
    - {en: the returns policy, zh: 退换货政策}
    - {en: the analytics rollout, zh: 数据看板上线}
    - {en: the product video, zh: 产品宣传片}
    - {en: the network upgrade, zh: 网络升级}
    - {en: the packaging redesign, zh: 包装改版}
    - {en: the year-end close, zh: 年终结算}
    - {en: the pilot store, zh: 试点门店}
    - {en: the safety training, zh: 安全培训}
    - {en: the API launch, zh: 开放接口发布}
    - {en: the reseller contract, zh: 经销合同}

  words_topics_of_work:
    - {en: warehouse, zh: 仓储}
    - {en: onboarding, zh: 入职}
    - {en: pricing, zh: 定价}
    - {en: payroll, zh: 薪酬}
    - {en: vendor, zh: 供应商}
    - {en: fleet, zh: 车队}
    - {en: campus, zh: 园区}
    - {en: retail, zh: 零售}
    - {en: support, zh: 客服}
    - {en: export, zh: 出口}
    - {en: hiring, zh: 招聘}
    - {en: clinic, zh: 门诊}
    - {en: workshop, zh: 车间}
    - {en: partner, zh: 渠道}
    - {en: launch, zh: 发布会}
    - {en: membership, zh: 会员}
    - {en: packaging, zh: 包装}
    - {en: training, zh: 培训}
    - {en: showroom, zh: 展厅}
    - {en: festival, zh: 艺术节}
    - {en: grant, zh: 专项基金}
    - {en: catering, zh: 餐饮}
    - {en: volunteer, zh: 志愿者}
    - {en: insurance, zh: 保险}
    - {en: wholesale, zh: 批发}
    - {en: museum, zh: 展馆}
    - {en: library, zh: 图书馆}
    - {en: logistics, zh: 物流}

  words_place_names:
    - {en: Alder, zh: 桤木}
    - {en: Birch, zh: 白桦}
    - {en: Cedar, zh: 雪松}
    - {en: Copper, zh: 铜岭}
    - {en: Eastgate, zh: 东门}
    - {en: Fairview, zh: 锦绣}
    - {en: Foxhill, zh: 狐山}
    - {en: Granite, zh: 青石}
    - {en: Harbor, zh: 海港}
    - {en: Heron, zh: 白鹭}
    - {en: Highfield, zh: 高塬}
    - {en: Ivy, zh: 常青}
    - {en: Juniper, zh: 柏溪}
    - {en: Kingsley, zh: 金陵}
    - {en: Lakeside, zh: 湖滨}
    - {en: Laurel, zh: 桂园}
    - {en: Linden, zh: 椴林}
    - {en: Maple, zh: 枫林}
    - {en: Millbrook, zh: 磨溪}
    - {en: Northbank, zh: 北岸}
    - {en: Oakwood, zh: 橡园}
    - {en: Orchard, zh: 果岭}
    - {en: Pinecrest, zh: 松岗}
    - {en: Redwood, zh: 红杉}
    - {en: Riverside, zh: 江畔}
    - {en: Rosewood, zh: 蔷薇}
    - {en: Silver, zh: 银湖}
    - {en: Southside, zh: 南苑}
    - {en: Stonebridge, zh: 石桥}
    - {en: Summit, zh: 云顶}
    - {en: Sunset, zh: 晚晴}
    - {en: Union, zh: 同心}
    - {en: Victoria, zh: 华庭}
    - {en: Westbrook, zh: 西溪}
    - {en: Willow, zh: 柳浪}
    - {en: Windmill, zh: 风车}

  words_trips:
    - {place: {en: the north ridge, zh: 北坡山脊}, picture: mountain}
    - {place: {en: the national park, zh: 国家公园}, picture: mountain}
    - {place: {en: the high pass, zh: 高山垭口}, picture: mountain}
    - {place: {en: the far west, zh: 大西北}, picture: mountain}
    - {place: {en: the backcountry, zh: 无人区}, picture: mountain}
    - {place: {en: the west coast, zh: 西海岸}, picture: coast}
    - {place: {en: the outer islands, zh: 离岛}, picture: coast}
    - {place: {en: the south shore, zh: 南边的海岸}, picture: coast}
    - {place: {en: the sea cliffs, zh: 海崖步道}, picture: coast}
    - {place: {en: the old forest, zh: 老林子}, picture: park}
    - {place: {en: the botanical garden, zh: 植物园}, picture: park}
    - {place: {en: the river trail, zh: 河滨绿道}, picture: park}
    - {place: {en: farm country, zh: 乡下}, picture: countryside}
    - {place: {en: the back roads, zh: 乡间小路}, picture: countryside}
    - {place: {en: the high plains, zh: 坝上草原}, picture: countryside}
    - {place: {en: the old town, zh: 老城区}, picture: city}
    - {place: {en: the city center, zh: 市中心}, picture: city}
    - {place: {en: the financial district, zh: 金融街}, picture: city}
    - {place: {en: the east side, zh: 城东}, picture: city}

  words_pastimes:
    - {thing: {en: watercolor, zh: 水彩}, picture: craft}
    - {thing: {en: figure drawing, zh: 人物速写}, picture: craft}
    - {thing: {en: collage, zh: 拼贴画}, picture: craft}
    - {thing: {en: oil painting, zh: 油画}, picture: craft}
    - {thing: {en: hand lettering, zh: 手绘}, picture: craft}
    - {thing: {en: sewing, zh: 缝纫}, picture: fabric}
    - {thing: {en: quilting, zh: 拼布}, picture: fabric}
    - {thing: {en: natural dyeing, zh: 植物染}, picture: fabric}
    - {thing: {en: weaving, zh: 手工织布}, picture: fabric}
    - {thing: {en: soldering, zh: 焊板子}, picture: electronics}
    - {thing: {en: board repair, zh: 主板维修}, picture: electronics}
    - {thing: {en: PC building, zh: 装机}, picture: electronics}
    - {thing: {en: VR gaming, zh: VR游戏}, picture: headset}
    - {thing: {en: birdwatching, zh: 观鸟}, picture: wildlife}
    - {thing: {en: wildlife photography, zh: 野生动物摄影}, picture: wildlife}
    - {thing: {en: growing flowers, zh: 养花}, picture: flower}
    - {thing: {en: macro photography, zh: 微距摄影}, picture: flower}
    - {thing: {en: thrift styling, zh: 古着穿搭}, picture: fashion}
    - {thing: {en: home decorating, zh: 软装搭配}, picture: room}
    - {thing: {en: live sound, zh: 现场调音}, picture: concert}

  words_occasions:
    - {event: {en: the reunion, zh: 同学聚会}, picture: friends}
    - {event: {en: the club picnic, zh: 社团野餐}, picture: friends}
    - {event: {en: the charity walk, zh: 公益徒步}, picture: friends}
    - {event: {en: the team day, zh: 团建}, picture: friends}
    - {event: {en: the housewarming, zh: 暖房派对}, picture: party}
    - {event: {en: the leaving party, zh: 欢送会}, picture: party}
    - {event: {en: the New Year party, zh: 跨年派对}, picture: party}
    - {event: {en: the summer festival, zh: 夏日音乐节}, picture: concert}
    - {event: {en: the reunion tour, zh: 巡演}, picture: concert}
    - {event: {en: the late show, zh: 午夜场演出}, picture: concert}
    - {event: {en: the cup final, zh: 决赛现场}, picture: crowd}
    - {event: {en: the planning workshop, zh: 规划研讨会}, picture: office}
    - {event: {en: the hackathon, zh: 黑客松}, picture: office}
    - {event: {en: the career fair, zh: 招聘会}, picture: office}

  words_issues:
    - {issue: {en: downtown rents, zh: 市中心租金}, picture: city, section: {en: City, zh: 城市}}
    - {issue: {en: the transit plan, zh: 轨道交通规划}, picture: city, section: {en: City, zh: 城市}}
    - {issue: {en: the tower project, zh: 超高层项目}, picture: city, section: {en: City, zh: 城市}}
    - {issue: {en: park funding, zh: 公园经费}, picture: park, section: {en: City, zh: 城市}}
    - {issue: {en: the coastal path, zh: 滨海步道}, picture: coast, section: {en: City, zh: 城市}}
    - {issue: {en: affordable housing, zh: 保障性住房}, picture: room, section: {en: City, zh: 城市}}
    - {issue: {en: the four-day week, zh: 四天工作制}, picture: office, section: {en: Business, zh: 财经}}
    - {issue: {en: startup lending, zh: 初创企业贷款}, picture: office, section: {en: Business, zh: 财经}}
    - {issue: {en: chip exports, zh: 芯片出口}, picture: electronics, section: {en: Business, zh: 财经}}
    - {issue: {en: textile tariffs, zh: 纺织品关税}, picture: fabric, section: {en: Business, zh: 财经}}
    - {issue: {en: farm subsidies, zh: 农业补贴}, picture: countryside, section: {en: Business, zh: 财经}}
    - {issue: {en: factory automation, zh: 工厂自动化}, picture: workshop, section: {en: Business, zh: 财经}}
    - {issue: {en: the space budget, zh: 航天预算}, picture: science, section: {en: Science, zh: 科学}}
    - {issue: {en: wildlife protection, zh: 野生动物保护}, picture: wildlife, section: {en: Science, zh: 科学}}
    - {issue: {en: glacier monitoring, zh: 冰川监测}, picture: mountain, section: {en: Science, zh: 科学}}
    - {issue: {en: VR in classrooms, zh: VR进课堂}, picture: headset, section: {en: Science, zh: 科学}}
    - {issue: {en: ticket resale, zh: 演出票转售}, picture: concert, section: {en: Culture, zh: 文化}}
    - {issue: {en: arts education, zh: 美育课程}, picture: craft, section: {en: Culture, zh: 文化}}
    - {issue: {en: fashion week, zh: 时装周}, picture: fashion, section: {en: Culture, zh: 文化}}
    - {issue: {en: stadium safety, zh: 球场安保}, picture: crowd, section: {en: Sports, zh: 体育}}
    - {issue: {en: the season schedule, zh: 新赛季赛程}, picture: crowd, section: {en: Sports, zh: 体育}}

  words_gear:
    - {thing: {en: router, zh: 路由器}, board: {en: Tech, zh: 数码}}
    - {thing: {en: laptop, zh: 笔记本}, board: {en: Tech, zh: 数码}}
    - {thing: {en: media server, zh: 家用服务器}, board: {en: Tech, zh: 数码}}
    - {thing: {en: monitor, zh: 显示器}, board: {en: Tech, zh: 数码}}
    - {thing: {en: printer, zh: 打印机}, board: {en: Tech, zh: 数码}}
    - {thing: {en: soundbar, zh: 回音壁}, board: {en: Tech, zh: 数码}}
    - {thing: {en: dishwasher, zh: 洗碗机}, board: {en: Kitchen, zh: 厨房}}
    - {thing: {en: rice cooker, zh: 电饭煲}, board: {en: Kitchen, zh: 厨房}}
    - {thing: {en: stand mixer, zh: 厨师机}, board: {en: Kitchen, zh: 厨房}}
    - {thing: {en: coffee grinder, zh: 磨豆机}, board: {en: Kitchen, zh: 厨房}}
    - {thing: {en: range hood, zh: 油烟机}, board: {en: Kitchen, zh: 厨房}}
    - {thing: {en: gravel bike, zh: 公路车}, board: {en: Bikes, zh: 骑行}}
    - {thing: {en: folding bike, zh: 折叠车}, board: {en: Bikes, zh: 骑行}}
    - {thing: {en: bike trainer, zh: 骑行台}, board: {en: Bikes, zh: 骑行}}
    - {thing: {en: rear hub, zh: 后花鼓}, board: {en: Bikes, zh: 骑行}}
    - {thing: {en: lawn mower, zh: 割草机}, board: {en: Garden, zh: 园艺}}
    - {thing: {en: hedge trimmer, zh: 绿篱机}, board: {en: Garden, zh: 园艺}}
    - {thing: {en: pond pump, zh: 鱼池水泵}, board: {en: Garden, zh: 园艺}}
    - {thing: {en: heat pump, zh: 空气能热水器}, board: {en: Home, zh: 家装}}
    - {thing: {en: dehumidifier, zh: 除湿机}, board: {en: Home, zh: 家装}}
    - {thing: {en: washing machine, zh: 洗衣机}, board: {en: Home, zh: 家装}}
    - {thing: {en: ceiling fan, zh: 吊扇}, board: {en: Home, zh: 家装}}

  words_resources:
    - {things: {en: webhooks, zh: 回调}, resource: webhooks, area: {en: Events, zh: 事件}}
    - {things: {en: queues, zh: 队列}, resource: queues, area: {en: Events, zh: 事件}}
    - {things: {en: schedules, zh: 定时任务}, resource: schedules, area: {en: Events, zh: 事件}}
    - {things: {en: alerts, zh: 告警}, resource: alerts, area: {en: Events, zh: 事件}}
    - {things: {en: buckets, zh: 存储桶}, resource: buckets, area: {en: Storage, zh: 存储}}
    - {things: {en: snapshots, zh: 快照}, resource: snapshots, area: {en: Storage, zh: 存储}}
    - {things: {en: volumes, zh: 数据卷}, resource: volumes, area: {en: Storage, zh: 存储}}
    - {things: {en: indexes, zh: 索引}, resource: indexes, area: {en: Storage, zh: 存储}}
    - {things: {en: API keys, zh: 接口密钥}, resource: keys, area: {en: Security, zh: 安全}}
    - {things: {en: certificates, zh: 证书}, resource: certificates, area: {en: Security, zh: 安全}}
    - {things: {en: service accounts, zh: 服务账号}, resource: accounts, area: {en: Security, zh: 安全}}
    - {things: {en: firewall rules, zh: 防火墙规则}, resource: rules, area: {en: Security, zh: 安全}}
    - {things: {en: domains, zh: 域名}, resource: domains, area: {en: Hosting, zh: 托管}}
    - {things: {en: containers, zh: 容器}, resource: containers, area: {en: Hosting, zh: 托管}}
    - {things: {en: redirects, zh: 重定向}, resource: redirects, area: {en: Hosting, zh: 托管}}
    - {things: {en: functions, zh: 云函数}, resource: functions, area: {en: Hosting, zh: 托管}}
    - {things: {en: workspaces, zh: 工作区}, resource: workspaces, area: {en: Basics, zh: 基础}}
    - {things: {en: templates, zh: 模板}, resource: templates, area: {en: Basics, zh: 基础}}
    - {things: {en: labels, zh: 标签}, resource: labels, area: {en: Basics, zh: 基础}}
    - {things: {en: environments, zh: 环境}, resource: environments, area: {en: Basics, zh: 基础}}

  words_images:
    - {image: {en: Midnight, zh: 午夜}, genre: {en: Jazz, zh: 爵士}}
    - {image: {en: Velvet, zh: 丝绒}, genre: {en: Jazz, zh: 爵士}}
    - {image: {en: Autumn, zh: 秋天}, genre: {en: Jazz, zh: 爵士}}
    - {image: {en: Harbor, zh: 港口}, genre: {en: Jazz, zh: 爵士}}
    - {image: {en: Neon, zh: 霓虹}, genre: {en: Electronic, zh: 电子}}
    - {image: {en: Glass, zh: 玻璃}, genre: {en: Electronic, zh: 电子}}
    - {image: {en: Satellite, zh: 卫星}, genre: {en: Electronic, zh: 电子}}
    - {image: {en: Polar, zh: 极地}, genre: {en: Electronic, zh: 电子}}
    - {image: {en: Summer, zh: 夏天}, genre: {en: Pop, zh: 流行}}
    - {image: {en: Cherry, zh: 樱桃}, genre: {en: Pop, zh: 流行}}
    - {image: {en: Sunday, zh: 星期天}, genre: {en: Pop, zh: 流行}}
    - {image: {en: Paper, zh: 纸上}, genre: {en: Pop, zh: 流行}}
    - {image: {en: Desert, zh: 沙漠}, genre: {en: Rock, zh: 摇滚}}
    - {image: {en: Thunder, zh: 雷雨}, genre: {en: Rock, zh: 摇滚}}
    - {image: {en: Highway, zh: 公路}, genre: {en: Rock, zh: 摇滚}}
    - {image: {en: Concrete, zh: 水泥}, genre: {en: Rock, zh: 摇滚}}
    - {image: {en: River, zh: 河岸}, genre: {en: Folk, zh: 民谣}}
    - {image: {en: Prairie, zh: 原野}, genre: {en: Folk, zh: 民谣}}
    - {image: {en: November, zh: 十一月}, genre: {en: Folk, zh: 民谣}}
    - {image: {en: Hometown, zh: 故乡}, genre: {en: Folk, zh: 民谣}}

  words_belongings:
    - {en: the charger, zh: 充电器}
    - {en: the spare key, zh: 备用钥匙}
    - {en: the umbrella, zh: 雨伞}
    - {en: the projector, zh: 投影仪}
    - {en: the passport folder, zh: 证件袋}
    - {en: the blue jacket, zh: 蓝外套}
    - {en: the drill, zh: 电钻}
    - {en: the tent, zh: 帐篷}
    - {en: the power bank, zh: 充电宝}
    - {en: the library book, zh: 那本书}
    - {en: the cake tin, zh: 蛋糕模}
    - {en: the tripod, zh: 三脚架}
    - {en: the parking pass, zh: 停车证}
    - {en: the cooler, zh: 保温箱}
    - {en: the speaker, zh: 音箱}
    - {en: the suitcase, zh: 行李箱}

  words_outings:
    - {en: dinner, zh: 吃晚饭}
    - {en: brunch, zh: 吃早午餐}
    - {en: badminton, zh: 打羽毛球}
    - {en: a movie, zh: 看电影}
    - {en: a run, zh: 跑步}
    - {en: karaoke, zh: 唱歌}
    - {en: hot pot, zh: 吃火锅}
    - {en: a swim, zh: 游泳}
    - {en: coffee, zh: 喝咖啡}
    - {en: board games, zh: 玩桌游}
    - {en: a hike, zh: 爬山}
    - {en: tennis, zh: 打网球}
    - {en: the exhibition, zh: 看展}
    - {en: a bike ride, zh: 骑车}

  words_stems:
    - {en: Nor, zh: 诺}
    - {en: Vel, zh: 维}
    - {en: Cal, zh: 凯}
    - {en: Mer, zh: 美}
    - {en: Tor, zh: 拓}
    - {en: Lum, zh: 朗}
    - {en: Ard, zh: 安}
    - {en: Bel, zh: 贝}
    - {en: Cor, zh: 科}
    - {en: Dal, zh: 达}
    - {en: Fen, zh: 丰}
    - {en: Hal, zh: 禾}
    - {en: Kel, zh: 克}
    - {en: Lor, zh: 乐}
    - {en: Mav, zh: 迈}
    - {en: Ost, zh: 欧}
    - {en: Pel, zh: 沛}
    - {en: Quin, zh: 启}
    - {en: Ral, zh: 瑞}
    - {en: Sel, zh: 思}
    - {en: Tav, zh: 泰}
    - {en: Wyn, zh: 万}
    - {en: Zel, zh: 泽}
    - {en: Bry, zh: 博}

  words_proteins:
    - {name: {en: chicken, zh: 鸡肉}, price: 11}
    - {name: {en: beef, zh: 牛肉}, price: 14}
    - {name: {en: pork, zh: 猪肉}, price: 11}
    - {name: {en: shrimp, zh: 虾仁}, price: 15}
    - {name: {en: tofu, zh: 豆腐}, price: 9}
    - {name: {en: lamb, zh: 羊肉}, price: 16}
    - {name: {en: mushroom, zh: 菌菇}, price: 9}
    - {name: {en: duck, zh: 鸭肉}, price: 15}
    - {name: {en: salmon, zh: 三文鱼}, price: 17}
    - {name: {en: veggie, zh: 时蔬}, price: 8}
    - {name: {en: squid, zh: 鱿鱼}, price: 13}
    - {name: {en: eggplant, zh: 茄子}, price: 9}

  words_series:
    - {en: Halden, zh: 北欧风}
    - {en: Essential, zh: 基础款}
    - {en: Arlo, zh: 新款}
    - {en: Studio, zh: 设计师款}
    - {en: Everyday, zh: 经典}
    - {en: Mira, zh: 轻奢}
    - {en: Kova, zh: 简约}
    - {en: Signature, zh: 旗舰款}
    - {en: Nord, zh: 精选}
    - {en: Tove, zh: 日系}
    - {en: Lumen, zh: 升级款}
    - {en: Fenn, zh: 人气}
    - {en: Oslo, zh: 进口}
    - {en: Juno, zh: 限定款}
    - {en: Core, zh: 入门款}
    - {en: Sela, zh: 定制}

  words_tails:
    - {en: " (2026)", zh: （2026款）}
    - {en: " - new season", zh: " 当季上新"}
    - {en: ", gift boxed", zh: " 礼盒装"}
    - {en: " (renewed edition)", zh: " 焕新版"}
    - {en: " with free returns, online exclusive", zh: " 线上专供 七天无理由退换"}
    - {en: " - limited run", zh: " 限量发售"}

  photographed_goods:
    - name: {en: Cropped puffer jacket, zh: 短款羽绒服}
      price: 89
      department: wear
      photo: 70003.webp
    - name: {en: Plaid mini skirt, zh: 格纹短裙}
      price: 34
      department: wear
      photo: 70025.webp
    - name: {en: Wool midi skirt, zh: 羊毛中长裙}
      price: 58
      department: wear
      photo: 70026.webp
    - name: {en: Wide-leg trousers, zh: 阔腿裤}
      price: 49
      department: wear
      photo: 70028.webp
    - name: {en: Wrap maxi dress, zh: 裹身长裙}
      price: 96
      department: wear
      photo: 70032.webp
    - name: {en: Checked blazer, zh: 格纹西装外套}
      price: 110
      department: wear
      photo: 70034.webp
    - name: {en: Oversized sweatshirt, zh: 宽松卫衣}
      price: 39
      department: wear
      photo: 70041.webp
    - name: {en: Wool coat, zh: 羊毛大衣}
      price: 170
      department: wear
      photo: 70047.webp
    - name: {en: Off-shoulder top, zh: 一字肩上衣}
      price: 22
      department: wear
      photo: 70051.webp
    - name: {en: Wide-brim felt hat, zh: 宽檐毡帽}
      price: 36
      department: wear
      photo: 70052.webp
    - name: {en: Printed jacket, zh: 印花夹克}
      price: 72
      department: wear
      photo: 70013.webp
    - name: {en: Belted shirt dress, zh: 系带衬衫裙}
      price: 54
      department: wear
      photo: 70039.webp
    - name: {en: Satin evening gown, zh: 缎面晚礼服}
      price: 190
      department: wear
      photo: 70040.webp
    - name: {en: Chunky knit sweater, zh: 粗针毛衣}
      price: 64
      department: wear
      photo: 100055.webp
    - name: {en: Trench coat, zh: 风衣}
      price: 135
      department: wear
      photo: 70011.webp
    - name: {en: Shell armchair, zh: 贝壳扶手椅}
      price: 129
      department: home
      photo: andres-jasso-220776-unsplash.jpg
    - name: {en: Painted kitchen chair, zh: 白漆餐椅}
      price: 59
      department: home
      photo: florian-klauer-14840-unsplash.jpg
    - name: {en: Dining chair, zh: 靠背餐椅}
      price: 79
      department: home
      photo: jean-philippe-delberghe-1400011-unsplash.jpg
    - name: {en: Upholstered armchair, zh: 布艺单人沙发}
      price: 320
      department: home
      photo: kari-shea-398668-unsplash.jpg
    - name: {en: Leather sofa, zh: 真皮三人沙发}
      price: 1250
      department: home
      photo: paul-weaver-1120584-unsplash.jpg
    - name: {en: Pendant lamp, zh: 吊灯}
      price: 45
      department: home
      photo: pierre-chatel-innocenti-483198-unsplash.jpg
    - name: {en: Pine stool, zh: 松木高凳}
      price: 32
      department: home
      photo: ruslan-bardash-351288-unsplash.jpg
    - name: {en: Writing desk, zh: 实木书桌}
      price: 260
      department: home
      photo: abel-y-costa-716024-unsplash.jpg
    - name: {en: Bedside table, zh: 床头边几}
      price: 48
      department: home
      photo: benjamin-voros-310026-unsplash.jpg
    - name: {en: Tufted sofa, zh: 拉扣布艺沙发}
      price: 780
      department: home
      photo: nathan-fertig-249917-unsplash.jpg
    - name: {en: Console table, zh: 玄关桌}
      price: 150
      department: home
      photo: pexels-6707631.jpg
    - name: {en: Sideboard, zh: 餐边柜}
      price: 540
      department: home
      photo: pexels-6963783.jpg
    - name: {en: Bar stool, zh: 吧台凳}
      price: 68
      department: home
      photo: pexels-7193656.jpg
    - name: {en: Plywood chair, zh: 曲木椅}
      price: 95
      department: home
      photo: pexels-7303800.jpg
    - name: {en: Bud vase, zh: 小口花瓶}
      price: 19
      department: home
      photo: pexels-karola-g-7602925.jpg
    - name: {en: Ribbed jug, zh: 竖纹水壶}
      price: 24
      department: home
      photo: pexels-7303773.jpg
    - name: {en: Velvet cushions, zh: 丝绒靠垫}
      price: 27
      department: home
      photo: pexels-7247504.jpg
    - name: {en: Trailing plant, zh: 垂吊绿植}
      price: 21
      department: play
      photo: alex-rodriguez-santibanez-200278-unsplash.jpg
    - name: {en: Mini succulents, zh: 多肉组合}
      price: 16
      department: play
      photo: annie-spratt-78044-unsplash.jpg
    - name: {en: Potted cactus, zh: 仙人掌盆栽}
      price: 12
      department: play
      photo: charles-deluvio-695736-unsplash.jpg
    - name: {en: Bonsai tree, zh: 盆景}
      price: 64
      department: play
      photo: mark-tegethoff-667351-unsplash.jpg
    - name: {en: Potted tulips, zh: 郁金香盆栽}
      price: 14
      department: play
      photo: natalia-y-345738-unsplash.jpg
    - name: {en: Hand trowel, zh: 园艺铲}
      price: 9
      department: play
      photo: neslihan-gunaydin-3493-unsplash.jpg
    - name: {en: Zebra aloe, zh: 条纹芦荟}
      price: 11
      department: play
      photo: silvia-agrasar-227575-unsplash.jpg
    - name: {en: Moth orchid, zh: 蝴蝶兰}
      price: 29
      department: play
      photo: zoltan-kovacs-642412-unsplash.jpg
    - name: {en: Tennis balls, zh: 网球}
      price: 8
      department: play
      photo: ben-hershey-574483-unsplash.jpg
    - name: {en: Cruiser skateboard, zh: 小鱼板}
      price: 55
      department: play
      photo: max-tarkhov-737999-unsplash.jpg
    - name: {en: Dome tent, zh: 露营帐篷}
      price: 140
      department: play
      photo: michael-guite-571169-unsplash.jpg
    - name: {en: Road bike, zh: 公路自行车}
      price: 1150
      department: play
      photo: mikkel-bech-748940-unsplash.jpg
    - name: {en: Skipping rope, zh: 跳绳}
      price: 7
      department: play
      photo: stoica-ionela-530966-unsplash.jpg
    - name: {en: Basketball, zh: 篮球}
      price: 26
      department: play
      photo: tommy-bebo-600358-unsplash.jpg
    - name: {en: Charging cable, zh: 充电线}
      price: 9
      department: tech
      photo: adam-birkett-239153-unsplash.jpg
    - name: {en: Curved monitor, zh: 曲面显示器}
      price: 390
      department: tech
      photo: alexandru-acea-686569-unsplash.jpg
    - name: {en: 14-inch laptop, zh: 14英寸笔记本电脑}
      price: 990
      department: tech
      photo: derick-david-409858-unsplash.jpg
    - name: {en: Tower case, zh: 电脑机箱}
      price: 85
      department: tech
      photo: florian-olivo-1166419-unsplash.jpg
    - name: {en: Tablet, zh: 平板电脑}
      price: 340
      department: tech
      photo: kelly-sikkema-685291-unsplash.jpg
    - name: {en: Memory module, zh: 内存条}
      price: 52
      department: tech
      photo: liam-briese-1128307-unsplash.jpg
    - name: {en: Wireless mouse, zh: 无线鼠标}
      price: 22
      department: tech
      photo: oscar-ivan-esquivel-arteaga-687447-unsplash.jpg
    - name: {en: Network cable, zh: 网线}
      price: 6
      department: tech
      photo: thomas-q-1229169-unsplash.jpg
    - name: {en: Hard drive, zh: 机械硬盘}
      price: 68
      department: tech
      photo: vincent-botta-736919-unsplash.jpg
    - name: {en: Camera tripod, zh: 相机三脚架}
      price: 74
      department: tech
      photo: zoltan-tasi-423051-unsplash.jpg
    - name: {en: Gaming monitor, zh: 电竞显示器}
      price: 280
      department: tech
      photo: daniel-korpai-1302051-unsplash.jpg
    - name: {en: Folding camera, zh: 折叠胶片相机}
      price: 160
      department: tech
      photo: jonathan-talbert-697262-unsplash.jpg
    - name: {en: On-ear headphones, zh: 头戴式耳机}
      price: 79
      department: tech
      photo: 120006.webp
    - name: {en: Wireless earbuds, zh: 真无线耳机}
      price: 59
      department: tech
      photo: 120008.webp
    - name: {en: Ergonomic mouse, zh: 人体工学鼠标}
      price: 64
      department: tech
      photo: 120011.webp
    - name: {en: Smart watch, zh: 智能手表}
      price: 180
      department: tech
      photo: 120014.webp
    - name: {en: Smart speaker, zh: 智能音箱}
      price: 49
      department: tech
      photo: 120024.webp
    - name: {en: Studio headphones, zh: 监听耳机}
      price: 230
      department: tech
      photo: 120036.webp
    - name: {en: Sound sensor kit, zh: 声音传感器套件}
      price: 11
      department: tech
      photo: 120049.webp
    - name: {en: Desk microphone, zh: 桌面麦克风}
      price: 70
      department: tech
      photo: 50007.webp
    - name: {en: Camera drone, zh: 航拍无人机}
      price: 620
      department: tech
      photo: 50012.webp
    - name: {en: Folding drone, zh: 折叠无人机}
      price: 410
      department: tech
      photo: 50033.webp
    - name: {en: Cleansing balm, zh: 卸妆膏}
      price: 18
      department: care
      photo: 120012.webp
    - name: {en: Hand cream, zh: 护手霜}
      price: 8
      department: care
      photo: 120013.webp
    - name: {en: Foundation set, zh: 底妆套装}
      price: 42
      department: care
      photo: 120026.webp
    - name: {en: Body oil, zh: 身体护理油}
      price: 23
      department: care
      photo: 120032.webp
    - name: {en: Bath gift set, zh: 沐浴礼盒}
      price: 35
      department: care
      photo: 120043.webp
    - name: {en: Night cream, zh: 晚霜}
      price: 31
      department: care
      photo: 120044.webp
    - name: {en: Shower essentials, zh: 洗护套装}
      price: 19
      department: care
      photo: 120047.webp
    - name: {en: Facial toner, zh: 爽肤水}
      price: 15
      department: care
      photo: 120028.webp
