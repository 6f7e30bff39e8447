"""`solid_scene`: known answers, and the faults that it must rule out."""

import numpy as np
import pytest
from built_puzzles import live

from captcha_rules.registry import all_rules
from captcha_rules.rule import Reject
from captcha_rules.rules.pick.solid_scene import Still
from captcha_rules.rules.pick.solid_scene.queries import Clause, Description, SceneQuery
from captcha_rules.rules.pick.solid_scene.things import FloorThing
from captcha_rules.suite import puzzles
from tests.captcha_rules.solving import picked_names, rejected

THINGS = (
    FloorThing("cube", "red", "large", "", (-3, 0), 30),
    FloorThing("cone", "blue", "small", "", (0, 2.5), 30),
    FloorThing("sphere", "green", "large", "", (0.2, -2), 30),
    FloorThing("K", "red", "small", "side", (3, 0.4), 45),
)


@pytest.mark.parametrize(
    ("subject", "relation", "anchor", "answer"),
    [
        (Description(color="red", size="small"), None, None, ["3"]),
        (Description(facing="side"), None, None, ["3"]),
        (Description(color="red"), None, None, ["0", "3"]),
        (Description(color="red"), "left", Description(kind="cone"), ["0"]),
        (Description(color="red"), "right", Description(kind="cone"), ["3"]),
        (Description(size="large"), "nearer", Description(kind="cone"), ["0", "2"]),
        (Description(size="small"), "farther", Description(color="green"), ["1", "3"]),
        (Description(size="large"), "color", Description(kind="K"), ["0"]),
    ],
)
def test_solid_scene(subject, relation, anchor, answer):
    query = SceneQuery(subject, (Clause(relation, anchor),) if relation else ())
    assert picked_names("solid_scene", Still(THINGS, query)) == [[name] for name in answer]


@pytest.mark.parametrize(
    "clause",
    [
        Clause("left", Description(kind="cone")),
        Clause("nearer", Description(kind="K")),
        Clause("left", Description(size="small")),
    ],
)
def test_borderline_relations_and_unclear_anchors_are_rejected(clause):
    assert rejected("solid_scene", Still(THINGS, SceneQuery(Description(size="large"), (clause,)))) == "borderline"


def test_a_hidden_solid_is_rejected():
    things = (FloorThing("cone", "red", "large", "", (0, 0), 0), FloorThing("sphere", "blue", "small", "", (0, 1.3), 0))
    with pytest.raises(Reject, match="hidden"):
        live(all_rules()["solid_scene"], Still(things, SceneQuery(Description(kind="cone"))))


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "hard"])
def test_the_solid_to_click_is_not_the_most_typical_one(level):
    hits = []
    for _, puzzle, (solution,) in puzzles(all_rules()["solid_scene"], 700, level):
        traits = [{thing.kind, thing.color, thing.size, bool(thing.facing)} for thing in puzzle.things]
        likeness = np.array([sum(len(a & b) for b in traits) for a in traits])
        hits.append(
            (likeness[solution.indices[0]] == likeness.max()) / (likeness == likeness.max()).sum() - 1 / len(traits)
        )
    assert np.mean(hits) < 0.05
