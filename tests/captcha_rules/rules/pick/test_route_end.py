"""`route_end`: known answers, and the faults that it must rule out."""

import re

import pytest

from captcha_rules.rule import Reject
from captcha_rules.rules.pick import route_end
from captcha_rules.rules.pick.route_end.expressways import Expressways, Network
from captcha_rules.suite import puzzles
from tests.captcha_rules.solving import only_answer, picked

ROUTE = route_end.RouteEnd()


def town(*lines, stops=((2, 1), (1, 2))):
    return route_end.Town((("🚌", lines[0][0]),), tuple(zip("AB", stops, strict=True)), "drawn", lines)


def test_a_drawn_route_goes_straight_on_at_a_crossing():
    across, down = ((0, 1), (1, 1), (2, 1)), ((1, 0), (1, 1), (1, 2))
    assert picked(ROUTE, town(across, down)) == [[0]]
    # Two lines that only touch at a corner are painted as a crossing, and read as one.
    assert picked(ROUTE, town(((0, 1), (1, 1), (1, 2)), ((1, 0), (1, 1), (2, 1)))) == [[0]]
    for puzzle, reason in (
        (town(across, down[1:]), "fork"),
        (town(across[:2]), "broken_route"),
        (town(across, across[1:]), "shared_street"),
        (town(across, stops=((2, 1), (1, 1))), "stop_on_the_way"),
    ):
        with pytest.raises(Reject, match=reason):
            ROUTE.solve(puzzle)


@pytest.mark.slow
def test_doing_as_the_words_say_reaches_the_stop_in_the_key():
    ways = {"north": -1j, "east": 1, "south": 1j, "west": -1, "北": -1j, "东": 1, "南": 1j, "西": -1}
    turns = {"": 1, "left": -1j, "right": 1j, "左": -1j, "右": 1j}
    patterns = {
        ("compass", "en"): r"(?P<n>\d) blocks? (?P<way>\w+)",
        ("compass", "zh"): r"向(?P<way>.)走(?P<n>\d)",
        ("turns", "en"): r"(?:turn (?P<way>\w+) and )?go (?P<n>\d)",
        ("turns", "zh"): r"(?:(?P<way>.)转后)?走(?P<n>\d)",
    }
    for order, puzzle, (solution,) in puzzles(ROUTE, 150):
        start, stop = puzzle.vehicles[0][1], puzzle.stops[solution.indices[0]][1]
        if puzzle.lines:
            for (_, start), index in zip(puzzle.vehicles, solution.indices, strict=False):
                assert (start, puzzle.stops[index][1]) in [(line[0], line[-1]) for line in puzzle.lines]
            assert len(solution.moves) == (2 if order.difficulty == "hard" else 1)
            continue
        for words in ROUTE.ask(puzzle).phrasings(order.language):
            at, facing = complex(*start), -1j * 1j ** puzzle.plan[0][0]
            for leg in re.finditer(patterns[puzzle.by, order.language], words):
                facing = ways[leg["way"]] if puzzle.by == "compass" else facing * turns[leg["way"] or ""]
                at += facing * int(leg["n"])
            assert at == complex(*stop)


def test_the_reasoning_says_where_each_leg_ends():
    puzzle = town(((0, 0), (1, 0), (2, 0), (2, 1)))
    trace, _ = ROUTE.explain(puzzle, ROUTE.solve(puzzle)[0])
    assert trace.phrasings("en")[0] == (
        "The bus starts at the junction in row 1, column 1. It goes 2 blocks right to row 1, column 3; "
        "1 block down to row 2, column 3. Stop A stands there."
    )


def test_a_winding_line_leads_to_the_stop_at_its_other_end():
    across, down = tuple((x, 60) for x in range(0, 121, 6)), tuple((60, y) for y in range(0, 121, 6))
    vehicles, stops = (("🚌", across[0]), ("🚕", down[0])), (("A", down[-1]), ("B", across[-1]))
    assert only_answer(Expressways(), Network((across, down), vehicles, stops, "🚌🚕")) == [1, 0]
