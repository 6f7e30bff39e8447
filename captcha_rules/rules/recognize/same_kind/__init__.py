from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.objects.assortment import assortment, called, closest, require_distinct
from captcha_rules.kit.props import STYLES, prop
from captcha_rules.kit.tiles import Carelessness
from captcha_rules.kit.wording import listed
from captcha_rules.rule import Brief, Levels, Name, Phrases, Point, Rng, Text, in_order
from captcha_rules.rules.recognize.same_kind.keys import Keys
from captcha_rules.screen import Solution, Stage, Widget
from captcha_rules.screen.album import CARD, paint_album, paint_cards

_STYLES = {"color": Name("in color", "彩色画"), "line": Name("as line art", "线条画")}

SAY = Phrases("""
one:    Click the same kind of thing as this: | Find this thing, drawn in another style:
        Select the tile that shows the same kind of thing:
        请点击和示例是同一种东西的图： | 请找出画风不同的同一种东西： | 哪张图和示例是同一种东西？请点击：
two:    Click the same kinds of thing as these, left to right: | Find these in another style, from left to right:
        In the order shown, select the tiles that match these:
        请按示例从左到右的顺序，依次点击对应的东西： | 请按示例的顺序找出这几样东西（画风不同）：
        按从左到右的顺序，选出和各示例是同一种东西的图：
given:  The example shows the {wanted}, drawn {style}. | The instruction has the {wanted} {style}.
        示例是{wanted}的{style}。 | 提示里是{style}，内容是{wanted}。
seen:   Row by row, the tiles show: {rows}. | From the top row down I see: {rows}.
        逐行看，图中依次是：{rows}。 | 从上到下各行分别是：{rows}。
near:   The {other} at {cell} is another kind of thing. | At {cell} is the {other}, which does not match.
        {cell}的{other}是另一种东西。 | {cell}是{other}，与示例不同。
pick:   So I click {cells}. | The match is at {cells}.
        所以点击{cells}。 | 相同的在{cells}。
""")


class SameKindLevel(NamedTuple):
    """How many tiles there are, from how many groups of things, and how carelessly they are shot."""

    cells: Cells
    groups: int
    framing: Carelessness
    examples: int = 1
    """The fewest that are shown."""


class Gallery(Struct, frozen=True):
    """The puzzle: snapshots of things, and the examples to match."""

    things: str
    columns: int
    examples: str
    example_style: str
    """The tiles are in the other style."""
    framing: Carelessness

    @property
    def cells(self) -> Cells:
        """The grid of tiles."""
        return Cells(self.columns, len(self.things) // self.columns)


class SameKind(GridRule[Gallery, SameKindLevel]):
    """Click the thing that an example shows, drawn in another art style.

    Harder levels have more and closer kinds, cropped and covered, and more examples.
    At `expert`, the things are keys, which are of one kind only if all their teeth match.
    """

    like = ("Open CaptchaWorld",)
    variants = ("from_line", "from_color", "two_examples")
    levels = Levels(
        easy=SameKindLevel(Cells(3, 2), groups=6, framing=Carelessness((0.72, 0.88), turn=6)),
        medium=SameKindLevel(Cells(3, 2), groups=1, framing=Carelessness((0.62, 0.92), turn=18, crop=0.06, cover=0.4)),
        hard=SameKindLevel(
            Cells(3, 3), groups=2, framing=Carelessness((0.56, 0.95), turn=32, crop=0.12, cover=0.8), examples=2
        ),
    )
    expert = Keys()

    def sample(self, rng: Rng, brief: Brief[SameKindLevel]) -> Gallery:
        level, aim, two = brief.level, brief.aim, brief.variant == "two_examples"
        things = "".join(assortment(rng, level.cells.total, level.groups))
        examples = "".join(aim.sample(things, max(level.examples, 2 if two else 1)))
        style = aim.choice(STYLES) if two else brief.variant.removeprefix("from_")
        return Gallery(things, level.cells.columns, examples, style, level.framing)

    def solve(self, puzzle: Gallery) -> list[Solution]:
        require_distinct(puzzle.things + puzzle.examples)
        places = ([i for i, thing in enumerate(puzzle.things) if thing == example] for example in puzzle.examples)
        return in_order(places)

    def ask(self, puzzle: Gallery) -> Text:
        return SAY("one" if len(puzzle.examples) == 1 else "two")

    def cue(self, puzzle: Gallery) -> Point:
        return CARD * len(puzzle.examples), CARD

    def widget(self, puzzle: Gallery) -> Widget:
        return super().widget(puzzle)._replace(marks="ticks" if len(puzzle.examples) == 1 else "pins")

    def draw(self, puzzle: Gallery, stage: Stage) -> None:
        (style,) = (style for style in STYLES if style != puzzle.example_style)
        props = [prop(thing, style) for thing in puzzle.things]
        paint_album(stage, props, list(map(called, puzzle.things)), puzzle.cells, puzzle.framing)

    def draw_cue(self, puzzle: Gallery, stage: Stage) -> None:
        paint_cards(stage, [prop(example, puzzle.example_style) for example in puzzle.examples])

    def explain(self, puzzle: Gallery, solution: Solution) -> Iterator[Text]:
        decoy = closest(puzzle.things, puzzle.examples)
        yield SAY("given", wanted=listed(map(called, puzzle.examples)), style=_STYLES[puzzle.example_style])
        yield SAY("seen", rows=puzzle.cells.by_rows(map(called, puzzle.things)))
        yield SAY("near", cell=puzzle.cells.name(decoy), other=called(puzzle.things[decoy]))
        yield SAY("pick", cells=puzzle.cells.names(solution.indices))

    def identity(self, puzzle: Gallery) -> object:
        return puzzle.things, puzzle.examples
