"""The `expert` level: burrs that differ in the order of their arms, and their mirror images, at any turn."""

import string
from collections import Counter
from collections.abc import Iterator

import shapely
from msgspec import Struct

from captcha_rules.draw.canvas import Shape
from captcha_rules.draw.color import hsl
from captcha_rules.kit.cells import Cells, Grounds
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.paths.round_mazes import polar
from captcha_rules.kit.wording import series
from captcha_rules.rule import Brief, ExpertRule, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.screen import WIDE, Solution, Stage, Widget

_CELLS, _LENGTHS, _REACH = Cells(6, 7), (0, 1, 2) * 3, (0.21, 0.335, 0.46)
_TALLY = (8, 7, 7, 7, 7, 6)

SAY = Phrases("""
ask:  Select every tile with the most common shape. Ignore rotation and color; a mirror image is another shape.
      Which shape occurs most? Select each copy, at any angle. Mirror images count as different shapes.
      哪种形状出现得最多？请把它们全部选出。不论角度和颜色，镜像算另一种形状
      请选出数量最多的那种图形的每一个。旋转后相同的算一种，互为镜像的不算
rows: I give each new shape the next letter. Row by row, they are: {rows}.
      Lettering the shapes as I first meet them, I see from the top row down: {rows}.
      按首次出现的先后给形状标上字母，逐行依次是：{rows}。 | 每遇到一种新形状就给它一个字母，各行分别是：{rows}。
seen: The tally is {tally}, so {first} leads. | That makes {tally}, with {first} ahead.
      各形状的数量是{tally}，{first}最多。 | 数下来是{tally}，最多的是{first}。
pick: So I select {cells}. | Its tiles are {cells}.
      所以选择{cells}。 | 它们位于{cells}。
""")


Arms = tuple[int, ...]
"""The length of each arm in clockwise order: 0 is short, 1 middling and 2 long."""


class BurrTiles(Struct, frozen=True):
    """The puzzle: each tile's burr, and how far it is turned."""

    burrs: tuple[Arms, ...]
    turns: tuple[int, ...]

    @property
    def letters(self) -> list[str]:
        """For each tile, a letter that it shares with those that can be turned onto it."""
        shapes = list(map(_unturned, self.burrs))
        names = dict(zip(dict.fromkeys(shapes), string.ascii_uppercase, strict=False))
        return [names[shape] for shape in shapes]


def _unturned(arms: Arms) -> Arms:
    """Equal for two burrs exactly when one can be turned onto the other."""
    return max(arms[start:] + arms[:start] for start in range(len(arms)))


def _outline(arms: Arms) -> Shape:
    spokes = [[(0, 0), polar(_REACH[length], 360 * place / len(arms))] for place, length in enumerate(arms)]
    return shapely.MultiLineString(spokes).buffer(0.038, quad_segs=3) | shapely.Point(0, 0).buffer(0.125, quad_segs=5)


def _family(rng: Rng) -> list[Arms]:
    """Three burrs and their mirror images. Two are the first with a pair of neighbouring arms swapped."""
    while True:
        family = [first := tuple(rng.shuffled(_LENGTHS))]
        for at in rng.sample(range(len(first) - 1), 2):
            family.append((*first[:at], first[at + 1], first[at], *first[at + 2 :]))
        family += [arms[::-1] for arms in family]
        # Three like arms in a row would be a landmark that tells the turn at a glance.
        even = not any(arms[at - 2] == arms[at - 1] == arms[at] for arms in family for at in range(len(arms)))
        if even and len(set(map(_unturned, family))) == len(family):
            return family


class Burrs(ExpertRule[BurrTiles]):
    """Select every tile with the commonest burr."""

    def sample(self, rng: Rng, brief: Brief[None]) -> BurrTiles:
        kinds = rng.shuffled(_family(rng))
        burrs = brief.aim.shuffled(kind for kind, count in zip(kinds, _TALLY, strict=True) for _ in range(count))
        return BurrTiles(tuple(burrs), tuple(rng.randrange(360) for _ in burrs))

    def solve(self, puzzle: BurrTiles) -> list[Solution]:
        (first, most), (_, fewer), *_ = Counter(letters := puzzle.letters).most_common()
        require(most > fewer, "tie")
        return all_that(letter == first for letter in letters)

    def ask(self, puzzle: BurrTiles) -> Text:
        return SAY("ask")

    def widget(self, puzzle: BurrTiles) -> Widget:
        return Widget(_CELLS.height(WIDE), marks="ticks", width=WIDE)

    def draw(self, puzzle: BurrTiles, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        grounds = Grounds(canvas, rng, patterns=("plain", "blend"))
        outlines = {burr: _outline(burr) for burr in set(puzzle.burrs)}
        for index, burr, box in _CELLS.holding(puzzle.burrs, stage.box):
            grounds.paint(box)
            shape = Pose(box.centre, 0.95 * box.width, puzzle.turns[index]).apply(outlines[burr])
            with stage.option(index, shape, "tile", Name("burr", "图形"), area=box):
                canvas.shape(shape, hsl(rng.uniform(0, 360), 0.6, 0.66 if grounds.dark else 0.42))
                canvas.shape(shape, grounds.ink, stroke=1.2)

    def explain(self, puzzle: BurrTiles, solution: Solution) -> Iterator[Text]:
        letters = puzzle.letters
        tally = series(Name(f"{letter} {count}", f"{letter}有{count}个") for letter, count in Counter(letters).items())
        yield SAY("rows", rows=_CELLS.by_rows(letters))
        yield SAY("seen", tally=tally, first=letters[solution.indices[0]])
        yield SAY("pick", cells=_CELLS.names(solution.indices))

    def chance(self, puzzle: BurrTiles) -> float:
        """The lead is too small to see, so a guess takes all the copies of any one burr."""
        return 1 / len(set(puzzle.letters))
