// Where a press puts the caret at each end of a word. It is found by the browser's own hit tests, pixel by pixel.
const MOST_PASSAGES = 7, MOST_ROWS = 2, MOST_WORDS_A_ROW = 9, LEAST_LETTER_HEIGHT = 11, MARGIN = 10;
const wordsOf = new Intl.Segmenter("zh", { granularity: "word" });

/** Some of the screen's texts that can be edited or selected, with the editable ones first. */
function findPassages(validator) {
  const sources = probed.flatMap((candidate, index) => (candidate.seen && !candidate.disabled ? textSources(candidate, index) : []));
  const lot = ({ text, rows }) => Math.abs(hashOf(`${text}${rows[0]}`)) % 97;
  const rank = (source) => (source.editable ? 0 : source.text.length > 24 ? 100 : 160) + lot(source);
  const passages = [];
  for (const source of sources.sort((a, b) => rank(a) - rank(b)).slice(0, 4 * MOST_PASSAGES)) {
    const first = lot(source) % Math.max(1, source.rows.length - MOST_ROWS + 1);
    const rows = source.rows.slice(first, first + MOST_ROWS).filter((row) => isUncovered(source, row, validator));
    const words = rows.flatMap((row) => wordsInRow(source, row, lot(source)));
    if (words.length > 1) passages.push({ candidate: source.index, editable: source.editable, words });
    if (passages.length == MOST_PASSAGES) break;
  }
  return passages;
}

function textSources(candidate, index) {
  const { node } = candidate, { element } = node;
  if (node.tag == "input" || node.tag == "textarea") {
    const still = element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight + 1;
    // A press inside a selection would drag it.
    if (!candidate.typed || !still || element.selectionStart === null || element.selectionStart != element.selectionEnd) return [];
    const source = { index, node, holder: node.raw, text: element.value, rows: fieldRows(candidate), editable: !element.readOnly, room: node.box };
    return source.rows.length && isPlainText(source) ? [source] : [];
  }
  return candidate.runs
    .filter((run) => run.source && /\S\s+\S|\p{sc=Han}{4}/u.test(run.text))
    .map(({ node, source, lines }) => ({ index, node, holder: source, text: source.data, rows: lines, editable: isEditable(node), room: roomOf(node) }))
    .filter((source) => isPlainText(source) && isSelectable(source.node) && !endsInEllipsis(source.node, source.rows))
    .filter(({ node, holder }) => node.frame.page.getSelection().isCollapsed || !node.frame.page.getSelection().containsNode(holder, true));
}

const isEditable = (node) => node.style.webkitUserModify != "read-only";

/** A press just beside a block still goes to its text, unless that takes it out of an editor. */
function roomOf(node) {
  const [x1, y1, x2, y2] = node.block.box, room = [x1 - MARGIN, y1, x2 + MARGIN, y2];
  if (!isEditable(node)) return room;
  let editor = node.block;
  while (editor.parent?.frame == node.frame && isEditable(editor.parent)) editor = editor.parent;
  return [Math.max(room[0], editor.box[0]), y1, Math.min(room[2], editor.box[2]), y2];
}

function fieldRows({ node, value }) {
  if (node.tag == "input") return value ? [value.line] : [];
  const [x1, y1, x2, y2] = contentBox(node), pitch = parseFloat(node.style.lineHeight) * zoomOf(node);
  if (!pitch) return [[x1, y1, x2, y1 + 1.15 * parseFloat(node.style.fontSize) * zoomOf(node)]];
  return Array.from({ length: Math.min(MOST_ROWS, Math.floor((y2 - y1) / pitch)) }, (_, row) => [x1, y1 + row * pitch, x2, y1 + (row + 1) * pitch]);
}

function isPlainText({ node, text, rows }) {
  const { style } = node;
  if (node.inSvg || node.turned || node.masked || node.inert || tall(rows[0]) < LEAST_LETTER_HEIGHT || text.length > MOST_TEXT) return false;
  if (style.textTransform != "none" || style.direction != "ltr" || style.writingMode != "horizontal-tb" || /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text)) return false;
  return !isSecret(node.element, style) && !isGarbled(text, node, style) && inkOf(node, style) == "fill";
}

/** A drag that starts on a control, or on something that moves, selects nothing. In a table, editors select whole cells. */
function isSelectable(node) {
  if (isEditable(node)) return !cellOf(node);
  if (node.owner || (node.actor && !isVast(node.actor)) || closest(node.element, "[draggable=true], label")) return false;
  return /^(auto|text)$/.test(node.style.userSelect) && /^(auto|text)$/.test(node.style.cursor);
}

function isUncovered({ node }, row, validator) {
  const shown = meet(row, meet(node.clipInside, validator.layout.view));
  if (wide(shown) < wide(row) - 1 || tall(shown) < tall(row) - 1) return false;
  const liesOver = (entry) =>
    !contains(entry.node, node) && (entry.passes || validator.layout.hit(...middle(meet(entry.box, row))) != node);
  return !validator.grid.over(row).some(liesOver);
}

/** The offset in a source's text at which a press puts the caret, or null if it goes elsewhere. */
function caretAt({ node, holder }, x, y) {
  const { frame } = node, root = node.element.getRootNode();
  const at = frame.page.caretPositionFromPoint?.((x - frame.x) / frame.zoomX, (y - frame.y) / frame.zoomY, { shadowRoots: root.host ? [root] : [] });
  return at?.offsetNode == holder ? at.offset : null;
}

/** A run of a row's words, each with the boxes in which a press lands exactly at its start and its end. */
function wordsInRow(source, row, lot) {
  const { layout } = validated, room = meet(source.room, meet(source.node.clip, layout.view)), [centre, y] = middle(row);
  const left = Math.ceil(room[0]), right = Math.floor(room[2] - 1), known = new Map();
  const offsetAt = (x) => {
    if (!known.has(x)) known.set(x, caretAt(source, x, y) ?? (x < centre ? -1 : Infinity));
    return known.get(x);
  };
  const firstReaching = (offset) => {
    let low = left, high = right + 1;
    for (let x; low < high; ) offsetAt((x = (low + high) >> 1)) >= offset ? (high = x) : (low = x + 1);
    return low;
  };
  const [from, to] = [offsetAt(Math.max(left, Math.ceil(row[0]))), offsetAt(Math.min(right, Math.floor(row[2])))];
  if (from < 0 || to == Infinity) return [];
  const [top, bottom] = pressedHeights(source, row, room);
  const lands = (x, height, offset) => caretAt(source, x, height) == offset && isOnText(source.node, layout.hit(x, height));
  const stop = (offset) => {
    const x1 = firstReaching(offset), x2 = firstReaching(offset + 1) - 1;
    return x1 < x2 && lands(x1, top, offset) && lands(x2, bottom, offset) ? [x1, top, x2, bottom] : undefined;
  };
  const all = wholeWords(source).filter(({ start, end }) => from <= start && end <= to);
  const first = lot % Math.max(1, all.length - MOST_WORDS_A_ROW + 1);
  return all.slice(first, first + MOST_WORDS_A_ROW).map(({ start, end, number, lead }) => ({
    text: source.text.slice(start, end),
    number,
    lead,
    box: [Math.max(row[0], firstReaching(start + 1) - 3), row[1], Math.min(row[2], firstReaching(end) + 3), row[3]],
    before: stop(start),
    after: stop(end),
  }));
}

const isOnText = (node, hit) => !!hit && contains(hit, node);

/** The top and bottom of the band in which a press belongs to a row: its letters, and the leading round them. */
function pressedHeights(source, row, room) {
  const [x, y] = middle(row), offset = caretAt(source, x, y), reach = tall(row);
  const walk = (step) => {
    let last = Math.round(y);
    while (Math.abs(last + step - y) <= reach && holds(room, x, last + 2 * step) && caretAt(source, x, last + step) == offset) last += step;
    return last;
  };
  return [walk(-1), walk(1)];
}

/** Words as a reader takes them: "e-mail" and "$4.50" are one each. `lead` is what stands since the word before. */
function wholeWords(source) {
  if (source.words) return source.words;
  const { text, holder, node } = source, spans = [];
  for (const { 0: chunk, index } of text.matchAll(/\p{sc=Han}+|[^\s\p{sc=Han}\u3000-\u303f\uff00-\uffef]+/gu)) {
    if (/\p{sc=Han}/u.test(chunk)) for (const part of wordsOf.segment(chunk)) spans.push([index + part.index, part.segment.length]);
    else for (const core of chunk.matchAll(/[\p{L}\p{N}\p{Sc}#@].*[\p{L}\p{N}\p{M}%]|[\p{L}\p{N}]/gu)) spans.push([index + core.index, core[0].length]);
  }
  // A word at the end of a text node may go on in the next one.
  const whole = holder == node.raw || node.block.element.textContent.trim() == text.trim();
  const words = spans.map(([start, length], number) => {
    const lead = number ? text.slice(spans[number - 1][0] + spans[number - 1][1], start).replace(/\s+/g, " ") : "";
    return { start, end: start + length, number, lead };
  });
  return (source.words = words.filter(({ start, end }) => whole || (/\s|\p{sc=Han}/u.test(text.slice(0, start)) && /\s|\p{sc=Han}/u.test(text.slice(end)))));
}
