// The words that a candidate shows: text nodes, a style sheet's `content` and a field's value; and whether they can be read.
const TYPED = /^(text|search|email|url|tel|number)$/;
const REDACTING_FONT = /^[^,]*(redacted|flow.?(block|circular|rounded)|blokk|text.?security|password)/i;
const PRIVATE_USE = /^[\p{Co}\s]+$/u;
const SELECT_START = 4, SELECT_END = 16; // What the browser keeps free in a dropdown, the end for its arrow.
// The widest blank in a line that can be read, in line heights: between words, where a mask may fade it, and unknown.
const WORD_GAP = 1.2, FADING_GAP = 0.55, ANY_GAP = 0;
const NARROWEST_LETTER = 0.16; // In line heights too.
const range = new Range();

/** The rectangles of what a DOM node holds, one for each line of text. */
function contentRects(raw, frame) {
  range.selectNodeContents(raw);
  return rangeRects(frame);
}

/** Those of a text's phrases, without the wide spaces that it keeps between them. */
function phraseRects(text, frame) {
  return [...text.data.matchAll(/\S+(?: \S+)*/g)].flatMap(({ 0: phrase, index }) => {
    range.setStart(text, index), range.setEnd(text, index + phrase.length);
    return rangeRects(frame);
  });
}

function rangeRects(frame) {
  const boxes = [];
  for (let rects = range.getClientRects(), index = 0, count = rects.length; index < count; index++) {
    const rect = rects.item(index);
    if (rect.width > 0.5) boxes.push(placed(rect, frame));
  }
  return boxes;
}

const contentBox = (node) => insetBy(node, (side) => parseFloat(node.style[`border${side}Width`]) + parseFloat(node.style[`padding${side}`]));

function addText({ text, parent: node, afterBreak }, add) {
  const words = text.data;
  if (!node.block || !node.shown || node.tag == "option") return;
  const started = node.owner ?? node.block.words;
  if (!words.trim()) return void (started && (started.text += " "));
  const style = node.style;
  if ((node.tag == "details" && !node.element.open) || (node.display != "inline" && style.contentVisibility == "hidden")) return;
  const lines = contentRects(text, node.frame);
  if (!lines.length) return;
  const narrow = wide(lines[0]) < 2 * tall(lines[0]);
  if (PRIVATE_USE.test(words) || (narrow && isIconGlyph(words.trim(), style, node.frame.page)))
    return addMark(node, lines[0], { glyph: words.trim(), font: style }, add);
  const keepsSpaces = /[^\S \n\t\r]/.test(words) || (/\s\s|\t|\n/.test(words) && style.whiteSpaceCollapse != "collapse");
  const phrases = keepsSpaces && words.length <= MOST_TEXT ? phraseRects(text, node.frame) : lines;
  addRun(node, words, style, lines, add, { afterBreak, phrases, source: text });
}

/** Adds a piece of text to the candidate that it belongs to. Of `vague` lines it is only known that they hold it. */
function addRun(node, words, style, lines, add, { afterBreak = false, phrases = lines, vague = false, exact = true, source = null }) {
  const started = node.owner ?? node.block.words, shown = lines.map((line) => meet(line, node.clipInside));
  const ink = inkOf(node, style);
  if (!ink || !shown.some((line) => wide(line) > 2 && tall(line) > 2)) {
    if (started && ink && area(node.box) > 4 && area(meet(node.box, node.clip)) <= 4 && node.position == "static") started.legible = false;
    return void (node.owner && (node.owner.hiddenText ??= lines[0]));
  }
  if (!node.owner) partWords(node.block, lines[0]);
  for (let up = node.block; up.parent && isInFlow(up); up = up.parent) if (up.parent.words) up.parent.words.holdsWords = true;
  const owner = node.owner ?? (node.block.words ??= add(new Candidate(node.block, "text")));
  const secret = style.webkitTextSecurity != "none", said = secret ? "" : transformed(words, style.textTransform);
  const last = owner.runs.at(-1), apart = last && (last.block != node.block || afterBreak || lines[0][0] - last.lines.at(-1)[2] > 2);
  // Words with a wide space between them, as in a legend, are not read as one phrase.
  if (last && lines[0][0] - last.lines.at(-1)[2] > tall(lines[0])) owner.spaced = true;
  owner.text += (apart ? " " : "") + said;
  owner.runs.push({ text: said, node, block: node.block, lines, shown, phrases, source, gap: vague ? ANY_GAP : gapOf(node, ink) });
  if (secret || !exact || ink == "shadow" || tall(lines[0]) < 7 || isGarbled(words, node, style) || (!vague && isSquashed(words, node, lines)) || endsInEllipsis(node, lines)) owner.legible = false;
  if (node != owner.node && node.inert) owner.inert = true;
}

const isInFlow = (node) => node.position != "absolute" && node.position != "fixed" && node.style.float == "none";

/** A block's words before and after a child are two texts if it takes a line between them, and no phrase if it has words. */
function partWords(block, line) {
  const { words } = block;
  if (!words) return;
  if (words.holdsBlock && line[1] >= middle(words.runs.at(-1).lines.at(-1))[1]) block.words = undefined;
  else if (words.holdsWords) words.interrupted = true;
  words.holdsBlock = words.holdsWords = false;
}

/** What draws the letters, if anything does: their `fill` or outline, a `background` that is cut to them, or only a `shadow`. */
function inkOf(node, style) {
  if (alpha(style.webkitTextFillColor) * node.opacity >= FAINT) return "fill";
  if (parseFloat(style.webkitTextStrokeWidth) > 0 && alpha(style.webkitTextStrokeColor) >= FAINT) return "fill";
  if (style.backgroundClip == "text") return "background";
  for (let up = node; up?.frame == node.frame; up = up.parent) if (up.style.backgroundClip == "text") return "background";
  return style.textShadow == "none" ? "" : "shadow";
}

const gapOf = (node, ink) => (node.masked || ink == "background" ? FADING_GAP : WORD_GAP);
const isGarbled = (words, node, style) => node.blurred || REDACTING_FONT.test(style.fontFamily) || lacksGlyph(words, style, node.frame.page);

/** Whether letters are drawn on top of each other, or narrower than the thinnest could be. */
function isSquashed(words, node, lines) {
  const room = lines.reduce((sum, line) => sum + wide(line), 0) / (NARROWEST_LETTER * tall(lines[0]));
  return words.length > room && words.match(/[\p{L}\p{N}]/gu)?.length > room && !node.turned && node.style.writingMode == "horizontal-tb";
}

/** An ellipsis also takes the place of letters that would fit. */
function endsInEllipsis(node, lines) {
  let block = node;
  while (block.display == "inline" || block.display == "contents") block = block.parent;
  if (block.clipInside == block.clip || block.style.textOverflow == "clip") return false;
  const { scrollWidth, clientWidth } = block.element, [left, , right] = contentBox(block);
  const room = (line) => (block.style.direction == "rtl" ? line[0] - left : right - line[2]);
  return lines.some((line) => room(line) < (scrollWidth > clientWidth ? tall(line) : -0.1));
}

function transformed(words, how) {
  if (how == "capitalize") return words.replace(/(^|\s)\p{L}/gu, (start) => start.toUpperCase());
  return how == "uppercase" ? words.toUpperCase() : how == "lowercase" ? words.toLowerCase() : words;
}

/** The words of a `::before` or `::after`. */
function addGeneratedText(node, part, add) {
  const { style } = part, size = parseFloat(style.fontSize) * zoomOf(node);
  if (!size) return;
  const { box, precise } = partPlace(node, part), { element } = node;
  const alone = !node.shown || !contentRects(node.raw, node.frame).length;
  const sharing = alone ? node.parts.filter((one) => one.shown) : [part];
  const width = sharing.reduce((sum, one) => sum + textWidth(one.text, node, one.style), 0), oneLine = width <= wide(box) + 1.5;
  const wraps = alone && !part.floats && node.display != "inline" && element.scrollWidth <= element.clientWidth && element.scrollHeight <= element.clientHeight;
  const fits = (oneLine || (wraps && style.overflow == "visible")) && tall(box) >= 0.7 * size && size >= 6;
  const stands = style.webkitTextFillColor != (alpha(style.backgroundColor) > 0.9 ? style.backgroundColor : node.filled && node.ground);
  // What a style sheet sets apart from other text, such as a badge or a cell's heading, is no part of one phrase with it.
  const joins = alone || (precise && style.display == "inline");
  const exact = part.exact && fits && stands && joins && style.filter == "none";
  const pad = (space) => (space.test(part.said) ? " " : "");
  addRun(node, pad(/^\s/) + part.text + pad(/\s$/), style, [box], add, { vague: !(precise && oneLine), exact });
}

/** The part of a box that a line of some width takes. */
function alignedLine([x1, y1, x2, y2], width, style) {
  const toEnd = /right/.test(style.textAlign) || style.textAlign == (style.direction == "rtl" ? "start" : "end");
  const left = /center/.test(style.textAlign) ? (x1 + x2 - width) / 2 : toEnd ? x2 - width : x1;
  return [left, y1, left + width, y2];
}

const isSecret = (element, style) =>
  element.type == "password" || /password/.test(element.autocomplete ?? "") || style.webkitTextSecurity != "none";

/** The words that a form control draws by itself. */
function addValue(candidate) {
  const { node } = candidate, { element, tag } = node;
  let words = "", style = node.style;
  if (tag == "select" && isListbox(element)) {
    candidate.text = Array.from(element.querySelectorAll("optgroup"), (group) => group.label).join(" ");
    candidate.legible = !candidate.text;
  } else if (tag == "select") words = element.selectedOptions[0]?.label ?? "";
  else if (tag == "option") words = element.label;
  else if (tag == "input" && /^(button|submit|reset)$/.test(element.type))
    words = element.getAttribute("value") ?? { submit: "Submit", reset: "Reset" }[element.type];
  else if (tag == "textarea" || (tag == "input" && (TYPED.test(element.type) || element.type == "password"))) {
    const hint = !element.value && element.placeholder && getComputedStyle(element, "::placeholder");
    const hinted = hint && alpha(hint.color) * hint.opacity > FAINT;
    words = hinted ? element.placeholder : isSecret(element, style) ? "" : element.value;
    candidate.typed = !hinted && !!words;
    if (hinted) style = hint;
  } else if (tag == "input" && !/^(checkbox|radio|range|color|image)$/.test(element.type)) candidate.unread = true;
  if (!words) return;
  candidate.text = transformed(words, style.textTransform);
  const room = valueRoom(node), width = textWidth(candidate.text, node, style), height = 1.15 * parseFloat(style.fontSize) * zoomOf(node);
  const fits = width <= wide(room) + 1 && height >= 7 && tall(node.box) >= 0.7 * height && (tag != "textarea" || element.scrollHeight <= element.clientHeight + 1);
  candidate.legible = fits && !isGarbled(words, node, style) && alpha(style.webkitTextFillColor) > FAINT;
  if (!candidate.legible) return;
  const [x1, y1, x2, y2] = alignedLine(room, width, node.style), top = (y1 + y2 - height) / 2;
  // Where a text area's lines lie depends on its breaks.
  if (tag == "textarea") candidate.value = { line: room, gap: ANY_GAP };
  else candidate.value = { line: [x1, top, x2, top + height], gap: /\s\s/.test(words) ? ANY_GAP : gapOf(node, "fill") };
}

const isListbox = (select) => select.size > 1 || select.multiple;

/** The box in which a form control writes. */
function valueRoom(node) {
  const [x1, y1, x2, y2] = contentBox(node), zoom = zoomOf(node), indent = Math.abs(parseFloat(node.style.textIndent) || 0) * zoom;
  if (node.tag != "select" || node.style.appearance == "none") return [x1 + indent, y1, x2, y2];
  const [left, right] = node.style.direction == "rtl" ? [SELECT_END, SELECT_START] : [SELECT_START, SELECT_END];
  return [x1 + indent + left * zoom, y1, x2 - right * zoom, y2];
}
