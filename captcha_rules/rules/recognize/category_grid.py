from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.props import STYLES, prop
from captcha_rules.kit.strewn import stratified
from captcha_rules.kit.tiles import Carelessness
from captcha_rules.kit.wording import listed
from captcha_rules.rule import Brief, Levels, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.screen import Solution, Stage
from captcha_rules.screen.album import paint_album
from synth.assets.objects import CATEGORIES, name_of
from synth.assets.things import THINGS

SAY = Phrases("""
ask:     Select every picture that shows {what}. | Click each tile with {what} in it. | Select all pictures of {plural}.
         请选出所有包含{what}的图片 | 请点击每一张有{what}的图 | 哪些图片里有{what}？请全部选中
ask_not: Select every picture that does NOT show {what}. | Click all the tiles except those with {plural}.
         请选出所有不属于{what}的图片 | 除了{what}，其余图片请全部点选
seen:    Row by row, the tiles show: {rows}. | From the top row down I see: {rows}.
         逐行看，图中依次是：{rows}。 | 从上到下各行分别是：{rows}。
sort:    Counting as {what}: {members}. The {near} does not, being {actual}.
         The class takes in the {members}, but not the {near}, which is {actual}.
         属于{what}的有{members}；{near}是{actual}，不算。 | {members}是{what}，而{near}属于{actual}。
pick:    So I click {cells}. | The tiles to select are {cells}.
         所以点击{cells}。 | 应选择{cells}。
rest:    The task wants the rest, so I click {cells}. | Leaving those out, I select {cells}.
         题目要的是其余图片，所以点击{cells}。 | 排除这一类后，选择{cells}。
""")

_BLURRED = frozenset(("fruit", "dessert"))
"""Fruit may be served as dessert, and a cake may be topped with it."""


class CategoryGridLevel(NamedTuple):
    """How many tiles and classes there are, how near the classes are, and how objects are posed."""

    cells: Cells
    classes: int
    least: int
    """The fewest tiles that a class has."""
    near: float
    """The chance that a class is of the same realm as an earlier one."""
    size: float
    turn: float


class CategoryBoard(Struct, frozen=True):
    """The puzzle: a grid of objects, and the classes that are named."""

    things: str
    columns: int
    classes: tuple[str, ...]
    inverted: bool
    """The tiles to pick are those outside the classes."""
    size: float
    turn: float

    @property
    def cells(self) -> Cells:
        """The grid of tiles."""
        return Cells(self.columns, len(self.things) // self.columns)

    def named(self, thing: str) -> bool:
        """Whether an object is of a class that the instruction names."""
        return any(thing in CATEGORIES[name].members for name in self.classes)


def _doubtful(classes: Sequence[str]) -> frozenset[str]:
    """The other classes whose members could be argued into these."""
    return _BLURRED.difference(classes) if _BLURRED.intersection(classes) else frozenset()


def _another_class(aim: Rng, shown: list[str], size: int, near: bool) -> str:
    """One with `size` members or more: if `near`, of a realm that is shown, and otherwise of a new one, if any is."""
    realms, barred = {CATEGORIES[name].realm for name in shown}, {*shown, *_doubtful(shown)}
    free = [name for name, category in CATEGORIES.items() if name not in barred and len(category.members) >= size]
    require(free, "class_too_small")
    return aim.choice([name for name in free if (CATEGORIES[name].realm in realms) == near] or free)


def _fill(rng: Rng, aim: Rng, level: CategoryGridLevel) -> tuple[str, list[str]]:
    """A thing for each tile, and the classes that they are of."""
    places = stratified(aim, range(level.classes), level.cells.total, level.least)
    shown = list[str]()
    for place in range(level.classes):
        shown.append(_another_class(aim, shown, places.count(place), aim.chance(level.near)))
    # Nothing is shown twice, or the tiles without a twin would tend to be the answer.
    unused = [rng.shuffled(CATEGORIES[name].members) for name in shown]
    return "".join(unused[place].pop() for place in places), shown


def _share_a_word(things: str) -> bool:
    words = [word for en, zh in map(name_of, things) for word in {*en.split(), *zh}]
    return len(set(words)) < len(words)


def _classes(puzzle: CategoryBoard) -> Name:
    en, zh = zip(*(CATEGORIES[name].singular for name in puzzle.classes), strict=True)
    return Name(" or ".join(en), "或".join(zh))


class CategoryGrid(GridRule[CategoryBoard, CategoryGridLevel]):
    """Select every tile that shows a member of a class.

    Harder levels have more tiles, nearer classes, and more crop and cover.
    """

    like = ("MCA-Bench", "Open CaptchaWorld")
    variants = ("one_class", "two_classes", "all_but")
    levels = Levels(
        easy=CategoryGridLevel(Cells(3, 2), classes=3, least=1, near=0.0, size=0.74, turn=6),
        medium=CategoryGridLevel(Cells(3, 3), classes=4, least=1, near=0.4, size=0.68, turn=14),
        hard=CategoryGridLevel(Cells(4, 3), classes=4, least=2, near=0.85, size=0.68, turn=22),
    )
    expert = CategoryGridLevel(Cells(6, 7), classes=7, least=6, near=0.9, size=0.7, turn=22)

    def sample(self, rng: Rng, brief: Brief[CategoryGridLevel]) -> CategoryBoard:
        # The board is filled before the question, so neither a class's size nor its realm tells that it is asked for.
        level, aim = brief.level, brief.aim
        things, shown = _fill(rng, aim, level)
        # Things that share a name, such as trucks, look alike too, which would give a class away on a small board.
        while not level.near and _share_a_word(things):
            things, shown = _fill(rng, aim, level)
        classes = aim.sample(shown, 2 if brief.variant == "two_classes" else 1)
        return CategoryBoard(
            things, level.cells.columns, tuple(classes), brief.variant == "all_but", level.size, level.turn
        )

    def solve(self, puzzle: CategoryBoard) -> list[Solution]:
        memberships = (sum(thing in category.members for category in CATEGORIES.values()) for thing in puzzle.things)
        require(all(count == 1 for count in memberships), "unclear_class")
        arguable = (thing in CATEGORIES[name].members for name in _doubtful(puzzle.classes) for thing in puzzle.things)
        require(not any(arguable), "unclear_class")
        return all_that(puzzle.named(thing) != puzzle.inverted for thing in puzzle.things)

    def ask(self, puzzle: CategoryBoard) -> Text:
        plural = " or ".join(CATEGORIES[name].plural for name in puzzle.classes)
        return SAY("ask_not" if puzzle.inverted else "ask", what=_classes(puzzle), plural=plural)

    def draw(self, puzzle: CategoryBoard, stage: Stage) -> None:
        # Line art only of what can be named in it. Each tile has its own style, so style tells nothing.
        styles = (stage.rng.choice(("color", *STYLES)) if thing in THINGS else "color" for thing in puzzle.things)
        props = list(map(prop, puzzle.things, styles))
        framing = Carelessness(
            (puzzle.size - 0.06, puzzle.size + 0.18), puzzle.turn, puzzle.turn / 200, puzzle.turn / 30
        )
        paint_album(stage, props, list(map(name_of, puzzle.things)), puzzle.cells, framing)

    def explain(self, puzzle: CategoryBoard, solution: Solution) -> Iterator[Text]:
        things = puzzle.things
        members = listed(map(name_of, dict.fromkeys(filter(puzzle.named, things))))
        realms = {CATEGORIES[name].realm for name in puzzle.classes}
        others = [(t, c) for t in things for c in CATEGORIES.values() if t in c.members and not puzzle.named(t)]
        near, category = max(others, key=lambda pair: pair[1].realm in realms)
        yield SAY("seen", rows=puzzle.cells.by_rows(map(name_of, things)))
        yield SAY("sort", what=_classes(puzzle), members=members, near=name_of(near), actual=category.singular)
        yield SAY("rest" if puzzle.inverted else "pick", cells=puzzle.cells.names(solution.indices))

    def identity(self, puzzle: CategoryBoard) -> object:
        return puzzle.things, sorted(puzzle.classes), puzzle.inverted
