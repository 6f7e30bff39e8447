// The checks that the DOM can decide: visibility, viewport, scroll and, by hit tests, occlusion. What is left in doubt
// is handed on with the evidence, to be settled on the pixels.
const LEAST_SHOWN = 0.6, LEAST_SIDE = 5;

/** A box that takes clicks, or `passes` them. A `vague` one may not fill its rectangle. */
const entryOf = (node, box, part, passes, vague) => ({ node, box, part, passes, vague, visit: 0, tried: null });

class Validator {
  constructor(layout, candidates) {
    this.layout = layout;
    this.grid = new Grid(layout.view, layout.nodes.length);
    this.overlays = []; // Click-through paint, which a plain hit test cannot see.
    for (const node of layout.nodes) if (!node.text && node.rendered && node.tag != "area") this.index(node);
    for (const candidate of candidates)
      for (const run of candidate.runs) {
        const node = run.block;
        // Text that overflows its block still takes clicks.
        for (const box of run.shown) if (box[2] > node.box[2] + 2 || box[3] > node.box[3] + 6) this.grid.add(entryOf(node, box, "", false, false));
      }
  }

  index(node) {
    if (node.display.startsWith("table-column")) return; // Its box spans the cells, but lies under them and takes no click.
    const enter = (box, part, passes, paints, vague = false) => {
      if (area(box) < 1 || (passes && !(paints() && node.opacity > 0.02))) return;
      this.grid.add(entryOf(node, box, part, passes, vague));
    };
    const paints = () =>
      node.filled || isBoxed(node) || PICTURES.has(node.tag) || NATIVE.has(node.tag) || node.tag == "input" ||
      node.style.backdropFilter != "none" || borders(node.style) > 0 || node.parts.some((part) => part.shown && !part.floats) ||
      holdsText(node.element);
    if (node.display == "inline" && node.element.firstChild) {
      for (const rect of node.element.getClientRects()) enter(meet(placed(rect, node.frame), node.clip), "", node.clickThrough || node.inert, paints);
    } else enter(meet(node.box, node.clip), "", node.clickThrough || node.inert, paints, node.turned || node.pathClipped);
    for (const { part, style, floats, shown } of node.parts)
      if (floats) enter(partBox(node, style), part, style.pointerEvents == "none" || node.inert, () => shown, style.transform != "none");
    if (node.position != "static" && node.element.matches(":modal, :popover-open, :fullscreen"))
      this.grid.add(entryOf(node, this.layout.view, "::backdrop", false, true));
  }

  /** Sets `box` and `point`, or `reason` and `detail`. `seen` is where any of it may show. */
  check(candidate) {
    const node = candidate.node, element = candidate.input?.element ?? node.element, view = this.layout.view;
    const fail = (reason, detail) => void Object.assign(candidate, { reason, detail });
    candidate.box = node.box;
    if (!node.rendered && !candidate.runs.length) return fail("visibility", "hidden, or not rendered");
    if (node.opacity < FAINT) return fail("visibility", "transparent");
    if (node.hiddenInput) return fail("visibility", "hidden, and nothing is painted in its place");
    if (!area(node.box) && !candidate.runs.length && !candidate.marks.length && !candidate.ink.length) return fail("visibility", "it has no size");

    const pieces = outline(candidate), full = pieces.length ? largest(pieces) : node.box;
    const clip = candidate.boxed ? node.clip : inkClip(candidate);
    const inClip = meet(full, clip), box = meet(inClip, view);
    if (area(box) > 4 && pieces.length) candidate.seen = meet(pieces.reduce(join), meet(clip, view));
    candidate.box = area(box) ? box : full;
    if (area(meet(full, view)) < LEAST_SHOWN * area(full) && (area(inClip) >= LEAST_SHOWN * area(full) || !area(meet(clip, view)) || clip[2] >= view[2] && clip[3] >= view[3] && area(inClip)))
      return fail("viewport", area(box) ? "mostly cut off by the edge of the screen" : "off the screen");
    if (area(box) < LEAST_SHOWN * area(full) || !area(box)) return fail("scroll", area(box) ? "mostly clipped" : "clipped away");
    if (!pieces.length) return candidate.hiddenText ? fail("painted", "its content is out of sight") : fail("painted", "it paints nothing");
    if (node.inert || candidate.inert) return fail("visibility", "inert");
    if (candidate.sort == "control" && (element.matches(":disabled") || element.ariaDisabled == "true"))
      return (candidate.disabled = true), fail("visibility", "disabled");
    if (!candidate.text.trim() && candidate.marks.length && candidate.marks.every((mark) => mark.undrawn)) return fail("painted", "its icon font does not draw it");

    candidate.irregular = isIrregular(candidate);
    const clear = this.clearPart(candidate, box, area(full));
    if (clear.reason) return fail(clear.reason, clear.detail);
    if (wide(clear.box) < LEAST_SIDE || tall(clear.box) < LEAST_SIDE) return fail("painted", "too small to aim at");
    (candidate.box = clear.box), (candidate.point = clear.point);
    if (this.isFrosted(candidate)) candidate.legible = false;
    if (candidate.irregular) return void (candidate.others = clear.others ?? []);
    // A click on the padding of a menu row or an icon button is as right as one on its ink.
    const padded = candidate.sort == "control" && !candidate.input?.reach && node.display != "inline" && tall(node.box) <= 64 && area(node.box) > 1.2 * area(full);
    const outriggers = (candidate.outriggers ?? []).filter((piece) => area(meet(piece, full)) < area(piece));
    candidate.others = [...pieces, ...outriggers, ...(padded ? [node.box] : [])]
      .filter((piece) => piece != full && area(meet(piece, meet(clip, view))) >= LEAST_SHOWN * area(piece))
      .map((piece) => this.clearPart(candidate, meet(piece, meet(clip, view)), area(piece)).box)
      .filter(Boolean);
  }

  /** Whether a part of the candidate itself blurs its words from above. */
  isFrosted({ node, runs }) {
    const blurs = (entry, run) => {
      if (entry.part == "::backdrop" || !contains(node, entry.node) || (!entry.part && contains(entry.node, run.node))) return false;
      const { style } = entry.part ? entry.node.parts.find(({ part }) => part == entry.part) : entry.node;
      return style.backdropFilter != "none" && !(style.zIndex < 0);
    };
    if (!node.parts.length && !node.element.firstElementChild) return false;
    return runs.some((run) => run.shown.some((line) => this.grid.over(line).some((entry) => blurs(entry, run))));
  }

  /** Gives the only text of a table cell that cell's clear box, links and all. */
  addCellBoxes(candidates) {
    const texts = groupedBy(candidates.filter((found) => found.sort == "text" && found.seen), (found) => cellOf(found.node));
    for (const [cell, [text, another]] of texts) {
      if (!cell || another || text.reason || (text.boxed && text.node == cell)) continue;
      const shown = meet(cell.box, meet(cell.clip, this.layout.view));
      const box = area(shown) >= LEAST_SHOWN * area(cell.box) && this.clearPart(new Candidate(cell, "cell"), shown, area(cell.box)).box;
      if (box && holds(box, ...text.point)) text.cellBox = box;
    }
  }

  owns(candidate, node) {
    if (!node) return false;
    if (candidate.sort == "cell") return contains(candidate.node, node);
    if (candidate.sort == "control") return node.owner == candidate || (node.block == null && this.owns(candidate, node.parent));
    if (candidate.node.clickThrough && contains(node, candidate.node)) return !node.owner;
    return !node.owner && contains(candidate.node, node);
  }

  /** The part of a box that takes the candidate's clicks, proved by the nine-point test. */
  clearPart(candidate, box, fullArea) {
    const node = candidate.node, hit = (x, y) => this.layout.hit(x, y);
    const covered = (by) => {
      if (node.clickThrough && candidate.sort == "control") return { reason: "occlusion", detail: "clicks pass through it" };
      if (!by || contains(by, node)) {
        if (node.style.backfaceVisibility == "hidden" || (node.turned && !node.shaped)) return { reason: "visibility", detail: "turned away" };
        if (node.shaped) return { reason: "scroll", detail: "clipped by a path" };
      }
      return { reason: "occlusion", detail: `${by ? describe(by) : "nothing"} takes the click` };
    };
    const overlapping = this.grid.over(box).filter((entry) => {
      if (entry.part && (entry.passes || entry.part == "::backdrop") ? entry.node.owner == candidate && entry.part != "::backdrop" : this.owns(candidate, entry.node)) return false;
      // The bounds of a neighbouring shape say nothing of what it covers.
      if (candidate.irregular && node.inSvg && entry.node.inSvg) return false;
      return entry.part || !contains(entry.node, node);
    });
    for (const entry of overlapping) {
      if (entry.passes || !overlap(entry.box, box)) continue;
      const shared = meet(entry.box, box), by = hit(...middle(shared));
      if (this.owns(candidate, by) || !by || (!entry.part && contains(by, node)) || (entry.vague && area(shared) > 0.9 * area(box))) continue;
      // What was hit may be a small thing above a large one that lies underneath.
      if (!contains(entry.node, by)) continue;
      box = without(box, shared);
      if (area(box) < LEAST_SHOWN * fullArea) return covered(by);
    }
    const noteOverlays = (within) => {
      for (const entry of overlapping) if (entry.passes && overlap(entry.box, within)) this.overlays.push({ candidate, entry, box: meet(entry.box, within) });
    };
    const takes = (x, y) => this.owns(candidate, hit(x, y));
    if (candidate.irregular) {
      const plain = isConvex(candidate) && [middle(box), ...outerPoints(box)].every(([x, y]) => takes(x, y));
      const boxes = (plain ? [box] : inscribed(box, takes)).filter((inner) => takes(...this.rounded(...middle(inner))));
      if (!boxes.length) return covered(hit(...middle(box)));
      noteOverlays(boxes[0]);
      return { box: boxes[0], point: this.rounded(...middle(boxes[0])), others: boxes.slice(1) };
    }
    // Where no path, turn or box that may lie above reaches in, the outer eight points can only agree with the middle one.
    const contested = node.shaped || node.turned || node.inSvg || !candidate.boxed && candidate.loose || overlapping.some((entry) => !entry.passes && !liesUnder(entry, node));
    let by;
    // A shape that is no rectangle gets a smaller box that fits inside it.
    const width = wide(box), height = tall(box), side = Math.min(width, height), sizes = [[width, height]];
    if (node.shaped || node.turned || node.inSvg) sizes.push([0.7 * width, 0.7 * height], [0.7 * side, 0.7 * side], [0.3 * side, 0.3 * side]);
    for (const [across, down] of sizes) {
      const [x, y] = middle(box), trial = across == width ? box : [x - across / 2, y - down / 2, x + across / 2, y + down / 2];
      const point = this.rounded(x, y), points = contested || this.layout.exhaustive ? [point, ...outerPoints(trial)] : [point];
      if (points.every(([px, py]) => this.owns(candidate, (by = hit(px, py))))) {
        noteOverlays(trial);
        return { box: trial, point };
      }
      if (by && !contains(by, node) && !node.turned) break;
    }
    return covered(by);
  }

  /** The nearest point that an answer in 0-1000 can name. */
  rounded(x, y) {
    const [, , width, height] = this.layout.view;
    return [(Math.round((x / width) * 1000) * width) / 1000, (Math.round((y / height) * 1000) * height) / 1000];
  }

  /** Keeps the overlays that lie above their candidates, found by letting them take clicks for a moment. */
  liftOverlays() {
    const entries = [...new Set(this.overlays.map((overlay) => overlay.entry))], inert = [];
    for (const { node, part } of entries) {
      addToken(node.element, "data-synth-lift", `self${part}`);
      for (let up = node; up?.inert; up = up.parent) if (up.element.inert) inert.push(up.element), (up.element.inert = false);
    }
    this.layout.last = null;
    for (const { candidate, entry, box } of this.overlays) {
      const points = [middle(box), ...(entry.vague ? outerPoints(box) : [])];
      if (candidate.reason || !points.some(([x, y]) => !this.owns(candidate, this.layout.hit(x, y)) || (entry.part && contains(entry.node, candidate.node) && candidate.sort != "control"))) continue;
      (candidate.overlays ??= []).push(entry);
    }
    for (const { node } of entries) node.element.removeAttribute("data-synth-lift");
    for (const element of inert) element.inert = true;
  }
}

/**
 * Whether a box is known to lie under a node, as one window's content does under another's. What a positioned box
 * holds is painted above it, so it is enough to see the two in that order once, in the browser's own stack at a point.
 */
function liesUnder(entry, node) {
  if (entry.part || node.clickThrough || node.frame != entry.node.frame) return false;
  let pane = null;
  for (let up = node; up?.frame == node.frame; up = up.parent) {
    if ((up.sinks ??= up.style.zIndex < 0 || up.style.transformStyle != "flat")) return false;
    // The stack names an element for its generated and shadow content too, which may lie higher than it does.
    const plain = !up.parts.length && !up.element.shadowRoot && up.display != "inline";
    if (up.position != "static" && plain && !contains(up, entry.node)) pane = up;
  }
  if (!pane) return false;
  const under = (pane.under ??= new Set()), { page, x, y, zoomX, zoomY } = node.frame;
  if (!under.has(entry.node.raw) && entry.tried != pane) {
    const [px, py] = middle(meet(entry.box, pane.box)), stack = page.elementsFromPoint((px - x) / zoomX, (py - y) / zoomY);
    const level = stack.indexOf(pane.raw);
    if (level >= 0) for (const element of stack.slice(level + 1)) if (stack.indexOf(element) > level) under.add(element);
    entry.tried = pane;
  }
  return under.has(entry.node.raw);
}

/** The table cell that a node is, or is in. */
const cellOf = (node) => node && (node.cell === undefined ? (node.cell = isCell(node) ? node : cellOf(node.parent)) : node.cell);

function addToken(element, attribute, token) {
  element.setAttribute(attribute, `${element.getAttribute(attribute) ?? ""} ${token}`);
}

function contains(ancestor, node) {
  while (node && node != ancestor) node = node.parent;
  return !!node;
}

const describe = ({ tag, element }) => `<${tag}${element.id ? ` id="${element.id}"` : ""}>`;

/** The eight points round the middle. The corners stand further in, where even a circle still has its paint. */
function outerPoints([x1, y1, x2, y2]) {
  const [x, y] = middle([x1, y1, x2, y2]), side = Math.min(x2 - x1, y2 - y1), edge = Math.min(2, side / 3), corner = Math.max(edge, side * 0.2);
  return [
    [x1 + edge, y], [x2 - edge, y], [x, y1 + edge], [x, y2 - edge],
    [x1 + corner, y1 + corner], [x2 - corner, y1 + corner], [x1 + corner, y2 - corner], [x2 - corner, y2 - corner],
  ];
}
