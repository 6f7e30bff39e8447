# The coloured icons of desktop programs. A model compared each picture with its name, since instructions describe it.

# Sets that come in colour, as in `icon_sets.yaml`. Any other icon is painted, and so is every icon of a dark program,
# where the white in these would be read as their colour.
sets:
  flat_color:
    package: flat-color-icons
    path: "svg/{}.svg"
    fallback: painted
    icons: {
      search: search, settings: settings, wrench: support, house: home, users: conference_call,
      heart: like, bookmark: bookmark, check: checkmark, list: list, download: download, upload: upload,
      refresh-cw: synchronize, undo-2: undo, redo-2: redo, share-2: share, link: link, unlink: broken_link,
      printer: print, file: document, clipboard: survey, folder: folder, folder-open: opened_folder,
      clock: clock, camera: compact_camera, video: video_call, image: picture, phone: phone,
      lock: lock, lock-open: unlock, key: key, info: info, funnel: filled_filter, table: data_sheet,
      chart-column: bar_chart, chart-line: line_chart, chart-pie: pie_chart, globe: globe, volume-2: speaker,
      music: music, headphones: headset, zap: flash_on, briefcase: briefcase, calculator: calculator,
      arrow-down-a-z: alphabetical_sorting_az, arrow-down-z-a: alphabetical_sorting_za, ruler: ruler, puzzle: puzzle,
      film: film
    }
  fluent_color:
    package: "@fluentui/svg-icons"
    path: "icons/{}_20_color.svg"
    fallback: painted
    icons: {
      bell: alert, bookmark: bookmark, book-open: book_open, briefcase: briefcase, camera: camera,
      message-circle: chat, clipboard: clipboard, clock: clock, cloud: cloud, code: code,
      chart-column: data_bar_vertical_ascending, chart-pie: data_pie, database: database, file: document_text,
      file-plus: document_add, pencil: edit, flag: flag, gift: gift, globe: globe, headphones: headphones,
      heart: heart, house: home, image: image, lightbulb: lightbulb, link: link, map-pin: location_ripple,
      lock: lock_closed, mail: mail, mic: mic, brush: paint_brush, users: people, user: person, user-plus: person_add,
      pin: pin, puzzle: puzzle_piece, circle-question-mark: question_circle, send: send, settings: settings,
      share-2: share_android, shield: shield, star: star, table: table, trophy: trophy, video: video,
      triangle-alert: warning, snowflake: weather_snowflake, wifi: wifi, wrench: wrench, refresh-cw: arrow_sync
    }

# A painted icon is Phosphor's or Lucide's, in one of the paints of `templates/css/paints.css`. These have a body, a
# shaded part and an outline.
bodies:
  gold: [folder, folder-open, folder-plus, star, bell, bell-off, key, lock, lock-open, lightbulb, zap, sun, smile,
    trophy, sticky-note, highlighter, sparkles, triangle-alert, ruler, tag, mail, database]
  orange: [clipboard, pencil, brush, paint-roller, package, archive, inbox, briefcase, house, hammer, stamp, palette,
    flame, funnel, chart-pie, shopping-bag, pen-tool, cone, pyramid, hand, wand-sparkles]
  red: [flag, heart, pin, map-pin, magnet, bookmark, calendar, eraser, bug, circle-stop, gift, trash]
  green: [play, image, table, puzzle, map, shield, phone, flask-conical, battery-medium, shapes, git-branch, layers]
  blue: [search, zoom-in, zoom-out, user, users, user-plus, save, copy, file, file-plus, file-code, file-archive,
    globe, cloud, info, circle-question-mark, message-circle, send, share-2, chart-column, monitor, presentation,
    droplet, paint-bucket, pipette, book-open, clock, timer, gauge, eye, eye-off, layout-grid, square, circle,
    rectangle-horizontal, pentagon, diamond, cylinder, align-start-vertical, align-end-vertical,
    align-start-horizontal, align-end-horizontal, flip-horizontal-2, flip-vertical-2, columns-2, panel-left, grid-3x3,
    square-function, captions, pause, skip-forward, skip-back, rewind, fast-forward, moon, compass, plane]
  violet: [film, video, music, mic, headphones, spray-can]
  steel: [printer, settings, wrench, camera, calculator, keyboard, mouse, hard-drive, volume-2, mouse-pointer-2,
    scissors]

# These are only lines. What is in neither list has the colour of the text.
lines:
  blue: [undo-2, redo-2, reply, forward, arrow-left, arrow-right, arrow-up, arrow-down, rotate-cw, rotate-ccw,
    rotate-3d, move, scaling, link, unlink, upload, external-link, spline, code, wifi, bluetooth, snowflake,
    chart-line, maximize, table-cells-merge, torus, languages]
  green: [plus, check, refresh-cw, repeat, download, spell-check, audio-waveform, dollar-sign]
  red: [x, minus, power, log-out]
