"""The expert question: one large board whose zones wind like a maze."""

from collections.abc import Iterator
from typing import NamedTuple

from captcha_rules.bases import number_field
from captcha_rules.draw.color import BLACK, fade, hsl
from captcha_rules.kit.paths.round_mazes import Door, Rings, polar, steps_from, winding_zones
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import clock_hour
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Point, Reject, Rng, Text, require
from captcha_rules.rules.match.dart_sum.darts import LENGTH, Dart, paint_dart
from captcha_rules.screen import WIDE, Enter, Solution, Stage, Widget, only

RINGS = Rings((12, 12, 24, 24, 24, 48, 48, 48, 48), hub=42, band=22)
_ZONES, _DARTS, _FAR = 12, 10, 9
"""A dart is at least `_FAR` cells from its zone's number."""
_TOTALS = range(175, 235)

SAY = Phrases("""
ask:  Walls divide this board into winding, numbered zones. Each dart scores its zone's number. Add them up.
      Each dart scores the one number that it can reach without crossing a wall. What do they all add up to?
      隔线把靶子分成若干弯曲的区域，每个区域有一个数字。飞镖按所在区域计分，请输入总分
      每支飞镖所在的区域由隔线围成，其中的数字就是它的得分。所有飞镖共得多少分？
dart: From the dart in ring {ring} from the middle, near {hour} o'clock, the way leads to the {value}.
      The dart near {hour} o'clock, in ring {ring} from the middle, shares its zone with the {value}.
      从里往外第{ring}环、约{hour}点钟方向的飞镖，沿通道走到{value}。
      约{hour}点钟方向、从里数第{ring}环的飞镖与{value}在同一区域。
sum:  That makes {terms} = {total}, so I type {total}. | The total is {terms} = {total}.
      相加得{terms} = {total}，所以输入{total}。 | 总分是{terms} = {total}。
""")


class MazeBoard(NamedTuple):
    """The puzzle: the open doors of a round maze, and the numbers and darts in it."""

    opened: tuple[Door, ...]
    numbers: tuple[tuple[int, int], ...]
    """Each one's cell and value."""
    darts: tuple[Door, ...]
    """Each lies along its ring, through an open door."""

    def scores(self) -> list[int]:
        """What each dart is worth."""
        zones = [steps_from(dart[0], self.opened) for dart in self.darts]
        reached = [[value for cell, value in self.numbers if cell in zone] for zone in zones]
        require(all(len(values) == 1 for values in reached), "zone_in_doubt")
        return [values[0] for values in reached]


def _thrown(rng: Rng, opened: list[Door], seeds: list[int]) -> list[tuple[int, Door]]:
    """Darts in random zones, with their zones. Each is far along the way from its number, and clear of the rest."""
    zones, darts, taken = [steps_from(seed, opened) for seed in seeds], list[tuple[int, Door]](), set[int]()
    for zone in rng.shuffled([*range(len(seeds))] * 2):
        steps = zones[zone]
        doors = [door for door in opened if door[0] in steps and RINGS.is_along(door) and taken.isdisjoint(door)]
        far = [door for door in doors if steps[door[0]] >= _FAR]
        if far and len(darts) < _DARTS:
            darts.append((zone, max(rng.choices(far, k=2), key=lambda door: steps[door[0]])))
            taken |= {cell for cell, away in steps_from(darts[-1][1][0], opened).items() if away <= 3}
    return sorted(darts, key=lambda dart: RINGS.place(dart[1])[1])


class DartsInMaze(ExpertRule[MazeBoard]):
    """Follow each dart's zone to its number, and type the total."""

    def sample(self, rng: Rng, brief: Brief[None]) -> MazeBoard:
        total, seeds = brief.aim.choice(_TOTALS), rng.sample(range(len(RINGS.cells)), _ZONES)
        opened = winding_zones(rng, RINGS, seeds)
        darts = _thrown(rng, opened, seeds)
        require(len(darts) == _DARTS, "crowded")
        for _ in range(3000):
            values = rng.sample(range(1, 41), _ZONES)
            if sum(values[zone] for zone, _ in darts) == total:
                numbers = tuple(zip(seeds, values, strict=True))
                return MazeBoard(tuple(sorted(opened)), numbers, tuple(door for _, door in darts))
        raise Reject("total_out_of_reach")

    def solve(self, puzzle: MazeBoard) -> list[Solution]:
        require(all(dart in puzzle.opened and RINGS.is_along(dart) for dart in puzzle.darts), "dart_on_border")
        return only(Enter("total", str(sum(puzzle.scores()))))

    def ask(self, puzzle: MazeBoard) -> Text:
        return SAY("ask")

    def widget(self, puzzle: MazeBoard) -> Widget:
        return Widget(2 * RINGS.radius + 22, (number_field("total", Name("Total", "总分")),), width=WIDE)

    def draw(self, puzzle: MazeBoard, stage: Stage) -> None:
        canvas, rng, wire = stage.canvas, stage.rng, 0xFF1C1D21
        paint_surface(canvas, rng, stage.box, rng.choice(("pine", "walnut", "cork", "concrete", "steel")))
        flight = hsl(rng.choice((5, 140, 205, 285)), 0.9, 0.5)
        with canvas.at(stage.box.centre):
            canvas.circle((2.5, 2), RINGS.radius + 9, fade(BLACK, 0.35))
            face = hsl(rng.uniform(35, 55), 0.62, 0.88)
            for radius, color in ((RINGS.radius + 8, wire), (RINGS.radius, face), (RINGS.hub, 0xFF1F9450)):
                canvas.circle((0, 0), radius, color)
            canvas.circle((0, 0), RINGS.hub / 2.4, 0xFFD2342B)
            with stage.clue(Box.around((0, 0), 1.4 * RINGS.radius), fill=0.04):
                RINGS.paint_walls(canvas, set(puzzle.opened), wire, 2.4)
            for cell, value in puzzle.numbers:
                spot = polar(*RINGS.middle(cell))
                with stage.clue(Box.around(spot, 12, 10), fill=0.12):
                    canvas.text(str(value), spot, stage.font(13, 700), 0xFF14398F, "centre")
            for radius, angle in map(RINGS.place, puzzle.darts):
                middle, heading = polar(radius - 0.8, angle), round(angle) + rng.choice((0, 180))
                with stage.clue(Box.around(middle, 14), fill=0.15):
                    paint_dart(canvas, Dart(_tip(middle, heading), heading), flight)

    def explain(self, puzzle: MazeBoard, solution: Solution) -> Iterator[Text]:
        scores = puzzle.scores()
        for dart, value in zip(puzzle.darts, scores, strict=True):
            yield SAY("dart", ring=RINGS.cells[dart[0]][0] + 1, hour=clock_hour(RINGS.place(dart)[1]), value=value)
        yield SAY("sum", terms=" + ".join(map(str, scores)), total=solution.text)

    def chance(self, puzzle: MazeBoard) -> float:
        return 1 / len(_TOTALS)


def _tip(middle: Point, heading: int) -> Point:
    x, y = polar(LENGTH / 2, heading + 90)
    return middle[0] - x, middle[1] - y
