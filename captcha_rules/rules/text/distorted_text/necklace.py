"""The `expert` level: the code is strung on one of two tangled strings."""

import math
from collections.abc import Iterator, Sequence

from msgspec import Struct

from captcha_rules.draw.color import WHITE, mix
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose, random_pose
from captcha_rules.kit.lettering import CAPITALS, MAX_RIGID_TURN, RIGID
from captcha_rules.kit.ordering import Figure
from captcha_rules.kit.paths.tangles import SIGN, Thread, check_tangle, open_stretches, paint_threads, tangle
from captcha_rules.kit.shades import lch
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import findings, pinpoint, quoted
from captcha_rules.rule import Box, Brief, ExpertRule, Name, Phrases, Point, Rng, Text, require
from captcha_rules.screen import WIDE, Enter, Field, Solution, Stage, Widget, only

BOARD = Box(0, 0, WIDE, 460)
BEAD = 13
"""A bead's radius."""
_LENGTHS, _FEWEST = (7400, 1200), 10
_LABEL = Name("Image code", "图形验证码")

SAY = Phrases("""
ask:  Follow the string from the star, straight on at crossings. Type its beads' characters in order, in capitals.
      Type, in capitals, the characters along the string that starts at the star. It never turns at a crossing.
      从星星出发沿着绳子走（交叉处直行），依次输入珠子上的字符，字母大写
      请按顺序输入从星星开始的那根绳子上的字符，字母大写；绳子在交叉处不转弯
read: The star is {start}. Its string runs through these beads: {beads}.
      From the star, {start}, I follow the string from bead to bead: {beads}.
      星星在{start}，它的绳子依次穿过这些珠子：{beads}。 | 从{start}的星星出发，沿绳子逐颗读：{beads}。
type: So I click {field} and type {text}. | That puts {text} into {field}.
      所以点击{field}，输入{text}。 | 在{field}中填{text}。
""")


class BeadStrings(Struct, frozen=True):
    """The puzzle: tangled strings, the beads on them, and where the star is."""

    strings: tuple[Thread, ...]
    beads: tuple[Figure, ...]
    star: Point

    @property
    def strung(self) -> list[Figure]:
        """The beads on the star's string, in order."""
        beads = {bead.pose.at: bead for bead in self.beads}
        return [beads[at] for string in self.strings if string[0] == self.star for at in string if at in beads]


def _bead_spots(rng: Rng, strings: Sequence[Thread]) -> list[Point]:
    """Places that are clear of every other pass, of each other and of the ends."""
    spots, ends = list[Point](), [string[end] for string in strings for end in (0, -1)]
    stretches = zip(strings, open_stretches(strings, BEAD + 5), strict=True)
    for at in rng.shuffled(string[index] for string, stretch in stretches for index in stretch):
        if all(math.dist(at, other) >= 4.4 * BEAD for other in (*spots, *ends)):
            spots.append(at)
    return spots


class Necklace(ExpertRule[BeadStrings]):
    """Type the characters that one string of a tangle runs through."""

    def sample(self, rng: Rng, brief: Brief[None]) -> BeadStrings:
        strings, beads = tangle(rng, BOARD, _LENGTHS), []
        for at in _bead_spots(rng, strings):
            char = rng.choice(CAPITALS)
            beads.append(Figure(char, random_pose(rng, at, 23, MAX_RIGID_TURN if char in RIGID else 24, 0.08)))
        choices = (BeadStrings(strings, tuple(beads), string[0]) for string in strings)
        puzzle = max(choices, key=lambda choice: len(choice.strung))
        require(len(puzzle.strung) >= _FEWEST, "crowded")
        return puzzle

    def solve(self, puzzle: BeadStrings) -> list[Solution]:
        check_tangle(puzzle.strings)
        stretches = zip(puzzle.strings, open_stretches(puzzle.strings, BEAD + 5), strict=True)
        clear = {string[index] for string, stretch in stretches for index in stretch}
        require(all(bead.pose.at in clear for bead in puzzle.beads), "bead_on_two_strings")
        return only(Enter("code", "".join(bead.what for bead in puzzle.strung)))

    def ask(self, puzzle: BeadStrings) -> Text:
        return SAY("ask")

    def widget(self, puzzle: BeadStrings) -> Widget:
        return Widget(BOARD.height, (Field("code", _LABEL, Name("Type it here", "请输入")),), width=WIDE)

    def draw(self, puzzle: BeadStrings, stage: Stage) -> None:
        canvas, rng = stage.canvas, stage.rng
        ground = paint_surface(canvas, rng, stage.box, rng.choice(("velvet", "felt", "slate")))
        cord, family = lch(86, 22, rng.uniform(0, 360)), rng.choice(("roboto", "rubik", "roboto_slab", "nunito"))
        paint_threads(canvas, rng, puzzle.strings, cord, mix(ground, 0xFF000000, 0.4))
        for string in puzzle.strings:
            canvas.circle(string[0], 4, cord)
            canvas.circle(string[-1], 4, cord)
        star = Pose(puzzle.star, 2 * SIGN).apply(cutout("star"))
        with stage.clue(star):
            canvas.shape(star, WHITE, stroke=2)
            canvas.shape(star, 0xFFFFC400)
        for bead in puzzle.beads:
            hue, shape = rng.uniform(0, 360), bead.pose.apply(glyph(bead.what, family))
            canvas.circle(bead.pose.at, BEAD, lch(90, 26, hue))
            with stage.clue(shape):
                canvas.shape(shape, lch(18, 30, hue))

    def explain(self, puzzle: BeadStrings, solution: Solution) -> Iterator[Text]:
        beads = findings(((bead.pose.at, bead.what) for bead in puzzle.strung), BOARD)
        yield SAY("read", start=pinpoint(puzzle.star, BOARD), beads=beads)
        yield SAY("type", field=quoted(_LABEL), text=solution.text)

    def chance(self, puzzle: BeadStrings) -> float:
        return float(len(CAPITALS) ** -len(puzzle.strung))
