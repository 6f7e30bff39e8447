import math
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.kit.tiles import Tile
from captcha_rules.kit.wording import cell, joined, listed
from captcha_rules.rule import WIDTH, Brief, Levels, Name, Rng, Rule, Solution, Stage, Text, Widget, clicks, require
from synth.assets.objects import CATEGORIES, name_of

_GAP = 4


class Level(NamedTuple):
    columns: int
    rows: int
    picks: tuple[int, ...]
    near: float
    """The share of the other tiles that come from classes of the same realm."""
    size: float
    turn: float


class Grid(Struct, frozen=True):
    things: str
    columns: int
    classes: tuple[str, ...]
    inverted: bool
    """The tiles to pick are those outside the classes."""
    size: float
    turn: float

    def named(self, thing: str) -> bool:
        return any(thing in CATEGORIES[name].members for name in self.classes)


def _classes(puzzle: Grid) -> Name:
    en, zh = zip(*(CATEGORIES[name].singular for name in puzzle.classes), strict=True)
    return Name(" or ".join(en), "或".join(zh))


class CategoryGrid(Rule[Grid, Level]):
    """Select every tile that shows a member of a class."""

    family = "recognize"
    like = ("MCA-Bench", "Open CaptchaWorld")
    variants = ("one_class", "two_classes", "all_but")
    levels = Levels(
        easy=Level(3, 2, picks=(2, 3, 4), near=0.0, size=0.74, turn=6),
        medium=Level(3, 3, picks=(2, 3, 4, 5), near=0.35, size=0.68, turn=14),
        hard=Level(4, 3, picks=(3, 4, 5, 6), near=0.7, size=0.68, turn=22),
    )

    def sample(self, rng: Rng, brief: Brief[Level]) -> Grid:
        level, aim, inverted = brief.level, brief.aim, brief.variant == "all_but"
        cells = level.columns * level.rows
        picks = aim.sample(range(cells), aim.choice(level.picks))
        classes = aim.sample(list(CATEGORIES), 2 if brief.variant == "two_classes" else 1)
        realms = {CATEGORIES[name].realm for name in classes}
        near = [name for name, other in CATEGORIES.items() if other.realm in realms and name not in classes]
        far = [name for name, other in CATEGORIES.items() if other.realm not in realms]
        # The other tiles come from few classes too, or the answer would simply be the commonest class.
        rivals = [rng.choice(near if near and rng.chance(level.near) else far) for _ in range(rng.randint(1, 3))]
        things = ""
        for index in range(cells):
            members = CATEGORIES[rng.choice(classes if (index in picks) != inverted else rivals)].members
            things += rng.choice([thing for thing in members if thing not in things] or members)
        return Grid(things, level.columns, tuple(classes), inverted, level.size, level.turn)

    def solve(self, puzzle: Grid) -> list[Solution]:
        memberships = (sum(thing in category.members for category in CATEGORIES.values()) for thing in puzzle.things)
        require(all(count == 1 for count in memberships), "unclear_class")
        return [clicks(*(index for index, thing in enumerate(puzzle.things) if puzzle.named(thing) != puzzle.inverted))]

    def ask(self, puzzle: Grid) -> Text:
        what, plural = _classes(puzzle), " or ".join(CATEGORIES[name].plural for name in puzzle.classes)
        if puzzle.inverted:
            return Text(
                [
                    f"Select every picture that does NOT show {what.en}.",
                    f"Click all the tiles except those with {plural}.",
                ],
                [f"请选出所有不是{what.zh}的图片", f"除了{what.zh}，其余图片请全部点选"],
            )
        return Text(
            [
                f"Select every picture that shows {what.en}.",
                f"Click each tile with {what.en} in it.",
                f"Pick out all pictures of {plural}.",
            ],
            [f"请选出所有包含{what.zh}的图片", f"请点击每一张有{what.zh}的图", f"哪些图片里有{what.zh}？请全部选中"],
        )

    def widget(self, puzzle: Grid) -> Widget:
        pitch = (WIDTH + _GAP) / puzzle.columns
        return Widget(len(puzzle.things) // puzzle.columns * pitch - _GAP, marks="ticks")

    def draw(self, puzzle: Grid, stage: Stage) -> None:
        boxes = stage.box.grid(puzzle.columns, len(puzzle.things) // puzzle.columns, _GAP)
        for index, (thing, box) in enumerate(zip(puzzle.things, boxes, strict=True)):
            with stage.canvas.clip(box):
                tile = Tile(stage.canvas, stage.rng, box, thing, puzzle.size, puzzle.turn)
                with stage.option(index, tile.outline, "tile", name_of(thing), area=box, fill=0.5):
                    tile.paint_object()
                tile.paint_foreground(stage.rng.randint(1, 4))

    def explain(self, puzzle: Grid, solution: Solution) -> list[Text]:
        things, what = puzzle.things, _classes(puzzle)
        rows = joined(
            listed(map(name_of, things[start : start + puzzle.columns]))
            for start in range(0, len(things), puzzle.columns)
        )
        members = listed(map(name_of, dict.fromkeys(filter(puzzle.named, things))))
        realms = {CATEGORIES[name].realm for name in puzzle.classes}
        outsiders = [
            (thing, c)
            for thing in things
            for c in CATEGORIES.values()
            if thing in c.members and not puzzle.named(thing)
        ]
        thing, category = max(outsiders, key=lambda pair: pair[1].realm in realms)
        near, actual = name_of(thing), category.singular
        cells = joined(cell(index, puzzle.columns) for index in solution.indices)
        return [
            Text(
                [f"Row by row, the tiles show: {rows.en}.", f"From the top row down I see: {rows.en}."],
                [f"逐行看，图中依次是：{rows.zh}。", f"从上到下各行分别是：{rows.zh}。"],
            ),
            Text(
                [
                    f"Counting as {what.en}: {members.en}. The {near.en} does not, being {actual.en}.",
                    f"“{what.en.capitalize()}” fits the {members.en}, but not the {near.en}, which is {actual.en}.",
                ],
                [
                    f"属于{what.zh}的有{members.zh}；{near.zh}是{actual.zh}，不算。",
                    f"{members.zh}是{what.zh}，而{near.zh}属于{actual.zh}。",
                ],
            ),
            Text(
                [f"The task wants the rest, so I click {cells.en}.", f"Leaving those out, I select {cells.en}."],
                [f"题目要的是其余图片，所以点击{cells.zh}。", f"排除这一类后，选择{cells.zh}。"],
            )
            if puzzle.inverted
            else Text(
                [f"So I click {cells.en}.", f"The tiles to select are {cells.en}."],
                [f"所以点击{cells.zh}。", f"应选择{cells.zh}。"],
            ),
        ]

    def identity(self, puzzle: Grid) -> object:
        return puzzle.things, sorted(puzzle.classes), puzzle.inverted

    def chance(self, puzzle: Grid) -> float:
        return 1 / math.comb(len(puzzle.things), len(self.solve(puzzle)[0].moves))
