"""The `expert` level: ladybugs at any turn, each of which has either a twin or a mirror image."""

from collections.abc import Iterator

from msgspec import Struct

from captcha_rules.bases import LARGE_BOARD, CrowdRule, pick_chance
from captcha_rules.draw.canvas import Canvas
from captcha_rules.draw.color import WHITE, Color, hsl
from captcha_rules.kit.cutouts import cutout
from captcha_rules.kit.figures import Pose
from captcha_rules.kit.strewn import poses
from captcha_rules.kit.surfaces import paint_surface
from captcha_rules.kit.wording import findings, pinpoints
from captcha_rules.rule import Brief, Name, Phrases, Rng, Text, all_that, require
from captcha_rules.screen import Solution, Stage

Spots = tuple[int, ...]
"""In order, the places that have a spot: 1 to 5 on the right wing from the head back, and -1 to -5 on the left."""

_PAIRS, _SPOTS, _INK = 18, 5, 0xFF1B1A1F
_PLACES = {1: (0.12, -0.16), 2: (0.27, -0.03), 3: (0.095, 0.07), 4: (0.255, 0.2), 5: (0.1, 0.32)}

SAY = Phrases("""
ask:   Click every ladybug that has a twin with exactly the same spots. Any rotation counts, but mirror images do not.
       Some ladybugs form identical pairs, at any angle. Select both of each pair. Mirror images do not count.
       哪些瓢虫的斑点与另一只完全相同？请全部点选。角度不限，镜像不算
       有几对瓢虫的斑点一模一样（可以旋转，镜像不算），请把每一对的两只都选出来
spots: With the head up, each wing has five places for a spot, which I number from the head back. They are: {spots}.
       I turn each ladybug head up, and number the five places on a wing from front to back. The spots are: {spots}.
       把头转到朝上，每片翅膀有五个长斑点的位置，从前往后编号。各只的斑点是：{spots}。
       让每只瓢虫头朝上，把每侧的五个位置从前到后编号，斑点分别在：{spots}。
pick:  Only these agree with another on both wings: {found}. | So the twins are at {found}.
       左右两侧都与另一只相同的在{found}。 | 所以成对的瓢虫在{found}。
""")


class Swarm(Struct, frozen=True):
    """The puzzle: each ladybug's spots, and how it lies."""

    spots: tuple[Spots, ...]
    poses: tuple[Pose, ...]


def _mirrored(spots: Spots) -> Spots:
    return tuple(sorted(-spot for spot in spots))


def _patterns(rng: Rng) -> list[Spots]:
    """Each is an earlier one with a spot moved, and none is another's mirror image."""
    places = [*_PLACES, *(-place for place in _PLACES)]
    patterns = [tuple(sorted(rng.sample(places, _SPOTS)))]
    while len(patterns) < _PAIRS:
        spots = tuple(sorted({*rng.sample(rng.choice(patterns), _SPOTS - 1), rng.choice(places)}))
        if len(spots) == _SPOTS and spots not in patterns and _mirrored(spots) not in patterns:
            patterns.append(spots)
    return [_mirrored(spots) if rng.chance(0.5) else spots for spots in rng.shuffled(patterns)]


def _told(spots: Spots) -> Name:
    left, right = (" ".join(str(place) for place in _PLACES if side * place in spots) for side in (-1, 1))
    return Name(f"left {left or 'none'}, right {right or 'none'}", f"左{left or '无'}，右{right or '无'}")


def _paint(canvas: Canvas, spots: Spots, color: Color) -> None:
    for side in (-1, 1):
        canvas.line([(side * 0.06, -0.38), (side * 0.14, -0.48)], _INK, 0.022)
        for y in (-0.14, 0.06, 0.24):
            canvas.line([(side * 0.3, y), (side * (0.46 - abs(y) / 6), 1.25 * y - 0.01)], _INK, 0.025)
    canvas.circle((0, -0.27), 0.17, _INK)
    canvas.circle((0, 0.07), 0.395, _INK)
    canvas.circle((0, 0.07), 0.38, color)
    canvas.line([(0, -0.3), (0, 0.45)], _INK, 0.018)
    for side in (-1, 1):
        canvas.circle((side * 0.07, -0.365), 0.026, WHITE)
    for spot in spots:
        x, y = _PLACES[abs(spot)]
        canvas.circle((x if spot > 0 else -x, y), 0.062, _INK)


class Ladybugs(CrowdRule[Swarm]):
    """Click every ladybug that has a twin."""

    def sample(self, rng: Rng, brief: Brief[None]) -> Swarm:
        patterns, twins = _patterns(rng), brief.aim.randint(4, 8)
        spots = brief.aim.shuffled([*patterns, *patterns[:twins], *map(_mirrored, patterns[twins:])])
        return Swarm(tuple(spots), tuple(poses(rng, len(spots), LARGE_BOARD, 74, 180)))

    def solve(self, puzzle: Swarm) -> list[Solution]:
        require(all(spots != _mirrored(spots) for spots in puzzle.spots), "its_own_mirror")
        return all_that(puzzle.spots.count(spots) > 1 for spots in puzzle.spots)

    def ask(self, puzzle: Swarm) -> Text:
        return SAY("ask")

    def draw(self, puzzle: Swarm, stage: Stage) -> None:
        rng = stage.rng
        paint_surface(stage.canvas, rng, stage.box, rng.choice(("lawn", "linen", "paper")))
        for index, (spots, pose) in enumerate(zip(puzzle.spots, puzzle.poses, strict=True)):
            area = pose.apply(cutout("octagon"))
            proof = stage.option(index, area, "figure", Name("ladybug", "瓢虫"), area, fill=0.4)
            with proof, stage.canvas.at(pose.at, pose.size, pose.turn):
                _paint(stage.canvas, spots, hsl(rng.uniform(4, 12), 0.92, 0.6))

    def explain(self, puzzle: Swarm, solution: Solution) -> Iterator[Text]:
        seen = ((pose.at, _told(spots)) for pose, spots in zip(puzzle.poses, puzzle.spots, strict=True))
        yield SAY("spots", spots=findings(sorted(seen, key=lambda one: one[0][1]), LARGE_BOARD))
        yield SAY("pick", found=pinpoints((puzzle.poses[index].at for index in solution.indices), LARGE_BOARD))

    def chance(self, puzzle: Swarm) -> float:
        return pick_chance(self, puzzle, len(puzzle.spots))
