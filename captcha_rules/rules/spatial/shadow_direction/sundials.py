"""The expert question: each scene has its own north."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.draw.color import BLACK, WHITE, hsl, mix
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.figures import angle_between
from captcha_rules.kit.solids.shadows import ELEVATION, Caster, cast, paint_scene
from captcha_rules.kit.wording import clock_hour
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Point, Rng, Text, all_that, require
from captcha_rules.screen import WIDE, Solution, Stage, Widget

CELLS = Cells(6, 9, 0.76)
POINTS = (
    Name("north", "北"),
    Name("northeast", "东北"),
    Name("east", "东"),
    Name("southeast", "东南"),
    Name("south", "南"),
    Name("southwest", "西南"),
    Name("west", "西"),
    Name("northwest", "西北"),
)
_SCALE, _RADIUS = 15, 35
_DOTS = {"r": 0xFFDB1F1F, "b": 0xFF1B5FE0}
_CLEAR = 40
"""How far a shadow keeps from straight behind the prop, in degrees on the floor. A coloured dot keeps half as far."""
_SQUASH = math.sin(math.radians(ELEVATION))

SAY = Phrases("""
ask:    Going clockwise, north is the red dot just before a blue one. Select every scene lit from the {side}.
        North is the red dot whose next dot clockwise is blue. Click all scenes with the sun in the {side}.
        沿圆盘顺时针看，后面紧跟着蓝点的红点是北（北、东、南、西按顺时针排列）。请选出光从{side}方照来的所有场景
        顺时针看，紧挨在蓝点之前的红点是北，之后依次为东、南、西。哪些场景的太阳在{side}方？请全部选中
wanted: Light from the {side} sends a shadow {way}, which is dot {steps} clockwise from north.
        With the sun in the {side}, a shadow points {way}, at dot {steps} clockwise from north.
        光从{side}方照来，影子应朝{way}，即从北起顺时针第{steps}个点。
        太阳在{side}方，影子就指向{way}，也就是从北起顺时针第{steps}个点。
seen:   Row by row, north is toward about these hours of a clock: {norths}. From there the shadows are at dot: {rows}.
        On a clock's face, the norths lie near: {norths}. Counting clockwise from each, the shadow's dot is: {rows}.
        逐行看，北大约在几点钟方向：{norths}。从北起顺时针数，影子指向第几个点：{rows}。
        各圆盘的北大致朝向这些钟点：{norths}。影子在北的顺时针方向第几个点：{rows}。
pick:   So I click {cells}. | The scenes to select are {cells}.
        所以点击{cells}。 | 应选择{cells}。
""")


class Sundial(Struct, frozen=True):
    """A prop in the middle of a dial of eight dots."""

    caster: Caster
    turn: int
    """Where the first dot is on the floor, in degrees clockwise from straight behind the prop."""
    dots: str
    """Clockwise from there: `r` for red, `b` for blue, and `.` for a plain one."""

    @property
    def north(self) -> int:
        """Measured as `turn` is."""
        ring = self.dots + self.dots[0]
        require(ring.count("rb") == 1, "north_in_doubt")
        return (self.turn + 45 * ring.index("rb")) % 360

    @property
    def shadow(self) -> float:
        """Where the shadow points, measured as `north` is."""
        return math.degrees(math.atan2(self.caster.tip.real, -self.caster.tip.imag / _SQUASH))

    @property
    def mark(self) -> int:
        """The dot that is nearest to the shadow, counted clockwise from north."""
        return round((self.shadow - self.north) / 45) % 8


class Sundials(NamedTuple):
    """The puzzle: dials, and where the sun is to be."""

    dials: tuple[Sundial, ...]
    sun: int
    """One of `POINTS`."""


def _on_floor(radius: float, degrees: float) -> Point:
    spot = cmath.rect(radius, math.radians(degrees - 90))
    return spot.real, spot.imag * _SQUASH


def _behind(turn: int, dots: str) -> bool:
    """Whether the prop could hide a coloured dot, or the one that parts a red dot from a blue one."""
    hidden = (place for place in range(len(dots)) if angle_between(turn + 45 * place, 0) < _CLEAR / 2)
    return any(dots[place] in _DOTS or dots[place - 1] + (dots * 2)[place + 1] == "rb" for place in hidden)


def _dial(rng: Rng, mark: int) -> Sundial:
    """Its first dot is north. Another red dot has a blue one on its wrong side."""
    while True:
        north, dots = rng.randrange(360), "rb" + "".join(rng.shuffled("rrb..."))
        decoy = "rb" not in dots[1:] and "br" in dots[2:]
        if decoy and not _behind(north, dots) and angle_between(north + 45 * mark, 0) >= _CLEAR:
            break
    x, y = _on_floor(1, north + 45 * mark)
    (caster,) = cast(rng, 1, round(math.degrees(math.atan2(-y, x))) % 360, 0.85, ("spire", "obelisk", "lamp", "pawn"))
    width, height = CELLS.size(WIDE)
    return Sundial(
        replace(
            caster,
            at=(round(width / 2 / _SCALE, 2), round(height / 2 / _SCALE, 2)),
            color=rng.choice(("yellow", "green")),
        ),
        north,
        dots,
    )


class SunOnDials(ExpertRule[Sundials]):
    """Select the scenes that are lit from a point of the compass."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Sundials:
        wanted, marks = CELLS.stratify(brief.aim, (1, 2, 3, 5, 6, 7), 8)
        return Sundials(tuple(_dial(rng, mark) for mark in marks), (wanted + 4) % 8)

    def solve(self, puzzle: Sundials) -> list[Solution]:
        for dial in puzzle.dials:
            require(angle_between(dial.shadow, dial.north + 45 * dial.mark) <= 3, "borderline")
            require(angle_between(dial.shadow, 0) >= _CLEAR - 2, "hidden_shadow")
            require(not _behind(dial.turn, dial.dots), "hidden_dot")
        return all_that(dial.mark == (puzzle.sun + 4) % 8 for dial in puzzle.dials)

    def ask(self, puzzle: Sundials) -> Text:
        return SAY("ask", side=POINTS[puzzle.sun])

    def widget(self, puzzle: Sundials) -> Widget:
        return Widget(CELLS.height(WIDE), marks="ticks", width=WIDE)

    def draw(self, puzzle: Sundials, stage: Stage) -> None:
        canvas, floor = stage.canvas, hsl(stage.rng.uniform(30, 220), stage.rng.uniform(0.2, 0.45), 0.85)
        ink = mix(floor, BLACK, 0.7)
        for index, dial, box in CELLS.holding(puzzle.dials, stage.box):
            canvas.rect(box, floor, 3)
            with canvas.at(box.centre):
                face = Box.around((0, 0), 2 * _RADIUS, 2 * _RADIUS * _SQUASH)
                canvas.oval(face.inset(-0.8), mix(floor, BLACK, 0.3))
                canvas.oval(face, mix(floor, WHITE, 0.75))
                for place, dot in enumerate(dial.dots):
                    spot = _on_floor(_RADIUS, dial.turn + 45 * place)
                    if dot in _DOTS:
                        with stage.clue(Box.around(spot, 5.5)):
                            canvas.circle(spot, 4.2, _DOTS[dot])
                    else:
                        canvas.circle(spot, 2.4, ink)
            with stage.option(index, box.inset(1), "scene", Name("sundial", "日晷"), box, fill=0.03):
                paint_scene(stage, (dial.caster,), box, _SCALE)

    def explain(self, puzzle: Sundials, solution: Solution) -> Iterator[Text]:
        mark = (puzzle.sun + 4) % 8
        yield SAY("wanted", side=POINTS[puzzle.sun], way=POINTS[mark], steps=mark)
        norths = CELLS.by_rows(clock_hour(dial.north) for dial in puzzle.dials)
        yield SAY("seen", norths=norths, rows=CELLS.by_rows(dial.mark for dial in puzzle.dials))
        yield SAY("pick", cells=CELLS.names(solution.indices))

    def chance(self, puzzle: Sundials) -> float:
        return CELLS.chance(len(self.solve(puzzle)[0].moves))
