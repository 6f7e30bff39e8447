"""A comparison is asked as a person would ask it, or not at all."""

import pytest
from pages import search_of

from grounding.refer.language.wording import Wording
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
    assert all("the cheapest hotel here" in one for one in english)
    assert all("酒店" in one and "家" in one and "最便宜" in one for one in chinese)
    assert min(len(set(english)), len(set(chinese))) > 5


@pytest.mark.parametrize(("noun", "asked"), [("article", True), ("device", False)])
def test_a_value_that_means_nothing_of_its_entry_is_not_compared(noun, asked):
    search = cards(noun, "date", ("2026-01-05", "2026-03-02", "2026-02-11"))
    assert bool(said(search, Query(Look(), comparison=Criterion("date", "most")), "en")) == asked


def test_a_filter_never_comes_with_a_bound_and_no_comparison_is_a_quiz():
    rows = zip("Ash Elm Oak Yew Fir Box".split(), ["North"] * 3 + ["South"] * 3, (9, 15, 28, 40, 55, 72), strict=True)
    cells = "".join(f"<tr><td>{name}<td>{part}<td>${price}<td><button>Buy</button>" for name, part, price in rows)
    scene = search_of(f"<table><tr><th>Tree<th>Region<th>Price<th>{cells}").scene
    wanted = Quota(6, 0.2, {"reasoning": 1}, DIFFICULTIES, ("en",))
    made = [one for seed in range(20) for one in Referrer(scene, wanted, False, Rng(seed)).references()]
    sorts = {(bool(one.query.comparison.where), bool(one.query.comparison.value)) for one in made}
    assert sorts == {(False, False), (True, False), (False, True)}
    assert not any("?" in one.wordings["en"] or "哪" in one.wordings.get("zh", "") for one in made)


def test_a_column_s_heading_chooses_the_words(table):
    (listing,) = table.scene.listings
    assert comparison_words(listing, "Errors")["least"].en == "has the fewest {field}"
    assert comparison_words(listing, "Price")["least"].en == "has the lowest {field}"
    assert comparison_words(listing, "Size") == {}  # "The most space" could be either column.


def test_the_compared_value_itself_is_asked_for_in_one_phrase(table):
    query = Query(Look("cell"), column="Price", comparison=Criterion("Price", "most"))
    assert all("the highest value in the" in one for one in said(table, query, "en"))


@pytest.mark.parametrize(("allowed", "used"), [(LANGUAGES, {"en"}), (("zh",), {"zh"})])
def test_a_table_is_compared_in_its_own_language_if_that_is_allowed(table, allowed, used):
    wanted = Quota(6, 0, {"reasoning": 1}, DIFFICULTIES, allowed)
    made = [one for seed in range(5) for one in Referrer(table.scene, wanted, False, Rng(seed)).references()]
    assert {one.language for one in made} == used


@pytest.mark.parametrize(
    ("heading", "language", "words"),
    [("Region", "en", '"North" row with the highest'), ("地区", "zh", "“North”地区里"), ("Nullable", "en", None)],
)
def test_rows_are_called_by_a_value_only_where_people_do_so(heading, language, words):
    rows = "<tr><td>Ash<td>North<td>$9<tr><td>Elm<td>North<td>$4<tr><td>Oak<td>South<td>$12"
    search = search_of(f"<table><tr><th>Tree<th>{heading}<th>Price{rows}")
    query = Query(Look("cell"), column="Tree", comparison=Criterion("Price", "most", where=(heading, "North")))
    assert search.target(query).label == "Ash"
    instructions = said(search, query, language)
    assert len(instructions) == (30 if words else 0)
    assert all(words in one for one in instructions)
