from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from captcha_rules.bases import GridRule
from captcha_rules.kit.cells import Cells
from captcha_rules.kit.palette import HUES
from captcha_rules.kit.polyominoes import Cell, fringe
from captcha_rules.kit.solids.props3d import LOW
from captcha_rules.rule import Box, Brief, Levels, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.rules.spatial.mirror_errors.mirrors import Group, MirrorPiece, Mirrors, flipped
from captcha_rules.screen import WIDE, WIDTH, Solution, Stage

_MIRROR, _WATER = Name("mirror", "镜子"), Name("water", "水面")
_DISTANCE = Name(" Distance from the mirror counts too.", "（到镜子的距离也要看）")

SAY = Phrases("""
wrong:   Select every picture whose reflection in the {mirror} is wrong.{note}
         Click all the pictures where the {mirror} shows a false reflection.{note}
         Which pictures have a wrong reflection in the {mirror}? Select them all.{note}
         请选出{mirror}里成像有误的所有图片{note} | 请点击{mirror}里成像不对的每一张图{note}
         哪些图里{mirror}映出的像是错的？请全部选中{note}
right:   Select every picture whose reflection in the {mirror} is correct.{note}
         Click all the pictures where the {mirror} shows a true reflection.{note}
         Which pictures have a correct reflection in the {mirror}? Select them all.{note}
         请选出{mirror}里成像正确的所有图片{note} | 请点击{mirror}里成像无误的每一张图{note}
         哪些图里{mirror}映出的像是对的？请全部选中{note}
law:     Each piece should reappear straight across from itself, as far from the {mirror} as it really is.
         A true reflection keeps every piece's color, its place along the {mirror} and its distance from it.
         每个物体的像应与它正对，到{mirror}的距离也相同。
         成像正确时，各物体的颜色、沿{mirror}的位置和到{mirror}的距离都不变。
across:  In {cell}, the reflection has left and right exchanged.
         In {cell}, the reflection runs the wrong way from left to right.
         {cell}的像左右颠倒了。 | {cell}中，像的左右顺序反了。
upended: In {cell}, the reflection is upside down. | In {cell}, top and bottom are exchanged in the reflection.
         {cell}的像上下颠倒了。 | {cell}中，像的上下反了。
copied:  In {cell}, the image is a plain copy: what is nearest the {mirror} comes out farthest.
         In {cell}, the pieces were shifted across, not reflected.
         {cell}的像没有翻转，离{mirror}最近的物体，像反而最远。 | {cell}只是把物体平移过去，并没有翻转。
swapped: In {cell}, a {one} and a {other} have changed places.
         In {cell}, the reflection has a {other} where a {one} should be.
         {cell}中，{one}和{other}的位置互换了。 | {cell}的像里，本该是{one}的地方成了{other}。
moved:   In {cell}, a {one} is reflected in the wrong place. | In {cell}, the image of a {one} is out of place.
         {cell}中，有个{one}的像位置不对。 | {cell}里一个{one}的像放错了地方。
pick:    The others are true reflections. So I click {cells}.
         The rest agree piece by piece, so the pictures to select are {cells}.
         其余各图的成像都正确，所以点击{cells}。 | 其他图逐个对得上，因此应选择{cells}。
""")


class MirrorErrorsLevel(NamedTuple):
    """How many pieces stand by a mirror, and the kinds of error in a reflection."""

    props: int
    cubes: int
    errors: tuple[str, ...]
    pictures: int = 6


class Reflections(Struct, frozen=True):
    """The puzzle: scenes with their reflections, and whether to pick the right or the wrong ones."""

    mirror: str
    pairs: tuple[tuple[Group, Group], ...]
    """What stands there, and what the mirror shows."""
    wanted: str

    @property
    def cells(self) -> Cells:
        """The grid: tall cells for water, and wide ones for a mirror."""
        if len(self.pairs) > 6:
            return Cells(6, 4, 1.4) if self.mirror == "water" else Cells(4, 6, 0.78)
        return Cells(3, 2, 1.36) if self.mirror == "water" else Cells(2, 3, 0.82)


def _free(cells: list[Cell]) -> list[Cell]:
    return [(x, y) for x, y in fringe(tuple(cells)) if 0 <= x < 3 and 0 <= y < 3]


def _group(rng: Rng, level: MirrorErrorsLevel, mirror: str) -> list[MirrorPiece]:
    """The last piece can be taken away, and the rest still hold together."""
    if mirror == "wall":
        looks = zip(rng.sample(list(LOW), level.props), rng.sample(HUES, level.props), strict=True)
        return rng.shuffled(MirrorPiece(along, rng.randrange(2), *look) for along, look in enumerate(looks))
    cells = [(0, 0)]
    while len(cells) < level.cubes:
        cells.append(rng.choice(_free(cells)))
    # Grown from a corner, a figure would show by itself whether it had been flipped.
    ends = [rng.choice((0, max(line))) for line in zip(*cells, strict=True)]
    cells = [(abs(x - ends[0]), abs(y - ends[1])) for x, y in cells]
    colors = rng.shuffled((rng.sample(HUES, 3) * 3)[: level.cubes])
    return [MirrorPiece(*cell, "cube", color) for cell, color in zip(cells, colors, strict=True)]


def _symmetric(group: Group) -> bool:
    return group in (flipped(group, "along"), flipped(group, "away"))


def _pair(rng: Rng, level: MirrorErrorsLevel, mirror: str, error: str) -> tuple[Group, Group]:
    while True:
        pieces = _group(rng, level, mirror)
        real, last = tuple(sorted(pieces)), pieces[-1]
        if error == "swapped":
            index = rng.choice([index for index, piece in enumerate(pieces) if piece.color != last.color])
            pieces[-1] = replace(last, kind=pieces[index].kind, color=pieces[index].color)
            pieces[index] = replace(pieces[index], kind=last.kind, color=last.color)
        elif error == "moved":
            rest = [(piece.along, piece.away) for piece in pieces[:-1]]
            along, away = (last.along, 1 - last.away) if mirror == "wall" else rng.choice(_free(rest))
            pieces[-1] = replace(last, along=along, away=away)
        image = flipped(real, error) if error in ("along", "away") else tuple(sorted(pieces))
        grounded = all(
            min(p.along for p in g) == 0 == min(p.away for p in g) < max(p.away for p in g) for g in (real, image)
        )
        if (image != real) == bool(error) and grounded and not _symmetric(real):
            return real, image


class MirrorErrors(GridRule[Reflections, MirrorErrorsLevel]):
    """Select the pictures whose reflection is wrong, or those whose reflection is right.

    Harder levels have more pieces, and one swap or move instead of a whole flip.
    """

    like = ("NextGen-CAPTCHAs",)
    variants = ("wall", "side", "water")
    min_height = 740
    levels = Levels(
        easy=MirrorErrorsLevel(3, 4, ("along", "away")),
        medium=MirrorErrorsLevel(4, 5, ("along", "away", "swapped", "moved")),
        hard=MirrorErrorsLevel(5, 7, ("swapped", "moved")),
    )
    expert = MirrorErrorsLevel(5, 8, ("swapped",), pictures=24)

    def sample(self, rng: Rng, brief: Brief[MirrorErrorsLevel]) -> Reflections:
        level, third = brief.level, brief.level.pictures // 3
        flawed = Cells(3, third).choose(brief.aim, range(third, 2 * third + 1))
        if level.pictures > 6 and brief.variant == "wall":  # A row of props is checked at a glance.
            brief = brief._replace(variant="side")
        pairs = []
        for index in range(level.pictures):
            error = rng.choice(level.errors)
            pairs.append(_pair(rng, level, brief.variant, error if index in flawed else ""))
        return Reflections(brief.variant, tuple(pairs), brief.aim.choice(("wrong", "wrong", "right")))

    def solve(self, puzzle: Reflections) -> list[Solution]:
        require(not any(_symmetric(real) for real, _ in puzzle.pairs), "symmetric")
        right = puzzle.wanted == "right"
        return all_that((real == image) == right for real, image in puzzle.pairs)

    def ask(self, puzzle: Reflections) -> Text:
        note = _DISTANCE if puzzle.mirror == "wall" else ""
        return SAY(puzzle.wanted, mirror=_WATER if puzzle.mirror == "water" else _MIRROR, note=note)

    def width(self, puzzle: Reflections) -> float:
        return WIDE if len(puzzle.pairs) > 6 else WIDTH

    def draw(self, puzzle: Reflections, stage: Stage) -> None:
        mirrors = Mirrors(stage)
        paint = {"wall": mirrors.wall, "side": mirrors.side, "water": mirrors.water}[puzzle.mirror]
        for index, (real, image), box in puzzle.cells.holding(puzzle.pairs, stage.box):
            label = Name("objects and their reflection", "物体和它们的像")
            with stage.option(index, box.inset(1), "picture", label, box, fill=0.1), stage.canvas.clip(box):
                zoom = 0.8 if len(puzzle.pairs) > 6 else 1
                with stage.canvas.at((0, 0), zoom):
                    paint(Box(*(edge / zoom for edge in box)), real, image)

    def explain(self, puzzle: Reflections, solution: Solution) -> Iterator[Text]:
        mirror = _WATER if puzzle.mirror == "water" else _MIRROR
        yield SAY("law", mirror=mirror)
        for index, (real, image) in enumerate(puzzle.pairs):
            if lost := [piece for piece in real if piece not in image]:
                fault = "swapped" if len(lost) == 2 else "moved"
                if image == flipped(real, "along"):
                    fault = "upended" if puzzle.mirror == "side" else "across"
                elif image == flipped(real, "away"):
                    fault = "copied"
                yield SAY(fault, cell=puzzle.cells.name(index), mirror=mirror, one=lost[0].name, other=lost[-1].name)
        yield SAY("pick", cells=puzzle.cells.names(solution.indices))
