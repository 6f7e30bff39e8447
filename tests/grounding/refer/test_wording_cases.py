"""Pages on which an instruction could be worded so that it means something else, or is refused though it fits."""

from collections import Counter

import pytest
from pages import DATA, TABLE, icon, search_of

from grounding.refer.queries.places import neighbour
from grounding.refer.queries.proposing import FORMS
from grounding.refer.queries.query import POSITIVE_TYPES, Criterion, Look, Query
from grounding.refer.queries.search import Search
from grounding.refer.referring import Quota, Referrer
from grounding.refer.scene.icons import characters_in
from grounding.refer.scene.scene import Scene
from synth.core.options import DIFFICULTIES
from synth.seeds import Rng

pytestmark = pytest.mark.slow


def case(name):
    return (DATA / f"wording/{name}.html").read_text("utf-8")


def asked(search, seeds=10, refusals=0.3, per_screen=20):
    wanted = Quota(per_screen, refusals, dict.fromkeys(POSITIVE_TYPES, 1), DIFFICULTIES, ("en",))
    return [one for seed in range(seeds) for one in Referrer(search.scene, wanted, False, Rng(seed)).references()]


def buyer(test, value=""):
    return Query(Look("cell"), column="Buyer", comparison=Criterion("Crates", test, value))


def test_a_comparison_takes_in_every_table_with_that_heading():
    search = search_of(case("second-table-ignored"))
    queries = buyer("most"), buyer("least"), buyer("under", "10")
    assert [search.target(query).label for query in queries] == ["Cider works", "Farm shop", "Farm shop"]
    orchard = Query(Look("cell"), column="Orchard", comparison=Criterion("Crates", "most"))
    assert (search.target(orchard), search.proves_absent(orchard)) == (None, False)
    assert search.proves_absent(buyer("over", "1000"))


@pytest.mark.parametrize(
    "other",
    [
        "<table><tr><td>Pay<tr><td>$9,000<tr><td>$5</table>",
        "<table><tr><th>Who<th>Pay<tr><td>Zoe<td>$9,000</table>",
        "<table><tr><th>Who<th>Pay<tr><td>Zoe<td>$9,000<tr><td>Total<td>$9,000</table>",
        "<div><b>Pay</b><p>$9,000</p></div>",
    ],
)
def test_a_column_that_was_not_read_leaves_a_comparison_open(other):
    search = search_of(TABLE + other)
    assert search.run(Query(Look("cell"), column="Name", comparison=Criterion("Pay", "most"))) is None
    assert search.target(Query(Look("cell"), column="Name", comparison=Criterion("Age", "most"))).label == "Mia Chen"


def test_a_row_in_pinned_pieces_is_one_row():
    search = search_of(case("pinned-grid"))
    assert search.target(Query(Look("button", "Dispatch"), entry="Walnut")).candidate.dom_id == "dispatch0"
    assert search.target(Query(Look("button", "Invoice"), entry="Tartu")).candidate.dom_id == "invoice1"
    most = Query(Look("button", "Invoice"), comparison=Criterion("Planks", "most"))
    assert search.target(most).candidate.dom_id == "invoice2"


def test_a_row_that_goes_on_in_another_table_is_not_refused():
    rows = [("Ash", "<button>Ship</button>"), ("Elm", "<button>Ship</button>"), ("Oak", "<button>Hold</button>")]
    halves = ("".join(f"<tr height=40><td>{row[side]}<td>-" for row in rows) for side in (0, 1))
    search = search_of(f"<div style=display:flex>{''.join(f'<table>{half}</table>' for half in halves)}</div>")
    assert [search.proves_absent(Query(Look("button", text), entry="Ash")) for text in ("Ship", "Hold")] == [
        False,
        True,
    ]


def test_the_first_of_several_equals_is_no_title():
    assert [one.query for one in asked(search_of(case("first-word-as-title"))) if one.query.entry] == []
    rows = "".join(f"<li><a href=#>{name}</a> <a href=# id={name}>Edit</a>" for name in ("Ash", "Elm", "Oak"))
    assert search_of(f"<ul>{rows}</ul>").target(Query(Look("link", "Edit"), entry="Elm")).candidate.dom_id == "Elm"


@pytest.mark.parametrize("control", ['<a href="#me">Nora Quill</a>', "<button style=all:unset>Nora Quill</button>"])
def test_a_control_is_not_asked_for_beside_the_same_plain_words(control):
    search = search_of(case("twin-plain-heading").replace('<a href="#me">Nora Quill</a>', control))
    assert [search.target(Query(Look(kind, "Nora Quill"))) for kind in ("link", "button", "")] == [None] * 3


def test_an_icon_is_not_described_as_another_could_be():
    said = {one.wordings["en"] for one in asked(search_of(case("icon-paraphrase")), 30, 0)}
    assert any("omega" in words for words in said)
    assert not any("horseshoe" in words for words in said)
    assert (characters_in("underline"), characters_in("brush")) == ({"U"}, set())
    search = search_of(f"<button>{icon('underline')}</button><button>U</button><button>{icon('bell')}</button>")
    assert [bool(search.target(Query(Look("icon", icon=name)))) for name in ("underline", "bell")] == [False, True]


def test_an_icon_that_a_set_names_forbids_only_what_it_could_be():
    drawn = icon("monitor", False).replace("<svg", "<svg class='fa fa-{}'", 1)
    for name, expected in (("desktop", [False, False, True, True]), ("hippo", [False] * 4)):
        search = search_of(f"<a href=#>Docs</a> <a href=#>{drawn.format(name)}</a>")
        looks = (
            Look("icon", icon="monitor"),
            Look("link", "Display"),
            Look("icon", icon="bell"),
            Look("link", "Careers"),
        )
        assert [search.proves_absent(Query(look)) for look in looks] == expected


def test_a_card_that_is_one_control_is_not_picked_by_a_comparison():
    row = "<li><a href=# style=display:block><p>{} plan</p><p>for teams</p></a><p>${}</p><button>Buy</button>"
    cards = "".join(row.format(*pair) for pair in (("Ash", 5), ("Elm", 9), ("Oak", 7)))
    search = search_of(f"<ul>{cards.replace('<li>', '<li><h3>Plan</h3><b>Offer</b>')}</ul>")
    assert "item" in {thing.kind for thing in search.scene.things}
    (propose,) = FORMS["reasoning"]
    queries = (
        query for thing in search.scene.things for seed in range(20) for query in propose(search, thing, Rng(seed))
    )
    assert {query.look.kind for query in queries} == {"button"}


@pytest.mark.parametrize("picture", ["", "<canvas width=300 height=100></canvas>"])
def test_no_relation_is_refused_much_more_than_the_others(picture):
    """And none is refused where there is nothing at all, as in the margin left of a sidebar."""
    names = "Apples Bridges Candles Dunes Engines Ferries Gardens Harbours Islands Jackets Kettles Lanterns".split()
    controls = ["<input size=3>", "<input type=checkbox>", *(f"<button>{name}</button>" for name in names)]
    cells = "".join(controls[2 + at // 2] if (at + at // 4) % 2 else controls[at // 4 % 2] for at in range(24))
    grid = "display:grid;grid-template-columns:repeat(4,90px);gap:9px;place-items:center"
    search = search_of(f"<div style='{grid}'>{cells}</div><p style=margin-top:99px>{picture}")
    beside = [one for one in asked(search, 240, 0.2, 5) if one.query.beside]
    counts = Counter(one.query.beside[0] for one in beside)
    refusals = [one.query.beside for one in beside if one.target is None]
    refused = Counter(side for side, _ in refusals)
    assert len(counts) == 4
    assert all(0.08 < refused[side] / count < 0.33 for side, count in counts.items()), (refused, counts)
    shown = [(side, anchor) for side, label in refusals if (anchor := search.scene.named(label))]
    assert shown
    assert all(neighbour(side, anchor.box, search.scene.things) for side, anchor in shown)


@pytest.mark.parametrize(("font", "refused"), [("fa fa-bell", True), ("ion ion-bell", False)])
def test_a_caret_s_code_point_names_it_only_among_font_awesome_s_icons(font, refused):
    screen = search_of(
        f"<a href=#>Docs</a> <a href=#>{icon('bell', False)}</a> <a href=#>{icon('x', False)}</a>"
    ).scene.screen
    bell, caret = (mark for found in screen.report.candidates for mark in found.marks)
    bell.glyph, bell.hints, caret.glyph, caret.hints = "\uf0f3", font, "\uf104", ""
    search = Search(Scene(screen))
    assert [search.proves_absent(Query(Look("link", text))) for text in ("Careers", "Back")] == [refused, False]
