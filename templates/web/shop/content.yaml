layouts: [facets, catalog, storefront]

effects:
  buy:
    icon: shopping-cart
    label: {en: Add to cart, zh: 加入购物车}
    intents:
      en: ["Add {item} to my cart", "Put {item} in the cart"]
      zh: ["把{item}加入购物车", "把{item}放进购物车"]
  wish:
    icon: heart
    label: {en: Save to wishlist, zh: 收藏}
    intents:
      en: ["Add {item} to my wishlist", "Save {item} to my wishlist"]
      zh: ["收藏{item}", "把{item}加入收藏"]
  compare:
    icon: chart-column
    label: {en: Compare, zh: 对比}
    intents:
      en: ["Compare {item} with other products", "Add {item} to the comparison"]
      zh: ["把{item}加入对比", "拿{item}和其他商品对比"]
  quick_view:
    icon: eye
    label: {en: Quick view, zh: 快速预览}
    intents:
      en: ["Open the quick view of {item}", "Preview {item}"]
      zh: ["快速预览{item}", "打开{item}的快速预览"]
  cart:
    icon: shopping-bag
    label: {en: My bag, zh: 购物袋}
    intents:
      en: [View my shopping bag, Open my cart]
      zh: [查看购物袋, 打开购物车]
  orders:
    icon: package
    label: {en: Orders, zh: 我的订单}
    intents:
      en: [See my orders, Check my past orders]
      zh: [查看我的订单, 查看历史订单]
  sort:
    icon: funnel
    label: {en: Sort, zh: 排序}
    intents:
      en: [Sort the products, Change the sort order]
      zh: [给商品排序, 更改排序方式]
  grid_view:
    icon: layout-grid
    label: {en: Grid view, zh: 网格视图}
    intents:
      en: [Switch to grid view, Show the products in a grid]
      zh: [切换到网格视图, 以网格显示商品]
  list_view:
    icon: list
    label: {en: List view, zh: 列表视图}
    intents:
      en: [Switch to list view, Show the products as a list]
      zh: [切换到列表视图, 以列表显示商品]
  clear_filters:
    icon: x
    label: {en: Reset filters, zh: 清除筛选}
    intents:
      en: [Reset the filters, Clear all filters]
      zh: [清除筛选, 清空所有筛选条件]
  see_deals:
    icon: tag
    label: {en: Shop now, zh: 立即选购}
    intents:
      en: [See the deal in the banner, Check out the banner promotion]
      zh: [查看横幅里的活动, 看看横幅上的促销活动]
  stores:
    icon: map-pin
    label: {en: Find a store, zh: 附近门店}
    intents:
      en: [Find a store near me, Locate the nearest store]
      zh: [查找附近门店, 看看附近有哪些门店]
  gift_cards:
    icon: gift
    label: {en: Gift cards, zh: 礼品卡}
    intents:
      en: [Buy a gift card, Browse gift cards]
      zh: [购买礼品卡, 查看礼品卡]
  track:
    icon: truck
    label: {en: Track delivery, zh: 物流查询}
    intents:
      en: [Track my delivery, Find out where my parcel is]
      zh: [查询物流, 查查包裹到哪了]

nav:
  - {label: {en: Shop, zh: 商城}, icon: house}
  - {label: {en: New arrivals, zh: 新品}, icon: zap}
  - {label: {en: Best sellers, zh: 热销榜}, icon: trophy}
  - {label: {en: Clearance, zh: 清仓}, icon: tag}
  - {label: {en: Brands, zh: 品牌馆}, icon: layers}
  - {label: {en: Orders, zh: 我的订单}, icon: package, effect: orders}
  - {label: {en: Gift cards, zh: 礼品卡}, icon: gift, effect: gift_cards}
  - {label: {en: Find a store, zh: 附近门店}, icon: map-pin, effect: stores}
  - {label: {en: Track delivery, zh: 物流查询}, icon: truck, effect: track}

actions: [cart, notifications, help, language]

search_hints:
  - {en: Search products, zh: 搜索商品}
  - {en: Search the store, zh: 在店内搜索}
  - {en: "Product, brand or keyword", zh: 商品、品牌或关键词}

toasts:
  - {en: Saved to your wishlist, zh: 已加入心愿单}
  - {en: Coupon applied, zh: 优惠券已使用}

dialogs:
  - heading: {en: Delivery location, zh: 配送地址}
    controls:
      - {kind: text, label: {en: Prices and delivery times depend on where you are., zh: 价格和送达时间因地区而异。}}
      - {kind: field, label: {en: Postal code, zh: 邮政编码}}
      - kind: select
        label: {en: Region, zh: 地区}
        options: [{en: North, zh: 华北}, {en: South, zh: 华南}, {en: East, zh: 华东}]
      - kind: radios
        label: {en: Deliver to, zh: 送至}
        options: [{en: Home, zh: 家}, {en: Office, zh: 公司}, {en: Locker, zh: 自提柜}]
      - {kind: switch, label: {en: Remember this address, zh: 记住这个地址}}
      - {kind: submit, label: {en: Apply, zh: 确定}}
  - heading: {en: Price alert, zh: 降价提醒}
    controls:
      - {kind: field, label: {en: Email, zh: 邮箱}, hint: name@example.com}
      - {kind: field, label: {en: Target price, zh: 期望价格}}
      - kind: checks
        label: {en: Also tell me about, zh: 同时提醒我}
        options: [{en: Restocks, zh: 到货}, {en: Coupons, zh: 优惠券}, {en: Similar items, zh: 相似商品}]
      - {kind: submit, label: {en: Create alert, zh: 创建提醒}}

drawers:
  - heading: {en: Refine results, zh: 筛选结果}
    controls:
      - kind: chips
        label: {en: Size, zh: 尺寸}
        options: [{en: Small, zh: 小号}, {en: Medium, zh: 中号}, {en: Large, zh: 大号}]
      - kind: checks
        label: {en: Material, zh: 材质}
        options: [{en: Cotton, zh: 棉}, {en: Wood, zh: 木}, {en: Metal, zh: 金属}, {en: Recycled, zh: 再生材料}]
      - {kind: field, label: {en: Highest price, zh: 最高价}}
      - {kind: switch, label: {en: Hide sold-out items, zh: 隐藏缺货商品}}
      - {kind: submit, label: {en: Show results, zh: 查看结果}}

tables:
  undoable:
    - {en: Added to your cart, zh: 已加入购物车}

  dispatch:
    - {en: Any time, zh: 不限}
    - {en: Within a day, zh: 24小时内}
    - {en: Within a week, zh: 一周内}

  site_names:
    - {en: "{brand}", zh: "{brand}优选"}
    - {en: "{who} & {brand}", zh: "{who}记百货"}
    - {en: Haldenby, zh: 禾邸生活}
    - {en: MarloMart, zh: 麦洛商城}
    - {en: Ostrel Supply, zh: 欧仕得}
    - {en: kinhaus, zh: 亲屋严选}
    - {en: "{brand} Outlet", zh: "{brand}折扣店"}
    - {en: Dunmarrow, zh: 敦茂百货}

  taglines:
    - {en: Free delivery on your first order, zh: 新用户首单包邮}
    - {en: "Order by 15:00 for dispatch today", zh: "15:00前下单，当天发货"}
    - {en: Members earn double points this week, zh: 本周会员双倍积分}

  guest_actions: [sign_in, sign_up]

  departments:
    - {name: {en: Clothing, zh: 服装}, key: wear}
    - {name: {en: Electronics, zh: 数码电器}, key: tech}
    - {name: {en: Beauty, zh: 美妆个护}, key: care}
    - {name: {en: Home and office, zh: 家居办公}, key: home}
    - {name: {en: Garden and outdoors, zh: 园艺户外}, key: play}

  orders:
    - {en: Featured, zh: 综合排序}
    - {en: Newest first, zh: 最新上架}
    - {en: Most popular, zh: 人气最高}
    - {en: Best match, zh: 最相关}

  offers:
    - {en: Free shipping, zh: 包邮}
    - {en: On sale, zh: 促销中}
    - {en: Members only, zh: 会员专享}
    - {en: Next-day delivery, zh: 次日达}
    - {en: Easy returns, zh: 无忧退换}
    - {en: Eco-friendly, zh: 环保材质}
    - {en: Bundle deals, zh: 组合优惠}
    - {en: Store pickup, zh: 门店自提}

  conditions:
    - {en: New, zh: 全新}
    - {en: Open box, zh: 已拆封}
    - {en: Refurbished, zh: 官方翻新}

  promises:
    - {en: Ships in two days, zh: 两天内发货}
    - {en: Free returns for 30 days, zh: 30天免费退货}
    - {en: Two-year warranty, zh: 两年质保}
    - {en: Sold by our partner, zh: 合作商家销售}
    - {en: Arrives by Friday, zh: 周五前送达}

  banners:
    - heading: {en: Spring refresh, zh: 春季焕新}
      note: {en: Up to 30% off this week's picks., zh: 本周精选低至七折。}
    - heading: {en: Members' week, zh: 会员周}
      note: {en: Double points on every order until Sunday., zh: 周日前下单享双倍积分。}
    - heading: {en: Newly in stock, zh: 新品到店}
      note: {en: "Fresh favorites, chosen by our buyers.", zh: 买手精选，抢先入手。}
    - heading: {en: Last chance, zh: 最后机会}
      note: {en: End-of-season prices while stock lasts., zh: 季末特价，售完即止。}
