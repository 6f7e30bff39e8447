from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.objects.assortment import called
from captcha_rules.kit.tiles import Carelessness
from captcha_rules.rule import Brief, Levels, Name, Phrases, Reject, Rng, Text, all_that, one_that, require
from captcha_rules.rules.recognize.hybrid_creatures.creatures import NECKS, creature, kin
from captcha_rules.screen import Solution, Stage
from captcha_rules.screen.album import paint_album

_HERD = 14

SAY = Phrases("""
wrong: Select every animal that has the wrong head. | Click all the animals whose head belongs to another animal.
       Which heads don't match their bodies? Select them all.
       请选出所有头和身体不匹配的动物 | 请点击每一只长着别的动物脑袋的动物 | 哪些动物的头装错了？请全部选中
right: Select every animal that has the right head. | Click all the animals whose head matches their body.
       Some heads were swapped. Select all the animals that still have their own.
       请选出所有头和身体匹配的动物 | 请点击每一只头没有被换过的动物 | 有些动物被换了头，请选出全部正常的动物
named: Click the creature with the head of a {head} and the body of a {body}.
       Find the {body}'s body with a {head}'s head, and click it. | Select the {body} that has a {head}'s head.
       请点击头是{head}、身体是{body}的动物 | 哪只动物是{head}的头配{body}的身体？请点击
       请选出换上了{head}脑袋的{body}
scarf: They all wear scarves, so I compare each head with its body. | The scarves hide the necks and tell nothing.
       每只都戴着围巾，只能比较头和身体。 | 围巾遮住了脖子，不能作为依据。
seen:  Row by row: {rows}. | From the top row down I see: {rows}.
       逐行看，依次是：{rows}。 | 从上到下各行分别是：{rows}。
near:  At {cell} only half fits: it is a {what}. | The {what} at {cell} is only half right.
       {cell}是{what}，只对了一半。 | {cell}的{what}只有一半符合。
pick:  So I click {cells}. | That makes the answer {cells}.
       所以点击{cells}。 | 应选择{cells}。
""")


class HybridCreaturesLevel(NamedTuple):
    """How many tiles there are and how many to pick, and how hard the creatures are to see."""

    cells: Cells
    picks: tuple[int, ...]
    framing: Carelessness


class Menagerie(Struct, frozen=True):
    """The puzzle: a head and a body for each tile, and how the question is put."""

    heads: str
    bodies: str
    columns: int
    asked_as: str
    named: str
    """The head and the body that the instruction names, if it does."""
    framing: Carelessness

    @property
    def cells(self) -> Cells:
        """The grid of tiles."""
        return Cells(self.columns, len(self.heads) // self.columns)

    @property
    def animals(self) -> list[tuple[str, str]]:
        """Each tile's head and body."""
        return list(zip(self.heads, self.bodies, strict=True))


def _described(head: str, body: str) -> Name:
    top, trunk = called(head), called(body)
    return top if head == body else Name(f"{trunk.en} with a {top.en}'s head", f"{top.zh}头{trunk.zh}身")


def _crossed(rng: Rng, cells: int, columns: int) -> list[tuple[str, str]]:
    """Every one of a few heads on every one of a few bodies, so that neither half alone gives the answer."""
    for _ in range(1000):
        animals = rng.sample(list(NECKS), columns + cells // columns)
        pairs = [(head, body) for head in animals[:columns] for body in animals[columns:]]
        if not any(kin(a, b) for a in animals for b in animals):
            return rng.shuffled(pairs)
    raise Reject("lookalike")


def _swapped(rng: Rng, cells: int, places: list[int]) -> list[tuple[str, str]]:
    """Different animals, with the heads at `places` passed round among them, so that no head or body is seen twice."""
    for _ in range(300):
        bodies = rng.sample(list(NECKS), cells)
        donors = dict(zip(places, places[1:] + places[:1], strict=True))
        pairs = [(bodies[donors.get(place, place)], body) for place, body in enumerate(bodies)]
        if not any(kin(*pair) for pair in pairs):
            return pairs
    raise Reject("lookalike")


class HybridCreatures(GridRule[Menagerie, HybridCreaturesLevel]):
    """Select the animals that have another animal's head.

    Harder levels have more animals, lean and cover.
    """

    like = ("Open CaptchaWorld",)
    variants = ("wrong", "right", "named")
    levels = Levels(
        easy=HybridCreaturesLevel(Cells(3, 2), (2, 3, 4), Carelessness((0.82, 0.92), turn=4)),
        medium=HybridCreaturesLevel(Cells(3, 2), (2, 3, 4), Carelessness((0.8, 0.92), turn=16, cover=0.6)),
        hard=HybridCreaturesLevel(Cells(3, 3), (3, 4, 5, 6), Carelessness((0.82, 0.92), turn=20, cover=0.6)),
    )
    expert = HybridCreaturesLevel(Cells(7, 8), (4, 5, 6, 7, 8, 9, 10), Carelessness((0.86, 0.94), turn=24, cover=0.5))

    def sample(self, rng: Rng, brief: Brief[HybridCreaturesLevel]) -> Menagerie:
        level, aim, named = brief.level, brief.aim, ""
        cells = level.cells.total
        if cells > len(NECKS):  # Several herds of different animals, mixed. One creature would be too little to find.
            brief = brief._replace(variant="right" if brief.variant == "right" else "wrong")
            herds = (
                _swapped(rng, _HERD, aim.sample(range(_HERD), aim.choice(level.picks))) for _ in range(cells // _HERD)
            )
            animals = rng.shuffled(animal for herd in herds for animal in herd)
        elif brief.variant == "named":
            animals = _crossed(rng, cells, level.cells.columns)
            named = "".join(aim.choice(animals))
        else:
            animals = _swapped(rng, cells, aim.sample(range(cells), aim.choice(level.picks)))
        heads, bodies = map("".join, zip(*animals, strict=True))
        return Menagerie(heads, bodies, level.cells.columns, brief.variant, named, level.framing)

    def solve(self, puzzle: Menagerie) -> list[Solution]:
        require(not any(kin(*animal) for animal in puzzle.animals), "lookalike")
        if puzzle.named:
            return one_that("".join(animal) == puzzle.named for animal in puzzle.animals)
        own = puzzle.asked_as == "right"
        return all_that((head == body) == own for head, body in puzzle.animals)

    def ask(self, puzzle: Menagerie) -> Text:
        return SAY(puzzle.asked_as, **dict(zip(("head", "body"), map(called, puzzle.named), strict=False)))

    def draw(self, puzzle: Menagerie, stage: Stage) -> None:
        props = [creature(head, body) for head, body in puzzle.animals]
        # A label that named the head too would say which tiles are right.
        labels = [Name(f"creature with a {en}'s body", f"长着{zh}身体的动物") for en, zh in map(called, puzzle.bodies)]
        paint_album(stage, props, labels, puzzle.cells, puzzle.framing)

    def explain(self, puzzle: Menagerie, solution: Solution) -> Iterator[Text]:
        labels = [_described(*animal) for animal in puzzle.animals]
        halves = [i for i, head in enumerate(puzzle.heads) if head == puzzle.named[:1] and i not in solution.indices]
        yield SAY("scarf")
        yield SAY("seen", rows=puzzle.cells.by_rows(labels))
        for index in halves[:1]:
            yield SAY("near", cell=puzzle.cells.name(index), what=labels[index])
        yield SAY("pick", cells=puzzle.cells.names(solution.indices))

    def identity(self, puzzle: Menagerie) -> object:
        return puzzle.heads, puzzle.bodies, puzzle.asked_as, puzzle.named
