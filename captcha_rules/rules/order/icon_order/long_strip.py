"""The `expert` level: a long strip, some of whose icons are on the board only as mirror images."""

import math
from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.kit.figures import Pose
from captcha_rules.kit.handedness import handed_ones, mirror_likeness
from captcha_rules.kit.ordering import Figure, matches, whereabouts
from captcha_rules.kit.scatter import jostled
from captcha_rules.kit.wording import listed, the
from captcha_rules.rule import Box, Brief, ExpertRule, Phrases, Rng, Text, in_order, require
from captcha_rules.rules.order.icon_order.painting import icon_outline, paint_icons, paint_strip
from captcha_rules.screen import WIDE, Solution, Stage, Widget
from synth.assets.icons import PUZZLE_ICONS

BOARD = Box(0, 0, WIDE, 470)
MAX_MIRROR_LIKENESS = 0.8
PLAINLY_HANDED = """
baby-carriage bathtub bird boot factory flag gas-pump hair-dryer high-heel horse mailbox megaphone microscope
music-notes paint-roller shopping-cart sock stethoscope television thermometer tractor
""".split()
"""A large part of each lies to one side. Others, such as the ladder, differ from their mirror images only in detail."""
_LOOK = "line_badge"
"""Filled in, half of these icons lose what tells their sides apart. The badge keeps the picture out of them."""
_COLUMNS, _ROWS, _SIZE, _CUE_SIZE = 6, 3, 44, 38

SAY = Phrases("""
ask:   Click these in order, row by row, at any angle but never mirrored. Skip any that appears only as a mirror image:
       Find these in reading order, at any angle. Never click a mirror image, and skip icons that are always mirrored:
       请逐行按顺序点击下列图标。角度不限，镜像不算；只有镜像的图标请跳过：
       请按下列图标的顺序逐行点选，角度不限，镜像不算；某个图标若只有镜像，就跳过它：
skip:  Turned upright, both copies of {icons} face the wrong way, so I skip them.
       I skip {icons}, whose copies are all mirror images.
       {icons}转正后都是左右相反的，跳过。 | 图中的{icons}都是镜像，不点。
found: The others each have one true copy. In order, {places}. | Of the rest, the unmirrored copies are these: {places}.
       其余图标各有一个不是镜像的，依次是：{places}。 | 其余按顺序点击非镜像的那个：{places}。
""")


class MirroredIcons(Struct, frozen=True):
    """The puzzle: the strip, and two copies of each of its icons, of which one or both are mirrored."""

    strip: tuple[str, ...]
    figures: tuple[Figure, ...]
    look: str


class LongStrip(ExpertRule[MirroredIcons]):
    """Click the true copies of a long strip's icons, in its order."""

    def sample(self, rng: Rng, brief: Brief[None]) -> MirroredIcons:
        outlines = ((icon, icon_outline(icon, _LOOK)) for icon in rng.shuffled(PLAINLY_HANDED))
        strip = rng.shuffled(handed_ones(outlines, _COLUMNS * _ROWS, MAX_MIRROR_LIKENESS))
        true = rng.sample(strip, brief.aim.randint(11, 15))
        copies = brief.aim.shuffled((icon, hand) for icon in strip for hand in (-1, 1 if icon in true else -1))
        spots = jostled(rng, len(copies), BOARD.inset(_SIZE * 0.76), _SIZE * 1.42 + 4)
        figures = (
            Figure(icon, Pose(at, _SIZE, rng.randrange(360), hand))
            for (icon, hand), at in zip(copies, spots, strict=True)
        )
        return MirroredIcons(tuple(strip), tuple(figures), _LOOK)

    def solve(self, puzzle: MirroredIcons) -> list[Solution]:
        shapes = [icon_outline(icon, puzzle.look) for icon in puzzle.strip]
        require(mirror_likeness(shapes) <= MAX_MIRROR_LIKENESS, "its_own_mirror")
        return in_order(filter(None, matches(puzzle.strip, puzzle.figures)))

    def ask(self, puzzle: MirroredIcons) -> Text:
        return SAY("ask")

    def widget(self, puzzle: MirroredIcons) -> Widget:
        cue = (_CUE_SIZE + 6) * _COLUMNS + 8, (_CUE_SIZE + 4) * _ROWS
        return Widget(BOARD.height, cue=cue, marks="pins", width=WIDE)

    def draw(self, puzzle: MirroredIcons, stage: Stage) -> None:
        paint_icons(stage, puzzle.figures, puzzle.look)

    def draw_cue(self, puzzle: MirroredIcons, stage: Stage) -> None:
        paint_strip(stage, puzzle.strip, puzzle.look, _ROWS, _CUE_SIZE)

    def explain(self, puzzle: MirroredIcons, solution: Solution) -> Iterator[Text]:
        chosen = [puzzle.figures[index] for index in solution.indices]
        skipped = (icon for icon in puzzle.strip if all(figure.what != icon for figure in chosen))
        yield SAY("skip", icons=listed(the(PUZZLE_ICONS[icon]) for icon in skipped))
        yield SAY("found", places=whereabouts(chosen, [the(PUZZLE_ICONS[one.what]) for one in chosen], BOARD))

    def chance(self, puzzle: MirroredIcons) -> float:
        """A guess knows the icons and how many to skip, but not a mirror image from a true copy."""
        count = sum(not figure.mirrored for figure in puzzle.figures)
        return 0.5**count / math.comb(len(puzzle.strip), count)
