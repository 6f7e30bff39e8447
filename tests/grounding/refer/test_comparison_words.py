"""A comparison is asked as a person would ask it, or not at all."""

import re

import pytest
from pages import search_of

from grounding.refer.language.wording import Wording
from grounding.refer.queries.askable import about_entry
from grounding.refer.queries.query import Criterion, Look, Query
from grounding.refer.referring import Quota, Referrer
from grounding.refer.scene.measures import comparison_words
from synth.core.options import DIFFICULTIES, LANGUAGES
from synth.seeds import Rng

pytestmark = pytest.mark.slow

ROWS = (("Ash", 5, "$9", "4 MB", "2 MB"), ("Elm", 30, "$4", "8 MB", "1 MB"), ("Oak", 12, "$7", "6 MB", "3 MB"))
TABLE = "<table><tr><th>Tree<th>Errors<th>Price<th>Size<th>On disk" + "".join(
    "<tr>" + "".join(f"<td>{cell}" for cell in row) for row in ROWS
)


@pytest.fixture(scope="module")
def table():
    return search_of(TABLE)


def cards(noun, field, values):
    card = "<li data-synth-item={}><b data-synth-field=name>{}</b> <i data-synth-field='{}'>{}</i> <button>Buy</button>"
    entries = (card.format(noun, name, field, value) for name, value in zip(("Ash", "Elm", "Oak"), values, strict=True))
    return search_of(f"<ul>{''.join(entries)}</ul>")


def said(search, query, language):
    worded = (Wording(search.scene, search.target(query), language, Rng(seed)).word(query, False) for seed in range(30))
    return [one.instruction for one in worded if one]


def test_a_list_is_compared_in_its_own_nouns_and_adjectives():
    search = cards("hotel", "price", ("$90", "$40", "$70"))
    query = Query(Look("button", "Buy"), comparison=Criterion("price", "least"))
    english, chinese = (said(search, query, language) for language in ("en", "zh"))
    assert all("the cheapest hotel" in one for one in english)
    assert all("酒店" in one and "家" in one and "最便宜" in one for one in chinese)
    assert min(len(set(english)), len(set(chinese))) > 5


@pytest.mark.parametrize(("noun", "asked"), [("article", True), ("device", False)])
def test_a_value_that_means_nothing_of_its_entry_is_not_compared(noun, asked):
    search = cards(noun, "date", ("2026-01-05", "2026-03-02", "2026-02-11"))
    assert bool(said(search, Query(Look(), comparison=Criterion("date", "most")), "en")) == asked


def shop():
    goal = "data-synth-effect=buy data-synth-intent='Put {item} in my cart' data-synth-intent-zh='把{item}加入购物车'"
    rows = zip("Ash Elm Oak Yew Fir Box".split(), ["Hard"] * 3 + ["Soft"] * 3, (9, 15, 28, 40, 55, 72), strict=True)
    cards = (
        f"<li data-synth-item=product><b data-synth-field=name>{name}</b> <i data-synth-field=category>{sort}</i> "
        f"<i data-synth-field=price>${price}</i> <button {goal}>Buy</button>"
        for name, sort, price in rows
    )
    return search_of(f"<ul>{''.join(cards)}</ul>")


def test_a_comparison_is_one_clause_and_only_a_goal_or_a_name_takes_a_hurdle():
    scene, wanted = shop().scene, Quota(6, 0.2, {"reasoning": 1}, DIFFICULTIES, ("en",))
    made = [one for seed in range(30) for one in Referrer(scene, wanted, False, Rng(seed)).references()]
    sorts = {(bool(one.query.comparison.where), bool(one.query.comparison.value)) for one in made}
    assert sorts == {(False, False), (True, False), (False, True)}
    assert {one.query.comparison.test for one in made if one.query.look.kind} == {"most", "least"}
    assert all(one.query.look.effect for one in made if one.query.comparison.where)
    assert not any(re.search(r"\?|哪|找到|\bits\b", said) for one in made for said in one.wordings.values())


def test_a_control_with_a_function_is_asked_for_as_a_goal():
    search, query = shop(), Query(Look(effect="buy"), comparison=Criterion("price", "least"))
    assert all("put the cheapest product in my cart" in one.lower() for one in said(search, query, "en"))
    assert "把最便宜的那件商品加入购物车" in said(search, query, "zh")


@pytest.mark.parametrize(
    ("intent", "is_row", "expected"),
    [
        ("Like the post by {item}", False, "Like {item}"),
        ("给邮件{item}加星标", False, "给{item}加星标"),
        ("Delete the record for {item}", True, "Delete {item}"),
        ("Email {item}", True, ""),
        ("Hide the {item} layer", False, ""),
        ("增加{item}的数量", False, ""),
    ],
)
def test_a_goal_takes_a_description_only_where_it_is_about_the_whole_entry(intent, is_row, expected):
    assert about_entry(intent, is_row) == expected


def test_a_column_s_heading_chooses_the_words(table):
    (listing,) = table.scene.listings
    assert comparison_words(listing, "Errors")["least"].en == "has the fewest {field}"
    assert comparison_words(listing, "Price")["least"].en == "has the lowest {field}"
    assert comparison_words(listing, "Size") == {}  # "The most space" could be either column.


def test_an_ordinary_heading_is_a_word_of_the_sentence_and_a_bound_is_a_clause(table):
    def asked(*test):
        return said(table, Query(Look("cell"), column="Tree", comparison=Criterion("Price", *test)), "en")

    assert all("with the highest price" in one for one in asked("most"))
    assert all("where the price is over $8" in one for one in asked("over", "$8"))


def test_the_compared_value_itself_is_asked_for_in_one_phrase(table):
    query = Query(Look("cell"), column="Price", comparison=Criterion("Price", "most"))
    assert all("the highest value in the" in one for one in said(table, query, "en"))


@pytest.mark.parametrize(("allowed", "used"), [(LANGUAGES, {"en"}), (("zh",), {"zh"})])
def test_a_table_is_compared_in_its_own_language_if_that_is_allowed(table, allowed, used):
    wanted = Quota(6, 0, {"reasoning": 1}, DIFFICULTIES, allowed)
    made = [one for seed in range(5) for one in Referrer(table.scene, wanted, False, Rng(seed)).references()]
    assert {one.language for one in made} == used


def test_a_table_s_rows_are_not_filtered_and_then_compared():
    rows = "<tr><td>Ash<td>North<td>$9<tr><td>Elm<td>North<td>$4<tr><td>Oak<td>South<td>$12"
    search = search_of(f"<table><tr><th>Tree<th>Region<th>Price{rows}")
    query = Query(Look("cell"), column="Tree", comparison=Criterion("Price", "most", where=("Region", "North")))
    assert search.target(query).label == "Ash"
    assert not said(search, query, "en")


def test_an_icon_that_points_sideways_is_not_placed_by_a_side():
    icon = "<button><svg data-synth-icon={} width=16 height=16><rect width=9 height=9 /></svg>"
    for name, is_said in (("chevron-right", False), ("plus", True)):
        search = search_of(f"{icon.format(name)}</button> <b>Main shaft</b>")
        assert bool(said(search, Query(Look("icon", icon=name), beside=("left", "Main shaft")), "en")) == is_said
