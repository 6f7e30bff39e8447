"""The `expert` level: each letter is in a ring, and counts only if that ring is hooked through another."""

import cmath
import itertools
import math
from collections.abc import Iterator, Sequence

import shapely
from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import Color, hsl
from captcha_rules.draw.outlines import glyph
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import findings, listed, pinpoints
from captcha_rules.rule import Brief, Name, Phrases, Point, Reject, Rng, Text, all_that, require
from captcha_rules.screen import Solution, Stage

RADIUS, WIDTH = 39, 7
OVERLAPPING, APART = (55, 66), 88
"""How far apart two rings' middles may be: in this range, or further than that."""
CLEAR = 15
"""From a crossing to any third ring."""

_RINGS, _EDGE = 36, 0xFF15110C
_VOWELS, _CONSONANTS = "AEOU", "BDFGHKNRT"
_SOUNDS = {True: Name("vowel", "元音字母"), False: Name("consonant", "辅音字母")}

SAY = Phrases("""
ask:   Click every {kind} whose ring is hooked through at least one other, as in a chain. Vowels: A, E, I, O, U.
       Select each {kind} whose ring is linked to any other: over it once, under it once. Vowels: A, E, I, O, U.
       有些圆环像链条一样与别的圆环相扣，请点击这些圆环里的所有{kind}（元音为A、E、I、O、U）
       哪些{kind}的圆环与别的圆环相扣（同一对圆环的两处交叉一上一下）？请全部点选。元音指A、E、I、O、U
hooks: Two rings are hooked if each is on top at one of their crossings. For each {kind} I find: {hooks}.
       I look at both crossings with each neighbor, since only over and under makes a link. By {kind}: {hooks}.
       两个圆环在两处交叉一上一下才算相扣。逐个看{kind}：{hooks}。 | 查看每个{kind}的圆环与相邻圆环的两处交叉：{hooks}。
pick:  So I click the letters at {found}. | The hooked ones are at {found}.
       所以点击这些位置的字母：{found}。 | 相扣的在{found}。
""")


class Ring(Struct, frozen=True):
    """A ring with a letter in its middle."""

    letter: str
    at: Point


class Chainmail(Struct, frozen=True):
    """The puzzle: rings, which is on top at each crossing, and whether vowels or consonants are asked for."""

    rings: tuple[Ring, ...]
    tops: tuple[tuple[int, int], ...]
    """For each two rings that overlap, the one on top at either crossing."""
    vowels: bool

    def hooked_to(self, ring: int) -> list[int]:
        """The rings that are over this one at one crossing, and under it at the other."""
        return [sum(tops) - ring for tops in self.tops if ring in tops and tops[0] != tops[1]]

    def is_asked(self, ring: Ring) -> bool:
        """Whether its letter is of the kind that is asked for."""
        return (ring.letter in _VOWELS) == self.vowels


def _pairs(spots: Sequence[Point]) -> list[tuple[int, int]]:
    return [(a, b) for a, b in itertools.combinations(range(len(spots)), 2) if math.dist(spots[a], spots[b]) < APART]


def _crossings(first: Point, second: Point) -> list[complex]:
    start, run = complex(*first), complex(*second) - complex(*first)
    return [start + cmath.rect(RADIUS, cmath.phase(run) + way * math.acos(abs(run) / 2 / RADIUS)) for way in (1, -1)]


def _is_plain(spots: Sequence[Point]) -> bool:
    """Whether rings cross steeply or not at all, and never three at a place."""
    for pair in _pairs(spots):
        first, second = (spots[index] for index in pair)
        if not OVERLAPPING[0] <= math.dist(first, second) <= OVERLAPPING[1]:
            return False
        others = (complex(*spot) for index, spot in enumerate(spots) if index not in pair)
        if any(abs(abs(at - other) - RADIUS) < CLEAR for other in others for at in _crossings(first, second)):
            return False
    return True


def _lay(rng: Rng) -> list[Point]:
    spots, room = [LARGE_BOARD.centre], LARGE_BOARD.inset(RADIUS + WIDTH + 2)
    for _ in range(12_000):
        z = complex(*rng.choice(spots)) + cmath.rect(rng.uniform(56, 65), rng.uniform(0, math.tau))
        at = round(z.real, 1), round(z.imag, 1)
        if room.contains(at) and _is_plain([at, *(spot for spot in spots if math.dist(spot, at) < 1.2 * APART)]):
            spots.append(at)
        if len(spots) == _RINGS:
            return rng.shuffled(spots)
    raise Reject("crowded")


def _paint_pass(canvas: Canvas, centre: Point, crossing: complex, color: Color) -> None:
    """A short stretch of a ring, laid again over a crossing."""
    for paint, width, reach in ((_EDGE, WIDTH + 5, 8.6), (color, WIDTH, 9.4)):
        turns = (cmath.rect(1, step / 3 * reach / RADIUS) for step in range(-3, 4))
        arc = (complex(*centre) + (crossing - complex(*centre)) * turn for turn in turns)
        canvas.shape(shapely.LineString([(z.real, z.imag) for z in arc]).buffer(width / 2, cap_style="flat"), paint)


class KeyRings(CrowdRule[Chainmail]):
    """Click every vowel, or every consonant, whose ring is hooked through another."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Chainmail:
        spots, vowels = _lay(rng), brief.variant != "consonants"
        asked, other = (_VOWELS, _CONSONANTS) if vowels else (_CONSONANTS, _VOWELS)
        rings = (Ring(rng.choice(asked if brief.aim.chance(0.65) else other), at) for at in spots)
        # The rings are shuffled, so of two that only overlap, the later may lie on top.
        tops = (rng.choice(((a, b), (b, a))) if rng.chance(0.27) else (b, b) for a, b in _pairs(spots))
        return Chainmail(tuple(rings), tuple(tops), vowels)

    def solve(self, puzzle: Chainmail) -> list[Solution]:
        require(_is_plain([ring.at for ring in puzzle.rings]), "unclear_crossing")
        return all_that(puzzle.is_asked(ring) and puzzle.hooked_to(index) for index, ring in enumerate(puzzle.rings))

    def ask(self, puzzle: Chainmail) -> Text:
        return SAY("ask", kind=_SOUNDS[puzzle.vowels])

    def draw(self, puzzle: Chainmail, stage: Stage) -> None:
        canvas, rng, spots = stage.canvas, stage.rng, [ring.at for ring in puzzle.rings]
        paint_surface(canvas, rng, stage.box, rng.choice(("velvet", "felt", "slate")))
        metal, family = hsl(44, rng.choice((0.05, 0.85)), 0.8), rng.choice(("roboto", "rubik", "roboto_slab"))
        for at in spots:
            canvas.circle(at, RADIUS, _EDGE, stroke=WIDTH + 5)
            canvas.circle(at, RADIUS, metal, stroke=WIDTH)
        for (a, b), tops in zip(_pairs(spots), puzzle.tops, strict=True):
            for top, crossing in zip(tops, _crossings(spots[a], spots[b]), strict=True):
                _paint_pass(canvas, spots[top], crossing, metal)
        for index, ring in enumerate(puzzle.rings):
            letter = Pose(ring.at, 22, rng.spread(10)).apply(glyph(ring.letter, family))
            with stage.option(index, letter, "letter", ring.letter, Pose(ring.at, 38).apply(cutout("octagon"))):
                canvas.shape(letter, 0xFFFFFFFF)

    def explain(self, puzzle: Chainmail, solution: Solution) -> Iterator[Text]:
        hooks = []
        for index, ring in sorted(enumerate(puzzle.rings), key=lambda pair: pair[1].at[1]):
            if not puzzle.is_asked(ring):
                continue
            note = Name(f"{ring.letter}, loose", f"{ring.letter}，没有相扣")
            if others := [puzzle.rings[other].letter for other in puzzle.hooked_to(index)]:
                en, zh = listed(others)
                note = Name(f"{ring.letter}, hooked to {en}", f"{ring.letter}，扣着{zh}")
            hooks.append((ring.at, note))
        yield SAY("hooks", kind=_SOUNDS[puzzle.vowels], hooks=findings(hooks, LARGE_BOARD))
        yield SAY("pick", found=pinpoints((puzzle.rings[index].at for index in solution.indices), LARGE_BOARD))

    def chance(self, puzzle: Chainmail) -> float:
        return pick_chance(self, puzzle, sum(map(puzzle.is_asked, puzzle.rings)))
