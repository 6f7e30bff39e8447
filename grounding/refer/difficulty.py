"""How hard an instruction is."""

from grounding.refer.queries.query import Fit, Query
from grounding.refer.queries.search import Found
from grounding.refer.scene.things import Thing

_SCOPE_COST = {"": 0, "place": 0, "region": 0, "beside": 1, "entry": 1, "ordinal": 1, "comparison": 2}


def count_distractors(found: Found, like: Thing) -> int:
    """Other things of the same kind that have the look, or nearly."""
    return sum(thing is not like and (fit >= Fit.MAYBE or thing.kind == like.kind) for thing, fit in found.alike)


def difficulty_of(query: Query, like: Thing, distractors: int, refusal: bool, is_given: bool) -> str:
    """By its scope and its hurdles. `is_given` says that a goal has the target's own label in it."""
    indirect = (query.type == "functional" and not is_given) or bool(query.comparison and query.comparison.where)
    small = max(like.box.width, like.box.height) < 20
    hurdles = [indirect, refusal, small, distractors > 0, distractors > 7]
    cost = _SCOPE_COST[query.scope] + hurdles.count(True)
    return "easy" if cost == 0 else "medium" if cost <= 2 else "hard"
