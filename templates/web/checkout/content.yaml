layouts: [bag, one_page, steps, review]
is_consumer: true

effects:
  more:
    icon: plus
    label: {en: Increase, zh: 增加}
    intents:
      en: ["Increase the quantity of {item}", "Order one more of {item}"]
      zh: ["增加{item}的数量", "多买一件{item}"]
  fewer:
    icon: minus
    label: {en: Decrease, zh: 减少}
    intents:
      en: ["Decrease the quantity of {item}", "Reduce the quantity of {item}"]
      zh: ["减少{item}的数量", "少买一件{item}"]
  remove:
    icon: trash
    label: {en: Remove, zh: 删除}
    intents:
      en: ["Remove {item} from my cart", "Delete {item} from the order"]
      zh: ["把{item}从购物车删除", "删除商品{item}"]
  later:
    icon: bookmark
    label: {en: Save for later, zh: 以后再买}
    intents:
      en: ["Save {item} for later", "Move {item} to my saved items"]
      zh: ["把{item}留到以后再买", "把{item}先存着，以后再买"]
  add_extra:
    icon: shopping-cart
    label: {en: Add to order, zh: 加购}
    intents:
      en: ["Add {item} to my order", "Add {item} to my order too"]
      zh: ["加购{item}", "把{item}也加进订单"]
  coupon:
    icon: tag
    label: {en: Promo code, zh: 优惠码}
    intents:
      en: [Enter a promo code, Type in my discount code]
      zh: [输入优惠码, 填写优惠码]
  wrap:
    icon: gift
    label: {en: Gift wrap, zh: 礼品包装}
    intents:
      en: [Change the gift wrap option, Choose whether to gift wrap the order]
      zh: [选一下要不要礼品包装, 修改礼品包装选项]
  proceed:
    icon: arrow-right
    label: {en: Check out, zh: 去结算}
    intents:
      en: [Proceed to checkout, Continue to payment]
      zh: [去结算, 开始结算]
  place:
    icon: lock
    label: {en: Place order, zh: 提交订单}
    intents:
      en: [Place the order, Confirm my purchase]
      zh: [提交订单, 确认下单]
  locate:
    icon: locate-fixed
    label: {en: Use my location, zh: 使用当前定位}
    intents:
      en: [Use my current location, Fill in the address from my location]
      zh: [使用当前定位, 按当前位置填写地址]
  edit_address:
    icon: pencil
    label: {en: Change address, zh: 修改地址}
    intents:
      en: [Change the shipping address, Ship to a different address]
      zh: [修改收货地址, 换个收货地址]
  phone:
    icon: phone
    label: {en: Phone, zh: 手机号}
    intents:
      en: [Enter my phone number, Fill in a contact number]
      zh: [填写手机号, 输入联系电话]
  cvc:
    icon: credit-card
    label: {en: Security code, zh: 安全码}
    intents:
      en: [Enter the card's security code, Type in my CVV]
      zh: [输入安全码, 填写银行卡背面的安全码]
  courier_note:
    icon: message-circle
    label: {en: Delivery instructions, zh: 配送备注}
    intents:
      en: [Add delivery instructions, Leave a note for the courier]
      zh: [填写配送备注, 给快递员留言]
  keep_shopping:
    icon: arrow-left
    label: {en: Keep shopping, zh: 继续购物}
    intents:
      en: [Continue shopping, Go back to shopping]
      zh: [继续购物, 回去再逛逛]
  empty:
    icon: x
    label: {en: Empty bag, zh: 清空购物车}
    intents:
      en: [Empty my cart, Remove everything from the bag]
      zh: [清空购物车, 把购物车全部清空]
  print:
    icon: printer
    label: {en: Print, zh: 打印}
    intents:
      en: [Print this order, Print the order details]
      zh: [打印订单, 把订单打印出来]
  share:
    icon: share-2
    label: {en: Share, zh: 分享}
    intents:
      en: [Share my cart, Send this cart to a friend]
      zh: [分享购物清单, 把购物车分享给朋友]
  track:
    icon: truck
    label: {en: Track a parcel, zh: 物流查询}
    intents:
      en: [Track my parcel, Track an earlier order]
      zh: [查询物流, 查查包裹到哪了]
  stores:
    icon: map-pin
    label: {en: Our stores, zh: 线下门店}
    intents:
      en: [Find a store, See the store locations]
      zh: [查看线下门店, 找实体店地址]

nav:
  - {label: {en: Shop, zh: 全部商品}, icon: house, effect: keep_shopping}
  - {label: {en: New in, zh: 新品}, icon: zap}
  - {label: {en: Sale, zh: 特惠}, icon: tag}
  - {label: {en: Rewards, zh: 积分}, icon: trophy}
  - {label: {en: Returns, zh: 退换货}, icon: undo-2}
  - {label: {en: Track a parcel, zh: 物流查询}, icon: truck, effect: track}
  - {label: {en: Our stores, zh: 线下门店}, icon: map-pin, effect: stores}
  - {label: {en: Journal, zh: 专栏}, icon: book-open}
  - {label: {en: Bag, zh: 购物车}, icon: shopping-bag}

actions: [help, language, notifications, messages]

menu: [profile, settings, privacy, language, feedback, help, sign_out]

toasts:
  - {en: Quantity updated, zh: 数量已更新}
  - {en: Delivery method changed, zh: 配送方式已更改}

dialogs:
  - heading: {en: Invoice details, zh: 发票信息}
    controls:
      - kind: radios
        label: {en: Issued to, zh: 抬头类型}
        options: [{en: A person, zh: 个人}, {en: A company, zh: 单位}]
      - {kind: field, label: {en: Name on invoice, zh: 发票抬头}}
      - {kind: field, label: {en: Tax ID, zh: 税号}}
      - {kind: checks, label: {en: Send by, zh: 接收方式}, options: [{en: Email, zh: 电子邮件}, {en: Post, zh: 邮寄}]}
      - {kind: submit, label: {en: Save details, zh: 保存}}
  - heading: {en: If something sells out, zh: 缺货处理}
    controls:
      - kind: radios
        label: {en: We should, zh: 处理方式}
        options: [{en: Substitute, zh: 换同类商品}, {en: Refund, zh: 退款}, {en: Wait, zh: 等待补货}]
      - kind: checks
        label: {en: Ask me by, zh: 通知方式}
        options: [{en: Text message, zh: 短信}, {en: Email, zh: 邮件}, {en: App alert, zh: 应用推送}]
      - {kind: switch, label: {en: Use for future orders, zh: 以后都这样处理}}
      - {kind: submit, label: {en: Save choice, zh: 保存选择}}

drawers:
  - heading: {en: Choose a time slot, zh: 预约送达时间}
    controls:
      - kind: chips
        label: {en: Day, zh: 日期}
        options: [{en: Monday, zh: 周一}, {en: Wednesday, zh: 周三}, {en: Friday, zh: 周五}]
      - kind: radios
        label: {en: Time, zh: 时段}
        options: [{en: Morning, zh: 上午}, {en: Afternoon, zh: 下午}, {en: Evening, zh: 晚上}]
      - {kind: switch, label: {en: Remind me an hour before, zh: 提前一小时提醒}}
      - kind: select
        label: {en: If nobody is in, zh: 无人签收时}
        options: [{en: Try again, zh: 改日再送}, {en: Leave at the door, zh: 放在门口}]
      - {kind: submit, label: {en: Reserve slot, zh: 预约}}

tables:
  undoable:
    - {en: One item was removed, zh: 已移除一件商品}

  site_names:
    - {en: "{brand}", zh: "{brand}优选"}
    - {en: "{who} & {brand}", zh: "{who}记百货"}
    - {en: Haldenby, zh: 禾邸生活}
    - {en: MarloMart, zh: 麦洛商城}
    - {en: Ostrel Supply, zh: 欧仕得}
    - {en: kinhaus, zh: 亲屋严选}
    - {en: "{brand} Outlet", zh: "{brand}折扣店"}
    - {en: Dunmarrow, zh: 敦茂百货}

  couriers:
    - {name: {en: Standard, zh: 标准快递}, days: {en: 5, zh: 3}, fee: {en: 4.99, zh: 10}}
    - {name: {en: Economy, zh: 经济快递}, days: {en: 9, zh: 7}, fee: {en: 2.49, zh: 5}}
    - {name: {en: Express, zh: 特快专递}, days: {en: 2, zh: 1}, fee: {en: 13.99, zh: 23}}
    - {name: {en: Parcel locker, zh: 快递柜自取}, days: {en: 6, zh: 4}, fee: {en: 3.49, zh: 8}}
    - {name: {en: Priority mail, zh: 优先配送}, days: {en: 3, zh: 2}, fee: {en: 9.5, zh: 18}}
    - {name: {en: Low-carbon, zh: 低碳配送}, days: {en: 7, zh: 5}, fee: {en: 2.99, zh: 6}}

  tenders:
    - {en: E-wallet, zh: 扫码支付}
    - {en: Bank transfer, zh: 余额支付}
    - {en: On delivery, zh: 货到付款}
    - {en: Installments, zh: 分期}

  notes:
    - {en: In stock, zh: 现货}
    - {en: Ships from our warehouse, zh: 自营仓发货}
    - {en: Limit of ten per customer, zh: 每人限购十件}
    - {en: Earns double points, zh: 可享双倍积分}
    - {en: Only a few left, zh: 库存不多}
