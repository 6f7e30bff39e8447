"""Controls that are made in other ways than by their tag, and the boxes that they get."""

import json
import re
from importlib import resources

import pytest
from pages import DATA, WINDOW, OnePage, by_id, capture, in_tab

from grounding.capture.browser import PageError
from grounding.refer.scene.scene import Scene
from grounding.screen import Viewport
from grounding.source import GroundingSource
from grounding.tools.inspection import inspect_page
from grounding.tools.replay import missed_clicks
from synth.labels.regions import Box

PAGES = DATA / "probe"
EXPECTED = json.loads((PAGES / "expected.json").read_text())["pages"]


def controls(screen):
    return {name: found for name, found in by_id(screen).items() if found.sort == "control" and found.accepted}


@pytest.mark.parametrize("page", EXPECTED)
@pytest.mark.slow
def test_each_control_gets_its_verdict(page):
    found = by_id(inspect_page(PAGES / page, WINDOW))
    for control in EXPECTED[page]:
        one = found.get(control["id"])
        accepted = bool(one and one.accepted)
        assert control["verdict"] in ("either", "accept" if accepted else "reject"), (control, one)
        for box in (one.box, *one.others) if accepted else ():
            assert any(Box(*within).inset(-1.5).encloses(box) for within in control["within"]), (control, box)


FORMS = """<style>form{{border:1px solid;padding:4px}} form::after{{content:' *'}}</style><div id=host></div>
<form id=f data-synth-effect=send>{0}Book a crossing <label><input id=a type=checkbox> Return</label></form>
<form>{0}<button id=b>Go</button></form><form onclick=0 style=cursor:pointer id=c>{0}<b>Cancel</b> it</form>
<form style=display:none data-synth-effect=gone>{0}</form><ul><li><form>{0}<a id=d href=#>Fares</a></form></ul>
<div style=position:relative><a id=e href=#>Under</a><form inert style='position:absolute;inset:0;background:tan'>{0}
</form></div><div id=g>Listens</div><script>document.getElementById('g').onclick = () => 0</script>{1}"""


@pytest.mark.slow
def test_no_name_on_the_page_changes_what_is_found():
    scripts = " ".join(file.read_text() for file in (resources.files("grounding.capture") / "js").iterdir())
    names = sorted({*re.findall(r"[A-Za-z_]\w+", scripts)} - {*"abcdefg", "host"})
    fields = "".join(f"<input type=hidden name={name}>" for name in names)
    globals_ = "<div hidden>" + "".join(f"<img name={name} id={name}>" for name in names) + "</div>"
    plain, shadowed = (
        by_id(capture(FORMS.format(*extra), everything=False)) for extra in (("", ""), (fields, globals_))
    )
    assert {name for name, found in plain.items() if found.accepted} == {*"abcdfg"}
    assert {name: (one.box, one.reason, one.text) for name, one in shadowed.items()} == {
        name: (one.box, one.reason, one.text) for name, one in plain.items()
    }


def test_a_page_may_take_the_names_of_the_window_for_itself():
    html = """<script>var frames = null, length = 9, Element = 0; function reportError() { throw 1 }
    setTimeout(() => { throw 2 })</script><div id=a>Open</div><script>a.onmousedown = () => 0</script>"""
    assert list(controls(capture(html))) == ["a"]


@pytest.mark.parametrize("answer", ["'{\"candidates\": 1}'", "undefined", "null.x"])
def test_an_answer_that_makes_no_sense_skips_the_page(answer):
    async def job(tab):
        await tab.evaluate(f"probe = () => {answer}")
        return await tab.capture()

    with pytest.raises(PageError, match="cannot be probed") as raised:
        in_tab(job, OnePage("<button>Go</button>"))
    assert raised.value.reason == "unreadable"


def test_half_a_surrogate_pair_does_not_cost_the_page():
    html = r"""<a id=a href=#></a><a hidden id=b href=#></a>
    <script>a.append('\\ud800 \ud800'); b.append('x' + '😀'.repeat(50))</script>"""
    assert by_id(capture(html))["a"].text == "\\ud800 \ufffd"


def listen(selector, handler="() => 0"):
    return f"<script>for (const one of document.querySelectorAll('{selector}')) one.onclick = {handler}</script>"


def closed(name):
    return f"<div><template shadowrootmode=closed><button id={name}>Go</button></template></div>"


CLEAR = "position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0"
FACE = "position:relative;border:1px solid;width:120px;height:30px"
PLAN = (
    "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='150' height='80'>"
    "<circle cx='40' cy='40' r='30'/></svg>"
)
CLOSE_AGAIN = ".replace('mode=open', 'mode=clo' + 'sed')"  # The server opens those that it finds in a file.

# Markup, in which & stands for its own name, and the roles of the controls that it has.
VARIANTS = {
    "captioned_group": (
        "<div id=&0 style=cursor:pointer>Span <span id=&1>Day</span> <span id=&2>Week</span></div>"
        + listen("#&0 span"),
        {1: "generic", 2: "generic"},
    ),
    "chip": (
        "<div id=&0 style=cursor:pointer>Pears and plums <b id=&1>drop</b></div>" + listen("#&0, #&1"),
        {0: "generic", 1: "generic"},
    ),
    "card": (
        "<div id=&0 style=cursor:pointer><div id=&1>Lamp</div><div id=&2>$5</div></div>" + listen("#&0"),
        {0: "generic"},
    ),
    "wrapper": ("<div id=&0 style=cursor:pointer><div id=&1>Lamp</div></div>" + listen("#&1"), {0: "generic"}),
    "segments": (
        "<div id=&0 style=cursor:pointer><span id=&1 class=on>Day</span> <span id=&2>Week</span> "
        "<span id=&3>Year</span></div>" + listen("#&0", "(event) => event.target.textContent"),
        {1: "generic", 2: "generic", 3: "generic"},
    ),
    "two_options": (
        "<ul id=&0><li id=&1 data-id=r>Rye<li id=&2 data-id=o>Oat</ul>" + listen("#&0"),
        {1: "listitem", 2: "listitem"},
    ),
    "hovered": (
        "<style>.&:hover{background:tan}</style><div id=&0><div><p id=&1 class=&>Rye<p id=&2 class=&>Oat</div></div>"
        + listen("#&0"),
        {1: "paragraph", 2: "paragraph"},
    ),
    "opaque_handler": ("<ul id=&0><li id=&1>Rye<li id=&2>Oat</ul>" + listen("#&0"), {1: "listitem", 2: "listitem"}),
    "prose": ("<div id=&0><p id=&1>One<p id=&2>Two<p id=&3>Three</div>" + listen("#&0"), {}),
    "deaf_list": ("<ul id=&0><li id=&1 data-id=r>Rye<li id=&2 data-id=o>Oat</ul>", {}),
    "parsed_document": (
        f"<div id=&9></div><script>&9.append(Document.parseHTMLUnsafe('{closed('&0')}'{CLOSE_AGAIN})"
        ".body.firstChild)</script>",
        {0: "button"},
    ),
    "written": (
        f"<script>document.write('{closed('&0')}'{CLOSE_AGAIN})</script>",
        {0: "button"},
    ),
    "framed_root": (f"<iframe width=120 height=50 srcdoc='{closed('&0')}'></iframe>", {0: "button"}),
    "face_beside": (
        f"<div style=position:relative;height:80px><div style='{FACE}'>Matte</div>"
        f"<select id=&0 style='{CLEAR};width:122px;height:32px'><option>Matte</select></div>",
        {0: "combobox"},
    ),
    "oversized_file": (
        f"<span style='{FACE};display:block;overflow:hidden'>Upload<input id=&0 type=file "
        "style='position:absolute;top:0;right:0;font-size:200px;opacity:0'></span>",
        {0: "button"},
    ),
    "button_as_face": (
        f"<div style='{FACE};border:0'><button id=&1 style=width:100%;height:100%>Upload</button>"
        f"<input id=&0 type=file style='{CLEAR}'></div>",
        {0: "button"},
    ),
    "face_apart": (
        f"<div style=position:relative><div style='{FACE}'>Matte</div>"
        f"<p><select id=&0 style='{CLEAR};width:122px;height:32px'><option>Matte</select></div>",
        {0: "combobox"},
    ),
    "clear_button": (f"<div style='{FACE}'>Order<button id=&0 style='{CLEAR}'></button></div>", {0: "button"}),
    "over_a_photo": (
        f"<div style='{FACE}'><img src=\"{PLAN}\" height=30><input id=&0 type=checkbox style='{CLEAR}'></div>",
        {},
    ),
    "box_by_class": (
        f"<div id=&0 class=ui-checkbox onclick=0 style='{FACE};width:16px;height:16px'></div>",
        {0: "checkbox"},
    ),
    "clear_date": (f"<div style='{FACE}'>12 May<input id=&0 type=date style='{CLEAR}'></div>", {0: "Date"}),
    "blank_face": (f"<div style='{FACE};border:0'><select id=&0 style='{CLEAR}'><option>A</select></div>", {}),
    "box_and_label": (
        f"<div id=&1 style='{FACE};width:20px;height:20px;border-radius:50%'>"
        f"<input id=&0 type=radio style='{CLEAR}'></div><label for=&0>Gloss</label>",
        {0: "radio"},
    ),
    "unrendered_box": (
        f"<div id=&1 style='{FACE};width:20px;height:20px;cursor:pointer'><input id=&0 type=checkbox hidden></div>",
        {0: "checkbox"},
    ),
    "editable_body": (
        "<iframe id=&0 width=140 height=60 srcdoc='<body contenteditable><p>Dear all'></iframe>",
        {0: "textbox"},
    ),
    "delegating_map": (
        "<svg id=&0 width=150 height=80><path id=&1 data-id=n d='M0 0H150V30H0Z' fill=teal />"
        "<path id=&2 data-id=s d='M0 40H150V70H0Z' fill=tan /></svg>" + listen("#&0"),
        {1: "graphics-symbol", 2: "graphics-symbol"},
    ),
    "unpainted_shape": ("<svg width=150 height=80><a id=&0 href=#><path d='M0 0H90V60Z' fill=#0000 /></a></svg>", {}),
    "map_by_id": (
        f'<img usemap=#&m src="{PLAN}" style=border:5px+solid><map id=&m>'
        "<area id=&0 href=# shape=circle coords=40,40,30><area id=&1 coords=90,0,150,80></map>",
        {0: "link"},
    ),
    "hidden_map": (
        f'<img usemap=#&m src="{PLAN}" style=opacity:0><map name=&m><area id=&0 href=# coords=0,0,80,80></map>',
        {},
    ),
    "grouped_list": (
        "<select size=3 style=width:120px><optgroup label=Nuts><option id=&0>Pecan<option id=&1>Hazel<option id=&2>Pine"
        "<option id=&3>Cob</optgroup></select>",
        {0: "option", 1: "option"},
    ),
}
VARIANTS_PAGE = "<style>body{display:flex;flex-wrap:wrap;font:15px Arial} section{width:170px;height:120px}</style>"
VARIANTS_PAGE += "".join(f"<section>{html.replace('&', name)}</section>" for name, (html, _) in VARIANTS.items())


@pytest.fixture(scope="module")
def variants():
    return controls(capture(VARIANTS_PAGE))


@pytest.mark.parametrize("name", VARIANTS)
def test_other_markup_has_these_controls(variants, name):
    found = {int(key[-1]): one.role for key, one in variants.items() if key[:-1] == name}
    assert found == VARIANTS[name][1]


def test_a_painted_box_answers_on_its_label_too(variants):
    found = variants["box_and_label0"]
    assert (found.box.width, len(found.others)) == (22, 1)


SHAPES = {
    "ring": "M0 0H200V200H0ZM40 40V160H160V40Z",
    "comb": "M0 0H200V200H112V30H104V200H0Z",
    "wedge": "M0 0L200 200H0Z",
    "cup": "M0 0H30V170H170V0H200V200H0Z",
}


def test_every_box_of_a_shape_lies_inside_it():
    svg = "<svg width=200 height=200><a id={} href=#><path d='{}' fill=teal /></a></svg>"
    html = "".join(svg.format(*shape) for shape in SHAPES.items())
    clipped = f"width:200px;height:200px;background:teal;clip-path:path('{SHAPES['cup']}')"
    html += f'<div id=clipped onclick=0 style="{clipped}"></div>'
    screen = capture(html)
    found = controls(screen)
    assert set(found) == {*SHAPES, "clipped"}
    assert len(found["cup"].others) == 2
    for one in found.values():
        for box in (one.box, *one.others):
            assert screen.image.crop(box.inset(2)).convert("L").getextrema()[1] < 170


def test_the_areas_of_a_scaled_picture_are_scaled():
    html = f"""<body style=margin:0><img usemap=#m src="{PLAN}" style='scale:2;transform-origin:0 0'>
    <map name=m><area id=a href=# coords="80, 70, 10, 10"></map>"""
    assert controls(capture(html))["a"].box == Box(20, 20, 160, 140)


def test_a_caret_is_inside_its_control():
    (link,) = (
        found
        for found in inspect_page(PAGES / "caret-outside-key.html", WINDOW).report.candidates
        if found.role == "link"
    )
    assert link.box.x2 == pytest.approx(link.lines[0].x2 + 19, abs=1)
    caret = "content:'';width:8px;height:8px;background:#000"
    found = controls(
        capture(f"""<style>a{{margin:9px}}
        #block::after,#flex::after{{{caret};display:inline-block;margin-left:12px}}
        #placed{{position:relative;padding-right:20px}} #placed::after{{{caret};position:absolute;right:0;top:4px}}
        #glyph::after{{content:'▾';padding-left:12px}}
        #rule::after{{{caret};display:block;width:300px;height:1px}}</style>
        <a id=block href=# style=display:block>Season</a>
        <a id=flex href=# style=display:flex>Season</a>
        <a id=placed href=#>Season</a><a id=glyph href=#>Season</a><a id=rule href=# style=display:block>Season</a>""")
    )
    beyond = {name: round(one.box.x2 - one.lines[0].x2) for name, one in found.items()}
    assert beyond.pop("glyph") > 15
    assert beyond == {"block": 20, "flex": 20, "placed": 20, "rule": 0}


@pytest.mark.parametrize(
    ("page", "kinds"), [("checkbox-called-icon", ["checkbox"] * 3), ("listbox-rejected", ["option"] * 3)]
)
def test_a_control_is_of_the_kind_that_it_looks(page, kinds):
    things = Scene(inspect_page(PAGES / f"{page}.html", Viewport(800, 600))).things
    assert [thing.kind for thing in things if thing.is_control and thing.clear] == kinds


def records_of(page, **options):
    source = GroundingSource.of(pages=PAGES / page, per_page=30, platform="web", lang="en", **options)
    return source, [sample.record for sample in source.unit(0).samples]


@pytest.mark.slow
def test_a_cell_that_holds_a_link_answers_as_a_whole():
    source, records = records_of("cell-box-cut.html", types="reasoning", refusals=0)
    cells = [record for record in records if record["targets"][0]["role"] == "cell"]
    width = json.loads(cells[0]["latent"])["viewport"][0]
    assert {round((one["targets"][0]["box"][2] - one["targets"][0]["box"][0]) * width) for one in cells} <= {70, 170}
    assert {"A", "B"} & {record["targets"][0]["label"] for record in cells}
    assert missed_clicks(source.pages, records) == []


@pytest.mark.slow
def test_labels_on_these_controls_land_as_real_clicks(tmp_path):
    # Each repeated label gets a number, so that its control can be asked for.
    page = re.sub(r">(Day|Week|Lamp|Rye|Oat)\b", lambda found: f"{found[0]} {found.start() % 89}", VARIANTS_PAGE)
    (tmp_path / "page.html").write_text(f"<!doctype html><meta charset=utf-8>{page}")
    source, records = records_of(tmp_path / "page.html", refusals=0)
    assert len(records) > 12
    assert missed_clicks(source.pages, records) == []


@pytest.mark.slow
def test_a_tables_columns_cost_no_hit_tests_and_change_no_verdict():
    async def job(tab):
        await tab.evaluate("var hits = 0, search = Layout.prototype.search")
        await tab.evaluate("Layout.prototype.search = function (x, y) { return hits++, search.call(this, x, y) }")
        report = await tab.probe()
        hits = await tab.evaluate("hits")
        assert report == await tab.probe(exhaustive=True)
        assert sum(found.accepted for found in report.candidates) == 6
        return hits

    rows = "<tr><td><button>Open</button><td><button>Close</button>" * 3
    columns = "<colgroup><col style=background:tan><col></colgroup>"
    assert in_tab(job, OnePage(f"<table>{columns}{rows}</table>")) == in_tab(job, OnePage(f"<table>{rows}</table>"))
