"""`drag_sort`: known answers, and the faults that it must rule out."""

import itertools

import pytest

from captcha_rules.kit.palette import COLORS
from captcha_rules.reject import Reject
from captcha_rules.rules.drag.drag_sort import DragSort, Sorting
from captcha_rules.suite import puzzles
from synth.seeds import Rng
from tests.captcha_rules.pictured import near, pictured
from tests.captcha_rules.rules.drag.gestures import drag

SPOTS = ((40, 40), (120, 110), (200, 40), (280, 110))


def sorting(bins, *items):
    return Sorting(bins, items, SPOTS[: len(items)])


@pytest.mark.parametrize(
    ("puzzle", "drops"),
    [
        (sorting(("bird", "fruit"), "🍌", "🦆", "🔨"), {"0": "bin1", "1": "bin0"}),
        (sorting(("red", "star"), "blue star", "blue heart", "red heart"), {"0": "bin1", "2": "bin0"}),
        (sorting(("30-99", "10-29"), "29", "30"), {"0": "bin1", "1": "bin0"}),
        (sorting(("x3", "x7"), "49", "51", "53"), {"0": "bin1", "1": "bin0"}),
    ],
)
def test_items_go_to_the_bins_that_describe_them(puzzle, drops):
    (solution,) = DragSort().solve(puzzle)
    assert {move.name: move.zone for move in solution.moves} == drops


@pytest.mark.parametrize("puzzle", [sorting(("red", "star"), "red star"), sorting(("x3", "x7"), "42")])
def test_an_item_that_fits_two_bins_is_rejected(puzzle):
    with pytest.raises(Reject, match="fits_two_bins"):
        DragSort().solve(puzzle)


def test_the_instruction_says_when_some_items_stay():
    for _, puzzle, (solution,) in puzzles(DragSort(), 30):
        for words in DragSort().ask(puzzle).phrasings("en"):
            some_stay = len(solution.moves) < len(puzzle.items)
            assert ("leave" in words.lower() or "don't move" in words.lower()) == some_stay


def reads(label, number):
    words = label.split()
    return number % int(words[-1]) == 0 if words[0] == "Multiples" else int(words[0]) <= number <= int(words[-1])


@pytest.mark.slow
def test_of_all_ways_to_sort_the_key_accepts_just_the_one_that_the_labels_call_for():
    rng = Rng("orders")
    for shot in pictured(DragSort(), 6, lambda puzzle: puzzle.items[0].isdigit()):
        cards, bins = ([c for c in shot.controls.values() if c.role == role] for role in ("card", "bin"))
        right = tuple(next((b for b in bins if reads(b.label, int(c.label.split()[-1]))), None) for c in cards)
        for way in itertools.product([None, *bins], repeat=len(cards)):
            actions = rng.shuffled(drag(card.point, to.point) for card, to in zip(cards, way, strict=True) if to)
            assert shot.passes(*actions) == (way == right)


@pytest.mark.slow
def test_colours_read_off_the_cards_pass_and_all_still_show_in_their_bins():
    for shot in pictured(DragSort(), 6, lambda puzzle: set(puzzle.bins) <= set(COLORS)):
        cards, bins = ([c for c in shot.controls.values() if c.role == role] for role in ("card", "bin"))

        def paint(control, to, shot=shot):
            return near(shot.crop(control.region.box.inset(8)), COLORS[to.label.lower()].value).sum()

        homes = [max(bins, key=lambda to, card=card: paint(card, to)) for card in cards]
        assert shot.passes(*(drag(card.point, to.point) for card, to in zip(cards, homes, strict=True)))
        before = sum(map(paint, cards, homes))
        shot.play()
        assert sum(paint(to, to) for to in bins) > 0.6 * before
