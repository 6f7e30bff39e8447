"""What every page of a site shows must not tell true instructions from refusals, however many states a page has."""

from collections import Counter

import pytest
from msgspec.structs import replace
from pages import icon, search_of

from grounding.refer.balance import RefusalBalance
from grounding.refer.queries.query import Look, Query
from grounding.refer.queries.search import Search
from grounding.refer.referring import Quota, Referrer
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.site import share_words, words_on
from synth.core.options import DIFFICULTIES
from synth.labels.regions import Box
from synth.seeds import Rng

NAVIGATION = ("Orchard", "Nursery", "Sawmill", "Visitors")
OWN = ("Alder", "Birch", "Cedar", "Ginkgo")
MENU = ("Pruning", "Grafting", "Watering", "Mulching")
OTHER = ("Hazel", "Juniper", "Poplar", "Walnut")


def page(*labels, more=""):
    return search_of("".join(f"<a href=# style=margin:12px>{label}</a>" for label in labels) + more).scene.screen


@pytest.fixture(scope="module")
def screens():
    # The unknown icon in a button might be any, so no icon can be refused.
    icons = "".join(f"<button>{icon(name)}</button>" for name in ("bell", "mail", "star", "house"))
    icons += f"<button>{icon('shapes', False)} Mara Lind</button>"
    return {
        "closed": page(*NAVIGATION, *OWN, more=icons),
        "open": page(*NAVIGATION, *OWN, *MENU),
        "other": page(*NAVIGATION, *OTHER),
        "other with the menu closed": page(
            *NAVIGATION, *OTHER, more="".join(f"<a href=# hidden>{label}</a>" for label in MENU)
        ),
    }


def asked(screens, states, types, refusals=0.0, seeds=40, other="other", balance=None):
    """The instructions of the first screen of a visit."""
    scenes = [Scene(screens[state]) for state in states]
    share_words(scenes, [words_on(Scene(screens[other]))])
    wanted = Quota(8, refusals, dict.fromkeys(types, 1), DIFFICULTIES, ("en",))
    referrers = (Referrer(scenes[0], wanted, False, Rng(seed), balance=balance) for seed in range(seeds))
    return [one for referrer in referrers for one in referrer.references()]


def test_the_states_of_a_page_divide_its_navigation_between_them(screens):
    alone, among_eight = (
        sum(one.query.look.text in NAVIGATION for one in asked(screens, ["closed"] * count, ["element"]))
        for count in (1, 8)
    )
    assert among_eight < alone / 3


def test_navigation_is_seldom_the_neighbour_to_go_by(screens):
    anchors = Counter(one.query.beside[1] for one in asked(screens, ["closed"] * 8, ["spatial"]) if one.query.beside)
    assert anchors["Visitors"] < anchors["Birch"] / 4


def test_the_words_of_a_page_s_own_menus_do_not_crowd_out_those_of_other_pages(screens):
    made = asked(screens, ["closed", *["open"] * 7], ["element"], refusals=0.25)
    refused = [one.query.look.text for one in made if one.target is None]
    assert sum(text in OTHER for text in refused) > len(refused) / 2 > 10


def test_labels_do_not_take_the_refusals_that_icons_cannot_have(screens):
    made = asked(screens, ["closed"] * 2, ["element", "visual"], 0.125, 100)
    assert not any(one.query.look.icon for one in made if one.target is None)
    refused = [one.target is None for one in made if one.query.look.text]
    assert 0.09 < sum(refused) / len(refused) < 0.16


@pytest.mark.slow
def test_an_application_s_canvas_holds_none_of_its_named_controls():
    canvas = "<p><canvas id=c width=400 height=300></canvas><script>c.getContext('2d').fillRect(9, 9, 200, 50)</script>"
    for labels, refused in (((*NAVIGATION, *OWN, *MENU, "Rowan", "Spruce", "Teak"), True), (OWN, False)):
        scene = Scene(page(*labels, more=canvas))
        share_words([scene], [words_on(Scene(page(*OTHER)))])
        assert Search(scene).proves_absent(Query(Look("link", "Hazel"))) == refused
        assert not Search(scene).proves_absent(Query(Look(text="Hazel")))
        assert not Search(scene).proves_absent(Query(Look("field", "Hazel")))  # It may be a drawn cell.


def test_a_menu_that_another_page_keeps_closed_counts_as_navigation(screens):
    own, shared = (
        sum(one.query.look.text in MENU for one in asked(screens, ["open"] * 4, ["element"], other=other))
        for other in ("other", "other with the menu closed")
    )
    assert shared < own / 3


def test_a_visit_refuses_no_words_twice(screens):
    made = asked(screens, ["closed"] * 2, ["element"], refusals=0.25, seeds=10, balance=RefusalBalance())
    refused = Counter(one.query.look.text for one in made if one.target is None)
    assert set(refused.values()) == {1}


def test_a_refusal_that_one_screen_cannot_prove_is_made_on_a_later_one_that_can(screens):
    balance = RefusalBalance()
    assert all(one.target for one in asked(screens, ["closed"] * 2, ["visual"], 0.5, seeds=3, balance=balance))
    later = {"closed": page(*OWN, more=f"<button>{icon('bell')}</button><button>{icon('star')}</button>")}
    made = asked(screens | later, ["closed"] * 2, ["visual"], 0.001, seeds=3, balance=balance)
    assert any(one.target is None and one.query.look.icon for one in made)


@pytest.mark.parametrize(("provable", "expected"), [(True, 0.2), (False, 0.11)])
def test_where_some_sort_cannot_be_refused_labels_are_less_often(provable, expected):
    label, beside = Query(Look("button", "Save")), Query(Look("button"), beside=("left", "Save"))
    balance, rng, refused = RefusalBalance(), Rng(0), Counter()
    for query in [label, beside] * 200:
        is_refused = balance.is_due(query, 0.2, rng) and (provable or query is label)
        balance.count(query, 0.2, is_refused)
        refused[query] += is_refused
    assert refused[label] / 200 == pytest.approx(expected, abs=0.015)


def test_among_many_applications_a_screen_refuses_functions_only_if_it_can_prove_them_absent():
    def refused(more, among_many):
        shown = {"closed": page(*OWN, more=f"<button>Harvest</button>{more}"), "other": page(*OTHER)}
        made = asked(shown, ["closed"], ["element", "functional"], 0.25, 3, balance=RefusalBalance(among_many))
        return [one for one in made if one.target is None and one.query.look.purpose]

    assert refused("", True)
    assert not refused("", False)
    assert not refused(f"<button>{icon('shapes', False)}</button>", True)


def test_a_lone_screen_often_tries_its_upper_left_corner_last(screens, monkeypatch):
    scene = Scene(screens["other"])
    wanted = Quota(1, 0, {"element": 1}, DIFFICULTIES, ("en",))

    def in_corner():
        made = (Referrer(scene, wanted, False, Rng(seed)).references()[0] for seed in range(80))
        return sum(Box(0, 0, scene.frame.x2 / 4, scene.frame.y2 / 4).contains(one.target.box.centre) for one in made)

    usual = in_corner()
    monkeypatch.setattr("grounding.refer.referring._CORNER_LAST_SHARE", 0)
    assert 0 < usual < 0.75 * in_corner()


def test_a_crowded_upper_left_corner_gives_no_target_twice(screens):
    scene = Scene(screens["other"])
    for number, thing in enumerate(scene.things):
        thing.candidate = replace(thing.candidate, key=str(number))
    wanted, keys = Quota(8, 0, {"element": 1}, DIFFICULTIES, ("en",)), {str(number) for number in range(8)}

    def in_corner(earlier, spread):
        made = Referrer(scene, wanted, False, Rng(0), set(earlier), spread=Counter(spread)).references()
        return [one for one in made if one.target.box.centre[0] < scene.frame.x2 / 4]

    assert not in_corner(keys, {(0, 0): 9})
    assert in_corner(keys, {(3, 3): 9})
    assert in_corner((), {(0, 0): 9})
