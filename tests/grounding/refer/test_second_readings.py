"""Screens of real applications on which a reader could take an instruction to mean another thing."""

import pytest
from pages import icon, search_of

from grounding.refer.queries.proposing import FORMS
from grounding.refer.queries.query import Look, Query
from grounding.refer.queries.refusing import near_miss
from grounding.refer.scene.scene import Scene
from synth.seeds import Rng

pytestmark = pytest.mark.slow

AVATAR = (
    "<img width=30 height=30 src=\"data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'%3E"
    "%3Ccircle cx='4.5' cy='3' r='2'/%3E%3Ccircle cx='4.5' cy='9' r='3.5'/%3E%3C/svg%3E\">"
)
HELP = (
    "<svg width={0} height={0} viewBox='0 0 24 24' fill=none stroke=black stroke-width=2><circle cx=12 cy=12 r=9 />"
    "<path d='M9 10a3 3 0 1 1 3 3v1m0 2v2' /></svg>"
)
SWITCH = (
    "<button role=switch aria-checked=false aria-label=Simple style='width:36px;height:18px;border-radius:9px'>"
    "</button>"
)


@pytest.mark.parametrize(
    ("query", "target", "other"),
    [
        (Query(Look(text="Cork")), "<button>Cork</button>", '<pre>{"city":"Cork","total":1605}</pre>'),
        (Query(Look("icon", icon="user")), f"<button>{icon('user')}</button>", f"<button>{AVATAR} Ann</button>"),
        (Query(Look("icon")), f"<button>{icon('cpu', False)}</button>", SWITCH),
        (Query(Look(purpose="help")), f"<button title=Help>{HELP.format(17)}</button>", HELP.format(11)),
        (Query(Look("button", "Tree")), "<button>Tree</button>", "<button>Tree ▾</button>"),
    ],
    ids=["a string in code", "an avatar", "a switch", "the same icon at another size", "a label with an arrow"],
)
def test_something_that_reads_the_same_leaves_an_instruction_open(query, target, other):
    assert search_of(target).target(query)
    assert not search_of(f"{target}<div style=margin:90px>{other}</div>").target(query)


def tool(name):
    return f"<button title='{name}'>{HELP.format(17)}</button>"


@pytest.mark.parametrize("kind", ["", "button"])
@pytest.mark.parametrize(
    ("label", "other"),
    [
        ("Sort", tool("Sort contents")),
        ("Transform", tool("Filter, sort, or transform contents")),
        ("删除", tool("Delete")),
        ("Search", f"<button>{icon('search')}</button>"),
        ("Bold", "<button title=Bold>B</button>"),
    ],
    ids=["a longer name", "one of several verbs", "another language", "the usual picture", "a letter"],
)
def test_a_label_is_not_asked_for_beside_a_control_that_goes_by_it(kind, label, other):
    page, query = f"<button>{label}</button><div style=margin:90px>{{}}</div>", Query(Look(kind, label))
    assert search_of(page.format(tool("Print"))).target(query)
    assert not search_of(page.format(other)).target(query)


def test_a_function_is_not_asked_for_beside_a_shorter_label_for_it():
    page, query = tool("Download table") + "<p><button>{}</button>", Query(Look(purpose="download table"))
    assert search_of(page.format("Print")).target(query)
    assert not search_of(page.format("Download")).target(query)


@pytest.mark.parametrize(("name", "absent"), [("Print this note", True), ("Edit this note", False)])
def test_a_function_is_not_refused_beside_an_icon_that_is_commonly_drawn_for_it(name, absent):
    assert search_of(tool(name)).proves_absent(Query(Look(purpose="freehand"))) == absent


@pytest.mark.parametrize(("named", "known"), [("fa-arrow-up", "arrow-up"), ("icon-arrow-up", "")])
def test_an_arrow_of_an_unknown_set_may_be_a_chevron(named, known):
    drawn = HELP.format(17).replace("<svg", f"<svg class={named}")
    assert [thing.icon for thing in search_of(f"<button>{drawn}</button>").scene.things] == [known]


def labels(html):
    return {thing.label for thing in search_of(html).scene.things if thing.aimable and thing.label}


def test_the_two_ends_of_a_status_bar_are_not_one_label():
    bar = "<div onclick=void(0) style='cursor:pointer;display:flex;justify-content:space-between'>{}</div>"
    assert labels(bar.format("<span>P</span><span>565</span>")) == set()
    assert labels(bar.format("<span>Words</span><span>565</span>")) == {"Words"}


def test_a_line_break_parts_words_however_they_are_wrapped():
    assert labels("<p><b>Pitch down</b><br><span><i>Press</i> S</span></p>") == {"Pitch down Press S"}


@pytest.mark.parametrize("marked", ["role=tooltip", "class=app-popover"])
def test_a_tooltip_is_no_target(marked):
    tip = "<div {} style='position:absolute;top:60px;background:#333;color:#fff'>Collapse all</div>"
    assert labels(tip.format("")) == {"Collapse all"}
    assert labels(tip.format(marked)) == set()


def test_a_transparent_icon_over_other_ink_is_no_target():
    handle = "<p>Then<span title=Move style='position:absolute;left:8px;cursor:pointer;color:{}'>☰</span></p>"
    for color, shows in (("black", True), ("transparent", False)):
        things = search_of(handle.format(color)).scene.things
        assert any(thing.aimable and thing.is_control for thing in things) == shows


def test_the_first_label_of_a_form_does_not_name_the_controls_of_the_others():
    part = "<div>{0} speed</div><button>{0} slow</button>"
    second = "<div>{0} camera</div><button>{0} wide</button>"
    for html, titled in ((part, True), (part + second, False)):
        entries = "".join(f"<li>{html.format(name)}" for name in ("Spin", "Rock"))
        assert any(entry.title for entry in search_of(f"<ul>{entries}</ul>").scene.entries.values()) == titled


def anchors_of(html, target):
    search = search_of(html)
    (thing,) = (thing for thing in search.scene.things if thing.candidate.dom_id == target)
    queries = [one for form in FORMS["spatial"] for one in form(search, thing, Rng(0))]
    return {one.beside[1] if one.beside else one.entry for one in queries} - {""}


def test_a_caption_is_above_every_button_of_its_row():
    row = "<div>Edges</div><button id=first>Sharp</button>{}"
    assert anchors_of(row.format(""), "first") == {"Edges"}
    assert anchors_of(row.format("<button>Smooth</button>"), "first") == {"Smooth"}


def test_code_and_axis_ticks_are_no_neighbours_to_go_by():
    row = "<div style=display:flex;gap:9px><p>{}</p><button id=go>Go</button></div>"
    assert [anchors_of(row.format(text), "go") for text in ("Total", "40", "margin: 0;")] == [{"Total"}, set(), set()]


def test_parts_that_are_only_built_alike_do_not_own_their_controls():
    entries = "<ul><li><div>Type</div><button id=first>{}</button><li><div>Style</div><button>Edit</button></ul>"
    for label, owned in (("Helix", False), ("Edit", True)):
        search = search_of(entries.format(label))
        (thing,) = (thing for thing in search.scene.things if thing.candidate.dom_id == "first")
        assert any(one.entry for form in FORMS["spatial"] for one in form(search, thing, Rng(0))) == owned


def test_a_name_that_no_picture_could_show_is_not_asked_for():
    names = {
        "View components": False, "Clear content": False, "Open in new window": False, "Reset zoom": False,
        "Hide history": False, "Delete from history": False, "Settings": False, "Plugin options": False,
        "Send backward": False, "Shape library": False, "Toggle search filter": False, "Screenshot": False,
        "Marker": False, "Toggle sidebar": False,
        "Bold": False, "Rectangle": True, "Ellipse": True, "Open tag list": True, "Undo": True,
    }  # fmt: skip
    tools = "".join(f"<button id='{name}' title='{name}'>{icon('cpu', False)}</button>" for name in names)
    assert {thing.candidate.dom_id: bool(thing.purpose) for thing in search_of(tools).scene.things} == names


def test_a_divider_or_a_blank_is_not_called_an_icon():
    row = "<div style=display:flex;gap:9px><button id=go style='width:{}px;padding:0'>{}</button><p>Modified</p></div>"
    drawn = [(24, icon("cpu", False)), (24, ""), (5, "")]
    assert [anchors_of(row.format(*one), "go") for one in drawn] == [{"Modified"}, set(), set()]


def test_a_link_home_is_not_refused_beside_a_site_s_name():
    search = search_of("<a href=#>Acme administration</a>")
    assert [search.proves_absent(Query(Look("link", label))) for label in ("Home", "Careers")] == [False, True]


def proposed(html, kind, chosen):
    search = search_of(html)
    (thing,) = filter(chosen, search.scene.things)
    return [one for form in FORMS[kind] for one in form(search, thing, Rng(0))]


def test_a_caption_that_is_not_tied_to_its_field_is_not_asked_for():
    for below, asked in (("<input>", False), ("<button>Go</button>", True)):
        assert bool(proposed(f"<div>Address</div>{below}", "element", lambda one: one.label == "Address")) == asked


def test_an_icon_that_has_no_name_is_not_asked_for_by_its_place_alone():
    for named in (True, False):
        html = f"<dialog open style=margin:0><button>{icon('bell', named)}</button></dialog>"
        queries = proposed(html, "spatial", lambda one: one.is_control)
        assert (any(one.place for one in queries), any(one.region for one in queries)) == (named, named)


def test_a_link_among_other_words_is_not_the_one_below_a_caption():
    line = "<div>Arguments of the query</div><div style=display:flex;gap:9px>{}<a id=go href=#>Int</a></div>"
    above = ["Arguments of the query" in anchors_of(line.format(words), "go") for words in ("", "<div>first</div>")]
    assert above == [True, False]


def test_nothing_is_just_right_of_the_first_words_of_a_long_row():
    row = "<div style=display:flex><a href=# style=display:flex;gap:30px>{}</a><button id=go>Go</button></div>"
    pieces = ("<div>Pick</div>", "<div>Pick</div><div>Monday</div>")
    assert [anchors_of(row.format(one), "go") for one in pieces] == [{"Pick"}, set()]


def test_a_sorted_column_is_named_without_its_arrow():
    table = "<table><tr><th>City<th>Total ▼<tr><td>Cork<td>5<tr><td>Oslo<td>3<tr><td>Bern<td>2</table>"
    assert {thing.column for thing in search_of(table).scene.things} == {"", "City", "Total"}


def test_what_is_only_on_the_other_side_is_not_refused():
    ends = "<p><button>Save</button> <button>Send</button><p><button>Undo</button> <button>Cancel</button>"
    search = search_of(f"<div style=display:flex;justify-content:space-between>{ends}</div>")
    query = Query(Look("button", "Save"), place="left")
    misses = [near_miss(search, query, search.target(query), Rng(seed)) for seed in range(20)]
    assert search.proves_absent(Query(Look("button", "Cancel"), place="left"))
    assert {miss[0].look.text for miss in misses if miss}.isdisjoint({"Undo", "Cancel"})
    assert any(misses)


def test_the_parts_of_a_form_s_section_do_not_belong_to_its_first_words():
    line = "<div style=display:flex;gap:20px><span>{}</span><button id={}>{}</button></div>"
    rows = (("Fog", "fog{0}", "On"), ("Axes", "a{0}", "Off"), ("Dof", "d{0}", "Auto"))
    head = "<li><div style=display:flex;align-items:center><h3>{0} source</h3><button id=own{0}>Edit</button></div>"
    section = head + "".join(line.format(*row) for row in rows)
    search = search_of(f"<ul>{section.format('Map')}{section.format('Mesh')}</ul>")
    things = {thing.candidate.dom_id: thing for thing in search.scene.things}
    for name, owned in (("ownMap", True), ("fogMap", False)):
        queries = [one for form in FORMS["spatial"] for one in form(search, things[name], Rng(0))]
        assert any(one.entry for one in queries) == owned


def test_an_application_s_uncoloured_link_is_not_called_a_link():
    screen = search_of("<a href=# style=color:#444>Flow 1</a> <a href=#>Manual</a>").scene.screen
    for found in screen.report.candidates:
        found.key = found.text
    assert [thing.kind for thing in Scene(screen).things] == ["item", "link"]


def test_a_longer_label_with_the_same_words_leaves_a_count_open():
    twins = "<p><button id=first>Add</button><p><button>Add</button>"
    for above, counted in (("", True), ("<p><button>Add part</button>", False)):
        queries = proposed(above + twins, "spatial", lambda one: one.candidate.dom_id == "first")
        assert any(one.ordinal for one in queries) == counted


def test_words_on_both_sides_of_a_child_are_not_one_label():
    assert labels("<div>Before <b>noon</b><p>Lunch</p>After dark</div>") == {"Before noon", "Lunch", "After dark"}
    assert labels("<div>Above<hr>Below</div>") == {"Above", "Below"}
    assert labels("<div style=display:flex;gap:4px>Showing <b>ten</b> results</div>") == {"ten"}
    assert labels("<div>New <i style=position:absolute;top:90px>Badge</i>mail</div>") == {"New mail", "Badge"}
