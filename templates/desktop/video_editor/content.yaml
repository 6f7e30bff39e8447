layouts: [editing, timeline, effects]

effects:
  razor:
    icon: scissors
    label: {en: Split, zh: 分割}
    intents:
      en: [Split the clip, Split the clip at the playhead]
      zh: [分割片段, 在播放头处把片段切开]
  drop_clip:
    icon: trash
    label: {en: Delete, zh: 删除}
    intents:
      en: [Delete the selected clip, Remove this clip from the timeline]
      zh: [删除选中的片段, 把这个片段从时间线上删掉]
  marker:
    icon: flag
    label: {en: Marker, zh: 标记}
    intents:
      en: [Add a marker, Drop a marker at the playhead]
      zh: [添加标记, 在播放头处打个标记]
  keyframe:
    icon: diamond
    label: {en: Keyframe, zh: 关键帧}
    intents:
      en: [Add a keyframe, Set a keyframe here]
      zh: [添加关键帧, 在这里打个关键帧]
  dissolve:
    icon: blend
    label: {en: Transition, zh: 转场}
    intents:
      en: [Add a transition, Add a cross-dissolve]
      zh: [添加转场, 给两个镜头之间加转场]
  speed:
    icon: gauge
    label: {en: Speed, zh: 速度}
    intents:
      en: [Change the clip speed, Put this clip in slow motion]
      zh: [调整片段速度, 把这个片段改成慢动作]
  detach:
    icon: unlink
    label: {en: Unlink, zh: 取消链接}
    intents:
      en: [Unlink the audio from the video, Detach the audio]
      zh: [取消音视频链接, 把声音和画面分开]
  subtitles:
    icon: captions
    label: {en: Subtitles, zh: 字幕}
    intents:
      en: [Add subtitles, Add captions to the video]
      zh: [添加字幕, 给视频加字幕]
  voice:
    icon: mic
    label: {en: Voice-over, zh: 配音}
    intents:
      en: [Record a voice-over, Add a voice-over]
      zh: [录制配音, 给视频配音]
  grade:
    icon: palette
    label: {en: Color grade, zh: 调色}
    intents:
      en: [Color grade the clip, Correct the clip's colors]
      zh: [给片段调色, 调整镜头的色调]
  denoise:
    icon: audio-waveform
    label: {en: Audio cleanup, zh: 音频处理}
    intents:
      en: [Clean up the audio, Remove the background noise]
      zh: [给音频降噪, 去掉声音里的杂音]
  import:
    icon: folder-plus
    label: {en: Import, zh: 导入}
    intents:
      en: [Import footage, Import media into the project]
      zh: [导入素材, 往项目里导入视频]
  render:
    icon: upload
    label: {en: Export, zh: 导出}
    intents:
      en: [Export the video, Render the final video]
      zh: [导出视频, 导出成片]
  play:
    icon: play
    label: {en: Play, zh: 播放}
    intents:
      en: [Play the preview, Start playback]
      zh: [播放预览, 开始播放]
  rewind:
    icon: rewind
    label: {en: Rewind, zh: 快退}
    intents:
      en: [Rewind the preview, Rewind the video]
      zh: [快退, 把预览快退一段]
  hurry:
    icon: fast-forward
    label: {en: Fast forward, zh: 快进}
    intents:
      en: [Fast-forward the preview, Fast-forward the video]
      zh: [快进, 把预览快进一段]
  to_start:
    icon: skip-back
    label: {en: Go to start, zh: 跳到开头}
    intents:
      en: [Jump to the start, Go to the first frame]
      zh: [跳到开头, 回到第一帧]
  to_end:
    icon: skip-forward
    label: {en: Go to end, zh: 跳到结尾}
    intents:
      en: [Jump to the end, Go to the last frame]
      zh: [跳到结尾, 跳到最后一帧]
  loop:
    icon: repeat
    label: {en: Loop, zh: 循环}
    intents:
      en: [Loop the playback, Play the preview on a loop]
      zh: [循环播放, 让预览循环播放]
  still:
    icon: camera
    label: {en: Snapshot, zh: 截帧}
    intents:
      en: [Take a snapshot of this frame, Save this frame as an image]
      zh: [截取当前帧, 把这一帧存成图片]
  cinema:
    icon: maximize
    label: {en: Full-screen preview, zh: 全屏预览}
    intents:
      en: [Preview in full screen, Make the preview full screen]
      zh: [全屏预览, 把预览切到全屏]
  mute:
    icon: volume-2
    label: {en: Mute, zh: 静音}
    intents:
      en: ["Mute the {item} track", "Mute {item}"]
      zh: ["把{item}轨道静音", "将{item}静音"]
  solo:
    icon: headphones
    label: {en: Solo, zh: 独奏}
    intents:
      en: ["Solo the {item} track", "Solo {item}"]
      zh: ["独奏{item}轨道", "只听{item}这条轨道"]
  blank:
    icon: eye
    label: {en: Visibility, zh: 可见性}
    intents:
      en: ["Hide the {item} track", "Hide {item} in the preview"]
      zh: ["隐藏{item}轨道", "隐藏{item}轨道的画面"]

launchers: [start_mail, start_calendar, start_calculator, start_browser, start_maps, start_store]

tools:
  - {name: {en: Tools, zh: 工具}, effects: [pointer, pan, razor]}
  - {name: {en: Clips, zh: 片段}, effects: [copy, paste, drop_clip, detach]}
  - {name: {en: Timing, zh: 时间}, effects: [marker, keyframe, speed, snap]}
  - {name: {en: Picture, zh: 画面}, effects: [crop, scale, turn_right, flip_across, grade, dissolve]}
  - {name: {en: Words, zh: 文字}, effects: [text_tool, subtitles]}
  - {name: {en: Sound, zh: 声音}, effects: [voice, denoise]}

menus:
  - name: {en: File, zh: 文件}
    entries:
      - new_file
      - open_file
      - {en: Recent, zh: 最近使用}
      - "-"
      - save
      - import
      - render
      - "-"
      - {en: Project settings…, zh: 项目设置…}
  - name: {en: Edit, zh: 编辑}
    entries: [undo, redo, "-", copy, paste, drop_clip, "-", {en: Close gaps, zh: 闭合间隙}, {en: Macros, zh: 宏}]
  - name: {en: Clip, zh: 片段}
    entries: [razor, speed, detach, "-", {en: Nudge, zh: 微移}, {en: Nest…, zh: 嵌套…}, {en: Freeze frame, zh: 定格}]
  - name: {en: Sequence, zh: 序列}
    entries: [{en: Add track, zh: 添加轨道}, {en: Remove empty tracks, zh: 删除空轨道}, "-", marker, snap]
  - {name: {en: Preview, zh: 预览}, entries: [{en: Quality, zh: 画质}, {en: Safe margins, zh: 安全边距}, loop, cinema]}

submenus:
  - name: {en: Recent, zh: 最近使用}
    entries:
      - {en: Today, zh: 今天}
      - {en: Yesterday, zh: 昨天}
      - {en: Last week, zh: 上周}
      - "-"
      - {en: Forget history, zh: 清空记录}
  - name: {en: Nudge, zh: 微移}
    entries:
      - {en: One frame earlier, zh: 提前一帧}
      - {en: One frame later, zh: 推后一帧}
      - {en: One second earlier, zh: 提前一秒}
      - {en: One second later, zh: 推后一秒}
  - name: {en: Add track, zh: 添加轨道}
    entries: [{en: For pictures, zh: 视频轨}, {en: For sound, zh: 音频轨}, {en: Submix, zh: 子混合}]
  - name: {en: Quality, zh: 画质}
    entries:
      - {en: Full, zh: 完整}
      - {en: Half, zh: 二分之一}
      - {en: Quarter, zh: 四分之一}
      - "-"
      - {en: Use proxies, zh: 使用代理}
  - {name: {en: Macros, zh: 宏}, entries: [{en: Record macro, zh: 录制宏}, {en: Run macro…, zh: 运行宏…}]}
  - name: {en: Workspace, zh: 工作区}
    entries: [{en: Essentials, zh: 基本}, {en: Compact, zh: 紧凑}, {en: Reset workspace, zh: 重置工作区}]

context_menus:
  - entries:
      - copy
      - paste
      - drop_clip
      - "-"
      - razor
      - speed
      - detach
      - "-"
      - {en: Nudge, zh: 微移}
      - {en: Nest…, zh: 嵌套…}
      - {en: Reveal in bin, zh: 在素材箱中显示}

properties:
  - heading: {en: Compositing, zh: 合成}
    controls:
      - {kind: slider, label: {en: Opacity, zh: 不透明度}, options: [100]}
      - {kind: select, label: {en: Mode, zh: 模式}, options: [{en: Normal, zh: 正常}]}
      - {kind: check, label: {en: Motion blur, zh: 运动模糊}}
  - heading: {en: Anchor, zh: 锚点}
    controls:
      - {kind: number, label: {en: Across, zh: 水平}, options: [960], unit: px}
      - {kind: number, label: {en: Down, zh: 垂直}, options: [540], unit: px}
  - heading: {en: Levels, zh: 电平}
    controls:
      - {kind: number, label: {en: Gain, zh: 增益}, options: [0, 0, -3, -6], unit: dB}
      - {kind: slider, label: {en: Balance, zh: 声像}, options: [50]}
      - {kind: check, label: {en: Keep pitch, zh: 保持音调}}
  - heading: {en: Decoding, zh: 解码}
    controls:
      - kind: select
        label: {en: Field order, zh: 场序}
        options: [{en: Progressive, zh: 逐行}, {en: Upper first, zh: 高场优先}]
      - {kind: check, label: {en: Use hardware, zh: 硬件加速}}

dialogs:
  - heading: {en: Project settings, zh: 项目设置}
    controls:
      - {kind: select, label: {en: Frame size, zh: 画面尺寸}, options: [1280 x 720, 2048 x 1080, 1080 x 1920]}
      - {kind: radios, label: {en: Frames a second, zh: 每秒帧数}, options: [24, 25, 50]}
      - kind: checks
        label: {en: While editing, zh: 编辑时}
        options: [{en: Make proxies, zh: 生成代理}, {en: Keep backups, zh: 保留备份}]
      - {kind: submit, label: {en: Apply, zh: 应用}}
  - heading: {en: Missing media, zh: 媒体缺失}
    controls:
      - kind: text
        label: {en: Two files are no longer where the project expects them., zh: 有两个文件已不在项目记录的位置。}
      - {kind: field, label: {en: Look in, zh: 查找位置}}
      - kind: checks
        label: {en: Match by, zh: 匹配依据}
        options: [{en: File name, zh: 文件名}, {en: Timecode, zh: 时间码}, {en: Reel, zh: 卷名}]
      - {kind: submit, label: {en: Relink, zh: 重新链接}}

toasts:
  - {en: Proxies are ready for 12 clips, zh: 12个片段的代理已生成}
  - {en: Render finished, zh: 渲染完成}

tables:
  program_names:
    - {en: "Cutmere {year}", zh: "剪泊 {year}"}
    - {en: "{brand} Edit Pro", zh: "{brand}剪辑 专业版"}
    - "Splicewright {version}"
    - {en: FrameHeron Studio, zh: 鹭帧 Studio}

  status_notes:
    - Rec. 709
    - {en: 48 kHz stereo, zh: 48 kHz 立体声}
    - {en: Proxies on, zh: 代理已开启}
    - {en: "Cache {n} GB", zh: "缓存 {n} GB"}
    - {en: "Dropped frames: 0", zh: 丢帧：0}

  undoable:
    - {en: Gap closed, zh: 已删除空隙}
    - {en: 3 clips moved, zh: 已移动3个片段}

  picture_lanes:
    - {en: Main story, zh: 主线}
    - {en: Cutaways, zh: 空镜}
    - {en: Second camera, zh: 二号机}
    - {en: Overlays, zh: 叠加层}
    - {en: Lower thirds, zh: 人名条}
    - {en: Graphics, zh: 图形}
    - {en: Adjustments, zh: 调整层}
    - {en: Watermark, zh: 水印}
    - {en: Credits, zh: 片尾}

  sound_lanes:
    - {en: Dialogue, zh: 对白}
    - {en: Narration, zh: 旁白}
    - {en: Score, zh: 配乐}
    - {en: Ambience, zh: 环境声}
    - {en: Foley, zh: 拟音}
    - {en: Stingers, zh: 音效}
    - {en: Room tone, zh: 底噪}
    - {en: Guide mix, zh: 参考混音}

  shots:
    - {en: Sunrise, zh: 日出}
    - {en: Arrival, zh: 抵达}
    - {en: Street view, zh: 街景}
    - {en: Interview, zh: 采访}
    - {en: Crowd, zh: 人群}
    - {en: Drone pass, zh: 航拍}
    - {en: Close-up, zh: 特写}
    - {en: Workshop, zh: 车间}
    - {en: Lunch, zh: 午餐}
    - {en: Walk in, zh: 入场}
    - {en: Hands, zh: 手部}
    - {en: Old photos, zh: 老照片}
    - {en: Skyline, zh: 天际线}
    - {en: Applause, zh: 鼓掌}
    - {en: Rain, zh: 雨景}
    - {en: Sunset, zh: 日落}
    - {en: Doorway, zh: 门口}
    - {en: Kitchen, zh: 厨房}
    - {en: Traffic, zh: 车流}
    - {en: Farewell, zh: 告别}
    - {en: Time-lapse, zh: 延时}
    - {en: Reaction, zh: 反应}
    - {en: Wide shot, zh: 全景}
    - {en: Signpost, zh: 路牌}
    - {en: Bridge, zh: 桥上}
    - {en: Night sky, zh: 夜空}

  # What a lane holds, unless it is shots.
  clips:
    - lane: {en: Overlays, zh: 叠加层}
      clips:
        - {en: Light leak, zh: 漏光}
        - {en: Dust, zh: 浮尘}
        - {en: Lens flare, zh: 镜头光晕}
        - {en: Film burn, zh: 胶片灼烧}
        - {en: Bokeh, zh: 光斑}
        - {en: Smoke, zh: 烟雾}
        - {en: Sparkle, zh: 闪光}
    - lane: {en: Lower thirds, zh: 人名条}
      clips:
        - {en: Host name, zh: 主持人名}
        - {en: Guest name, zh: 嘉宾名}
        - {en: Job title, zh: 职务}
        - {en: Place name, zh: 地名}
        - {en: Organizer, zh: 主办方}
        - {en: Volunteer, zh: 志愿者}
        - {en: Hashtag, zh: 话题}
    - lane: {en: Graphics, zh: 图形}
      clips:
        - {en: Route map, zh: 路线图}
        - {en: Key figures, zh: 关键数字}
        - {en: Quote card, zh: 引言卡}
        - {en: Chapter card, zh: 章节卡}
        - {en: Pointer, zh: 指示箭头}
        - {en: Bar graph, zh: 柱状图}
        - {en: Checklist, zh: 清单}
    - lane: {en: Adjustments, zh: 调整层}
      clips:
        - {en: Warm look, zh: 暖色调}
        - {en: Cool look, zh: 冷色调}
        - {en: Day for night, zh: 日拍夜}
        - {en: Soft focus, zh: 柔焦}
        - {en: Letterbox, zh: 遮幅}
        - {en: Faded look, zh: 褪色}
        - {en: Grain, zh: 颗粒}
    - lane: {en: Watermark, zh: 水印}
      clips:
        - {en: Station mark, zh: 台标}
        - {en: Draft stamp, zh: 样片标记}
        - {en: Sponsor, zh: 赞助商}
        - {en: Copyright, zh: 版权声明}
        - {en: Web address, zh: 网址}
        - {en: Review copy, zh: 审片版}
    - lane: {en: Credits, zh: 片尾}
      clips:
        - {en: Director, zh: 导演}
        - {en: Cast, zh: 演员表}
        - {en: Crew, zh: 工作人员}
        - {en: Music by, zh: 音乐署名}
        - {en: Thanks, zh: 鸣谢}
        - {en: Locations, zh: 取景地}
        - {en: End card, zh: 结束卡}
    - lane: {en: Dialogue, zh: 对白}
      clips:
        - {en: Host intro, zh: 主持人开场}
        - {en: Guest answer, zh: 嘉宾回答}
        - {en: Follow-up, zh: 追问}
        - {en: Small talk, zh: 闲聊}
        - {en: Sign-off, zh: 结束语}
    - lane: {en: Narration, zh: 旁白}
      clips:
        - {en: Prologue, zh: 引子}
        - {en: History, zh: 来历}
        - {en: Turning point, zh: 转折}
        - {en: Summing up, zh: 总结}
        - {en: Epilogue, zh: 尾声}
    - lane: {en: Score, zh: 配乐}
      clips:
        - {en: Piano theme, zh: 钢琴主题}
        - {en: Strings, zh: 弦乐}
        - {en: Guitar outro, zh: 吉他尾奏}
        - {en: Flute solo, zh: 长笛独奏}
        - {en: Slow build, zh: 渐强段}
    - lane: {en: Ambience, zh: 环境声}
      clips:
        - {en: Birdsong, zh: 鸟鸣}
        - {en: Waves, zh: 海浪}
        - {en: Cafe murmur, zh: 咖啡馆人声}
        - {en: Wind, zh: 风声}
        - {en: Crickets, zh: 虫鸣}
    - lane: {en: Foley, zh: 拟音}
      clips:
        - {en: Footsteps, zh: 脚步声}
        - {en: Door slam, zh: 关门声}
        - {en: Engine, zh: 引擎声}
        - {en: Keys jingle, zh: 钥匙声}
        - {en: Paper rustle, zh: 翻纸声}
    - lane: {en: Stingers, zh: 音效}
      clips:
        - {en: Drum roll, zh: 鼓点}
        - {en: Whoosh, zh: 呼啸}
        - {en: Chime, zh: 铃音}
        - {en: Riser, zh: 上扬音}
        - {en: Low boom, zh: 低频重击}
    - lane: {en: Room tone, zh: 底噪}
      clips:
        - {en: Hall hum, zh: 大厅底噪}
        - {en: Office air, zh: 办公室底噪}
        - {en: Stairwell, zh: 楼梯间底噪}
        - {en: Car interior, zh: 车内底噪}
        - {en: Studio air, zh: 棚内底噪}
    - lane: {en: Guide mix, zh: 参考混音}
      clips:
        - {en: Rough mix, zh: 粗混}
        - {en: Temp track, zh: 临时音轨}
        - {en: Scratch voice, zh: 临时配音}
        - {en: Click track, zh: 节拍轨}
        - {en: Camera audio, zh: 机内声}

  library:
    - name: {en: Stylize, zh: 风格化}
      children:
        - {en: Glow, zh: 辉光}
        - {en: Mosaic, zh: 马赛克}
        - {en: Posterize, zh: 色调分离}
        - {en: Old film, zh: 老电影}
    - name: {en: Keying, zh: 抠像}
      children: [{en: Green screen, zh: 绿幕}, {en: Luma key, zh: 亮度键}, {en: Difference, zh: 差值遮罩}]
    - name: {en: Lenses, zh: 镜头}
      children: [{en: Stabilizer, zh: 防抖}, {en: Fisheye, zh: 鱼眼}, {en: Flare, zh: 光晕}, {en: Tilt shift, zh: 移轴}]
    - name: {en: Generators, zh: 生成器}
      children:
        - {en: Countdown, zh: 倒计时}
        - {en: Test bars, zh: 彩条}
        - {en: Solid, zh: 纯色}
        - {en: Gradient, zh: 渐变}
    - name: {en: Acoustics, zh: 声学}
      children: [{en: Reverb, zh: 混响}, {en: Echo, zh: 回声}, {en: Pitch shift, zh: 变调}, {en: Limiter, zh: 限幅器}]
    - name: {en: Frames, zh: 边框}
      children: [{en: Letterbox, zh: 遮幅}, {en: Split screen, zh: 分屏}, {en: Inset, zh: 画中画}]
