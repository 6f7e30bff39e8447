from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from captcha_rules.bases import GridRule
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.objects.assortment import assortment, called, closest, require_distinct
from captcha_rules.kit.props import STYLES, prop
from captcha_rules.kit.tiles import Carelessness
from captcha_rules.kit.wording import listed, noted, series, the
from captcha_rules.rule import Brief, Levels, Phrases, Rng, Text, in_order
from captcha_rules.rules.recognize.named_object.tumbled import Tumbled
from captcha_rules.screen import Solution, Stage, Widget, clicks
from captcha_rules.screen.album import paint_album

SAY = Phrases("""
one:      Click the picture of the {first}. | Which tile shows the {first}? Click it. | Select the {first}.
          请点击有{first}的图片 | 哪张图里是{first}？请点击它 | 请选出{first}
in_order: Click the {first}, then the {last}. | Select the {first} first and the {last} second.
          In this order, click the {first} and the {last}.
          请先点击{first}，再点击{last} | 请依次选出{first}和{last} | 按顺序点击：{first}、{last}
listed:   Click these in order: {things}. | Select, one after another: {things}.
          请依次点击：{things} | 请按顺序选出：{things}
every:    Select every picture of the {first}, in any style. | Click all the tiles that show the {first}.
          The {first} appears more than once. Click each one.
          请选出所有包含{first}的图片，画风不限 | 请点击每一张有{first}的图 | {first}出现了不止一次，请全部选中
seen:     Row by row, the tiles show: {rows}. | From the top row down I see: {rows}.
          逐行看，图中依次是：{rows}。 | 从上到下各行分别是：{rows}。
near:     The tile at {cell} is the {other}, which is not asked for. | I pass over the {other} at {cell}.
          {cell}是{other}，不是要找的。 | {cell}的{other}不符合要求。
pick:     For the {wanted} I click {cells}. | That puts the {wanted} at {cells}.
          {wanted}在{cells}，点击即可。 | 所以点击{cells}的{wanted}。
turn:     In order, I click {found}. | So I take, in turn, {found}.
          依次点击{found}。 | 所以按顺序选{found}。
""")


class NamedObjectLevel(NamedTuple):
    """How many tiles there are, from how many groups of things, and how carelessly they are shot."""

    cells: Cells
    groups: int
    framing: Carelessness
    more: int = 0
    """How many more things are named, to be clicked in order."""


class Album(Struct, frozen=True):
    """The puzzle: snapshots of things, and those that are named."""

    things: str
    columns: int
    wanted: str
    asked_as: str
    framing: Carelessness

    @property
    def cells(self) -> Cells:
        """The grid of tiles."""
        return Cells(self.columns, len(self.things) // self.columns)


class NamedObject(GridRule[Album, NamedObjectLevel]):
    """Click the tile that shows a named animal or thing.

    Harder levels have more and closer kinds, cropped and covered, and more to click in order.
    At `expert`, animals lie at any turn, and the named ones count only if they would face a given way when upright.
    """

    like = ("Open CaptchaWorld",)
    variants = ("one", "in_order", "every")
    levels = Levels(
        easy=NamedObjectLevel(Cells(3, 2), groups=6, framing=Carelessness((0.7, 0.88), turn=6)),
        medium=NamedObjectLevel(
            Cells(3, 2), groups=1, framing=Carelessness((0.58, 0.92), turn=16, crop=0.08, cover=0.5)
        ),
        hard=NamedObjectLevel(
            Cells(3, 3), groups=2, framing=Carelessness((0.52, 0.95), turn=28, crop=0.14, cover=0.85), more=1
        ),
    )
    expert = Tumbled()

    def sample(self, rng: Rng, brief: Brief[NamedObjectLevel]) -> Album:
        level, aim = brief.level, brief.aim
        cells = level.cells.total
        # Where one thing is repeated, all are, or the answer would simply be the commonest.
        copies = next(count for count in range(2, cells) if cells % count == 0) if brief.variant == "every" else 1
        kinds = assortment(rng, cells // copies, min(level.groups, cells // copies))
        things = "".join(kinds[place] for place in aim.shuffled([*range(len(kinds))] * copies))
        if copies > 1:
            return Album(things, level.cells.columns, kinds[0], "every", level.framing)
        count = level.more + (2 if brief.variant == "in_order" else 1)
        asked_as = {1: "one", 2: "in_order"}.get(count, "listed")
        return Album(things, level.cells.columns, "".join(kinds[:count]), asked_as, level.framing)

    def solve(self, puzzle: Album) -> list[Solution]:
        require_distinct(puzzle.things)
        places = [[index for index, thing in enumerate(puzzle.things) if thing == wanted] for wanted in puzzle.wanted]
        if puzzle.asked_as == "every":
            return [clicks(*places[0])]
        return in_order(places)

    def ask(self, puzzle: Album) -> Text:
        names = list(map(called, puzzle.wanted))
        return SAY(puzzle.asked_as, first=names[0], last=names[-1], things=series(names))

    def widget(self, puzzle: Album) -> Widget:
        marks: Literal["pins", "ticks"] = "pins" if puzzle.wanted[1:] else "ticks"
        return super().widget(puzzle)._replace(marks=marks)

    def draw(self, puzzle: Album, stage: Stage) -> None:
        props = [prop(thing, stage.rng.choice(("color", *STYLES))) for thing in puzzle.things]
        paint_album(stage, props, list(map(called, puzzle.things)), puzzle.cells, puzzle.framing)

    def explain(self, puzzle: Album, solution: Solution) -> Iterator[Text]:
        decoy = closest(puzzle.things, puzzle.wanted)
        yield SAY("seen", rows=puzzle.cells.by_rows(map(called, puzzle.things)))
        yield SAY("near", cell=puzzle.cells.name(decoy), other=called(puzzle.things[decoy]))
        if puzzle.wanted[1:]:
            found = (noted(the(called(puzzle.things[index])), puzzle.cells.name(index)) for index in solution.indices)
            yield SAY("turn", found=listed(found))
        else:
            yield SAY("pick", wanted=called(puzzle.wanted), cells=puzzle.cells.names(solution.indices))

    def identity(self, puzzle: Album) -> object:
        return puzzle.things, puzzle.wanted
