package: bulma
sheet: css/bulma.min.css
platforms: {web: 3, mobile: 1}
icons: awesome
fonts: [Open Sans, Inter, Nunito, Roboto]
sizes: [15, 16]
gaps: [14, 16]
radius: 6
accents: ["#00947e", "#485fc7", "#296fa8", "#cc0f35"]
bars: [plain, plain, accent, deep]
light: {page: "#fff", surface: "#fff", soft: "#f5f5f5", line: "#dbdbdb", ink: "#363636", muted: "#6b6b6b", deep: "#363636"}
rename: {'\._table(?![\w-])': table}
recolor: {"#00d1b2": var(--accent), "#485fc7": var(--accent), "#3850b7": var(--link), "#eff1fa": var(--wash)}
classes:
  button: _button
  default: ""
  primary: _button _is-primary
  tonal: _is-link _is-light
  danger: _is-danger
  success: _is-success
  input: _input
  select: _input arrowed
  label: _label
  badge: _tag _is-light
  badge_good: _is-success
  badge_bad: _is-danger
  badge_warn: _is-warning
  badge_link: _is-link
  badge_muted: ""
  menu: _dropdown-content
  menu_item: _dropdown-item
  alert: _notification _is-light
  alert_good: _is-success
  alert_bad: _is-danger
  alert_warn: _is-warning
  alert_link: _is-info
