"""`subway_routes`: known answers, and the faults that it must rule out."""

import itertools

import networkx as nx
import pytest
import shapely
from msgspec.structs import replace

from captcha_rules.reject import Reject
from captcha_rules.rules.logic.subway_routes import Atlas, Map, SubwayRoutes
from captcha_rules.rules.logic.subway_routes.metro import Network
from captcha_rules.suite import puzzles

SUBWAY = SubwayRoutes()
ROUNDS = 1


# A square with one diagonal, then a tail: A-1-3, A-2-3, A-1-2-3 and A-2-1-3, each followed by B.
KITE = Network(((0, 0), (0, 1), (1, 0), (1, 1), (2, 1)), ((0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (3, 4)))


def test_routes_under_each_rule():
    atlas = Atlas((Map(KITE, 1), Map(KITE, 3)), "any", 4)
    assert atlas.counts() == [4, 4]
    assert replace(atlas, rule="via").counts() == [3, 4]
    assert replace(atlas, rule="closed").counts() == [1, 0]
    assert SUBWAY.solve(replace(atlas, rule="via"))[0].indices == [1]
    assert Map(KITE, 1).spelled("via").en == "A-★-3-B, A-★-2-3-B, A-2-★-3-B"


@pytest.mark.parametrize("track", [(0, 3), (1, 4)], ids=["across another", "through a station"])
def test_a_track_that_could_be_misread_is_rejected(track):
    with pytest.raises(Reject, match="tracks_cross"):
        SUBWAY.solve(Atlas((Map(replace(KITE, tracks=(*KITE.tracks, track))),), "any", 4))


def count_routes(graph, rule, marked):
    routes = nx.all_simple_paths(graph, 0, len(graph) - 1)
    return sum({"any": True, "via": marked in route, "closed": marked not in route}[rule] for route in routes)


@pytest.mark.slow
def test_the_key_lists_exactly_the_maps_with_that_many_routes():
    for _, puzzle, (solution,) in puzzles(SUBWAY, 90 * ROUNDS):
        counts = [count_routes(nx.Graph(one.network.tracks), puzzle.rule, one.marked) for one in puzzle.maps]
        assert solution.indices == [index for index, count in enumerate(counts) if count == puzzle.wanted]
        for network in (one.network for one in puzzle.maps):
            painted = [tuple(sorted(pair)) for line in network.lines() for pair in itertools.pairwise(line)]
            assert sorted(painted) == sorted(tuple(sorted(track)) for track in network.tracks)
            assert shapely.multilinestrings(
                [[network.stations[i] for i in track] for track in network.tracks]
            ).is_simple
