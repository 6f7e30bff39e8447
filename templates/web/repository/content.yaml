layouts: [files, source, issues, commits, change, job]
skip_states: [dialog, drawer, toast]

effects:
  star:
    icon: star
    label: {en: Star, zh: 收藏}
    intents: {en: [Star this repository, Add the project to my favorites], zh: [收藏这个仓库, 给项目点个星]}
  fork:
    icon: git-branch
    label: {en: Fork, zh: 派生}
    intents: {en: [Fork this repository, Fork the project], zh: [复刻这个仓库, 复刻这个项目]}
  watch:
    icon: eye
    label: {en: Watch, zh: 关注}
    intents:
      en: ["Follow this project's activity", Start watching the repository]
      zh: [关注这个项目的动态, 订阅仓库的更新]
  clone:
    icon: download
    label: {en: Clone, zh: 克隆}
    intents: {en: [Get the clone URL, Clone the repository], zh: [获取克隆地址, 克隆这个仓库]}
  branch:
    icon: git-branch
    label: {en: Branch, zh: 分支}
    intents: {en: [Switch to another branch, Pick a different branch], zh: [切换到别的分支, 换一个分支]}
  new_issue:
    icon: plus
    label: {en: New issue, zh: 新建问题}
    intents: {en: [Report a new bug, Open a new issue], zh: [报告一个新问题, 新建一个议题]}
  edit_file:
    icon: pencil
    label: {en: Edit, zh: 编辑}
    intents: {en: [Edit this file, Make a change to the file], zh: [编辑这个文件, 修改该文件]}
  copy_file:
    icon: copy
    label: {en: Copy contents, zh: 复制内容}
    intents: {en: ["Copy the file's contents", Copy all of this code], zh: [复制文件内容, 复制全部代码]}
  drop_file:
    icon: trash
    label: {en: Delete file, zh: 删除文件}
    intents: {en: [Delete this file, Remove the file from the repository], zh: [删除这个文件, 把该文件从仓库删掉]}
  copy_hash:
    icon: copy
    label: {en: Copy hash, zh: 复制哈希值}
    intents:
      en: ["Copy the hash of {item}", "Copy the commit ID of {item}"]
      zh: ["复制{item}的哈希值", "复制{item}的提交号"]
  rerun:
    icon: refresh-cw
    label: {en: Run again, zh: 重新运行}
    intents: {en: [Run this job again, Retry the job], zh: [重新运行这个任务, 重跑一下这个任务]}
  approve:
    icon: check
    label: {en: Approve, zh: 批准}
    intents: {en: [Approve this change, Sign off on the change], zh: [批准这次修改, 批准这个合并请求]}

nav:
  - {label: {en: Explore, zh: 探索}, icon: compass}
  - {label: {en: Groups, zh: 组织}, icon: users}
  - {label: {en: Milestones, zh: 里程碑}, icon: flag}
  - {label: {en: Snippets, zh: 代码片段}, icon: code}
  - {label: {en: Activity, zh: 动态}, icon: clock}
  - {label: {en: Packages, zh: 制品库}, icon: package}
  - {label: {en: Runners, zh: 执行器}, icon: zap}

actions: [help, settings]

search_hints: [{en: Search or jump to…, zh: 搜索项目}, {en: Find a repository, zh: 搜索仓库}]

tables:
  site_names:
    - Forgelet
    - {en: GitMarten, zh: 码貂}
    - Commitry
    - {en: "{brand} Git", zh: "{brand}代码库"}

  owners: [platform, tools, mchen, lab42, infra, dkowalski]

  labels:
    - {name: {en: bug, zh: 缺陷}, tone: bad, kind: bug}
    - {name: {en: confirmed, zh: 已确认}, tone: good, kind: bug}
    - {name: {en: needs info, zh: 待补充}, tone: warn, kind: bug}
    - {name: {en: enhancement, zh: 改进}, tone: link, kind: wish}
    - {name: {en: help wanted, zh: 欢迎认领}, tone: good, kind: wish}
    - {name: {en: question, zh: 疑问}, tone: link, kind: question}
