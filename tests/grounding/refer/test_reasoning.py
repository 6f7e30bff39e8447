"""What a reasoning says is read back and checked against its screen."""

import re

import pytest
from pages import FORM, SHOP, TABLE, icon, search_of

from grounding.refer.language.functions import one_way
from grounding.refer.language.reasoning import explain
from grounding.refer.language.wording import Worded, Wording
from grounding.refer.queries.query import POSITIVE_TYPES, Criterion, Look, Query
from grounding.refer.referring import Quota, Referrer
from synth.core.options import DIFFICULTIES
from synth.seeds import Rng

pytestmark = pytest.mark.slow

NINTHS = {
    "in the upper left": (0, 0), "toward the top": (1, 0), "in the upper right": (2, 0),
    "on the left": (0, 1), "in the middle of the screen": (1, 1), "on the right": (2, 1),
    "in the lower left": (0, 2), "toward the bottom": (1, 2), "in the lower right": (2, 2),
}  # fmt: skip
SIDES = {
    "left of": lambda a, b: a.x2 <= b.x1 + 2,
    "right of": lambda a, b: a.x1 >= b.x2 - 2,
    "above": lambda a, b: a.y2 <= b.y1 + 2,
    "below": lambda a, b: a.y1 >= b.y2 - 2,
}
NAMED = r'"([^"]+)"(?: button| link| field| checkbox)?(?: is)?'
COUNTS = "no one two three four five six seven eight nine".split()
TRASH = Look("icon", icon="trash")


def number(text):
    return float(re.sub(r"[^\d.]", "", text))


def comparison_faults(scene, comparison, reasoning):
    """Each entry is named with its own value, and they come in the order of their rank."""
    named = re.findall(r'"([^"]+)"(?: row)?(?: (?:has|is|costs) [^(;]+)? \((\S+?)\)', reasoning)
    named += re.findall(r'"([^"]+)"(?: row)? (?:has|is|costs) [^(:]+: (\S+), against', reasoning)
    named += [pair[::-1] for pair in re.findall(r'(?:compared with|against) (\S+) (?:for|in the) "([^"]+)"', reasoning)]
    entries = {entry.title.label: entry for entry in scene.entries.values() if entry.title}
    if any(entries[name].fields[comparison.field].text != value for name, value in named):
        yield "it gives another entry's value"
    elif named:
        rivals = (entry for entry in entries.values() if comparison.field in entry.fields)
        if comparison.where:
            rivals = (entry for entry in rivals if entry.fields[comparison.where[0]].text == comparison.where[1])
        values = (entry.fields[comparison.field].text for entry in rivals)
        ranked = sorted(values, key=number, reverse=comparison.test in ("most", "second_most", "over"))
        if ranked[: len(named)] != [value for _, value in named]:
            yield "the winner has another rank"


def faults(scene, query, reasoning, target=None):
    def having(label):
        return [thing for thing in scene.things if thing.clear and thing.label == label]

    def ninth(thing):
        return int(3 * thing.box.centre[0] / scene.frame.x2), int(3 * thing.box.centre[1] / scene.frame.y2)

    if query.comparison:
        yield from comparison_faults(scene, query.comparison, reasoning)
    asked = (query.look.text, query.entry, query.column, *(query.beside or ())[1:])
    if not all(having(label) or label in asked for label in re.findall('"([^"]+)"', reasoning)):
        yield "it quotes what is not shown"
    for is_control, label, area in re.findall(f"(for )?{NAMED},? ({'|'.join(NINTHS)})", reasoning):
        if NINTHS[area] not in map(ninth, [target] if is_control else having(label)):
            yield "it is in another part"
    for label, side, other in re.findall(f'{NAMED} [a-z ]+, just ({"|".join(SIDES)}) (?:the )?"([^"]+)"', reasoning):
        if not any(SIDES[side](a.box, b.box) for a in having(label) for b in having(other)):
            yield "it is on another side"
    for count, label in re.findall(rf'(\d+|{"|".join(COUNTS[2:])}) "([^"]+)" \w+s\.', reasoning):
        if len(having(label)) != (int(count) if count.isdigit() else COUNTS.index(count)):
            yield "it miscounts"


def long_table():
    rng = Rng("table")
    rows = zip(rng.sample(range(10, 999), 24), rng.choices(("Oslo", "Quito"), k=24), strict=True)
    cells = "".join(f"<tr><td>Lot {chr(65 + row)}x<td>{age}<td>{port}" for row, (age, port) in enumerate(rows))
    return f"<table><tr><th>Lot<th>Crates<th>Port{cells}</table>"


@pytest.fixture(scope="module")
def rich():
    return search_of(FORM + TABLE + SHOP)


def reasoned(search, query, like=None, language="en"):
    like = like or search.target(query)
    said = Wording(search.scene, like, language, Rng(0)).word(query, False)
    return explain(search, query, like, said, language, Rng(0))


@pytest.mark.parametrize("types", [POSITIVE_TYPES, ["reasoning"]])
def test_every_reasoning_is_true_of_its_screen(rich, types):
    scene = rich.scene if types == POSITIVE_TYPES else search_of(long_table()).scene
    wanted = Quota(12, 0.4, dict.fromkeys(types, 1), DIFFICULTIES, ("en",))
    made = [one for seed in range(30) for one in Referrer(scene, wanted, False, Rng(seed)).references()]
    assert sum(one.target is None for one in made) > 20
    assert sum(bool(one.query.comparison) for one in made) > 20
    for one in made:
        assert list(faults(scene, one.query, one.reasoning, one.target)) == [], one.reasoning


@pytest.mark.parametrize(
    ("reasoning", "fault"),
    [
        ('I can see the "Careers" link.', "it quotes what is not shown"),
        ('The "Docs" link is in the lower right.', "it is in another part"),
        ('The "Docs" link is in the upper left, just right of "Pricing".', "it is on another side"),
        ('There are four "Add" buttons.', "it miscounts"),
        ('The "Li Wei" row has the highest "Age" (41).', "the winner has another rank"),
        ('The "Li Wei" row has the highest "Age" (52).', "it gives another entry's value"),
        ('"Mia Chen" is the oldest (52), compared with 52 for "Li Wei".', "it gives another entry's value"),
    ],
)
def test_an_untrue_reasoning_is_caught(rich, reasoning, fault):
    assert list(faults(rich.scene, Query(Look(), comparison=Criterion("Age", "most")), reasoning)) == [fault]


def test_its_length_follows_the_difficulty(rich):
    queries = Query(Look("link", "Docs")), Query(TRASH, entry="Tom Reed")
    assert [len(re.findall(r"\.(?: |$)", reasoned(rich, query))) for query in queries] == [1, 2]
    worked = reasoned(rich, Query(TRASH, comparison=Criterion("Age", "second_most")))
    assert 'The "Mia Chen" row (52) has the highest "Age", and the "Li Wei" row (41) is second.' in worked


def test_a_refusal_names_the_real_near_miss(rich):
    like = rich.target(Query(Look("button", "Discard")))
    assert '"Save" button in the upper left is green, not red' in reasoned(
        rich, Query(Look("button", "Save", color="red")), like
    )
    assert 'right of it is the "Pricing" link' in reasoned(rich, Query(Look("field"), beside=("right", "Docs")), like)
    query, like = Query(TRASH, comparison=Criterion("Age", "over", "60")), rich.target(Query(TRASH, entry="Li Wei"))
    assert 'has an "Age" over 60; the closest is the "Mia Chen" row (52).' in reasoned(rich, query, like)


@pytest.mark.parametrize(("language", "missing"), [("en", "Redo button"), ("zh", "重做按钮")])
def test_a_refusal_names_the_function_that_is_missing(language, missing):
    search = search_of("<button>Pricing</button><button>Docs</button>")
    query, like = Query(Look(purpose="redo")), search.scene.things[0]
    assert missing in reasoned(search, query, like, language)


def test_a_neighbour_that_is_not_there_is_refused_only_if_nothing_resembles_it(rich):
    query = Query(Look("link"), beside=("right", "Careers"))
    assert rich.proves_absent(query)
    assert not rich.proves_absent(Query(Look("link"), beside=("right", "Doc")))
    said = reasoned(rich, query, rich.target(Query(Look("link", "Pricing"))))
    assert re.findall('"([^"]+)"', said) == ["Careers"]


@pytest.mark.parametrize(
    ("instruction", "asks_where"),
    [("where is the Careers link?", True), ("can you click the Careers link?", False), ("Careers链接在哪？", True)],
)
def test_a_refusal_answers_a_question_as_one(rich, instruction, asks_where):
    query, like = Query(Look("link", "Careers")), rich.target(Query(Look("link", "Pricing")))
    assert ("point" in explain(rich, query, like, Worded(instruction, ""), "en", Rng(0))) == asks_where


@pytest.mark.parametrize(("last", "each"), [("<button>Ship</button>", True), ("-", False)])
def test_each_row_is_said_to_have_a_control_only_if_each_does(last, each):
    rows = "".join(f"<tr><td>{name}<td><button>Ship</button>" for name in ("Ash", "Elm", "Oak"))
    search = search_of(f"<table><tr><th>Tree<th>Action{rows}<tr><td>Yew<td>{last}</table>")
    assert ("Each row" in reasoned(search, Query(Look("button", "Ship"), entry="Elm"))) == each


def test_a_colour_that_was_given_is_not_the_whole_answer(rich):
    said = reasoned(rich, Query(Look("button", "Save", color="green")))
    assert 'green "Save" button' in said
    assert '"Discard"' in said


def test_it_says_what_a_picture_means_without_quoting_a_hidden_name():
    search = search_of(
        f"<button title=Reload>{icon('refresh-cw')}</button><button title=Undo>{icon('undo-2')}</button>"
    )
    query = Query(Look(purpose="reload"))
    meaning, _, warning = reasoned(search, query).split(". ")
    assert meaning == "The Reload button shows a circular arrow"
    assert "Undo button next to it" in warning
    assert "转圈的箭头" in reasoned(search, query, language="zh")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_things_that_share_a_noun_say_it_once(language):
    search = search_of(
        "".join(f"<p><label><input type=checkbox>{name}</label>" for name in ("Tolls", "Ferries", "Dirt"))
    )
    said = reasoned(search, Query(Look("checkbox", "Dark mode")), search.scene.things[0], language)
    assert all(name in said for name in ("Tolls", "Ferries", "Dirt", "Dark mode"))
    assert said.count("checkbox" if language == "en" else "复选框") == 1


def test_a_comparison_does_not_say_that_a_row_s_name_cell_shows_its_name(rich):
    said = reasoned(rich, Query(Look("cell"), column="Name", comparison=Criterion("Age", "most")))
    assert said.endswith('So I click "Mia Chen".')


def test_the_only_entry_that_passes_is_named_once(rich):
    said = reasoned(rich, Query(TRASH, comparison=Criterion("Age", "over", "50")))
    assert said == 'Only the "Mia Chen" row has an "Age" over 50 (52). So I click the trash can icon in that row.'


@pytest.mark.parametrize(
    ("intents", "state", "expected"),
    [
        (["Turn Wi-Fi on or off"], "checked", ["Turn Wi-Fi off"]),
        (["打开或关闭蓝牙"], "unchecked", ["开启蓝牙"]),
        (["展开或收起账户菜单"], "", ["展开账户菜单"]),
        (["Show or hide the grid", "Toggle the grid"], "", ["Toggle the grid"]),
        (["Show or hide the grid"], "", []),
        (["打开或关闭定位", "切换定位开关"], "checked", ["关闭定位"]),
    ],
)
def test_an_intent_goes_one_way_where_it_can(rich, intents, state, expected):
    assert one_way(intents, rich.scene, state) == expected


@pytest.mark.parametrize(
    ("goal", "echo"),
    [("turn this into a quote", "to turn this into a quote"), ("open my profile", "to open the profile")],
)
def test_a_refusal_repeats_a_goal_as_a_sentence(goal, echo):
    search = search_of("<button>Pricing</button><button>Docs</button>")
    query, like = Query(Look(effect="absent")), search.scene.things[0]
    assert echo in explain(search, query, like, Worded(goal, "", goal), "en", Rng(0))
