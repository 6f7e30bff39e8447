layouts: [sign_in, sign_in_bare, register, code, missing, setup]
skip_states: [scroll, menu, dialog, drawer, toast]

effects:
  recover:
    icon: circle-question-mark
    label: {en: "Forgot password?", zh: 忘记密码？}
    intents: {en: [Reset my password, Recover my password], zh: [重置我的密码, 找回密码]}
  remember:
    icon: check
    label: {en: Keep me signed in, zh: 保持登录}
    intents:
      en: [Stay logged in on this computer, Keep me signed in]
      zh: [在这台电脑上保持登录, 设置下次自动登录]
  single_sign_on:
    icon: briefcase
    label: {en: Use single sign-on, zh: 企业账号登录}
    intents: {en: [Log in through my company, Sign in with SSO], zh: [通过公司账号登录, 使用单点登录]}
  agree:
    icon: check
    label: {en: I accept the terms, zh: 我已阅读并同意用户协议}
    intents: {en: [Agree to the terms, Accept the user agreement], zh: [同意用户协议, 勾选同意条款]}
  resend:
    icon: refresh-cw
    label: {en: Send a new code, zh: 重新获取验证码}
    intents: {en: [Get a new code, Resend the code], zh: [再发一次验证码, 重新发送验证码]}
  verify:
    icon: shield
    label: {en: Verify, zh: 验证}
    intents: {en: [Submit the code, Confirm the code I typed], zh: [提交验证码, 确认输入的验证码]}
  test_connection:
    icon: zap
    label: {en: Test connection, zh: 测试连接}
    intents:
      en: [Test the database connection, Test these connection settings]
      zh: [检查能否连上数据库, 测试一下数据库连接]
  install:
    icon: download
    label: {en: Install, zh: 开始安装}
    intents: {en: [Start the installation, Finish setting up], zh: [开始安装, 完成安装]}

nav:
  - {label: {en: Products, zh: 产品}}
  - {label: {en: Support, zh: 支持}}
  - {label: {en: Downloads, zh: 下载}}
  - {label: {en: Blog, zh: 博客}}
  - {label: {en: Contact, zh: 联系我们}}

tables:
  site_names:
    - {en: "{brand} ID", zh: "{brand}通行证"}
    - {en: KeyHarrow, zh: 钥禾统一认证}
    - {en: "{who} College", zh: "{brand}学院"}
    - {en: DeskOtter, zh: 獭答工单}
    - {en: VaultNook, zh: 匣云网盘}
    - {en: "{brand} Cloud", zh: "{brand}云平台"}
    - {en: Shiftora, zh: 班客考勤}
    - Wikora

  greetings:
    - {en: Welcome back, zh: 欢迎回来}
    - {en: Log in to continue, zh: 账号密码登录}
    - {en: Please identify yourself, zh: 用户登录}

  errors:
    - code: 404
      heading: {en: Page not found, zh: 页面不存在}
      text: {en: "The link may be out of date, or the page has been moved.", zh: 链接可能已失效，或页面已被移动。}
    - code: 403
      heading: {en: Access denied, zh: 没有访问权限}
      text:
        en: Your account is not allowed to view this page. Ask an administrator.
        zh: 当前账号无权查看此页面，请联系管理员。
    - code: 500
      heading: {en: Internal server error, zh: 服务器内部错误}
      text: {en: The error has been logged. Please try again in a few minutes., zh: 错误已记录，请稍后再试。}
    - code: 503
      heading: {en: Down for maintenance, zh: 系统维护中}
      text: {en: We expect to be back within the hour., zh: 预计一小时内恢复，给您带来不便敬请谅解。}
