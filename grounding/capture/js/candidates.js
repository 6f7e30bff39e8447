// Which elements are candidates, and the ink of each: its text, its pictures and its own box.
const PICTURES = new Set(["img", "svg", "canvas", "video", "object", "embed", "iframe", "frame", "progress", "meter", "audio"]);
const LARGEST_ADORNMENT = 32;

/** As with `Rendered`, every field is there from the start. */
class Candidate {
  runs = []; marks = []; ink = []; text = "";
  legible = true; spaced; interrupted; holdsBlock; holdsWords; hiddenText; inert; typed; unread; outriggers; adornments; "::before"; "::after"; painted; boxed; loose; value; irregular; cellBox;
  box; seen; point; others; reason; detail; disabled; overlays; role; name;

  constructor(node, sort, input = undefined) {
    (this.node = node), (this.sort = sort), (this.input = input);
  }
}

/** Controls, then text and pictures that belong to none. Sets each node's `owner`. */
function findCandidates(layout) {
  findActions(layout);
  const candidates = [], painters = findPainters(layout), add = (candidate) => (candidates.push(candidate), candidate);
  const open = []; // Nodes whose `::after` has words, which follow those of their children.
  const close = (next) => {
    while (open.length && !contains(open.at(-1).node, next)) addGeneratedText(open.at(-1).node, open.pop().part, add);
  };
  for (const node of layout.nodes) {
    close(node);
    if (node.text) {
      addText(node, add);
      continue;
    }
    const up = node.parent?.frame == node.frame ? node.parent : null;
    node.owner = up || node.editor ? node.parent.owner : undefined;
    node.block = up && (node.display == "inline" || node.display == "contents") && node.tag != "text" && !node.element.hasAttribute("data-synth-field") ? up.block : node;
    if (up?.block.words && node.block == node && node.shown && !node.display.startsWith("inline") && isInFlow(node)) up.block.words.holdsBlock = true;
    node.inSvg = !!up && (up.tag == "svg" || up.inSvg) && node.tag != "foreignObject";
    if (painters.has(node)) {
      const input = painters.get(node);
      node.owner = input.candidate = add(new Candidate(node, "control", input));
    } else if (node.hiddenInput) {
      if (!node.painter) add(new Candidate(node, "control"));
    } else if (up && isControl(node) && !isPartOfInput(node)) {
      if (node.block != node) node.block.interrupted = true;
      node.owner = add(new Candidate(node, "control"));
      addValue(node.owner);
    }
    // These may be visible on an element that is not, which is how a style sheet replaces its words.
    for (const part of node.parts) {
      if (!(part.shown && node.laidOut && !node.hiddenFrame && node.opacity >= FAINT && !node.inSvg && isWorded(node, part))) continue;
      if (part.part == "::after") open.push({ node, part });
      else addGeneratedText(node, part, add);
    }
    if (node.shown) addPaint(node, add);
    else if (layout.everything && !node.owner && PICTURES.has(node.tag) && !node.content) add(new Candidate(node, "picture"));
  }
  close(null);
  for (const input of painters.values()) input.owner = input.candidate;
  return candidates;
}

/** A label may hold a link or a button of its own, but all that lies under a transparent input is that input. */
const isPartOfInput = ({ owner, tag }) => !!owner?.input && (owner.input.faced || (tag != "a" && tag != "button"));

const isWorded = (node, part) => /[\p{L}\p{N}…]/u.test(part.text) && !isIconGlyph(part.text, part.style, node.frame.page);

function addPaint(node, add) {
  const { tag, style, owner, element } = node;
  if (node.inSvg || tag == "area") {
    const written = tag == "text" || tag == "tspan" || tag == "a" || tag == "g"; // What they hold is added by itself.
    return void (owner && !written && area(node.box) && owner.ink.push(meet(node.box, node.clip)));
  }
  const mask = !element.firstChild && style.maskImage != "none";
  if ((PICTURES.has(tag) && !node.content) || element.type == "image" || mask || node.image.includes("url(")) {
    if (!(tag == "select" || (tag == "input" && element.type != "image"))) addMark(node, node.box, {}, add);
  } else if (element.hasAttribute("data-synth-icon") && !element.firstChild && !node.parts.length) addMark(node, node.box, {}, add);
  for (const part of node.parts) {
    if (!part.shown) continue;
    const alone = !element.textContent.trim() && !part.floats;
    const worded = isWorded(node, part);
    const glyph = worded ? "" : part.text;
    if (glyph || part.image) addMark(node, node.box, { glyph, font: glyph && part.style, loose: !alone }, add);
    else if (owner && (!worded || part.drawn) && !element.textContent.trim()) owner.ink.push(meet(node.box, node.clip));
    if (owner && !alone && !worded) addAdornment(node, part);
    if (owner && !alone && node.display != "inline") owner[part.part] = node.box;
    // The box or dial of a styled checkbox often hangs outside its label.
    if (owner?.input && part.floats) (owner.outriggers ??= []).push(partBox(node, part.style));
  }
  if (owner && owner.node != node && area(node.box) && isBoxed(node)) owner.ink.push(meet(node.box, node.clip));
}

/** A caret or an icon that a style sheet draws beside a control's words is part of the control. */
function addAdornment(node, part) {
  const { owner } = node, { box } = partPlace(node, part);
  if (!part.floats) {
    // One that takes a line of its own is a rule or an underline.
    if (part.style.display.startsWith("inline") || /flex/.test(node.display)) (owner.adornments ??= []).push(box);
  } else if (!owner.input && Math.max(wide(box), tall(box)) <= LARGEST_ADORNMENT && Math.min(wide(box), tall(box)) > 3) {
    if (area(meet(box, owner.node.box)) >= area(box) - 1) (owner.adornments ??= []).push(box);
    else (owner.outriggers ??= []).push(box);
  }
}

/** Whether an element shows its own extent. */
function isBoxed(node) {
  const style = node.style;
  return (node.boxed ??= node.tinted || node.image != "none" || borders(style) >= 3 || style.boxShadow != "none");
}

/** Where a sheet of many icons shows one, through a small box inside its control that hides the rest. */
function spriteWindow(node, box) {
  for (let up = node.parent; up && node.owner && up.owner == node.owner; up = up.parent) {
    const small = Math.max(wide(up.box), tall(up.box)) <= LARGEST_TOGGLE;
    if (small && up.clipInside != up.clip && area(box) > 8 * area(up.box)) return meet(box, up.box);
  }
}

/** An icon or a picture. A `loose` one is somewhere in its box, beside text. */
function addMark(node, box, { glyph = "", font = null, loose = false }, add) {
  box = spriteWindow(node, box) ?? box;
  const { element } = node, shown = meet(box, node.clip);
  if (!node.owner && (wide(shown) < 5 || tall(shown) < 5)) return;
  const owner = node.owner ?? add(new Candidate(node, "picture"));
  if (!area(shown)) return void (owner.hiddenText ??= box);
  const file = element.currentSrc ?? /url\("(.*?)"/.exec(node.image)?.[1] ?? "";
  const used = node.tag == "svg" ? element.querySelector("use")?.href.baseVal.split("#")[1] : null;
  const named = element.getAttribute("data-icon") ?? element.getAttribute("data-lucide") ?? used ?? "";
  const declared = element.closest("[data-synth-icon]"), page = node.frame.page, broken = node.tag == "img" && !element.naturalWidth;
  // A fallback font draws a private code as it pleases: as a box, or as the letters "fl".
  const undrawn = !!font && (!inkOf(node, font) || lacksGlyph(glyph, font, page) || (PRIVATE_USE.test(glyph) && !iconFontDraws(glyph, font, page)));
  const substituted = !!font && ICON_FONT.test(font.fontFamily) && !iconFontDraws(glyph, font, page);
  const turned = node.turned || (!!font && font != node.style && font.transform != "none" && !isUpright(font.transform));
  const sound = !(broken || undrawn || substituted || turned || node.blurred);
  owner.marks.push({
    box: shown,
    full: box,
    undrawn,
    loose,
    glyph,
    markup: node.tag == "svg" && !declared ? hashOf(element.innerHTML) : undefined,
    sound,
    declared: declared && (declared == node.raw || declared == element.parentElement || declared == owner.node.raw) ? guarded(declared).getAttribute("data-synth-icon") : "",
    hints: `${element.getAttribute("class") ?? ""} ${named && `${named} icon-${named}`}`.trim().slice(0, 200),
    file: file.startsWith("data:") ? "" : (/([^/]*?)\.\w+(?:[?#].*)?$/.exec(file)?.[1] ?? ""),
    plain: closest(element, "[data-synth-picture]")?.dataset.synthPicture == "plain",
  });
}
