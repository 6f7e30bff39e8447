"""Keeping refusals like the other instructions, so that their wording does not give them away."""

from grounding.refer.queries.query import Query
from grounding.refer.scene.purposes import command_called, commands
from grounding.refer.scene.scene import Scene
from grounding.refer.scene.things import Thing
from synth.seeds import Rng

MANY_APPS = 8
"""So many in a run make up for each other."""

_LEAST_SHARE, _WAITING = 0.55, 2
_PURPOSE_WEIGHT = 2
"""One unknown icon forbids refusing any function. So where there is none, functions are refused more often."""
_EASY_SORTS = {"icon": 0.68, "icon comparison": 0.22, "icon entry": 0.7, "text color": 0.75}
_EASY_SORTS |= {"icon beside": 0.55, "kind beside": 0.8, "text place": 0.75, "icon region": 0.7}
_EASY_SORTS |= {"icon place": 0.8, "kind ordinal": 0.65}
_EASY_KINDS = {"link": 0.55, "field": 0.9, "": 0.65, "switch": 0.7, "option": 0.45, "dropdown": 0.8, "button": 0.9}
_EASY_KINDS |= {"checkbox": 0.9, "tab": 0.6, "text": 0.4}
_CERTAIN_SHARE, _GOAL_SHARE = 0.35, 0.6
_MAKING_UP = {"text": 3.3, "text place": 4.0, "text region": 2.5, "text dropdown": 3.0, "text place dropdown": 3.0}
_MAKING_UP |= {"text button": 1.5, "text place button": 1.8, "text checkbox": 1.5, "kind beside": 1.3, "purpose": 0.3}
_MAKING_UP |= {"text field": 2.0, "text place field": 2.0, "text switch": 2.5, "text radio": 2.0, "text slider": 3.0}
"""By account. Most applications have an unknown icon or a canvas, beside which some sorts cannot be refused. In the
others these are refused so many times as often, which gives each sort about the same share over all of them."""
_MOST_SHARE, _FUNCTION_SHARE = 0.5, 0.72


def refusal_weight(query: Query) -> float:
    """On a page with no site around it, how often a refusal that is due may be made of this query.

    What cannot be refused passes its turn on, so the sorts that always can be would get more than their share.
    """
    return _EASY_KINDS.get(query.look.kind, 1) if _sort(query) == "text" else _EASY_SORTS.get(_sort(query), 1)


def asking_share(query: Query) -> float:
    """How often a true query is kept. What can hardly ever be refused is asked less often, since its words tell."""
    look, comparison = query.look, query.comparison
    if comparison and not comparison.value:  # A highest value always exists, and so does its entry's name.
        is_certain = query.column == comparison.field or not (look.kind or look.effect)
        return _CERTAIN_SHARE if is_certain else _GOAL_SHARE if look.effect else 1
    return _CERTAIN_SHARE if look.state or look.color == "blue" else 1


def is_refusable(scene: Scene, thing: Thing) -> bool:
    """Whether its function could be refused on some other screen, as going home never is."""
    command = commands().get(command_called(thing.purpose, scene.editors))
    return not (command and command.implicit)


class RefusalBalance:
    """What the screens of one visit to a real page have refused, and what they still owe.

    Some sorts of query are much harder to prove absent than others, and some words much easier. Left alone, the easy
    ones would take all the refusals. So each sort owes its own share of them, and no other sort can pay that.
    """

    def __init__(self, among_many: bool = False) -> None:
        """`among_many` says that the run visits many applications, which can make up for each other."""
        self._among_many = among_many
        self._owed: dict[str, float] = {}
        self._refused: set[object] = set()
        self._made = 0

    def is_due(self, query: Query, share: float, rng: Rng) -> bool:
        """Whether the next instruction of this query's sort should be a refusal, for them to have that share."""
        if _account(query) not in self._owed:
            self._owed[_account(query)] = rng.random()
        return self._owed[_account(query)] + self._share(query, share) >= 1

    def count(self, query: Query, share: float, refused: bool) -> None:
        """Note an instruction that was made from a true query, after `is_due` was asked about it."""
        self._owed[_account(query)] += self._share(query, share)
        if refused:
            self._owed[_account(query)] -= 1
            self._made += 1

    def spare_functions(self, refusals: float, rng: Rng) -> int:
        """How many functions to refuse on a screen that is due so many refusals, whether or not it has any itself.

        The editors that give most true instructions of this sort have nearly every command, or an unknown icon.
        """
        return int(refusals * _FUNCTION_SHARE + rng.random()) if self._among_many else 0

    def admit(self, refusal: Query) -> bool:
        """Whether a refusal names something that no earlier one did. If so, later ones cannot name it."""
        named = refusal.beside[1] if refusal.beside else refusal.look.text or refusal.look.purpose or refusal
        if named in self._refused:
            return False
        self._refused.add(named)
        return True

    def _share(self, query: Query, share: float) -> float:
        """Functions and neighbours are the hardest to refuse. Where they fall behind, the other sorts wait for them."""
        if self._among_many:
            return min(max(share, _MOST_SHARE), share * _MAKING_UP.get(_account(query), 1))
        if query.beside:
            return share
        if query.look.purpose:
            return min(1, _PURPOSE_WEIGHT * share)
        missed = sum(map(int, self._owed.values()))
        return share * max(_LEAST_SHARE, (self._made + 1) / (self._made + 1 + _WAITING * missed))


def _account(query: Query) -> str:
    """What owes its own refusals: a sort, and for a label also the kind that the wording names."""
    return f"{_sort(query)} {query.look.kind if query.look.text else query.look.opens}".strip()


def _sort(query: Query) -> str:
    """What its wording tells of a query: how it names the target, and whether and how it says where to look."""
    look = query.look
    named_by = "icon" if look.icon else "purpose" if look.purpose else "text" if look.text else "kind"
    return " ".join(filter(None, (named_by, look.color and "color", query.scope)))
