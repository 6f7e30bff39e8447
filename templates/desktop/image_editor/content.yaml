layouts: [classic, darkroom, ribbon]

effects:
  marquee:
    icon: square-dashed
    label: {en: Marquee, zh: 选框}
    intents:
      en: [Select a rectangular area, Use the marquee tool]
      zh: [框选一块矩形区域, 切换到选框工具]
  lasso:
    icon: lasso
    label: {en: Lasso, zh: 套索}
    intents:
      en: [Use the lasso tool, Make a freehand selection]
      zh: [切换到套索工具, 用套索圈出选区]
  wand:
    icon: wand-sparkles
    label: {en: Magic wand, zh: 魔棒}
    intents:
      en: [Use the magic wand, Select an area by color]
      zh: [切换到魔棒工具, 按颜色选取区域]
  brush:
    icon: brush
    label: {en: Brush, zh: 画笔}
    intents:
      en: [Paint with the brush, Switch to the brush tool]
      zh: [用画笔涂画, 切换到画笔工具]
  airbrush:
    icon: spray-can
    label: {en: Airbrush, zh: 喷枪}
    intents:
      en: [Use the airbrush, Switch to the airbrush]
      zh: [使用喷枪, 用喷枪上色]
  erase:
    icon: eraser
    label: {en: Eraser, zh: 橡皮擦}
    intents:
      en: [Use the eraser, Erase part of the image]
      zh: [使用橡皮擦, 擦掉一部分画面]
  sample:
    icon: pipette
    label: {en: Eyedropper, zh: 吸管}
    intents:
      en: [Pick a color from the image, Use the eyedropper]
      zh: [从画面里取色, 切换到吸管工具]
  clone:
    icon: stamp
    label: {en: Clone stamp, zh: 仿制图章}
    intents:
      en: [Use the clone stamp, Clone part of the photo]
      zh: [用仿制图章修图, 切换到仿制图章工具]
  heal:
    icon: bandage
    label: {en: Heal, zh: 修复}
    intents:
      en: [Remove a blemish, Use the healing tool]
      zh: [修掉照片上的瑕疵, 切换到修复工具]
  blur:
    icon: droplet
    label: {en: Blur, zh: 模糊}
    intents:
      en: [Blur part of the image, Use the blur tool]
      zh: [把局部变模糊, 切换到模糊工具]
  brighten:
    icon: sun
    label: {en: Brightness, zh: 亮度}
    intents:
      en: [Adjust the brightness, Brighten the photo]
      zh: [调整亮度, 把照片调亮]
  contrast:
    icon: contrast
    label: {en: Contrast, zh: 对比度}
    intents:
      en: [Adjust the contrast, Increase the contrast]
      zh: [调整对比度, 提高照片的对比度]
  hues:
    icon: palette
    label: {en: Hue, zh: 色相}
    intents:
      en: [Adjust the hue, Change the hue of the photo]
      zh: [调整色相, 改变照片的色相]
  mix:
    icon: blend
    label: {en: Blend mode, zh: 混合模式}
    intents:
      en: [Change the blend mode, Set this layer to multiply]
      zh: [更改混合模式, 把图层设为正片叠底]

tools:
  - {name: {en: Select, zh: 选择}, effects: [move, marquee, lasso, wand, crop, pan, sample]}
  - name: {en: Paint, zh: 绘画}
    effects: [brush, airbrush, erase, fill, clone, heal, blur, pen, text_tool, rectangle, ellipse, line]
  - {name: {en: File, zh: 文件}, effects: [new_file, open_file, save, print, share]}
  - {name: {en: Edit, zh: 编辑}, effects: [undo, redo, cut, copy, paste]}
  - {name: {en: Transform, zh: 变换}, effects: [scale, turn_left, turn_right, flip_across, flip_down]}
  - {name: {en: Adjust, zh: 调整}, effects: [brighten, contrast, hues, mix]}
  - {name: {en: Align, zh: 对齐}, effects: [edges_left, edges_right, edges_top, edges_bottom]}
  - {name: {en: View, zh: 视图}, effects: [grid, rulers, snap]}

menus:
  - name: {en: File, zh: 文件}
    entries: [new_file, open_file, {en: Recent, zh: 最近使用}, "-", save, {en: Export as, zh: 导出为}, "-", print]
  - name: {en: Edit, zh: 编辑}
    entries: [undo, redo, "-", cut, copy, paste, "-", {en: Purge cache, zh: 清理缓存}, {en: Macros, zh: 宏}]
  - name: {en: Image, zh: 图像}
    entries:
      - {en: Mode, zh: 模式}
      - {en: Canvas size…, zh: 画布大小…}
      - "-"
      - brighten
      - contrast
      - hues
      - "-"
      - turn_right
      - flip_across
  - name: {en: Layer, zh: 图层}
    entries:
      - new_layer
      - delete_layer
      - {en: Merge down, zh: 向下合并}
      - {en: Flatten, zh: 拼合图像}
      - "-"
      - {en: Mask, zh: 蒙版}
  - name: {en: Selection, zh: 选区}
    entries:
      - {en: Everything, zh: 全选}
      - {en: Nothing, zh: 取消选择}
      - {en: Invert, zh: 反选}
      - "-"
      - {en: Modify, zh: 修改}
  - name: {en: Filters, zh: 滤镜}
    entries:
      - {en: Repeat last, zh: 重复上次}
      - "-"
      - {en: Distort, zh: 扭曲}
      - {en: Sharpen…, zh: 锐化…}
      - {en: Add noise…, zh: 添加杂色…}
      - {en: Pixelate…, zh: 像素化…}

submenus:
  - name: {en: Recent, zh: 最近使用}
    entries:
      - {en: Today, zh: 今天}
      - {en: Yesterday, zh: 昨天}
      - {en: Last week, zh: 上周}
      - "-"
      - {en: Forget history, zh: 清空记录}
  - {name: {en: Export as, zh: 导出为}, entries: [PNG, JPEG, TIFF, WebP, "-", {en: Other format…, zh: 其他格式…}]}
  - name: {en: Mode, zh: 模式}
    entries: [RGB, {en: Grayscale, zh: 灰度}, {en: Indexed, zh: 索引颜色}, {en: Duotone, zh: 双色调}]
  - name: {en: Mask, zh: 蒙版}
    entries: [{en: Reveal all, zh: 显示全部}, {en: Conceal all, zh: 隐藏全部}, {en: From selection, zh: 来自选区}]
  - name: {en: Modify, zh: 修改}
    entries: [{en: Grow…, zh: 扩展…}, {en: Shrink…, zh: 收缩…}, {en: Feather…, zh: 羽化…}, {en: Border…, zh: 边界…}]
  - name: {en: Distort, zh: 扭曲}
    entries: [{en: Ripple…, zh: 波纹…}, {en: Twirl…, zh: 旋涡…}, {en: Pinch…, zh: 挤压…}, {en: Lens…, zh: 镜头…}]
  - {name: {en: Macros, zh: 宏}, entries: [{en: Record macro, zh: 录制宏}, {en: Run macro…, zh: 运行宏…}]}
  - name: {en: Workspace, zh: 工作区}
    entries: [{en: Essentials, zh: 基本}, {en: Compact, zh: 紧凑}, {en: Reset workspace, zh: 重置工作区}]

context_menus:
  - entries:
      - cut
      - copy
      - paste
      - "-"
      - {en: Invert, zh: 反选}
      - {en: Modify, zh: 修改}
      - {en: Mask, zh: 蒙版}
      - "-"
      - scale
      - flip_across
      - flip_down

properties:
  - heading: {en: Tip, zh: 笔尖}
    controls:
      - {kind: number, label: {en: Diameter, zh: 直径}, low: 3, high: 300, unit: px}
      - {kind: slider, label: {en: Hardness, zh: 硬度}}
      - {kind: slider, label: {en: Flow, zh: 流量}}
      - {kind: check, label: {en: Use pressure, zh: 启用压感}}
  - heading: {en: Detail, zh: 细节}
    controls:
      - {kind: slider, label: {en: Sharpness, zh: 锐度}}
      - {kind: slider, label: {en: Noise removal, zh: 降噪}}
      - {kind: number, label: {en: Radius, zh: 半径}, low: 1, high: 9, unit: px}
  - heading: {en: Optics, zh: 光学}
    controls:
      - {kind: slider, label: {en: Distortion, zh: 畸变}}
      - {kind: check, label: {en: Remove fringes, zh: 去除色边}}
      - {kind: number, label: {en: Focal length, zh: 焦距}, options: [24, 35, 50, 85], unit: mm}
  - heading: {en: Output, zh: 输出}
    controls:
      - {kind: number, label: {en: Resolution, zh: 分辨率}, options: [300], unit: dpi}
      - kind: select
        label: {en: Resampling, zh: 重采样}
        options: [{en: Bicubic, zh: 两次立方}, {en: Bilinear, zh: 两次线性}, {en: Nearest, zh: 邻近}]
      - {kind: check, label: {en: Keep metadata, zh: 保留元数据}}

dialogs:
  - heading: {en: Canvas size, zh: 画布大小}
    controls:
      - {kind: field, label: {en: Width, zh: 宽度}}
      - {kind: field, label: {en: Height, zh: 高度}}
      - kind: select
        label: {en: Units, zh: 单位}
        options: [{en: Pixels, zh: 像素}, {en: Millimeters, zh: 毫米}, {en: Inches, zh: 英寸}]
      - kind: radios
        label: {en: New area, zh: 扩展区域}
        options: [{en: Transparent, zh: 透明}, {en: White, zh: 白色}, {en: Black, zh: 黑色}]
      - {kind: submit, label: {en: Apply, zh: 应用}}
  - heading: {en: Add noise, zh: 添加杂色}
    controls:
      - {kind: field, label: {en: Amount, zh: 数量}}
      - kind: radios
        label: {en: Distribution, zh: 分布}
        options: [{en: Uniform, zh: 平均}, {en: Gaussian, zh: 高斯}]
      - kind: checks
        label: {en: Options, zh: 选项}
        options: [{en: One color, zh: 单色}, {en: Live preview, zh: 实时预览}]
      - {kind: submit, label: {en: Apply, zh: 应用}}

toasts:
  - {en: Export finished, zh: 导出完成}
  - {en: Embedded color profile kept, zh: 已保留嵌入的色彩配置文件}

tables:
  program_names:
    - "Pixelmoth {year}"
    - {en: "Lumetta Photo {version}", zh: "Lumetta 修图 {version}"}
    - {en: "{brand} Retouch", zh: "{brand}修图 专业版"}
    - {en: "Tonewright {version} (64-bit)", zh: "Tonewright {version}（64位）"}

  status_notes:
    - 300 ppi
    - {en: "Doc: {n}.{m} MB", zh: "文档：{n}.{m} MB"}
    - {en: GPU on, zh: GPU 加速已开启}
    - "X: {n}4  Y: {m}16"
    - {en: "Scratch: {m}.2 GB", zh: "暂存盘：{m}.2 GB"}

  undoable:
    - {en: 2 layers merged, zh: 已合并2个图层}
    - {en: Preset applied, zh: 已应用预设}

  layers:
    - {key: sky, name: {en: Sky, zh: 天空}}
    - {key: sun, name: {en: Sun, zh: 太阳}}
    - {key: moon, name: {en: Moon, zh: 月亮}}
    - {key: clouds, name: {en: Clouds, zh: 云层}}
    - {key: peaks, name: {en: Far peaks, zh: 远山}}
    - {key: ridge, name: {en: Ridge, zh: 山脊}}
    - {key: slopes, name: {en: Near slopes, zh: 近坡}}
    - {key: meadow, name: {en: Foreground, zh: 前景}}
    - {key: trees, name: {en: Trees, zh: 树木}}
    - {key: sea, name: {en: Sea, zh: 海面}}
    - {key: ripples, name: {en: Ripples, zh: 波纹}}
    - {key: beach, name: {en: Beach, zh: 沙滩}}
    - {key: buildings, name: {en: Buildings, zh: 楼群}}
    - {key: lights, name: {en: Lit windows, zh: 窗灯}}
    - {key: wall, name: {en: Wall, zh: 墙面}}
    - {key: floor, name: {en: Floor, zh: 地板}}
    - {key: window, name: {en: Window pane, zh: 窗户}}
    - {key: curtain, name: {en: Curtain, zh: 窗帘}}
    - {key: painting, name: {en: Wall art, zh: 挂画}}
    - {key: headboard, name: {en: Headboard, zh: 床头板}}
    - {key: pillows, name: {en: Pillows, zh: 枕头}}
    - {key: blanket, name: {en: Blanket, zh: 被子}}

  # Layers that can be hidden and leave nothing hanging in the air.
  removable:
    - sun
    - moon
    - clouds
    - peaks
    - trees
    - ripples
    - beach
    - lights
    - curtain
    - painting
    - pillows

  adjustments:
    - {en: Shadows, zh: 阴影}
    - {en: Highlights, zh: 高光}
    - {en: Midtones, zh: 中间调}
    - {en: Color grade, zh: 调色}
    - {en: Warm tint, zh: 暖调}
    - {en: Cool tint, zh: 冷调}
    - {en: Soft glow, zh: 柔光}
    - {en: Haze removal, zh: 去雾}
    - {en: Matte finish, zh: 哑光}
    - {en: Split toning, zh: 分离色调}
    - {en: Black point, zh: 黑场}
    - {en: White point, zh: 白场}
    - {en: Vibrance, zh: 自然饱和度}
    - {en: Clarity, zh: 清晰度}
    - {en: Edge cleanup, zh: 修边}
    - {en: Retouching, zh: 修饰}
    - {en: Print proof, zh: 打样校色}

  pictures:
    - {name: {en: Valley view, zh: 山谷远眺}, scene: hills}
    - {name: {en: Highland trail, zh: 高原小径}, scene: hills}
    - {name: {en: Mountain pass, zh: 山口}, scene: hills}
    - {name: {en: Quiet bay, zh: 静谧海湾}, scene: coast}
    - {name: {en: Shoreline, zh: 海岸线}, scene: coast}
    - {name: {en: Low tide, zh: 退潮时分}, scene: coast}
    - {name: {en: Downtown, zh: 市中心}, scene: city}
    - {name: {en: Tower blocks, zh: 高楼之间}, scene: city}
    - {name: {en: City skyline, zh: 城市天际线}, scene: city}
    - {name: {en: Guest room, zh: 客房}, scene: room}
    - {name: {en: Bedroom mockup, zh: 卧室效果图}, scene: room}
    - {name: {en: Hotel suite, zh: 酒店套房}, scene: room}

  presets:
    - name: {en: Landscape, zh: 风光}
      children:
        - {en: Golden hour, zh: 黄金时刻}
        - {en: Alpine, zh: 高山}
        - {en: Overcast, zh: 阴天}
        - {en: Deep forest, zh: 密林}
        - {en: Seaside, zh: 海滨}
    - name: {en: Portrait, zh: 人像}
      children:
        - {en: Porcelain, zh: 瓷肌}
        - {en: Studio, zh: 影棚}
        - {en: Window light, zh: 窗光}
        - {en: Candle, zh: 烛光}
    - name: {en: Monochrome, zh: 黑白}
      children:
        - {en: Silver, zh: 银盐}
        - {en: Charcoal, zh: 炭黑}
        - {en: Sepia, zh: 棕褐}
        - {en: Infrared, zh: 红外}
        - {en: Newsprint, zh: 报纸}
    - name: {en: Vintage, zh: 复古}
      children:
        - {en: Faded, zh: 褪色}
        - {en: Instant, zh: 拍立得}
        - {en: Seventies, zh: 七十年代}
        - {en: Cross process, zh: 交叉冲印}
    - name: {en: Urban, zh: 城市}
      children:
        - {en: Neon, zh: 霓虹}
        - {en: Concrete, zh: 混凝土}
        - {en: Rainy street, zh: 雨街}
        - {en: Blue hour, zh: 蓝调时刻}
    - name: {en: Seasons, zh: 四季}
      children: [{en: Blossom, zh: 春花}, {en: Midsummer, zh: 盛夏}, {en: Harvest, zh: 秋收}, {en: Frost, zh: 寒霜}]
    - {name: {en: Food, zh: 美食}, children: [{en: Fresh, zh: 清新}, {en: Rustic, zh: 乡村}, {en: Bakery, zh: 烘焙}]}
