from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from captcha_rules.bases import ScatterRule, pick_chance
from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import BLACK, WHITE, Color, fade
from captcha_rules.kit.cutouts import KINDS, cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.sprites import art_outline, paint_art
from captcha_rules.kit.strewn import across, located, poses, surround
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import compound, either, listed, series
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Point, Rng, Text, one_that, require
from captcha_rules.rules.pick.avoid_figure.paddock import Paddock
from captcha_rules.screen import WIDTH, Solution, Stage
from synth.assets.objects import art, name_of

MIN_GAP = 40
"""Degrees of an open ring."""

_HERDS = {"lawn": "🐄🐖🐑🐎🐓🦆🐇🐕", "sand": "🦒🐘🐪🐅🦘🐒🦩🐊", "water": "🐙🐠🦀🐢🐬🦐🐡🦆"}
_RINGS = {"lawn": (0xFF6B4423, 0xFFD8B27A), "sand": (0xFF5C4630, 0xFFA8794A), "water": (0xFFC9302C, WHITE)}
_STRIPS = {"lawn": 0xFFA3CB86, "sand": 0xFFEBD9AE, "water": 0xFFB4E0F0}
"""Behind the banned animals: the colour of their own ground, on which both black and white coats show."""
_BADGES = {
    "star": 0xFFD92D2D,
    "heart": 0xFF8E35C4,
    "triangle": 0xFF1C66DB,
    "moon": 0xFF22262E,
    "cross": 0xFF1B8A3C,
    "diamond": 0xFFD9660B,
}

_BADGE = Name("badge", "标记")
SAY = Phrases("""
kinds:   Click any one animal, except the kinds shown here:
         These kinds are off limits. Click one animal of another kind:
         Select a single animal that is NOT one of these:
         请点击任意一只动物，但不能是这几种： | 不要点以下动物，请从其余动物中任选一只：
         请选一只不属于下列种类的动物：
badges:  Click any one animal, except those with these badges:
         These badges are off limits. Click one animal with a different badge:
         Select a single animal that has none of these badges:
         请点击任意一只动物，但不能带有这些标记： | 不要点带以下标记的动物，请从其余动物中任选一只：
         请选一只不带下列标记的动物：
rings:   Animals whose fence has {gaps} gaps are off limits. Click any one other animal.
         Click any one animal, but not one with {gaps} gaps in its fence.
         不要点围栏有{gaps}个缺口的动物，请从其余动物中任选一只 | 请点击任意一只动物，围栏有{gaps}个缺口的除外
banned:  The instruction rules out the {banned}. | I must stay away from the {banned}.
         题目要求排除{banned}。 | 需要避开{banned}。
gaps:    From left to right, the fences have this many gaps: {gaps}. | Going across, I count {gaps} gaps.
         从左到右，各围栏的缺口数是{gaps}。 | 自左向右数缺口，依次有{gaps}个。
left:    That rules out {distractor}, among others, and leaves {allowed}.
         So {distractor} is off limits, and I may take {allowed}.
         因此{distractor}等都不能点，可选的是{allowed}。 | 排除{distractor}等，剩下{allowed}。
pick:    Any one will do, and I click {found}. | One is enough, so I choose {found}.
         任选一只即可，点击{found}。 | 点一只就够了，选{found}。
""")


class AvoidFigureLevel(NamedTuple):
    """How many animals there are and how large, and how wide the opening in a ring is."""

    pairs: int
    """The animals come in pairs that are marked alike, and one pair is allowed."""
    size: float
    gap: int


class Animal(Struct, frozen=True):
    """One animal, with the badge or ring that marks it."""

    kind: str
    pose: Pose
    badge: str = ""
    ring: tuple[int, int] | None = None
    """Where its ring starts, and how many degrees each gap leaves open."""
    openings: int = 1

    @property
    def gaps(self) -> int:
        """How many gaps its ring shows."""
        return self.openings if self.ring and self.ring[1] else 0


class Herd(Struct, frozen=True):
    """The puzzle: animals, and what puts one off limits."""

    animals: tuple[Animal, ...]
    ground: str
    by: str
    banned: tuple[str, ...]
    """Kinds or badges."""
    banned_gaps: tuple[int, ...] = (0,)

    def allows(self, animal: Animal) -> bool:
        """Whether the animal may be clicked: its kind, its badge and the number of gaps in its ring are not banned."""
        if animal.ring and animal.gaps in self.banned_gaps:
            return False
        return {animal.kind, animal.badge}.isdisjoint(self.banned)


def _fence(canvas: Canvas, animal: Animal, ring: tuple[int, int], rail: Color, post: Color) -> None:
    """Runs of equal length, with a post at each end."""
    runs, (start, gap) = max(1, animal.gaps), ring
    for run in range(runs):
        angles = np.radians(start + 360 / runs * run + np.linspace(0, 360 / runs - gap, 24 // runs + 1))
        points = (
            np.column_stack([np.cos(angles), np.sin(angles)]) * (animal.pose.size / 2 - 3) + animal.pose.at
        ).tolist()
        canvas.line(points, rail, 3.2)
        for spot in (*points[:-2:4], points[-1]):
            canvas.circle(spot, 2.8, rail)
            canvas.circle(spot, 1.5, post)


def _badge(canvas: Canvas, name: str, at: Point, radius: float) -> None:
    canvas.circle(at, radius, WHITE)
    canvas.circle(at, radius * 0.88, _BADGES[name])
    with canvas.at(at, radius * 1.3):
        canvas.shape(cutout(name), WHITE)


class AvoidFigure(ScatterRule[Herd, AvoidFigureLevel]):
    """Click any figure but those that are marked off limits.

    Harder levels have more animals, and more and narrower gaps.
    At `expert`, fences make a maze of the field, and every animal that a tiger can reach is off limits.
    """

    like = ("Open CaptchaWorld",)
    variants = ("kinds", "badges", "rings")
    unique = False
    board = Box(0, 0, WIDTH, 244)
    levels = Levels(
        easy=AvoidFigureLevel(3, size=78, gap=70),
        medium=AvoidFigureLevel(4, size=70, gap=52),
        hard=AvoidFigureLevel(5, size=65, gap=42),
    )
    expert = Paddock()

    def sample(self, rng: Rng, brief: Brief[AvoidFigureLevel]) -> Herd:
        level, by, ground = brief.level, brief.variant, rng.choice(list(_HERDS))
        kinds, badges = rng.sample(_HERDS[ground], level.pairs), rng.sample(list(_BADGES), level.pairs)
        # The first value of each mark is the one that is allowed. Every value is as common as any other.
        gaps, marks = rng.shuffled(range(level.pairs)), sorted([*range(level.pairs)] * 2)
        places, others, animals = poses(rng, len(marks), self.board, level.size, 10), rng.shuffled(kinds * 2), []
        for mark, pose in zip(brief.aim.shuffled(marks), places, strict=True):
            kind = kinds[mark] if by == "kinds" else others.pop()
            ring = (rng.randrange(360), level.gap if gaps[mark] else 0) if by == "rings" else None
            animals.append(Animal(kind, pose, badges[mark] if by == "badges" else "", ring, gaps[mark]))
        banned = {"kinds": kinds[1:], "badges": badges[1:], "rings": []}[by]
        return Herd(tuple(animals), ground, by, tuple(banned), tuple(sorted(gaps[1:])))

    def solve(self, puzzle: Herd) -> list[Solution]:
        require(not any(animal.ring and 0 < animal.ring[1] < MIN_GAP for animal in puzzle.animals), "narrow_gap")
        require(not all(map(puzzle.allows, puzzle.animals)), "nothing_to_avoid")
        return one_that(puzzle.allows(animal) for animal in puzzle.animals)

    def ask(self, puzzle: Herd) -> Text:
        if puzzle.by == "rings":
            return SAY("rings", gaps=either(puzzle.banned_gaps))
        return SAY(puzzle.by)

    def cue(self, puzzle: Herd) -> Point | None:
        return (38 * len(puzzle.banned), 38) if puzzle.banned else None

    def draw(self, puzzle: Herd, stage: Stage) -> None:
        canvas, (rail, post) = stage.canvas, _RINGS[puzzle.ground]
        paint_surface(canvas, stage.rng, stage.box, puzzle.ground)
        for index, animal in enumerate(puzzle.animals):
            (x, y), size, label = animal.pose.at, animal.pose.size, name_of(animal.kind)
            if animal.ring:
                _fence(canvas, animal, animal.ring, rail, post)
            pose = Pose((x, y), size * (0.58 if animal.ring else 0.68), animal.pose.turn, stage.rng.choice((-1, 1)))
            outline = art_outline(animal.kind, pose)
            with canvas.at((1, 1.4)):
                canvas.shape(outline, fade(BLACK, 0.4))
            area = Pose((x, y), 0.94 * size).apply(surround(cutout("circle")))
            with stage.option(index, outline, "animal", label, area, fill=0.4):
                paint_art(canvas, animal.kind, pose)
            if animal.badge:
                at = x + pose.squeeze * (size / 2 - 11) * 0.7, y - (size / 2 - 11) * 0.7
                with stage.clue(Box.around(at, 15)):
                    _badge(canvas, animal.badge, at, 11)

    def draw_cue(self, puzzle: Herd, stage: Stage) -> None:
        stage.canvas.rect(stage.box, _STRIPS[puzzle.ground], 6)
        stage.canvas.rect(stage.box, 0xFFD92D2D, 6, stroke=2)
        for banned, box in zip(puzzle.banned, stage.box.grid(len(puzzle.banned)), strict=True):
            with stage.clue(box.inset(4), fill=0.12):
                if banned in _BADGES:
                    _badge(stage.canvas, banned, box.centre, 14)
                else:
                    stage.canvas.svg(art(banned), box.inset(4))

    def explain(self, puzzle: Herd, solution: Solution) -> Iterator[Text]:
        def called(*animals: Animal) -> Name:
            return located(((name_of(animal.kind), animal.pose.at) for animal in animals), self.board)

        found, allowed = puzzle.animals[solution.indices[0]], list(filter(puzzle.allows, puzzle.animals))
        barred = [animal for animal in puzzle.animals if animal not in allowed]
        distractor = min(barred, key=lambda a: (called(a) in map(called, allowed), a.kind != found.kind))
        if puzzle.banned:
            marks = (compound(KINDS[name].name, _BADGE) if name in _BADGES else name_of(name) for name in puzzle.banned)
            yield SAY("banned", banned=listed(marks))
        if puzzle.by == "rings":
            yield SAY("gaps", gaps=series(animal.gaps for animal in across(puzzle.animals)))
        yield SAY("left", distractor=called(distractor), allowed=called(*allowed))
        yield SAY("pick", found=called(found))

    def identity(self, puzzle: Herd) -> object:
        return [(a.kind, a.badge, a.gaps, puzzle.allows(a)) for a in across(puzzle.animals)]

    def chance(self, puzzle: Herd) -> float:
        return pick_chance(self, puzzle, len(puzzle.animals))
