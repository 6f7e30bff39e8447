// The probe's entry points: `probe` reports every candidate, and `hide` prepares the picture that settles doubts.
const MOST_TEXT = 2000;
let probed = [], validated;

function probe(everything, exhaustive, only) {
  rulers = new WeakMap();
  const layout = new Layout(everything);
  layout.exhaustive = exhaustive;
  const all = findCandidates(layout), validator = new Validator(layout, all), items = new Items(layout.view);
  const found = only ? all.filter(({ sort, node }) => sort == "control" && node.element.matches(only)) : all;
  for (const candidate of found) validator.check(candidate);
  validator.addCellBoxes(found);
  validator.liftOverlays();
  validated = validator;
  probed = found.filter((candidate) => everything || candidate.seen);
  const secrets = layout.nodes
    .filter((node) => node.tag == "input" && node.element.value.length >= 4 && isSecret(node.element, node.style))
    .map((node) => node.element.value);
  const safe = (text) => (secrets.some((secret) => text.includes(secret)) ? "" : text);
  // The browser answers faster when it is asked one kind of question at a time.
  const named = probed.filter((candidate) => candidate.sort != "text");
  for (const candidate of named) candidate.role = styledToggle(candidate) ?? roleOf(candidate.input ?? candidate.node);
  for (const candidate of named) candidate.name = (candidate.input ?? candidate.node).element.computedName ?? "";
  for (const candidate of named) if (isDrawnAsSwitch(candidate)) candidate.role = "switch";
  const candidates = probed.map((candidate) => report(candidate, items, validator, safe));
  candidates.push(...repeatedWords(probed, candidates, layout));
  const absent = layout.absent.filter((element) => element.childElementCount <= 3);
  const stride = Math.ceil(absent.length / 120);
  const missing = (element) => ({
    tag: element.dataset?.synthField ?? element.localName,
    text: safe(tidy(element.textContent)).slice(0, 80),
    declared: declarations(element),
    icon: guarded(element.querySelector("[data-synth-icon]"))?.dataset.synthIcon,
    noun: closest(element, "[data-synth-item]")?.dataset.synthItem,
  });
  return wellFormedJson({
    candidates,
    items: items.found,
    absent: absent.filter((_, index) => index % stride == 0).map(missing),
    flaw: glyphMissing ? "missing_glyph" : document.documentElement.scrollWidth > innerWidth ? "overflow" : undefined,
    archetype: document.documentElement.dataset.synthPage,
    author: document.documentElement.dataset.synthAuthor,
  });
}

/** Half a surrogate pair, which a page may hold or a cut may leave, is no valid UTF-8. */
const wellFormedJson = (value) => JSON.stringify(value).replace(/\\(?:ud[89a-f]..|.)/g, (escape) => (escape.length > 2 ? "\ufffd" : escape));

function report(candidate, items, validator, safe) {
  const { node, runs, marks, box, sort } = candidate, element = (candidate.input ?? node).element, control = sort == "control";
  const around = items.around(node), said = tidy(candidate.text), text = safe(said).slice(0, MOST_TEXT);
  const region = candidate.irregular ? (candidate.seen ?? box) : (candidate.others ?? []).reduce(join, box), value = candidate.value;
  const showsWhole = (line, index, shown) => {
    const part = meet(shown[index], region);
    return wide(part) >= wide(line) - 1.5 && tall(part) >= 0.7 * tall(line);
  };
  const uncut = runs.every((run) => run.lines.every((line, index) => showsWhole(line, index, run.shown))) && (!value || showsWhole(value.line, 0, [value.line]));
  const legible = candidate.legible && text == said && uncut;
  const writing = value ? [[value.line, value.gap]] : runs.flatMap((run) => run.phrases.map((line) => [line, run.gap]));
  const blocks = runs.length > 1 ? gathered(runs, (run) => run.block) : null, fields = gathered(runs, (run) => items.around(run.node).field);
  const role = sort == "text" ? (/^h[1-6]$/.test(node.tag) || element.role == "heading" ? "heading" : "text") : candidate.role;
  const state = control && candidate.seen ? stateOf(candidate) : "";
  const kin = state || role == "tab" || (control && element.hasAttribute("aria-selected"));
  const others = candidate.reason ? [] : candidate.others.concat(labelBoxes(candidate, validator));
  return {
    sort,
    dom_id: element.id || undefined,
    role,
    name: sort == "text" ? text : safe(tidy(candidate.name)).slice(0, MOST_TEXT),
    text: text || undefined,
    box,
    point: candidate.reason ? undefined : candidate.point,
    reason: candidate.reason,
    detail: candidate.detail,
    seen: candidate.seen,
    others: others.length ? others : undefined,
    lines: runs.length ? runs.slice(0, 4).map((run) => meet(largest(run.shown), region)) : undefined,
    writing: legible && writing.length && !candidate.reason ? writing : undefined,
    parts: blocks?.size > 1 ? [...blocks.values()].map((part) => safe(tidy(part))) : runs.length > 1 ? runs.map((run) => safe(tidy(run.text))) : undefined,
    stacked: blocks?.size > 1 || candidate.spaced,
    legible: legible ? undefined : false,
    interrupted: (sort == "text" && (node.interrupted || candidate.interrupted)) || undefined,
    typed: candidate.typed || (role == "textbox" && runs.length > 0) || undefined,
    disguised: (control && candidate.seen && isDisguised(candidate)) || undefined,
    irregular: candidate.irregular || undefined,
    unread: candidate.unread,
    painted: candidate.painted || undefined,
    round: (candidate.painted && isRound(node)) || undefined,
    disabled: candidate.disabled,
    input: element.localName == "input" ? element.type : undefined,
    marks: marks.length ? marks.map(({ full, undrawn, ...mark }) => ({ ...mark, sound: mark.sound && (mark.loose || area(meet(mark.box, region)) > 0.8 * area(full)) })) : undefined,
    overlays: candidate.overlays?.map((overlay) => overlay.box),
    state: state || undefined,
    styling: kin ? styling(candidate) : undefined,
    item: around.item < 0 ? undefined : around.item,
    cell: around.cell ?? undefined,
    cell_box: candidate.cellBox,
    fields: fields ? [...fields].map(([field, words]) => [field, safe(tidy(words))]) : undefined,
    region: around.region || undefined,
    ignored: around.ignored || undefined,
    purposes: sort == "text" ? undefined : purposesOf(candidate, safe),
    drawing: control && !text ? hashOf(node.element.innerHTML) : undefined,
    behaviour: control ? behaviourOf(candidate) : undefined,
    declared: control ? declarations(element) : undefined,
  };
}

/** The text of runs by some key of theirs, if any has one. */
function gathered(runs, keyOf) {
  let texts = null;
  for (const run of runs) {
    const key = keyOf(run);
    if (key) (texts ??= new Map()).set(key, (texts.get(key) ?? "") + run.text);
  }
  return texts;
}

// Roles that Chromium's tree has, and ARIA has not.
const OWN_ROLES = {
  summary: "DisclosureTriangle", label: "LabelText", canvas: "Canvas", video: "Video", audio: "Audio", iframe: "Iframe",
  date: "Date", time: "InputTime", "datetime-local": "DateTime", month: "DateTime", week: "DateTime", color: "ColorWell",
};

function roleOf({ element, editor }) {
  const role = element.computedRole;
  if (editor || (element.isContentEditable && role == "generic")) return "textbox";
  return role && role != "generic" ? role : (OWN_ROLES[element.localName == "input" ? element.type : element.localName] ?? "generic");
}

/** The role of a small wordless control that has only its class to say that it is a checkbox, radio button or switch. */
function styledToggle({ node, input, text, box }) {
  if (input || !node.action || node.action == "semantic" || text.trim().length > 1 || Math.max(wide(box), tall(box)) > LARGEST_TOGGLE) return;
  const named = /(?<![a-z])(check-?box|radio|switch)(?![a-z])/i.exec(node.element.getAttribute("class") ?? "")?.[1];
  return named && isBoxed(node) ? named.toLowerCase().replace("-", "") : undefined;
}

function isRound({ box, style }) {
  if (Math.abs(wide(box) - tall(box)) > 0.15 * tall(box)) return false;
  const radius = style.borderTopLeftRadius;
  return parseFloat(radius) >= (radius.endsWith("%") ? 48 : 0.48 * tall(box));
}

/** The words of a checkbox's or radio button's label, where a click works just as well. */
function labelBoxes({ node, input }, validator) {
  if ((input && !input.faced) || !isToggle(input ?? node)) return [];
  const boxes = [];
  for (const element of (input ?? node).element.labels) {
    const label = validator.layout.byElement.get(element), words = label?.block?.words;
    if (words && !words.reason && words.runs.every((run) => run.lines.every((line) => holds(label.box, ...middle(line))))) boxes.push(words.box);
  }
  return boxes;
}

/** Hides some candidates, and the click-through paint above others. With nothing to hide, it shows all again. */
let hidden = [];
function hide(doubted, overlaid) {
  for (const element of hidden) element.removeAttribute("data-synth-hide");
  const parts = [...doubted.map((index) => ({ node: painterOf(probed[index].node), part: "" })), ...overlaid.flatMap((index) => probed[index].overlays)];
  hidden = parts.map(({ node, part }) => (addToken(node.element, "data-synth-hide", `self${part}`), node.element));
}

const painterOf = (node) => (node.tag == "area" ? node.parent : node);

/** Opens an empty document to write the next page in, and forgets the last one. */
function wipe() {
  scrollTo(0, 0);
  document.open();
  [probed, hidden, glyphMissing, validated] = [[], [], false, null];
}
