"""Queries on hand-built screens, with known answers."""

import pytest
from pages import FORM, SHOP, TABLE, icon, search_of

from grounding.refer.queries.query import POSITIVE_TYPES, Criterion, Look, Query
from grounding.refer.queries.refusing import near_miss
from grounding.refer.referring import Quota, Referrer
from grounding.refer.scene.lookalikes import find_lookalikes
from grounding.refer.scene.others import Inventory
from synth.core.options import DIFFICULTIES, LANGUAGES
from synth.seeds import Rng

ABSENT, UNCLEAR = "absent", "unclear"
TRASH = Look("icon", icon="trash")


def answer(search, query):
    target = search.target(query)
    return target.candidate.dom_id if target else ABSENT if search.proves_absent(query) else UNCLEAR


@pytest.fixture(scope="module")
def rich():
    return search_of(FORM + TABLE + SHOP)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        (Query(Look("button", "Save")), "save"),
        (Query(Look("field", "Email")), "mail"),
        (Query(Look("checkbox", "Offers")), "offers"),
        (Query(Look("button", "Add")), UNCLEAR),
        (Query(Look("link", "Careers")), ABSENT),
        (Query(Look("button", "Submit")), UNCLEAR),  # Save would do.
        (Query(Look("button", "Remove")), UNCLEAR),  # So would a trash can.
        (Query(Look("link", "Price")), UNCLEAR),  # Too like Pricing.
        (Query(Look("icon", icon="bell")), "bell"),
        (Query(Look("icon", icon="bell-off")), UNCLEAR),
        (Query(Look("icon", icon="camera")), ABSENT),
        (Query(TRASH), UNCLEAR),
        (Query(Look("button", color="green")), "save"),
        (Query(Look("button", color="yellow")), ABSENT),
        (Query(Look("button", "Save", color="red")), ABSENT),
        (Query(Look("checkbox", state="checked")), "news"),
        (Query(Look("checkbox", "Offers", state="checked")), ABSENT),
        (Query(Look("link", "Docs"), place="top_left"), "docs"),
        (Query(Look("link", "Docs"), place="bottom"), ABSENT),
        (Query(Look("link"), beside=("right", "Docs")), "pricing"),
        (Query(Look("button"), beside=("left", "Save")), ABSENT),
        (Query(Look("button"), beside=("left", "Oslo")), UNCLEAR),  # The anchor is there twice.
        (Query(TRASH, entry="Tom Reed"), "delete2"),
        (Query(TRASH, entry="Zoe Adams"), ABSENT),
        (Query(Look("icon", icon="bell"), entry="Tom Reed"), ABSENT),
        (Query(Look("cell"), entry="Ana Souza", column="Pay"), "cell13"),
        (Query(TRASH, ordinal=("down", 2)), "delete1"),
        (Query(TRASH, ordinal=("down", -1)), "delete4"),
        (Query(TRASH, ordinal=("across", 2)), UNCLEAR),
        (Query(Look("checkbox"), ordinal=("down", 3)), ABSENT),
        (Query(TRASH, comparison=Criterion("Pay", "most")), "delete2"),
        (Query(TRASH, comparison=Criterion("Pay", "second_least")), "delete1"),
        (Query(TRASH, comparison=Criterion("Joined", "most")), "delete1"),
        (Query(TRASH, comparison=Criterion("Age", "least")), UNCLEAR),  # A tie.
        (Query(TRASH, comparison=Criterion("Age", "over", "50")), "delete3"),
        (Query(TRASH, comparison=Criterion("Age", "over", "40")), UNCLEAR),
        (Query(TRASH, comparison=Criterion("Age", "over", "60")), ABSENT),
        (Query(TRASH, comparison=Criterion("Pay", "least", where=("Office", "Lisbon"))), "delete0"),
        (Query(Look(), comparison=Criterion("price", "least")), "name1"),
        (Query(Look("button", "Add"), comparison=Criterion("price", "least", where=("status", "In stock"))), "add2"),
        (Query(Look(effect="mute")), "bell"),
        (Query(Look(effect="buy"), entry="Arc lamp"), "add0"),
        (Query(Look(effect="print")), UNCLEAR),  # A control that declares nothing might do it.
    ],
)
def test_a_query_has_its_known_answer(rich, query, expected):
    assert answer(rich, query) == expected


SAVE, ELSE = Query(Look("button", "Save")), Query(Look("button", "Translate"))
PLAIN = "<p><button id=save>Save</button></p>"
HALF = (
    "<p style=position:relative><button>Save</button><i style='position:absolute;inset:0 0 0 20px;background:tan'></i>"
)
PRICES = "".join(
    f"<li><a id=p{n} href=#>Plan {'ABC'[n]}</a> <div>{price}</div>" for n, price in enumerate(("$30", "$9", "$120"))
)


@pytest.mark.parametrize(
    ("html", "query", "expected"),
    [
        (PLAIN + HALF, SAVE, UNCLEAR),
        (PLAIN + "<a href=# style='background:#ccc;padding:4px'>save</a>", SAVE, UNCLEAR),
        (PLAIN + "<button disabled>Save</button>", SAVE, UNCLEAR),
        (PLAIN + "<button>Save as</button><h2>Save</h2><button hidden>Save</button>", SAVE, "save"),
        (PLAIN, ELSE, ABSENT),
        (PLAIN + "<canvas width=200 height=80></canvas>", ELSE, UNCLEAR),
        (PLAIN + "<canvas width=200 height=80 data-synth-picture=plain></canvas>", ELSE, ABSENT),
        (PLAIN + f"<button>{icon('languages', False)}</button>", ELSE, UNCLEAR),
        (PLAIN + "<p>We translate nothing here.", ELSE, UNCLEAR),
        (f"<button aria-label=Delete>{icon('star', False)}</button>", Query(Look("button", "Delete")), UNCLEAR),
        (f"<button>{icon('trash')}</button><button>{icon('trash', False)}</button>", Query(TRASH), UNCLEAR),
        (f"<button style=rotate:180deg>{icon('arrow-up')}</button>", Query(Look("icon", icon="arrow-up")), UNCLEAR),
        ("<style>i::before{content:'\\f1f8'}</style><a href=#><i class='fa fa-trash'></i></a>", Query(TRASH), UNCLEAR),
        ("<div role=checkbox aria-checked=true>A</div><div role=checkbox aria-checked=false>B</div>",
         Query(Look("checkbox", state="checked")), UNCLEAR),
        ("<table><tr><td>Tip<tr><td>Plain words</table>", Query(Look("cell"), beside=("below", "Tip")), UNCLEAR),
        (f"<a href=#>{icon('bell')}<b style=background:red>3</b></a>", Query(Look("icon", color="red")), UNCLEAR),
        (f"<ul>{PRICES}</ul>", Query(Look(), comparison=Criterion("price", "most")), "p2"),
        (TABLE.replace("Raj Patel", "Total"), Query(TRASH, comparison=Criterion("Pay", "most")), UNCLEAR),
        (TABLE.replace("$640", "€640"), Query(TRASH, comparison=Criterion("Pay", "most")), UNCLEAR),
    ],
)  # fmt: skip
@pytest.mark.slow
def test_what_else_is_on_screen_decides(html, query, expected):
    assert answer(search_of(html), query) == expected


@pytest.mark.parametrize("seed", range(12))
def test_every_reference_is_proved_and_worded_in_both_languages(rich, seed):
    wanted = Quota(16, 0.25, dict.fromkeys(POSITIVE_TYPES, 1), DIFFICULTIES, LANGUAGES)
    references = Referrer(rich.scene, wanted, False, Rng(seed)).references()
    assert len(references) == len({reference.query for reference in references}) == 16
    assert sum(reference.type == "refusal" for reference in references) == 4
    for reference in references:
        query = reference.query
        assert rich.target(query) is reference.target
        assert rich.proves_absent(query) == (reference.target is None)
        assert set(reference.wordings) == set(LANGUAGES)
        for words in reference.wordings.values():
            assert all(text.lower() in words.lower() for text in (query.look.text, query.entry, query.column) if text)
            assert not {*"{}"} & {*words, *reference.reasoning}


def test_weights_of_levels_shift_the_mix(rich):
    def share_easy(easy):
        levels = {"spatial": {"easy": easy, "medium": 3, "hard": 3}}
        wanted = Quota(3, 0, {"spatial": 1}, DIFFICULTIES, LANGUAGES, levels)
        made = [one for seed in range(80) for one in Referrer(rich.scene, wanted, False, Rng(seed)).references()]
        return sum(one.difficulty == "easy" for one in made) / len(made)

    assert share_easy(9) > 2 * share_easy(1)


def test_text_from_the_page_stays_text():
    search = search_of("<button>{0} {it} &lt;b&gt; %s</button>")
    wanted = Quota(1, 0, {"element": 1}, DIFFICULTIES, ("en",))
    (reference,) = Referrer(search.scene, wanted, False, Rng(0)).references()
    assert '"{0} {it} <b> %s"' in reference.wordings["en"]


def test_asking_for_the_state_that_a_row_is_in_is_not_refused():
    pick = 'data-synth-effect="pick" data-synth-intent="Include {item}"'
    boxes = {
        "Ash": f"<input type=checkbox id=ash {pick}>",
        "Elm": "<input type=checkbox checked data-synth-effect>",
        "Oak": "-",
    }
    search = search_of(
        "".join(f'<li data-synth-item="row">{box} <b data-synth-field="name">{name}</b>' for name, box in boxes.items())
    )
    assert [answer(search, Query(Look(effect="pick"), entry=name)) for name in boxes] == ["ash", UNCLEAR, ABSENT]


@pytest.mark.parametrize(("prices", "expected"), [((7, 9, 11, 12), UNCLEAR), ((9, 7, 12, 11), "row3")])
def test_a_cut_entry_spoils_a_comparison_only_where_its_place_tells_its_value(prices, expected):
    row = '<li data-synth-item="product"><b data-synth-field="name" id=row{0}>Lamp {0}</b>'
    row += '<br><i data-synth-field="price">${1}</i>'
    rows = "".join(row.format(*pair) for pair in enumerate((*prices, 13)))
    search = search_of(f'<div style="height:{4 * 48 + 24}px;overflow:hidden">{rows}</div>')
    assert answer(search, Query(Look(), comparison=Criterion("price", "second_most"))) == expected


@pytest.mark.parametrize(("ground", "expected"), [("#111", UNCLEAR), ("#fff", "go")])
def test_a_button_of_its_ground_s_colour_is_not_called_by_it(ground, expected):
    style = "background:#111;color:#fff;border:1px solid #888;padding:9px 30px"
    search = search_of(f'<div style="background:{ground};padding:20px"><button id=go style="{style}">Go</button></div>')
    assert answer(search, Query(Look("button", color="black"))) == expected


def test_an_icon_is_not_refused_beside_a_picture_of_the_thing():
    picture = '<div data-synth-picture="plain"><svg width=40 height=40><circle cx=20 cy=20 r=20 fill=red /></svg></div>'
    search = search_of(f"{picture}<p>Coloured pencils, set of 12</p>")
    looks = (Look("icon", icon=name) for name in ("pencil", "user", "bell"))
    assert [answer(search, Query(look)) for look in looks] == [UNCLEAR, UNCLEAR, ABSENT]


@pytest.mark.parametrize(
    ("shown", "asked"), [("play", "pause"), ("pause", "play"), ("moon", "sun"), ("eye", "eye-off")]
)
def test_a_toggle_is_not_refused_by_its_other_picture(shown, asked):
    search = search_of(f"<button>{icon(shown)}</button>")
    assert [answer(search, Query(Look("icon", icon=name))) for name in (asked, "bell")] == [UNCLEAR, ABSENT]


def test_a_comparison_never_quotes_a_label_that_settles_it():
    row = '<div data-synth-item="plan"><label><input type=radio name=a>{}</label>'
    row += ' <i data-synth-field="price">${}</i></div>'
    search = search_of("".join(row.format(*pair) for pair in (("Locker", 9), ("Courier", 14), ("Post", 5))))
    wanted = Quota(6, 0.3, {"reasoning": 1}, DIFFICULTIES, LANGUAGES)
    made = [
        one.query.look for seed in range(6) for one in Referrer(search.scene, wanted, False, Rng(seed)).references()
    ]
    assert Look("radio") in made
    assert not any(look.text for look in made)


def test_a_thing_is_not_refused_in_a_region_that_its_own_could_be_called():
    bars = {"menu bar": "<a href=#>File</a>", "toolbar": "<button id=cut>Cut</button>", "status bar": "Ready"}
    search = search_of("".join(f'<p data-synth-region="{name}">{inside}</p>' for name, inside in bars.items()))
    assert [answer(search, Query(Look("button", "Cut"), region=name)) for name in bars] == [UNCLEAR, "cut", ABSENT]


def test_a_digit_is_near_its_word():
    search = search_of("<button>4</button> <button>Six</button>")
    assert [answer(search, Query(Look(text=text))) for text in ("Four", "6", "Five")] == [UNCLEAR, UNCLEAR, ABSENT]


@pytest.mark.parametrize(("other", "expected"), [("<select><option>A</select>", UNCLEAR), ("<input>", "fold")])
def test_a_dropdown_s_arrow_could_be_taken_for_a_chevron(other, expected):
    search = search_of(f"<button id=fold style='all:unset'>{icon('chevron-down')}</button> {other}")
    assert answer(search, Query(Look("icon", icon="chevron-down"))) == expected


@pytest.mark.parametrize(("height", "refused"), [(2 * 90, {"Dress"}), (2 * 90 + 40, set())])
def test_an_entry_is_not_refused_while_its_picture_shows(height, refused):
    card = '<div data-synth-item="product" style="height:90px"><div data-synth-picture="plain">'
    card += '<svg width=80 height=60 style="display:block"><circle cx=30 cy=30 r=30 fill=red /></svg></div>'
    card += '<a href=# data-synth-field="name">{}</a> '
    card += '<button data-synth-effect="buy" data-synth-intent="Buy {{item}}">Add</button></div>'
    cards = "".join(map(card.format, ("Lamp", "Kettle", "Dress")))
    search = search_of(f'<div style="height:{height}px;overflow:hidden">{cards}</div>')
    search.scene.others = lambda kinship, number: Inventory([("product name", "Dress")])
    query = Query(Look(effect="buy"), entry="Lamp")
    misses = (near_miss(search, query, search.target(query), Rng(seed)) for seed in range(6))
    assert {miss[0].entry for miss in misses if miss} == refused


def test_a_column_is_refused_only_if_nothing_on_screen_is_like_its_heading():
    search = search_of(TABLE)
    headings = "Pay", "Ages", "Title", "名称", "Team"
    search.scene.others = lambda kinship, number: Inventory([("column", name) for name in headings])
    query = Query(Look("cell"), column="Pay", comparison=Criterion("Age", "most"))
    misses = (near_miss(search, query, search.target(query), Rng(seed)) for seed in range(12))
    assert {(miss[0].column, miss[1]) for miss in misses if miss} == {("Team", "column")}


def test_things_with_look_alikes_are_found_and_tried_first():
    labels = ("Save", "Save as", "Open", "Open", "Print", "Share", "Close", "S")
    buttons = "".join(f"<p><button id=b{index}>{label}</button>" for index, label in enumerate(labels))
    search = search_of(f"<div style='margin-left: 40%'>{buttons}</div>")  # The upper left corner is tried last.
    found = [{thing.candidate.dom_id for thing in things} for things in find_lookalikes(search.scene.things)]
    assert found == [{"b2", "b3"}, {"b0"}]
    wanted = Quota(1, 0, {"element": 1}, DIFFICULTIES, ("en",))
    made = [Referrer(search.scene, wanted, False, Rng(seed)).references()[0] for seed in range(40)]
    assert sum(one.distractors > 0 for one in made) > 30  # One in six, if all were tried alike.


@pytest.mark.parametrize(("marking", "anchors"), [("", {"Total"}), ("data-synth-ignore", set())])
def test_an_ignored_thing_is_no_neighbour_to_go_by(marking, anchors):
    search = search_of(f"<div style=display:flex;gap:9px><p {marking}>Total</p><button>Go</button></div>")
    wanted = Quota(3, 0, {"spatial": 1}, DIFFICULTIES, ("en",))
    made = [one.query for seed in range(9) for one in Referrer(search.scene, wanted, False, Rng(seed)).references()]
    assert {query.beside[1] for query in made if query.beside} == anchors


@pytest.mark.parametrize(("radius", "expected"), [("50%", UNCLEAR), ("0", "stop")])
def test_a_square_on_a_round_button_could_be_taken_for_a_circled_square(radius, expected):
    style = f"all:unset;display:inline-flex;padding:6px;background:#ccc;border-radius:{radius}"
    search = search_of(f"<a href=# id=stop>{icon('circle-stop')}</a> <button style='{style}'>{icon('square')}</button>")
    assert answer(search, Query(Look("icon", icon="circle-stop"))) == expected


@pytest.mark.parametrize(("side", "expected"), [(40, UNCLEAR), (0, "go")])
def test_an_anchor_s_own_picture_may_be_what_lies_above_its_words(side, expected):
    picture = f'<svg data-synth-picture="plain" width={side} height={side}><circle cx=20 cy=20 r=20 /></svg>'
    app = f"<a href=# style='display:grid;width:60px'>{picture * bool(side)}Owls</a>"
    search = search_of(f"<button id=go style=width:60px>Go</button>{app}")
    assert answer(search, Query(Look("button"), beside=("above", "Owls"))) == expected


def test_words_alone_do_not_name_an_input_that_stands_apart_from_them():
    switch = '<button id=on role=switch aria-label=Digest style="width:40px;height:20px;margin-left:200px"></button>'
    search = search_of(f"<span>Digest</span>{switch}")
    assert [answer(search, Query(Look(kind, "Digest"))) for kind in ("switch", "")] == ["on", UNCLEAR]
