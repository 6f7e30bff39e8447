# News reports, blog posts and documents, each written whole.

whole_texts: [articles, papers]

tables:
  articles:
    - kind: news
      headline: {en: Harbor footbridge to stay shut until spring, zh: 滨江步行桥封闭期延长至明年春季}
      summary: {en: Engineers found more corrosion than expected under the deck., zh: 桥面下方锈蚀程度超出预期。}
      picture: city
      section: {en: City, zh: 城市}
      paragraphs:
        - en: >-
            The footbridge between the old quay and the station will not reopen this year, the city said on Tuesday,
            after crews lifting the deck found that eleven of its forty cross beams need replacing.
          zh: 市政部门周二表示，连接老码头和火车站的步行桥年内无法恢复通行。施工人员掀开桥面后发现，40根横梁中有11根需要更换。
        - en: >-
            About 6,000 people crossed it on a typical weekday before it closed in March. Most now walk round by the
            road bridge, which adds a quarter of an hour.
          zh: 今年3月封闭前，该桥工作日日均通行约6000人次。目前多数市民需绕行公路桥，单程多花15分钟。
        - en: >-
            Traders on the quay say takings are down by a third. "We were told eight weeks," said the owner of a
            sandwich shop at the foot of the steps. "I have let two people go."
          zh: 码头一带的商户反映营业额下降了约三成。“当初说只封八周，”桥头一家小吃店的店主说，“我已经辞退了两个人。”
        - en: >-
            A free ferry will run at peak hours from next month. The council is due to vote on the extra cost on the
            18th.
          zh: 下月起，早晚高峰将开通免费轮渡。追加的维修预算将于18日提交审议。
    - kind: news
      headline: {en: "Dry summer leaves growers with smaller, sweeter crop", zh: 夏季少雨，今年果子个头小但更甜}
      summary:
        en: "Yields are down by a fifth, but packers say prices should hold."
        zh: 产量减少约两成，收购商预计价格平稳。
      picture: countryside
      section: {en: Business, zh: 财经}
      paragraphs:
        - en: >-
            Picking began ten days early across the valley this week, after the driest July and August since local
            records began.
          zh: 受7、8月持续少雨影响，河谷一带的果园本周提前10天开始采摘。
        - en: >-
            The growers' cooperative expects about 38,000 tonnes, against 47,000 last year. Orchards with drip
            irrigation lost little, while those on the upper slopes report fruit barely large enough to grade.
          zh: 合作社预计总产量约3.8万吨，去年为4.7万吨。装有滴灌的果园损失不大，坡地果园的不少果子则达不到分级标准。
        - en: >-
            Sugar levels are the highest in a decade, however, and juice makers have already agreed to take most of
            the undersized fruit.
          zh: 不过今年的糖度为十年来最高，小果大多已被果汁厂预订。
        - en: "The cooperative has asked the water board to bring forward a planned reservoir, now scheduled for 2031."
          zh: 合作社已向水务部门建议，将原定2031年建设的蓄水池提前开工。
    - kind: news
      headline: {en: University lab halves the wait for water test results, zh: 高校实验室将水质检测时间缩短一半}
      summary:
        en: A cheap paper strip could tell swimmers by noon whether a beach is safe.
        zh: 一张试纸，当天中午就能知道浴场水质。
      picture: science
      section: {en: Science, zh: 科技}
      paragraphs:
        - en: >-
            Bathing water is tested by growing bacteria overnight, so a warning sign usually describes yesterday's
            sea. A team of three chemists says it can now give an answer in six hours.
          zh: 浴场水质检测通常需要隔夜培养细菌，公示牌上写的其实是前一天的情况。一个三人团队表示，他们已能在6小时内给出结果。
        - en: >-
            Their strip changes color in the presence of an enzyme that the bacteria release. In a trial at nine
            beaches it agreed with the standard method in 94 samples out of 100.
          zh: "这种试纸遇到细菌释放的酶会变色。在9处浴场的试验中，其结果与标准方法的符合率为94%。"
        - en: >-
            It did less well after storms, when silt made the color hard to read. The group is testing a simple
            filter.
          zh: 暴雨后水中泥沙较多，显色不易判读，团队正在测试一种简易过滤装置。
        - en: Regulators would need two full seasons of data before the strip could be used officially.
          zh: 据介绍，正式投入使用前还需积累两个完整泳季的数据。
    - kind: news
      headline:
        en: Music festival moves to the racecourse after noise complaints
        zh: 因噪声投诉，音乐节迁至郊区赛马场
      summary:
        en: Organizers promise shuttle buses and the same ticket price.
        zh: 主办方承诺票价不变，并开通接驳车。
      picture: concert
      section: {en: Culture, zh: 文化}
      paragraphs:
        - en: >-
            After fourteen years in the central park, the summer festival will be held four miles out of town next
            June.
          zh: 在中心公园举办了14年之后，夏季音乐节明年6月将移师郊外。
        - en: >-
            Last year's event drew 212 complaints, most of them from two new apartment blocks, and the license was
            renewed only on condition that music stopped at nine.
          zh: 去年活动期间共收到212起投诉，大多来自附近两个新建小区，主管部门因此要求演出在晚上9点前结束。
        - en: >-
            "You cannot book a headliner to play in daylight," the director said. The new site holds 18,000 and allows
            camping for the first time.
          zh: “压轴乐队总不能天没黑就上台。”音乐节负责人说。新场地可容纳1.8万人，并首次允许露营。
        - {en: Early tickets go on sale on Friday at 10 a.m., zh: 早鸟票将于周五上午10点开售。}
    - kind: news
      headline: {en: Summit trail gets a daily limit of 900 walkers, zh: 登顶步道实行限流，每日900人}
      summary: {en: "Permits are free, but must be booked the day before.", zh: 预约免费，须提前一天办理。}
      picture: mountain
      section: {en: Travel, zh: 旅游}
      paragraphs:
        - en: >-
            The national park will cap numbers on its busiest path from May, after a season in which queues formed on
            the final ridge and rescuers were called out 61 times.
          zh: 景区宣布，自5月起对最热门的登顶步道限流。上个旺季，山脊路段多次排起长队，救援队共出动61次。
        - en: >-
            Rangers counted 3,400 people on a single Saturday in August. In places the path has widened from one meter
            to seven.
          zh: 8月的一个周六，登山人数达到3400人。部分路段已被踩踏得从1米拓宽到7米。
        - en: >-
            Guesthouse owners are divided. Some fear losing weekend trade, while others hope visitors will spread into
            the week.
          zh: 民宿经营者看法不一，有人担心周末客源流失，也有人希望游客因此错峰出行。
        - {en: The other eleven marked routes are not affected., zh: 其余11条步道不受影响。}
    - kind: blog
      headline: {en: We finally redid the living room, zh: 客厅终于改造完了}
      summary:
        en: "Five weekends, one wrong shade of white, and what it all cost."
        zh: 五个周末，刷错一次墙，附全部花费。
      picture: room
      section: {en: Home, zh: 家居}
      paragraphs:
        - en: >-
            When we moved in I said we would live with the room for a year before changing anything. That was four
            years ago.
          zh: 刚搬进来时我说先住一年再改，结果一住就是四年。
        - en: >-
            The biggest difference came free: we turned the sofa to face the window and gave the TV stand to my
            brother. Suddenly there was space for a proper lamp and a chair that someone actually sits in.
          zh: 效果最明显的一步其实没花钱：把沙发转向窗户，电视柜送给了我弟。一下子就空出了放落地灯和单人椅的位置。
        - en: >-
            Paint was harder. The first white looked perfect on the card and faintly green on the wall, so please, buy
            the sample pot.
          zh: 刷墙就没那么顺利了。第一次选的白色在色卡上很好看，上墙却发绿。一定要先买小样。
        - {en: "Next up is the hallway, probably in another four years.", zh: 下一个目标是玄关，估计又得四年。}
    - kind: blog
      headline: {en: Three days on the coast path, zh: 海边徒步三天记}
      summary: {en: "58 km, two ferries and far too much food in my pack.", zh: 全程58公里，坐了两次渡船，吃的带多了。}
      picture: coast
      section: {en: Travel, zh: 旅行}
      paragraphs:
        - en: >-
            I caught the first bus on Friday and was walking by half past eight. The guidebook calls day one
            "undulating", which turns out to mean eleven separate climbs from sea level.
          zh: 周五赶头班车，八点半就上路了。攻略上说第一天“略有起伏”，实际上是从海平面爬了十一个坡。
        - en: >-
            Day two was the one I would do again. Low tide, hard sand for miles, and nobody about but a man digging
            for bait.
          zh: 最想再走一遍的是第二天。正赶上退潮，沙滩又平又硬，一路只遇到一个赶海的大叔。
        - en: >-
            If you go, check the ferry times the night before. The second one stops at four, and the way round by road
            is nine kilometers. Ask me how I know.
          zh: 提醒一句，渡船时间要提前查好。第二个渡口下午四点就停航，绕公路要多走九公里。别问我是怎么知道的。
        - {en: Boots held up fine. The cheap rain jacket did not., zh: 鞋没问题，便宜的雨衣没撑住。}
    - kind: blog
      headline: {en: Notes from a year of working in cafes, zh: 在咖啡馆办公一年的体会}
      summary: {en: "Some rules I have come to, mostly by breaking them.", zh: 几条经验，基本都是踩坑踩出来的。}
      picture: cafe
      section: {en: Work, zh: 工作}
      paragraphs:
        - en: >-
            Our office closed last spring and my flat is too small to think in, so I have become one of those people
            with a laptop by the window.
          zh: 去年春天公司退了办公室，家里又太小，我就成了那种抱着电脑坐在窗边的人。
        - en: >-
            Leave the charger at home. Three hours of battery is a deadline, and it is also about as long as one
            coffee decently lasts.
          zh: 别带充电器。三小时的电量就是截止时间，一杯咖啡差不多也只好意思坐这么久。
        - en: >-
            Never take a call indoors, and be gone before the lunch rush. Do that and the staff will start saving your
            table.
          zh: 不要在店里打电话，午饭高峰前离开。做到这两点，店员会主动给你留位子。
        - en: "I added it up, and it still costs less than my old train pass."
          zh: 算了一下，还是比以前的通勤费便宜。
    - kind: blog
      headline: {en: Fixing a radio that only worked when tilted, zh: 修好了一台歪着放才响的收音机}
      summary: {en: It was not the capacitor. For once., zh: 这回居然不是电容的问题。}
      picture: electronics
      section: {en: Projects, zh: 折腾}
      paragraphs:
        - en: >-
            This one came from a flea market with a note taped on: "works sometimes". It did, at roughly thirty
            degrees from level.
          zh: 这台机器是旧货市场淘的，上面贴着一张纸条：“时好时坏”。确实，倾斜三十度左右就好。
        - en: >-
            I ordered a full set of capacitors before even opening it. Then I pressed on the board with a chopstick
            and found a cracked joint under the volume knob in about a minute.
          zh: 还没拆机我就下单了一整套电容。结果拿筷子在电路板上按了一分钟，就发现是音量旋钮下面的焊点裂了。
        - en: "Fresh solder, a squirt of contact cleaner, done. It has been playing in the kitchen all week."
          zh: 补焊，喷点清洁剂，收工。这一周它都在厨房里响着。
        - {en: "Anyone need 23 capacitors?", zh: 有人要电容吗？我这儿多了23个。}
    - kind: blog
      headline: {en: What survived the winter, zh: 熬过冬天的那些花}
      summary: {en: An honest count of the balcony pots., zh: 阳台盆栽伤亡统计。}
      picture: flower
      section: {en: Garden, zh: 园艺}
      paragraphs:
        - en: >-
            Of nineteen pots, twelve are showing green. That is better than last year, and I can take no credit, since
            all I did was forget to water them.
          zh: 十九盆里有十二盆冒了新芽，比去年强。不过这不是我的功劳，我只是忘了浇水。
        - en: >-
            Everything in terracotta lived. Nearly everything in glazed pots rotted, including the rosemary that I had
            been warned about twice.
          zh: 红陶盆里的全活了，釉面盆里的几乎都烂了根，包括别人提醒过我两次的那盆迷迭香。
        - en: "The bulbs I planted far too late in December are up anyway, just shorter."
          zh: 十二月才种下的球根也照样出来了，只是矮一些。
        - en: "This year's plan is fewer plants, bigger pots and more grit."
          zh: 今年的计划：少种几样，换大盆，多掺颗粒土。
    - kind: blog
      headline: {en: Why I went back to a paper planner, zh: 我又用回纸质手账了}
      summary: {en: After six apps in two years., zh: 两年换了六个应用之后。}
      picture: office
      section: {en: Work, zh: 工作}
      paragraphs:
        - en: "Every app I tried let me move a task to tomorrow with one tap, and so I did, some of them for months."
          zh: 每个应用都能一键把任务推到明天，于是我就一直推，有的推了好几个月。
        - en: >-
            On paper I have to write it out again. By the third time, I either do the thing or admit that I never
            will.
          zh: 写在纸上就得重新抄一遍。抄到第三遍，要么去做，要么承认自己根本不会做。
        - en: >-
            Meetings still live in the shared calendar, because other people need to see them. Everything else fits on
            one page a week.
          zh: 会议还是放在共享日历里，毕竟别人要看。其余的事，一周一页就够了。
        - {en: I have only left it on the train once., zh: 到目前为止，只在地铁上丢过一次。}
    - kind: blog
      headline: {en: A first attempt at a dovetail box, zh: 第一次做燕尾榫木盒}
      summary: {en: Three of the four corners are quite good., zh: 四个角里有三个还不错。}
      picture: workshop
      section: {en: Projects, zh: 折腾}
      paragraphs:
        - en: >-
            The evening class ended in June and I wanted to make something before I forgot it all. I had an offcut of
            cherry just long enough, with no room for mistakes.
          zh: 木工课六月就结束了，想趁还没忘光做点东西。手头正好有一块樱桃木边角料，长度刚够，不容出错。
        - en: >-
            So of course I sawed on the wrong side of the line. Mark the waste, every time, even when it is obvious.
          zh: 果不其然，第一锯就锯到了线的另一边。废料那一侧一定要画叉，再明显也要画。
        - en: A sliver of veneer and some glue hid the gap well enough that I now have to point it out to people.
          zh: 塞了一片木皮再上胶，缝基本看不出来了，现在得我指给别人看才行。
        - {en: "Two coats of oil, and it holds the spare keys.", zh: 擦了两遍木蜡油，现在用来放备用钥匙。}
    - kind: blog
      headline: {en: Up before dawn for one photograph, zh: 为了一张照片四点起床}
      summary: {en: The fog did not cooperate. Something else did., zh: 没等到云海，倒有别的收获。}
      picture: mountain
      section: {en: Travel, zh: 旅行}
      paragraphs:
        - en: >-
            The forecast promised a cloud inversion, so I set the alarm for four and climbed for ninety minutes by
            head torch.
          zh: 预报说有云海，我定了四点的闹钟，打着头灯爬了一个半小时。
        - en: >-
            At the top there was not a cloud anywhere. I took the picture I had planned regardless, and it is very
            dull.
          zh: 到了山顶，一丝云都没有。原定的机位我还是拍了，果然很平淡。
        - en: >-
            On the way down I turned round to tie a lace and saw the light coming across the ridge behind me. That one
            was handheld, with the wrong lens.
          zh: 下山时蹲下系鞋带，一回头，光正好打在身后的山脊上。这张是手持拍的，镜头也不对。
        - {en: It is the only one I have printed this year., zh: 它是我今年唯一洗出来的一张。}
    - kind: news
      headline:
        en: Repair shops report busiest year as people keep phones longer
        zh: 换机周期拉长，维修店迎来最忙一年
      summary: {en: The average handset is now four years old when it is replaced., zh: 手机平均使用四年才更换。}
      picture: electronics
      section: {en: Business, zh: 财经}
      paragraphs:
        - en: >-
            Independent repairers in the region handled 28% more jobs last year, according to their trade body, and
            new batteries made up almost half of them.
          zh: "据行业协会统计，去年本地独立维修店的业务量增长28%，其中近一半是换电池。"
        - en: >-
            Owners say that customers see little difference between this year's models and the ones in their pockets.
          zh: 不少店主表示，顾客觉得新机型和手里的差别不大。
        - en: The main obstacle is staff. One chain has kept a branch closed since June for lack of technicians.
          zh: 最大的难题是缺人。一家连锁店因招不到技师，有一个门店从6月停业至今。
        - en: The technical college will start a twelve-week course in January.
          zh: 职业技术学院将于1月开设为期12周的培训班。
    - kind: news
      headline: {en: Old rail yard to open as a park in June, zh: 废弃货场变身公园，6月开放}
      summary: {en: The eleven-hectare site has been fenced off for thirty years., zh: 这片11公顷的土地已闲置三十年。}
      picture: park
      section: {en: City, zh: 城市}
      paragraphs:
        - en: >-
            The last of 1,400 trees went into the ground on Monday, ending three years of work to clean the soil
            behind the goods station.
          zh: 周一，1400棵树全部栽种完毕，货运站后方历时三年的土壤修复工程随之收尾。
        - en: Two tracks and the water tower have been kept. A planned boating pond was dropped when costs rose.
          zh: 园内保留了两条铁轨和一座水塔。因成本上涨，原计划的游船湖被取消。
        - en: "Neighbors welcome the space but worry about parking, since the site has only forty bays."
          zh: 周边居民表示欢迎，但担心停车难，园区只有40个车位。
        - {en: The lawns will stay roped off until the grass has taken., zh: 草坪在养护期内暂不开放。}
    - kind: blog
      headline: {en: My first shirt took eleven evenings, zh: 第一件衬衫做了十一个晚上}
      summary: {en: "The pattern said \"easy\".", zh: 纸样上写着“简单”。}
      picture: fabric
      section: {en: Projects, zh: 折腾}
      paragraphs:
        - en: >-
            I had made two cushion covers and felt ready. The body went together in one sitting, which gave me
            entirely the wrong idea.
          zh: 做过两个靠垫套，我就觉得自己行了。衣身一晚上就缝好，让我产生了严重的错觉。
        - en: >-
            The collar took four tries. What finally worked was tacking it by hand, as the instructions had told me to
            do in the first place.
          zh: 领子返工了四次。最后还是先手缝固定才成功，而说明书一开始就是这么写的。
        - en: Wash the cloth before you cut it. I now own a very nice shirt that fits my niece.
          zh: 布料一定要先下水再裁。现在这件衬衫我外甥女穿着正合适。
        - {en: The second is already on the table., zh: 第二件已经裁好了。}
    - kind: blog
      headline: {en: A month of counting birds before work, zh: 上班前数了一个月的鸟}
      summary: {en: "Twenty minutes a day, 34 species.", zh: 每天二十分钟，记录到34种。}
      picture: wildlife
      section: {en: Outdoors, zh: 户外}
      paragraphs:
        - en: >-
            The rule was simple: same bench, same time, write down everything. For the first week most entries read
            "small, brown".
          zh: 规则很简单：同一条长椅，同一个时间，看到什么记什么。第一周的记录大多是“小，褐色”。
        - en: Learning the calls changed everything. I now hear about three birds for every one that I see.
          zh: 学会听声音之后完全不一样了。听到的鸟差不多是看到的三倍。
        - en: "The best morning was the wettest, when I had the pond to myself and very nearly stayed in bed."
          zh: 收获最大的是雨最大的那天，池塘边只有我一个人，而我差点没起床。
        - {en: "I was late for work twice, and would be again.", zh: 迟到了两次，不后悔。}
    - kind: blog
      headline: {en: Six months without a car, zh: 卖掉车的这半年}
      summary: {en: "What I miss, and what I do not.", zh: 有不方便，也有没想到的好处。}
      picture: city
      section: {en: Life, zh: 生活}
      paragraphs:
        - en: >-
            It failed its inspection in March and the repair cost more than it was worth, so I thought I would see how
            long I could last.
          zh: 三月年检没过，修车比车还贵，我就想试试没车能撑多久。
        - en: >-
            Commuting is ten minutes slower and I have read fourteen books. Shopping means going twice a week with a
            backpack.
          zh: 通勤多了十分钟，但读完了十四本书。买菜改成每周背包去两趟。
        - en: "Visiting my parents is the real cost: two trains and a bus that does not run on Sundays."
          zh: 真正麻烦的是回父母家：两趟火车，再加一班周日停运的公交。
        - {en: "Even with three hire cars, I am well ahead.", zh: 算上租了三次车，还是省了不少。}
    - kind: blog
      headline: {en: "Playing in public for the first time, at 44", zh: "44岁，第一次上台演出"}
      summary: {en: "Two songs, thirty people, one forgotten verse.", zh: 两首歌，三十个观众，忘了一段词。}
      picture: concert
      section: {en: Life, zh: 生活}
      paragraphs:
        - en: "My teacher put my name down without asking, which she says is the only method that works."
          zh: 老师没问我就替我报了名，她说只有这招管用。
        - en: "Nobody had warned me that my hands would go cold, or that you cannot hear yourself on a stage."
          zh: 没人告诉过我手会发凉，也没人说过在台上听不见自己的声音。
        - en: >-
            I lost the second verse and sang the first again. Afterwards a stranger told me she liked the repetition.
          zh: 第二段词忘了，只好把第一段又唱了一遍。散场后有人跟我说，那个反复很有味道。
        - {en: The next one is in April. I signed up myself., zh: 下一场在四月，这回是我自己报的名。}

  # One that is `revised` may end with its revision history.
  papers:
    - file: {en: lease_signed.pdf, zh: 租房合同_已签.pdf}
      title: {en: Residential Tenancy Agreement, zh: 房屋租赁合同}
      revised: 0
      headings:
        - {en: Term, zh: 租赁期限}
        - {en: Rent, zh: 租金}
        - {en: Deposit, zh: 押金}
        - {en: Repairs, zh: 维修}
        - {en: Ending the tenancy, zh: 合同解除}
      paragraphs:
        - en: >-
            The tenancy is for twelve months from the date on which the keys are handed over. It then continues from
            month to month unless either party gives notice.
          zh: 租赁期为十二个月，自交付钥匙之日起计算。期满后双方均未提出异议的，按月续租。
        - en: >-
            Rent is payable in advance on the first day of each month, by bank transfer. It includes water but not
            electricity, heating or internet.
          zh: 租金应于每月1日前通过银行转账预付。租金含水费，不含电费、取暖费及网络费。
        - en: >-
            The Tenant shall pay a deposit equal to one month's rent. It will be returned within fourteen days of the
            end of the tenancy, less the cost of any damage beyond fair wear.
          zh: 乙方应支付相当于一个月租金的押金。租赁结束后十四日内，甲方扣除非正常损耗的费用后予以退还。
        - en: >-
            The Landlord is responsible for the structure, plumbing and wiring. The Tenant shall report faults
            promptly and allow access on one day's notice.
          zh: 房屋主体、给排水及电路由甲方负责维修。乙方发现故障应及时告知，并在提前一日通知后配合上门。
        - en: >-
            Either party may end the tenancy by giving thirty days' notice in writing. The premises shall be left
            clean and empty.
          zh: 任何一方提前三十日书面通知即可解除本合同。乙方退租时应清空并打扫房屋。
    - file: {en: manual_rev3.pdf, zh: 说明书_v3.pdf}
      title: {en: "Dehumidifier: Operating Instructions", zh: 除湿机使用说明书}
      revised: 1
      headings:
        - {en: Before first use, zh: 使用前准备}
        - {en: Placement, zh: 摆放位置}
        - {en: Emptying the tank, zh: 清空水箱}
        - {en: Cleaning, zh: 清洁保养}
        - {en: Troubleshooting, zh: 故障排除}
      paragraphs:
        - en: >-
            Stand the unit upright for four hours after transport. Remove the tape from the water tank and check that
            the float moves freely.
          zh: 运输后请将机器直立静置4小时。撕下水箱上的胶带，并确认浮子活动自如。
        - en: >-
            Leave at least 20 cm of free space on all sides. Keep doors and windows closed, and do not use the unit
            below 5 degrees Celsius.
          zh: 机身四周应留出20厘米以上的空间。使用时请关闭门窗，环境温度低于5摄氏度时请勿开机。
        - en: >-
            When the tank is full, the unit stops and the red lamp flashes. Pull the tank straight out with both
            hands. Do not drink the water.
          zh: 水箱满时机器自动停止，红色指示灯闪烁。请双手水平拉出水箱。收集的水不可饮用。
        - en: >-
            Unplug the unit. Rinse the filter every two weeks in lukewarm water, and let it dry completely before
            refitting.
          zh: 请先拔下电源插头。滤网每两周用温水冲洗一次，完全晾干后再装回。
        - en: >-
            If the display shows E1, the humidity sensor is faulty. If it shows P2, the tank is not seated correctly.
          zh: 显示E1表示湿度传感器故障，显示P2表示水箱未安装到位。
    - file: {en: travel-policy.pdf, zh: 差旅管理办法.pdf}
      title: {en: Travel and Expenses Policy, zh: 差旅费管理办法}
      revised: 1
      headings:
        - {en: Scope, zh: 适用范围}
        - {en: Approval, zh: 出差审批}
        - {en: Transport, zh: 交通}
        - {en: Accommodation, zh: 住宿}
        - {en: Claims, zh: 报销}
      paragraphs:
        - en: >-
            This policy applies to all staff, including those on fixed-term contracts. It replaces the version issued
            two years ago.
          zh: 本办法适用于全体员工（含劳务派遣人员），原有规定同时废止。
        - en: >-
            Trips must be approved by a line manager before anything is booked. Travel abroad also needs the approval
            of a director.
          zh: 出差前须经直属上级批准方可预订。出境出差还须报分管领导审批。
        - en: >-
            Take the train for journeys under four hours. Flights are in economy class. Taxis may be used late at
            night or with heavy equipment.
          zh: 四小时以内的行程应乘坐火车，飞机限经济舱。夜间或携带大件设备时可乘出租车。
        - en: >-
            Book through the approved agent, within the nightly limits in Annex B. Minibar and laundry charges are not
            refunded.
          zh: 住宿应通过协议平台预订，标准见附件二。房间内的个人消费不予报销。
        - en: "Submit claims within thirty days, with a receipt for every item. Payment is made with the next salary."
          zh: 返回后三十日内提交报销单并附全部票据，款项随下月工资发放。
    - file: {en: minutes-march.pdf, zh: 三月例会纪要.pdf}
      title: {en: "Residents' Association: Minutes", zh: 业主委员会会议纪要}
      revised: 0
      headings:
        - {en: Attendance, zh: 出席情况}
        - {en: Bicycle storage, zh: 非机动车停放}
        - {en: Lift repairs, zh: 电梯维修}
        - {en: Accounts, zh: 财务情况}
        - {en: Next meeting, zh: 下次会议}
      paragraphs:
        - en: >-
            Seven of the nine committee members were present, with the building manager. The minutes of the last
            meeting were accepted without changes.
          zh: 应到委员9人，实到7人，物业经理列席。会议确认了上次会议纪要。
        - en: >-
            Twelve abandoned bicycles have been tagged. Any that are not claimed by the end of the month will be given
            to the repair charity.
          zh: 已对12辆长期无人使用的自行车张贴通知，月底前无人认领的将统一清理。
        - en: >-
            Two quotations were received for the lift in block B. The cheaper one leaves out the door motor, so a
            third will be sought before a vote.
          zh: 2号楼电梯维修已收到两份报价。较低的一份未含门机，决定再询一家后表决。
        - en: >-
            The reserve stands a little above last year's. Four flats are more than three months in arrears and have
            been written to.
          zh: 公共收益结余较去年略有增加。4户欠费超过三个月，已书面催缴。
        - en: "The second Wednesday of next month at seven, in the ground floor common room."
          zh: 定于下月第二个周三晚7点在一楼活动室召开。
    - file: {en: lab3_report.pdf, zh: 实验三报告.pdf}
      title: {en: Measuring g with a Simple Pendulum, zh: 用单摆测定重力加速度}
      revised: 0
      headings:
        - {en: Aim, zh: 实验目的}
        - {en: Apparatus, zh: 实验器材}
        - {en: Method, zh: 实验步骤}
        - {en: Results, zh: 实验结果}
        - {en: Discussion, zh: 误差分析}
      paragraphs:
        - en: >-
            To find the acceleration due to gravity from the way in which a pendulum's period depends on its length.
          zh: 根据单摆周期与摆长的关系，测定当地的重力加速度。
        - en: "Clamp stand, thread, 50 g steel ball, meter rule, calipers and stopwatch."
          zh: 铁架台、细线、50克钢球、米尺、游标卡尺、秒表。
        - en: >-
            Thirty swings were timed at each of six lengths from 50 cm to 100 cm. The angle was kept below five
            degrees, and each timing was repeated three times.
          zh: 在50至100厘米之间取六个摆长，分别测量30次全振动的时间。摆角控制在5度以内，每组重复三次。
        - en: >-
            The square of the period rose in proportion to the length. The slope of the fitted line gives 9.74 meters
            per second squared, 0.7% below the accepted value.
          zh: "周期的平方与摆长成正比。由拟合直线的斜率得到重力加速度为9.74，比公认值小0.7%。"
        - en: >-
            The largest error is reaction time. The thread also stretched slightly under load, which would make the
            result too small, as it was.
          zh: 误差主要来自计时的反应时间。细线受力后略有伸长，会使结果偏小，与实测相符。
    - file: {en: incident-review.pdf, zh: 故障复盘.pdf}
      title: {en: "Incident Review: Checkout Outage", zh: 结算服务故障复盘}
      revised: 1
      headings:
        - {en: Summary, zh: 概述}
        - {en: Cause, zh: 原因}
        - {en: Detection, zh: 发现过程}
        - {en: Recovery, zh: 恢复过程}
        - {en: Actions, zh: 改进措施}
      paragraphs:
        - en: >-
            Customers could not pay for 47 minutes on Thursday afternoon. About 310 orders failed, and no payment was
            taken twice.
          zh: 周四下午，用户有47分钟无法支付，约310笔订单失败，未发生重复扣款。
        - en: >-
            A certificate used between two internal services expired. It had been installed by hand and was missing
            from the renewal list.
          zh: 两个内部服务之间的证书过期。该证书系手工安装，未纳入自动续期。
        - en: >-
            No alarm fired, because the health check does not call the payment service. Support noticed after the
            ninth complaint.
          zh: 健康检查未覆盖支付服务，因此没有告警。客服在收到第九个投诉后上报。
        - en: >-
            The first rollback made no difference and cost twenty minutes. Service returned as soon as a new
            certificate was issued.
          zh: 首次回滚无效，耽误了20分钟。重新签发证书后服务随即恢复。
        - en: >-
            List every certificate by Friday, warn thirty days before expiry, and add a test purchase to the health
            check.
          zh: 周五前盘点全部证书，到期前30天告警，并在健康检查中加入模拟下单。
    - file: {en: roof_survey.pdf, zh: 屋面勘查报告.pdf}
      title: {en: "Roof Survey: North Warehouse", zh: 北区仓库屋面勘查报告}
      revised: 1
      headings:
        - {en: Purpose, zh: 勘查目的}
        - {en: Access, zh: 勘查方式}
        - {en: Findings, zh: 发现的问题}
        - {en: Advice, zh: 处理建议}
        - {en: Limits, zh: 说明}
      paragraphs:
        - en: >-
            The owner asked us to find the source of the leaks above bays 3 and 4, and to estimate how long the
            covering will last.
          zh: 受业主委托，查明3号、4号库位上方漏水的原因，并评估屋面的剩余寿命。
        - en: >-
            The roof was viewed from a lift on a dry morning. The eastern slope could be seen only from the ground.
          zh: 于晴天上午乘升降车查看。东侧坡面仅从地面观察。
        - en: >-
            The valley gutter has rusted through in two places. About one fixing in ten has lost its washer, and three
            rooflights are cracked.
          zh: 天沟有两处锈穿。约一成的紧固件垫圈脱落，三块采光板开裂。
        - en: >-
            Line the gutter and replace the rooflights before winter. With new fixings, the sheets should last another
            eight to ten years.
          zh: 入冬前为天沟加设防水衬层并更换采光板。更换紧固件后，屋面板还可使用八至十年。
        - en: "We did not open up the insulation, and cannot say that it is dry."
          zh: 本次未揭开保温层，无法确认其是否受潮。
    - file: {en: grant_application.pdf, zh: 资助申请书.pdf}
      title: {en: "Grant Application: Mobile Library", zh: 流动图书车项目资助申请书}
      revised: 1
      headings:
        - {en: Need, zh: 项目背景}
        - {en: Proposal, zh: 项目内容}
        - {en: Budget, zh: 经费预算}
        - {en: Measures, zh: 预期成效}
        - {en: After the grant, zh: 后续安排}
      paragraphs:
        - en: >-
            Seven villages have had no library since the branch closed. The nearest is now fifty minutes away by a bus
            that runs twice a day.
          zh: 分馆关闭后，七个村没有图书室。最近的图书馆需乘车五十分钟，每天只有两班。
        - en: >-
            We will fit out a used van with 1,200 books and call at each village once a week, timed to meet the end of
            the school day.
          zh: 改装一辆二手厢式车，配书1200册，每周在放学时间到各村停靠一次。
        - en: >-
            Two thirds of the grant buys and fits the van. The rest pays a part-time driver for a year. Books are lent
            by the county.
          zh: 资助款的三分之二用于购车改装，其余为一年的兼职司机工资。图书由县图书馆调拨。
        - en: >-
            We aim for 400 regular borrowers in the first year, half of them children, and will report loans each
            quarter.
          zh: 力争第一年发展固定读者400人，其中儿童占一半，并按季度报告借阅量。
        - en: Five of the seven villages have agreed to share the running costs from the second year.
          zh: 七个村中已有五个同意自第二年起分担运行费用。
    - file: {en: fire-procedure.pdf, zh: 消防疏散预案.pdf}
      title: {en: Fire and Evacuation Procedure, zh: 消防疏散应急预案}
      revised: 1
      headings:
        - {en: On finding a fire, zh: 发现火情}
        - {en: On hearing the alarm, zh: 听到警报}
        - {en: Wardens, zh: 疏散引导员}
        - {en: Assembly point, zh: 集合地点}
        - {en: Tests and drills, zh: 测试与演练}
      paragraphs:
        - en: >-
            Press the nearest alarm and call the fire service. Use an extinguisher only if you are trained and the
            exit is behind you.
          zh: 立即按下就近的报警按钮并拨打火警电话。仅在受过培训且退路畅通时使用灭火器。
        - en: Leave by the nearest stairs and close doors as you go. Do not use the lifts or stop for belongings.
          zh: 从最近的楼梯撤离，随手关门。不得乘坐电梯，不要返回取物。
        - en: "Each floor has two wardens, who check the meeting rooms and toilets and are the last to leave."
          zh: 每层设两名引导员，负责检查会议室和卫生间，最后撤离。
        - en: Gather at the far end of the visitors' car park. Hosts are responsible for their guests.
          zh: 在访客停车场北端集合，来访人员由接待人负责清点。
        - en: "The alarm is tested every Wednesday at ten. A full drill is held twice a year, without notice."
          zh: 每周三上午10点测试警报。每年组织两次全员演练，不事先通知。
    - file: {en: nda_countersigned.pdf, zh: 保密协议_双签.pdf}
      title: {en: Mutual Confidentiality Agreement, zh: 双方保密协议}
      revised: 0
      headings:
        - {en: Purpose, zh: 目的}
        - {en: Confidential information, zh: 保密信息}
        - {en: Exclusions, zh: 除外情形}
        - {en: Return of materials, zh: 资料返还}
        - {en: Duration, zh: 期限}
      paragraphs:
        - en: >-
            The parties wish to discuss a possible supply arrangement, and each may disclose information to the other
            for that purpose alone.
          zh: 双方拟就供货合作事宜进行磋商，仅为该目的相互披露有关信息。
        - en: >-
            This means any drawing, price, customer list or source code that is marked as confidential or would
            reasonably be taken to be so.
          zh: 保密信息指标注为保密或按常理应视为保密的图纸、价格、客户名单及源代码。
        - en: >-
            Nothing here applies to information that is already public, or that the Recipient can show it developed on
            its own.
          zh: 已公开的信息，以及接收方能够证明系其独立开发的信息，不适用本协议。
        - en: >-
            Within ten working days of a written request, the Recipient shall return or destroy all copies, and
            confirm that it has done so.
          zh: 接收方应在收到书面要求后十个工作日内返还或销毁全部副本，并书面确认。
        - en: >-
            These obligations last for three years from the date of the last disclosure.
          zh: 保密义务自最后一次披露之日起持续三年。
    - file: {en: JD_warehouse_lead.pdf, zh: 岗位说明_仓库主管.pdf}
      title: {en: "Job Description: Warehouse Shift Lead", zh: 仓库主管岗位说明书}
      revised: 1
      headings:
        - {en: The role, zh: 岗位概述}
        - {en: Duties, zh: 主要职责}
        - {en: What you need, zh: 任职要求}
        - {en: Hours, zh: 工作时间}
        - {en: How to apply, zh: 应聘方式}
      paragraphs:
        - en: >-
            You will run the late shift of fourteen pickers and two forklift drivers, and report to the site manager.
          zh: 负责晚班十四名拣货员及两名叉车司机的日常管理，向仓储经理汇报。
        - en: >-
            Plan the waves, sign off outgoing loads, investigate count differences over 2%, and hold the five-minute
            safety talk.
          zh: 安排拣货波次，审核出库装车，追查超过2%的盘点差异，主持班前安全会。
        - en: >-
            Two years of leading a team, a current forklift certificate, and enough spreadsheet skill to keep a rota.
          zh: 两年以上带班经验，持有效叉车证，能用表格排班。
        - en: >-
            Monday to Friday, 14:00 to 22:00, with one Saturday in four during the autumn peak.
          zh: 周一至周五14:00至22:00，秋季旺季每四周需值一个周六班。
        - en: >-
            Internal candidates should tell their manager first. Interviews are held on site and include a short tour.
          zh: 内部应聘者请先告知直属上级。面试在库区进行，含现场参观。
    - file: {en: retention-std-v2.pdf, zh: 数据留存规范_v2.pdf}
      title: {en: Data Retention Standard, zh: 数据留存管理规范}
      revised: 1
      headings:
        - {en: Scope, zh: 适用范围}
        - {en: Periods, zh: 留存期限}
        - {en: Legal holds, zh: 诉讼保全}
        - {en: Disposal, zh: 销毁}
        - {en: Review, zh: 检查}
      paragraphs:
        - en: >-
            This standard covers every system that stores customer or staff records, including backups and exported
            files.
          zh: 本规范适用于所有存储客户或员工记录的系统，包括备份和导出文件。
        - en: >-
            Invoices are kept for ten years, support tickets for three, and access logs for 180 days.
          zh: 发票留存十年，客服工单留存三年，访问日志留存180天。
        - en: >-
            Deletion stops as soon as Legal issues a hold. Only Legal may lift it.
          zh: 法务部发出保全通知后应立即停止删除，且仅法务部有权解除。
        - en: >-
            Disks are shredded by the approved contractor, who supplies a certificate that lists each serial number.
          zh: 硬盘由指定服务商粉碎销毁，并出具载明序列号的销毁证明。
        - en: >-
            System owners confirm compliance each January. Exceptions expire after twelve months.
          zh: 各系统负责人每年1月确认执行情况，例外审批的有效期为十二个月。
    - file: {en: river_samples_may.pdf, zh: 五月河道水质报告.pdf}
      title: {en: Water Quality at Four River Sites, zh: 河道四个断面水质监测报告}
      revised: 1
      headings:
        - {en: Summary, zh: 摘要}
        - {en: Sampling, zh: 采样}
        - {en: Results, zh: 结果}
        - {en: Limitations, zh: 局限}
        - {en: Next steps, zh: 后续工作}
      paragraphs:
        - en: >-
            Three of the four sites met the target. Phosphate below the treatment works was twice the limit for a
            second month.
          zh: 四个断面中三个达标。污水厂下游总磷连续第二个月超标一倍。
        - en: >-
            Samples were taken mid-stream between seven and nine in the morning, chilled, and analysed on the same
            day.
          zh: 于上午七至九时在河道中泓采样，冷藏保存并于当日完成分析。
        - en: >-
            Dissolved oxygen ranged from 6.1 to 9.4 mg per litre. Turbidity rose at all sites after the rain on the
            14th.
          zh: 溶解氧为每升6.1至9.4毫克。14日降雨后各断面浊度均有上升。
        - en: >-
            The meter drifted at the third site, so its pH reading was discarded.
          zh: 第三个断面测量时仪器漂移，其pH数据已剔除。
        - en: >-
            Weekly sampling is proposed at the outfall until the cause is found.
          zh: 建议在查明原因前对排放口每周采样一次。
    - file: {en: catering_tender.pdf, zh: 食堂承包招标文件.pdf}
      title: {en: "Invitation to Tender: Staff Catering", zh: 员工食堂承包招标文件}
      revised: 1
      headings:
        - {en: Background, zh: 项目概况}
        - {en: Services required, zh: 服务内容}
        - {en: Site visit, zh: 现场踏勘}
        - {en: Evaluation, zh: 评标办法}
        - {en: Submission, zh: 投标递交}
      paragraphs:
        - en: >-
            About 320 people work on the site, of whom roughly half buy a hot lunch. The present contract ends in
            December.
          zh: 园区现有员工约320人，约半数在食堂用午餐。现合同于12月到期。
        - en: >-
            Breakfast and lunch on working days, with two hot dishes and one vegetarian choice, and refreshments for
            meetings.
          zh: 提供工作日早餐和午餐，至少两道热菜和一道素菜，并承担会议茶歇。
        - en: >-
            Bidders may inspect the kitchen by appointment. Equipment is provided as seen.
          zh: 投标人可预约查看厨房，设备按现状提供。
        - en: >-
            Bids are scored 40% on price, 40% on a tasting and 20% on references.
          zh: 价格占40%，试菜占40%，业绩占20%。
        - en: >-
            Two sealed copies must reach reception by noon on the closing date. Late bids are returned unopened.
          zh: 投标文件一式两份，密封后于截止日中午前送达前台，逾期原封退回。
    - file: {en: field_trip_letter.pdf, zh: 秋游告家长书.pdf}
      title: {en: Year 5 Visit to the Science Museum, zh: 五年级科技馆研学活动通知}
      revised: 0
      headings:
        - {en: The day, zh: 活动安排}
        - {en: What to bring, zh: 携带物品}
        - {en: Cost, zh: 费用}
        - {en: Medicines, zh: 用药}
        - {en: Consent, zh: 回执}
      paragraphs:
        - en: >-
            Coaches leave at 8:45 and return by 15:30. The morning is a workshop on circuits, and the afternoon is in
            the galleries.
          zh: 大巴8:45出发，15:30前返校。上午参加电路实验课，下午参观展厅。
        - en: >-
            A packed lunch without nuts, a water bottle and a raincoat. Please do not send phones or spending money.
          zh: 请自备不含坚果的午餐、水杯和雨衣，不要携带手机和零花钱。
        - en: >-
            The museum is free, and we ask only for a share of the coach. No child will be left out for not paying.
          zh: 场馆免费，仅需分摊车费。家庭确有困难的可向班主任说明。
        - en: >-
            Hand any medicine to the class teacher that morning, labelled with the name and the dose.
          zh: 如需服药，请于当天早晨交给班主任，并注明姓名和用量。
        - en: >-
            Please return the slip by Friday. We also need four parents to come along.
          zh: 请于周五前交回回执。另需四位家长志愿者随行。
