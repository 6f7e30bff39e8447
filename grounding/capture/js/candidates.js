// Which elements are candidates, and the ink of each: its text, its pictures and its own box.
const NATIVE = new Set(["button", "select", "textarea", "summary", "option"]);
const CONTROL_ROLES =
  /^(button|link|checkbox|radio|switch|tab|menuitem(checkbox|radio)?|option|treeitem|slider|spinbutton|textbox|searchbox|combobox)$/;
const PICTURES = new Set(["img", "svg", "canvas", "video", "object", "embed", "iframe", "frame", "progress", "meter", "audio"]);
const TYPED = /^(text|search|email|url|tel|number)$/;
const ICON_FONT = /^[^,]*(icon|awesome|symbols|glyph|feather|ionic)/i; // Of a list of families, the first.
const PRIVATE_USE = /^[\p{Co}\s]+$/u;
const range = new Range();
let ruler;

/** Whether an element is a control: by its semantics, or outside any other control, by a handler or the cursor. */
function isControl(node) {
  const { element, tag, parent } = node;
  if (NATIVE.has(tag) || (tag == "input" && element.type != "hidden")) return true;
  if (tag == "a" && (element.hasAttribute("href") || element.hasAttribute("xlink:href"))) return true;
  if (tag == "html" || tag == "body" || (tag == "label" && element.control)) return false;
  if (CONTROL_ROLES.test(element.role ?? "") || element.hasAttribute("data-synth-kind")) return true;
  if (element.isContentEditable && !parent.element.isContentEditable) return true;
  if (parent.owner) return false;
  const handled = element.hasAttribute("data-synth-listens") || element.hasAttribute("onclick");
  if (!(handled || (node.pointer && !parent.pointer)) || area(node.box) > (innerWidth * innerHeight) / 3) return false;
  // A handler on a container, with no cursor to show for it, only delegates to what is inside.
  return node.pointer || (element.childElementCount <= 2 && !element.querySelector("a, button, input, select, [role], [onclick], :scope > * > * > *"));
}

/** An input that the page hides, and draws by other means. */
function isVeiledInput(node) {
  if (node.tag != "input") return false;
  const seen = meet(node.box, node.clip);
  return /^(checkbox|radio|file)$/.test(node.element.type) && (!node.shown || wide(seen) < 4 || tall(seen) < 4 || seen[2] < 0);
}

/** As with `Rendered`, every field is there from the start. */
class Candidate {
  runs = []; marks = []; ink = []; text = "";
  spaced; hiddenText; inert; typed; unread; outriggers; "::before"; "::after"; painted; boxed; loose;
  box; seen; point; others; reason; detail; disabled; veils; role; name;

  constructor(node, sort, whole = true, input = undefined) {
    (this.node = node), (this.sort = sort), (this.whole = whole), (this.input = input);
  }
}

/** Controls, then text and pictures that belong to none. Sets each node's `owner`. */
function findCandidates(layout) {
  const candidates = [], painters = new Map(), add = (candidate) => (candidates.push(candidate), candidate);
  for (const node of layout.nodes) {
    if (node.text || !isVeiledInput(node)) continue;
    const labels = [...node.element.labels].map((label) => layout.byElement.get(label));
    node.painter = labels.find((label) => label?.shown && area(label.box) && !painters.has(label));
    node.veiled = true;
    if (node.painter) painters.set(node.painter, node);
  }
  for (const node of layout.nodes) {
    if (node.text) {
      addText(node, add);
      continue;
    }
    const up = node.parent?.frame == node.frame ? node.parent : null;
    node.owner = up?.owner;
    node.block = up && (node.display == "inline" || node.display == "contents") && node.tag != "text" && !node.element.hasAttribute("data-synth-field") ? up.block : node;
    node.inSvg = !!up && (up.tag == "svg" || up.inSvg) && node.tag != "foreignObject";
    if (painters.has(node)) {
      const input = painters.get(node);
      node.owner = input.candidate = add(new Candidate(node, "control", true, input));
    } else if (node.veiled) {
      if (!node.painter) add(new Candidate(node, "control"));
    } else if (up && isControl(node) && !(node.owner?.input && node.tag != "a" && node.tag != "button")) {
      if (node.block.words && node.block != node) node.block.words.whole = false;
      else if (node.block != node) node.block.interrupted = true;
      node.owner = add(new Candidate(node, "control"));
      addValue(node.owner);
    }
    if (node.shown) addPaint(node, add);
    else if (layout.everything && !node.owner && PICTURES.has(node.tag) && !node.content) add(new Candidate(node, "picture"));
  }
  for (const input of painters.values()) input.owner = input.candidate;
  return candidates;
}

function addText({ text, parent: node }, add) {
  const words = text.data;
  if (!node.block || !node.shown) return;
  const started = node.owner ?? node.block.words;
  if (!words.trim()) return void (started && (started.text += " "));
  const style = node.style;
  if ((node.tag == "details" && !node.element.open) || (node.display != "inline" && style.contentVisibility == "hidden")) return;
  range.selectNodeContents(text);
  const lines = [];
  for (let rects = range.getClientRects(), index = 0, count = rects.length; index < count; index++) {
    const rect = rects.item(index);
    if (rect.width > 0.5) lines.push(placed(rect, node.frame));
  }
  if (!lines.length) return;
  if (PRIVATE_USE.test(words) || (wide(lines[0]) < 2 * tall(lines[0]) && ICON_FONT.test(style.fontFamily)))
    return addMark(node, lines[0], { glyph: words.trim(), font: style }, add);
  const shown = lines.map((line) => meet(line, node.clipInside));
  const coloured = alpha(style.webkitTextFillColor) * node.opacity >= FAINT || style.backgroundClip == "text";
  if (!coloured || !shown.some((line) => wide(line) > 2 && tall(line) > 2)) {
    if (started && coloured && area(node.box) > 4 && area(meet(node.box, node.clip)) <= 4 && node.position == "static") started.whole = false;
    return void (node.owner && (node.owner.hiddenText ??= lines[0]));
  }
  const owner = node.owner ?? (node.block.words ??= add(new Candidate(node.block, "text", !node.block.interrupted)));
  const secret = style.webkitTextSecurity != "none", said = secret ? "" : transformed(words, style.textTransform);
  const last = owner.runs.at(-1), apart = last && (last.block != node.block || text.previousSibling?.localName == "br" || lines[0][0] - last.lines.at(-1)[2] > 2);
  // Words with a wide space between them, as in a legend, are not read as one phrase.
  if (last && lines[0][0] - last.lines.at(-1)[2] > tall(lines[0])) owner.spaced = true;
  owner.text += (apart ? " " : "") + said;
  owner.runs.push({ text: said, node, block: node.block, lines, shown });
  if (secret || node.blurred || tall(lines[0]) < 7 || lacksGlyph(words, style)) owner.whole = false;
  if (node != owner.node && node.inert) owner.inert = true;
}

function transformed(words, how) {
  if (how == "capitalize") return words.replace(/(^|\s)\p{L}/gu, (start) => start.toUpperCase());
  return how == "uppercase" ? words.toUpperCase() : how == "lowercase" ? words.toLowerCase() : words;
}

const glyphs = new Map();
let glyphMissing = false;

function measure(text, style) {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  ruler.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  return ruler.measureText(text);
}

/** Whether some character is drawn as the box that stands for a missing glyph. */
function lacksGlyph(words, style) {
  const rare = words.match(/[^\0-\u024f\u2000-\u2027\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef\p{M}\p{Cf}]/gu);
  if (!rare) return false;
  const font = style.fontWeight + style.fontSize + style.fontFamily;
  const outline = (character) => {
    if (!glyphs.has(font + character)) {
      const size = measure(character, style);
      glyphs.set(font + character, [size.width, size.actualBoundingBoxLeft, size.actualBoundingBoxRight, size.actualBoundingBoxAscent].join());
    }
    return glyphs.get(font + character);
  };
  const lacks = rare.some((character) => outline(character) == outline("\u{10fffd}"));
  glyphMissing ||= lacks;
  return lacks;
}

const isSecret = (element, style) =>
  element.type == "password" || /password/.test(element.autocomplete ?? "") || style.webkitTextSecurity != "none";

/** The words that a form control draws by itself. */
function addValue(candidate) {
  const { element, tag, style } = candidate.node;
  let words = "";
  if (tag == "select") words = element.size > 1 || element.multiple ? "" : (element.selectedOptions[0]?.label ?? "");
  else if (tag == "input" && /^(button|submit|reset)$/.test(element.type)) words = element.value || element.computedName;
  else if (tag == "textarea" || (tag == "input" && (TYPED.test(element.type) || element.type == "password"))) {
    const hint = !element.value && element.placeholder && alpha(getComputedStyle(element, "::placeholder").color) > FAINT;
    words = hint ? element.placeholder : isSecret(element, style) ? "" : element.value;
    candidate.typed = !hint && !!words;
  } else if (tag == "input" && !/^(checkbox|radio|range|color|image)$/.test(element.type)) candidate.unread = true;
  if (!words) return;
  candidate.text = transformed(words, style.textTransform);
  const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
  candidate.whole = measure(candidate.text, style).width <= room + 1 && !lacksGlyph(words, style) && alpha(style.color) > FAINT;
}

function addPaint(node, add) {
  const { tag, style, owner, element } = node;
  if (node.inSvg) return void (owner && area(node.box) && owner.ink.push(meet(node.box, node.clip)));
  const mask = !element.firstChild && style.maskImage != "none";
  if ((PICTURES.has(tag) && !node.content) || element.type == "image" || mask || node.image.includes("url(")) {
    if (!(tag == "select" || (tag == "input" && element.type != "image"))) addMark(node, node.box, {}, add);
  } else if (element.hasAttribute("data-synth-icon") && !element.firstChild && !node.parts.length) addMark(node, node.box, {}, add);
  for (const part of node.parts) {
    if (!part.shown) continue;
    const alone = !element.textContent.trim() && !part.floats;
    if (/[\p{L}\p{N}…]/u.test(part.text) && !ICON_FONT.test(part.style.fontFamily)) {
      const holder = owner ?? (node.block.words ??= add(new Candidate(node.block, "text")));
      (holder.text += part.text), (holder.whole = false);
      if (alone) holder.ink.push(meet(node.box, node.clip));
    } else if (part.text || part.image) addMark(node, node.box, { glyph: part.text, font: part.text && part.style, loose: !alone }, add);
    else if (owner && (alone || !element.textContent.trim())) owner.ink.push(meet(node.box, node.clip));
    if (owner && !alone && node.display != "inline") owner[part.part] = node.box;
    // The box or dial of a styled checkbox often hangs outside its label.
    if (owner?.input && part.floats) (owner.outriggers ??= []).push(partBox(node, part.style));
  }
  if (owner && owner.node != node && area(node.box) && isBoxed(node)) owner.ink.push(meet(node.box, node.clip));
}

/** Whether an element shows its own extent. */
function isBoxed(node) {
  const style = node.style;
  return (node.boxed ??= node.tinted || node.image != "none" || borders(style) >= 3 || style.boxShadow != "none");
}

/** An icon or a picture. A `loose` one is somewhere in its box, beside text. */
function addMark(node, box, { glyph = "", font = null, loose = false }, add) {
  const { element } = node, shown = meet(box, node.clip);
  if (!node.owner && (wide(shown) < 5 || tall(shown) < 5)) return;
  const owner = node.owner ?? add(new Candidate(node, "picture"));
  if (!area(shown)) return void (owner.hiddenText ??= box);
  const file = element.currentSrc ?? /url\("(.*?)"/.exec(node.image)?.[1] ?? "";
  const used = node.tag == "svg" ? element.querySelector("use")?.href.baseVal.split("#")[1] : null;
  const named = element.getAttribute("data-icon") ?? element.getAttribute("data-lucide") ?? used ?? "";
  const declared = element.closest("[data-synth-icon]"), broken = node.tag == "img" && !element.naturalWidth;
  const sound = !broken && !node.turned && !node.blurred && !(font && (font.transform != "none" && font != node.style ? !isUpright(font.transform) : lacksGlyph(glyph, font)));
  owner.marks.push({
    box: shown,
    full: box,
    loose,
    glyph,
    sound,
    declared: declared && (declared == element || declared == element.parentElement || declared == owner.node.element) ? declared.getAttribute("data-synth-icon") : "",
    hints: `${element.getAttribute("class") ?? ""} ${named && `${named} icon-${named}`}`.trim().slice(0, 200),
    file: file.startsWith("data:") ? "" : (/([^/]*?)\.\w+(?:[?#].*)?$/.exec(file)?.[1] ?? ""),
    plain: element.closest("[data-synth-picture]")?.dataset.synthPicture == "plain",
  });
}
