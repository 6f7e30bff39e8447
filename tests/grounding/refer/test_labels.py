"""Labels lose their quotation marks and capitals only where they cannot then be read another way."""

import re

import pytest
from pages import FORM, SHOP, TABLE, icon, search_of

from grounding.refer.language.labels import icon_names
from grounding.refer.language.wording import Wording
from grounding.refer.queries.query import POSITIVE_TYPES, Look, Query
from grounding.refer.referring import Quota, Referrer
from synth.core.options import DIFFICULTIES
from synth.seeds import Rng

pytestmark = pytest.mark.slow

LABELS = ("Pricing", "Left", "Red button", "Gear", "File", "Click File", "Tree ▾", "订单", "登录", "左侧的图")


@pytest.fixture(scope="module")
def buttons():
    icons = "".join(f"<button>{icon(name)}</button>" for name in ("save", "settings", "wrench", "trash"))
    return search_of("".join(f"<button>{label}</button>" for label in LABELS) + icons)


@pytest.fixture(scope="module")
def rich():
    return search_of(FORM + TABLE + SHOP)


def worded(search, query, language="en", seeds=80):
    target = search.target(query)
    return [Wording(search.scene, target, language, Rng(seed)).word(query, False) for seed in range(seeds)]


def said(search, label, language="en", kind="button"):
    return [one.instruction for one in worded(search, Query(Look(kind, label)), language)]


def test_a_plain_label_is_mostly_unquoted_and_often_in_lower_case(buttons):
    instructions = said(buttons, "Pricing")
    assert sum('"' in one for one in instructions) < 12
    assert sum(one.islower() for one in instructions) > 12
    assert sum("“" in one for one in said(buttons, "登录", "zh")) < 12
    assert not any("▾" in one for one in said(buttons, "Tree ▾"))


@pytest.mark.parametrize("label", ["Left", "Red button", "Gear"], ids=["a place", "a look", "an icon"])
def test_a_label_that_could_describe_something_else_keeps_its_marks(buttons, label):
    assert all(f'"{label}"' in one for one in said(buttons, label))


def test_in_chinese_so_does_a_phrase_or_a_neighbour(buttons):
    assert all("“左侧的图”" in one for one in said(buttons, "左侧的图", "zh"))
    assert all("“订单”" in one for one in said(buttons, "订单", "zh"))
    query = Query(Look("button"), beside=("left", "订单"))
    assert all("“订单”" in one.instruction for one in worded(buttons, query, "zh"))


def test_a_label_and_its_verb_never_spell_another_label(buttons):
    instructions = [one.lower() for one in said(buttons, "File")]
    assert any("the file button" in one for one in instructions)
    assert not any(re.search("click (the )?file", one) for one in instructions)


def test_an_icon_is_called_by_its_meaning_only_if_no_other_has_that(buttons):
    assert icon_names(buttons.scene, "settings", "en") == ["gear", "cog"]
    assert "delete" in icon_names(buttons.scene, "trash", "en")


def test_a_checkbox_is_checked_or_unchecked_as_its_state_allows(rich):
    for label, right, wrong in (("Offers", "tick", "uncheck"), ("Newsletter", "uncheck", "tick")):
        verbs = {one.lower().split()[0] for one in said(rich, label, kind="checkbox")}
        assert right in verbs
        assert wrong not in verbs


def test_a_goal_that_has_its_target_s_label_is_not_called_functional():
    button = "<button data-synth-effect=keep data-synth-intent='Save my work|Keep my work'>Save</button>"
    scene = search_of(button).scene

    def made(*types):
        wanted = Quota(1, 0, dict.fromkeys(types, 1), DIFFICULTIES, ("en",))
        references = (one for seed in range(30) for one in Referrer(scene, wanted, False, Rng(seed)).references())
        return {(one.type, "save" in one.wordings["en"].lower()) for one in references if one.query.look.effect}

    assert made("element", "functional") == {("element", True), ("functional", False)}
    assert made("functional") == {("functional", False)}


def test_static_text_is_seldom_asked_for_and_a_bare_value_never(rich):
    wanted = Quota(8, 0, dict.fromkeys(POSITIVE_TYPES, 1), DIFFICULTIES, ("en",))
    made = [one for seed in range(20) for one in Referrer(rich.scene, wanted, False, Rng(seed)).references()]
    labelled = [one.target for one in made if one.query.look.text]
    assert sum(not thing.is_control for thing in labelled) < 0.1 * len(labelled)
    assert not any(re.search(r"\d", thing.label) for thing in labelled)
